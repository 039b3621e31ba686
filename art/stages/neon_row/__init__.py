"""Neon Row: a wet night street that runs from a noodle bar, over a canal, to the Iron Horn club."""

from PIL import Image

from art.stages import ground, lighting, sky, skyline
from art.stages.canvas import Plot, Scene, sag
from art.stages.layers import Layer
from art.stages.neon_row import club, gaps, shops, venues
from art.stages.pixels import LENGTH, SCREEN_HEIGHT, WALL_FOOT, quantised
from art.stages.skyline import District

SKY = "100c2c 1a1444 281c5c 3c2470 542878 743080 983c80 b85480"

# Gaps are drawn first, so that the fronts' cornices and signs overhang them.
GAPS: tuple[Plot, ...] = (
    (gaps.hotel_yard, 168, 116),
    (gaps.alley, 596, 84),
    (gaps.bridge, 1056, 300),
    (gaps.car_park, 1640, 160),
)
FRONTS: tuple[Plot, ...] = (
    (shops.noodle_bar, 0, 168),
    (venues.arcade, 284, 176),
    (shops.pawn_shop, 460, 136),
    (venues.cinema, 680, 216),
    (shops.laundrette, 896, 160),
    (venues.metro, 1356, 148),
    (shops.record_shop, 1504, 136),
    (club.stage_door, 1800, 80),
    (club.iron_horn, 1880, 360),
)


def _ground(scene: Scene) -> None:
    ground.road(scene, LENGTH)
    ground.pavement(scene, LENGTH)
    ground.lane_dashes(scene, 10, 1390)
    ground.lane_dashes(scene, 1500, 1850)
    ground.crossing(scene, 1450)
    for x, y in ((36, 193), (560, 197), (985, 189), (1690, 195)):
        ground.manhole(scene, x, y)
    for x in (215, 655, 1030, 1560, 1830):
        ground.storm_drain(scene, x)
    for x in range(100, LENGTH, 290):
        scene.lamp(x, 200, 200, 44, "303038")


def _street() -> Image.Image:
    scene = Scene.blank(LENGTH, "street")
    _ground(scene)
    scene.draw_plots(GAPS + FRONTS)
    colour, alpha = lighting.light(scene)
    open_sky = sky.gradient(SKY, LENGTH, SCREEN_HEIGHT) * 0.7
    colour = lighting.reflect(colour, alpha, ground.wetness(scene.image.size), open_sky)
    return quantised(lighting.dim_behind_hud(colour), alpha)


def _far_city() -> Image.Image:
    scene = Scene.blank(640, "far city", WALL_FOOT)
    skyline.towers(scene, District("582c78", "885098", (56, 88), (10, 19), 1))
    skyline.towers(scene, District("402468", "a06898 7878b0 b88088", (64, 98), (13, 24), 1))
    return skyline.flatten(scene)


def _near_city() -> Image.Image:
    scene = Scene.blank(12 * skyline.SPAN, "near city", WALL_FOOT)
    skyline.towers(scene, District("241c4c", "b88858 4880a0 785888", (76, 108), (22, 40), 2))
    for centre, top, text, colour in (
        (150, 62, "FIZZ", "58b8c8"),
        (560, 60, "OWL TV", "d86098"),
        (800, 62, "INN", "d8a058"),
    ):
        skyline.roof_sign(scene, centre, top, text, colour)
    skyline.viaduct(scene)
    skyline.canal(scene)
    return skyline.flatten(scene)


def _train() -> Image.Image:
    scene = Scene.blank(1400, "train", skyline.RAIL)
    skyline.train(scene.plot(300, "passengers"), 6)
    return skyline.flatten(scene)


def _foreground() -> Image.Image:
    """Thin poles and their cables. At parallax 1.25 the last of them leaves before the arena."""
    scene = Scene.blank(2300, "foreground")
    pen, poles = scene.glow, (470, 1290, 2120)
    for x in poles:
        for reach, depth in ((-170, 14), (-110, 7), (150, 15), (100, 6)):
            pen.line(sag((x + 1, 22), (x + reach, -2), depth), "0c0818")
        pen.box(x, 0, 3, SCREEN_HEIGHT, "100c20")
        pen.box(x + 2, 0, 1, SCREEN_HEIGHT, "383060")
        pen.box(x - 12, 22, 27, 2, "100c20")
        pen.box(x - 1, 214, 5, 10, "100c20")
    return skyline.flatten(scene)


def layers() -> list[Layer]:
    return [
        Layer("sky", sky.night_sky(SKY, moon=(232, 44))),
        Layer("clouds", sky.clouds(800, "302058", "583478")),
        Layer("far_city", _far_city()),
        Layer("near_city", _near_city()),
        Layer("train", _train()),
        Layer("street", _street()),
        Layer("foreground", _foreground()),
    ]
