"""Puts the functions and variables of one script together as a Lua chunk."""

from collections.abc import Mapping, Sequence

from scripting.openbor import kinds, tree
from scripting.openbor.animation import EVERY_ANIMATION
from scripting.openbor.batching import Batcher
from scripting.openbor.contracts import Place, ScriptError, Translation, Warn
from scripting.openbor.effort import SHORT, Effort, totals
from scripting.openbor.linker import Linker
from scripting.openbor.lua_text import Line, Lines, render, table_key
from scripting.openbor.resolver import Resolver
from scripting.openbor.statements import StatementWriter
from scripting.openbor.tree import Statement, Variable

ENTRY_POINTS = ("main", "oncreate", "ondestroy")
TOO_DEEP = "this code is nested too deeply to translate"
_FRAME_LOCALS = ("frame", "animhandle")


class ChunkWriter:
    def __init__(self, linker: Linker, place: Place, warn: Warn) -> None:
        self._linker = linker
        self._place = place
        self._warn = warn
        self._lines: Lines = []
        self._exports: dict[str, str] = {}
        self._variables: dict[str, Variable] = {}
        self._initialisers: list[Statement] = []
        """OpenBOR gives file-level variables their initial values again before each run of main()."""
        self._initialising = Effort()
        self._efforts: dict[str, Effort] = {}

    def define(
        self, definitions: Sequence[tree.Definition], animations: Mapping[int, list[Statement]] | None = None
    ) -> None:
        """`animations` is None for any script but an animation script."""
        functions: dict[str, tree.Function] = {}
        for definition in definitions:
            self._linker.mind_time(definition.place)
            if isinstance(definition, tree.Declare):
                self._file_variable(definition)
            elif (first := functions.setdefault(definition.name, definition)).place != definition.place:
                message = f"{first.name}() is already defined at {first.place[0]}:{first.place[1]}"
                self._warn(definition.place, message + ", and that one is used")
        main = functions.pop("main", None)
        for function in functions.values():
            self._plain_function(function, [])
        if animations or (main and animations is not None):
            self._animation_main(main, animations or {})
        elif main:
            self._plain_function(main, self._initialisers)
        if "main" in self._exports:
            self._efforts[self._exports["main"]].include(self._initialising)

    def export_imported(self, name: str) -> None:
        self._exports[name] = self._linker.imported(name)

    def finish(self, label: str) -> Translation:
        exports = self._exports
        opening = [
            "local runtime, exports = ..., _ENV",
            "local builtins, operators, _ENV = runtime.builtins, runtime.operators, {}",
            "operators.adopt_caller()",
            *(f"{name} = {value}" for name, value in sorted(self._linker.bindings.items())),
            *(f"{name} = {value}" for name, value in self._linker.batches.items()),
        ]
        closing = ["", *(f"exports.{name} = {exports[name]}" for name in ENTRY_POINTS if name in exports)]
        table: Lines = [Line(f"{table_key(name)} = {lua},", self._place) for name, lua in exports.items()]
        source, origins = render(
            [
                *(Line(text, self._place) for text in opening),
                *self._lines,
                *(Line(text, self._place) for text in (*closing, "return {")),
                table,
                Line("}", self._place),
            ]
        )
        by_lua_name = totals(self._efforts, self._linker.foreign_efforts)
        efforts = {name: by_lua_name[lua] for name, lua in exports.items()}
        is_short = all(efforts.get(name, 0) <= SHORT for name in ENTRY_POINTS)
        imports = tuple(self._linker.used_imports)
        return Translation(source, origins, frozenset(exports), imports, label, efforts, is_short)

    def _resolver(self, outer: Mapping[str, Variable] | None = None) -> Resolver:
        return Resolver(self._linker, self._variables | dict(outer or {}))

    def _file_variable(self, node: tree.Declare) -> None:
        assert isinstance(node.target, tree.Name)
        name = node.target.text
        lua = self._linker.names.claim(("variable", name), name)
        variable = self._variables.setdefault(name, Variable(name, lua, False, kinds.ANY))
        if node.value is not None:
            resolver = self._resolver()
            value = resolver.expression(node.value)
            self._initialising.include(resolver.effort)
            self._initialisers.append(tree.Evaluate(tree.Assign(variable, value), node.place))
            if isinstance(value, tree.Constant):  # for oncreate(), and for those that import this file
                writer = StatementWriter(self._linker, node.place)
                writer.statements(self._initialisers[-1:])
                self._lines += writer.lines

    def _plain_function(self, function: tree.Function, preamble: list[Statement]) -> None:
        resolver = self._resolver()
        parameters = [resolver.parameter(name) for name in function.parameters]
        if resolver.overflows:
            raise ScriptError(function.place, f"{function.name}() has too many parameters")
        lua = self._exports[function.name] = self._linker.defined[function.name]
        body = preamble + self._resolve(resolver, function.body, function.place)
        self._efforts[lua] = resolver.effort
        self._write(f"function {lua}", parameters, body, resolver, function.place)

    def _animation_main(self, own: tree.Function | None, animations: Mapping[int, list[Statement]]) -> None:
        """The author's main() runs first, and its variables stay in sight of the animations."""
        place = own.place if own else self._place
        start: list[Statement] = [
            tree.Declare(
                tree.Name(name, place), tree.Call("getlocalvar", [tree.Constant(name)], place), place
            )
            for name in _FRAME_LOCALS
        ]
        resolver = self._resolver()
        common = [*start, *(own.body if own else ()), *animations.get(EVERY_ANIMATION, ())]
        body = self._initialisers + self._resolve(resolver, common, place)
        shared = resolver.declared
        frame, handle = (shared.pop(name) for name in _FRAME_LOCALS)
        for variable in shared.values():
            resolver.keep(variable)
        table = self._linker.names.claim("animations", "animations")
        self._lines += [Line("", place), Line(f"{table} = {{}}", place)]
        for number, statements in animations.items():
            if number != EVERY_ANIMATION and statements:
                inner, first = self._resolver(shared), statements[0].place
                parameters = [inner.parameter(name, kinds.INTEGER) for name in _FRAME_LOCALS]
                resolved = self._resolve(inner, statements, first)
                self._efforts[f"{table}[{number}]"] = inner.effort
                resolver.effort.alternatives.append(f"{table}[{number}]")
                self._write(f"{table}[{number}] = function", parameters, resolved, inner, first)
        body += self._dispatch(table, frame, handle, place)
        lua = self._exports["main"] = self._linker.names.claim(("function", "main"), "main")
        self._efforts[lua] = resolver.effort
        self._write(f"function {lua}", [], body, resolver, place)

    def _dispatch(self, table: str, frame: Variable, handle: Variable, place: Place) -> list[Statement]:
        run = Variable("run", self._linker.names.claim("run", "run"), True, kinds.ANY)
        entry = Variable(table, f"{table}[{handle.lua}]", False, kinds.ANY)
        call = tree.Evaluate(tree.Call(run.lua, [frame, handle], place), place)
        found = tree.Branch(tree.Binary("!=", run, tree.Constant(None)), [call], place)
        return [tree.Declare(run, entry, place), tree.If([found], [], place)]

    @staticmethod
    def _resolve(resolver: Resolver, body: Sequence[Statement], place: Place) -> list[Statement]:
        try:
            return resolver.body(body)
        except RecursionError:
            raise ScriptError(place, TOO_DEEP) from None

    def _write(
        self, head: str, parameters: list[Variable], body: list[Statement], resolver: Resolver, place: Place
    ) -> None:
        self._linker.mind_time(place)
        writer = StatementWriter(self._linker, place)
        if resolver.overflows:
            writer.write("local overflow = {}")
        try:
            if resolver.suits_batches:
                Batcher(self._linker).block(body)
            writer.statements(body)
        except RecursionError:
            raise ScriptError(writer.place, TOO_DEEP) from None
        signature = f"{head}({', '.join(parameter.lua for parameter in parameters)})"
        self._lines += [Line("", place), Line(signature, place), writer.lines, Line("end", place)]
