"""A fighter's own states: MP and charging, ducking, sleep, turning, rise attacks and escapes."""

import pytest
from module_bout import FELLS, SECOND, Bout, about, punch

from engine import Button

CHARGE = Button.SPECIAL | Button.JUMP


def with_mp(kit, header, mp):
    bout = Bout(kit, header)
    bout.hero.set("mp", mp)
    return bout


@pytest.mark.parametrize(
    ("header", "start", "each_second"),
    [
        ("mp 20", 15, [15, 17, 19, 20]),
        ("mp 20; mprate 5", 1, [1, 6, 11, 16, 20]),
        ("mpset 20 1 10 4 0 0", 2, [2, 6, 10]),
        ("mpset 20 2 10 4 5 0", 20, [20, 15, 10]),
        ("mpset 20 2 10 4 5 0", 3, [3]),
        ("mpset 20 3 10 1 1 0", 8, [8, 9, 10]),
        ("mpset 20 3 10 1 1 0", 12, [12, 11, 10]),
        ("mpset 20 4 10 5 5 0", 10, [10, 15, 20, 15, 10, 15]),
    ],
)
def test_mp_drifts_once_a_second(kit, header, start, each_second):
    bout = with_mp(kit, header, start)
    assert bout.film(lambda: bout.hero.get("mp"), 5 * SECOND) == each_second


@pytest.mark.parametrize(("source", "mp"), [(0, 6), (1, 3), (2, 0)])
def test_typemp_says_where_mp_comes_from(kit, source, mp):
    bout = with_mp(kit.campaign(f"typemp {source}"), f"mp 50; mprate 3; {punch()}", 0)
    assert bout.strike().run(2 * SECOND).hero.get("mp") == mp


@pytest.mark.parametrize(("header", "gain"), [("", 8), ("chargerate 5", 20)])
def test_charging_gives_mp_four_times_a_second_until_it_is_let_go(kit, header, gain):
    bout = with_mp(kit, f"mp 99; mprate 0; {header}; anim charge; loop 1; frame", 0).run(10, CHARGE)
    before = bout.hero.get("mp")
    assert bout.run(SECOND, CHARGE).hero.get("mp") == before + gain
    assert (bout.run(SECOND).hero.animation, bout.hero.get("mp")) == ("idle", before + gain)


def test_a_hit_ends_charging(kit):
    bout = Bout(kit, punch(), rival="mp 99; mprate 0; anim charge; loop 1; frame").strike(rival=CHARGE)
    bout.foe.set("mp", 0)
    assert bout.run(SECOND, 0, CHARGE).foe.get("mp") == 0


@pytest.mark.parametrize(
    ("cost", "allowed"),
    [
        ("energycost 10 0 -2", True),
        ("energycost 10 0 -3", False),
        ("mpcost 60 1", False),
        ("energy_cost 200", False),
    ],
)
def test_moves_that_are_barred_or_too_dear(kit, cost, allowed):
    bout = Bout(kit, f"mp 50; anim special; {cost}; frame").tap(Button.SPECIAL)
    assert (bout.hero.animation == "special") == allowed


DUCKS = (
    "anim ducking; frame; anim duck; bbox 40 80 20 20; frame; anim duckrise; frame; anim duckattack; frame"
)


def test_ducking_sinks_stays_and_rises(kit):
    bout = Bout(kit.campaign("z 190 190"), DUCKS)
    assert bout.animations(bout.hero, 60, Button.DOWN) == ["idle", "ducking", "duck"]
    assert bout.animations(bout.hero, 60, Button.DOWN | Button.ATTACK) == ["duck", "duckattack", "duck"]
    assert bout.animations(bout.hero, 60) == ["duck", "duckrise", "idle"]


def test_a_punch_passes_over_one_who_ducks(kit):
    bout = (
        Bout(kit.campaign("z 190 190"), punch(), rival=DUCKS)
        .run(40, 0, Button.DOWN)
        .strike(rival=Button.DOWN)
    )
    assert (bout.foe.get("is_ducking"), bout.foe.health) == (True, 100)


