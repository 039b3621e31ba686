"""Three sizes of lettering, from the grids in `grids/`."""

from pathlib import Path

import numpy as np

from art.interface.pixels import Mask, Pixels, colours, outlined

FALLBACK = "other"
CHARACTERS = [*map(chr, range(32, 127)), FALLBACK]
COLUMNS = 16
ROWS_PER_GLYPH = 9
"""Seven for a capital and two for a descender."""

Glyphs = dict[str, Mask]


def _read(name: str) -> Glyphs:
    """A grid file has blocks of glyphs side by side, each under its character."""
    glyphs = {}
    text = (Path(__file__).parent / "grids" / f"{name}.txt").read_text(encoding="utf-8")
    for block in text.split("\n\n"):
        for character, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            mask = np.array([[mark == "#" for mark in row] for row in rows])
            glyphs[character] = np.pad(mask, ((0, ROWS_PER_GLYPH - len(rows)), (0, 0)))
    return glyphs


def _doubled(mask: Mask) -> Mask:
    """Twice the size. Half of each notch is filled, which smooths curves and keeps square corners."""
    height, width = mask.shape
    padded = np.pad(mask, 1)

    def neighbour(down: int, right: int) -> Mask:
        return padded[1 + down : 1 + down + height, 1 + right : 1 + right + width]

    doubled: Mask = mask.repeat(2, axis=0).repeat(2, axis=1)
    for y, down in enumerate((-1, 1)):
        for x, right in enumerate((-1, 1)):
            is_square = neighbour(down, -right) & neighbour(-down, right) & neighbour(down, right)
            doubled[y::2, x::2] |= neighbour(down, 0) & neighbour(0, right) & ~is_square
    return doubled


def small() -> Glyphs:
    return _read("thin")


def bold() -> Glyphs:
    """Capitals, digits and common marks are bold; the rest are as in the small font."""
    return small() | _read("bold")


def large() -> Glyphs:
    return {character: _doubled(mask) for character, mask in bold().items()}


def sheet(glyphs: Glyphs, shadow: int = 0) -> Pixels:
    """White letters with a dark outline, each at the left of its cell."""
    drawn = {character: outlined(mask, colours("ffffff"), shadow) for character, mask in glyphs.items()}
    height = max(each.shape[0] for each in drawn.values())
    width = max(each.shape[1] for each in drawn.values())
    pixels = np.zeros((height * len(CHARACTERS) // COLUMNS, width * COLUMNS, 4), np.uint8)
    for index, character in enumerate(CHARACTERS):
        if character != " ":
            top, left = index // COLUMNS * height, index % COLUMNS * width
            pixels[top : top + height, left : left + drawn[character].shape[1]] = drawn[character]
    return pixels
