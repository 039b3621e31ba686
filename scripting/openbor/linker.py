"""Decides what each call in a chunk refers to, and binds those things at the top of the chunk.

Bindings are fields of a private environment rather than locals. A script may need more than Lua's 200,
and each function then has a single upvalue for snapshots to walk.
"""

import difflib
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from scripting.openbor import tree
from scripting.openbor.contracts import Catalogue, Check, Place, Selector, Translation, Warn
from scripting.openbor.effort import UNBOUNDED
from scripting.openbor.lua_text import Names, field, literal

_RESERVED = frozenset(
    {"_ENV", "_", "runtime", "exports", "operators", "builtins", "overflow", "NULL", "ZERO"}
)


@lru_cache(maxsize=1024)
def _nearest(name: str, known: frozenset[str]) -> str:
    nearest = difflib.get_close_matches(name[:80], known, n=1, cutoff=0.75)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""


def advice(name: str, known: Iterable[object]) -> str:
    return _nearest(name, frozenset(each for each in known if isinstance(each, str)))


class Linker:
    """The catalogue's constants are named in upper case."""

    def __init__(
        self,
        catalogue: Catalogue,
        defined: Iterable[str],
        imports: Sequence[Translation],
        lua_helpers: bool,
        warn: Warn,
        mind_time: Check,
    ) -> None:
        self.mind_time = mind_time
        self.names = Names(_RESERVED)
        self.bindings: dict[str, str] = {}
        self.batches: dict[str, str] = {}
        """Bindings that need the others."""
        self.sure_reads: set[str] = set()
        self.harmless: set[str] = set()
        self.foreign_efforts: dict[str, float] = {}
        """These three go by Lua's names, and tell of bindings what the Catalogue or an import does."""
        self.used_imports: list[Translation] = []
        self.defined = {name: self.names.claim(("function", name), name) for name in defined}
        self._catalogue = catalogue
        self._imported = {name: each for each in imports for name in each.functions}  # the last one wins
        self._selections: dict[tuple[str, str | int], str] = {}
        self._lua_helpers = lua_helpers
        self._warn = warn

    def operator(self, name: str) -> str:
        """Lua's name for a member of operators.lua."""
        if name in _RESERVED:
            self.bindings[name] = f"operators.{name}"
            return name
        return self._bind(name, f"operators.{name}")

    def imported(self, name: str) -> str:
        source = self._imported[name]
        if source not in self.used_imports:
            self.used_imports.append(source)
        bound = self._bind(name, field(f"runtime.import({self.used_imports.index(source) + 1})", name))
        self.foreign_efforts[bound] = source.efforts[name]
        return bound

    def batch(self, given: int, steps: Sequence[str]) -> str:
        tables = ", ".join(f"{{{step}}}" for step in steps)
        value = f"runtime.batch({given}, {{{tables}}})"
        name = self.names.claim(("binding", value), "batch")
        self.batches[name] = value
        return name

    def failure(self, place: Place, message: str, hint: str = "") -> tree.Expression:
        """Warns now, and stops the script only if it gets there."""
        self.mind_time(place)
        self._warn(place, message + hint)
        return tree.Call(self.operator("fail"), [tree.Constant(message + hint)], place)

    def call(self, name: str, arguments: list[tree.Expression], place: Place) -> tree.Expression:
        self.mind_time(place)
        catalogue, lower = self._catalogue, name.lower()
        if name in self.defined:
            return tree.Call(self.defined[name], arguments, place)
        if name in self._imported:
            return tree.Call(self.imported(name), arguments, place)
        match lower, arguments:
            case "null", _:
                return tree.Constant(None)
            case "openborconstant", [tree.Constant(str(constant))] if (
                constant.upper() not in catalogue.late_constants
            ):
                return self._constant(constant, place)
        if lower in catalogue.unsupported:
            return self.failure(place, f"the built-in function {lower}() is not supported")
        if lower in catalogue.selectors and (
            selected := self._select(lower, catalogue.selectors[lower], arguments, place)
        ):
            return selected
        if lower in catalogue.functions or lower in catalogue.selectors:
            return tree.Call(self._builtin(lower, arguments), arguments, place)
        if self._lua_helpers:
            caller = self._bind("call_lua", "operators.caller_of_helpers(runtime)")
            self.foreign_efforts[caller] = UNBOUNDED
            return tree.Call(caller, [tree.Constant(name), *arguments], place)
        known = (*self.defined, *self._imported, *catalogue.functions)
        return self.failure(place, f"unknown function '{name}'", advice(name, known))

    def _bind(self, wish: str, value: str) -> str:
        name = self.names.claim(("binding", value), wish)
        self.bindings[name] = value
        return name

    def _builtin(self, function: str, arguments: Sequence[tree.Expression]) -> str:
        catalogue = self._catalogue
        if isinstance(_constant_at(arguments, catalogue.keyed.get(function)), str | int):
            bound = self._bind(f"{function}_keyed", field("runtime.keyed", function))
        else:
            bound = self._bind(function, field("builtins", function))
        if function in catalogue.sure_reads:
            self.sure_reads.add(bound)
        elif function in catalogue.harmless:
            self.harmless.add(bound)
        return bound

    def _constant(self, name: str, place: Place) -> tree.Expression:
        constants, upper = self._catalogue.constants, name.upper()
        if upper not in constants:
            return self.failure(place, f"unknown constant '{name}'", advice(upper, constants))
        value = constants[upper]
        return tree.Constant(float(value) if isinstance(value, float) else int(value), _identifier(upper))

    def _select(
        self, function: str, selector: Selector, arguments: list[tree.Expression], place: Place
    ) -> tree.Expression | None:
        """None if the property is not known until the script runs."""
        position = selector.position
        chosen = arguments[position] if position < len(arguments) else None
        if not isinstance(chosen, tree.Constant) or not isinstance(chosen.value, str | int):
            return None
        key = chosen.value.lower() if isinstance(chosen.value, str) and not selector.is_open else chosen.value
        if key in selector.names:
            rest = arguments[position + 1 :]
            if isinstance(part := _constant_at(rest, 0), str) and f"{key}.{part.lower()}" in selector.parts:
                key, rest = f"{key}.{part.lower()}", rest[1:]
            bound = self._selected(function, key, chosen.name)
            return tree.Call(bound, arguments[:position] + rest, place)
        if selector.is_open or (isinstance(key, int) and not chosen.name):
            return None
        message = f"{function}() has no property '{chosen.name or chosen.value}'"
        return self.failure(place, message, advice(str(key), selector.names))

    def _selected(self, function: str, key: str | int, constant: str) -> str:
        if (function, key) not in self._selections:
            wish = f"{function}_{_identifier(constant.lower() or str(key))}"
            bound = self._bind(wish, f"runtime.select({literal(function)}, {literal(key)})")
            self._selections[function, key] = bound
            if key in self._catalogue.selectors[function].sure_reads:
                self.sure_reads.add(bound)
            elif function in self._catalogue.harmless:
                self.harmless.add(bound)
        return self._selections[function, key]


def _constant_at(arguments: Sequence[tree.Expression], position: int | None) -> tree.Value:
    argument = arguments[position] if position is not None and position < len(arguments) else None
    return argument.value if isinstance(argument, tree.Constant) else None


def _identifier(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "_", text)
