"""Changes values in a JSON text that was edited by hand, and keeps its comments and layout."""

import json
import re
from collections.abc import Iterator
from typing import Any

from engine.content.json_outline import Entry, Outline
from engine.content.lenient_json import STRING, plain_json
from engine.shell.shapes import formatted

_Splice = tuple[int, int, str]
"""What takes the place of the text from one index to another."""


class _Patcher:
    def __init__(self, text: str) -> None:
        self._text = text
        self._plain = plain_json(text)

    def _last_child(self, entry: Entry) -> Entry | None:
        return max(entry.children.values(), key=lambda child: child.start, default=None)

    def _end(self, entry: Entry) -> int:
        if self._plain[entry.start] not in "[{":
            return entry.end
        last = self._last_child(entry)
        closing = "]" if self._plain[entry.start] == "[" else "}"
        return self._plain.index(closing, self._end(last) if last else entry.end) + 1

    def _indent(self, position: int) -> str:
        line = self._text[self._text.rfind("\n", 0, position) + 1 : position]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def _replacement(self, entry: Entry, value: Any) -> _Splice:
        """Comments from inside the old value come before the new one."""
        end, indent = self._end(entry), self._indent(entry.start)
        found = re.findall(rf"{STRING}|(//.*|/\*(?s:.*?)\*/)", self._text[entry.start : end])
        comments = "".join(f"{comment}\n{indent}" for comment in found if comment)
        return entry.start, end, comments + formatted(value, indent)

    def _additions(self, entry: Entry, added: dict[str, Any]) -> Iterator[_Splice]:
        """They come after the last entry, and after any comment on it."""
        closing, last = self._end(entry) - 1, self._last_child(entry)
        after = self._end(last) if last else entry.end
        outer = self._indent(entry.start)
        is_spread = "\n" in self._text[entry.start : last.start if last else closing]
        indent = self._indent(last.start) if last and is_spread else outer + "  "
        tail = self._text[after:closing]
        if last and "," not in re.sub(r"//.*|/\*(?s:.*?)\*/", "", tail):
            yield after, after, ","
        lines = (f"\n{indent}{json.dumps(key)}: {formatted(value, indent)}" for key, value in added.items())
        end = after + len(tail.rstrip())
        yield end, end, ",".join(lines) + ("" if "\n" in self._text[end:closing] else f"\n{outer}")

    def splices(self, entry: Entry, old: Any, new: Any) -> Iterator[_Splice]:
        if old == new:
            return
        if not (isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys()):
            yield self._replacement(entry, new)
            return
        for key in old:
            if child := entry.child(key):
                yield from self.splices(child, old[key], new[key])
        if added := {key: value for key, value in new.items() if key not in old}:
            yield from self._additions(entry, added)


def patched(text: str, old: Any, new: Any) -> str:
    """`old` is what `text` was read as. Only what `new` has otherwise is touched."""
    splices = sorted(_Patcher(text).splices(Outline(text).root, old, new), key=lambda splice: splice[0])
    for start, end, replacement in reversed(splices):
        text = text[:start] + replacement + text[end:]
    return text
