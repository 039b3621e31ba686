"""What stands between an attack's force and its victim's health: offense, defense and invincibility."""

import pytest
from module_bout import FELLS, GUARD, SECOND, Bout, about, punch, scripted

from engine import Button


@pytest.mark.parametrize(
    ("offense", "defense", "loss"),
    [
        ("offense all 2", "", 20),
        ("offense.factor normal 1.5", "", 15),
        ("offense burn 2", "", 10),
        ("offense.damage.adjust all 4", "", 14),
        ("offense.damage.max all 6", "", 6),
        ("offense.damage.min all 30", "", 30),
        ("", "defense all 0.7", 7),
        ("", "defense.factor normal 0", 0),
        ("", "defense.factor normal -2", -20),
        ("", "defense.factor all 0; defense.factor normal 2", 20),
        ("", "defense.damage.adjust all -3", 7),
        ("", "defense.damage.max all 4", 4),
        ("", "defense.damage.min all 15", 15),
        ("offense all 3", "defense.factor all 0.5; defense.damage.adjust all 1", 16),
    ],
)
def test_damage(kit, offense, defense, loss):
    bout = Bout(kit, f"{offense}; {punch()}", defense)
    bout.foe.set("health", 50)
    assert bout.strike().foe.health == 50 - loss


@pytest.mark.parametrize(
    ("header", "attack", "reaction"),
    [
        ("defense.pain all 11", "", "idle"),
        ("defense.pain all 10", "", "pain"),
        ("defense.knockdown all 0", FELLS, "pain"),
        ("knockdowncount 3", FELLS, "pain"),
        ("knockdowncount 3; defense.knockdown all 3", FELLS, "fall"),
        ("pain_config pain_disable", "", "idle"),
        ("pain_config fall_disable", FELLS, "pain"),
    ],
)
def test_resistance_to_pain_and_falls(kit, header, attack, reaction):
    assert Bout(kit, punch(attack), header).strike().foe.animation == reaction


@pytest.mark.parametrize(("header", "reaction"), [("nodrop 1", "fall"), ("nodrop 2", "pain")])
def test_resistance_to_falls_in_the_air(kit, header, reaction):
    bout = Bout(kit, punch(), rival=header).tap(Button.ATTACK, Button.JUMP)
    bout.until(lambda: bout.foe.health < 100)
    assert bout.foe.animation == reaction


def shielded(kit, kind, ticks=1000):
    return scripted(kit, f"if game.tick == 2 then me:make_invincible(Invincible.{kind}, {ticks}) end")


@pytest.mark.parametrize(
    ("kind", "force", "health", "reaction"),
    [
        ("intangible", 10, 50, "idle"),
        ("hp_null", 10, 50, "pain"),
        ("hp_null", 500, 50, "pain"),
        ("hp_null", -10, 60, "pain"),
        ("hp_minimum", 10, 40, "pain"),
        ("hp_minimum", 500, 1, "pain"),
        ("hp_reset", 10, 40, "pain"),
        ("hp_reset", 500, 100, "pain"),
    ],
)
def test_kinds_of_invincibility(kit, kind, force, health, reaction):
    bout = Bout(kit, punch(f"attack.damage.force {force}"), shielded(kit, kind))
    bout.foe.set("health", 50)
    assert (bout.strike().foe.health, bout.foe.animation) == (health, reaction)


@pytest.mark.parametrize(("kind", "health"), [("hp_null", 4), ("hp_minimum", 1), ("hp_reset", 4)])
@pytest.mark.parametrize("attack", ["dot 0 100 4 30 10", f"{FELLS}; damageonlanding 30 0"])
def test_invincibility_holds_against_the_aftermath_of_a_hit(kit, kind, health, attack):
    bout = Bout(kit, punch(f"attack.damage.force 0; {attack}"), f"health 4; {shielded(kit, kind)}")
    assert bout.strike().run(2 * SECOND).foe.health == health


def test_invincibility_holds_against_chip_damage(kit):
    bout = Bout(kit.rules("blockratio 1"), punch(), rival=f"{shielded(kit, 'hp_null')}; {GUARD}")
    assert bout.strike(rival=Button.SPECIAL).foe.health == 100


def test_the_intangible_are_safe_from_a_smart_bomb(kit):
    bout = Bout(kit, "smartbomb 25 0; anim special; frame", shielded(kit, "intangible"))
    assert (bout.tap(Button.SPECIAL).hero.animation, bout.foe.health) == ("special", 100)


def test_invincibility_runs_out(kit):
    bout = Bout(kit, punch(), shielded(kit, "intangible", 100))
    assert bout.until(lambda: not bout.foe.get("invincibility")) + 2 == about(100)
    assert bout.strike().foe.health == 90


@pytest.mark.parametrize(("kind", "grabbed"), [("intangible", False), ("hp_null", True)])
def test_the_intangible_cannot_be_grabbed(kit, kind, grabbed):
    bout = Bout(kit, "speed 5", shielded(kit, kind))
    assert ("grab" in bout.animations(bout.hero, SECOND, Button.RIGHT)) == grabbed


@pytest.mark.parametrize("kind", ["intangible", "hp_null", "hp_minimum", "hp_reset"])
def test_no_kind_outlasts_a_lifespan_a_pit_or_the_clock(kit, kind):
    shield = shielded(kit, kind, 9000)
    bout = Bout(kit, dummy=f"lifespan 1; {shield}")
    assert bout.until(lambda: bout.foe.health == 0) + 4 == pytest.approx(SECOND, abs=4)

    bout = Bout(kit.level("settime 1; hole 200 240 0 0 100 100 100"), shield, shield, x=250)
    bout.until(lambda: not bout.foe.alive, limit=390)
    bout.until(lambda: bout.hero.health == 0, limit=500)


def test_a_defense_against_all_does_not_cover_the_end_of_a_lifespan(kit):
    assert Bout(kit, dummy="lifespan 1; defense all 0").run(SECOND + 4).foe.health == 0
