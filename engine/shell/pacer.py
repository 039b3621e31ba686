"""Decides how many ticks each frame runs. It reads no clock: times, in seconds, are passed in."""

import math
from collections.abc import Callable, Iterator

MAX_CATCH_UP = 0.1
"""Seconds of play that one frame may run. Time lost beyond this is forgotten."""
MAX_LEAD, MAX_LAG = 1.25, 0.5
"""Ticks by which the next deadline may be ahead or behind before the ticks per frame change.

Without this slack, a display whose refreshes fall close to the deadlines gets 0, 2, 0, 2 ticks.
"""


def briefly(count: int, clock: Callable[[], float]) -> Iterator[int]:
    """As `range`, but for no longer than MAX_CATCH_UP, so that slow ticks cannot freeze a window."""
    start = clock()
    for number in range(count):
        yield number
        if clock() - start > MAX_CATCH_UP:
            return


class Pacer:
    def __init__(self, tick_rate: int, now: float) -> None:
        self._period = 1 / tick_rate
        self._most = max(round(MAX_CATCH_UP * tick_rate), 1)
        self._deadline = now
        self._stride = 1

    def restart(self, now: float) -> None:
        """Forgets the time that has passed, as after a pause."""
        self._deadline = now
        self._stride = 1

    def wait(self, now: float) -> float:
        """How long to sleep until a tick is due."""
        return max(self._deadline - now, 0)

    def take(self, now: float) -> int:
        """The ticks to run before the next frame is drawn."""
        late = (now - self._deadline) / self._period
        if late < 0:
            return 0
        if late >= self._most + MAX_LAG:
            self.restart(now + self._period)
            return self._most
        if not -MAX_LEAD <= late - self._stride < MAX_LAG:
            self._stride = min(math.floor(late) + 1, self._most)
        self._deadline += self._stride * self._period
        return self._stride
