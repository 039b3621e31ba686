"""Rewrites one function's tree with its names resolved, and decides where each variable lives.

In OpenBOR a declaration without a value leaves a variable as the last call left it. So a variable that
may be read before it is assigned lives in the chunk's environment. The rest are Lua locals.
"""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from scripting.openbor import kinds, tree
from scripting.openbor.arithmetic import integer_value
from scripting.openbor.contracts import ScriptError
from scripting.openbor.effort import UNBOUNDED, Effort
from scripting.openbor.linker import Linker, advice
from scripting.openbor.tree import Expression, Statement, Variable

MAX_LOCALS = 120
"""Of Lua's 200 locals and 255 registers, the rest are left for temporaries and arguments."""


class Resolver:
    def __init__(self, linker: Linker, outer: Mapping[str, Variable]) -> None:
        self.overflows = False
        self.effort = Effort()
        self._sure_reads = 0
        self._linker = linker
        self._scopes: ChainMap[str, Variable] = ChainMap({}, dict(outer))
        self._variables: list[Variable] = []
        self._unassigned: set[Variable] = set()
        """The variables that some path to this point leaves without a value."""

    @property
    def declared(self) -> dict[str, Variable]:
        """The parameters, and the variables of the function's outermost block."""
        return dict(self._scopes.maps[0])

    @property
    def suits_batches(self) -> bool:
        """A batch declares locals early, so there must be room for all at once."""
        return self._sure_reads > 1 and len(self._variables) <= MAX_LOCALS

    def parameter(self, name: str, possible: int = kinds.ANY) -> Variable:
        variable = self._declare(name if name and name not in self.declared else f"_{len(self._variables)}")
        variable.kinds = possible
        self._unassigned.discard(variable)
        return variable

    def keep(self, variable: Variable) -> None:
        """Moves a variable to the chunk's environment."""
        variable.lua = self._linker.names.claim(variable, f"kept_{variable.name}")
        variable.is_local, variable.kinds = False, kinds.ANY
        self._unassigned.discard(variable)

    def body(self, statements: Sequence[Statement]) -> list[Statement]:
        resolved = self._statements(statements)
        kinds.infer(self._variables)
        return resolved

    def _declare(self, name: str) -> Variable:
        own, *outer = self._scopes.maps
        if name not in own:  # OpenBOR lets a block declare a name twice
            shadows = sum(name in scope for scope in outer)
            variable = Variable(name, self._linker.names.claim(("local", name, shadows), name), True)
            if sum(map(len, self._scopes.maps[:-1])) >= MAX_LOCALS:
                variable.lua, variable.is_local, self.overflows = f"overflow.{variable.lua}", False, True
            own[name] = variable
            self._variables.append(variable)
            self._unassigned.add(variable)
        return own[name]

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self._scopes.maps.insert(0, {})
        yield
        self._unassigned.difference_update(self._scopes.maps.pop(0).values())

    @contextmanager
    def _perhaps(self) -> Iterator[None]:
        """For code that may not run, whose assignments cannot be relied on afterwards."""
        before = set(self._unassigned)
        yield
        self._unassigned |= before

    def _statements(self, statements: Sequence[Statement]) -> list[Statement]:
        return [self._statement(statement) for statement in statements]

    def _block(self, statements: Sequence[Statement]) -> list[Statement]:
        if len(statements) == 1 and isinstance(statements[0], tree.Block):
            statements = statements[0].body
        with self._scope():
            return self._statements(statements)

    def _statement(self, node: Statement) -> Statement:
        self._linker.mind_time(node.place)
        match node:
            case tree.Evaluate(tree.Name()):  # OpenBOR drops it without looking the name up
                return tree.Block([], node.place)
            case tree.Evaluate():
                return tree.Evaluate(self.expression(node.expression), node.place)
            case tree.Declare():
                return self._declaration(node)
            case tree.Block():
                return tree.Block(self._block(node.body), node.place)
            case tree.If():
                return self._if(node)
            case tree.Loop():
                return self._loop(node)
            case tree.Switch():
                return self._switch(node)
            case tree.Return():
                value = node.value and self.expression(node.value)
                self._unassigned = set()
                return tree.Return(value, node.place)
            case tree.Jump():
                self._unassigned = set()
        return node

    def _declaration(self, node: tree.Declare) -> Statement:
        assert isinstance(node.target, tree.Name)
        is_new = node.target.text not in self._scopes.maps[0]
        variable = self._declare(node.target.text)
        if node.value is None:
            return tree.Declare(variable, None, node.place) if is_new else tree.Block([], node.place)
        assignment = self._assign(variable, self.expression(node.value))
        if is_new:
            return tree.Declare(variable, assignment.value, node.place)
        return tree.Evaluate(assignment, node.place)

    def _if(self, node: tree.If) -> Statement:
        branches = []
        afterwards: set[Variable] = set()
        for branch in node.branches:
            self._linker.mind_time(branch.place)
            condition = self.expression(branch.condition)
            untaken = set(self._unassigned)
            branches.append(tree.Branch(condition, self._block(branch.body), branch.place))
            afterwards |= self._unassigned
            self._unassigned = untaken
        otherwise = self._block(node.otherwise)
        self._unassigned |= afterwards
        return tree.If(branches, otherwise, node.place)

    def _loop(self, node: tree.Loop) -> Statement:
        self.effort.expressions = UNBOUNDED
        condition = self.expression(node.condition) if node.tests_first else None
        with self._perhaps():
            entry = set(self._unassigned)
            body = self._block(node.body)
            if _may_jump(body, "continue"):
                self._unassigned |= entry
            step = self._statements(node.step)
            condition = condition or self.expression(node.condition)
        return tree.Loop(condition, body, step, node.tests_first, node.place)

    def _switch(self, node: tree.Switch) -> Statement:
        subject = self.expression(node.subject)
        labels = [[self._label(value, case) for value in case.values] for case in node.cases]
        entry = set(self._unassigned)
        afterwards = set() if any(case.is_default for case in node.cases) else set(entry)
        cases = []
        with self._scope():
            for case, values in zip(node.cases, labels, strict=True):
                self._linker.mind_time(case.place)
                self._unassigned = entry | set(self._scopes.maps[0].values())
                breaks = case.body[-1:] if case.body and _is_jump(case.body[-1], "break") else []
                body = self._statements(case.body[: len(case.body) - len(breaks)])
                afterwards |= entry if _may_jump(body, "break") else self._unassigned
                cases.append(tree.Case(values, case.is_default, body + breaks, case.place))
            self._unassigned = afterwards
        return tree.Switch(subject, cases, node.place)

    def _label(self, value: Expression, case: tree.Case) -> Expression:
        resolved = self.expression(value)
        if not isinstance(resolved, tree.Constant | tree.Call):
            raise ScriptError(case.place, "a case needs a constant number or string")
        return resolved

    def expression(self, node: Expression) -> Expression:
        self.effort.expressions += 1
        match node:
            case tree.Constant():
                return node
            case tree.Name():
                found = self._find(node)
                if isinstance(found, Variable) and found in self._unassigned:
                    self.keep(found)
                return found
            case tree.Call():
                order = -1 if tree.runs_backwards(node) else 1
                arguments = [self.expression(argument) for argument in node.arguments[::order]][::order]
                call = self._linker.call(node.function, arguments, node.place)
                if isinstance(call, tree.Call):
                    self.effort.calls.append(call.function)
                    self._sure_reads += call.function in self._linker.sure_reads
                return call
            case tree.Binary():
                return _folded(
                    tree.Binary(node.operator, self.expression(node.left), self.expression(node.right))
                )
            case tree.Unary():
                return _folded(tree.Unary(node.operator, self.expression(node.operand)))
            case tree.Logical():
                first = self.expression(node.operands[0])
                with self._perhaps():
                    return tree.Logical(node.operator, [first, *map(self.expression, node.operands[1:])])
            case tree.Choice():
                parts = [self.expression(node.condition)]
                for part in (node.then, node.otherwise):
                    with self._perhaps():
                        parts.append(self.expression(part))
                return tree.Choice(*parts)
            case tree.Assign(tree.Name() as name):
                value, target = self.expression(node.value), self._find(name)
                return (
                    self._assign(target, value, node.yields_old) if isinstance(target, Variable) else target
                )
        return node

    def _assign(self, variable: Variable, value: Expression, yields_old: bool = False) -> tree.Assign:
        variable.sources.append(value)
        self._unassigned.discard(variable)
        return tree.Assign(variable, value, yields_old)

    def _find(self, name: tree.Name) -> Expression:
        self._linker.mind_time(name.place)
        for scope in self._scopes.maps:
            if name.text in scope:
                return scope[name.text]
        message, hint = f"'{name.text}' is not declared", advice(name.text, self._scopes)
        if name.text == "NULL":
            hint = "; write NULL()"
        return self._linker.failure(name.place, message, hint)  # a missing include may be to blame


def _folded(node: tree.Unary | tree.Binary) -> Expression:
    match node:
        case tree.Binary("+", tree.Constant(str(left)), tree.Constant(str(right))):
            return tree.Constant(left + right)
        case tree.Binary(_, tree.Constant(), tree.Constant()) | tree.Unary(_, tree.Constant()):
            value = integer_value(node)
            return node if value is None else tree.Constant(value)
    return node


def _is_jump(statement: Statement, keyword: str) -> bool:
    return isinstance(statement, tree.Jump) and statement.keyword == keyword


def _may_jump(statements: Sequence[Statement], keyword: str) -> bool:
    """Whether a `break` or `continue` among them leads out of them."""
    for statement in statements:
        match statement:
            case tree.Block():
                bodies = [statement.body]
            case tree.If():
                bodies = [statement.otherwise, *(branch.body for branch in statement.branches)]
            case tree.Switch() if keyword == "continue":
                bodies = [case.body for case in statement.cases]
            case _:
                bodies = []
        if _is_jump(statement, keyword) or any(_may_jump(body, keyword) for body in bodies):
            return True
    return False
