"""Edits somebody's JSON file, keeping its comments, layout and encoding."""

import json
import re
from collections.abc import Mapping
from typing import Any

from engine.authoring.text_file import TextFile
from engine.content.json_outline import Entry, KeyPath, Outline
from engine.content.lenient_json import STRING, parse_json, plain_json

_AS_THE_PARSER_READS = str.maketrans("\r\x84\x93\x94", "\n\u201e\u201c\u201d")
"""Old line ends, and the curly quotes of Windows-1252."""


class JsonFile:
    """Raises JsonError if the file is not sound. What is added is ASCII."""

    def __init__(self, content: bytes) -> None:
        self._file = TextFile(content, prefers_utf8=True)
        self.data: Any = parse_json(self._view)
        """As it was before any edit."""

    def __bytes__(self) -> bytes:
        return bytes(self._file)

    @property
    def _view(self) -> str:
        return self._file.text.translate(_AS_THE_PARSER_READS)

    def _at(self, path: KeyPath) -> Entry:
        return Outline(self._view).nearest(path)

    def _splice(self, start: int, end: int, added: str) -> None:
        self._file.text = self._file.text[:start] + added + self._file.text[end:]

    def _gap(self, holder: Entry) -> str:
        """What stands between its entries."""
        indent = re.search(r"\n([ \t]*)\S", self._view[holder.start : holder.end])
        return self._file.line_end + indent[1] if indent else " "

    def _append(self, holder: Entry, entry: str) -> None:
        before = self._view[: holder.end - 1]
        written, end = plain_json(before).rstrip(), len(before.rstrip())
        gap = self._gap(holder)
        self._splice(end, end, (gap if holder.children or gap != " " else "") + entry)
        if holder.children and not written.endswith(","):
            self._splice(len(written), len(written), ",")

    def _comments_in(self, entry: Entry, holder: Entry) -> str:
        """Each with a line end, to stand before the value that takes the entry's place."""
        text, view = self._file.text[entry.start : entry.end], self._view[entry.start : entry.end]
        found = (match for match in re.finditer(rf"{STRING}|(//.*|/\*(?s:.*?)\*/)", view) if match[1])
        end = self._file.line_end + self._gap(holder).lstrip("\r\n")
        return "".join(text[match.start() : match.end()] + end for match in found)

    def put(self, path: KeyPath, value: object) -> None:
        """Replaces the value at `path`, or adds the last key of `path` to the end of its object."""
        holder = self._at(path[:-1])
        if old := holder.child(path[-1]):
            self._splice(old.start, old.end, self._comments_in(old, holder) + json.dumps(value))
        else:
            self._append(holder, f"{json.dumps(path[-1])}: {json.dumps(value)}")

    def put_first(self, key: str, value: object) -> None:
        """Adds a key to the start of the outermost object."""
        root = self._at(())
        entry = f"{json.dumps(key)}: {json.dumps(value)}"
        if not root.children:
            self._append(root, entry)
            return
        inside = self._view[root.start + 1 :]
        first = root.start + 1 + len(inside) - len(inside.lstrip())
        self._splice(first, first, f"{entry},{self._file.text[root.start + 1 : first] or ' '}")

    def extend(self, path: KeyPath, items: list[object]) -> None:
        for item in items:
            self._append(self._at(path), json.dumps(item))

    def replace_all(self, changes: Mapping[Entry, object]) -> None:
        """The entries are from `entries`, and none holds another."""
        for entry in sorted(changes, key=lambda entry: -entry.start):
            self._splice(entry.start, entry.end, json.dumps(changes[entry]))

    def entries(self, *keys: str) -> dict[Entry, Any]:
        """Those at any depth with one of the keys in any letter case, with their values."""
        wanted = {key.lower() for key in keys}
        waiting, found = [(self._at(()), parse_json(self._view))], {}
        for entry, value in waiting:
            if str(entry.key).lower() in wanted:
                found[entry] = value
            else:
                waiting += [(child, value[child.key]) for child in entry.children.values()]
        return found
