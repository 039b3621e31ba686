"""Attacks that nothing can trigger, and triggers with nothing to play."""

import re

from engine._core.openbor import codes
from engine.formats.openbor.models.definition import NONE, Animation
from engine.formats.openbor.models.slots import family_and_number, find_animation
from engine.lint.module.models import FIGHTERS
from engine.lint.module.subjects import Inspection, Subject
from engine.lint.traps import Trap

FALLBACK_ATTACKS = 3
"""The first three also stand in for other moves."""
_RANGES = {"range": "range_x", "rangez": "range_depth", "rangea": "range_height"}
_BOX = re.compile(r"attack\d*|burn|shock|freeze|steal|blast")


def _lacking_trigger(subject: Subject, name: str, animation: Animation) -> str | None:
    """What would let it be played, if nothing does."""
    family, index = family_and_number(animation.slot)
    is_player = subject.model.type == codes.TYPE_PLAYER
    if family == codes.ANI_FOLLOW:
        is_followed = animation.slot in subject.followed_slots
        return None if is_followed else f"put 'followanim {index + 1}' in the move before it"
    if family == codes.ANI_FREESPECIAL and is_player:
        is_played = animation.slot in subject.commanded_slots
        return None if is_played else f"add a line such as 'com d f a {name}'"
    if family == codes.ANI_ATTACK and is_player and index >= FALLBACK_ATTACKS:
        return None if index + 1 in subject.chained_attacks else f"add {index + 1} to 'atchain'"
    return None


def _check_trigger(inspection: Inspection, subject: Subject, name: str, animation: Animation) -> None:
    mend = _lacking_trigger(subject, name, animation)
    if mend and not {name, name.rstrip("0123456789") + "#"} & inspection.scripted_animations:
        for line in subject.lines(name, "anim"):
            Trap.UNREACHABLE.warn(
                inspection.report, line.place, f"nothing triggers 'anim {line.text()}'; {mend}"
            )


def _check_ranges(inspection: Inspection, subject: Subject, name: str, animation: Animation) -> None:
    for command, key in _RANGES.items():
        low, high = animation.clip[key]["low"], animation.clip[key]["high"]
        for line in subject.lines(name, command)[-1:] if low > high else ():
            message = (
                f"no target is ever within '{' '.join(line.words)}', so '{name}' is never chosen; "
                f"write the lesser first: '{command} {high} {low}'"
            )
            Trap.UNREACHABLE.warn(inspection.report, line.place, message)


def _check_late_box(inspection: Inspection, subject: Subject, name: str) -> None:
    for line in reversed(subject.sections.get(name, [])):
        if line.command == "frame":
            return
        if _BOX.fullmatch(line.command) and any(word.strip("0") for word in line.words[3:5]):
            message = f"'{' '.join(line.words)}' follows the last frame and never hits; put it before one"
            Trap.UNREACHABLE.warn(inspection.report, line.place, message)


def _check_targets(inspection: Inspection, subject: Subject) -> None:
    model = subject.model
    slots = {each.slot for relative in subject.relatives for each in relative.animations.values()}
    wanted = {each.slot for each in model.sequences} | {
        each.clip["follow"] for each in model.animations.values()
    }
    missing = wanted - slots - {NONE}
    for line in (line for lines in subject.sections.values() for line in lines) if missing else ():
        word = f"follow{line.text()}" if line.command == "followanim" else line.words[-1].lower()
        found = find_animation(word) if line.command in ("com", "cancel", "followanim") else None
        if found and found[1] in missing:
            message = (
                f"'{' '.join(line.words)}' has nothing to play; add 'anim {found[0]}', or correct the number"
            )
            Trap.MISSING_ANIMATION.warn(inspection.report, line.place, message)


def check_moves(inspection: Inspection, subject: Subject) -> None:
    model = subject.model
    if model.type not in FIGHTERS:
        return
    _check_targets(inspection, subject)
    for name, animation in model.animations.items():
        is_move = family_and_number(animation.slot)[0] in (codes.ANI_ATTACK, codes.ANI_FREESPECIAL)
        if not any(frame.attacks for frame in animation.frames):
            if is_move:
                _check_late_box(inspection, subject, name)
            continue
        _check_trigger(inspection, subject, name, animation)
        if is_move and model.type != codes.TYPE_PLAYER:
            _check_ranges(inspection, subject, name, animation)
