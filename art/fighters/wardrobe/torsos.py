"""Trunks and what is worn on them."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.fighters.canvas import BlobPaint, Canvas, Coat
from art.fighters.geometry import Floats, localise, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import Skeleton
from art.fighters.stamps import load_stamp


def draw_trunk(
    canvas: Canvas,
    skeleton: Skeleton,
    paint: BlobPaint,
    *,
    skin: str,
    yoke: str,
    bust: float,
    bare: bool = False,
) -> None:
    """Belly, ribs, trapezius, pectorals and neck. `bust` is how far the pectorals stand out."""
    size, axes, neck = skeleton.physique, skeleton.chest_axes, skeleton.neck
    chest, waist = size.chest_radius, size.waist_radius
    canvas.blob(skeleton.waist, axes, (waist * 0.85, size.torso * 0.42, waist), paint)
    canvas.blob(skeleton.ribs, axes, (chest * 0.68, size.torso * 0.34, chest), paint)
    for side in (-1, 1):
        shoulder = neck + vec(0, -4, side * chest * 0.8) @ axes
        canvas.limb(neck - axes[0], shoulder, (chest * 0.3, chest * 0.25), yoke, blend=0.6)
        pectoral = skeleton.ribs + vec(chest * bust, size.torso * 0.03, side * chest * 0.42) @ axes
        canvas.blob(pectoral, axes, (chest * 0.4, chest * 0.36, chest * 0.52), paint, blend=0.3, muscle=bare)
    canvas.limb(neck - axes[1] * 2, neck + axes[1] * 4 + axes[0], (chest * 0.34, chest * 0.3), skin)


@dataclass(frozen=True)
class OpenJacket:
    """With a raised collar, over a shirt or a bare chest."""

    material: str
    skin: str
    shirt: str | None = None

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        chest, torso = skeleton.physique.chest_radius, skeleton.physique.torso
        axes, bare = skeleton.chest_axes, self.shirt is None
        under, shell = partial(self._paint_under, skeleton), partial(self._paint_shell, skeleton)
        bust = 0.45 if bare else 0.34
        draw_trunk(canvas, skeleton, under, skin=self.skin, yoke=self.material, bust=bust, bare=bare)
        canvas.new_part()
        canvas.blob(skeleton.ribs - axes[1] * 6, axes, (chest * 0.78, torso * 0.52, chest * 0.9), shell)
        canvas.blob(skeleton.ribs + axes[1], axes, (chest * 0.88, torso * 0.33, chest * 1.1), shell)
        for side in (-4.5, 4.5):
            lapel, nape = skeleton.neck + vec(3, -3, side) @ axes, skeleton.neck + vec(-2.5, 2.5, side) @ axes
            canvas.limb(lapel, nape, (1.4, 2.4, 1.8), self.material)

    def _paint_under(self, skeleton: Skeleton, points: Floats) -> Coat:
        size = skeleton.physique
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        # Whatever the jacket covers takes its material, so that no muscle shows through.
        covered = ((abs(side) > size.chest_radius * 0.38) | (ahead < 0)) & (up > -size.torso * 0.44)
        neckline = up > 4.5 + side**2 * 0.2
        layers = [MATERIAL[self.material], MATERIAL[self.skin]]
        material = np.select([covered, neckline], layers, MATERIAL[self.shirt or self.skin])
        abdominals = ~covered & (up < -2.5) & ((abs(side) < 0.6) | (up % 4 < 1)) & (self.shirt is None)
        return material, -abdominals.astype(np.int64)

    def _paint_shell(self, skeleton: Skeleton, points: Floats) -> Coat:
        size = skeleton.physique
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        from_opening = abs(side) - size.chest_radius * 0.36 + up * 0.04
        cut = (ahead > 0) & (from_opening < 0) | (up < -size.torso * 0.46)
        return np.where(cut, 0, MATERIAL[self.material]), ((ahead > 0) & (from_opening < 1.3)).astype(
            np.int64
        )


@dataclass(frozen=True)
class Hoodie:
    """The hood itself is typed with the head."""

    material: str
    trim: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        size, axes = skeleton.physique, skeleton.chest_axes
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.material, yoke=self.material, bust=0.25)
        hem = (size.waist_radius + 1.6, size.torso * 0.36, size.waist_radius + 2.4)
        canvas.blob(skeleton.waist + axes[1], axes, hem, paint)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        chevron = abs(up + 2.5 - np.minimum(abs(side), 6) * 0.55) < 1.2
        pocket = (ahead > 0) & (abs(up + 8) < 0.6) & (abs(side) < 4)
        return np.where(chevron, MATERIAL[self.trim], MATERIAL[self.material]), -pocket.astype(np.int64)


@dataclass(frozen=True)
class Jersey:
    """Cropped over the belly, with a typed number front and back."""

    material: str
    trim: str
    skin: str
    number: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.material, bust=0.32)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        digits = np.pad(load_stamp("numbers", self.number, []) > 0, 1)
        height, width = digits.shape
        rows = (height / 2 - up - 3).astype(int).clip(0, height - 1)
        columns = (width / 2 - side * np.sign(ahead)).astype(int).clip(0, width - 1)
        printed, hem = digits[rows, columns], -skeleton.physique.torso * 0.36
        zones = [up < hem, (up < hem + 1.8) | printed]
        material = np.select(zones, [MATERIAL[self.skin], MATERIAL[self.trim]], MATERIAL[self.material])
        # A stooping chest faces away from the light, where plain shading would muddy the number.
        shaded = (ahead > 0) & (material == MATERIAL[self.material]) & (skeleton.chest_axes[0, 1] < -0.3)
        return material, shaded.astype(np.int64)


@dataclass(frozen=True)
class Braces:
    """Two straps over a bare trunk."""

    material: str
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.skin, bust=0.45, bare=True)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        ahead, up, side = localise(points, skeleton.ribs, skeleton.chest_axes)
        strap = abs(abs(side) - skeleton.physique.chest_radius * 0.54 - up * 0.05) < 1.6
        abdominals = (ahead > 0) & (up < -4) & (abs(side) < 5) & ((abs(side) < 0.6) | (up % 4.5 < 1))
        spine = (ahead < 0) & (abs(side) < 0.7)
        creases = (abdominals | spine) & ~strap
        return np.where(strap, MATERIAL[self.material], MATERIAL[self.skin]), -creases.astype(np.int64)
