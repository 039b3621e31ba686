"""Sets a world's limit on memory, and keeps the snapshots that do not count against it."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from scripting.contracts import LuaObject
from scripting.limits import MEMORY_LIMIT, SNAPSHOT_MEMORY_LIMIT

if TYPE_CHECKING:
    from scripting.guard import Guard

BYTES_PER_SAVED_VALUE = 96
"""A generous estimate."""


class Memory:
    """Any thread may drop a snapshot, but only the world's user may touch its Lua, so this holds them."""

    def __init__(self, lua: LuaObject, guard: "Guard") -> None:
        self._lua, self._guard = lua, guard
        self.states: dict[object, LuaObject] = {}
        self._sizes: dict[object, int] = {}
        self._allowance = 0
        self._dropped: list[object] = []
        self._apply(True)

    @property
    def _limit(self) -> int:
        return MEMORY_LIMIT + min(self._allowance, SNAPSHOT_MEMORY_LIMIT)

    def _apply(self, is_limited: bool) -> None:
        self._is_limited = is_limited
        self._guard.limit_memory(self._limit if is_limited else 0)

    @contextmanager
    def limited(self, is_limited: bool) -> Iterator[None]:
        was_limited = self._is_limited
        self._apply(is_limited)
        try:
            yield
        finally:
            self._apply(was_limited)

    def keep(self, owner: object, state: LuaObject, value_count: int) -> object:
        """For as long as `owner` lives. Returns its key in `states`. Call it while memory is unlimited."""
        key = object()
        self.states[key], self._sizes[key] = state, value_count * BYTES_PER_SAVED_VALUE
        self._allowance += self._sizes[key]
        weakref.finalize(owner, self._dropped.append, key).atexit = False
        return key

    def release_dropped(self) -> None:
        """Call it while memory is unlimited."""
        if not self._dropped:
            return
        while self._dropped:
            key = self._dropped.pop()
            del self.states[key]
            self._allowance -= self._sizes.pop(key)
        if self._guard.memory_used > self._limit:
            self._lua.gccollect()  # or the next script would, on its own clock

    def is_full(self) -> bool:
        if self._guard.memory_used <= SNAPSHOT_MEMORY_LIMIT:
            return False
        self._lua.gccollect()
        return (
            self._guard.memory_used > SNAPSHOT_MEMORY_LIMIT - MEMORY_LIMIT
        )  # nearer, each one would collect
