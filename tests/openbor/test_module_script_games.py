"""Public modules that rely on OpenBOR Script, where the folder that BELTLINE_MODULES names has them."""

import json

import pytest
from click.testing import CliRunner

import engine
from engine.bot.module.steering import DECISION_TICKS
from engine.cli import main

from module_kit import shared_module

TMNT, RELOADED, GOLDEN_AXE = "TMNT-RedSkyBattle", "Double-Dragon-Reloaded-DC", "Golden-Axe-The-Hackjob"
LONGEST_SECONDS = 900


def play(game, level, player, seed):
    world, bot = game.start(level=level, players=[player], seed=seed, invincible=True), engine.Bot()
    while world.outcome is None and world.tick < LONGEST_SECONDS * game.tick_rate:
        world.step(bot.buttons(world), ticks=DECISION_TICKS)
    return world


def test_the_bot_runs_each_level_of_tmnt_without_a_script_error_and_clears_most():
    game = engine.load(shared_module(TMNT))
    levels = [name for name in game.levels if not name.endswith(")")]
    worlds = (play(game, name, game.players[number % 4], number) for number, name in enumerate(levels))
    outcomes, errors = zip(*((world.outcome, world.script_errors) for world in worlds), strict=True)
    assert errors == ([],) * 20
    assert outcomes.count("cleared") >= 16


@pytest.mark.parametrize("level", [4, 12])
def test_tmnt_passes_the_sync_test(level):
    options = f"--level {level} --bot --invincible --sync-test --ticks 8000 --json".split()
    result = CliRunner().invoke(main, ["run", str(shared_module(TMNT)), *options])
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["script_calls"] > 2000


@pytest.mark.parametrize("name", [RELOADED, GOLDEN_AXE])
def test_every_script_that_a_module_reaches_translates(name, tmp_path):
    result = CliRunner().invoke(main, ["check", str(shared_module(name)), "--write-scripts", str(tmp_path)])
    assert result.exit_code == 0, result.output
    assert len(list(tmp_path.iterdir())) > 80


def test_the_first_level_of_reloaded_can_be_cleared():
    world = play(engine.load(shared_module(RELOADED)), 1, "billy", seed=2)
    assert (world.outcome, world.script_errors) == ("cleared", [])
