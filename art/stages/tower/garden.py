"""The roof garden."""

from art.stages import metalwork, props
from art.stages.canvas import Scene, path, sag
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT
from art.stages.tower import plants
from art.stages.tower.plants import STONE

BARK = "685058"
WATER = "a0c8e0"
TEAK = "a87858"

_BOUGHS = (
    ("0,0 3,-16 -2,-32 4,-48", 9),
    ("-2,-32 -18,-48 -38,-54 -54,-68", 4),
    ("4,-48 22,-58 44,-60 58,-70", 4),
    ("4,-48 0,-68 -12,-86", 5),
    ("22,-58 28,-84", 3),
    ("-22,-50 -32,-80", 3),
)
_CLUMPS = "-16,-100 14,-102 -40,-90 40,-92 -2,-86 -62,-76 62,-78 24,-80 -28,-76 -48,-66 46,-68 74,-64 -72,-62"


def parapet(scene: Scene, width: int) -> None:
    pen = scene.matte
    for x in range(4, width, 10):
        for row, half in enumerate((2, 2, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 2, 1, 1, 2, 2)):
            pen.cylinder(x - half, 122 + row, half * 2 + 1, 1, STONE, 0.85)
    pen.bevel(0, 118, width, 4, STONE)
    pen.bevel(0, WALL_FOOT - 4, width, 4, STONE, 0.8)
    for x in range(width - 12, 0, -110):
        pen.bevel(x, 116, 12, 29, STONE, 0.9)
        pen.bevel(x - 2, 113, 16, 4, STONE)
        metalwork.ball(pen, x + 6, 108, 4, STONE)


def cherry_tree(scene: Scene, width: int) -> None:
    pen, x, root = scene.matte, width // 2, FOOT - 10
    for bough, girth in _BOUGHS:
        pen.line(path(x, root, bough), BARK, 0.7, girth)
    for bough, girth in _BOUGHS:
        pen.line(path(x + girth // 4, root - 1, bough), BARK, 1.15, max(1, girth // 3))
    clumps = [
        (u + scene.random.randint(-4, 4), v + scene.random.randint(-4, 4)) for u, v in path(x, root, _CLUMPS)
    ]
    plants.canopy(scene, clumps[:7], 21, 12, plants.BLOSSOM)
    plants.canopy(scene, clumps[7:], 15, 9, plants.BLOSSOM)
    scene.lamp(x + 20, 40, 130, 70, "604820")
    plants.flower_bed(scene, x - 38, 78, "f0e8f0 e8a0b8")
    plants.cypress(scene, 2)


def fountain(scene: Scene, width: int) -> None:
    pen, glow, x = scene.matte, scene.glow, width // 2
    props.ground_shadow(scene, x - 56, 113)
    scene.lamp(x + 20, 96, 110, 60, "503818")
    pen.oval(x - 58, 126, 117, 12, STONE)
    glow.oval(x - 53, 128, 107, 8, "5880b0")
    pen.cylinder(x - 5, 104, 11, 28, STONE)
    pen.cylinder(x - 2, 72, 5, 30, STONE)
    for y, half in ((102, 32), (82, 16)):
        for row in range(8):
            reach = round(half * (1 - (row / 8) ** 2))
            pen.cylinder(x - reach, y + row, reach * 2 + 1, 1, STONE, 1.1 if row < 2 else 0.8)
        glow.box(x - half + 2, y - 1, half * 2 - 3, 1, WATER)
    metalwork.ball(pen, x, 70, 4, "d0a860")
    for side in (-1, 1):
        for start, end, lift in (
            ((0, 65), (13, 81), 14),
            ((16, 82), (25, 101), 6),
            ((32, 102), (45, 131), 9),
        ):
            for spread, colour in ((0, WATER), (1, "6890c0"), (3, "e0e8f0")):
                jet = sag((x + side * start[0], start[1]), (x + side * (end[0] + spread), end[1]), -lift)
                if spread < 3:
                    glow.line(jet, colour, width=2 - spread)
                for u, v in jet[2::5]:
                    glow.dot(round(u), round(v), colour)
            glow.stamp(x + side * end[0] - 3, end[1] - 2, "0.....0 .0.0.0. ..000..", "e0e8f0")
    for u in range(x - 57, x + 50, 23):
        pen.inset(u, 137, 23, 12, STONE, 0.85)
    pen.bevel(x - 59, 134, 119, 4, STONE)
    for u in (16, width - 16):
        plants.cypress(scene, u)


def _bench(scene: Scene, x: int) -> None:
    pen = scene.matte
    props.ground_shadow(scene, x, 62)
    for u in (x + 2, x + 57):
        pen.bevel(u, 116, 3, FOOT - 116, "404858")
    for y in (117, 122, 127):
        pen.bevel(x, y, 62, 4, TEAK, 0.85)
    pen.bevel(x - 2, 134, 66, 4, TEAK, 1.1)


def pergola(scene: Scene, width: int) -> None:
    pen, dice = scene.matte, scene.random
    for x in (10, width // 2 + 4, width - 16):
        pen.cylinder(x, 46, 8, FOOT - 48, STONE)
        pen.bevel(x - 2, FOOT - 7, 12, 6, STONE, 0.9)
        for y in range(54, 136, 14):
            pen.line([(x - 1, y + 7), (x + 8, y)], BARK, width=2)
            plants.foliage(scene, x + dice.choice((-1, 9)), y + 3, 3, 3, plants.EVERGREEN)
    pen.bevel(-2, 43, width + 6, 6, TEAK)
    for x in range(2, width, 14):
        pen.bevel(x, 37, 5, 7, TEAK, 0.85)
    tones = plants.WISTERIA.split()
    for x in range(4, width, 8):
        length = dice.randint(10, 28)
        for row in range(0, length, 2):
            half = 3 * (length - row) // length
            for u in range(-half, half + 1, 2):
                pen.box(
                    x + u + row // 2 % 2,
                    48 + row,
                    2,
                    2,
                    tones[min(3, dice.randint(0, 1) + (u >= 0) + (row > 9))],
                )
    for x in range(8, width, 21):
        plants.foliage(scene, x, 41 + dice.randint(-3, 3), dice.randint(8, 13), 5, plants.EVERGREEN)
    scene.lamp(width // 2, 60, 150, 80, "504018")
    _bench(scene, 30)
    plants.flower_bed(scene, width // 2 + 20, 58, "e8c058 e07868")
