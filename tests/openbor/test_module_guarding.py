"""Blocks: what they stop, what they cost, and the guard points that they wear down."""

import pytest
from module_bout import GUARD, SECOND, Bout, about, punch

from engine import Button

BLOCK = Button.SPECIAL


def blocked(kit, header="", attack="attack.damage.force 20"):
    return Bout(kit, punch(attack), rival=f"mp 50; mprate 0; {header}; {GUARD}").strike(rival=BLOCK)


@pytest.mark.parametrize(
    ("rules", "header", "health", "mp"),
    [
        ("", "", 100, 50),
        ("blockratio 1", "", 95, 50),
        ("blockratio 1; mpblock 1", "", 100, 45),
        ("", "defense.block.ratio all 0.5", 90, 50),
        ("", "defense.block.ratio burn 0.5", 100, 50),
        ("", "defense all 1 0 1 0 0 0.5", 90, 50),
        ("", "defense.block.damage.adjust all 3", 97, 50),
        ("", "defense.block.ratio all 1; defense.block.damage.max all 7", 93, 50),
        ("", "defense.block.damage.min all 2", 98, 50),
        ("mpblock 1", "defense.block.ratio all 1; defense.block.type all -1", 80, 50),
        ("", "defense.block.ratio all 3; defense.block.type all 1", 90, 0),
        ("", "defense.block.ratio all 3; defense.block.type all 2", 100, 0),
        ("", "defense.block.ratio all 1; defense.block.type all 3", 80, 30),
    ],
)
def test_what_a_block_costs(kit, rules, header, health, mp):
    foe = blocked(kit.rules(rules), header).foe
    assert (foe.animation, foe.health, foe.get("mp")) == ("block", health, mp)


@pytest.mark.parametrize(
    ("header", "holds"),
    [
        ("thold 21", True),
        ("thold 20", False),
        ("defense.block.threshold all 21", True),
        ("defense.block.threshold all 20", False),
    ],
)
def test_damage_that_meets_the_threshold_goes_through(kit, header, holds):
    assert blocked(kit, header).foe.health == (100 if holds else 80)


@pytest.mark.parametrize(
    ("header", "health"), [("", 90), ("blockback 1", 100), ("block_config active back hold_infinite", 100)]
)
def test_blocking_a_hit_from_behind(kit, header, health):
    bout = Bout(kit, punch(), rival=f"holdblock 2; {header}; anim block; frame")
    bout.foe.set("is_facing_right", True)
    assert bout.strike(rival=BLOCK).foe.health == health


def test_blocking_can_be_disabled(kit):
    bout = Bout(kit, punch(), rival="block_config disabled; anim block; delay 99; frame; anim special; frame")
    assert "block" not in bout.animations(bout.foe, 20, 0, BLOCK)


def test_chip_damage_can_kill(kit):
    bout = blocked(kit.rules("blockratio 1"), "health 3; falldie 1; anim chipdeath; frame; anim death; frame")
    assert (bout.foe.health, bout.foe.animation) == (0, "chipdeath")


@pytest.mark.parametrize(("buttons", "gain"), [(0, 12), (BLOCK, 6)])
def test_guard_points_return_each_second_and_half_as_fast_in_a_block(kit, buttons, gain):
    bout = Bout(kit, rival=f"guardpoints 20; guardrate 4; {GUARD}")
    bout.foe.set("guard_points", 1)
    assert bout.run(3 * SECOND, 0, buttons).foe.get("guard_points") == 1 + gain
    assert bout.run(9 * SECOND, 0, buttons).foe.get("guard_points") == 20


def test_the_hit_after_the_last_guard_point_breaks_the_guard_and_restores_it(kit):
    bout = blocked(kit, "guardpoints 4; anim guardbreak; frame", "guardcost 4").strike_again(rival=BLOCK)
    assert (bout.foe.animation, bout.foe.get("guard_points")) == ("guardbreak", 4)


def test_an_enemy_blocks_what_it_sees_coming(kit):
    kit.dummy(
        "aimove nomove; nopassiveblock 1; anim block; range 0 80; delay 60; frame",
        without=["attack1"],
        passive=False,
    )
    bout = Bout(kit, "anim attack1; attack 0 0 1 1; frame; attack 60 50 40 20 10; frame; frame").strike()
    assert (bout.foe.animation, bout.foe.health) == ("block", 100)


def test_blockodds_thin_out_an_enemys_guard(kit):
    def blocks(odds):
        header = f"health 5000; blockodds {odds}; aimove nomove; anim block; range 0 80; delay 60; frame"
        kit.dummy(header, without=["attack1"], passive=False)
        bout = Bout(kit, "anim attack1; attack 0 0 1 1; frame; delay 5; attack 60 50 40 20 1; frame")
        for _ in range(60):
            bout.run(100).strike()
        return bout.sounds.count("block.wav")

    assert (blocks(0), blocks(1)) == (60, pytest.approx(30, abs=10))


def test_a_blocked_hit_gives_immunity_too(kit):
    hero = "anim attack1; frame; delay 200; attack 60 50 40 20 10; ignoreattackid 1; frame"
    bout = Bout(kit, hero, rival=GUARD).strike(rival=BLOCK)
    assert bout.until(lambda: bout.sounds.count("block.wav") == 2, 0, BLOCK) == about(40)
