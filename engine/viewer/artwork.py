"""A frame's picture, which the engine's own compositor paints."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from engine._core.openbor import specimen
from engine._core.openbor.album import Cutout
from engine.formats.openbor.drawmethod import PLAIN, UNIT, DrawMethod
from engine.formats.openbor.view import method_row

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Extent(NamedTuple):
    """A rectangle about the feet of one who faces right, with y down."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0

    @classmethod
    def around(cls, parts: Iterable["Extent"]) -> "Extent":
        """It takes in the feet too."""
        lefts, tops, rights, bottoms = zip(cls(), *parts, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def moved(self, x: int, y: int) -> "Extent":
        return Extent(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, margin: int) -> "Extent":
        return Extent(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, room: "Extent") -> "Extent":
        """The part that lies in `room`; just the feet if none does."""
        part = Extent(*map(max, self[:2], room[:2]), *map(min, self[2:], room[2:]))
        return part if min(part.width, part.height) >= 0 else Extent()

    def facing(self, sign: int) -> "Extent":
        return self if sign > 0 else self._replace(left=-self.right, right=-self.left)


class Drawing(NamedTuple):
    cutout: Cutout
    pivot: tuple[int, int]
    """From the top left corner."""


class Artwork:
    """`decode` takes a palette's number, and is first called when the picture is needed."""

    def __init__(self, decode: Callable[[int], Drawing], method: DrawMethod = PLAIN) -> None:
        self._decode = decode
        self._method = method

    def paint(self, frame: "NDArray[np.uint8]", x: int, y: int, facing: int, palette: int) -> None:
        """With the feet at (x, y) of an RGB picture."""
        import numpy as np

        cutout, pivot = self._decode(palette)
        rgb, size = bytearray(frame.tobytes()), (frame.shape[1], frame.shape[0])
        specimen.paint(rgb, size, cutout, method_row(self._method), pivot, (x, y), facing < 0)
        frame[...] = np.frombuffer(rgb, np.uint8).reshape(frame.shape)

    @cached_property
    def extent(self) -> Extent:
        """Exact for a picture that is neither leaning nor rotated, and otherwise ample."""
        (cutout, (x, y)), method = self._decode(0), self._method
        box = Extent(*specimen.outline(cutout)).moved(-x, -y)
        if min(box.width, box.height) <= 0:
            return Extent()
        across, down = method.scale_x / UNIT, method.scale_y / UNIT
        xs = [each * (-across if method.flip_x else across) for each in (box.left, box.right)]
        ys = [each * (-down if method.flip_y else down) for each in (box.top, box.bottom)]
        tallest = max(map(abs, ys))
        if method.rotate:
            radius = math.hypot(max(map(abs, xs)), tallest)
            xs = ys = [-radius, radius]
        lean = abs(method.shift) * tallest / UNIT
        one = Extent(*map(math.floor, (min(xs) - lean, min(ys))), *map(math.ceil, (max(xs) + lean, max(ys))))
        last = one.moved((method.repeat_x - 1) * method.span_x, (method.repeat_y - 1) * method.span_y)
        return Extent.around([one, last])
