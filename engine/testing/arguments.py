"""Checks what a test passes to a function against the types in `api`."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from engine._core.port import EntityHandle
from engine.content.diagnostics import suggest
from engine.testing.api import OPTIONS, Function, Parameter
from scripting.harness import LUA_FUNCTION, as_python


def _is_number(value: object) -> bool:
    return type(value) in (int, float) and value == value


def _is_integer(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and math.isfinite(value) and value.is_integer())


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(value.get(index + 1), str) for index in range(len(value))
    )


_TYPES: dict[str, tuple[str, Callable[[object], bool]]] = {
    "string": ("a string", lambda value: isinstance(value, str)),
    "boolean": ("true or false", lambda value: isinstance(value, bool)),
    "integer": ("a whole number", _is_integer),
    "number": ("a number", _is_number),
    "function": ("a function", lambda value: value is LUA_FUNCTION),
    "Entity": ("an entity", lambda value: isinstance(value, EntityHandle) and value != 0),
    "string[]": ("a list of names", _is_list_of_text),
    **dict.fromkeys(OPTIONS, ("a table of options", lambda value: isinstance(value, dict))),
}


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "nil", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return f'"{value[:60]}"'
    kinds = (wording for wording, fits in (_TYPES["function"], _TYPES["Entity"]) if fits(value))
    return next(kinds, str(value) if type(value) in (int, float) else "a table")


def _checked(what: str, types: str, value: Any) -> object:
    kind = next((each for each in types.split("|") if _TYPES[each][1](value)), None)
    if kind is None:
        wanted = " or ".join(_TYPES[each][0] for each in types.split("|"))
        advice = "; write function() return ... end" if types == "function" and value is not None else ""
        raise ValueError(f"{what} must be {wanted}, not {_shown(value)}{advice}")
    if kind in OPTIONS:
        return _checked_options(kind, value)
    if kind == "string[]":
        return [value[index + 1] for index in range(len(value))]
    return int(value) if kind == "integer" else value


def _checked_options(kind: str, given: dict[object, object]) -> dict[str, object]:
    types = {field.name: field.type for field in OPTIONS[kind]}
    options = {}
    for key in sorted(given, key=str):
        if not isinstance(key, str):
            raise ValueError(f"each option needs a name, as in {{ {next(iter(types))} = ... }}")
        if key not in types:
            advice = suggest(key[:60], types, f"use {', '.join(types)}")
            raise ValueError(f"there is no option '{key[:60]}'; {advice}")
        options[key] = _checked(f"the option '{key}'", types[key], given[key])
    return options


def _is_left_out(parameter: Parameter, following: Sequence[Parameter], value: object) -> bool:
    """An optional parameter may be skipped where the argument plainly is the next one's."""
    if not (parameter.optional and following and following[0].type in _TYPES):
        return False
    fits, fits_next = (_TYPES[each.type][1](value) for each in (parameter, following[0]))
    return fits_next and not fits


def check_arguments(function: Function, given: Sequence[object]) -> list[object]:
    """One plain value for each parameter; None for one that is left out, or that takes anything."""
    waiting, values = list(given), list[object]()
    for index, parameter in enumerate(function.parameters):
        what = f"{function.name}(): '{parameter.name}'"
        if parameter.name == "...":
            what = f"{function.name}(): each argument"
            return values + [_checked(what, parameter.type, as_python(each)) for each in waiting]
        if not waiting and not parameter.optional:
            raise ValueError(f"{what} is missing; write {function.signature}")
        value = as_python(waiting[0]) if waiting and parameter.type != "any" else None
        if _is_left_out(parameter, function.parameters[index + 1 :], value):
            values.append(None)
            continue
        del waiting[:1]
        is_absent = parameter.type == "any" or (value is None and parameter.optional)
        values.append(None if is_absent else _checked(what, parameter.type, value))
    if any(each is not None for each in waiting):
        raise ValueError(f"{function.name}() was given too many arguments; write {function.signature}")
    return values
