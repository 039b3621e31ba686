"""What the translator is given, and what it hands back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Place = tuple[str, int]
"""A file, as it is shown to the author, and a line in it."""

Severity = Literal["error", "warning"]
Read = Callable[[str], tuple[str, str] | None]
"""Takes a path as a script wrote it. Gives the file's name for messages and its text, or None."""

Report = Callable[[Severity, str, int, str], None]
Warn = Callable[[Place, str], None]
Check = Callable[[Place], None]
"""Raises ScriptError, at that place, if translating has taken too long."""


class ScriptError(Exception):
    """A fault that stops a translation."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


@dataclass(frozen=True)
class Piece:
    """Source whose first line is `line` of `file`."""

    text: str
    file: str
    line: int = 1


@dataclass(frozen=True)
class Section:
    """An @script block, if `frame` is None, or an @cmd line, whose `words` are a function and its arguments.

    A block whose `animation` is negative stands before the first animation, and runs for all of them.
    """

    animation: int
    frame: int | None
    piece: Piece
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Selector:
    """Which argument of a built-in, from 0, names a property; and the known names, in lower case.

    If it `is_open`, names are case-sensitive, and one that is not listed goes to the built-in itself.
    `parts` are the sub-properties, as "property.part", that the next argument may name.
    """

    position: int
    names: Collection[str | int]
    is_open: bool = False
    parts: Collection[str] = ()
    sure_reads: Collection[str] = ()
    """The names and parts for which it only reads the world, and cannot fail."""


@dataclass(frozen=True)
class Catalogue:
    """What the engine offers to scripts. Functions are named in lower case."""

    functions: Collection[str]
    selectors: Mapping[str, Selector]
    constants: Mapping[str, int | float]
    unsupported: Collection[str]
    late_constants: Collection[str] = ()
    """In upper case. Their values are not known until the script runs."""
    sure_reads: Collection[str] = ()
    """The functions that only read the world, and cannot fail."""
    harmless: Collection[str] = ()
    """The functions that change nothing that a sure read sees."""
    keyed: Mapping[str, int] = field(default_factory=dict)
    """Which argument names a variable, for the functions that have a quicker form for a constant there."""


@dataclass(frozen=True, eq=False)
class Translation:
    """A Lua chunk. Scripts that import the same file hold the same object, so it compares by identity.

    The chunk takes one argument, a table of `builtins`, `keyed`, `select`, `batch`, `import`, `operators`
    and `helpers`. It sets `main`, `oncreate` and `ondestroy` in its environment, if they are among its
    `functions`, and returns all of those in a table. Line n came from `origins[n - 1]`.
    """

    source: str = field(repr=False)
    origins: Sequence[Place] = field(repr=False)
    functions: frozenset[str]
    imports: tuple["Translation", ...]
    label: str
    efforts: Mapping[str, float] = field(repr=False)
    """By function: the most expressions that a call of it evaluates, which may be infinite."""
    is_short: bool
    """Whether every entry point is sure to end well within the budget of instructions."""
