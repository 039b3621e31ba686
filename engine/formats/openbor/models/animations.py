"""`anim`, and the commands that hold for a whole animation."""

from engine._core.openbor import codes
from engine.content.compiler import Row
from engine.content.definitions import PIXEL
from engine.formats.openbor import limits
from engine.formats.openbor.models.arguments import (
    Argument,
    between,
    clamp,
    coded,
    fixed,
    pixels,
    switch,
    to_ticks,
    whole,
)
from engine.formats.openbor.models.cues import frame_number, settle_cues
from engine.formats.openbor.models.definition import NONE, Animation
from engine.formats.openbor.models.draft import COMMANDS, Draft, Pen, in_animation, on_animation, read_fields
from engine.formats.openbor.models.slots import HIGHEST_NUMBER, KNOWN_NAMES, family_and_number, find_animation
from engine.formats.openbor.text import Line

USUAL_JUMP_HEIGHT = 4 * PIXEL


def _span(low: int, high: int) -> Row:
    return {"low": low, "high": high}


def _each(names: str, **fields: object) -> dict[int, Row]:
    return dict.fromkeys((codes.named("ANI_")[name] for name in names.split()), fields)


_GRAB_ATTACKS = " ".join(f"grab{way} grab{way}2" for way in ("attack", "forward", "backward", "up", "down"))
# By family or slot: how its animations differ from the rest.
_PECULIARITIES = {
    **_each("walk backwalk up down", sync=codes.ANI_WALK),
    **_each("grabwalk grabwalkup grabwalkdown grabbackwalk", sync=codes.ANI_GRABWALK),
    **_each("grabbedwalk grabbedwalkup grabbedwalkdown grabbedbackwalk", sync=codes.ANI_GRABBEDWALK),
    **_each("fall backfall", bounce=4 * PIXEL),
    **_each(_GRAB_ATTACKS, hits_one=True),
    **_each("jump", range_x=_span(50, 60)),
    **_each("upper", range_x=_span(-10, 120)),
    **_each("block", range_x=_span(1, 100)),
    **_each("special", cost=6),
}
_ZERO_AT_FIRST = "loops loop_first loop_end height weightless bounce cost barred_types hits_one has_cancels"


def _usual_clip(slot: int, traits: Row) -> Row:
    """Ranges go by the header as it stands at the `anim` line."""
    leap, reach = int(traits["jump_height"] / PIXEL), int(traits["grab_distance"] / (3 * PIXEL))
    clip = {
        **dict.fromkeys(_ZERO_AT_FIRST.split(), 0),
        **dict.fromkeys(("sync", "follow", "counter_when"), NONE),
        "range_x": _span(-10, 20 * leap),
        "range_height": _span(-10 * leap, 20 * leap),
        "range_floor": _span(-10 * leap, 20 * leap),
        "range_depth": _span(-reach, reach),
        "cost_from": codes.COST_MP_THEN_HP,
        "charge_ticks": to_ticks(2),
        "follow_when": 0,
        "counter_frames": _span(0, 0),
        "counter_hurts": False,
        **_PECULIARITIES.get(family_and_number(slot)[0], {}),
    }
    if slot == codes.ANI_JUMPATTACK and traits["jump_height"] == USUAL_JUMP_HEIGHT:
        clip["range_x"] = _span(150, 200)
    return clip


def _unknown_animation(line: Line) -> str:
    stem = line.keyword().rstrip("0123456789")
    if stem != line.keyword() and find_animation(stem + "2"):
        advice = f"number it from 1 to {HIGHEST_NUMBER}"
    else:
        advice = line.suggest(line.keyword(), KNOWN_NAMES, "use one such as 'idle', 'attack1' or 'follow1'")
    return f"no animation can be named '{line.text()}'; {advice}"


def close_animation(draft: Draft) -> None:
    """Brings every frame number in range, now that the frames are counted."""
    animation = draft.animation
    if animation is None:
        return
    clip, count = animation.clip, len(animation.frames)
    clip["loop_first"] = clamp(clip["loop_first"], 0, count - 1)
    if not 0 < clip["loop_end"] < count:
        clip["loop_end"] = 0
    settle_cues(animation)


@COMMANDS.on("anim", f"Numbers go up to {HIGHEST_NUMBER}, whatever the limits in models.txt say.")
def _animation(draft: Draft, line: Line) -> None:
    close_animation(draft)
    name, slot = find_animation(line.keyword()) or ("", NONE)
    draft.animation, draft.pen = Animation(slot, _usual_clip(slot, draft.traits)), Pen()
    if name:
        draft.model.animations[name] = draft.animation
        limits.MODEL_ANIMATIONS.enforce(len(draft.model.animations), line.place)
    else:
        line.fail(_unknown_animation(line))


