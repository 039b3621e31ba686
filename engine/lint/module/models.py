"""Models that lack health, a body or a first pose, and offsets that put a figure far from where it stands."""

from difflib import get_close_matches

from engine._core.openbor import codes
from engine.content.diagnostics import Report
from engine.formats.openbor.models.definition import Frame
from engine.formats.openbor.models.draft import COMMANDS
from engine.formats.openbor.pictures import PictureFile
from engine.lint.module.subjects import HEADER, Inspection, Subject
from engine.lint.traps import Trap

FIGHTERS = (codes.TYPE_PLAYER, codes.TYPE_ENEMY, codes.TYPE_NPC)
ON_FOOT = ("idle", "walk", "run", "pain", "attack1", "attack2", "attack3")
FAR = 100
"""Pixels between a picture's edge and the feet."""


def cast_of(inspection: Inspection) -> dict[str, bool]:
    """The players and all whom levels spawn, by name in lower case; with whether one needs its own health."""
    cast = dict.fromkeys(map(str.lower, inspection.module.players), True)
    for level in inspection.module.levels:
        for arrival in filter(None, (event.arrival for event in level.events)):
            name = arrival.model.lower()
            cast[name] = cast.get(name, False) or not arrival.health[0]
    return cast


def _has_slip_for(subject: Subject, command: str) -> bool:
    """The loader has told of that line."""
    unknown = [line.command for line in subject.sections[HEADER] if COMMANDS.find(line.command) is None]
    return bool(get_close_matches(command, unknown, n=1, cutoff=0.7))


def _says_bbox(subject: Subject) -> bool:
    """`bbox 0 0 0 0` is how a file says that it means to have none."""
    return any(line.command.startswith("bbox") for lines in subject.sections.values() for line in lines)


def check_fighter(inspection: Inspection, subject: Subject, needs_health: bool) -> None:
    """One with no walk or attack of its own is a prop that borrows the type."""
    model, report = subject.model, inspection.report
    if model.type not in FIGHTERS or not any(name in model.animations for name in ON_FOOT):
        return
    can_be_hit = any(frame.bodies for animation in model.animations.values() for frame in animation.frames)
    if needs_health and can_be_hit and model.traits["health"] <= 0 and not _has_slip_for(subject, "health"):
        written = subject.lines(HEADER, "health")
        if not written or written[-1].is_number():
            message = (
                f"'{model.name}' has no health, so any hit defeats it; give it a line such as 'health 50'"
            )
            Trap.HEALTH.warn(report, written[-1].place if written else subject.place, message)
    if "idle" not in model.animations and "walk" in model.animations:
        if not get_close_matches("idle", subject.sections.keys() - {"idle"}, n=1, cutoff=0.7):
            message = f"'{model.name}' has no 'idle' to stand in; add 'anim idle' with a frame"
            Trap.MISSING_ANIMATION.warn(report, subject.place, message)
    elif not can_be_hit and {"pain", "fall", "walk"} <= model.animations.keys() and not _says_bbox(subject):
        message = f"'{model.name}' has no 'bbox', so nothing can hit it; add one before the frames of 'idle'"
        Trap.NO_BODY.warn(
            report, next((line.place for line in subject.lines("idle", "anim")), subject.place), message
        )


def _size_of(frame: Frame) -> tuple[int, int] | None:
    asset = frame.picture and frame.picture.asset
    if not asset:
        return None
    picture = PictureFile(asset, report := Report())
    size = picture.size()
    return None if report.diagnostics else size


def check_offsets(inspection: Inspection, subject: Subject) -> None:
    """Only where a fighter surely has its feet on the floor."""
    model = subject.model
    if model.type not in FIGHTERS or "walk" not in model.animations:
        return
    for name in ON_FOOT:
        frame = model.animations[name].frames[0] if name in model.animations else None
        size = frame and _size_of(frame)
        if not (frame and size) or min(size) < 16:
            continue
        (width, height), x, y = size, frame.offset_x, frame.offset_y
        is_far = not -FAR <= x <= width + FAR or y > height + FAR
        if not (is_far or y < height / 4) or name not in subject.sections:
            continue
        opening = subject.sections[name][0]
        first = min(line.place.line for line in (*subject.lines(name, "frame"), subject.sections[name][-1]))
        written = [line for line in subject.lines(name, "offset") if line.place.line < first]
        mend = f"write about 'offset {width // 2} {height}', the feet counted from the top-left corner"
        if not written:
            fault = (
                f"'anim {opening.text()}' has no 'offset' before its first frame, so it is under the floor"
            )
        elif is_far:
            fault = f"'offset {x} {y}' is far outside its picture of {width} by {height}"
        else:
            fault = f"'offset {x} {y}' is near the top of its picture, which sinks it into the floor"
        Trap.PIVOT.warn(inspection.report, (written or [opening])[-1].place, f"{fault}; {mend}")
