"""Times ticks and drawing for a crowd on one screen: `python -m benchmarks.crowd`.

Four invincible players punch while the crowd moves and attacks; nobody dies. Each figure is thread
CPU time, the best of several runs from one snapshot, with the crowd sizes interleaved.
"""

import os
import platform
import random
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import engine
from scripting import ADAPTER_VARIABLE, direct

SIZES = (10, 100, 1000)
MAX_GROWTH = 15
ROUNDS = 9
WARM_UP_TICKS = 300
PLAYERS = 4
PUNCH_TICKS = 30
"""Buttons change this often, which makes the cost of calling step() negligible."""


def fight(world: engine.World, ticks: int) -> None:
    for turn in range(ticks // PUNCH_TICKS):
        world.step(*[engine.Button.ATTACK * (turn % 2)] * PLAYERS, ticks=PUNCH_TICKS)


def crowd(game: engine.Game, enemy: str, size: int) -> engine.World:
    world = game.arena(seed=1, invincible=True)
    scatter = random.Random(1)
    for player in range(PLAYERS):
        world.spawn("Axel", x=140 + 40 * player, depth=160 + 16 * player, player=player)
    for _ in range(size):
        world.spawn(enemy, x=scatter.uniform(20, 380), depth=scatter.uniform(156, 216)).set("health", 10**6)
    fight(world, WARM_UP_TICKS)
    return world


def draw(world: engine.World, frames: int) -> None:
    for _ in range(frames):
        world.render()


def microseconds(
    worlds: list[engine.World], work: Callable[[engine.World, int], None], count: int
) -> list[float]:
    snapshots = [world.snapshot() for world in worlds]
    best = [float("inf")] * len(worlds)
    for _ in range(ROUNDS):
        for index, world in enumerate(worlds):
            world.restore(snapshots[index])
            start = time.thread_time()
            work(world, count)
            best[index] = min(best[index], (time.thread_time() - start) / count * 1e6)
            if world.script_errors or world.kills:
                sys.exit(f"the crowd stopped doing its work: {world.script_errors}")
    return best


def report(label: str, times: list[float]) -> bool:
    growth = max(larger / smaller for smaller, larger in pairwise(times))
    print(f"| {label} | {' | '.join(f'{each:,.2f}' for each in times)} | {growth:.1f} |", flush=True)
    return growth <= MAX_GROWTH


def main() -> None:
    game = engine.load(Path(__file__).parent / "Crowd")
    print(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}\n")
    print(f"| Microseconds | {' | '.join(f'{size:,} enemies' for size in SIZES)} | Worst growth |")
    print("|---" * (len(SIZES) + 2) + "|")
    cases = [("native", "Galsia", "", 600), ("Lua, portable adapter", "Chaser", "portable", 30)]
    if direct.AVAILABLE:
        cases.insert(1, ("Lua, direct adapter", "Chaser", "direct", 120))
    scales = True
    for label, enemy, adapter, ticks in cases:
        os.environ[ADAPTER_VARIABLE] = adapter
        worlds = [crowd(game, enemy, size) for size in SIZES]
        scales &= report(f"Tick, {label}", microseconds(worlds, fight, ticks))
        if adapter != "portable":
            scales &= report(f"Frame, {label}", microseconds(worlds, draw, 20))
    print(f"\nTen times the enemies costs {'at most' if scales else 'OVER'} {MAX_GROWTH} times as much.")


if __name__ == "__main__":
    main()
