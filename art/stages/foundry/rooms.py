"""The cooler parts of the mill: its entrance, stores, stairs and control room."""

from art.stages import cargo, masonry, metalwork, props, signs
from art.stages.canvas import Scene, arc, path
from art.stages.foundry import heat
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT

WALL = "889090"
SAFETY = "f0a048"


def _work_lamp(scene: Scene, x: int, y: int) -> None:
    scene.matte.box(x, 0, 1, y, "303038")
    scene.neon.oval(x - 3, y + 2, 7, 5, "b8e8d8")
    scene.matte.polygon(path(x, y, "-2,-2 2,-2 8,4 -8,4"), "507868")
    scene.lamp(x, y + 46, 50, 56, "708068")
    scene.lamp(x - 10, 166, 64, 24, "485848")


def clocking_in(scene: Scene, width: int) -> None:
    pen = scene.matte
    metalwork.plating(scene, (0, 0, width, WALL_FOOT), WALL, (40, 36))
    signs.board(scene, 12, 36, 168, 24, "403840")
    signs.neon_text(scene, 96, 42, "CINDER WORKS", "f07828")
    metalwork.hazard(pen, 8, 64, 78, 80)
    masonry.shutter(scene, 16, 74, 62, 70)
    for x in (126, 146, 166):
        pen.bevel(x, 84, 20, 63, "6890a0", scene.random.uniform(0.85, 1.1))
        for y in (90, 93, 96, 134, 137):
            pen.box(x + 5, y, 10, 1, "283840")
        pen.bevel(x + 14, 110, 3, 7, "d0d0c0")
    for x in (130, 162):
        pen.stamp(
            x,
            78,
            "....000.... ..0010000.. .001000000. .000000000. .000000000. 22222222222",
            "e0a838 f8e090 a07028",
        )
    pen.bevel(95, 94, 22, 28, "a08868")
    metalwork.gauge(scene, 106, 103, 6)
    pen.box(100, 115, 12, 2, "282028")
    pen.bevel(90, 69, 33, 19, "d0d0b8")
    small_print(pen, 106, 72, "SAFE", "306040")
    small_print(pen, 106, 80, "0 DAYS", "a02828")
    props.wall_lamp(scene, 156, 66)
    scene.lamp(120, 160, 90, 26, "605030")
    metalwork.stanchion(pen, width - 12, 0, 14, WALL)


def ingot_yard(scene: Scene, width: int) -> None:
    pen = scene.matte
    heat.shield(scene, width)
    metalwork.pipe(pen, [(0, 20), (width, 20)], 12, WALL)
    props.ground_shadow(scene, 14, 66)
    cargo.pallet(pen, 14, FOOT, 66)
    for course in range(4):
        for x in range(15 + course * 8, 78 - course * 8 - 8, 16):
            top = FOOT - 13 - course * 7
            pen.polygon(path(x, top, "2,0 13,0 15,6 0,6"), "b0b0b8", scene.random.uniform(0.7, 0.95))
            pen.line(path(x, top, "2,0 13,0 15,6"), "e8e8e8")
            pen.box(x, top + 6, 15, 1, "404048")
    props.ground_shadow(scene, 112, 54)
    for x, y in ((116, 124), (127, 121), (139, 120), (151, 122), (160, 125)):
        scene.neon.disc(x + 1, y - 2, 5, "c84818")
        pen.disc(x, y - 1, 4, "403038")
    pen.polygon(path(108, 121, "0,0 62,0 55,20 7,20"), "a07860")
    pen.bevel(106, 120, 67, 4, "a07860", 1.1)
    small_print(pen, 139, 128, "SLAG", "f0e0c0")
    for x in (122, 156):
        metalwork.ball(pen, x, FOOT - 7, 6, WALL)
    scene.lamp(139, 126, 56, 44, "a04008")
    _work_lamp(scene, 54, 70)


def stair_bay(scene: Scene, width: int) -> None:
    pen, deck = scene.matte, 64
    heat.shield(scene, width)
    for step in range(10):
        pen.bevel(12 + step * 8, WALL_FOOT - 5 - step * 8, 16, 3, WALL, 1.5)
        if step % 3 == 0:
            pen.cylinder(16 + step * 8, WALL_FOOT - 32 - step * 8, 2, 28, SAFETY)
    pen.line([(18, WALL_FOOT), (98, deck)], SAFETY, 0.7, 4)
    pen.line([(14, WALL_FOOT - 30), (92, deck - 28)], SAFETY, width=2)
    metalwork.railing(pen, 92, deck, width - 92, SAFETY, 28)
    metalwork.truss(pen, 92, deck, width - 92, 13, WALL)
    metalwork.stanchion(pen, 100, deck + 13, 10, WALL)
    props.ground_shadow(scene, 160, 46)
    for x, colour in ((160, "5890a8"), (175, "c06050"), (190, "5890a8")):
        pen.bevel(x + 4, 98, 5, 7, "d0b060")
        metalwork.ball(pen, x + 6, 109, 6, colour)
        pen.cylinder(x, 109, 13, FOOT - 109, colour)
        pen.cylinder(x, 116, 13, 4, "d0d0c0")
    props.wall_lamp(scene, 150, deck + 15)
    scene.lamp(140, 156, 90, 40, "705028")
    scene.lamp(80, 76, 150, 80, "903808")


def _fan(scene: Scene, x: int, y: int) -> None:
    pen = scene.matte
    pen.bevel(x - 21, y - 21, 43, 43, WALL, 0.8)
    pen.disc(x, y, 19, WALL, 0.4)
    scene.glow.disc(x, y, 17, "985028")
    for angle in range(10, 370, 72):
        scene.glow.polygon([(x, y), *arc((x, y), (17, 17), angle, angle + 42, 4)], "142428")
    metalwork.ball(pen, x, y, 4, WALL)


def control_room(scene: Scene, width: int) -> None:
    pen, glow = scene.matte, scene.glow
    masonry.facade(scene, width, "98a8a0", (16, 8))
    _fan(scene, 158, 44)
    metalwork.pipe(pen, path(0, 0, "0,34 122,34 122,0"), 9, "c08058")
    signs.board(scene, 36, 46, 64, 14, "303840")
    write(glow, 68, 50, "CONTROL", "78c8b0")
    pen.inset(10, 64, 118, 52, WALL, 0.7)
    glow.gradient(13, 67, 112, 46, "143038 1c4848 286058")
    for x in range(17, 118, 21):
        glow.bevel(x, 72, 18, 15, "284048")
        glow.box(x + 2, 74, 14, 10, "0c2820")
        glow.line([(x + 2 + u, 79 + scene.random.randint(-3, 3)) for u in range(0, 14, 2)], "50b880")
    glow.box(13, 98, 112, 15, "183038")
    for x in range(16, 122, 4):
        for y in (101, 105):
            glow.box(x, y, 2, 1, scene.pick("c05038 50b880 c8a048 284850 284850"))
    props.silhouette(glow, 88, 88, 113, "0c1820", hat=True)
    glow.glaze(13, 67, 112, 46, "081010")
    pen.bevel(8, 115, 122, 4, WALL)
    masonry.door(scene, 144, "b08050", "cold")
    scene.neon.box(154, 71, 8, 4, "e84838")
    scene.lamp(158, 78, 36, 34, "802018")
    scene.lamp(66, 110, 90, 74, "184838")
    signs.plate(scene, 66, 123, "HARD HATS ONLY", "e8c858", "302020")
