"""The sky lobby: green marble, brass and glass."""

from art.stages import metalwork, props
from art.stages.canvas import Scene, arc, path, sag
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT
from art.stages.tower import plants
from art.stages.tower.floors import BRASS
from art.stages.tower.plants import STONE

SERPENTINE = "386060"
FRAME = "485068"


def _marble(scene: Scene, area: tuple[int, int, int, int], colour: str, slab: tuple[int, int]) -> None:
    x, y, width, height = area
    pen, dice = scene.matte, scene.random
    for top in range(y, y + height, slab[1]):
        for left in range(x, x + width, slab[0]):
            right, bottom = min(left + slab[0], x + width), min(top + slab[1], y + height)
            pen.box(left, top, right - left, bottom - top, colour, 0.72)
            pen.box(left, top, right - left - 1, bottom - top - 1, colour, dice.uniform(0.93, 1.04))
            for gain in (0.86, 1.14, 1.24):
                u, vein = dice.randrange(left - 8, right - 4), []
                for v in range(top, bottom - 1, 3):
                    u += dice.randint(-1, 4)
                    if left <= u < right - 1:
                        vein.append((u, v))
                if len(vein) > 1:
                    pen.line(vein, colour, gain)


def _column(scene: Scene, x: int) -> None:
    pen = scene.matte
    pen.cylinder(x - 9, 0, 19, WALL_FOOT, STONE, 0.9)
    for u in range(x - 6, x + 9, 4):
        pen.shade(u, 36, 1, 98, 0.84)
    for y, half, height in ((24, 13, 4), (28, 11, 4), (32, 10, 2), (132, 10, 3)):
        pen.cylinder(x - half, y, half * 2 + 1, height, BRASS)
    pen.bevel(x - 12, 135, 25, 12, SERPENTINE)


def _ceiling(scene: Scene, width: int) -> None:
    pen = scene.matte
    pen.box(0, 0, width, 22, STONE, 0.7)
    pen.line([(x, 10 + x % 12) for x in range(0, width, 6)], BRASS)
    pen.bevel(0, 20, width, 4, BRASS)


