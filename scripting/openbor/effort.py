"""Finds the functions that are sure to end soon, which can run without the cost of counting instructions."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

SHORT = 4000
"""The most expressions that a short function evaluates, with those of all that it calls."""
DEEPEST_CALL = 12
UNBOUNDED = math.inf


@dataclass
class Effort:
    """What one run of a function may take at most."""

    expressions: float = 0
    calls: list[str] = field(default_factory=list)
    """By Lua's name, once for each place that makes one."""
    alternatives: list[str] = field(default_factory=list)
    """Functions of which it calls only one."""

    def include(self, other: "Effort") -> None:
        self.expressions += other.expressions
        self.calls += other.calls


def totals(functions: Mapping[str, Effort], foreign: Mapping[str, float]) -> dict[str, float]:
    """Each one's expressions with those of its callees. A name that is in neither mapping is a built-in's."""
    found = dict.fromkeys(functions, UNBOUNDED) | dict(foreign)
    pending = {name: effort for name, effort in functions.items() if effort.expressions <= SHORT}
    for _ in range(DEEPEST_CALL):  # each round settles the callers of the last, and never one that recurses
        for name, effort in pending.items():
            longest = max((found[each] for each in effort.alternatives), default=0)
            found[name] = effort.expressions + sum(found.get(each, 0) for each in effort.calls) + longest
        unsettled = {name: effort for name, effort in pending.items() if found[name] == UNBOUNDED}
        if len(unsettled) == len(pending):
            break
        pending = unsettled
    return found
