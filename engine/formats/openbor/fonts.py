"""A module's fonts: sheets of 16 x 16 cells, indexed by byte."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.formats.openbor.looks import Looks
from engine.formats.openbor.pictures import Bitmap, affordable, optional_picture
from engine.formats.openbor.source import Source

FONT_COUNT = 20
GRID = 16
FIRST_LEAD_BYTE = 128

Pixels = NDArray[np.uint8]


def as_pixels(bitmap: Bitmap, palette: bytes | None = None) -> Pixels:
    return np.frombuffer(bitmap.to_rgba(palette).rgba, np.uint8).reshape(bitmap.height, bitmap.width, 4)


@dataclass(frozen=True, eq=False)
class Glyph:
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

    def _glyph(self, code: int) -> Glyph:
        top, left = code // GRID * self.height, code % GRID * self.cell_width
        cell = np.s_[top : top + self.height, left : left + self.cell_width]
        used = np.flatnonzero(self._is_drawn[cell].any(axis=0))
        advance = (int(used[-1] - used[0]) + 1 if used.size else 0) + self.cell_width // 10
        if self._is_monospaced:
            advance = self.cell_width
        return Glyph(self._pixels[cell], advance if advance > 1 else self.cell_width // 3)


class Lettering:
    """In a multibyte font, a byte from 128 on picks the sheet of the next one from `find_sheet`."""

    def __init__(self, sheet: Sheet, find_sheet: Callable[[int], Sheet | None] | None = None) -> None:
        self.sheet = sheet
        self._find_sheet = find_sheet and cache(find_sheet)

    def glyphs(self, text: str) -> Iterator[Glyph]:
        codes = iter(text.encode("latin-1", errors="replace"))
        for code in codes:
            if self._find_sheet is None or code < FIRST_LEAD_BYTE:
                yield self.sheet.glyph(code)
            elif sheet := self._find_sheet(code):
                yield sheet.glyph(next(codes, 0))
            else:
                next(codes, 0)

    def measure(self, text: str) -> int:
        return sum(glyph.advance for glyph in self.glyphs(text))

    def render(self, text: str) -> Pixels:
        """As RGBA, with a row of cells for each line."""
        placed = []
        for row, line in enumerate(text.split("\n")):
            x = 0
            for glyph in self.glyphs(line):
                placed.append((row * self.sheet.height, x, glyph.pixels))
                x += glyph.advance
        corners = ((y + cell.shape[0], x + cell.shape[1]) for y, x, cell in placed)
        pixels = np.zeros((*np.max([(1, 1), *corners], axis=0), 4), np.uint8)
        for y, x, cell in placed:
            np.copyto(pixels[y : y + cell.shape[0], x : x + cell.shape[1]], cell, where=cell[..., 3:] > 0)
        return pixels


def load_font(source: Source, looks: Looks, number: int) -> Lettering | None:
    """None if the module lacks it."""
    suffix = number + 1 if number else ""

    def bitmap_at(path: str) -> Bitmap | None:
        picture = optional_picture(source, path)
        return affordable(source, picture).decode("a font") if picture else None

    def find_sheet(page: str) -> Sheet | None:
        bitmap = bitmap_at(f"data/sprites/font{suffix}{page}")
        if bitmap is None or bitmap.palette is None or min(bitmap.width, bitmap.height) < GRID:
            return None
        mask = bitmap_at(f"data/sprites/fontmask{suffix}{page}")
        return Sheet(bitmap, mask, number in looks.monospaced_fonts)

    if number in looks.multibyte_fonts and (sheet := find_sheet("/00")):
        return Lettering(sheet, lambda lead: find_sheet(f"/{lead:02x}"))
    sheet = find_sheet("")
    return Lettering(sheet) if sheet else None
