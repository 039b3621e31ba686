"""How the bot plays an OpenBOR module."""

from engine._core.simulation import SEATS
from engine.bot.module.abilities import Catalogue
from engine.bot.module.routes import Atlas
from engine.bot.module.sight import Figure, Sight
from engine.bot.module.steering import DECISION_TICKS
from engine.bot.module.tactics import Turn, reflex
from engine.buttons import Button
from engine.module_world import ModuleWorld

GLANCE_TICKS = 20 * DECISION_TICKS


class ModuleBot:
    """Keeps only what it has worked out from the content, which saves time and changes no decision."""

    def __init__(self, world: ModuleWorld) -> None:
        self._world = world
        self._catalogue = Catalogue(world)
        self._atlas = Atlas(world)

    def buttons(self, player: int) -> Button:
        world = self._world
        if world.tick % DECISION_TICKS and player < SEATS:
            return world.held(player)
        players = world.players
        if player >= len(players) or not players[player].alive:
            return Button.NONE
        hero = Figure(players[player], self._catalogue)
        # Now and then it looks about even so, since a text box may be what holds it still.
        if world.tick % GLANCE_TICKS and (buttons := reflex(hero)) is not None:
            return buttons
        return Turn(Sight(world, player, hero, self._catalogue), self._atlas).decide()
