"""The Classic throw table, throwLogic on both clocks, and what becomes of a thrown body."""

from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

import pytest

from engine import Button

from dojo import (
    AIR_THROW,
    BACK_THROW,
    BAR,
    FIGHTERS,
    FORWARD,
    FRONT_THROW,
    GRAB_OFFSETS,
    KNOCKED_DOWN,
    LIFE,
    LINE,
    LYING,
    RISING,
    STAND,
    STATIC_ATTACK,
    VAULT_THROW,
    VICTIM_DURATIONS,
    add_striker,
    both_rule_sets,
    either_side,
    either_way,
    face_off,
    facing,
    holding,
    lift,
    move_to,
    stages,
    tick_of,
    vault,
    wait_for,
)
from workshop import Workshop, classic_json, slots_of, trace


class Throw(NamedTuple):
    thrower: str
    slot: int
    side: str
    victim_slot: int
    offsets: dict
    up: float
    back: int
    damage: int
    improved_damage: int


# fmt: off
THROWS = {
    "max_front": Throw("Max", 24, "front", 18,
        {0: (-16, 0), 16: (-32, -32), 20: (-72, -40), 26: (-104, 0), 46: (-104, 0)}, 0, 2, 34, 34),
    "max_back": Throw("Max", 25, "back", 20,
        {0: (-8, 0), 16: (32, -32), 20: (80, 0), 40: (88, 0)}, 0, 2, 62, 62),
    "max_air": Throw("Max", 40, "front", 22,
        {0: (-24, -88), 10: (16, -32)}, 2, 2, 40, 40),
    "axel_front": Throw("Axel", 24, "front", 18,
        {0: (-16, 0), 16: (-32, -8), 20: (-56, -24)}, 2.75, 4, 24, 28),
    "axel_back": Throw("Axel", 25, "back", 19,
        {0: (-16, 0), 16: (16, -8), 20: (16, -40), 26: (32, -16), 29: (40, 0)}, 0, 2, 28, 40),
    "blaze_front": Throw("Blaze", 24, "front", 18,
        {0: (-16, 0), 16: (-8, 0), 20: (-56, -24), 26: (-88, -24)}, 3.75, 3, 28, 28),
    "blaze_back": Throw("Blaze", 25, "back", 20,
        {0: (-16, 0), 16: (16, -8), 20: (48, 8), 40: (48, 0)}, 0, 2, 32, 40),
    "blaze_slam": Throw("Blaze", 39, "front", 21,
        {0: (-24, 0), 16: (0, 0), 24: (0, 0)}, 0, 2, 32, 32),
    "skate_vault": Throw("Skate", 41, "front", 18,
        {0: (-8, -8), 16: (-8, -16), 20: (0, -40)}, 3.75, 3, 30, 30),
    "barbon": Throw("Barbon", 24, "front", 18,
        {0: (-8, -8), 16: (-8, -24), 20: (-48, -48), 26: (-64, -64)}, 3.75, 3, 16, 16),
    "signal": Throw("Signal", 24, "front", 18,
        {0: (-8, -8), 16: (-8, -24), 20: (-48, -48), 26: (-64, -56)}, 3.75, 3, 12, 12),
}
# fmt: on
PLAYER_THROWS = [name for name, throw in THROWS.items() if throw.thrower in FIGHTERS]
DAMAGE_EIGHTHS = {"very_easy": 4, "easy": 6, "normal": 8, "hard": 10, "very_hard": 12, "mania": 14}
every_throw = pytest.mark.parametrize("name", THROWS)

# By starting tick: the offset, the victim's slot, and the tick at which it is frozen.
KEYS = {0: ((-8, 0), 19, 3), 10: ((-20, -30), 19, 27), 18: ((-4, -60), 18, 21), 30: ((12, -44), 18, 50)}


