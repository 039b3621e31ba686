"""The harbour's floors: granite setts, planks with a hole in them, and a concrete apron."""

from itertools import pairwise

from PIL import Image

from art.stages.canvas import Scene, path
from art.stages.ground import patch
from art.stages.metalwork import hazard
from art.stages.pixels import LENGTH, SCREEN_HEIGHT, WALL_FOOT
from art.stages.skyline import flatten

PIER_START, PIER_END = 880, 1640
PIT_LEFT, PIT_RIGHT, PIT_TOP = 1180, 1300, 198
PLANK_ROWS = (WALL_FOOT, 148, 152, 157, 162, 167, 173, 179, 185, 191, PIT_TOP, 204, 211, 218, 225)
TIMBER = "a07c60"
SPLINTER = "e0b888"


def _setts(scene: Scene) -> None:
    pen, dice, stone = scene.matte, scene.random, "8c8890"
    pen.box(0, WALL_FOOT, PIER_START, SCREEN_HEIGHT, stone, 0.68)
    for top, bottom in pairwise(PLANK_ROWS):
        x, height = -dice.randint(0, 12), bottom - top - 1
        while x < PIER_START:
            width, gain = dice.randint(height * 2 + 3, height * 3 + 3), dice.choice((0.86, 0.93, 0.93, 1))
            pen.polygon(path(x, top, f"2,0 {width},0 {width - 2},{height - 1} 0,{height - 1}"), stone, gain)
            pen.box(x + 3, top, dice.randint(2, width - 3), 1, stone, gain * 1.13)
            x += width + 1
    for y in (167, 191):
        pen.box(0, y - 1, PIER_START - 60, 5, "48404c")
        pen.box(0, y, PIER_START - 60, 2, "887068")
        pen.box(0, y, PIER_START - 60, 1, "c8c0c0")


def _apron(scene: Scene) -> None:
    pen, dice, concrete = scene.matte, scene.random, "909090"
    for top, bottom in pairwise((WALL_FOOT, 162, 188, SCREEN_HEIGHT)):
        for x in range(PIER_END, LENGTH + 90, 86):
            corners = patch(x, 86, top, bottom)
            pen.polygon(corners, concrete, dice.uniform(0.86, 1))
            pen.line([corners[3], *corners[:2]], concrete, 0.62)
    for _ in range(500):
        x, y = dice.randrange(PIER_END, LENGTH), dice.randrange(WALL_FOOT, SCREEN_HEIGHT)
        pen.box(x, y, dice.randint(1, 4), 1, concrete, dice.choice((0.78, 1.08)))
    for _ in range(14):
        x, y = dice.randrange(PIER_END, LENGTH), dice.randrange(156, SCREEN_HEIGHT)
        pen.line([(x + step * 5, y + dice.randint(-1, 1) + step) for step in range(5)], concrete, 0.62)
    bay = patch(1940, 290, 166, 214)
    pen.line([*bay, bay[0]], "e0c060", width=2)
    for x in range(1940, 2230, 24):
        pen.polygon(patch(x, 10, 166, 171), "c8b060")
        pen.polygon(patch(x, 10, 208, 214), "c8b060")
    hazard(pen, PIER_END, WALL_FOOT, LENGTH - PIER_END, 4, "b8a050")


def _planks(scene: Scene) -> None:
    pen, dice = scene.matte, scene.random
    for course, (top, bottom) in enumerate(pairwise(PLANK_ROWS)):
        start, end = PIER_START - (top - WALL_FOOT), PIER_END - (top - WALL_FOOT)
        joints = [start, *range(start + 38 + course * 2 % 3 * 38, end - 20, 114), end]
        for left, right in pairwise(joints):
            gain = dice.uniform(0.82, 1.06)
            pen.box(left, top, right - left, bottom - top, TIMBER, 0.48)
            pen.box(left + 1, top, right - left - 1, bottom - top - 1, TIMBER, gain)
            pen.box(left + 1, top, dice.randint(10, right - left - 1), 1, TIMBER, gain * 1.14)
            for _ in range((right - left) // 16):
                u, v = dice.randrange(left + 1, right - 16), dice.randrange(top + 1, bottom - 1)
                pen.box(u, v, dice.randint(4, 16), 1, TIMBER, gain * 0.86)
            for u in (left + 3, right - 4):
                pen.dot(u, (top + bottom) // 2 - 1, "403038")
    for x in (PIER_START - 6, PIER_END - 6):
        sill = patch(x, 13, WALL_FOOT, SCREEN_HEIGHT)
        pen.polygon(sill, "787078")
        pen.line([sill[0], sill[3]], "a8a0a8")
        pen.line([sill[1], sill[2]], "403840")


def draw(scene: Scene) -> None:
    _setts(scene)
    _apron(scene)
    _planks(scene)
    scene.matte.box(0, WALL_FOOT, PIER_END, 1, "c0b0a0")


def broken_stretch(scene: Scene) -> None:
    """Cuts the pit out, so that the shallows show through it."""
    pen, glow, width = scene.matte, scene.glow, PIT_RIGHT - PIT_LEFT
    scene.eraser.box(PIT_LEFT, PIT_TOP, width, SCREEN_HEIGHT - PIT_TOP, "000000")
    glow.gradient(PIT_LEFT, PIT_TOP, width, 11, "100c18 100c18 101c2c")
    for x in (PIT_LEFT + 20, PIT_LEFT + 58, PIT_LEFT + 94):
        glow.oval(x - 4, PIT_TOP + 15, 15, 4, "4078a0")
        glow.cylinder(x, PIT_TOP + 3, 7, 14, "38282c")
        glow.cylinder(x, PIT_TOP + 13, 7, 4, "284030")
    glow.box(PIT_LEFT, PIT_TOP, width, 3, "483030")
    pen.box(PIT_LEFT, PIT_TOP - 1, width, 1, SPLINTER)
    for x, length in ((6, 22), (52, 14), (84, 27)):
        torn = path(PIT_LEFT + x, PIT_TOP, f"0,0 {length},0 {length - 5},1 {length - 2},2 4,3")
        glow.polygon([(u, v + 2) for u, v in torn], "483030")
        pen.polygon([(u, v - 1) for u, v in torn], TIMBER)
        pen.line(torn[3:], SPLINTER)
    glow.polygon(path(PIT_LEFT + 36, PIT_TOP, "0,0 7,0 13,11 10,9 9,13 6,10"), "684838")
    for top, bottom in pairwise(row for row in PLANK_ROWS if row >= PIT_TOP):
        for edge, inward in ((PIT_LEFT, 1), (PIT_RIGHT - 1, -1)):
            stub = scene.random.randint(0, 3)
            for y in range(top, bottom - 1):
                tip = edge + inward * (stub + scene.random.randint(-1, 2))
                glow.line([(edge, y + 2), (tip + inward, y + 2)], "100c18")
                pen.line([(edge - inward * 3, y), (tip, y)], TIMBER)
                pen.line([(tip - inward * 2, y), (tip, y)], SPLINTER)


def shallows() -> Image.Image:
    """The water under the pier. It tiles."""
    scene = Scene.blank(160, "shallows")
    scene.glow.gradient(0, PIT_TOP, 160, SCREEN_HEIGHT - PIT_TOP, "101c2c 142c40 184058 205870")
    for y in range(PIT_TOP + 12, SCREEN_HEIGHT, 3):
        for x in range(0, 160, 20):
            colour = "306880" if y < PIT_TOP + 17 else scene.pick("4890a0 4890a0 88b8c0")
            scene.glow.stamp(x + scene.random.randint(0, 10), y, "...000.... 000...0000", colour)
    return flatten(scene)
