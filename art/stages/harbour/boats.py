"""The vessels moored alongside. The deck's far edge hides their waterlines."""

from art.stages import cargo, metalwork
from art.stages.canvas import Scene, arc, path
from art.stages.harbour import tackle
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT

WHITE = "d0c8c0"
RIGGING = "403040"


def _wheelhouse(scene: Scene, x: int) -> None:
    pen = scene.matte
    pen.cylinder(x + 46, 44, 13, 24, "c07040")
    pen.cylinder(x + 46, 44, 13, 5, "403840")
    metalwork.plating(scene, (x, 66, 68, 52), WHITE, (34, 26))
    pen.bevel(x - 5, 62, 78, 5, "a05040")
    for u in range(x + 5, x + 60, 15):
        pen.inset(u - 1, 71, 14, 15, "886850")
        scene.glow.gradient(u, 72, 12, 13, "805038 a87040 c08848")
    tackle.lifebuoy(pen, x + 50, 98)
    pen.line(path(x + 16, 62, "0,0 0,-20 -7,-20 7,-20"), RIGGING, width=2)
    scene.neon.box(x + 4, 58, 3, 3, "60d090")


def trawler(scene: Scene, width: int) -> None:
    pen, paint = scene.matte, "487890"
    pen.line([(2, 94), (82, 22), (166, 44)], RIGGING)
    pen.line(path(82, 22, "-18,88 0,0 18,88"), RIGGING)
    pen.cylinder(80, 18, 4, 96, "b89060")
    pen.line([(83, 100), (136, 50)], "b89060", 0.8, 3)
    pen.line([(82, 26), (136, 50), (130, 66)], RIGGING)
    tackle.net(pen, 114, 66, 28, 38, "586860")
    _wheelhouse(scene, 150)
    pen.line(path(236, 114, "0,0 12,-44 28,-44 38,0"), "c07040", width=3)
    metalwork.wheel(pen, 254, 106, 9, "787080")
    sheer = [(x, 116 - max(0, 130 - x) ** 2 / 720) for x in range(0, width + 1, 5)]
    for drop, colour, gain in ((0, WHITE, 1), (6, paint, 1), (15, paint, 0.85), (23, paint, 0.7)):
        strake = [(x, y + drop) for x, y in sheer if x >= drop * 0.55]
        pen.polygon([*strake, (width - 5, WALL_FOOT - 1), (30, WALL_FOOT - 1)], colour, gain)
        pen.line(strake, colour, gain * 0.6)
    pen.line(sheer, "a05040", width=2)
    small_print(pen, 170, 94, "MARY ROE", "384058")
    for x in (132, 196, 250):
        pen.box(x, 117, 1, 8, tackle.ROPE)
        pen.line(arc((x, 130), (5, 5)), "302c38", width=4)


def _anchor(scene: Scene, x: int, y: int) -> None:
    pen = scene.matte
    metalwork.stains(scene, x - 10, y, 22, 60)
    pen.disc(x, y, 8, "888898")
    pen.disc(x, y, 6, "181420")
    for offset, colour in ((2, "202030"), (0, "a09898")):
        u, v = x - offset, y + offset
        pen.line([(u, v), (u, v + 33)], colour, width=4)
        pen.line([(u - 7, v + 11), (u + 7, v + 11)], colour, width=2)
        pen.line(arc((u, v + 22), (14, 11), 10, 170), colour, width=3)
        for side in (-14, 14):
            pen.polygon(path(u + side, v + 18, "0,0 4,8 -4,8"), colour)


def _hull(scene: Scene, width: int) -> None:
    """Plated as a rectangle, then cut back to the rake of the bow."""
    pen = scene.matte
    metalwork.plating(scene, (0, 46, width, 72), "506080", (56, 24))
    metalwork.plating(scene, (0, 118, width, 26), "a05048", (56, 26))
    pen.bevel(0, 38, width, 9, WHITE)
    pen.shade(0, 47, width, 3)
    pen.box(0, 116, width, 2, WHITE)
    for y in range(38, WALL_FOOT):
        rake = round(74 * (1 - ((WALL_FOOT - y) / 106) ** 1.7))
        pen.shade(rake, y, 22, 1, 1.12)
        pen.shade(rake, y, 7, 1, 1.2)
        scene.eraser.box(0, y, rake, 1, "000000")
    for index, mark in enumerate("864"):
        small_print(pen, 84, 120 + index * 7, mark, WHITE)


def _cargo_port(scene: Scene, x: int) -> None:
    pen = scene.matte
    metalwork.hazard(pen, x - 5, 72, 66, 68)
    pen.inset(x - 1, 76, 58, 64, "303040")
    scene.glow.gradient(x, 77, 56, 62, "301c28 502830 783830 985030")
    for u, top in ((1, 118), (3, 98), (21, 118)):
        scene.glow.bevel(x + u, top, 20, 20, "48282c")
        scene.glow.inset(x + u + 3, top + 3, 14, 14, "48282c")
        scene.glow.line(path(x + u, top, "4,15 15,4"), "583434", width=2)
    metalwork.chain(scene.glow, x + 40, 77, 100, "201420")
    metalwork.hook(scene.glow, x + 40, 100, "201420")
    pen.polygon(path(x, 138, "0,0 56,0 50,13 -14,13"), "888088")
    for step in range(2, 14, 3):
        pen.box(x - step, 138 + step, 56 + step // 2, 1, "504850")
    scene.neon.box(x + 25, 67, 7, 4, "f06848")
    scene.lamp(x + 28, 76, 60, 40, "602818")
    scene.lamp(x + 8, 172, 130, 44, "805028")


def freighter(scene: Scene, width: int) -> None:
    pen = scene.matte
    for x, colour, owner in ((120, "608860", "ORBIS"), (264, "b07848", "TALLY")):
        cargo.container(scene, x, 38, 140, colour, owner)
    pen.cylinder(78, 0, 5, 38, WHITE)
    pen.line([(4, 36), (78, 0)], RIGGING)
    metalwork.railing(pen, 4, 38, width, WHITE, 12, 18)
    _hull(scene, width)
    scene.lamp(50, 70, 130, 80, "805020")
    _anchor(scene, 88, 62)
    write(pen, 190, 51, "GREY MARLIN", "e8e0d0", 1.7, 2)
    _cargo_port(scene, 196)
    for x in (132, 162, 324, 350, 376):
        pen.disc(x, 90, 6, "a89068")
        scene.glow.disc(x, 90, 4, "282840" if x == 350 else "b88048")
    for x, bollard in ((52, 4), (282, 368)):
        pen.oval(x - 5, 50, 11, 6, "181420")
        tackle.rope(pen, (x, 53), (bollard + 6, FOOT - 12), 18)
        tackle.bollard(scene, bollard)
    for x in range(110, width, 14):
        scene.neon.box(x, 42, 2, 2, "e0b060")
    cargo.crate(scene, 122, FOOT, 32, "SALT")
    cargo.crate(scene, 154, FOOT, 22)
    tackle.rope_coil(scene, 290)
