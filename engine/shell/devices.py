"""What a player holds: a set of keys, or a pad."""

from collections.abc import Hashable
from typing import NamedTuple

from engine import Button
from engine.shell.latch import Latch

DIRECTIONS = Button.LEFT | Button.RIGHT | Button.UP | Button.DOWN
CONFIRM = Button.ATTACK | Button.JUMP | Button.START
REPEAT_DELAY, REPEAT_PERIOD = 0.35, 0.09
"""Seconds, for a direction that is held in a menu."""


class Presses(NamedTuple):
    """One tick's new presses, as a menu reads them."""

    buttons: Button = Button.NONE

    @property
    def across(self) -> int:
        return (Button.RIGHT in self.buttons) - (Button.LEFT in self.buttons)

    @property
    def down(self) -> int:
        return (Button.DOWN in self.buttons) - (Button.UP in self.buttons)

    @property
    def confirms(self) -> bool:
        return bool(self.buttons & CONFIRM)

    @property
    def cancels(self) -> bool:
        return Button.SPECIAL in self.buttons

    @property
    def starts(self) -> bool:
        return Button.START in self.buttons


class Device:
    def __init__(self, layout: str, identity: Hashable = None) -> None:
        self.layout = layout
        self.identity = identity
        """What a pad still has in common with itself after it is plugged in again."""
        self.latch = Latch()
        self.held = Button.NONE
        self.pressed = Button.NONE
        """Newly this tick."""
        self.presses = Presses()
        """`pressed`, with a held direction repeating."""
        self._muted = Button.NONE
        self._until_repeat = REPEAT_DELAY

    def tick(self, seconds: float) -> None:
        down = self.latch.take()
        self._muted &= down
        held = down & ~self._muted
        self.pressed, self.held = held & ~self.held, held
        self.presses = Presses(self.pressed)
        self._until_repeat -= seconds
        if self.pressed or not held & DIRECTIONS:
            self._until_repeat = REPEAT_DELAY
        elif self._until_repeat <= 0:
            self._until_repeat = REPEAT_PERIOD
            self.presses = Presses(held & DIRECTIONS)

    def swallow(self) -> None:
        """This tick's presses have been dealt with: the buttons count as up until they are pressed again."""
        self._muted |= self.pressed & ~DIRECTIONS
        self.held &= ~self._muted
        self.pressed, self.presses = Button.NONE, Presses()
