"""Where each value of a JSON text stands, for messages and for edits that keep the rest as it is."""

import re
from collections.abc import Iterable

from engine.content.lenient_json import STRING, parse_json, plain_json

KeyPath = tuple[str | int, ...]

_TOKEN = rf'{STRING}|[\[\]{{}},\n]|[^\s\[\]{{}}:,"]+'


class Entry:
    """A key with its value, an item of a list, or the whole."""

    __slots__ = ("children", "end", "key", "line", "parent", "start")

    def __init__(self, parent: "Entry | None", key: str | int, line: int) -> None:
        self.parent = parent
        self.key = key
        self.line = line
        self.start = self.end = 0
        """The value's span in the text."""
        self.children: dict[str | int, Entry] = {}
        """By index, or by key in lower case. Of two namesakes it has the last."""

    @property
    def path(self) -> KeyPath:
        return (*self.parent.path, self.key) if self.parent else ()

    def child(self, step: str | int) -> "Entry | None":
        return self.children.get(step.lower() if isinstance(step, str) else step)


class Outline:
    """`text` is one that `parse_json` accepts."""

    def __init__(self, text: str) -> None:
        self.root = entry = Entry(None, "", 1)
        self.repeats: list[tuple[Entry, Entry]] = []
        """Pairs of keys of one object that are the same, but perhaps for letter case."""
        holders: list[tuple[Entry, bool]] = []
        line, expects_entry = 1, False
        for match in re.finditer(_TOKEN, plain_json(text)):
            token = match[0]
            if token == "\n":
                line += 1
            elif token in "]},":
                expects_entry = token == ","
                if not expects_entry:
                    holders.pop()[0].end = match.end()
            elif expects_entry and not holders[-1][1]:
                entry = self._add(holders[-1][0], parse_json(token) if "\\" in token else token[1:-1], line)
                expects_entry = False
            else:
                if expects_entry:
                    entry = self._add(holders[-1][0], len(holders[-1][0].children), line)
                entry.start, entry.end = match.span()
                if expects_entry := token in "[{":
                    holders.append((entry, token == "["))

    def _add(self, holder: Entry, key: str | int, line: int) -> Entry:
        entry = Entry(holder, key, line)
        if earlier := holder.child(key):
            self.repeats.append((earlier, entry))
        holder.children[key.lower() if isinstance(key, str) else key] = entry
        return entry

    def nearest(self, path: Iterable[str | int]) -> Entry:
        """Passes over the steps that are not in the text."""
        entry = self.root
        for step in path:
            entry = entry.child(step) or entry
        return entry
