"""Turns the JSON of the player's files into frozen structs, whose annotations say what it must be like.

`Annotated` holds checks, which return the value or raise ValueError. A file as Beltline writes it is read
here, without the wait for pydantic. `forgiving` reads all others, by the same annotations.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin


def at_least(least: int) -> Callable[[int], int]:
    def check(number: int) -> int:
        if number < least:
            raise ValueError(f"should be greater than or equal to {least}, not {number}")
        return number

    return check


def json_key(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def is_struct(shape: Any) -> bool:
    return is_dataclass(get_origin(shape) or shape)


def is_optional(shape: Any) -> bool:
    """The only unions are `X | None`."""
    return get_origin(shape) in (Union, UnionType)


@cache
def members(shape: Any) -> dict[str, tuple[Field[Any], Any]]:
    """A struct's fields and their shapes, by key. Every field of a generic one takes its argument."""
    arguments = get_args(shape)
    declared: tuple[Any, ...] = fields(get_origin(shape) or shape)
    return {
        json_key(each.name): (each, each.type[arguments] if arguments else each.type) for each in declared
    }


def _read_struct(shape: Any, data: dict[str, Any]) -> Any:
    known, given = members(shape), {}
    if not data.keys() <= known.keys():
        raise ValueError("there is an unknown key")
    for key, (member, inner) in known.items():
        if data.get(key) is not None:
            given[member.name] = read_exactly(inner, data[key])
        elif member.default is MISSING and member.default_factory is MISSING:
            raise ValueError(f"there is no '{key}'")
    return (get_origin(shape) or shape)(**given)


def read_exactly(shape: Any, data: Any) -> Any:
    """Raises ValueError for whatever would need a warning, an error or a conversion."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        value = read_exactly(arguments[0], data)
        for check in arguments[1:]:
            value = check(value)
        return value
    if is_optional(shape):
        return None if data is None else read_exactly(arguments[0], data)
    if origin is list and isinstance(data, list):
        return [read_exactly(arguments[0], item) for item in data]
    if origin is dict and isinstance(data, dict):
        return {key: read_exactly(arguments[1], item) for key, item in data.items()}
    if origin is Literal and type(data) is type(arguments[0]) and data in arguments:
        return data
    if shape is object or shape is type(data):
        return data
    if is_struct(shape) and isinstance(data, dict):
        return _read_struct(shape, data)
    raise ValueError(f"{type(data).__name__} is not {shape}")


def to_json(value: Any) -> Any:
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if is_dataclass(value):
        return {json_key(each.name): to_json(getattr(value, each.name)) for each in fields(value)}
    return value
