"""Works out what each variable, field and parameter of a script may hold.

The order of statements does not count: a variable has every value that is ever assigned to it, and a
parameter every argument. The script is walked until nothing grows, and the last walk gives the facts.
So a value is known to be an entity only if it can be nothing else.
"""

import re
from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

from lark import Token

from engine.lint.lua import arithmetic
from engine.lint.lua.heap import Heap
from engine.lint.lua.parser import Chunk, Node
from engine.lint.lua.surface import Surface
from engine.lint.lua.values import (
    Access,
    Builtin,
    Call,
    Comparison,
    Constant,
    Facts,
    Function,
    Handle,
    Method,
    Site,
    Table,
    Use,
    Vague,
    Value,
    Values,
    Walk,
    solid,
)
from engine.lint.lua.work import TooMuchWorkError, Work

MOST_WALKS = 40
NODE_STEPS = 5
_HARMLESS = re.compile(r"(math|string|utf8)\..*|print|type|tostring|tonumber|error|rawequal|rawlen")
"""Built-ins that keep and change nothing that they are given."""


class Results(NamedTuple):
    """A list of values, of which a call at the end may give any number."""

    first: Sequence[Values]
    rest: Values

    def take(self, count: int) -> list[Values]:
        return list(islice(chain(self.first, repeat(self.rest)), count))


def _one(values: Values) -> Results:
    return Results([values], {Vague.PLAIN})


def _anything() -> Results:
    return Results([], {Vague.UNKNOWN})


