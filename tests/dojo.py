"""Plays Classic's moves with button presses. `sign` is 1 when the hero faces right, and -1 when left."""

from itertools import groupby

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, bounds

STAND, WALK, JUMP, VAULT, HOLD_FRONT, HOLD_BACK, HELD_FRONT, HELD_BACK, HELD_HIT, HURT = range(10)
KNOCKED_DOWN, LYING, RISING = 10, 11, 12
FRONT_THROW, BACK_THROW, JAB, GRAB_ATTACK, GRAB_FINISHER = 24, 25, 29, 33, 34
DEFENSIVE, BLITZ, OFFENSIVE, BACK_ATTACK, STATIC_ATTACK, RUN, CHARGE = 35, 36, 37, 38, 39, 40, 49
AIR_THROW, VAULT_THROW, ATOMIC_DROP = 40, 41, 41

FIGHTERS = ("Axel", "Max", "Blaze", "Skate")
GRAB_OFFSETS = {
    "Max": {"front": 32, "back": 24},
    "Axel": {"front": 40, "back": 16},
    "Blaze": {"front": 32, "back": 16},
    "Skate": {"front": 24, "back": 24},
}
VICTIM_DURATIONS = {
    18: [16, 4, 6, 20, 99],
    19: [16, 4, 6, 3, 99],
    20: [16, 4, 20, 99],
    21: [16, 8, 99],
    22: [10, 99],
    23: [99],
}
LIFE, BAR = 104, 96
START, LINE = 200, 190
FORWARD = {1: Button.RIGHT, -1: Button.LEFT}

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])
either_side = pytest.mark.parametrize("side", ["front", "back"])
every_fighter = pytest.mark.parametrize("fighter", FIGHTERS)
both_rule_sets = pytest.mark.parametrize("improved", [False, True], ids=["original", "improved"])


def add_punchbag(pack):
    """Notes each hit's reaction in custom_value_1 and stands again at once, ready for the next."""
    pack.entity(
        "Punchbag",
        globalCombatBounds=bounds((-11, 11), (0, 200)),
        ai="""
        function update()
          local me = game.this_enemy
          if me.check_being_hit() then
            me.custom_value_1 = me.current_animation
            me.return_to_standing()
          end
          return false
        end
        """,
    )


def add_striker(pack, name, base="Galsia", **blow):
    """Its one hitbox is always out, and covers the spot where it stands."""
    hitbox = {"frame": 0, "combatBounds": bounds((-2, 2), (0, 250)), "damage": 1, **blow}
    pack.entity(name, base, animationsLogic=[{"duration": 5000, "hitboxes": [hitbox]}])


def alone(game, fighter="Axel", sign=1, **options):
    world = game.arena(**options)
    return world, world.spawn(fighter, x=START, depth=LINE, player=0, facing_right=sign > 0)


def face_off(game, fighter="Axel", sign=1, foe="Galsia", gap=45, side="front", player=None, **options):
    """The foe shows `side` to the hero. It is a dummy, unless it has a `player`'s seat."""
    world, hero = alone(game, fighter, sign, **options)
    facing_right = (sign > 0) == (side == "back")
    role = {"passive": True} if player is None else {"player": player}
    return world, hero, world.spawn(foe, x=START + sign * gap, depth=LINE, facing_right=facing_right, **role)


def holding(game, fighter="Axel", sign=1, side="front", **options):
    """Walks into the foe, and lets go of the buttons."""
    world, hero, foe = face_off(game, fighter, sign, side=side, **options)
    wait_for(world, lambda: hero.get("grab_partner"), FORWARD[sign], limit=60)
    world.step(ticks=2)
    return world, hero, foe


def wait_for(world, condition, *buttons, limit=600):
    for ticks in range(limit):
        if condition():
            return ticks
        world.step(*buttons)
    pytest.fail(f"nothing happened in {limit} ticks")


def runs(values):
    return [(value, len(list(run))) for value, run in groupby(values)]


def stages(values):
    return [value for value, _ in groupby(values)]


def facing(entity):
    return 1 if entity.facing_right else -1


def tick_of(entity):
    return entity.get("current_animation_frame")


def move_to(entity, x):
    entity.set("position_x", x * UNITS_PER_PIXEL)


def double_tap(world, sign, apart=4):
    """The second press comes `apart` ticks after the first."""
    world.step(FORWARD[sign])
    world.step(ticks=apart - 1)
    world.step(FORWARD[sign])


def vault(world, hero, attack=False):
    world.step(Button.JUMP)
    wait_for(world, lambda: hero.animation == VAULT, limit=10)
    world.step(ticks=4)
    world.step(Button.ATTACK if attack else Button.NONE)
    wait_for(world, lambda: hero.animation != VAULT, limit=90)


def lift(world, hero, falling):
    """Max jumps with his victim, until he is well on the way up, or down."""
    world.step(Button.JUMP)
    wait_for(world, lambda: hero.height > 10, limit=20)
    if falling:
        wait_for(world, lambda: hero.get("impulse_y") > 0, limit=40)
