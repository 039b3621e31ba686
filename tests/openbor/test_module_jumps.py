"""A player's jumps: their animations, heights and speeds, and attacks in the air."""

import pytest

from module_kit import ModuleKit
from module_tracks import START_X, Track, follow, leap, px

RUNNER = "running 20 4 1; anim run; loop 1; frame; frame"
STANDING, WALKING, RUNNING = "jump:40", "right:30-50 jump:40", "right:10 right:20-50 jump:40"
AIR_TICKS = 160
LEDGE = "wall 60 240 0 0 60 60 90 80"


def airborne(track):
    return Track(pose for pose in track if pose.y > 0)


def reach(track):
    return airborne(track).end.x - airborne(track)[0].x


@pytest.mark.parametrize(
    ("has", "shown"),
    [
        ("", ["jump", "jump", "jump"]),
        ("forwardjump", ["jump", "forwardjump", "forwardjump"]),
        ("runjump", ["jump", "jump", "runjump"]),
        ("forwardjump runjump", ["jump", "forwardjump", "runjump"]),
    ],
)
def test_each_jump_falls_back_to_a_plainer_one(tmp_path, has, shown):
    kit = ModuleKit(tmp_path).hero("; ".join([RUNNER, *(f"anim {name}; frame" for name in has.split())]))
    tracks = [follow(kit, buttons=buttons) for buttons in (STANDING, WALKING, RUNNING)]
    assert [airborne(track).animations for track in tracks] == [[name] for name in shown]


def test_there_is_no_jumping_without_the_animation(tmp_path):
    assert follow(ModuleKit(tmp_path).hero(without=["jump"]), buttons=STANDING).peak == 0


@pytest.mark.parametrize(("loop", "frames"), [(0, [0, 1]), (1, [0, 1, 0, 1])])
def test_a_jump_holds_its_last_frame_unless_it_loops(tmp_path, loop, frames):
    kit = ModuleKit(tmp_path).hero(f"anim jump; loop {loop}; delay 21; frame; frame")
    assert follow(kit, buttons=STANDING, ticks=220).during("jump").frames == frames


def test_jumpdelay_and_jumpland_play_on_the_ground_around_a_native_jump_only(tmp_path):
    kit = ModuleKit(tmp_path).hero(
        "anim jumpdelay; frame; anim jumpland; frame; anim attack1; jumpframe 0 4; frame"
    )
    track = follow(kit, buttons=STANDING, ticks=260)
    assert track.animations == ["idle", "jumpdelay", "jump", "jumpland", "idle"]
    assert track.during("jumpdelay", "jumpland").peak == 0
    track = follow(kit, buttons="attack:40", ticks=260)
    assert (track.animations, track.peak) == (["idle", "attack1", "idle"], leap(4))


@pytest.mark.parametrize(
    "level", [LEDGE, "hole 120 240 0 0 200 200 90", "spawn Table; coords 90 190; at 0; spawn1 100 30 60"]
)
@pytest.mark.parametrize(("text", "shown"), [("anim walkoff; frame", "walkoff"), ("", "walk")])
def test_walkoff_plays_off_any_ledge(tmp_path, level, text, shown):
    kit = ModuleKit(tmp_path).hero(text).level(level)
    kit.model("Table", "type none; anim idle; platform 20 110 0 0 60 60 25 40; frame")
    track = follow(kit, buttons="jump:4 right:200-290", ticks=280)
    assert track.end.y < track.at(200).y - 10
    assert track.end.animation == shown


def test_walkoff_lands_by_its_landframe_and_not_by_jumpland(tmp_path):
    walkoff = "anim walkoff; landframe 1; delay 500; frame; delay 10; frame"
    kit = ModuleKit(tmp_path).hero(f"anim jumpland; frame; {walkoff}").level(LEDGE)
    track = follow(kit, buttons="right:40-100", ticks=240).since(50)
    assert track.animations == ["walk", "walkoff", "idle"]
    assert {pose.y for pose in track.during("walkoff") if pose.frame == 1} == {0}


@pytest.mark.parametrize(
    ("rules", "header", "speed"),
    [("", "", 4), ("jumpheight 3", "", 3), ("jumpheight 3", "jump_height 5", 5), ("", "jumpheight 2.5", 2.5)],
)
def test_a_model_overrides_the_jump_height_of_the_module(tmp_path, rules, header, speed):
    assert follow(ModuleKit(tmp_path).rules(rules).hero(header), buttons=STANDING).peak == leap(speed)


@pytest.mark.parametrize("height", [3, 5])
def test_jump_height_is_the_default_of_a_jumpframe(tmp_path, height):
    hop = f"jump_height {height}; anim attack1; jumpframe 0 0; frame"
    kit = ModuleKit(tmp_path).hero(hop).dummy(f"aiattack always; aggression 150; {hop}")
    assert follow(kit, buttons="attack:10").peak == leap(height / 2)
    assert follow(kit.level("spawn Dummy; coords 150 190; at 0"), "Dummy").peak == leap(height)


