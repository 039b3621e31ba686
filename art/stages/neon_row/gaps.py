"""The openings through which the city shows."""

from art.stages import masonry, props, signs
from art.stages.canvas import Scene, sag
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT

_WASHING = (
    "000..000 00000000 00000001 .000001. .000001. .000001. .000001.",
    "000001 000001 000001 00.001 00..01 00..01 00..01 00..01 00..01",
    "0000001 0000001 1111111 0000001 0000001 0000001",
)


def _yard(scene: Scene, width: int, wall_top: int, colour: str) -> None:
    """Tarmac, closed off by a low wall."""
    masonry.blocks(scene, (0, wall_top, width, 134 - wall_top), colour, (8, 3))
    scene.matte.bevel(0, wall_top - 2, width, 3, "787088")
    scene.matte.gradient(0, 134, width, WALL_FOOT - 134, "383850 484860 585870")


def _cables(scene: Scene, width: int) -> None:
    for start, end, depth in ((14, 20, 9), (18, 22, 15)):
        scene.matte.line(sag((0, start), (width, end), depth), "181428")


def hotel_yard(scene: Scene, width: int) -> None:
    _yard(scene, width, 124, "584860")
    masonry.flank(scene, 0, 14, "a85c50")
    _cables(scene, width)
    props.chain_fence(scene, 0, width, 108, 3)
    signs.blade_sign(scene, 6, 36, "HOTEL", "f0a030", wall_x=0)
    signs.plate(scene, 57, 114, "KEEP OUT", "d0c8b0", "a02830")
    props.drum(scene, 12, "a86040")
    props.drum(scene, 90, "4878a0")
    scene.lamp(58, 130, 64, 34, "484050")


def alley(scene: Scene, width: int) -> None:
    pen = scene.matte
    _yard(scene, width, 112, "605068")
    masonry.flank(scene, 0, 22, "987858")
    for top, depth in ((34, 7), (58, 6)):
        line = sag((20, top), (width, top - 4), depth, 16)
        pen.line(line, "686080")
        for x, y in line[2:-2:3]:
            cloth = scene.pick("d0c8d0,9088a0 c06070,883850 6890c0,486090 d0b870,988050")
            pen.stamp(round(x), round(y) + 1, scene.random.choice(_WASHING), cloth.replace(",", " "))
    props.wall_lamp(scene, 11, 78)
    scene.lamp(52, 54, 50, 40, "705848")
    props.cat(scene, 62, 110)
    props.dumpster(scene, 8, "488868")
    props.rubbish_bags(scene, 56)
    scene.lamp(36, 134, 52, 34, "806038")


def _bowstring(scene: Scene, left: int, right: int) -> None:
    """A riveted steel arch with its hangers."""
    pen, steel = scene.matte, "88a8c0"
    lower, upper = (sag((left, y), (right, y), -rise, 12) for y, rise in ((136, 94), (116, 86)))
    for (x, y), (_, top) in zip(lower[1:-1], upper[1:-1], strict=True):
        pen.line([(x, top), (x, y)], steel, 0.7, width=2)
        pen.line([(x, y), (x, 140)], steel, 0.6)
    for index in range(12):
        start, end = (upper, lower) if index < 6 else (lower, upper)
        pen.line([start[index], end[index + 1]], steel, 0.7)
    for chord, weight in ((lower, 3), (upper, 5)):
        pen.line(chord, steel, 0.55, width=weight)
        pen.line([(x, y - 1) for x, y in chord], steel, width=weight - 2)
    for x, y in upper[1:-1]:
        scene.lamp(round(x), round(y), 20, 18, "386078")
        scene.neon.box(round(x) - 1, round(y) - 1, 2, 2, "88d0e8")


def bridge(scene: Scene, width: int) -> None:
    pen = scene.matte
    masonry.flank(scene, 0, 12, "886878")
    _bowstring(scene, 14, width - 14)
    scene.lamp(50, 126, 44, 28, "605048")
    for x in range(0, width, 10):
        pen.box(x, 119, 1, 22, "586078")
    for y in (116, 123):
        pen.bevel(0, y, width, 3 - (y > 116), "7880a0")
    for x in range(0, width, 20):
        pen.bevel(x, 139, 20, 5, "888498")
    piers = (12, width // 3, width * 2 // 3, width - 12)
    for x in piers:
        masonry.blocks(scene, (x - 8, 112, 17, 34), "9890a0", (9, 7))
        pen.bevel(x - 10, 109, 21, 4, "b0a8b0")
    for x in piers[1:-1]:
        props.street_lamp(scene, x, top=76, foot=109)
    signs.plate(scene, width // 2, 118, "TALLOW CANAL", "304888", "e0e0e0")
    pen.line([*sag((44, 129), (60, 129), 8, 8), *sag((60, 129), (44, 129), -8, 8)], "e07058", width=3)
    for x, y in ((43, 128), (59, 128), (51, 120), (51, 136)):
        pen.box(x, y, 3, 3, "f0e8e0")


def _billboard(scene: Scene, x: int, y: int) -> None:
    pen = scene.matte
    for u in (x + 12, x + 66):
        pen.cylinder(u, y, 4, 124 - y, "585870")
    pen.bevel(x, y, 82, 38, "686880")
    pen.gradient(x + 2, y + 2, 78, 34, "4878b0 58a0b8 88c0b0")
    pen.cylinder(x + 9, y + 8, 14, 25, "e08838")
    pen.cylinder(x + 10, y + 6, 12, 2, "d0d0d8")
    for u, v, size in ((11, 22, 7), (17, 17, 5), (13, 12, 4)):
        pen.outline(x + u, y + v, size, size, "f8f0d0", size // 2)
    write(pen, x + 53, y + 9, "FIZZ", "283060", 1.6, 3, 0.2)
    write(pen, x + 52, y + 8, "FIZZ", "f8f0d0", 1.6, 2, 0.2)
    small_print(pen, x + 52, y + 26, "STAY AWAKE", "283060")
    pen.polygon([(x + 79, y + 2), (x + 70, y + 2), (x + 79, y + 9)], "908878")
    for u in (x + 20, x + 60):
        scene.neon.box(u - 2, y + 38, 5, 2, "e0d0a0")
        scene.lamp(u, y + 30, 34, 34, "807850")


def car_park(scene: Scene, width: int) -> None:
    _billboard(scene, 62, 36)
    _yard(scene, width, 122, "585068")
    masonry.flank(scene, 0, 14, "a06048")
    _cables(scene, width)
    props.chain_fence(scene, 12, width - 12, 100, 4)
    props.car(scene, 42, WALL_FOOT + 3, "a05078")
    props.phone_booth(scene, 4)
    scene.lamp(100, 122, 80, 40, "686070")
