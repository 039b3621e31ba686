"""The tables and functions of a program, as sets of values that only grow."""

from collections.abc import Iterable

from engine.lint.lua.surface import Surface
from engine.lint.lua.values import (
    Constant,
    Function,
    Handle,
    Method,
    Reading,
    Table,
    Vague,
    Value,
    Values,
    Walk,
)
from engine.lint.lua.work import Work

MOST_VALUES = 48
"""A set that has this many takes no more constants, so that a table of data stays cheap."""


def _blurred(value: Value) -> Value:
    if isinstance(value, Constant):
        return Vague.TEXT if isinstance(value.value, str) else Vague.NUMBER
    return value


class Heap:
    def __init__(self, surface: Surface, work: Work) -> None:
        self._spend = work.spend
        self._surface = surface
        self._escaped: set[Table | Function] = set()
        self.has_grown = False

    def add(self, cell: Values, values: Iterable[Value]) -> None:
        size = len(cell)
        given = set(values)
        self._spend(1 + len(given) // 8)
        fresh = given - cell
        cell.update(fresh if size + len(fresh) <= MOST_VALUES else map(_blurred, fresh))
        self.has_grown |= len(cell) > size

    def escape(self, values: Iterable[Value]) -> None:
        """Code that cannot be followed has these, and may store anything in them or call them with it."""
        for value in values:
            self._spend(1)
            if isinstance(value, Table | Function) and value not in self._escaped:
                self._escaped.add(value)
                self.has_grown = True

    def spread_escapes(self) -> None:
        for value in list(self._escaped):
            if isinstance(value, Table):
                inputs, outputs = [value.others, value.other_keys], [value.others, *value.fields.values()]
            else:
                inputs, outputs = value.parameters, value.results
            for cell in inputs:
                self.add(cell, [Vague.UNKNOWN])
            self._spend(1 + len(outputs) // 8)
            for cell in outputs:
                self.escape(cell)

    def read(self, owners: Values, keys: Values) -> Values:
        return {found for owner in owners for key in keys for found in self._read(owner, key, ())}

    def _read(self, owner: Value, key: Value, heirs: tuple[Table, ...]) -> Values:
        self._spend(2 + len(heirs) // 8)
        if owner in (Vague.PLAIN, Vague.FALSE) or owner in heirs:
            return set()
        if isinstance(owner, Handle) and isinstance(key, Constant):
            return self._member(owner, str(key.value))
        if not isinstance(owner, Table):
            return {Vague.UNKNOWN}
        if isinstance(key, Constant):
            found = owner.others.union(owner.fields.get(key.value, ()))
        else:
            self._spend(sum(map(len, owner.fields.values())) // 8 + len(owner.fields) // 4)
            found = owner.others.union(*owner.fields.values())
        self._spend(len(found) // 8 + len(owner.metatables))
        for metatable in owner.metatables:
            parents = metatable.fields.get("__index", ()) if isinstance(metatable, Table) else [metatable]
            found.update(*(self._read(parent, key, (*heirs, owner)) for parent in parents))
        return found

    def _member(self, handle: Handle, name: str) -> Values:
        member = self._surface.members[handle.owner].get(name)
        if member is None:
            return {Vague.UNKNOWN}
        if member.parameters is not None:
            return {Method(handle, member)}
        if member.type.startswith("entity"):
            return {Handle("entity", is_self=name.startswith("this_"))}
        if member.type == "boolean":
            return {Vague.PLAIN}
        return {Vague.SIGN if name == "direction_signal" else Reading(member)}

    def write(self, owners: Values, keys: Values, values: Values) -> None:
        self._spend(len(owners))
        for owner in list(owners):
            if owner is Vague.UNKNOWN:
                self.escape(values)
            for key in list(keys) if isinstance(owner, Table) else ():
                assert isinstance(owner, Table)
                if isinstance(key, Constant):
                    self.has_grown |= key.value not in owner.fields
                    self.add(owner.fields.setdefault(key.value, set()), values)
                else:
                    self.add(owner.others, values)
                    self.add(owner.other_keys, [key])

    def step(self, walk: Walk) -> list[Values]:
        """The keys and the values."""
        table = walk.table
        keys: Values = {Vague.TEXT if isinstance(key, str) else Vague.NUMBER for key in table.fields}
        return [keys | table.other_keys, self.read({table}, {Vague.UNKNOWN})]
