"""Native enemies: aiData, aiMoves, weapons, introductions, bosses and crowds."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of, trace

HELD_FRONT, HELD_BACK, LYING, PUNCH, UPPERCUT, SWING = 6, 7, 11, 29, 30, 31
APPROACH, FLANK, HOVER, RETREAT, STAND = range(5)
# The object_mode of each of aiData's five decisions.
MODES = [10, 11, 12, 13, 0]
X, DEPTH = 200, 184
SEEDS = range(3)
THUGS = ["Galsia", "Donovan"]
ENEMIES = [*THUGS, "Signal", "Biker", "Electra", "Barbon", "Zamza", "Abadede", "Shiva"]
FIST = {"frame": 2, "duration": 2, "combatBounds": bounds((8, 50)), "damage": 1}

either_side = pytest.mark.parametrize("side", [1, -1], ids=["right", "left"])


def row(decision, ticks=30, speed=0, distance=0, pause=10, reversal=0):
    weights = [100 * (each == decision) for each in range(5)]
    return [*weights, *[ticks, 0, speed, distance] * 5, pause, 0, reversal]


def move(slot, **fields):
    return {"slot": slot, **fields}


AI_DATA = {
    "Moody": [row(decision, distance=80) for decision in (STAND, RETREAT, HOVER, FLANK, APPROACH)],
    "Terse": [[0, 0, 0, 0, 100], [100, 0, 0, 0, 0]],
    "Sprinter": [row(APPROACH, speed=512)],
    "Stroller": [row(APPROACH)],
    "Hoverer": [row(HOVER, distance=100)],
    "Coward": [row(RETREAT, distance=140)],
    "Patient": [row(APPROACH, pause=120)],
}
AI_MOVES = {
    "Sniper": [move(PUNCH, minRange=90, maxRange=110)],
    "Reacher": [move(PUNCH)],
    "Weighted": [move(PUNCH, weight=4), move(UPPERCUT), move(SWING, weight=0)],
    "Rester": [move(PUNCH, rest=150)],
    "Swatter": [move(PUNCH, weight=50), move(UPPERCUT, antiAir=True)],
    "Hugger": [move(PUNCH, grab="front", maxRange=30)],
    "Mugger": [move(PUNCH, grab="back", maxRange=30)],
    "Plumber": [move(PUNCH, unarmed=True), move(SWING, weapon="Pipe"), move(UPPERCUT, weapon="Sword")],
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("ai") / "Test")
    blow = {"duration": 20, "hitboxes": [FIST], "bodyBoxes": [], "nativeEvents": []}
    slots = slots_of("Galsia", slot_29=blow, slot_30=blow, slot_31=blow)
    for name, rows in AI_DATA.items():
        pack.entity(name, aiData=rows, aiMoves=[move(PUNCH)], walkSpeed=256, animationsLogic=slots)
    pack.entity("Heir", None, referencePackName="Test", referenceEntityName="Moody", aiData=None)
    for name, moves in AI_MOVES.items():
        pack.entity(name, aiData=[row(APPROACH)], aiMoves=moves, animationsLogic=slots)
    for name, chance in {"Vengeful": 100, "Meek": 0}.items():
        moves = [move(PUNCH), move(UPPERCUT, weight=0, reversal=True)]
        pack.entity(name, aiData=[row(STAND, reversal=chance)], aiMoves=moves, animationsLogic=slots)

    def level(name, entity, x=330, **fields):
        enemy = {"entityName": entity, "posX": x, "posY": DEPTH, "health": 11, **fields}
        pack.level({"at": 0, "enemies": [enemy]}, name=name, startX=40, startY=DEPTH, clock=0)

    for name in THUGS:
        for kind in range(9):
            level(f"{name}{kind}", name, introductionType=kind)
    level("moody", "Moody", enemyAgressiveness=0)
    for name, is_boss in {"boss": True, "mob": False}.items():
        gang = [{"entityName": "Galsia", "posX": 300, "posY": 160 + 20 * n, "health": 11} for n in range(2)]
        leader = {"entityName": "Moody", "posX": 80, "posY": DEPTH, "health": 0, "useBossSlot": is_boss}
        pack.level({"at": 0, "enemies": [leader, *gang]}, name=name, startX=40, startY=DEPTH)
    return pack.load()


def duel(game, name, gap=150, aggressiveness=0, seed=1):
    world = game.arena(seed=seed, invincible=True)
    hero = world.spawn("Axel", x=X, depth=DEPTH, player=0)
    foe = world.spawn(name, x=X + gap, depth=DEPTH, facing_right=gap < 0)
    foe.set("enemy_agressiveness", aggressiveness)
    return world, hero, foe


def wait_for(world, condition, buttons=Button.NONE, limit=1500):
    for ticks in range(limit):
        if condition():
            return ticks
        world.step(buttons)
    pytest.fail(f"nothing happened in {limit} ticks")


def attacks(world, hero, foe, ticks):
    """The tick, slot and distance at which each of the foe's attacks began."""
    begun, previous = [], foe.animation
    for _ in range(ticks):
        world.step()
        if foe.animation != previous and foe.animation >= 24:
            begun.append((world.tick, foe.animation, abs(foe.x - hero.x)))
        previous = foe.animation
    return begun


