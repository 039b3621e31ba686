"""What stands on the plank pier."""

from itertools import pairwise

from art.stages import cargo, masonry, metalwork, props, signs
from art.stages.canvas import Scene, path, sag
from art.stages.harbour import tackle
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT

PILE = "886850"


def _lantern_post(scene: Scene, x: int) -> None:
    pen = scene.matte
    pen.cylinder(x, 48, 5, FOOT - 50, PILE)
    pen.line(path(x, 52, "0,0 18,0 12,0 3,10"), PILE, 0.8, 2)
    scene.neon.box(x + 14, 59, 7, 8, "f0c878")
    pen.polygon(path(x + 17, 54, "0,0 5,5 -5,5"), "403848")
    pen.box(x + 13, 67, 9, 2, "403848")
    scene.lamp(x + 17, 72, 30, 44, "584018")


def moorings(scene: Scene, width: int) -> None:
    """Piles along the pier's far edge, roped together."""
    pen = scene.matte
    piles = [(x, 114 + scene.random.randint(-4, 5)) for x in range(10, width, 59)]
    for (x, top), (next_x, next_top) in pairwise(piles):
        tackle.rope(pen, (x + 5, top + 8), (next_x + 5, next_top + 8), 9)
    for x, top in piles:
        pen.cylinder(x, top, 10, WALL_FOOT + 3 - top, PILE)
        pen.oval(x, top - 2, 10, 4, PILE, 1.4)
        for y in (6, 9):
            pen.cylinder(x - 1, top + y, 12, 2, tackle.ROPE)
    for x, top in (piles[1], piles[6]):
        tackle.gull(scene, x - 1, top - 1)
    _lantern_post(scene, 42)
    _lantern_post(scene, 396)
    tackle.rope_coil(scene, 92)
    for x in (154, 178):
        pen.line([(x + 5, FOOT - 30), (x, FOOT)], cargo.WOOD, width=2)
        pen.line([(x + 5, FOOT - 30), (x + 10, FOOT)], cargo.WOOD, 0.6, 2)
    metalwork.hazard(pen, 150, FOOT - 19, 44, 5)
    signs.plate(scene, 172, FOOT - 31, "ROTTEN DECK", "e8d8a0", "902828")


def bait_shack(scene: Scene, width: int) -> None:
    pen, paint = scene.matte, "6890a0"
    for x in range(0, width - 6, 6):
        top = 40 + abs(x + 3 - width // 2 + 3) // 3
        pen.bevel(x, top, 6, WALL_FOOT + 1 - top, paint, scene.random.uniform(0.78, 1.05))
        pen.box(x + 2, scene.random.randint(112, 136), 2, scene.random.randint(3, 8), PILE)
    for drop, gain in ((4, 0.35), (0, 1), (-2, 1.3)):
        pen.line(path(0, 38 + drop, "-6,26 72,0 150,26"), "985848", gain, 4 if drop >= 0 else 1)
    signs.board(scene, 32, 58, 80, 19, "d8c8a0")
    write(pen, 72, 62, "BAIT", "a03830", 1.7, 2)
    for x in (38, 101):
        tackle.fish(pen, x, 60)
    pen.inset(8, 86, 80, 36, PILE)
    scene.glow.gradient(10, 88, 76, 32, "483030 684030 885438")
    props.silhouette(scene.glow, 68, 98, 120, "302028", hat=True)
    for x in range(14, 54, 8):
        tackle.fish(pen, x, 95 + x % 3)
    masonry.awning(scene, 2, 80, 9, ("e8d8c0", "5890a8"))
    pen.bevel(5, 120, 86, 4, cargo.WOOD)
    scene.lamp(46, 112, 54, 36, "604820")
    masonry.door(scene, 104, "a86050", "dark", top=82)
    pen.bevel(12, 127, 44, 17, "303838")
    small_print(pen, 34, 129, "EELS 3", "d8d8c8")
    small_print(pen, 34, 136, "CRAB 5", "d8d8c8")
    props.drum(scene, 66, "907050")
    props.cat(scene, 69, FOOT - 26)


def net_racks(scene: Scene, width: int) -> None:
    pen = scene.matte
    tackle.net(pen, 6, 66, 56, 52, "506860")
    tackle.net(pen, 66, 66, 56, 40, "805848")
    for x in (2, 62, 122):
        pen.cylinder(x, 58, 4, FOOT - 60, PILE)
    pen.tube(-4, 63, 136, 4, PILE)
    tackle.gull(scene, 34, 63)
    for knot in sag((124, 64), (width + 36, 62), 14, 8):
        pen.polygon(path(*knot, "-3,0 3,0 0,7"), scene.pick("d06050 e0c870 6898b0 d8d8c8"))
    pen.line(sag((124, 64), (width + 42, 61), 14), "483840")
    props.ground_shadow(scene, 84, 74)
    for x, tier in ((84, 0), (109, 0), (134, 0), (96, 1), (121, 1), (110, 2)):
        tackle.lobster_pot(pen, x, FOOT - tier * 14)
    cargo.crate(scene, 14, FOOT, 24, "COD")
