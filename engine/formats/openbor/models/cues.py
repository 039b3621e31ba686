"""Commands that act on one frame of an animation, and the projectiles that some of them launch."""

from collections.abc import Iterator
from fractions import Fraction

from engine._core.openbor import codes
from engine.content.compiler import Row
from engine.content.definitions import PIXEL
from engine.formats.openbor.models.arguments import Argument, between, fixed, pixels, turn, word_or
from engine.formats.openbor.models.definition import NONE, Animation, Cue
from engine.formats.openbor.models.draft import COMMANDS, Draft, in_animation, on_animation, read_fields
from engine.formats.openbor.models.slots import HIGHEST_NUMBER
from engine.formats.openbor.text import Line, to_raw

BEFORE_SOUND = ("flip", "weapon", "quake", "unsummon", "spawn", "summon")
AFTER_SOUND = ("jump", "throw", "shoot", "toss")
"""With BEFORE_SOUND, the order in which the cues of one frame act."""
LAUNCHES = ("throw", "shoot", "toss")
SHOT_MODELS = ("knife", "flash", "star", "bomb")
ENEMY_LUNGE = to_raw(Fraction("1.3"))
LAUNCHERS_PALETTE = -2


def frame_number(animation: Animation, line: Line, index: int = 1) -> int:
    return len(animation.frames) if line.keyword(index) == "this" else line.integer(index)


def _cue(animation: Animation, line: Line, kind: str) -> Cue:
    return Cue(frame_number(animation, line), line, kind)


@on_animation("flipframe unsummonframe")
def _plain_cue(_: Draft, animation: Animation, line: Line) -> None:
    kind = line.command.removesuffix("frame")
    animation.cues[kind] = _cue(animation, line, kind)


@on_animation("landframe dropframe")
def _ground_cue(draft: Draft, animation: Animation, line: Line) -> None:
    kind = line.command.removesuffix("frame")
    animation.cues[kind] = _cue(animation, line, kind)._replace(model=draft.model_name(line, 2))


_weapon_number = between(-1, HIGHEST_NUMBER)


@on_animation("weaponframe")
def _weapon(_: Draft, animation: Animation, line: Line) -> None:
    cue = _cue(animation, line, "weapon")
    animation.cues["weapon"] = cue._replace(value=_weapon_number(line, 2), x=int(line.integer(3) != 0))


@on_animation("quakeframe")
def _quake(_: Draft, animation: Animation, line: Line) -> None:
    cue = _cue(animation, line, "quake")
    animation.cues["quake"] = cue._replace(repeats=max(line.integer(2), 1), value=pixels(line, 3))


@on_animation("subentity custentity")
def _child(draft: Draft, animation: Animation, line: Line) -> None:
    animation.child = draft.model_name(line)


@on_animation("spawnframe summonframe")
def _spawn(_: Draft, animation: Animation, line: Line) -> None:
    action = line.command.removesuffix("frame")
    cue = _cue(animation, line, action + {0: "", 1: "_on_screen"}.get(line.integer(5), "_in_level"))
    animation.cues[action] = cue._replace(x=fixed(line, 2), depth=fixed(line, 3), height=fixed(line, 4))


def _usual_leap(traits: Row, up: int) -> tuple[int, int]:
    """Speeds forward and up, for a `jumpframe` that gives no speed forward."""
    if up > 0:
        return ENEMY_LUNGE if traits["type"] in (codes.TYPE_ENEMY, codes.TYPE_NPC) else 0, up
    if traits["type"] == codes.TYPE_PLAYER:
        return 2 * PIXEL, traits["jump_height"] // 2
    return 0, traits["jump_height"]


@on_animation("jumpframe")
def _jump(draft: Draft, animation: Animation, line: Line) -> None:
    up = fixed(line, 2)
    ahead, up = (fixed(line, 3), up) if line.has(3) else _usual_leap(draft.traits, up)
    cue = _cue(animation, line, "jump")
    dust = draft.model_name(line, 5)
    animation.cues["jump"] = cue._replace(x=ahead, height=up, depth=fixed(line, 4), model=dust)


@on_animation("dive dive1 dive2")
def _dive(_: Draft, animation: Animation, line: Line) -> None:
    ahead = 0 if line.command == "dive2" else fixed(line, 1)
    down = 0 if line.command == "dive1" else fixed(line, 2)
    animation.cues["jump"] = Cue(0, line, "jump", x=ahead, height=-down)
    animation.clip["weightless"] = True


