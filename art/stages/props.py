"""Street furniture. Standing props have their feet on row `FOOT`, behind the fighters' lane."""

from art.stages.canvas import Pen, Scene, sag
from art.stages.lettering import small_print
from art.stages.pixels import WALL_FOOT

FOOT = WALL_FOOT + 5

_CAT = """
    .0...2..... .00.22..... .00002..... .01012..... .00302..... ..332...... ..3302..... .033002...2
    .0030002..0 .0000002..0 .0000000.00 .303000000."""


def ground_shadow(scene: Scene, x: int, width: int) -> None:
    scene.matte.shade(x - 2, WALL_FOOT, width + 4, FOOT - WALL_FOOT + 1, 0.7)
    scene.matte.shade(x - 3, FOOT - 1, width + 3, 3, 0.7)


def drum(scene: Scene, x: int, colour: str) -> None:
    pen = scene.matte
    ground_shadow(scene, x, 18)
    pen.cylinder(x, FOOT - 26, 18, 26, colour)
    for y in (FOOT - 18, FOOT - 10, FOOT - 2):
        pen.cylinder(x, y, 18, 1, colour, 1.4)
        pen.cylinder(x, y + 1, 18, 1, colour, 0.5)
    pen.oval(x, FOOT - 28, 18, 5, colour, 1.3)
    pen.oval(x + 1, FOOT - 27, 16, 3, colour, 0.6)


def rubbish_bags(scene: Scene, x: int) -> None:
    pen = scene.matte
    ground_shadow(scene, x, 26)
    for u, rise, colour in ((6, 20, "485058"), (0, 13, "404860"), (12, 12, "486058")):
        left, top = x + u, FOOT - rise
        pen.oval(left, top, 15, 14, colour, 0.5)
        pen.oval(left + 2, top + 1, 12, 10, colour)
        pen.polygon([(left + 7, top + 1), (left + 5, top - 3), (left + 10, top - 2)], colour)
        pen.line([(left + 9, top + 2), (left + 11, top + 4), (left + 11, top + 6)], colour, 2.1)
        pen.line([(left + 6, top + 2), (left + 4, top + 7)], colour, 0.55)


def dumpster(scene: Scene, x: int, colour: str) -> None:
    pen, top = scene.matte, FOOT - 31
    ground_shadow(scene, x, 46)
    for u in (4, 36):
        pen.oval(x + u, FOOT - 6, 6, 6, "282838")
    pen.bevel(x, top + 5, 46, 23, colour)
    for u in (3, 17, 31):
        pen.inset(x + u, top + 11, 12, 14, colour)
    pen.polygon([(x + 3, top), (x + 47, top), (x + 45, top + 5), (x - 1, top + 5)], "484860")
    pen.box(x + 3, top, 45, 1, "8088a8")
    pen.bevel(x - 1, top + 5, 48, 4, colour, 1.2)
    pen.box(x + 19, top + 14, 8, 5, "c8b868")


def hydrant(scene: Scene, x: int) -> None:
    pen, red = scene.matte, "c05048"
    ground_shadow(scene, x, 11)
    pen.oval(x + 1, FOOT - 20, 9, 9, red)
    pen.box(x + 4, FOOT - 22, 3, 2, red, 1.3)
    pen.bevel(x - 2, FOOT - 12, 15, 4, red, 0.8)
    pen.cylinder(x + 1, FOOT - 15, 9, 15, red)
    for y in (FOOT - 16, FOOT - 2):
        pen.cylinder(x, y, 11, 2, red, 1.3)
    pen.oval(x + 3, FOOT - 12, 5, 5, "c0b0a0")


