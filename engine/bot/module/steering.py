"""Turns a place to go into buttons. Distances are in pixels."""

import math
from functools import cached_property

from engine._core.openbor import codes
from engine.bot.module.routes import CELL_DEPTH, CELL_WIDTH, PIT, Atlas, Cell, Patch, Route, Step
from engine.bot.module.sight import PIXELS_A_UNIT, SCREEN_MARGIN, Figure, Sight
from engine.buttons import Button
from engine.content.definitions import PIXEL
from engine.formats.openbor.models.definition import TICKS_A_CENTISECOND

DECISION_TICKS = 6
DIRECTIONS = Button.LEFT | Button.RIGHT | Button.UP | Button.DOWN
STICK = [
    [across | deep for deep in (Button.NONE, Button.DOWN, Button.UP)]
    for across in (Button.NONE, Button.RIGHT, Button.LEFT)
]
HEADROOM = 40
"""It walks under a platform that is this far above its feet."""
PIT_MARGIN = 5
SLACK = 0.49
"""How far off a cell's middle it may pass, as a share of the cell."""
GRASP_SHARES = (5 / 6, 1 / 3)
"""Of its `grabdistance`, how near it can come to an obstacle across and in depth."""


def sign(number: float, dead_zone: float = 0) -> int:
    return (number > dead_zone) - (number < -dead_zone)


def stick(right: int, down: int = 0) -> Button:
    """Each of the two is -1, 0 or 1."""
    return STICK[right][down]


def _top_of(carrier: Figure, hero: Figure) -> Patch:
    """The rectangle within its platform, or the one around it while the hero stands in a slanted corner."""
    shape = carrier.frames[0].stance.platform
    lefts = [carrier.x + edge / PIXEL for edge in (shape.near_left, shape.far_left)]
    rights = [carrier.x + edge / PIXEL for edge in (shape.near_right, shape.far_right)]
    near, top = carrier.depth + shape.depth / PIXEL, carrier.height + shape.height / PIXEL
    within = Patch(max(lefts), min(rights), near - shape.extent / PIXEL, near, top)
    around = within._replace(left=min(lefts), right=max(rights))
    is_aboard = abs(hero.floor - top) < 1 and around.covers(hero.x, hero.depth)
    return around if is_aboard and not within.covers(hero.x, hero.depth) else within


