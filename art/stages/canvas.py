"""Pens, and the scene they draw on.

A scene is one RGBA picture whose alpha holds each pixel's `Finish`, so whatever is drawn last wins,
glowing or not.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from art.stages.pixels import SCREEN_HEIGHT, rgb, to_array, to_image

Point = tuple[float, float]

_CYLINDER_GAINS = (0.45, 0.62, 0.8, 1.0, 1.35, 1.05, 0.6)


class Finish(IntEnum):
    CLEAR = 0
    NEON = 253  # glows, and casts a halo
    GLOW = 254  # keeps its colour whatever the light
    MATTE = 255  # lit by the ambience and the lamps


@dataclass(frozen=True)
class Lamp:
    """An elliptical pool of coloured light."""

    x: int
    y: int
    reach_x: int
    reach_y: int
    colour: str


class Pen:
    """Draws with one finish. Colours are `rrggbb`, multiplied by `gain`; x counts from `left`."""

    def __init__(self, image: Image.Image, finish: Finish, left: int) -> None:
        self._image = image
        self._draw = ImageDraw.Draw(image)
        self._finish = finish
        self._left = left

    def _ink(self, colour: str, gain: float) -> tuple[int, ...]:
        return (*(min(255, int(channel * gain)) for channel in bytes.fromhex(colour)), int(self._finish))

    def _bounds(self, x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
        return self._left + x, y, self._left + x + width - 1, y + height - 1

    def _placed(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        return [(self._left + round(x), round(y)) for x, y in points]

    def box(self, x: int, y: int, width: int, height: int, colour: str, gain: float = 1) -> None:
        if width > 0 and height > 0:
            self._draw.rectangle(self._bounds(x, y, width, height), self._ink(colour, gain))

    def dot(self, x: int, y: int, colour: str, gain: float = 1) -> None:
        self.box(x, y, 1, 1, colour, gain)

    def bevel(self, x: int, y: int, width: int, height: int, colour: str, gain: float = 1) -> None:
        """A raised panel."""
        self.box(x, y, width, height, colour, gain * 0.5)
        self.box(x, y, width - 1, height - 1, colour, gain * 1.35)
        self.box(x + 1, y + 1, width - 2, height - 2, colour, gain)

    def inset(self, x: int, y: int, width: int, height: int, colour: str, gain: float = 1) -> None:
        """A sunken panel."""
        self.box(x, y, width, height, colour, gain * 1.3)
        self.box(x, y, width - 1, height - 1, colour, gain * 0.5)
        self.box(x + 1, y + 1, width - 2, height - 2, colour, gain * 0.88)

    def cylinder(self, x: int, y: int, width: int, height: int, colour: str, gain: float = 1) -> None:
        """An upright tube with its highlight right of centre."""
        for column in range(width):
            tone = _CYLINDER_GAINS[int((column + 0.5) / width * len(_CYLINDER_GAINS))]
            self.box(x + column, y, 1, height, colour, gain * tone)

    def tube(self, x: int, y: int, width: int, height: int, colour: str, gain: float = 1) -> None:
        """A lying tube with its highlight above centre."""
        for row in range(height):
            tone = _CYLINDER_GAINS[-1 - int((row + 0.5) / height * len(_CYLINDER_GAINS))]
            self.box(x, y + row, width, 1, colour, gain * tone)

    def disc(self, x: int, y: int, radius: int, colour: str, gain: float = 1) -> None:
        """A circle centred on x, y."""
        self.oval(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1, colour, gain)

    def gradient(self, x: int, y: int, width: int, height: int, colours: str) -> None:
        """Equal bands of the space-separated colours, top down, interlaced where they meet."""
        bands = colours.split()
        for row in range(height):
            band = (row + (1 if row % 2 else -1)) * len(bands) // height
            self.box(x, y + row, width, 1, bands[min(max(band, 0), len(bands) - 1)])

    def oval(self, x: int, y: int, width: int, height: int, colour: str, gain: float = 1) -> None:
        self._draw.ellipse(self._bounds(x, y, width, height), self._ink(colour, gain))

    def rounded(
        self, x: int, y: int, width: int, height: int, radius: int, colour: str, gain: float = 1
    ) -> None:
        self._draw.rounded_rectangle(self._bounds(x, y, width, height), radius, self._ink(colour, gain))

    def outline(self, x: int, y: int, width: int, height: int, colour: str, radius: int = 0) -> None:
        self._draw.rounded_rectangle(self._bounds(x, y, width, height), radius, outline=self._ink(colour, 1))

    def line(self, points: Sequence[Point], colour: str, gain: float = 1, width: int = 1) -> None:
        """A polyline; a wider one is swept with a round nib, so that its joints have no notches."""
        nib = [(u, v) for u in range(width) for v in range(width)]
        if width > 2:
            nib = [(u, v) for u, v in nib if u % (width - 1) or v % (width - 1)]
        placed, centre = self._placed(points), (width - 1) // 2
        for u, v in nib:
            self._draw.line([(x + u - centre, y + v - centre) for x, y in placed], self._ink(colour, gain))

    def polygon(self, points: Sequence[Point], colour: str, gain: float = 1) -> None:
        self._draw.polygon(self._placed(points), self._ink(colour, gain))

    def stamp(self, x: int, y: int, grid: str, colours: str, mirrored: bool = False) -> None:
        """A typed picture: digits index the space-separated colours and dots are skipped."""
        palette = colours.split()
        for row, cells in enumerate(grid.split()):
            for column, cell in enumerate(cells[::-1] if mirrored else cells):
                if cell != ".":
                    self.dot(x + column, y + row, palette[int(cell)])

    def shade(self, x: int, y: int, width: int, height: int, gain: float = 0.55) -> None:
        """Scale what is already there. Blue changes least, so shadows lean to violet."""
        area = (self._left + x, y, self._left + x + width, y + height)
        pixels = to_array(self._image.crop(area))
        self._image.paste(to_image(pixels * (gain, gain, gain**0.7, 1)), area[:2])

    def glaze(self, x: int, y: int, width: int, height: int, colour: str = "101420") -> None:
        """Add a pane's diagonal glints to what is already there."""
        area = (self._left + x, y, self._left + x + width, y + height)
        pixels = to_array(self._image.crop(area))
        diagonal = np.add.outer(np.arange(height), np.arange(width)) % 58
        pixels[((diagonal > 13) & (diagonal < 22)) | ((diagonal > 24) & (diagonal < 27)), :3] += rgb(colour)
        self._image.paste(to_image(pixels), area[:2])


