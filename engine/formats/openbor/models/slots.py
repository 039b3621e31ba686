"""The names of animations and attack types, and the core's numbers for them."""

import re
from functools import cache

from engine._core.openbor import codes

HIGHEST_NUMBER = 1000
"""Of a numbered animation or attack type."""

_SLOTS = codes.named("ANI_")
_FAMILIES = {name: slot for name, slot in _SLOTS.items() if slot < codes.FAMILY_COUNT}
_NUMBERED = re.compile(r"([a-z]+)([1-9][0-9]{0,8})?")
# The first of these families keeps its 1.
_ALWAYS_NUMBERED = ("attack", "follow")
_SYNONYMS = {"special1": "special", "special3": "jumpspecial"}
# Each family's reactions to burns and to shocks, which also come with `back` in front.
_ELEMENTAL = {
    "pain": ("bpain", "spain"),
    "fall": ("burn", "shock"),
    "death": ("bdie", "sdie"),
    "rise": ("riseb", "rises"),
    "riseattack": ("riseattackb", "riseattacks"),
    "blockpain": ("blockpainb", "blockpains"),
}

PLAIN_NAMES = {name: slot for name, slot in _SLOTS.items() if slot >= codes.FAMILY_COUNT} | {
    side + name: codes.slot_in(_FAMILIES[side + family], attack_type)
    for family, names in _ELEMENTAL.items()
    for name, attack_type in zip(names, (codes.HURT_BURN, codes.HURT_SHOCK), strict=True)
    for side in ("", "back")
}
PLAIN_NAMES["falllose"] = codes.slot_in(_FAMILIES["fall"], codes.HURT_LOSE)
KNOWN_NAMES = (*_FAMILIES, *PLAIN_NAMES)


def normal_attack_type(number: int) -> int:
    """The type of `attack`, `attack2` and so on."""
    return codes.HURT_NORMAL if number <= 1 else codes.HURT_NORMAL2 + number - 2


def family_and_number(slot: int) -> tuple[int, int]:
    """The inverse of `codes.slot_in`. A slot outside every family is its own."""
    if slot < codes.FIRST_NUMBERED:
        return slot, 0
    number, family = divmod(slot - codes.FIRST_NUMBERED, codes.FAMILY_COUNT)
    return family, number + 1


@cache
def find_animation(word: str) -> tuple[str, int] | None:
    """The usual name and the slot, for a name in lower case."""
    word = _SYNONYMS.get(word, word)
    if word in PLAIN_NAMES:
        return word, PLAIN_NAMES[word]
    match = _NUMBERED.match(word)
    if not match or match[1] not in _FAMILIES or (match[2] is None and match[0] != word):
        return None
    stem, family, number = match[1], _FAMILIES[match[1]], int(match[2] or 1)
    if number > HIGHEST_NUMBER:
        return None
    name = f"{stem}{number}" if number > 1 or stem in _ALWAYS_NUMBERED else stem
    return name, codes.slot_in(family, normal_attack_type(number) if family >= codes.ANI_PAIN else number - 1)
