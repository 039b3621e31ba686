"""Native AI among walls, platforms, pits and obstacles."""

import pytest

from module_kit import BODY, ModuleKit
from module_tracks import START_X, follow, leap, px

JUMP = "anim jump; range 30 60; frame"
RUN_JUMP = "run.jump.y 5; run.jump.x 1.5; anim runjump; range 30 110; frame"


def pursuit(folder, text, level, ticks=500, seed=0):
    """A chaser that starts at x 300, with the terrain between it and the player."""
    kit = ModuleKit(folder).dummy(f"aimove chase; {text}")
    kit.model("Crate", f"type obstacle; health 10; anim idle; {BODY}; frame")
    for height in (50, 100):
        kit.model(f"Stage{height}", f"type none; anim idle; platform -30 150 0 0 160 160 100 {height}; frame")
    kit.level(f"order a; spawn Dummy; coords 300 190; at 0; {level}")
    return follow(kit, "Dummy", ticks=ticks, seed=seed)


def wall(height):
    return f"wall 20 240 0 0 180 180 90 {height}"


def platform(height):
    return f"spawn Stage{height}; coords 120 190; at 0; spawn1 20 30"


def pit(width):
    return f"hole {250 - width} 240 0 0 {width} {width} 90"


@pytest.mark.parametrize("ledge", [wall, platform])
@pytest.mark.parametrize(("height", "shown", "speed"), [(50, "jump", 4), (100, "runjump", 5)])
def test_it_climbs_with_the_smallest_jump_that_reaches(tmp_path, ledge, height, shown, speed):
    track = pursuit(tmp_path, f"{JUMP}; {RUN_JUMP}", ledge(height))
    assert [(pose.animation, pose.x) for pose in track.starts("jump", "runjump")] == [(shown, px(230))]
    assert (track.peak, track.end.y) == (leap(speed), height)


@pytest.mark.parametrize("ledge", [wall, platform])
@pytest.mark.parametrize(
    ("text", "height"), [(JUMP, 100), ("", 50), (f"air_control jump_disable; {JUMP}", 50)]
)
def test_it_stays_below_a_ledge_that_it_cannot_jump(tmp_path, ledge, text, height):
    track = pursuit(tmp_path, text, ledge(height))
    assert (track.peak, min(pose.x for pose in track)) == (0, px(200))


def test_the_least_range_is_how_far_from_a_ledge_it_takes_off(tmp_path):
    assert pursuit(tmp_path, "anim jump; range 45 60; frame", wall(50)).starts("jump")[0].x == px(245)


def test_it_jumps_a_thin_wall_that_is_nearer_than_its_least_range(tmp_path):
    track = pursuit(tmp_path, JUMP, "wall 275 240 0 0 10 10 90 20", ticks=100)
    assert track.end.animation == "jump"


def test_it_shows_forwardjump_if_it_has_one(tmp_path):
    assert "forwardjump" in pursuit(tmp_path, f"{JUMP}; anim forwardjump; frame", wall(50)).animations


@pytest.mark.parametrize(("width", "shown"), [(50, "jump"), (100, "runjump")])
def test_it_crosses_a_pit_with_the_smallest_jump_that_reaches(tmp_path, width, shown):
    track = pursuit(tmp_path, f"{JUMP}; {RUN_JUMP}", pit(width))
    assert [(pose.animation, pose.x) for pose in track.starts("jump", "runjump")] == [(shown, px(251))]
    assert track.end.x < 250 - width
    assert track.end.y == 0


@pytest.mark.parametrize("speed", [5, 30, 70])
def test_it_finds_the_rim_at_any_speed(tmp_path, speed):
    assert "jump" in pursuit(tmp_path, f"speed {speed}; {JUMP}", pit(50), ticks=220).animations[:4]


@pytest.mark.parametrize(("text", "width"), [("", 50), (JUMP, 70)])
def test_it_stays_out_of_a_pit_that_it_cannot_jump(tmp_path, text, width):
    track = pursuit(tmp_path, text, pit(width), ticks=1500)
    assert {pose.y for pose in track} == {0}
    assert min(pose.x for pose in track) == px(250)


@pytest.mark.parametrize("text", ["anim jump; range 30 130; frame", "aimove chase ignoreholes"])
def test_too_long_a_range_or_ignoreholes_takes_it_into_a_pit(tmp_path, text):
    track = pursuit(tmp_path, text, pit(110), ticks=900)
    assert track.end.y < -200
    assert track.end.tick < 900


@pytest.mark.parametrize(
    "level",
    ["spawn Crate; coords 220 190; at 0", "wall 200 200 0 0 30 30 20 200", "hole 200 200 0 0 30 30 20"],
)
@pytest.mark.parametrize("seed", range(3))
def test_it_finds_a_way_round_something_small(tmp_path, level, seed):
    track = pursuit(tmp_path, "", level, ticks=4000, seed=seed)
    assert track.end.x == px(START_X + 34)
    assert {pose.y for pose in track} == {0}


def test_it_walks_up_a_slope_without_jumping(tmp_path):
    track = pursuit(tmp_path, JUMP, "basemap 20 240 260 90 52 0")
    assert "jump" not in track.animations
    assert track.end.y == px((280 - track.end.x) / 5)
