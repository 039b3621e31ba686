"""Things that break. They are seen from slightly above, so their tops show."""

from collections.abc import Iterator

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Mask
from art.fighters.palette import Sprite, Tone
from art.items.debris import Grain, shatter
from art.items.drawing import (
    Drawing,
    cylinder_tones,
    ellipse,
    grounded,
    grown,
    moved,
    outlined,
    polygon,
    rectangle,
    sphere_tones,
    stroke,
    typed,
)
from art.items.export import Animation, Item, bounds

JAB_HEIGHT = 64  # every body box reaches this high, so that a jab breaks even a short thing
TOP_SQUASH = 0.26  # a level circle's height on screen, as a share of its width
FRAME_TICKS = 10
FLAME = "...#... ...##.. ..###.. #.###.# ####### ###.### ##...## .##.##."
SAUCER = ("..###.. .#####. #.#.#.# .#####.", "..###.. .#####. ##.#.## .#####.")
ZAP = "####..##..###. ...#.#..#.#..# .##..####.###. #....#..#.#... ####.#..#.#..."


def _level(radius: float) -> Floats:
    """The height of each pixel on the front of an upright cylinder."""
    return np.asarray(Y + TOP_SQUASH * np.sqrt((radius**2 - X**2).clip(0)))


def _band(radius: float, bottom: float, top: float) -> Mask:
    return np.asarray((abs(X) < radius) & (_level(radius) > bottom) & (_level(radius) < top))


def _disc(radius: float, height: float) -> Mask:
    return ellipse(0, height, radius, radius * TOP_SQUASH + 0.3)


def _hoop(drawing: Drawing, radius: float, bottom: float, top: float, material: str) -> None:
    drawing.shade(_band(radius, bottom - 1, top), -2)
    drawing.fill(_band(radius, bottom, top), material, cylinder_tones(X / radius))
    drawing.shade(_band(radius, top - 1, top), 1)


def _bin() -> list[Sprite]:
    drawing = Drawing()
    for side in (-1, 1):
        drawing.fill(
            stroke(0.8, (side * 13, 30.5), (side * 17.5, 29.5), (side * 17.5, 25.5), (side * 13, 25.5)),
            "slate",
            Tone.LIGHT,
        )
    radius = 12.5 + Y / 16
    drawing.fill(_band(15, 4, 38) & (abs(X) < radius), "slate", cylinder_tones(X / radius))
    for x in (-10, -6, -1, 4, 9):
        drawing.shade(_band(15, 10, 28) & rectangle(x, 0, x + 1, 40), -1)
        drawing.shade(_band(15, 10, 28) & rectangle(x + 1, 0, x + 2, 40), 1)
    _hoop(drawing, 14, 3, 6, "slate")
    _hoop(drawing, 15, 30, 32, "slate")
    _hoop(drawing, 16, 36, 39, "white")
    drawing.fill(_disc(16, 39), "white", Tone.BASE)
    drawing.fill(_disc(12.5, 39.5), "white", Tone.SHADOW)
    drawing.fill(_disc(11, 41), "white", sphere_tones(X / 13, (Y - 40) / 6).clip(Tone.SHADOW))
    drawing.slab(typed(-4, 47, ".######. ######## ##....## ##....## ##....##"), "slate", Tone.LIGHT)
    return [drawing.sprite]


def _oil_barrel() -> list[Sprite]:
    drawing = Drawing()
    drawing.fill(_band(15, 4, 44), "red", cylinder_tones(X / 15))
    for bottom in (3, 14, 32, 42):
        _hoop(drawing, 16, bottom, bottom + 2, "slate" if bottom in (3, 42) else "red")
    drawing.fill(_disc(16, 44), "slate", Tone.HIGHLIGHT)
    drawing.fill(_disc(14, 44) & ~grown(~_disc(16, 44)), "red", Tone.DEEP)
    drawing.fill(_disc(13, 44) & (Y > 41) & (Y < 45), "red", Tone.BASE)
    drawing.part(ellipse(6, 44, 2.6, 1.4), "white", Tone.BASE)
    drawing.slab(abs(X - 0.5) + abs(Y - 19.5) < 8, "amber", Tone.LIGHT)
    drawing.fill(typed(-3, 24, FLAME), "coal", Tone.DEEP)
    drawing.fill(typed(-9, 38, "##### ###.# .##.# .#... .#... .#..."), "coal", Tone.SHADOW)
    return [drawing.sprite]


