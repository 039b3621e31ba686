"""Platforms that move, and what becomes of missiles, holds and attachments among walls and pits."""

import pytest

from engine import Button

from module_kit import BODY, ModuleKit
from module_tracks import START_X, follow, px

DECK = "platform 0 125 0 0 100 100 50 20"
STILL = "anim idle; loop 1; bbox 45 90 10 10; frame; frame"
WALL = "wall 200 240 0 0 400 400 90 200"
PIT = "hole 150 240 0 0 400 400 90"
# By kind: terrain from x 150 on, and the height at which things come to rest there.
TERRAINS = {
    "floor": ("", 0),
    "wall": ("wall 150 240 0 0 400 400 90 10", 10),
    "platform": ("spawn Stage; coords 350 190; at 0", 10),
    "basemap": ("basemap 150 240 400 90 10 10", 10),
    "hole": (PIT, None),
}
each_terrain = pytest.mark.parametrize(("level", "rest"), TERRAINS.values(), ids=TERRAINS)


def staged(folder, level):
    kit = ModuleKit(folder).model(
        "Stage", "type none; anim idle; platform -150 150 0 0 400 400 100 10; frame"
    )
    return kit.level(level)


def rests_at(track, rest):
    return track.end.y < -100 if rest is None else track.end.y == px(rest)


def raft(folder, step, level=""):
    """The player jumps as it appears, and lands on it. After 200 ticks it takes ten steps in 100."""
    steps = "; ".join(["frame"] * 10)
    frames = f"anim idle; {DECK}; delay 100; frame; delay 5; {step}; {steps}"
    kit = ModuleKit(folder).model("Raft", f"type none; no_adjust_base 0; {frames}")
    return kit.level(f"order a; spawn Raft; flip 1; coords 100 190; at 0; {level}")


@pytest.mark.parametrize("kind", ["player", "enemy", "npc", "item", "obstacle", "trap", "endlevel"])
@pytest.mark.parametrize(
    ("step", "moved"), [("move 3", (30, 0, 0)), ("movez -2", (0, -20, 0)), ("movea 3", (0, 0, 30))]
)
def test_a_platform_carries_whatever_stands_on_it(tmp_path, kind, step, moved):
    kit = raft(tmp_path, step, "spawn Rider; coords 140 210 30; at 0" * (kind != "player"))
    kit.model("Rider", f"type {kind}; health 10; aimove nomove; {STILL}")
    track = follow(kit, "Hero" if kind == "player" else "Rider", "jump:2", ticks=330)
    assert track.at(190).y == 20
    assert (*track.moved(190, 330), track.end.y - 20) == tuple(map(px, moved))


def test_a_rider_adds_its_own_steps_and_is_left_behind_in_a_jump(tmp_path):
    kit = raft(tmp_path, "move 3")
    assert follow(kit, buttons="jump:2 left:220-259", ticks=330).end.x == px(START_X + 30 - 20)
    assert follow(kit, buttons="jump:2 jump:190", ticks=380).end[1:4] == (START_X, 190, 20)


def test_a_wall_scrapes_a_rider_off(tmp_path):
    kit = raft(tmp_path, "move 10", "wall 110 195 0 0 20 20 10 200")
    end = follow(kit, buttons="jump:2", ticks=400).end
    assert end.x <= 110
    assert end.y == 0


def test_a_platform_bridges_a_pit(tmp_path):
    track = follow(
        staged(tmp_path, f"{PIT}; {TERRAINS['platform'][0]}"), buttons="right:10-300 jump:40", ticks=300
    )
    assert (track.end.x, track.end.y) == (px(245), 10)


def test_breaking_an_obstacle_clears_the_way_and_drops_what_stood_on_it(tmp_path):
    kit = ModuleKit(tmp_path).model("Apple", f"type item; {STILL}")
    top = "platform 35 110 0 0 30 30 20 60"
    kit.model(
        "Crate",
        f"type obstacle; health 1; anim idle; {BODY}; {top}; frame; anim fall; frame",
    )
    kit.level("spawn Crate; coords 150 190; at 0; spawn Apple; coords 150 190 70; at 0")
    buttons = "right:10-100 attack:110 right:150-400"
    hero, apple = (follow(kit, name, buttons, ticks=400) for name in ("Hero", "Apple"))
    assert (hero.at(100).x, apple.at(100).y) == (px(135), 60)
    assert (hero.end.x, apple.end.y) == (px(260), 0)


