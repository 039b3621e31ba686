"""How the bot plays a pack."""

from engine._core.classic.items import ITEM_MODES
from engine._core.classic.modes import MODES
from engine.buttons import Button
from engine.content.definitions import Area
from engine.entity import Entity
from engine.world import World

# Plain numbers, as each operation on a Button takes a microsecond.
NONE, LEFT, RIGHT, UP, DOWN = map(int, (Button.NONE, Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN))
ATTACK, JUMP, SPECIAL = map(int, (Button.ATTACK, Button.JUMP, Button.SPECIAL))

# Distances are in pixels.
REACH = 50
ARMED_REACH = 56
STANCE = 40
TOO_CLOSE = 12
AIM = 5
KICK_RANGE = (70, 95)
KICK_HEIGHT = 30
THREAT_RANGE = 130
SAFE_DISTANCE = 70
PIT_MARGIN = (34, 5)
FLOOR_MIDDLE = 186

RUSH_SPEED = 160
"""In Lua's units; a foe coming faster than this is sidestepped."""
SPECIAL_RESERVE = 24
"""Health below which it no longer pays for specials."""
LOOSE = (ITEM_MODES["idle"], ITEM_MODES["grounded"])


def _toward(offset: float) -> int:
    return RIGHT if offset > 0 else LEFT


def _line_up(offset: float) -> int:
    return NONE if abs(offset) < 2 else DOWN if offset > 0 else UP


