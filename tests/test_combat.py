"""Attacks, reactions, sparks, lives and death."""

from itertools import groupby, pairwise

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of, trace

STAND, JUMP, HURT, KNOCKED_DOWN, LYING, RISING, LAND_FROM_ATTACK = 0, 2, 9, 10, 11, 12, 16
JAB, STRAIGHT, FINISHER, DIRECTED_FINISHER = 29, 30, 31, 32
FORWARD = {1: Button.RIGHT, -1: Button.LEFT}
SPARKS = ("SmallHit", "BigHit")
REACH = bounds((20, 50), (30, 60))
BODY = bounds((-5, 15), (0, 45))
BLOWS = {
    "Tap": {"damage": 7},
    "Thump": {"damage": 8},
    "Trip": {"damage": 1, "knockDown": True},
    "Stun": {"damage": 1, "hitPause": 10},
    "Kill": {"damage": 104},
}

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("combat") / "Test")
    for name, blow in BLOWS.items():
        once = {"duration": 5000, "hitboxes": [{"frame": 0, "duration": 1, "combatBounds": REACH, **blow}]}
        pack.entity(f"Hero{name}", "Axel", animationsLogic=slots_of("Axel", slot_0=once))
        pack.entity(f"Foe{name}", animationsLogic=slots_of("Galsia", slot_0=once))
    everywhere = bounds((-900, 900), (0, 300), (-99, 99))
    barrage = [{"frame": n, "duration": 1, "combatBounds": everywhere, "damage": 1} for n in range(250)]
    for name, base in {"HeroBarrage": "Axel", "FoeBarrage": "Galsia"}.items():
        slots = slots_of(base, slot_0={"duration": 250, "hitboxes": barrage})
        pack.entity(name, base, animationsLogic=slots)
    pack.entity("Patient", "Axel", comboRepetitions=4)
    pack.entity("Target", globalCombatBounds=BODY)
    pack.entity("Tower", globalCombatBounds=bounds((-80, 80), (0, 200)))
    pack.entity("Heavy", knockedDownQuakeEffect=1.0)
    pack.level(length=2000, clock=0)
    return pack.load()


def face_off(game, sign=1, hero="Axel", foe="Galsia", gap=45, seed=0):
    world = game.arena(seed)
    return (
        world,
        world.spawn(hero, x=200, depth=190, player=0, facing_right=sign > 0),
        world.spawn(foe, x=200 + sign * gap, depth=190, facing_right=sign < 0, passive=True),
    )


def runs(values):
    return [(value, len(list(run))) for value, run in groupby(values)]


def wait_for(world, condition, limit=600):
    for ticks in range(limit):
        if condition():
            return ticks
        world.step()
    pytest.fail(f"nothing happened in {limit} ticks")


def attack(world, hero, foe, held=Button.NONE):
    """Plays one attack to its end. Returns its slot, and each hit's damage and whether it floored."""
    health, hits = foe.health, []
    world.step(Button.ATTACK | held)
    slot = hero.animation
    for _ in range(100):
        world.step()
        if foe.health < health:
            hits.append((health - foe.health, foe.animation == KNOCKED_DOWN))
            health = foe.health
        if hero.animation != slot:
            return slot, hits
    pytest.fail(f"slot {slot} never ended")


def sparks(world):
    return [each for each in world.entities if each.name in SPARKS]


def strike(world, victim, blow):
    """Lands one of BLOWS from the left."""
    side = "Hero" if victim.get("is_enemy") else "Foe"
    attacker = world.spawn(side + blow, x=victim.x - 35, depth=victim.depth, passive=True)
    world.step()
    return attacker


@either_way
def test_the_chain_is_two_jabs_a_straight_and_a_knockdown(game, sign):
    world, hero, foe = face_off(game, sign)
    assert [attack(world, hero, foe) for _ in range(4)] == [
        (JAB, [(6, False)]),
        (JAB, [(6, False)]),
        (STRAIGHT, [(8, False)]),
        (FINISHER, [(10, True)]),
    ]
    assert (world.hits, world.seats[0].score) == (4, 300)
    assert attack(world, hero, foe)[0] == JAB


@either_way
def test_a_held_direction_gives_the_two_hit_finisher(game, sign):
    world, hero, foe = face_off(game, sign)
    for _ in range(3):
        attack(world, hero, foe)
    assert attack(world, hero, foe, FORWARD[sign]) == (DIRECTED_FINISHER, [(10, False), (14, True)])


