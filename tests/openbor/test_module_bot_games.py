"""The bot on whole real games."""

import json
import os
from functools import cache

import pytest
from click.testing import CliRunner

import engine
from engine.bot.module.steering import DECISION_TICKS
from engine.cli import main

from module_kit import shared_module

LEVEL_COUNTS = {"beats-of-rage": 43, "double-dragon-unlimited": 42}
LONGEST_SECONDS = 1500
LEVEL_STRIDE = 1 if os.environ.get("BELTLINE_EVERY_LEVEL") else 5
"""All the levels take over a minute."""


@cache
def load(name):
    return engine.load(shared_module(name))


def play(name, level, players, invincible=True):
    world = load(name).start(level=level, players=players, seed=level, invincible=invincible)
    bots = [engine.Bot(seat.number) for seat in world.seats]
    while world.outcome is None and world.tick < LONGEST_SECONDS * world.game.tick_rate:
        world.step(*(bot.buttons(world) for bot in bots), ticks=DECISION_TICKS)
    return world


@pytest.mark.parametrize("name", LEVEL_COUNTS)
def test_it_clears_the_levels_with_the_fighters_taking_turns(name):
    game = load(name)
    assert len(game.levels) == LEVEL_COUNTS[name]
    levels = list(enumerate(game.levels, 1))[::LEVEL_STRIDE]
    outcomes = {
        path: play(name, number, [game.players[number % len(game.players)]]).outcome
        for number, path in levels
    }
    assert outcomes == dict.fromkeys(game.levels[::LEVEL_STRIDE], "cleared")


@pytest.mark.parametrize("name", LEVEL_COUNTS)
@pytest.mark.parametrize("count", [1, 2])
def test_it_survives_the_first_level(name, count):
    assert play(name, 1, load(name).players[:count], invincible=False).outcome == "cleared"


@pytest.mark.parametrize(("name", "level"), [("beats-of-rage", 3), ("double-dragon-unlimited", 2)])
def test_a_level_passes_the_sync_test(name, level):
    options = f"--level {level} --bot --invincible --sync-test --json".split()
    result = CliRunner().invoke(main, ["run", str(shared_module(name)), *options])
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["outcome"] == "cleared"
