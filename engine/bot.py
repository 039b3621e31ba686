"""A player that needs no person: it looks at the world through the public API and presses buttons."""

from engine.buttons import Button
from engine.entity import Entity
from engine.world import World

REACH = 54
"""Pixels from which it starts punching."""
STANCE = 40
TOO_CLOSE = 12
AIM = 5
"""Pixels of depth within which a foe counts as in line."""
KICK_RANGE = (70, 95)
KICK_HEIGHT = 30
THREAT_RANGE = 130
RUSH_SPEED = 160
"""In Lua's units; a foe coming faster than this is sidestepped."""
FLOOR_MIDDLE = 186


def _toward(offset: float) -> Button:
    return Button.RIGHT if offset > 0 else Button.LEFT


class Bot:
    """Plays one seat. It keeps no state, so it gives the same buttons for the same world."""

    def __init__(self, player: int = 0) -> None:
        self.player = player

    def buttons(self, world: World) -> Button:
        players = world.players
        if self.player >= len(players) or not players[self.player].alive:
            return Button.NONE
        hero = players[self.player]
        foes = [each for each in world.entities if each.get("is_enemy") and each.health > 0]
        in_view = [foe for foe in foes if -8 < foe.x - world.camera < world.setup.width + 8]
        if not in_view:
            return Button.RIGHT
        tap = Button.ATTACK if world.tick % 4 < 2 else Button.NONE
        foe = min(in_view, key=lambda each: self._effort(hero, each))
        if hero.height > 0:
            return _toward(foe.x - hero.x) | (tap if hero.height > KICK_HEIGHT else Button.NONE)
        return self._evade(hero, in_view) or self._fight(world, hero, foe, tap)

    @staticmethod
    def _effort(hero: Entity, foe: Entity) -> float:
        distance = abs(foe.x - hero.x) + 2 * abs(foe.depth - hero.depth)
        return distance + (0 if foe.get("is_vulnerable") else 200)

    @staticmethod
    def _evade(hero: Entity, foes: list[Entity]) -> Button:
        for foe in foes:
            ahead = hero.x - foe.x
            is_rushing = (
                foe.get("is_attacking") and foe.get("impulse_x") * (1 if ahead > 0 else -1) > RUSH_SPEED
            )
            if is_rushing and abs(ahead) < THREAT_RANGE and abs(foe.depth - hero.depth) <= 14:
                if abs(foe.depth - hero.depth) < 2:
                    return Button.UP if hero.depth > FLOOR_MIDDLE else Button.DOWN
                return Button.UP if hero.depth < foe.depth else Button.DOWN
        return Button.NONE

    def _fight(self, world: World, hero: Entity, foe: Entity, tap: Button) -> Button:
        across, nearer = foe.x - hero.x, foe.depth - hero.depth
        is_facing = hero.facing_right == (across > 0)
        line_up = Button.NONE if abs(nearer) < 2 else Button.DOWN if nearer > 0 else Button.UP
        if abs(nearer) <= AIM and foe.get("is_vulnerable"):
            if abs(across) <= REACH:
                return tap if is_facing else _toward(across) | tap
            is_time_to_kick = (world.tick + 7 * self.player) % 240 < 6
            if is_time_to_kick and KICK_RANGE[0] < abs(across) < KICK_RANGE[1]:
                return _toward(across) | Button.JUMP
        if abs(across) < TOO_CLOSE:
            return line_up | _toward(world.camera + world.setup.width / 2 - hero.x)
        return line_up | (_toward(across) if abs(across) > STANCE or not is_facing else Button.NONE)
