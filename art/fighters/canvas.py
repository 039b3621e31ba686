"""Rasterises ellipsoids, swept spheres and stamps into depth, normal and material buffers.

Nothing is anti-aliased and no colour is chosen here; see `shading`.
"""

from collections.abc import Callable, Sequence
from copy import copy

import numpy as np

from art.fighters.geometry import Floats, Ints, Mask, Triple, unit, vec
from art.fighters.palette import MATERIAL, STRIDE, Sprite

WIDTH, HEIGHT = 288, 240
ORIGIN_X, ORIGIN_Y = 144, 192
EMPTY_DEPTH = -999.0
UNTYPED = -1
X, Y = np.meshgrid(np.arange(WIDTH) - ORIGIN_X + 0.5, ORIGIN_Y - np.arange(HEIGHT) - 0.5)

Window = tuple[slice, slice]
# A material (0 cuts the surface away) and a number of tones to add, for each pixel or for all.
Coat = tuple[Ints | int, Ints | int]
BlobPaint = Callable[[Floats], Coat]  # of surface points
LimbPaint = Callable[[Floats, Floats], Coat]  # of pixels along the bone, and -1..1 across it


class Canvas:
    def __init__(self) -> None:
        shape = (HEIGHT, WIDTH)
        self.depth = np.full(shape, EMPTY_DEPTH)
        self.normal = np.zeros((*shape, 3))
        self.material = np.zeros(shape, np.int64)
        self.tone_bias = np.zeros(shape, np.int64)
        self.typed_tone = np.full(shape, UNTYPED)
        self.part = np.zeros(shape, np.int64)
        self.muscle = np.zeros(shape, np.int64)
        self._parts = 0
        self._solids = 0

    def new_part(self) -> None:
        """Solids of one part merge; different parts get lines and shadows between them."""
        self._parts += 1

    def drawn_part(self, margin: int) -> tuple["Canvas", Window]:
        """A view of the rectangle that has been drawn on, and where it lies."""
        rows, columns = (
            slice(max(0, drawn.min() - margin), drawn.max() + margin + 1)
            for drawn in np.nonzero(self.material)
        )
        view = copy(self)
        for name, buffer in vars(self).items():
            if isinstance(buffer, np.ndarray):
                setattr(view, name, buffer[rows, columns])
        return view, (rows, columns)

    def blob(
        self,
        centre: Floats,
        axes: Floats,
        radii: Triple,
        paint: str | BlobPaint,
        *,
        blend: float = 0.6,
        muscle: bool = False,
    ) -> None:
        """An ellipsoid. `blend` is how much of the light of the form beneath it inherits."""
        window = _window(centre - max(radii), centre + max(radii))
        x, y = X[window], Y[window]
        to_sphere = axes / vec(*radii)[:, None]
        start, ray = (np.dstack([x, y, 0 * x]) - centre) @ to_sphere.T, to_sphere[:, 2]
        discriminant = (start @ ray) ** 2 - (ray @ ray) * ((start * start).sum(-1) - 1)
        depth = (np.sqrt(discriminant.clip(0)) - start @ ray) / (ray @ ray)
        normal = unit((start + depth[..., None] * ray) @ to_sphere)
        coat = (MATERIAL[paint], 0) if isinstance(paint, str) else paint(np.dstack([x, y, depth]))
        self._put(window, discriminant > 0, depth, normal, coat, blend, muscle)

    def limb(
        self,
        start: Floats,
        end: Floats,
        radii: Sequence[float] | Floats,
        paint: str | LimbPaint,
        *,
        blend: float = 0,
        overhang: tuple[float, float] = (np.inf, np.inf),
    ) -> None:
        """A sphere swept along a bone. `overhang` cuts the ends square, as for cuffs and boots."""
        length = float(np.linalg.norm(end - start))
        steps = np.linspace(0, 1, int(length * 4) + 2)
        profile = np.interp(steps, np.linspace(0, 1, len(radii)), radii)
        # Kinks in the profile would make ragged tone bands.
        radius = np.convolve(np.pad(profile, 6, "edge"), np.ones(13) / 13, "valid")
        centres = start + steps[:, None] * (end - start)
        window = _window(np.minimum(start, end) - radius.max(), np.maximum(start, end) + radius.max())
        x, y = X[window], Y[window]
        bulge = radius**2 - (x[..., None] - centres[:, 0]) ** 2 - (y[..., None] - centres[:, 1]) ** 2
        depths = np.where(bulge > 0, centres[:, 2] + np.sqrt(bulge.clip(0)), EMPTY_DEPTH)
        depth = depths.max(-1)
        surface = np.dstack([x, y, depth])
        normal, axis = unit(surface - centres[depths.argmax(-1)]), unit(end - start)
        along, across = (surface - start) @ axis, normal @ unit(vec(-axis[1], axis[0], 0))
        coat = (MATERIAL[paint], 0) if isinstance(paint, str) else paint(along, across)
        covered = (depth > EMPTY_DEPTH) & (along > -overhang[0]) & (along < length + overhang[1])
        self._put(window, covered, depth, normal, coat, blend, muscle=False)

    def stamp(self, stamp: Sprite, centre: Floats) -> None:
        """A flat picture with ready tones, as a part of its own."""
        height, width = stamp.shape
        left = int(np.floor(ORIGIN_X + centre[0] - width / 2 + 0.5))
        top = int(np.floor(ORIGIN_Y - centre[1] - height / 2 + 0.5))
        window = np.s_[top : top + height, left : left + width]
        shown = (stamp > 0) & (centre[2] > self.depth[window])
        self.new_part()
        self.material[window][shown], self.typed_tone[window][shown] = np.divmod(stamp[shown], STRIDE)
        self.depth[window][shown] = centre[2]
        self.part[window][shown] = self._parts
        self.muscle[window][shown] = 0

    def _put(
        self,
        window: Window,
        covered: Mask,
        depth: Floats,
        normal: Floats,
        coat: Coat,
        blend: float,
        muscle: bool,
    ) -> None:
        material, bias = (np.broadcast_to(layer, depth.shape) for layer in coat)
        shown = covered & (material > 0) & (depth > self.depth[window])
        same_part = (self.part[window] == self._parts)[..., None]
        self._solids += 1
        self.normal[window][shown] = unit(normal + blend * same_part * self.normal[window])[shown]
        self.depth[window][shown] = depth[shown]
        self.material[window][shown] = material[shown]
        self.tone_bias[window][shown] = bias[shown]
        self.typed_tone[window][shown] = UNTYPED
        self.part[window][shown] = self._parts
        self.muscle[window][shown] = self._solids if muscle else 0


def _window(low: Floats, high: Floats) -> Window:
    rows = slice(max(0, int(ORIGIN_Y - high[1])), max(0, int(ORIGIN_Y - low[1]) + 1))
    return rows, slice(max(0, int(ORIGIN_X + low[0])), max(0, int(ORIGIN_X + high[0]) + 1))
