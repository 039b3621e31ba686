"""A module's fonts: sheets of 16 x 16 cells, indexed by byte."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from engine.formats.openbor.pictures import Bitmap
from engine.shell.font import Font, Ink
from engine.shell.sprite import Frame, Pixels, Sprite, clip, overlay

GRID = 16
FIRST_LEAD_BYTE = 128


class Typeface(Protocol):
    cell_width: int
    height: int

    def measure(self, text: str) -> int: ...

    def draw(self, frame: Frame, x: int, y: int, text: str) -> None: ...


def as_pixels(bitmap: Bitmap, palette: bytes | None = None) -> Pixels:
    return np.frombuffer(bitmap.to_rgba(palette).rgba, np.uint8).reshape(bitmap.height, bitmap.width, 4)


class _Glyph(NamedTuple):
    pixels: Pixels
    """The whole cell. With a mask, alpha is the mask's index."""
    advance: int


class Sheet:
    def __init__(self, bitmap: Bitmap, mask: Bitmap | None, is_monospaced: bool) -> None:
        self.cell_width, self.height = bitmap.width // GRID, bitmap.height // GRID
        self._pixels = as_pixels(bitmap).copy()
        self._is_drawn = self._pixels[..., 3] > 0
        self._is_monospaced = is_monospaced
        self.is_masked = False
        if mask and mask.palette and mask[:2] == bitmap[:2]:
            self.is_masked = True
            self._pixels[..., 3] &= np.frombuffer(mask.pixels, np.uint8).reshape(self._is_drawn.shape)
        self.glyph = cache(self._glyph)

    def _glyph(self, code: int) -> _Glyph:
        top, left = code // GRID * self.height, code % GRID * self.cell_width
        cell = np.s_[top : top + self.height, left : left + self.cell_width]
        used = np.flatnonzero(self._is_drawn[cell].any(axis=0))
        advance = (int(used[-1] - used[0]) + 1 if used.size else 0) + self.cell_width // 10
        if self._is_monospaced:
            advance = self.cell_width
        return _Glyph(self._pixels[cell], advance if advance > 1 else self.cell_width // 3)


def _blend(frame: Frame, pixels: Pixels, x: int, y: int) -> None:
    target, part = clip(frame, x, y, pixels.shape[1], pixels.shape[0])
    alpha: NDArray[np.uint16] = pixels[part][..., 3:].astype(np.uint16)
    mixed = (pixels[part][..., :3] * alpha + target * (255 - alpha)) >> 8
    np.copyto(target, mixed, casting="unsafe", where=alpha > 0)


class SheetFont:
    """In a multibyte font, a byte from 128 on picks the sheet of the next one from `find_sheet`."""

    def __init__(self, sheet: Sheet, find_sheet: Callable[[int], Sheet | None] | None = None) -> None:
        self.cell_width, self.height = sheet.cell_width, sheet.height
        self._sheet = sheet
        self._find_sheet = find_sheet and cache(find_sheet)
        self._line = lru_cache(maxsize=256)(self._render)

    def _glyphs(self, text: str) -> Iterator[_Glyph]:
        codes = iter(text.encode("latin-1", errors="replace"))
        for code in codes:
            if self._find_sheet is None or code < FIRST_LEAD_BYTE:
                yield self._sheet.glyph(code)
            elif sheet := self._find_sheet(code):
                yield sheet.glyph(next(codes, 0))
            else:
                next(codes, 0)

    def measure(self, text: str) -> int:
        return sum(glyph.advance for glyph in self._glyphs(text))

    def _render(self, text: str) -> Sprite:
        glyphs = list(self._glyphs(text))
        height, overhang = np.max([(1, 1), *(glyph.pixels.shape[:2] for glyph in glyphs)], axis=0)
        pixels, x = np.zeros((height, self.measure(text) + overhang, 4), np.uint8), 0
        for glyph in glyphs:
            overlay(pixels, glyph.pixels, x, 0)
            x += glyph.advance
        return Sprite(pixels)

    def draw(self, frame: Frame, x: int, y: int, text: str) -> None:
        for row, line in enumerate(text.split("\n")):
            left, top = x, y + row * self.height
            if not self._sheet.is_masked:
                self._line(line).draw(frame, left, top)
                continue
            for glyph in self._glyphs(line):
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
