"""Proves that a world rewinds: after every tick it rolls back, plays the same buttons, and compares."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from engine.records import Snapshot
from engine.world import World

ROLLBACK_TICKS = 8


class DesyncError(Exception):
    """Playing the same buttons again gave another world."""


class _Tick(NamedTuple):
    before: Snapshot
    buttons: Sequence[int]
    checksum: int


class SyncTest:
    def __init__(self, world: World) -> None:
        self._world = world
        self._history: deque[_Tick] = deque(maxlen=ROLLBACK_TICKS)
        self._before = world.snapshot()

    def verify(self, buttons: Sequence[int]) -> None:
        """Call after each tick, with the buttons that it was given. Discards the world's unread log."""
        world = self._world
        self._history.append(_Tick(self._before, buttons, world.checksum()))
        world.restore(self._history[0].before)
        for tick in self._history:
            world.step(*tick.buttons)
            if world.checksum() != tick.checksum:
                raise DesyncError(
                    f"sync test failed: tick {world.tick} came out differently after a rollback to tick "
                    f"{self._history[0].before.tick}"
                )
        world.read_log()
        self._before = world.snapshot()
