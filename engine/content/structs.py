"""Dataclasses that are quick to define, for those that every start of a game imports.

`dataclass` compiles each method from source and works out a signature for the docstring. These have only
their `__init__` and their freezing compiled, and otherwise behave the same.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind", bound=type)


def _represent(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _define(kind: Any, is_frozen: bool) -> None:
    kind.__doc__ = kind.__doc__ or kind.__name__
    dataclass(kind, repr=False, eq=False, frozen=is_frozen)
    compared = attrgetter("__class__", *(each.name for each in fields(kind) if each.compare))

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    if "__hash__" not in vars(kind):
        kind.__hash__ = (lambda self: hash(compared(self))) if is_frozen else None
    kind.__eq__, kind.__repr__ = equals, _represent


@dataclass_transform(field_specifiers=(field,))
def struct(kind: Kind) -> Kind:
    """As `@dataclass`."""
    _define(kind, is_frozen=False)
    return kind


@dataclass_transform(field_specifiers=(field,), frozen_default=True)
def frozen(kind: Kind) -> Kind:
    """As `@dataclass(frozen=True)`."""
    _define(kind, is_frozen=True)
    return kind
