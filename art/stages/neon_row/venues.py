"""The big public fronts."""

from art.stages import masonry, props, signs
from art.stages.canvas import Scene
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT

_SCREENS = (
    "0.0.0.0.0.0 ........... .1.1.1.1.1. ........... .....2..... ........... .....2..... ....222....",
    "......00... .....0000.. ........... .2......... 222...1.... .2...111... 2.2..1.1... 11111111111",
    "0000000000. .........0. .1.1.22..0. .....22..0. .000.....0. .0...1.1... .0......... .0000000000",
)
_MOTH = """
    .....0.....0..... ......0...0...... 111....000....111 12111..000..11121 12211110001111221
    .111111000111111. ..1111100011111.. ....111000111.... ...1111.0.1111... ..11211.0.11211..
    ..1111.....1111.."""
_ROCKET = """
    ........1........ .......111....... .......101....... .......111....... .......111.......
    ......11111...... .....11.1.11..... .......222....... .......222.......
    ........2........ ........2........"""


def _cabinet(scene: Scene, x: int, colour: str, screen: str) -> None:
    glow = scene.glow
    glow.bevel(x, 93, 21, 50, colour, 0.42)
    glow.box(x + 2, 95, 17, 5, colour, 0.9)
    glow.stamp(x + 4, 97, "00.000.0.0000", "e0d8c8")
    glow.box(x + 2, 102, 17, 15, "100c20")
    glow.box(x + 4, 104, 13, 11, "183050")
    glow.stamp(x + 5, 105, screen, "58b8d0 d06090 d8c860")
    glow.bevel(x - 1, 119, 23, 5, colour, 0.62)
    glow.stamp(x + 4, 117, "00.......... 00.......... .1....2.0.2.", "c84048 9098a8 d8c860")
    glow.inset(x + 6, 128, 9, 11, "201830")
    glow.stamp(x + 8, 130, "0..0 0..0", "d07838")


def arcade(scene: Scene, width: int) -> None:
    pen, glow = scene.matte, scene.glow
    masonry.facade(scene, width, "6c7890")
    masonry.quoins(scene, 0, facing_right=False)
    masonry.upper_floor(scene, width, "cold dark dark warm")
    signs.board(scene, 16, 47, 154, 24, "202840")
    signs.neon_text(scene, 93, 53, "COIN STORM", "20c8f0")
    pen.bevel(44, 73, 126, 71, "404868")
    glow.gradient(48, 84, 118, 60, "181434 241848 301c58 201440")
    for index, colour in enumerate(("d04878", "4088d0", "d09030", "48b078", "9058d0")):
        _cabinet(scene, 50 + index * 23, colour, _SCREENS[index % len(_SCREENS)])
    glow.box(48, 76, 118, 9, "301848")
    small_print(scene.neon, 107, 78, "PLAY - WIN - PLAY AGAIN", "d878c0")
    signs.bulbs(scene, 49, 86, 118, "70a8d8")
    signs.poster(scene, 17, 79)
    signs.poster(scene, 25, 96)
    props.hydrant(scene, 20)
    scene.lamp(106, 154, 96, 36, "4858c0")


def _film_poster(scene: Scene, x: int, picture: str, sky: str, title: str) -> None:
    glow = scene.glow
    scene.matte.bevel(x, 92, 29, 40, "c09850")
    glow.gradient(x + 2, 94, 25, 36, sky)
    glow.stamp(x + 6, 99, picture, "201428 c8b8a0 d07040")
    for u in range(2, 26, 4):
        height = scene.random.randint(10, 16)
        glow.box(x + u, 130 - height, 5, height, "201428")
    small_print(glow, x + 14, 123, title, "c8a860")


def _box_office(scene: Scene, centre: int) -> None:
    pen, glow = scene.matte, scene.glow
    pen.bevel(centre - 18, 88, 36, 58, "903840")
    glow.rounded(centre - 13, 98, 26, 24, 5, "a07040")
    props.silhouette(glow, centre, 103, 122, "482430")
    pen.bevel(centre - 19, 122, 38, 4, "c09850")
    pen.inset(centre - 14, 129, 28, 13, "903840")
    small_print(glow, centre, 91, "TICKETS", "d8b870")