def _crate() -> list[Sprite]:
    drawing = Drawing()
    top = polygon((-20, 34), (13, 34), (20, 41), (-13, 41))
    side = polygon((13, 0), (20, 7), (20, 41), (13, 34))
    drawing.fill(top, "brown", Tone.HIGHLIGHT)
    drawing.shade(top & ((X - Y) % 8 < 1), -2)
    drawing.fill(side, "brown", Tone.BASE)
    drawing.shade(polygon((15, 6), (18, 9), (18, 35), (15, 32)), -1)
    panel = rectangle(-20, 0, 13, 34)
    drawing.fill(panel, "brown", Tone.BASE)
    drawing.shade(panel & ((X + 15) % 6 < 1), -2)
    drawing.shade(rectangle(-16, 27, 9, 29) | rectangle(6, 4, 8, 27), -1)
    for x, y in ((-12, 25), (-7, 26), (0, 12), (5, 15), (-11, 18)):
        drawing.shade(typed(x, y, "# # # . #"), -1)
    drawing.slab(stroke(2.6, (-16, 4), (9, 30)), "brown", Tone.LIGHT)
    for board in ((-20, 0, -15, 34), (8, 0, 13, 34), (-20, 0, 13, 5), (-20, 29, 13, 34)):
        drawing.slab(rectangle(*board), "brown", Tone.LIGHT)
    for x, y in ((-18, 3), (10, 3), (-18, 32), (10, 32)):
        drawing.fill(typed(x, y, "#"), "coal", Tone.SHADOW)
    for x, y in ((-11, 32), (1, 3), (-1, 31)):
        drawing.shade(typed(x, y, "####.#"), -1)
    return [drawing.sprite]


def _chair() -> list[Sprite]:
    drawing = Drawing()
    for leg in ((-7, 5, -4, 24), (11, 5, 14, 24)):
        drawing.slab(rectangle(*leg), "hide", Tone.SHADOW)
    for post in ((-8, 24, -5, 52), (11, 24, 14, 52)):
        drawing.slab(rectangle(*post), "brown", Tone.BASE)
    for x in (-3, 2, 7):
        drawing.slab(rectangle(x, 26, x + 2, 42), "brown", Tone.BASE)
    drawing.slab(rectangle(-6, 40, 12, 53) & ellipse(3, 44, 13, 8.5), "brown", Tone.LIGHT)
    drawing.slab(rectangle(-3, 42, 9, 50) & ellipse(3, 45, 7.5, 5.5), "red", Tone.BASE)
    drawing.slab(rectangle(-13, 8, 7, 10) | stroke(1, (7, 9), (12, 13)), "brown", Tone.BASE)
    for leg in ((-14, 0, -11, 20), (5, 0, 8, 20)):
        drawing.slab(rectangle(*leg), "brown", Tone.BASE)
    drawing.slab(polygon((-14, 17), (8, 17), (14, 23), (14, 26), (-14, 21)), "brown", Tone.BASE)
    drawing.slab(polygon((-14, 21), (8, 21), (14, 26), (13, 29), (-8, 29), (-14, 24)), "red", Tone.BASE)
    drawing.shade(rectangle(-10, 24, 7, 25) | rectangle(2, 25, 9, 26), 1)
    return [drawing.sprite]


def _arcade_cabinet() -> Drawing:
    drawing = Drawing()
    side = polygon((11, 0), (20, 6), (20, 80), (11, 76))
    drawing.fill(side, "plum", Tone.BASE)
    for height, material in ((18, "pink"), (23, "amber"), (28, "ice")):
        drawing.fill(side & (abs(Y - height - 2 * (X - 11)) < 2), material, Tone.BASE)
    drawing.fill(polygon((-18, 76), (11, 76), (20, 80), (-9, 80)), "plum", Tone.LIGHT)
    drawing.slab(rectangle(-18, 0, 12, 76), "plum", Tone.BASE)
    drawing.fill(rectangle(-16, 1, 10, 66), "coal", Tone.SHADOW)
    drawing.fill(rectangle(-16, 1, 10, 5), "slate", Tone.BASE)
    drawing.slab(rectangle(-10, 9, 4, 26), "slate", Tone.BASE)
    drawing.fill(typed(-7, 23, "###..### ###..### ###..###"), "red", Tone.LIGHT)
    drawing.fill(typed(-7, 15, "###..### ###..###"), "coal", Tone.DEEP)
    drawing.slab(rectangle(-20, 65, 11, 76), "amber", Tone.LIGHT)
    drawing.fill(typed(-11, 73, ZAP), "red", Tone.SHADOW)
    drawing.slab(polygon((-21, 34), (9, 34), (12, 40), (-17, 40)), "white", Tone.BASE)
    drawing.slab(rectangle(-21, 30, 10, 34), "pink", Tone.BASE)
    for x, material in ((-4, "red"), (0, "amber"), (4, "denim")):
        drawing.fill(rectangle(x, 36, x + 3, 38), material, Tone.BASE)
    return drawing


