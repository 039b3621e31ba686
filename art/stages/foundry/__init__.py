"""Cinder Works: a steel mill, orange on teal, ending at the mouth of the blast furnace."""

from PIL import Image

from art.stages import lighting
from art.stages.canvas import Plot, Scene
from art.stages.foundry import floor, furnaces, hall, machines, rooms
from art.stages.layers import Layer
from art.stages.pixels import LENGTH, quantised

SHADOW = (0.3, 0.47, 0.52)

PLOTS: tuple[Plot, ...] = (
    (rooms.ingot_yard, 196, 190),
    (rooms.clocking_in, 0, 200),
    (rooms.stair_bay, 616, 220),
    (furnaces.boilers, 384, 236),
    (furnaces.teeming_bay, 836, 250),
    (machines.rolling_mill, 1270, 340),
    (rooms.control_room, 1086, 190),
    (machines.steam_hammer, 1606, 234),
    (furnaces.blast_furnace, 1840, 400),
)


def _shop_floor() -> Image.Image:
    scene = Scene.blank(LENGTH, "shop floor")
    floor.draw(scene)
    scene.draw_plots(PLOTS)
    floor.channel(scene)
    colour, alpha = lighting.light(scene, SHADOW)
    colour = lighting.backlight(colour, alpha, "381c04")
    return quantised(lighting.dim_behind_hud(colour), alpha)


def layers() -> list[Layer]:
    return [
        Layer("far_hall", hall.far_hall()),
        Layer("smoke", hall.smoke()),
        Layer("converters", hall.converters()),
        Layer("ladles", hall.ladles()),
        Layer("slabs", machines.slabs()),
        Layer("melt", floor.melt()),
        Layer("shop_floor", _shop_floor()),
        Layer("embers", hall.embers()),
        Layer("foreground", hall.hanging_chains()),
    ]
