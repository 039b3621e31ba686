"""Takes the faults out of a JSON file, so that the rest of it can still be checked.

What comes of it is never played: each fault is an error in the report.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from engine.content.json_outline import KeyPath
from engine.content.lenient_json import JsonError, plain_json

Model = TypeVar("Model", bound=BaseModel)

MOST_ROUNDS = 32
MOST_MENDED = 1 << 19
"""Characters that are parsed again, over all the rounds of one file."""
MOST_FAULTS = 250
"""A file with more is past saving, and the rest are not put into words."""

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


def with_comma(text: str, error: JsonError) -> str | None:
    """With the comma that is missing, on the same lines. None for other faults."""
    if not error.lacks_comma:
        return None
    text = plain_json(text)
    # A missing comma looks like a missing bracket, which leaves nothing to go by.
    is_balanced = all(text.count(pair[0]) == text.count(pair[1]) for pair in ("{}", "[]"))
    if not (is_balanced and text.startswith(('"', "{"), error.position)):
        return None
    end = len(text[: error.position].rstrip())
    return f"{text[:end]},{text[end:].removeprefix(' ')}"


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
            return kind.model_validate(data, strict=True)
        except ValidationError as error:
            if error.error_count() + len(replaced) > MOST_FAULTS:
                return None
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
