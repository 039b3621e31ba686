"""Checks what the public API is given. A replay or a saved game passes a stranger's values straight to it.

Each function raises TypeError for the wrong kind of value and ValueError for one out of range.
"""

import operator
from collections.abc import Collection, Container, Mapping, Set
from typing import Any, TypeVar

from engine._core.simulation import SEATS
from engine.records import Carry

LARGEST = 2**31 - 1
FARTHEST = 32767
"""Pixels from 0 that a position can be."""

Given = TypeVar("Given")


def _wrong_type(what: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{what} must be {wanted}, not {'None' if value is None else type(value).__name__}")


def _shown(number: float) -> str:
    return "so many digits" if isinstance(number, int) and number.bit_length() > 64 else str(number)


def of_type(what: str, value: Given, kind: type) -> Given:
    if not isinstance(value, kind):
        raise _wrong_type(what, f"a {kind.__name__}", value)
    return value


def integer(what: str, value: Any) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    try:
        return operator.index(value)
    except TypeError:
        raise _wrong_type(what, "a whole number", value) from None


def whole(what: str, value: object, lowest: int = -LARGEST - 1, highest: int = LARGEST) -> int:
    number = integer(what, value)
    if not lowest <= number <= highest:
        raise ValueError(f"{what} must be from {lowest} to {highest}, not {_shown(number)}")
    return number


def seat(value: object) -> int:
    return whole("player", value, 0, SEATS - 1)


def flag(what: str, value: object) -> bool:
    """Anything else that is merely true, such as the text "false", would be misread."""
    if value not in (None, False, True):
        raise _wrong_type(what, "True or False", value)
    return bool(value)


def pixels(what: str, value: Any) -> float:
    try:
        if -FARTHEST <= value <= FARTHEST:
            return float(value)
    except (TypeError, ArithmeticError):
        raise _wrong_type(what, "a number", value) from None
    raise ValueError(f"{what} must be within {FARTHEST} pixels of 0, not {_shown(value)}")


def by_seat(what: str, values: object) -> list[Any]:
    if not isinstance(values, Collection) or isinstance(values, bytes | Mapping | Set):
        raise _wrong_type(what, "a list", values)
    if isinstance(values, str) or len(values) > SEATS:
        raise ValueError(f"{what} must be a list of at most {SEATS}, one for each seat")
    return list(values)


def collection(what: str, values: Given) -> Given:
    if not isinstance(values, Container) or isinstance(values, str | bytes | bytearray):
        raise _wrong_type(what, "a list or a set", values)
    return values


def _record(what: str, value: object, *needed: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise _wrong_type(what, "a dict", value)
    for key in needed:
        if key not in value:
            raise ValueError(f"{what} lacks '{key}'")
    return value


def check_carry(carry: Carry) -> None:
    """`script_services.carrying` checks what lies within its `scripts`."""
    record = _record("carry", carry, "players")
    for number, player in enumerate(by_seat("carry['players']", record["players"])):
        what = f"carry['players'][{number}]"
        if player is not None:
            of_type(f"{what}['name']", _record(what, player, "name", "lives", "score")["name"], str)
            for key in ("lives", "score", "palette", "health", "mp"):
                whole(f"{what}['{key}']", player.get(key, 0))
    for credits in by_seat("carry['credits']", record.get("credits", ())):
        integer("each of carry['credits']", credits)
    integer("carry['stage']", record.get("stage", 0))
    if record.get("scripts") is not None:
        _record("carry['scripts']", record["scripts"])
