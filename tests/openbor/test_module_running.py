"""Each `run_config` flag, the speed of a run and its jump, and AI that runs."""

import pytest

from engine._core.openbor import codes

from module_kit import ModuleKit
from module_tracks import follow, leap, px

# By a flag's prefix: its button and the way that it leads along x and z. Depth goes at half speed.
WAYS = {
    "x_left": ("left", -1, 0),
    "x_right": ("right", 1, 0),
    "z_up": ("up", 0, -0.5),
    "z_down": ("down", 0, 0.5),
}
LOOPING = "anim run; loop 1; frame; frame"
DASH = "anim run; delay 15; frame; frame"
DASH_TICKS = 60
SIDEWAYS = "x_left_enabled x_left_initial x_right_enabled x_right_initial"
each_way = pytest.mark.parametrize("way", WAYS)


def runner(folder, flags, text=LOOPING):
    """It walks at 1 and runs at 2, on a floor with room all round."""
    kit = ModuleKit(folder).campaign("z 20 400").level("order a; spawn1 160 190")
    return kit.hero(f"run_config {flags}; run.speed.x 2; {text}")


def double_tap(way, until=120):
    return f"{WAYS[way][0]}:10 {WAYS[way][0]}:20-{until}"


def flags_of(way, *names):
    return " ".join(f"{way}_{name}" for name in ("enabled", "initial", *names))


def pace(way, speed, ticks):
    return tuple(px(share * speed * ticks / 2) for share in WAYS[way][1:])


def test_no_flag_is_missed():
    names = ("enabled", "initial", "dash_command", "dash_fixed")
    assert {f"{way}_{name}" for way in WAYS for name in names} | {"land"} == codes.named("RUN_").keys()


@each_way
def test_a_double_tap_runs_until_it_is_released(tmp_path, way):
    track = follow(runner(tmp_path, flags_of(way)), buttons=double_tap(way), ticks=140)
    assert track.since(22).animations == ["run", "idle"]
    assert track.moved(30, 110) == pace(way, 2, 80)


@each_way
@pytest.mark.parametrize("lacking", ["enabled", "initial"])
def test_starting_needs_both_flags_of_that_way(tmp_path, way, lacking):
    flags = " ".join(map(flags_of, WAYS)).replace(f"{way}_{lacking}", "")
    track = follow(runner(tmp_path, flags), buttons=double_tap(way), ticks=110)
    assert "run" not in track.animations
    assert track.moved(30, 110) == pace(way, 1, 80)


@pytest.mark.parametrize(("flags", "runs"), [("none", False), (f"none {SIDEWAYS}", True)])
def test_none_counts_only_alone(tmp_path, flags, runs):
    assert ("run" in follow(runner(tmp_path, flags), buttons=double_tap("x_right")).animations) == runs


@pytest.mark.parametrize(
    ("way", "veer"), [("x_right", "z_up"), ("x_left", "z_down"), ("z_up", "x_right"), ("z_down", "x_left")]
)
@pytest.mark.parametrize("enabled", [True, False])
def test_a_run_veers_only_where_it_is_enabled(tmp_path, way, veer, enabled):
    kit = runner(tmp_path, flags_of(way) + f" {veer}_enabled" * enabled)
    track = follow(kit, buttons=f"{double_tap(way)} {WAYS[veer][0]}:40-120", ticks=110)
    shares = (along + across for along, across in zip(WAYS[way][1:], WAYS[veer][1:], strict=True))
    assert track.end.animation == ("run" if enabled else "walk")
    assert track.moved(50, 110) == tuple(px(share * (60 if enabled else 30)) for share in shares)


@each_way
@pytest.mark.parametrize(
    ("dashes", "release", "ticks"),
    [
        ("", 119, 100),
        ("dash_command", 119, DASH_TICKS),
        ("dash_command", 39, 20),
        ("dash_fixed", 119, DASH_TICKS),
        ("dash_fixed", 39, DASH_TICKS),
        ("dash_command dash_fixed", 39, DASH_TICKS),
    ],
)
def test_how_long_a_dash_lasts(tmp_path, way, dashes, release, ticks):
    kit = runner(tmp_path, flags_of(way, *dashes.split()), DASH)
    dash = follow(kit, buttons=double_tap(way, release), ticks=140).during("run")
    assert len(dash) == pytest.approx(ticks, abs=2)
    assert (dash.end.x - dash[0].x, dash.end.z - dash[0].z) == pace(way, 2, ticks)


@each_way
def test_the_dash_flags_of_other_ways_do_nothing(tmp_path, way):
    others = " ".join(flags_of(other, "dash_command", "dash_fixed") for other in WAYS if other != way)
    track = follow(runner(tmp_path, f"{flags_of(way)} {others}", DASH), buttons=double_tap(way), ticks=140)
    assert len(track.during("run")) == pytest.approx(100, abs=2)


