"""A skater's kit: a loose T-shirt, a backpack and quad skates."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, localise, mix, snap, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import Leg, Skeleton
from art.fighters.stamps import load_stamp
from art.fighters.wardrobe.torsos import draw_trunk

AXLES = (-2, 6)  # pixels ahead of the ankle
AXLE_DROP = 2.6
BOOT = ((-0.4, 3.8, 4.6), (3, 5, 3.8), (6.2, 3.4, 3))  # heel, instep and toe: ahead, length, height


@dataclass(frozen=True)
class TeeShirt:
    """Untucked, with a hoop round the chest and sleeves down to the elbow."""

    material: str
    hoop: str
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.chest_axes
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.material, bust=0.2)
        hem = (size.waist_radius + 1.4, size.torso * 0.4, size.waist_radius + 2.4)
        canvas.blob(skeleton.waist, axes, hem, paint)
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(arm.root, arm.joint, size.biceps_radius * vec(0.9, 0.8), self.skin)
            canvas.new_part()
            cuff, radii = mix(arm.root, arm.joint, 0.6), size.biceps_radius * vec(1.35, 1.45)
            canvas.limb(arm.root, cuff, radii, self.material, overhang=(9, 1))

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        _, up, _ = localise(points, skeleton.ribs, skeleton.chest_axes)
        hoop = abs(up + 2) < 1.4
        return np.where(hoop, MATERIAL[self.hoop], MATERIAL[self.material]), hoop.astype(np.int64)


@dataclass(frozen=True)
class Backpack:
    material: str
    trim: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        axes = skeleton.chest_axes
        # It is pushed out behind the shoulder to stay in the silhouette, and squashes against the floor.
        behind = vec(-axes[1, 1], axes[1, 0], 0) * max(0, axes[0, 2]) * 3.5
        centre = skeleton.ribs - axes[0] * (skeleton.physique.chest_radius + 1.5) + behind
        centre[1] = max(centre[1], 5)
        canvas.blob(centre, axes, (5.4, 8, 6.6), partial(self._paint, centre, axes))
        canvas.new_part()
        canvas.blob(centre + vec(-4, -3, 0) @ axes, axes, (3, 4, 4.6), self.material)

    def _paint(self, centre: Floats, axes: Floats, points: Floats) -> Coat:
        flap_edge = abs(localise(points, centre, axes)[1] - 2.6) < 0.7
        return np.where(flap_edge, MATERIAL[self.trim], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class RollerSkates:
    """The wheels take the room of a shoe under the ankle, so that any pose stands on them."""

    boot: str
    trim: str
    wheels: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        wheel = load_stamp("skates", "wheel", [self.wheels])
        for leg in skeleton.legs:
            canvas.new_part()
            shaft = mix(leg.end, leg.joint, 0.5)
            canvas.limb(shaft, mix(leg.end, leg.joint, 0.2), (3.4, 3), self._paint_shaft, overhang=(0.6, 2))
            for ahead, length, height in BOOT:
                centre = leg.end + vec(ahead, 0.8, 0) @ leg.foot_axes
                canvas.blob(centre, leg.foot_axes, (length, height, 3.4), partial(self._paint_boot, leg))
            for ahead in AXLES:
                axle = leg.end + vec(ahead, -AXLE_DROP, 0) @ leg.foot_axes
                canvas.stamp(wheel, snap(axle + vec(0, 0, 4)))

    def _paint_shaft(self, along: Floats, across: Floats) -> Coat:
        return np.where(along < 1.2, MATERIAL[self.trim], MATERIAL[self.boot]), 0

    def _paint_boot(self, leg: Leg, points: Floats) -> Coat:
        up = localise(points, leg.end, leg.foot_axes)[1]
        return np.select([up < -1.6, up < -0.4], [0, MATERIAL["coal"]], MATERIAL[self.boot]), 1