@pytest.mark.parametrize(("header", "ticks"), [("", 5 * SECOND), ("sleepwait 300", 300)])
def test_sleep_comes_after_standing_idle_and_ends_with_a_button(kit, header, ticks):
    bout = Bout(kit, f"{header}; anim sleep; loop 1; frame").run(100).run(10, Button.LEFT)
    assert bout.until(lambda: bout.hero.animation == "sleep") == pytest.approx(ticks, abs=4)
    assert bout.run(4, Button.LEFT).hero.animation == "walk"


def test_turning_waits_for_its_delay_and_its_animation(kit):
    bout = Bout(kit, "turndelay 50; anim turn; delay 15; frame")
    assert bout.until(lambda: bout.hero.animation == "turn", Button.LEFT) == pytest.approx(50, abs=4)
    assert bout.until(lambda: not bout.hero.facing_right, Button.LEFT) == about(30)


def test_an_enemy_rises_attacking_only_at_a_foe_in_range(kit):
    def rises(reach, seed):
        dummy = f"anim riseattack; range 0 {reach}; frame"
        bout = Bout(kit, punch(f"{FELLS}; dropv 1 0 0"), dummy, seed=seed).strike()
        return bout.animations(bout.foe, 2 * SECOND)[1]

    assert "riseattack" in {rises(80, seed) for seed in range(3)}
    assert {rises(20, seed) for seed in range(3)} == {"rise"}


@pytest.mark.parametrize(("header", "animation"), [("", "riseattack"), ("riseattacktype 3", "riseattack2")])
def test_a_rise_attack_can_follow_the_type_of_the_hit(kit, header, animation):
    rival = f"{header}; bounce 0; anim riseattack; frame; anim riseattack2; frame"
    bout = Bout(kit, punch("attack2 60 50 40 20 10 1"), rival=rival).strike()
    bout.until(lambda: bout.foe.height == 0)
    assert bout.run(10).tap(0, Button.UP | Button.ATTACK).foe.animation == animation


@pytest.mark.parametrize(("pause", "escapes"), [(0, True), (SECOND, False)])
def test_an_enemy_escapes_only_from_hits_in_one_stun(kit, pause, escapes):
    bout = Bout(kit, punch(), "escapehits 2; anim pain; delay 50; frame; anim special2; frame")
    seen = [bout.run(pause).strike_again().run(4).foe.animation for _ in range(3)]
    assert seen == ["pain", "pain", "special2" if escapes else "pain"]


def test_a_held_enemy_breaks_out_with_its_special(kit):
    bout = Bout(kit, "speed 5", "anim special; frame")
    bout.until(lambda: bout.hero.animation == "grab", Button.RIGHT)
    assert bout.until(lambda: bout.foe.animation == "special") == pytest.approx(160, abs=4)
    assert bout.run(4).hero.animation == "idle"


@pytest.mark.parametrize(
    ("header", "ticks"),
    [
        ("", 40),
        ("edelay 0 10 0 999 0 999", 60),
        ("edelay 1 2 0 30 0 999", 60),
        ("enhanced_delay_multiplier 3", 120),
        ("enhanced_delay_modifier -15; enhanced_delay_cap_min 12", 24),
        ("enhanced_delay_multiplier 3; enhanced_delay_cap_max 25", 50),
        ("enhanced_delay_multiplier 3; enhanced_delay_range_min 21", 40),
        ("enhanced_delay_multiplier 3; enhanced_delay_range_max 19", 40),
    ],
)
def test_scaled_delays_lengthen_or_shorten_pain(kit, header, ticks):
    bout = Bout(kit, punch(), header).strike()
    assert bout.until(lambda: bout.foe.animation == "idle") == about(ticks)


@pytest.mark.parametrize(("own", "damage"), [("", 10), (punch("attack.damage.force 25"), 25)])
def test_a_subclass_fights_with_its_parents_moves_unless_it_has_its_own(kit, own, damage):
    kit.hero(f"atchain 1; {punch()}").model("Heir", f"subclass Hero; health 7; {own}")
    world = kit.start(players=["Heir"])
    foe = world.spawn("Dummy", 140, 190)
    world.step(ticks=10)
    world.step(Button.ATTACK, ticks=40)
    assert (world.players[0].health, foe.health) == (7, 100 - damage)
