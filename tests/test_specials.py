"""What the two specials cost, and when they are refused."""

import pytest

from engine import Button

from dojo import (
    BAR,
    DEFENSIVE,
    FORWARD,
    HELD_BACK,
    HELD_FRONT,
    HURT,
    KNOCKED_DOWN,
    LIFE,
    LINE,
    OFFENSIVE,
    STAND,
    START,
    add_punchbag,
    add_striker,
    alone,
    both_rule_sets,
    either_way,
    every_fighter,
    face_off,
    facing,
    tick_of,
    wait_for,
)
from workshop import Workshop, slots_of, trace

FOLLOW_UP = 48
either_special = pytest.mark.parametrize("slot", [DEFENSIVE, OFFENSIVE])
SNATCHER = """
function update()
  local me = game.this_enemy
  if me.custom_value_1 == 1 and me.try_grab(game.get_player(1), 9000) then me.custom_value_1 = 0 end
end
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("specials") / "Test")
    add_punchbag(pack)
    add_striker(pack, "Poker")
    add_striker(pack, "Tripper", knockDown=True)
    pack.entity("Snatcher", ai=SNATCHER)
    pack.entity("Heir", "Axel")
    toll = {"type": "HealthEvent", "frame": 29, "health": -8}
    for name, event in {
        "Eventful": {"type": "ShakeEvent", "frame": 1},
        "Taxed": toll,
        "Fair": {"type": "JumpToAnimationOnHit", "frame": 0, "animationId": FOLLOW_UP},
    }.items():
        special, follow_up = {"events": [event]}, {"duration": 40, "events": [toll]}
        slots = slots_of("Axel", slot_35=special, slot_37=special, slot_48=follow_up)
        pack.entity(name, "Axel", animationsLogic=slots)
    return pack.load()


def press(world, slot, sign):
    world.step(Button.SPECIAL | (FORWARD[sign] if slot == OFFENSIVE else Button.NONE))


def cost_of(world, hero, slot, sign):
    before = hero.health
    press(world, slot, sign)
    assert hero.animation == slot
    wait_for(world, lambda: hero.animation == STAND)
    world.step(ticks=5)
    return before - hero.health


def snatch(world, hero, sign):
    snatcher = world.spawn("Snatcher", x=hero.x - sign * 90, depth=LINE, facing_right=sign > 0, passive=True)
    snatcher.set("custom_value_1", 1)
    wait_for(world, lambda: hero.animation in (HELD_FRONT, HELD_BACK), limit=8)
    return snatcher


@either_way
@every_fighter
@both_rule_sets
@pytest.mark.parametrize(
    ("slot", "connects", "cost"),
    [(DEFENSIVE, True, 8), (DEFENSIVE, False, 0), (OFFENSIVE, True, 8), (OFFENSIVE, False, 8)],
)
def test_a_special_costs_8_unless_it_is_a_defensive_miss(game, fighter, improved, slot, connects, cost, sign):
    gap = 42 if connects else -150
    world, hero, foe = face_off(game, fighter, sign, gap=gap, improvements=improved)
    assert cost_of(world, hero, slot, sign) == cost
    assert (foe.health < BAR) == connects


@either_way
def test_a_defensive_special_is_charged_once_however_many_it_hits(game, sign):
    world, hero, _ = face_off(game, sign=sign, foe="Punchbag", gap=35)
    world.spawn("Galsia", x=START - sign * 35, depth=LINE, passive=True)
    assert cost_of(world, hero, DEFENSIVE, sign) == 8
    assert world.hits > 2


def test_an_earlier_hit_does_not_put_a_price_on_a_defensive_miss(game):
    world, hero, _ = face_off(game, gap=40)
    assert [cost_of(world, hero, DEFENSIVE, 1) for _ in range(2)] == [8, 0]


@either_way
@every_fighter
def test_the_offensive_special_is_charged_when_it_ends(game, fighter, sign):
    world, hero, _ = face_off(game, fighter, sign, gap=42)
    press(world, OFFENSIVE, sign)
    assert set(trace(world, 200, lambda: (hero.animation, hero.health))) == {
        (OFFENSIVE, LIFE),
        (STAND, LIFE - 8),
    }


@either_way
def test_the_offensive_special_goes_the_way_that_is_held(game, sign):
    world, hero = alone(game, sign=-sign)
    press(world, OFFENSIVE, sign)
    assert (hero.animation, facing(hero)) == (OFFENSIVE, sign)


@either_way
@pytest.mark.parametrize(("striker", "reaction"), [("Poker", HURT), ("Tripper", KNOCKED_DOWN)])
def test_an_interrupted_offensive_special_is_still_charged(game, striker, reaction, sign):
    world, hero = alone(game, sign=sign)
    press(world, OFFENSIVE, sign)
    world.step(ticks=60)
    world.spawn(striker, x=hero.x, depth=LINE, passive=True)
    wait_for(world, lambda: hero.animation == reaction, limit=5)
    wait_for(world, lambda: hero.animation == STAND)
    assert hero.health == LIFE - 1 - 8


@either_way
@every_fighter
@either_special
@pytest.mark.parametrize("health", [1, 8])
def test_a_special_is_refused_at_8_health_or_less(game, fighter, slot, health, sign):
    world, hero, foe = face_off(game, fighter, sign)
    hero.set("health", health)
    press(world, slot, sign)
    assert slot not in [hero.animation, *trace(world, 30, lambda: hero.animation)]
    assert (hero.health, foe.health) == (health, BAR)


@either_way
@every_fighter
@either_special
def test_a_special_at_9_health_leaves_1(game, fighter, slot, sign):
    world, hero, _ = face_off(game, fighter, sign, gap=42)
    hero.set("health", 9)
    assert (cost_of(world, hero, slot, sign), hero.health) == (8, 1)


@either_way
@pytest.mark.parametrize(("health", "slot"), [(LIFE, DEFENSIVE), (9, HURT)])
def test_the_defensive_special_breaks_out_of_a_stagger_unless_refused(game, health, slot, sign):
    world, hero = alone(game, sign=sign)
    hero.set("health", health)
    world.spawn("Poker", x=START, depth=LINE, passive=True)
    world.step(ticks=6)
    assert hero.animation == HURT
    world.step(Button.SPECIAL)
    assert hero.animation == slot


@either_way
def test_the_defensive_special_breaks_out_of_a_hold(game, sign):
    world, hero = alone(game, sign=sign)
    snatcher = snatch(world, hero, sign)
    world.step(ticks=3)
    assert cost_of(world, hero, DEFENSIVE, sign) == 8
    assert (hero.get("grab_partner"), snatcher.get("grab_partner")) == (None, None)
    assert snatcher.health == BAR - 16


@either_way
def test_a_refused_special_does_not_break_a_hold(game, sign):
    world, hero = alone(game, sign=sign)
    hero.set("health", 8)
    snatcher = snatch(world, hero, sign)
    world.step(ticks=3)
    world.step(Button.SPECIAL)
    assert (hero.animation, hero.get("grab_partner")) == (HELD_BACK, snatcher)


def cancel_at(world, hero, tick, sign, button=Button.ATTACK):
    """Returns whether the button, pressed on that tick of the offensive special, ended it, and the cost."""
    press(world, OFFENSIVE, sign)
    wait_for(world, lambda: tick_of(hero) == tick and not hero.get("is_paused"))
    world.step(button)
    ended = hero.animation != OFFENSIVE
    world.step(ticks=200)
    return ended, LIFE - hero.health


@either_way
@pytest.mark.parametrize("fighter", ["Axel", "Heir"])
@pytest.mark.parametrize(
    ("tick", "result"),
    [(19, (False, 8)), (31, (False, 2)), (32, (True, 2)), (76, (True, 2)), (77, (False, 8))],
)
def test_improved_axel_cancels_from_tick_32_to_76_for_2(game, fighter, tick, result, sign):
    """Attack is remembered for 12 ticks, so a press on tick 31 acts a tick later."""
    world, hero = alone(game, fighter, sign, improvements=True)
    assert cancel_at(world, hero, tick, sign) == result


@pytest.mark.parametrize("button", [Button.ATTACK, Button.JUMP, Button.SPECIAL])
def test_any_button_cancels(game, button):
    world, hero = alone(game, improvements=True)
    assert cancel_at(world, hero, 40, 1, button) == (True, 2)


@either_way
@pytest.mark.parametrize(
    ("fighter", "improved", "gap"),
    [("Axel", False, -150), ("Axel", True, 42), *[(name, True, -150) for name in ("Max", "Blaze", "Skate")]],
)
def test_no_cancel_under_the_original_rules_or_with_a_target_or_for_others(
    game, fighter, improved, gap, sign
):
    world, hero, _ = face_off(game, fighter, sign, gap=gap, improvements=improved)
    assert cancel_at(world, hero, 40, sign) == (False, 8)


@either_way
@every_fighter
@pytest.mark.parametrize(("improved", "cost"), [(False, 8), (True, 4)])
def test_being_grabbed_in_a_special_costs_8_or_4_when_improved(game, fighter, improved, cost, sign):
    world, hero = alone(game, fighter, sign, improvements=improved)
    press(world, OFFENSIVE, sign)
    world.step(ticks=20)
    snatch(world, hero, sign)
    wait_for(world, lambda: hero.animation == STAND)
    assert hero.health == LIFE - cost


@either_way
@either_special
@pytest.mark.parametrize(
    ("fighter", "connects", "cost"),
    [
        ("Heir", True, 8),
        ("Eventful", True, 0),
        ("Eventful", False, 0),
        ("Taxed", True, 8),
        ("Taxed", False, 8),
        ("Fair", True, 8),
        ("Fair", False, 0),
    ],
)
def test_a_special_with_events_costs_only_what_they_take(game, fighter, slot, connects, cost, sign):
    world, hero, foe = face_off(game, fighter, sign, gap=42 if connects else -150)
    assert cost_of(world, hero, slot, sign) == cost
    assert (foe.health < BAR) == connects
