"""Draws text in a module's fonts."""

from functools import lru_cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from engine.formats.openbor.fonts import Lettering
from engine.shell.font import Font, Ink
from engine.shell.sprite import Frame, Pixels, Sprite, clip


class Typeface(Protocol):
    cell_width: int
    height: int

    def measure(self, text: str) -> int: ...

    def draw(self, frame: Frame, x: int, y: int, text: str) -> None: ...


def _blend(frame: Frame, pixels: Pixels, x: int, y: int) -> None:
    target, part = clip(frame, x, y, pixels.shape[1], pixels.shape[0])
    alpha: NDArray[np.uint16] = pixels[part][..., 3:].astype(np.uint16)
    mixed = (pixels[part][..., :3] * alpha + target * (255 - alpha)) >> 8
    np.copyto(target, mixed, casting="unsafe", where=alpha > 0)


class SheetFont:
    def __init__(self, lettering: Lettering) -> None:
        self.cell_width, self.height = lettering.sheet.cell_width, lettering.sheet.height
        self.measure = lettering.measure
        self._lettering = lettering
        self._line = lru_cache(maxsize=256)(lambda text: Sprite(lettering.render(text)))

    def draw(self, frame: Frame, x: int, y: int, text: str) -> None:
        for row, line in enumerate(text.split("\n")):
            left, top = x, y + row * self.height
            if not self._lettering.sheet.is_masked:
                self._line(line).draw(frame, left, top)
                continue
            for glyph in self._lettering.glyphs(line):
                _blend(frame, glyph.pixels, left, top)
                left += glyph.advance


class BorrowedFont:
    """One of Beltline's own, for a font that the module lacks."""

    def __init__(self, font: Font, ink: Ink, cell_width: int, height: int) -> None:
        self.cell_width, self.height = cell_width, height
        self.measure = font.measure
        self._font = font
        self._ink = ink

    def draw(self, frame: Frame, x: int, y: int, text: str) -> None:
        top = y + (self.height - self._font.height) // 2
        self._font.render(text, self._ink, frame.shape[1]).draw(frame, x, top)
