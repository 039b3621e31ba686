"""Where to stand to hit something, and when to press. Distances are in pixels, and times in ticks."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bot.module.abilities import Blow
from engine.bot.module.routes import PIT
from engine.bot.module.sight import PIXELS_A_UNIT, Figure, Sight
from engine.bot.module.steering import DECISION_TICKS, Steering, sign, stick
from engine.buttons import Button
from engine.formats.openbor.models.definition import TICKS_A_CENTISECOND

SPACINGS = (0.9, 0.5, 0.1)
"""Where it tries to stand, from the nearest distance at which a blow lands (0) to the farthest (1)."""
EDGE = 2
"""Of a blow's reach, this much is not relied on."""
LEAST_GAP = 8
RUSH_SPEED = 0.8
"""Pixels a tick. It lets what comes faster than this run into the blow."""
OUT_OF_LINE = 17
LAST_STEP = 14
LONGEST_POUNCE = 300
LUNGE = 25
"""How far an attacker may come forward as it strikes."""


class Stance(NamedTuple):
    x: float
    depth: float
    floor: float
    rise: float
    """From that floor to the target's feet."""


class Combat:
    def __init__(self, sight: Sight, steering: Steering) -> None:
        self._sight = sight
        self._steering = steering
        self._hero = sight.hero
        self._reachable = {sight.hero.floor: True}

    def _is_in_lane(self, blow: Blow, target: Figure) -> bool:
        far, near = target.lane(blow)
        return far + 1 <= self._hero.depth <= near - 1

    def _meets(self, blow: Blow, target: Figure, way: int, height: float, ticks: float, speed: float) -> bool:
        """Whether the box touches it in `ticks`, with the hero then at `height` and both speeds kept."""
        hero = self._hero
        if not self._is_in_lane(blow, target):
            return False
        window = target.window(blow, way, target.height - height)
        ahead = (target.x - hero.x + (target.speed - speed) * ticks) * way
        return window is not None and window.nearest + EDGE <= ahead <= window.farthest - EDGE

    def lands(self, blow: Blow, target: Figure, way: int) -> bool:
        """Whether it would hit if struck now on foot, facing `way`."""
        return self._meets(blow, target, way, self._hero.height, blow.delay + DECISION_TICKS / 2, 0)

    def can_punch(self, target: Figure, way: int) -> bool:
        return target.is_vulnerable and any(
            self.lands(blow, target, way) for blow in self._hero.abilities.punches
        )

    def punch(self, target: Figure) -> Button | None:
        """Turns to it first; None if it is out of reach."""
        facing = self._hero.facing
        if self.can_punch(target, facing):
            return self._steering.tap(Button.ATTACK)
        return stick(-facing) if self.can_punch(target, -facing) else None

    def kick(self, targets: list[Figure]) -> Button | None:
        """In a jump: the first attack that would land on any of them."""
        hero, leap = self._hero, self._hero.abilities.leap
        if leap is None:
            return None
        rest = leap._replace(lift=-hero.get("impulse_y") * PIXELS_A_UNIT / TICKS_A_CENTISECOND)
        for blow in hero.abilities.kicks:
            ticks = blow.delay + DECISION_TICKS / 2
            height = hero.height + rest.rise(ticks)
            hits = (self._meets(blow, each, hero.facing, height, ticks, hero.speed) for each in targets)
            if blow.buttons and height > hero.floor and any(hits):
                return self._steering.tap(blow.buttons)
        return None

    def pounce(self, target: Figure) -> Button | None:
        """Jumps, on the spot or forward, if an attack in the air would then land."""
        hero, leap = self._hero, self._hero.abilities.leap
        way = sign(target.x - hero.x) or hero.facing
        if leap is None or not target.is_vulnerable or not hero.get("is_idle"):
            return None
        # It must be above a bike's wheels when they meet.
        wheels = target.frames[0].attacks if target.is_biker and target.frames else ()
        least_rise = max((box.height_max for box, _ in wheels), default=EDGE)
        for speed in (0, way * leap.speed) if way == hero.facing else (way * leap.speed,):
            if speed and not self._steering.is_firm(hero.x + speed * leap.ticks, hero.depth):
                continue
            for blow in (each for each in hero.abilities.kicks if self._is_in_lane(each, target)):
                first = blow.delay + (2 * DECISION_TICKS if blow.buttons else 0)
                for ticks in range(first, int(min(leap.ticks, LONGEST_POUNCE)), DECISION_TICKS):
                    rise = leap.rise(ticks)
                    if rise > least_rise and self._meets(blow, target, way, hero.height + rise, ticks, speed):
                        return self._steering.tap(Button.JUMP | stick(sign(speed)))
        return None

    def threatens(self, foe: Figure) -> bool:
        """Whether the attack that it is making reaches as far as the hero."""
        hero = self._hero
        ahead = (hero.x - foe.x) * foe.facing
        boxes = (box for frame in foe.frames for box, _ in frame.attacks)
        return any(
            box.x_min - LUNGE <= ahead <= box.x_max + LUNGE
            and box.depth_min <= hero.depth - foe.depth <= box.depth_max
            for box in boxes
        )

    def _stances(self, target: Figure, blow: Blow, spacing: int) -> Iterator[Stance]:
        """Places to strike from, the best first."""
        sight, ground = self._sight, self._steering.ground
        side = sign(target.x - self._hero.x) or self._hero.facing
        far, near = target.lane(blow)
        middle, leeway = (far + near) / 2, max((near - far) / 2 - 2 * EDGE, 0)
        on_floor = (min(max(middle + shift, ground.far), ground.near) for shift in (0, -leeway, leeway))
        depths = [depth for depth in on_floor if far < depth < near]
        height = target.floor if target.get("is_reacting") else target.height
        level = blow._replace(box=blow.box._replace(height_min=-(2**15), height_max=2**15))
        for way in (side, -side):
            nearest, farthest = target.window(level, way, 0) or (0, 0)
            nearest = max(nearest, min(LEAST_GAP, farthest))
            for share in SPACINGS[spacing:]:
                x = target.x - way * (nearest + share * (farthest - nearest))
                for depth in depths if sight.left <= x <= sight.right else ():
                    floor = ground.height_at(x, depth)
                    if floor != PIT and self._steering.is_firm(x, depth):
                        yield Stance(x, depth, floor, height - floor)

    def _can_get_to(self, x: float, depth: float, floor: float) -> bool:
        """One spot answers for its whole floor, as a search that fails is slow."""
        if floor not in self._reachable:
            self._reachable[floor] = self._steering.can_reach(x, depth)
        return self._reachable[floor]

    def _face(self, target: Figure) -> Button:
        way = sign(target.x - self._hero.x)
        return Button.NONE if way == self._hero.facing else self._steering.short_of_pits(stick(way))

    def close_in(self, target: Figure, x: float, depth: float) -> Button:
        """Goes there and faces it, but lets one that is rushing or is down stay as near as it is."""
        hero = self._hero
        is_near_enough = abs(target.x - hero.x) < abs(target.x - x) and not target.is_vulnerable
        if (target.speed_toward(hero) > RUSH_SPEED or is_near_enough) and target.floor == hero.floor:
            x = hero.x
        return self._steering.go_to(x, depth) or self._face(target)

    def beside(self, other: Figure) -> float:
        """A depth just out of line with it, on the hero's side if the floor has room."""
        ground = self._steering.ground
        offset = OUT_OF_LINE * (sign(self._hero.depth - other.depth) or 1)
        return other.depth + (offset if ground.far <= other.depth + offset <= ground.near else -offset)

    def _approach_depth(self, target: Figure, x: float, depth: float) -> float:
        """It comes at a foe that is ready for it from out of line, and steps in at the last moment."""
        hero, steering = self._hero, self._steering
        is_far = abs(target.x - hero.x) > abs(target.x - x) + LAST_STEP
        is_ready = (
            target.facing * (hero.x - target.x) > 0 and target.is_vulnerable and not target.get("is_reacting")
        )
        if not (is_far and is_ready and target.get("is_enemy")) or self._sight.beyond_screen(target):
            return depth
        aside = self.beside(target)
        return aside if steering.is_clear(x, depth) and steering.is_clear(x, aside) else depth

    def attack(self, target: Figure, spacing: int = 0) -> Button | None:
        """Goes to where it can hit it, on foot or else by a jump. None if there is no such place."""
        punches = self._hero.abilities.punches
        for blow in punches:
            for x, depth, floor, rise in self._stances(target, blow, spacing):
                if target.window(blow, 1, rise) and self._can_get_to(x, depth, floor):
                    return self.close_in(target, x, self._approach_depth(target, x, depth))
        is_passing = target.get("is_airborne") and target.speed
        return None if is_passing and punches else self.attack_from_the_air(target)

    def attack_from_the_air(self, target: Figure) -> Button | None:
        leap = self._hero.abilities.leap
        if leap is None or target.body is None:
            return None
        if (jump := self.pounce(target)) is not None:
            return jump
        for blow in self._hero.abilities.kicks:
            for x, depth, floor, rise in self._stances(target, blow, 1):
                lowest = rise + target.body.height_min - blow.box.height_max
                highest = rise + target.body.height_max - blow.box.height_min
                if highest > EDGE and lowest < leap.apex - EDGE and self._can_get_to(x, depth, floor):
                    return self.close_in(target, x, depth)
        return None
