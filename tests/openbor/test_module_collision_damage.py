"""What an attack's properties take from its victim: health, MP, guard points and the use of specials."""

import pytest
from module_bout import FELLS, GUARD, SECOND, Bout, about, punch, scripted, swing

from engine import Button

DRAIN = "attack.damage.recursive.force 3; attack.damage.recursive.time 100; attack.damage.recursive.rate 30"


@pytest.mark.parametrize("lines", ["attack.damage.force 37", "attack 60 50 40 20 37"])
def test_force(kit, lines):
    assert Bout(kit, punch(lines)).strike().foe.health == 63


def test_a_box_without_force_only_hurts(kit):
    bout = Bout(kit, swing("attack 60 50 40 20")).strike()
    assert (bout.foe.health, bout.foe.animation) == (100, "pain")


@pytest.mark.parametrize(("lines", "left"), [("", 0), ("attack.damage.lethal.disable 1", 1), ("nokill 1", 1)])
def test_a_hit_that_may_not_kill(kit, lines, left):
    assert Bout(kit, punch(lines), "health 4").strike().foe.health == left


@pytest.mark.parametrize(
    ("lines", "gain"), [("", 0), ("attack.damage.steal 1", 10), ("steal 60 50 40 20 8", 8)]
)
def test_stealing(kit, lines, gain):
    bout = Bout(kit, punch(lines))
    bout.hero.set("health", 50)
    assert bout.strike().hero.health == 50 + gain


@pytest.mark.parametrize(
    ("lines", "type", "reaction"),
    [
        ("attack.damage.type 0", "normal", "pain"),
        ("attack.damage.type 1", "normal", "pain"),
        ("attack.damage.type 2", "normal2", "pain2"),
        ("attack.damage.type 7", "normal7", "pain"),
        ("attack.damage.type Blast", "blast", "pain"),
        ("attack.damage.type Burn", "burn", "bpain"),
        ("attack.damage.type Freeze", "freeze", "pain"),
        ("attack.damage.type Shock", "shock", "spain"),
        ("attack.damage.type Steal", "steal", "pain"),
        ("attack2 60 50 40 20 10", "normal2", "pain2"),
        ("blast 60 50 40 20 10", "blast", "fall"),
        ("burn 60 50 40 20 10", "burn", "bpain"),
        ("burn 60 50 40 20 10 1", "burn", "burn"),
        ("shock 60 50 40 20 10", "shock", "spain"),
        ("shock 60 50 40 20 10 1", "shock", "shock"),
        ("freeze 60 50 40 20 10 50", "freeze", "idle"),
        ("steal 60 50 40 20 10", "steal", "pain"),
    ],
)
def test_a_type_picks_the_defense_and_the_reaction(kit, lines, type, reaction):
    reactions = "; ".join(f"anim {name}; frame" for name in ("pain2", "bpain", "spain", "burn", "shock"))
    bout = Bout(kit, punch(lines), f"defense.factor {type} 3; {reactions}").strike()
    assert (bout.foe.health, bout.foe.animation) == (70, reaction)


@pytest.mark.parametrize("lines", ["attack.damage.land.force 25", "damageonlanding 25 0"])
def test_landing_damage_needs_a_fall_and_waits_for_the_floor(kit, lines):
    assert Bout(kit, punch(lines)).strike().run(300).foe.health == 90
    bout = Bout(kit, punch(f"{FELLS}; {lines}")).strike()
    assert bout.until(lambda: bout.foe.health < 90) > 100
    assert bout.foe.height < 2
    assert bout.run(400).foe.health == 65


@pytest.mark.parametrize(
    ("lines", "bystander", "lands"),
    [
        ("attack.damage.land.mode 0", 100, False),
        ("attack.damage.land.mode 1", 94, False),
        ("attack.damage.land.mode 2", 94, True),
        ("attack.damage.mode 1", 94, False),
        ("damageonlanding 5 1", 94, False),
        ("damageonlanding 5 2", 94, True),
        ("blast 60 50 40 20 10", 94, False),
    ],
)
def test_landing_modes(kit, lines, bystander, lands):
    hero = punch(f"{FELLS}; attack.damage.land.force 5; {lines}")
    bout = Bout(kit, hero, "anim fall; attack 30 40 40 100 6; frame")
    ally = bout.spawn("Dummy", 185)
    bout.strike().run(100)
    assert ally.health == bystander

    bout = Bout(kit, hero, rival="").strike()
    assert ("land" in bout.animations(bout.foe, 200, 0, Button.UP | Button.JUMP)) == lands
    assert bout.foe.health == (90 if lands else 85)


@pytest.mark.parametrize(
    ("mode", "health", "mp"),
    [(0, 10, 50), (1, 1, 50), (2, 10, 38), (3, 1, 38), (4, 0, 50), (5, 0, 38), ("hp", 0, 50), ("mp", 10, 38)],
)
def test_modes_of_recursive_damage(kit, mode, health, mp):
    bout = Bout(kit, punch(f"{DRAIN}; attack.damage.recursive.mode {mode}"), "health 20; mp 50; mprate 0")
    bout.strike().run(2 * SECOND)
    assert (bout.foe.health, bout.foe.get("mp")) == (health, mp)


@pytest.mark.parametrize("lines", [f"{DRAIN}; attack.damage.recursive.mode 4", "dot 0 100 4 3 30"])
def test_recursive_damage_recurs_at_its_rate_until_its_time_is_up(kit, lines):
    bout = Bout(kit, punch(lines)).strike()
    bout.until(lambda: bout.foe.health == 87)
    assert bout.until(lambda: bout.foe.health == 84) == about(60)
    assert bout.film(lambda: bout.foe.health, 3 * SECOND) == [84, 81, 78]


