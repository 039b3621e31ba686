"""Entities that are bound to, spawned by or summoned by another."""

import pytest
from module_bout import DEPTH, LUA_UNIT, SECOND, Bout, punch, scripted

from engine import Button

SHAPE = (
    "type none; subject_to_gravity 0; anim idle; loop 1; frame; anim walk; loop 1; frame; frame; frame; frame"
)
CALL = "anim special; subentity Imp; {}frame 1 40 0 0; frame; frame"


def bound(kit, x, y, z, mimic="false"):
    x, y, z = ("nil" if each is None else each / LUA_UNIT for each in (x, y, z))
    call = f"me:bind_to(game.get_player(1), {x}, {y}, {z}, {mimic})"
    body = f"if me.custom_value_1 == 0 then {call} elseif me.custom_value_1 == 2 then me:bind_to(nil) end"
    bout = Bout(kit.model("Halo", f"{scripted(kit, f'{body} me.custom_value_1 = 1')}; {SHAPE}"), x=300)
    return bout, bout.spawn("Halo", 200, 220)


def test_a_bound_entity_keeps_its_place_on_every_tick_and_turns_with_its_target(kit):
    bout, halo = bound(kit, 20, 70, 5)
    hero = bout.run(2).hero
    for buttons in (Button.RIGHT, Button.LEFT | Button.DOWN, Button.JUMP):
        for _ in range(40):
            bout.run(1, buttons)
            ahead = 20 if hero.facing_right else -20
            assert (halo.x, halo.height, halo.depth) == pytest.approx(
                (hero.x + ahead, hero.height + 70, hero.depth + 5)
            )


def test_an_axis_can_stay_free(kit):
    bout, halo = bound(kit, 0, None, None)
    bout.run(40, Button.RIGHT | Button.UP)
    assert (halo.x, halo.depth) == (bout.hero.x, 220)


def test_a_bond_can_be_undone(kit):
    bout, halo = bound(kit, 0, 0, 0)
    bout.run(2)
    halo.set("custom_value_1", 2)
    assert (bout.run(40, Button.RIGHT).hero.x > 110, halo.x) == (True, 100)


def test_a_mimic_shares_animation_and_frame_until_it_lacks_one(kit):
    bout, halo = bound(kit, 0, 0, 0, "true")
    bout.run(2)
    for _ in range(70):
        bout.run(1, Button.RIGHT)
        assert (halo.animation, halo.frame) == (bout.hero.animation, bout.hero.frame)
    assert bout.run(40, Button.JUMP).hero.height > 30 > halo.height


@pytest.mark.parametrize(("kind", "count"), [("spawn", 2), ("summon", 1)])
def test_only_one_summoned_entity_lives_at_a_time(kit, kind, count):
    bout = Bout(kit.dummy("type npc", name="Imp"), CALL.format(kind), x=300)
    imps = bout.strike(Button.SPECIAL).strike_again(Button.SPECIAL).all("Imp")
    assert [(imp.x, imp.depth, imp.get("parent")) for imp in imps] == [(140, DEPTH, bout.hero)] * count


@pytest.mark.parametrize(
    ("header", "kind", "survives"),
    [
        ("summonkill 0", "summon", True),
        ("summonkill 1", "summon", False),
        ("summonkill 1", "spawn", True),
        ("summonkill 2", "spawn", False),
    ],
)
def test_summonkill(kit, header, kind, survives):
    caller = f"health 5; {header}; anim idle; subentity Imp; {kind}frame 1 -100 0 0; frame; frame"
    bout = Bout(kit.dummy(name="Imp"), punch(), caller).run(50).strike()
    [imp] = bout.all("Imp")
    bout.until(lambda: not bout.foe.alive)
    assert (imp.health > 0) == survives


def test_custentity_names_what_is_spawned(kit):
    hero = "anim special; custentity Imp; spawnframe 1 40 0 0; frame; frame"
    assert Bout(kit.model("Imp", SHAPE), hero).strike(Button.SPECIAL).all("Imp")


def test_a_summoned_entity_with_a_lifespan_can_be_summoned_again(kit):
    bout = Bout(kit.model("Imp", f"lifespan 1; {SHAPE}"), CALL.format("summon")).strike(Button.SPECIAL)
    assert not bout.run(SECOND + 4).all("Imp")
    assert bout.strike(Button.SPECIAL).all("Imp")
