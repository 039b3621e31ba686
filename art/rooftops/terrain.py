"""Paints the ground of a level from its `wall`, `basemap` and `hole` lines, so that the two always agree."""

from pathlib import Path
from typing import NamedTuple

from art.stages import masonry, metalwork
from art.stages.canvas import Scene
from art.stages.pixels import WALL_FOOT

FAR, NEAR = WALL_FOOT, 224  # the roof's edges; all terrain spans them
PANEL_HEIGHT = 244
TAR, DECK, BRICK, STONE = "77738c", "9c9498", "a86454", "b8a8a4"


class Patch(NamedTuple):
    """The numbers of a `wall` or `hole` line."""

    x: int
    z: int
    far_left: int
    near_left: int
    far_right: int
    near_right: int
    depth: int
    height: int = 0

    def span(self, row: int) -> tuple[int, int]:
        """Its left and right edges on that row of the floor."""
        share = (self.z - row) / self.depth
        left = self.near_left + (self.far_left - self.near_left) * share
        right = self.near_right + (self.far_right - self.near_right) * share
        return self.x + round(left), self.x + round(right)


class Ramp(NamedTuple):
    """The numbers of a `basemap` line."""

    x: int
    z: int
    width: int
    depth: int
    left_height: int
    right_height: int


def _numbers(level: Path, command: str) -> list[list[int]]:
    lines = (line.partition("#")[0].split() for line in level.read_text(encoding="utf-8").splitlines())
    return [[int(word) for word in words[1:]] for words in lines if words[:1] == [command]]


def draw_roof(scene: Scene) -> None:
    """Strips of felt between a parapet and the top of the building's front."""
    pen, dice, width = scene.matte, scene.random, scene.image.width
    for top in range(FAR, NEAR, 16):
        x = -dice.randrange(90)
        while x < width:
            length = dice.randint(70, 150)
            corners = [(x, top), (x + length, top), (x + length + 5, top + 16), (x + 5, top + 16)]
            pen.polygon(corners, TAR, dice.uniform(0.88, 1.08))
            pen.line([corners[3], *corners[:2]], TAR, 0.68)
            x += length
    for _ in range(width):
        pen.box(dice.randrange(width), dice.randrange(FAR, NEAR), 2, 1, TAR, dice.choice((0.78, 1.18)))
    masonry.blocks(scene, (0, FAR - 14, width, 14), BRICK)
    masonry.blocks(scene, (0, NEAR, width, PANEL_HEIGHT - NEAR), BRICK)
    for x in range(0, width, 20):
        pen.bevel(x, FAR - 18, 20, 5, STONE)
        pen.bevel(x, NEAR - 1, 20, 6, STONE)
    pen.shade(0, FAR, width, 4, 0.7)
    pen.shade(0, NEAR + 5, width, PANEL_HEIGHT, 0.65)


def _draw_side(scene: Scene, x: int, row: int, top: int, bottom: int) -> None:
    """One column of a brick face that recedes, under the floor's `row`."""
    for y in range(top, bottom):
        course, line = divmod(y - row, 4)
        is_joint = line == 3 or (row + course % 2 * 9) % 18 < 3
        scene.matte.dot(x, y, BRICK, 0.4 if is_joint else 0.66)
    scene.matte.box(x, top, 1, 5, STONE, 0.72)


def _draw_wall(scene: Scene, wall: Patch) -> None:
    pen, rise = scene.matte, wall.height
    left, right = wall.span(FAR)
    metalwork.railing(pen, left, FAR - rise, right - left, "8890a8", 22, 26)
    for row in range(FAR, NEAR):
        left, right = wall.span(row)
        pen.shade(left - 7, row, right - left + 14, 1, 0.72)
        for x in (left, right - 1):
            _draw_side(scene, x, row, row - rise, row + 1)
    for row in range(FAR, NEAR):
        left, right = wall.span(row)
        pen.box(left, row - rise, right - left, 1, DECK, 0.74 if row % 16 == 0 else 1)
        for x in range(left + 14 + row // 16 % 2 * 20, right, 40):
            pen.dot(x, row - rise, DECK, 0.74)
        for x in (left, right - 4):
            pen.box(x, row - rise, 4, 1, STONE, 1.25)
    left, right = wall.span(NEAR)
    masonry.blocks(scene, (left, NEAR - rise, right - left, rise), BRICK)
    masonry.cornice(scene, left + 1, NEAR - rise, right - left - 2)
    for x in range(left + 24, right - 40, 64):
        masonry.shutter(scene, x, NEAR - rise + 18, 24, rise - 22)


def _draw_ramp(scene: Scene, ramp: Ramp) -> None:
    """Planks on a steel trestle."""
    pen = scene.matte
    for step in range(ramp.width):
        x = ramp.x + step
        rise = round(ramp.left_height + (ramp.right_height - ramp.left_height) * step / (ramp.width - 1))
        gain = 0.55 if step % 10 == 0 else (1, 0.9, 1.08)[step // 10 % 3]
        pen.box(x, FAR - rise, 1, NEAR - FAR, "c09468", gain)
        pen.box(x, NEAR - rise, 1, rise, "8890a8" if step % 20 < 3 else "302c40", 0.8)
        for edge in (FAR, NEAR - 2):
            pen.box(x, edge - rise, 1, 4, "e0b840" if step // 6 % 2 else "383040")


def _draw_gap(scene: Scene, hole: Patch) -> None:
    """The drop between two buildings, and the flank of the second."""
    left, right = hole.span(FAR)
    scene.eraser.box(left, 0, right - left, FAR, "000000")
    for row in range(FAR, PANEL_HEIGHT):
        start, end = hole.span(min(row, NEAR))
        scene.glow.box(start, row, end - start, 1, "241c4c", max(0.25, 0.85 - (row - FAR) // 6 * 0.06))
    for row in range(FAR + 3, NEAR, 7):
        start, end = hole.span(row)
        for x in range(left + 3, end - 4, 6):
            if x > start and scene.random.random() < 0.2:
                scene.glow.box(x, row, 2, 3, "b88858", 0.8 - (row - FAR) / 130)
    for row in range(FAR, NEAR):
        start, end = hole.span(row)
        _draw_side(scene, end - 1, row, row, PANEL_HEIGHT)
        for x in (start - 5, end):
            scene.matte.box(x, row, 5, 1, "f0c840" if row // 5 % 2 else "383040")
    for drop in range(20, PANEL_HEIGHT - FAR, 20):
        scene.matte.shade(right - 1, FAR + drop + 60, hole.span(NEAR)[1] - right + 1, PANEL_HEIGHT, 0.8)


def draw_terrain(scene: Scene, level: Path) -> None:
    for numbers in _numbers(level, "wall"):
        _draw_wall(scene, Patch(*numbers))
    for numbers in _numbers(level, "basemap"):
        _draw_ramp(scene, Ramp(*numbers))
    for numbers in _numbers(level, "hole"):
        _draw_gap(scene, Patch(*numbers))
