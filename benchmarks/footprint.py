"""Start-up time and memory, against a process that only imports numpy, sdl2 and lupa."""

import shutil
import statistics
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.child import ask_child
from benchmarks.table import Row, best_of, figure, judged

MOST_START_RATIO = 3
MOST_EXTRA_MEBIBYTES = 60
MOST_DRIFT_MEBIBYTES = 2
"""What counts as flat. Levels differ by about this much."""
MINUTES, QUICK_MINUTES = 60, 8


def _milliseconds(bench: Bench, task: tuple[object, ...], is_first_ever: bool = False) -> float:
    home = bench.scratch / ("new home" if is_first_ever else "home")
    if is_first_ever:
        shutil.rmtree(home, ignore_errors=True)
    began = time.perf_counter()
    ask_child(*map(str, task), home=home)
    return (time.perf_counter() - began) * 1e3


def _start_rows(bench: Bench, name: str, game: object) -> Iterator[Row]:
    """The first start ever has nothing in the user's cache folder."""
    starts = {
        "Start to first screen": partial(_milliseconds, bench, ("first_frame", game)),
        "Start to first level": partial(_milliseconds, bench, ("first_frame", game, "--level", 1)),
        "First start ever": partial(_milliseconds, bench, ("first_frame", game), is_first_ever=True),
    }
    floor, *times = best_of(bench.rounds(9), [partial(_milliseconds, bench, ("imports",)), *starts.values()])
    for start, ours in zip(starts, times, strict=True):
        figures = figure(ours, " ms"), f"the imports {figure(floor, ' ms')}"
        yield judged(f"{start}, {name}", *figures, ours / floor, "x", "at most", MOST_START_RATIO)


def start(bench: Bench) -> Iterator[Row]:
    yield from _start_rows(bench, "Classic", "Classic")
    yield from _start_rows(bench, "Beats of Rage", bench.game_data())


def memory(bench: Bench) -> Iterator[Row]:
    minutes = QUICK_MINUTES if bench.is_quick else MINUTES
    floor = ask_child("imports")["kibibytes"] / 1024
    played = ask_child("long_play", bench.game_data(), minutes, home=bench.scratch / "home")
    peak = played["kibibytes"] / 1024
    figures = figure(peak, " MiB"), f"the imports {figure(floor, ' MiB')}"
    name = f"Peak memory in {minutes} minutes of Beats of Rage"
    yield judged(name, *figures, peak - floor, " MiB more", "at most", MOST_EXTRA_MEBIBYTES)
    quarter = minutes // 4
    second, last = (statistics.fmean(played["by_minute"][at * quarter :][:quarter]) / 1024 for at in (1, 3))
    figures = figure(last, " MiB"), f"the second quarter {figure(second, ' MiB')}"
    name = "Mean memory in the last quarter of that"
    yield judged(name, *figures, last - second, " MiB more", "at most", MOST_DRIFT_MEBIBYTES)
