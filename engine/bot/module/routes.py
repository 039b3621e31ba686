"""Finds ways across a level's floor: round walls and pits, or by jumping onto and over them.

The floor is searched as a grid. A cell is twice as wide as it is deep, as walking in depth is half as fast.
"""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from engine.arguments import FARTHEST
from engine.bot.module.abilities import Leap
from engine.content.definitions import PIXEL
from engine.formats.openbor.terrain import Quad, Terrain
from engine.module_world import ModuleWorld

CELL_WIDTH, CELL_DEPTH = 8, 4
PIT = -math.inf
"""The height of a hole's floor."""
STEEPEST_RAMP = 1.5
SAMPLES_A_STEP = 4
SAMPLE_SHARES = [sample / SAMPLES_A_STEP for sample in range(1, SAMPLES_A_STEP + 1)]
LEAP_SAMPLE_TICKS = 4
LONGEST_LEAP_TICKS = 600
LEAP_CLEARANCE = 2
"""Pixels by which a jump must be above a ledge to count."""
MOST_CELLS = 6000
"""That one search looks at."""
MOST_CLUTTER = 30_000
"""Cells. With a huge `grabdistance` an obstacle would cover millions."""
REMEMBERED_ROUTES = 256

STRAIGHT_COST, DIAGONAL_COST = 10, 11
BRINK_COST = 40
DROP_COST = 30
LEAP_COST = 80
CLUTTER_COST = 60
UNREACHED = 10**9

Cell = tuple[int, int]
"""Column and row."""
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
NEIGHBOURS = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))


class Step(NamedTuple):
    cell: Cell
    cost: int
    is_leap: bool = False


class Route(NamedTuple):
    first_step: Step | None
    """None if it is as near as it can get."""
    shortfall: int
    """The cost of the way that is left where it ends."""


class Patch(NamedTuple):
    """A rectangle of floor, in pixels."""

    left: float
    right: float
    far: float
    near: float
    top: float = 0

    def covers(self, x: float, depth: float) -> bool:
        return self.left <= x <= self.right and self.far <= depth <= self.near

    def overlaps(self, other: "Patch") -> bool:
        is_abreast = self.left <= other.right and other.left <= self.right
        return is_abreast and self.far <= other.near and other.far <= self.near


def _bounds(quad: Quad) -> Patch:
    """With a cell to spare all round."""
    return Patch(
        min(quad.far_left, quad.near_left) / PIXEL - CELL_WIDTH,
        max(quad.far_right, quad.near_right) / PIXEL + CELL_WIDTH,
        (quad.depth - quad.extent) / PIXEL - CELL_DEPTH,
        quad.depth / PIXEL + CELL_DEPTH,
    )


def _features(terrain: Terrain) -> list[Patch]:
    slopes = (
        Patch(each.x, each.x + each.width, each.depth, each.depth + each.extent) for each in terrain.slopes
    )
    return [*map(_bounds, terrain.walls), *map(_bounds, terrain.holes), *slopes]


def _rises(leap: Leap | None) -> list[float]:
    ticks = range(LEAP_SAMPLE_TICKS, LONGEST_LEAP_TICKS, LEAP_SAMPLE_TICKS)
    return [leap.rise(tick) for tick in ticks] if leap else []


def _within_a_leap(platform: Patch, leap: Leap | None) -> Patch:
    across = 2 * CELL_WIDTH + (leap.speed * leap.ticks if leap else 0)
    deep = 2 * CELL_DEPTH + (leap.depth_speed * leap.ticks if leap else 0)
    return Patch(platform.left - across, platform.right + across, platform.far - deep, platform.near + deep)


def _any_meets(patches: list[Patch], left: float, right: float, far: float, near: float) -> bool:
    for its_left, its_right, its_far, its_near, _ in patches:
        if its_left <= right and left <= its_right and its_far <= near and far <= its_near:
            return True
    return False


