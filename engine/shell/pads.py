"""The game controllers that are plugged in."""

from collections.abc import Iterator
from typing import Any

from engine.shell.bindings import AXIS_NAMES, PAD
from engine.shell.devices import Device
from engine.shell.sdl import sdl2

PUSHED, RELEASED = 13000, 10000
"""Of 32767. The gap keeps a stick at the edge of the dead zone from chattering."""


class Pad(Device):
    """Its identity is the model's GUID, and the serial number where it has one."""

    def __init__(self, controller: Any, model: bytes) -> None:
        super().__init__(PAD, (model, sdl2.SDL_GameControllerGetSerial(controller)))
        self.controller = controller
        self._leaning: set[str] = set()

    def lean(self, axis: int, value: int) -> Iterator[tuple[str, bool]]:
        """Each half of an axis is a button. Yields those that change, and whether they are now down."""
        for sign, reach in (("-", -value), ("+", value)):
            name = sign + AXIS_NAMES.get(axis, "")
            was_down = name in self._leaning
            if was_down != (reach >= (RELEASED if was_down else PUSHED)):
                self._leaning ^= {name}
                yield name, not was_down


class Pads:
    """Pads are told apart by SDL's instance id, which identical models do not share."""

    def __init__(self) -> None:
        self.connected: dict[int, Pad] = {}
        """In the order of plugging in."""
        self._has_driver = sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) == 0

    def close(self) -> None:
        for instance in list(self.connected):
            self.unplug(instance)
        if self._has_driver:
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def plug(self, device_index: int) -> None:
        instance = sdl2.SDL_JoystickGetDeviceInstanceID(device_index)
        if instance not in self.connected and (controller := sdl2.SDL_GameControllerOpen(device_index)):
            self.connected[instance] = Pad(
                controller, bytes(sdl2.SDL_JoystickGetDeviceGUID(device_index).data)
            )

    def unplug(self, instance: int) -> None:
        if pad := self.connected.pop(instance, None):
            sdl2.SDL_GameControllerClose(pad.controller)
