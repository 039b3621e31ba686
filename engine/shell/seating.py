"""Which device plays in which seat."""

from collections.abc import Collection, Hashable, Iterable

from engine import Button
from engine.shell.bindings import KEYBOARD_1, PAD
from engine.shell.devices import Device, Presses

SEATS = 4


class Seating:
    def __init__(self) -> None:
        self.taken: dict[int, Device | None] = {}
        """A seat with no device goes to the next free one on which anything is pressed."""
        self._devices: list[Device] = []
        self._unplugged: dict[int, Hashable] = {}
        """Identities by seat, in the order of unplugging."""

    def reset(self, seats: Iterable[int] = ()) -> None:
        self.taken = dict.fromkeys(seats)
        self._unplugged.clear()

    def leave(self, seat: int) -> None:
        del self.taken[seat]
        self._unplugged.pop(seat, None)

    def keep(self, seats: Collection[int]) -> None:
        """Frees every other seat."""
        for seat in [seat for seat in self.taken if seat not in seats]:
            self.leave(seat)

    def update(self, devices: list[Device]) -> list[int]:
        """Call once a tick. Returns the seats whose pads have just come out."""
        lost = [seat for seat, device in self.taken.items() if device and device not in devices]
        for seat in lost:
            if device := self.taken[seat]:
                self.taken[seat], self._unplugged[seat] = None, device.identity
        for device in devices:
            former = [seat for seat, identity in self._unplugged.items() if identity == device.identity]
            if former and device not in self._devices:
                self._sit(former[-1], device)
        self._devices = devices
        for device in self._free_devices():
            waiting = [seat for seat, holder in self.taken.items() if holder is None]
            if device.pressed and waiting:
                self._sit(min(waiting), device)
                if len(self.taken) > 1 and device.presses.starts:
                    device.swallow()
            elif device.pressed & ~Button.START and device is self._spare():
                self._sit(next(iter(self.taken)), device)
        return lost

    def admit(self, seats: int = SEATS) -> list[int]:
        """Gives the lowest free seat to each free device that asks for one, and returns those seats."""
        admitted = []
        for device in self._free_devices():
            free = [seat for seat in range(seats) if seat not in self.taken]
            if free and device.presses.confirms:
                self._sit(free[0], device)
                device.swallow()
                admitted.append(free[0])
        return admitted

    def held(self, seat: int) -> Button:
        """What the seat's fighter is given."""
        device, spare = self.taken.get(seat), self._spare()
        if device is None:
            return Button.NONE
        return (device.held | (spare.held if spare else Button.NONE)) & ~Button.START

    def presses(self, seat: int) -> Presses:
        device = self.taken.get(seat)
        return device.presses if device else Presses()

    def swallow(self, seat: int) -> None:
        if device := self.taken.get(seat):
            device.swallow()

    def _free_devices(self) -> list[Device]:
        return [device for device in self._devices if device not in self.taken.values()]

    def _sit(self, seat: int, device: Device) -> None:
        """Keys only stand in for an unplugged pad, which gets the seat back."""
        self.taken[seat] = device
        if device.layout == PAD:
            self._unplugged.pop(seat, None)

    def _spare(self) -> Device | None:
        """A lone player has both the first keys and the first pad. Start on the idle one joins instead."""
        if len(self.taken) != 1:
            return None
        pair = [device for device in self._devices if device.layout in (KEYBOARD_1, PAD)][:2]
        others = [device for device in pair if device not in self.taken.values()]
        return others[0] if len(pair) == 2 and len(others) == 1 else None