class Steering:
    def __init__(self, sight: Sight, atlas: Atlas) -> None:
        self._sight = sight
        hero = self._hero = sight.hero
        platforms = tuple(
            _top_of(each, hero) for each in sight.platforms if each.height < hero.floor + HEADROOM
        )
        self.ground = atlas.ground(hero.abilities.leap, platforms)
        speed = hero.get("walk_speed") * PIXELS_A_UNIT / TICKS_A_CENTISECOND
        self.stride: float = max(speed * DECISION_TICKS, 1)
        """How far it walks between decisions."""

    def tap(self, buttons: Button) -> Button:
        """Lets go first, if they are down already."""
        return Button.NONE if self._sight.held & buttons & ~DIRECTIONS else buttons

    def _footprint(self, obstacle: Figure) -> Patch:
        across, deep = (self._hero.abilities.grasp * share for share in GRASP_SHARES)
        x, depth = round(obstacle.x), round(obstacle.depth)
        return Patch(x - across, x + across, depth - deep, depth + deep)

    @cached_property
    def _clutter(self) -> tuple[Patch, ...]:
        sight = self._sight
        solid = [*sight.obstacles, *(trap for trap in sight.traps if trap.abilities.body)]
        return tuple(self._footprint(each) for each in solid if each not in sight.platforms)

    def obstacle_toward(self, buttons: Button) -> Figure | None:
        """One that stops it from walking that way."""
        hero, (right, down) = self._hero, _heading(buttons)
        for each in self._sight.obstacles:
            is_nearing = right * (each.x - hero.x) > 0 or down * (each.depth - hero.depth) > 0
            if is_nearing and self._footprint(each).covers(hero.x + right, hero.depth + down):
                return each
        return None

    def is_firm(self, x: float, depth: float) -> bool:
        """Whether there is floor, with no pit within a margin."""
        ground = self.ground
        if not ground.pits or not any(pit.covers(x, depth) for pit in ground.pits):
            return True
        return all(
            ground.height_at(x + right * PIT_MARGIN, depth + down * PIT_MARGIN / 2) != PIT
            for right, down in ((-1, -1), (-1, 1), (1, -1), (1, 1))
        )

    def is_clear(self, goal_x: float, goal_depth: float) -> bool:
        """Whether it can simply walk there, slantwise and then straight, all on one floor."""
        ground, x, depth, height = self.ground, self._hero.x, self._hero.depth, self._hero.floor
        span = Patch(min(x, goal_x), max(x, goal_x), min(depth, goal_depth), max(depth, goal_depth))
        clutter = [each for each in self._clutter if each.overlaps(span)]
        if not clutter and not any(each.overlaps(span) for each in ground.features):
            return True
        reach = 1.0
        while (x, depth) != (goal_x, goal_depth):
            x = min(max(goal_x, x - reach), x + reach)
            depth = min(max(goal_depth, depth - reach / 2), depth + reach / 2)
            onto = ground.height_at(x, depth)
            if not (ground.can_walk(height, onto, reach) and ground.can_walk(onto, height, reach)):
                return False
            if not self.is_firm(x, depth) or any(each.covers(x, depth) for each in clutter):
                return False
            height, reach = onto, min(2 * reach, CELL_WIDTH)
        return True

    @cached_property
    def _columns(self) -> range:
        """Where it can stand, now or once the screen has followed."""
        sight, world = self._sight, self._sight.world
        level, left, right = world.level, sight.left, sight.right
        is_free = level.scroll in (codes.SCROLL_IN, codes.SCROLL_OUT) or (
            level.scrolls_back and not world.is_waiting
        )
        if is_free or (world.go_direction < 0 and not world.is_waiting):
            left = min(left, max(left - 2 * world.width, SCREEN_MARGIN))
        if is_free or (world.go_direction > 0 and not world.is_waiting):
            right = max(right, min(right + 2 * world.width, level.length - SCREEN_MARGIN))
        return range(math.ceil(left / CELL_WIDTH), right // CELL_WIDTH + 1)

    @cached_property
    def _start(self) -> Cell:
        return self.ground.cell_under(self._hero.x, self._hero.depth, self._hero.floor)

    def _route(self, column: int, row: int | None) -> Route:
        column = min(max(column, self._columns.start), self._columns.stop - 1)
        return self.ground.route(self._start, column, row, self._columns, self._clutter)

    def can_reach(self, x: float, depth: float) -> bool:
        ground = self.ground
        return not self._route(*ground.cell_under(x, depth, ground.height_at(x, depth))).shortfall

    def go_to(self, x: float, depth: float | None = None) -> Button:
        """With no `depth`, any will do."""
        hero, ground, columns = self._hero, self.ground, self._columns
        x = min(max(x, (columns.start - 1) * CELL_WIDTH), columns.stop * CELL_WIDTH)
        goal_depth = hero.depth if depth is None else min(max(depth, ground.far), ground.near)
        if self.is_clear(x, goal_depth):
            return stick(
                sign(x - hero.x, 0.6 * self.stride), sign(goal_depth - hero.depth, 0.4 * self.stride)
            )
        column, row = ground.cell_under(x, goal_depth, ground.height_at(x, goal_depth))
        step = self._route(column, None if depth is None else row).first_step
        if step is None:
            return self.short_of_pits(stick(sign(x - hero.x, self.stride)))
        return self._take(step, *ground.middle(self._start))

    def _take(self, step: Step, start_x: float, start_depth: float) -> Button:
        hero, ground = self._hero, self.ground
        x, depth = ground.middle(step.cell)
        if step.is_leap:
            is_across = abs(x - start_x) > CELL_WIDTH or abs(x - start_x) > 2 * abs(depth - start_depth)
            way = stick(sign(x - start_x)) if is_across else stick(0, sign(depth - start_depth))
            return self.tap(way | Button.JUMP)
        right, down = sign(x - hero.x, SLACK * CELL_WIDTH), sign(depth - hero.depth, SLACK * CELL_DEPTH)
        if not (right or down):
            # It is at the next cell's middle, but has yet to step off a ledge that ends within that cell.
            right, down = sign(x - start_x), sign(depth - start_depth)
        if self._is_barred(right, 0) and self._is_barred(0, down):
            # It is caught on a corner that the way between the cells' middles misses.
            right, down = sign(start_x - hero.x), sign(start_depth - hero.depth)
        return self.short_of_pits(stick(right, down))

    def _is_barred(self, right: int, down: int) -> bool:
        hero, ground = self._hero, self.ground
        reach = self.stride + 1 if ground.pits else 1
        x, depth = hero.x + right * reach, hero.depth + down * reach / 2
        return not (right or down) or not ground.can_walk(hero.floor, ground.height_at(x, depth), reach)

    def short_of_pits(self, buttons: Button) -> Button:
        """Leaves out a direction that would take it into one before the next decision."""
        if not self.ground.pits:
            return buttons
        hero, (right, down), reach = self._hero, _heading(buttons), self.stride + 1
        for across, deep in ((right, down), (0, down), (right, 0)):
            onto = self.ground.height_at(hero.x + across * reach, hero.depth + deep * reach / 2)
            if (across or deep) and onto != PIT:
                return stick(across, deep)
        return Button.NONE


def _heading(buttons: Button) -> tuple[int, int]:
    return (
        (Button.RIGHT in buttons) - (Button.LEFT in buttons),
        (Button.DOWN in buttons) - (Button.UP in buttons),
    )