@pytest.mark.parametrize(("index", "loss"), [(1, 5), (2, 8)])
def test_recursive_damage_replaces_that_of_the_same_index(kit, index, loss):
    first = punch("dot 1 900 4 3 50")
    second = punch(f"dot 9 900 4 5 50; attack.damage.recursive.index {index}", "special")
    bout = Bout(kit, f"{first}; {second}").strike().strike_again(Button.SPECIAL).run(10)
    before = bout.foe.health
    assert before - bout.run(100).foe.health == loss


def test_the_tag_of_recursive_damage_is_read_back_while_it_lasts(kit):
    bout = Bout(kit, punch("dot 0 50 4 1 10; attack.damage.recursive.tag 42"))
    assert bout.film(lambda: bout.foe.get("drain_tag"), SECOND, Button.ATTACK) == [None, 42, None]


@pytest.mark.parametrize("lines", ["attack.block.cost 4", "guardcost 4"])
def test_a_block_costs_guard_points(kit, lines):
    bout = Bout(kit, punch(lines), rival=f"guardpoints 9; {GUARD}").strike(rival=Button.SPECIAL)
    assert (bout.foe.health, bout.foe.get("guard_points")) == (100, 5)


@pytest.mark.parametrize(
    ("lines", "power", "health"),
    [
        ("", 0, 100),
        ("attack.block.penetrate 1", 0, 90),
        ("attack.block.penetrate 2", 3, 100),
        ("attack.block.penetrate 3", 3, 90),
        ("attack 60 50 40 20 10 0 1", 0, 90),
        ("blast 60 50 40 20 10 1", 0, 90),
        ("blast 60 50 40 20 10 0", 0, 100),
        ("freeze 60 50 40 20 10 50 1", 0, 90),
        ("freeze 60 50 40 20 10 50 0", 0, 100),
    ],
)
def test_penetration_that_meets_the_block_power_goes_through(kit, lines, power, health):
    bout = Bout(kit, punch(lines), rival=f"defense.block.power all {power}; {GUARD}")
    assert bout.strike(rival=Button.SPECIAL).foe.health == health


@pytest.mark.parametrize(
    ("heros", "rivals", "healths"),
    [(0, 0, (100, 100)), (1, 0, (100, 90)), (0, 1, (90, 100)), (1, 2, (90, 100)), (2, 1, (100, 90))],
)
@pytest.mark.parametrize("command", ["attack.counter", "counterattack"])
def test_a_counter_hits_the_other_attack_and_the_higher_wins(kit, command, heros, rivals, healths):
    bout = Bout(kit, punch(f"{command} {heros}"), rival=punch(f"{command} {rivals}"), x=190)
    bout.tap(Button.ATTACK, Button.ATTACK).run(60)
    assert (bout.hero.health, bout.foe.health) == healths


@pytest.mark.parametrize(
    ("lines", "wait", "allowed"),
    [
        ("attack.seal.cost 9; attack.seal.time 300", 280, False),
        ("attack.seal.cost 9; attack.seal.time 300", 302, True),
        ("attack.seal.cost 10; attack.seal.time 300", 100, True),
        ("seal 150 9", 280, False),
        ("seal 150 9", 302, True),
    ],
)
def test_a_seal_bars_dearer_specials_for_a_while(kit, lines, wait, allowed):
    bout = Bout(kit, punch(lines), rival="mp 50; anim special; energycost 10; frame").strike().run(wait)
    assert (bout.tap(0, Button.SPECIAL).foe.animation == "special") == allowed


@pytest.mark.parametrize("command", ["attack.ground.mode", "otg"])
@pytest.mark.parametrize(("mode", "standing", "lying"), [(0, 90, 90), (1, 90, 80), (2, 100, 80)])
def test_ground_modes(kit, command, mode, standing, lying):
    trip = punch(f"{FELLS}; dropv 1 0 0; staydown 900 0", "special")
    hero, dummy = f"{punch(f'{command} {mode}')}; {trip}", "anim fall; frame"
    assert Bout(kit, hero, dummy).strike().foe.health == standing
    assert Bout(kit, hero, dummy).strike(Button.SPECIAL).run(SECOND).strike().foe.health == lying


@pytest.mark.parametrize(("points", "health"), [(2, 90), (3, 80), (6, 70)])
def test_juggling_lasts_while_the_points_do(kit, points, health):
    hero = punch(f"{FELLS}; dropv 3 0 0; jugglecost 3; attack.coordinates 60 -200 40 300")
    bout = Bout(kit, hero, f"jugglepoints {points}; anim fall; frame").strike().strike_again().strike_again()
    assert bout.foe.health == health


@pytest.mark.parametrize(
    ("lines", "ticks"), [("", 40), ("attack.reaction.invincible.time 90", 90), ("fastattack 1", 10)]
)
def test_immunity_after_a_hit(kit, lines, ticks):
    bout = Bout(
        kit, f"anim attack1; frame; delay 200; attack 60 50 40 20 10; ignoreattackid 1; {lines}; frame"
    )
    assert bout.strike().until(lambda: bout.foe.health == 80) == about(ticks)


def test_a_blocked_hit_is_the_last_hit_too(kit):
    watcher = scripted(kit, "if game.last_hit_victim == me then print(game.last_hit_tag) end")
    bout = Bout(kit, punch("attack.tag -5"), rival=f"{watcher}; {GUARD}").strike(rival=Button.SPECIAL).run(1)
    assert (bout.foe.health, bout.printed()[0]) == (100, "-5")
