"""Words the warning that a world gives, once, on meeting each of its limits."""

from engine._core.simulation import MOST_ENTITIES, MOST_SPAWNS, MOST_VISITS

_OUTCOME = "a level's own spawns wait for room, and others are left out"
_WARNINGS = {
    "entities": f"no room for '{{}}': a world holds at most {MOST_ENTITIES:,} entities; {_OUTCOME}",
    "spawns": f"no room for '{{}}': at most {MOST_SPAWNS:,} entities may appear in one tick; {_OUTCOME}",
    "visits": (
        f"too many entities are seeking or striking one another: after {MOST_VISITS:,} comparisons in one "
        "tick, all but the players find nobody until the next"
    ),
}


def limit_warning(limit: str, model: str | None, place: str | None) -> str:
    warning = _WARNINGS[limit].format(model)
    return f"{place}: {warning}" if place else warning