def custom_throw(legacy=False, slots="named", **fields):
    offsets = [
        {
            "frame": tick,
            "offset": {"x": x, "y": y},
            "opponentFrame": frozen,
            **{
                "named": {"opponentAnimation": slot},
                "same": {"opponentAnimation": 19},
                "zero": {"opponentAnimation": 0},
                "absent": {},
            }[slots],
        }
        for tick, ((x, y), slot, frozen) in KEYS.items()
    ]
    logic = {"offsets": offsets, "releaseVelocity": {"x": 3, "y": -180224}, "releaseDamage": 20, **fields}
    return {"duration": 50, "throwLogic": {**logic, "useLegacyHardcodedMechanics": legacy}}


def add_thrower(pack, name, base="Axel", throw=None, slots=(FRONT_THROW, BACK_THROW), **logic):
    changes = {f"slot_{slot}": throw or custom_throw() for slot in slots}
    pack.entity(name, base, animationsLogic=slots_of(base, **changes), **logic)


def add_short_victim(pack, name, base):
    """Its slot 18 loops after 12 ticks, before any Classic release."""
    pack.entity(name, base, animationsLogic=slots_of(base, slot_18={"duration": 12}))
    short = {"frames": [{"imageId": 0, "duration": 12}]}
    pack.write(f"Entities/{name}/animations.json", {"animations": [None] * 18 + [short]})


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("throws") / "Test")
    add_thrower(pack, "Modern")
    add_thrower(pack, "Legacy", throw=custom_throw(legacy=True, slots="same"))
    add_thrower(pack, "Careless", throw=custom_throw(slots="zero"))
    add_thrower(pack, "Twister", throw=custom_throw(opponentFacesSameDirection=True))
    add_thrower(pack, "Gentle", throw=custom_throw(releaseDamage=5))
    add_thrower(pack, "Brief", throw={**custom_throw(), "duration": 24})
    for base in FIGHTERS:
        slots = {"Blaze": [STATIC_ATTACK], "Max": [AIR_THROW]}.get(base, [])
        unnamed = custom_throw(legacy=None, slots="absent")
        add_thrower(pack, f"Unnamed{base}", base, unnamed, [FRONT_THROW, BACK_THROW, *slots])
    add_short_victim(pack, "ShortFoe", "Galsia")
    add_short_victim(pack, "ShortHero", "Blaze")
    pack.entity("Heavy", thrownQuakeEffect=1.0)
    pack.entity("Stout", heldFrontGrabOffset=50, heldBackGrabOffset=29)
    add_striker(pack, "Poker")
    add_striker(pack, "HeroPoker", "Axel")
    return pack.load()


def throw_by_player(game, fighter, slot, sign, side=None, **options):
    """Returns on the throw's first tick, with the thrower facing `sign`."""
    if slot == VAULT_THROW:
        world, hero, victim = holding(game, fighter, -sign, "front", **options)
        vault(world, hero, attack=True)
    else:
        side = side or ("back" if slot == BACK_THROW else "front")
        world, hero, victim = holding(game, fighter, sign, side, **options)
        if slot == AIR_THROW:
            lift(world, hero, falling=False)
        world.step(Button.ATTACK | (FORWARD[-sign] if slot == FRONT_THROW else Button.NONE))
    assert (hero.animation, facing(hero)) == (slot, sign)
    return world, hero, victim


def throw_by_enemy(game, enemy, sign, foe="Axel", **options):
    """Stands still, in full health, until the enemy's own AI throws while facing `sign`."""
    for seed in range(20):
        world, hero, thrower = face_off(game, foe, -sign, enemy, gap=60, seed=seed, **options)
        thrower.set("is_passive", False)
        for _ in range(600):
            hero.set("health", LIFE)
            world.step()
            if thrower.animation == FRONT_THROW and hero.get("grab_partner") and facing(thrower) == sign:
                return world, thrower, hero
    pytest.fail(f"{enemy} never threw")


def begin(game, name, sign, **options):
    throw = THROWS[name]
    if throw.thrower in FIGHTERS:
        return throw_by_player(game, throw.thrower, throw.slot, sign, **options)
    return throw_by_enemy(game, throw.thrower, sign, **options)


