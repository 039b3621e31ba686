"""Saltgate Docks: a quay and a plank pier at sunset, ending under the bow of a freighter."""

from PIL import Image

from art.stages import lighting, sky
from art.stages.canvas import Plot, Scene
from art.stages.harbour import boats, decks, distance, pier, quay
from art.stages.layers import Layer
from art.stages.pixels import LENGTH, quantised

DUSK = (0.62, 0.53, 0.62)

PLOTS: tuple[Plot, ...] = (
    (quay.salt_wharf, 190, 220),
    (quay.warehouse, 0, 196),
    (quay.portal_crane, 636, 224),
    (quay.container_stack, 410, 222),
    (boats.trawler, 1090, 280),
    (pier.moorings, 1010, 610),
    (pier.bait_shack, 876, 150),
    (pier.net_racks, 1440, 170),
    (boats.freighter, 1850, 390),
    (quay.customs_post, 1640, 230),
)


def _waterfront() -> Image.Image:
    scene = Scene.blank(LENGTH, "waterfront")
    decks.draw(scene)
    scene.draw_plots(PLOTS)
    decks.broken_stretch(scene)
    colour, alpha = lighting.light(scene, DUSK)
    colour = lighting.sunlight(colour, alpha, (1.62, 1.36, 1.0), 0.8)
    colour = lighting.backlight(colour, alpha, "683810")
    return quantised(lighting.dim_behind_hud(colour), alpha)


def layers() -> list[Layer]:
    return [
        Layer("sky", distance.sunset()),
        Layer("clouds", sky.clouds(900, "8c4870", "e89068")),
        Layer("headland", distance.headland()),
        Layer("swell", distance.swell()),
        Layer("ships", distance.ships()),
        Layer("terminal", distance.terminal()),
        Layer("gulls", distance.gulls()),
        Layer("shallows", decks.shallows()),
        Layer("waterfront", _waterfront()),
    ]
