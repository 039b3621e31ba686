"""Lua as text: literals, names, precedence, and lines that remember where they came from."""

import math
import re
from collections.abc import Hashable
from typing import NamedTuple, Union

from scripting.openbor.contracts import Place
from scripting.openbor.tree import Value

OR, AND, COMPARISON, BIT_OR, BIT_XOR, BIT_AND, SUM, PRODUCT, UNARY, ATOM = range(10)

_KEYWORDS = (
    "and break do else elseif end false for function goto if in local nil not or repeat return then true "
    "until while"
)
KEYWORDS = frozenset(_KEYWORDS.split())
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_NEEDS_ESCAPE = re.compile(r'[\0-\x1f"\\\x7f]')
_MARK = re.compile("\0(\\d+)\0")


class Line(NamedTuple):
    text: str
    place: Place


Lines = list[Union[Line, "Lines"]]
"""A list within the list is indented."""


def literal(value: Value) -> str:
    if value is None:
        return "nil"
    if isinstance(value, str):
        escaped = _NEEDS_ESCAPE.sub(lambda c: _ESCAPES.get(c[0], f"\\{ord(c[0]):03}"), value)
        return f'"{escaped}"'
    return repr(value) if math.isfinite(value) else "1e999" if value > 0 else "-1e999"


def table_key(name: str) -> str:
    return f'["{name}"]' if name in KEYWORDS else name


def field(table: str, name: str) -> str:
    return f'{table}["{name}"]' if name in KEYWORDS else f"{table}.{name}"


def line_mark(line: int) -> str:
    """Put inside a Line's text, starts a new line of Lua that came from `line` of the same file."""
    return f"\0{line}\0"


def render(lines: Lines) -> tuple[str, list[Place]]:
    texts: list[str] = []
    origins: list[Place] = []

    def write(block: Lines, indent: str) -> None:
        for item in block:
            if isinstance(item, list):
                write(item, indent + "  ")
                continue
            first, *rest = _MARK.split(item.text) if "\0" in item.text else (item.text,)
            texts.append(indent + first)
            origins.append(item.place)
            for line, text in zip(rest[::2], rest[1::2], strict=True):
                if int(line) == origins[-1][1]:
                    texts[-1] += text
                else:
                    texts[-1] = texts[-1].rstrip()
                    texts.append(f"{indent}    {text}")
                    origins.append((item.place[0], int(line)))

    write(lines, "")
    return "\n".join(texts) + "\n", origins


class Names:
    """Gives each thing in a chunk a Lua name of its own, as near to the author's as is free."""

    def __init__(self, reserved: frozenset[str]) -> None:
        self._taken = set(KEYWORDS | reserved)
        self._given: dict[Hashable, str] = {}
        self._suffixes: dict[str, int] = {}

    def claim(self, thing: Hashable, wish: str) -> str:
        if thing not in self._given:
            name = wish
            while name in self._taken:
                self._suffixes[wish] = self._suffixes.get(wish, 1) + 1
                name = f"{wish}_{self._suffixes[wish]}"
            self._taken.add(name)
            self._given[thing] = name
        return self._given[thing]
