"""Girders, pipes, rails and fittings."""

from itertools import pairwise

from art.stages.canvas import Pen, Point, Scene, arc
from art.stages.pixels import WALL_FOOT


def rivets(pen: Pen, x: int, y: int, length: int, colour: str, upright: bool = False, pitch: int = 6) -> None:
    for step in range(0, length, pitch):
        u, v = (x, y + step) if upright else (x + step, y)
        pen.dot(u, v, colour, 1.55)
        pen.dot(u, v + 1, colour, 0.5)


def stains(scene: Scene, x: int, y: int, width: int, reach: int) -> None:
    """Dirt that has run down from row `y`."""
    for _ in range(width // 7):
        u, length = x + scene.random.randrange(width - 2), scene.random.randint(3, reach)
        scene.matte.shade(u, y, 1, length, 0.84)
        scene.matte.shade(u, y, 3, length // 2, 0.88)


def plating(scene: Scene, area: tuple[int, int, int, int], colour: str, unit: tuple[int, int]) -> None:
    """Fill x, y, width, height with riveted sheets."""
    x, y, width, height = area
    for top in range(y, y + height, unit[1]):
        for left in range(x, x + width, unit[0]):
            across, down = min(unit[0], x + width - left), min(unit[1], y + height - top)
            scene.matte.bevel(left, top, across, down, colour, scene.random.uniform(0.85, 1.05))
            if across > 8 and down > 8:
                stains(scene, left, top + 1, across, down - 3)
                for row in (top + 2, top + down - 4):
                    rivets(scene.matte, left + 3, row, across - 5, colour)


def corrugated(pen: Pen, x: int, y: int, width: int, height: int, colour: str, pitch: int = 6) -> None:
    for column in range(width):
        pen.box(x + column, y, 1, height, colour, {0: 0.62, 1: 0.8, 3: 1.16}.get(column % pitch, 1))


def stanchion(pen: Pen, x: int, top: int, width: int, colour: str, foot: int = WALL_FOOT + 2) -> None:
    """A riveted H-column on a base plate."""
    pen.bevel(x, top, width, foot - top, colour)
    pen.box(x + 3, top, width - 6, foot - top, colour, 0.72)
    pen.box(x + 3, top, 1, foot - top, colour, 0.45)
    for y in range(foot - 44, top, -42):
        pen.bevel(x, y, width, 10, colour)
        for row in (2, 6):
            rivets(pen, x + 3, y + row, width - 5, colour, pitch=4)
    pen.bevel(x - 2, foot - 7, width + 4, 7, colour, 0.9)


def truss(pen: Pen, x: int, y: int, width: int, depth: int, colour: str, weight: int = 2) -> None:
    bays = max(1, round(width / depth))
    pen.line(
        [(x + 1 + bay * (width - 3) / bays, y + 1 + bay % 2 * (depth - 3)) for bay in range(bays + 1)],
        colour,
        0.8,
        weight,
    )
    for row in (y, y + depth - weight - 1):
        pen.box(x, row, width, weight + 1, colour)
        pen.box(x, row, width, 1, colour, 1.3)


def lattice_mast(pen: Pen, x: int, top: int, width: int, foot: int, colour: str) -> None:
    for upper, lower in pairwise(range(top, foot + 1, width)):
        pen.line([(x, upper), (x + width - 1, lower), (x, lower), (x + width - 1, upper)], colour, 0.8)
    for u in (x, x + width - 2):
        pen.box(u, top, 2, foot - top, colour)


def hazard(pen: Pen, x: int, y: int, width: int, height: int, colour: str = "d0a838") -> None:
    pen.box(x, y, width, height, "302c34")
    for row in range(height):
        for start in range(-row % 12 - 12, width, 12):
            left = max(start, 0)
            pen.box(x + left, y + row, min(start + 6, width) - left, 1, colour)


def railing(pen: Pen, x: int, foot: int, width: int, colour: str, height: int = 30, bay: int = 32) -> None:
    pen.tube(x, foot - height // 2, width, 2, colour, 0.7)
    bays = max(1, round(width / bay))
    for post in range(bays + 1):
        u = x + post * (width - 3) // bays
        pen.cylinder(u, foot - height, 3, height, colour, 0.85)
        pen.bevel(u - 1, foot - 2, 5, 3, colour, 0.7)
    pen.tube(x, foot - height, width, 3, colour)


def ladder(pen: Pen, x: int, top: int, foot: int, colour: str) -> None:
    for y in range(top + 3, foot, 7):
        pen.box(x, y, 14, 1, colour, 1.15)
        pen.box(x, y + 1, 14, 1, colour, 0.45)
    for u in (x, x + 13):
        pen.cylinder(u, top, 2, foot - top, colour)


def chain(pen: Pen, x: int, top: int, bottom: int, colour: str) -> None:
    for y in range(top, bottom, 6):
        pen.outline(x - 1, y, 3, 5, colour, 1)
        pen.box(x, y + 4, 1, 3, colour, 1.4)


def hook(pen: Pen, x: int, y: int, colour: str) -> None:
    """Hangs from x, y and is 14 px long."""
    pen.line([(x, y), (x, y + 4), *arc((x, y + 9), (4, 4), -70, 190, 8)], colour, width=2)


def pipe(pen: Pen, corners: list[Point], bore: int, colour: str) -> None:
    """Level and upright runs, flanged, with a cast elbow at each turn."""
    placed, half = [(round(x), round(y)) for x, y in corners], bore // 2
    for (x, y), (to_x, to_y) in pairwise(placed):
        left, top = min(x, to_x), min(y, to_y)
        if y == to_y:
            pen.tube(left, y - half, abs(to_x - x), bore, colour)
            for u in range(left + bore, max(x, to_x) - half, 46):
                pen.tube(u, y - half - 1, 3, bore + 2, colour, 1.2)
                pen.tube(u + 3, y - half, 1, bore, colour, 0.5)
        else:
            pen.cylinder(x - half, top, bore, abs(to_y - y), colour)
            for v in range(top + bore, max(y, to_y) - half, 38):
                pen.cylinder(x - half - 1, v, bore + 2, 3, colour, 1.2)
                pen.cylinder(x - half, v + 3, bore, 1, colour, 0.5)
    for x, y in placed[1:-1]:
        ball(pen, x, y, half + 1, colour)


def ball(pen: Pen, x: int, y: int, radius: int, colour: str) -> None:
    for share, gain in ((1, 0.5), (0.84, 0.78), (0.6, 1), (0.25, 1.35)):
        inner = round(radius * share)
        lift = round((radius - inner) * 0.55)
        pen.disc(x + lift, y - lift, inner, colour, gain)


def wheel(pen: Pen, x: int, y: int, radius: int, colour: str, spokes: int = 5) -> None:
    for drop, gain in ((1, 0.45), (0, 1)):
        pen.line(arc((x, y + drop), (radius, radius)), colour, gain, 2)
        for tip in arc((x, y + drop), (radius, radius), 20, 380, spokes):
            pen.line([(x, y + drop), tip], colour, gain * 0.85)
    pen.disc(x, y, 1, colour, 1.4)


def gear(pen: Pen, x: int, y: int, radius: int, colour: str) -> None:
    steps = radius // 2 * 4
    tips, roots = (arc((x, y), (reach, reach), steps=steps) for reach in (radius + 2, radius - 2))
    teeth = [(tips if step % 4 < 2 else roots)[step] for step in range(steps)]
    pen.polygon([(u - 1, v + 2) for u, v in teeth], colour, 0.4)
    pen.polygon(teeth, colour)
    pen.line(arc((x, y), (radius - 4, radius - 4), 200, 370), colour, 1.35)
    pen.disc(x, y, radius - 6, colour, 0.35)
    for tip in arc((x, y), (radius - 6, radius - 6), 15, 375, 6):
        pen.line([(x, y), tip], colour, 0.85, 2 + radius // 10)
    ball(pen, x, y, radius // 4, colour)


def gauge(scene: Scene, x: int, y: int, radius: int = 5) -> None:
    scene.matte.disc(x, y + 1, radius + 1, "282428")
    scene.matte.disc(x, y, radius + 1, "b89050")
    scene.glow.disc(x, y, radius - 1, "98a090")
    needle = scene.random.choice(arc((x, y), (radius - 2, radius - 2), 190, 350, 4))
    scene.glow.line([(x, y), needle], "682020")
