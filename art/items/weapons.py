"""Weapons, painted afresh for each of eight directions so that their edges stay clean."""

from collections.abc import Callable, Iterator

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Ints, Mask
from art.fighters.palette import Sprite, Tone
from art.items.drawing import Drawing, centred, grounded, outlined, sphere_tones
from art.items.export import Animation, Item

DIRECTIONS = ("up", "up-back", "back", "down-back", "down", "down-forward", "forward", "up-forward")
FORWARD, UP_FORWARD = DIRECTIONS.index("forward"), DIRECTIONS.index("up-forward")
SPIN_TICKS = 2
ICON_LENGTH = 17  # pixels of a weapon's length that fit a portrait's diagonal


class WeaponDrawing(Drawing):
    """`along` counts pixels from the grip to the tip, and `across` towards the weapon's back."""

    def __init__(self, direction: int) -> None:
        super().__init__()
        angle = np.pi / 2 + direction * np.pi / 4
        cosine, sine = np.cos(angle), np.sin(angle)
        # The grip is the centre of a pixel, so that a shaft can be three pixels thick.
        self.x, self.y = X - 0.5, Y - 0.5
        self.along: Floats = (self.x * cosine + self.y * sine).round(3)
        self.across: Floats = (self.y * cosine - self.x * sine).round(3)
        self._lit_side = np.sign(cosine - 0.5 * sine)

    def shaft(self, start: float, end: float, radius: Floats | float) -> Mask:
        return (self.along >= start) & (self.along <= end) & (abs(self.across) <= radius)

    def tones(self, shaded: int, middle: int, lit: int) -> Ints:
        """For round parts, whose shading follows the light."""
        return np.asarray(
            np.array((shaded, middle, lit))[np.digitize(self.across * self._lit_side, (-0.5, 0.9))]
        )

    def blade_tones(self) -> Ints:
        """The cutting edge is bright whichever way it faces."""
        return np.array((Tone.HIGHLIGHT, Tone.BASE, Tone.SHADOW))[np.digitize(self.across, (-0.5, 0.9))]

    def taper(self, *points: tuple[float, float]) -> Floats:
        """A radius through (along, radius) points."""
        return np.asarray(np.interp(self.along, [at for at, _ in points], [radius for _, radius in points]))


def _knife(drawing: WeaponDrawing) -> None:
    edge = drawing.across >= -drawing.taper((9, 2.2), (13, 1.1), (16, -1))
    drawing.fill(drawing.shaft(3, 15.6, 2.2) & edge & (drawing.across < 1.5), "white", drawing.blade_tones())
    drawing.fill(drawing.shaft(-4, 2, 1.45), "red", drawing.tones(2, 3, 4))
    drawing.fill(
        drawing.shaft(1.6, 3.1, 3) | drawing.shaft(-5.1, -3.6, 1.45), "amber", drawing.tones(3, 4, 5)
    )


def _kunai(drawing: WeaponDrawing) -> None:
    blade = drawing.shaft(2, 13.6, drawing.taper((2, 1.1), (4, 2.2), (6, 2.9), (13.6, 0)))
    drawing.fill(blade, "white", drawing.tones(2, 5, 3))
    drawing.fill(drawing.shaft(-3, 2.2, 1.1), "plum", drawing.tones(3, 4, 5))
    ring = abs(np.hypot(drawing.along + 5, drawing.across) - 2) < 0.75
    drawing.fill(ring, "white", drawing.tones(2, 3, 4))


