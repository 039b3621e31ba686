"""Writes a pack's definitions as flat JSON data, and reads them back. Equal parts are written once.

A transcript is a list of plain values, and a list of parts. A part is the name of its kind and the numbers
of what it is made of. Values are numbered from -1 down, and parts from 0, each after its own parts.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from functools import partial
from itertools import chain
from typing import Any, TypedDict

from engine.content import definitions
from engine.content.definitions import Script
from engine.content.diagnostics import Diagnostic
from engine.content.files import Asset, Files
from engine.content.images import Picture

_PLAIN = (type(None), bool, int, float, str)
_RECORDS = [
    Diagnostic,
    Picture,
    *(
        kind
        for kind in vars(definitions).values()
        if isinstance(kind, type) and kind.__module__ == definitions.__name__
    ),
]
"""Reading makes nothing else, apart from tuples and dictionaries."""


class Transcript(TypedDict):
    values: list[Any]
    parts: list[list[Any]]
    libraries: list[dict[str, tuple[str, str]]]
    """The label and source of each pack's scripts, which refer to each other in a ring."""


class _Writer:
    def __init__(self, folders: Sequence[Files]) -> None:
        self.values: dict[tuple[type, object], int] = {}
        self.parts: dict[tuple[object, ...], int] = {}
        self.libraries: list[dict[str, tuple[str, str]]] = []
        self._folders = folders
        self._met: dict[int, int] = {}

    def number(self, item: Any) -> int:
        kind = type(item)
        if kind in _PLAIN:
            return self.values.setdefault((kind, item), ~len(self.values))
        if id(item) not in self._met:
            part = (kind.__name__, *map(self.number, self._contents(item)))
            self._met[id(item)] = self.parts.setdefault(part, len(self.parts))
        return self._met[id(item)]

    def _contents(self, item: Any) -> Iterable[object]:
        if isinstance(item, tuple):
            return item
        if isinstance(item, dict):
            return chain(item, item.values())
        if isinstance(item, Asset):
            return [files.find(item.path) for files in self._folders].index(item), item.path
        if isinstance(item, Script):
            library = {name: (script.label, script.source) for name, script in item.library.items()}
            if library not in self.libraries:
                self.libraries.append(library)
            return self.libraries.index(library), next(key for key in library if item.library[key] is item)
        return [getattr(item, each.name) for each in fields(item)]


def write_transcript(item: tuple[object, ...], folders: Sequence[Files]) -> Transcript:
    """Raises ValueError for an Asset that none of `folders` finds."""
    writer = _Writer(folders)
    writer.number(item)
    return Transcript(
        values=[value for _, value in writer.values],
        parts=list(map(list, writer.parts)),
        libraries=writer.libraries,
    )


def _library(written: dict[str, tuple[str, str]]) -> dict[str, Script]:
    scripts: dict[str, Script] = {}
    scripts |= {name: Script(label, source, scripts) for name, (label, source) in written.items()}
    return scripts


def _maker(kind: Any) -> Callable[[list[Any]], object]:
    return (lambda contents: kind(*contents)) if is_dataclass(kind) else partial(tuple.__new__, kind)  # type: ignore[operator]


def read_transcript(transcript: Transcript, folders: Sequence[Files]) -> Any:
    libraries = list(map(_library, transcript["libraries"]))
    makers = {kind.__name__: _maker(kind) for kind in (tuple, *_RECORDS)}
    makers["dict"] = lambda contents: dict(zip(contents, contents[len(contents) // 2 :], strict=False))
    makers["Asset"] = lambda contents: folders[contents[0]].find(contents[1])
    makers["Script"] = lambda contents: libraries[contents[0]][contents[1]]
    parts = transcript["parts"]
    made = [None] * len(parts) + transcript["values"][::-1]
    for number, (kind, *contents) in enumerate(parts):
        made[number] = makers[kind]([made[each] for each in contents])
    return made[len(parts) - 1]
