"""The sky round the tower, in its final colours."""

import numpy as np
from PIL import Image

from art.stages import sky
from art.stages.canvas import Scene, path
from art.stages.lettering import small_print
from art.stages.pixels import SCREEN_WIDTH, WALL_FOOT, quantised, rgb
from art.stages.skyline import flatten

SKY = "283870 385090 4868a8 6888b8 88a0c8 b0b0c8 d8b8c0 f0d0b8 f8e8c8 f8f8e8"
SPIRES = (
    (40, 70, 14),
    (62, 88, 11),
    (200, 82, 16),
    (330, 58, 18),
    (356, 84, 12),
    (500, 76, 14),
    (590, 66, 16),
)


def dawn() -> Image.Image:
    colour = sky.sunlit_sky(SKY, (120, 93), 13, 104, WALL_FOOT)
    for x, y in np.random.default_rng(7).integers((0, 0), (SCREEN_WIDTH, 34), (26, 2)):
        colour[y, x] += rgb("404030")
    return quantised(colour, np.full(colour.shape[:2], 255.0))


def spires() -> Image.Image:
    """The few other towers that clear the clouds."""
    scene = Scene.blank(640, "spires", WALL_FOOT)
    pen, glass = scene.glow, "7880b0"
    for x, top, width in SPIRES:
        for tier in range(3):
            inset, y = (2 - tier) * width // 6, top + tier * 7
            pen.box(x + inset, y, width - inset * 2, WALL_FOOT, glass)
            pen.box(x + inset, y, 2, WALL_FOOT - y, "c8a8b8")
        for u in range(x + 4, x + width - 1, 3):
            pen.box(u, top + 17, 1, WALL_FOOT, glass, 0.88)
            pen.dot(u, top + scene.random.randint(18, 36), "f0d8b0")
        pen.box(x + width // 2, top - 12, 1, 12, glass)
        pen.dot(x + width // 2, top - 13, "e87078")
    return flatten(scene)


def airship() -> Image.Image:
    scene = Scene.blank(1100, "airship", 80)
    pen, x, y = scene.glow, 300, 48
    pen.polygon(path(x, y, "-2,-1 6,0 14,6 14,12 6,18 -2,19 2,9"), "806898")
    pen.rounded(x + 30, y + 17, 18, 6, 2, "585888")
    pen.stamp(x + 33, y + 20, "0.0.0.0.0.0", "f0d8b0")
    for drop, height, colour in ((0, 19, "585890"), (0, 15, "d8b8b8"), (2, 13, "7878a8")):
        pen.oval(x + (19 - height) // 4, y + drop, 68 - (19 - height) // 2, height, colour)
    small_print(pen, x + 35, y + 6, "MERIDIAN", "c8b8c0")
    return flatten(scene)


def petals() -> Image.Image:
    """Blossom on the wind. It lies behind the tower, so that none falls indoors."""
    scene = Scene.blank(520, "petals", WALL_FOOT)
    for _ in range(30):
        x, y = scene.random.randrange(516), scene.random.randrange(30, WALL_FOOT - 10)
        scene.glow.stamp(x, y, scene.random.choice(("00 .1", ".0 01", "001")), "f0c0d0 c880a8")
    return flatten(scene)
