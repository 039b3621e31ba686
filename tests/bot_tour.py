"""The bot plays every level of every bundled game, drawing as it goes. Only `make sanitize` collects this."""

from itertools import cycle

import pytest

import engine
from engine.content.files import bundled_folder
from engine.formats.searching import is_game
from engine.shell.module.presenter import ModulePresenter
from engine.shell.presenter import Presenter

GAMES = sorted(folder.name for folder in bundled_folder().iterdir() if is_game(str(folder)))
LONGEST_LEVEL_SECONDS = 1200
# A prime, so that no blink or short animation is always missed.
TICKS_A_PICTURE = 23


def play_through(game, level, fighter):
    world = game.start(level, [fighter], seed=1, invincible=True)
    presenter = (ModulePresenter if game.module else Presenter)(game)
    bot = engine.Bot()
    while world.outcome is None and world.tick < LONGEST_LEVEL_SECONDS * game.tick_rate:
        world.step(bot.buttons(world))
        presenter.observe(world)
        if world.tick % TICKS_A_PICTURE == 0:
            presenter.frame(world)
    return world


@pytest.mark.parametrize("name", GAMES)
def test_the_bot_clears_every_level(name):
    game = engine.load(name)
    for level, fighter in zip(game.levels, cycle(game.players)):
        world = play_through(game, level, fighter)
        assert (world.outcome, world.script_errors) == ("cleared", []), f"{fighter} in {level}"
