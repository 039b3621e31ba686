"""Food, money and the extra life. Each rests, then a glint sweeps over it and ends in a twinkle."""

from collections.abc import Iterator

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Mask
from art.fighters.palette import Sprite, Tone
from art.items.drawing import (
    Drawing,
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
from art.items.export import Animation, Frame, Item

REST_TICKS, GLINT_TICKS = 44, 3
DOLLAR = "...#... .#####. ##.#... ##.#... .#####. ...#.## ...#.## .#####. ...#..."
ONE_UP = """
    .##.##.##.####.
    ###.##.##.##.##
    .##.##.##.##.##
    .##.##.##.####.
    .##.##.##.##...
    .##..###..##..."""
APPLE = """
    ..####..####..
    .############.
    ##############
    ##############
    ##############
    ##############
    ##############
    .############.
    .############.
    ..##########..
    ...###..###..."""


def _apple() -> Sprite:
    drawing = Drawing()
    drawing.fill(
        typed(-7, 11, APPLE), "red", sphere_tones(X / 8.5, (Y - 4.6) / 7.5).clip(Tone.SHADOW, Tone.LIGHT)
    )
    drawing.fill(typed(2, 9, "##. .## ..#"), "bone", Tone.HIGHLIGHT)
    drawing.fill(typed(-3, 10, "#....# .####."), "red", Tone.SHADOW)
    drawing.fill(typed(-1, 14, ".# #. #. #. ##"), "hide", Tone.BASE)
    drawing.fill(typed(1, 15, "..### ##### ####."), "lime", Tone.BASE)
    drawing.fill(typed(1, 15, "..### .##.."), "lime", Tone.LIGHT)
    return drawing.sprite


def _chicken() -> Sprite:
    drawing = Drawing()
    drawing.fill(ellipse(0, 4, 16, 4.2), "white", Tone.SHADOW)
    drawing.fill(ellipse(0, 5.5, 18, 4.2), "white", Tone.LIGHT)
    drawing.fill(ellipse(0, 6, 14.5, 3), "white", Tone.BASE)
    for x in (-12, 12, -8, 9):
        drawing.ball(x, 7, 3.2, 2.4, "lime")
    drawing.part(
        stroke(1.1, (4, 14), (9, 19)) | ellipse(9, 20.5, 1.7, 1.7) | ellipse(11, 19, 1.7, 1.7),
        "bone",
        Tone.BASE,
    )
    roast = ellipse(-1, 10, 11.5, 8.5) & (Y > 4)
    drawing.part(roast, "amber", (sphere_tones((X + 1) / 12, (Y - 9) / 10)).clip(Tone.SHADOW, Tone.LIGHT))
    drawing.shade(roast & (Y < 6), -1)
    drawing.fill(typed(-3, 17, "####.. ...###"), "amber", Tone.HIGHLIGHT)
    bone = stroke(1.1, (8, 11), (14, 15)) | ellipse(14, 16.5, 1.7, 1.7) | ellipse(16, 14.5, 1.7, 1.7)
    drawing.part(bone, "bone", Tone.HIGHLIGHT)
    drawing.shade(bone & ~moved(bone, 0, 1), -2)
    drumstick = ellipse(3, 8.5, 5.2, 3.9) | polygon((3, 12), (9, 13), (11, 11), (7, 6))
    drawing.part(drumstick, "amber", sphere_tones((X - 4) / 8, (Y - 8 - 0.3 * (X - 3)) / 4.6))
    drawing.fill(typed(-9, 11, "#.... #...# .#.#. ..#.."), "amber", Tone.DEEP)
    return drawing.sprite


def _cash_bag() -> Sprite:
    drawing = Drawing()
    drawing.slab(polygon((-2, 17), (-6, 23), (-2, 22), (0, 24), (3, 22), (7, 23), (3, 17)), "bone", Tone.BASE)
    drawing.shade(typed(-2, 22, "#...# .#.#. .#.#."), -1)
    sack = ellipse(0.5, 7, 10.5, 8) & (Y > 0) | polygon((-8, 11), (-2, 18), (3, 18), (9, 11))
    drawing.part(sack, "bone", sphere_tones(X / 11.5, (Y - 6.5) / 12).clip(Tone.SHADOW))
    drawing.shade(typed(-4, 16, "..#...#.. .#.....#. #.......#"), -1)
    drawing.fill(typed(-3, 12, DOLLAR), "teal", Tone.SHADOW)
    drawing.fill(typed(-3, 19, "#######... #########. ........## .........#"), "red", Tone.SHADOW)
    drawing.fill(typed(-1, 19, "#####"), "red", Tone.LIGHT)
    return drawing.sprite


def _gold_bars() -> Sprite:
    drawing = Drawing()
    for x, y in ((-7, 0), (7, 0), (0, 7)):
        face = polygon((x - 7, y), (x + 7, y), (x + 5, y + 6), (x - 5, y + 6))
        top = polygon((x - 5, y + 6), (x + 5, y + 6), (x + 7.5, y + 9), (x - 2.5, y + 9))
        end = polygon((x + 7, y), (x + 9.5, y + 3), (x + 7.5, y + 9), (x + 5, y + 6))
        drawing.part(face | top | end, "amber", Tone.SHADOW)
        drawing.fill(top, "amber", Tone.HIGHLIGHT)
        drawing.fill(face, "amber", Tone.LIGHT)
        drawing.fill(face & (y + 1 > Y) | rectangle(x - 3, y + 2, x + 3, y + 4), "amber", Tone.BASE)
        drawing.fill(rectangle(x, y + 6, x + 5, y + 7), "ink", Tone.HIGHLIGHT)
    return drawing.sprite


def _heart() -> Drawing:
    drawing = Drawing()
    heart = (
        ellipse(-5, 14, 6, 6) | ellipse(6, 14, 6, 6) | polygon((-10.5, 11), (0.5, 0), (11.5, 11), (0.5, 15))
    )
    drawing.slab(grown(heart), "amber", Tone.LIGHT)
    drawing.fill(heart, "pink", sphere_tones(X / 14, (Y - 10) / 12).clip(Tone.SHADOW, Tone.BASE))
    drawing.fill(typed(-8, 19, ".###.......###. #.............#"), "pink", Tone.HIGHLIGHT)
    return drawing


def _extra_life() -> Sprite:
    drawing, lettering = _heart(), typed(-7, 15, ONE_UP)
    drawing.fill(moved(lettering, 0, -1), "pink", Tone.DEEP)
    drawing.fill(lettering, "ink", Tone.HIGHLIGHT)
    return drawing.sprite


def _twinkle(x: float, y: float, reach: int) -> Mask:
    return np.asarray((abs(X - x) + abs(Y - y) <= reach) & ((x == X) | (y == Y)))


def _glint(sprite: Sprite) -> Iterator[Frame]:
    yield outlined(sprite), REST_TICKS
    drawn, slant = sprite > 0, X + Y
    for centre in np.linspace(slant[drawn].min(), slant[drawn].max(), 6)[1:-1]:
        drawing = Drawing()
        drawing.sprite = sprite.copy()
        drawing.shade(abs(slant - centre) < 3, 1)
        drawing.shade(abs(slant - centre) < 1.5, 1)
        yield outlined(drawing.sprite), GLINT_TICKS
    corner = slant[drawn].argmax()
    for reach in (2, 4, 2):
        drawing = Drawing()
        drawing.sprite = outlined(sprite)
        drawing.fill(_twinkle(X[drawn][corner], Y[drawn][corner], reach), "ink", Tone.HIGHLIGHT)
        yield drawing.sprite, GLINT_TICKS


GOODIES = (
    ("Cash Bag", "Cash bag", _cash_bag),
    ("Gold Bars", "Gold bars", _gold_bars),
    ("1UP", "1UP", _extra_life),
    ("Apple", "Apple", _apple),
    ("Chicken", "Chicken", _chicken),
)
PLAIN_ICONS = {"1UP": _heart}  # lettering does not survive shrinking


def items() -> Iterator[Item]:
    for folder, display_name, draw in GOODIES:
        sprite = grounded(draw())
        icon = PLAIN_ICONS[folder]().sprite if folder in PLAIN_ICONS else sprite
        yield Item(folder, display_name, icon, [Animation("Lying", list(_glint(sprite)))])
