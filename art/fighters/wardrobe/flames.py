"""Fire, painted flat in the ramp of a material. `phase` is the share of a flicker, from 0 to 1."""

from dataclasses import dataclass

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Mask
from art.fighters.palette import Sprite, Tone, pixel
from art.fighters.rig import Skeleton

HEAT_TONES = ((0, Tone.SHADOW), (0.16, Tone.BASE), (0.38, Tone.LIGHT), (0.62, Tone.HIGHLIGHT))


def _tongue(along: Floats, across: Floats, length: float, radius: float, phase: float) -> Floats:
    """The heat of a wavering teardrop: 1 at its root and 0 on its edge."""
    age = (along / length).clip(0)
    waver = np.sin(along * 0.3 - phase * 2 * np.pi) * radius * 0.45 * age
    return np.asarray(1 - age**1.2 - np.hypot(along.clip(max=0), across + waver) / radius)


def _burn(sprite: Sprite, heat: Floats, material: str, allowed: Mask) -> None:
    for least, tone in HEAT_TONES:
        sprite[allowed & (heat > least)] = pixel(material, tone)


@dataclass(frozen=True)
class Torch:
    """Wraps the tip of a limb and streams towards `heading`, in degrees from ahead to up."""

    material: str
    limb: str
    heading: float
    length: float
    radius: float
    phase: float = 0

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        tip = skeleton.limb(self.limb).tip
        local = (X - tip[0] + 1j * (Y - tip[1])) * np.exp(-1j * np.radians(self.heading))
        tongues = [_tongue(local.real, local.imag, self.length, self.radius, self.phase)]
        for side in (-1, 1):
            along = local.real - self.radius * 0.4
            across = local.imag + side * (self.radius * 0.55 + along * 0.22)
            length = self.length * (0.75 + 0.2 * side * np.cos(self.phase * 2 * np.pi))
            tongues.append(_tongue(along, across, length, self.radius * 0.5, self.phase + side / 3) * 0.6)
        # The limb stays readable: only its tip is covered.
        _burn(
            sprite, np.max(tongues, axis=0), self.material, (sprite == 0) | (abs(local) < self.radius * 0.5)
        )


@dataclass(frozen=True)
class Pyre:
    """A fan of flames behind the fighter, `spread` pixels to each side of the pivot."""

    material: str
    spread: float
    height: float
    phase: float = 0
    bowl: float = 0  # pixels by which the outer flames start higher, for a fighter in the air

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        tongues = []
        for index, place in enumerate(np.linspace(-1, 1, 9)):
            flicker = self.phase + index * 0.38
            length = self.height * (1 - 0.35 * place**2) * (0.85 + 0.15 * np.sin(flicker * 2 * np.pi))
            across = X - place * (self.spread * 0.75 + Y * 0.2)
            tongues.append(
                _tongue(Y - 7 - self.bowl * place**2, across, length, self.spread * 0.2 + 2, flicker)
            )
        _burn(sprite, np.max(tongues, axis=0), self.material, (sprite == 0) & (Y > -3))
