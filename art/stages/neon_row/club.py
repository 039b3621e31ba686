"""The Iron Horn, where the stage ends. Its front fits both the 320 and the 400 px screen."""

from art.stages import ground, masonry, props, signs
from art.stages.canvas import Point, Scene, sag
from art.stages.lettering import small_print
from art.stages.pixels import WALL_FOOT

BRASS = "c8a050"
RED = "ff3848"

# The right half of the bull's head, in pixels from the middle of its brow.
_HORN = ((11, 2), (22, 0), (28, -5), (30, -15), (35, -6), (33, 3), (25, 9), (15, 10))
_FACE = ((0, 0), (10, 1), (15, 10), (14, 19), (9, 27), (11, 33), (7, 38), (0, 38))
_EAR = ((16, 12), (24, 14), (20, 18), (15, 18))
_EYE = ((10, 13), (4, 17))

_DANCERS = (
    """
    .............00.. .............00.. .............00.. ..............00. ......0000....00.
    .....000000...00. .....000000...00. .....000000..000. .....000000..00.. ......0000..000..
    .......00..000... ...0000000000.... ..0000000000..... .00000000000..... .00.00000000.....
    000.00000000..... 00..0000000...... 000..000000...... .000.000000...... ..000000000......
    ....0000000...... ....00000000..... ....00000000..... ....00000000..... ....000..000.....
    ....000..000.....""",
    """
    ..00.........00.. ..00.........00.. .00...00000...00. .00..0000000..00. .00..0000000..00.
    .00..0000000..00. .000.0000000.000. ..000.00000.000.. ...000.000.000... ....000000000....
    .....0000000..... .....0000000..... .....0000000..... ......00000...... ......00000......
    ......00000...... .....000000...... ....0000000...... ....00000000..... ...000000000.....
    ...0000000000.... .....00.00....... .....00.00.......""",
    """
    ......00000...... ......00000...... ....000000000.... ......00000...... ......00000......
    ......00000....00 .......000.....00 ....000000000..00 ...00000000000000 ..00000000000000.
    ..00.0000000..... .000.0000000..... .00..0000000..... .00..0000000..... .00..0000000.....
    .....0000000..... .....0000000..... .....0000000..... .....000.000..... .....000.000.....
    .....000.000..... ....000...000.... ....000...000.... ....000...000....""",
)


def _both_sides(half: tuple[Point, ...], x: int, y: int) -> list[list[Point]]:
    return [[(x + side * u, y + v) for u, v in half] for side in (-1, 1)]


def _bull(scene: Scene, x: int, y: int) -> None:
    for part in (_HORN, _EAR, _FACE):
        for side in _both_sides(part, x, y):
            scene.glow.polygon(side, "401020")
    signs.tubes(scene, _both_sides(_HORN, x, y), "f0b030")
    signs.tubes(scene, _both_sides(_EAR, x, y) + _both_sides(_FACE, x, y), RED)
    signs.tubes(scene, _both_sides(_EYE, x, y), "f0b030")
    for u in (-5, 3):
        scene.neon.box(x + u, y + 30, 3, 3, RED)
    scene.neon.outline(x - 5, y + 34, 11, 11, "f8d870", 5)
    scene.lamp(x, y + 20, 80, 64, "a03028")


def _entrance(scene: Scene, centre: int) -> None:
    """Studded leather doors in a stepped brass frame."""
    pen, glow = scene.matte, scene.glow
    for half, top, colour in ((42, 72, "483048"), (37, 76, BRASS), (34, 79, "281828")):
        pen.bevel(centre - half, top, half * 2 + 1, WALL_FOOT - top, colour)
    for x in (centre - 31, centre + 1):
        pen.bevel(x, 82, 31, 61, "883040")
        for row, y in enumerate(range(86, 134, 5)):
            for u in range(3 + row % 2 * 4, 29, 8):
                pen.stamp(x + u - 1, y, "010 .0.", "682030 d08060")
        pen.oval(x + 8, 91, 15, 15, BRASS)
        glow.oval(x + 10, 93, 11, 11, "a03880")
        glow.oval(x + 12, 95, 5, 5, "d070a8")
        pen.bevel(x + 1, 135, 29, 7, BRASS, 0.8)
    for u in (-4, 3):
        pen.cylinder(centre + u, 110, 3, 14, BRASS, 1.2)
    glow.box(centre, 82, 1, 61, "d86878")
    for half, colour in ((34, BRASS), (32, "882838")):
        pen.polygon(ground.patch(centre - half, half * 2, WALL_FOOT, ground.KERB + 2), colour, 0.85)


