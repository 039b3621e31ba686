"""Levels: spawn fields, triggers, waves, scroll locks, the camera, the clock and difficulty."""

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop

DIFFICULTIES = ["very_easy", "easy", "normal", "hard", "very_hard", "mania"]
# A spawn's `health`: the visible bar, and the spare ones.
HEALTHS = {0: (8, 0), 2: (24, 0), 0xB: (96, 0), 0xC: (8, 1), 0xF: (32, 1), 0x1B: (96, 1), 0x72: (24, 4)}
STATUE = "function update() game.this_entity.check_being_hit() return false end"

either_width = pytest.mark.parametrize("width", [320, 400])


def enemy(name="Commoner", x=300, depth=160, **fields):
    return {"entityName": name, "posX": x, "posY": depth, "health": 2, **fields}


def trigger(kind, argument, name="Marker", **fields):
    return enemy(name, triggerType=kind, triggerArgument=argument, **fields)


def wave(*enemies, at=0, **fields):
    return {"at": at, "enemies": list(enemies), **fields}


NEXT_WAVE = wave(enemy("Marker"))
LEVELS = {
    "empty": [],
    "health": [wave(*(enemy(health=health) for health in HEALTHS))],
    "scaled": [wave(enemy(health=8, enemyAgressiveness=3), enemy(health=8, useBossSlot=True))],
    "minimum": [wave(*(enemy(x=200 + n, minimumDifficulty=n) for n in range(6)))],
    "placed": [wave(enemy(x=650, depth=201), at=600)],
    "unlocked": [wave(enemy("Elite", x=650), at=600, lock=False)],
    "locked": [wave(enemy("Elite", x=550), at=600)],
    "delay": [wave(enemy(), trigger(3, 25))],
    "passing": [wave(trigger(1, 150))],
    "thinning": [wave(enemy(), enemy(), enemy(), trigger(2, 2))],
    "late": [wave(enemy(), trigger(2, 97 << 8))],
    "queue": [wave(trigger(3, 25, "Elite"), enemy("Marker"))],
    "relative": [wave(*(trigger(3, 1, x=x, depth=y) for x, y in [(50, 0), (-30, 170), (350, 0)]), at=700)],
    "commoners": [wave(*[enemy()] * 4), NEXT_WAVE],
    "elite": [wave(enemy("Elite")), NEXT_WAVE],
    "straggler": [wave(trigger(3, 100, "Commoner")), NEXT_WAVE],
    "galsias": [wave(enemy("Galsia"), enemy("Galsia")), NEXT_WAVE],
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("waves") / "Test")
    for name, kind in {"Commoner": 1, "Elite": 2, "Marker": 2}.items():
        pack.entity(name, ai=STATUE, entityType=kind)
    for name, waves in LEVELS.items():
        pack.level(*waves, name=name, length=1200)
    pack.level(name="hurried", length=1200, clock=3, startX=90, startY=200)
    pack.level(name="timeless", length=1200, clock=0)
    pack.level(
        wave(enemy(x=110, depth=184, health=0), enemy(x=110, depth=184, health=0, deathScore=700)),
        name="room",
    )
    return pack.load()


def start(game, level, **options):
    world = game.start(level, options.pop("players", ["Axel"]), **options)
    world.step(ticks=1)
    return world


def named(world, name):
    return [each for each in world.entities if each.name == name]


def wait_for(world, condition, buttons=Button.NONE, limit=1500):
    for ticks in range(limit):
        if condition():
            return ticks
        world.step(buttons)
    pytest.fail(f"nothing happened in {limit} ticks")


def defeat(world, victim):
    victim.set("health", 0)
    wait_for(world, lambda: not victim.alive)


def hit_points(entity):
    return entity.health + 96 * entity.get("lives")


def test_health_is_nibble_encoded(game):
    world = start(game, "health")
    world.step(ticks=20)
    assert [(each.health, each.get("lives")) for each in named(world, "Commoner")] == list(HEALTHS.values())


