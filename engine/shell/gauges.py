"""What the health bars remember from tick to tick."""

from dataclasses import dataclass, replace

from engine import Entity, World

HOLD_TICKS = 30
"""How long lost health stays red before it drains."""
DRAIN = 0.75
"""Hit points a tick."""
SURVEY_TICKS = 10
"""Looking through every entity for bosses is too slow for each tick of a crowded level."""


@dataclass
class _Trail:
    health: int
    spare_bars: int
    level: float
    hold: int = 0


class Gauges:
    """Follows one world."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._trails: dict[Entity, _Trail] = {}
        self._bosses: list[Entity] = []
        self._surveyed: int | None = None

    def copy(self) -> "Gauges":
        twin = Gauges(self.world)
        twin._trails = {entity: replace(trail) for entity, trail in self._trails.items()}
        return twin

    def bosses(self) -> list[Entity]:
        if self._surveyed is None or abs(self.world.tick - self._surveyed) >= SURVEY_TICKS:
            self._surveyed = self.world.tick
            self._bosses = [each for each in self.world.entities if each.get("is_boss")]
            self._trails = {entity: trail for entity, trail in self._trails.items() if entity.alive}
        return [each for each in self._bosses if each.alive]

    def advance(self) -> None:
        shown = {each for seat in self.world.seats for each in (seat.entity, seat.opponent) if each}
        for entity in shown.union(self.bosses()).difference(self._trails):
            full = entity.get("max_health")
            self._trails[entity] = _Trail(full, entity.get("lives"), full)
        for entity, trail in self._trails.items():
            if entity.alive:
                _follow(trail, entity)

    def trailing(self, entity: Entity) -> float:
        """The health at which the red part of its bar ends."""
        trail = self._trails.get(entity)
        return trail.level if trail else entity.health


def _follow(trail: _Trail, entity: Entity) -> None:
    health, spare_bars = entity.health, entity.get("lives")
    if spare_bars < trail.spare_bars:
        trail.level = trail.health = entity.get("max_health")
    trail.hold = HOLD_TICKS if health < trail.health else max(trail.hold - 1, 0)
    trail.level = max(trail.level - (0 if trail.hold else DRAIN), health)
    trail.health, trail.spare_bars = health, spare_bars
