"""The text behind diagnostics: to show it, and to heed the comments that silence a warning."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from engine.content.diagnostics import Diagnostic
from engine.content.excerpts import line_at, lines_of
from engine.content.files import Asset, Files
from engine.content.lenient_json import STRING, plain_json
from engine.lint.traps import Trap

_SILENCER = re.compile(r"\bcheck: ?ignore\b((?:[ ,]+[a-z-]+)*)")
_COMMENT = re.compile(r"--|#|//|/\*")
_JSON_TOKEN = re.compile(rf'(?i:"comment")\s*:\s*({STRING})|{STRING}|[{{}}\n]')

Silence = tuple[range, frozenset[str]]
"""Lines, and the traps that are silenced on them. No trap stands for every warning."""


def _traps_named(silencer: re.Match[str]) -> frozenset[str]:
    """A misspelt name is kept, so that it silences nothing rather than everything."""
    return frozenset(re.findall(r"[a-z][a-z-]*", silencer[1]))


def _silences_in_json(text: str) -> Iterator[Silence]:
    """A "comment" covers its object, and the line of the key that the object belongs to."""
    line = 1
    objects: list[tuple[int, list[frozenset[str]]]] = []
    for token in _JSON_TOKEN.finditer(text):
        line += token[0].count("\n")
        if token[0] == "{":
            objects.append((line if objects else 1, []))
        elif token[0] == "}" and objects:
            first, wishes = objects.pop()
            yield from ((range(first, line + 1), traps) for traps in wishes)
        elif token[1] and objects:
            objects[-1][1].extend(map(_traps_named, _SILENCER.finditer(token[1])))


def _silences_in_lines(lines: list[str]) -> Iterator[Silence]:
    """A comment covers its own line, and the next if it stands alone."""
    for number, text in enumerate(lines, 1):
        if (silencer := _SILENCER.search(text)) and _COMMENT.search(text, 0, silencer.start()):
            stands_alone = bool(_COMMENT.match(text.lstrip()))
            yield range(number, number + 1 + stands_alone), _traps_named(silencer)


class Sources:
    def __init__(self, homes: Iterable[Files] = ()) -> None:
        self._homes = list(homes)
        self._lines = cache(self._read)
        self._silences = cache(self._find_silences)

    @cached_property
    def _assets(self) -> dict[str, Asset]:
        return {asset.location: asset for files in self._homes for asset in files.under("")}

    def _read(self, file: str) -> list[str]:
        return lines_of(self._assets.get(file, file))

    def line_of(self, fault: Diagnostic) -> str:
        """Empty if the file is no text, or is not there."""
        return line_at(self._lines(fault.file), fault.line)

    def _find_silences(self, file: str) -> list[Silence]:
        text = "\n".join(self._lines(file))
        if "check:" not in text:
            return []
        in_fields = _silences_in_json(plain_json(text)) if file.lower().endswith(".json") else ()
        return [*in_fields, *_silences_in_lines(self._lines(file))]

    def is_silenced(self, fault: Diagnostic) -> bool:
        return fault.severity == "warning" and any(
            fault.line in lines and (not names or Trap.ending(fault.message) in names)
            for lines, names in self._silences(fault.file)
        )
