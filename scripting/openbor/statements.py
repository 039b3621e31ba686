"""Writes the body of one function as Lua."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from scripting.openbor import tree
from scripting.openbor.contracts import Place, ScriptError
from scripting.openbor.expressions import Code, ExpressionWriter, negated
from scripting.openbor.linker import Linker
from scripting.openbor.lua_text import Line
from scripting.openbor.tree import Statement, Variable


@dataclass
class _Enclosure:
    """A loop, whose label is for `continue`, or a switch, whose label is for `break`."""

    is_loop: bool
    label: str
    is_used: bool = False


def _leaves(body: Sequence[Statement]) -> bool:
    last = body[-1] if body else None
    return _leaves(last.body) if isinstance(last, tree.Block) else isinstance(last, tree.Jump | tree.Return)


def _without_break(body: list[Statement]) -> list[Statement]:
    match body:
        case [*rest, tree.Jump("break")]:
            return rest
        case [*rest, tree.Block(inner, place)]:
            return [*rest, tree.Block(_without_break(inner), place)]
    return body


class StatementWriter(ExpressionWriter):
    def __init__(self, linker: Linker, place: Place) -> None:
        super().__init__(linker, place)
        self._enclosures: list[_Enclosure] = []
        self._hoisted: set[Variable] = set()
        self._labels = 0

    def statements(self, body: Sequence[Statement], ends_block: bool = True) -> None:
        for node in body:
            self.place = node.place
            if isinstance(node, tree.Declare):
                self._declare(node)
            elif isinstance(node, tree.Batch):
                names = ", ".join(result.lua for result in node.results)
                self.write(f"local {names} = {self.value(node.call).text}")
            elif isinstance(node, tree.Return):
                value = node.value and self.value(node.value)
                text = f"return {value.single}" if value else "return"  # a tail call would hide this line
                self.write(text if ends_block and node is body[-1] else f"do {text} end")
            else:
                before, start = self.temporaries, len(self.lines)
                self._statement(node)
                self._end_temporaries(before, start, node.place)

    def _statement(self, node: Statement) -> None:
        match node:
            case tree.Evaluate():
                self.effect(node.expression)
            case tree.Block() if node.body:
                self._block("do", node.body, "end")
            case tree.If():
                self._if(node)
            case tree.Loop():
                self._loop(node)
            case tree.Switch():
                self._switch(node)
            case tree.Jump():
                self._jump(node)

    def _end_temporaries(self, before: int, start: int, place: Place) -> None:
        """Ends their scope with the statement, whose lines begin at `start`, so that they do not add up."""
        if self.temporaries != before:
            self.lines[start:] = [Line("do", place), self.lines[start:], Line("end", place)]
            self.temporaries = before

    def _block(self, opening: str, body: Sequence[Statement], closing: str = "") -> None:
        self.write(opening)
        with self.indented():
            before = self.temporaries
            self.statements(body)
            self.temporaries = before
        if closing:
            self.write(closing)

    def _declare(self, node: tree.Declare) -> None:
        variable = node.target
        assert isinstance(variable, Variable)
        is_new = variable.is_local and variable not in self._hoisted
        if node.value is None:
            if is_new:
                self.write(f"local {variable.lua}")
            return
        if isinstance(node.value, tree.Call) and node.value.result is variable:
            return
        before, start = self.temporaries, len(self.lines)
        value = self.value(node.value)
        is_simple = len(self.lines) == start
        self.write(f"{'local ' * (is_new and is_simple)}{variable.lua} = {value.text}")
        self._end_temporaries(before, start, node.place)
        if is_new and not is_simple:
            self.lines.insert(start, Line(f"local {variable.lua}", node.place))

    def _if(self, node: tree.If) -> None:
        outer, depth = self.lines, []
        for branch in node.branches:
            self.place = branch.place
            with self.aside() as first:
                test = self.test(branch.condition)
            keyword = "if" if first or branch is node.branches[0] else "elseif"
            if first and branch is not node.branches[0]:
                self.write("else")
                depth.append(self.lines)
                self.lines = []
                depth[-1].append(self.lines)
            self.lines += first
            self._block(f"{keyword} {test.text} then", branch.body)
        if node.otherwise:
            self._block("else", node.otherwise)
        self.write("end")
        for lines in depth:
            lines.append(Line("end", self.place))
        self.lines = outer

    @contextmanager
    def _enclosed(self, is_loop: bool) -> Iterator[_Enclosure]:
        self._labels += 1
        self._enclosures.append(_Enclosure(is_loop, f"{'continue' if is_loop else 'break'}_{self._labels}"))
        yield self._enclosures[-1]
        self._enclosures.pop()

    def _loop(self, node: tree.Loop) -> None:
        with self.aside() as first:
            test = self.test(node.condition)
        with self._enclosed(is_loop=True) as loop, self.aside() as body:
            before = self.temporaries
            self.statements(node.body, ends_block=False)
            self.temporaries = before
        if loop.is_used:
            body = [
                Line("do", node.place),
                body,
                Line("end", node.place),
                Line(f"::{loop.label}::", node.place),
            ]
        with self.aside() as step:
            self.statements(node.step)
        if not node.tests_first:
            opening, inside, closing = "repeat", body + first, f"until {negated(test).text}"
        elif first:
            leave = Line(f"if {negated(test).text} then break end", node.place)
            opening, inside, closing = "while true do", [*first, leave, *body, *step], "end"
        else:
            opening, inside, closing = f"while {test.text} do", body + step, "end"
        self.lines += [Line(opening, node.place), inside, Line(closing, node.place)]

    def _switch(self, node: tree.Switch) -> None:
        subject = self.value(node.subject)
        declared = [
            each.target for case in node.cases for each in case.body if isinstance(each, tree.Declare)
        ]
        hoisted = [each for each in declared if isinstance(each, Variable) and each.is_local]
        if hoisted or not subject.is_plain:
            subject = self.temporary(subject)
        if hoisted:  # a later case may use what an earlier one declares
            self.write("local " + ", ".join(variable.lua for variable in hoisted))
            self._hoisted.update(hoisted)
        with self._enclosed(is_loop=False) as switch:
            if all(_leaves(case.body) for case in node.cases[:-1]):
                self._ladder(subject, node.cases)
            else:
                self._jump_table(subject, node.cases, switch)
        if switch.is_used:
            self.write(f"::{switch.label}::")

    def _matches(self, subject: Code, case: tree.Case) -> str:
        with self.aside() as first:
            tests = [f"{subject.text} == {self.value(value).text}" for value in case.values]
        if first:
            raise ScriptError(case.place, "a case needs a constant number or string")
        return " or ".join(tests) or "false"

    def _ladder(self, subject: Code, cases: Sequence[tree.Case]) -> None:
        """For a switch in which no case runs into the next."""
        for index, case in enumerate(sorted(cases, key=lambda case: case.is_default)):
            self.place = case.place
            if case.is_default:
                opening = "else" if index else "do"
            else:
                opening = f"{'elseif' if index else 'if'} {self._matches(subject, case)} then"
            self._block(opening, _without_break(case.body))
        if cases:
            self.write("end")

    def _jump_table(self, subject: Code, cases: Sequence[tree.Case], switch: _Enclosure) -> None:
        labels = [f"case_{self._labels}_{number + 1}" for number in range(len(cases))]
        fallback = switch.label
        for case, label in zip(cases, labels, strict=True):
            self.place = case.place
            if case.is_default:
                fallback = label
            else:
                self.write(f"if {self._matches(subject, case)} then goto {label} end")
        self.write(f"goto {fallback}")
        switch.is_used = fallback == switch.label
        for case, label in zip(cases, labels, strict=True):
            self.place = case.place
            self._block(f"::{label}:: do", case.body, "end")

    def _jump(self, node: tree.Jump) -> None:
        is_break = node.keyword == "break"
        target = next((each for each in reversed(self._enclosures) if is_break or each.is_loop), None)
        if target is None:
            raise ScriptError(node.place, f"'{node.keyword}' is outside any loop{' or switch' * is_break}")
        if is_break and target.is_loop:
            self.write("break")
        else:
            target.is_used = True
            self.write(f"goto {target.label}")