class PackTurn:
    """One tick's decision. Each tactic returns None if it does not apply."""

    def __init__(self, world: World, hero: Entity, player: int) -> None:
        self.world = world
        self.hero = hero
        self.player = player
        self.x, self.depth = hero.x, hero.depth
        self.forward = RIGHT if hero.facing_right else LEFT
        self.beat = world.tick % 4 < 2
        self.tap = ATTACK if self.beat else NONE
        self.mode = hero.get("object_mode")
        self.camera, self.width, self.pits = world.camera, world.width, world.pits
        self.foes: list[Entity] = []
        self.items: list[Entity] = []
        for each in world.entities:
            if not -8 < each.x - self.camera < self.width + 8:
                continue
            if each.get("is_enemy") and each.get("health") > 0:
                self.foes.append(each)
            elif each.get("is_item") and each.get("object_mode") in LOOSE:
                self.items.append(each)

    def decide(self) -> Button:
        tactics = (
            self.recover,
            self.use_hold,
            self.break_out,
            self.kick,
            self.evade,
            self.forage,
            self.fight,
        )
        for tactic in tactics:
            if (buttons := tactic()) is not None:
                return Button(self.mind_the_floor(buttons))
        return Button(self.mind_the_floor(RIGHT))

    def distance(self, other: Entity) -> float:
        return abs(other.x - self.x) + 2 * abs(other.depth - self.depth)

    def is_beside(self, other: Entity, reach: float) -> bool:
        return abs(other.x - self.x) <= reach and abs(other.depth - self.depth) <= AIM

    def recover(self) -> int | None:
        is_flying = self.mode in (MODES["thrown"], MODES["knocked_down"])
        return UP | JUMP if is_flying else None

    def use_hold(self) -> int | None:
        if self.mode != MODES["grabbing"]:
            return None
        back = self.forward ^ (LEFT | RIGHT)
        victim = self.hero.get("grab_partner")
        if victim is None or not victim.get("is_enemy"):
            return back
        is_crowded = sum(self.distance(foe) < THREAT_RANGE for foe in self.foes) > 1
        return (back if is_crowded else self.forward) | self.tap

    def break_out(self) -> int | None:
        near = [foe for foe in self.foes if foe.get("is_attacking") and self.is_beside(foe, STANCE + 8)]
        is_trapped = self.mode == MODES["held"] or len(near) > 1
        if is_trapped and self.hero.health > SPECIAL_RESERVE:
            return SPECIAL if self.beat else NONE
        return None

    def kick(self) -> int | None:
        if self.hero.height <= 0 or not self.foes:
            return None
        foe = min(self.foes, key=self.distance)
        return _toward(foe.x - self.x) | (self.tap if self.hero.height > KICK_HEIGHT else NONE)

    def evade(self) -> int | None:
        for foe in self.foes:
            if not foe.get("is_attacking"):
                continue
            ahead, nearer = self.x - foe.x, self.depth - foe.depth
            is_rushing = foe.get("impulse_x") * (1 if ahead > 0 else -1) > RUSH_SPEED
            if is_rushing and abs(ahead) < THREAT_RANGE and abs(nearer) <= 14:
                return _line_up(nearer) or (UP if self.depth > FLOOR_MIDDLE else DOWN)
        return None

    def is_worth_a_visit(self, item: Entity) -> bool:
        """Containers and pick-ups, but not hazards, a second weapon, or what it cannot walk to."""
        if not 24 < item.x - self.camera < self.width - 24 or self.pit_near(item.x, item.depth):
            return False
        if item.get("object_mode") == ITEM_MODES["grounded"]:
            return self.hero.get("weapon") is None and item.get("can_be_taken")
        return bool(item.get("can_be_taken") or item.get("is_vulnerable"))

    def forage(self) -> int | None:
        """Only while no foe is near."""
        if not self.items:
            return None
        if any(self.distance(foe) < SAFE_DISTANCE and foe.get("is_vulnerable") for foe in self.foes):
            return None
        item = min(filter(self.is_worth_a_visit, self.items), key=self.distance, default=None)
        if item is None or (self.foes and self.distance(item) > THREAT_RANGE):
            return None
        if item.get("is_vulnerable"):
            return self.strike_at(item, STANCE)
        across = item.x - self.x
        if self.is_beside(item, TOO_CLOSE):
            return self.tap
        return _line_up(item.depth - self.depth) | (_toward(across) if abs(across) > 4 else NONE)

    def fight(self) -> int | None:
        if not self.foes:
            return None
        foe = min(self.foes, key=lambda each: self.distance(each) + (0 if each.get("is_vulnerable") else 200))
        across = foe.x - self.x
        is_time_to_kick = (self.world.tick + 7 * self.player) % 240 < 6
        is_in_range = abs(across) > KICK_RANGE[0] and self.is_beside(foe, KICK_RANGE[1])
        if is_time_to_kick and is_in_range and not self.pit_near(foe.x, self.depth):
            return _toward(across) | JUMP
        return self.strike_at(foe, ARMED_REACH if self.hero.get("weapon") else REACH)

    def strike_at(self, target: Entity, reach: float) -> int:
        across, line_up = target.x - self.x, _line_up(target.depth - self.depth)
        turn = NONE if _toward(across) == self.forward else _toward(across)
        if abs(across) < TOO_CLOSE:
            return line_up | _toward(self.camera + self.width / 2 - self.x)
        if self.is_beside(target, reach) and target.get("is_vulnerable"):
            return turn | self.tap
        return line_up | (_toward(across) if abs(across) > min(reach, STANCE) else turn)

    def pit_near(self, x: float, depth: float) -> Area | None:
        for pit in self.pits:
            is_level = pit.depth_min - PIT_MARGIN[1] <= depth <= pit.depth_max + PIT_MARGIN[1]
            if is_level and pit.x_min - PIT_MARGIN[0] <= x <= pit.x_max + PIT_MARGIN[0]:
                return pit
        return None

    def mind_the_floor(self, buttons: int) -> int:
        """Keeps clear of pits, and breaks a container that blocks the way."""
        if (pit := self.pit_near(self.x, self.depth)) and not self.hero.get("is_reacting"):
            return UP if pit.depth_min + pit.depth_max > 2 * FLOOR_MIDDLE else DOWN
        for button, step in ((DOWN, 2), (UP, -2)) if self.pits else ():
            if self.pit_near(self.x, self.depth + step):
                buttons &= ~button
        if buttons & self.forward and not buttons & JUMP:
            for item in self.items:
                is_ahead = _toward(item.x - self.x) == self.forward and abs(item.x - self.x) <= STANCE
                if is_ahead and abs(item.depth - self.depth) <= 8 and item.get("is_vulnerable"):
                    return self.tap
        return buttons
