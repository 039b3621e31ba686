"""Command moves: `com` and `cancel`."""

from engine._core.openbor import codes
from engine.buttons import Button
from engine.formats.openbor import limits
from engine.formats.openbor.models.definition import Animation, KeySequence, ModelDefinition
from engine.formats.openbor.models.draft import COMMANDS, Draft, on_animation
from engine.formats.openbor.models.slots import find_animation
from engine.formats.openbor.text import Line

KEYS = {
    "u": int(Button.UP),
    "d": int(Button.DOWN),
    "f": codes.KEY_FORWARD,
    "b": codes.KEY_BACKWARD,
    "a": int(Button.ATTACK),
    "a1": int(Button.ATTACK),
    "a2": int(Button.ATTACK2),
    "a3": int(Button.ATTACK3),
    "a4": int(Button.ATTACK4),
    "j": int(Button.JUMP),
    "s": int(Button.SPECIAL),
    "k": int(Button.SPECIAL),
}
_USUAL_KEYS = {"freespecial": "f f a", "freespecial2": "d d a", "freespecial3": "u u a"}


def _read_sequence(draft: Draft, line: Line, first: int) -> KeySequence | None:
    limits.SEQUENCES.enforce(len(draft.model.sequences) + 1, line.place)
    steps: list[int] = []
    slot, key_count, joins = None, 0, False
    for word in line.keywords(first):
        if word in KEYS:
            steps.append(KEYS[word] | (steps.pop() if joins else 0))
            key_count += 1
        elif word.startswith("freespecial") and (found := find_animation(word)):
            slot = found[1]
        elif word not in ("+", "->") or not steps:
            line.fail(f"'{word}' has no place here; write keys ({' '.join(KEYS)}), then a freespecial")
            return None
        joins = word == "+"
    if slot is None or not 0 < len(steps) <= codes.LONGEST_COMMAND:
        advice = f"write 1 to {codes.LONGEST_COMMAND} keys, then a freespecial"
        line.warn(f"this '{line.command}' can never be played, and is skipped; {advice}")
        return None
    return KeySequence(slot, tuple(steps), key_count)


@COMMANDS.on("com")
def _command(draft: Draft, line: Line) -> None:
    if sequence := _read_sequence(draft, line, 1):
        draft.model.sequences.append(sequence)


@on_animation("cancel")
def _cancel(draft: Draft, animation: Animation, line: Line) -> None:
    if sequence := _read_sequence(draft, line, 4):
        frames, hits = (line.integer(1), line.integer(2)), line.integer(3)
        draft.model.sequences.append(sequence._replace(cancels=animation.slot, frames=frames, hits=hits))
        animation.clip["has_cancels"] = True


def usual_sequences(model: ModelDefinition) -> list[KeySequence]:
    """For the first three freespecials, if no line names them. With no keys counted, they lose every tie."""
    named = {sequence.slot for sequence in model.sequences}
    return [
        KeySequence(model.animations[name].slot, tuple(KEYS[key] for key in keys.split()), key_count=0)
        for name, keys in _USUAL_KEYS.items()
        if name in model.animations and model.animations[name].slot not in named
    ]
