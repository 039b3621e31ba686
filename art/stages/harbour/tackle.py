"""Small things of the waterfront."""

from art.stages.canvas import Pen, Scene, arc, sag
from art.stages.props import FOOT, ground_shadow

ROPE = "c0a070"

_GULL = """
    ........000.. .......00300. .......000044 ......0000... ..11110000... 2211111000... .211111000...
    ...000000.... .....4.4..... .....4.4....."""


def gull(scene: Scene, x: int, foot: int, mirrored: bool = False) -> None:
    scene.glow.stamp(x, foot - 10, _GULL, "d0b8b0 887890 382c48 201828 d08840", mirrored)


def bollard(scene: Scene, x: int) -> None:
    pen, iron = scene.matte, "585868"
    ground_shadow(scene, x, 14)
    pen.cylinder(x + 2, FOOT - 15, 10, 15, iron)
    pen.bevel(x - 1, FOOT - 3, 16, 3, iron)
    pen.oval(x - 1, FOOT - 19, 16, 7, iron, 0.6)
    pen.oval(x, FOOT - 19, 15, 5, "c0a048")
    for y in (10, 7):
        pen.cylinder(x + 1, FOOT - y, 12, 2, ROPE)


def rope_coil(scene: Scene, x: int) -> None:
    for turn in range(4):
        scene.matte.oval(x, FOOT - 5 - turn * 2, 22, 7, ROPE, 0.45)
        scene.matte.oval(x, FOOT - 6 - turn * 2, 22, 7, ROPE, 0.8 + turn * 0.06)
    scene.matte.oval(x + 6, FOOT - 10, 10, 3, ROPE, 0.3)


def rope(pen: Pen, start: tuple[int, int], end: tuple[int, int], depth: int) -> None:
    pen.line(sag(start, end, depth), ROPE, 0.55, 2)
    pen.line(sag(start, end, depth), ROPE)


def lifebuoy(pen: Pen, x: int, y: int) -> None:
    pen.line(arc((x, y + 1), (6, 6)), "403038", width=3)
    for eighth in range(8):
        colour = "e8e0d0" if eighth % 2 else "d85038"
        pen.line(arc((x, y), (6, 6), eighth * 45 + 22, eighth * 45 + 67, 4), colour, width=3)


def net(pen: Pen, x: int, top: int, width: int, drop: int, colour: str) -> None:
    """Hangs in a swag, with floats along its hem."""
    hem = sag((x, top + drop // 2), (x + width, top + drop // 2), drop // 2, width)
    for u, (_, bottom) in enumerate(hem):
        for y in range(top, round(bottom)):
            if (u + y) % 6 == 0 or (u - y) % 6 == 0:
                pen.dot(x + u, y, colour)
    pen.line([(x, top), *hem, (x + width, top)], colour)
    for float_x, float_y in hem[4::10]:
        pen.oval(round(float_x) - 2, round(float_y) - 1, 5, 4, "e08848")


def lobster_pot(pen: Pen, x: int, foot: int) -> None:
    pen.rounded(x, foot - 15, 24, 15, 6, "302c38")
    for u in range(x + 3, x + 22, 3):
        pen.box(u, foot - 13, 1, 12, "608878")
    for y in range(foot - 11, foot, 3):
        pen.box(x + 1, y, 22, 1, "608878")
    pen.line(arc((x + 11.5, foot - 3), (11, 12), 180, 360), ROPE, 0.9)
    pen.bevel(x, foot - 3, 24, 3, ROPE, 0.75)


def fish(pen: Pen, x: int, y: int) -> None:
    """Hung by the tail."""
    body = "..3.. ..3.. 0.0.0 .000. ..0.. .001. .011. 00112 00112 00112 00112 .011. .031. ..1.."
    pen.stamp(x, y, body, "587890 a8c0c8 e0e0d8 383040")
