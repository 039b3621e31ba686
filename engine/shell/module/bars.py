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


def bar_strokes(
    looks: Looks, bar: Bar, x: int, y: int, value: int, most: int, colours: Sequence[str] = LIFE_COLOURS
) -> list[Stroke]:
    """The bar's shadow is at layer 0."""
    length = bar.height if bar.is_vertical else bar.width
    if min(most, length) <= 0:
        return []
    value = max(min(value, most), 0)
    if bar.is_ratio:
        extent = max(value * length // most, value > 0)
        filled, empty = (value * 5 // most + 1, 8) if looks.grades_bars else (2, 1)
    else:
        length = min(length, most)
        extent = value and (value - 1) % length + 1
        filled, empty = _grade(value, length) if looks.grades_bars else (2, 5 if value > length else 1)
    width, height = (bar.width, length) if bar.is_vertical else (length, bar.height)
    part = (y + 1 + length - extent, width, extent) if bar.is_vertical else (y + 1, extent, height)

    back = tint if bar.is_ratio or value <= length else box
    strokes = [
        back(x + 1, y + 1, width, height, looks.colours[colours[empty]], 1 + bar.back_layer),
        box(x + 1, *part, looks.colours[colours[filled]], 2 + bar.fill_layer),
    ]
    if not bar.has_no_border:
        white, black = looks.colours["whitebox"], looks.colours["blackbox"]
        strokes += outline(x, y, width + 2, height + 2, white, 3 + bar.border_layer)
        strokes.append(box(x, y + height + 2, width + 2, 1, black, bar.border_layer))
        strokes.append(box(x + width + 2, y + 1, 1, height + 2, black, bar.border_layer))
    return strokes


def by_layer(strokes: Iterable[Stroke]) -> list[Stroke]:
    return sorted(strokes, key=attrgetter("layer"))
