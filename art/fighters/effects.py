"""Motion trails and puffs, painted flat around a finished fighter."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import neighbour
from art.fighters.palette import Sprite, Tone, pixel
from art.fighters.rig import Skeleton

# x, y and radius as shares of a puff's radius, back to front.
PUFF_LOBES = (
    (0.65, 0.3, 0.6),
    (-0.2, 0.45, 0.72),
    (-0.7, -0.2, 0.52),
    (0.25, -0.2, 0.62),
    (-1.55, 0.5, 0.28),
)


class Effect(Protocol):
    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None: ...


@dataclass(frozen=True)
class Arc:
    """A crescent behind a swung limb. `sweep` is degrees, positive when the limb came from above."""

    limb: str
    sweep: float
    width: float = 9
    beyond: float = 0  # pixels past the tip, for a weapon

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        limb = skeleton.limb(self.limb)
        x, y = X - limb.root[0], Y - limb.root[1]
        reach = (limb.tip - limb.root)[:2]
        age = np.degrees(np.angle((x + 1j * y) / complex(*reach))) / self.sweep
        inset = np.hypot(*reach) + self.beyond - np.hypot(x, y)
        thickness = self.width * (1 - age).clip(0) ** 1.3
        trail = (sprite == 0) & (age > 0) & (inset > 0) & (inset < thickness) & (thickness > 0.7)
        sprite[trail] = pixel("ink", Tone.BASE)
        sprite[trail & (inset < thickness * 0.55)] = pixel("ink", Tone.HIGHLIGHT)


@dataclass(frozen=True)
class Puff:
    """A cloud of dust or breath, at pixels from the pivot or from the head."""

    x: float
    y: float
    radius: float
    from_head: bool = False

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        origin = skeleton.head if self.from_head else (0, 0)
        x, y = (X - origin[0] - self.x) / self.radius, (Y - origin[1] - self.y) / self.radius
        for lobe_x, lobe_y, size in PUFF_LOBES:
            lobe = np.hypot(x - lobe_x, y - lobe_y) < size
            sprite[lobe] = pixel("ink", Tone.SHADOW)
            sprite[lobe & neighbour(lobe, -1, 1)] = pixel("ink", Tone.BASE)
            sprite[lobe & neighbour(lobe, -2, 3)] = pixel("ink", Tone.LIGHT)
