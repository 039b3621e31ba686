"""Picking up, using and losing weapons."""

import pytest
from module_bout import FELLS, SECOND, Bout, punch

from engine import Button

from module_kit import PASSIVE

ITEM = "type item; subtype weapon; weapnum 1; {}; anim idle; bbox 40 90 20 10; frame"
ARMED = f"type none; {{}}; {punch('attack.damage.force 30')}"
SHOOTS = "anim attack1; custknife Dart; throwframe 1 40; frame; frame"
DART = "type none; speed 20; anim idle; loop 1; attack 45 95 10 10 10; frame"


def armed(kit, item="counter 3; typeshot 1", header="", moves="", *, rival="", hero="", x=140):
    """Hero has picked up Club, and wears the model Clubber."""
    kit.model("Club", ITEM.format(item)).model("Clubber", ARMED.format(header) + moves)
    kit.model("Other", "type none; anim idle; frame").model("Dart", DART)
    bout = Bout(kit, f"weapons Clubber Other; {hero}", rival=f"atchain 1; {rival}", x=x)
    bout.spawn("Club", 100)
    bout.run(2).tap(Button.ATTACK).run(30)
    assert worn(bout) == "Clubber"
    return bout


def worn(bout):
    return bout.hero.get("model_name")


def test_a_weapon_gives_its_own_attacks_and_borrows_the_rest(kit):
    bout = armed(kit)
    assert (bout.strike().foe.health, bout.all("Club")) == (70, [])
    assert bout.run(30).tap(Button.JUMP).hero.animation == "jump"


def test_modelflag_withholds_the_holders_animations(kit):
    kit.model("Clubber", "type none; modelflag 1; anim idle; frame")
    bout = Bout(kit.level("setweap 1"), "weapons Clubber")
    assert (worn(bout), bout.tap(Button.JUMP).hero.animation) == ("Clubber", "idle")


BLOWS = {
    "pain": "",
    "fall": FELLS,
    "death": "attack.damage.force 500",
    "landing": f"{FELLS}; damageonlanding 5 0",
}


@pytest.mark.parametrize(
    ("model", "lost_by"),
    [
        ("", "pain fall death landing"),
        ("weaploss 1", "fall death landing"),
        ("weaploss 2", "death"),
        ("weaploss 3", ""),
        ("weapon_loss_config none", ""),
        ("weapon_loss_config pain", "pain"),
        ("weapon_loss_config damage", "pain fall death landing"),
        ("weapon_loss_config land_damage", "landing"),
    ],
)
def test_when_a_weapon_is_lost(kit, model, lost_by):
    def is_lost(blow):
        return worn(armed(kit, header=model, rival=punch(blow)).tap(0, Button.ATTACK).run(SECOND)) == "Hero"

    assert [name for name, blow in BLOWS.items() if is_lost(blow)] == lost_by.split()


@pytest.mark.parametrize("hero", ["weaploss 0 2", "weapon_loss_index 2"])
def test_a_lost_weapon_can_leave_another(kit, hero):
    assert worn(armed(kit, hero=hero).tap(0, Button.ATTACK).run(20)) == "Other"


@pytest.mark.parametrize(("model", "after"), [("", "Hero"), ("weaploss 3", "Clubber")])
def test_a_weapon_can_outlast_a_life(kit, model, after):
    bout = armed(kit, header=model, hero=model, rival=punch(BLOWS["death"])).tap(0, Button.ATTACK)
    bout.until(lambda: not bout.hero.alive)
    assert bout.run(4).world.players[0].get("model_name") == after


@pytest.mark.parametrize(("rules", "after"), [("", "Hero"), ("nolost 1", "Clubber")])
def test_grabbing_loses_a_weapon(kit, rules, after):
    bout = armed(kit.rules(rules), hero="speed 5")
    bout.until(lambda: bout.hero.animation == "grab", Button.RIGHT)
    assert worn(bout.run(4)) == after


def test_a_weapon_wears_out_by_being_dropped(kit):
    bout = armed(kit, "counter 2; typeshot 1")
    assert bout.tap(0, Button.ATTACK).run(4 * SECOND).all("Club")
    assert worn(bout.tap(Button.ATTACK).run(30)) == "Clubber"
    assert bout.tap(0, Button.ATTACK).run(SECOND).all("Club")
    assert not bout.run(2 * SECOND).all("Club")


def test_ammunition_is_counted_reloaded_and_used_up(kit):
    kit.model("Clip", "type item; reload 2; anim idle; bbox 40 90 20 10; frame")
    bout = armed(kit, "shootnum 2; typeshot 1", moves=f"; {SHOOTS}", x=300)
    assert bout.strike().run(30).hero.get("ammunition") == 1
    bout.spawn("Clip", 100)
    assert bout.run(2).tap(Button.ATTACK).run(30).hero.get("ammunition") == 3
    assert [worn(bout.strike().run(30)) for _ in range(3)] == ["Clubber", "Clubber", "Hero"]


def test_an_item_that_is_thrown(kit):
    kit.model("Dart", DART).model(
        "Rock", "type item; subtype project; project Dart; shootnum 1; anim idle; bbox 40 90 20 10; frame"
    )
    bout = Bout(kit, "anim throwattack; throwframe 1 40; frame; frame", x=250)
    bout.spawn("Rock", 100)
    assert bout.run(2).tap(Button.ATTACK).strike().run(SECOND).foe.health == 90
    assert bout.strike().hero.animation == "attack1"


def test_a_rider_falls_at_any_hit_and_a_spent_animal_runs_off(kit):
    bout = (
        armed(kit, "counter 1; typeshot 1; speed 20; animal 1; anim walk; loop 1; frame", "animal 1")
        .tap(0, Button.ATTACK)
        .run(12)
    )
    [animal] = bout.all("Club")
    assert bout.hero.animation == "fall"
    assert bout.animations(animal, 3 * SECOND)[-2:] == ["walk", "gone"]


def test_an_enemy_arrives_armed_and_drops_its_weapon(kit):
    kit.model("Club", ITEM.format("typeshot 1")).model("Clubber", ARMED.format(PASSIVE))
    bout = Bout(
        kit.level("spawn Dummy; weapon Club; coords 135 190; at 0"), punch(), "weapons Clubber", x=300
    )
    [thug] = [each for each in bout.all("Dummy") if each.get("model_name") == "Clubber"]
    assert (bout.strike().all("Club")[0].x, thug.get("model_name")) == (135, "Dummy")
