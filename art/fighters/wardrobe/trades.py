"""The clothes and tools of the docks and the foundry."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.effects import Arc
from art.fighters.geometry import Floats, bone_axes, localise, mix, unit, vec
from art.fighters.palette import MATERIAL, Sprite
from art.fighters.rig import Skeleton
from art.fighters.wardrobe.torsos import draw_trunk

# Pixels along and across the forearm from the wrist, and the steel's radius there.
HOOK = (
    (4, 0, 1.5),
    (9, 0, 1.4),
    (12, 2.5, 1.6),
    (16, 3, 1.8),
    (19.5, 0.5, 1.8),
    (20, -3.5, 1.6),
    (17.5, -6.5, 1.2),
    (13, -7.5, 0.6),
)
HOOK_REACH = 23  # pixels from the wrist


@dataclass(frozen=True)
class DeckJersey:
    """Hooped, under an open sleeveless oilskin, on a humped back."""

    material: str
    hoops: str
    oilskin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.chest_axes
        paint, chest = partial(self._paint, skeleton), size.chest_radius
        draw_trunk(canvas, skeleton, paint, skin=self.hoops, yoke=self.oilskin, bust=0.25)
        hump = skeleton.ribs + vec(-chest * 0.4, 2, 0) @ axes
        canvas.blob(hump, axes, (chest * 0.8, size.torso * 0.38, chest * 0.9), paint)
        bone = size.arm / 2
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(
                arm.root, arm.joint, size.biceps_radius * vec(1.3, 1.15, 1), partial(self._sleeve, bone)
            )

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        covered = (ahead < 0) | (abs(side) > skeleton.physique.chest_radius * 0.55)
        layers = [MATERIAL[self.oilskin], MATERIAL[self.hoops]]
        seam = covered & (abs(up - 2) < 0.6)
        return np.select([covered, up % 5 < 2], layers, MATERIAL[self.material]), -seam.astype(np.int64)

    def _sleeve(self, bone: float, along: Floats, across: Floats) -> Coat:
        hooped = (along % 5 < 2) & (along < bone)
        return np.where(hooped, MATERIAL[self.hoops], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class CargoHooks:
    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        for arm in skeleton.arms:
            # Flat to the screen, so that the curve reads whichever way the forearm points.
            ahead, up = unit((arm.end - arm.joint)[:2])
            up = max(up, min(0, -arm.end[1] / HOOK_REACH))  # the floor turns it aside
            axes = bone_axes(vec(0, 0, 0), vec(np.copysign(np.sqrt(1 - up**2), ahead), up, 0))
            points = [(arm.end + vec(along, across, 2) @ axes, radius) for along, across, radius in HOOK]
            canvas.new_part()
            for (start, thick), (end, thin) in pairwise(points):
                canvas.limb(start, end, (thick, thin), self._paint)

    def _paint(self, along: Floats, across: Floats) -> Coat:
        return MATERIAL[self.material], (across > 0.3).astype(np.int64)


@dataclass(frozen=True)
class Apron:
    """A riveted leather bib on a bare, big-bellied trunk, and a flap that hangs between the knees."""

    material: str
    rivets: str
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.pelvis_axes
        paint, girth = partial(self._paint_bib, skeleton), size.waist_radius
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.skin, bust=0.3)
        canvas.blob(skeleton.waist + axes[0] * 2 - axes[1], axes, (girth, size.torso * 0.34, girth), paint)
        top = skeleton.hip + axes[1] * 6 + axes[0] * 2
        rear, front = sorted((leg.joint for leg in skeleton.legs), key=lambda knee: knee[0])
        # Seen from the side, the leading knee pushes the flap ahead of it.
        knees = mix(rear, front, 0.5 + 0.4 * float(np.clip((50 - skeleton.pose.hip_yaw) / 25, 0, 1)))
        hem = top + unit(knees - top - axes[1] * 14) * size.leg * 0.66
        hem[1:] = max(hem[1], 6), max(leg.joint[2] for leg in skeleton.legs) + 3
        top[2] += 3
        canvas.new_part()
        flap = partial(self._paint_flap, float(np.linalg.norm(hem - top)))
        canvas.limb(top, hem, (girth * 0.9, girth * 0.9, girth * 0.82), flap, overhang=(0, 0))

    def _paint_bib(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        inside = 9.5 + (-up - 2).clip(0) * 0.5 - abs(side)
        bib = (ahead > 0) & (up < 5) & (inside > 0)
        strap = (abs(abs(side) - 7.5) < 1.8) | (up < -skeleton.physique.torso * 0.44)
        rivet = bib & (np.hypot(up - 2.4, abs(side) - 7) < 1.5)
        layers = [MATERIAL[self.rivets], MATERIAL[self.material]]
        pocket = bib & (abs(np.maximum(abs(side) * 0.8, abs(up + 8)) - 4) < 0.6)
        return np.select([rivet, bib | strap], layers, MATERIAL[self.skin]), rivet * 1 - pocket

    def _paint_flap(self, length: float, along: Floats, across: Floats) -> Coat:
        crease = abs(abs(across - 0.1) - 0.35) < (along / length - 0.35) * 0.14
        studded = (abs(along - length + 3) < 1) & ((across + 1) % 0.4 < 0.16)
        material = np.where(studded, MATERIAL[self.rivets], MATERIAL[self.material])
        return material, studded * 1 - (crease & ~studded)


@dataclass(frozen=True)
class Gauntlets:
    material: str
    rim: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radii = skeleton.physique.biceps_radius * vec(1.2, 1, 0.75)
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(mix(arm.joint, arm.end, 0.3), arm.end, radii, self._paint, overhang=(0.5, 0))

    def _paint(self, along: Floats, across: Floats) -> Coat:
        return np.where(along < 2, MATERIAL[self.rim], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class GasBottle:
    """Strapped to the back, with its valve above the shoulder."""

    material: str
    band: str
    valve: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        axes, chest = skeleton.chest_axes, skeleton.physique.chest_radius
        top = skeleton.neck + vec(-chest * 0.85, 0, chest * 0.4) @ axes
        canvas.limb(top, top - axes[1] * 24, (6.5, 6.5), self._paint)
        canvas.new_part()
        canvas.limb(top + axes[1] * 6, top + axes[1] * 10, (2, 1.6), self.valve)
        wheel, across = top + axes[1] * 11, bone_axes(top, top + axes[1])[1]
        canvas.limb(wheel - across * 3, wheel + across * 3, (1.4, 1.4), self.valve)

    def _paint(self, along: Floats, across: Floats) -> Coat:
        return np.where(abs(along - 2) < 1.5, MATERIAL[self.band], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class HookTrail:
    """An `Arc` that reaches past the fist to the hook."""

    limb: str
    sweep: float

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        arms = [replace(arm, tip=arm.end + unit(arm.end - arm.joint) * HOOK_REACH) for arm in skeleton.arms]
        Arc(self.limb, self.sweep, 13).paint(sprite, replace(skeleton, arms=tuple(arms)))
