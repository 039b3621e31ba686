"""Pivots that put a figure into the floor, and sprites that have none."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.content.files import Asset, UnreadableError
from engine.content.images import decode_picture
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.slots import frames_of
from engine.lint.pack.subjects import Inspection, Subject, is_damaged
from engine.lint.traps import Trap
from engine.lint.units import figure

SUNKEN_SHARE = 0.75
"""Of a figure's height, below the floor. A pivot at its middle is a choice."""
LEAST_HEIGHT = 8
TUMBLING = (3, 10, *range(18, 24))
"""Slots whose pictures may hang from their pivots."""


class Outline(NamedTuple):
    """In pixels from the bottom-left corner of the picture."""

    picture_height: int
    middle: int
    bottom: int
    top: int


def _outline(asset: Asset) -> Outline | None:
    try:
        return _measured(asset.read())
    except UnreadableError:
        return None


@lru_cache(maxsize=2048)
def _measured(png: bytes) -> Outline | None:
    """Remembered, since each reload asks again."""
    from PIL import Image

    rgba, width, height = decode_picture(Asset("", "", lambda: png))
    box = Image.frombytes("RGBA", (width, height), rgba).getchannel("A").getbbox()
    return box and Outline(height, (box[0] + box[2]) // 2, height - box[3], height - box[1])


def _pivot_of(
    subject: Subject, frame: schema.ImageFrame, cursor: Cursor
) -> tuple[schema.Point, Cursor] | None:
    if frame.pivot:
        return frame.pivot, cursor / "pivot"
    for settings in filter(None, (folder.sprites for folder in subject.lineage)):
        if frame.image_id < len(settings.data.pivots) and (pivot := settings.data.pivots[frame.image_id]):
            return pivot, settings.cursor / "pivots" / frame.image_id
    return None


def _standing_frames(subject: Subject) -> Iterator[tuple[schema.ImageFrame, Cursor]]:
    slots = [slot for slot in subject.slots if slot not in TUMBLING] if subject.fights else [0]
    for frames, cursor in filter(None, (frames_of(subject.lineage, slot) for slot in slots)):
        if not is_damaged(cursor):
            yield from ((frame, cursor / index) for index, frame in enumerate(frames))


def check_pivots(inspection: Inspection, subject: Subject) -> None:
    """One warning of each kind for an entity, since one habit is behind them all."""
    if not subject.fights and subject.item_kind not in ("container", "goodie"):
        return
    sunken: dict[int, tuple[Cursor, str]] = {}
    unset: dict[int, tuple[Cursor, str]] = {}
    for frame, cursor in _standing_frames(subject):
        name, found = f"{frame.image_id}.png", _pivot_of(subject, frame, cursor)
        if found and found[0].y < LEAST_HEIGHT * SUNKEN_SHARE:
            continue
        is_own = any(folder.pack is inspection.pack and folder.find(name) for folder in subject.lineage)
        asset = subject.lineage.find(name) if is_own or (found and inspection.owns(found[1])) else None
        outline = asset and _outline(asset)
        if not outline or outline.top - outline.bottom < LEAST_HEIGHT:
            continue
        if found is None:
            mend = f'add "pivot": {{"x": {outline.middle}, "y": {outline.bottom}}}, or list it in \'pivots\''
            unset.setdefault(
                frame.image_id, (cursor, f"{name} has no pivot, so it stands on its corner; {mend}")
            )
        elif (found[0].y - outline.bottom) / (outline.top - outline.bottom) >= SUNKEN_SHARE:
            flipped = outline.picture_height - found[0].y
            meant = flipped if flipped >= 0 else outline.bottom
            message = (
                f"the pivot of {name} has y {figure(found[0].y)}, which sinks it into the floor: y counts up "
                f"from the bottom edge, not down from the top; write {figure(meant)}"
            )
            sunken.setdefault(frame.image_id, (found[1] / "y", message))
    for faults in filter(None, (sunken, unset)):
        cursor, message = faults[min(faults)]
        inspection.warn(Trap.PIVOT, cursor, message + f" (one of {len(faults)} such)" * (len(faults) > 1))
