"""The cost of crossing into the engine: from Lua, from Python, and from two threads."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from lupa.lua54 import LuaRuntime

import engine
from benchmarks import crowds
from benchmarks.bench import Bench, adapter
from benchmarks.table import Measure, Row, best_of, cpu_seconds, figure, judged

UPDATERS = 1000
MOST_UPDATE_RATIO = 2.5
ROLLBACK_TICKS = 8
MOST_ROLLBACK_PERCENT = 3
FRAME_SECONDS = 1 / 60
STEPS = 20_000
MOST_STEP_MICROSECONDS = 1
THREAD_TICKS = 30_000
LEAST_THREAD_GAIN = 1.7


def _update_measure(game: engine.Game, ticks: int) -> Measure:
    """A whole tick is charged to the scripts, though they replace the native AI."""
    tick = crowds.tick_measure(crowds.crowd(game, "Typical", UPDATERS, players=1), ticks)
    return lambda: tick() / UPDATERS


def _plain_update_measure(ticks: int) -> Measure:
    lua = LuaRuntime()
    lua.execute((crowds.PACK / "Scripts/typical.lua").read_text())
    play = lua.execute(Path(__file__).with_name("plain_tables.lua").read_text(), UPDATERS)
    return lambda: cpu_seconds(lambda: play(ticks)) / ticks / UPDATERS * 1e6


def lua(bench: Bench) -> Iterator[Row]:
    game = engine.load(crowds.PACK)
    with adapter("portable"):
        portable = _update_measure(game, crowds.PUNCH_TICKS)
    measures = [_update_measure(game, 120), portable, _plain_update_measure(120)]
    direct, slow, plain = best_of(bench.rounds(15), measures)
    against = f"plain tables {figure(plain, ' µs')}"
    for name, ours, target in (
        ("A typical Lua `update`", direct, MOST_UPDATE_RATIO),
        ("The same, portable adapter", slow, None),
    ):
        yield judged(name, figure(ours, " µs"), against, ours / plain, "x", "at most", target)


def _rollback_measure(world: engine.World, count: int) -> Measure:
    def roll_back() -> None:
        for _ in range(count):
            world.snapshot()
            world.restore(start)
            for tick in range(ROLLBACK_TICKS):
                world.step(engine.Button.ATTACK if tick < 4 else 0)

    start = world.snapshot()
    return lambda: cpu_seconds(roll_back) / count


def rollback(bench: Bench) -> Iterator[Row]:
    """The five enemies are those of the Gang pack, each with a script of its own."""
    game = engine.load("Gang")

    def brawl() -> engine.World:
        world = game.arena(seed=1, invincible=True)
        world.spawn("Axel", x=200, depth=190, player=0)
        for place, name in enumerate(("Hothead", "Shiv", "Moocher", "Bouncer", "Kingpin")):
            world.spawn(name, x=60 + 70 * place, depth=170 + 8 * place).set("health", 10**6)
        crowds.fight(world, crowds.WARM_UP_TICKS)
        return world

    with adapter("portable"):
        portable = _rollback_measure(brawl(), 20)
    direct, slow = best_of(bench.rounds(15), [_rollback_measure(brawl(), 200), portable])
    for name, ours, target in (
        (f"Snapshot, restore and {ROLLBACK_TICKS} ticks, five Lua enemies", direct, MOST_ROLLBACK_PERCENT),
        ("The same, portable adapter", slow, None),
    ):
        share = ours / FRAME_SECONDS * 100
        yield judged(name, figure(ours * 1e6, " µs"), "a 60 Hz frame", share, "%", "at most", target)


def _step_measures(world: engine.World) -> list[Measure]:
    start, button = world.snapshot(), engine.Button.ATTACK

    def singly() -> None:
        for _ in range(STEPS):
            world.step(button)

    def together() -> None:
        world.step(button, ticks=STEPS)

    def measure(work: Callable[[], None]) -> float:
        world.restore(start)
        return cpu_seconds(work) / STEPS * 1e6

    return [partial(measure, singly), partial(measure, together)]


def step(bench: Bench) -> Iterator[Row]:
    for name, game, hero, foe in (
        ("pack", "Classic", "Axel", "Galsia"),
        ("module", "Rooftops", "Dex", "Rivet"),
    ):
        world = engine.load(game).arena(seed=1, invincible=True)
        world.spawn(hero, x=100, depth=200, player=0)
        world.spawn(foe, x=200, depth=200)
        singly, together = best_of(bench.rounds(15), _step_measures(world))
        ours, against = figure(singly, " µs"), f"the tick itself {figure(together, ' µs')}"
        extra = singly - together
        yield judged(
            f"`world.step()`, {name}", ours, against, extra, " µs more", "at most", MOST_STEP_MICROSECONDS
        )


def threads(bench: Bench) -> Iterator[Row]:
    """By the wall clock, so it needs two idle cores."""
    game = engine.load(crowds.PACK)
    worlds = [crowds.crowd(game, "Galsia", 100) for _ in range(2)]
    starts = [world.snapshot() for world in worlds]

    def measure(count: int) -> float:
        for world, start in zip(worlds, starts, strict=True):
            world.restore(start)
        with ThreadPoolExecutor(count) as pool:
            began = time.perf_counter()
            list(pool.map(crowds.fight, worlds, [THREAD_TICKS] * len(worlds)))
            return (time.perf_counter() - began) * 1e3

    one, two = best_of(bench.rounds(9), [partial(measure, 1), partial(measure, 2)])
    ours, against = figure(two, " ms"), f"one thread {figure(one, ' ms')}"
    yield judged("Two worlds on two threads", ours, against, one / two, "x", "at least", LEAST_THREAD_GAIN)
