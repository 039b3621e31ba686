"""Turns SDL's events into each device's buttons and into commands for the shell."""

from collections.abc import Callable, Mapping
from ctypes import byref
from enum import Enum, auto
from typing import Any

from engine import Button
from engine.shell.bindings import KEY_NAMES, KEYBOARD_1, KEYBOARD_2, PAD, PAD_BUTTON_NAMES
from engine.shell.devices import Device
from engine.shell.pads import Pads
from engine.shell.sdl import sdl2
from engine.shell.settings import Settings


class Command(Enum):
    ESCAPE = auto()
    """Esc, or a pad's Back. Neither can be rebound, so there is always a way out."""
    SUSPEND = auto()
    """The window has lost the focus."""
    QUIT = auto()
    FULLSCREEN = auto()
    REDRAW = auto()


ENTER_KEYS = (sdl2.SDL_SCANCODE_RETURN, sdl2.SDL_SCANCODE_KP_ENTER)
KEY_COMMANDS = {sdl2.SDL_SCANCODE_ESCAPE: Command.ESCAPE, sdl2.SDL_SCANCODE_F11: Command.FULLSCREEN}
WINDOW_COMMANDS = {
    sdl2.SDL_WINDOWEVENT_FOCUS_LOST: Command.SUSPEND,
    sdl2.SDL_WINDOWEVENT_MINIMIZED: Command.SUSPEND,
    sdl2.SDL_WINDOWEVENT_EXPOSED: Command.REDRAW,
    sdl2.SDL_WINDOWEVENT_SIZE_CHANGED: Command.REDRAW,
}


class Controls:
    def __init__(self, settings: Settings, actions: Mapping[str, Button]) -> None:
        self.actions = actions
        self._settings = settings
        self._pads = Pads()
        self._keyboards = [Device(KEYBOARD_1), Device(KEYBOARD_2)]
        self._event = sdl2.SDL_Event()
        self._awaited: str | None = None
        self.captured: str | None = None
        """The input that `capture` was waiting for."""
        self.listener: Callable[[Any], object] | None = None
        """Sees each of SDL's events first."""
        self._handlers: dict[int, Callable[[Any], Command | None]] = {
            sdl2.SDL_QUIT: lambda _: Command.QUIT,
            sdl2.SDL_WINDOWEVENT: lambda event: WINDOW_COMMANDS.get(event.window.event),
            sdl2.SDL_KEYDOWN: self._key,
            sdl2.SDL_KEYUP: self._key,
            sdl2.SDL_CONTROLLERDEVICEADDED: lambda event: self._pads.plug(event.cdevice.which),
            sdl2.SDL_CONTROLLERDEVICEREMOVED: lambda event: self._pads.unplug(event.cdevice.which),
            sdl2.SDL_CONTROLLERBUTTONDOWN: self._pad_button,
            sdl2.SDL_CONTROLLERBUTTONUP: self._pad_button,
            sdl2.SDL_CONTROLLERAXISMOTION: self._pad_axis,
        }

    def close(self) -> None:
        self._pads.close()

    @property
    def devices(self) -> list[Device]:
        """The two sets of keys, then the pads in the order of plugging in."""
        return [*self._keyboards, *self._pads.connected.values()]

    def poll(self) -> list[Command]:
        commands = []
        while sdl2.SDL_PollEvent(byref(self._event)):
            if self.listener:
                self.listener(self._event)
            handler = self._handlers.get(self._event.type)
            if handler and (command := handler(self._event)):
                commands.append(command)
        return commands

    def capture(self, layout: str | None) -> None:
        """The next input that could be bound in `layout` does nothing but become `captured`. None cancels."""
        self._awaited, self.captured = layout, None

    def _input(self, devices: list[Device], name: str, is_down: bool) -> None:
        if is_down and self._awaited and (self._awaited == PAD) == (devices[0].layout == PAD):
            self._awaited, self.captured = None, name
            return
        for device in devices:
            layout = self._settings.layouts[device.layout]
            buttons = sum(each for action, each in self.actions.items() if is_down and name in layout[action])
            device.latch.hold(name, Button(buttons))

    def _key(self, event: Any) -> Command | None:
        key, is_down = event.key.keysym.scancode, event.type == sdl2.SDL_KEYDOWN
        if event.key.repeat:
            return None
        if is_down and key in ENTER_KEYS and event.key.keysym.mod & sdl2.KMOD_ALT:
            return Command.FULLSCREEN
        if key in KEY_NAMES:
            self._input(self._keyboards, KEY_NAMES[key], is_down)
        return KEY_COMMANDS.get(key) if is_down else None

    def _pad_button(self, event: Any) -> Command | None:
        pad = self._pads.connected.get(event.cbutton.which)
        button, is_down = event.cbutton.button, event.type == sdl2.SDL_CONTROLLERBUTTONDOWN
        if pad and button in PAD_BUTTON_NAMES:
            self._input([pad], PAD_BUTTON_NAMES[button], is_down)
        return Command.ESCAPE if is_down and button == sdl2.SDL_CONTROLLER_BUTTON_BACK else None

    def _pad_axis(self, event: Any) -> None:
        if pad := self._pads.connected.get(event.caxis.which):
            for name, is_down in pad.lean(event.caxis.axis, event.caxis.value):
                self._input([pad], name, is_down)
