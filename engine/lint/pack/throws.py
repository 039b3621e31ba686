"""Throws that never release or show the wrong pose, and victims that Classic's throws cannot release."""

from itertools import accumulate

from engine.formats.pack import schema
from engine.formats.pack.slots import frames_of
from engine.lint.pack.subjects import Inspection, Subject, is_damaged
from engine.lint.traps import Trap

VICTIM_DURATIONS = {
    18: [16, 4, 6, 20, 99],
    19: [16, 4, 6, 3, 99],
    20: [16, 4, 20, 99],
    21: [16, 8, 99],
    22: [10, 99],
    23: [99],
}
DONOVANS = {18: [16, 4, 6, 10, 99]}
LATEST_RELEASES = {
    18: (46, "Max's front throw"),
    19: (29, "Axel's back slam"),
    20: (40, "Max's back throw"),
    21: (24, "Blaze's front slam"),
    22: (10, "Max's air throw"),
}


def _check_victim(inspection: Inspection, subject: Subject, slot: int) -> None:
    length, pictures = subject.length_of(slot), frames_of(subject.lineage, slot)
    if length is None or pictures is None or is_damaged(pictures[1]):
        return
    usual, durations = VICTIM_DURATIONS[slot], [frame.duration for frame in pictures[0]]
    release, throw = LATEST_RELEASES.get(slot, (-1, ""))
    if length[0] <= release:
        mend = f"give its frames the durations {usual}" if length[1] == pictures[1] else f"write {sum(usual)}"
        message = (
            f"slot {slot} lasts {length[0]} ticks, so {throw} never releases it, at tick {release}; {mend}"
        )
        inspection.warn(Trap.VICTIM_DURATIONS, length[1], message)
        return
    # More pictures than Classic's do no harm, as long as the poses change on its ticks too.
    changes = set(accumulate(durations[:-1], initial=0))
    patterns = usual, DONOVANS.get(slot, usual)
    if len(durations) > 1 and not any(
        all(sum(pattern[:count]) in changes for count in range(len(pattern))) for pattern in patterns
    ):
        message = (
            f"slot {slot} has the durations {durations}, so its poses are out of step with Classic's throws; "
            f"write {usual}"
        )
        inspection.warn(Trap.VICTIM_DURATIONS, pictures[1], message)


def _runs_on_victim(throw: schema.ThrowLogic) -> bool:
    if throw.use_legacy_hardcoded_mechanics is None:
        return all(offset.opponent_animation is None for offset in throw.offsets)
    return throw.use_legacy_hardcoded_mechanics


def _check_release(inspection: Inspection, subject: Subject, slot: int) -> None:
    throw, length = subject.slots[slot].logic.throw_logic, subject.length_of(slot)
    if not (throw and throw.offsets and length):
        return
    last = throw.offsets[-1]
    cursor = subject.slots[slot].origin("throw_logic")[1] / "offsets" / (len(throw.offsets) - 1) / "frame"
    victim_length = sum(VICTIM_DURATIONS.get(last.opponent_animation or 0, ()))
    if last.frame > length[0] - _runs_on_victim(throw):
        message = (
            f"the throw in slot {slot} releases at 'frame' {last.frame}, but its animation ends after "
            f"{length[0]} ticks and drops the victim unhurt; release sooner, or lengthen the animation"
        )
        inspection.warn(Trap.THROW, cursor if inspection.owns(cursor) else length[1], message)
    elif _runs_on_victim(throw) and last.frame >= victim_length > 0:
        message = (
            f"'frame' {last.frame} is never reached on the clock of a victim, whose slot "
            f"{last.opponent_animation} lasts {victim_length} ticks; "
            "set 'useLegacyHardcodedMechanics' to false"
        )
        inspection.warn(Trap.THROW, cursor, message)


def check_throwing(inspection: Inspection, subject: Subject) -> None:
    for slot in subject.slots if subject.fights else ():
        _check_release(inspection, subject, slot)
        if slot in VICTIM_DURATIONS:
            _check_victim(inspection, subject, slot)


def check_throws(inspection: Inspection) -> None:
    for throw, cursor in inspection.each(schema.ThrowLogic):
        standing = [index for index, offset in enumerate(throw.offsets) if offset.opponent_animation == 0]
        if standing:
            others = f", here and in {len(standing) - 1} more" * (len(standing) > 1)
            usual = 19 if throw.opponent_faces_same_direction else 18
            message = (
                f"'opponentAnimation' is 0{others}, so the victim stands upright in the throw; "
                f"write a victim's slot from 18 to 23, such as {usual}"
            )
            inspection.warn(
                Trap.OPPONENT_ANIMATION, cursor / "offsets" / standing[0] / "opponentAnimation", message
            )
        posed = next((index for index, offset in enumerate(throw.offsets) if offset.opponent_frame), None)
        if posed is not None and _runs_on_victim(throw):
            message = (
                f"'opponentFrame' {throw.offsets[posed].opponent_frame} is ignored in a throw that runs on "
                "the victim's clock; set 'useLegacyHardcodedMechanics' to false"
            )
            inspection.warn(Trap.THROW, cursor / "offsets" / posed / "opponentFrame", message)