def favourite_mode(world, foe):
    modes = Counter(trace(world, 60, lambda: foe.get("object_mode")))
    return modes.most_common(1)[0][0]


def enter(game, level, **options):
    world = game.start(level, ["Axel"], invincible=True, **options)
    wait_for(world, lambda: any(each.get("is_enemy") for each in world.entities))
    return world, world.players[0], next(each for each in world.entities if each.get("is_enemy"))


@pytest.mark.parametrize("name", ["Moody", "Heir"])
@pytest.mark.parametrize(
    ("aggressiveness", "decision"),
    [(-3, STAND), (0, STAND), (1, RETREAT), (2, HOVER), (3, FLANK), (4, APPROACH), (99, APPROACH)],
)
def test_aggressiveness_picks_the_row_and_is_clamped(game, name, aggressiveness, decision):
    world, _, foe = duel(game, name, aggressiveness=aggressiveness)
    assert favourite_mode(world, foe) == MODES[decision]


@pytest.mark.parametrize(
    ("difficulty", "decision"),
    [("very_easy", STAND), ("easy", RETREAT), ("normal", HOVER), ("hard", FLANK), ("mania", APPROACH)],
)
def test_difficulty_moves_an_enemy_down_its_rows(game, difficulty, decision):
    world, _, foe = enter(game, "moody", difficulty=difficulty)
    world.step(ticks=40)
    assert favourite_mode(world, foe) == MODES[decision]


@pytest.mark.parametrize("decision", range(5))
def test_an_override_replaces_the_weights_of_one_enemy(game, decision):
    world, _, foe = duel(game, "Moody")
    twin = world.spawn("Moody", x=X - 150, depth=DEPTH)
    twin.set("enemy_agressiveness", 0)
    for column in range(5):
        foe.set(f"override_aiData_E{column}", 100 * (column == decision))
    assert (favourite_mode(world, foe), favourite_mode(world, twin)) == (MODES[decision], MODES[STAND])
    for column in range(5):
        foe.set(f"override_aiData_E{column}", -1)
    foe.set("position_x", (X + 150) * UNITS_PER_PIXEL)
    world.step(ticks=40)
    assert favourite_mode(world, foe) == MODES[STAND]


def test_weights_of_0_all_round_leave_an_enemy_standing(game):
    world, _, foe = duel(game, "Moody")
    foe.set("override_aiData_E4", 0)
    world.step(ticks=200)
    assert foe.x == X + 150


@pytest.mark.parametrize(("aggressiveness", "does_attack"), [(0, False), (1, True)])
def test_a_row_may_stop_after_its_weights(game, aggressiveness, does_attack):
    assert bool(attacks(*duel(game, "Terse", aggressiveness=aggressiveness), 400)) == does_attack


@either_side
@pytest.mark.parametrize(("name", "speed"), [("Sprinter", 2), ("Stroller", 1)])
def test_a_rows_speed_of_0_is_the_walk_speed(game, side, name, speed):
    world, _, foe = duel(game, name, side * 150)
    world.step(ticks=5)
    x = foe.x
    world.step(ticks=20)
    assert (foe.x - x, foe.facing_right) == (-side * 20 * speed, side < 0)


@either_side
@pytest.mark.parametrize(("name", "gap", "kept"), [("Hoverer", 170, 100), ("Coward", 70, 140)])
def test_a_rows_distance_is_kept_facing_the_player(game, side, name, gap, kept):
    world, _, foe = duel(game, name, side * gap)
    world.step(ticks=300)
    assert side * (foe.x - X) == pytest.approx(kept, abs=25)
    assert foe.facing_right == (side < 0)


@pytest.mark.parametrize(("name", "pause"), [("Reacher", 10), ("Patient", 120), ("Rester", 160)])
def test_the_ticks_between_attacks(game, name, pause):
    ticks = [tick for tick, _, _ in attacks(*duel(game, name), 900)]
    gaps = [later - earlier for earlier, later in pairwise(ticks)]
    assert pause <= min(gaps) <= pause + 60


