"""A level's walls, holes and slopes. Lengths are 16.16 in a Quad, and as the core's Slope has them there."""

from dataclasses import field
from fractions import Fraction
from typing import NamedTuple

from engine.content.structs import struct
from engine.formats.openbor.text import Line, to_raw

FARTHEST = 32767
"""Pixels; 16.16 holds no more."""

# The pit of the original Beats of Rage: its far edge, and how its sides spread toward the viewer.
PIT_Z, PIT_LEFT, PIT_RIGHT = 195, 11, 200
PIT_LEFT_SPREAD, PIT_RIGHT_SPREAD = Fraction(-1, 4), 2

BLOCKED_INSET = 30
END_THICKNESS = 1000

Pixels = Fraction | int


def within_world(pixels: Pixels) -> int:
    return max(-FARTHEST, min(int(pixels), FARTHEST))


class Quad(NamedTuple):
    depth: int
    extent: int
    far_left: int
    near_left: int
    far_right: int
    near_right: int
    height: int
    kind: int
    origin: int = 0


class Slope(NamedTuple):
    x: int
    width: int
    depth: int
    extent: int
    left_height: int
    right_height: int
    plateau_x: int


def _quad(x: Pixels, z: Pixels, corners: list[Pixels], extent: Pixels, height: Pixels, kind: int = 0) -> Quad:
    far_left, near_left, far_right, near_right = (to_raw(x + corner) for corner in corners)
    edges = far_left, near_left, far_right, near_right
    return Quad(to_raw(z), to_raw(extent), *edges, to_raw(height), kind, to_raw(x))


def _read_quad(line: Line) -> list[Quad]:
    x, z, *corners, extent, height = (line.number(index) for index in range(1, 9))
    if extent <= 0:
        line.warn(f"this {line.command} has no depth, so it has no effect; make its seventh number positive")
        return []
    return [_quad(x, z, [*corners], extent, height, line.integer(9))]


@struct
class Terrain:
    walls: list[Quad] = field(default_factory=list)
    holes: list[Quad] = field(default_factory=list)
    slopes: list[Slope] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.walls) + len(self.holes) + len(self.slopes)

    def read_wall(self, line: Line) -> None:
        self.walls += _read_quad(line)

    def read_hole(self, line: Line) -> None:
        self.holes += _read_quad(line)

    def read_slope(self, line: Line) -> None:
        x, z, width, extent = (within_world(line.number(index)) for index in range(1, 5))
        if width <= 0 or extent <= 0:
            line.warn("this basemap covers nothing; make its third and fourth numbers positive")
            return
        plateau = within_world(line.integer(7))
        self.slopes.append(Slope(x, width, z - extent, extent, line.raw(5), line.raw(6), plateau))

    def add_original_pit(self, x: int, z_max: int) -> None:
        """It is open toward the viewer, so it runs a little past the floor's near edge."""
        extent = max(z_max - PIT_Z, 0) + 8
        near_left, near_right = PIT_LEFT + PIT_LEFT_SPREAD * extent, PIT_RIGHT + PIT_RIGHT_SPREAD * extent
        self.holes.append(_quad(x, PIT_Z + extent, [PIT_LEFT, near_left, PIT_RIGHT, near_right], extent, 0))

    def block_end(self, length: int, z_max: int, panel_height: int, height: int) -> None:
        self.walls.append(_diagonal(length - BLOCKED_INSET, z_max, panel_height, height))

    def open_end(self, length: int, z_max: int, panel_height: int) -> None:
        self.holes.append(_diagonal(length, z_max, panel_height, 0))


def _diagonal(x: int, z: int, extent: int, height: int) -> Quad:
    """All that lies right of a line that runs back and to the left from (x, z)."""
    return _quad(x, z, [-extent, 0, END_THICKNESS, END_THICKNESS], extent, height)
