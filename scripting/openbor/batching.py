"""Gathers neighbouring reads of the world into batches, since a call into the engine costs more than a read.

A batch is made before the statement of its first read. It takes in the later reads that are sure to run
before anything can change the world. They are all of a kind that cannot fail, so only the speed differs.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scripting.openbor import kinds, tree
from scripting.openbor.linker import Linker
from scripting.openbor.lua_text import literal
from scripting.openbor.tree import Call, Constant, Expression, Statement, Variable

LONGEST = 24
MAX_ARGUMENTS = 3
MAX_TEMPORARIES = 60
"""In scope at once. They come out of what the resolver leaves of Lua's locals."""


@dataclass(eq=False)
class _Read:
    call: Call
    subject: "Constant | Variable | _Read | None"
    """Its first argument, as things stand where the batch is made. Any others are constants."""
    target: Variable | None = None
    """The local that it is the first value of."""


@dataclass
class _Batch:
    position: int
    """Of the statement that it goes before."""
    reads: list[_Read] = field(default_factory=list)
    assigned: dict[Variable, Constant | _Read | None] = field(default_factory=dict)
    """Since its position; None for a value that it cannot know."""


class Batcher:
    """For one block of a resolved function, which it changes in place.

    The cases of a switch share their locals, so none `owns_locals` that a batch could declare.
    """

    def __init__(self, linker: Linker, room: int = MAX_TEMPORARIES, owns_locals: bool = True) -> None:
        self._linker = linker
        self._room = room
        self._temporaries = 0
        self._owns_locals = owns_locals
        self._batches: list[_Batch] = []
        self._open: _Batch | None = None
        self._position = 0
        self._may_begin = True
        """Whether a batch that is made before this statement would see what the statement now sees."""
        self._changes_world = False
        self._assigned: set[Variable] = set()

    def block(self, body: list[Statement]) -> None:
        for self._position, statement in enumerate(body):
            self._may_begin = True
            self._statement(statement)
        self._close()
        for batch in reversed(self._batches):
            self._insert(batch, body)

    def _statement(self, node: Statement) -> None:
        self._linker.mind_time(node.place)
        if isinstance(node, tree.Evaluate):
            if isinstance(node.expression, Call):
                self._call(node.expression, is_certain=True, is_wanted=False)
            else:
                self._scan(node.expression)
        elif isinstance(node, tree.Declare):
            assert isinstance(node.target, Variable)
            value = self._scan(node.value) if node.value else None
            if isinstance(value, _Read) and node.target.is_local and self._owns_locals:
                value.target = node.target
            self._assign(node.target, value)
        elif isinstance(node, tree.If):
            for branch in node.branches:
                self._scan(branch.condition, is_certain=branch is node.branches[0])
            for body in (*(branch.body for branch in node.branches), node.otherwise):
                self._inner(body)
        elif isinstance(node, tree.Block):
            self._inner(node.body)
        else:
            if isinstance(node, tree.Return) and node.value:
                self._scan(node.value)
            self._interrupt()
            if isinstance(node, tree.Loop):
                self._inner(node.body)
            elif isinstance(node, tree.Switch):
                for case in node.cases:
                    self._inner(case.body, owns_locals=False)

    def _inner(self, body: list[Statement], owns_locals: bool = True) -> None:
        if not body:
            return
        room = self._room - self._temporaries - (LONGEST if self._open else 0)
        inner = Batcher(self._linker, room, owns_locals)
        inner.block(body)
        if inner._changes_world:
            self._interrupt()
        for variable in inner._assigned:
            self._assign(variable, None)

    def _scan(self, node: Expression, is_certain: bool = True) -> Constant | _Read | None:
        """Goes through it in the order of evaluation. Returns its value, if a batch can know that."""
        if isinstance(node, Constant):
            return node
        if isinstance(node, Call):
            return self._call(node, is_certain)
        if isinstance(node, tree.Binary):
            self._scan(node.left, is_certain)
            self._scan(node.right, is_certain)
        elif isinstance(node, tree.Assign):
            assert isinstance(node.target, Variable)
            value = self._scan(node.value, is_certain)
            self._assign(node.target, value if is_certain else None)
        elif isinstance(node, tree.Unary):
            self._scan(node.operand, is_certain)
        elif isinstance(node, tree.Logical | tree.Choice):
            parts = (
                node.operands
                if isinstance(node, tree.Logical)
                else [node.condition, node.then, node.otherwise]
            )
            for index, part in enumerate(parts):
                self._scan(part, is_certain and index == 0)
        return None

    def _call(self, node: Call, is_certain: bool, is_wanted: bool = True) -> _Read | None:
        if tree.runs_backwards(node):
            self._interrupt()
        values = [self._scan(argument, is_certain) for argument in node.arguments]
        if node.function not in self._linker.sure_reads:
            if node.function not in self._linker.harmless:
                self._interrupt()
            return None
        if not (is_certain and is_wanted) or len(values) > MAX_ARGUMENTS:
            return None
        if not all(isinstance(argument, Constant) for argument in node.arguments[1:]):
            return None
        if not values:
            return self._add(node, None)
        subject = node.arguments[0] if isinstance(node.arguments[0], Variable) else values[0]
        return self._add(node, subject) if subject else None

    def _add(self, call: Call, subject: Constant | Variable | _Read | None) -> _Read | None:
        batch = self._open
        is_unknown = batch and isinstance(subject, Variable) and batch.assigned.get(subject, subject) is None
        if batch is None or is_unknown or len(batch.reads) == LONGEST:
            if not self._may_begin:
                return None
            self._close()
            batch = self._open = _Batch(self._position)
        if self._temporaries + len(batch.reads) >= self._room:
            return None
        self._may_begin = False
        batch.reads.append(
            _Read(call, batch.assigned.get(subject, subject) if isinstance(subject, Variable) else subject)
        )
        return batch.reads[-1]

    def _assign(self, variable: Variable, value: Constant | _Read | None) -> None:
        self._may_begin = False
        self._assigned.add(variable)
        if self._open:
            self._open.assigned[variable] = value

    def _interrupt(self) -> None:
        """For what may change the world, or leave the block."""
        self._close()
        self._may_begin, self._changes_world = False, True

    def _close(self) -> None:
        if self._open and len(self._open.reads) > 1:
            for read in self._open.reads:
                read.call.result = read.target or self._temporary()
            self._batches.append(self._open)
        self._open = None

    def _temporary(self) -> Variable:
        self._temporaries += 1
        name = self._linker.names.claim(("read", self._temporaries), f"read{self._temporaries}")
        return Variable(name, name, True, kinds.ANY)

    def _insert(self, batch: _Batch, body: list[Statement]) -> None:
        given = list(
            dict.fromkeys(read.subject for read in batch.reads if isinstance(read.subject, Variable))
        )
        values: list[Variable | _Read] = [*given, *batch.reads]
        function = self._linker.batch(len(given), [self._step(read, values) for read in batch.reads])
        results = [read.call.result for read in batch.reads if read.call.result]
        place = body[batch.position].place
        body.insert(batch.position, tree.Batch(results, Call(function, [*given], place), place))

    @staticmethod
    def _step(read: _Read, values: Sequence[Variable | _Read]) -> str:
        """As batches.lua takes it."""
        source = values.index(read.subject) + 1 if isinstance(read.subject, Variable | _Read) else 0
        arguments = [read.subject, *read.call.arguments[1:]] if read.subject else []
        texts = [literal(each.value) if isinstance(each, Constant) else "nil" for each in arguments]
        return ", ".join([read.call.function, str(source), *([] if texts == ["nil"] else texts)])
