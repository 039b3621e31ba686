"""Scores, lives, joining, and what players take to the next level."""

import json

import pytest
from module_bout import COLOURFUL, SECOND, Bout, punch

SLAYER = "anim idle; loop 1; frame; attack 60 50 40 20 500; frame"


def seat(bout, number=0):
    return bout.world.seats[number]


@pytest.mark.parametrize(
    ("header", "scores"), [("", [50, 100]), ("score 1000 2", [20, 1040]), ("score 300 -1", [0, 300])]
)
def test_points_for_damage_and_for_a_kill(kit, header, scores):
    bout = Bout(kit, punch(), f"health 20; {header}")
    assert [seat(bout.strike_again()).score for _ in scores] == scores


def test_a_spawn_sets_its_own_worth(kit):
    bout = Bout(kit.level("spawn Dummy; health 10; score 400 3; coords 135 190; at 0"), punch(), x=300)
    assert seat(bout.strike()).score == 430


def test_points_earn_lives(kit):
    bout = Bout(kit.rules("lifescore 120").campaign("lives 2"), punch())
    assert [seat(bout.strike_again()).lives for _ in range(5)] == [2, 2, 3, 3, 4]
    assert bout.sounds.count("1up.wav") == 2


def test_a_rush_counts_hits_in_quick_succession(kit):
    bout = Bout(kit.campaign(before_set="rush 1 1 Hits 0 0 Best 0 0"), punch())
    assert [seat(bout.strike_again()).streak for _ in range(3)] == [1, 2, 3]
    assert (seat(bout.run(SECOND + 2).strike()).streak, seat(bout).best_streak) == (1, 3)


def test_the_game_is_over_with_the_last_life_and_joining_lifts_that(kit):
    bout = Bout(kit.campaign("lives 2"), dummy=SLAYER, x=140)
    bout.until(lambda: seat(bout).lives == 1)
    assert (bout.run(4).world.outcome, bout.world.players[0].health) == (None, 100)
    bout.run(3 * SECOND).spawn("Dummy", 140)
    bout.until(lambda: bout.world.outcome)
    assert (bout.world.outcome, seat(bout).lives, seat(bout).entity) == ("game_over", 0, None)
    bout.world.join(0, "Hero")
    assert (bout.run(1).world.outcome, seat(bout).lives) == (None, 2)


@pytest.mark.parametrize(("rules", "reaction"), [("", "fall"), ("nodropen", "idle")])
def test_one_who_joins_drops_in_protected_and_floors_the_enemies(kit, rules, reaction):
    bout = Bout(kit.rules(rules).level("settime 9"), "makeinv 3").run(5 * SECOND)
    newcomer = bout.world.join(1, "Hero", 4, score=70)
    assert (newcomer.height > 100, bool(newcomer.get("invincibility"))) == (True, True)
    assert (bout.foe.animation, bout.foe.health, bout.world.clock) == (reaction, 100, 9)
    assert (seat(bout, 1).lives, seat(bout, 1).score) == (4, 70)


def test_a_level_can_close_and_open_to_joiners(kit):
    assert Bout(kit.level("nojoin 1; at 0")).world.joining_barred
    assert not Bout(kit.level("nojoin 1; at 0; canjoin 1; at 0")).world.joining_barred


@pytest.mark.parametrize(("players", "health"), [(1, 10), (2, 20), (3, 30), (4, 40)])
def test_enemies_are_tougher_for_more_players(kit, players, health):
    kit.campaign("maxplayers 4")
    kit.level("spawn Dummy; health 10; 2phealth 20; 3phealth 30; 4phealth 40; mp 7; coords 200 190; at 0")
    world = kit.start(["Hero"] * players)
    world.step(ticks=2)
    assert [(each.health, each.get("mp")) for each in world.entities if each.name == "Dummy"] == [(health, 7)]


def test_the_next_level_begins_with_what_the_last_left_and_a_little_more(kit):
    bout = Bout(kit.level(number=2), f"mp 50; mprate 0; {COLOURFUL}; {punch()}").strike()
    bout.world.join(2, "Hero", 7, palette=3)
    bout.hero.set("health", 40)
    bout.hero.set("mp", 20)
    world = bout.world.game.start(level=2, carry=json.loads(json.dumps(bout.world.carry)))
    first, absent, third = world.players
    assert (first.health, first.get("mp"), world.seats[0].score) == (45, 22, 50)
    assert (absent.alive, third.health, third.get("palette"), world.seats[1].lives) == (False, 100, 3, 7)


@pytest.mark.parametrize(("players", "count"), [(2, 0), (3, 1), (4, 2)])
def test_enemies_are_more_for_more_players(kit, players, count):
    spawns = (f"spawn Dummy; {n}pspawn 1; coords 200 190; at 0" for n in (3, 4))
    world = kit.campaign("maxplayers 4").level("; ".join(spawns)).start(["Hero"] * players)
    world.step(ticks=2)
    assert len(world.entities) == players + count


@pytest.mark.parametrize(("level", "clock"), [("", 9), ("noreset 1", 6)])
def test_noreset_keeps_the_clock_running_for_a_newcomer(kit, level, clock):
    bout = Bout(kit.level(f"settime 9; {level}")).run(5 * SECOND)
    bout.world.join(1, "Hero")
    assert bout.world.clock == clock
