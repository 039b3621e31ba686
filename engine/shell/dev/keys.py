"""The keys and clicks of developer play."""

from collections import deque
from enum import Enum
from typing import Any, NamedTuple

from engine.shell.bindings import KEY_NAMES, KEYBOARD_1, KEYBOARD_2
from engine.shell.sdl import sdl2
from engine.shell.settings import Settings


class Tool(Enum):
    """By the name of its key."""

    PANELS = "F1"
    BOXES = "F2"
    SLOW = "F3"
    PAUSE = "F4"
    RESTART = "F5"
    STEP_BACK = ","
    STEP = "."
    REWIND = "Backspace"
    INSPECT = "Tab"
    PREVIOUS_LEVEL = "PageUp"
    NEXT_LEVEL = "PageDown"


class Press(NamedTuple):
    tool: Tool
    is_shifted: bool = False


class Click(NamedTuple):
    """In the window's coordinates."""

    x: int
    y: int


class Start:
    """A key that a player has for start."""


_TOOLS = {tool.value: tool for tool in Tool}


class Keys:
    """A key that a player has bound stays theirs."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.held: set[Tool] = set()
        self.inputs: deque[Press | Click | Start] = deque()

    def _action_of(self, key: str) -> str | None:
        layouts = (self._settings.layouts[each] for each in (KEYBOARD_1, KEYBOARD_2))
        return next((action for layout in layouts for action, keys in layout.items() if key in keys), None)

    @property
    def taken(self) -> list[Tool]:
        return [tool for tool in Tool if self._action_of(tool.value)]

    def listen(self, event: Any) -> None:
        if event.type == sdl2.SDL_MOUSEBUTTONDOWN and event.button.button == sdl2.SDL_BUTTON_LEFT:
            self.inputs.append(Click(event.button.x, event.button.y))
        elif event.type in (sdl2.SDL_KEYDOWN, sdl2.SDL_KEYUP) and not event.key.repeat:
            key = event.key.keysym
            self._key(KEY_NAMES.get(key.scancode, ""), event.type == sdl2.SDL_KEYDOWN, key.mod)

    def _key(self, name: str, is_down: bool, modifiers: int) -> None:
        tool, action = _TOOLS.get(name), self._action_of(name)
        if not is_down:
            self.held -= {tool}
        elif modifiers & (sdl2.KMOD_ALT | sdl2.KMOD_GUI):
            return  # Alt+Tab and the like are the desktop's
        elif action == "start":
            self.inputs.append(Start())
        elif tool and not action:
            self.held.add(tool)
            self.inputs.append(Press(tool, bool(modifiers & sdl2.KMOD_SHIFT)))
