"""Plays trials, on as many processes as are asked for."""

import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from engine.bot import Bot
from engine.game import Game, load
from engine.probe import Probe, ScriptMeter
from engine.records import Outcome, Setup
from scripting import ScriptLimitError

MOST_WINDOWS_WORKERS = 61
"""A pool refuses more there."""

_workers_game: Game


@dataclass(frozen=True)
class Damage:
    source: str
    """An entity's name, or else "pit", "clock" or "script"."""
    move: str
    hits: int
    amount: int


@dataclass(frozen=True)
class ScriptUse:
    file: str
    calls: int
    seconds: float


@dataclass(frozen=True)
class Trial:
    """One level, played by the bot. All but the scripts' `seconds` follows from the seed."""

    seed: int
    outcome: Outcome | None
    ticks: int
    checksum: int
    lives_lost: int
    damage: tuple[Damage, ...]
    scripts: tuple[ScriptUse, ...]
    script_errors: tuple[str, ...]
    halted: bool = False
    """Whether scripts ended it, by passing a limit."""


def play_trial(game: Game, setup: Setup, last_tick: int) -> Trial:
    world = game.start(**asdict(setup))
    bots = [Bot(seat.number) for seat in world.seats]
    probe, meter = Probe(world), ScriptMeter(world)
    hits: Counter[tuple[str, str]] = Counter()
    amounts: Counter[tuple[str, str]] = Counter()
    lives, lives_lost = [seat.lives for seat in world.seats], 0
    fatal: list[str] = []
    while world.outcome is None and world.tick < last_tick and not fatal:
        try:
            world.step(*[bot.buttons(world) for bot in bots])
        except ScriptLimitError as error:
            fatal.append(str(error))
        for harm in probe.read_harms():
            key = harm.culprit or harm.cause, harm.move or (harm.cause if harm.culprit else "")
            hits[key] += 1
            amounts[key] += harm.amount
        # Counted as they go, since a life that is won would hide one that was lost.
        if world.tick % game.tick_rate == 0 or world.outcome or world.tick == last_tick:
            before, lives = lives, [seat.lives for seat in world.seats]
            lives_lost += sum(max(old - new, 0) for old, new in zip(before, lives, strict=False))
    return Trial(
        setup.seed,
        world.outcome,
        world.tick,
        world.checksum(),
        lives_lost,
        tuple(Damage(*key, hits[key], amount) for key, amount in sorted(amounts.items())),
        tuple(ScriptUse(file, *cost) for file, cost in sorted(meter.costs().items())),
        (*world.script_errors, *fatal),
        world.halted,
    )


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _prepare_worker(path: Path, overlay: Path | None) -> None:
    global _workers_game
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker at once, with no traceback
    _workers_game = load(path, overlay=overlay)


def _play_in_worker(setup: Setup, last_tick: int) -> Trial:
    return play_trial(_workers_game, setup, last_tick)


@contextmanager
def play_trials(
    game: Game, setup: Setup, seeds: Sequence[int], last_tick: int, jobs: int | None = None
) -> Iterator[Iterator[Trial]]:
    """Gives the trials in the order in which they end. Without `jobs` it uses every core.

    The processes start on entering, so a caller's threads are never forked.
    """
    setups = [replace(setup, seed=seed) for seed in seeds]
    jobs = min(jobs or usable_cores(), len(setups))
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_WORKERS)
    if jobs <= 1:
        yield (play_trial(game, each, last_tick) for each in setups)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_prepare_worker, initargs=(game.path, game.overlay))
    try:
        pending = [pool.submit(_play_in_worker, each, last_tick) for each in setups]
        yield (each.result() for each in as_completed(pending))
    finally:
        pool.shutdown(cancel_futures=True)