def _add_launch(names: str, kind: str) -> None:
    def read(_: Draft, animation: Animation, line: Line) -> None:
        animation.cues[kind] = _cue(animation, line, kind)
        if height := pixels(line, 2):
            animation.shot["height"] = height

    COMMANDS.add(names, in_animation(read))


def _add_shot_model(names: str, field: str) -> None:
    def read(draft: Draft, animation: Animation, line: Line) -> None:
        animation.shot[field] = draft.model_name(line)

    COMMANDS.add(names, in_animation(read))


def _add_shot(name: str, note: str = "", /, **fields: Argument) -> None:
    def read(_: Draft, animation: Animation, line: Line) -> None:
        animation.shot.update(read_fields(line, fields))

    COMMANDS.add(name, in_animation(read), note)


_add_launch("throwframe pshotframe pshotframew pshotframeno", "throw")
_add_launch("shootframe", "shoot")
_add_launch("tossframe pbombframe", "toss")
_add_shot_model("custknife custpshot custpshotw", "knife")
_add_shot_model("custpshotno", "flash")
_add_shot_model("custstar", "star")
_add_shot_model("custbomb custpbomb", "bomb")
_add_shot("projectile_position_x", x=pixels)
_add_shot("projectile_position_y", height=pixels)
_add_shot("projectile_position_z", depth=pixels)
_VELOCITY_NOTE = "It sets the projectile's velocity; OpenBOR heeds only a bomb's speed upward."
_add_shot("projectile_velocity_x", _VELOCITY_NOTE, speed_x=fixed)
_add_shot("projectile_velocity_y", _VELOCITY_NOTE, speed_up=fixed)
_add_shot("projectile_velocity_z", _VELOCITY_NOTE, speed_depth=fixed)
_add_shot("starvelocity", first_star=fixed, second_star=fixed, third_star=fixed)
_add_shot("projectile_direction_adjust", turn=turn)
_add_shot("projectile_offense", lends_offense=lambda line, index: line.keyword(index) == "parent")
_add_shot(
    "projectile_color_set_adjust",
    "'parent_table' is the same as 'parent_index'.",
    palette=word_or(
        {"none": NONE, "parent_index": LAUNCHERS_PALETTE, "parent_table": LAUNCHERS_PALETTE},
        lambda line, index: max(line.integer(index), LAUNCHERS_PALETTE),
    ),
)


def shot_row(shot: Row) -> Row:
    """The core's Shot, but for its models."""
    return {
        "offset": {
            axis: shot.get(axis, usual) * PIXEL for axis, usual in (("x", 0), ("height", 70), ("depth", 0))
        },
        "star_x": shot.get("x", 50),
        "star_speeds": [
            shot.get(star, usual * PIXEL)
            for usual, star in enumerate(("first_star", "second_star", "third_star"))
        ],
        "sets_velocity": any(field.startswith("speed_") for field in shot),
        "velocity": {
            "x": shot.get("speed_x", PIXEL),
            "height": shot.get("speed_up", 0),
            "depth": shot.get("speed_depth", 0),
        },
        "turn": shot.get("turn", codes.TURN_SAME),
        "palette": shot.get("palette", NONE),
        "lends_offense": shot.get("lends_offense", False),
    }


def settle_cues(animation: Animation) -> None:
    """Drops those that can never act. A negative frame is the usual way to ask for none."""
    count = len(animation.frames)
    for action, cue in list(animation.cues.items()):
        if not 0 <= cue.frame < count:
            if 0 < count <= cue.frame:
                advice = f"the animation's frames are 0 to {count - 1}"
                cue.line.warn(f"'{cue.line.command}' never acts, as there is no frame {cue.frame}; {advice}")
            del animation.cues[action]
            if action == "land" and cue.frame >= count:
                # It still stands in for `jumpland`. Frame 0 is never ahead, so it too is never gone to.
                animation.cues[action] = cue._replace(frame=0, model=None)
        elif action in ("spawn", "summon") and animation.child is None:
            cue.line.warn(f"'{cue.line.command}' has no model to bring in; name one with 'subentity'")
            del animation.cues[action]


def cues_by_frame(animation: Animation, actions: tuple[str, ...]) -> Iterator[Cue]:
    """In the order of `actions`, with one cue for each frame of a quake."""
    for action in actions:
        if cue := animation.cues.get(action):
            for step in range(min(cue.repeats, len(animation.frames) - cue.frame)):
                # A negative quake swings both ways, upward first.
                swings = action == "quake" and step % 2 == 0
                yield cue._replace(frame=cue.frame + step, value=abs(cue.value) if swings else cue.value)
