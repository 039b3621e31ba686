"""Freight that stands about on quays and shop floors."""

from art.stages.canvas import Pen, Scene, path
from art.stages.lettering import small_print, write
from art.stages.metalwork import corrugated, hazard, stains
from art.stages.props import FOOT, ground_shadow

WOOD = "b08858"
CONTAINER_HEIGHT = 72


def crate(scene: Scene, x: int, foot: int, size: int, label: str = "") -> None:
    pen, top = scene.matte, foot - size
    if foot == FOOT:
        ground_shadow(scene, x, size)
    for u in range(x, x + size - 4, 5):
        pen.bevel(u, top, 5, size, WOOD, scene.random.uniform(0.62, 0.76))
    if label:
        small_print(pen, x + size // 2, top + size // 2 - 2, label, "f0e0c0")
    else:
        pen.line([(x + 3, foot - 3), (x + size - 4, top + 4)], WOOD, 0.42, 3)
        pen.line([(x + 3, foot - 4), (x + size - 4, top + 3)], WOOD, 0.95, 3)
    for u in (x, x + size - 4):
        pen.bevel(u, top, 4, size, WOOD, 0.9)
    for y in (top, foot - 4):
        pen.bevel(x, y, size, 4, WOOD)


def pallet(pen: Pen, x: int, foot: int, width: int) -> None:
    pen.box(x, foot - 5, width, 5, "282028")
    pen.bevel(x, foot - 6, width, 3, WOOD, 0.85)
    for u in (x, x + width // 2 - 2, x + width - 5):
        pen.bevel(u, foot - 3, 5, 3, WOOD, 0.7)


def sacks(pen: Pen, x: int, foot: int, courses: int, colour: str = "c8b898") -> None:
    """A pyramid, 22 px wide for each course."""
    for course in range(courses):
        for index in range(courses - course):
            left, top = x + course * 11 + index * 22, foot - 10 - course * 8
            pen.rounded(left, top, 23, 10, 4, colour, 0.42)
            pen.rounded(left + 1, top, 21, 8, 3, colour, 0.78)
            pen.rounded(left + 4, top + 1, 16, 4, 2, colour)
            pen.box(left + 9, top + 1, 2, 7, "587098")


def _container_frame(scene: Scene, x: int, top: int, width: int, colour: str) -> None:
    pen = scene.matte
    stains(scene, x, top + 4, width, 34)
    pen.shade(x, top + 4, width, 2, 0.7)
    for _ in range(width // 6):
        u, v = x + scene.random.randrange(width - 5), top + CONTAINER_HEIGHT - scene.random.randint(7, 13)
        pen.stamp(u, v, ".0.. 001. .110 .1..", "905838 684030")
    for y in (top, top + CONTAINER_HEIGHT - 4):
        pen.bevel(x, y, width, 4, colour, 0.9)
    for u in (x, x + width - 5):
        pen.bevel(u, top, 5, CONTAINER_HEIGHT, colour, 0.9)
        for y in (top, top + CONTAINER_HEIGHT - 5):
            pen.bevel(u, y, 5, 5, colour, 0.7)
            pen.box(u + 1, y + 2, 3, 1, "181420")


def container(scene: Scene, x: int, foot: int, width: int, colour: str, owner: str) -> None:
    pen, top = scene.matte, foot - CONTAINER_HEIGHT
    corrugated(pen, x, top, width, CONTAINER_HEIGHT, colour)
    write(pen, x + width // 2, top + 34, owner, "d8d0c0", 2.5, 3)
    pen.box(x + 14, top + 55, width - 28, 2, "d8d0c0")
    for u in range(x, x + width, 6):
        pen.shade(u, top + 32, 1, 26, 0.82)
    small_print(pen, x + width - 28, top + 9, f"{owner[:2]} {scene.random.randint(1000, 9999)}", "d8d0c0")
    _container_frame(scene, x, top, width, colour)


def container_doors(scene: Scene, x: int, foot: int, colour: str) -> None:
    """A container seen end on, 64 px wide."""
    pen, top = scene.matte, foot - CONTAINER_HEIGHT
    for u in (x + 4, x + 32):
        pen.bevel(u, top, 28, CONTAINER_HEIGHT, colour)
        for y in range(top + 9, foot - 10, 15):
            pen.inset(u + 2, y, 24, 9, colour)
    for u in (12, 25, 37, 50):
        pen.cylinder(x + u, top + 2, 2, CONTAINER_HEIGHT - 4, "b0b0b0")
        pen.bevel(x + u - 3, top + 46 + u % 2 * 5, 8, 3, "b0b0b0")
    pen.polygon(path(x + 44, top + 20, "0,-4 4,0 0,4 -4,0"), "e0b848")
    _container_frame(scene, x, top, 64, colour)


def forklift(scene: Scene, x: int) -> None:
    """Faces right; 62 px to the mast, whose forks hold a crate."""
    pen, paint, iron = scene.matte, "c89838", "484858"
    ground_shadow(scene, x, 62)
    pen.line(path(x, FOOT, "14,-30 15,-64 42,-64 52,-26"), iron, width=3)
    pen.bevel(x + 12, FOOT - 67, 33, 3, paint)
    pen.line(path(x, FOOT, "21,-46 23,-33 33,-33"), "383040", width=4)
    pen.line(path(x, FOOT, "48,-26 42,-42 38,-40 46,-45"), iron, width=2)
    pen.polygon(
        path(x, FOOT, "0,-28 4,-33 18,-33 20,-30 35,-30 38,-18 46,-18 48,-27 55,-27 55,-7 0,-7"), paint
    )
    pen.line(path(x, FOOT, "0,-28 4,-33 18,-33 20,-30 35,-30"), paint, 1.35)
    pen.shade(x, FOOT - 14, 56, 8, 0.7)
    hazard(pen, x, FOOT - 26, 10, 9)
    for y in (26, 23, 20):
        pen.box(x + 20, FOOT - y, 12, 1, paint, 0.45)
    for u in (12, 45):
        for radius, colour in ((8, "201c28"), (6, "383440"), (3, paint), (1, iron)):
            pen.disc(x + u, FOOT - 8, radius, colour)
    pen.inset(x + 56, FOOT - 76, 6, 73, iron, 1.2)
    pen.bevel(x + 60, FOOT - 17, 32, 3, iron, 1.4)
    crate(scene, x + 63, FOOT - 17, 28, "TEA")
