"""Reads what native AI goes by, `aiMoves` and `aiData`, and supplies both where a file has neither."""

from collections.abc import Sequence
from functools import cache

from engine._core.tables import AI_COLUMN_COUNT
from engine.content.definitions import Animation, Move
from engine.formats.pack import schema
from engine.formats.pack.identities import ITEMS
from engine.formats.pack.lineage import Lineage

DECISIONS = 5
DEFAULT_ROWS = 11
SPEED_COLUMNS = range(7, 25, 4)
MAX_SPEED = 65535
GRAB_REACH = 32
DEFAULT_MOVES = ({"slot": 29, "weight": 3}, {"slot": 30, "antiAir": True})


@cache
def _default_row(level: int) -> tuple[int, ...]:
    """Each level approaches more and waits less."""
    weights = [45 + 4 * level, 16, 16, 8, 15]
    plans = [(180, 0), (200, 62), (50, 90), (50, 130), (22, 0)]  # least ticks, distance
    haste = 15 - level
    columns = [
        each for ticks, distance in plans for each in (ticks * haste // 15, ticks * haste // 15, 0, distance)
    ]
    return (*weights, *columns, haste, 3 * haste, 0)


def ai_rows(lineage: Lineage) -> tuple[tuple[int, ...], ...]:
    """A row of weights alone takes the default timers. Inherited speeds keep their ratio to walkSpeed."""
    logic = lineage.logic
    authors_speed = Lineage(lineage[lineage.index(lineage.owner_of("ai_data")) :]).logic.walk_speed
    rows = []
    for level, written in enumerate(logic.ai_data or [_default_row(level) for level in range(DEFAULT_ROWS)]):
        row = written[:AI_COLUMN_COUNT]
        given = row if any(row[DECISIONS:]) else [*row, *[0] * DECISIONS][:DECISIONS]
        columns = [*given, *_default_row(min(level, DEFAULT_ROWS - 1))[len(given) :]]
        for column in SPEED_COLUMNS if authors_speed else ():
            columns[column] = min(columns[column] * logic.walk_speed // authors_speed, MAX_SPEED)
        rows.append(tuple(columns))
    return tuple(rows)


def ai_moves(lineage: Lineage, animations: Sequence[Animation | None]) -> tuple[Move, ...]:
    """Inherited moves that the entity's own animations lack are left out."""
    written = lineage.logic.ai_moves
    owner = lineage.owner_of("ai_moves")
    moves = []
    for index, move in enumerate(
        map(schema.AiMove.model_validate, DEFAULT_MOVES) if written is None else written
    ):
        animation = animations[move.slot] if move.slot < len(animations) else None
        if animation is None:
            if written and owner is lineage[0]:
                (owner.logic.cursor / "aiMoves" / index).warning(f"slot {move.slot} is empty; fill it in")
            continue
        reach = GRAB_REACH if move.grab else max([0, *(attack.box.x_max for attack in animation.attacks)])
        moves.append(
            Move(
                slot=move.slot,
                min_range=move.min_range,
                max_range=reach if move.max_range is None else move.max_range,
                weight=move.weight,
                rest=move.rest,
                anti_air=move.anti_air,
                reversal=move.reversal,
                grab=move.grab,
                weapon=ITEMS[move.weapon].weapon if move.weapon else 0 if move.unarmed else None,
            )
        )
    return tuple(moves)
