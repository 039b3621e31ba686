"""Arms, hands and what is worn on them."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, bone_axes, localise, mix, snap, unit, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import NEAR, Skeleton
from art.fighters.stamps import load_stamp, point_stamp
from art.fighters.wardrobe.cloth import Fold, cloth


@dataclass(frozen=True)
class BareUpperArms:
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius, bone = skeleton.physique.biceps_radius, skeleton.physique.arm / 2
        for arm in skeleton.arms:
            axes = bone_axes(arm.root, arm.joint)
            canvas.new_part()
            canvas.limb(arm.root, arm.joint, radius * vec(0.9, 0.85, 0.8, 0.66), self.skin)
            for along, across, girth in ((0.5, -0.25, 0.78), (0.58, 0.28, 0.82)):  # triceps, biceps
                centre = mix(arm.root, arm.joint, along) + axes[1] * radius * across
                canvas.blob(centre, axes, (bone * 0.4, radius * girth, radius * 0.95), self.skin, muscle=True)
            deltoid = (radius * 1.35, radius * 1.25, radius * 1.45)
            canvas.blob(mix(arm.root, arm.joint, 0.08), axes, deltoid, self.skin, blend=0.15, muscle=True)


@dataclass(frozen=True)
class Sleeves:
    material: str
    length: float  # the share of the forearm that is covered

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius, bone = skeleton.physique.biceps_radius, skeleton.physique.arm / 2
        paint = cloth(self.material, [Fold(bone * 0.4, 2.5, -1), Fold(bone * 0.78, -2, 1)])
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(arm.root, arm.joint, radius * vec(1.3, 1.3, 1.15, 1.1), paint)
            canvas.new_part()
            cuff = mix(arm.joint, arm.end, self.length)
            canvas.limb(arm.joint, cuff, radius * vec(1.1, 1.15), self.material, overhang=(9, 1.5))


@dataclass(frozen=True)
class Forearms:
    """With a wrist band and a typed hand."""

    skin: str
    band: str
    hand: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius, fist = skeleton.physique.biceps_radius, skeleton.physique.fist
        view = f"{'open' if skeleton.pose.open_hands else 'fist'} {fist}"
        hand = load_stamp("hands", view, [self.hand])
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(arm.joint, arm.end, radius * vec(0.7, 0.95, 0.88, 0.68, 0.56), self.skin)
            band_radii = (radius * 0.74 + 0.5, radius * 0.6 + 0.4)
            canvas.limb(mix(arm.joint, arm.end, 0.7), arm.end, band_radii, self.band, overhang=(0.5, 1))
            direction = unit(arm.end - arm.joint)
            centre = arm.end + direction * fist * 0.3 + vec(0, 0, radius + 1)
            canvas.stamp(point_stamp(hand, direction), snap(centre))


@dataclass(frozen=True)
class SpikedPad:
    """On the near shoulder only."""

    material: str
    spikes: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        shoulder = skeleton.arms[NEAR].root
        up = skeleton.chest_axes[1]
        axes = bone_axes(shoulder, shoulder - up)
        canvas.blob(shoulder + up + vec(0, 0, 2), axes, (4.4, 5.6, 5.8), self.material)
        for fan in (-1.5, -0.8, -0.1):
            out, base = axes[1] * np.sin(fan) + up * np.cos(fan), shoulder + vec(0, 0, 6)
            canvas.limb(base + out * 4.5, base + out * 9.5, (1.6, 0.6), self.spikes)


@dataclass(frozen=True)
class FootballPads:
    material: str
    trim: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius, chest = skeleton.physique.biceps_radius, skeleton.chest_axes
        for arm in skeleton.arms:
            # The pad sits on the shoulder, and only partly follows the arm.
            down = unit(unit(arm.joint - arm.root) * 0.45 - chest[1] + chest[2] * arm.side * 0.3)
            axes = bone_axes(arm.root, arm.root + down * vec(1, 1, 0.2))
            for drop, girth, trim in ((3, 1.45, self.material), (-1, 1.85, self.trim)):
                centre = arm.root + axes[0] * drop + chest[2] * arm.side
                radii = (radius * 1.3, radius * girth, radius * girth)
                canvas.new_part()
                canvas.blob(centre, axes, radii, partial(self._paint, centre, axes, trim))

    def _paint(self, centre: Floats, axes: Floats, trim: str, points: Floats) -> Coat:
        down = localise(points, centre, axes)[0]
        return np.select([down > 3, down > -0.6], [0, MATERIAL[trim]], MATERIAL[self.material]), 0
