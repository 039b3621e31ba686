"""Slots that Classic's controllers play and an entity lacks, and events that keep them from their job."""

from collections.abc import Iterable

from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.events import RAW_IDS_A_SLOT
from engine.formats.pack.temperament import DEFAULT_MOVES
from engine.lint.pack.subjects import Inspection, Subject, is_damaged
from engine.lint.traps import Trap
from engine.lint.units import figure

RUN = 40
MOST_NAMED = 6

_ANY_FIGHTER = {
    1: "walk",
    2: "jump",
    6: "held from the front",
    7: "held from behind",
    8: "struck while held",
    9: "being hit",
    10: "knocked down",
    11: "lying",
    12: "standing up",
    13: "electrocuted",
    15: "landing",
    16: "landing from an attack",
    17: "falling",
    **dict.fromkeys(range(18, 24), "being thrown"),
}
_PLAYER = {
    3: "vault",
    4: "front hold",
    5: "back hold",
    14: "picking up",
    24: "front throw",
    25: "back throw",
    **dict.fromkeys((26, 27, 28), "jump attack"),
    29: "punch",
    31: "finisher",
    33: "grab attack",
    34: "grab finisher",
    35: "defensive special",
    36: "blitz",
    37: "offensive special",
    38: "back attack",
}
"""The controller has a stand-in for 30, 32, 39 and 43 to 46."""
_ITEMS = {
    "weapon": {**dict.fromkeys(range(1, 8), "held"), 10: "spinning", 11: "lying"},
    "container": {1: "broken"},
}
_STEERED = (0, 1, 2)
_SPECIALS = (35, 37)
_FROM_THE_FLOOR = (0, 1, *range(29, 40), 49)
_NO_ENTRANCES = (*range(14, 17), *range(18, 24))


def _needed(subject: Subject) -> dict[int, str]:
    if not subject.fights:
        return _ITEMS.get(subject.item_kind, {})
    if not subject.is_playable:
        return _ANY_FIGHTER
    armed = {42: "weapon attack"} if subject.logic.can_use_weapons else {}
    return _ANY_FIGHTER | _PLAYER | armed | ({49: "charge"} if subject.logic.charge_delay else {})


def _listed(slots: Iterable[int], names: dict[int, str]) -> str:
    numbers = sorted(slots)
    words = [f"{slot} ({names[slot]})" if len(numbers) <= MOST_NAMED else str(slot) for slot in numbers]
    return f"slot {words[0]}" if len(words) == 1 else f"slots {', '.join(words[:-1])} and {words[-1]}"


def _place_of_gap(inspection: Inspection, subject: Subject, slot: int) -> Cursor:
    own, written = subject.lineage[0], subject.field("animations_logic")
    if subject.logic.animations_logic is None and own.animations:
        return own.animations.cursor / "animations" / slot
    return written / slot if inspection.owns(written) else own.logic.cursor / "referenceEntityName"


def _check_needed(inspection: Inspection, subject: Subject) -> None:
    needed, own = _needed(subject), subject.lineage[0].logic.data
    moves = [move.slot for move in subject.logic.ai_moves or map(schema.AiMove.model_validate, DEFAULT_MOVES)]
    is_native = subject.fights and not subject.is_playable and not subject.logic.ai_script
    if is_native and own.ai_moves is None and subject.logic.ai_moves != [] and all(map(subject.lacks, moves)):
        needed = needed | {moves[0]: "attack"}
    missing = list(filter(subject.lacks, needed))
    if 0 not in subject.slots or not missing:
        return
    mend = f"fill {'it' if len(missing) == 1 else 'them'} in"
    if own.animations_logic and own.reference_entity_name:
        mend += ", or change single slots with 'slotOverrides': 'animationsLogic' inherits none"
    elif not own.reference_entity_name:
        mend += ", or inherit through 'referenceEntityName'"
    message = f"'{subject.name}' lacks {_listed(missing, needed)}, which Classic's controllers play; {mend}"
    inspection.warn(Trap.MISSING_ANIMATION, _place_of_gap(inspection, subject, min(missing)), message)


def _check_run(inspection: Inspection, subject: Subject) -> None:
    if not (subject.is_playable and subject.logic.run_speed):
        return
    run = subject.slots.get(RUN)
    if subject.lacks(RUN) or (run and run.logic.throw_logic and run.logic.throw_logic.offsets):
        fault = "is a throw" if run else "is empty"
        message = (
            f"'runSpeed' is {subject.logic.run_speed}, but slot {RUN}, the run, {fault}; "
            f'add {{"slot": {RUN}, "frames": [...]}} to \'slotOverrides\''
        )
        inspection.warn(Trap.MISSING_ANIMATION, subject.field("run_speed"), message)


def _costs_health(subject: Subject, slot: int) -> bool:
    """In that slot or one that its hits lead to. A script may see to it."""
    waiting, seen = [slot], {slot}
    for logic in (subject.slots[number].logic for number in waiting if number in subject.slots):
        if logic.script:
            return True
        for event in (*logic.events, *logic.native_events):
            if isinstance(event, schema.HealthEvent) and event.health < 0:
                return True
            if isinstance(event, schema.JumpToAnimationOnHit) and event.animation_id not in seen:
                seen.add(event.animation_id)
                waiting.append(event.animation_id)
    return False


