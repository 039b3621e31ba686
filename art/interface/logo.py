"""The title's logo: slanted chrome capitals over a stretch of road."""

from itertools import pairwise

import numpy as np

from art.interface.pixels import OUTLINE, Mask, Pixels, colours

WORD = "BELTLINE"
HEIGHT, STEM, BAR, GAP = 36, 10, 8, 4
KERNING = {"LT": -5}
SLANT = 4
"""Rows for each pixel of lean."""
DEPTH = 5
MARGIN = 10
CHROME = (
    ("ffffff", 2), ("e4f4ff", 4), ("c4e4ff", 4), ("a4ccf8", 4), ("84b0ec", 3), ("5c78c8", 1), ("382858", 2),
    ("c82858", 2), ("f85060", 3), ("ff8450", 3), ("ffa858", 3), ("ffd868", 3), ("fff8c0", 2),
)  # fmt: skip
"""Sky, horizon and sunset, each with its number of rows."""


def _letter(character: str) -> Mask:
    width = {"I": STEM, "L": 26, "N": 33, "B": 31, "T": 30}.get(character, 28)
    y, x = np.mgrid[0:HEIGHT, 0:width]
    stem, top, bottom = x < STEM, y < BAR, y >= HEIGHT - BAR
    from_middle, from_end, from_right = (
        abs(2 * y - HEIGHT + 1) // 2,
        np.minimum(y, HEIGHT - 1 - y),
        width - 1 - x,
    )
    middle = from_middle < BAR // 2
    bowls = (top | bottom | middle | (from_right < STEM)) & (from_right + from_end >= 5)
    shapes: dict[str, Mask] = {
        "B": stem | (bowls & (from_right + from_middle >= 4)),
        "E": stem | top | bottom | (middle & (from_right > 3)),
        "L": stem | bottom,
        "T": top | (abs(2 * x - width + 1) < STEM),
        "I": stem,
        # The diagonal steps on the rows where the slant does, or its edge would be ragged.
        "N": stem | (from_right < STEM) | (abs(x - 7 - (y + SLANT - 1) // SLANT * 2) <= 5),
    }
    return shapes[character]


def _word() -> Mask:
    word = _letter(WORD[0])
    for before, character in pairwise(WORD):
        letter = _letter(character)
        word = np.pad(word, ((0, 0), (0, KERNING.get(before + character, GAP) + letter.shape[1])))
        word[:, -letter.shape[1] :] |= letter
    return word


def _shifted(mask: Mask, down: int, right: int) -> Mask:
    return np.roll(mask, (down, right), axis=(0, 1))


def _grown(mask: Mask) -> Mask:
    return np.asarray(np.any([_shifted(mask, y, x) for y in (-1, 0, 1) for x in (-1, 0, 1)], axis=0))


def _slanted(mask: Mask) -> Mask:
    return np.array([np.roll(row, (len(mask) // 2 - y) // SLANT) for y, row in enumerate(mask)])


def logo() -> Pixels:
    upright = np.pad(_word(), ((4, 24), (MARGIN + 4, MARGIN + 4)))
    y, x = np.mgrid[0 : upright.shape[0], 0 : upright.shape[1]]
    road_row = y - (4 + HEIGHT + DEPTH + 3)
    is_road = (road_row >= 0) & (road_row < 10) & (x >= MARGIN + 4) & (x < x.shape[1] - MARGIN - 2)
    face, road = _slanted(upright), _slanted(is_road)
    dashes = _slanted(is_road & (road_row // 2 == 2) & ((x - MARGIN - 9) % 21 < 12))
    sides = [_shifted(_grown(face), depth, depth // 2) for depth in range(DEPTH + 1)]
    plate = _slanted((y >= 3) & (road_row < 10) & (x >= MARGIN + 3) & (x < x.shape[1] - MARGIN))

    pixels = np.zeros((*face.shape, 4), np.uint8)
    layers = (
        (_grown(_grown(plate)), "f858a0"),
        (_grown(plate), OUTLINE),
        (np.any(sides[:-1], axis=0), "502878"),
        (np.any(sides[:3], axis=0), "8038a0"),
        (sides[0], OUTLINE),
        (road, "382858"),
        (road & (road_row == 0), "e0e4ff"),
        (road & (road_row == 9), "7c7cac"),
        (dashes, "ffd840"),
    )
    for mask, colour in layers:
        pixels[mask] = colours(colour)
    ramp = colours(" ".join(code for code, rows in CHROME for _ in range(rows)))
    pixels[face] = ramp[y[face] - 4]
    pixels[face & ~(_shifted(face, 1, 0) & _shifted(face, 0, 1))] = colours("ffffff")
    return pixels
