"""The work clothes and street wear of the common enemies."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, bone_axes, localise, mix, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import Skeleton
from art.fighters.wardrobe.torsos import draw_trunk


@dataclass(frozen=True)
class SafetyVest:
    """Too small to close over the paunch, with reflective bands."""

    material: str
    bands: str
    shirt: str
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        axes, waist = skeleton.chest_axes, skeleton.physique.waist_radius
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.material, bust=0.28)
        paunch = skeleton.waist + vec(3, 1.5, 0) @ axes
        canvas.blob(paunch, axes, (waist, waist * 0.88, waist * 1.02), paint, blend=0.3)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        from_opening = np.where(ahead > 0, abs(side) - 3.4 + np.minimum(up + 1, 0) * 0.24, np.inf)
        banded = (abs(up + 6) < 1.3) | ((abs(abs(side) - 7.4) < 1.1) & (up > -6))
        zones = [(from_opening < 0) & (up > 6), from_opening < 0, banded]
        materials = [MATERIAL[name] for name in (self.skin, self.shirt, self.bands)]
        bias = np.select([(from_opening < 0) & (from_opening > -1), from_opening < 0, banded], [-1, 0, 1], 0)
        return np.select(zones, materials, MATERIAL[self.material]), bias


@dataclass(frozen=True)
class HoopedJumper:
    """With long sleeves."""

    material: str
    hoops: str
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.chest_axes
        paint = partial(self._paint_trunk, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.material, bust=0.2)
        hem = (size.waist_radius + 0.8, size.torso * 0.4, size.waist_radius + 1.6)
        canvas.blob(skeleton.waist + axes[1], axes, hem, paint)
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(arm.root, arm.joint, size.biceps_radius * vec(1.35, 1.2, 1.05), self._paint_sleeve)
            cuff = mix(arm.joint, arm.end, 0.7)
            forearm = size.biceps_radius * vec(1.1, 1.3, 1.15)
            canvas.limb(arm.joint, cuff, forearm, self._paint_sleeve, blend=0.4, overhang=(9, 1))

    def _paint_trunk(self, skeleton: Skeleton, points: Floats) -> Coat:
        return self._hooped(localise(points, skeleton.ribs, skeleton.chest_axes)[1])

    def _paint_sleeve(self, along: Floats, across: Floats) -> Coat:
        return self._hooped(along)

    def _hooped(self, along: Floats) -> Coat:
        return np.where(along % 8 > 4.6, MATERIAL[self.hoops], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class RacingLeathers:
    """A zipped jacket with a coloured yoke and a hump behind the neck."""

    material: str
    yoke: str
    piping: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        axes, chest = skeleton.chest_axes, skeleton.physique.chest_radius
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.material, yoke=self.yoke, bust=0.34)
        canvas.blob(skeleton.ribs + vec(-chest * 0.5, 3, 0) @ axes, axes, (5, 8, 6), self.yoke)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        above_seam = up + 4.5 - abs(side) * 0.55
        zones = [above_seam > 1.2, above_seam > -1.2]
        material = np.select(zones, [MATERIAL[self.yoke], MATERIAL[self.piping]], MATERIAL[self.material])
        zipper, quilting = (ahead > 0) & (abs(side) < 0.6), (above_seam < -2) & (up % 4 < 1)
        return material, np.select([zipper, quilting], [-2, -1], 1 * (above_seam < 1.2))


@dataclass(frozen=True)
class ShoulderCups:
    material: str
    rim: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radius = skeleton.physique.biceps_radius
        for arm in skeleton.arms:
            centre = arm.root + vec(0, 0, 2.5)  # clear of the sleeve
            axes = bone_axes(arm.root, arm.joint + vec(0, 0, arm.root[2] - arm.joint[2]))
            canvas.new_part()
            radii = (radius * 1.7, radius * 1.6, radius * 1.7)
            canvas.blob(centre, axes, radii, partial(self._paint, centre, axes))

    def _paint(self, centre: Floats, axes: Floats, points: Floats) -> Coat:
        down = localise(points, centre, axes)[0]
        return np.select([down > 4, down > 1.8], [0, MATERIAL[self.rim]], MATERIAL[self.material]), 0


@dataclass(frozen=True)
class LineHarness:
    """A sleeveless overall top under a climbing harness, which carries a battery."""

    material: str
    straps: str
    skin: str
    casing: str
    glow: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        axes = skeleton.chest_axes
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.material, bust=0.5)
        for side in (-2.6, 3.4):
            foot = skeleton.ribs + vec(-9, -7, side) @ axes
            canvas.new_part()
            canvas.limb(foot, foot + axes[1] * 15, (3.6, 3.6), self._paint_cell, overhang=(1.5, 1.5))
            canvas.limb(foot + axes[1] * 15, foot + axes[1] * 19, (1.3, 1.3), self.straps)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        neckline = (ahead > 0) & (up > 2.5 + abs(side) * 1.3)
        strap = (abs(up + 4.2) < 1) | ((abs(abs(side) - 4.8) < 0.9) & (up > -4))
        materials = [MATERIAL[self.skin], MATERIAL[self.straps]]
        return np.select([neckline, strap], materials, MATERIAL[self.material]), 0

    def _paint_cell(self, along: Floats, across: Floats) -> Coat:
        lit = (along > 3) & (along < 13) & (along % 3.5 > 1.5)
        return np.where(lit, MATERIAL[self.glow], MATERIAL[self.casing]), 2 * lit.astype(np.int64)


@dataclass(frozen=True)
class GauntletCuffs:
    """Flared towards the elbow."""

    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        radii = skeleton.physique.biceps_radius * vec(1.5, 1.15, 0.9, 0.8)
        for arm in skeleton.arms:
            canvas.new_part()
            canvas.limb(mix(arm.joint, arm.end, 0.3), arm.end, radii, self.material, overhang=(0.8, 1))
