"""Turns presses and releases at any moment into one set of buttons a tick."""

from collections.abc import Hashable

from engine import Button


class Latch:
    """One device's buttons. Every press reaches the world as a press, however short it is."""

    def __init__(self) -> None:
        self._sources: dict[Hashable, Button] = {}
        self._held = Button.NONE
        self._unsent = Button.NONE
        self._sent = Button.NONE

    def hold(self, source: Hashable, buttons: Button) -> None:
        """Sets all that one key or button is holding."""
        self._sources[source] = buttons
        held = Button.NONE
        for each in self._sources.values():
            held |= each
        self._unsent |= held & ~self._held
        self._held = held

    def take(self) -> Button:
        # A button pressed anew since the last tick is up for this one, or the world would see one long hold.
        repeated = self._unsent & self._sent
        self._sent = (self._held | self._unsent) & ~repeated
        self._unsent = repeated
        return self._sent
