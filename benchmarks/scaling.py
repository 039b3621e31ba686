"""How time and memory grow with ten times the entities."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import engine
from benchmarks import crowds
from benchmarks.bench import Bench
from benchmarks.child import ask_child
from benchmarks.engines import time_beltline
from benchmarks.table import Row, best_of, figure, judged
from benchmarks.versus import LOGIC_FPS

SIZES = (4, 40, 400, 4000)
MOST_GROWTH = 12
TICKS = 240
MODULE_SECONDS = 2


def _row(name: str, figures: Sequence[float], unit: str) -> Row:
    growth = max(larger / smaller for smaller, larger in pairwise(figures))
    sizes = ", ".join(f"{size:,}" for size in SIZES[-len(figures) :])
    ours = ", ".join(map(figure, figures)) + unit
    return judged(name, ours, f"{sizes} enemies", growth, "x", "at most", MOST_GROWTH)


def _module_tick(game: engine.Game) -> float:
    return time_beltline(game, LOGIC_FPS, MODULE_SECONDS).logic / game.tick_rate * 1e3


def scaling(bench: Bench) -> Iterator[Row]:
    pack = engine.load(crowds.PACK)
    for name, enemy in (("native", "Galsia"), ("Lua", "Chaser")):
        measures = [crowds.tick_measure(crowds.crowd(pack, enemy, size), TICKS) for size in SIZES]
        yield _row(f"Growth of a tick, {name} pack", best_of(bench.rounds(9), measures), " µs")
        # The few pages that a handful of entities touch cannot be told from noise.
        kibibytes = [ask_child("crowd_memory", enemy, size)["kibibytes"] for size in SIZES[1:]]
        yield _row(f"Growth of a world's memory, {name} pack", kibibytes, " KiB")
    for name, script in (("native", False), ("scripted", True)):
        games = [engine.load(bench.crowd(size, script=script)) for size in SIZES]
        figures = best_of(bench.rounds(3), [partial(_module_tick, game) for game in games])
        yield _row(f"Growth of a tick, {name} module", figures, " µs")
