"""The statistics of a batch of trials."""

import math
import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.trials.playing import Damage, ScriptUse, Trial

Z_95 = 1.96
# Student's t at 95% for 1 to 4 degrees of freedom; `_t_95` is within 1% above that.
_SMALL_T_95 = (12.71, 4.30, 3.18, 2.78)


def _t_95(freedom: int) -> float:
    if freedom <= len(_SMALL_T_95):
        return _SMALL_T_95[freedom - 1]
    return Z_95 + 2.37 / freedom + 3.3 / freedom**2


class Estimate(NamedTuple):
    """A mean, and the range in which that of all seeds lies with 95% confidence."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate | None":
        if not values:
            return None
        mean, count = statistics.fmean(values), len(values)
        margin = _t_95(count - 1) * statistics.stdev(values) / math.sqrt(count) if count > 1 else math.inf
        return cls(mean, mean - margin, mean + margin)

    @classmethod
    def of_rate(cls, successes: int, count: int) -> "Estimate":
        """Wilson's interval, which stays honest when every run goes one way."""
        rate, weight = successes / count, Z_95**2 / count
        middle = (rate + weight / 2) / (1 + weight)
        margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
        return cls(rate, max(middle - margin, 0), min(middle + margin, 1))

    def minus(self, other: "Estimate") -> "Estimate":
        """Takes the two as independent: after a change, the same seed soon gives another fight."""
        change = self.mean - other.mean
        below = math.hypot(self.mean - self.low, other.high - other.mean)
        above = math.hypot(self.high - self.mean, other.mean - other.low)
        return Estimate(change, change - below, change + above)

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class Source(NamedTuple):
    """Whatever hurt the players, with its means for a run."""

    name: str
    damage: Estimate
    hits: float
    moves: dict[str, float]
    """The damage of each, the worst first."""


@dataclass(frozen=True)
class Findings:
    """`trials` is not empty."""

    tick_rate: int
    trials: tuple[Trial, ...]

    def seeds_with(self, outcome: str | None) -> list[int]:
        return [trial.seed for trial in self.trials if trial.outcome == outcome and not trial.halted]

    def _per_run(self, measure: Callable[[Trial], float]) -> Estimate:
        estimate = Estimate.of([measure(trial) for trial in self.trials])
        assert estimate is not None
        return estimate

    def _mean(self, values: Iterable[float]) -> float:
        return sum(values) / len(self.trials)

    @property
    def clear_rate(self) -> Estimate:
        return Estimate.of_rate(len(self.seeds_with("cleared")), len(self.trials))

    @property
    def seconds_to_clear(self) -> Estimate | None:
        return Estimate.of([each.ticks / self.tick_rate for each in self.trials if each.outcome == "cleared"])

    @property
    def lives_lost(self) -> Estimate:
        return self._per_run(lambda trial: trial.lives_lost)

    def damage(self, source: str | None = None) -> Estimate:
        """From that source, or from all."""
        return self._per_run(
            lambda trial: sum(each.amount for each in trial.damage if source in (None, each.source))
        )

    @property
    def sources(self) -> list[Source]:
        """The worst first."""
        entries: dict[str, list[Damage]] = {}
        for trial in self.trials:
            for each in trial.damage:
                entries.setdefault(each.source, []).append(each)
        found = [self._source(name, damage) for name, damage in sorted(entries.items())]
        return sorted(found, key=lambda source: -source.damage.mean)

    def _source(self, name: str, entries: list[Damage]) -> Source:
        moves = {
            move: self._mean(each.amount for each in entries if each.move == move)
            for move in sorted({each.move for each in entries if each.move})
        }
        worst_first = dict(sorted(moves.items(), key=lambda move: -move[1]))
        return Source(name, self.damage(name), self._mean(each.hits for each in entries), worst_first)

    @property
    def scripts(self) -> list[ScriptUse]:
        """Totals over all runs, the dearest first."""
        totals: dict[str, ScriptUse] = {}
        for trial in self.trials:
            for use in trial.scripts:
                total = totals.get(use.file, ScriptUse(use.file, 0, 0))
                totals[use.file] = ScriptUse(use.file, total.calls + use.calls, total.seconds + use.seconds)
        return sorted(totals.values(), key=lambda use: -use.seconds)

    @property
    def game_seconds(self) -> float:
        return sum(trial.ticks for trial in self.trials) / self.tick_rate

    @property
    def script_errors(self) -> dict[str, list[int]]:
        """Each with the seeds that meet it."""
        found: dict[str, list[int]] = {}
        for trial in self.trials:
            for error in trial.script_errors:
                found.setdefault(error, []).append(trial.seed)
        return found
