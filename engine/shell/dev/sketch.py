"""What the overlay draws, as a list of marks that needs no display. Lengths are in points."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import ImageFont

from engine.content.wording import unaccented

Colour = tuple[int, int, int, int]

BACKDROP: Colour = (12, 12, 20, 255)
PANEL: Colour = (24, 25, 38, 255)
RAISED: Colour = (44, 47, 68, 255)
INK: Colour = (228, 231, 242, 255)
DIM: Colour = (146, 152, 178, 255)
GOLD: Colour = (255, 204, 84, 255)
RED: Colour = (255, 98, 104, 255)
GREEN: Colour = (104, 222, 146, 255)
BLUE: Colour = (96, 190, 255, 255)

SMALL, NORMAL, LARGE = 12, 14, 20
"""Sizes of lettering."""
SPACE = 0.32
"""Of the size. The font's own runs words together."""
ELLIPSIS = "..."


def faded(colour: Colour, alpha: int) -> Colour:
    return *colour[:3], alpha


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def _advance(character: str, size: int) -> float:
    return SPACE * size if character == " " else float(font(size).getlength(unaccented(character)))


@lru_cache(maxsize=2048)
def measure(text: str, size: int = NORMAL) -> float:
    return sum(_advance(character, size) for character in text)


def _fitting(text: str, width: float, size: int) -> int:
    """How many leading characters fit."""
    for count, character in enumerate(text):
        width -= _advance(character, size)
        if width < 0:
            return count
    return len(text)


def shorten(text: str, width: float, size: int = NORMAL) -> str:
    if measure(text, size) <= width:
        return text
    return text[: _fitting(text, width - measure(ELLIPSIS, size), size)] + ELLIPSIS


def _lines(text: str, width: float, size: int) -> Iterator[str]:
    for line in text.expandtabs(4).splitlines():
        rest = "".join(character if character.isprintable() else "?" for character in line)
        while (count := max(_fitting(rest, width, size), 1)) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            end = space if space > 0 else count
            yield rest[:end]
            rest = rest[end:].lstrip(" ")
        yield rest


@lru_cache(maxsize=256)
def wrap(text: str, width: float, size: int = NORMAL) -> tuple[str, ...]:
    return tuple(_lines(text, width, size)) or ("",)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Fill(NamedTuple):
    area: Rect
    colour: Colour


class Outline(NamedTuple):
    area: Rect
    colour: Colour
    weight: float
    """It grows inward."""


class Text(NamedTuple):
    x: float
    y: float
    text: str
    colour: Colour
    size: int


class Clip(NamedTuple):
    """Confines the marks that follow."""

    area: Rect


Mark = Fill | Outline | Text | Clip


class Sketch:
    def __init__(self) -> None:
        self.marks: list[Mark] = []

    def clip(self, area: Rect) -> None:
        self.marks.append(Clip(area))

    def fill(self, area: Rect, colour: Colour) -> None:
        self.marks.append(Fill(area, colour))

    def outline(self, area: Rect, colour: Colour, weight: float = 1) -> None:
        self.marks.append(Outline(area, colour, weight))

    def panel(self, area: Rect) -> None:
        self.clip(area)
        self.fill(area, PANEL)

    def write(self, x: float, y: float, text: str, colour: Colour = INK, size: int = NORMAL) -> float:
        """(x, y) is the top left corner. Returns the right edge."""
        if text:
            self.marks.append(Text(x, y, text, colour, size))
        return x + measure(text, size)

    def write_before(
        self, right: float, y: float, text: str, colour: Colour = INK, size: int = NORMAL
    ) -> float:
        """Returns the left edge."""
        left = right - measure(text, size)
        self.write(left, y, text, colour, size)
        return left

    def tag(self, x: float, y: float, text: str, colour: Colour, ground: Colour, size: int = SMALL) -> Rect:
        area = Rect(x, y, tag_width(text, size), size + 6)
        self.fill(area, ground)
        self.write(x + 5, y + 2, text, colour, size)
        return area


def tag_width(text: str, size: int = SMALL) -> float:
    return measure(text, size) + 10
