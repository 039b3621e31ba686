"""When native AI attacks, and with what."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

from engine._core.openbor import codes

from module_kit import ModuleKit
from module_tracks import START_X, follow, leap, px

FEINT = "delay 5; frame"
FEINT_TICKS = 10
HOPPING = " ".join(f"jump:{tick}" for tick in range(10, 6000, 170))


def duel(folder, text="", distance=50, z=190, without=()):
    """An enemy that stays where it is. Its `attack1` hits nothing."""
    feint = "" if without or "anim attack1" in text else f"anim attack1; {FEINT}"
    nature = "" if "aiattack" in text else "aiattack normal"
    kit = ModuleKit(folder).dummy(f"{nature}; {text}; {feint}", without=without)
    return kit.level(f"order a; spawn Dummy; coords {START_X + distance} {z}; at 0")


def moves(kit, buttons="", ticks=6000):
    return Counter(follow(kit, "Dummy", buttons, ticks).animations)


def test_no_aiattack_is_missed():
    assert codes.named("AIATTACK_").keys() == {"normal", "always", "noattack"}


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("aiattack normal", True),
        ("aiattack noattack", False),
        ("aiattack normal; attackthrottle 1 1", False),
        ("aiattack always; attackthrottle 1 1", True),
    ],
)
def test_aiattack(tmp_path, text, attacks):
    assert ("attack1" in moves(duel(tmp_path, text), ticks=1000)) == attacks


@pytest.mark.parametrize(
    ("ranges", "distance", "z", "attacks"),
    [
        ("", 80, 202, True),
        ("", 81, 190, False),
        ("", 50, 203, False),
        ("range 100 150", 99, 190, False),
        ("range 100 150", 100, 190, True),
        ("rangez -40 -20", 50, 220, True),
        ("rangez -40 -20", 50, 190, False),
        ("rangea 20 100", 50, 190, False),
        ("rangea -20 20", 50, 190, True),
    ],
)
def test_it_attacks_only_a_foe_in_range(tmp_path, ranges, distance, z, attacks):
    kit = duel(tmp_path, f"anim attack1; {ranges}; {FEINT}", distance, z)
    assert ("attack1" in moves(kit, ticks=400)) == attacks


@pytest.mark.parametrize(("aggression", "longest"), [(0, 150), (100, 50), (-150, 300), (500, 0)])
def test_it_winds_up_for_a_random_time_less_its_aggression(tmp_path, aggression, longest):
    starts = follow(duel(tmp_path, f"aggression {aggression}"), "Dummy", ticks=15000).starts("attack1")
    waits = [after.tick - before.tick - FEINT_TICKS for before, after in pairwise(starts)]
    assert 0.9 * longest <= max(waits) <= longest + 8
    assert mean(waits) == pytest.approx(longest / 2 + 3, rel=0.15, abs=3)


def test_earlier_attacks_weigh_more(tmp_path):
    others = "; ".join(f"anim attack{number}; {FEINT}" for number in (2, 4))
    seen = moves(duel(tmp_path, f"aggression 140; {others}; anim attack3; range 90 99; {FEINT}"), ticks=20000)
    counts = [seen[f"attack{number}"] for number in (1, 2, 3, 4)]
    assert [count / sum(counts) for count in counts] == pytest.approx([6 / 14, 5 / 14, 0, 3 / 14], abs=0.05)


@pytest.mark.parametrize(
    ("special", "plain", "expected"), [("", "", 0.25), ("", "range 0 9", 1), ("energycost 500", "", 0)]
)
def test_a_freespecial_that_it_can_afford_gets_a_first_chance(tmp_path, special, plain, expected):
    text = f"aggression 140; anim attack1; {plain}; {FEINT}; anim freespecial; {special}; {FEINT}"
    seen = moves(duel(tmp_path, text), ticks=15000)
    assert seen["freespecial"] / (seen["freespecial"] + seen["attack1"]) == pytest.approx(expected, abs=0.05)


def test_it_follows_its_chain_while_it_hits(tmp_path):
    jab = "delay 12; frame; attack 60 50 40 20 1; frame"
    kit = duel(tmp_path, f"atchain 1 2 3; anim attack1; {jab}; anim attack2; {jab}; anim attack3; {jab}")
    shown = follow(kit, "Dummy", ticks=500).animations
    assert [name for name in shown if name.startswith("attack")][:3] == ["attack1", "attack2", "attack3"]


def test_attackthrottle_and_being_off_the_screen_make_attacks_rarer(tmp_path):
    def attacks(text, distance=50):
        kit = duel(tmp_path, f"{text}; anim attack1; range -400 400; {FEINT}", distance)
        return moves(kit, ticks=12000)["attack1"]

    usual = attacks("")
    assert 0 < attacks("attackthrottle 0.7 1") < usual / 2
    assert 0 < attacks("", 300) < usual * 0.8
    assert attacks("offscreen_noatk_factor 1", 300) == 0


def test_it_lets_a_fallen_foe_get_up(tmp_path):
    kit = duel(
        tmp_path, "aggression 150; anim attack1; range 0 300; delay 5; frame; attack 60 50 200 20 1 1; frame"
    )
    hero, enemy = (follow(kit, name, ticks=1200) for name in ("Hero", "Dummy"))
    assert len(enemy.starts("attack1")) > 2
    assert {hero.at(pose.tick).animation for pose in enemy.starts("attack1")} == {"idle"}


def test_upper_is_kept_for_a_foe_who_jumps(tmp_path):
    kit = duel(tmp_path, f"anim upper; {FEINT}", distance=110)
    assert "upper" not in moves(kit, ticks=1000)
    assert "upper" in moves(kit, HOPPING, ticks=1000)


@pytest.mark.parametrize(("name", "distance", "travel"), [("jumpattack", 170, 104), ("jumpattack2", 60, 0)])
def test_jumpattack_goes_forward_and_jumpattack2_straight_up(tmp_path, name, distance, travel):
    track = follow(duel(tmp_path, f"anim {name}; frame", distance, without=["attack1"]), "Dummy", ticks=2000)
    start = track.starts(name)[0]
    assert (track.peak, start.x - track.at(start.tick + 159).x) == (leap(4), px(travel))


def test_a_runner_uses_its_run_attack(tmp_path):
    text = f"aimove chase; running 20; anim run; loop 1; frame; frame; anim runattack; range 0 90; {FEINT}"
    track = follow(duel(tmp_path, text, distance=210), "Dummy", ticks=200)
    assert track.starts("runattack")[0].x == pytest.approx(START_X + 90, abs=4)


def test_it_blocks_only_an_attack_in_the_range_of_its_block(tmp_path):
    swing = "anim attack1; delay 30; attack 60 50 5 5 1; frame"
    text = "nopassiveblock 1; blockodds 1; anim attack1; range 0 1; frame; anim block; frame"
    for distance, buttons, blocks in ((60, "attack:20", True), (60, "", False), (120, "attack:20", False)):
        assert ("block" in moves(duel(tmp_path, text, distance).hero(swing), buttons, 100)) == blocks


@pytest.mark.parametrize(("text", "shown"), [("anim throw; frame", "throw"), ("anim grab; frame", "grab")])
def test_it_seizes_a_foe_that_it_overlaps(tmp_path, text, shown):
    assert shown in moves(duel(tmp_path, text, 20, without=["attack1"]), ticks=200)
    assert shown not in moves(duel(tmp_path, text, 40, without=["attack1"]), ticks=200)


@pytest.mark.parametrize("ending", ["throw", "grabattack2"])
def test_in_a_hold_it_strikes_and_then_throws_or_finishes(tmp_path, ending):
    names = ["grab", "grabattack", ending]
    text = "; ".join(["aimove chase; grabdistance 60", *(f"anim {name}; frame" for name in names)])
    kit = duel(tmp_path, f"{text}; anim attack1; range 0 1; frame", 20).hero("health 10000")
    assert moves(kit).keys() >= set(names)


@pytest.mark.parametrize(("reach", "ambushes"), [(300, True), (20, False)])
def test_it_rises_attacking_a_foe_in_range(tmp_path, reach, ambushes):
    kit = duel(tmp_path, f"aiattack noattack; anim riseattack; range 0 {reach}; frame", 45).hero("atchain 3")
    assert ("riseattack" in moves(kit, "attack:10", 600)) == ambushes


def test_it_escapes_from_a_long_combo(tmp_path):
    kit = duel(
        tmp_path, "aiattack noattack; escapehits 2; anim pain; delay 60; frame; anim special2; frame", 45
    )
    kit.hero("atchain 1")
    assert "special2" not in moves(kit, "attack:10 attack:70", 300)
    assert "special2" in moves(kit, "attack:10 attack:70 attack:130", 300)


def test_it_breaks_a_hold_with_its_special(tmp_path):
    kit = duel(tmp_path, "aiattack noattack; anim special; frame", 35)
    assert moves(kit, "right:10-600", 600).keys() >= {"pain", "special"}


def test_it_ducks_to_attack_a_foe_who_ducks(tmp_path):
    kit = duel(tmp_path, f"anim duck; frame; anim duckattack; {FEINT}", without=["attack1"]).hero(
        "anim duck; frame"
    )
    track = follow(
        kit.campaign("z 190 190").level("spawn1 100 0; spawn Dummy; coords 150 190; at 0"),
        "Dummy",
        "down:50-300",
        400,
    )
    assert (track.at(45).animation, track.end.animation) == ("idle", "idle")
    assert {"duck", "duckattack"} <= set(track.animations)


def test_it_mostly_steps_back_after_a_knockdown(tmp_path):
    kit = duel(tmp_path, "aimove chase; anim attack1; attack 60 50 99 20 1 1; frame", 35).hero("health 10000")
    track = follow(kit, "Dummy", ticks=15000)
    endings = [now for before, now in pairwise(track[:-4]) if before.animation == "attack1" != now.animation]
    assert mean(
        track.moved(pose.tick - 1, pose.tick + 3)[0] * pose.facing < 0 for pose in endings
    ) == pytest.approx(0.75, abs=0.15)


@pytest.mark.parametrize(("ranges", "attacks"), [("rangeb 30 50", True), ("rangeb -10 10", False)])
def test_rangeb_goes_by_the_floor_that_its_foe_stands_on(tmp_path, ranges, attacks):
    kit = duel(tmp_path, f"anim attack1; {ranges}; {FEINT}")
    kit.level("wall 60 240 0 0 60 60 90 40; spawn Dummy; coords 150 190; at 0")
    assert ("attack1" in moves(kit, ticks=400)) == attacks


def test_models_txt_sets_the_defaults_for_holding_back_off_the_screen(tmp_path):
    kit = duel(tmp_path, f"anim attack1; range -400 400; {FEINT}", 300)
    usual, slow, never = (
        moves(kit.rules(rules))["attack1"] for rules in ("", "noatk_duration 10", "offscreen_noatk_factor 1")
    )
    assert never == 0 < slow < usual / 2
