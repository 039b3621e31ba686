"""Shapes and shading on the fighters' canvas. Units are pixels from the pivot, with y up."""

from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from art.fighters.canvas import ORIGIN_X, ORIGIN_Y, X, Y
from art.fighters.geometry import Floats, Ints, Mask
from art.fighters.palette import STRIDE, Sprite, Tone, pixel

Point = tuple[float, float]
Cell = TypeVar("Cell", bound=np.generic)

LIGHT_DIRECTION = (0.42, 0.72, 0.55)
TONE_CUTS = (0.02, 0.42, 0.78, 0.95)
# Bands of an upright cylinder: where each ends, from -1 at the left to 1 at the right, and its tone.
CYLINDER_EDGES = (-0.88, -0.66, -0.2, 0.2, 0.36, 0.52, 0.68, 0.88)
CYLINDER_TONES = (2, 1, 2, 3, 4, 5, 4, 3, 2)


def rectangle(left: float, bottom: float, right: float, top: float) -> Mask:
    return np.asarray((left < X) & (right > X) & (bottom < Y) & (top > Y))


def ellipse(x: float, y: float, radius_x: float, radius_y: float) -> Mask:
    return np.asarray(np.hypot((X - x) / radius_x, (Y - y) / radius_y) < 1)


def polygon(*corners: Point) -> Mask:
    inside = np.zeros(X.shape, np.bool_)
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        if y0 != y1:
            inside ^= ((y0 > Y) != (y1 > Y)) & (x0 + (Y - y0) * (x1 - x0) / (y1 - y0) > X)
    return inside


def stroke(radius: float, *points: Point) -> Mask:
    near = np.zeros(X.shape, np.bool_)
    for (x0, y0), (x1, y1) in pairwise(points):
        run, rise = x1 - x0, y1 - y0
        along = (((X - x0) * run + (Y - y0) * rise) / (run**2 + rise**2)).clip(0, 1)
        near |= np.hypot(X - x0 - along * run, Y - y0 - along * rise) <= radius
    return near


def typed(left: int, top: int, rows: str) -> Mask:
    """The `#` cells of whitespace-separated rows."""
    cells = np.array([[cell == "#" for cell in row] for row in rows.split()])
    mask = np.zeros(X.shape, np.bool_)
    mask[ORIGIN_Y - top :, ORIGIN_X + left :][: cells.shape[0], : cells.shape[1]] = cells
    return mask


def moved(picture: NDArray[Cell], right: int, up: int) -> NDArray[Cell]:
    return np.roll(picture, (-up, right), (0, 1))


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def sphere_tones(across: Floats, up: Floats) -> Ints:
    """The tones of a unit sphere about the origin."""
    towards = np.sqrt((1 - across**2 - up**2).clip(0))
    light = LIGHT_DIRECTION[0] * across + LIGHT_DIRECTION[1] * up + LIGHT_DIRECTION[2] * towards
    return np.asarray(np.digitize(light, TONE_CUTS) + Tone.DEEP)


def cylinder_tones(across: Floats) -> Ints:
    return np.array(CYLINDER_TONES)[np.digitize(across, CYLINDER_EDGES)]


class Drawing:
    """Shapes painted back to front, without an outer outline."""

    def __init__(self) -> None:
        self.sprite: Sprite = np.zeros(X.shape, np.uint8)

    def fill(self, mask: Mask, material: str, tones: Ints | int) -> None:
        self.sprite[mask] = np.broadcast_to(pixel(material, 0) + tones, mask.shape)[mask]

    def shade(self, mask: Mask, steps: int) -> None:
        """Lighten what is already there, or darken it with negative steps."""
        mask = mask & (self.sprite > 0)
        tones = (self.sprite[mask] % STRIDE).astype(int)
        self.sprite[mask] = self.sprite[mask] - tones + (tones + steps).clip(Tone.DEEP, Tone.HIGHLIGHT)

    def part(self, mask: Mask, material: str, tones: Ints | int) -> None:
        """Fill, with a dark line on whatever lies behind."""
        self.shade(grown(mask), -3)
        self.fill(mask, material, tones)

    def slab(self, mask: Mask, material: str, tone: int) -> None:
        """A flat part with bevelled edges."""
        self.part(mask, material, tone)
        lit = mask & ~(moved(mask, 0, -1) & moved(mask, -1, 0))
        self.shade(lit, 1)
        self.shade(mask & ~lit & ~(moved(mask, 0, 1) & moved(mask, 1, 0)), -1)

    def ball(self, x: float, y: float, radius_x: float, radius_y: float, material: str) -> None:
        tones = sphere_tones((X - x) / radius_x, (Y - y) / radius_y)
        self.part(ellipse(x, y, radius_x, radius_y), material, tones)


def outlined(sprite: Sprite) -> Sprite:
    """Each outline pixel takes the darkest colour of the material beside it."""
    result = sprite.copy()
    for right, up in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        result = np.where(result > 0, result, moved(sprite, right, up) // STRIDE * STRIDE)
    return result.astype(np.uint8)


def centred(sprite: Sprite) -> Sprite:
    rows, columns = np.nonzero(sprite)
    right = ORIGIN_X - int(columns.min() + columns.max() + 1) // 2
    return moved(sprite, right, int(rows.min() + rows.max() + 1) // 2 - ORIGIN_Y)


def grounded(sprite: Sprite) -> Sprite:
    """Moved up or down to leave one row, for the outline, between it and the floor."""
    return moved(sprite, 0, int(np.nonzero(sprite)[0].max()) + 2 - ORIGIN_Y)
