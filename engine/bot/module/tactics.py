"""One decision of the bot in a module. Distances are in pixels, and times in ticks."""

from enum import Enum, auto

from engine._core.openbor import codes
from engine.bot.module.combat import OUT_OF_LINE, RUSH_SPEED, Combat
from engine.bot.module.routes import Atlas
from engine.bot.module.sight import Figure, Sight
from engine.bot.module.steering import DIRECTIONS, Steering, sign, stick
from engine.buttons import Button

NEAR = 110
ENGAGED = 50
"""It fights a foe that is no farther than this beyond the screen."""
LURE = 80
"""How far inside the screen it waits for one that is farther."""
LEDGE = 20
LOOK_AHEAD = 64
"""The point that it advances to moves in steps of this, so that a route can be used again."""
DODGE_RANGE = 140
FLIMSY = 60
"""The most health of an obstacle that it breaks to see what is inside."""
BONUS_LEVEL = 1
SAFE_LANDING = Button.UP | Button.JUMP
PLAYED_OUT = ("attack", "special", "freespecial", "rise", "get", "throw")
"""How the names begin of the animations that it does not try to cut short."""
COURTESY_TICKS = (300, 400)
"""It waits for a later seat to make way for the first out of every second."""
STRUGGLE_TICKS = 200
ESCAPES = (Button.JUMP, Button.ATTACK, Button.ATTACK2, Button.SPECIAL)
LULL = 2000
WHIM_TICKS = 500
FORAGING_TICKS = (1600, 2800)
"""It goes after things for the first out of every second, so that none can hold it up for ever."""


class Whim(Enum):
    """What it tries in turn once it has hit nothing for a LULL."""

    NONE = auto()
    CLOSE_IN = auto()
    PRESS_ON = auto()
    JUMP = auto()
    WANDER = auto()
    SPECIAL = auto()


WHIMS = tuple(Whim)


def reflex(hero: Figure) -> Button | None:
    """What to press while there is nothing to decide; else None."""
    if hero.get("is_idle"):
        return None
    if hero.get("is_down") and hero.get("is_airborne"):
        return SAFE_LANDING
    is_committed = len(hero.frames) > 1 and not (hero.get("is_jumping") or hero.get("grab_partner"))
    return Button.NONE if is_committed and str(hero.entity.animation).startswith(PLAYED_OUT) else None


