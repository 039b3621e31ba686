"""Colour, dithering and noise on arrays of rows by columns."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]

SCREEN_WIDTH = 400
SCREEN_HEIGHT = 224
LENGTH = 2240  # of every stage
WALL_FOOT = 144  # the first row of ground

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def rgb(code: str) -> Field:
    return np.array(list(bytes.fromhex(code)), float)


def coordinates(width: int, height: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The column and the row of every pixel."""
    columns, rows = np.meshgrid(np.arange(width), np.arange(height))
    return columns, rows


def banded(value: Field, steps: int, dither: float = 0.55) -> Field:
    """Cut 0..1 into flat bands, dithered only near their borders."""
    columns, rows = coordinates(value.shape[1], value.shape[0])
    return np.asarray(np.floor(value * steps + 0.5 + (_BAYER[rows % 4, columns % 4] - 0.47) * dither) / steps)


def noise(seed: int, size: tuple[int, int], cell: tuple[int, int]) -> Field:
    """Smooth noise, roughly 0..1, that tiles horizontally."""
    width, height = size
    cells = np.random.default_rng(seed).random((height // cell[1] + 1, width // cell[0]), np.float32)
    tripled = Image.fromarray(np.tile(cells, 3)).resize((width * 3, height), Image.Resampling.BICUBIC)
    return np.array(tripled, float)[:, width : width * 2]


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """Wraps sideways, so that tiles stay seamless; the top and bottom rows repeat."""
    rows = (np.arange(len(mask)) - down).clip(0, len(mask) - 1)
    return np.asarray(np.roll(mask[rows], right, 1))


def ramp(colours: str, value: Field, dither: float = 0.55) -> Field:
    """The space-separated colours, picked by a value in 0..1."""
    stops = np.array([rgb(colour) for colour in colours.split()])
    steps = len(stops) - 1
    level = banded(value.clip(0, 1), steps, dither) * steps
    return np.asarray(stops[level.clip(0, steps).round().astype(int)])


def to_array(image: Image.Image) -> Field:
    return np.array(image, float)


def to_image(pixels: Field) -> Image.Image:
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def quantised(colour: Field, alpha: Field) -> Image.Image:
    """An RGBA picture with five bits per colour channel, black where it is clear."""
    stepped = (colour / 8).round().clip(0, 31) * 8
    return to_image(np.dstack([stepped * (alpha > 0)[..., None], alpha]))
