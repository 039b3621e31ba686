"""The thug and the two scripted enemies are different to fight."""

import pytest

from engine import Bot, Button

DODGER_HOP, DODGER_LUNGE, BRUISER_CHARGE, BRUISER_WINDED = 24, 25, 25, 26


def duel(classic, name, x, seed=0):
    world = classic.arena(seed=seed)
    hero = world.spawn("Axel", x=200, depth=190, player=0)
    return world, hero, world.spawn(name, x=x, depth=190, facing_right=False)


def step_until(world, condition, buttons=0):
    for _ in range(1200):
        if condition():
            return
        world.step(buttons)
    pytest.fail("it never happened")


def test_galsia_takes_a_jab(classic):
    world, _, foe = duel(classic, "Galsia", 254)
    world.step(Button.ATTACK, ticks=8)
    assert foe.health == 96 - 6


def test_the_dodger_slips_the_same_jab_and_counters(classic):
    world, hero, foe = duel(classic, "Dodger", 254)
    world.step(Button.ATTACK, ticks=8)
    assert (foe.health, foe.animation) == (96, DODGER_HOP)
    step_until(world, lambda: hero.health < 104)
    assert (foe.animation, hero.animation) == (DODGER_LUNGE, 10)


def test_the_dodger_otherwise_fights_by_the_native_ai(classic):
    world, hero, foe = duel(classic, "Dodger", 330)
    step_until(world, lambda: hero.health < 104)
    assert foe.animation in (29, 30)


def test_blows_bounce_off_the_bruisers_charge(classic):
    world, hero, foe = duel(classic, "Bruiser", 360)
    step_until(world, lambda: foe.animation == BRUISER_CHARGE and foe.x - hero.x < 70)
    world.step(Button.ATTACK, ticks=12)
    assert (foe.health, hero.health) == (96, 104 - 16)


@pytest.mark.parametrize(("distance", "buttons"), [(130, Button.UP), (112, Button.JUMP)])
def test_the_charge_can_be_avoided_and_leaves_him_winded(classic, distance, buttons):
    world, hero, foe = duel(classic, "Bruiser", 360)
    step_until(world, lambda: foe.animation == BRUISER_CHARGE and foe.x - hero.x < distance)
    step_until(world, lambda: foe.animation == BRUISER_WINDED, buttons)
    assert hero.health == 104


def test_the_bruiser_can_be_grabbed_only_while_winded(classic):
    world, hero, foe = duel(classic, "Bruiser", 240)
    world.step(Button.RIGHT, ticks=16)
    assert hero.get("grab_partner") is None

    world, hero, foe = duel(classic, "Bruiser", 360)
    step_until(world, lambda: foe.animation == BRUISER_CHARGE)
    step_until(world, lambda: foe.animation == BRUISER_WINDED, Button.UP)
    hero.set("position_x", foe.get("position_x") + 2600)
    hero.set("position_y", foe.get("position_y"))
    world.step(Button.LEFT, ticks=16)
    assert hero.get("grab_partner") == foe


def test_a_crowd_attacks_one_from_each_side_at_a_time(classic):
    world = classic.arena(invincible=True)
    world.spawn("Axel", x=300, depth=190, player=0)
    crowd = [world.spawn("Galsia", x=400 + index, depth=160 + 4 * index) for index in range(12)]
    attackers = set()
    for _ in range(3000):
        world.step()
        now = [each for each in crowd if each.get("is_attacking")]
        assert len(now) <= 2
        attackers.update(now)
    assert len(attackers) > 6


@pytest.mark.parametrize(("players", "width", "seed"), [(1, 400, 1), (1, 320, 2), (2, 400, 3), (4, 320, 4)])
def test_the_bot_clears_the_stage(classic, players, width, seed):
    world = classic.start(players=["Axel"] * players, width=width, seed=seed)
    bots = [Bot(seat) for seat in range(players)]
    met = set()
    while world.outcome is None and world.tick < 30000:
        world.step(*(bot.buttons(world) for bot in bots))
        met.update(each.name for each in world.entities)
    assert (world.outcome, world.script_errors, world.read_log()) == ("cleared", [], [])
    assert {"Galsia", "Dodger", "Bruiser"} <= met