@dataclass(frozen=True)
class Scene:
    """A picture and its lamps, seen from column `left`."""

    image: Image.Image
    lamps: list[Lamp]
    random: Random
    left: int = 0

    @classmethod
    def blank(cls, width: int, seed: str, height: int = SCREEN_HEIGHT) -> "Scene":
        return cls(Image.new("RGBA", (width, height)), [], Random(seed))

    def plot(self, left: int, seed: str) -> "Scene":
        """The same picture from another column, with its own dice: one plot's edits leave the rest alone."""
        return replace(self, left=self.left + left, random=Random(seed))

    def draw_plots(self, plots: Iterable["Plot"]) -> None:
        for draw, left, width in plots:
            draw(self.plot(left, draw.__name__), width)

    @property
    def matte(self) -> Pen:
        return Pen(self.image, Finish.MATTE, self.left)

    @property
    def glow(self) -> Pen:
        return Pen(self.image, Finish.GLOW, self.left)

    @property
    def neon(self) -> Pen:
        return Pen(self.image, Finish.NEON, self.left)

    @property
    def eraser(self) -> Pen:
        return Pen(self.image, Finish.CLEAR, self.left)

    def lamp(self, x: int, y: int, reach_x: int, reach_y: int, colour: str) -> None:
        self.lamps.append(Lamp(self.left + x, y, reach_x, reach_y, colour))

    def pick(self, choices: str) -> str:
        """One of the space-separated choices."""
        return self.random.choice(choices.split())


Plot = tuple[Callable[[Scene, int], None], int, int]  # what stands there, left column, width


def path(x: float, y: float, offsets: str, scale: float = 1) -> list[Point]:
    """Points typed as space-separated `across,down` pairs, counted from x, y."""
    pairs = (pair.split(",") for pair in offsets.split())
    return [(x + int(across) * scale, y + int(down) * scale) for across, down in pairs]


def arc(
    centre: Point, radii: Point, start: float = 0, end: float = 360, steps: int = 48, tilt: float = 0
) -> list[Point]:
    """Points along an ellipse. Angles are degrees, clockwise from the right."""
    angles = np.radians(np.linspace(start, end, steps + 1))
    offsets = (np.cos(angles) * radii[0] + 1j * np.sin(angles) * radii[1]) * np.exp(1j * np.radians(tilt))
    return [(centre[0] + offset.real, centre[1] + offset.imag) for offset in offsets.tolist()]


def sag(start: Point, end: Point, depth: float, steps: int = 24) -> list[Point]:
    """Points along a hanging cable; a negative depth makes an arch."""
    shares = [step / steps for step in range(steps + 1)]
    return [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + 4 * depth * t * (1 - t))
        for t in shares
    ]