def grab_offset(thrower, side):
    """The Classic tables give none for enemies, so theirs is read from their files."""
    return GRAB_OFFSETS[thrower][side] if thrower in FIGHTERS else classic_json(thrower)[f"{side}GrabOffset"]


def offset_of(victim, thrower, side, anchor):
    """Where the victim is, in the terms of `offsets[].offset`."""
    ahead = facing(thrower) * (victim.x - thrower.x) - anchor
    return (ahead if side == "front" else -ahead, thrower.height - victim.height)


def in_force(keys, tick):
    return keys[max(start for start in keys if start <= tick)]


def while_held(world, victim, read):
    """What `read` gives after each tick, up to and including that of the release."""
    values = []
    while victim.get("grab_partner"):
        assert len(values) < 200, "never released"
        world.step()
        values.append(read())
    return values


def damage_taken(world, victim, *buttons):
    before = victim.health
    world.step(*buttons, ticks=130)
    return before - victim.health


@either_way
@every_throw
def test_the_victim_is_at_each_offset_from_its_tick_until_the_release(game, name, sign):
    throw = THROWS[name]
    world, thrower, victim = begin(game, name, sign)
    anchor = grab_offset(throw.thrower, throw.side)
    path = while_held(
        world, victim, lambda: (tick_of(victim), offset_of(victim, thrower, throw.side, anchor))
    )
    assert path[0][0] <= 2
    assert path == [
        (tick, in_force(throw.offsets, tick)) for tick in range(path[0][0], max(throw.offsets) + 1)
    ]


@either_way
@every_throw
def test_the_victim_faces_a_front_thrower_and_away_from_a_back_one(game, name, sign):
    world, _, victim = begin(game, name, sign)
    held = while_held(world, victim, lambda: facing(victim))[:-1]
    assert set(held) == {sign if THROWS[name].side == "back" else -sign}


@either_way
@pytest.mark.parametrize(
    ("name", "foe"),
    [
        (name, foe)
        for name in THROWS
        for foe in (*FIGHTERS, "Galsia", "Signal")
        if foe in FIGHTERS or name in PLAYER_THROWS
    ],
)
def test_the_victim_plays_its_slot_until_it_lands(game, name, foe, sign):
    seat = {"player": 1} if foe in FIGHTERS and name in PLAYER_THROWS else {}
    world, _, victim = begin(game, name, sign, foe=foe, **seat)
    slot = THROWS[name].victim_slot
    shown = trace(world, 120, lambda: (victim.animation, tick_of(victim), victim.frame))
    assert stages(animation for animation, _, _ in shown)[:2] == [slot, LYING]
    ends = list(accumulate(VICTIM_DURATIONS[slot]))
    frames = {tick: frame for animation, tick, frame in shown if animation == slot}
    assert frames == {tick: sum(end <= tick for end in ends) for tick in frames}
    assert max(frames) >= max(THROWS[name].offsets)


@either_way
@every_throw
def test_the_victim_flies_backward_at_the_release_velocity(game, name, sign):
    throw = THROWS[name]
    world, _, victim = begin(game, name, sign)
    wait_for(world, lambda: not victim.get("grab_partner"))
    back = -facing(victim) * throw.back
    path = [
        (victim.x, victim.height),
        *trace(world, 10 if throw.up else 1, lambda: (victim.x, victim.height)),
    ]
    moves = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)]
    assert moves == [(back, throw.up - tick / 4) for tick in range(len(moves))]


@either_way
@pytest.mark.parametrize("name", ["max_front", "axel_front", "blaze_front", "barbon", "signal"])
def test_a_victim_carried_over_the_thrower_turns_to_face_him(game, name, sign):
    world, thrower, victim = begin(game, name, sign)
    wait_for(world, lambda: not victim.get("grab_partner"))
    assert sign * (victim.x - thrower.x) < 0
    assert facing(victim) == sign


