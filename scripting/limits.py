"""The limits that end a run. A call's budget, which only switches its script off, is in lua/budget.lua."""

from enum import IntEnum
from typing import NamedTuple

MEMORY_LIMIT = 64 << 20
SNAPSHOT_MEMORY_LIMIT = 1 << 30
"""For one world's scripts together with all their snapshots."""


class Allowance(NamedTuple):
    """For the scripts of one tick. Times are seconds of the thread's CPU.

    The clocks are for work that no instruction shows, such as a lookup among keys that collide. A script that
    is merely long meets its instructions first, unless it calls the engine through the portable adapter.
    """

    instructions: float
    call_time: float
    tick_time: float
    loading_time: float
    """Spent in reading and compiling files, and by Python's collector, which the other two leave out."""


IN_PLAY = Allowance(20_000_000, 0.75, 3, 30)
IN_SETUP = Allowance(100_000_000, 4, 10, 30)
"""In a module's tick 0."""


class Breach(IntEnum):
    """Numbered as in watchdog.pxd."""

    NONE = 0
    MEMORY = 1
    TICK_BUDGET = 2
    CALL_TIME = 3
    TICK_TIME = 4
    LOADING_TIME = 5
    STACK = 6


class ScriptLimitError(Exception):
    """Scripts passed a limit that ends the run. The message starts with a file and a line."""


class ScriptMemoryError(ScriptLimitError):
    """Scripts ran out of memory. When that happens depends on the collector, so the run cannot go on."""


SLOW_WORK = "does it work on huge strings, lists or tables, or is it caught in a chain of metatables?"
_CROWDED = "are there too many scripted entities, or does one spawn copies of itself?"


def error_for(breach: Breach, place: str, allowed: Allowance) -> ScriptLimitError:
    if breach is Breach.MEMORY:
        return ScriptMemoryError(f"{place}: scripts have used up their {MEMORY_LIMIT >> 20} MiB")
    messages = {
        Breach.TICK_BUDGET: f"scripts together ran past their budget of {allowed.instructions} instructions "
        f"in one tick; {_CROWDED}",
        Breach.CALL_TIME: f"the script ran for over {allowed.call_time} s in one call; {SLOW_WORK}",
        Breach.TICK_TIME: f"scripts together ran for over {allowed.tick_time} s in one tick; {_CROWDED}",
        Breach.LOADING_TIME: f"scripts spent over {allowed.loading_time} s of one tick in loading files",
        Breach.STACK: "the script set off another with no stack left; is there a recursion that never ends?",
    }
    return ScriptLimitError(f"{place}: {messages[breach]}")