@pytest.mark.parametrize(
    ("difficulty", "aggressiveness", "eighths", "boss_eighths"),
    list(zip(DIFFICULTIES, [0, 1, 2, 3, 4, 15], [5, 6, 8, 10, 12, 16], [6, 7, 8, 9, 10, 12], strict=True)),
)
def test_difficulty_scales_health_and_adds_aggressiveness(
    game, difficulty, aggressiveness, eighths, boss_eighths
):
    world = start(game, "scaled", difficulty=difficulty)
    world.step(ticks=20)
    plain, boss = named(world, "Commoner")
    # A total of 8 scales to the number of eighths.
    assert (hit_points(plain), hit_points(boss)) == ((eighths + 1) * 8, (boss_eighths + 1) * 8)
    assert plain.get("enemy_agressiveness") == 3 + aggressiveness
    assert (plain.get("is_boss"), boss.get("is_boss")) == (False, True)


@pytest.mark.parametrize(("number", "difficulty"), list(enumerate(DIFFICULTIES)))
def test_an_enemy_is_skipped_below_its_minimum_difficulty(game, number, difficulty):
    world = start(game, "minimum", difficulty=difficulty)
    world.step(ticks=20)
    assert [each.x - 200 for each in named(world, "Commoner")] == list(range(number + 1))


@pytest.mark.parametrize(("level", "place"), [("empty", (60, 184)), ("hurried", (90, 200))])
def test_the_player_enters_at_the_start(game, level, place):
    [hero] = start(game, level).players
    assert (hero.x, hero.depth) == place


@either_width
def test_a_wave_begins_when_the_right_edge_reaches_it(game, width):
    world = start(game, "placed", width=width)
    wait_for(world, lambda: world.camera + width >= 600 or named(world, "Commoner"), Button.RIGHT)
    assert world.camera + width == 600
    world.step()
    assert [(each.x, each.depth) for each in named(world, "Commoner")] == [(650, 201)]


def test_trigger_3_waits_twice_its_argument(game):
    world = start(game, "delay")
    wait_for(world, lambda: named(world, "Commoner"))
    assert wait_for(world, lambda: named(world, "Marker")) == 50


def test_trigger_1_waits_for_a_player_to_pass(game):
    world = start(game, "passing")
    world.step(ticks=400)
    wait_for(world, lambda: named(world, "Marker"), Button.RIGHT)
    assert 150 <= world.players[0].x <= 151.25


def test_trigger_2_waits_until_fewer_enemies_stand(game):
    world = start(game, "thinning")
    world.step(ticks=20)
    for victim in named(world, "Commoner")[:2]:
        assert named(world, "Marker") == []
        defeat(world, victim)
    assert len(named(world, "Marker")) == 1


def test_trigger_2_also_fires_when_the_clock_is_under_its_high_byte(game):
    world = start(game, "late")
    wait_for(world, lambda: named(world, "Marker"))
    assert world.clock == 96


def test_enemies_come_in_the_order_written(game):
    world = start(game, "queue")
    wait_for(world, lambda: named(world, "Marker"))
    assert named(world, "Elite")
    assert world.tick >= 50


@either_width
def test_a_trigger_argument_places_by_the_screen_and_the_players_depth(game, width):
    world = start(game, "relative", width=width)
    world.step(Button.DOWN, ticks=16)
    wait_for(world, lambda: len(named(world, "Marker")) == 3, Button.RIGHT)
    near, behind, ahead = [(each.x - (700 - width), each.depth) for each in named(world, "Marker")]
    assert (near, behind) == ((50, 194), (-30, 170))
    assert ahead[0] >= width


def test_two_commoners_may_be_left_when_the_next_wave_comes(game):
    world = start(game, "commoners")
    world.step(ticks=20)
    for victim in named(world, "Commoner")[:2]:
        assert named(world, "Marker") == []
        defeat(world, victim)
    assert (len(named(world, "Commoner")), len(named(world, "Marker"))) == (2, 1)


def test_galsia_is_a_commoner(game):
    world = start(game, "galsias")
    world.step(ticks=20)
    assert (len(named(world, "Galsia")), len(named(world, "Marker"))) == (2, 1)