class Flow:
    """Of one script with all that it requires. Raises TooMuchWorkError or RecursionError."""

    def __init__(self, script: Chunk, surface: Surface, work: Work) -> None:
        assert script.tree
        self._work, self._spend = work, work.spend
        self._surface = surface
        self._heap = Heap(surface, work)
        self._variables: dict[tuple[Chunk, int | None], Values] = {}
        self._tables: dict[int, Table] = {}
        self._functions: dict[int, Function] = {}
        self.globals = surface.new_globals()
        self.files = {script: Function(script, script.tree)}
        """The top level of each."""
        self.is_complete = True
        """False if it requires something that cannot be followed."""
        self.may_require_anything = False
        for _ in range(MOST_WALKS):
            self._heap.has_grown, self.facts = False, Facts()
            for top_level in list(self.files.values()):
                self._function, self._scope = top_level, ChainMap[str, Values]()
                self._run_all(self._function.node)
            self._heap.spread_escapes()
            if not self._heap.has_grown:
                return
        raise TooMuchWorkError("hands values through too many functions")

    @contextmanager
    def _inner_scope(self) -> Iterator[None]:
        self._scope = self._scope.new_child()
        yield
        self._scope = self._scope.parents

    def _declare(self, name: Token, values: Values) -> Values:
        cell = self._variables.setdefault((self._function.chunk, name.start_pos), set())
        self._heap.add(cell, values)
        self._scope[name.value] = cell
        return cell

    def _site(self, node: Node) -> Site:
        return Site(self._function, node)

    def _constant(self, value: str | float, node: Node) -> Values:
        return {Constant(value, self._function.chunk.place(node))}

    # Statements, each by the name of its rule in the grammar.

    def _run_all(self, block: Node) -> None:
        for statement in block.children:
            self._spend(NODE_STEPS)
            getattr(self, f"_run_{statement.data}")(statement, *statement.children)

    def _run_do_block(self, _: Node, block: Node) -> None:
        with self._inner_scope():
            self._run_all(block)

    def _run_if_chain(self, node: Node, *parts: Node) -> None:
        for part in parts:
            if part.data == "block":
                self._run_do_block(node, part)
            else:
                self._value(part, Use.TEST)

    _run_while_loop = _run_if_chain

    def _run_repeat_loop(self, _: Node, block: Node, condition: Node) -> None:
        with self._inner_scope():
            self._run_all(block)
            self._value(condition, Use.TEST)

    def _run_count_loop(self, _: Node, name: Token, limits: Node, block: Node) -> None:
        self._list(limits.children)
        with self._inner_scope():
            self._declare(name, {Vague.NUMBER})
            self._run_all(block)

    def _run_each_loop(self, _: Node, names: Node, source: Node, block: Node) -> None:
        steppers, *state = self._list(source.children).take(3)
        with self._inner_scope():
            self._declare_all(names, self._invoke(steppers, Results(state, {Vague.PLAIN})))
            self._run_all(block)

    def _run_jump(self, *_: object) -> None:
        pass

    def _run_evaluate(self, _: Node, call: Node) -> None:
        self._value(call)

    def _declare_all(self, names: Node, given: Results) -> None:
        tokens = [each for each in names.children if isinstance(each, Token)]
        for name, values in zip(tokens, given.take(len(tokens)), strict=True):
            self._declare(name, values)

    def _run_local(self, _: Node, names: Node, values: Node | None = None) -> None:
        self._declare_all(names, self._list(values.children if values else []))

    def _run_local_function(self, _: Node, name: Token, function: Node) -> None:
        self._heap.add(self._declare(name, set()), self._value(function))

    def _run_named_function(self, node: Node, path: Node, *rest: Node) -> None:
        if len(rest) == 1:
            self._assign(path, self._value(rest[0]))
        else:
            owners, name = self._value(path), Token("NAME", "self", rest[1].meta.start_pos)
            self._heap.write(owners, self._constant(str(rest[0]), node), self._define(rest[1], [name]))

    def _run_assign(self, _: Node, targets: Node, values: Node) -> None:
        given = self._list(values.children).take(len(targets.children))
        for target, each in zip(targets.children, given, strict=True):
            self._assign(target, each)

    def _run_return_values(self, node: Node, values: Node | None = None) -> None:
        cells = self._function.results
        given = self._list(values.children if values else []).take(len(cells))
        self.facts.returns.append((self._site(node), given[0]))
        for cell, each in zip(cells, given, strict=True):
            self._heap.add(cell, each)

    # Variables and fields.

    def _assign(self, target: Node, values: Values) -> None:
        if target.data == "name" and str(target.children[0]) in self._scope:
            self._heap.add(self._scope[str(target.children[0])], values)
        else:
            self._heap.write(*self._locate(target, Use.WRITE, values), values)

    def _locate(self, node: Node, use: Use, written: Values) -> tuple[Values, Values]:
        """The owners and the keys of a field or a global."""
        key = node.children[-1]
        if node.data != "name":
            owners = self._value(node.children[0])
        else:
            owners = set(self._scope.get("_ENV", [self.globals]))
        keys = self._constant(key.value, node) if isinstance(key, Token) else self._value(key)
        if len(keys) == 1 and isinstance(only := next(iter(keys)), Constant) and isinstance(only.value, str):
            is_new = node.data == "name" and only.value not in self.globals.fields
            names = tuple(self._scope) if is_new else ()
            self._spend(len(names) // 8)
            self.facts.accesses.append(Access(self._site(node), owners, only.value, use, written, names))
        return owners, keys

    # Expressions.

    def _value(self, node: Node, use: Use = Use.READ) -> Values:
        values = self._evaluate(node, use)
        self._spend(NODE_STEPS + len(self._scope.maps) // 2 + len(values) // 2)
        return values

    def _evaluate(self, node: Node, use: Use) -> Values:
        parts: list[Any] = node.children
        match str(node.data):
            case "name" if parts[0].value in self._scope:
                return set(self._scope[parts[0].value])
            case "name" | "field" | "index":
                return self._heap.read(*self._locate(node, use, set()))
            case "call" | "method_call" | "varargs":
                return self._results(node).take(1)[0]
            case "bracketed":
                return self._value(parts[0], use)
            case "either":
                use = use if use is Use.TEST else Use.CHOICE
                return solid(self._value(parts[0], use)) | self._value(parts[1], use)
            case "both":
                self._value(parts[0], Use.TEST)
                return {Vague.PLAIN} | self._value(parts[1], use)
            case "comparison":
                left, right = self._value(parts[0]), self._value(parts[2])
                self.facts.comparisons.append(Comparison(self._site(node), left, parts[1].value, right))
            case "binary":
                left, right = self._value(parts[0]), self._value(parts[2])
                self._spend(2 * len(left) * len(right))
                return arithmetic.combine(left, parts[1].value, right)
            case "unary" if parts[0] == "not":
                self._value(parts[1], Use.TEST)
            case "unary":
                operands = solid(self._value(parts[1]))
                return set(map(arithmetic.negated, operands)) if parts[0] == "-" else {Vague.NUMBER}
            case "number":
                is_decimal = "x" not in parts[0].lower()
                return self._constant(float(parts[0]), node) if is_decimal else {Vague.NUMBER}
            case "string":
                is_simple = parts[0].type == "STRING" and "\\" not in parts[0]
                return self._constant(parts[0].value[1:-1], node) if is_simple else {Vague.TEXT}
            case "false":
                return {Vague.FALSE}
            case "function":
                return self._define(node, [])
            case "table":
                return self._construct(node)
        return {Vague.PLAIN}

    def _list(self, nodes: Sequence[Node]) -> Results:
        first = [self._value(node) for node in nodes[:-1]]
        last = self._results(nodes[-1]) if nodes else Results([], {Vague.PLAIN})
        return Results([*first, *last.first], last.rest)

    def _results(self, node: Node) -> Results:
        if node.data == "varargs":
            return _anything()
        if node.data == "call":
            callees, given = self._value(node.children[0], Use.CALL), self._list(node.children[1].children)
            self.facts.calls.append(Call(self._site(node), callees, list(given.first)))
            return self._invoke(callees, given)
        if node.data != "method_call":
            return _one(self._value(node))
        owners, name = self._value(node.children[0]), str(node.children[1])
        self.facts.accesses.append(Access(self._site(node), owners, name, Use.CALL, set()))
        callees = self._heap.read(owners, self._constant(name, node))
        given = self._list(node.children[2].children)
        self.facts.calls.append(Call(self._site(node), callees, list(given.first)))
        return self._invoke(callees, Results([owners, *given.first], given.rest))

    def _define(self, node: Node, implicit: list[Token]) -> Values:
        outer = self._function
        if id(node) not in self._functions:
            self._functions[id(node)] = Function(outer.chunk, node)
        function = self._function = self._functions[id(node)]
        parameters, block = node.children
        with self._inner_scope():
            names = [*implicit, *(each for each in parameters.children if isinstance(each, Token))]
            function.parameters = [self._declare(name, set()) for name in names]
            self._run_all(block)
        self._function = outer
        return {function}

    def _construct(self, node: Node) -> Values:
        table: Values = {self._tables.setdefault(id(node), Table())}
        position = 0
        for entry in node.children:
            if entry.data == "named_entry":
                keys, values = self._constant(str(entry.children[0]), entry), self._value(entry.children[1])
            elif entry.data == "keyed_entry":
                keys, values = map(self._value, entry.children)
            else:
                position += 1
                given = self._results(entry)
                keys, values = self._constant(position, entry), given.take(1)[0]
                if further := solid(given.rest.union(*given.first[1:])):
                    self._heap.write(table, {Vague.NUMBER}, further)
            self._heap.write(table, keys, values)
        return table

    # Calls.

    def _invoke(self, callees: Values, given: Results) -> Results:
        self._function.callees |= callees
        outcomes = [self._invoke_one(callee, given) for callee in solid(callees)]
        count = max((len(each.first) for each in outcomes), default=1)
        self._spend(
            NODE_STEPS
            + len(outcomes) * count
            + sum(len(values) for each in outcomes for values in each.first) // 8
        )
        columns = zip(*(each.take(count) for each in outcomes), strict=True)
        first = [set[Value]().union(*column) for column in columns]
        return Results(first, set[Value]().union(*(each.rest for each in outcomes)))

    def _invoke_one(self, callee: Value, given: Results) -> Results:
        self._spend(NODE_STEPS + len(given.first))
        match callee:
            case Function(parameters=cells):
                for cell, values in zip(cells, given.take(len(cells)), strict=True):
                    self._heap.add(cell, values)
                self._lose_track_of(given.first[len(cells) :])
                return Results(callee.results, {Vague.PLAIN})
            case Method(member=member):
                return _one({Handle("entity") if member.type.startswith("entity") else Vague.UNKNOWN})
            case Walk():
                return Results(self._heap.step(callee), {Vague.PLAIN})
            case Builtin(name) if outcome := self._invoke_builtin(name, given):
                return outcome
            case Table():  # through its __call
                self._lose_track_of([{callee}, callee.metatables])
        self._lose_track_of(given.first)
        return _anything()

    def _lose_track_of(self, arguments: Sequence[Values]) -> None:
        for values in arguments:
            self._heap.escape(values)
            self._function.callees |= {each for each in values if isinstance(each, Function)}

    def _invoke_builtin(self, name: str, given: Results) -> Results | None:
        first, second, third = given.take(3)
        match name:
            case "require":
                return _one({found for each in solid(first) for found in self._require(each)})
            case "pairs" | "ipairs":
                return _one(
                    {Walk(each) if isinstance(each, Table) else Vague.UNKNOWN for each in solid(first)}
                )
            case "assert":
                return given
            case "pcall":
                outcome = self._invoke(first - {Builtin(name)}, Results(given.first[1:], given.rest))
                return Results([{Vague.PLAIN}, *outcome.first], outcome.rest)
            case "setmetatable":
                self._set_metatable(first, second)
                return _one(first)
            case "table.insert":
                self._heap.write(first, {Vague.NUMBER}, solid(third) or second)
            case "table.remove":
                return _one(self._heap.read(first, {Vague.NUMBER}))
            case "table.sort":
                self._invoke(second - {Builtin(name)}, Results([], self._heap.read(first, {Vague.NUMBER})))
            case "math.abs":
                return _one(set(map(arithmetic.unsigned, solid(first))))
            case _ if self._surface.functions.get(name) in ("Entity", "Entity|nil"):
                return _one({Handle("entity")})
            case _ if not _HARMLESS.fullmatch(name):
                return None
        return _one({Vague.UNKNOWN})

    def _set_metatable(self, tables: Values, metatables: Values) -> None:
        for table in tables:
            if isinstance(table, Table):
                self._heap.add(table.metatables, solid(metatables))
        for metatable in metatables:
            self._spend(len(metatable.fields) // 4 if isinstance(metatable, Table) else 0)
            for key, values in metatable.fields.items() if isinstance(metatable, Table) else ():
                if str(key).startswith("__"):
                    self._lose_track_of([{each for each in values if isinstance(each, Function)}])

    def _require(self, name: Value) -> Values:
        chunk = self._surface.required(str(name.value)) if isinstance(name, Constant) else None
        self._spend(len(self._surface.library) // 4)
        if chunk is None or (tree := self._work.parse(chunk)) is None:
            self.is_complete = False
            self.may_require_anything |= not isinstance(name, Constant)
            return {Vague.UNKNOWN}
        if chunk not in self.files:
            self.files[chunk], self._heap.has_grown = Function(chunk, tree), True
        return set(self.files[chunk].results[0])
