"""Checks what scripts carry from one level to the next, since it may come from a replay or a save."""

from math import isfinite

from engine.records import CarriedScripts

LARGEST = 1 << 24
"""Of a holder's number, an array's index and its size."""


def _is_scalar(value: object) -> bool:
    if isinstance(value, int):
        return abs(value) < 1 << 63
    return isinstance(value, str) or (isinstance(value, float) and isfinite(value))


def _is_count(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < LARGEST


def _is_row(row: object) -> bool:
    match row:
        case [holder, _, "size", size]:
            return _is_count(holder) and _is_count(size)
        case [1 | 2, int() | str() as key, str(), value]:
            return _is_scalar(key) and _is_scalar(value)
        case [holder, key, str(), value]:
            return _is_count(holder) and (isinstance(key, str) or _is_count(key)) and _is_scalar(value)
    return False


def checked_variables(rows: object) -> list[list[object]]:
    if not (isinstance(rows, list) and all(map(_is_row, rows))):
        raise ValueError("the script variables are damaged")
    return rows


def checked(carried: CarriedScripts | None) -> CarriedScripts:
    """Raises ValueError for what no world would have given."""
    carried = carried or CarriedScripts(variables=[], files={})
    checked_variables(carried.get("variables"))
    files = carried.get("files")
    if not (isinstance(files, dict) and all(isinstance(each, str) for each in (*files, *files.values()))):
        raise ValueError("the script files are damaged")
    return carried
