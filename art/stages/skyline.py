"""Distant city layers, drawn in their final colours. Each tiles horizontally."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.stages.canvas import Scene
from art.stages.lettering import write
from art.stages.pixels import WALL_FOOT, quantised, to_array

RAIL = 93  # the row that the train's wheels rest on
QUAY = 124
SPAN = 80
CARRIAGE = 74


@dataclass(frozen=True)
class District:
    """The look of one row of towers."""

    wall: str
    windows: str  # space-separated colours
    roof_rows: tuple[int, int]
    widths: tuple[int, int]
    window_size: int


def flatten(scene: Scene) -> Image.Image:
    pixels = to_array(scene.image)
    return quantised(pixels[..., :3], np.where(pixels[..., 3] > 0, 255.0, 0.0))


def _mast(scene: Scene, x: int, roof: int, width: int, wall: str) -> None:
    scene.glow.box(x + 3, roof - 3, width - 6, 3, wall)
    scene.glow.box(x + width // 2, roof - 14, 1, 12, wall)
    scene.glow.dot(x + width // 2, roof - 15, "d85068")


def _setbacks(scene: Scene, x: int, roof: int, width: int, wall: str) -> None:
    for step in range(1, 4):
        margin = step * width // 8
        scene.glow.box(x + margin, roof - step * 4, width - margin * 2, 4, wall)


def _wedge(scene: Scene, x: int, roof: int, width: int, wall: str) -> None:
    scene.glow.polygon([(x, roof), (x + width - 1, roof - width // 2), (x + width - 1, roof)], wall)


def _water_tank(scene: Scene, x: int, roof: int, width: int, wall: str) -> None:
    tank = "...0... .00000. 0000000 0000000 0000000 0000000 .0...0. .0.0.0. .0...0."
    scene.glow.stamp(x + width // 4, roof - 9, tank, wall)


def _plant_room(scene: Scene, x: int, roof: int, width: int, wall: str) -> None:
    scene.glow.box(x + 2, roof - 3, width // 2, 3, wall)


def tower(scene: Scene, x: int, width: int, district: District) -> None:
    pen, dice, size = scene.glow, scene.random, district.window_size
    roof = dice.randint(*district.roof_rows)
    crowns = (_mast, _setbacks, _wedge) if size == 1 else (_water_tank, _mast)
    dice.choice((*crowns, _plant_room, _plant_room))(scene, x, roof, width, district.wall)
    pen.box(x, roof, width, WALL_FOOT, district.wall)
    pen.box(x + width - size - 1, roof, size + 1, WALL_FOOT, district.wall, 1.22)
    colour = scene.pick(district.windows)
    for y in range(roof + 3, WALL_FOOT, size * 2 + 1):
        odds = dice.choice((0, 0.15, 0.3, 0.7))
        for u in range(x + 2, x + width - size * 2 - 1, size * 2):
            if dice.random() < odds:
                pen.box(u, y, size, size, colour, dice.choice((0.7, 1)))
            elif size > 1:
                pen.box(u, y, size, size, district.wall, 0.75)


def towers(scene: Scene, district: District, base: int = QUAY - 8) -> None:
    """Fill the scene's width, solidly below row `base`. No tower crosses its edge, so it tiles."""
    x, end = 0, scene.image.width
    while end - x >= district.widths[0]:
        width = min(scene.random.randint(*district.widths), end - x)
        tower(scene, x, width, district)
        x += width + scene.random.randint(0, 6)
    scene.glow.box(0, base, end, WALL_FOOT, district.wall, 0.85)


def roof_sign(scene: Scene, centre: int, top: int, text: str, colour: str) -> None:
    pen, half = scene.glow, len(text) * 3 + 3
    for x in (centre - half + 3, centre, centre + half - 4):
        pen.box(x, top + 12, 1, RAIL - top, "181434")
    pen.box(centre - half, top, half * 2 + 1, 13, colour, 0.28)
    write(pen, centre, top + 3, text, colour)


def viaduct(scene: Scene) -> None:
    """A lattice girder on piers. The scene's width must be a multiple of `SPAN`."""
    pen, width, steel = scene.glow, scene.image.width, "181434"
    for x in range(0, width, 10):
        pen.line([(x, RAIL + 3), (x + 5, RAIL + 8), (x + 10, RAIL + 3)], steel, 1.9)
    pen.box(0, RAIL, width, 3, steel)
    pen.box(0, RAIL, width, 1, "585088")
    pen.box(0, RAIL + 9, width, 2, steel)
    for x in range(SPAN // 2, width, SPAN):
        pen.polygon([(x - 10, RAIL + 10), (x + 10, RAIL + 10), (x + 3, RAIL + 17), (x - 3, RAIL + 17)], steel)
        pen.box(x - 3, RAIL + 3, 7, QUAY - RAIL, steel)
        pen.box(x + 3, RAIL + 17, 1, QUAY - RAIL - 17, steel, 2.2)
        pen.box(x - 1, RAIL + 12, 2, 1, "e0a060")


def canal(scene: Scene) -> None:
    """A quay, with its lamps broken up in the water."""
    pen, dice, width = scene.glow, scene.random, scene.image.width
    pen.gradient(0, QUAY, width, WALL_FOOT - QUAY, "201848 30205c 482870")
    for _ in range(width // 3):
        pen.box(
            dice.randrange(width - 9), dice.randrange(QUAY + 2, WALL_FOOT), dice.randint(3, 9), 1, "583478"
        )
    pen.box(0, QUAY - 2, width, 4, "141028")
    pen.box(0, QUAY - 2, width, 1, "403868")
    for x in range(12, width - 6, 23):
        colour = scene.pick("e0a060 e0a060 d05890 58b0c8")
        pen.box(x, QUAY - 7, 1, 5, "141028")
        pen.box(x, QUAY - 8, 2, 2, colour)
        for row in range(3, WALL_FOOT - QUAY, 2):
            length = dice.randint(2, 3 + row // 4)
            pen.box(x + dice.randint(0, 2) - length // 2, QUAY + row, length, 1, colour, 0.85 - row * 0.017)


def train(scene: Scene, carriages: int) -> None:
    """A train heading left, its wheels on the scene's last row."""
    pen, top = scene.glow, scene.image.height - 18
    for index in range(carriages):
        x = index * CARRIAGE + 2
        pen.box(x + 4, top + 4, CARRIAGE - 4 * (1 + (index == carriages - 1)), 10, "141028")
        pen.rounded(x, top + 1, CARRIAGE - 3, 15, 3, "484878")
        pen.box(x + 3, top + 1, CARRIAGE - 9, 1, "8078a8")
        pen.box(x + 24, top, 22, 1, "484878")
        pen.box(x, top + 11, CARRIAGE - 3, 2, "a04068")
        pen.box(x + 1, top + 14, CARRIAGE - 5, 2, "282450")
        for u in (6, 12, 54, 60):
            pen.box(x + u, top + 16, 4, 2, "100c20")
        for u in range(x + 5, x + CARRIAGE - 10, 9):
            pen.box(u, top + 4, 7, 5, "c0a070")
            if scene.random.random() < 0.45:
                pen.stamp(u + scene.random.randint(0, 3), top + 6, ".00. .00. 0000", "584058")
    pen.box(1, top + 10, 3, 2, "f8f0c8")
