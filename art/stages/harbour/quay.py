"""What stands on the stone quay and the apron."""

from art.stages import cargo, masonry, metalwork, props, signs
from art.stages.canvas import Scene, path
from art.stages.harbour import tackle
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT


def warehouse(scene: Scene, width: int) -> None:
    pen = scene.matte
    masonry.facade(scene, width, "b06850")
    masonry.quoins(scene, width, facing_right=True)
    masonry.upper_floor(scene, width - 10, "dark warm dark dark")
    signs.board(scene, 6, 44, 178, 20, "305060")
    write(pen, 95, 49, "SALTGATE DOCKS", "f0e0b8", 1.7, 2)
    scene.glow.gradient(50, 72, 80, 72, "281c28 402830 684030 805038")
    for x, top in ((88, 104), (107, 124), (86, 124)):
        scene.glow.bevel(x, top, 21, 20, "583830")
        scene.glow.inset(x + 3, top + 3, 15, 14, "583830")
    scene.glow.box(110, 72, 1, 9, "181018")
    scene.neon.disc(110, 83, 2, "f0c070")
    for x in (36, 130):
        wide = 54 if x == 36 else 20
        metalwork.corrugated(pen, x, 70, wide, 74, "588078", 5)
        pen.line([(x + 1, 140), (x + wide - 3, 108)], "588078", 1.25, 3)
        metalwork.stains(scene, x, 74, wide, 30)
        for y in (70, 105, 140):
            pen.bevel(x, y, wide, 4, "588078", 1.1)
    write(pen, 63, 82, "3", "e0d8c0", 2.5, 3)
    pen.bevel(30, 67, 126, 3, "585060")
    scene.lamp(104, 156, 52, 20, "705020")
    props.wall_lamp(scene, 168, 74)
    tackle.lifebuoy(pen, 168, 102)
    signs.poster(scene, 10, 84)
    props.drum(scene, 6, "507898")


def salt_wharf(scene: Scene, width: int) -> None:
    cargo.pallet(scene.matte, 12, FOOT, 68)
    cargo.sacks(scene.matte, 12, FOOT - 6, 3)
    tackle.gull(scene, 39, FOOT - 32)
    tackle.bollard(scene, 90)
    cargo.forklift(scene, width - 102)


def container_stack(scene: Scene, width: int) -> None:
    upper = FOOT - 2 - cargo.CONTAINER_HEIGHT
    props.ground_shadow(scene, 0, width)
    cargo.container(scene, 0, FOOT - 2, width - 64, "488888", "KESTREL")
    cargo.container_doors(scene, width - 64, FOOT - 2, "c08840")
    cargo.container(scene, 56, upper, width - 62, "b05848", "ORBIS")
    tackle.gull(scene, 14, upper, mirrored=True)
    tackle.gull(scene, 32, upper)
    scene.lamp(20, 76, 150, 76, "604020")


def portal_crane(scene: Scene, width: int) -> None:
    pen, paint = scene.matte, "c89048"
    for x, inward in ((22, 1), (width - 40, -1)):
        pen.line([(x + 8, 84), (x + 8 + inward * 42, 40)], paint, 0.7, 5)
        metalwork.stanchion(pen, x, 0, 18, paint, 130)
        metalwork.stains(scene, x, 50, 18, 40)
        for u in (-8, 9, 26):
            metalwork.ball(pen, x + u, FOOT - 8, 7, "585060")
        pen.bevel(x - 17, 126, 52, 13, paint, 0.8)
        metalwork.hazard(pen, x - 15, 129, 48, 7)
    metalwork.truss(pen, 6, 20, width - 12, 22, paint, 3)
    metalwork.ladder(pen, 42, 42, 126, "887878")
    middle = width // 2 + 4
    pen.bevel(middle - 22, 33, 44, 13, "686070")
    small_print(pen, middle, 37, "MAX 40 T", "e8d8b0")
    for u in (-3, 3):
        pen.box(middle + u, 46, 1, 10, "383040")
    metalwork.hazard(pen, middle - 5, 54, 11, 7)
    metalwork.hook(pen, middle, 60, "686070")
    pen.line(path(middle, 73, "-28,42 -26,14 0,0 26,14 28,42"), "483840")
    cargo.crate(scene, middle - 26, 114, 26)
    cargo.crate(scene, middle, 114, 26, "RUM")
    cargo.pallet(pen, middle - 29, 120, 58)


def customs_post(scene: Scene, width: int) -> None:
    pen, paint = scene.matte, "b8b8a8"
    masonry.blocks(scene, (10, 62, 112, 82), paint, (28, 6))
    masonry.blocks(scene, (10, 126, 112, 18), "587088", (14, 6))
    pen.shade(10, 62, 112, 5)
    pen.polygon(path(0, 62, "2,0 16,-18 116,-18 130,0"), "486078")
    for x in range(16, 118, 7):
        pen.line([(x, 45), (x + (x - 66) // 4, 61)], "486078", 0.68)
    pen.bevel(1, 61, 130, 3, paint)
    signs.board(scene, 34, 66, 64, 13, "304868")
    write(pen, 66, 69, "CUSTOMS", "f0e8c8")
    masonry.door(scene, 84, "587088", "warm", top=83)
    masonry.window(scene, 22, 89, "warm", (48, 26))
    props.silhouette(scene.glow, 36, 97, 115, "382430", hat=True)
    scene.lamp(60, 150, 70, 24, "504018")
    pen.cylinder(28, 28, 6, 16, "786868")
    tackle.gull(scene, 90, 44, mirrored=True)
    props.chain_fence(scene, 122, 64, 96, 2)
    signs.plate(scene, 154, 106, "BERTH 9", "d8c890", "803030")
    props.drum(scene, 128, "a85040")
    props.drum(scene, 147, "607858")
    metalwork.lattice_mast(pen, 188, 44, 10, WALL_FOOT, "807080")
    pen.bevel(180, 36, 27, 9, "585060")
    for x in (183, 191, 199):
        scene.neon.box(x, 38, 5, 4, "f0d8a0")
    scene.lamp(width, 170, 110, 40, "383020")
