"""The four fighters against the Classic tables: speeds, damage, durations, and how moves are called up."""

import re
from itertools import pairwise

import pytest

from engine import Button

from dojo import (
    BACK_ATTACK,
    BAR,
    BLITZ,
    CHARGE,
    DEFENSIVE,
    FIGHTERS,
    FORWARD,
    GRAB_ATTACK,
    GRAB_FINISHER,
    JAB,
    JUMP,
    KNOCKED_DOWN,
    LIFE,
    LINE,
    OFFENSIVE,
    RUN,
    STAND,
    START,
    VICTIM_DURATIONS,
    WALK,
    add_punchbag,
    alone,
    double_tap,
    either_way,
    every_fighter,
    face_off,
    facing,
    holding,
    move_to,
    runs,
    stages,
    wait_for,
)
from workshop import Workshop, classic_json, slots_of, trace

WALK_SPEEDS = {"Max": 1.0, "Axel": 1.25, "Blaze": 1.5, "Skate": 1.625}
JUMP_FORCES = {"Max": 311, "Axel": 311, "Blaze": 327, "Skate": 327}

# Each cell is a pattern for the hits in order. K marks a knockdown, and K? one that the table leaves open.
DAMAGE = {
    26: ("10 20K", "20 32K", "24K", "24K"),
    27: ("8K", "12K", "8K", "16K"),
    28: ("12", "16", "12", "24"),
    JAB: ("6", "16 8", "4", "4"),
    DEFENSIVE: ("16K( 16K)*", "24K( 24K)*", "24K", "16K"),
    BLITZ: ("24 4( 20K){4}", "16K 16", "40K 16 24K", "40K( 24K){8}"),
    OFFENSIVE: ("(([6-9]|10) )+20K 24K", "(16 30K )+16K 16K", "44K? 36K? 28K? 20K 12", "(8 ){5}24K"),
    BACK_ATTACK: ("8 12K", "8 16K", "8K 8K 8K", "16( 24K){3}"),
    CHARGE: ("15 21K", "48 24 24K", "15K 12 12K", "12 12 12"),
}
THIRD_PUNCH = {"Axel": [(30, "8")], "Max": [], "Blaze": [(30, "6 6 6")], "Skate": [(30, "4")]}
FINISHERS = {
    "Axel": ("10K", "10 14K"),
    "Max": ("32 16 16K", "32 16 16K"),
    "Blaze": ("10K", "8 8K"),
    "Skate": ("8 16K", "16K"),
}
GRAB_BLOWS = {"Axel": ("8", "8 10K"), "Max": ("10", "12 16K"), "Blaze": ("8", "16K"), "Skate": ("6", "16K")}

