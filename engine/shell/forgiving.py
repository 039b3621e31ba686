"""Reads a player's file that was edited by hand, as leniently as a pack's, and changes it in place."""

import json
from collections.abc import Callable, Iterator
from dataclasses import MISSING
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from pydantic import AfterValidator, create_model

from engine.authoring.json_file import JsonFile
from engine.content.diagnostics import Report
from engine.content.files import Asset, decode_text
from engine.content.json_outline import KeyPath
from engine.content.lenient_json import parse_json
from engine.formats.pack.documents import read_document
from engine.formats.pack.record import Record
from engine.formats.pack.respelling import member, respelt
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
        each.name: (schema_of(inner), ... if each.default is each.default_factory is MISSING else None)
        for each, inner in members(shape).values()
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


def version_of(content: bytes) -> float:
    """0 if it gives none that can be read."""
    for parse in json.loads, parse_json:  # only the first takes a file of any size
        try:
            return float(member(parse(decode_text(content)), "formatVersion"))
        except (ValueError, TypeError, OverflowError, RecursionError):
            continue
    return 0


def _data_in(shape: Any, text: str) -> Any:
    return respelt(parse_json(text), schema_of(shape))


def read(shape: Any, path: Path, content: bytes, warn: Callable[[str], object]) -> Any:
    """Its data, spelt as `shape` is, with any unknown keys. Warns of each fault; None if it is damaged."""
    report = Report()
    document = read_document(Asset(path.name, str(path), lambda: content), schema_of(shape), report)
    for fault in report.diagnostics:
        warn(f"{fault.file}:{fault.line}: {fault.message}")
    return None if document is None else _data_in(shape, decode_text(content))


def _changes(old: Any, new: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            yield from _changes(old.get(key, MISSING), value, (*path, key))
    elif old != new:
        yield path, new


def rewritten(shape: Any, content: bytes, old: Any, new: Any) -> bytes | None:
    """`content`, which holds `old`, changed in place to hold `new`. None if that cannot be done."""
    try:
        file = JsonFile(content)
        for path, value in _changes(old, new):
            file.put(path, value)
        return bytes(file) if _data_in(shape, decode_text(bytes(file))) == new else None
    except ValueError:
        return None
