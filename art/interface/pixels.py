"""Masks and colours shared by the interface's fonts and pictures."""

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""(height, width, 4) RGBA."""

OUTLINE = "140c24"


def colours(codes: str) -> Pixels:
    """One RGBA row for each hex code."""
    return np.array([ImageColor.getcolor(f"#{code}", "RGBA") for code in codes.split()], np.uint8)


def outlined(mask: Mask, fill: Pixels, shadow: int = 0) -> Pixels:
    """`fill` is one colour, or one for each row. The outline is `shadow` pixels thicker below."""
    height, width = mask.shape
    pixels = np.zeros((height + 2 + shadow, width + 2, 4), np.uint8)
    for y in range(3 + shadow):
        for x in range(3):
            pixels[y : y + height, x : x + width][mask] = colours(OUTLINE)
    np.copyto(pixels[1 : 1 + height, 1:-1], fill[:, None], where=mask[..., None])
    return pixels
