"""A module's world as a player sees it: the scene under the HUD. It needs no display."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine import Game, World
from engine.module_world import ModuleWorld
from engine.shell.hud import Notice
from engine.shell.module.art import Art
from engine.shell.module.hud import Hud, Lobby
from engine.shell.presenter import Presenter
from engine.shell.sprite import Frame

BARE_BONUS_LEVEL = 2
"""A level of this `type` has no HUD, and nobody joins it."""


class ModulePresenter(Presenter):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert game.module is not None
        self.module = game.module
        self.art = Art(self.module, self.skin)
        self._places = {name: index for index, name in enumerate(game.levels)} | {"": 0}
        """The arena, which has no name, borrows the HUD of the first level."""
        self._hud: Hud | None = None
        self._pickup_ages: dict[int, int] = {}
        """By seat: ticks for which its HUD has named an item."""

    def memory(self) -> Any:
        return self._pickup_ages

    def recall(self, memory: Any) -> None:
        self._pickup_ages = memory

    def observe(self, world: World) -> None:
        """A module's shakes and gliding bars are part of its world."""
        assert isinstance(world, ModuleWorld)
        ages = self._pickup_ages
        self._pickup_ages = {seat: ages.get(seat, 0) + 1 for seat in world.seats_with_pickups}

    def frame(self, world: World, notices: Mapping[int, Notice] | None = None) -> Frame:
        """With the credits of a game that has just begun."""
        assert isinstance(world, ModuleWorld)
        campaigns = self.module.campaigns
        rules = campaigns.levels[self._places[world.setup.level]][0]
        spent = sum(map(bool, world.setup.players)) * campaigns.rules.shares_credits
        return self.frame_with(world, Lobby([max(rules.credits - spent, 0)] * rules.max_players, {}))

    def frame_with(self, world: ModuleWorld, lobby: Lobby) -> Frame:
        level = self.module.levels[self._places[world.setup.level]]
        if level.type == BARE_BONUS_LEVEL and world.setup.level:
            return np.asarray(world.render_surface())
        if self._hud is None or self._hud.level is not level:
            self._hud = Hud(self.art, level)
        return np.asarray(self._hud.draw(world, lobby, self._pickup_ages))