@pytest.mark.parametrize(("height", "distance", "attacks"), [(4, 80, True), (4, 82, False), (6, 120, True)])
def test_jump_height_sets_the_default_range(tmp_path, height, distance, attacks):
    kit = ModuleKit(tmp_path).dummy(f"jump_height {height}; aiattack always")
    track = follow(kit.level(f"spawn Dummy; coords {START_X + distance} 190; at 0"), "Dummy")
    assert ("attack1" in track.animations) == attacks


@pytest.mark.parametrize(("rules", "header", "height"), [("", "jump_height 3", 3), ("jumpheight 2", "", 2)])
def test_a_thrown_one_flies_by_its_jump_height_and_that_of_the_module(tmp_path, rules, header, height):
    kit = ModuleKit(tmp_path).rules(rules).hero(without=["grab"]).dummy(f"bounce 0; {header}")
    track = follow(kit.level("spawn Dummy; coords 135 190; at 0"), "Dummy", "right:10-70", ticks=300)
    flight = airborne(track)
    assert track.peak == leap(height)
    assert flight[0].x - flight[40].x == px(20 * (1.25 if rules else 2.5))


@pytest.mark.parametrize("height", [2, 3])
def test_a_bomb_is_tossed_by_its_own_jump_height(tmp_path, height):
    kit = ModuleKit(tmp_path).model(
        "Bomb", f"type none; jump_height {height}; anim idle; loop 1; frame; frame"
    )
    kit.hero("bomb Bomb; anim attack1; tossframe 1 20; frame; frame")
    assert follow(kit, "Bomb", "attack:10").peak - 20 == leap(height)


@pytest.mark.parametrize(
    ("header", "speed"),
    [("speed 5", 1), ("speed 15", 1.5), ("speed 15; jump_speed 0.5", 0.5), ("jumpspeed 20", 2)],
)
def test_jump_speed_defaults_to_the_walking_speed_or_1(tmp_path, header, speed):
    track = follow(ModuleKit(tmp_path).hero(header), buttons=WALKING, ticks=220)
    assert reach(track) == px(speed * AIR_TICKS / 2)


@pytest.mark.parametrize(
    ("rule", "second_press", "cancels"),
    [(0, 70, True), (1, 70, False), (1, 140, True), (2, 70, False), (2, 140, False)],
)
def test_noaircancel(tmp_path, rule, second_press, cancels):
    """The first attack lasts from tick 50 to 120."""
    kit = ModuleKit(tmp_path).rules(f"noaircancel {rule}")
    track = follow(kit, buttons=f"jump:40 attack:50 down+attack:{second_press}")
    assert airborne(track).animations == ["jump", "jumpattack", "jumpattack2"][: 2 + cancels]


@pytest.mark.parametrize(("setting", "pauses"), [("", 2), ("equalairpause 1", 1)])
def test_two_hits_at_once_in_the_air_pause_twice_unless_equalairpause(tmp_path, setting, pauses):
    kit = ModuleKit(tmp_path).campaign(before_set=setting)
    kit.hero("anim jumpattack; attack 0 0 120 200 1 0 0 0 30; frame")
    kit.level("spawn Dummy; coords 140 190; at 0; spawn Dummy; coords 150 190; at 0")
    track = follow(kit, buttons="jump:40 attack:50", ticks=300)
    assert len(airborne(track)) == pytest.approx(AIR_TICKS + 30 * pauses, abs=2)


@pytest.mark.parametrize(
    ("command", "ahead", "down"), [("dive", 20, 10), ("dive1", 20, -5.5), ("dive2", 0, 10)]
)
def test_a_dive_goes_in_a_straight_line(tmp_path, command, ahead, down):
    """As in OpenBOR, `dive1` keeps what is left of the rise."""
    kit = ModuleKit(tmp_path).hero(f"anim jumpattack; {command} 2 1; delay 50; frame")
    track = follow(kit, buttons="jump:10 attack:80", ticks=110)
    assert (track.moved(90, 110)[0], track.at(90).y - track.end.y) == (px(ahead), px(down))


@pytest.mark.parametrize(("own", "peak"), [("", 15), ("animheight 20", 35)])
def test_animheight_is_where_its_head_meets_a_platform(tmp_path, own, peak):
    kit = ModuleKit(tmp_path).hero(f"height 40; anim jump; {own}; frame")
    kit.model("Roof", "type none; subject_to_gravity 0; anim idle; platform 20 110 0 0 60 60 25 5; frame")
    assert follow(kit.level("spawn Roof; coords 100 190 55; at 0"), buttons="jump:10").peak == px(peak)
