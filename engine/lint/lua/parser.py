"""Lua source to trees whose nodes know their places."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from lark import Lark, Tree, UnexpectedInput

from engine.content.diagnostics import Place
from scripting import find_syntax_error

Node: TypeAlias = Tree[Any]

LONGEST_QUOTE = 60


@cache
def _grammar() -> Lark:
    text = (Path(__file__).parent / "grammar.lark").read_text(encoding="utf-8")
    return Lark(text, parser="lalr", lexer="basic", start="block", propagate_positions=True)


@lru_cache(maxsize=256)
def _parse(text: str) -> Node | None:
    try:
        return None if find_syntax_error(text) else _grammar().parse(text)
    except UnexpectedInput:
        return None


@dataclass(frozen=True)
class Chunk:
    """One Lua file."""

    file: str
    text: str

    @cached_property
    def tree(self) -> Node | None:
        """None if it has a syntax error."""
        return _parse(self.text)

    def place(self, node: Node) -> Place:
        return Place(self.file, getattr(node.meta, "line", 1))

    def quote(self, node: Node) -> str:
        words = " ".join(self.text[node.meta.start_pos : node.meta.end_pos].split())
        return f"`{words}`" if len(words) <= LONGEST_QUOTE else f"`{words[: LONGEST_QUOTE - 3]}...`"
