"""Leaves, blossom and what they grow in. A foliage palette is four colours, dark to light."""

from art.stages.canvas import Point, Scene, arc, path, sag
from art.stages.props import FOOT, ground_shadow

EVERGREEN = "284848 386850 588858 90b070"
BLOSSOM = "885080 b87098 e098b0 f8c8c8"
WISTERIA = "584890 7860b0 a080d0 d0b0e8"
STONE = "c8c0b8"


def canopy(scene: Scene, centres: list[Point], reach_x: int, reach_y: int, colours: str) -> None:
    """Clumps that merge: each lighter tone is a smaller, ragged mass, further up."""
    pen, dice = scene.matte, scene.random
    for colour, share in zip(colours.split(), (1, 0.82, 0.56, 0.28), strict=True):
        for x, y in centres:
            across, down = reach_x * share * dice.uniform(0.85, 1.1), reach_y * share
            middle = (x + (reach_x - across) * 0.3, y - (reach_y - down) * 0.85)
            pen.polygon(arc(middle, (across * 0.8, down * 0.8), steps=9), colour)
            for u, v in arc((0, 0), (across, down), steps=round((across + down) * 1.8) + 1):
                out, leaf = (
                    dice.uniform(0.6, 1.3 - 0.2 * share),
                    dice.choice((".00 00.", "00. .00", ".0. 000 .0.")),
                )
                pen.stamp(round(middle[0] + u * out) - 1, round(middle[1] + v * out) - 1, leaf, colour)


def foliage(scene: Scene, x: int, y: int, reach_x: int, reach_y: int, colours: str) -> None:
    """One clump, centred on x, y."""
    canopy(scene, [(x, y)], reach_x, reach_y, colours)


def flower_bed(scene: Scene, x: int, width: int, petals: str) -> None:
    pen = scene.matte
    ground_shadow(scene, x, width)
    for u in range(x + 8, x + width - 5, 11):
        foliage(scene, u, FOOT - 15 - scene.random.randint(0, 3), 8, 7, EVERGREEN)
    for _ in range(width // 3):
        u, v = x + scene.random.randint(1, width - 4), FOOT - scene.random.randint(15, 25)
        pen.stamp(u, v, ".0. 010 .0.", f"{scene.pick(petals)} f8e8a0")
    pen.bevel(x, FOOT - 11, width, 11, STONE, 0.8)
    pen.bevel(x - 1, FOOT - 12, width + 2, 3, STONE)


def _urn(scene: Scene, x: int, colour: str) -> None:
    ground_shadow(scene, x - 7, 15)
    for row in range(18):
        half = (10, 10, 8)[row] if row < 3 else 9 - row // 4
        scene.matte.cylinder(x - half, FOOT - 18 + row, half * 2 + 1, 1, colour, 0.6 if row == 2 else 1)


def cypress(scene: Scene, x: int) -> None:
    for rise, reach in ((26, 9), (37, 9), (48, 7), (58, 5), (66, 2)):
        foliage(scene, x, FOOT - rise, reach, 9, EVERGREEN)
    _urn(scene, x, "c08868")


def palm(scene: Scene, x: int) -> None:
    pen, (dark, shaded, leaf, _) = scene.matte, EVERGREEN.split()
    for index, tip in enumerate(path(x, FOOT, "-22,-34 22,-36 -21,-52 20,-55 -11,-68 9,-72")):
        spine = sag((x, FOOT - 18), tip, -13, 15)
        for u, v in spine[5:]:
            pen.line(path(u, v, "-3,5 0,0 3,5"), (dark, shaded, leaf)[index // 2])
        pen.line(spine, leaf)
    _urn(scene, x, "d0a860")
