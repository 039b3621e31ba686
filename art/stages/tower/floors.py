"""Polished marble, garden flagstones and the landing deck."""

from itertools import pairwise

import numpy as np

from art.stages.canvas import Scene, arc
from art.stages.ground import patch
from art.stages.pixels import LENGTH, SCREEN_HEIGHT, WALL_FOOT, Field, coordinates

GARDEN_START, PAD_START = 1060, 1720
PAD_CENTRE = (2040, 187)
BRASS = "d0a860"
MARBLE_MIRROR = 0.26


def _marble(scene: Scene) -> None:
    pen, dice, tile = scene.matte, scene.random, 53
    for course, (top, bottom) in enumerate(pairwise((WALL_FOOT, 152, 162, 174, 188, 205, SCREEN_HEIGHT))):
        for index, x in enumerate(range(0, GARDEN_START, tile)):
            colour = "40686c" if course == 0 else ("a8a4a8", "747c90")[(course + index) % 2]
            corners = patch(x, tile, top, bottom)
            pen.polygon(corners, colour, dice.uniform(0.96, 1.03))
            for gain in (0.88, 1.12, 0.9):
                start = x + dice.randint(4, 20)
                drift = dice.randint(6, 26) / (bottom - top)
                vein = [
                    (start + (y - top) * drift - (y - WALL_FOOT) + dice.randint(-3, 3), y)
                    for y in range(top + 1, bottom, 2)
                ]
                pen.line(vein, colour, gain)
            pen.line([corners[3], *corners[:2]], "606478")
    pen.box(0, 152, GARDEN_START - 8, 1, BRASS)
    _compass_rose(scene, 530, 188)


def _compass_rose(scene: Scene, x: int, y: int) -> None:
    pen = scene.matte
    for radius, colour in ((92, BRASS), (89, "40686c"), (76, BRASS), (74, "98949c")):
        pen.polygon(arc((x, y), (radius, radius / 4), steps=96), colour)
    for first, reach in ((45, 54), (0, 86)):
        for angle in range(first, 360, 90):
            tip = arc((x, y), (reach, reach / 4), angle, angle, 1)[0]
            for side, colour in zip(
                arc((x, y), (18, 4.5), angle - 45, angle + 45, 1), (BRASS, "40686c"), strict=True
            ):
                pen.polygon([(x, y), side, tip], colour)


def _flagstones(scene: Scene) -> None:
    pen, dice = scene.matte, scene.random
    for top, bottom in pairwise((WALL_FOOT, 156, 165, 175, 186, 198, 211, SCREEN_HEIGHT)):
        joints = [GARDEN_START, *range(GARDEN_START + dice.randint(14, 40), PAD_START - 12, 44), PAD_START]
        for left, right in pairwise(joints):
            corners, stone = patch(left, right - left, top, bottom), scene.pick("a89484 a08c84 b09c88 98908c")
            pen.polygon(corners, stone)
            pen.line([(u + 1, v + 1) for u, v in corners[:2]], stone, 1.12)
            pen.line([corners[3], *corners[:2]], "606858")
            for _ in range(6):
                y = dice.randrange(top + 2, bottom)
                pen.box(dice.randrange(left + 2, right - 3) - y + WALL_FOOT, y, 2, 1, stone, 0.9)
            if dice.random() < 0.35:
                pen.stamp(int(corners[0][0]) - 2, top - 1, ".1.1.. 001001", "507050 709060")
    for top, bottom in ((WALL_FOOT, 155), (218, SCREEN_HEIGHT)):
        pen.polygon(patch(GARDEN_START, PAD_START - GARDEN_START, top, bottom), "507850")
        for _ in range(900):
            x, y = dice.randrange(GARDEN_START, PAD_START - 2), dice.randint(top, bottom)
            pen.stamp(x - y + WALL_FOOT, y, "0.0 .0.", scene.pick("689060 689060 406848"))
    for _ in range(150):
        y = dice.randrange(WALL_FOOT + 2, SCREEN_HEIGHT)
        pen.box(
            round(dice.triangular(1070, 1330, 1160)) - y + WALL_FOOT, y, 2, 1, scene.pick("e8b0c0 c888a0")
        )


def _landing_deck(scene: Scene) -> None:
    pen, deck = scene.matte, "5c6c78"
    for top, bottom in pairwise((WALL_FOOT, 164, 190, SCREEN_HEIGHT)):
        for x in range(PAD_START, LENGTH + 90, 80):
            pen.polygon(patch(x, 80, top, bottom), deck, scene.random.uniform(0.94, 1.04))
    for radius, colour in ((150, "c8b060"), (140, "487068"), (128, "a8b0b0"), (125, "487068")):
        pen.polygon(arc(PAD_CENTRE, (radius, radius / 5), steps=120), colour)
    middle = PAD_CENTRE[0] + PAD_CENTRE[1] - WALL_FOOT
    for x, width, top, bottom in ((-42, 18, 173, 201), (24, 18, 173, 201), (-30, 60, 184, 189)):
        pen.polygon(patch(middle + x, width, top, bottom), "b8bcb8")
    for y in (152, 164, 176, 190, 206):
        pen.shade(PAD_START - y + WALL_FOOT, y, LENGTH, 1, 0.86)
    for x in range(PAD_START, LENGTH + 90, 80):
        for y in range(WALL_FOOT, SCREEN_HEIGHT):
            pen.shade(x - y + WALL_FOOT, y, 1, 1, 0.82)
    for _ in range(260):
        x, y = scene.random.randrange(PAD_START, LENGTH), scene.random.randrange(WALL_FOOT, SCREEN_HEIGHT)
        pen.shade(x, y, scene.random.randint(2, 12), 1, scene.random.choice((0.88, 1.1)))
    for u, v in arc(PAD_CENTRE, (164, 33), 11, 371, 16):
        pen.oval(round(u) - 4, round(v) - 1, 9, 4, "384048")
        scene.glow.box(round(u) - 2, round(v) - 1, 5, 2, "78d0a0")
    for top in range(WALL_FOOT, SCREEN_HEIGHT, 8):
        pen.polygon(patch(PAD_START, 12, top, top + 8), "c8b060" if top % 16 else "404048")


def draw(scene: Scene) -> None:
    _marble(scene)
    _flagstones(scene)
    _landing_deck(scene)
    scene.matte.polygon(patch(GARDEN_START - 4, 6, WALL_FOOT, SCREEN_HEIGHT), BRASS, 0.85)


def polish() -> Field:
    """How strongly each pixel mirrors the walls."""
    columns, rows = coordinates(LENGTH, SCREEN_HEIGHT)
    return np.asarray(MARBLE_MIRROR * ((rows > WALL_FOOT + 5) & (columns + rows - WALL_FOOT < GARDEN_START)))
