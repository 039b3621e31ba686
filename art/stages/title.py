"""The city and its belt highway, by night for the title screen and at sunrise for the ending."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.stages import sky, skyline
from art.stages.canvas import Scene, path
from art.stages.layers import Layer
from art.stages.lettering import small_print
from art.stages.lighting import backlight
from art.stages.pixels import (
    SCREEN_HEIGHT,
    SCREEN_WIDTH,
    WALL_FOOT,
    Field,
    coordinates,
    quantised,
    rgb,
    to_array,
)
from art.stages.skyline import District

SHORE = 172
CITY_DROP = SHORE - WALL_FOOT  # `skyline` draws down to the wall's foot
# Left column, roof row and width of the towers that frame the logo.
LANDMARKS = ((4, 84, 24), (40, 56, 26), (70, 98, 20), (304, 102, 22), (334, 70, 28), (370, 92, 26))


@dataclass(frozen=True)
class Hour:
    """The colours that differ between the two pictures."""

    walls: tuple[str, str, str]  # far to near
    windows: str
    rim: str
    water: str
    concrete: str
    asphalt: str
    lamp: str
    after_dark: bool = False


NIGHT = Hour(
    ("482870", "302060", "1c1840"),
    "d8a060 5898b8 c86898",
    "201438",
    "100c28",
    "484078",
    "201c38",
    "f8c878",
    after_dark=True,
)
SUNRISE = Hour(
    ("c08898", "886890", "504870"), "f0c898 8880a8 706890", "604018", "384878", "a08898", "504868", "a898a8"
)


def _night_sky() -> Field:
    colour = sky.gradient(
        "080820 100c2c 181040 201450 301c64 482474 683080 903c80", SCREEN_WIDTH, SCREEN_HEIGHT, 150
    )
    dice = np.random.default_rng(3)
    for x, y in dice.integers((0, 0), (SCREEN_WIDTH, 100), (110, 2)):
        colour[y, x] += dice.choice((20, 36, 90))
    columns, rows = coordinates(SCREEN_WIDTH, SCREEN_HEIGHT)
    across, down = columns - 338, rows - 22
    colour[(np.hypot(across, down) < 9.6) & (np.hypot(across + 5, down + 3) > 9)] = rgb("e0d0c8")
    return colour


def _morning_sky() -> Field:
    colours = "385090 5068a8 7880b8 a890b8 d0a0a8 e8b098 f8c890 f8e0a0 f8f0c0 f8f8e8"
    picture = quantised(
        sky.sunlit_sky(colours, (200, 116), 24, 140, SCREEN_HEIGHT),
        np.full((SCREEN_HEIGHT, SCREEN_WIDTH), 255.0),
    )
    picture.alpha_composite(sky.clouds(SCREEN_WIDTH, "b090b0", "f8d0a8"), (0, 14))
    return to_array(picture)[..., :3]


def _dress(scene: Scene, x: int, roof: int, width: int, hour: Hour) -> None:
    """A near tower's side wall, ribs and lit floors."""
    pen, wall, side = scene.glow, hour.walls[2], width // 4
    facing_centre = x + width - side if x < SCREEN_WIDTH // 2 else x
    pen.shade(facing_centre, roof, side, WALL_FOOT - roof, 1.35)
    for u in range(x + 1, x + width - 2, 4):
        pen.box(u, roof + 2, 1, WALL_FOOT, wall, 0.72)
    for y in range(roof + 1, WALL_FOOT, 21):
        pen.box(x, y, width, 1, wall, 1.6)
    for y in range(roof + 6, WALL_FOOT, 3):
        if scene.random.random() < 0.3:
            pen.box(x + 2 + 4 * scene.random.randrange(side - 1), y, 3, 1, scene.pick(hour.windows))
    pen.box(x + 2, roof + 3, width - 4, 1, scene.pick(hour.windows))


def _city(hour: Hour) -> Image.Image:
    """Every layout has dice of its own, so both hours show the same buildings."""
    far, middle, near = hour.walls
    city = Image.new("RGBA", (SCREEN_WIDTH, SCREEN_HEIGHT))
    ranks = [Scene.blank(SCREEN_WIDTH, f"rank {rank}", WALL_FOOT) for rank in range(3)]
    skyline.towers(
        ranks[0], District(far, f"{middle} {middle} {middle}", (92, 108), (8, 15), 1), WALL_FOOT - 6
    )
    skyline.towers(ranks[1], District(middle, hour.windows, (104, 120), (12, 22), 1), WALL_FOOT - 4)
    for x, roof, width in LANDMARKS:
        skyline.tower(
            ranks[2], x, width, District(near, hour.windows, (roof - CITY_DROP,) * 2, (width, width), 1)
        )
        _dress(ranks[2], x, roof - CITY_DROP, width, hour)
    for x in range(92, 300, 17):
        skyline.tower(ranks[2], x, 16, District(near, hour.windows, (122, 134), (16, 16), 1))
    for rank in ranks:
        pixels = to_array(rank.image)
        alpha = np.where(pixels[..., 3] > 0, 255.0, 0.0)
        city.alpha_composite(quantised(backlight(pixels[..., :3], alpha, hour.rim), alpha), (0, CITY_DROP))
    return city


