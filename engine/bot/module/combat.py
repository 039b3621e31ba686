"""Where to stand to hit something, and when to press. Distances are in pixels, and times in ticks."""

from collections.abc import Iterator

from engine.bot.module.abilities import Blow
from engine.bot.module.routes import PIT
from engine.bot.module.sight import PIXELS_A_UNIT, Figure, Sight
from engine.bot.module.steering import DECISION_TICKS, Steering, sign, stick
from engine.buttons import Button
from engine.formats.openbor.models.definition import TICKS_A_CENTISECOND

SPACINGS = (0.7, 0.4, 0.1)
"""Where it tries to stand, from the nearest distance at which a blow lands (0) to the farthest (1)."""
EDGE = 2
"""Of a blow's reach, this much is not relied on."""
LEAST_GAP = 8
RUSH_SPEED = 0.8
"""Pixels a tick. It lets what comes faster than this run into the blow."""
LUNGE = 25
"""How far an attacker may come forward as it strikes."""


class Combat:
    def __init__(self, sight: Sight, steering: Steering) -> None:
        self._sight = sight
        self._steering = steering
        self._hero = sight.hero

    def lands(self, blow: Blow, target: Figure, way: int, height: float | None = None) -> bool:
        """Whether it would hit if struck now, facing `way`, from `height` or else from where it is."""
        hero = self._hero
        far, near = target.lane(blow)
        if not far + 1 <= hero.depth <= near - 1:
            return False
        window = target.window(blow, way, target.height - (hero.height if height is None else height))
        closing = target.speed - (0 if height is None else hero.speed)
        ahead = (target.x - hero.x + closing * (blow.delay + DECISION_TICKS / 2)) * way
        return window is not None and window.nearest + EDGE <= ahead <= window.farthest - EDGE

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
        rising = -hero.get("impulse_y") * PIXELS_A_UNIT / TICKS_A_CENTISECOND
        for blow in hero.abilities.kicks if leap else ():
            assert leap
            height = hero.height + rising * blow.delay - leap.gravity * blow.delay**2 / 2
            if height > hero.floor and any(self.lands(blow, each, hero.facing, height) for each in targets):
                return self._steering.tap(blow.buttons)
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

    def _stances(self, target: Figure, blow: Blow, spacing: int) -> Iterator[tuple[float, float, float]]:
        """Places to strike from, the best first, each with how far the target's feet are above its floor."""
        sight, ground = self._sight, self._steering.ground
        side = sign(target.x - self._hero.x) or self._hero.facing
        far, near = target.lane(blow)
        middle, leeway = (far + near) / 2, max((near - far) / 2 - 2 * EDGE, 0)
        level = blow._replace(box=blow.box._replace(height_min=-(2**15), height_max=2**15))
        for way in (side, -side):
            nearest, farthest = target.window(level, way, 0) or (0, 0)
            nearest = max(nearest, min(LEAST_GAP, farthest))
            for share in SPACINGS[spacing:]:
                x = target.x - way * (nearest + share * (farthest - nearest))
                for depth in (middle, middle - leeway, middle + leeway):
                    depth = min(max(depth, ground.far), ground.near)
                    if sight.left <= x <= sight.right and far < depth < near:
                        floor = ground.height_at(x, depth)
                        if floor != PIT and self._steering.is_firm(x, depth):
                            yield (
                                x,
                                depth,
                                (target.floor if target.get("is_reacting") else target.height) - floor,
                            )

    def _face(self, target: Figure) -> Button:
        way = sign(target.x - self._hero.x)
        return Button.NONE if way == self._hero.facing else self._steering.short_of_pits(stick(way))

    def close_in(self, target: Figure, x: float, depth: float) -> Button:
        hero = self._hero
        is_rushing = target.speed * sign(hero.x - target.x) > RUSH_SPEED
        is_near_enough = abs(target.x - hero.x) < abs(target.x - x) and not target.is_vulnerable
        if (is_rushing or is_near_enough) and target.floor == hero.floor:
            x = hero.x
        return self._steering.go_to(x, depth) or self._face(target)

    def attack(self, target: Figure, spacing: int = 0) -> Button | None:
        """Goes to where it can hit it, on foot or else by a jump. None if there is no such place."""
        for blow in self._hero.abilities.punches:
            for x, depth, rise in self._stances(target, blow, spacing):
                if target.window(blow, 1, rise):
                    return self.close_in(target, x, depth)
        return None if target.get("is_airborne") and target.speed else self.attack_from_the_air(target)

    def attack_from_the_air(self, target: Figure) -> Button | None:
        hero, leap = self._hero, self._hero.abilities.leap
        if leap is None or target.body is None:
            return None
        for blow in hero.abilities.kicks:
            for x, depth, rise in self._stances(target, blow, 1):
                lowest = rise + target.body.height_min - blow.box.height_max
                highest = rise + target.body.height_max - blow.box.height_min
                if highest > EDGE and lowest < leap.apex - EDGE:
                    height = target.height - rise + max(lowest, 0) + 1
                    if target.is_vulnerable and self.lands(blow, target, hero.facing, height):
                        return self._steering.tap(Button.JUMP)
                    return self.close_in(target, x, depth)
        return None
