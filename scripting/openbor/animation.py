"""Turns a model's @script blocks and @cmd lines into the statements of each animation."""

from collections import defaultdict
from collections.abc import Sequence

from scripting.openbor import tree
from scripting.openbor.contracts import Check, Piece, Place, Section, Warn
from scripting.openbor.parser import parse_statements
from scripting.openbor.preprocessor import Preprocessor
from scripting.openbor.tokens import scan
from scripting.openbor.tree import Expression, Statement

EVERY_ANIMATION = -1
_PLAIN = (tree.Call, tree.Name, tree.Constant)


class _Animation:
    """Neighbouring @cmd lines make one `if` ladder on the frame."""

    def __init__(self) -> None:
        self.body: list[Statement] = []
        self._ladder: tree.If | None = None
        self._rungs: dict[int, tree.Branch] = {}
        self._latest: dict[int, tree.Branch] = {}

    def add_block(self, statements: list[Statement]) -> None:
        self.body += statements
        self._ladder = None

    def add_command(self, frame: int, statements: list[Statement], place: Place) -> None:
        if self._ladder is None:
            self._ladder, self._rungs = tree.If([], [], place), {}
            self.body.append(self._ladder)
        if frame not in self._rungs:
            is_reached = tree.Binary("==", tree.Name("frame", place), tree.Constant(frame))
            self._rungs[frame] = self._latest[frame] = tree.Branch(is_reached, [], place)
            self._ladder.branches.append(self._rungs[frame])
        self._rungs[frame].body += statements

    def stop_after_commands(self) -> None:
        for branch in self._latest.values():
            branch.body.append(tree.Return(None, branch.place))


def _moved(node: Expression, place: Place) -> Expression:
    if isinstance(node, tree.Call):
        return tree.Call(node.function, [_moved(argument, place) for argument in node.arguments], place)
    return tree.Name(node.text, place) if isinstance(node, tree.Name) else node


class Assembler:
    """A module has thousands of @cmd lines but few different ones, so plain calls are parsed once."""

    def __init__(self, warn: Warn, mind_time: Check) -> None:
        self._warn = warn
        self._mind_time = mind_time
        self._calls: dict[tuple[str, ...], Expression] = {}

    def assemble(
        self, sections: Sequence[Section], preprocessor: Preprocessor, stop_after_cmd: bool
    ) -> dict[int, list[Statement]]:
        """As in OpenBOR, an animation's sections share a scope, in which a name may be declared again."""
        animations: defaultdict[int, _Animation] = defaultdict(_Animation)
        for section in sections:
            piece, animation = section.piece, animations[max(section.animation, EVERY_ANIMATION)]
            place = (piece.file, piece.line)
            if section.frame is None:
                tokens = preprocessor.run(scan(piece))
                animation.add_block(parse_statements(tokens, place, self._warn, self._mind_time))
            elif section.words:
                animation.add_command(section.frame, self._command(section.words, place, preprocessor), place)
        if stop_after_cmd:
            for animation in animations.values():
                animation.stop_after_commands()
        return {number: animation.body for number, animation in animations.items()}

    def _command(self, words: Sequence[str], place: Place, preprocessor: Preprocessor) -> list[Statement]:
        tokens = preprocessor.run(scan(Piece(f"{words[0]}({', '.join(words[1:])});", *place)))
        key = tuple(token.text for token in tokens)
        if key in self._calls:
            return [tree.Evaluate(_moved(self._calls[key], place), place)]
        warnings: list[tuple[Place, str]] = []
        statements = parse_statements(
            tokens, place, lambda *warning: warnings.append(warning), self._mind_time
        )
        for warning in warnings:
            self._warn(*warning)
        match statements:
            case [tree.Evaluate(call)] if not warnings and all(
                isinstance(node, _PLAIN) for node in tree.walk(call)
            ):
                self._calls[key] = call
        return statements
