"""Failures that players report of other engines: broken chains, rising to block, and holds that outlast."""

import random

import pytest
from module_bout import DEPTH, FELLS, GUARD, Bout, punch, scripted

from engine import Button

from module_kit import PASSIVE

BUTTONS = [button for button in Button if button and button != Button.START]


def mash(bout, ticks, seed, players=1):
    """Yields after each tick of random buttons."""
    dice = random.Random(seed)
    for tick in range(ticks):
        if tick % 6 == 0:
            held = [sum(dice.sample(BUTTONS, dice.randrange(4))) for _ in range(players)]
        yield bout.run(1, *held)


@pytest.mark.parametrize(
    "header",
    [
        "atchain",
        "atchain 0 0 0",
        "atchain 9 9",
        "atchain 1 0 2",
        f"{punch('followanim 1; followcond 1')}; {punch('followanim 1; followcond 1', 'follow1')}",
        f"{punch('followanim 2; followcond 1')}; {punch('followanim 1; followcond 1', 'follow2')}",
        "anim attack1; followanim 1; followcond 1; attack 0 0 200 99 1; frame; "
        "anim follow1; followanim 1; followcond 1; attack 0 0 200 99 1; fastattack 1; frame",
        "anim idle; counterrange 0 0 1 0; followanim 1; frame; "
        "anim follow1; counterrange 0 0 1 0; followanim 1; frame",
        "anim attack1; cancel 0 9 0 a freespecial; frame; "
        "anim freespecial; cancel 0 9 0 a freespecial; frame",
    ],
)
@pytest.mark.reported("chain_crashes")
def test_empty_and_cyclic_chains_play_on(kit, header):
    bout = Bout(kit.dummy(f"health 9000; {header}", passive=False), f"health 9000; {header}")
    places = {bout.hero.x for _ in mash(bout, 1500, 1)}
    assert len(places) > 1


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.reported("blocks_while_down")
def test_nobody_blocks_grabs_or_attacks_while_down(kit, seed):
    fall = "anim fall; attack 0 0 100 100 1; frame; frame"
    fighter = f"health 9000; blockback 1; {GUARD}; {fall}; {punch(f'{FELLS}; otg 1; dropv 1 0.2 0')}"
    kit.dummy(f"aggression 300; nopassiveblock 1; {fighter}; anim grab; frame", passive=False)
    bout = Bout(kit, fighter, rival=fighter, seed=seed)
    fighters = [bout.hero, bout.foe, bout.spawn("Dummy", 60), bout.spawn("Dummy", 180)]
    floored, ticks_down = set(), 0
    for _ in mash(bout, 4000, seed, players=2):
        assert {each.animation for each in floored} <= {"fall", "rise"}
        floored = {each for each in fighters if each.get("is_down")}
        assert not any(each.get("is_blocking") or each.get("grab_partner") for each in floored)
        ticks_down += len(floored)
    assert ticks_down > 1000


PIT = "hole 200 240 0 0 200 200 100"
WALL = "wall 200 240 0 0 200 200 100 50"
EXITS = {
    "death": ("me.health = 0", ""),
    "removal": ("me:remove()", ""),
    "pit": ("me.position_x = 300 * 65.536", PIT),
    "wall": ("me.position_x = 300 * 65.536 me.position_offset_y = -50 * 65.536", WALL),
}


@pytest.mark.parametrize("leaver", ["holder", "victim"])
@pytest.mark.parametrize("way", EXITS)
@pytest.mark.reported("effect_outlives_owner")
def test_every_way_out_ends_a_hold(kit, way, leaver):
    action, level = EXITS[way]
    script = scripted(kit, f"if me.custom_value_1 == 1 then me.custom_value_1 = 0 {action} end")
    bout = Bout(kit.level(level), f"speed 5; {script}", script)
    bout.until(lambda: bout.hero.get("grab_partner"), Button.RIGHT)
    going, staying = (bout.hero, bout.foe) if leaver == "holder" else (bout.foe, bout.hero)
    going.set("custom_value_1", 1)
    bout.run(50)
    assert staying.get("grab_partner") is None
    assert staying.animation in ("idle", "fall")


@pytest.mark.parametrize("way", ["death", "removal", "pit"])
@pytest.mark.reported("effect_outlives_owner")
def test_every_way_out_takes_along_a_summons_and_a_weapon_and_ends_a_bond(kit, way):
    action, level = EXITS[way]
    kit.model("Aura", "type none; anim idle; loop 1; frame").model(
        "Clubber", f"type none; {PASSIVE}; anim pain; frame"
    )
    kit.model("Club", "type item; subtype weapon; weapnum 1; anim idle; bbox 40 90 20 10; frame")
    cling = "if game.tick == 30 then me:bind_to(me:get_nearest_opponent(), 0, nil, nil) end"
    kit.model("Halo", f"type none; hostile enemy; {scripted(kit, cling, 'cling')}; anim idle; loop 1; frame")
    script = scripted(kit, f"if game.tick == 60 then {action} end")
    kit.dummy(
        f"weapons Clubber; {script}; anim idle; subentity Aura; summonframe 1 0 0 0; frame; frame",
        name="Mage",
    )
    bout = Bout(kit.level(f"{level}; spawn Mage; weapon Club; coords 180 190; at 0"), rival="")
    halo, [mage] = bout.spawn("Halo", 170), bout.all("Mage")
    weapon = mage.get("weapon")
    assert (len(bout.run(50).all("Aura")), halo.x, weapon.alive) == (1, 180, True)
    bout.until(lambda: not mage.alive)
    assert (bout.run(2).all("Aura"), weapon.alive) == ([], False)
    halo.set("position_x", 0)
    bout.run(20)
    assert halo.x == 0


@pytest.mark.reported("effect_outlives_owner")
def test_an_effect_bound_to_a_move_comes_loose_when_its_owner_is_knocked_into_a_wall(kit):
    cling = "if game.tick == 10 then me:bind_to(game.get_player(2), 0, 0, 0, true) end"
    kit.model("Glow", f"type none; {scripted(kit, cling)}; anim idle; loop 1; frame")
    kit.level("wall 160 240 0 0 200 200 100 500")
    bout = Bout(kit, punch(f"{FELLS}; dropv 3 2 0"), rival="")
    glow = bout.spawn("Glow", 60)
    assert bout.run(20).foe.x == glow.x == 140
    bout.strike().until(lambda: bout.foe.get("is_down") and not bout.foe.height)
    bout.until(lambda: bout.foe.animation == "idle")
    assert 140 < bout.foe.x <= 160
    bout.run(20, 0, Button.DOWN)
    assert (glow.x, glow.depth) == (140, DEPTH) != (bout.foe.x, bout.foe.depth)
