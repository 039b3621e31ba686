"""The rolling mill and the steam hammer."""

from PIL import Image

from art.stages import metalwork, props, signs
from art.stages.canvas import Scene, path
from art.stages.foundry import heat
from art.stages.foundry.heat import FIRELIGHT
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT
from art.stages.skyline import flatten

PAINT = "709888"
STEEL = "98989c"
ROLLER_TOP = 116


def slabs() -> Image.Image:
    """Hot slabs that ride the mill's rollers. Heat shields hide them in every other bay."""
    scene = Scene.blank(156, "slabs", WALL_FOOT)
    pen = scene.glow
    pen.gradient(10, ROLLER_TOP - 7, 84, 7, "f0a040 e07028 b84018")
    for _ in range(10):
        pen.box(scene.random.randint(11, 88), ROLLER_TOP - scene.random.randint(2, 5), 4, 1, "a03818")
    return flatten(scene)


def _mill_stand(scene: Scene, x: int) -> None:
    pen = scene.matte
    props.ground_shadow(scene, x - 28, 57)
    pen.cylinder(x - 4, 38, 9, 20, STEEL)
    for y in range(40, 56, 3):
        pen.box(x - 4, y, 9, 1, STEEL, 0.45)
    pen.tube(x - 18, 35, 37, 5, "d06048")
    pen.rounded(x - 26, 54, 53, 92, 12, PAINT, 0.5)
    pen.rounded(x - 25, 54, 51, 90, 12, PAINT, 1.3)
    pen.rounded(x - 25, 56, 50, 88, 11, PAINT)
    metalwork.stains(scene, x - 20, 60, 42, 30)
    pen.inset(x - 17, 74, 35, 66, "303038")
    for y in (94, 129):
        metalwork.ball(pen, x, y, 14, STEEL)
        pen.disc(x, y, 4, STEEL, 0.4)
    scene.neon.box(x - 16, ROLLER_TOP - 7, 33, 6, "e88030")
    for u in (-22, 21):
        metalwork.rivets(pen, x + u, 70, 68, PAINT, upright=True)
    signs.plate(scene, x, 61, "HOT", "e8c858", "302020")
    pen.bevel(x - 29, FOOT - 9, 59, 9, PAINT, 0.8)
    heat.sparks(scene, x + 30, ROLLER_TOP - 6, 14)


def rolling_mill(scene: Scene, width: int) -> None:
    pen = scene.matte
    metalwork.plating(scene, (0, ROLLER_TOP + 7, width, 22), "707078", (34, 22))
    for x in range(6, width, 11):
        metalwork.ball(pen, x, ROLLER_TOP + 4, 4, STEEL)
    metalwork.pipe(pen, path(0, 0, "0,22 170,22 170,60"), 7, "c08058")
    pen.polygon(path(170, ROLLER_TOP - 8, "-22,0 -6,-32 6,-32 22,0"), PAINT, 0.6)
    metalwork.gear(pen, 140, 92, 16, STEEL)
    metalwork.gear(pen, 178, 74, 27, "b89060")
    for x in (76, 266):
        _mill_stand(scene, x)
    for x in range(30, width, 92):
        scene.lamp(x, ROLLER_TOP, 80, 62, "b03800")
    scene.lamp(width // 2, 160, 200, 40, "a03400")


def steam_hammer(scene: Scene, width: int) -> None:
    pen, x = scene.matte, 110
    heat.shield(scene, width)
    metalwork.stanchion(pen, 0, 0, 14, STEEL)
    metalwork.pipe(pen, path(x, 0, "0,30 84,30 84,0"), 8, "c08058")
    props.ground_shadow(scene, x - 66, 132)
    for side in (-1, 1):
        leg = [
            (x + side * u, v) for u, v in path(0, 0, "16,48 36,48 42,76 60,108 64,146 40,146 38,114 16,92")
        ]
        web = [
            (x + side * u, v) for u, v in path(0, 0, "24,58 31,58 36,78 54,110 56,136 47,136 45,111 24,89")
        ]
        pen.polygon(leg, PAINT)
        pen.line([*leg, leg[0]], PAINT, 1.35)
        pen.polygon(web, PAINT, 0.62)
        pen.line(web[:5], PAINT, 0.4)
        pen.bevel(x + side * 52 - 16, FOOT - 8, 33, 8, PAINT, 0.85)
    pen.cylinder(x - 19, 6, 39, 40, PAINT)
    pen.cylinder(x - 4, 50, 9, 28, "d0d0d0")
    metalwork.plating(scene, (x - 40, 42, 81, 12), PAINT, (81, 12))
    pen.bevel(x - 15, 74, 31, 26, STEEL, 0.8)
    metalwork.hazard(pen, x - 14, 90, 29, 7)
    pen.polygon(path(x, 124, "-26,0 26,0 24,6 12,10 14,16 22,24 -22,24 -14,16 -12,10 -24,6"), STEEL, 0.62)
    pen.box(x - 26, 124, 53, 2, STEEL, 1.2)
    scene.neon.gradient(x - 13, 116, 27, 8, "f8c060 f09030 d86020")
    heat.sparks(scene, x, 118, 22)
    metalwork.gauge(scene, x, 33)
    scene.lamp(x, 116, 84, 70, FIRELIGHT)
    scene.lamp(x - 10, 162, 80, 24, "b03800")
    props.drum(scene, 190, "b06048")
    props.drum(scene, 209, "909058")
