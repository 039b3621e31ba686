"""Pavement, kerb and road, and how wet each is. Lines that recede lean 45 degrees."""

from itertools import pairwise

import numpy as np

from art.stages.canvas import Point, Scene
from art.stages.pixels import SCREEN_HEIGHT, WALL_FOOT, Field, coordinates, noise

KERB = 172
ROAD = KERB + 6
SLAB = 34
PUDDLE_MIRROR = 0.6
DAMP_MIRROR = 0.24


def patch(x: int, width: int, top: int, bottom: int) -> list[Point]:
    """A rectangle lying on the ground; `x` is where its left side, extended, meets the wall."""
    far, near = x - (top - WALL_FOOT), x - (bottom - WALL_FOOT)
    return [(far, top), (far + width, top), (near + width, bottom), (near, bottom)]


def pavement(scene: Scene, width: int) -> None:
    pen, dice = scene.matte, scene.random
    for top, bottom in pairwise((WALL_FOOT, 151, 160, KERB)):
        for x in range(-SLAB, width + SLAB, SLAB):
            corners = patch(x, SLAB, top, bottom)
            pen.polygon(corners, "88849c", dice.uniform(0.88, 1.06))
            pen.line([corners[3], *corners[:2]], "58546c")
            if dice.random() < 0.12:
                u = int(corners[0][0]) + dice.randint(8, 24)
                pen.line([(u, top), (u + 2, top + 3), (u - 4, top + 5), (u - 3, bottom)], "605c74")
    pen.shade(0, WALL_FOOT, width, 2)
    for x in range(WALL_FOOT - KERB, width, SLAB):
        pen.bevel(x, KERB, SLAB, 3, "a09cb0", dice.uniform(0.9, 1.05))
        pen.box(x, KERB + 3, SLAB, 3, "343048")
        pen.box(x, KERB + 3, SLAB - 1, 3, "504c68")
    for _ in range(width // 30):
        x, y = dice.randrange(width), dice.randrange(WALL_FOOT + 3, KERB - 2)
        pen.stamp(x, y, dice.choice(("000", ".000 000.", "00")), scene.pick("b8b0b0 a89878 605868"))


def road(scene: Scene, width: int) -> None:
    pen, dice = scene.matte, scene.random
    pen.box(0, ROAD, width, SCREEN_HEIGHT - ROAD, "50546c")
    for x in range(150, width, 310):
        top = dice.randint(ROAD + 5, 200)
        corners = patch(x + dice.randint(0, 120), dice.randint(40, 80), top, top + dice.randint(8, 14))
        pen.polygon(corners, "484c62")
        pen.line([*corners, corners[0]], "3c3c54")
    for _ in range(width // 34):
        x, y = dice.randrange(width), dice.randrange(ROAD + 4, SCREEN_HEIGHT)
        pen.line([(x + step * 4, y + dice.randint(-1, 1) + step // 2) for step in range(5)], "383850")
    pen.shade(0, ROAD, width, 2)


def lane_dashes(scene: Scene, start: int, end: int) -> None:
    for x in range(start, end - 46, 96):
        scene.matte.polygon(patch(x + 70, 46, 213, 215), "a09470")


def crossing(scene: Scene, x: int) -> None:
    for top, bottom in ((183, 186), (192, 196), (203, 208), (216, 222)):
        scene.matte.polygon(patch(x, 64, top, bottom), "8c8ca0")


def manhole(scene: Scene, x: int, y: int) -> None:
    pen = scene.matte
    pen.oval(x, y + 1, 42, 12, "787c98")
    pen.oval(x, y, 42, 12, "28283c")
    pen.oval(x + 2, y + 1, 38, 10, "484860")
    for u in range(x + 9, x + 36, 4):
        pen.line([(u + 2, y + 3), (u - 3, y + 8)], "747490")


def storm_drain(scene: Scene, x: int) -> None:
    scene.matte.box(x + 3, KERB + 3, 24, 3, "101020")
    scene.matte.polygon([(x + 2, ROAD), (x + 28, ROAD), (x + 23, ROAD + 5), (x - 3, ROAD + 5)], "686c84")
    for u in range(x + 3, x + 26, 3):
        scene.matte.line([(u, ROAD + 1), (u - 3, ROAD + 4)], "181828")


def wetness(size: tuple[int, int]) -> Field:
    """How strongly each pixel mirrors the walls."""
    _, rows = coordinates(*size)
    puddles = (noise(9, size, (46, 9)) + noise(4, size, (10, 2)) * 0.25 > 0.72) & (rows > ROAD + 1)
    damp = noise(8, size, (9, 1)) > 0.4
    level = (rows > WALL_FOOT + 5) & ((rows < KERB) | (rows > ROAD))
    return np.asarray(np.where(puddles, PUDDLE_MIRROR, DAMP_MIRROR * damp) * level)
