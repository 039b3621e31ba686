"""Formal coats: fitted bodies, cuffed sleeves and skirts that swing."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, localise, mix, unit, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import Skeleton
from art.fighters.wardrobe.cloth import Fold, cloth
from art.fighters.wardrobe.torsos import draw_trunk


@dataclass(frozen=True)
class DinnerJacket:
    """Cut away over a waistcoat, a white shirt and a bow tie."""

    material: str
    waistcoat: str
    lapels: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        paint, axes = partial(self._paint, skeleton), skeleton.chest_axes
        draw_trunk(canvas, skeleton, paint, skin="white", yoke=self.material, bust=0.26)
        knot = skeleton.neck + vec(skeleton.physique.chest_radius * 0.55, -3.5, 0) @ axes
        canvas.new_part()
        for side in (-3.5, 3.5):
            canvas.limb(knot, knot + axes[2] * side, (0.8, 1.9), self.lapels)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        beyond_opening = np.where(ahead > 0, abs(side) - 3.8 - abs(up + 5) * 0.14, np.inf)
        shirt = (ahead > 0) & (abs(side) < (up + 1.5) * 0.55)
        lapel = (beyond_opening < 1.2 + (up + 6) * 0.14) & (up > -8)
        button = (ahead > 0) & (abs(side) < 0.8) & (up % 4 < 1.3) & ~shirt
        layers = [MATERIAL[name] for name in ("white", self.lapels, self.waistcoat, self.lapels)]
        zones = [shirt & (beyond_opening < 0), button, beyond_opening < 0, lapel]
        return np.select(zones, layers, MATERIAL[self.material]), zones[0].astype(np.int64)


@dataclass(frozen=True)
class WrapCoat:
    """Closed to a standing collar, with a piped edge that crosses the chest, and a broad sash."""

    material: str
    piping: str
    sash: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.chest_axes
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.sash, yoke=self.material, bust=0.3)
        canvas.new_part()
        low, high = skeleton.hip + skeleton.pelvis_axes[1] * 4, skeleton.waist - axes[1]
        girth = size.waist_radius
        canvas.limb(low, high, (girth + 1.6, girth + 0.6), self._paint_sash, overhang=(0.5, 0.5))

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        across_edge = side + (up - 1).clip(-1, 9) * 0.8 - 3
        piped = (ahead > 0) & (abs(across_edge) < 1.1)
        under_edge = (ahead > 0) & (across_edge > 1.1) & (across_edge < 2.3)
        return np.where(piped, MATERIAL[self.piping], MATERIAL[self.material]), -under_edge.astype(np.int64)

    def _paint_sash(self, along: Floats, across: Floats) -> Coat:
        return np.where(abs(along - 3 - across) < 0.7, MATERIAL[self.piping], MATERIAL[self.sash]), 0


@dataclass(frozen=True)
class HighCollar:
    """Reaches the skull, so that a long neck stays joined when the body is spun."""

    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        canvas.limb(skeleton.neck, mix(skeleton.neck, skeleton.head, 0.7), (4, 3.6), self.material)


@dataclass(frozen=True)
class CuffedSleeves:
    material: str
    cuff: str
    flare: float  # the cuff's radius, in biceps radii
    length: float = 0.8  # the share of the forearm that is covered

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius, bone = skeleton.physique.biceps_radius, skeleton.physique.arm / 2
        upper = cloth(self.material, [Fold(bone * 0.78, -2, 1)])
        lower = partial(self._paint_forearm, bone * self.length)
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(arm.root, arm.joint, radius * vec(1.35, 1.2, 1.1, 1.05), upper)
            canvas.new_part()
            end = mix(arm.joint, arm.end, self.length)
            canvas.limb(arm.joint, end, radius * vec(1.05, 1.15, self.flare), lower, overhang=(9, 0.5))

    def _paint_forearm(self, length: float, along: Floats, across: Floats) -> Coat:
        return np.where(along > length - 2.5, MATERIAL[self.cuff], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class CoatTails:
    """Two lined tails that leave the small of the back and give in to the pose's wind."""

    material: str
    lining: str
    radii: tuple[float, float, float]  # at the waist, half way and the tip
    length: float  # in leg lengths

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.pelvis_axes
        wind, half = vec(*skeleton.pose.wind, 0), size.leg * self.length / 2
        for side, lift in ((-1, 0.3), (1, 0)):
            start = skeleton.hip + vec(-size.waist_radius * 0.6, 5, side * 3) @ axes
            middle = start + unit(wind * 0.7 - axes[1] - vec(0.25 + lift, 0, 0)) * half
            end = middle + unit(wind - axes[1] * 0.3 - vec(lift, 0, 0)) * half
            middle[1], end[1] = max(middle[1], 3), max(end[1], 2)  # cloth rests on the floor
            canvas.new_part()
            canvas.limb(start, middle, self.radii[:2], self._paint)
            canvas.limb(middle, end, self.radii[1:], self._paint, blend=0.5, overhang=(2, 1))

    def _paint(self, along: Floats, across: Floats) -> Coat:
        return np.where(across > 0.62, MATERIAL[self.lining], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class CoatSkirts:
    """A flared panel over each thigh, open at the front."""

    material: str
    piping: str
    length: float  # in leg lengths

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size = skeleton.physique
        length = size.leg * self.length
        for leg in skeleton.legs:
            start = leg.root + skeleton.pelvis_axes[1] * 4
            heading = unit(leg.joint - start) + vec(*skeleton.pose.wind, 0) * 0.22
            end = start + unit(heading) * length
            end[1] = max(end[1], 5)
            canvas.new_part()
            radii = size.thigh_radius * vec(1.05, 1.35, 1.45)
            canvas.limb(start, end, radii, partial(self._paint, length), overhang=(2, 0))

    def _paint(self, length: float, along: Floats, across: Floats) -> Coat:
        past_edge = across - 0.95 + along / length * 0.75
        zones = [past_edge > 0, (past_edge > -0.2) | (along > length - 2)]
        pleat = (abs(across + 0.35) < along / length * 0.14) & ~zones[1]
        return np.select(zones, [0, MATERIAL[self.piping]], MATERIAL[self.material]), -pleat.astype(np.int64)
