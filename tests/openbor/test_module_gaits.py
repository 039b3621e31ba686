"""Which animation a walker shows, and which way it plays."""

from itertools import pairwise

import pytest

from module_kit import ModuleKit
from module_tracks import Track, follow

FOUR = "loop 1; frame; frame; frame; frame"
FIXED_FACING = "facing 1"
ALTERNATES = "maxwalks 3; maxbackwalks 3; maxups 3; maxdowns 3"


def animations(*names):
    return "; ".join(f"anim {name}; {FOUR}" for name in names)


def frame_steps(track):
    """1 for frames in order, -1 for frames in reverse."""
    return {(after - before + 2) % 4 - 2 for before, after in pairwise(track.frames)}


@pytest.mark.parametrize(
    ("has", "buttons", "shown", "step"),
    [
        ("", "right", "walk", 1),
        ("", "left", "walk", -1),
        ("", "up", "walk", 1),
        ("", "down", "walk", 1),
        ("backwalk", "right", "walk", 1),
        ("backwalk", "left", "backwalk", 1),
        ("up", "up", "up", 1),
        ("up", "down", "walk", 1),
        ("down", "down", "down", 1),
        ("down", "up", "walk", 1),
        ("up down", "right+up", "up", 1),
        ("up down backwalk", "left+down", "down", 1),
    ],
)
def test_a_player_shows_the_most_fitting_animation_that_it_has(tmp_path, has, buttons, shown, step):
    kit = ModuleKit(tmp_path).hero(f"{FIXED_FACING}; {animations(*has.split())}")
    track = follow(kit, buttons=f"{buttons}:10-130", ticks=120).since(14)
    assert (track.animations, frame_steps(track), track.end.facing) == ([shown], {step}, 1)


def test_a_walk_without_a_loop_keeps_its_last_frame(tmp_path):
    track = follow(ModuleKit(tmp_path).hero("anim walk; frame; frame; frame"), buttons="right:10-200")
    assert track.during("walk").frames == [0, 1, 2]
    assert track.moved(100, 200) == (50, 0)


@pytest.mark.parametrize(
    ("family", "buttons"), [("walk", "right"), ("backwalk", "left"), ("up", "up"), ("down", "down")]
)
@pytest.mark.parametrize(("distance", "number"), [(200, ""), (130, "3"), (60, "2")])
def test_the_lowest_alternate_with_a_foe_in_range_plays(tmp_path, family, buttons, distance, number):
    near, far = (f"range 0 {reach}; rangez -50 50; {FOUR}" for reach in (90, 160))
    kit = ModuleKit(tmp_path).rules(ALTERNATES).level(f"spawn Dummy; coords {100 + distance} 190; at 0")
    kit.hero(f"{FIXED_FACING}; {animations(family)}; anim {family}3; {far}; anim {family}2; {near}")
    assert follow(kit, buttons=f"{buttons}:10-40", ticks=30).end.animation == family + number


@pytest.mark.parametrize(("kind", "shown"), [("enemy", "walk2"), ("npc", "walk"), ("item", "walk")])
def test_only_a_hostile_entity_brings_on_an_alternate(tmp_path, kind, shown):
    kit = ModuleKit(tmp_path).rules(ALTERNATES).hero(f"anim walk2; range 0 150; {FOUR}").dummy(f"type {kind}")
    kit.level("spawn Dummy; coords 200 190; at 0")
    assert follow(kit, buttons="right:10-40", ticks=30).end.animation == shown


def walker(folder, nature, text, x, z=190):
    kit = ModuleKit(folder).rules(ALTERNATES).dummy(f"aimove {nature}; {text}")
    return follow(kit.level(f"spawn Dummy; coords {x} {z}; at 0"), "Dummy", ticks=700)


@pytest.mark.parametrize(("has", "shown", "step"), [("", "walk", -1), ("backwalk", "backwalk", 1)])
def test_an_enemy_backs_away_facing_its_foe(tmp_path, has, shown, step):
    track = walker(tmp_path, "avoidx chasez", animations(*has.split()), 110)
    retreat = Track(pose for pose in track if 10 <= pose.tick <= 110)
    assert retreat.end.x > 150
    assert (retreat.animations, frame_steps(retreat), retreat.end.facing) == ([shown], {step}, -1)


def test_an_enemy_changes_its_walk_as_it_nears(tmp_path):
    track = walker(tmp_path, "chase", f"anim walk2; range 0 100; {FOUR}", 300)
    assert track.at(20).animation == "walk"
    assert track.starts("walk2")[0].x == pytest.approx(200, abs=2)


@pytest.mark.parametrize(("z", "shown"), [(230, "up"), (160, "down")])
def test_an_enemy_shows_up_or_down_when_its_foe_lies_that_way(tmp_path, z, shown):
    assert walker(tmp_path, "chase", animations("up", "down"), 135, z).at(20).animation == shown
    assert walker(tmp_path, "chase", "", 135, z).at(20).animation == "walk"
