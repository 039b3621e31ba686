"""Numbers that look as if they were written in another of the four units, or with the other sign."""

from typing import NamedTuple

from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.events import LIFETIME
from engine.formats.pack.record import Record
from engine.lint.pack.subjects import Inspection, key_of
from engine.lint.traps import Trap
from engine.lint.units import PIXELS, RAW, SPEED_STEPS, UNITS, figure, in_pixels

UNIT_NAMES = {
    PIXELS: "pixels",
    SPEED_STEPS: "1/256 px",
    UNITS: "units (65.536 to the pixel)",
    RAW: "1/65536 px",
}
LEAST_SUNKEN = 16
"""Pixels below the floor. Less may be a pose that dips."""
LEAST_MILLISECONDS = 80


class Measure(NamedTuple):
    unit: float
    least: float
    most: float
    """Any value but 0 is expected between these two."""
    typical: float
    """In pixels. It tells which other unit was meant."""
    per: str = ""


_WALK = Measure(SPEED_STEPS, 17, 4096, 2, " a tick")
_SPEED = Measure(UNITS, 10.5, 2500, 3, " a tick")
_LENGTH = Measure(PIXELS, 0, 640, 40)
_EDGES = "x_min x_max height_min height_max depth_min depth_max"

_MEASURES: list[tuple[type[Record], str, Measure]] = [
    (schema.Logic, "walk_speed run_speed", _WALK),
    (schema.Logic, "jump_force", Measure(UNITS, 21, 1000, 5, " a tick")),
    (
        schema.Logic,
        "front_grab_offset back_grab_offset held_front_grab_offset held_back_grab_offset",
        _LENGTH,
    ),
    (schema.Bounds, _EDGES, _LENGTH._replace(most=1000)),
    (schema.VelocityEvent, "x y z", _SPEED),
    (schema.AccelerationEvent, "x y z", Measure(UNITS, 0.6, 1000, 0.25, " a tick")),
    (schema.PositionOffsetEvent, "x z", _LENGTH),
    (schema.SpawnEvent, "position_offset.x position_offset.y", Measure(UNITS, 129, 65536, 40)),
    (schema.SpawnItemEvent, "velocity.x velocity.y velocity.z", _SPEED),
    (schema.ThrowOffset, "offset.x offset.y", _LENGTH),
    (schema.ReleaseVelocity, "x", Measure(PIXELS, 0, 24, 3, " a tick")),
    (schema.ReleaseVelocity, "y", Measure(RAW, 4096, 30 * RAW, 3, " a tick")),
    (schema.WeaponOverlay, "position.x position.y", _LENGTH),
    (schema.AiMove, "min_range max_range", _LENGTH._replace(most=1000)),
]

_UPWARD: list[tuple[type[Record], str, float]] = [
    (schema.ReleaseVelocity, "y", -1),
    (schema.ThrowOffset, "offset.y", -LEAST_SUNKEN),
    (schema.WeaponOverlay, "position.y", -LEAST_SUNKEN),
    (schema.SpawnEvent, "position_offset.y", LEAST_SUNKEN * UNITS),
]
"""With a height that is up. One that goes as far the other way is taken for a mistake."""


def _field(record: object, cursor: Cursor, path: str) -> tuple[float, Cursor, str]:
    """With its place, and its name in the file."""
    for name in path.split("."):
        record, cursor = getattr(record, name), cursor / key_of(name)
    return record if isinstance(record, int | float) else 0, cursor, ".".join(map(key_of, path.split(".")))


def _unit_fault(name: str, amount: float, measure: Measure) -> str | None:
    if not amount or measure.least <= abs(amount) <= measure.most:
        return None
    others = [unit for unit in (PIXELS, UNITS, RAW) if unit != measure.unit]
    meant = min(others, key=lambda unit: max(ratio := abs(amount) / unit / measure.typical, 1 / ratio))
    found = f"'{name}' is {figure(amount)}, which is {in_pixels(amount, measure.unit)} px{measure.per}"
    mend = f"for {in_pixels(amount, meant)} px{measure.per} write {round(amount / meant * measure.unit)}"
    return f"{found}, as it counts in {UNIT_NAMES[measure.unit]}; {mend}"


def _check_units(inspection: Inspection) -> None:
    for kind, paths, measure in _MEASURES:
        for record, cursor in inspection.each(kind):
            for path in paths.split():
                amount, place, name = _field(record, cursor, path)
                if fault := _unit_fault(name, amount, measure):
                    inspection.warn(Trap.WRONG_UNIT, place, fault)
    for kind in (schema.Pictures, schema.SlotOverride):
        for record, cursor in inspection.each(kind):
            assert isinstance(record, schema.Pictures | schema.SlotOverride)
            shortest = min((frame.duration for frame in record.frames), default=0)
            if len(record.frames) > 2 and shortest >= LEAST_MILLISECONDS:
                message = (
                    f"every 'duration' here is {shortest} or more, and they count ticks, 60 to the second; "
                    f"for {shortest} ms write {round(shortest * 0.06)}"
                )
                inspection.warn(Trap.WRONG_UNIT, cursor / "frames", message)


def _check_signs(inspection: Inspection) -> None:
    for kind, path, up in _UPWARD:
        for record, cursor in inspection.each(kind):
            amount, place, name = _field(record, cursor, path)
            if amount / up <= -1:
                rule = f"here {'positive' if up > 0 else 'negative'} is up"
                message = f"'{name}' is {figure(amount)}, which is downward: {rule}; write {figure(-amount)}"
                inspection.warn(Trap.WRONG_SIGN, place, message)
    for box, cursor in inspection.each(schema.Bounds):
        if box.enabled and box.height_max <= 0 and box.height_min < -LEAST_SUNKEN:
            message = (
                f"'heightMin' is {box.height_min}, so the box is under the floor: here positive is up; "
                f"write heightMin {-box.height_max} and heightMax {-box.height_min}"
            )
            inspection.warn(Trap.WRONG_SIGN, cursor / "heightMin", message)


def check_measures(inspection: Inspection) -> None:
    _check_units(inspection)
    _check_signs(inspection)
    for shift, cursor in inspection.each(schema.PositionOffsetEvent):
        if shift.y:
            message = (
                f"'y' is {figure(shift.y)}, but a PositionOffsetEvent adds it to the speed in depth, "
                "not to the height; use 'z' for depth, or a VelocityEvent for height"
            )
            inspection.warn(Trap.WRONG_SIGN, cursor / "y", message)
    for launch, cursor in inspection.each(schema.SpawnItemEvent):
        if "lifetime" in launch.model_fields_set and not launch.lifetime:
            message = (
                f"'lifetime' 0 means {LIFETIME} ticks, not for ever; write how many ticks it should last"
            )
            inspection.warn(Trap.LIFETIME, cursor / "lifetime", message)
