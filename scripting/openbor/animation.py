"""Turns a model's @script blocks and @cmd lines into the statements of each animation."""

from collections.abc import Sequence

from scripting.openbor import tree
from scripting.openbor.contracts import Piece, Section, Warn
from scripting.openbor.parser import parse_statements
from scripting.openbor.preprocessor import Preprocessor
from scripting.openbor.tokens import scan
from scripting.openbor.tree import Statement

EVERY_ANIMATION = -1


def assemble(
    sections: Sequence[Section], preprocessor: Preprocessor, stop_after_cmd: bool, warn: Warn
) -> dict[int, list[Statement]]:
    """As in OpenBOR, an animation's sections share a scope, in which a name may be declared again."""
    bodies: dict[int, list[Statement]] = {}
    ladders: dict[int, tuple[tree.If, list[int]]] = {}
    last_branches: dict[tuple[int, int], tree.Branch] = {}
    for section in sections:
        piece, frame, animation = section.piece, section.frame, max(section.animation, EVERY_ANIMATION)
        place = (piece.file, piece.line)
        if frame is not None:
            if not section.words:
                continue
            piece = Piece(f"{section.words[0]}({', '.join(section.words[1:])});", *place)
        statements = parse_statements(preprocessor.run(scan(piece)), place, warn)
        body = bodies.setdefault(animation, [])
        if frame is None:
            body += statements
            ladders.pop(animation, None)
            continue
        ladder, frames = ladders.get(animation, (None, []))
        if ladder is None or frame in frames[:-1]:
            ladder, frames = ladders[animation] = tree.If([], [], place), []
            body.append(ladder)
        if frame not in frames:
            is_reached = tree.Binary("==", tree.Name("frame", place), tree.Constant(frame))
            ladder.branches.append(tree.Branch(is_reached, [], place))
            frames.append(frame)
        ladder.branches[-1].body += statements
        last_branches[animation, frame] = ladder.branches[-1]
    if stop_after_cmd:
        for branch in last_branches.values():
            branch.body.append(tree.Return(None, branch.place))
    return bodies