def vending_machine(scene: Scene, x: int, colour: str, brand: str) -> None:
    pen, glow, top = scene.matte, scene.glow, FOOT - 58
    ground_shadow(scene, x, 30)
    pen.bevel(x, top, 30, 58, colour)
    glow.box(x + 3, top + 3, 24, 9, colour, 0.8)
    small_print(glow, x + 15, top + 5, brand, "e0d8d0")
    glow.gradient(x + 3, top + 14, 19, 27, "7898a8 587890 405878")
    for y in range(top + 16, top + 40, 9):
        for u in range(x + 5, x + 20, 4):
            glow.box(u, y, 3, 5, scene.pick("a03848 305898 b89040 387858"))
        glow.box(x + 3, y + 5, 19, 2, "283050")
    pen.inset(x + 23, top + 18, 5, 12, "404050")
    glow.box(x + 24, top + 20, 3, 1, "60d090")
    pen.inset(x + 4, top + 46, 20, 7, "282030")
    scene.lamp(x + 15, FOOT, 36, 18, "406078")


def phone_booth(scene: Scene, x: int) -> None:
    pen, glow, top = scene.matte, scene.glow, FOOT - 76
    ground_shadow(scene, x, 32)
    pen.bevel(x, top, 32, 76, "508878")
    pen.bevel(x - 1, top - 2, 34, 4, "508878", 1.2)
    glow.box(x + 3, top + 3, 26, 9, "789880")
    small_print(glow, x + 16, top + 5, "PHONE", "183030")
    glow.gradient(x + 3, top + 14, 26, 54, "487068 385858 284048 203038")
    glow.bevel(x + 11, top + 22, 12, 19, "586878")
    glow.stamp(x + 8, top + 24, "000 000 00. 00. 00. 00. 00. 000 000 .0. .0. .0. ..0", "141828")
    glow.stamp(x + 15, top + 26, "00000 ..... ..... 0.0.0 ..... 0.0.0 ..... 0.0.0", "b0c0c0")
    glow.glaze(x + 3, top + 14, 26, 54)
    for y in (top + 44, top + 56):
        pen.box(x + 3, y, 26, 2, "508878")
    scene.lamp(x + 16, FOOT, 40, 20, "386850")


def street_lamp(scene: Scene, x: int, top: int, foot: int) -> None:
    """A cast-iron post, centred on `x`, with twin globes at row `top`."""
    pen, iron = scene.matte, "586078"
    pen.cylinder(x - 1, top - 6, 3, foot - top + 6, iron)
    pen.cylinder(x - 2, foot - 14, 5, 14, iron)
    for y, half in ((foot - 15, 3), (foot - 6, 4), (foot - 3, 5), (top + 11, 2)):
        pen.cylinder(x - half, y, half * 2 + 1, 3, iron, 1.2)
    for side in (-1, 1):
        globe = x + side * 11
        pen.line(sag((x, top + 8), (globe, top + 5), 5, 6), iron)
        scene.neon.oval(globe - 4, top - 5, 9, 9, "e09850")
        scene.neon.oval(globe - 3, top - 4, 7, 6, "f8d8a0")
        pen.box(globe - 2, top + 4, 5, 2, iron)
        pen.box(globe - 1, top - 6, 3, 1, iron)
    scene.lamp(x, top + 10, 44, 70, "906838")
    scene.lamp(x, WALL_FOOT + 14, 66, 30, "a07030")


def wall_lamp(scene: Scene, x: int, y: int) -> None:
    scene.neon.oval(x - 2, y + 1, 5, 5, "f0d090")
    scene.matte.polygon([(x - 1, y - 2), (x + 1, y - 2), (x + 5, y + 2), (x - 5, y + 2)], "405058")
    scene.lamp(x, y + 22, 28, 36, "b08840")


def paper_lantern(scene: Scene, x: int, y: int) -> None:
    scene.neon.oval(x, y, 10, 13, "c03030")
    scene.neon.oval(x + 2, y + 2, 6, 9, "f08850")
    for row in (3, 6, 9):
        scene.neon.shade(x + 1, y + row, 8, 1, 0.8)
    for row in (-1, 12):
        scene.glow.box(x + 3, y + row, 4, 2, "201020")