class Turn:
    """Each tactic returns None if it does not apply."""

    def __init__(self, sight: Sight, atlas: Atlas) -> None:
        self.sight = sight
        self.world = world = sight.world
        self.hero = sight.hero
        self.steering = Steering(sight, atlas)
        self.combat = Combat(sight, self.steering)
        self.foes = sorted(
            (foe for foe in sight.foes if sight.beyond_screen(foe) <= ENGAGED), key=self._reluctance
        )
        self.near_foes = [foe for foe in self.foes if sight.distance(foe) < NEAR and foe.is_vulnerable]
        is_lull = world.tick - world.last_hit_tick(sight.player) > LULL and any(
            world.tick - foe.get("spawn_tick") > LULL for foe in sight.foes
        )
        self.whim_number = world.tick // WHIM_TICKS + sight.player if is_lull else 0
        self.whim = WHIMS[self.whim_number % len(WHIMS)]

    def decide(self) -> Button:
        tactics = (
            self.read_on,
            self.recover,
            self.struggle,
            self.use_hold,
            self.fly,
            self.break_out,
            self.strike,
            self.dodge,
            self.forage,
            self.follow_whim,
            self.fight,
            self.leave,
            self.await_foe,
            self.advance,
        )
        buttons = next((chosen for tactic in tactics if (chosen := tactic()) is not None), Button.NONE)
        return self.clear_the_way(self.give_way(buttons))

    def _reluctance(self, foe: Figure) -> float:
        """It likes a foe that is near, can be hit, is on its own floor and is no one else's."""
        sight = self.sight
        distance = sight.distance(foe)
        is_taken = any(
            abs(ally.x - foe.x) + 2 * abs(ally.depth - foe.depth) < distance for ally in sight.allies
        )
        return (
            distance
            + 4 * sight.beyond_screen(foe)
            + min(3 * abs(foe.floor - self.hero.floor), 300)
            + 150 * (not foe.is_vulnerable)
            + 100 * is_taken
        )

    def read_on(self) -> Button | None:
        return self.steering.tap(Button.ATTACK) if self.sight.has_text else None

    def recover(self) -> Button | None:
        """Lands on its feet from a throw, and rises with an attack."""
        if not self.hero.get("is_down"):
            return None
        if self.hero.get("is_airborne"):
            return SAFE_LANDING
        return Button.UP | self.steering.tap(Button.ATTACK) if self.near_foes else Button.NONE

    def struggle(self) -> Button | None:
        """Scripts make holds out of `follow` animations, which the victim leaves by a `cancel` button."""
        world, hero = self.world, self.hero
        is_stuck = world.tick - world.last_hit_tick(self.sight.player) > STRUGGLE_TICKS
        if not (is_stuck and str(hero.entity.animation).startswith("follow")):
            return None
        if any(frame.attacks for frame in hero.frames):
            return None
        return self.steering.tap(ESCAPES[world.tick // STRUGGLE_TICKS % len(ESCAPES)])

    def use_hold(self) -> Button | None:
        hero, victim = self.hero, self.hero.get("grab_partner")
        if victim is None or hero.get("is_reacting") or hero.entity.animation == "grabbed":
            return None
        if not victim.get("is_enemy"):
            return stick(-hero.facing)
        moves = hero.abilities.animations
        throws = "throw" in moves and (len(self.near_foes) > 1 or "grabattack" not in moves)
        return self.steering.tap(Button.ATTACK | stick(-hero.facing * throws))

    def fly(self) -> Button | None:
        """Holds on to Jump and to its direction, for a fighter that would otherwise drop short."""
        hero, held = self.hero, self.sight.held
        if not hero.get("is_jumping") and hero.entity.animation != "jumpdelay":
            return None
        kept = Button.NONE if Button.ATTACK in held else held & (Button.UP | Button.DOWN)
        kept |= held & (Button.LEFT | Button.RIGHT | Button.JUMP)
        if hero.get("is_attacking"):
            return kept
        kick = self.combat.kick(
            [each for each in (*self.sight.foes, *self.sight.obstacles) if each.is_vulnerable]
        )
        return kept | (kick or Button.NONE)

    def _can_afford_special(self) -> bool:
        hero, cost = self.hero, self.hero.abilities.special_cost
        return bool(hero.abilities.specials) and (hero.get("mp") >= cost or hero.entity.health > 2 * cost)

    def _special_reaches(self, foe: Figure) -> bool:
        """A special is taken to strike on both sides."""
        return any(
            self.combat.lands(blow, foe, way) for blow in self.hero.abilities.specials for way in (1, -1)
        )

    def break_out(self) -> Button | None:
        """A special, when it is held, is being beaten, or is about to be hit by one that it cannot punch."""
        hero, combat = self.hero, self.combat
        if not self.near_foes or not self._can_afford_special():
            return None
        if any(self._special_reaches(ally) for ally in self.sight.allies):
            return None
        attackers = [foe for foe in self.near_foes if combat.threatens(foe)]
        is_beset = any(
            self._special_reaches(foe) and not combat.can_punch(foe, hero.facing) for foe in attackers
        )
        if hero.get("grab_partner") or (attackers and hero.get("is_reacting")) or is_beset:
            return self.steering.tap(hero.abilities.special_buttons)
        return None

    def strike(self) -> Button | None:
        """At whoever is within reach, those ahead first. Of two players in line, the later seat gives way."""
        hero, combat = self.hero, self.combat
        for ally in self.sight.allies if self.near_foes and not self.world.level.nohit else ():
            if ally.get("player_number") <= self.sight.player and combat.can_punch(ally, hero.facing):
                return self._sidestep(ally)
        for foe in self.sight.foes:
            if foe.is_biker and foe.speed_toward(hero) > 0 and (jump := combat.pounce(foe)) is not None:
                return jump
        if any(combat.can_punch(foe, hero.facing) for foe in self.foes):
            return self.steering.tap(Button.ATTACK)
        if any(combat.can_punch(foe, -hero.facing) for foe in self.foes):
            return stick(-hero.facing)
        return None

    def _sidestep(self, other: Figure) -> Button:
        return self.steering.short_of_pits(stick(0, sign(self.combat.beside(other) - other.depth)))

    def dodge(self) -> Button | None:
        """Steps out of line with a missile, a rush, or an attack that outreaches its own."""
        hero = self.hero
        for each in (*self.sight.missiles, *self.foes):
            if abs(each.x - hero.x) > DODGE_RANGE or abs(each.depth - hero.depth) >= OUT_OF_LINE:
                continue
            is_coming = each.speed_toward(hero) > RUSH_SPEED / 2
            if is_coming and not each.is_biker and any(frame.attacks for frame in each.frames):
                return self._sidestep(each)
        for foe in self.foes:
            if not foe.is_biker and foe.get("is_attacking") and self.combat.threatens(foe):
                return self._sidestep(foe)
        return None

    def _wants(self, item: Figure) -> bool:
        hero, traits = self.hero, item.abilities.traits
        if "get" not in hero.abilities.animations and traits["subtype"] != codes.SUBTYPE_TOUCH:
            return False
        if traits["subtype"] == codes.SUBTYPE_WEAPON:
            return hero.get("weapon") is None and traits["weapon_number"] in hero.abilities.weapons
        if traits["subtype"] == codes.SUBTYPE_PROJECT:
            return hero.get("weapon") is None
        is_food = item.entity.health > 0 and not traits["score"]
        return not (is_food and self.foes and hero.entity.health >= hero.get("max_health"))

    def _is_at_hand(self, thing: Figure) -> bool:
        ground = self.steering.ground
        return (
            not self.sight.beyond_screen(thing)
            and ground.far - 8 <= thing.depth <= ground.near + 8
            and (not self.foes or self.sight.distance(thing) < NEAR)
            and abs(thing.height - self.hero.floor) < 1
        )

    def forage(self) -> Button | None:
        """Picks things up and breaks containers, while no foe is near. A bonus level wants them all."""
        sight, hero = self.sight, self.hero
        is_bonus = self.world.level.type == BONUS_LEVEL
        if self.near_foes or (self.world.tick % FORAGING_TICKS[1] >= FORAGING_TICKS[0] and not is_bonus):
            return None
        items = [item for item in sight.items if self._is_at_hand(item) and self._wants(item)]
        if items:
            item = min(items, key=sight.distance)
            is_over_it = sight.distance(item) < hero.abilities.grasp / 2
            if is_over_it and item.abilities.traits["subtype"] != codes.SUBTYPE_TOUCH:
                return self.steering.tap(Button.ATTACK)
            return self.steering.go_to(item.x, item.depth)
        for box in sorted(sight.obstacles if not self.foes else (), key=sight.distance):
            is_worth_it = box.is_vulnerable and (is_bonus or box.entity.health <= FLIMSY)
            if is_worth_it and self._is_at_hand(box) and (buttons := self._break(box)) is not None:
                return buttons
        return None

    def _break(self, obstacle: Figure) -> Button | None:
        buttons = self.combat.punch(obstacle)
        return self.combat.attack(obstacle) if buttons is None else buttons

    def follow_whim(self) -> Button | None:
        """For a foe that cannot be reached, or hit, in the usual way."""
        sight, ground = self.sight, self.steering.ground
        if self.whim is Whim.NONE or all(foe.is_biker for foe in sight.foes):
            return None
        lap = self.whim_number // len(WHIMS)
        foe = sight.foes[lap % len(sight.foes)]
        if self.whim is Whim.PRESS_ON:
            return self._go_to_exit() if sight.exits else self.advance()
        if self.whim is Whim.WANDER:
            across, deep = (lap * 3 % 5 + 0.5) / 5, lap % 3 / 2
            return self.steering.go_to(
                sight.left + across * (sight.right - sight.left),
                ground.far + deep * (ground.near - ground.far),
            )
        if self.whim is Whim.JUMP:
            return self.combat.attack_from_the_air(foe)
        if (
            self.whim is Whim.SPECIAL
            and foe.is_vulnerable
            and self._can_afford_special()
            and self._special_reaches(foe)
        ):
            return self.steering.tap(self.hero.abilities.special_buttons)
        buttons = self.combat.attack(foe, spacing=2)
        return self.steering.go_to(foe.x, foe.depth) if buttons is None else buttons

    def fight(self) -> Button | None:
        """It does not chase a bike, which comes round again."""
        for foe in self.foes:
            if not foe.is_biker and (buttons := self.combat.attack(foe)) is not None:
                return buttons
        return None

    def _go_to_exit(self) -> Button:
        door = min(self.sight.exits, key=self.sight.distance)
        return self.steering.go_to(door.x, door.depth)

    def leave(self) -> Button | None:
        sight, world = self.sight, self.world
        is_open = world.level.scrolls_back or any(
            sight.beyond_screen(door) <= ENGAGED for door in sight.exits
        )
        return (
            self._go_to_exit() if sight.exits and is_open and not (sight.foes and world.is_waiting) else None
        )

    def _is_held_up(self) -> bool:
        world, level = self.world, self.world.level
        end = max(level.length - world.width, 0) if world.go_direction > 0 else 0
        is_lift = level.scroll in (codes.SCROLL_UP, codes.SCROLL_DOWN)
        return world.is_waiting or is_lift or (world.go_direction != 0 and world.camera == end)

    def await_foe(self) -> Button | None:
        """Leaves room for one to come onto the screen or off its ledge, or goes back for it."""
        sight = self.sight
        if not sight.foes:
            return None
        foe = min(
            sight.foes, key=lambda each: (each.speed_toward(self.hero) < -RUSH_SPEED, sight.distance(each))
        )
        if foe.is_biker and (self._is_held_up() or foe in self.foes):
            middle = (sight.left + sight.right) / 2
            return self.combat.close_in(foe, middle, foe.depth)
        if self.world.level.scrolls_back and not self.world.is_waiting and foe not in self.foes:
            return self.steering.go_to(foe.x, foe.depth)
        if not self._is_held_up():
            return None
        x, depth, ground = (
            min(max(foe.x, sight.left + LURE), sight.right - LURE),
            foe.depth,
            self.steering.ground,
        )
        if abs(foe.floor - self.hero.floor) > LEDGE:
            depth = ground.near if foe.depth < (ground.far + ground.near) / 2 else ground.far
        return self.combat.close_in(foe, x, depth)

    def advance(self) -> Button | None:
        world, sight, ground = self.world, self.sight, self.steering.ground
        middle = (sight.left + sight.right) / 2
        if world.level.scroll in (codes.SCROLL_IN, codes.SCROLL_OUT):
            return self.steering.go_to(
                middle, ground.far if world.level.scroll == codes.SCROLL_IN else ground.near
            )
        if self._is_held_up() and not (world.level.scrolls_back or sight.foes):
            return self.steering.go_to(middle + LURE * (sight.player - len(sight.allies) / 2))
        return self.steering.go_to((middle + world.go_direction * world.width) // LOOK_AHEAD * LOOK_AHEAD)

    def give_way(self, buttons: Button) -> Button:
        """To touch another player is to seize it, so the later seat steps aside and the earlier waits."""
        hero = self.hero
        if not (self.sight.allies and buttons and buttons in DIRECTIONS and hero.get("is_idle")):
            return buttons
        for ally in self.sight.allies:
            is_close = (
                abs(ally.x - hero.x) < 1.5 * hero.abilities.grasp
                and abs(ally.depth - hero.depth) < OUT_OF_LINE
            )
            if not is_close:
                continue
            if ally.get("player_number") <= self.sight.player:
                return self._sidestep(ally) or buttons
            if (
                stick(sign(ally.x - hero.x) or hero.facing) & buttons
                and self.world.tick % COURTESY_TICKS[1] < COURTESY_TICKS[0]
            ):
                return Button.NONE
        return buttons

    def clear_the_way(self, buttons: Button) -> Button:
        """Breaks an obstacle that it has walked into."""
        if self.sight.obstacles and buttons in DIRECTIONS and self.hero.get("is_idle"):
            obstacle = self.steering.obstacle_toward(buttons)
            if obstacle and obstacle.is_vulnerable and (blow := self.combat.punch(obstacle)) is not None:
                return blow
        return buttons
