"""What a Lua expression may turn out to be, and what the analysis notes about a program."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from engine._core.table import Property
from engine.content.diagnostics import Place
from engine.lint.lua.parser import Chunk, Node


class Vague(Enum):
    UNKNOWN = auto()
    PLAIN = auto()
    """Nil, or a boolean that the text does not decide."""
    FALSE = auto()
    NUMBER = auto()
    TEXT = auto()
    SIGN = auto()
    """1 or -1."""


@dataclass(frozen=True)
class Constant:
    value: str | float
    place: Place


@dataclass(frozen=True)
class Reading:
    """The value of a member, or a sum or difference of such."""

    member: Property
    nudge: float = 0
    """A constant that was added to it."""
    is_exact: bool = True


@dataclass(frozen=True)
class Handle:
    """An entity, or `game`."""

    owner: str
    is_self: bool = False


@dataclass(frozen=True)
class Method:
    handle: Handle
    member: Property


@dataclass(frozen=True)
class Builtin:
    name: str


@dataclass(eq=False)
class Table:
    """All the tables that one constructor makes; or one that the engine gives, which has a `title`."""

    title: str = ""
    fields: dict[str | float, set["Value"]] = field(default_factory=dict)
    others: set["Value"] = field(default_factory=set)
    """What is stored under keys that are not constants."""
    other_keys: set["Value"] = field(default_factory=set)
    metatables: set["Value"] = field(default_factory=set)


@dataclass(eq=False)
class Function:
    chunk: Chunk
    node: Node
    parameters: list[set["Value"]] = field(default_factory=list)
    results: list[set["Value"]] = field(default_factory=lambda: [set() for _ in range(MOST_RESULTS)])
    callees: set["Value"] = field(default_factory=set)
    """What it calls, or hands to code that may."""


@dataclass(frozen=True)
class Walk:
    """What `pairs` and `ipairs` give."""

    table: Table


Value: TypeAlias = Vague | Constant | Reading | Handle | Method | Builtin | Table | Function | Walk
Values: TypeAlias = set[Value]

MOST_RESULTS = 8
"""Further results of a function are unknown."""


def solid(values: Values) -> Values:
    """Without nil and the booleans, which scripts test for before they use a value."""
    return values - {Vague.PLAIN, Vague.FALSE}


def numbers_in(values: Values) -> list[float]:
    """Empty unless each is a constant number."""
    found = [each.value for each in values if isinstance(each, Constant) and not isinstance(each.value, str)]
    return sorted(found, key=lambda number: (abs(number), number)) if len(found) == len(solid(values)) else []


class Site(NamedTuple):
    function: Function
    node: Node

    @property
    def place(self) -> Place:
        return self.function.chunk.place(self.node)

    @property
    def quote(self) -> str:
        return self.function.chunk.quote(self.node)


class Use(Enum):
    READ = auto()
    TEST = auto()
    CHOICE = auto()
    """As one side of an `or`."""
    CALL = auto()
    WRITE = auto()


class Access(NamedTuple):
    """Of a field with a constant name. A global is a field of a table too."""

    site: Site
    owners: Values
    name: str
    use: Use
    written: Values
    in_scope: tuple[str, ...] = ()
    """For a global: the locals that it may be a misspelling of."""


class Call(NamedTuple):
    site: Site
    callees: Values
    arguments: list[Values]


class Comparison(NamedTuple):
    site: Site
    left: Values
    sign: str
    right: Values


@dataclass
class Facts:
    accesses: list[Access] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    returns: list[tuple[Site, Values]] = field(default_factory=list)
    """With the first value of each."""
