"""Reads a player's file that is not as Beltline writes it, as leniently and helpfully as a pack's."""

from dataclasses import MISSING
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic import AfterValidator, create_model

from engine.formats.pack.record import Record
from engine.shell.shapes import is_optional, is_struct, members


@cache
def schema_of(shape: Any) -> Any:
    """The same shape for pydantic, with a Record for each struct."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return Annotated[schema_of(arguments[0]), *map(AfterValidator, arguments[1:])]
    if is_optional(shape):
        return schema_of(arguments[0]) | None
    if origin in (list, dict):
        return origin[*map(schema_of, arguments)]
    if not is_struct(shape):
        return shape
    declared: dict[str, Any] = {
        member.name: (schema_of(inner), ... if member.default is member.default_factory is MISSING else None)
        for member, inner in members(shape).values()
    }
    return create_model(shape.__name__, __base__=Record, **declared)


def _tidied(value: Any) -> Any:
    if isinstance(value, Record):
        declared = type(value).model_fields.items()
        return {info.alias: _tidied(getattr(value, name)) for name, info in declared}
    if isinstance(value, dict):
        return {key: _tidied(item) for key, item in value.items()}
    return [_tidied(item) for item in value] if isinstance(value, list) else value


def tidied(shape: Any, data: Any) -> Any:
    """With values converted and unknown keys dropped, so that it can be read exactly."""
    return _tidied(schema_of(shape).model_validate(data))
