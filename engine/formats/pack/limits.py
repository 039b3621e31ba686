"""How large a game made of packs may be. Inheritance multiplies, so what is made of the files counts too."""

from engine.content.diagnostics import Place
from engine.content.limit import Limit

MAX_PACKS = 64
MAX_PACK_NAMES = 256
"""Each is searched for on disk, once for every pack that uses it."""
MAX_ENTITIES = 1024
MAX_LEVELS = 512
MAX_JSON_VALUES = 1_000_000
CHARACTERS_A_VALUE = 16
"""A file counts as at least one value for so many characters."""
MAX_PARTS_AN_ENTITY = 50_000
MAX_PARTS = 500_000
"""A part is a slot, a frame, a box or event in a frame, a picture in a palette, or the like."""
MAX_PIXELS_DRAWN = 1 << 28
MAX_PIXELS_READ = 1 << 30


class Allowance:
    """A `Limit`, and how much of it has been used."""

    def __init__(self, most: int, rule: str) -> None:
        self.spent = 0
        self._limit = Limit(most, rule)

    def spend(self, amount: int, file: str) -> None:
        self.spent += amount
        self._limit.enforce(self.spent, Place(file))


def entity_allowance() -> Allowance:
    return Allowance(
        MAX_PARTS_AN_ENTITY,
        "this entity has over {} frames, boxes and events, counting those that it inherits, and each box "
        "once for every frame; shorten its animations and AccelerationEvents",
    )


class Allowances:
    """Those of a whole game: its own pack, Classic, and all that they name."""

    def __init__(self) -> None:
        self.packs = Allowance(MAX_PACKS, "the game is made of over {} packs, with Classic; merge some")
        self.references = Allowance(MAX_PACK_NAMES, "the game's packs name over {} others; merge some")
        self.entities = Allowance(MAX_ENTITIES, "the game has over {} entities, with Classic's; remove some")
        self.levels = Allowance(MAX_LEVELS, "the game has over {} levels; remove some")
        self.values = Allowance(
            MAX_JSON_VALUES,
            f"with this file the game's JSON has over {{}} values, counting at least one for each "
            f"{CHARACTERS_A_VALUE} characters; inherit what is repeated",
        )
        self.parts = Allowance(
            MAX_PARTS,
            "with this entity the game has over {} frames, boxes and events, counting inherited ones again "
            "for each heir; remove some entities",
        )
        self.pixels_drawn = Allowance(
            MAX_PIXELS_DRAWN,
            "with those of this file the game's pictures have over {} pixels, after 'scale' and once for "
            "each entity and palette; make them smaller or fewer",
        )
        self.pixels_read = Allowance(
            MAX_PIXELS_READ, "with this one the game's picture files have over {} pixels; make them smaller"
        )
