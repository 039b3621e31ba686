"""Boilers, the great ladle and the blast furnace."""

from art.stages import masonry, metalwork, props, signs
from art.stages.canvas import Scene, arc, path, sag
from art.stages.foundry import heat
from art.stages.foundry.heat import FIRELIGHT
from art.stages.lettering import write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT

IRON = "808088"
COPPER = "c08058"
FIREBRICK = "a88068"


def _coal_heap(scene: Scene, x: int, width: int) -> None:
    for y in range(FOOT - width // 3, FOOT - 1, 2):
        half = (y - FOOT + width // 3) * 3 // 2 + 1
        for u in range(x - half, x + half, 3):
            scene.matte.bevel(u + scene.random.randint(-1, 1), y, 4, 4, scene.pick("303038 404048 585860"))


def _boiler(scene: Scene, x: int) -> None:
    pen = scene.matte
    metalwork.pipe(pen, [(x, 0), (x, 60)], 18, IRON)
    pen.bevel(x - 38, 126, 77, 20, IRON, 0.7)
    for radius, drop, gain in ((44, 0, 0.4), (43, 0, 1.25), (42, 1, 0.95), (36, 0, 0.5), (35, 1, 0.85)):
        pen.disc(x, 92 + drop, radius, IRON, gain)
    for u, v in arc((x, 92), (39, 39), steps=28):
        metalwork.rivets(pen, round(u), round(v), 1, IRON)
    pen.bevel(x - 22, 92, 45, 30, IRON, 0.6)
    heat.fire(scene, x - 19, 95, 39, 24)
    for u in range(x - 15, x + 18, 6):
        scene.glow.box(u, 95, 2, 24, "281418")
    metalwork.gauge(scene, x, 71, 7)
    for u in (-19, 19):
        metalwork.wheel(pen, x + u, 79, 5, "e06048")
    scene.lamp(x, 110, 62, 52, FIRELIGHT)
    scene.lamp(x - 12, 164, 70, 28, FIRELIGHT)


def boilers(scene: Scene, width: int) -> None:
    pen = scene.matte
    masonry.facade(scene, width, "887068", (12, 5))
    metalwork.pipe(pen, [(0, 38), (width, 38)], 9, COPPER)
    metalwork.pipe(pen, path(width // 2, 0, "0,38 0,144"), 7, COPPER)
    for x in (62, width - 62):
        _boiler(scene, x)
    metalwork.wheel(pen, width // 2, 72, 8, "e06048")
    _coal_heap(scene, width // 2, 54)
    scene.lamp(width // 2, 70, 140, 76, "602000")
    pen.line(path(width // 2, FOOT, "6,-14 16,-48 13,-49 19,-47"), "c09860", width=2)
    for x in (0, width - 12):
        metalwork.stanchion(pen, x, 0, 12, IRON)


def _tipped_ladle(scene: Scene, x: int, y: int) -> None:
    """Pivots on x, y, with its lip low on the right."""
    pen = scene.matte
    for left, right, gain in ((-30, 30, 0.45), (-27, 28, 0.68), (-18, 27, 0.88), (-4, 24, 1.1), (9, 16, 1.4)):
        side = [
            (left, -28),
            (right, -28),
            (right * 0.82, 27),
            (right * 0.6, 33),
            (left * 0.6, 33),
            (left * 0.82, 27),
        ]
        pen.polygon([(x + u * 0.6 - v * 0.8, y + u * 0.8 + v * 0.6) for u, v in side], IRON, gain)
    for depth, half in ((-16, 28), (18, 25)):
        hoop = [
            (x + u * 0.6 - v * 0.8, y + u * 0.8 + v * 0.6) for u, v in sag((-half, depth), (half, depth), 4)
        ]
        pen.line(hoop, IRON, 0.4, 5)
        pen.line(hoop, IRON, 1.05, 3)
        for u, v in hoop[2::3]:
            pen.dot(round(u), round(v), IRON, 1.7)
    pen.polygon(arc((x + 22, y - 17), (32, 10), tilt=53), IRON, 1.2)
    scene.glow.polygon(arc((x + 22, y - 17), (28, 7), tilt=53), "882818")
    scene.neon.polygon(arc((x + 27, y - 10), (20, 5), tilt=53), "f09030")
    scene.neon.polygon(arc((x + 31, y - 5), (13, 3), tilt=53), "f8d880")
    pen.line([(x - 2, 30), (x - 2, y)], "c09840", 0.45, 9)
    pen.line([(x - 2, 30), (x - 2, y)], "c09840", 1, 6)
    metalwork.ball(pen, x - 1, y, 7, IRON)


def teeming_bay(scene: Scene, width: int) -> None:
    pen = scene.matte
    heat.shield(scene, width)
    for x in (0, width - 16):
        metalwork.stanchion(pen, x, 0, 16, IRON)
    metalwork.chain(pen, 52, 30, 84, IRON)
    _tipped_ladle(scene, 86, 72)
    metalwork.plating(scene, (0, 16, width, 16), "c09840", (50, 16))
    pen.bevel(66, 26, 38, 11, IRON)
    props.ground_shadow(scene, 92, 84)
    masonry.blocks(scene, (92, 128, 84, 21), FIREBRICK, (12, 5))
    pen.oval(89, 121, 90, 11, IRON)
    scene.neon.oval(94, 122, 80, 7, "e06820")
    scene.neon.oval(112, 123, 44, 4, "f8c060")
    heat.stream(scene.neon, path(124, 77, "0,0 5,6 8,16 10,30 10,46"), 7)
    heat.sparks(scene, 134, 124, 32)
    heat.fire(scene, 124, 137, 20, 12, arched=True)
    for x in (188, 208):
        pen.polygon(path(x, FOOT - 1, "0,0 2,-30 15,-30 17,0"), IRON, 0.38)
        pen.inset(x + 5, FOOT - 24, 8, 18, IRON, 0.55)
        scene.neon.box(x + 3, FOOT - 32, 12, 2, "e06820")
    signs.plate(scene, 52, 113, "OPEN CHANNEL", "e8c858", "302020")
    scene.lamp(134, 104, 124, 84, FIRELIGHT)
    scene.lamp(110, 40, 150, 50, "802400")
    scene.lamp(110, 160, 130, 32, "983400")


def _maw(scene: Scene, x: int) -> None:
    pen = scene.matte
    pen.polygon([(x - 56, 143), *arc((x, 106), (56, 48), 180, 360), (x + 56, 143)], FIREBRICK, 0.35)
    for angle in range(180, 360, 12):
        outer, inner = (arc((x, 106), radii, angle + 1, angle + 10, 3) for radii in ((54, 46), (43, 36)))
        pen.polygon([*outer, *inner[::-1]], FIREBRICK, scene.random.uniform(0.75, 1))
    for u in (x - 55, x + 43):
        masonry.blocks(scene, (u, 106, 13, 38), FIREBRICK, (13, 7), staggered=False)
    heat.fire(scene, x - 41, 72, 83, 70, arched=True, colours=heat.BANKED_FLAME)
    for u, top in ((-30, 82), (-15, 74), (0, 72), (15, 74), (30, 82)):
        scene.glow.polygon(
            [(x + u - 3, top), (x + u + 3, top), (x + u + 2, 98), (x + u, 104), (x + u - 2, 98)], "201014"
        )
    scene.glow.box(x - 37, 90, 75, 3, "201014")
    for u in range(x - 37, x + 40, 15):
        scene.glow.polygon(path(u, 142, "-3,0 0,-14 3,0"), "401818")
    pen.bevel(x - 60, 141, 121, 6, IRON)
    scene.lamp(x, 108, 150, 84, FIRELIGHT)
    scene.lamp(x - 14, 172, 190, 52, "e84800")


def blast_furnace(scene: Scene, width: int) -> None:
    pen, middle = scene.matte, width // 2 + 10
    heat.shield(scene, width)
    for y in range(WALL_FOOT):
        half = min(104 + y // 2, 134)
        pen.cylinder(middle - half, y, half * 2, 1, IRON, {0: 0.5, 1: 1.15}.get(y % 24, 0.85))
        if y % 24 == 4:
            metalwork.rivets(pen, middle - half + 3, y, half * 2 - 4, IRON)
            metalwork.stains(scene, middle - half, y - 2, half * 2, 18)
    for y in range(2, WALL_FOOT - 20, 24):
        for u in range(-96 + y // 24 % 2 * 24, 100, 48):
            pen.shade(middle + u, y, 1, 22)
    for side in (-1, 1):
        for reach in (84, 116):
            x = middle + side * reach
            metalwork.pipe(pen, [(x, 48), (x, 112)], 10, COPPER)
            metalwork.ball(pen, x, 114, 10, IRON)
            pen.disc(x, 114, 6, "281418")
            scene.neon.disc(x, 114, 4, "e06820")
            scene.neon.disc(x, 114, 2, "f8c060")
            scene.lamp(x, 116, 28, 30, "903808")
        edge = middle + side * 160
        metalwork.pipe(pen, [(middle, 42), (edge, 42), (edge, WALL_FOOT + 2)], 18, IRON)
        metalwork.wheel(pen, edge, 98, 9, "e06048")
        metalwork.gauge(scene, edge, 76)
    _maw(scene, middle)
    signs.board(scene, middle - 54, 32, 108, 20, "484048")
    write(scene.glow, middle, 37, "OLD CINDER", "d89048", 1.5, 2)
