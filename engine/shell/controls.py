"""Turns SDL's events into each seat's buttons and into commands for the shell."""

from collections.abc import Callable
from ctypes import byref
from enum import Enum, auto
from typing import Any

from engine import Button
from engine.shell.latch import Latch
from engine.shell.pads import PAD_BUTTONS, SEATS, Pads
from engine.shell.sdl import sdl2


class Command(Enum):
    START = auto()
    BACK = auto()
    """Pauses, and from a pause quits."""
    SUSPEND = auto()
    """The player cannot be playing: focus is lost, or a pad has come out."""
    QUIT = auto()
    FULLSCREEN = auto()
    REDRAW = auto()


KEY_BUTTONS = {
    getattr(sdl2, f"SDL_SCANCODE_{key}"): button
    for button, keys in {
        Button.LEFT: ("LEFT", "A"),
        Button.RIGHT: ("RIGHT", "D"),
        Button.UP: ("UP", "W"),
        Button.DOWN: ("DOWN", "S"),
        Button.ATTACK: ("Z", "J"),
        Button.JUMP: ("X", "K", "SPACE"),
        Button.SPECIAL: ("C", "L"),
    }.items()
    for key in keys
}
ENTER_KEYS = (sdl2.SDL_SCANCODE_RETURN, sdl2.SDL_SCANCODE_KP_ENTER)
KEY_COMMANDS = {
    **dict.fromkeys(ENTER_KEYS, Command.START),
    sdl2.SDL_SCANCODE_P: Command.START,
    sdl2.SDL_SCANCODE_ESCAPE: Command.BACK,
    sdl2.SDL_SCANCODE_F11: Command.FULLSCREEN,
}
PAD_COMMANDS = {
    sdl2.SDL_CONTROLLER_BUTTON_START: Command.START,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: Command.BACK,
}
WINDOW_COMMANDS = {
    sdl2.SDL_WINDOWEVENT_FOCUS_LOST: Command.SUSPEND,
    sdl2.SDL_WINDOWEVENT_MINIMIZED: Command.SUSPEND,
    sdl2.SDL_WINDOWEVENT_EXPOSED: Command.REDRAW,
    sdl2.SDL_WINDOWEVENT_SIZE_CHANGED: Command.REDRAW,
}


class Controls:
    def __init__(self) -> None:
        self._pads = Pads()
        self._latches = [Latch() for _ in range(SEATS)]
        self._event = sdl2.SDL_Event()
        self._handlers: dict[int, Callable[[Any], Command | None]] = {
            sdl2.SDL_QUIT: lambda _: Command.QUIT,
            sdl2.SDL_WINDOWEVENT: lambda event: WINDOW_COMMANDS.get(event.window.event),
            sdl2.SDL_KEYDOWN: self._key,
            sdl2.SDL_KEYUP: self._key,
            sdl2.SDL_CONTROLLERDEVICEADDED: lambda event: self._pads.plug(event.cdevice.which),
            sdl2.SDL_CONTROLLERDEVICEREMOVED: self._unplug,
            sdl2.SDL_CONTROLLERBUTTONDOWN: self._pad_button,
            sdl2.SDL_CONTROLLERBUTTONUP: self._pad_button,
            sdl2.SDL_CONTROLLERAXISMOTION: self._pad_axis,
        }

    def close(self) -> None:
        self._pads.close()

    def poll(self) -> list[Command]:
        commands = []
        while sdl2.SDL_PollEvent(byref(self._event)):
            handler = self._handlers.get(self._event.type)
            if handler and (command := handler(self._event)):
                commands.append(command)
        return commands

    def take_buttons(self) -> list[Button]:
        """By seat, for one tick."""
        return [latch.take() for latch in self._latches]

    def forget_taps(self) -> None:
        for latch in self._latches:
            latch.forget_taps()

    @property
    def guest_seats(self) -> list[int]:
        """The seats that pads hold, besides the keyboard's."""
        return sorted(pad.seat for pad in self._pads.connected.values() if pad.seat)

    def _key(self, event: Any) -> Command | None:
        key, is_down = event.key.keysym.scancode, event.type == sdl2.SDL_KEYDOWN
        if key in KEY_BUTTONS:
            self._latches[0].hold(("key", key), KEY_BUTTONS[key] if is_down else Button.NONE)
        if not is_down or event.key.repeat:
            return None
        if key in ENTER_KEYS and event.key.keysym.mod & sdl2.KMOD_ALT:
            return Command.FULLSCREEN
        return KEY_COMMANDS.get(key)

    def _unplug(self, event: Any) -> Command | None:
        seat = self._pads.unplug(event.cdevice.which)
        if seat is None:
            return None
        self._latches[seat].hold("pad", Button.NONE)
        return Command.SUSPEND

    def _pad_button(self, event: Any) -> Command | None:
        pad = self._pads.connected.get(event.cbutton.which)
        if pad is None:
            return None
        button, is_down = event.cbutton.button, event.type == sdl2.SDL_CONTROLLERBUTTONDOWN
        command = PAD_COMMANDS.get(button) if is_down else None
        if pad.seat is None:
            if command is Command.START or (is_down and PAD_BUTTONS.get(button) is Button.ATTACK):
                self._pads.find_seat(pad)
            return None
        pad.press(button, is_down)
        self._latches[pad.seat].hold("pad", pad.buttons)
        return command

    def _pad_axis(self, event: Any) -> None:
        if pad := self._pads.connected.get(event.caxis.which):
            pad.lean(event.caxis.axis, event.caxis.value)
            if pad.seat is not None:
                self._latches[pad.seat].hold("pad", pad.buttons)
