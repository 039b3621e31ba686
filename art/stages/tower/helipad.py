"""What stands round the landing deck."""

from art.stages import metalwork, props, signs
from art.stages.canvas import Scene, arc, path
from art.stages.lettering import write
from art.stages.pixels import WALL_FOOT
from art.stages.props import FOOT

ALLOY = "a8b0b8"
SIGNAL_RED = "c86058"
LIVERY = "405078"
GOLD = "d8b060"
BLADE = "303448"


def safety_net(scene: Scene, width: int) -> None:
    pen = scene.matte
    metalwork.truss(pen, 0, WALL_FOOT - 11, width, 10, ALLOY, 1)
    metalwork.hazard(pen, 0, WALL_FOOT - 2, width, 4, "c8b060")
    for x in range(30, width, 60):
        pen.cylinder(x, WALL_FOOT - 16, 4, 14, "606878")
        scene.neon.box(x, WALL_FOOT - 19, 4, 3, "e07858")


def _windsock(scene: Scene, x: int) -> None:
    pen = scene.matte
    pen.cylinder(x, 56, 3, FOOT - 58, ALLOY)
    pen.line(path(x, 62, "-6,-6 0,0 -6,6"), BLADE)
    for column in range(36):
        bore, colour = 13 - column // 5, "e0d8d0" if column // 7 % 2 else "e87848"
        pen.tube(x - 6 - column, 56 + column**2 // 150, 1, bore, colour)


def radio_mast(scene: Scene, width: int) -> None:
    pen = scene.matte
    for index, top in enumerate(range(0, 108, 36)):
        metalwork.lattice_mast(pen, 34, top, 18, top + 36, ALLOY if index % 2 else SIGNAL_RED)
    for radii, across, gain in (((9, 16), 0, 0.6), ((6, 15), 3, 1.15), ((4, 12), 4, 0.9)):
        pen.polygon(arc((57 + across, 58), radii, tilt=-20), ALLOY, gain)
    pen.line(path(60, 58, "-3,-13 15,-6 7,12"), BLADE)
    pen.cylinder(26, 32, 5, 20, ALLOY)
    props.ground_shadow(scene, 14, 84)
    metalwork.plating(scene, (14, 104, 58, FOOT - 104), ALLOY, (29, 45))
    for y in range(124, 142, 3):
        pen.box(19, y, 48, 1, "485060")
    signs.plate(scene, 43, 111, "HELIPAD", "e0c060", "302828")
    pen.bevel(76, 120, 22, FOOT - 120, SIGNAL_RED)
    metalwork.wheel(pen, 86, 133, 7, "e0d8d0")
    _windsock(scene, width)


def _tail(scene: Scene) -> None:
    pen = scene.matte
    pen.polygon(path(0, 0, "128,82 238,88 238,95 128,112"), LIVERY)
    pen.polygon(path(0, 0, "128,104 238,93 238,95 128,112"), LIVERY, 0.62)
    pen.line(path(0, 0, "140,85 236,89"), LIVERY, 1.5)
    pen.polygon(path(0, 0, "228,90 246,56 256,56 243,94 250,112 244,112"), LIVERY, 0.9)
    pen.polygon(path(0, 0, "242,64 246,56 256,56 253,64"), GOLD)
    pen.bevel(196, 93, 22, 3, ALLOY)
    pen.line(path(240, 86, "-13,-14 13,14"), BLADE, 0.7, 3)
    metalwork.ball(pen, 240, 86, 3, ALLOY)


def _cabin(scene: Scene) -> None:
    pen, glow = scene.matte, scene.glow
    pen.rounded(70, 61, 68, 22, 8, LIVERY, 0.85)
    pen.box(78, 63, 50, 1, LIVERY, 1.6)
    pen.tube(134, 67, 12, 8, ALLOY, 0.7)
    for x in range(104, 128, 4):
        pen.box(x, 67, 2, 6, LIVERY, 0.4)
    roof = path(0, 0, "4,116 8,107 20,98 36,81 48,76 70,74 124,76 142,84")
    pen.polygon(roof + path(0, 0, "150,100 142,118 126,131 110,134 32,134 14,129 6,123"), LIVERY)
    pen.polygon(path(0, 0, "6,122 136,122 126,131 110,134 32,134 14,129"), LIVERY, 0.62)
    pen.line(path(0, 0, "48,78 70,76 122,78 138,85"), LIVERY, 1.55, 2)
    pen.polygon(path(0, 0, "5,114 120,112 148,98 200,92 148,103 122,117 4,118"), GOLD)
    for pane in (
        "19,102 38,83 48,80 43,103 24,106",
        "55,81 72,81 72,103 49,103",
        "80,81 104,81 108,102 80,102",
    ):
        corners = path(0, 0, pane)
        glow.polygon(corners, "587098")
        glow.polygon([corners[0], corners[1], corners[-1]], "90a0c0")
        glow.line([*corners, corners[0]], "181c30")
    pen.line(path(0, 0, "45,106 45,128 76,128 76,79 76,128 112,128 113,100 109,79"), LIVERY, 0.45)
    for x in (66, 81):
        pen.box(x, 107, 6, 2, ALLOY)
    write(pen, 126, 92, "M", GOLD, 1.7, 2)
    scene.neon.box(7, 110, 4, 2, "e0d8b0")
    scene.neon.box(124, 58, 3, 3, "e05850")


def helicopter(scene: Scene, width: int) -> None:
    """Parked nose left, on the deck's far edge."""
    pen = scene.matte
    props.ground_shadow(scene, 20, 120)
    scene.lamp(30, 90, 130, 70, "705028")
    scene.lamp(100, 186, 200, 48, "383020")
    _tail(scene)
    pen.cylinder(90, 48, 6, 15, ALLOY)
    _cabin(scene)
    for x in (44, 108):
        pen.line(path(x, 131, "2,0 -2,6 -3,17"), BLADE, width=3)
    pen.line(path(0, FOOT - 2, "14,-4 22,3 134,3"), BLADE, 0.7, 3)
    pen.line(path(0, FOOT - 2, "14,-5 22,2 134,2"), ALLOY, 1.25, 2)
    for reach in (-width // 2, width // 2):
        pen.line([(93, 48), (93 + reach // 2, 49), (93 + reach, 53)], BLADE, width=3)
        pen.line([(93 + reach * 0.93, 52), (93 + reach, 53)], GOLD, width=3)
    pen.bevel(83, 45, 20, 6, ALLOY, 0.8)
