"""Life, MP and loading bars."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.formats.openbor.layout import Bar
from engine.formats.openbor.looks import Colour, Looks
from engine.shell.sprite import Frame, clip, fill

LIFE_COLOURS = (
    *("color500", "color25", "color50", "color100", "color200", "color300", "color400", "color500"),
    *("blackbox", "whitebox", "whitebox"),
)
MP_COLOURS = ("colormagic2", *["colormagic"] * 3, *["colormagic2", "colormagic"] * 3, "colormagic2")
"""The empty bar, three grades of the first length, and then each length that lies over it."""


class Stroke(NamedTuple):
    layer: int
    """Higher is drawn later. A bar's shadow is at 0."""
    painter: Callable[..., None]
    arguments: tuple[object, ...]
    """Those after the frame."""


def _tint(frame: Frame, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    area, _ = clip(frame, x, y, width, height)
    area[:] = area * np.array(colour, np.uint16) >> 8


def outline(frame: Frame, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    right, bottom = x + width - 1, y + height - 1
    for edge in (x, y, width, 1), (x, bottom, width, 1), (x, y, 1, height), (right, y, 1, height):
        fill(frame, *edge, colour)


def _grade(value: int, length: int) -> tuple[int, int]:
    """The colours of the filled and the empty part."""
    if value <= length:
        return 1 + (value > length // 4) + (value > length // 2), 0
    filled = value // (length + 1) + 3
    return (filled, filled - 1) if filled <= 10 else (10, 10)


def bar_strokes(
    looks: Looks, bar: Bar, x: int, y: int, value: int, most: int, colours: Sequence[str] = LIFE_COLOURS
) -> Iterator[Stroke]:
    length = bar.height if bar.is_vertical else bar.width
    if min(most, length) <= 0:
        return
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

    back = _tint if bar.is_ratio or value <= length else fill
    yield Stroke(1 + bar.back_layer, back, (x + 1, y + 1, width, height, looks.colours[colours[empty]]))
    yield Stroke(2 + bar.fill_layer, fill, (x + 1, *part, looks.colours[colours[filled]]))
    if not bar.has_no_border:
        white, black = looks.colours["whitebox"], looks.colours["blackbox"]
        yield Stroke(3 + bar.border_layer, outline, (x, y, width + 2, height + 2, white))
        yield Stroke(bar.border_layer, fill, (x, y + height + 2, width + 2, 1, black))
        yield Stroke(bar.border_layer, fill, (x + width + 2, y + 1, 1, height + 2, black))


def paint(frame: Frame, strokes: Iterable[Stroke]) -> None:
    for stroke in sorted(strokes, key=lambda stroke: stroke.layer):
        stroke.painter(frame, *stroke.arguments)