@either_way
@every_throw
@both_rule_sets
def test_the_damage_comes_on_landing(game, name, improved, sign):
    throw = THROWS[name]
    world, thrower, victim = begin(game, name, sign, improvements=improved)
    thrower.set("is_passive", throw.thrower not in FIGHTERS)
    full = victim.health
    left = full - (throw.improved_damage if improved else throw.damage)
    assert stages(trace(world, 220, lambda: (victim.animation, victim.health))) == [
        (throw.victim_slot, full),
        (LYING, left),
        (RISING, left),
        (STAND, left),
    ]
    assert (thrower.animation, thrower.height, victim.height) == (STAND, 0, 0)


@every_throw
def test_the_landing_bounces_at_1_and_three_quarters(game, name):
    world, _, victim = begin(game, name, 1)
    wait_for(world, lambda: victim.animation == LYING)
    heights = [victim.height, *trace(world, 8, lambda: victim.height)]
    assert heights[0] == 0
    assert [after - before for before, after in pairwise(heights)] == [1.75 - n / 4 for n in range(8)]


def test_the_landing_shakes_the_screen_by_thrown_quake_effect(game):
    world, _, victim = begin(game, "axel_front", 1, foe="Heavy")
    wait_for(world, lambda: victim.animation == LYING)
    assert [event.ticks for event in world.events if event.kind == "shake"] == [63]


def test_a_throw_can_defeat(game):
    world, _, victim = begin(game, "axel_front", 1)
    victim.set("health", 24)
    slots = trace(world, 250, lambda: victim.animation if victim.alive else None)
    assert (stages(slots), world.kills) == ([18, LYING, None], 1)


@either_way
@both_rule_sets
@pytest.mark.parametrize("name", PLAYER_THROWS)
def test_a_player_thrown_by_a_player_takes_half(game, name, improved, sign):
    world, _, victim = begin(game, name, sign, foe="Blaze", player=1, improvements=improved)
    assert (
        damage_taken(world, victim) == (THROWS[name].improved_damage if improved else THROWS[name].damage) / 2
    )


@pytest.mark.parametrize("name", ["barbon", "signal"])
@pytest.mark.parametrize(("difficulty", "eighths"), DAMAGE_EIGHTHS.items())
def test_difficulty_scales_a_thrown_players_damage(game, name, difficulty, eighths):
    world, _, victim = begin(game, name, 1, difficulty=difficulty)
    wait_for(world, lambda: victim.animation == LYING)
    assert LIFE - victim.health == ceil(THROWS[name].damage * eighths / 8)


@pytest.mark.parametrize("difficulty", DAMAGE_EIGHTHS)
def test_difficulty_leaves_a_thrown_enemys_damage_alone(game, difficulty):
    world, _, victim = begin(game, "axel_front", 1, difficulty=difficulty)
    assert damage_taken(world, victim) == 24


@either_way
@pytest.mark.parametrize("name", PLAYER_THROWS)
def test_up_and_jump_land_safely_only_from_an_upward_throw(game, name, sign):
    world, _, victim = begin(game, name, sign, foe="Blaze", player=1)
    slots = trace(world, 130, lambda: victim.animation, Button.NONE, Button.UP | Button.JUMP)
    throw = THROWS[name]
    assert (LIFE - victim.health, LYING in slots) == ((0, False) if throw.up else (throw.damage / 2, True))


@either_way
@pytest.mark.parametrize("name", ["barbon", "signal"])
@pytest.mark.parametrize(
    ("rising", "falling", "safe"),
    [
        (Button.NONE, Button.UP | Button.JUMP, True),
        (Button.UP | Button.JUMP, Button.NONE, False),
        (Button.UP, Button.UP, False),
        (Button.JUMP, Button.JUMP, False),
    ],
)
def test_a_safe_landing_needs_both_buttons_held_at_the_landing(game, name, rising, falling, safe, sign):
    world, _, victim = begin(game, name, sign)
    world.step(rising, ticks=45)
    wait_for(world, lambda: victim.animation != 18, falling)
    assert (victim.animation != LYING, victim.height) == (safe, 0)
    assert LIFE - victim.health == (0 if safe else THROWS[name].damage)


