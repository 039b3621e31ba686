"""Takes the faults out of a JSON file, so that the rest of it can still be checked.

What comes of it is never played: each fault is an error in the report.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

KeyPath = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

MOST_ROUNDS = 32

_STAND_INS: dict[str | int, object] = {
    **dict.fromkeys(("entityName", "scriptName", "image"), "?"),
    **dict.fromkeys(("imageId", "animationId", "soundId", "health", "posX", "posY"), 0),
    **dict.fromkeys(("xMin", "xMax", "depthMin", "depthMax"), 0),
    "type": "ShakeEvent",
    "slot": 1023,
    "length": 32000,
    "duration": 600,
}
"""For the required fields. Lengths are long, so that nothing seems to lie past their end."""

_VITAL = {("referencePackName",), ("referenceEntityName",), ("animations",), ("animationsLogic",)}
"""Without one of these an entity is another one, with other faults."""

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


def mend_syntax(text: str, error: json.JSONDecodeError) -> str | None:
    """Without a comment, or with one comma more or less, on the same lines. None for other faults."""
    before, after = text[: error.pos], text[error.pos :]
    written = before.rstrip()
    if comment := _COMMENT.match(after):
        return before + re.sub(r".", " ", comment[0]) + after[comment.end() :]
    if error.msg.startswith("Illegal trailing comma"):
        return f"{before} {after[1:]}"
    if written.endswith(",") and after.startswith(("}", "]")):
        return f"{written[:-1]} {text[len(written) :]}"
    # A missing comma looks like a missing bracket, which leaves nothing to go by.
    is_balanced = all(text.count(pair[0]) == text.count(pair[1]) for pair in ("{}", "[]"))
    if error.msg.startswith("Expecting ','") and after.startswith(('"', "{")) and is_balanced:
        return f"{written},{text[len(written) :]}"
    return None


def _holds(container: Any, step: str | int) -> bool:
    if isinstance(container, list):
        return isinstance(step, int) and step < len(container)
    return isinstance(container, dict) and step in container


def _faulty_paths(data: Any, error: ValidationError) -> Iterator[KeyPath]:
    for fault in error.errors():
        path: KeyPath = ()
        value = data
        for step in fault["loc"]:
            if _holds(value, step):
                path, value = (*path, step), value[step]
        if isinstance(value, dict) and fault["type"].startswith("union_tag"):
            path += ("type",)
        elif isinstance(value, dict) and fault["type"] == "missing":
            path += fault["loc"][-1:]
        yield path


def _replace(data: Any, path: KeyPath) -> None:
    *route, last = path
    for step in route:
        data = data[step]
    if isinstance(data, list):
        data[int(last)] = {}
    elif last in _STAND_INS:
        data[last] = _STAND_INS[last]
    else:
        data.pop(last, None)


def salvage(data: Any, kind: type[Model], damaged: set[KeyPath]) -> Model | None:
    """Drops or replaces each faulty value in `data`, and adds its path to `damaged`."""
    replaced: set[KeyPath] = set()
    for _ in range(MOST_ROUNDS):
        try:
            return kind.model_validate(data)
        except ValidationError as error:
            paths = set(_faulty_paths(data, error))
        while again := paths & replaced:
            paths = (paths - again) | {path[:-1] for path in again}
        if () in paths or paths & _VITAL or (("entityType",) in paths and "referenceEntityName" not in data):
            return None
        for path in sorted(paths, key=len, reverse=True):
            _replace(data, path)
            # The other fields of an event mean nothing without its type.
            damaged.add(path[:-1] if path[-1] == "type" else path)
        replaced |= paths
    return None
