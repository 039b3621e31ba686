"""Steel plate, and the molten channel that crosses it."""

from itertools import pairwise

import numpy as np
from PIL import Image

from art.stages.canvas import Scene, arc
from art.stages.foundry.heat import FIRELIGHT
from art.stages.ground import patch
from art.stages.metalwork import hazard, rivets
from art.stages.pixels import LENGTH, SCREEN_HEIGHT, WALL_FOOT, coordinates, noise, quantised, ramp

PIT_LEFT, PIT_RIGHT, PIT_TOP = 900, 1020, 198
STEEL = "848890"
PLATE = 72
ARENA_CENTRE = (2050, 187)


def _plate(scene: Scene, x: int, top: int, bottom: int) -> None:
    pen, dice = scene.matte, scene.random
    colour, gain = scene.pick(f"{STEEL} {STEEL} {STEEL} 8c8480"), dice.uniform(0.84, 1.02)
    corners = patch(x, PLATE, top, bottom)
    pen.polygon(corners, colour, gain)
    treaded = dice.random() < 0.7
    for course, y in enumerate(range(top + 4, bottom - 2, 3)):
        left = x - (y - WALL_FOOT)
        if not treaded:
            pen.box(left + dice.randint(4, 44), y, dice.randint(6, 24), 1, colour, gain * 1.1)
            continue
        for u in range(left + 5 + course % 2 * 5, left + PLATE - 6, 8):
            pen.box(u, y, 3, 1, colour, gain * 1.18)
            pen.box(u, y + 1, 3, 1, colour, gain * 0.82)
    pen.line([(u + 1, v + 1) for u, v in (corners[3], *corners[:2])], colour, gain * 1.22)
    pen.line([corners[3], *corners[:2]], colour, 0.45)
    rivets(pen, int(corners[0][0]) + 3, top + 2, PLATE - 6, colour, pitch=16)


def _turntable(scene: Scene) -> None:
    pen = scene.matte
    for radius, gain in ((150, 0.45), (147, 1.15), (141, 0.5), (139, 0.92), (62, 0.55), (60, 1.05)):
        pen.polygon(arc(ARENA_CENTRE, (radius, radius / 5), steps=120), STEEL, gain)
    for inner, outer in zip(*(arc(ARENA_CENTRE, (r, r / 5), 15, 375, 12) for r in (62, 139)), strict=True):
        pen.line([inner, outer], STEEL, 0.6)
    for angle in range(0, 360, 10):
        pen.line(arc(ARENA_CENTRE, (144, 28.5), angle, angle + 5, 4), "c0a040", width=2)
    for x, y in arc(ARENA_CENTRE, (52, 10), steps=20):
        rivets(pen, round(x), round(y), 1, STEEL)


def draw(scene: Scene) -> None:
    for course, (top, bottom) in enumerate(pairwise((WALL_FOOT, 158, 176, PIT_TOP, SCREEN_HEIGHT))):
        for x in range(-PLATE + course % 2 * PLATE // 2, LENGTH + 2 * PLATE, PLATE):
            _plate(scene, x, top, bottom)
    hazard(scene.matte, 0, 152, LENGTH, 3, "b09848")
    scene.matte.shade(0, WALL_FOOT, LENGTH, 3)
    _turntable(scene)
    for x in range(60, LENGTH, 330):
        scene.lamp(x, 196, 170, 50, "183030")


def channel(scene: Scene) -> None:
    """Cuts the pit out, so that the melt shows through it."""
    glow, width, depth = scene.glow, PIT_RIGHT - PIT_LEFT, SCREEN_HEIGHT - PIT_TOP
    hazard(scene.matte, PIT_LEFT - 7, PIT_TOP - 5, width + 14, depth + 5)
    glow.box(PIT_LEFT - 1, PIT_TOP - 1, width + 2, depth + 1, "d09058")
    scene.eraser.box(PIT_LEFT, PIT_TOP, width, depth, "000000")
    for course, colour in enumerate(("201014", "401818", "782818", "b84418")):
        y = PIT_TOP + course * 3
        glow.box(PIT_LEFT, y, width, 3, colour, 0.7)
        for x in range(PIT_LEFT + course % 2 * 5, PIT_RIGHT - 9, 10):
            glow.box(x, y, 9, 2, colour)
    glow.box(PIT_LEFT, PIT_TOP + 12, width, 1, "f8d880")
    for inset, colour in enumerate(("180c10", "301418", "581c18", "902c18")):
        for x in (PIT_LEFT + inset, PIT_RIGHT - 1 - inset):
            glow.box(x, PIT_TOP + inset * 3, 1, depth, colour)
    scene.lamp((PIT_LEFT + PIT_RIGHT) // 2, 212, 120, 44, FIRELIGHT)


def melt() -> Image.Image:
    """Liquid steel under rafts of slag. It tiles."""
    size = (192, SCREEN_HEIGHT)
    slag = noise(31, size, (12, 3)) * 0.8 + noise(32, size, (4, 2)) * 0.2
    colour = ramp("f8e088 f8b840 f89028 f07820 d85018 882818", slag * 1.2 - 0.1, 0)
    return quantised(colour, np.where(coordinates(*size)[1] >= PIT_TOP, 255.0, 0.0))
