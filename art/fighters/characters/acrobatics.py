"""Flips and the drawn-in effects of the two agile players."""

from dataclasses import dataclass, replace

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Mask, vec
from art.fighters.palette import Sprite, Tone, pixel
from art.fighters.rig import Pose, Skeleton

STREAKS = ((-11, 14, 16), (-4, 20, 24), (4, 19, 18), (11, 13, 22))  # pixels up, behind and long
PETALS = (
    (0, 1),
    (26, 0.86),
    (-26, 0.86),
    (54, 0.66),
    (-54, 0.66),
    (88, 0.46),
    (-88, 0.46),
)  # degrees, length


def flipped(pose: Pose, spin: float, up: int = 0, ahead: int = 0) -> Pose:
    """The pose turned forwards about its waist, with loose cloth trailing the turn."""
    angle = np.radians(spin)
    trail = (-1, -0.3) if spin > 0 else (-0.2, -1)
    wind = (
        float(trail[0] * np.cos(angle) + trail[1] * np.sin(angle)),
        float(trail[1] * np.cos(angle) - trail[0] * np.sin(angle)),
    )
    return replace(pose, spin=spin, shift=(ahead, up), wind=wind)


def rolled(ball: Pose, spin: float, up: int) -> Pose:
    """A tuck turned about its own middle, with its underside `up` pixels above the pivot."""
    return replace(flipped(ball, spin, up), centred=True)


def _paint_band(sprite: Sprite, shown: Mask, inset: Floats, thickness: Floats, material: str) -> None:
    band = shown & (inset > 0) & (inset < thickness) & (thickness > 0.7)
    sprite[band] = pixel(material, Tone.BASE)
    sprite[band & (inset < thickness * 0.7)] = pixel(material, Tone.LIGHT)
    sprite[band & (inset < thickness * 0.35)] = pixel("ink", Tone.HIGHLIGHT)


@dataclass(frozen=True)
class Wheel:
    """The trail of a flip. `head` is degrees up from ahead; `sweep` is negative backwards."""

    radius: float
    head: float
    sweep: float
    material: str = "ink"
    width: float = 9
    height: float | None = None  # of its centre over the pivot; by default it circles the waist

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        centre = skeleton.waist if self.height is None else vec(0, self.height)
        x, y = X - centre[0], Y - centre[1]
        age = (np.degrees(np.arctan2(y, x)) - self.head) * np.sign(self.sweep) % 360 / abs(self.sweep)
        thickness = self.width * np.minimum(1 - age, 0.3 + age * 7).clip(0)
        _paint_band(sprite, (sprite == 0) & (Y > 0), self.radius - np.hypot(x, y), thickness, self.material)


@dataclass(frozen=True)
class Hoop:
    """A ring seen nearly edge on, whose near half passes in front of the fighter."""

    centre: tuple[float, float]  # pixels from the pivot
    radii: tuple[float, float]
    head: float  # degrees round the ring at which the trail is thickest
    material: str = "ink"

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        width, height = self.radii
        x, y = (X * skeleton.pose.facing - self.centre[0]) / width, (Y - self.centre[1]) / height
        age = (np.degrees(np.arctan2(y, x)) - self.head) % 360 / 300
        radius = np.hypot(x, y) + 1e-9
        inset = (1 - radius) * radius / (np.hypot(x / width, y / height) + 1e-9)
        near = (y < 0) if width > height else (x > 0)
        thickness = min(self.radii) * 0.6 * np.minimum(1 - age, 0.3 + age * 7).clip(0)
        _paint_band(sprite, ((sprite == 0) | near) & (radius > 0.4), inset, thickness, self.material)


@dataclass(frozen=True)
class Streaks:
    """Speed lines behind the waist."""

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        behind, up = skeleton.waist[0] - X, np.floor(Y - skeleton.waist[1])
        for row, start, length in STREAKS:
            share = (behind - start) / length
            line = (sprite == 0) & (up == row) & (share > 0) & (share < 1)
            sprite[line] = pixel("ink", Tone.BASE)
            sprite[line & (share < 0.5)] = pixel("ink", Tone.HIGHLIGHT)


@dataclass(frozen=True)
class Bloom:
    """A fan of pointed petals of light from the near palm. As `spent` nears 1 only their tips are left."""

    length: float
    material: str
    spent: float = 0

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        palm = skeleton.limb("near fist").tip
        for degrees, share in reversed(PETALS):
            place = (X - palm[0] + 1j * (Y - palm[1])) * np.exp(-1j * np.radians(degrees))
            length = self.length * share
            along = (place.real / length - self.spent) / (1 - self.spent)
            girth = np.sin(np.pi * along.clip(0, 1) ** 1.2) * length * (1 - self.spent) * 0.19
            inset = np.where((along > 0) & (along < 1), girth - abs(place.imag), -1)
            for depth, tone in enumerate((Tone.SHADOW, Tone.BASE, Tone.LIGHT, Tone.HIGHLIGHT)):
                sprite[inset > depth * 1.1] = pixel(self.material, tone + (self.spent > 0 and depth < 3))
            sprite[inset > 4.4] = pixel("ink", Tone.HIGHLIGHT)
        if not self.spent:
            sprite[np.hypot(X - palm[0] - 3, Y - palm[1]) < self.length * 0.12] = pixel("ink", Tone.HIGHLIGHT)


@dataclass(frozen=True)
class Orb:
    """Light gathering in the near palm."""

    radius: float
    material: str

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        palm = skeleton.limb("near fist").tip
        x, y = X - np.floor(palm[0]) - 0.5, Y - np.floor(palm[1]) - 0.5
        distance = np.hypot(x, y) / self.radius
        sprite[distance < 1] = pixel(self.material, Tone.BASE)
        sprite[distance < 0.8] = pixel(self.material, Tone.HIGHLIGHT)
        glint = (np.minimum(abs(x), abs(y)) < 0.5) & (distance < 1.8)
        sprite[glint | (distance < 0.55)] = pixel("ink", Tone.HIGHLIGHT)
