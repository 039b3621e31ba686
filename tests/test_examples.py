"""The example packs do what they say, and every bundled pack plays cleanly."""

from functools import cache
from itertools import pairwise

import pytest

import engine
from engine import Button
from engine.content.files import bundled_folder

from dojo import (
    BAR,
    FORWARD,
    FRONT_THROW,
    HELD_BACK,
    HELD_FRONT,
    LIFE,
    LINE,
    LYING,
    RUN,
    START,
    alone,
    double_tap,
    either_way,
    face_off,
    holding,
    move_to,
    runs,
    stages,
    tick_of,
    wait_for,
)
from workshop import UNITS_PER_PIXEL, trace

PACKS = sorted(config.parent.name for config in bundled_folder().glob("*/config.json"))
GANG = ["Hothead", "Moocher", "Shiv", "Bouncer", "Kingpin"]
KINGPIN_ROAR, KINGPIN_POUND = 32, 35
load = cache(engine.load)


def named(world, name):
    return [each for each in world.entities if each.name == name]


def jab(world, foe):
    health = foe.health
    world.step(Button.ATTACK)
    wait_for(world, lambda: foe.health < health, limit=12)


@pytest.mark.parametrize("name", PACKS)
def test_the_bot_clears_a_bundled_pack_without_a_fault(name):
    game = load(name)
    world, bot = game.start(seed=1, invincible=True), engine.Bot(player=0)
    while world.outcome is None and world.tick < 30_000:
        world.step(bot.buttons(world))
    assert (game.diagnostics, world.script_errors, world.read_log()) == ([], [], [])
    assert world.outcome == "cleared"


@pytest.mark.parametrize(("name", "shown"), [("Runner", "Dash"), ("Hurler", "Caber")])
def test_a_new_fighter_is_the_first_choice(name, shown):
    assert load(name).start().players[0].display_name == shown


@either_way
def test_runner_runs_through_six_pictures(sign):
    world, hero = alone(load("Runner"), "Runner", sign)
    world.step(Button.RIGHT, ticks=100)
    world.step(ticks=20)
    double_tap(world, sign)
    wait_for(world, lambda: hero.frame == 5, FORWARD[sign], limit=42)
    wait_for(world, lambda: hero.frame == 0, FORWARD[sign], limit=42)
    start, pictures = hero.x, [hero.frame, *trace(world, 41, lambda: hero.frame, FORWARD[sign])]
    assert hero.animation == RUN
    assert runs(pictures) == list(enumerate([6, 8, 7, 6, 8, 7]))
    assert hero.x - start == sign * 2.5 * 41


def air_speeds(world, hero, buttons, ticks=9):
    """Units a tick, from the tick after take-off."""
    world.step(buttons & ~Button.ATTACK & ~Button.DOWN | Button.JUMP)
    wait_for(world, lambda: hero.height > 0, buttons & ~Button.ATTACK, limit=10)
    places = [hero.x, *trace(world, ticks, lambda: hero.x, buttons)]
    return [round((after - before) * UNITS_PER_PIXEL) for before, after in pairwise(places)]


@either_way
@pytest.mark.parametrize(
    ("slot", "buttons"), [(2, Button.NONE), (27, Button.ATTACK), (28, Button.ATTACK | Button.DOWN)]
)
@pytest.mark.parametrize(("running", "first", "gain", "top"), [(False, 50, 16, 110), (True, 100, 20, 190)])
def test_runner_has_two_tiers_of_air_control(sign, slot, buttons, running, first, gain, top):
    world, hero = alone(load("Runner"), "Runner", sign)
    if running:
        double_tap(world, sign)
    world.step(FORWARD[sign], ticks=5)
    speeds = air_speeds(world, hero, FORWARD[sign] | buttons)
    assert speeds == [sign * min(top, first + gain * tick) for tick in range(9)]
    assert hero.animation == slot


def test_runner_loses_the_fast_tier_by_walking():
    world, hero = alone(load("Runner"), "Runner")
    double_tap(world, 1)
    world.step(Button.RIGHT, ticks=5)
    assert air_speeds(world, hero, Button.RIGHT)[-1] == 190
    world.step(ticks=60)
    world.step(Button.RIGHT, ticks=5)
    speeds = air_speeds(world, hero, Button.RIGHT)
    assert (speeds[0], speeds[-1]) == (50, 110)


@either_way
@pytest.mark.parametrize("victim", ["Galsia", "Donovan"])  # their slots 18 differ in length
def test_hurler_somersaults_his_victim_on_his_own_clock(sign, victim):
    world, hero, foe = holding(load("Hurler"), "Hurler", sign, foe=victim)
    world.step(FORWARD[-sign] | Button.ATTACK)
    assert hero.animation == FRONT_THROW
    world.step()
    poses = trace(world, 58, lambda: (foe.animation, foe.frame))
    assert stages(poses) == [(18, 0), (18, 1), (18, 2), (18, 3), (18, 4), (21, 1), (22, 0)]
    assert (foe.x, foe.height, foe.health) == (hero.x, 88, BAR)
    wait_for(world, lambda: foe.health < BAR, limit=20)
    assert tick_of(hero) == pytest.approx(70, abs=2)
    assert (foe.animation, foe.health) == (LYING, BAR - 48)
    assert (foe.x - hero.x) * sign > 0


def test_a_strongbox_blocks_the_way_until_a_jab_frees_its_contents():
    world = load("Strongbox").start()
    hero, box = world.players[0], min(named(world, "Strongbox"), key=lambda each: each.x)
    spot = box.x
    world.step(Button.RIGHT, ticks=200)
    assert hero.x < spot
    assert (box.animation, named(world, "Cash Bag")) == (0, [])
    world.step(Button.ATTACK)
    wait_for(world, lambda: box.animation == 1, limit=12)
    assert wait_for(world, lambda: named(world, "Cash Bag"), limit=60) == pytest.approx(40, abs=1)
    world.step(Button.RIGHT, ticks=60)
    assert hero.x > spot
    assert not box.alive