def _curtain_wall(scene: Scene, width: int, bays: int) -> None:
    pen, bay = scene.matte, width // bays
    for x in range(0, width - bay + 1, bay):
        pen.line(arc((x + bay / 2, 52), (bay / 2, 27), 180, 360), FRAME, width=2)
        for tip in arc((x + bay / 2, 52), (bay / 2, 27), 225, 315, 2):
            pen.line([(x + bay // 2, 52), tip], FRAME)
        for offset, length in ((0, 20), (8, 12)):
            scene.glow.line(path(x + 8, 78 + offset, f"0,0 {length},-{length}"), "c0c8e0")
        pen.bevel(x - 2, 0, 4, WALL_FOOT, FRAME)
    pen.bevel(0, 52, width, 3, FRAME)
    pen.tube(0, 118, width, 2, BRASS)
    pen.bevel(0, WALL_FOOT - 6, width, 6, SERPENTINE)
    _ceiling(scene, width)


def _sconce(scene: Scene, x: int, y: int) -> None:
    scene.neon.polygon(path(x, y, "-6,-10 -3,-8 0,-13 3,-8 6,-10 2,0 -2,0"), "e0c088")
    scene.matte.polygon(path(x, y, "-3,0 3,0 0,9"), BRASS)
    scene.lamp(x, y - 10, 30, 44, "705020")


def _lift(scene: Scene, x: int) -> None:
    pen = scene.matte
    for step in range(3):
        pen.bevel(x - 32 + step * 2, 58 + step * 2, 65 - step * 4, 86 - step * 2, BRASS, 0.9 - step * 0.15)
    pen.gradient(x - 26, 64, 53, 80, "a88850 c0a060 a88850 987848 806040")
    for tip in arc((x, 108), (25, 40), 180, 360, 10):
        pen.line([(x, 108), tip], BRASS, 0.55)
    pen.polygon(arc((x, 108), (10, 11), 180, 360), SERPENTINE)
    for y in (109, 113, 117):
        pen.box(x - 26, y, 53, 2, SERPENTINE)
    pen.box(x, 64, 1, 80, "302830")
    pen.polygon(arc((x, 56), (17, 16), 180, 360), BRASS)
    scene.glow.polygon(arc((x, 55), (14, 13), 180, 360), "b8a888")
    marks = arc((x, 54), (11, 10), 190, 350, 6)
    for u, v in marks:
        scene.glow.dot(round(u), round(v), "403038")
    scene.glow.line([(x, 55), scene.random.choice(marks)], "802828")


def lifts(scene: Scene, width: int) -> None:
    _marble(scene, (0, 0, width, 112), "b0a8a8", (36, 28))
    _marble(scene, (0, 112, width, 32), SERPENTINE, (36, 32))
    scene.matte.bevel(0, 110, width, 3, BRASS)
    _ceiling(scene, width)
    for x in (48, 156):
        _lift(scene, x)
    _sconce(scene, 102, 66)
    scene.lamp(102, 84, 130, 90, "483818")
    small_print(scene.matte, 102, 84, "FLOOR", "484050")
    small_print(scene.matte, 102, 91, "200", "484050")
    scene.matte.bevel(98, 99, 9, 10, BRASS)
    scene.neon.box(101, 102, 3, 3, "f0d8a0")
    _column(scene, width - 6)


def lounge(scene: Scene, width: int) -> None:
    pen, velvet = scene.matte, "985068"
    _curtain_wall(scene, width, 4)
    props.ground_shadow(scene, 62, 90)
    for x in range(68, 140, 26):
        pen.rounded(x, 112, 27, 24, 5, velvet, 0.55)
        pen.rounded(x + 1, 112, 25, 20, 5, velvet, 0.9)
        pen.stamp(x + 6, 118, "0.....0.....0 . . . . ...0.....0", "583048")
        pen.bevel(x, 131, 26, 7, velvet, 1.15)
    pen.bevel(64, 138, 86, 7, velvet, 0.7)
    for x in (61, 145):
        pen.cylinder(x, 126, 9, 19, velvet)
        metalwork.ball(pen, x + 4, 126, 5, velvet)
        pen.box(x + 3, 145, 3, 4, BRASS)
    pen.cylinder(167, 90, 2, 58, BRASS)
    pen.bevel(162, FOOT - 3, 12, 3, BRASS)
    scene.glow.polygon(path(167, 78, "-5,0 6,0 10,13 -9,13"), "d8b078")
    scene.glow.box(158, 91, 20, 1, "986848")
    scene.lamp(167, 112, 56, 44, "503818")
    plants.palm(scene, 34)
    plants.palm(scene, 204)


def reception(scene: Scene, width: int) -> None:
    pen, middle = scene.matte, width // 2
    _marble(scene, (0, 0, width, WALL_FOOT), SERPENTINE, (44, 48))
    _ceiling(scene, width)
    for index, tip in enumerate(arc((middle, 60), (44, 30), 180, 360, 16)):
        pen.line([(middle, 60), tip], BRASS, 0.7 if index % 2 else 1.1)
    pen.polygon(arc((middle, 60), (14, 13), 180, 360), BRASS, 1.15)
    pen.bevel(middle - 56, 60, 113, 3, BRASS)
    write(pen, middle, 69, "MERIDIAN", "182830", 2, 2)
    write(scene.glow, middle, 68, "MERIDIAN", "d8b878", 2, 2)
    scene.lamp(middle, 56, 90, 60, "504020")
    for x, city in ((32, "OSLO"), (width - 32, "LIMA")):
        metalwork.gauge(scene, x, 44, 7)
        small_print(pen, x, 56, city, BRASS)
        _sconce(scene, x, 88)
    props.ground_shadow(scene, 42, 136)
    _marble(scene, (42, 116, 136, 28), STONE, (34, 28))
    pen.shade(42, 116, 136, 3)
    pen.bevel(38, 112, 144, 4, "383848")
    pen.bevel(44, 144, 132, 5, BRASS, 0.7)
    for y in (125, 129):
        pen.box(42, y, 136, 1, BRASS, 0.8)
    pen.bevel(138, 97, 20, 13, FRAME)
    pen.box(146, 110, 4, 2, FRAME)
    pen.stamp(112, 107, "...0... ..010.. .00010. .00000. 2222222", f"{BRASS} f8f0c8 403038")
    plants.foliage(scene, 66, 96, 9, 6, plants.BLOSSOM)
    pen.cylinder(63, 103, 7, 9, "88a8c8")
    for x in (0, width):
        _column(scene, x)


def _armillary(scene: Scene, x: int) -> None:
    pen, y = scene.matte, 86
    props.ground_shadow(scene, x - 22, 45)
    pen.line(path(x, y, "-17,36 17,-36"), BRASS, 0.7, 2)
    rings = (((30, 30), 0), ((29, 9), 25), ((11, 29), 25), ((28, 13), -20))
    for start in (180, 0):
        for radii, tilt in rings:
            for drop, gain in ((1, 0.42), (0, 0.7 if start else 1.1)):
                pen.line(arc((x, y + drop), radii, start, start + 180, tilt=tilt), BRASS, gain, 2)
        if start:
            metalwork.ball(pen, x, y, 9, "50a0a0")
    pen.cylinder(x - 3, 117, 7, 8, BRASS)
    _marble(scene, (x - 18, 126, 37, 20), SERPENTINE, (37, 20))
    for top in (123, FOOT - 4):
        pen.bevel(x - 22, top, 45, 4, STONE)


def gallery(scene: Scene, width: int) -> None:
    pen, middle = scene.matte, width // 2
    _curtain_wall(scene, width, 3)
    _armillary(scene, middle)
    for side in (-1, 1):
        pen.line(sag((middle + side * 36, 127), (middle + side * 74, 127), 9), "a04058", width=2)
        for reach in (36, 74):
            x = middle + side * reach
            pen.cylinder(x - 1, 125, 3, 23, BRASS)
            pen.bevel(x - 4, FOOT - 2, 9, 3, BRASS)
            metalwork.ball(pen, x, 123, 2, BRASS)
    plants.palm(scene, 30)


def garden_doors(scene: Scene, width: int) -> None:
    pen = scene.matte
    _marble(scene, (0, 0, width, WALL_FOOT), "b0a8a8", (31, 36))
    _ceiling(scene, width)
    pen.bevel(26, 58, 72, 86, BRASS, 0.85)
    for x in (30, 64):
        scene.eraser.box(x, 62, 30, 70, "000000")
        pen.line(path(x, 62, "0,20 15,0 29,20 15,40 0,20"), BRASS, 0.8)
        pen.box(x + 15, 102, 1, 30, BRASS, 0.8)
        pen.inset(x, 134, 30, 8, BRASS)
    for x in (57, 65):
        pen.cylinder(x, 98, 2, 18, BRASS, 1.2)
    pen.bevel(24, 41, 76, 15, SERPENTINE)
    write(scene.glow, 62, 45, "SKY GARDEN", "d8b878")
    for x in (2, width - 6):
        _column(scene, x)
