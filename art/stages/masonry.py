"""Walls and what is built into them."""

from art.stages.canvas import Scene
from art.stages.pixels import WALL_FOOT

_ROOM_LIGHT = {
    "dark": "141838 1c2044 242c58",
    "warm": "684030 885438 986040",
    "cold": "1c3858 285070 306880",
    "rose": "482048 682858 803060",
}


def blocks(
    scene: Scene,
    area: tuple[int, int, int, int],
    colour: str,
    unit: tuple[int, int] = (10, 4),
    staggered: bool = True,
) -> None:
    """Fill x, y, width, height with bricks, stones or tiles; `unit` includes the joint."""
    x, y, width, height = area
    pen = scene.matte
    pen.box(x, y, width, height, colour, 0.58)
    gains = (0.78, 0.9, 1, 1, 1, 1.12) if unit[1] <= 4 else (0.9, 0.96, 1, 1, 1.05)
    for course, top in enumerate(range(y, y + height, unit[1])):
        for start in range(x - staggered * (course % 2) * unit[0] // 2, x + width, unit[0]):
            left, gain = max(start, x), scene.random.choice(gains)
            length = min(start + unit[0] - 1, x + width) - left
            if length > 0:
                pen.box(left, top, length, min(unit[1] - 1, y + height - top), colour, gain)
                pen.box(left, top, scene.random.randint(1, length), 1, colour, gain * 1.18)


def facade(scene: Scene, width: int, colour: str, unit: tuple[int, int] = (10, 4), top: int = 0) -> None:
    """A whole front with its plinth."""
    blocks(scene, (0, top, width, WALL_FOOT - top), colour, unit)
    for x in range(0, width, 20):
        scene.matte.bevel(x, WALL_FOOT - 9, min(20, width - x), 9, "686478")


def flank(scene: Scene, x: int, depth: int, colour: str, top: int = 0) -> None:
    """The shaded side of a building, receding up and to the right like the paving."""
    for step in range(depth):
        gain = 0.86 - 0.3 * step / depth
        foot = WALL_FOOT - step // 2
        scene.matte.box(x + step, top, 1, foot - top, colour, gain)
        for course, y in enumerate(range(foot - 1, top + 3, -4)):
            joint = 4 if (step + course % 2 * 3) % 6 == 0 else 1
            scene.matte.box(x + step, y - joint + 1, 1, joint, colour, gain * 0.65)


def quoins(scene: Scene, edge: int, facing_right: bool, top: int = 0) -> None:
    """Corner stones that end at column `edge`."""
    for course, y in enumerate(range(top, WALL_FOOT, 8)):
        length = 8 + course % 2 * 4
        scene.matte.bevel(edge - length * facing_right, y, length, 8, "98909c")


def cornice(scene: Scene, x: int, y: int, width: int, colour: str = "b0a0a0") -> None:
    scene.matte.shade(x, y + 4, width, 4)
    scene.matte.bevel(x - 1, y, width + 2, 4, colour)
    for u in range(x + 2, x + width - 3, 6):
        scene.matte.box(u, y + 4, 3, 2, colour, 0.75)


def window(scene: Scene, x: int, y: int, room: str, size: tuple[int, int] = (22, 25)) -> None:
    """A sash window with blinds or curtains; `room` is dark, warm, cold or rose."""
    width, height = size
    pen, glow = scene.matte, scene.glow
    pen.inset(x - 2, y - 2, width + 4, height + 4, "50404c")
    pen.bevel(x - 3, y - 5, width + 6, 4, "988c94")
    pen.shade(x - 3, y + height + 4, width + 6, 2)
    pen.bevel(x - 4, y + height + 1, width + 8, 3, "b0a0a0")
    glow.gradient(x, y, width, height, _ROOM_LIGHT[room])
    if scene.random.random() < 0.6:
        for row in range(y + 1, y + scene.random.randint(height // 2, height), 2):
            glow.shade(x, row, width, 1, 0.65)
    else:
        for reach in (2, 4, 6):
            glow.shade(x, y, reach, height - reach, 0.8)
            glow.shade(x + width - reach, y, reach, height - reach, 0.8)
    glow.box(x + width // 2 - 1, y, 2, height, "201428")
    glow.box(x, y + height // 2, width, 1, "201428")


def upper_floor(scene: Scene, width: int, rooms: str) -> None:
    """Evenly spaced windows, one per space-separated room, over a cornice."""
    names = rooms.split()
    for index, room in enumerate(names):
        window(scene, round(width * (index + 0.5) / len(names)) - 11, 6, room)
    cornice(scene, 0, 38, width)


def shutter(scene: Scene, x: int, y: int, width: int, height: int, colour: str = "8890a0") -> None:
    pen = scene.matte
    for row in range(height):
        pen.box(x, y + row, width, 1, colour, (1.1, 0.95, 0.62)[row % 3])
    pen.shade(x, y, width, 4)
    pen.bevel(x, y + height - 3, width, 3, colour, 0.7)
    pen.bevel(x + width // 2 - 4, y + height - 7, 8, 3, colour, 0.5)
    pen.bevel(x - 3, y - 6, width + 6, 7, colour, 0.6)
    for u in (x - 3, x + width):
        pen.bevel(u, y, 3, height, colour, 0.55)


def door(scene: Scene, x: int, colour: str, room: str, width: int = 28, top: int = 80) -> None:
    """A half-glazed door on a step."""
    pen = scene.matte
    pen.inset(x - 2, top - 2, width + 4, WALL_FOOT - top + 2, colour, 0.55)
    pen.bevel(x, top, width, WALL_FOOT - top - 2, colour)
    scene.glow.gradient(x + 4, top + 4, width - 8, 28, _ROOM_LIGHT[room])
    scene.glow.glaze(x + 4, top + 4, width - 8, 28)
    pen.inset(x + 4, top + 39, width - 8, WALL_FOOT - top - 46, colour)
    pen.bevel(x + width - 7, top + 34, 5, 3, "e0c078")
    pen.bevel(x - 3, WALL_FOOT - 2, width + 6, 4, "908ca0")


def awning(scene: Scene, x: int, y: int, stripes: int, colours: tuple[str, str]) -> None:
    """Scalloped stripes, 10 px each."""
    scene.matte.shade(x + 2, y + 12, stripes * 10 - 2, 8, 0.65)
    for index in range(stripes):
        left, colour = x + index * 10, colours[index % 2]
        scene.glow.rounded(left, y + 7, 10, 9, 3, colour, 0.4)
        scene.glow.polygon([(left + 3, y), (left + 12, y), (left + 9, y + 9), (left, y + 9)], colour, 0.58)
        scene.glow.box(left + 3, y, 10, 2, colour, 0.42)
        scene.glow.box(left, y + 9, 10, 1, colour, 0.76)


def drainpipe(scene: Scene, x: int, top: int = 0) -> None:
    scene.matte.shade(x - 2, top, 2, WALL_FOOT - top)
    scene.matte.cylinder(x, top, 4, WALL_FOOT - top, "687880")
    for y in range(WALL_FOOT - 5, top, -34):
        scene.matte.cylinder(x - 1, y, 6, 3, "8898a0")


def fire_escape(scene: Scene, x: int, y: int, width: int) -> None:
    """A balcony whose deck is at row `y`, with a flight of stairs going up from it."""
    pen, iron = scene.matte, "404058"
    for drop in (0, 12):
        pen.line([(x + 6, y - drop), (x + width - 6, y - drop - width + 12)], iron, width=2 - drop // 12)
    for step in range(3, width - 12, 4):
        pen.box(x + 6 + step, y - step, 6, 1, iron, 1.7)
    for u in range(x, x + width, 4):
        pen.box(u, y - 14, 1, 14, iron, 0.8)
    pen.box(x, y - 15, width, 1, iron, 2)
    pen.bevel(x - 1, y, width + 2, 3, iron, 1.3)
    pen.line([(x + 2, y + 13), (x + 13, y + 3)], iron)
    pen.line([(x + width - 3, y + 13), (x + width - 14, y + 3)], iron)