def _arcade() -> list[Sprite]:
    frames = []
    for step, sway in enumerate((0, 1, 2, 1)):
        drawing = _arcade_cabinet()
        screen = rectangle(-14, 43, 8, 62) & ellipse(-3, 52.5, 15, 13)
        drawing.fill(grown(screen), "ice", Tone.SHADOW)
        drawing.fill(screen, "denim", Tone.DEEP)
        for x, material in ((-12, "lime"), (-3, "pink")):
            drawing.fill(typed(x + sway, 60, SAUCER[step % 2]), material, Tone.LIGHT)
        drawing.fill(typed(-4, 47, "..#.. .###. ##.##"), "ice", Tone.LIGHT)
        drawing.fill(typed(-2, 49 + 2 * step, "# #"), "amber", Tone.HIGHLIGHT)
        drawing.fill(rectangle(-12, 36, -11, 40), "coal", Tone.DEEP)
        drawing.ball(-11.5, 41, 2.2, 2.2, "red")
        frames.append(drawing.sprite)
    return frames


def _specimen_pod(swell: int) -> Sprite:
    drawing = Drawing()
    radius = (14 + 0.5 * swell) * (1 - (Y - 26) / 130)
    egg = np.hypot(X / radius, (Y - 26) / (21 + 0.5 * swell)) < 1
    drawing.fill(egg, "teal", sphere_tones(X / radius, (Y - 24) / 24).clip(Tone.SHADOW, Tone.LIGHT))
    drawing.fill(ellipse(0, 25, 10 + swell / 2, 14 + swell / 2), "lime", Tone.BASE)
    drawing.fill(ellipse(0, 25, 7 + swell, 10 + swell), "lime", Tone.LIGHT + (swell == 2))
    embryo = (
        ellipse(1, 29, 4.6, 4)
        | stroke(2.2, (-2, 27), (-3, 22), (0, 19))
        | stroke(0.9, (0, 17), (4, 18), (4, 21))
    )
    drawing.fill(moved(embryo | stroke(0.6, (-2, 23.5), (2, 22.5)), 0, swell // 2), "teal", Tone.SHADOW)
    drawing.fill(typed(2, 30 + swell // 2, "## .#"), "pink", Tone.BASE + swell)
    for side in (-1, 1):
        vein = stroke(0.7, (side * 2, 48), (side * 4, 42), (side * 9, 37), (side * 10, 32))
        drawing.fill(egg & (vein | stroke(0.6, (side * 4, 42), (side * 2, 37))), "plum", Tone.BASE)
    drawing.fill(typed(6, 40, "#.. ##. .#. .## ... ..#"), "ice", Tone.HIGHLIGHT)
    for side in (-1, 1):
        claw = polygon((side * 9, 8), (side * 15, 8), (side * 18, 16), (side * 15, 25), (side * 13, 16))
        drawing.slab(claw, "slate", Tone.LIGHT)
    _hoop(drawing, 14, 7, 14, "slate")
    _hoop(drawing, 17, 4, 8, "slate")
    drawing.fill(typed(-7, 9, "##..##..##..## ##..##..##..##"), "pink", Tone.BASE + swell)
    return drawing.sprite


def _alien_egg() -> list[Sprite]:
    return [_specimen_pod(swell) for swell in (0, 0, 1, 2, 1)]


CONTAINERS = (
    ("Bin", "Bin", _bin, Grain(13, 14)),
    ("Crate", "Crate", _crate, Grain(7, 20)),
    ("Oil Barrel", "Oil barrel", _oil_barrel, Grain(14, 14)),
    ("Chair", "Chair", _chair, Grain(9, 15)),
    ("Arcade", "Arcade", _arcade, Grain(13, 15)),
    ("Alien Egg", "Specimen pod", _alien_egg, Grain(9, 10)),
)


def _body(sprite: Sprite) -> dict[str, object]:
    half_width, height = int(abs(X[sprite > 0]).max()) + 1, int(Y[sprite > 0].max()) + 1
    return bounds((-half_width, half_width), (0, max(height, JAB_HEIGHT)), (-6, 6))


def items() -> Iterator[Item]:
    for folder, display_name, draw, grain in CONTAINERS:
        sprites = [grounded(sprite) for sprite in draw()]
        body = _body(sprites[0])
        frames = [(outlined(sprite), FRAME_TICKS) for sprite in sprites]
        intact = Animation("Intact", frames, {"bodyBoxes": [{"frame": 0, "combatBounds": body}]})
        broken = Animation("Broken", shatter(sprites[0], grain))
        yield Item(folder, display_name, sprites[0], [intact, broken], logic={"globalCombatBounds": body})
