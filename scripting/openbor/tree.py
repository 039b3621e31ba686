"""The syntax tree. Parsed trees are cached and never changed; the resolver makes new ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scripting.openbor.contracts import Place

Value = int | float | str | None


@dataclass(slots=True)
class Constant:
    value: Value
    name: str = ""
    """What the author called it, if it came from openborconstant()."""


@dataclass(slots=True)
class Name:
    text: str
    place: Place


@dataclass(slots=True, eq=False)
class Variable:
    """What a Name resolves to."""

    name: str
    lua: str
    is_local: bool
    """Whether it is a Lua local, rather than a field of some table."""
    kinds: int = 0
    """The kinds of value that it may hold, as in kinds.py."""
    sources: list["Expression"] = field(default_factory=list, repr=False)


@dataclass(slots=True)
class Call:
    function: str
    """The author's name for it, and Lua's once resolved."""
    arguments: list["Expression"]
    place: Place
    result: Variable | None = None
    """Where a Batch has put its value beforehand."""


@dataclass(slots=True)
class Unary:
    operator: str
    operand: "Expression"


@dataclass(slots=True)
class Binary:
    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(slots=True)
class Logical:
    operator: str
    operands: list["Expression"]


@dataclass(slots=True)
class Choice:
    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"


@dataclass(slots=True)
class Assign:
    target: Name | Variable
    value: "Expression"
    yields_old: bool = False


Expression = Constant | Name | Variable | Call | Unary | Binary | Logical | Choice | Assign
_LEAVES = frozenset({Constant, Name, Variable})


def walk(expression: Expression) -> Iterator[Expression]:
    """An expression and all within it, from left to right."""
    pending = [expression]
    while pending:
        yield (node := pending.pop())
        match node:
            case Call(_, parts) | Logical(_, parts):
                pending += reversed(parts)
            case Binary(_, first, second) | Assign(first, second):
                pending += (second, first)
            case Unary():
                pending.append(node.operand)
            case Choice():
                pending += (node.otherwise, node.then, node.condition)


def runs_backwards(call: Call) -> bool:
    """OpenBOR evaluates arguments from the last to the first, which shows when one of them assigns."""
    if len(call.arguments) > 1:
        for each in call.arguments:
            if type(each) not in _LEAVES and any(type(node) is Assign for node in walk(each)):
                return True
    return False


@dataclass(slots=True)
class Evaluate:
    expression: Expression
    place: Place


@dataclass(slots=True)
class Declare:
    target: Name | Variable
    value: Expression | None
    place: Place


@dataclass(slots=True)
class Block:
    body: list["Statement"]
    place: Place


@dataclass(slots=True)
class Branch:
    condition: Expression
    body: list["Statement"]
    place: Place


@dataclass(slots=True)
class If:
    """A whole `else if` ladder, so that a long one is not a deep tree."""

    branches: list[Branch]
    otherwise: list["Statement"]
    place: Place


@dataclass(slots=True)
class Loop:
    condition: Expression
    body: list["Statement"]
    step: list["Statement"]
    tests_first: bool
    place: Place


@dataclass(slots=True)
class Case:
    """Adjacent labels, and the statements up to the next."""

    values: list[Expression]
    is_default: bool
    body: list["Statement"]
    place: Place


@dataclass(slots=True)
class Switch:
    subject: Expression
    cases: list[Case]
    place: Place


@dataclass(slots=True)
class Jump:
    keyword: str
    place: Place


@dataclass(slots=True)
class Return:
    value: Expression | None
    place: Place


@dataclass(slots=True)
class Batch:
    """Declares a local for each result of one call. Only batching.py makes these."""

    results: list[Variable]
    call: Call
    place: Place


Statement = Evaluate | Declare | Block | If | Loop | Switch | Jump | Return | Batch


@dataclass(slots=True)
class Function:
    name: str
    parameters: list[str]
    body: list[Statement]
    place: Place


Definition = Function | Declare