@either_side
@pytest.mark.parametrize(
    ("name", "gap", "least", "most"),
    [("Sniper", 170, 90, 110), ("Sniper", 40, 90, 110), ("Reacher", 170, 0, 62)],
)
def test_a_move_is_played_within_its_range(game, side, name, gap, least, most):
    distances = [distance for _, _, distance in attacks(*duel(game, name, side * gap), 500)]
    assert least <= min(distances) <= max(distances) <= most


def test_an_enemy_lines_up_before_it_attacks(game):
    world, hero, foe = duel(game, "Reacher", 45)
    foe.set("position_y", 212 * UNITS_PER_PIXEL)
    wait_for(world, lambda: foe.animation == PUNCH)
    assert abs(foe.depth - hero.depth) <= 8


def test_moves_are_drawn_by_weight(game):
    slots = Counter(slot for _, slot, _ in attacks(*duel(game, "Weighted"), 9000))
    assert set(slots) == {PUNCH, UPPERCUT}
    assert slots[UPPERCUT] / slots.total() == pytest.approx(1 / 5, abs=0.1)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_anti_air_move_is_preferred_against_a_jump(game, seed):
    world, hero, foe = duel(game, "Swatter", 45, seed=seed)
    foe.set("is_passive", True)
    wait_for(world, lambda: hero.height > 20, Button.JUMP)
    foe.set("is_passive", False)
    assert [slot for _, slot, _ in attacks(world, hero, foe, 25)][:1] == [UPPERCUT]


@either_side
@pytest.mark.parametrize(("name", "pose"), [("Hugger", HELD_FRONT), ("Mugger", HELD_BACK)])
def test_a_grab_move_holds_for_20_ticks_first_and_then_lets_go(game, side, name, pose):
    world, hero, foe = duel(game, name, side * 100)
    wait_for(world, lambda: hero.get("grab_partner") is not None)
    assert hero.animation == pose
    assert wait_for(world, lambda: foe.animation == PUNCH) == 20
    foe.set("is_passive", True)
    world.step(ticks=200)
    assert (hero.get("grab_partner"), foe.get("grab_partner")) == (None, None)


@pytest.mark.parametrize(("name", "does_reverse"), [("Vengeful", True), ("Meek", False)])
def test_a_reversal_breaks_out_after_three_hits(game, name, does_reverse):
    world, _, foe = duel(game, name, 42)
    hits_at_reversal = []
    for tick in range(110):
        world.step(Button.ATTACK if tick % 4 == 0 else Button.NONE)
        if foe.animation == UPPERCUT:
            hits_at_reversal.append(world.hits)
    assert hits_at_reversal[:1] == [3] * does_reverse


@pytest.mark.parametrize(
    ("weapon", "aggressiveness", "slot"),
    [("Pipe", 20, PUNCH), ("Pipe", 21, SWING), ("Sword", 21, UPPERCUT), ("Knife", 21, PUNCH)],
)
def test_from_21_an_enemy_takes_a_weapon_that_it_has_moves_for(game, weapon, aggressiveness, slot):
    world, hero, foe = duel(game, "Plumber", aggressiveness=aggressiveness)
    world.spawn(weapon, x=X + 120, depth=DEPTH + 10)
    world.step(ticks=300)
    assert {each for _, each, _ in attacks(world, hero, foe, 300)} == {slot}
    assert (foe.get("weapon") is None) == (slot == PUNCH)


@pytest.mark.parametrize(("aggressiveness", "is_armed"), [(20, False), (21, True)])
def test_galsia_picks_up_weapons_at_21(game, aggressiveness, is_armed):
    world, _, foe = duel(game, "Galsia", aggressiveness=aggressiveness)
    world.spawn("Pipe", x=X + 130, depth=DEPTH)
    world.step(ticks=600)
    assert (foe.get("weapon") is not None) == is_armed


@pytest.mark.parametrize("name", THUGS)
@pytest.mark.parametrize("kind", range(9))
def test_every_introduction_ends_in_a_fight(game, name, kind):
    world, hero, foe = enter(game, f"{name}{kind}")
    wait_for(world, lambda: hero.x >= 270 or foe.get("is_attacking"), Button.RIGHT)
    wait_for(world, lambda: foe.get("is_attacking"))
    assert (foe.health, foe.height, foe.get("is_vulnerable")) == (96, 0, True)