def cinema(scene: Scene, width: int) -> None:
    pen, glow, centre = scene.matte, scene.glow, width // 2
    masonry.facade(scene, width, "a89088", (24, 12))
    for x in (0, width - 12):
        pen.bevel(x, 0, 12, WALL_FOOT, "b8a098")
        for flute in (3, 7):
            pen.box(x + flute, 0, 2, WALL_FOOT - 14, "786068")
        pen.bevel(x - 1, WALL_FOOT - 12, 14, 13, "887078")
    for x in (24, 38, width - 44, width - 30):
        pen.inset(x - 1, 6, 8, 42, "584858")
        glow.gradient(x, 7, 6, 40, "281838 482048 803850")
    for half, top in ((24, 14), (40, 20), (54, 27)):
        pen.bevel(centre - half, top, half * 2, 56 - top, "582840")
        scene.neon.box(centre - half + 1, top + 1, half * 2 - 2, 1, "c07830")
    signs.neon_text(scene, centre, 33, "ZENITH", "ff5840", 2.3)
    glow.gradient(52, 82, width - 104, 62, "301420 502028 602830")
    for x in (54, 72, width - 89, width - 71):
        pen.bevel(x, 90, 18, 53, "785838")
        glow.gradient(x + 2, 92, 14, 40, "603030 502828 381c24")
        glow.glaze(x + 2, 92, 14, 40, "181008")
        glow.box(x + 2, 116, 14, 1, "c09850")
    _box_office(scene, centre)
    pen.shade(12, 84, width - 24, 4)
    pen.bevel(16, 53, width - 32, 31, "883040")
    glow.gradient(22, 59, width - 44, 19, "a08c78 988068 887058")
    write(glow, centre, 61, "THE MOTH THAT ATE TUESDAY", "381828")
    small_print(glow, centre, 71, "LATE SHOW 11:45", "702030")
    for y in (55, 80):
        signs.bulbs(scene, 20, y, width - 38)
    _film_poster(scene, 18, _MOTH, "284858 387070 689070", "MOTH")
    _film_poster(scene, width - 47, _ROCKET, "282050 583070 984868", "VEGA 9")
    scene.lamp(centre, 98, 120, 44, "a06830")
    scene.lamp(centre, 152, 124, 42, "c88038")


def _stairwell(scene: Scene, x: int, width: int) -> None:
    """An arch over a tiled shaft, its lamps and rails dropping out of sight."""
    pen, glow, centre = scene.matte, scene.glow, x + width // 2
    pen.rounded(x - 6, 68, width + 12, 40, 18, "a0a098")
    for u in (x - 6, x + width):
        for y in range(88, WALL_FOOT, 8):
            pen.bevel(u, y, 6, 8, "a0a098")
    for depth in range(6):
        left, top, gain = x + depth * 5, 74 + depth * 9, 0.92 - depth * 0.14
        span = width - depth * 10
        for rib, tone in enumerate((0.6, 1)):
            glow.rounded(left + rib, top + rib, span - rib * 2, 22, 10 - depth, "486858", gain * tone)
            glow.box(left + rib, top + 12, span - rib * 2, WALL_FOOT - top - 12, "486858", gain * tone)
        for y in range(top + 13, WALL_FOOT, 4):
            glow.box(left + 1, y, span - 2, 1, "486858", gain * 0.75)
        glow.box(left + 1, top + 26, span - 2, min(3, WALL_FOOT - top - 26), "a08040", gain * 0.8)
        glow.box(centre - 10 + depth, top + 4, 20 - depth * 2, 2, "b8e0c0", gain)
    for side in (-1, 1):
        rail = centre + side * (width // 2 - 3)
        glow.line([(rail, 143), (rail, 114), (rail - side * 3, 113), (rail - side * 22, 143)], "90a098")
    pen.bevel(centre - 4, 67, 8, 8, "b8b8b0")
    pen.box(x, WALL_FOOT, width, 2, "c8b050")


def metro(scene: Scene, width: int) -> None:
    pen, glow = scene.matte, scene.glow
    masonry.facade(scene, width, "78887c", (16, 8), top=34)
    masonry.blocks(scene, (0, 104, width, 31), "487860", (8, 5))
    masonry.quoins(scene, 0, facing_right=False, top=40)
    pen.polygon([(22, 33), (58, 12), (94, 33)], "78887c")
    pen.line([(20, 33), (58, 11), (96, 33)], "b0b0a8", width=3)
    masonry.cornice(scene, 0, 33, width, "b0b0a8")
    pen.oval(49, 18, 19, 19, "404850")
    glow.oval(51, 20, 15, 15, "c0c8a8")
    glow.line([(58, 22), (58, 27), (54, 25)], "202830")
    signs.board(scene, 16, 43, 84, 23, "183028")
    signs.neon_text(scene, 58, 48, "METRO", "58e060")
    _stairwell(scene, 23, 70)
    signs.plate(scene, 124, 52, "EMBER ST", "304888", "e0e0e0")
    pen.bevel(108, 65, 32, 21, "c8c8b8")
    pen.line([(111, 81), (119, 81), (129, 69), (137, 69)], "c03848")
    pen.line([(111, 70), (120, 70), (126, 77), (137, 77)], "3060b0")
    props.vending_machine(scene, 110, "c06838", "FIZZ")
    scene.lamp(58, 152, 74, 34, "509060")