def _check_skipping(inspection: Inspection, subject: Subject, number: int) -> None:
    slot = subject.slots[number]
    cursor = slot.origin("events")[1]
    if not slot.logic.events or is_damaged(cursor) or subject.logic.ai_script:
        return
    if subject.is_playable and number in _SPECIALS and not _costs_health(subject, number):
        message = (
            f"'events' make the special in slot {number} free, as they skip the controller that charges; "
            'call them \'nativeEvents\', or add {"type": "HealthEvent", "health": -8}'
        )
        inspection.warn(Trap.FREE_SPECIAL, cursor, message)
    is_steered = number in _STEERED or (number == RUN and subject.is_playable and subject.logic.run_speed)
    if is_steered and not (slot.logic.script or slot.logic.reference_behaviour):
        message = (
            f"'events' skip the native controller, so nothing steers '{subject.name}' during slot {number}; "
            "call them 'nativeEvents'"
        )
        inspection.warn(Trap.SKIPPED_CONTROLLER, cursor, message)


def _check_events(inspection: Inspection, subject: Subject, number: int, field: str) -> None:
    slot = subject.slots[number]
    cursor = slot.origin(field)[1]
    moves = [move.slot for move in subject.logic.ai_moves or ()]
    is_grounded = subject.fights and number in (_FROM_THE_FLOOR if subject.is_playable else moves)
    for event in (*slot.logic.events, *slot.logic.native_events):
        is_grounded &= not (isinstance(event, schema.VectorEvent) and event.y > 0) and not slot.logic.script
    for index, event in enumerate(getattr(slot.logic, field)):
        if isinstance(event, schema.JumpToAnimationOnHit) and subject.lacks(event.animation_id):
            message = (
                f"'animationId' is {event.animation_id}, and that slot is empty; fill it in, or name another"
            )
            inspection.warn(Trap.MISSING_ANIMATION, cursor / index / "animationId", message)
        elif isinstance(event, schema.VelocityEvent) and event.y < 0 and is_grounded:
            message = (
                f"'y' is {figure(event.y)}, into the floor: here positive is up; write {figure(-event.y)}"
            )
            inspection.warn(Trap.WRONG_SIGN, cursor / index / "y", message)


def _check_inherited_hits(inspection: Inspection, subject: Subject, number: int) -> None:
    """The loader's word on them would be in a file of another pack."""
    slot = subject.slots[number]
    if not slot.logic.hitboxes or inspection.owns(slot.origin("hitboxes")[1]):
        return
    length, latest = subject.length_of(number), max(hitbox.frame for hitbox in slot.logic.hitboxes)
    if length and latest >= length[0]:
        message = (
            f"slot {number} now lasts {length[0]} ticks, and the hitbox that it inherits begins at tick "
            f"{latest}; give it 'hitboxes' of its own, or lengthen it"
        )
        inspection.warn(Trap.IGNORED_BOX, length[1], message)


def check_slots(inspection: Inspection, subject: Subject) -> None:
    _check_needed(inspection, subject)
    _check_run(inspection, subject)
    for number in subject.slots:
        _check_inherited_hits(inspection, subject, number)
        if subject.fights:
            _check_skipping(inspection, subject, number)
        for field in ("events", "native_events"):
            _check_events(inspection, subject, number, field)


def _check_doubled(inspection: Inspection, who: schema.EntityReference, written: int, cursor: Cursor) -> None:
    subject = inspection.subject(who.entity_name, who.pack_name)
    if subject is None or not written:
        return
    slot = written // RAW_IDS_A_SLOT
    is_unlikely = subject.fights and slot in _NO_ENTRANCES and written in subject.slots
    if written % RAW_IDS_A_SLOT or subject.lacks(slot) or is_unlikely:
        mend = f"for slot {written} write {written * RAW_IDS_A_SLOT}"
        message = (
            f"'{cursor.path[-1]}' is {written}, which starts '{subject.name}' in slot {slot}, as it is "
            f"twice the slot; {mend if written in subject.slots else 'write twice a slot that it has'}"
        )
        inspection.warn(Trap.DOUBLED_SLOT, cursor, message)


def check_starting_slots(inspection: Inspection) -> None:
    for summons, cursor in inspection.each(schema.SpawnEnemyEvent):
        _check_doubled(inspection, summons, summons.animation_id, cursor / "animationId")
    for item, cursor in inspection.each(schema.LevelItem):
        _check_doubled(inspection, item, item.animation, cursor / "animation_6")
    for launch, cursor in inspection.each(schema.SpawnItemEvent):
        subject = inspection.subject(launch.entity_name, launch.pack_name)
        if subject and launch.animation_id and subject.lacks(launch.animation_id):
            message = (
                f"'animationId' is {launch.animation_id}, and '{subject.name}' has no such slot; "
                "write the slot itself, not twice it as for an enemy"
            )
            inspection.warn(Trap.MISSING_ANIMATION, cursor / "animationId", message)
