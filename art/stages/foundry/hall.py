"""The depths of the mill and what floats in its air, in their final colours."""

import numpy as np
from PIL import Image

from art.stages import metalwork, sky
from art.stages.canvas import Scene, path, sag
from art.stages.foundry import heat
from art.stages.pixels import WALL_FOOT, banded, coordinates, noise, quantised, rgb, to_array
from art.stages.skyline import flatten

AIR = "0c2028 102c34 143840 1c4448 344444 584438 884828 b85820"
LADLE_RAIL = 34


def far_hall() -> Image.Image:
    """Tall windows over a row of stoves, sunk in the furnaces' haze. It tiles."""
    width = 672
    scene = Scene.blank(width, "far hall", WALL_FOOT)
    pen = scene.glow
    for x in range(24, width, 84):
        pen.rounded(x, 26, 37, 70, 17, "306868")
        for u in range(x + 1, x + 36, 6):
            for y in range(44, 82, 8):
                pen.box(u, y, 5, 7, scene.pick("407c78 407c78 58948c 285858"))
        for u in range(x, x + 37, 6):
            pen.box(u, 26, 1, 70, "143038")
        pen.box(x + 56, 0, 8, WALL_FOOT, "102830")
    metalwork.truss(pen, 0, 14, width, 14, "102830", 1)
    for x in range(6, width - 40, 56):
        top, wide = scene.random.randint(62, 92), scene.random.randint(22, 36)
        pen.rounded(x, top, wide, 100, wide // 2, "18303c")
        pen.line(path(x + wide // 2, top, "0,0 0,-12 22,-12 22,60"), "18303c", width=3)
        for y in range(top + 14, 124, 11):
            pen.box(x, y, wide, 1, "304850")
        pen.rounded(x + wide // 2 - 3, 122, 7, 12, 3, "f09838")
    metalwork.railing(pen, 0, 110, width, "18303c", 7, 12)
    pen.box(0, 110, width, 3, "18303c")
    pixels, air = to_array(scene.image), sky.gradient(AIR, width, WALL_FOOT, 110)
    colour = np.where(pixels[..., 3:] > 0, pixels[..., :3] * 0.5 + air * 0.5, air)
    return quantised(colour, np.full(colour.shape[:2], 255.0))


def smoke() -> Image.Image:
    size = (600, WALL_FOOT)
    height = np.abs(coordinates(*size)[1] - 84) / 120
    density = noise(41, size, (60, 14)) + noise(42, size, (14, 6)) * 0.25 - height - 0.42
    alpha = banded((density * 2.4).clip(0, 1), 3) * 66
    return quantised(np.zeros((*alpha.shape, 3)) + rgb("788078"), alpha)


def _converter(scene: Scene, x: int) -> None:
    pen, iron = scene.glow, "1c3038"
    for lean, reach, height, colour in ((3, 9, 26, "983018"), (-2, 7, 18, "d86020"), (1, 4, 11, "f0a848")):
        outline = f"{-reach},0 {-reach - 1},{-height // 2} {2 - reach},{-height // 3} {lean},{-height}"
        pen.polygon(
            path(x, 68, f"{outline} {reach - 3},{-height // 2} {reach},{-height * 2 // 3} {reach},0"), colour
        )
    for y in range(68, 126):
        half = round(min(10 + (y - 68) * 0.7, 25, 12 + (126 - y) * 1.2))
        pen.cylinder(x - half, y, half * 2 + 1, 1, "60402c" if y > 116 else iron, 0.7 if y % 10 == 0 else 1)
    pen.box(x - 11, 67, 23, 2, "d86020")
    pen.tube(x - 32, 96, 65, 7, iron, 1.1)
    for u in (-34, 34):
        pen.polygon(path(x + u, 98, "-3,0 3,0 9,46 -9,46"), iron, 0.7)
    metalwork.gear(pen, x + 36, 99, 12, "28383c")
    heat.sparks(scene, x, 66, 24)


def _cupola(scene: Scene, x: int) -> None:
    pen, iron = scene.glow, "1c3038"
    pen.cylinder(x - 12, 0, 24, 60, iron, 0.9)
    pen.cylinder(x - 20, 56, 40, 88, iron)
    for y in (56, 72, 96):
        pen.cylinder(x - 21, y, 42, 3, iron, 1.3)
    metalwork.pipe(pen, path(x, 0, "-20,66 -40,66 -40,144"), 7, iron)
    heat.fire(scene, x - 7, 78, 15, 15, arched=True)
    pen.line(path(x, 70, "14,-2 38,3"), iron, 0.6, 4)
    heat.stream(pen, path(x, 66, "18,0 38,4 42,9 43,70"), 3)
    heat.sparks(scene, x + 43, 110, 16)


def converters() -> Image.Image:
    width = 1400
    scene = Scene.blank(width, "converters", WALL_FOOT)
    pen, iron = scene.glow, "142830"
    for x in range(60, width, 175):
        metalwork.stanchion(pen, x, 0, 10, iron)
    metalwork.railing(pen, 0, 88, width, iron, 12, 16)
    metalwork.truss(pen, 0, 88, width, 8, iron, 1)
    for x in range(90, width, 137):
        pen.stamp(
            x, 70, ".111. ..00. ..0.. .000. 00000 00000 0.000 .000. .000. " + ".0.0. " * 9, "10202c a07830"
        )
    for index, x in enumerate((130, 290, 450, 610, 770, 930, 1090, 1260)):
        (_cupola, _converter)[index % 2](scene, x)
    pen.bevel(0, LADLE_RAIL - 5, width, 5, iron, 1.3)
    return flatten(scene)


def ladles() -> Image.Image:
    """Full ladles that travel under the converters' rail."""
    scene = Scene.blank(520, "ladles", 100)
    pen, iron = scene.glow, "384850"
    for x in (60, 300):
        pen.bevel(x - 9, LADLE_RAIL - 2, 19, 6, "786030")
        metalwork.chain(pen, x, LADLE_RAIL + 4, 50, "485058")
        pen.line(path(x, 52, "-17,22 -17,4 0,-2 17,4 17,22"), iron, width=2)
        for row in range(26):
            half = 15 - row // 7 - max(0, row - 22)
            pen.cylinder(x - half, 64 + row, half * 2 + 1, 1, iron, 1.35 if row in (4, 16) else 1)
        pen.oval(x - 15, 61, 31, 6, "b84818")
        pen.oval(x - 12, 62, 25, 3, "f8b048")
        pen.stamp(x + 4, 66, "001 .01 .0. .0. .0.", "d86020 a83818")
    return flatten(scene)


def embers() -> Image.Image:
    scene = Scene.blank(560, "embers", WALL_FOOT)
    for _ in range(34):
        x, y = scene.random.randrange(556), scene.random.randrange(30, WALL_FOOT - 4)
        scene.glow.stamp(x, y, scene.random.choice(("0", "0", "10", ".0 1.")), "e89038 984020")
    return flatten(scene)


def hanging_chains() -> Image.Image:
    """They end above the fighters' heads, and at parallax 1.3 they leave before the arena."""
    scene = Scene.blank(2380, "chains", 64)
    pen, iron = scene.glow, "081418"
    for x, bottom in ((430, 28), (820, 32), (1340, 24), (1860, 32), (2240, 28)):
        for u in (0, 1):
            metalwork.chain(pen, x + u, 0, bottom, iron)
        pen.rounded(x - 4, bottom - 4, 10, 9, 3, iron)
        metalwork.hook(pen, x, bottom + 4, iron)
        pen.line(sag((x + 14, -2), (x + 110, -2), 34), iron, width=2)
    return flatten(scene)
