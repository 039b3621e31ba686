"""Proportional lettering from a sheet of glyphs."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.content.wording import unaccented
from engine.shell.sprite import OPAQUE, Pixels, Sprite, overlay

COLUMNS, ROWS = 16, 6
"""A sheet holds ASCII from the space on. Accents are dropped, and its last cell stands for all else."""
ELLIPSIS = ".."


class Ink(IntEnum):
    """The columns of inks.png."""

    ICE = 0
    GOLD = 1
    FIRE = 2
    ROSE = 3
    PLAIN = 4
    ALARM = 5


def _is_white(pixels: Pixels) -> NDArray[np.bool_]:
    return np.asarray((pixels == 255).all(axis=2))


def _cut_glyphs(sheet: Pixels) -> list[Pixels]:
    """Each without the empty columns on its right. A blank one is half a cell wide."""
    cells = sheet.reshape(ROWS, sheet.shape[0] // ROWS, COLUMNS, -1, 4).swapaxes(1, 2)
    used, full = cells[..., 3].max(axis=2) >= OPAQUE, cells.shape[3]
    widths = np.where(used.any(axis=2), full - used[..., ::-1].argmax(axis=2), full // 2 + 1).tolist()
    return [cells[row, column, :, : widths[row][column]] for row in range(ROWS) for column in range(COLUMNS)]


class Font:
    """Neighbouring glyphs share `overlap` columns of outline. White pixels take the ink."""

    def __init__(self, sheet: Pixels, inks: Pixels, overlap: int = 1) -> None:
        glyphs = _cut_glyphs(sheet)
        self._glyphs = {chr(32 + index): glyph for index, glyph in enumerate(glyphs)}
        self._fallback = glyphs[-1]
        self._overlap = overlap
        self.height: int = sheet.shape[0] // ROWS
        # An ink's gradient spans the height of a capital.
        capital = np.flatnonzero(_is_white(self._glyphs["H"]).any(axis=1))
        top, span = (capital[0], capital[-1] - capital[0] + 1) if capital.size else (0, self.height)
        self._inks = inks[((np.arange(self.height) - top) * len(inks) // span).clip(0, len(inks) - 1)]
        self.render = lru_cache(maxsize=256)(self._render)

    def _glyph(self, character: str) -> Pixels:
        return self._glyphs.get(unaccented(character), self._fallback)

    def _advance(self, character: str) -> int:
        return int(self._glyph(character).shape[1]) - self._overlap

    def measure(self, text: str) -> int:
        return sum(map(self._advance, text)) + self._overlap

    def _fitting(self, text: str, width: int) -> int:
        """How many leading characters fit in `width` pixels."""
        used = self._overlap
        for count, character in enumerate(text):
            used += self._advance(character)
            if used > width:
                return count
        return len(text)

    def wrap(self, text: str, width: int) -> Iterator[str]:
        """Breaks at spaces, or inside a word that is longer than a line."""
        for rest in text.expandtabs(2).splitlines():
            while (count := max(self._fitting(rest, width), 1)) < len(rest):
                space = rest.rfind(" ", 1, count + 1)
                end = space if space > 0 else count
                yield rest[:end]
                rest = rest[end:].lstrip(" ")
            if rest:
                yield rest

    def _render(self, text: str, ink: Ink, max_width: int = 400) -> Sprite:
        if self._fitting(text, max_width) < len(text):
            text = text[: self._fitting(text, max_width - self.measure(ELLIPSIS))].rstrip() + ELLIPSIS
        pixels = np.zeros((self.height, self.measure(text), 4), np.uint8)
        x = 0
        for character in text:
            overlay(pixels, self._glyph(character), x, 0)
            x += self._advance(character)
        np.copyto(pixels, self._inks[:, ink, None], where=_is_white(pixels)[..., None])
        return Sprite(pixels)
