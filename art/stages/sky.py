"""Skies and their clouds."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image

from art.stages.pixels import (
    SCREEN_WIDTH,
    WALL_FOOT,
    Field,
    banded,
    coordinates,
    noise,
    quantised,
    ramp,
    rgb,
    shifted,
)

HORIZON = 116
MOON_RADIUS = 14
_CRATERS = ((-5, -4, 3.3), (3, 4, 4.2), (5, -6, 2), (-6, 5, 1.8), (-1, -9, 1.5))  # x, y, radius


def gradient(colours: str, width: int, height: int, horizon: int = HORIZON) -> Field:
    """Dithered bands of the space-separated colours, from the top of the screen to the horizon."""
    return ramp(colours, coordinates(width, height)[1] / horizon, 0.9)


def sunlit_sky(colours: str, sun: tuple[int, int], radius: int, horizon: int, height: int) -> Field:
    """A gradient whose bands bow round a low sun; the last two colours are the sun's edge and heart."""
    *bands, edge, heart = colours.split()
    columns, rows = coordinates(SCREEN_WIDTH, height)
    across, down = columns - sun[0], rows - sun[1]
    aura = np.exp(-np.hypot(across / 2.2, down) / (radius * 2.2))
    sky = ramp(" ".join(bands), (rows / horizon).clip(0, 1) * 0.76 + aura * 0.48, 0.7)
    sky[np.hypot(across, down) < radius - 0.4] = rgb(edge)
    sky[np.hypot(across, down) < radius - 2.4] = rgb(heart)
    return sky


def cloud_bank(width: int, rows: Sequence[int], puff: int, colours: str, height: int) -> Image.Image:
    """Ranks of cumulus, one on each of `rows`, filled to the bottom. Four colours, dark to light. Tiles."""
    dice = Random(width + puff)
    columns, lines = coordinates(width, height)
    tone, covered = np.zeros(lines.shape), np.zeros(lines.shape, bool)
    for row in rows:
        swell = noise(row, (width, 1), (puff * 7, 1))[0]
        rank, x = lines > row + puff, 0
        while x < width:
            radius = dice.uniform(0.45, 1.2) * puff
            across = (columns - x + width // 2) % width - width // 2
            centre = row + puff * (1.1 - swell[x] * 1.5)
            rank |= np.hypot(across / 1.6, (lines - centre).clip(None, 0)) < radius
            x += round(radius * dice.uniform(1.3, 2.2))
        depths = ((-1, 1 + puff // 8), (-puff // 3, puff // 2 + 1), (puff // 2, puff + 2))
        lit = sum((~shifted(rank, *depth)).astype(float) for depth in depths)
        tone, covered = np.where(rank, lit / 3, tone), covered | rank
    return quantised(ramp(colours, tone, 0), covered * 255.0)


def night_sky(colours: str, moon: tuple[int, int]) -> Image.Image:
    sky = gradient(colours, SCREEN_WIDTH, WALL_FOOT)
    columns, rows = coordinates(SCREEN_WIDTH, WALL_FOOT)
    dice = np.random.default_rng(11)
    for x, y in dice.integers((0, 0), (SCREEN_WIDTH, 62), (70, 2)):
        sky[y, x] += dice.choice((24, 40, 84))
    across, down = columns - moon[0], rows - moon[1]
    distance = np.hypot(across, down)
    sky += banded((1 - distance / 44).clip(0, 1) ** 2, 6)[..., None] * rgb("504868")
    disc = distance < MOON_RADIUS - 0.4
    sky[disc] = rgb("e0d0c8")
    for x, y, radius in _CRATERS:
        sky[np.hypot(across - x, down - y) < radius] = rgb("c8b4b8")
    sky[disc & (np.hypot(across - 3, down + 2) > MOON_RADIUS)] = rgb("b8a0b0")
    return quantised(sky, np.full(rows.shape, 255.0))


def clouds(width: int, body: str, rim: str) -> Image.Image:
    """Long, thin clouds, lit from below by the city. They tile."""
    size = (width, 76)
    _, rows = coordinates(*size)
    thinning = ((np.abs(rows - 38) / 36) ** 4) * 0.7
    cloud = noise(5, size, (56, 7)) + noise(6, size, (9, 3)) * 0.2 - thinning > 0.82
    underside = cloud & ~np.roll(cloud, -1, 0)
    return quantised(np.where(underside[..., None], rgb(rim), rgb(body)), np.where(cloud, 255.0, 0.0))
