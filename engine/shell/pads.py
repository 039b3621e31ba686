"""Game controllers and the seats that they hold."""

from dataclasses import dataclass, field
from typing import Any

from engine import Button
from engine.shell.sdl import sdl2

SEATS = 4
PAD_BUTTONS = {
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
    sdl2.SDL_CONTROLLER_BUTTON_X: Button.ATTACK,
    sdl2.SDL_CONTROLLER_BUTTON_A: Button.JUMP,
    sdl2.SDL_CONTROLLER_BUTTON_B: Button.SPECIAL,
    sdl2.SDL_CONTROLLER_BUTTON_Y: Button.SPECIAL,
}
AXES = {
    sdl2.SDL_CONTROLLER_AXIS_LEFTX: (Button.LEFT, Button.RIGHT),
    sdl2.SDL_CONTROLLER_AXIS_LEFTY: (Button.UP, Button.DOWN),
}
PUSHED, RELEASED = 13000, 10000
"""Of 32767. The gap keeps a stick at the edge of the dead zone from chattering."""

Identity = tuple[bytes, bytes | None]
"""The model's GUID, and the serial number where a pad has one."""


@dataclass
class Pad:
    controller: Any
    identity: Identity
    seat: int | None = None
    _pressed: set[int] = field(default_factory=set)
    _leaning: dict[int, Button] = field(default_factory=dict)

    def press(self, button: int, is_down: bool) -> None:
        (self._pressed.add if is_down else self._pressed.discard)(button)

    def lean(self, axis: int, value: int) -> None:
        if axis in AXES:
            direction = AXES[axis][value > 0]
            threshold = RELEASED if self._leaning.get(axis) == direction else PUSHED
            self._leaning[axis] = direction if abs(value) >= threshold else Button.NONE

    @property
    def buttons(self) -> Button:
        held = {PAD_BUTTONS.get(each, Button.NONE) for each in self._pressed}
        return Button(sum(held.union(self._leaning.values())))


class Pads:
    """Pads are told apart by SDL's instance id, which identical models do not share."""

    def __init__(self) -> None:
        self.connected: dict[int, Pad] = {}
        self._vacated: dict[int, Identity] = {}
        """By seat, in the order of unplugging."""
        self._has_driver = sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) == 0

    def close(self) -> None:
        for instance in list(self.connected):
            self.unplug(instance)
        if self._has_driver:
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def plug(self, device_index: int) -> None:
        """A pad gets back the seat that its like left last, or else seat 0 if no pad has that."""
        instance = sdl2.SDL_JoystickGetDeviceInstanceID(device_index)
        if instance in self.connected or not (controller := sdl2.SDL_GameControllerOpen(device_index)):
            return
        model = bytes(sdl2.SDL_JoystickGetDeviceGUID(device_index).data)
        pad = self.connected[instance] = Pad(
            controller, (model, sdl2.SDL_GameControllerGetSerial(controller))
        )
        former = [seat for seat, identity in self._vacated.items() if identity == pad.identity]
        if former or 0 in self._free_seats():
            self._seat(pad, former[-1] if former else 0)

    def unplug(self, instance: int) -> int | None:
        """Returns the seat that the pad had."""
        pad = self.connected.pop(instance, None)
        if pad is None:
            return None
        sdl2.SDL_GameControllerClose(pad.controller)
        if pad.seat is not None:
            self._vacated[pad.seat] = pad.identity
        return pad.seat

    def find_seat(self, pad: Pad) -> None:
        """Gives it the lowest seat that has neither a pad nor the keyboard, if there is one."""
        if free := [seat for seat in self._free_seats() if seat]:
            self._seat(pad, free[0])

    def _free_seats(self) -> list[int]:
        return sorted(set(range(SEATS)) - {pad.seat for pad in self.connected.values()})

    def _seat(self, pad: Pad, seat: int) -> None:
        pad.seat = seat
        self._vacated.pop(seat, None)
        sdl2.SDL_GameControllerSetPlayerIndex(pad.controller, seat)
