"""Derives a move's hit and body boxes from the joints of its frames."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from art.fighters.moves import Box, Exposure, Frame, Strike
from art.fighters.rig import Physique, Skeleton, solve

POINT_BLANK = 8  # pixels ahead of the pivot at which a strike begins
STRIKE_MARGIN = 6  # pixels above and below the tip of the limb
HEAD_RADIUS = 8
SHOE_ALLOWANCE = 10  # pixels below the ankle; enough for a foot on tiptoe
HIT_DEPTH, BODY_DEPTH = 8, 4

Key = TypeVar("Key")
Json = dict[str, object]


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
            box = _union([_strike_box(strike, solve(physique, frame.pose)) for frame in run])
            blow = {"damage": strike.damage, "knockDown": strike.knock_down}
            boxes.append({**timing, **blow, "combatBounds": combat_bounds(box, HIT_DEPTH)})
    return boxes


def body_boxes(frames: Sequence[Frame], physique: Physique, default: Box) -> list[Json]:
    def bounds(frame: Frame) -> Json | None:
        if frame.exposure is Exposure.DEFAULT:
            return None
        if frame.exposure is Exposure.NOWHERE:
            return combat_bounds(default, BODY_DEPTH, enabled=False)
        box = _trunk_box(solve(physique, frame.pose), default, tucked=frame.exposure is Exposure.TUCKED)
        return combat_bounds(box, BODY_DEPTH)

    return [{**timing, "combatBounds": box} for box, timing, _ in _runs(frames, bounds) if box]


def _runs(frames: Sequence[Frame], key: Callable[[Frame], Key]) -> Iterator[tuple[Key, Json, list[Frame]]]:
    start = 0
    for value, group in groupby(frames, key):
        run = list(group)
        ticks = sum(frame.ticks for frame in run)
        yield value, {"frame": start, "duration": ticks}, run
        start += ticks


def _strike_box(strike: Strike, skeleton: Skeleton) -> Box:
    if isinstance(strike.source, Box):
        return strike.source
    limb = skeleton.limb(strike.source)
    # A bent limb leads with its knee or elbow.
    reach = max(limb.tip[0], limb.end[0] + skeleton.physique.fist / 2, limb.joint[0] + STRIKE_MARGIN)
    heights = round(limb.tip[1]), round(limb.joint[1])
    bottom = min(min(heights) - STRIKE_MARGIN, strike.down_to)
    return Box(POINT_BLANK, round(reach), bottom, max(heights) + STRIKE_MARGIN)


def _trunk_box(skeleton: Skeleton, default: Box, *, tucked: bool) -> Box:
    hip, head = skeleton.hip, skeleton.head
    bottom = min(leg.joint[1] if tucked else leg.end[1] - SHOE_ALLOWANCE for leg in skeleton.legs)
    return Box(
        round(min(hip[0] + default.x_min, head[0] - HEAD_RADIUS)),
        round(max(hip[0] + default.x_max, head[0] + HEAD_RADIUS)),
        max(0, round(bottom)),
        round(max(head[1], skeleton.neck[1]) + HEAD_RADIUS),
    )


def _union(boxes: Sequence[Box]) -> Box:
    x_mins, x_maxes, bottoms, tops = zip(*boxes, strict=True)
    return Box(min(x_mins), max(x_maxes), min(bottoms), max(tops))
