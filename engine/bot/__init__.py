"""A player that needs no person: it looks at the world through the public API and presses buttons."""

from collections.abc import Callable

from engine.bot.pack import PackTurn
from engine.buttons import Button
from engine.pack_world import PackWorld
from engine.world import World


class Bot:
    """Plays one seat. It remembers nothing of play, so it gives the same buttons for the same world."""

    def __init__(self, player: int = 0) -> None:
        self.player = player
        self._world: World | None = None
        self._game: object = None
        self._play_module: Callable[[int], Button]

    def buttons(self, world: World) -> Button:
        if not isinstance(world, PackWorld):
            return self._module_buttons(world)
        players = world.players
        if self.player >= len(players) or not players[self.player].alive:
            return Button.NONE
        return PackTurn(world, players[self.player], self.player).decide()

    def _module_buttons(self, world: World) -> Button:
        if world is not self._world or world.game is not self._game:
            # Imported here so that a pack starts without the module loader.
            from engine.bot.module import ModuleBot
            from engine.module_world import ModuleWorld

            assert isinstance(world, ModuleWorld)
            self._world, self._game, self._play_module = world, world.game, ModuleBot(world).buttons
        return self._play_module(self.player)