def bystander_in_the_way(world, victim, thrower):
    wait_for(world, lambda: not victim.get("grab_partner"))
    wait_for(world, lambda: victim.height < 50 and victim.get("impulse_y") >= 0)
    return world.spawn("Galsia", x=victim.x, depth=thrower.depth, passive=True)


@either_way
@pytest.mark.parametrize(
    ("name", "original", "improved"),
    [("axel_front", 16, 28), ("blaze_front", 16, 28), ("skate_vault", 16, 30), ("max_air", 32, 40)],
)
def test_a_flying_body_floors_a_bystander_once(game, name, original, improved, sign):
    for improvements, damage in [(False, original), (True, improved)]:
        world, thrower, victim = begin(game, name, sign, improvements=improvements)
        bystander = bystander_in_the_way(world, victim, thrower)
        assert KNOCKED_DOWN in trace(world, 150, lambda each=bystander: each.animation)
        assert (bystander.health, thrower.health) == (BAR - damage, LIFE)


@either_way
@pytest.mark.parametrize(
    ("name", "original", "improved"), [("max_front", 32, 34), ("max_back", 32, 40), ("blaze_back", 16, 40)]
)
def test_a_body_floors_a_bystander_while_it_is_still_held(game, name, original, improved, sign):
    for improvements, damage in [(False, original), (True, improved)]:
        world, _, victim = begin(game, name, sign, improvements=improvements)
        wait_for(world, lambda each=victim: tick_of(each) == 28)
        bystander = world.spawn("Galsia", x=victim.x, depth=LINE, passive=True)
        world.step(ticks=2)
        assert victim.get("grab_partner")
        assert (bystander.animation, bystander.health) == (KNOCKED_DOWN, BAR - damage)


def test_an_improved_body_does_at_least_16(game):
    world, thrower, victim = throw_by_player(game, "Gentle", FRONT_THROW, 1, improvements=True)
    assert damage_taken(world, bystander_in_the_way(world, victim, thrower)) == 16
    assert victim.health == BAR - 5


def test_a_body_that_has_landed_floors_nobody(game):
    world, _, victim = begin(game, "axel_front", 1)
    wait_for(world, lambda: victim.animation == LYING)
    world.step()
    assert damage_taken(world, world.spawn("Galsia", x=victim.x, depth=LINE, passive=True)) == 0


@either_way
def test_nobody_can_hit_either_party_to_a_throw(game, sign):
    world, thrower, victim = begin(game, "max_front", sign)
    world.step(ticks=2)
    world.spawn("Poker", x=thrower.x - sign * 14, depth=LINE, passive=True)
    world.spawn("HeroPoker", x=victim.x, depth=LINE, passive=True)
    assert set(while_held(world, victim, lambda: (thrower.health, victim.health))[:-1]) == {(LIFE, BAR)}


@either_way
@either_side
@pytest.mark.parametrize(("foe", "seat"), [("Galsia", None), ("ShortFoe", None), ("Blaze", 1)])
def test_on_the_throwers_clock_each_key_places_and_freezes_the_victim(game, foe, seat, side, sign):
    slot = FRONT_THROW if side == "front" else BACK_THROW
    world, hero, victim = throw_by_player(game, "Modern", slot, sign, foe=foe, player=seat)
    anchor = GRAB_OFFSETS["Axel"][side]
    path = while_held(
        world,
        victim,
        lambda: (tick_of(hero), offset_of(victim, hero, side, anchor), victim.animation, tick_of(victim)),
    )
    expected = [(tick, *in_force(KEYS, tick)) for tick in range(path[0][0], max(KEYS) + 1)]
    compared = 3 if foe == "ShortFoe" else 4
    assert [each[:compared] for each in path] == [each[:compared] for each in expected]
    assert damage_taken(world, victim) == (10 if seat else 20)


