"""Who hurts whom, and who goes for whom, by type and by group."""

import pytest
from module_bout import FELLS, SECOND, Bout, punch

CRATE = "type obstacle; health 100; anim idle; bbox 40 40 20 60; frame"
BRAWLER = punch("range 20 45")


@pytest.mark.parametrize(
    ("hero", "dummy", "hurt"),
    [
        ("", "", ["Dummy", "Crate"]),
        ("candamage npc", "", ["Friend"]),
        ("faction_type_damage_direct obstacle npc", "", ["Friend", "Crate"]),
        ("candamage none", "", []),
        ("", "faction_group_member b", ["Crate"]),
        ("faction_group_damage_direct b", "faction_group_member b c", ["Dummy"]),
        ("faction_group_damage_direct a", "", ["Dummy", "Friend", "Crate"]),
        ("faction_group_damage_direct all type_inclusive", "faction_group_member z", ["Dummy", "Crate"]),
        ("faction_group_damage_direct b type_exclusive", "faction_group_member c", ["Dummy", "Crate"]),
    ],
)
def test_whom_an_attack_hurts(kit, hero, dummy, hurt):
    bout = Bout(kit.dummy("type npc", name="Friend").model("Crate", CRATE), f"{hero}; {punch()}", dummy)
    others = [bout.foe, bout.spawn("Friend", 135), bout.spawn("Crate", 145)]
    bout.strike()
    assert [each.name for each in others if each.health < 100] == hurt


@pytest.mark.parametrize(
    ("header", "hurt"),
    [
        ("", [True, False]),
        ("projectilehit npc", [False, True]),
        ("faction_type_damage_indirect enemy npc", [True, True]),
        ("faction_group_damage_indirect b", [False, True]),
    ],
)
def test_whom_a_flying_body_hurts(kit, header, hurt):
    kit.dummy("type npc; faction_group_member a b", name="Friend")
    bout = Bout(
        kit, punch(f"{FELLS}; damageonlanding 0 1"), f"{header}; anim fall; attack 30 40 40 100 6; frame"
    )
    others = [bout.spawn("Dummy", 185), bout.spawn("Friend", 185)]
    bout.strike().run(100)
    assert [each.health < 100 for each in others] == hurt


@pytest.mark.parametrize(
    ("header", "spawn", "victim"),
    [
        ("", "", "Hero"),
        ("hostile npc; candamage npc", "", "Friend"),
        ("faction_type_hostile npc; candamage npc", "", "Friend"),
        ("faction_group_hostile b; faction_group_damage_direct b", "", "Friend"),
        ("", "faction_type_hostile npc; faction_type_damage_direct npc", "Friend"),
        ("", "faction_group_hostile b; faction_group_damage_direct b", "Friend"),
    ],
)
def test_whom_an_enemy_goes_for(kit, header, spawn, victim):
    kit.dummy("type npc; faction_group_member a b", name="Friend").dummy(
        f"{header}; {BRAWLER}", name="Thug", passive=False
    )
    bout = Bout(kit.level(f"spawn Thug; {spawn}; coords 180 190; at 0"), depth=230)
    others = [bout.hero, bout.spawn("Friend", 260)]
    bout.run(15 * SECOND)
    assert [each.name for each in others if each.health < 100] == [victim]


def test_a_spawn_can_change_groups(kit):
    bout = Bout(kit.level("spawn Dummy; faction_group_member b; coords 135 190; at 0"), punch()).strike()
    assert sorted(dummy.health for dummy in bout.all("Dummy")) == [90, 100]


@pytest.mark.parametrize(
    ("rules", "level", "hero", "health"),
    [
        ("versusdamage 1", "", "", 90),
        ("versusdamage 0", "", "", 100),
        ("versusdamage 1", "nohit 1", "", 100),
        ("versusdamage 0", "", "faction_group_damage_direct a player_verses", 90),
    ],
)
def test_whether_players_hurt_each_other(kit, rules, level, hero, health):
    assert Bout(kit.rules(rules).level(level), f"{hero}; {punch()}", rival="").strike().foe.health == health


@pytest.mark.parametrize(
    ("hero", "thug", "found"), [("stealth 2", "", False), ("stealth 2", "stealth 0 2", True)]
)
def test_stealth(kit, hero, thug, found):
    bout = Bout(kit.dummy(thug, passive=False), hero).run(10 * SECOND)
    assert (bout.hero.health < 100) == found