def _lounge_window(scene: Scene, x: int) -> None:
    """An arched window with the dance floor's beams and crowd behind it."""
    pen, glow = scene.matte, scene.glow
    pen.rounded(x - 2, 76, 60, 54, 12, BRASS, 0.7)
    glow.rounded(x, 78, 56, 50, 11, "381850")
    glow.gradient(x, 90, 56, 38, "381850 582060 782868")
    for source in (14, 42):
        target = scene.random.randint(2, 40)
        beam = [(x + source, 80), (x + target, 126), (x + target + 13, 126)]
        glow.polygon(beam, scene.pick("684090 903870 485098"))
    for u, dancer in zip((10, 28, 46), scene.random.sample(_DANCERS, 3), strict=True):
        glow.stamp(x + u - 8, 128 - len(dancer.split()), dancer, "180c28", scene.random.random() < 0.5)
    glow.glaze(x + 3, 84, 50, 42)
    pen.bevel(x - 4, 127, 64, 4, BRASS, 0.8)
    scene.lamp(x + 28, 152, 52, 28, "703088")


def _pilaster(scene: Scene, x: int) -> None:
    scene.matte.bevel(x - 7, 0, 15, WALL_FOOT, "484058")
    for y in (38, 70, WALL_FOOT - 6):
        scene.matte.bevel(x - 9, y, 19, 6, BRASS, 0.75)
    scene.neon.box(x - 1, 80, 3, 54, RED, 0.6)
    scene.neon.box(x, 80, 1, 54, "f09088")
    scene.lamp(x, 108, 26, 52, "802028")


def _velvet_rope(scene: Scene, posts: tuple[int, int, int]) -> None:
    pen = scene.matte
    for start, end in (posts[:2], posts[1:]):
        pen.line(sag((start, 129), (end, 129), 8, 10), "d83850", width=2)
    for x in posts:
        pen.cylinder(x - 1, 127, 3, 22, BRASS, 1.2)
        pen.oval(x - 2, 123, 5, 5, BRASS, 1.4)
        pen.oval(x - 4, 147, 9, 3, BRASS)


def stage_door(scene: Scene, width: int) -> None:
    masonry.facade(scene, width, "706078")
    masonry.quoins(scene, 0, facing_right=False)
    masonry.upper_floor(scene, width, "dark")
    masonry.door(scene, 20, "606880", "rose")
    small_print(scene.matte, 34, 124, "STAFF", "d8d0c0")
    props.wall_lamp(scene, 34, 68)
    signs.poster(scene, 56, 92)
    signs.blade_sign(scene, 56, 34, "CLUB", "f058a0", wall_x=72)


def iron_horn(scene: Scene, width: int) -> None:
    pen, centre = scene.matte, width // 2
    masonry.facade(scene, width, "585068", (20, 10))
    for offset in (-140, -96, 96, 140):
        masonry.window(scene, centre + offset - 11, 6, "rose")
    for offset in (-172, -60, 60, 172):
        _pilaster(scene, centre + offset)
    signs.board(scene, centre - 138, 40, 277, 30, "281828")
    for y in (41, 67):
        signs.bulbs(scene, centre - 135, y, 273, "d89050")
    pen.oval(centre - 42, 8, 85, 72, BRASS, 0.6)
    pen.oval(centre - 40, 10, 81, 68, "201424")
    signs.neon_text(scene, centre - 86, 47, "IRON", RED, 2.5)
    signs.neon_text(scene, centre + 87, 47, "HORN", RED, 2.5)
    _entrance(scene, centre)
    _bull(scene, centre, 34)
    for offset in (-144, 88):
        _lounge_window(scene, centre + offset)
    for side in (-1, 1):
        _velvet_rope(scene, (centre + side * 46, centre + side * 76, centre + side * 106))
    scene.lamp(centre, 112, 60, 50, "805040")
    scene.lamp(centre - 10, 168, 170, 56, "a04838")