def _add_clip(names: str, note: str = "", /, **fields: Argument) -> None:
    def read(_: Draft, animation: Animation, line: Line) -> None:
        animation.clip.update(read_fields(line, fields))

    COMMANDS.add(names, in_animation(read), note)


_RANGES = {"range": "range_x", "rangez": "range_depth", "rangea": "range_height", "rangeb": "range_floor"}


@on_animation(" ".join(_RANGES))
def _range(_: Draft, animation: Animation, line: Line) -> None:
    low, high = (clamp(line.integer(index), -(1 << 30), 1 << 30) for index in (1, 2))
    widened = line.command == "range" and low == high
    animation.clip[_RANGES[line.command]] = _span(low - widened, high)


@on_animation("sync")
def _sync(_: Draft, animation: Animation, line: Line) -> None:
    name, animation.clip["sync"] = find_animation(line.keyword()) or ("", NONE)
    if not name and line.keyword() != "none":
        line.warn(_unknown_animation(line))


_PLAYER, _ENEMY, _NPC = codes.TYPE_PLAYER, codes.TYPE_ENEMY, codes.TYPE_NPC
_BARRED = {1: _PLAYER | _ENEMY | _NPC, 2: _ENEMY | _NPC, 3: _PLAYER | _NPC, 4: _PLAYER | _ENEMY}
_cost_from = between(codes.COST_MP_THEN_HP, codes.COST_HP_ONLY)

_add_clip("loop", loops=switch, loop_first=whole, loop_end=whole)
_add_clip("animheight", height=pixels)
_add_clip("bouncefactor", bounce=fixed)
_add_clip("attackone", hits_one=switch)
_add_clip("chargetime", charge_ticks=lambda line, index: to_ticks(line.integer(index)))
_add_clip("mponly", cost_from=_cost_from)
_add_clip(
    "energycost energy_cost mpcost",
    "The third number bars its types whether positive or negative; OpenBOR heeds only a negative one.",
    cost=whole,
    cost_from=_cost_from,
    barred_types=lambda line, index: _BARRED.get(abs(line.integer(index)), 0),
)

_follow_number = between(0, HIGHEST_NUMBER)
_HOSTILE, _SURVIVED = codes.WHEN_HOSTILE, codes.WHEN_SURVIVED
_follow_when = coded(
    {
        2: _HOSTILE,
        3: _HOSTILE | _SURVIVED | codes.WHEN_UNBLOCKED,
        4: _HOSTILE | _SURVIVED | codes.WHEN_UNBLOCKED | codes.WHEN_GRABBABLE,
        5: _HOSTILE | _SURVIVED | codes.WHEN_BLOCKED,
    }
)
_counter_when = coded(
    {
        2: _HOSTILE | _SURVIVED,
        3: _HOSTILE | _SURVIVED | codes.WHEN_FRONTAL | codes.WHEN_BLOCKABLE | codes.WHEN_NOT_FREEZING,
        4: 0,
    },
    otherwise=_SURVIVED,
)


def _follow_slot(line: Line, index: int) -> int:
    number = _follow_number(line, index)
    return codes.slot_in(codes.ANI_FOLLOW, number - 1) if number else NONE


_add_clip("followanim", follow=_follow_slot)
_add_clip("followcond", follow_when=_follow_when)


def _read_counter(animation: Animation, line: Line, last: int) -> None:
    """`last` is the index of the argument that gives its last frame."""
    animation.clip.update(
        counter_frames=_span(frame_number(animation, line, 1), frame_number(animation, line, last)),
        counter_when=_counter_when(line, last + 1),
        counter_hurts=line.integer(last + 2) == 1,
    )


@on_animation(
    "counterrange",
    "Conditions 2 and 3 need a hostile attacker, and 3 one in front, as documented; OpenBOR tests no "
    "hostility, and wants the attacker behind.",
)
def _counter_range(_: Draft, animation: Animation, line: Line) -> None:
    _read_counter(animation, line, 2)


@on_animation("counterframe", "It is 'counterrange' for one frame, as it used to be; OpenBOR has dropped it.")
def _counter_frame(_: Draft, animation: Animation, line: Line) -> None:
    _read_counter(animation, line, 1)
