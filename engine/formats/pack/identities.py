"""What the Classic rules fix for each Classic entity, and so for every entity that references it."""

from typing import TypeVar

from engine.content.definitions import PIXEL, FighterTraits, ItemTraits
from engine.formats.pack.lineage import Lineage

Traits = TypeVar("Traits")

FULL_HEALTH = 1 << 20

FIGHTERS = {
    "Axel": FighterTraits(cancels_special=True, weapon_throw_tick=7),
    "Max": FighterTraits(carries=True, back_throw_slot=20, body_damage=32),
    "Blaze": FighterTraits(back_throw_slot=20, weapon_throw_tick=12, improved_knife_slot=50),
    "Skate": FighterTraits(back_throw_slot=18, weapon_throw_tick=5),
    "Zamza": FighterTraits(back_throw_slot=20),
    "Abadede": FighterTraits(back_throw_slot=20),
}

ITEMS = {
    "Cash Bag": ItemTraits("goodie", score=1000, sound="cash"),
    "Gold Bars": ItemTraits("goodie", score=5000, sound="cash"),
    "1UP": ItemTraits("goodie", lives=1, sound="extra_life"),
    "Apple": ItemTraits("goodie", health=32, sound="eat"),
    "Chicken": ItemTraits("goodie", health=FULL_HEALTH, sound="eat"),
    "Knife": ItemTraits("weapon", weapon=1, attack_slot=42, flight_slot=6, throw_speed=8 * PIXEL),
    "Pipe": ItemTraits("weapon", weapon=2, attack_slot=43, flight_slot=10, throw_speed=5 * PIXEL),
    "Sword": ItemTraits("weapon", weapon=3, attack_slot=45, flight_slot=10, throw_speed=4 * PIXEL),
    "Kunai": ItemTraits("weapon", weapon=4, attack_slot=46, flight_slot=6, throw_speed=6 * PIXEL),
    "Grenade": ItemTraits(
        "weapon", weapon=5, attack_slot=44, flight_slot=10, throw_speed=3 * PIXEL, explosion="Explosion"
    ),
    "Bin": ItemTraits("container", sound="SE14"),
    "Crate": ItemTraits("container", sound="SE14"),
    "Chair": ItemTraits("container", sound="SE14"),
    "Oil Barrel": ItemTraits("container", sound="SE47"),
    "Alien Egg": ItemTraits("container", sound="SE48", explosion="Explosion"),
    "Arcade": ItemTraits("container", sound="SE49"),
}


def perceive(lineage: Lineage, table: dict[str, Traits], otherwise: Traits) -> Traits:
    return next((table[name] for name in lineage.classic_names if name in table), otherwise)
