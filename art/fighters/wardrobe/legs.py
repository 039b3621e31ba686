"""Trousers and footwear."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, localise, mix, unit, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import Leg, Skeleton
from art.fighters.wardrobe.cloth import Fold, cloth


@dataclass(frozen=True)
class Trousers:
    material: str
    belt: str
    length: float  # the share of the shin that is covered
    buckle: str | None = None
    stripe: str | None = None
    shin_profile: tuple[float, ...] = (0.68, 0.72, 0.86, 0.8, 0.6)  # in thigh radii

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.pelvis_axes
        radii = (size.waist_radius * 0.9 + 1, 9, max(size.waist_radius + 1.2, size.hip_radius + 3.4))
        canvas.blob(skeleton.hip + axes[1] * 2, axes, radii, partial(self._paint_seat, skeleton))
        bone = size.leg / 2
        for leg in skeleton.legs:
            stripe = self.stripe if leg.side > 0 else None
            thigh_folds = [Fold(bone * 0.35, 5 * leg.side, leg.side), Fold(bone * 0.8, 3.5, -1)]
            shin_folds = [Fold(bone * 0.16, 3, -1), Fold(bone * self.length - 2, -3, 1)]
            thigh = size.thigh_radius * vec(0.9, 1.06, 1.04, 0.88, self.shin_profile[0])
            shin = size.thigh_radius * vec(*self.shin_profile)
            cuff = mix(leg.joint, leg.end, self.length)
            canvas.new_part()
            canvas.limb(leg.root, leg.joint, thigh, cloth(self.material, thigh_folds, stripe))
            shin_paint = cloth(self.material, shin_folds, stripe)
            canvas.limb(leg.joint, cuff, shin, shin_paint, blend=0.4, overhang=(9, 2))

    def _paint_seat(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.hip, skeleton.pelvis_axes)
        material = np.select([up > 6.6, up > 3.6], [0, MATERIAL[self.belt]], MATERIAL[self.material])
        if self.buckle is None:
            return material, 0
        buckle = (material > 0) & (up > 3.6) & (abs(side) < 2) & (ahead > 0)
        return np.where(buckle, MATERIAL[self.buckle], material), buckle.astype(np.int64)


@dataclass(frozen=True)
class KneePads:
    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius = skeleton.physique.thigh_radius * 0.72
        for leg in skeleton.legs:
            centre = leg.joint + unit(leg.pole + vec(0, 0, 0.8)) * radius * 0.42
            canvas.new_part()
            canvas.blob(centre, np.eye(3), (radius, radius * 1.1, radius), self.material)


@dataclass(frozen=True)
class Shins:
    """Boot shafts, socks or wraps, from `start` of the way down the shin to the ankle."""

    material: str
    start: float
    radii: tuple[float, ...] = (3.7, 3.2, 2.9)
    band: str | None = None

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        for leg in skeleton.legs:
            canvas.new_part()
            canvas.limb(mix(leg.joint, leg.end, self.start), leg.end, self.radii, self._paint)

    def _paint(self, along: Floats, across: Floats) -> Coat:
        if self.band:
            return np.where(abs(along - 4.5) < 1.3, MATERIAL[self.band], MATERIAL[self.material]), 0
        return MATERIAL[self.material], -((across > 0.2) & (along % 3 < 1)).astype(np.int64)


@dataclass(frozen=True)
class Shoes:
    material: str
    sole: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        scale = skeleton.physique.foot
        heel, instep, toe = (-0.2, 2.8, 3.9, 4.8), (3, 3.6, 5.5, 4.3), (6.6, 3.6, 3.9, 3.2)
        for leg in skeleton.legs:
            canvas.new_part()
            for ahead, drop, length, height in (heel, instep, toe):
                centre = leg.end + vec(ahead * scale, -drop, 0) @ leg.foot_axes
                radii = (length * scale, height * scale, 3.5 * scale)
                canvas.blob(centre, leg.foot_axes, radii, partial(self._paint, leg, scale))

    def _paint(self, leg: Leg, scale: float, points: Floats) -> Coat:
        ahead, up, _ = localise(points, leg.end, leg.foot_axes)
        material = np.select([up < -4.8, up < -3.2], [0, MATERIAL[self.sole]], MATERIAL[self.material])
        seam, toe_cap = abs(ahead / scale - 5.5) < 0.55, ahead / scale > 6
        return material, np.select([up < -3.2, seam, toe_cap], [1, -1, 1], 0)
