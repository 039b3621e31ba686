"""`frame`, and the commands whose settings it captures."""

from engine.content.definitions import PIXEL
from engine.formats.openbor import limits
from engine.formats.openbor.drawmethod import read_drawmethod
from engine.formats.openbor.models.appearance import SHADOW_SIZES
from engine.formats.openbor.models.arguments import Argument, between, fixed, pixels, switch, word_or
from engine.formats.openbor.models.boxes import capture_attacks, capture_bodies
from engine.formats.openbor.models.definition import (
    NONE,
    TICKS_A_CENTISECOND,
    TICKS_A_SECOND,
    Animation,
    Frame,
    Platform,
    Stance,
)
from engine.formats.openbor.models.draft import COMMANDS, Draft, Pen, in_animation, on_animation, read_fields
from engine.formats.openbor.text import INT_MAX, Line, saturate

FOR_EVER = -1
LONGEST_DELAY = INT_MAX // TICKS_A_SECOND
"""Centiseconds. OpenBOR overflows beyond it, and the frame holds."""
SHORT_PLATFORM, FULL_PLATFORM = 6, 8
NO_PLATFORM = Platform()


@COMMANDS.on("delay")
def _delay(draft: Draft, line: Line) -> None:
    delay = FOR_EVER if line.keyword() == "infinite" else line.integer()
    draft.delay = delay * TICKS_A_CENTISECOND if 0 <= delay <= LONGEST_DELAY else FOR_EVER


@on_animation("offset")
def _offset(draft: Draft, _: Animation, line: Line) -> None:
    pen = draft.pen
    pen.offset = pixels(line, 1), pixels(line, 2)
    pen.attacks = pen.bodies = None
    if pen.platform or pen.shadow_place:
        pen.stance = None


def _add_step(name: str, **fields: Argument) -> None:
    def read(draft: Draft, _: Animation, line: Line) -> None:
        draft.pen.steps.update(read_fields(line, fields))
        draft.pen.stance = None

    COMMANDS.add(name, in_animation(read))


_add_step("move", step_x=pixels)
_add_step("movez", step_depth=pixels)
_add_step("movea", step_up=pixels)
_add_step("seta", altitude=lambda line, index: max(pixels(line, index), NONE))
_add_step("idle", is_idle=switch)
_add_step("fshadow", shadow=word_or({"none": NONE}, between(NONE, SHADOW_SIZES)))


@on_animation("shadowcoords")
def _shadow_place(draft: Draft, _: Animation, line: Line) -> None:
    draft.pen.shadow_place, draft.pen.stance = (pixels(line, 1), pixels(line, 2)), None


@on_animation("drawmethod nodrawmethod")
def _drawmethod(draft: Draft, _: Animation, line: Line) -> None:
    draft.pen.drawmethod, draft.pen.stance = read_drawmethod(draft.pen.drawmethod, line), None


@on_animation("platform")
def _platform(draft: Draft, _: Animation, line: Line) -> None:
    count = FULL_PLATFORM if line.has(SHORT_PLATFORM + 1) else SHORT_PLATFORM
    draft.pen.platform, draft.pen.stance = tuple(fixed(line, 1 + index) for index in range(count)), None


@on_animation("sound")
def _sound(draft: Draft, _: Animation, line: Line) -> None:
    draft.pen.sound = draft.sound(line)


@on_animation("alphamask")
def _mask(draft: Draft, _: Animation, line: Line) -> None:
    draft.pen.mask = draft.picture(line)


def _capture_platform(pen: Pen) -> Platform:
    if not pen.platform or not pen.platform[-1]:
        return NO_PLATFORM
    *place, far_left, near_left, far_right, near_right, extent, height = pen.platform
    x, depth = -pen.offset[0] * PIXEL, -pen.offset[1] * PIXEL
    if place:
        x, depth = x + place[0], depth + place[1]
    else:  # its near edge is then just in front of the feet
        depth, extent = 3 * PIXEL, extent + 3 * PIXEL
    edges = (x + near_left, x + near_right, x + far_left, x + far_right)
    return Platform(*map(saturate, (depth, extent, *edges, height)))


def _capture_stance(pen: Pen) -> Stance:
    if pen.stance is None:
        shadow_x, shadow_y = pen.shadow_place or pen.offset
        pen.stance = Stance(
            **pen.steps,
            platform=_capture_platform(pen),
            drawmethod=pen.drawmethod,
            shadow_x=shadow_x - pen.offset[0],
            shadow_y=shadow_y - pen.offset[1],
        )
    return pen.stance


@COMMANDS.on("frame", "A missing picture is a warning, and shows as chequers; OpenBOR stops.")
def _frame(draft: Draft, line: Line) -> None:
    if draft.animation is None:
        line.fail("this frame belongs to no animation; put an 'anim' line before it")
        return
    pen = draft.pen
    picture = None if line.keyword() == "none" else draft.picture(line)
    if picture:
        draft.model.colours.note_frame(picture)
    have_changed = pen.attacks is None or pen.bodies is None
    boxes = capture_attacks(draft), capture_bodies(pen)
    if have_changed:
        draft.model.box_count += len(boxes[0]) + len(boxes[1])
    frame = Frame(picture, pen.mask, *pen.offset, draft.delay, pen.sound, *boxes, _capture_stance(pen))
    draft.animation.frames.append(frame)
    pen.sound = pen.mask = None
    if (
        len(draft.animation.frames) > limits.ANIMATION_FRAMES.most
        or draft.model.box_count > limits.BOXES.most
    ):
        limits.ANIMATION_FRAMES.enforce(len(draft.animation.frames), line.place)
        limits.BOXES.enforce(draft.model.box_count, line.place)
