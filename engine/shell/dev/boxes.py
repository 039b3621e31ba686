"""Marks on the game's picture: boxes, pivots, their depth on the floor, and the inspected entity."""

from engine import Box, Entity, World
from engine._core.openbor import codes
from engine.module_world import ModuleWorld
from engine.shell.dev.sketch import BACKDROP, BLUE, GOLD, INK, RED, Rect, Sketch, faded, tag_width

MODULE_HEADROOM = 4
"""Rows of a module's level that lie above its screen."""
PIVOT_ARM = 6
BARE_WIDTH, BARE_HEIGHT = 24, 32
"""Pixels that count as an entity that has no body."""
CLICK_SLACK = 8
"""Pixels around an entity."""


class Lens:
    """From the level's pixels to the window's points."""

    def __init__(self, world: World, picture: Rect) -> None:
        self.picture = picture
        self.scale = picture.width / world.width
        self._left, self._top = world.camera, 0
        if isinstance(world, ModuleWorld):
            is_lift = world.level.scroll in (codes.SCROLL_UP, codes.SCROLL_DOWN)
            self._top = MODULE_HEADROOM + (0 if is_lift else world.camera_y)

    def area(self, left: float, right: float, top: float, bottom: float) -> Rect:
        """The edges are the level's columns and rows, inclusive."""
        left, right, top, bottom = (edge // 1 for edge in (left, right, top, bottom))
        x, y = (
            self.picture.x + (left - self._left) * self.scale,
            self.picture.y + (top - self._top) * self.scale,
        )
        return Rect(x, y, (right - left + 1) * self.scale, (bottom - top + 1) * self.scale)

    def upright(self, entity: Entity, box: Box) -> Rect:
        return self.area(box.x_min, box.x_max, entity.depth - box.height_max, entity.depth - box.height_min)

    def figure(self, entity: Entity) -> Rect:
        """Around its bodies."""
        bodies = [box for box in entity.boxes if box.damage is None]
        left = min((box.x_min for box in bodies), default=entity.x - BARE_WIDTH / 2)
        right = max((box.x_max for box in bodies), default=entity.x + BARE_WIDTH / 2)
        top = max((box.height_max for box in bodies), default=entity.height + BARE_HEIGHT)
        return self.area(left, right, entity.depth - top, entity.depth - entity.height)

    def entity_at(self, cast: list[Entity], x: float, y: float) -> Entity | None:
        """Of several, the one whose middle is nearest."""
        slack, distances = -CLICK_SLACK * self.scale, {}
        for entity in cast:
            if (area := self.figure(entity)).inset(slack, slack).holds(x, y):
                distances[entity] = abs(area.x + area.width / 2 - x) + abs(area.y + area.height / 2 - y)
        return min(distances, key=distances.__getitem__, default=None)


def _pivot(sketch: Sketch, lens: Lens, entity: Entity) -> None:
    """With a plumb line to the floor."""
    line = lens.area(entity.x, entity.x, entity.depth - entity.height, entity.depth)
    x, y = line.x + lens.scale / 2, line.y + lens.scale / 2
    sketch.fill(Rect(x - 0.5, y, 1, line.height - lens.scale), faded(INK, 150))
    sketch.fill(Rect(x - PIVOT_ARM, y - 1, 2 * PIVOT_ARM, 2), INK)
    sketch.fill(Rect(x - 1, y - PIVOT_ARM, 2, 2 * PIVOT_ARM), INK)


def draw_boxes(sketch: Sketch, lens: Lens, cast: list[Entity]) -> None:
    """Attacks go over bodies."""
    boxes = sorted(
        ((each, box) for each in cast for box in each.boxes), key=lambda pair: pair[1].damage is not None
    )
    for entity, box in boxes:
        colour = BLUE if box.damage is None else RED
        floor, upright = (
            lens.area(box.x_min, box.x_max, box.depth_min, box.depth_max),
            lens.upright(entity, box),
        )
        sketch.fill(floor, faded(colour, 80))
        sketch.outline(floor, faded(colour, 130))
        sketch.fill(upright, faded(colour, 30 if box.damage is None else 70))
        sketch.outline(upright, colour, 2)
        if box.damage is not None:
            sketch.tag(upright.x, upright.y - 18, str(box.damage), BACKDROP, RED)
    for entity in cast:
        _pivot(sketch, lens, entity)


def draw_pointer(sketch: Sketch, lens: Lens, entity: Entity) -> None:
    """Its name under its feet, where neither a pose nor a jump moves it."""
    foot = lens.area(entity.x, entity.x, entity.depth, entity.depth)
    width, picture = tag_width(entity.name), lens.picture
    x = min(max(foot.x - width / 2, picture.x), picture.right - width)
    y = min(foot.bottom + 9 * lens.scale, picture.bottom - 18)
    sketch.fill(Rect(foot.x - 1, y - 5, 2, 5), GOLD)
    sketch.tag(x, y, entity.name, BACKDROP, GOLD)
