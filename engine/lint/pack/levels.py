"""Enemies and items that a level places with a health, a place or a status that its author cannot mean."""

from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.levels import NEAR_DEPTH
from engine.lint.pack.subjects import Inspection
from engine.lint.traps import Trap

STEPS_A_BAR, POINTS_A_STEP, MOST_SPARE_BARS = 12, 8, 4
FAR_OFF_SCREEN = 400
WIDEST_SCREEN = 400
REACH_IN_DEPTH = 16
CAN_BE_TOUCHED, DECORATION = 1, 128


def _code_for(points: int) -> int:
    bars, steps = divmod(max(round(points / POINTS_A_STEP), 1) - 1, STEPS_A_BAR)
    return bars << 4 | steps


def _check_health(inspection: Inspection, code: int, is_boss: bool, cursor: Cursor) -> None:
    """A round number, or one that the encoding has no need of, was written as hit points."""
    bars, steps = divmod((code & 0xF) + (code >> 4) * STEPS_A_BAR, STEPS_A_BAR)
    points = (min(bars, MOST_SPARE_BARS) * STEPS_A_BAR + steps + 1) * POINTS_A_STEP
    is_round = code > 20 and code % 10 == 0 and not is_boss
    if bars > MOST_SPARE_BARS or (code > 0xF and code & 0xF >= STEPS_A_BAR) or is_round:
        message = (
            f"'health' is nibble-encoded, so {code} gives {points} hit points; "
            f"for about {code} write {_code_for(code)}"
        )
        inspection.warn(Trap.HEALTH, cursor / "health", message)
    elif is_boss and not code:
        message = (
            f"a boss with 'health' 0 has {points} hit points, as there is no default; write 27 for two bars"
        )
        inspection.warn(Trap.HEALTH, cursor / "health", message)


def _check_place(
    inspection: Inspection, who: schema.EnemySpawn | schema.LevelItem, level: schema.Level, cursor: Cursor
) -> None:
    is_enemy = isinstance(who, schema.EnemySpawn)
    is_relative = isinstance(who, schema.EnemySpawn) and who.trigger_argument > 0
    if is_relative and who.pos_x > WIDEST_SCREEN + FAR_OFF_SCREEN:
        message = (
            f"'posX' is {who.pos_x}, but with a 'triggerArgument' it counts from the screen's left edge; "
            "write 340 for just off the right edge"
        )
        inspection.warn(Trap.PLACEMENT, cursor / "posX", message)
    elif not is_relative and who.pos_x > level.length + FAR_OFF_SCREEN * is_enemy:
        message = f"'posX' is {who.pos_x} px, past the level's 'length' of {level.length}; lower it"
        inspection.warn(Trap.PLACEMENT, cursor / "posX", message)
    if who.pos_y > NEAR_DEPTH or (is_enemy and 0 != who.pos_y < level.far_wall):
        message = (
            f"'posY' is {who.pos_y}, off the floor: it is the depth, as a row of the screen; "
            f"write from {level.far_wall} to {NEAR_DEPTH}"
        )
        inspection.warn(Trap.PLACEMENT, cursor / "posY", message)


def _check_use(inspection: Inspection, name: str, pack_name: str | None, cursor: Cursor) -> None:
    subject = inspection.subject(name, pack_name)
    if subject is None or subject.role != "item" or subject.item_kind != "plain":
        return
    if subject.is_inert:
        message = (
            f"'entityType' 3 alone makes '{subject.name}' nothing that can be taken or broken; "
            "set 'referenceEntityName' to a Classic item such as 'Apple', 'Knife' or 'Crate'"
        )
        place = subject.field("entity_type")
        inspection.warn(Trap.IDENTITY, place if inspection.owns(place) else cursor, message)


def _check_item(inspection: Inspection, item: schema.LevelItem, level: schema.Level, cursor: Cursor) -> None:
    subject = inspection.subject(item.entity_name, item.pack_name)
    if subject is None or subject.role != "item" or (item.status or 0) & DECORATION:
        return
    _check_place(inspection, item, level, cursor)
    _check_use(inspection, item.entity_name, item.pack_name, cursor / "entityName")
    if subject.item_kind == "plain":
        return
    if 0 < item.pos_y < level.far_wall - REACH_IN_DEPTH:
        message = f"'posY' is {item.pos_y}, behind the wall; write from {level.far_wall} to {NEAR_DEPTH}"
        inspection.warn(Trap.PLACEMENT, cursor / "posY", message)
    if item.status is not None and not item.status & CAN_BE_TOUCHED:
        usual = 3 if subject.item_kind == "container" else 5
        message = (
            f"with 'status_2' {item.status} it cannot be hit or taken; write {usual}, or 128 for decoration"
        )
        inspection.warn(Trap.PLACEMENT, cursor / "status_2", message)
    if inside := item.contained_item_entity_name:
        place = cursor / "containedItemEntityName"
        _check_use(inspection, inside, item.contained_item_pack_name, place)
        if subject.item_kind != "container":
            message = f"'{subject.name}' is no container and never drops '{inside}'; place a 'Crate' instead"
            inspection.warn(Trap.IDENTITY, place, message)


def check_levels(inspection: Inspection) -> None:
    for summons, cursor in inspection.each(schema.SpawnEnemyEvent):
        _check_health(inspection, summons.health, False, cursor)
    for level, cursor in inspection.each(schema.Level):
        for index, item in enumerate(level.items):
            _check_item(inspection, item, level, cursor / "items" / index)
        for number, wave in enumerate(level.waves):
            for index, enemy in enumerate(wave.enemies):
                place = cursor / "waves" / number / "enemies" / index
                _check_health(inspection, enemy.health, enemy.use_boss_slot, place)
                _check_place(inspection, enemy, level, place)