@each_terrain
@pytest.mark.reported("terrain_forgotten")
def test_a_bomb_goes_off_where_it_lands_or_falls_into_a_pit(tmp_path, level, rest):
    kit = staged(tmp_path, level).model(
        "Bomb", f"type none; speed 10; {STILL}; anim attack1; delay 200; frame"
    )
    kit.hero("bomb Bomb; anim attack1; tossframe 1 40; frame; frame")
    track = follow(kit, "Bomb", "attack:10", ticks=330)
    assert rests_at(track, rest)
    assert rest is None or track.end.animation == "attack1"


@each_terrain
def test_a_knife_flies_level_over_low_terrain(tmp_path, level, rest):
    kit = staged(tmp_path, level).model("Dart", f"type none; speed 20; {STILL}")
    kit.hero("knife Dart; anim attack1; throwframe 1 40; frame; frame")
    track = follow(kit, "Dart", "attack:10", ticks=130)
    assert {pose.y for pose in track} == {40}
    assert track.end.x > 250


def test_a_knife_rebounds_from_a_wall(tmp_path):
    kit = staged(tmp_path, WALL).model("Dart", f"type none; speed 20; {STILL}; anim fall; frame")
    kit.hero("knife Dart; anim attack1; throwframe 1 40; frame; frame")
    track = follow(kit, "Dart", "attack:10", ticks=400)
    assert max(pose.x for pose in track) < 210
    assert (track.end.animation, track.end.x < 200, track.end.y) == ("fall", True, 0)


@each_terrain
def test_one_knocked_down_lands_on_the_terrain(tmp_path, level, rest):
    kit = staged(tmp_path, f"{level}; spawn Dummy; coords 140 190; at 0").hero("atchain 3")
    assert rests_at(follow(kit, "Dummy", "attack:10", ticks=260), rest)


@each_terrain
def test_a_dropped_item_lands_on_the_terrain(tmp_path, level, rest):
    kit = staged(tmp_path, f"{level}; spawn Balloon; item Apple; coords 170 190 30; at 0")
    kit.model("Apple", f"type item; {STILL}").hero("anim attack1; frame; attack 60 0 80 100 9; frame")
    kit.model(
        "Balloon", f"type obstacle; health 1; move_config none; anim idle; {BODY}; frame; anim fall; frame"
    )
    assert rests_at(follow(kit, "Apple", "attack:10", ticks=240), rest)


def held_pair(folder, level, holder="", victim=""):
    """The player has seized the dummy, 36 px ahead, and can walk with it."""
    kit = ModuleKit(folder).hero(f"{holder}; grabwalk 10; anim grabwalk; loop 1; frame; frame").dummy(victim)
    world = kit.level(f"{level}; spawn Dummy; coords 135 190; at 0").start()
    hero = world.players[0]
    while hero.get("grab_partner") is None and world.tick < 100:
        world.step(Button.RIGHT)
    return world, hero, hero.get("grab_partner")


def test_a_wall_stops_both_of_a_walking_hold(tmp_path):
    world, hero, victim = held_pair(tmp_path, WALL)
    world.step(Button.RIGHT, ticks=250)
    assert (victim.x, hero.x, hero.get("grab_partner")) == (px(200), px(164), victim)


def test_a_victim_walked_over_a_pit_falls_and_its_holder_is_free(tmp_path):
    world, hero, victim = held_pair(tmp_path, "hole 170 240 0 0 400 400 90")
    world.step(Button.RIGHT, ticks=80)
    world.step(ticks=80)
    assert victim.height < -20
    assert (hero.get("grab_partner"), hero.animation, hero.height) == (None, "idle", 0)


@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize("way_out", ["death", "pit"])
def test_a_hold_ends_when_either_leaves(tmp_path, leaver, way_out):
    headers = ["lifespan 1" if (number, way_out) == (leaver, "death") else "" for number in range(2)]
    world, *pair = held_pair(tmp_path, "hole 250 240 0 0 400 400 90", *headers)
    world.step(ticks=190 - world.tick)
    assert pair[0].get("grab_partner") == pair[1]
    if way_out == "pit":
        pair[leaver].set("position_x", pair[leaver].get("position_x") * 3)
    world.step(ticks=60)
    stayer = pair[1 - leaver]
    assert (stayer.get("grab_partner"), stayer.animation, stayer.height) == (None, "idle", 0)


def test_a_summoned_effect_goes_with_its_owner_into_a_pit(tmp_path):
    kit = ModuleKit(tmp_path).model("Aura", f"type none; health 1; {STILL}").level(PIT)
    kit.hero("load Aura; summonkill 1; anim attack1; subentity Aura; summonframe 1 0 0 0; frame; frame")
    hero, aura = (follow(kit, name, "attack:10 right:60-200", ticks=900) for name in ("Hero", "Aura"))
    assert hero.end.tick < 900
    assert aura.end.tick == pytest.approx(hero.end.tick, abs=2)
