"""All that a module's HUD shows of a world, as plain values."""

from collections.abc import Container, Sequence
from typing import NamedTuple, cast

from engine._core.openbor.simulation import ModuleSimulation
from engine._core.properties import PROPERTIES
from engine._core.simulation import SEATS
from engine.entity import Figure


class Vitals(NamedTuple):
    """Of one entity. After the handle come its fields of the same names."""

    handle: int
    name: str
    model_name: str
    alias: str
    palette: int
    health: int
    is_reacting: bool
    is_getting: bool
    max_health: int
    shown_mp: int
    max_mp: int
    hides_life_bar: bool
    ammunition: int
    weapon: int | None
    """A handle."""


class SeatReading(NamedTuple):
    """As in a Seat."""

    lives: int
    score: int
    streak: int
    best_streak: int
    pickup: str | None
    entity: Vitals | None
    weapon: Vitals | None
    opponent: Vitals | None


_NUMBERS = {each.name: each.number for each in PROPERTIES if each.owner == "entity"}
VITAL_FIELDS = tuple(_NUMBERS[name] for name in Vitals._fields[1:])
_SHOWN_HEALTH = _NUMBERS["shown_health"]


def _vitals(simulation: ModuleSimulation, handle: int | None) -> Vitals | None:
    values = simulation.fields(handle, VITAL_FIELDS) if handle else None
    return Vitals._make([handle, *values]) if values else None


def read_health(simulation: ModuleSimulation, handle: int) -> int:
    return cast("int", simulation.port.read(handle, _SHOWN_HEALTH))


def read_seats(simulation: ModuleSimulation, models: Sequence[Figure]) -> list[SeatReading | None]:
    """None for a seat that has no lives."""
    readings: list[SeatReading | None] = [None] * SEATS
    for number in range(SEATS):
        if (seat := simulation.seat(number)) and seat[3]:
            _, handle, opponent, lives, score, streak = seat
            _, best_streak, _, item = simulation.pilot(number)
            entity = _vitals(simulation, handle)
            weapon, foe = entity and _vitals(simulation, entity.weapon), _vitals(simulation, opponent)
            pickup = None if item is None else models[item].name
            readings[number] = SeatReading(lives, score, streak, best_streak, pickup, entity, weapon, foe)
    return readings


def read_models(simulation: ModuleSimulation, names: Container[str]) -> list[Vitals]:
    """Of the entities that have those names."""
    read, name = simulation.port.read, _NUMBERS["name"]
    wanted = (handle for handle in simulation.handles() if read(handle, name) in names)
    return [vitals for handle in wanted if (vitals := _vitals(simulation, handle))]
