"""Rows of the table, and how their figures are taken."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Measure = Callable[[], float]

HEADING = "| Measure | Beltline | Against | Result | Target | |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    name: str
    ours: str
    against: str
    result: str = ""
    target: str = ""
    is_met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.is_met]
        return f"| {' | '.join((self.name, self.ours, self.against, self.result, self.target, verdict))} |"


def figure(value: float, unit: str = "") -> str:
    """To three significant digits."""
    digits = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2 if abs(value) >= 1 else 3
    return f"{value:,.{digits}f}{unit}"


def judged(
    name: str,
    ours: str,
    against: str,
    result: float,
    unit: str,
    bound: Literal["at least", "at most"],
    target: float | None,
) -> Row:
    if target is None:
        return Row(name, ours, against, figure(result, unit))
    is_met = result >= target if bound == "at least" else result <= target
    return Row(name, ours, against, figure(result, unit), f"{bound} {target:g}{unit}", is_met)


def best_of(rounds: int, measures: Sequence[Measure]) -> list[float]:
    """The least of each. They take turns, so that a slow spell of the machine hurts them alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [min(column) for column in zip(*results, strict=True)]


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start
