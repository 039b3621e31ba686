"""Life, MP and loading bars."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from engine._core.strokes import Stroke, box, tint
from engine.formats.openbor.layout import Bar
from engine.formats.openbor.looks import Colour, Looks

LIFE_COLOURS = (
    *("color500", "color25", "color50", "color100", "color200", "color300", "color400", "color500"),
    *("blackbox", "whitebox", "whitebox"),
)
MP_COLOURS = ("colormagic2", *["colormagic"] * 3, *["colormagic2", "colormagic"] * 3, "colormagic2")
"""The empty bar, three grades of the first length, and then each length that lies over it."""


def outline(x: int, y: int, width: int, height: int, colour: Colour, layer: int = 0) -> list[Stroke]:
    return [
        box(x, y, width, 1, colour, layer),
        box(x, y + height - 1, width, 1, colour, layer),
        box(x, y, 1, height, colour, layer),
        box(x + width - 1, y, 1, height, colour, layer),
    ]


def _grade(value: int, length: int) -> tuple[int, int]:
    """The colours of the filled and the empty part."""
    if value <= length:
        return 1 + (value > length // 4) + (value > length // 2), 0
    filled = value // (length + 1) + 3
    return (filled, filled - 1) if filled <= 10 else (10, 10)


class Meter:
    """One bar in its place, for values up to `most`. Its shadow is at layer 0."""

    def __init__(
        self, looks: Looks, bar: Bar, x: int, y: int, most: int, colours: Sequence[str] = LIFE_COLOURS
    ) -> None:
        self._bar, self._x, self._y, self._most = bar, x, y, most
        self._is_graded = looks.grades_bars
        self._colours = [looks.colours[name] for name in colours]
        length = bar.height if bar.is_vertical else bar.width
        self._length = length if bar.is_ratio else min(length, most)
        self._size = (bar.width, self._length) if bar.is_vertical else (self._length, bar.height)
        self.is_shown = min(most, length) > 0
        self._border = self._make_border(looks) if self.is_shown and not bar.has_no_border else []

    def _make_border(self, looks: Looks) -> list[Stroke]:
        x, y, (width, height), layer = self._x, self._y, self._size, self._bar.border_layer
        white, black = looks.colours["whitebox"], looks.colours["blackbox"]
        return [
            *outline(x, y, width + 2, height + 2, white, 3 + layer),
            box(x, y + height + 2, width + 2, 1, black, layer),
            box(x + width + 2, y + 1, 1, height + 2, black, layer),
        ]

    def filling(self, value: int) -> tuple[Stroke, Stroke]:
        """The back and the filled part of one that is shown. Their layers never change."""
        bar, most, length, (width, height) = self._bar, self._most, self._length, self._size
        value = 0 if value < 0 else most if value > most else value
        if bar.is_ratio:
            extent = max(value * length // most, value > 0)
            filled, empty = (value * 5 // most + 1, 8) if self._is_graded else (2, 1)
        else:
            extent = value and (value - 1) % length + 1
            filled, empty = _grade(value, length) if self._is_graded else (2, 5 if value > length else 1)
        x, y = self._x + 1, self._y + 1
        part = (y + length - extent, width, extent) if bar.is_vertical else (y, extent, height)
        back = tint if bar.is_ratio or value <= length else box
        return (
            back(x, y, width, height, self._colours[empty], 1 + bar.back_layer),
            box(x, *part, self._colours[filled], 2 + bar.fill_layer),
        )

    def strokes(self, value: int) -> list[Stroke]:
        """The filling comes first."""
        return [*self.filling(value), *self._border] if self.is_shown else []


def by_layer(strokes: Iterable[Stroke]) -> list[Stroke]:
    return sorted(strokes, key=attrgetter("layer"))
