"""Health bars, the portrait frame, the GO arrow and the colours of lettering."""

import numpy as np

from art.interface import fonts
from art.interface.pixels import OUTLINE, Mask, Pixels, colours, outlined

INKS = {
    "ice": "ffffff ffffff e4f4ff c4e4ff a4ccf8 84b0ec 84b0ec",
    "gold": "fffbd0 fff090 ffdc58 ffc438 ffa828 f08820 f08820",
    "fire": "fff8c0 ffe488 ffc868 ffa858 ff8450 f86050 e84858",
    "rose": "ffffff ffe8f4 ffc8e4 ffa0d0 ff78b8 f858a0 e04090",
    "plain": "f0ecff f0ecff f0ecff f0ecff f0ecff f0ecff f0ecff",
    "alarm": "ffc8c0 ffa8a0 ff9088 ff7878 ff6868 f85860 f85860",
}
FILLS = {
    "empty": "1c1230 2a1c44 2a1c44 2a1c44 32224e",
    "lost": "ff8078 f03848 e02840 c82038 981830",
    "player": "fff8b0 ffd840 ffc030 f8a020 d87818",
    "foe": "d0fcff 68e0f8 40c0f0 3098e0 2870c0",
    "one spare": "e0ffc0 98f068 60d858 38b058 208850",
    "more spares": "f8d8ff e098ff c070f8 9850e0 7038b8",
}
RIM_LIGHT, RIM, RIM_SHADE = "e0e4ff", "b0b4dc", "7c7cac"
TILE_WIDTH = 4
PORTRAIT_BACKING = "382858 382858 443068 503878"


def inks() -> Pixels:
    return np.stack([colours(ramp) for ramp in INKS.values()], axis=1)


def _tile(fill: str) -> Pixels:
    """The last column is a shade darker, to mark tiles off from each other."""
    shades = fill.split()
    body, seam = (
        colours(" ".join([OUTLINE, RIM_LIGHT, *each, RIM_SHADE, OUTLINE]))
        for each in (shades, [shades[0], *shades[2:], shades[-1]])
    )
    return np.stack([body] * (TILE_WIDTH - 1) + [seam], axis=1)


def bar() -> Pixels:
    """The two ends in the first cell, then a tile of each fill."""
    edge = colours(" ".join(["00000000", *[OUTLINE] * 7, "00000000"]))
    rim = colours(" ".join([OUTLINE, RIM_LIGHT, *[RIM] * 5, RIM_SHADE, OUTLINE]))
    return np.hstack([np.stack([edge, rim, rim, edge], axis=1), *map(_tile, FILLS.values())])


def portrait_frame() -> Pixels:
    pixels = outlined(np.ones((18, 18), bool), colours(" ".join([RIM_LIGHT, *[RIM] * 16, RIM_SHADE])))
    pixels[2:-2, 2:-2] = colours(PORTRAIT_BACKING).repeat(4, axis=0)[:, None]
    pixels[::19, ::19] = 0
    return pixels


def _inked(mask: Mask, ink: str) -> Pixels:
    ramp = colours(INKS[ink])
    return outlined(mask, ramp[np.arange(len(mask)) * len(ramp) // len(mask)], shadow=1)


def go_arrow() -> Pixels:
    letters = fonts.large()
    word = np.hstack([letters["G"][:14], np.zeros((14, 2), bool), letters["O"][:14]])
    y, x = np.mgrid[-10:11, 0:21]
    arrow = ((x < 10) & (abs(y) <= 4)) | ((x >= 10) & (abs(y) <= 20 - x))
    return np.hstack([np.pad(_inked(word, "gold"), ((3, 4), (0, 2), (0, 0))), _inked(arrow, "fire")])


def arrows() -> Pixels:
    """Left, right, up and down, each centred in a cell as high as a capital with its outline."""
    y, x = np.mgrid[-3:4, 0:7]
    right = (x >= 2) & (abs(y) <= 5 - x)
    masks = (right[:, ::-1], right, right.T[::-1], right.T)
    return np.hstack([outlined(mask, colours(INKS["gold"])) for mask in masks])
