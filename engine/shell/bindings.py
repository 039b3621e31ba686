"""The names of keys and pad buttons, and what each does."""

from collections.abc import Callable
from dataclasses import field
from typing import Annotated, Generic, TypeVar

from engine import Button
from engine.content.diagnostics import suggest
from engine.content.structs import frozen
from engine.shell.sdl import sdl2

KEYBOARD_1, KEYBOARD_2, PAD = LAYOUTS = ("keyboard1", "keyboard2", "pad")
EXTRA_ATTACKS = ("attack2", "attack3", "attack4")
"""Only modules have them."""
MODULE_ACTIONS = {
    name: Button[name.upper()]
    for name in ("up", "down", "left", "right", "attack", *EXTRA_ATTACKS, "jump", "special", "start")
}
PACK_ACTIONS = {name: button for name, button in MODULE_ACTIONS.items() if name not in EXTRA_ATTACKS}

Layout = dict[str, list[str]]
"""The inputs of each action. The first is the one that screens show and rebind."""

DEFAULT_BINDINGS: dict[str, Layout] = {
    KEYBOARD_1: {
        "up": ["Up"],
        "down": ["Down"],
        "left": ["Left"],
        "right": ["Right"],
        "attack": ["Z", "Keypad 1"],
        "attack2": ["V", "Keypad 4"],
        "attack3": ["B", "Keypad 5"],
        "attack4": ["N", "Keypad 6"],
        "jump": ["X", "Space", "Keypad 2"],
        "special": ["C", "Keypad 3"],
        "start": ["Return", "Keypad Enter", "P"],
    },
    KEYBOARD_2: {
        "up": ["W"],
        "down": ["S"],
        "left": ["A"],
        "right": ["D"],
        "attack": ["J"],
        "attack2": ["U"],
        "attack3": ["I"],
        "attack4": ["O"],
        "jump": ["K"],
        "special": ["L"],
        "start": ["2"],
    },
    PAD: {
        "up": ["dpup", "-lefty"],
        "down": ["dpdown", "+lefty"],
        "left": ["dpleft", "-leftx"],
        "right": ["dpright", "+leftx"],
        "attack": ["x"],
        "attack2": ["rightshoulder"],
        "attack3": ["leftshoulder"],
        "attack4": ["+righttrigger"],
        "jump": ["a"],
        "special": ["b", "y"],
        "start": ["start"],
    },
}

KEY_NAMES: dict[int, str] = {
    code: name.decode()
    for code in range(sdl2.SDL_NUM_SCANCODES)
    if (name := sdl2.SDL_GetScancodeName(code)) and name not in (b"Escape", b"F11")
}
PAD_BUTTON_NAMES: dict[int, str] = {
    button: name.decode()
    for button in range(sdl2.SDL_CONTROLLER_BUTTON_MAX)
    if (name := sdl2.SDL_GameControllerGetStringForButton(button)) and name != b"back"
}
AXIS_NAMES: dict[int, str] = {
    axis: sdl2.SDL_GameControllerGetStringForAxis(axis).decode()
    for axis in range(sdl2.SDL_CONTROLLER_AXIS_MAX)
}
_PAD_INPUTS = [*PAD_BUTTON_NAMES.values(), *(sign + name for name in AXIS_NAMES.values() for sign in "-+")]

_LABELS = {
    "Return": "Enter",
    **{f"dp{way}": f"D-pad {way}" for way in ("up", "down", "left", "right")},
    **{
        f"{sign}{side}{axis}": f"{side[0]}-stick {way}"
        for side in ("left", "right")
        for sign, axis, way in (("-", "x", "left"), ("+", "x", "right"), ("-", "y", "up"), ("+", "y", "down"))
    },
    **{f"{side}shoulder": f"{side[0]}-bumper" for side in ("left", "right")},
    **{f"{side}stick": f"{side[0]}-click" for side in ("left", "right")},
    **{f"+{side}trigger": f"{side[0]}-trigger" for side in ("left", "right")},
}


def label(name: str) -> str:
    """An input's name as screens show it."""
    text = _LABELS.get(name, name)
    return text[:1].upper() + text[1:]


def _one_of(what: str, names: list[str]) -> Callable[[str], str]:
    spellings = {name.lower(): name for name in names}

    def spell(name: str) -> str:
        if name.lower() not in spellings:
            advice = suggest(name, names, "see docs/playing.md")
            raise ValueError(f"is '{name}', which is no {what} that can be bound; {advice}")
        return spellings[name.lower()]

    return spell


KeyName = Annotated[str, _one_of("key", list(KEY_NAMES.values()))]
PadInputName = Annotated[str, _one_of("pad button", _PAD_INPUTS)]
Name = TypeVar("Name")


@frozen
class Actions(Generic[Name]):
    """An action that the file leaves out keeps its default inputs."""

    up: list[Name] | None = None
    down: list[Name] | None = None
    left: list[Name] | None = None
    right: list[Name] | None = None
    attack: list[Name] | None = None
    attack2: list[Name] | None = None
    attack3: list[Name] | None = None
    attack4: list[Name] | None = None
    jump: list[Name] | None = None
    special: list[Name] | None = None
    start: list[Name] | None = None


@frozen
class Bindings:
    keyboard1: Actions[KeyName] = field(default_factory=Actions)
    keyboard2: Actions[KeyName] = field(default_factory=Actions)
    pad: Actions[PadInputName] = field(default_factory=Actions)

    def layouts(self) -> dict[str, Layout]:
        """An extra attack gives up a default input that the file uses for something else."""
        given: dict[str, Layout] = {
            layout: {action: names for action, names in vars(actions).items() if names is not None}
            for layout, actions in vars(self).items()
        }
        result = {}
        for layout, defaults in DEFAULT_BINDINGS.items():
            used = {name for rival in _rivals(layout) for names in given[rival].values() for name in names}
            result[layout] = {
                action: [name for name in names if action in PACK_ACTIONS or name not in used]
                for action, names in defaults.items()
            } | given[layout]
        return result


def _rivals(layout: str) -> tuple[str, ...]:
    """The layouts that share a device with it, itself included."""
    return (PAD,) if layout == PAD else (KEYBOARD_1, KEYBOARD_2)


def rebound(layouts: dict[str, Layout], layout: str, action: str, name: str) -> dict[str, Layout]:
    """`name` trades places with the action's first input, so no key does two things and no action is lost."""
    displaced = layouts[layout][action][:1]
    result = dict(layouts)
    for rival in _rivals(layout):
        result[rival] = {
            each: [new for old in names for new in (displaced if old == name else [old])]
            for each, names in layouts[rival].items()
        }
    result[layout][action][:1] = [name]
    return result
