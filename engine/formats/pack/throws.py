"""Converts `throwLogic` to the core's units."""

from engine.content.definitions import PIXEL, Throw, ThrowKey
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.events import to_raw

SIDES_BY_SAME_DIRECTION = {None: None, False: "front", True: "back"}


def throw_of(logic: schema.ThrowLogic | None, cursor: Cursor) -> Throw | None:
    """Editors write an empty throwLogic on every slot, which means none."""
    if logic is None or not logic.offsets:
        return None
    keys = tuple(
        ThrowKey(
            tick=each.frame,
            ahead=-to_raw(each.offset.x, PIXEL),
            height=-to_raw(each.offset.y, PIXEL),
            slot=each.opponent_animation,
            victim_tick=each.opponent_frame,
        )
        for each in logic.offsets
    )
    if [key.tick for key in keys] != sorted(key.tick for key in keys):
        (cursor / "offsets").error("these offsets are out of order; list them by 'frame'")
    # Files from before the flag name no victim slots, and run on the victim's clock.
    is_old = all(key.slot is None for key in keys)
    clock = logic.use_legacy_hardcoded_mechanics
    improved = logic.release_damage_improved
    return Throw(
        keys=keys,
        on_victim_clock=is_old if clock is None else clock,
        side=SIDES_BY_SAME_DIRECTION[logic.opponent_faces_same_direction],
        speed_back=to_raw(logic.release_velocity.x, PIXEL),
        speed_up=-to_raw(logic.release_velocity.y, 1),
        damage=logic.release_damage,
        improved_damage=logic.release_damage if improved is None else improved,
    )
