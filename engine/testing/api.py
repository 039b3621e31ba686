"""What `Tests/*.lua` has beyond a script's globals.

The runner's checks of arguments, the manual, editor stubs and `check` all come from these tables.
Types are written as in LuaCATS.
"""

from typing import NamedTuple

WAIT_SECONDS = 10
TEST_SECONDS = 600
PLAYER_X, PLAYER_SPACING, FOE_DISTANCE, DUMMY_DISTANCE = 100, 25, 100, 45
"""Pixels."""


class Parameter(NamedTuple):
    name: str
    """`...` stands for any number of arguments."""
    type: str
    optional: bool = False


class Function(NamedTuple):
    name: str
    parameters: tuple[Parameter, ...]
    returns: str | None
    help: str

    @property
    def signature(self) -> str:
        names = (f"[{each.name}]" if each.optional else each.name for each in self.parameters)
        return f"{self.name}({', '.join(names)})"


class Field(NamedTuple):
    name: str
    type: str
    help: str
    writable: bool = False


_NAME = Parameter("name", "string")
_PLACING = Parameter("options", "SpawnOptions", optional=True)
_BUTTONS = Parameter("...", "string|integer|Entity")
_PLAYER = Parameter("player", "Entity", optional=True)
_CONDITION = Parameter("condition", "function")
_TICKS = Parameter("ticks", "integer", optional=True)
_MESSAGE = Parameter("message", "string", optional=True)
_ANY_TWO = Parameter("actual", "any"), Parameter("expected", "any"), _MESSAGE
_ACTUAL = Parameter("actual", "number")
_BOUNDED = _ACTUAL, Parameter("limit", "number"), _MESSAGE

FUNCTIONS = (
    Function(
        "test",
        (_NAME, Parameter("options", "TestOptions", optional=True), Parameter("body", "function")),
        None,
        "Declares a test. Its body runs later, in a world of its own.",
    ),
    Function(
        "spawn_player",
        (Parameter("name", "string", optional=True), _PLACING),
        "Entity",
        f"Seats the next player, facing right: the first at x {PLAYER_X}, and others behind. "
        "The default is the game's first fighter.",
    ),
    Function(
        "spawn",
        (_NAME, _PLACING),
        "Entity",
        f"Puts an enemy or an item {FOE_DISTANCE} px in front of player 1, facing that player.",
    ),
    Function(
        "spawn_dummy",
        (_NAME, _PLACING),
        "Entity",
        f"Puts one {DUMMY_DISTANCE} px in front, with `is_passive` set: the native AI takes no decisions, "
        "but it can be hit and its scripts run.",
    ),
    Function(
        "press",
        (_BUTTONS,),
        None,
        "Plays one tick with these buttons down. If one was down already, first plays a tick with it up.",
    ),
    Function("hold", (_BUTTONS,), None, "Keeps these buttons down from now on. No time passes."),
    Function("release", (_BUTTONS,), None, "Lets go of these buttons, or of all. No time passes."),
    Function(
        "autoplay",
        (_PLAYER,),
        None,
        "Lets the bot play for player 1, or this one, until their next `press`, `hold` or `release`.",
    ),
    Function("step", (_TICKS,), None, "Plays that many ticks; the default is 1."),
    Function(
        "seconds",
        (Parameter("count", "number"),),
        "integer",
        "That time in ticks: a pack has 60 a second, and a module 200.",
    ),
    Function(
        "wait_until",
        (_CONDITION, _TICKS, _MESSAGE),
        "any",
        "Plays until `condition()` gives a true value, and returns that. "
        f"Fails after `ticks`; the default is {WAIT_SECONDS} seconds.",
    ),
    Function("find", (_NAME,), "Entity|nil", "The oldest entity of that name in the world."),
    Function(
        "find_all",
        (Parameter("name", "string", optional=True),),
        "Entity[]",
        "All of that name, or all entities, oldest first.",
    ),
    Function(
        "printed",
        (Parameter("text", "string", optional=True),),
        "string|nil",
        "The latest line that the game's scripts printed, of those that contain `text`.",
    ),
    Function("heard", (_NAME,), "boolean", "Whether the sound of that name has played in this test."),
    Function(
        "assert_equal", _ANY_TWO, None, "Fails unless they are equal. Tables are compared by their contents."
    ),
    Function("assert_not_equal", _ANY_TWO, None, "Fails if they are equal."),
    Function(
        "assert_near",
        (_ACTUAL, Parameter("expected", "number"), Parameter("tolerance", "number"), _MESSAGE),
        None,
        "Fails if they differ by more than `tolerance`.",
    ),
    Function("assert_less", _BOUNDED, None, "Fails unless `actual < limit`."),
    Function("assert_greater", _BOUNDED, None, "Fails unless `actual > limit`."),
    Function(
        "assert_never",
        (_CONDITION, _TICKS, _MESSAGE),
        None,
        f"Plays `ticks`, by default {WAIT_SECONDS} seconds, and fails as soon as `condition()` is true.",
    ),
)

OPTIONS = {
    "TestOptions": (
        Field(
            "level", "string|integer", "Starts in this level, by name or number, rather than in the arena."
        ),
        Field("players", "string[]", "Who starts in that level; the default is the game's first fighter."),
        Field("difficulty", "string", "For a pack: from `very_easy` to `mania`; the default is `normal`."),
        Field("seed", "integer", "Always this seed, whatever the command line says."),
        Field("invincible", "boolean", "Players lose no health."),
    ),
    "SpawnOptions": (
        Field("distance", "number", "Pixels in front of player 1; negative is behind."),
        Field("x", "number", "Pixels along the level, instead of `distance`."),
        Field("depth", "number", "Pixels; larger is nearer the camera. The default is player 1's line."),
        Field("facing", "string", '`"left"` or `"right"`.'),
        Field("health", "integer", "The default is a full bar."),
        Field("contains", "string", "The item inside a container."),
    ),
}
"""The tables that functions take, by the name of their type. Every field may be left out."""

ENTITY_FIELDS = (
    Field("x", "number", "Pixels along the level.", writable=True),
    Field("depth", "number", "Pixels; larger is nearer the camera.", writable=True),
    Field("height", "number", "Pixels, upward.", writable=True),
    Field("animation", "integer|string", "What is playing: a pack's slot, or a module's name in lower case."),
)
GAME_FIELDS = (Field("outcome", "string|nil", '`"cleared"` or `"game_over"`, once the level has ended.'),)
"""These two are besides the fields that scripts have."""

CONSTANTS = {"PIXEL": 65.536}
"""The units in a pixel, for fields such as `impulse_x`."""

GLOBALS = (*(function.name for function in FUNCTIONS), *CONSTANTS)
