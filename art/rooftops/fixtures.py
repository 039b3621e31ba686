"""What stands along the far edge of a roof. Each is drawn from its plot's left column."""

from art.stages import masonry, metalwork, props, signs
from art.stages.canvas import Scene, sag
from art.stages.pixels import WALL_FOOT
from art.stages.tower import plants

FOOT = WALL_FOOT + 2
IRON = "686c88"


def stair_hut(scene: Scene, width: int) -> None:
    masonry.blocks(scene, (0, 56, width, FOOT - 56), "b07058")
    masonry.cornice(scene, 0, 52, width)
    masonry.door(scene, 14, "487878", "warm", top=76)
    props.wall_lamp(scene, 28, 64)
    signs.poster(scene, width - 44, 88)
    masonry.drainpipe(scene, width - 10, 58)
    props.cat(scene, width - 34, 52)
    scene.lamp(28, 168, 70, 30, "806030")


def washing(scene: Scene, width: int) -> None:
    pen, line = scene.matte, sag((1, 72), (width, 72), 12)
    for post in (0, width):
        pen.cylinder(post, 68, 3, FOOT - 68, IRON)
    pen.line(line, "c8c0c0")
    for x, y in line[2:-3:4]:
        colour, drop = scene.pick("f0e8e0 e87878 78b8e0 f0d070"), scene.random.randint(16, 28)
        pen.polygon([(x, y), (x + 17, y + 1), (x + 20, y + drop), (x + 2, y + drop + 1)], colour)
        for fold in (5, 12):
            pen.line([(x + fold, y + 3), (x + fold + 2, y + drop)], colour, 0.78)


def water_tank(scene: Scene, width: int) -> None:
    pen = scene.matte
    metalwork.truss(pen, 4, 104, width - 8, 22, IRON, 1)
    for x in (3, width - 7):
        pen.cylinder(x, 98, 4, FOOT - 98, IRON)
    pen.cylinder(0, 50, width, 48, "a87850")
    for x in range(5, width, 6):
        pen.shade(x, 50, 1, 48, 0.75)
    for y in (56, 72, 84, 93):
        pen.cylinder(-1, y, width + 2, 2, IRON)
    pen.polygon([(-4, 50), (width / 2, 32), (width + 3, 50)], "587880")
    pen.polygon([(width * 0.6, 50), (width / 2, 32), (width + 3, 50)], "587880", 1.35)
    pen.bevel(-5, 98, width + 10, 4, IRON)
    metalwork.ladder(pen, width - 22, 52, FOOT, "9098b0")


def chimneys(scene: Scene, width: int) -> None:
    for x in range(4, width - 8, 13):
        top = scene.random.randint(72, 80)
        scene.matte.cylinder(x, top, 8, 92 - top, "d08860")
        scene.matte.cylinder(x - 1, top, 10, 2, "d08860", 1.2)
    masonry.blocks(scene, (0, 92, width, FOOT - 92), "986058")
    masonry.cornice(scene, 0, 90, width)


def aerial(scene: Scene, width: int) -> None:
    pen, middle = scene.matte, width // 2
    pen.box(middle, 52, 2, 76, IRON)
    for y, reach in ((56, middle), (72, middle - 6)):
        pen.box(middle - reach, y, reach * 2, 1, IRON)
        for x in range(middle - reach, middle + reach + 1, 6):
            pen.line([(x - 2, y - 4), (x + 2, y + 4)], IRON)


def plant(scene: Scene, width: int) -> None:
    """Air conditioners on a duct."""
    metalwork.plating(scene, (0, 120, width, FOOT - 120), "98a0b0", (24, 26))
    for x in range(4, width - 22, 28):
        props.air_conditioner(scene, x, 106)
    props.drum(scene, width + 6, "4878a8")


def garden(scene: Scene, width: int) -> None:
    plants.flower_bed(scene, 0, width, "f08098")
    for post in (0, width):
        scene.matte.cylinder(post, 70, 2, FOOT - 70, IRON)
    wire = sag((1, 72), (width, 72), 14)
    scene.matte.line(wire, "383048")
    for x, y in wire[2:-1:4]:
        props.paper_lantern(scene, round(x) - 5, round(y) + 2)
    scene.lamp(width // 2, 150, width, 70, "804828")


def _hoarding(scene: Scene, width: int) -> None:
    for x in (12, width // 2 - 6, width - 24):
        metalwork.lattice_mast(scene.matte, x, 98, 12, FOOT, IRON)
    signs.board(scene, 0, 52, width, 48)


def advert(scene: Scene, width: int) -> None:
    _hoarding(scene, width)
    signs.neon_text(scene, width // 2, 65, "FIZZ", "48d0e0", 3.5, 0.2)
    scene.lamp(width // 2, 160, width, 70, "286878")


def dead_sign(scene: Scene, width: int) -> None:
    _hoarding(scene, width)
    signs.graffiti(scene, width // 2, 65, "OWL FM", "887090", 3.5)


def live_sign(scene: Scene, width: int) -> None:
    _hoarding(scene, width)
    signs.neon_text(scene, width // 2, 65, "OWL FM", "f858a0", 3.5)
    scene.lamp(width // 2, 150, width, 90, "a03868")


def work_lamp(scene: Scene, width: int) -> None:
    scene.matte.cylinder(0, 62, 3, FOOT - 62, IRON)
    scene.matte.box(0, 62, width, 2, IRON)
    props.wall_lamp(scene, width, 66)
    scene.lamp(width, 182, 130, 52, "907040")