def air_conditioner(scene: Scene, x: int, y: int) -> None:
    pen = scene.matte
    pen.shade(x + 1, y + 14, 20, 3)
    pen.bevel(x, y, 22, 14, "a0a8b0")
    pen.oval(x + 2, y + 2, 10, 10, "383848")
    pen.line([(x + 4, y + 4), (x + 9, y + 9)], "808898")
    pen.line([(x + 9, y + 4), (x + 4, y + 9)], "808898")
    for row in range(y + 3, y + 12, 2):
        pen.box(x + 14, row, 6, 1, "505868")


def chain_fence(scene: Scene, x: int, width: int, top: int, bays: int) -> None:
    pen = scene.matte
    for y in range(top, WALL_FOOT):
        for u in range(width):
            if (u + y) % 8 == 0 or (u - y) % 8 == 0:
                pen.dot(x + u, y, "707890" if (u + y) % 8 else "505470")
    pen.bevel(x, top - 1, width, 3, "8890a8")
    for post in range(bays + 1):
        pen.cylinder(x + post * (width - 3) // bays, top - 4, 3, WALL_FOOT - top + 5, "9098b0")


def cat(scene: Scene, x: int, foot: int) -> None:
    scene.glow.stamp(x, foot - 12, _CAT, "784838 d0e070 a87048 a89088")


def silhouette(pen: Pen, x: int, top: int, bottom: int, colour: str, hat: bool = False) -> None:
    """Someone seen from the waist up, centred on `x`."""
    pen.oval(x - 4, top, 9, 11, colour)
    pen.box(x - 2, top + 9, 5, 4, colour)
    pen.rounded(x - 9, top + 12, 19, 10, 4, colour)
    pen.box(x - 10, top + 17, 21, bottom - top - 17, colour)
    if hat:
        pen.box(x - 4, top - 2, 9, 4, colour)
        pen.box(x - 7, top + 2, 15, 2, colour)


def car(scene: Scene, x: int, foot: int, colour: str) -> None:
    """A 112 px coupe in profile, facing left."""
    pen, top = scene.matte, foot - 38

    def shape(*numbers: int) -> list[tuple[float, float]]:
        return [(x + u, top + v) for u, v in zip(numbers[::2], numbers[1::2], strict=True)]

    pen.shade(x + 2, foot - 8, 106, 9, 0.5)
    pen.polygon(shape(30, 14, 45, 1, 50, 0, 76, 0, 81, 2, 94, 14), colour, 0.9)
    pen.line(shape(45, 1, 50, 0, 76, 0), colour, 1.7)
    scene.glow.polygon(shape(35, 13, 47, 3, 77, 3, 87, 13), "202850")
    scene.glow.polygon(shape(46, 13, 55, 3, 59, 3, 50, 13), "404878")
    pen.box(x + 66, top + 2, 3, 12, colour, 0.7)
    pen.polygon(shape(1, 19, 6, 16, 30, 14, 109, 14, 111, 17, 110, 30, 1, 30), colour)
    pen.line(shape(1, 19, 6, 16, 30, 14, 109, 14), colour, 1.7)
    pen.shade(x + 1, top + 24, 110, 7, 0.65)
    pen.box(x + 2, top + 21, 109, 1, "d0d0d8")
    pen.line(shape(36, 15, 36, 29, 66, 29, 68, 15), colour, 0.45)
    pen.box(x + 60, top + 17, 5, 1, "e0e0e8")
    for u in (-1, 102):
        pen.bevel(x + u, top + 25, 11, 4, "a8b0c0")
    scene.glow.box(x + 1, top + 19, 4, 2, "a89058")
    scene.glow.box(x + 108, top + 17, 3, 4, "983038")
    for u in (13, 78):
        pen.oval(x + u - 2, foot - 19, 21, 19, "181420")
        pen.oval(x + u, foot - 17, 17, 17, "383848")
        pen.oval(x + u + 4, foot - 13, 9, 9, "a8b0c0")
        pen.oval(x + u + 6, foot - 11, 5, 5, "585c70")