def _flooded(colour: Field, water: str) -> Field:
    """Mirror everything above the shore in the bay."""
    columns, rows = coordinates(SCREEN_WIDTH, SCREEN_HEIGHT)
    ripple = np.random.default_rng(5).integers(-3, 4, (SCREEN_HEIGHT, 1))
    mirror = colour[
        (SHORE - (rows - SHORE) * 2).clip(0, SHORE - 1), (columns + ripple).clip(0, SCREEN_WIDTH - 1)
    ]
    strength = np.where(rows % 2, 0.62, 0.42)[..., None] * (rows > SHORE)[..., None]
    return np.where(rows[..., None] < SHORE, colour, mirror * strength + rgb(water) * (1 - strength))


def _deck(x: float, lane: float) -> tuple[float, float]:
    """The road bows towards the viewer; `lane` runs from 0, its far edge, to 1."""
    nearness = 1 - ((x - 170) / 270) ** 2
    return x, 158 + nearness * 22 + lane * (5 + nearness * 17)


def _traffic(scene: Scene, hour: Hour) -> None:
    pen, dice = scene.glow, scene.random
    car = "....00000.... ...0110110... 2000000000003 0000000000000 .44.......44."
    for lanes, trail in (((0.22, 0.42), "e8d8a8"), ((0.7, 0.92), "e04858")):
        for x in range(4, SCREEN_WIDTH, 38):
            lane, left = dice.choice(lanes), x + dice.randint(0, 14)
            leftward, length = lane < 0.5, dice.randint(10, 22)
            if hour.after_dark:
                pen.line([_deck(u, lane - 0.08) for u in range(left - length, left)], trail, 0.6)
            paint = scene.pick("a04860 5078a8 b8a8b8 b89050 488880")
            top = round(_deck(left + 6, lane)[1]) - 4
            pen.stamp(left, top, car, f"{paint} 283058 f04848 f8f0c0 100c20", leftward)


def _highway(hour: Hour) -> Image.Image:
    scene = Scene.blank(SCREEN_WIDTH, "highway")
    pen, span = scene.glow, range(SCREEN_WIDTH)
    for x in range(20, SCREEN_WIDTH, 75):
        top = round(_deck(x, 1)[1])
        pen.polygon(path(x, top, "-13,2 13,2 5,15 -5,15"), hour.concrete, 0.45)
        pen.cylinder(x - 5, top + 14, 11, SCREEN_HEIGHT, hour.concrete, 0.6)
    for x in span:
        far, near = round(_deck(x, 0)[1]), round(_deck(x, 1)[1])
        pen.box(x, far, 1, near - far, hour.asphalt)
        for y, height, gain in (
            (far - 2, 2, 0.9),
            (far - 3, 1, 1.4),
            (near, 8, 0.5),
            (near, 4, 0.9),
            (near, 1, 1.5),
        ):
            pen.box(x, y, 1, height, hour.concrete, gain * (0.75 if x % 25 == 20 else 1))
        pen.dot(x, round(_deck(x, 0.5)[1]), "a08850")
        if x % 12 < 5:
            for lane in (0.25, 0.76):
                pen.dot(x, round(_deck(x, lane)[1]), hour.concrete, 1.15)
    for x in range(8, SCREEN_WIDTH, 48):
        foot = round(_deck(x, 0)[1]) - 2
        pen.line(path(x, foot, "0,0 0,-19 2,-22 6,-22"), hour.concrete, 1.2)
        pen.box(x + 4, foot - 21, 4, 2, hour.lamp)
        for half, rise in ((17, 7), (10, 5)) if hour.after_dark else ():
            for u in range(x + 5 - half, x + 6 + half):
                reach = round(rise * (1 - ((u - x - 5) / (half + 1)) ** 2) ** 0.5)
                pen.shade(u, round(_deck(u, 0)[1]), 1, reach + 1, 1.45)
    _traffic(scene, hour)
    for x in (262, 286):
        pen.box(x, 160, 1, round(_deck(x, 0)[1]) - 162, hour.concrete, 1.2)
    pen.bevel(256, 151, 38, 11, "286858")
    small_print(pen, 275, 154, "BELT 1", "c8e0d0")
    return skyline.flatten(scene)


def _picture(heavens: Field, hour: Hour) -> Image.Image:
    opaque = np.full(heavens.shape[:2], 255.0)
    view = Image.alpha_composite(quantised(heavens, opaque), _city(hour))
    view = quantised(_flooded(to_array(view)[..., :3], hour.water), opaque)
    return Image.alpha_composite(view, _highway(hour))


def layers() -> list[Layer]:
    return [Layer("title", _picture(_night_sky(), NIGHT)), Layer("ending", _picture(_morning_sky(), SUNRISE))]
