"""Splits source into directives and runs of tokens."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scripting.openbor.contracts import Piece, Place, ScriptError

if TYPE_CHECKING:
    from lark import Lark

MAX_SOURCE_LENGTH = 4 << 20
TYPE_WORDS = ("void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "const")

_TOKEN = re.compile(
    r"""[ \t\f\v\xa0\ufeff\x1a]*+(?:
      (?P<NAME>[A-Za-z_]\w*)
    | (?P<newline>\n)
    | (?P<skipped>//(?:\\\n|[^\n])*+ | /\*.*?(?:\*/|\Z) | \\\n | \xef\xbb\xbf | \Z)
    | (?P<NUMBER>0[xX][0-9a-fA-F]+[uUlL]* | (?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[uUlLfF]*)
    | (?P<STRING>"(?:\\.|[^"\\])*+" | '(?:\\.|[^'\\\n])')
    | (?P<STRAY>(?:<<|>>|[-+*/%&|^<>=!])= | \+\+ | -- | << | >> | && | \|\| | \#\# | .)
    )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


class Token(NamedTuple):
    type: str
    """A terminal of the grammar, or STRAY."""
    text: str
    place: Place
    spaced: bool = True
    hidden: frozenset[str] = frozenset()
    """The macros that produced it, which do not expand in it again."""


class Directive(NamedTuple):
    words: list[Token]
    """What follows the `#`."""
    place: Place


Segment = Directive | list[Token]


@cache
def grammar() -> "Lark":
    from lark import Lark

    from scripting.openbor.builder import TreeBuilder

    text = (Path(__file__).parent / "grammar.lark").read_text(encoding="utf-8")
    starts = ["script", "statements", "expression"]
    return Lark(text, parser="lalr", lexer="basic", start=starts, transformer=TreeBuilder())


@cache
def terminals() -> dict[str, str]:
    """The terminal for each keyword and sign."""
    spelled = {terminal.pattern.value: terminal.name for terminal in grammar().terminals}
    return spelled | dict.fromkeys(TYPE_WORDS, "TYPE")


def scan(piece: Piece) -> list[Segment]:
    place = (piece.file, piece.line)
    if len(piece.text) > MAX_SOURCE_LENGTH:
        raise ScriptError(place, f"a script may have at most {MAX_SOURCE_LENGTH >> 20} MiB")
    source = piece.text.partition("\0")[0].replace("\r\n", "\n").replace("\r", "\n")
    terminal_of = terminals().get
    run: list[Token] = []
    segments: list[Segment] = [run]
    starts_line, in_directive, previous_end = True, False, -1
    for match in _TOKEN.finditer(source):
        kind = match.lastgroup or ""
        text = match[kind]
        if kind == "newline":
            if in_directive:
                run = []
                segments.append(run)
            starts_line, in_directive = True, False
        elif text == "#" and starts_line:
            run = []
            segments.append(Directive(run, place))
            starts_line, in_directive = False, True
        elif kind != "skipped":
            run.append(Token(terminal_of(text, kind), text, place, match.start(kind) != previous_end))
            starts_line, previous_end = False, match.end()
        if "\n" in text:
            place = (piece.file, place[1] + text.count("\n"))
    return segments
