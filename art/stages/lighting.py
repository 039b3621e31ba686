"""Turns a scene drawn in daylight colours into its hour and weather."""

import numpy as np
from PIL import ImageFilter

from art.stages.canvas import Finish, Scene
from art.stages.pixels import WALL_FOOT, Field, banded, coordinates, noise, rgb, shifted, to_array, to_image

NIGHT = (0.34, 0.32, 0.52)
LAMP_BANDS = 5
HALO_STRENGTH = 170
MIRROR_SQUASH = 1.45


def _illumination(scene: Scene, ambient: tuple[float, float, float]) -> Field:
    columns, rows = coordinates(*scene.image.size)
    light = np.zeros((*rows.shape, 3)) + ambient
    for lamp in scene.lamps:
        # Starting on a multiple of four keeps every lamp on the same dither grid.
        span = np.s_[:, max(0, lamp.x - lamp.reach_x) // 4 * 4 : lamp.x + lamp.reach_x]
        distance = np.hypot((columns[span] - lamp.x) / lamp.reach_x, (rows[span] - lamp.y) / lamp.reach_y)
        light[span] += banded((1 - distance).clip(0, 1), LAMP_BANDS)[..., None] * rgb(lamp.colour) / 255
    return light


def _grime(size: tuple[int, int]) -> Field:
    blotches = noise(1, size, (14, 9)) + noise(2, size, (2, 2)) * 0.4 > 0.95
    streaks = (noise(3, size, (3, 40)) > 0.82) & (coordinates(*size)[1] < WALL_FOOT)
    return np.asarray(1 - 0.1 * (blotches | streaks))


def light(
    scene: Scene, ambient: tuple[float, float, float] = NIGHT, grimy: bool = True
) -> tuple[Field, Field]:
    """Colour and alpha of the lit scene. Only halos over empty space are partly transparent."""
    pixels = to_array(scene.image)
    colour, finish = pixels[..., :3], pixels[..., 3:]
    lit = colour * _illumination(scene, ambient) * (_grime(scene.image.size)[..., None] if grimy else 1)
    colour = np.where(finish == Finish.MATTE, lit, colour)

    tubes, empty = finish == Finish.NEON, finish == Finish.CLEAR
    haze = to_array(to_image(colour * tubes).filter(ImageFilter.GaussianBlur(4)))
    hue = haze / np.maximum(haze.max(-1, keepdims=True), 1)
    halo = banded(haze.max(-1) / 255, 8)[..., None] * ~tubes
    colour = np.where(empty, hue * 255, colour + halo * hue**2 * HALO_STRENGTH)
    return colour.clip(0, 255), np.where(empty, halo * 255, 255)[..., 0]


def reflect(colour: Field, alpha: Field, wetness: Field, sky: Field, ripple: int = 3) -> Field:
    """Mirror the walls in the ground: squashed, smeared and shaken row by row. `sky` fills the gaps."""
    height, width = alpha.shape
    columns, rows = coordinates(width, height)
    above = np.where(alpha[..., None] == 255, colour, sky)
    smeared = to_array(to_image(above).filter(ImageFilter.GaussianBlur((1, 3))))
    shake = np.random.default_rng(2).integers(-ripple, ripple + 1, (height, 1))
    source_rows = (WALL_FOOT - (rows - WALL_FOOT) * MIRROR_SQUASH).clip(0, WALL_FOOT).astype(int)
    mirror = smeared[source_rows, (columns + shake).clip(0, width - 1)]
    return np.asarray(colour * (1 - wetness[..., None] * 0.7) + mirror * wetness[..., None])


def backlight(colour: Field, alpha: Field, rim: str) -> Field:
    """Add a bright line where a top or right edge meets the open sky."""
    solid = alpha == 255
    edge = solid & ~(shifted(solid, 0, 1) & shifted(solid, -1, 0))
    thick = shifted(solid, 0, -1) & shifted(solid, 1, 0)
    above_ground = coordinates(alpha.shape[1], alpha.shape[0])[1] <= WALL_FOOT
    return np.asarray(colour + (edge & thick & above_ground)[..., None] * rgb(rim))


def sunlight(colour: Field, alpha: Field, gain: tuple[float, float, float], stretch: float = 1) -> Field:
    """Brighten the ground wherever a sun behind the scene reaches it, which leaves long shadows."""
    height, width = alpha.shape
    columns, rows = coordinates(width, height)
    depth = rows - WALL_FOOT
    source_rows = (WALL_FOOT - 1 - depth / stretch).clip(0, WALL_FOOT - 1).astype(int)
    reached = (alpha[source_rows, (columns + depth).clip(0, width - 1)] < 255) & (depth >= 0)
    fading = banded((1.15 - depth / 130).clip(0, 1), 6) * reached
    return np.asarray(colour * (1 + fading[..., None] * (np.array(gain) - 1)))


def dim_behind_hud(colour: Field) -> Field:
    _, rows = coordinates(colour.shape[1], colour.shape[0])
    return np.asarray(colour * (1 - banded(((38 - rows) / 22).clip(0, 1), 4)[..., None] * (0.45, 0.45, 0.34)))
