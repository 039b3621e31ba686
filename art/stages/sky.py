"""The night sky and its clouds."""

import numpy as np
from PIL import Image

from art.stages.pixels import SCREEN_WIDTH, WALL_FOOT, Field, banded, coordinates, noise, quantised, rgb

HORIZON = 116
MOON_RADIUS = 14
_CRATERS = ((-5, -4, 3.3), (3, 4, 4.2), (5, -6, 2), (-6, 5, 1.8), (-1, -9, 1.5))  # x, y, radius


def gradient(colours: str, width: int, height: int) -> Field:
    """Dithered bands of the space-separated colours, from the top of the screen to the horizon."""
    stops = np.array([rgb(colour) for colour in colours.split()])
    _, rows = coordinates(width, height)
    steps = len(stops) - 1
    level = banded((rows / HORIZON).clip(0, 1), steps, 0.9) * steps
    return np.asarray(stops[level.clip(0, steps).round().astype(int)])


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