def test_any_other_enemy_holds_the_next_wave_back(game):
    world = start(game, "elite")
    world.step(ticks=300)
    assert named(world, "Marker") == []
    defeat(world, *named(world, "Elite"))
    assert named(world, "Marker")


def test_a_wave_lasts_until_all_its_enemies_have_come(game):
    world = start(game, "straggler")
    wait_for(world, lambda: named(world, "Marker"))
    assert named(world, "Commoner")


@either_width
def test_a_lock_holds_the_screen_and_the_player_until_the_wave_ends(game, width):
    world = start(game, "locked", width=width)
    world.step(Button.RIGHT, ticks=700)
    assert world.camera + width == 600
    assert 560 < world.players[0].x <= 600
    assert (world.clock, world.go_timer) == (99 - 700 // 120, 0)
    named(world, "Elite")[0].set("health", 0)
    wait_for(world, lambda: world.camera + width > 600, Button.RIGHT)
    assert world.clock == 99
    assert world.go_timer > 0


def test_a_wave_without_a_lock_lets_the_screen_go_on(game):
    world = start(game, "unlocked")
    world.step(Button.RIGHT, ticks=600)
    assert named(world, "Elite")
    assert world.camera + 400 > 900


@either_width
def test_the_camera_centres_the_player_and_never_goes_back(game, width):
    world = start(game, "empty", width=width)
    [hero] = world.players
    for _ in range(400):
        world.step(Button.RIGHT)
        assert world.camera == pytest.approx(max(0, hero.x - width / 2), abs=1)
    furthest = world.camera
    world.step(Button.LEFT, ticks=400)
    assert world.camera == furthest
    assert furthest <= hero.x < furthest + 40


def test_the_camera_follows_the_midpoint_of_two_players(game):
    world = start(game, "empty", players=["Axel", "Axel"])
    for hero, x in zip(world.players, (140, 360), strict=True):
        hero.set("position_x", x * UNITS_PER_PIXEL)
    world.step(ticks=100)
    assert world.camera == 250 - 200
    world.step(Button.NONE, Button.RIGHT, ticks=400)
    assert all(world.camera <= hero.x <= world.camera + 400 for hero in world.players)


@either_width
def test_a_level_is_cleared_at_its_end(game, width):
    world = start(game, "empty", width=width)
    wait_for(world, lambda: world.outcome, Button.RIGHT)
    assert (world.outcome, world.camera) == ("cleared", 1200 - width)


def test_even_a_commoner_keeps_the_level_from_being_cleared(game):
    world = start(game, "room")
    world.step(ticks=20)
    first, last = named(world, "Commoner")
    defeat(world, first)
    world.step(ticks=300)
    assert world.outcome is None
    defeat(world, last)
    wait_for(world, lambda: world.outcome)
    assert world.outcome == "cleared"


def test_a_kill_scores_its_damage_and_its_death_score(game):
    world = start(game, "room")
    world.step(ticks=60)
    for each in named(world, "Commoner"):
        each.set("health", 6)
    world.step(Button.ATTACK)
    wait_for(world, lambda: world.kills == 2)
    assert world.seats[0].score == 2 * 60 + 200 + 700


def test_the_clock_loses_one_count_in_two_seconds(game):
    world = game.start("empty", ["Axel"])
    for count in (99, 98, 97):
        assert wait_for(world, lambda count=count: world.clock == count - 1) == 120


def test_at_zero_each_player_loses_one_life(game):
    world = start(game, "hurried", players=["Axel", "Axel"])
    wait_for(world, lambda: [seat.lives for seat in world.seats] == [2, 2])
    assert world.tick >= 360
    world.step(ticks=100)
    assert [seat.lives for seat in world.seats] == [2, 2]
    assert world.clock > 0


def test_a_clock_of_0_is_no_clock(game):
    world = start(game, "timeless")
    world.step(ticks=100 * 120 + 300)
    assert (world.clock, world.seats[0].lives) == (None, 3)
