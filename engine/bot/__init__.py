"""A player that needs no person: it looks at the world through the public API and presses buttons."""

from collections.abc import Callable
from functools import partial

from engine.arguments import of_type, whole
from engine.bot.pack import PackTurn
from engine.buttons import Button
from engine.pack_world import PackWorld
from engine.world import World


class Bot:
    """Plays one seat. It remembers nothing of play, so it gives the same buttons for the same world."""

    def __init__(self, player: int = 0) -> None:
        self.player = whole("player", player, 0)
        self._world: World | None = None
        self._game: object = None
        self._play: Callable[[int], Button]

    def buttons(self, world: World) -> Button:
        if of_type("world", world, World) is not self._world or world.game is not self._game:
            self._world, self._game, self._play = world, world.game, _player_of(world)
        return self._play(self.player)


def _player_of(world: World) -> Callable[[int], Button]:
    if isinstance(world, PackWorld):
        return partial(_pack_buttons, world)
    # Imported here so that a pack starts without the module loader.
    from engine.bot.module import ModuleBot
    from engine.module_world import ModuleWorld

    assert isinstance(world, ModuleWorld)
    return ModuleBot(world).buttons


def _pack_buttons(world: World, player: int) -> Button:
    players = world.players
    if player >= len(players) or not players[player].alive:
        return Button.NONE
    return PackTurn(world, players[player], player).decide()
