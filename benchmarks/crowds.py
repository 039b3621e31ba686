"""A Classic crowd on one screen: four invincible players punch, and nobody dies."""

import random
from pathlib import Path

import engine
from benchmarks.bench import UnfairRunError
from benchmarks.table import Measure, cpu_seconds

PACK = Path(__file__).parent / "Crowd"
WARM_UP_TICKS = 300
PUNCH_TICKS = 30
"""Buttons change this often, which makes the cost of calling step() negligible."""


def fight(world: engine.World, ticks: int) -> None:
    players = len(world.players)
    for turn in range(ticks // PUNCH_TICKS):
        world.step(*[engine.Button.ATTACK * (turn % 2)] * players, ticks=PUNCH_TICKS)


def crowd(game: engine.Game, enemy: str, size: int, players: int = 4) -> engine.World:
    world = game.arena(seed=1, invincible=True)
    scatter = random.Random(1)
    for player in range(players):
        world.spawn("Axel", x=140 + 40 * player, depth=160 + 16 * player, player=player)
    for _ in range(size):
        world.spawn(enemy, x=scatter.uniform(20, 380), depth=scatter.uniform(156, 216)).set("health", 10**6)
    fight(world, WARM_UP_TICKS)
    return world


def tick_measure(world: engine.World, ticks: int) -> Measure:
    """Microseconds a tick, always from the world as it is now."""
    start = world.snapshot()

    def measure() -> float:
        world.restore(start)
        seconds = cpu_seconds(lambda: fight(world, ticks))
        if world.script_errors or world.kills:
            raise UnfairRunError(f"the crowd stopped doing its work: {world.script_errors}")
        return seconds / ticks * 1e6

    return measure
