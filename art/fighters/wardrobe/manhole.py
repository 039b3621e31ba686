"""The manhole that a thug climbs out of."""

from dataclasses import dataclass

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Mask, neighbour
from art.fighters.palette import Sprite, Tone, pixel
from art.fighters.rig import Skeleton

RADIUS = 20
FORESHORTENING = 0.27
COVER_THICKNESS = 2


@dataclass(frozen=True)
class Manhole:
    """Lowers the finished fighter into a hole at the pivot, and draws its cover."""

    sunk: int  # pixels
    cover: tuple[int, int]  # its centre, in pixels from the pivot
    cover_tilt: float = 0  # degrees; positive lifts the front edge

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        fighter = np.pad(sprite, ((self.sunk, 0), (0, 0)))[: len(sprite)]
        hole, rim = _disc(X, Y, RADIUS - 2.5), _disc(X, Y, RADIUS + 1)
        sprite[:] = 0
        sprite[rim] = pixel("slate", Tone.DEEP)
        sprite[rim & neighbour(rim, 0, 1)] = pixel("slate", Tone.LIGHT)
        sprite[hole] = pixel("coal", Tone.SHADOW)
        sprite[hole & neighbour(hole, 0, -3)] = pixel("coal", Tone.OUTLINE)
        above_ground = (fighter > 0) & (hole | (Y > 0) | (~rim & (Y > -4)) | (self.sunk == 0))
        if self.cover[1] <= COVER_THICKNESS:
            self._paint_cover(sprite)
        sprite[above_ground] = fighter[above_ground]
        if self.cover[1] > COVER_THICKNESS:
            self._paint_cover(sprite)

    def _paint_cover(self, sprite: Sprite) -> None:
        turned = (X - self.cover[0] + 1j * (Y - self.cover[1])) * np.exp(-1j * np.radians(self.cover_tilt))
        x, y = turned.real, turned.imag
        top, tread = _disc(x, y, RADIUS - 1), _disc(x, y, RADIUS - 5)
        solid = top | _disc(x, y + COVER_THICKNESS, RADIUS - 1)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            sprite[neighbour(solid, *step)] = pixel("slate", Tone.OUTLINE)
        sprite[solid] = pixel("slate", Tone.SHADOW)
        sprite[top] = pixel("slate", Tone.LIGHT)
        sprite[top & ~neighbour(top, 0, 1) & (x > 0)] = pixel("slate", Tone.HIGHLIGHT)
        sprite[tread] = pixel("slate", Tone.BASE)
        sprite[tread & (y % 2 < 1) & ((x + y // 2 * 2) % 4 < 2.5)] = pixel("slate", Tone.DEEP)


def _disc(x: Floats, y: Floats, radius: float) -> Mask:
    return np.hypot(x, y / FORESHORTENING) < radius