class Ground:
    """A level's floor, with its platforms where they are now, for one who jumps by `leap`."""

    def __init__(
        self, world: ModuleWorld, leap: Leap | None, platforms: tuple[Patch, ...], bare: "Ground | None"
    ) -> None:
        self._world = world
        self._leap = leap
        self._platforms = platforms
        self._bare = bare
        self._heights: dict[Cell, float] = {}
        self._brinks: dict[Cell, bool] = {}
        self._steps: dict[Cell, list[Step]] = {}
        self._rises: list[float] = bare._rises if bare else _rises(leap)
        self._platform_zones = [_within_a_leap(each, leap) for each in platforms]
        terrain = world.level.terrain
        self.far, self.near = world.depth_limits
        self.pits: list[Patch] = bare.pits if bare else [_bounds(hole) for hole in terrain.holes]
        self.features: list[Patch] = [*bare.features, *platforms] if bare else _features(terrain)
        """Outside these the floor is bare and level."""
        self._slope = STEEPEST_RAMP if terrain.slopes else 0
        self._last_row = math.ceil((self.near - self.far) / CELL_DEPTH)
        self.route = lru_cache(REMEMBERED_ROUTES)(self._search)

    def height_at(self, x: float, depth: float) -> float:
        if abs(x) > FARTHEST or abs(depth) > FARTHEST:
            return PIT
        floor = self._world.floor_at(x, depth, platforms=False)
        height = PIT if floor is None else floor
        for left, right, far, near, top in self._platforms:
            if left <= x <= right and far <= depth <= near and top > height:
                height = top
        return height

    def can_walk(self, height: float, onto: float, distance: float) -> bool:
        return PIT < onto <= height + 0.5 + self._slope * distance

    def cell_at(self, x: float, depth: float) -> Cell:
        return round(x / CELL_WIDTH), min(max(round((depth - self.far) / CELL_DEPTH), 0), self._last_row)

    def middle(self, cell: Cell) -> tuple[float, float]:
        depth = self.far + cell[1] * CELL_DEPTH
        return cell[0] * CELL_WIDTH, depth if depth <= self.near else self.near

    def height_of(self, cell: Cell) -> float:
        height = self._heights.get(cell)
        if height is None:
            height = self._heights[cell] = self.height_at(*self.middle(cell))
        return height

    def cell_under(self, x: float, depth: float, height: float) -> Cell:
        """At the edge of a wall or pit, the nearest cell that is on the same floor."""
        column, row = self.cell_at(x, depth)

        def misfit(cell: Cell) -> tuple[bool, float]:
            middle_x, middle_depth = self.middle(cell)
            is_other_floor = abs(self.height_of(cell) - height) > 1 + self._slope * CELL_WIDTH
            return is_other_floor, abs(middle_x - x) + 2 * abs(middle_depth - depth)

        if not misfit((column, row))[0]:
            return column, row
        return min(((column, row), *self._around((column, row))), key=misfit)

    def _around(self, cell: Cell) -> list[Cell]:
        column, row = cell
        return [
            (column + right, row + down) for right, down in NEIGHBOURS if 0 <= row + down <= self._last_row
        ]

    def _is_brink(self, cell: Cell) -> bool:
        if cell not in self._brinks:
            self._brinks[cell] = any(self.height_of(each) == PIT for each in self._around(cell))
        return self._brinks[cell]

    def _is_walk(self, start: Cell, end: Cell) -> bool:
        (x, depth), (end_x, end_depth) = self.middle(start), self.middle(end)
        height = self.height_of(start)
        for share in SAMPLE_SHARES:
            onto = self.height_at(x + (end_x - x) * share, depth + (end_depth - depth) * share)
            if not self.can_walk(height, onto, CELL_WIDTH / SAMPLES_A_STEP):
                return False
            height = onto
        return True

    def _landing(self, x: float, depth: float, height: float, way: Cell) -> tuple[float, float, float]:
        """Where a jump ends, and at what height. A wall holds it back only until it has risen above."""
        assert self._leap
        across = way[0] * self._leap.speed * LEAP_SAMPLE_TICKS
        deep = way[1] * self._leap.depth_speed * LEAP_SAMPLE_TICKS
        far, near = self.far, self.near
        floor = start = height
        for rise in self._rises:
            height = start + rise
            if height <= floor or height <= 0:
                break
            next_x, next_depth = x + across, depth + deep
            if not far <= next_depth <= near:
                next_depth = min(max(next_depth, far), near)
            if (onto := self.height_at(next_x, next_depth)) <= height - LEAP_CLEARANCE:
                x, depth, floor = next_x, next_depth, onto
        return x, depth, floor

    def _leaps(self, cell: Cell) -> Iterator[Step]:
        """From the last cell before a change of floor, if it would land as well from half a cell back."""
        (x, depth), height = self.middle(cell), self.height_of(cell)
        for way in SIDES if self._leap and self._leap.depth_speed else SIDES[:2]:
            ahead = self.height_of((cell[0] + way[0], cell[1] + way[1]))
            if self._leap is None or ahead == height or ahead > height + self._leap.apex:
                continue
            *spot, floor = self._landing(x, depth, height, way)
            early = self._landing(x - way[0] * CELL_WIDTH / 2, depth - way[1] * CELL_DEPTH / 2, height, way)
            if floor != PIT and early[2] == floor:
                end = self.cell_under(spot[0], spot[1], floor)
                yield Step(end, LEAP_COST + _estimate(cell, *end), is_leap=True)

    def _walks(self, cell: Cell) -> Iterator[Step]:
        x, depth = self.middle(cell)
        nearby = x - CELL_WIDTH, x + CELL_WIDTH, depth - CELL_DEPTH, depth + CELL_DEPTH
        is_bare = not _any_meets(self.features, *nearby)
        for end in self._around(cell):
            if is_bare:
                yield Step(end, _estimate(cell, *end))
            elif self._is_walk(cell, end):
                cost = _estimate(cell, *end)
                if self.pits and self._is_brink(end):
                    cost += BRINK_COST
                if not self.can_walk(self.height_of(end), self.height_of(cell), CELL_WIDTH):
                    cost += DROP_COST
                yield Step(end, cost)

    def steps_from(self, cell: Cell) -> list[Step]:
        steps = self._steps.get(cell)
        if steps is None:
            x, depth = self.middle(cell)
            if self._bare and not _any_meets(self._platform_zones, x, x, depth, depth):
                steps = self._bare.steps_from(cell)
            else:
                steps = [*self._walks(cell), *self._leaps(cell)]
            self._steps[cell] = steps
        return steps

    def _cells_in(self, patch: Patch) -> Iterator[Cell]:
        (left, far), (right, near) = (
            self.cell_at(patch.left, patch.far),
            self.cell_at(patch.right, patch.near),
        )
        return ((column, row) for column in range(left, right + 1) for row in range(far, near + 1))

    def _search(
        self, start: Cell, column: int, row: int | None, columns: range, clutter: tuple[Patch, ...]
    ) -> Route:
        """The best way to a cell, or with no `row` a column, or else to as near as can be reached.

        It keeps within `columns`, and out of `clutter` where that is not far round.
        """
        cluttered = set(islice((cell for patch in clutter for cell in self._cells_in(patch)), MOST_CLUTTER))
        costs = {start: 0}
        firsts: dict[Cell, Step | None] = {start: None}
        least_left, nearest = _estimate(start, column, row), start
        frontier = [(least_left, least_left, start)]
        while frontier and least_left and len(costs) < MOST_CELLS:
            total, left, cell = heapq.heappop(frontier)
            spent = total - left
            if spent > costs[cell]:
                continue
            if left < least_left:
                least_left, nearest = left, cell
            first = firsts[cell]
            for step in self.steps_from(cell):
                end, cost = step.cell, spent + step.cost
                known = costs.get(end, UNREACHED)
                if cost < known and end in cluttered:
                    cost += CLUTTER_COST
                if cost < known and end[0] in columns:
                    costs[end], firsts[end] = cost, first or step
                    to_go = _estimate(end, column, row)
                    heapq.heappush(frontier, (cost + to_go, to_go, end))
        return Route(firsts[nearest], least_left)


def _estimate(cell: Cell, column: int, row: int | None) -> int:
    across, deep = abs(cell[0] - column), 0 if row is None else abs(cell[1] - row)
    longer, shorter = (across, deep) if across > deep else (deep, across)
    return STRAIGHT_COST * longer + (DIAGONAL_COST - STRAIGHT_COST) * shorter


class Atlas:
    """Keeps what has been surveyed of a level, until its platforms move."""

    def __init__(self, world: ModuleWorld) -> None:
        self._world = world
        self._bare: dict[Leap | None, Ground] = {}
        self._with_platforms = lru_cache(1)(self._survey)

    def ground(self, leap: Leap | None, platforms: tuple[Patch, ...]) -> Ground:
        if leap not in self._bare:
            self._bare[leap] = Ground(self._world, leap, (), None)
        return self._with_platforms(leap, platforms) if platforms else self._bare[leap]

    def _survey(self, leap: Leap | None, platforms: tuple[Patch, ...]) -> Ground:
        return Ground(self._world, leap, platforms, self._bare[leap])
