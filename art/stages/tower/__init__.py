"""Meridian Tower: a sky lobby, a roof garden and a helipad, above the clouds at dawn."""

from PIL import Image

from art.stages import lighting, sky
from art.stages.canvas import Plot, Scene
from art.stages.layers import Layer
from art.stages.pixels import LENGTH, SCREEN_HEIGHT, WALL_FOOT, quantised
from art.stages.tower import floors, garden, heights, helipad, lobby

DAWN = (0.64, 0.66, 0.8)

PLOTS: tuple[Plot, ...] = (
    (lobby.lounge, 216, 240),
    (lobby.gallery, 676, 260),
    (lobby.lifts, 0, 216),
    (lobby.reception, 456, 220),
    (garden.parapet, floors.GARDEN_START, floors.PAD_START - floors.GARDEN_START),
    (lobby.garden_doors, 936, 124),
    (garden.cherry_tree, 1080, 200),
    (garden.fountain, 1280, 200),
    (garden.pergola, 1490, 200),
    (helipad.safety_net, floors.PAD_START, LENGTH - floors.PAD_START),
    (helipad.radio_mast, 1720, 150),
    (helipad.helicopter, 1930, 270),
)


def _summit() -> Image.Image:
    scene = Scene.blank(LENGTH, "summit")
    floors.draw(scene)
    scene.draw_plots(PLOTS)
    colour, alpha = lighting.light(scene, DAWN, grimy=False)
    colour = lighting.sunlight(colour, alpha, (1.34, 1.2, 1.0))
    open_sky = sky.gradient("8890c0 c0a8c0 c8b0c0", LENGTH, SCREEN_HEIGHT, WALL_FOOT)
    colour = lighting.reflect(colour, alpha, floors.polish(), open_sky, ripple=0)
    colour = lighting.backlight(colour, alpha, "403010")
    return quantised(lighting.dim_behind_hud(colour), alpha)


def layers() -> list[Layer]:
    return [
        Layer("sky", heights.dawn()),
        Layer("cirrus", sky.clouds(760, "9098c8", "e0b8c0")),
        Layer("far_clouds", sky.cloud_bank(640, (98, 104, 111), 5, "a090b8 b8a0c0 d0b0c0 e8c8b8", WALL_FOOT)),
        Layer("spires", heights.spires()),
        Layer("airship", heights.airship()),
        Layer("near_clouds", sky.cloud_bank(900, (119, 133), 11, "6870a8 8080b0 a098b8 d0b0b8", WALL_FOOT)),
        Layer("petals", heights.petals()),
        Layer("summit", _summit()),
    ]