def test_combo_repetitions_counts_the_jabs(game):
    world, hero, foe = face_off(game, hero="Patient")
    assert [attack(world, hero, foe)[0] for _ in range(6)] == [JAB] * 4 + [STRAIGHT, FINISHER]


@either_way
def test_a_jab_misses_whoever_is_behind_and_starts_no_chain(game, sign):
    world, hero, foe = face_off(game, sign, gap=-45)
    assert [attack(world, hero, foe) for _ in range(4)] == [(JAB, [])] * 4


def test_a_miss_starts_the_chain_again(game):
    world, hero, foe = face_off(game)
    attack(world, hero, foe)
    foe.set("position_y", 130 * UNITS_PER_PIXEL)
    assert attack(world, hero, foe) == (JAB, [])
    foe.set("position_y", 190 * UNITS_PER_PIXEL)
    assert [attack(world, hero, foe)[0] for _ in range(3)] == [JAB, JAB, STRAIGHT]


@pytest.mark.parametrize(("delay", "slot"), [(37, STRAIGHT), (45, JAB)])
def test_40_ticks_without_a_hit_start_the_chain_again(game, delay, slot):
    world, hero, foe = face_off(game)
    attack(world, hero, foe)
    world.step(Button.ATTACK)
    wait_for(world, lambda: world.hits == 2)
    world.step(ticks=delay)
    assert attack(world, hero, foe)[0] == slot


def test_holding_attack_punches_once(game):
    world, _, _ = face_off(game)
    world.step(Button.ATTACK, ticks=40)
    assert world.hits == 1


@pytest.mark.parametrize(
    ("button", "early", "slot"),
    [(Button.ATTACK, 10, JAB), (Button.ATTACK, 14, STAND), (Button.JUMP, 3, JUMP), (Button.JUMP, 7, STAND)],
)
def test_attack_is_remembered_for_12_ticks_and_jump_for_5(game, button, early, slot):
    world, hero, _ = face_off(game, gap=150)
    strike(world, hero, "Stun")
    saved = world.snapshot()
    stagger = wait_for(world, lambda: hero.animation == STAND)
    world.restore(saved)
    world.step(ticks=stagger - early)
    world.step(button)
    world.step(ticks=early + 2)
    assert hero.animation == slot


@either_way
@pytest.mark.parametrize(
    ("steer", "held", "slot", "hits"),
    [
        (False, Button.NONE, 26, [(10, False), (20, True)]),
        (True, Button.NONE, 27, [(8, True)]),
        (False, Button.DOWN, 28, [(12, False)]),
        (True, Button.DOWN, 28, [(12, False)]),
    ],
)
def test_jump_attacks_do_the_classic_damage(game, sign, steer, held, slot, hits):
    world, hero, foe = face_off(game, sign, foe="Tower", gap=70)
    sideways = FORWARD[sign] if steer else Button.NONE
    world.step(Button.JUMP)
    world.step(sideways, ticks=10)
    assert attack(world, hero, foe, held | sideways) == (slot, hits)
    assert (hero.animation, hero.height) == (LAND_FROM_ATTACK, 0)


def test_a_jump_has_one_attack(game):
    world, hero, _ = face_off(game, gap=150)
    world.step(Button.JUMP)
    world.step(ticks=6)
    world.step(Button.ATTACK)
    world.step(ticks=10)
    world.step(Button.ATTACK | Button.DOWN)
    assert hero.animation == 26
    assert hero.get("current_animation_frame") >= 10


@either_way
def test_galsia_punches_for_4_and_uppercuts_for_8_with_a_knockdown(game, sign):
    world, hero, foe = face_off(game, sign)
    foe.set("is_passive", False)
    blows = set()
    for _ in range(6000):
        hero.set("health", 104)
        world.step()
        if hero.health < 104:
            blows.add((foe.animation, 104 - hero.health, hero.animation))
    assert blows == {(29, 4, HURT), (30, 8, KNOCKED_DOWN)}


