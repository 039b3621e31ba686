"""Builders for the parts of `logic.json` that are not derived from poses: events, throws and AI tables."""

from collections.abc import Mapping
from typing import NamedTuple

Json = dict[str, object]

UNITS_PER_PIXEL = 65.536
RAW_PER_PIXEL = 65536
LAST_ROW_SPEED_GAIN = 0.25


def velocity(tick: int, ahead: float = 0, up: float | None = 0) -> Json:
    """A lasting speed in pixels a tick. `up=None` leaves the vertical speed alone."""
    event: Json = {"type": "VelocityEvent", "frame": tick, "x": _units(ahead)}
    return event | ({"useAxisFlags": True, "useX": True} if up is None else {"y": _units(up)})


def sound(tick: int, name: str) -> Json:
    return {"type": "SoundEvent", "frame": tick, "soundId": name}


def shake(tick: int, duration: int = 12) -> Json:
    return {"type": "ShakeEvent", "frame": tick, "duration": duration}


def launch(tick: int, entity: str, at: tuple[float, float], speed: tuple[float, float], life: int) -> Json:
    """A projectile. `at` and `speed` are pixels ahead and up, and `life` is ticks."""
    return {
        "type": "SpawnItemEvent",
        "frame": tick,
        "entityName": entity,
        "positionOffset": {"x": _units(at[0]), "y": _units(at[1])},
        "velocity": {"x": _units(speed[0]), "y": _units(speed[1])},
        "lifetime": life,
    }


def _units(pixels: float) -> int:
    return round(pixels * UNITS_PER_PIXEL)


class Throw(NamedTuple):
    """A throw on the victim's clock, which releases at the last offset."""

    victim_slot: int
    offsets: Mapping[int, tuple[int, int]]  # pixels by tick; negative y is up
    release: tuple[float, int]  # pixels a tick, up and towards the victim's back
    damage: int
    improved_damage: int | None = None
    from_behind: bool = False

    def as_json(self) -> Json:
        up, back = self.release
        improved = {} if self.improved_damage is None else {"releaseDamageImproved": self.improved_damage}
        return {
            "useLegacyHardcodedMechanics": True,
            "opponentFacesSameDirection": self.from_behind,
            "offsets": [
                {"frame": tick, "offset": {"x": x, "y": y}, "opponentAnimation": self.victim_slot}
                for tick, (x, y) in self.offsets.items()
            ],
            "releaseVelocity": {"x": back, "y": -round(up * RAW_PER_PIXEL)},
            "releaseDamage": self.damage,
            **improved,
        }


class AiMove(NamedTuple):
    """An attack that the native AI may pick. Ranges are pixels and `rest` is ticks."""

    slot: int
    max_range: int
    weight: int = 1
    min_range: int = 0
    rest: int = 0
    anti_air: bool = False
    reversal: bool = False
    unarmed: bool = False
    grab: str | None = None  # `front` or `back`
    weapon: str | None = None

    def as_json(self) -> Json:
        options = {
            "minRange": self.min_range,
            "rest": self.rest,
            "antiAir": self.anti_air,
            "reversal": self.reversal,
            "unarmed": self.unarmed,
            "grab": self.grab,
            "weapon": self.weapon,
        }
        chosen = {key: value for key, value in options.items() if value}
        return {"slot": self.slot, "maxRange": self.max_range, "weight": self.weight, **chosen}


class Temperament(NamedTuple):
    """The calmest row of `aiData`. Fives are in the order approach, flank, hover, retreat, stand."""

    rows: int = 11
    columns: int = 32
    weights: tuple[int, int, int, int, int] = (45, 16, 16, 8, 15)
    ticks: tuple[int, int, int, int, int] = (180, 200, 50, 50, 22)  # least, and as many again at random
    distances: tuple[int, int, int, int, int] = (0, 62, 90, 130, 0)  # pixels kept from the target
    paces: tuple[float, float, float, float, float] = (1, 1, 1, 1, 1)  # shares of the walking speed
    attack_pause: tuple[int, int] = (15, 45)  # least and random extra ticks
    reversal_chance: tuple[int, int] = (0, 0)  # per cent, in the first row and the last

    def table(self, walk_speed: int) -> list[list[int]]:
        return [self._row(index / max(1, self.rows - 1), walk_speed) for index in range(self.rows)]

    def _row(self, fury: float, walk_speed: int) -> list[int]:
        patience = 1 - 0.65 * fury
        shares = (1 + 0.6 * fury, 1, patience, patience, patience)
        row = [weight * share for weight, share in zip(self.weights, shares, strict=True)]
        for ticks, share, pace, distance in zip(self.ticks, shares, self.paces, self.distances, strict=True):
            speed = walk_speed * pace * (1 + LAST_ROW_SPEED_GAIN * fury)
            row += [ticks * min(1, share)] * 2 + [speed, distance]
        calm, furious = self.reversal_chance
        row += [pause * patience for pause in self.attack_pause] + [calm + (furious - calm) * fury]
        return [round(value) for value in row] + [0] * (self.columns - len(row))