@pytest.mark.parametrize("name", THUGS)
@pytest.mark.parametrize(("kind", "slots"), [(1, {32, 33, 34}), (2, {32, 33, 34}), (5, {LYING})])
def test_those_who_wait_wake_when_a_player_nears(game, name, kind, slots):
    world, hero, foe = enter(game, f"{name}{kind}")
    world.step(ticks=200)
    assert (foe.animation in slots, foe.x) == (True, 330)
    wait_for(world, lambda: hero.x >= 280, Button.RIGHT)
    wait_for(world, lambda: foe.animation not in slots, limit=120)


def test_an_enemy_gets_up_from_the_lying_introduction_by_slot_13(game):
    world, _, foe = enter(game, "Galsia5")
    assert 13 in trace(world, 300, lambda: foe.animation, Button.RIGHT)


@pytest.mark.parametrize(
    ("level", "weapon", "slots"), [("Galsia3", "Knife", {27, 28}), ("Donovan4", "Pipe", {31})]
)
def test_an_armed_enemy_uses_its_weapon_and_drops_it_when_hit(game, level, weapon, slots):
    world, hero, foe = enter(game, level)
    held = foe.get("weapon")
    used = {slot for _, slot, _ in attacks(world, hero, foe, 900)}
    assert (held.name, bool(used), used - slots) == (weapon, True, set())
    foe.set("is_passive", True)
    world.step(ticks=200)
    foe.set("position_x", hero.get("position_x") + 2600 * hero.get("direction_signal"))
    foe.set("position_y", hero.get("position_y"))
    world.step(Button.ATTACK, ticks=90)
    assert (foe.get("weapon"), held.height) == (None, 0)


@pytest.mark.parametrize("kind", [6, 7])
def test_an_enemy_falls_from_above_the_screen(game, kind):
    world, _, foe = enter(game, f"Galsia{kind}")
    assert foe.height >= DEPTH
    wait_for(world, lambda: foe.height == 0, Button.RIGHT)


@pytest.mark.parametrize(("kind", "facing_right"), [(0, False), (8, True)])
def test_introduction_8_faces_right(game, kind, facing_right):
    assert enter(game, f"Galsia{kind}")[2].facing_right == facing_right


@pytest.mark.parametrize(("level", "is_boss"), [("boss", True), ("mob", False)])
def test_the_boss_slot_shows_the_bar_and_takes_the_gang_down(game, level, is_boss):
    world, _, leader = enter(game, level, difficulty="very_easy")
    world.step(ticks=60)
    assert [each.name for each in world.entities if each.get("is_boss")] == ["Moody"] * is_boss
    world.step(Button.SPECIAL)
    world.step(ticks=500)
    assert (leader.alive, world.outcome) == (False, "cleared" if is_boss else None)


@either_side
@pytest.mark.parametrize("name", ENEMIES)
def test_every_classic_enemy_hurts_an_idle_player(game, side, name):
    world = game.arena(seed=2)
    hero = world.spawn("Axel", x=X, depth=DEPTH, player=0)
    world.spawn(name, x=X + side * 150, depth=DEPTH + 20)
    wait_for(world, lambda: hero.health < 104, limit=900)
    assert world.script_errors == []


def crowd(game, seed, size=5):
    world = game.arena(seed=seed, invincible=True)
    hero = world.spawn("Axel", x=X, depth=DEPTH, player=0)
    return world, hero, [world.spawn("Galsia", x=X + 150, depth=DEPTH) for _ in range(size)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_crowd_from_one_side_flanks(game, seed):
    world, hero, foes = crowd(game, seed)
    sides = trace(world, 1500, lambda: {foe.x > hero.x for foe in foes})
    assert sides.count({True, False}) > 300


@pytest.mark.parametrize("seed", SEEDS)
def test_a_crowd_does_not_stack_on_one_spot(game, seed):
    world, _, foes = crowd(game, seed)
    world.step(ticks=180)
    longest, together = 0, Counter()
    for _ in range(1200):
        world.step()
        for (i, one), (j, other) in combinations(enumerate(foes), 2):
            is_stacked = abs(one.x - other.x) < 8 and abs(one.depth - other.depth) < 4
            together[i, j] = together[i, j] + 1 if is_stacked else 0
        longest = max(longest, *together.values())
    assert longest < 60


def test_nobody_attacks_from_off_screen(game):
    world = game.start("Galsia1", ["Axel"], invincible=True)
    sniper = world.spawn("Sniper", x=-60, depth=DEPTH)
    assert PUNCH not in trace(world, 900, lambda: sniper.x < 0 and sniper.animation)
    world.step(Button.RIGHT, ticks=90)
    wait_for(world, lambda: sniper.animation == PUNCH)
    assert sniper.x >= 0