@pytest.mark.parametrize("seed", range(3))
def test_a_crowd_attacks_one_from_each_side_and_never_from_off_screen(game, seed):
    world = game.start("test", ["Axel"], seed, difficulty="mania")
    [hero] = world.players
    hero.set("position_x", 25 * UNITS_PER_PIXEL)
    crowd = [world.spawn("Galsia", x=x, depth=184) for x in (-70, -40, -15, 90, 120, 150)]
    attackers, attacks = [], 0
    for _ in range(3000):
        hero.set("health", 104)
        world.step()
        before, attackers = attackers, [each for each in crowd if each.get("is_attacking")]
        for starter in set(attackers) - set(before):
            attacks += 1
            assert world.camera <= starter.x <= world.camera + 400
            assert [each.facing_right for each in attackers].count(starter.facing_right) == 1
    assert attacks > 10


@pytest.mark.parametrize(("blow", "pause"), [("Tap", 3), ("Trip", 6), ("Stun", 10)])
@pytest.mark.parametrize("victim_first", [True, False])
def test_a_hit_freezes_both_for_the_hit_pause(game, blow, pause, victim_first):
    world = game.arena()
    cast = [("Galsia", 235), (f"Hero{blow}", 200)][:: 1 if victim_first else -1]
    pair = [world.spawn(name, x=x, depth=190, passive=True) for name, x in cast]
    world.step()
    world.step(ticks=pause + 4)
    # Whether the tick of the hit itself counts is left open.
    assert all(4 <= each.get("current_animation_frame") <= 5 for each in pair)


@pytest.mark.parametrize(("victim", "stagger"), [("hero", 12), ("foe", 30)])
def test_a_stagger_lasts_as_long_as_slot_9(game, victim, stagger):
    world, hero, foe = face_off(game, gap=150)
    entity = {"hero": hero, "foe": foe}[victim]
    strike(world, entity, "Tap")
    assert (entity.animation, entity.get("is_reacting")) == (HURT, True)
    assert wait_for(world, lambda: entity.animation == STAND) == pytest.approx(3 + stagger, abs=1)
    assert not entity.get("is_reacting")


def test_a_staggered_player_cannot_act(game):
    world, hero, _ = face_off(game, gap=150)
    strike(world, hero, "Tap")
    world.step(Button.LEFT | Button.ATTACK | Button.JUMP, ticks=10)
    assert (hero.animation, hero.x, hero.height, hero.health) == (HURT, 200, 0, 104 - 7)


@either_way
@pytest.mark.parametrize("turned_away", [False, True])
def test_a_knockdown_flies_from_the_attacker_at_2_and_up_at_3_and_a_half(game, sign, turned_away):
    world, _, foe = face_off(game, sign, hero="HeroTrip")
    foe.set("is_facing_right", (sign > 0) == turned_away)
    start = (foe.x, foe.height)
    path = [place for place, _ in runs([start, *trace(world, 30, lambda: (foe.x, foe.height))])]
    moves = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)]
    assert moves[:20] == [(2 * sign, 3.5 - 0.25 * tick) for tick in range(20)]


@pytest.mark.parametrize(("victim", "lying", "rising"), [("hero", 40, 36), ("foe", 20, 32)])
def test_the_floored_bounce_lie_and_get_up(game, victim, lying, rising):
    world, hero, foe = face_off(game, gap=-150)
    entity = {"hero": hero, "foe": foe}[victim]
    strike(world, entity, "Trip")
    states = trace(world, 200, lambda: (entity.animation, entity.height > 0))
    assert [slot for slot, _ in runs(slot for slot, _ in states)] == [KNOCKED_DOWN, LYING, RISING, STAND]
    assert [aloft for aloft, _ in runs(aloft for _, aloft in states)].count(True) == 2
    assert runs(states)[-3:-1] == [((LYING, False), lying), ((RISING, False), rising)]


@pytest.mark.parametrize(
    ("victim", "barrage", "grace"), [("hero", "FoeBarrage", 40), ("foe", "HeroBarrage", 0)]
)
def test_the_floored_are_safe_until_they_stand_and_a_player_40_ticks_more(game, victim, barrage, grace):
    world, hero, foe = face_off(game, gap=-150)
    entity = {"hero": hero, "foe": foe}[victim]
    strike(world, entity, "Trip")
    health = entity.health
    world.spawn(barrage, x=200, depth=130, passive=True)
    wait_for(world, lambda: entity.animation == STAND)
    assert entity.health == health
    assert wait_for(world, lambda: entity.health < health) == pytest.approx(grace, abs=1)


def test_any_hit_in_the_air_knocks_down(game):
    world, hero, _ = face_off(game, gap=150)
    world.step(Button.JUMP)
    world.step(ticks=6)
    strike(world, hero, "Tap")
    assert (hero.animation, hero.health) == (KNOCKED_DOWN, 104 - 7)