def _pipe(drawing: WeaponDrawing) -> None:
    drawing.fill(drawing.shaft(-6, 42, 1.45), "white", drawing.tones(1, 2, 4))
    drawing.fill(drawing.shaft(-4, 6, 1.45), "red", drawing.tones(2, 3, 4))
    drawing.shade(drawing.shaft(14, 17, 2) | drawing.shaft(19, 29, 2), 1)
    elbow = (abs(drawing.along - 41) < 2.2) & (drawing.across < 0) & (drawing.across > -6)
    drawing.fill(elbow, "white", np.where(drawing.along > 41.5, Tone.BASE, Tone.SHADOW))
    drawing.fill(elbow & (drawing.across < -4.5), "amber", Tone.BASE)
    drawing.fill(
        drawing.shaft(35, 43.2, drawing.taper((42, 2.2), (43.2, 1.4))), "white", drawing.tones(2, 3, 5)
    )
    drawing.fill(drawing.shaft(34.5, 36.2, 2.2), "amber", drawing.tones(2, 3, 5))


def _sword(drawing: WeaponDrawing) -> None:
    point = drawing.across >= -drawing.taper((40, 1.5), (46, -1.4))
    drawing.fill(drawing.shaft(4, 45.5, 1.45) & point, "ink", drawing.blade_tones())
    drawing.shade(drawing.shaft(24, 31, 2) | drawing.shaft(34, 36, 2), 1)
    drawing.fill(drawing.shaft(-8, 3, 1.45), "plum", drawing.tones(2, 3, 4))
    drawing.fill(drawing.shaft(-7, 2, 0.75) & (drawing.along % 2.83 < 1), "bone", Tone.LIGHT)
    drawing.fill(
        drawing.shaft(2.6, 4.3, 3.6) | drawing.shaft(-9.3, -7.6, 1.45), "amber", drawing.tones(3, 4, 5)
    )


def _grenade(drawing: WeaponDrawing) -> None:
    along, across = drawing.along, drawing.across
    shell = np.hypot(along / 5.6, across / 4.5) < 1
    drawing.fill(
        shell, "olive", sphere_tones(drawing.x / 6, (drawing.y + 1) / 6.5).clip(Tone.SHADOW, Tone.LIGHT) + 1
    )
    drawing.shade((abs(across) < 0.4) | (abs(along + 2.05) < 0.4), -2)
    drawing.fill(shell & drawing.shaft(0.9, 2.2, 5), "amber", drawing.tones(3, 4, 5))
    drawing.fill(drawing.shaft(5, 8, 1.45), "white", drawing.tones(2, 3, 5))
    drawing.fill(abs(np.hypot(along - 7, across - 3) - 1.3) < 0.6, "red", Tone.LIGHT)
    lever = (along > 1) & (along < 7.5) & (abs(across + drawing.taper((2, 5), (5, 4), (7.5, 1.6))) < 0.8)
    drawing.fill(lever, "white", Tone.BASE)


# Each weapon's painter, and where along it the portrait starts.
WEAPONS: dict[str, tuple[Callable[[WeaponDrawing], None], float]] = {
    "Knife": (_knife, -2),
    "Pipe": (_pipe, 28),
    "Sword": (_sword, -5),
    "Kunai": (_kunai, -3),
    "Grenade": (_grenade, -8),
}


def items() -> Iterator[Item]:
    for name, (paint, icon_start) in WEAPONS.items():
        drawings = [WeaponDrawing(direction) for direction in range(len(DIRECTIONS))]
        for drawing in drawings:
            paint(drawing)
        diagonal = drawings[UP_FORWARD]
        icon = diagonal.sprite * diagonal.shaft(icon_start, icon_start + ICON_LENGTH, np.inf)
        yield Item(name, name, icon, _animations([drawing.sprite for drawing in drawings]))


def _animations(sprites: list[Sprite]) -> list[Animation | None]:
    held = [
        Animation(f"Held {name}", [(outlined(sprite), 1)])
        for name, sprite in zip(DIRECTIONS, sprites, strict=True)
    ]
    spinning = Animation(
        "Spinning", [(outlined(centred(sprite)), SPIN_TICKS) for sprite in reversed(sprites)]
    )
    lying = Animation("Lying", [(outlined(grounded(centred(sprites[FORWARD]))), 1)])
    return [*held, None, None, spinning, lying]
