"""Draws one frame of an animation on a floor, with its pivot, boxes and weapon point."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from engine.content.definitions import Box
from engine.shell.sprite import Colour, Frame, fill
from engine.shell.viewer import ink
from engine.viewer.artwork import Extent
from engine.viewer.framedata import damage_text
from engine.viewer.subject import Cel, Clip, Spot

RULER_STEP = 10
"""Pixels between the marks along the floor. Every fifth is longer."""
RIM = 3
"""Kept clear at the edges of a stage that follows its figure."""
FARTHEST = 480
"""From the feet. What lies beyond is left out of the picture."""
BOX_ROOM = 160
"""Around the figure, at most. Authors park a box far away to disable it, or cover the level with one."""


class Look(NamedTuple):
    palette: int = 0
    facing: int = 1
    zoom: int = 1
    shows_boxes: bool = True


def _box_extent(box: Box) -> Extent:
    return Extent(box.x_min, -box.height_max, box.x_max, -box.height_min)


def extent_of(cel: Cel, look: Look) -> Extent:
    figure = (cel.artwork.extent if cel.artwork else Extent()).within(Extent().grown(FARTHEST))
    marks = [_box_extent(box) for box in (*cel.bodies, *(blow.box for blow in cel.blows))]
    marks += [Extent().moved(cel.grip[0], -cel.grip[1])] if cel.grip else []
    shown = [mark.within(figure.grown(BOX_ROOM)) for mark in marks if look.shows_boxes]
    return Extent.around([figure, *shown]).facing(look.facing)


def _offset(spot: Spot, look: Look) -> tuple[int, int]:
    return math.floor(spot.x) * look.facing, -math.floor(spot.height)


def _extent_at(cel: Cel, spots: Iterable[Spot], look: Look) -> list[Extent]:
    extent = extent_of(cel, look)
    return [extent.facing(spot.facing).moved(*_offset(spot, look)) for spot in spots]


def sweep_of(clip: Clip, look: Look) -> Extent:
    """All that the animation covers as it moves."""
    return Extent.around(each for cel in clip.cels for each in _extent_at(cel, set(cel.spots), look))


def _kept_in_view(origin: int, low: int, high: int, room: int) -> int:
    """Moves the origin no further than it must. What is too large still fills the room."""
    first, last = sorted((RIM - low, room - RIM - high))
    return max(first, min(origin, last))


def follow(
    origin: tuple[int, int], room: tuple[int, int], sweep: Extent, cel: Cel, spot: Spot, look: Look
) -> tuple[int, int]:
    """Where to put the starting point so that the whole sweep shows, or else this frame at least."""
    x, y = origin
    for extent in (sweep, *_extent_at(cel, [spot], look)):
        x = _kept_in_view(x, extent.left, extent.right, room[0])
        y = _kept_in_view(y, extent.top, extent.bottom, room[1])
    return x, y


def _draw_floor(frame: Frame, x: int, y: int) -> None:
    height, width = frame.shape[:2]
    fill(frame, 0, y, width, height, ink.GROUND)
    fill(frame, 0, y, width, 1, ink.FLOOR_LINE)
    for mark in range(x % RULER_STEP, width, RULER_STEP):
        fill(frame, mark, y, 1, 2 if (mark - x) % (5 * RULER_STEP) else 4, ink.FLOOR_LINE)


def _draw_cross(frame: Frame, x: int, y: int, arm: int, colour: Colour) -> None:
    for rim, shade in ((1, ink.PAPER), (0, colour)):
        fill(frame, x - arm - rim, y - rim, 2 * (arm + rim) + 1, 1 + 2 * rim, shade)
        fill(frame, x - rim, y - arm - rim, 1 + 2 * rim, 2 * (arm + rim) + 1, shade)


def _draw_boxes(frame: Frame, cel: Cel, x: int, y: int, facing: int, zoom: int) -> None:
    def placed(box: Box) -> Extent:
        return Extent(*(edge * zoom for edge in _box_extent(box).facing(facing))).moved(x, y)

    boxes = [(box, ink.BODY) for box in cel.bodies] + [(blow.box, ink.ATTACK) for blow in cel.blows]
    for box, colour in boxes:
        area = placed(box)
        ink.draw_box(frame, area.left, area.top, area.width + 1, area.height + 1, colour)
    for box, damage, knocks_down in cel.blows:
        area, text = placed(box), damage_text(damage, knocks_down)
        width = ink.font().measure(text)
        left = max(min(area.right + 1 - width if facing > 0 else area.left, frame.shape[1] - width), 0)
        ink.write(frame, left, max(area.top - ink.LINE, 0), text)
    if cel.grip:
        _draw_cross(frame, x + cel.grip[0] * facing * zoom, y - cel.grip[1] * zoom, 1 + zoom, ink.GRIP)


def draw_stage(size: tuple[int, int], origin: tuple[int, int], cel: Cel, spot: Spot, look: Look) -> Frame:
    """`size` and `origin`, the point on the floor where the animation began, are before zooming."""
    frame = ink.blank(*size, ink.SKY)
    _draw_floor(frame, *origin)
    across, down = _offset(spot, look)
    x, y, facing = origin[0] + across, origin[1] + down, look.facing * spot.facing
    if cel.artwork:
        cel.artwork.paint(frame, x, y, facing, look.palette)
    frame = ink.enlarged(frame, look.zoom)
    if look.shows_boxes:
        _draw_boxes(frame, cel, x * look.zoom, y * look.zoom, facing, look.zoom)
        _draw_cross(frame, x * look.zoom, y * look.zoom, 2 + look.zoom, ink.PIVOT)
    return frame
