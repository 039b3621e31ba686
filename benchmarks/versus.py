"""Logic and drawing beside OpenBOR, on one crowd module."""

import re
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import engine
from benchmarks.bench import Bench, UnfairRunError, adapter
from benchmarks.engines import WARM_SECONDS, time_beltline, time_openbor
from benchmarks.table import Measure, Row, best_of, figure, judged

# By the number of enemies.
LOGIC_TARGETS = {10: 5, 100: 25, 1000: 200}
SCRIPT_TARGETS = {10: 1.5, 100: 4, 1000: 30}
DRAWING_TARGETS = {10: 2, 100: 2}
TIMED_SECONDS = {10: 60, 100: 20, 1000: 3}
ROUNDS = {10: 9, 100: 6, 1000: 3}

LOGIC_FPS = 4
"""The fewest frames at which OpenBOR drops no tick. Drawing then hardly cools either engine's caches."""
DRAWING_FPS = 60
PORTABLE_SECONDS = 1
_CENSUS = re.compile(r"census (\d+) (\d+) (\d+) (\d+)")


def _compare(
    bench: Bench, enemies: int, module: Path, fps: int, part: str, *others: Measure
) -> tuple[float | None, list[float]]:
    """OpenBOR's figure if there is a binary, then Beltline's and those of `others`."""
    game, seconds = engine.load(module), TIMED_SECONDS[enemies]
    measures = [lambda: getattr(time_beltline(game, fps, seconds), part), *others]
    if bench.openbor:
        measures.append(lambda: getattr(time_openbor(bench, module, fps, seconds), part))
    figures = best_of(bench.rounds(ROUNDS[enemies]), measures)
    return figures.pop() if bench.openbor else None, figures


def _row(name: str, ours: float, theirs: float | None, target: float | None) -> Row:
    if theirs is None:
        return Row(name, figure(ours, " ms/s"), "needs --openbor")
    against = f"OpenBOR {figure(theirs, ' ms/s')}"
    return judged(name, figure(ours, " ms/s"), against, theirs / ours, "x faster", "at least", target)


def logic(bench: Bench) -> Iterator[Row]:
    for enemies, target in LOGIC_TARGETS.items():
        theirs, (ours,) = _compare(bench, enemies, bench.crowd(enemies), LOGIC_FPS, "logic")
        yield _row(f"Logic, {enemies:,} enemies", ours, theirs, target)


def _portable_logic(game: engine.Game) -> float:
    with adapter("portable"):
        return time_beltline(game, LOGIC_FPS, PORTABLE_SECONDS).logic


def scripts(bench: Bench) -> Iterator[Row]:
    for enemies, target in SCRIPT_TARGETS.items():
        module = bench.crowd(enemies, script=True)
        portable = partial(_portable_logic, engine.load(module))
        theirs, (direct, slow) = _compare(bench, enemies, module, LOGIC_FPS, "logic", portable)
        yield _row(f"Logic with a script each, {enemies:,} enemies", direct, theirs, target)
        yield _row("The same, portable adapter", slow, theirs, None)


def drawing(bench: Bench) -> Iterator[Row]:
    for enemies, target in DRAWING_TARGETS.items():
        theirs, (ours,) = _compare(bench, enemies, bench.crowd(enemies), DRAWING_FPS, "drawing")
        yield _row(f"Drawing 60 frames, {enemies:,} enemies", ours, theirs, target)


def _activity(log: str, enemies: int, tick_rate: int) -> str:
    counts = [tuple(map(int, each)) for each in _CENSUS.findall(log)]
    timed = [each[1:] for each in counts if each[0] >= WARM_SECONDS * tick_rate]
    if not timed:
        raise UnfairRunError(f"no census was logged:\n{log[-1000:]}")
    alive, moving, attacking = (sum(column) / len(timed) / enemies for column in zip(*timed, strict=True))
    return f"{alive:.0%}, {moving:.0%}, {attacking:.0%}"


def work(bench: Bench) -> Iterator[Row]:
    """Untimed runs, in which one script counts the crowd in both engines."""
    for enemies, seconds in TIMED_SECONDS.items():
        module = bench.crowd(enemies, variant="census")
        (module / "data/scripts").mkdir(exist_ok=True)
        shutil.copyfile(Path(__file__).with_name("census.c"), module / "data/scripts/updated.c")
        game = engine.load(module)
        ours = _activity(time_beltline(game, LOGIC_FPS, seconds).log, enemies, game.tick_rate)
        theirs = "needs --openbor"
        if bench.openbor:
            log = time_openbor(bench, module, LOGIC_FPS, seconds).log
            theirs = f"OpenBOR {_activity(log, enemies, game.tick_rate)}"
        yield Row(f"Alive, moving, attacking, of {enemies:,}", ours, theirs)
