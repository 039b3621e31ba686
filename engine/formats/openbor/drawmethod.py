"""How a frame is transformed and blended as it is drawn: a model's `drawmethod` lines."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.formats.openbor.text import Line, saturate

UNIT = 256
"""Of scales and of shift."""
INHERIT = -1
BLEND_MODES = 6
LARGEST = 32767


class DrawMethod(NamedTuple):
    enabled: int = 1
    scale_x: int = UNIT
    scale_y: int = UNIT
    flip_x: int = 0
    flip_y: int = 0
    shift: int = 0
    """Leans the picture: each row lies this much to the left of the row below."""
    rotate: int = 0
    """Degrees clockwise."""
    rotation_turns: int = 0
    """Whether the rotation is mirrored when the entity faces left."""
    blend: int = INHERIT
    colour_set: int = INHERIT
    fill: int = 0
    """0xRRGGBB for every pixel; 0 is off."""
    tint_blend: int = 0
    tint: int = 0
    red: int = 255
    green: int = 255
    blue: int = 255
    """With `red` and `green`, each channel's opacity in blend mode 6."""
    repeat_x: int = 1
    repeat_y: int = 1
    span_x: int = 0
    span_y: int = 0
    clip_x: int = 0
    clip_y: int = 0
    clip_width: int = 0
    clip_height: int = 0


PLAIN = DrawMethod()
"""In force at the start of each animation."""


def read_colour(line: Line, index: int = 1) -> int:
    """0xRRGGBB from `r_g_b` or from a number, whose lowest byte is red. A negative number is kept."""
    parts = line.text(index).split("_")
    if len(parts) >= 3:
        digits = (re.match(r"[-+]?\d{1,10}", part, re.ASCII) for part in (parts[0], parts[1], parts[-1]))
        return int.from_bytes(bytes(int(match[0]) & 255 if match else 0 for match in digits))
    number = line.integer(index)
    return number if number < 0 else int.from_bytes((number & 0xFFFFFF).to_bytes(3, "little"))


def read_blend(line: Line, index: int = 1) -> int:
    mode = line.integer(index)
    if mode > BLEND_MODES:
        line.warn(f"there is no blend mode {mode}, so none is used; write 1 to {BLEND_MODES}")
    return mode if INHERIT <= mode <= BLEND_MODES else 0


def _whole(line: Line, index: int) -> int:
    return max(-LARGEST, min(line.integer(index), LARGEST))


def _flag(line: Line, index: int) -> int:
    return int(line.integer(index) != 0)


def _degrees(line: Line, index: int) -> int:
    return line.integer(index) % 360


def _factor(line: Line, index: int) -> int:
    return max(-LARGEST, min(int(line.number(index) * UNIT), LARGEST))


def _opacity(line: Line, index: int) -> int:
    return max(0, min(saturate(int(line.number(index) * 255)), 255))


Argument = Callable[[Line, int], int]

_POSITIONAL: dict[str, Argument] = {
    "scale_x": _whole,
    "scale_y": _whole,
    "flip_x": _flag,
    "flip_y": _flag,
    "shift": _whole,
    "blend": read_blend,
    "colour_set": _whole,
    "fill": read_colour,
    "rotate": _degrees,
    "rotation_turns": _flag,
}
_NAMED: dict[str, tuple[Argument, str]] = {
    "scale": (_factor, "scale_x scale_y"),
    "scalex": (_factor, "scale_x"),
    "scaley": (_factor, "scale_y"),
    "flipx": (_flag, "flip_x"),
    "flipy": (_flag, "flip_y"),
    "shiftx": (_factor, "shift"),
    "rotate": (_degrees, "rotate"),
    "fliprotate": (_flag, "rotation_turns"),
    "alpha": (read_blend, "blend"),
    "remap": (_whole, "colour_set"),
    "fillcolor": (read_colour, "fill"),
    "tintmode": (read_blend, "tint_blend"),
    "tintcolor": (read_colour, "tint"),
    "channel": (_opacity, "red green blue"),
    "channelr": (_opacity, "red"),
    "channelg": (_opacity, "green"),
    "channelb": (_opacity, "blue"),
    "xrepeat": (_whole, "repeat_x"),
    "yrepeat": (_whole, "repeat_y"),
    "xspan": (_whole, "span_x"),
    "yspan": (_whole, "span_y"),
    "clip": (_whole, "clip_x clip_y clip_width clip_height"),
}
_FIRST_SERVES_FOR_ALL = {"scale", "channel"}


def _changes(line: Line) -> dict[str, int]:
    if line.is_number(1):
        return {name: read(line, index) for index, (name, read) in enumerate(_POSITIONAL.items(), 1)}
    if line.keyword() not in _NAMED:
        advice = line.suggest(line.keyword(), _NAMED, "remove it")
        line.warn(f"'{line.text()}' is no setting of 'drawmethod', and is skipped; {advice}")
        return {}
    read, names = _NAMED[line.keyword()]
    shares = line.keyword() in _FIRST_SERVES_FOR_ALL
    return {
        name: read(line, 2 if shares and not line.has(index) else index)
        for index, name in enumerate(names.split(), 2)
    }


def read_drawmethod(current: DrawMethod, line: Line) -> DrawMethod:
    """What is in force after a `drawmethod` or `nodrawmethod` line."""
    if line.command == "nodrawmethod":
        return current._replace(enabled=0)
    method = current._replace(enabled=1, **_changes(line))
    return method._replace(
        scale_x=abs(method.scale_x),
        scale_y=abs(method.scale_y),
        flip_x=method.flip_x ^ (method.scale_x < 0),
        flip_y=method.flip_y ^ (method.scale_y < 0),
    )
