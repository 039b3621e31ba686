"""The panels and parallax layers of the two levels."""

from typing import NamedTuple

from PIL import Image

from art.paths import ROOFTOPS
from art.rooftops import fixtures
from art.rooftops.files import WIDTH, indexed, save
from art.rooftops.terrain import PANEL_HEIGHT, draw_roof, draw_terrain
from art.stages import lighting, sky, skyline
from art.stages.canvas import Plot, Scene, sag
from art.stages.pixels import WALL_FOOT, coordinates, quantised
from art.stages.skyline import District

PANELS = "abcde"


class Hour(NamedTuple):
    ambient: tuple[float, float, float]
    rim: str
    clouds: tuple[str, str]
    far: District
    near: District


DUSK = Hour(
    (0.8, 0.64, 0.68),
    "683810",
    ("8c4870", "f0a070"),
    District("985078", "c07880", (70, 100), (10, 20), 1),
    District("48306c", "e0a060 a06888", (84, 116), (22, 40), 2),
)
NIGHT = Hour(
    (0.42, 0.42, 0.64),
    "182040",
    ("302058", "583478"),
    District("402468", "a06898 7878b0 b88088", (60, 96), (12, 24), 1),
    District("241c4c", "b88858 4880a0 785888", (80, 114), (22, 40), 2),
)
DUSK_SKY = "30205c 502c70 78387c a84880 d86078 f08868 f8b070 f8d890 fff8d0"
NIGHT_SKY = "100c2c 1a1444 281c5c 3c2470 542878 743080 983c80"

DUSK_PLOTS: tuple[Plot, ...] = (
    (fixtures.stair_hut, 10, 104),
    (fixtures.washing, 140, 130),
    (fixtures.aerial, 300, 36),
    (fixtures.chimneys, 400, 44),
    (fixtures.water_tank, 680, 64),
    (fixtures.garden, 1010, 130),
    (fixtures.chimneys, 1370, 56),
    (fixtures.plant, 1470, 96),
    (fixtures.aerial, 1600, 40),
    (fixtures.washing, 1660, 150),
    (fixtures.stair_hut, 1880, 120),
)
NIGHT_PLOTS: tuple[Plot, ...] = (
    (fixtures.stair_hut, 0, 96),
    (fixtures.plant, 130, 96),
    (fixtures.work_lamp, 280, 16),
    (fixtures.advert, 490, 130),
    (fixtures.chimneys, 790, 44),
    (fixtures.work_lamp, 900, 16),
    (fixtures.work_lamp, 1200, 16),
    (fixtures.water_tank, 1290, 64),
    (fixtures.garden, 1420, 120),
    (fixtures.work_lamp, 1640, 16),
    (fixtures.dead_sign, 1710, 180),
    (fixtures.work_lamp, 1920, 16),
)


def lit(scene: Scene, hour: Hour) -> Image.Image:
    colour, alpha = lighting.light(scene, hour.ambient)
    return quantised(lighting.backlight(colour, alpha, hour.rim), alpha)


def heavens(hour: Hour) -> Image.Image:
    if hour is NIGHT:
        return sky.night_sky(NIGHT_SKY, moon=(336, 58))
    colour = sky.sunlit_sky(DUSK_SKY, (250, 76), 17, 116, WALL_FOOT)
    return quantised(colour, coordinates(WIDTH, WALL_FOOT)[0] * 0.0 + 255)


def city(district: District) -> Image.Image:
    scene = Scene.blank(560, district.wall, WALL_FOOT)
    skyline.towers(scene, district, WALL_FOOT - 6)
    return skyline.flatten(scene)


def _wires() -> Image.Image:
    """In front of the fight, and high enough to hide none of it."""
    scene = Scene.blank(900, "wires", 60)
    for start, end, depth in ((420, 760, 44), (500, 880, 54)):
        scene.glow.line(sag((start, -2), (end, -2), depth), "100c20")
    return skyline.flatten(scene)


def build() -> None:
    for name, hour, plots in (("dusk", DUSK, DUSK_PLOTS), ("night", NIGHT, NIGHT_PLOTS)):
        scene = Scene.blank(WIDTH * len(PANELS), name, PANEL_HEIGHT)
        draw_roof(scene)
        scene.draw_plots(plots)
        draw_terrain(scene, ROOFTOPS / "levels" / f"{name}.txt")
        roof = indexed(lit(scene, hour))
        for index, letter in enumerate(PANELS):
            save(f"bgs/{name}/{letter}", roof.crop((index * WIDTH, 0, (index + 1) * WIDTH, PANEL_HEIGHT)))
        save(f"bgs/{name}/sky", heavens(hour))
        save(f"bgs/{name}/clouds", sky.clouds(800, *hour.clouds))
        save(f"bgs/{name}/far", city(hour.far))
        save(f"bgs/{name}/near", city(hour.near))
    save("bgs/wires", _wires())