SHARED_DURATIONS = {10: [12], 13: [4, 4], 15: [3], 16: [3], 17: [40], **VICTIM_DURATIONS}
PLAYER_DURATIONS = {
    **SHARED_DURATIONS,
    2: [4, 25, 40],
    6: [12],
    7: [12],
    8: [3] * 4,
    9: [3] * 4,
    11: [40],
    12: [8, 8, 10, 10],
}
ENEMY_DURATIONS = {**SHARED_DURATIONS, 6: [8], 7: [8], 8: [3] * 10, 9: [3] * 10, 11: [20], 12: [8] * 4}
THROWER = [16, 4, 6, 20, 4]
DURATIONS = {
    "Axel": {**PLAYER_DURATIONS, 24: THROWER, 25: [16, 4, 6, 3, 16, 10, 6, 15]},
    "Max": {**PLAYER_DURATIONS, 24: THROWER, 25: THROWER},
    "Blaze": {**PLAYER_DURATIONS, 11: [30], 24: THROWER, 25: THROWER, 39: [16, 8, 16, 16, 15]},
    "Skate": {**PLAYER_DURATIONS, RUN: [4, 6, 10, 4, 6, 10]},
    "Galsia": ENEMY_DURATIONS,
    "Signal": ENEMY_DURATIONS,
    "Donovan": {**ENEMY_DURATIONS, 18: [16, 4, 6, 10, 99]},
}
RUN_CYCLE = [6, 8, 7, 6, 8, 7]
POSER = """
function update()
  local me = game.this_entity
  if me.current_animation ~= me.custom_value_1 then me.set_animation(me.custom_value_1) end
  return false
end
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("fighters") / "Test")
    add_punchbag(pack)
    for name in DURATIONS:
        pack.entity(f"Posing{name}", name, ai=POSER)
    run = {"name": "Run", "duration": 42, "hitboxes": [], "bodyBoxes": [], "events": []}
    pack.entity("Runner", "Axel", runSpeed=640, animationsLogic=slots_of("Axel", slot_40=run))
    cycle = {"frames": [{"imageId": image, "duration": ticks} for image, ticks in enumerate(RUN_CYCLE)]}
    pack.write("Entities/Runner/animations.json", {"animations": [None] * RUN + [cycle]})
    pack.entity("Heir", "Axel")
    pack.entity("Lame", "Skate", runSpeed=0)
    pack.entity("Hasty", "Axel", chargeDelay=20)
    pack.entity("Uncharged", "Axel", chargeDelay=0)
    return pack.load()


def buttons_for(slot, sign):
    """What is held on each tick. The last calls up the move."""
    forward, crouch = FORWARD[sign], [Button.JUMP] + [Button.NONE] * 4
    return {
        26: [*crouch, *[Button.NONE] * 4, Button.ATTACK],
        27: [*crouch, *[forward] * 4, forward | Button.ATTACK],
        28: [*crouch, *[Button.NONE] * 4, Button.DOWN | Button.ATTACK],
        JAB: [Button.ATTACK],
        DEFENSIVE: [Button.SPECIAL],
        BLITZ: [forward, Button.NONE, forward, forward | Button.ATTACK],
        OFFENSIVE: [forward | Button.SPECIAL],
        BACK_ATTACK: [Button.ATTACK | Button.JUMP],
        CHARGE: [Button.ATTACK] * 60 + [Button.NONE],
    }[slot]


def play(world, hero, foe, press, keep_at=None):
    """Plays a move out, keeping the foe `keep_at` px to the right. Returns its slot and its hits."""
    foe.set("health", BAR)
    world.step(press)
    slot, hits = hero.animation, []
    for _ in range(400):
        if foe.health < BAR:
            floored = KNOCKED_DOWN in (foe.animation, foe.get("custom_value_1"))
            hits.append(f"{BAR - foe.health}{'K' * floored}")
            foe.set("health", BAR)
        if hero.animation != slot:
            return slot, " ".join(hits)
        if keep_at is not None:
            move_to(foe, hero.x + keep_at)
        world.step()
    pytest.fail(f"slot {slot} never ended")


def strides(world, hero, buttons, ticks=10):
    return {after - before for before, after in pairwise(trace(world, ticks, lambda: hero.x, buttons))}


@either_way
@every_fighter
def test_walking_is_at_walk_speed(game, fighter, sign):
    world, hero = alone(game, fighter, -sign)
    assert strides(world, hero, FORWARD[sign]) == {sign * WALK_SPEEDS[fighter]}
    assert (hero.animation, facing(hero)) == (WALK, sign)


@either_way
@every_fighter
@pytest.mark.parametrize(("button", "nearer"), [(Button.DOWN, 1), (Button.UP, -1)])
def test_walking_in_depth_is_half_as_fast(game, fighter, sign, button, nearer):
    world, hero = alone(game, fighter, sign)
    depths = trace(world, 10, lambda: hero.depth, button)
    assert {after - before for before, after in pairwise(depths)} == {nearer * WALK_SPEEDS[fighter] / 2}


@either_way
@every_fighter
def test_a_jump_crouches_for_4_ticks_and_leaves_at_jump_force(game, fighter, sign):
    world, hero = alone(game, fighter, sign)
    heights = trace(world, 60, lambda: hero.height, Button.JUMP)
    assert heights[:4] == [0] * 4
    speed = JUMP_FORCES[fighter] * 1000 / 65536
    assert [after - before for before, after in pairwise(heights[3:34])] == [speed - n / 4 for n in range(30)]
    assert (hero.x, hero.height, hero.animation) == (START, 0, STAND)


@either_way
def test_axel_jumps_about_47_px_for_about_38_ticks(game, sign):
    world, hero = alone(game, "Axel", sign)
    heights = trace(world, 60, lambda: hero.height, Button.JUMP)
    assert max(heights) == pytest.approx(47, abs=1)
    assert sum(height > 0 for height in heights) == pytest.approx(38, abs=1)


@either_way
@pytest.mark.parametrize(
    ("fighter", "slot", "hits"),
    [(name, slot, cell) for slot, row in DAMAGE.items() for name, cell in zip(FIGHTERS, row, strict=True)],
)
def test_a_move_lands_the_classic_hits(game, fighter, slot, hits, sign):
    world, hero = alone(game, fighter, sign)
    *lead_in, press = buttons_for(slot, sign)
    for buttons in lead_in:
        world.step(buttons)
    gap = sign * (-32 if slot == BACK_ATTACK else 32)
    bag = world.spawn("Punchbag", x=hero.x + gap, depth=LINE)
    played, landed = play(world, hero, bag, press, keep_at=gap)
    assert (played, facing(hero)) == (slot, sign)
    assert re.fullmatch(hits, landed)


@either_way
@every_fighter
@pytest.mark.parametrize("slot", [JAB, DEFENSIVE, BLITZ, OFFENSIVE, BACK_ATTACK, CHARGE])
def test_a_ground_move_reaches_an_ordinary_enemy(game, fighter, slot, sign):
    world, hero = alone(game, fighter, sign)
    *lead_in, press = buttons_for(slot, sign)
    for buttons in lead_in:
        world.step(buttons)
    gap = sign * (-42 if slot == BACK_ATTACK else 42)
    foe = world.spawn("Galsia", x=hero.x + gap, depth=LINE, facing_right=gap < 0, passive=True)
    played, landed = play(world, hero, foe, press)
    assert played == slot
    assert landed


@either_way
@every_fighter
@pytest.mark.parametrize("directed", [False, True])
def test_the_punch_chain_lands_the_classic_hits(game, fighter, directed, sign):
    world, hero, bag = face_off(game, fighter, sign, "Punchbag", gap=40)
    opening = [(JAB, DAMAGE[JAB][FIGHTERS.index(fighter)])] * 2 + THIRD_PUNCH[fighter]
    assert [play(world, hero, bag, Button.ATTACK) for _ in opening] == opening
    press = Button.ATTACK | (FORWARD[sign] if directed else Button.NONE)
    assert play(world, hero, bag, press) == (31 + directed, FINISHERS[fighter][directed])


@either_way
@every_fighter
def test_blows_in_a_hold_land_the_classic_hits(game, fighter, sign):
    world, hero, foe = holding(game, fighter, sign)
    blow, finisher = GRAB_BLOWS[fighter]
    assert [play(world, hero, foe, FORWARD[sign] | Button.ATTACK) for _ in range(3)] == [
        (GRAB_ATTACK, blow),
        (GRAB_ATTACK, blow),
        (GRAB_FINISHER, finisher),
    ]
    assert (hero.animation, hero.get("grab_partner"), foe.get("grab_partner")) == (STAND, None, None)


@pytest.mark.parametrize(("name", "slot"), [(name, slot) for name, row in DURATIONS.items() for slot in row])
def test_a_slot_plays_for_the_classic_durations(game, name, slot):
    world = game.arena()
    poser = world.spawn(f"Posing{name}", x=START, depth=LINE, passive=True)
    poser.set("custom_value_1", slot)
    durations = DURATIONS[name][slot]
    shown = dict(trace(world, 400, lambda: (poser.get("current_animation_frame"), poser.frame)))
    assert (poser.animation, world.script_errors) == (slot, [])
    assert runs(shown[tick] for tick in sorted(shown)) == list(enumerate(durations))


@pytest.mark.parametrize(
    "name",
    [*DURATIONS, "Biker", "Electra", "Barbon", "Zamza", "Abadede", "Shiva"],
)
def test_everybody_has_the_slots_that_classic_controllers_jump_to(name):
    needed = {0, 1, 2, *range(6, 14), *range(15, 24)}
    if name in FIGHTERS:
        needed |= {3, 4, 5, 14, *range(24, 30), *range(31, 40), *range(42, 47), 49}
    for slots in (classic_json(name)["animationsLogic"], classic_json(name, "animations.json")["animations"]):
        assert needed - {slot for slot, entry in enumerate(slots) if entry is not None} == set()


@either_way
@every_fighter
def test_a_blitz_is_free_and_is_allowed_on_the_last_of_the_health(game, fighter, sign):
    world, hero, foe = face_off(game, fighter, sign, gap=55)
    hero.set("health", 1)
    double_tap(world, sign)
    assert play(world, hero, foe, Button.ATTACK)[0] == BLITZ
    assert world.hits > 0
    assert hero.health == 1


@either_way
@pytest.mark.parametrize(("apart", "slot"), [(2, BLITZ), (14, BLITZ), (15, JAB)])
def test_a_blitz_needs_its_taps_within_14_ticks(game, sign, apart, slot):
    world, hero = alone(game, "Axel", sign)
    double_tap(world, sign, apart)
    world.step(FORWARD[sign] | Button.ATTACK)
    assert hero.animation == slot


@either_way
def test_an_old_double_tap_gives_no_blitz(game, sign):
    world, hero = alone(game, "Axel", sign)
    double_tap(world, sign)
    world.step(ticks=60)
    world.step(Button.ATTACK)
    assert hero.animation == JAB


@either_way
def test_the_back_attack_spares_whoever_is_in_front(game, sign):
    world, hero, foe = face_off(game, sign=sign, gap=40)
    assert play(world, hero, foe, Button.ATTACK | Button.JUMP) == (BACK_ATTACK, "")
    assert (set(trace(world, 20, lambda: hero.animation)), hero.health) == ({STAND}, LIFE)


@either_way
@pytest.mark.parametrize(
    ("fighter", "held", "slot"),
    [
        *[(name, held, slot) for name in FIGHTERS for held, slot in [(49, STAND), (50, CHARGE)]],
        ("Hasty", 19, STAND),
        ("Hasty", 20, CHARGE),
        ("Uncharged", 300, STAND),
    ],
)
def test_the_charge_needs_attack_held_for_charge_delay(game, fighter, held, slot, sign):
    world, hero = alone(game, fighter, sign)
    assert stages(trace(world, held, lambda: hero.animation, Button.ATTACK)) == [JAB, STAND]
    world.step()
    assert hero.animation == slot


@either_way
def test_a_charge_builds_up_while_walking(game, sign):
    world, hero = alone(game, "Axel", sign)
    world.step(Button.ATTACK | FORWARD[sign], ticks=60)
    assert hero.animation == WALK
    world.step(FORWARD[sign])
    assert hero.animation == CHARGE


@either_way
@pytest.mark.parametrize(
    ("fighter", "slot", "speed"),
    [
        ("Skate", RUN, 3.25),
        ("Runner", RUN, 2.5),
        ("Axel", WALK, 1.25),
        ("Heir", WALK, 1.25),
        ("Max", WALK, 1.0),
        ("Blaze", WALK, 1.5),
        ("Lame", WALK, 1.625),
    ],
)
def test_run_speed_alone_decides_who_runs(game, fighter, slot, speed, sign):
    world, hero = alone(game, fighter, sign)
    double_tap(world, sign)
    assert strides(world, hero, FORWARD[sign], ticks=30) == {sign * speed}
    assert hero.animation == slot
    assert strides(world, hero, Button.NONE) == {0}
    assert hero.animation == STAND


@either_way
@pytest.mark.parametrize("fighter", ["Skate", "Runner"])
@pytest.mark.parametrize(("apart", "slot"), [(2, RUN), (14, RUN), (15, WALK)])
def test_a_run_needs_its_taps_within_14_ticks(game, fighter, apart, slot, sign):
    world, hero = alone(game, fighter, sign)
    double_tap(world, sign, apart)
    world.step(FORWARD[sign], ticks=2)
    assert hero.animation == slot


@either_way
def test_taps_in_opposite_directions_are_no_run(game, sign):
    world, hero = alone(game, "Skate", sign)
    world.step(FORWARD[-sign])
    world.step()
    world.step(FORWARD[sign], ticks=3)
    assert hero.animation == WALK


@either_way
def test_axel_runs_with_his_own_cycle(game, sign):
    world, hero = alone(game, "Runner", sign)
    double_tap(world, sign)
    shown = runs(trace(world, 55, lambda: hero.frame, FORWARD[sign]))
    assert [ticks for _, ticks in shown[1:7]] == RUN_CYCLE[1:] + RUN_CYCLE[:1]


@either_way
@pytest.mark.parametrize("fighter", ["Skate", "Runner"])
def test_attack_at_any_point_of_a_run_is_the_blitz(game, fighter, sign):
    world, hero = alone(game, fighter, sign)
    double_tap(world, sign)
    world.step(FORWARD[sign], ticks=40)
    world.step(FORWARD[sign] | Button.ATTACK)
    assert hero.animation == BLITZ


@either_way
@pytest.mark.parametrize("fighter", ["Skate", "Runner"])
def test_a_running_jump_starts_from_rest_and_is_capped_at_2_px(game, fighter, sign):
    world, hero = alone(game, fighter, sign)
    double_tap(world, sign)
    world.step(FORWARD[sign], ticks=5)
    before = hero.x
    world.step(FORWARD[sign] | Button.JUMP)
    places = [before, hero.x, *trace(world, 30, lambda: hero.x, FORWARD[sign])]
    assert hero.animation == JUMP
    assert stages(sign * (after - before) for before, after in pairwise(places)) == [n / 4 for n in range(9)]
    wait_for(world, lambda: hero.height == 0, limit=20)