def test_the_gang_come_one_at_a_time():
    world, bot = load("Gang").start(seed=2, invincible=True), engine.Bot(player=0)
    met = []
    while not named(world, "Kingpin") and world.tick < 20_000:
        world.step(bot.buttons(world))
        standing = [each.name for each in world.entities if each.name in GANG and each.health > 0]
        assert len(standing) <= 1
        met += standing
    assert stages(met) == GANG


def meet(name, gap, sign=1):
    world, hero = alone(load("Gang"), sign=sign, seed=1)
    return world, hero, world.spawn(name, x=START + sign * gap, depth=LINE, facing_right=sign < 0)


def test_hothead_keeps_the_peace_until_he_is_hit():
    world, hero, foe = face_off(load("Gang"), foe="Hothead", seed=1)
    untouched = world.snapshot()
    foe.set("position_x", (START + 120) * UNITS_PER_PIXEL)
    foe.set("is_passive", False)
    world.step(ticks=900)
    assert hero.health == LIFE

    world.restore(untouched)
    jab(world, foe)
    foe.set("is_passive", False)
    assert wait_for(world, lambda: hero.health < LIFE) < 300


@pytest.mark.parametrize(("health", "eats"), [(78, True), (79, False)])
def test_moocher_runs_for_food_once_a_quarter_of_his_health_is_gone(health, eats):
    world, _, foe = meet("Moocher", 45)
    apple = world.spawn("Apple", x=START + 150, depth=LINE - 25)
    foe.set("health", health)
    jab(world, foe)
    world.step(ticks=150)
    assert (apple.alive, foe.health) == (not eats, min(BAR, health - 6 + 32 * eats))


def test_moocher_slips_blows_on_his_way():
    world, _, foe = meet("Moocher", 55)
    world.spawn("Apple", x=START - 150, depth=LINE)
    foe.set("health", 40)
    world.step(Button.ATTACK, ticks=12)
    assert foe.health == 40
    wait_for(world, lambda: foe.health == 40 + 32, limit=120)


@either_way
@pytest.mark.parametrize(("answer", "damage"), [(Button.NONE, 10), (Button.UP, 0)], ids=["stand", "sidestep"])
def test_shiv_throws_a_dart_along_his_line(sign, answer, damage):
    world, hero, _ = meet("Shiv", 170, sign)
    wait_for(world, lambda: named(world, "Dart"), limit=40)
    assert len(named(world, "Dart")) == 1
    world.step(answer, ticks=45)
    assert hero.health == LIFE - damage


@either_way
def test_bouncer_throws_you_and_can_be_grabbed_as_he_rests(sign):
    world, hero, foe = meet("Bouncer", 100, sign)
    wait_for(world, lambda: hero.get("grab_partner"), limit=100)
    assert foe.animation == FRONT_THROW
    wait_for(world, lambda: hero.health < LIFE, limit=120)
    assert hero.health == LIFE - 16  # Barbon's throw
    wait_for(world, lambda: not hero.get("is_reacting"))
    wait_for(world, lambda: hero.get("grab_partner"), FORWARD[-sign], limit=200)
    assert foe.animation in (HELD_FRONT, HELD_BACK)


def test_bouncer_comes_into_view_before_he_grabs():
    world = load("Gang").start(width=400)
    hero = world.players[0]
    world.step(ticks=60)
    move_to(hero, 384)
    foe = world.spawn("Bouncer", x=417, depth=hero.depth, facing_right=False)
    wait_for(world, lambda: hero.get("grab_partner"), limit=100)
    assert foe.x < world.camera + 400


def test_bouncer_is_stopped_by_a_jab():
    world, hero, foe = meet("Bouncer", 55)
    jab(world, foe)
    world.step(ticks=10)
    assert (foe.health, foe.get("is_reacting"), hero.get("grab_partner")) == (BAR - 6, True, None)


def test_kingpin_roars_for_help_each_time_he_loses_a_bar():
    world, hero, boss = face_off(load("Gang"), foe="Kingpin")
    boss.set("lives", 2)
    world.step(ticks=30)
    assert len(world.entities) == 2
    for help_called in (["Hothead", "Hothead"], ["Shiv"]):
        move_to(hero, boss.x - 45)
        boss.set("health", 1)
        world.step(Button.ATTACK)
        wait_for(world, lambda: boss.animation == KINGPIN_ROAR, limit=12)
        assert "Sounds/laugh.wav" in [event.sound.path for event in world.events if event.sound]
        assert [event.ticks for event in world.events if event.kind == "shake"] == [40]
        thugs = [each for each in world.entities if each.name in GANG[:-1]]
        assert [each.name for each in thugs] == help_called
        for thug in thugs:
            thug.set("health", 0)
        world.step(ticks=200)


@either_way
@pytest.mark.parametrize(("answer", "damage"), [(Button.NONE, 24), (Button.UP, 0)], ids=["stand", "sidestep"])
def test_kingpin_pounds_the_floor_on_his_last_bar(sign, answer, damage):
    world, hero, boss = face_off(load("Gang"), sign=sign, foe="Kingpin", gap=130)
    wait_for(world, lambda: named(world, "Shiv"), limit=5)
    named(world, "Shiv")[0].set("health", 0)
    wait_for(world, lambda: boss.animation == KINGPIN_POUND)
    world.step(answer, ticks=70)
    assert (hero.health, boss.health) == (LIFE - damage, BAR)
