"""Everything beyond the quay, in its final colours."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.stages import sky
from art.stages.canvas import Pen, Scene, path
from art.stages.lighting import backlight
from art.stages.metalwork import truss
from art.stages.pixels import SCREEN_WIDTH, WALL_FOOT, coordinates, noise, quantised, ramp, to_array
from art.stages.skyline import flatten

HORIZON = 100
SUN = (226, 86)
SKY = "38285c 54306c 7c3c70 a04c6c c06060 d87c58 e89c58 f0b868 f8d080 f8e8b0"
SEA = "303c60 404868 5c5070 885870 b86c64 e09860 f8d088"
BOXES = "804450 486070 906050 584868 78586c 506868"

_GLIDING_GULLS = (
    "11...........11 ..000.....000.. ....00...00.... .....00.00..... ......2003..... .....22........",
    "...000...000... .10..00.00..01. 1.....200.....1 .....22003.....",
    "1.......1 .00...00. ...020...",
    ".00...00. 1..020..1",
)


def sunset() -> Image.Image:
    size = (SCREEN_WIDTH, WALL_FOOT)
    columns, rows = coordinates(*size)
    nearness = ((rows - HORIZON) / (WALL_FOOT - HORIZON)).clip(0, 1)
    glitter = np.exp(-(((columns - SUN[0]) / (20 + nearness * 22)) ** 2))
    ripples = noise(21, size, (9, 1)) - 0.5
    sea = ramp(SEA, 0.52 - nearness * 0.44 + glitter * (0.5 + ripples * 0.7) + ripples * 0.2, 0)
    above = sky.sunlit_sky(SKY, SUN, 19, HORIZON, WALL_FOOT)
    return quantised(np.where(rows[..., None] < HORIZON, above, sea), np.full(rows.shape, 255.0))


def swell() -> Image.Image:
    """Wavelets, which make the sun's path twinkle as they drift over it."""
    scene = Scene.blank(480, "swell", WALL_FOOT)
    for _ in range(330):
        y = scene.random.randrange(HORIZON + 3, WALL_FOOT)
        length = scene.random.randint(3, 5 + (y - HORIZON) // 3)
        x = scene.random.randrange(480 - length)
        scene.glow.box(x, y, length, 1, "685070" if y < HORIZON + 16 else "384060")
        if scene.random.random() < 0.3:
            scene.glow.box(x + 1, y - 1, length - 2, 1, "b87068")
    return flatten(scene)


def _rimmed(width: int, draw: Callable[[Scene], None], rim: str) -> Image.Image:
    scene = Scene.blank(width, draw.__name__, WALL_FOOT)
    draw(scene)
    pixels = to_array(flatten(scene))
    return quantised(backlight(pixels[..., :3], pixels[..., 3], rim), pixels[..., 3])


def _coast(scene: Scene) -> None:
    pen = scene.glow
    pen.polygon(path(0, HORIZON, "0,0 0,-26 22,-30 50,-22 72,-25 104,-13 140,-8 176,0"), "9c5870")
    pen.polygon(path(0, HORIZON, "0,1 0,-13 30,-17 66,-10 100,-11 128,-5 196,-2 200,1"), "784868")
    pen.polygon(path(420, HORIZON, "0,1 20,-6 48,-9 70,-19 98,-16 140,-24 140,1"), "8c506c")
    for _ in range(46):
        pen.dot(scene.random.randrange(125), HORIZON - scene.random.randint(0, 7), "d89870")
    pen.polygon(path(188, HORIZON, "-3,0 -1,-19 2,-19 4,0"), "684060")
    pen.stamp(186, HORIZON - 25, "..00.. .0000. .0110. .0110. 000000 .0000.", "684060 f8e0a0")


def headland() -> Image.Image:
    return _rimmed(560, _coast, "201008")


def _box_stacks(scene: Scene, x: int, foot: int, bays: int, unit: tuple[int, int]) -> None:
    width, height = unit
    for left in range(x, x + bays * width, width):
        for tier in range(1, scene.random.randint(2, 5)):
            colour = scene.pick(BOXES)
            scene.glow.box(left, foot - tier * height, width, height, colour, 0.72)
            scene.glow.box(left, foot - tier * height, width - 1, height - 1, colour)
            for u in range(left + 2, left + width - 2, 2 if height > 4 else width):
                scene.glow.box(u, foot - tier * height + 1, 1, height - 3, colour, 0.86)


def _shipping(scene: Scene) -> None:
    pen, hull = scene.glow, "543858"
    for x, line in ((250, HORIZON + 7), (760, HORIZON + 5)):
        _box_stacks(scene, x + 12, line - 6, 8, (9, 3))
        pen.polygon(path(x, line, "0,-9 12,-8 14,-6 108,-6 106,0 7,0"), hull)
        pen.polygon(
            path(x + 88, line - 6, "0,0 0,-14 -2,-17 4,-17 4,-23 5,-17 9,-17 9,-9 12,-14 15,-14 15,0"), hull
        )
        pen.stamp(x + 89, line - 21, "0.0.0.0 ....... ....... .0.0.0.", "e8b878")
        pen.box(x + 100, line + 1, 26, 1, "c88878")
    for x in (70, 520, 590):
        pen.polygon(path(x, HORIZON + 9, "0,-2 17,-2 15,0 3,0"), hull)
        pen.polygon(path(x, HORIZON + 5, "1,0 7,-14 7,0"), "a06870")
        pen.polygon(path(x, HORIZON + 5, "9,0 9,-17 16,0"), "805068")


def ships() -> Image.Image:
    return _rimmed(1000, _shipping, "281408")


def _gantry(pen: Pen, x: int, foot: int, raised: bool) -> None:
    steel, boom = "583c60", foot - 56
    for u in (0, 26):
        pen.box(x + u, boom, 3, 56, steel)
    pen.box(x, foot - 24, 28, 3, steel)
    pen.line(path(x, boom, "1,32 27,4 1,4 27,32"), steel)
    pen.line(path(x, boom, "1,0 24,-24 27,0"), steel, width=2)
    truss(pen, x - 20, boom, 50 if raised else 104, 6, steel, 1)
    pen.box(x - 17, boom - 8, 19, 8, steel)
    pen.line(path(x, boom, "-18,-8 24,-24"), steel)
    pen.dot(x + 24, boom - 26, "f07060")
    if raised:
        pen.line(path(x, boom, "29,2 56,-40"), steel, width=3)
        pen.line(path(x, boom, "24,-24 53,-36"), steel)
        return
    pen.line(path(x, boom, "52,0 24,-24 80,0"), steel)
    pen.line(path(x, boom, "55,6 55,24 63,24 63,6"), steel)
    pen.box(x + 50, boom + 24, 19, 7, "804450")
    pen.stamp(x + 42, boom + 6, "00000 00110 00110 00000", f"{steel} e8b878")


def _terminal(scene: Scene) -> None:
    pen, foot = scene.glow, 118
    for x, width, cranes in ((0, 190, (30, 120)), (400, 190, (430, 520)), (900, 170, (930, 1010))):
        _box_stacks(scene, x + 4, foot, width // 19 - 1, (19, 7))
        for index, crane in enumerate(cranes):
            _gantry(pen, crane, foot, raised=index == 0)
        pen.box(x, foot, width, 4, "403050")
        for u in range(x + 2, x + width, 7):
            pen.box(u, foot + 4, 2, 4, "302848")
        for u in range(x + 14, x + width, 37):
            pen.box(u, foot - 2, 2, 2, "e8b878")
    for x in (300, 700, 820):
        buoy = "...1... ..000.. ..0.0.. ..020.. .0.0.0. .00000. 2222222 .00000."
        pen.stamp(x, foot + 3, buoy, "403050 f8d088 984850")


def terminal() -> Image.Image:
    return _rimmed(1280, _terminal, "381c08")


def gulls() -> Image.Image:
    scene = Scene.blank(760, "gulls", HORIZON)
    for x in (40, 66, 84, 250, 330, 352, 500, 528, 545, 570, 690):
        pose = scene.random.choice(_GLIDING_GULLS)
        scene.glow.stamp(x, scene.random.randint(32, 72), pose, "e8c8b8 483050 a88898 e09848")
    return flatten(scene)