@either_way
def test_on_the_victims_clock_opponent_frame_is_ignored(game, sign):
    world, hero, victim = throw_by_player(game, "Legacy", FRONT_THROW, sign)
    path = while_held(
        world, victim, lambda: (tick_of(victim), victim.animation, offset_of(victim, hero, "front", 40))
    )
    assert path[0][0] <= 2
    assert path == [(tick, 19, in_force(KEYS, tick)[0]) for tick in range(path[0][0], max(KEYS) + 1)]


@either_way
@pytest.mark.parametrize(
    ("fighter", "foe", "seat", "follows"),
    [("Modern", "Galsia", None, True), ("Modern", "Blaze", 1, False), ("Legacy", "Galsia", None, False)],
)
def test_only_an_enemy_on_the_throwers_clock_is_anchored_anew(game, fighter, foe, seat, follows, sign):
    world, hero, victim = throw_by_player(game, fighter, FRONT_THROW, sign, foe=foe, player=seat)
    world.step(ticks=3)
    before = victim.x
    move_to(hero, hero.x + 25)
    world.step()
    assert victim.x - before == pytest.approx(25 * follows, abs=0.01)


@either_way
@pytest.mark.parametrize(("side", "anchor"), [("front", 50), ("back", 29)])
def test_the_victims_held_offset_anchors_a_throw(game, side, anchor, sign):
    slot = FRONT_THROW if side == "front" else BACK_THROW
    world, hero, victim = throw_by_player(game, "Modern", slot, sign, foe="Stout")
    world.step(ticks=3)
    assert offset_of(victim, hero, side, anchor) == KEYS[0][0]


@either_way
def test_opponent_faces_same_direction_turns_the_victim_and_picks_the_back_offset(game, sign):
    world, hero, victim = throw_by_player(game, "Twister", FRONT_THROW, sign)
    world.step(ticks=3)
    assert (facing(victim), offset_of(victim, hero, "back", 16)) == (sign, KEYS[0][0])


@either_way
@pytest.mark.parametrize(
    ("fighter", "foe", "seat"),
    [("Axel", "ShortHero", 1), ("Axel", "ShortFoe", None), ("Brief", "Galsia", None)],
)
def test_a_victim_never_released_is_dropped_unhurt_when_the_thrower_ends(game, fighter, foe, seat, sign):
    world, hero, victim = throw_by_player(game, fighter, FRONT_THROW, sign, foe=foe, player=seat)
    held = while_held(world, victim, lambda: hero.animation)
    assert len(held) == pytest.approx(24 if fighter == "Brief" else 50, abs=1)
    assert damage_taken(world, victim) == 0
    assert (hero.animation, victim.animation, victim.height) == (STAND, STAND, 0)


@either_way
def test_opponent_animation_0_leaves_the_victim_standing_through_the_throw(game, sign):
    world, _, victim = throw_by_player(game, "Careless", FRONT_THROW, sign)
    shown = trace(world, 120, lambda: (victim.animation, victim.health))
    assert stages(shown)[:2] == [(STAND, BAR), (LYING, BAR - 20)]


@either_way
@pytest.mark.parametrize(
    ("base", "slot", "victim_slot"),
    [
        *[(base, FRONT_THROW, 18) for base in FIGHTERS],
        ("Blaze", STATIC_ATTACK, 21),
        ("Max", AIR_THROW, 22),
        ("Axel", BACK_THROW, 19),
        ("Max", BACK_THROW, 20),
        ("Blaze", BACK_THROW, 20),
        ("Skate", BACK_THROW, 18),
    ],
)
def test_without_opponent_animation_the_thrower_picks_the_slot_and_its_clock_runs(
    game, base, slot, victim_slot, sign
):
    world, _, victim = throw_by_player(game, f"Unnamed{base}", slot, sign)
    shown = while_held(world, victim, lambda: (victim.animation, tick_of(victim)))
    assert shown == [(victim_slot, tick) for tick in range(shown[0][1], max(KEYS) + 1)]