def test_a_fixed_dash_cannot_be_turned_back(tmp_path):
    kit = runner(tmp_path, flags_of("x_right", "dash_fixed"), DASH)
    track = follow(kit, buttons=double_tap("x_right", 25) + " left:30-120", ticks=120)
    assert track.moved(30, 76) == pace("x_right", 2, 46)
    assert track.moved(90, 120) == pace("x_left", 1, 30)


@pytest.mark.parametrize(("flags", "shown"), [(SIDEWAYS, "backrun"), (flags_of("x_right"), "walk")])
def test_running_backward_needs_its_way_enabled_too(tmp_path, flags, shown):
    kit = runner(tmp_path, flags, f"facing 1; {LOOPING}; anim backrun; loop 1; frame; frame")
    assert follow(kit, buttons=double_tap("x_left"), ticks=100).end.animation == shown


@pytest.mark.parametrize(("flag", "after"), [("", "walk"), ("land", "run")])
def test_land_keeps_a_run_going_after_a_jump(tmp_path, flag, after):
    track = follow(
        runner(tmp_path, f"{SIDEWAYS} {flag}"), buttons=double_tap("x_right", 220) + " jump:30", ticks=210
    )
    assert track.since(22).animations == ["run", "jump", after]


@pytest.mark.parametrize(
    ("header", "speed", "height"),
    [
        ("", 1, 4),
        ("run.jump.x 1.5", 1.5, 4),
        ("jump_speed 0.5; run.jump.x 3", 1.5, 4),
        ("run.jump.y 3", 1, 3),
    ],
)
def test_a_running_jump_has_its_own_reach_and_height(tmp_path, header, speed, height):
    kit = runner(tmp_path, SIDEWAYS, f"{header}; {LOOPING}")
    track = follow(kit, buttons=double_tap("x_right") + " jump:30", ticks=140)
    assert (track.moved(40, 140), track.peak) == (pace("x_right", speed, 100), leap(height))
    assert follow(kit, buttons="right+jump:30", ticks=140).peak == leap(4)


def chaser(folder, flags, x=310, text=f"subtype chase; {LOOPING}"):
    kit = ModuleKit(folder).dummy(f"aimove normal; run_config {flags}; run.speed.x 2; {text}")
    return follow(kit.level(f"spawn1 20 30; spawn Dummy; coords {x} 190; at 0"), "Dummy", ticks=600)


def test_a_chaser_runs_at_a_distant_foe_and_walks_to_a_near_one(tmp_path):
    track = chaser(tmp_path, SIDEWAYS)
    assert (track.at(20).animation, track.moved(20, 100)) == ("run", pace("x_left", 2, 80))
    assert track.end.x == px(54)
    assert "run" not in chaser(tmp_path, SIDEWAYS, x=190).animations


def test_an_enemy_that_does_not_chase_does_not_run(tmp_path):
    assert "run" not in chaser(tmp_path, SIDEWAYS, text=LOOPING).animations


@pytest.mark.parametrize("flags", ["none", flags_of("x_right"), "x_left_enabled", "x_left_initial"])
def test_a_chaser_walks_where_it_may_not_start_a_run(tmp_path, flags):
    track = chaser(tmp_path, flags)
    assert (track.at(20).animation, track.moved(20, 100)) == ("walk", pace("x_left", 1, 80))


@pytest.mark.parametrize("dash", ["dash_command", "dash_fixed"])
def test_the_dash_of_a_chaser_ends_with_its_animation(tmp_path, dash):
    track = chaser(tmp_path, flags_of("x_left", dash), text=f"subtype chase; {DASH}")
    assert track.starts("walk")[0].tick - track.starts("run")[0].tick == pytest.approx(DASH_TICKS, abs=2)


@pytest.mark.parametrize(("distance", "gait", "speed"), [(200, "run", 2), (100, "walk", 1), (30, "idle", 0)])
def test_a_follower_runs_to_catch_up_with_a_distant_parent(tmp_path, distance, gait, speed):
    kit = ModuleKit(tmp_path).level("spawn1 250 30")
    idle = "anim idle; range 40 1000; loop 1; frame; frame"
    kit.dummy(f"type npc; subtype follow; aimove normal; running 20; {idle}; {LOOPING}", name="Dog")
    kit.hero(f"load Dog; anim attack1; subentity Dog; spawnframe 1 {-distance} 0 0; frame; frame")
    track = follow(kit, "Dog", "attack:10", ticks=100)
    assert (track.at(50).animation, track.moved(50, 90)) == (gait, pace("x_right", speed, 40))
