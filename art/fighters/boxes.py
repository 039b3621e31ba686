"""Derives a move's hit and body boxes from the joints of its frames."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from art.fighters.logic import Json
from art.fighters.moves import Box, Exposure, Frame, Strike
from art.fighters.rig import Physique, Skeleton, solve
from art.fighters.weapons import Grip

POINT_BLANK = 8  # pixels ahead of the pivot at which a strike begins
STRIKE_MARGIN = 6  # pixels above and below the tip of the limb
HEAD_RADIUS = 8
SHOE_ALLOWANCE = 10  # pixels below the ankle; enough for a foot on tiptoe
HIT_DEPTH, BODY_DEPTH = 8, 4

Key = TypeVar("Key")


def combat_bounds(box: Box, depth: int, enabled: bool = True) -> Json:
    return {
        "enabled": enabled,
        "xMin": box.x_min,
        "xMax": box.x_max,
        "heightMin": box.height_min,
        "heightMax": box.height_max,
        "depthMin": -depth,
        "depthMax": depth,
    }


def hit_boxes(frames: Sequence[Frame], physique: Physique) -> list[Json]:
    boxes: list[Json] = []
    for strike, timing, run in _runs(frames, lambda frame: frame.strike):
        if strike is not None:
            box = _union([_strike_box(strike, frame, physique) for frame in run])
            if strike.both_sides:
                box = _union([box, _facing(box, -1)])
            blow: Json = {"damage": strike.damage, "knockDown": strike.knock_down}
            options = {"electric": strike.electric, "soundId": strike.sound}
            blow |= {key: value for key, value in options.items() if value}
            boxes.append({**timing, **blow, "combatBounds": combat_bounds(box, HIT_DEPTH)})
    return boxes


def body_boxes(frames: Sequence[Frame], physique: Physique, default: Box) -> list[Json]:
    def bounds(frame: Frame) -> Json | None:
        if frame.exposure is Exposure.DEFAULT:
            return None
        if frame.exposure is Exposure.NOWHERE:
            return combat_bounds(default, BODY_DEPTH, enabled=False)
        box = _trunk_box(solve(physique, frame.pose), default, tucked=frame.exposure is Exposure.TUCKED)
        return combat_bounds(_facing(box, frame.pose.facing), BODY_DEPTH)

    return [{**timing, "combatBounds": box} for box, timing, _ in _runs(frames, bounds) if box]


def _runs(frames: Sequence[Frame], key: Callable[[Frame], Key]) -> Iterator[tuple[Key, Json, list[Frame]]]:
    start = 0
    for value, group in groupby(frames, key):
        run = list(group)
        ticks = sum(frame.ticks for frame in run)
        yield value, {"frame": start, "duration": ticks}, run
        start += ticks


def _strike_box(strike: Strike, frame: Frame, physique: Physique) -> Box:
    if isinstance(strike.source, Box):
        return strike.source
    skeleton = solve(physique, frame.pose)
    limb = skeleton.limb(strike.source)
    points = [limb.tip, limb.joint]
    if strike.weapon_length:
        points.append((frame.grip or Grip(hand=strike.source)).tip(skeleton, strike.weapon_length))
    side = 1 if points[-1][0] + limb.tip[0] >= 0 else -1
    # A bent limb leads with its knee or elbow.
    leads = side * limb.end[0] + physique.fist / 2, side * limb.joint[0] + STRIKE_MARGIN
    reach = max(POINT_BLANK, *leads, *(side * point[0] for point in points))
    heights = [round(point[1]) for point in points]
    bottom = min(min(heights) - STRIKE_MARGIN, strike.down_to)
    box = Box(POINT_BLANK, round(reach), bottom, max(heights) + STRIKE_MARGIN)
    return _facing(box, side * frame.pose.facing)


def _facing(box: Box, facing: int) -> Box:
    return box if facing > 0 else box._replace(x_min=-box.x_max, x_max=-box.x_min)


def _trunk_box(skeleton: Skeleton, default: Box, *, tucked: bool) -> Box:
    hip, head = skeleton.hip, skeleton.head
    bottom = min(leg.joint[1] if tucked else leg.end[1] - SHOE_ALLOWANCE for leg in skeleton.legs)
    top = max(head[1], skeleton.neck[1], hip[1]) + HEAD_RADIUS
    return Box(
        round(min(hip[0] + default.x_min, head[0] - HEAD_RADIUS)),
        round(max(hip[0] + default.x_max, head[0] + HEAD_RADIUS)),
        max(0, round(min(bottom, head[1] - HEAD_RADIUS) if head[1] < hip[1] else bottom)),
        round(top),
    )


def _union(boxes: Sequence[Box]) -> Box:
    x_mins, x_maxes, bottoms, tops = zip(*boxes, strict=True)
    return Box(min(x_mins), max(x_maxes), min(bottoms), max(tops))