@pytest.mark.parametrize(
    ("health", "slot", "left"), [(8, HURT, 1), (7, KNOCKED_DOWN, 0), (3, KNOCKED_DOWN, 0)]
)
def test_the_last_of_the_health_knocks_down(game, health, slot, left):
    world, _, foe = face_off(game, hero="HeroTap")
    foe.set("health", health)
    world.step()
    assert (foe.animation, foe.health) == (slot, left)


def test_the_defeated_never_rise_and_leave_the_world(game):
    world, _, foe = face_off(game, hero="HeroKill")
    slots = trace(world, 200, lambda: foe.animation if foe.alive else None)
    assert [slot for slot, _ in runs(slots)] == [KNOCKED_DOWN, LYING, None]
    assert foe not in world.entities
    assert world.kills == 1


def test_a_spare_bar_of_96_follows_the_visible_one(game):
    world, _, foe = face_off(game, hero="HeroTap")
    foe.set("health", 7)
    foe.set("lives", 1)
    world.step(ticks=250)
    assert (foe.health, foe.get("lives"), foe.animation, world.kills) == (96, 0, STAND, 0)


def test_a_heavy_body_shakes_the_screen_when_it_lands(game):
    world, _, foe = face_off(game, hero="HeroTrip", foe="Heavy")
    shakes = trace(world, 120, lambda: [(e.ticks, foe.height) for e in world.events if e.kind == "shake"])
    assert next(filter(None, shakes)) == [(63, 0)]


def test_a_player_has_three_lives_of_104_and_then_the_game_is_over(game):
    world = game.start("test", ["Axel"])
    for lives in (3, 2, 1):
        wait_for(world, lambda: world.players[0].alive and world.players[0].get("is_vulnerable"))
        hero = world.players[0]
        assert (hero.health, world.seats[0].lives, world.outcome) == (104, lives, None)
        strike(world, hero, "Kill")
        wait_for(world, lambda hero=hero: not hero.alive)
    wait_for(world, lambda: world.outcome)
    assert (world.outcome, world.seats[0].lives, world.players[0].alive) == ("game_over", 0, False)


def test_a_new_life_drops_in_with_150_safe_ticks(game):
    world, hero, _ = face_off(game, gap=150)
    strike(world, hero, "Kill")
    world.spawn("FoeBarrage", x=200, depth=130, passive=True)
    wait_for(world, lambda: not hero.alive and world.players[0].alive)
    reborn = world.players[0]
    assert reborn.height > 0
    assert wait_for(world, lambda: reborn.health < 104) == pytest.approx(150, abs=1)


def test_the_game_goes_on_while_one_player_has_a_life(game):
    seats = [{"name": "Axel", "lives": 1, "score": 0}] * 2
    world = game.start("test", carry={"players": seats})
    wait_for(world, lambda: all(each.get("is_vulnerable") for each in world.players))
    world.step(Button.UP, Button.DOWN, ticks=60)
    strike(world, world.players[0], "Kill")
    world.step(ticks=400)
    assert ([each.alive for each in world.players], world.outcome) == ([False, True], None)


@pytest.mark.parametrize(("blow", "spark"), [("Tap", "SmallHit"), ("Thump", "BigHit"), ("Trip", "SmallHit")])
def test_damage_of_8_or_more_gives_the_big_spark(game, blow, spark):
    world, _, _ = face_off(game, hero=f"Hero{blow}")
    world.step()
    assert [each.name for each in sparks(world)] == [spark]
    world.step(ticks=60)
    assert sparks(world) == []


@either_way
@pytest.mark.parametrize("height", [0, 25])
def test_sparks_are_scattered_inside_the_overlap(game, sign, height):
    points = set()
    for seed in range(40):
        world, hero, foe = face_off(game, sign, hero="HeroTap", foe="Target", gap=55, seed=seed)
        for each in (hero, foe):
            each.set("position_offset_y", -height * UNITS_PER_PIXEL)
        world.step()
        [spark] = sparks(world)
        points.add((sign * (spark.x - 200), spark.height + 190 - spark.depth - height))
    # The fist spans 20..50 by 30..60, and the body that faces it 40..60 by 0..45.
    assert [(x, up) for x, up in points if not (40 <= x <= 50 and 30 <= up <= 45)] == []
    assert min(len(set(axis)) for axis in zip(*points, strict=True)) > 5
