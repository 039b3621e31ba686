"""Where native AI goes, by each `aimove`."""

from itertools import pairwise
from statistics import mean

import pytest

from engine._core.openbor import codes

from module_kit import BODY, ModuleKit
from module_tracks import FAR_Z, NEAR_Z, START_X, START_Z, follow, px

SEEDS = range(4)
# The middle of the default range of an attack, less a pixel.
CHASING_DISTANCE = 34
TRIED = "chasex chasez avoidx avoidz wander nomove notargetidle arrow biker star bomb"


def roamer(folder, nature, text="", place="250 220", level=""):
    kit = ModuleKit(folder).dummy(f"aimove {nature}; {text}")
    return kit.level(f"order a; spawn Dummy; coords {place}; at 0; {level}")


def roamings(kit, buttons="", ticks=3000):
    """The poses of several runs, once each has had three seconds to settle."""
    return [pose for seed in SEEDS for pose in follow(kit, "Dummy", buttons, ticks, seed).since(600)]


def share(poses, condition):
    return mean(map(condition, poses))


def test_no_aimove_is_missed():
    """`ignoreholes` is tried among the terrain."""
    assert {*TRIED.split(), "ignoreholes"} == codes.named("AIMOVE_").keys()


@pytest.mark.parametrize("nature", ["normal", "default"])
def test_by_default_it_circles_near_and_far_on_both_sides_facing_its_foe(tmp_path, nature):
    poses = roamings(roamer(tmp_path, nature, level="spawn1 160 30"), ticks=6000)
    stops = {round(pose.x - 160) for pose in poses if pose.animation == "idle"}
    grasp, striking_distance, far_off = px(36), px(57), pytest.approx(138, abs=11)
    assert [stop for stop in stops if abs(stop) not in (grasp, striking_distance, far_off)] == []
    assert {(stop > 0, abs(stop) > 100) for stop in stops} == {(a, b) for a in (0, 1) for b in (0, 1)}
    assert all(pose.facing * (160 - pose.x) > -2 for pose in poses)
    assert all(FAR_Z <= pose.z <= NEAR_Z for pose in poses)


@pytest.mark.parametrize("nature", ["normal", "chase", "avoid", "wander"])
@pytest.mark.parametrize("x", [-100, 420])
def test_it_comes_onto_the_screen(tmp_path, nature, x):
    track = follow(roamer(tmp_path, nature, place=f"{x} 200"), "Dummy", ticks=900)
    assert any(0 < pose.x < 320 for pose in track)


@pytest.mark.parametrize(
    ("nature", "text"), [("chase", ""), ("chasex chasez", ""), ("normal", "subtype chase")]
)
def test_a_chaser_stands_in_line_within_range_and_keeps_up(tmp_path, nature, text):
    track = follow(roamer(tmp_path, nature, text), "Dummy", "left+up:600-700", ticks=1100)
    assert track.at(590)[1:3] == (px(START_X + CHASING_DISTANCE), px(START_Z))
    assert track.end[1:3] == (px(START_X - 50 + CHASING_DISTANCE), px(START_Z - 25))


def test_it_chases_along_one_axis_and_circles_along_the_other(tmp_path):
    def at_distance(pose):
        return abs(pose.x - START_X) == px(CHASING_DISTANCE)

    def in_line(pose):
        return pose.z == px(START_Z)

    along_x, along_z = (roamings(roamer(tmp_path, nature)) for nature in ("chasex", "chasez"))
    assert share(along_x, at_distance) > 0.9 > 0.3 > share(along_x, in_line)
    assert share(along_z, in_line) > 0.9 > 0.5 > share(along_z, at_distance)


@pytest.mark.parametrize(
    ("nature", "far_in_x", "far_in_z"),
    [("avoid", True, True), ("avoidx chasez", True, False), ("chasex avoidz", False, True)],
)
def test_an_avoider_keeps_its_distance(tmp_path, nature, far_in_x, far_in_z):
    poses = roamings(roamer(tmp_path, nature, place="120 195"))
    assert {abs(pose.x - START_X) > 60 for pose in poses} == {far_in_x}
    assert {abs(pose.z - START_Z) > 30 for pose in poses} == {far_in_z}


def test_a_wanderer_faces_the_way_that_it_walks_and_ignores_its_foe(tmp_path):
    here, there = (
        follow(roamer(tmp_path, "wander", level=f"spawn1 {x} 30"), "Dummy", ticks=4000) for x in (20, 300)
    )
    steps = [(after.x - pose.x) * after.facing for pose, after in pairwise(here)]
    assert share([step for step in steps if step], lambda step: step > 0) > 0.95
    assert {pose.facing for pose in here} == {-1, 1}
    assert here == there


def test_nomove_neither_walks_nor_turns_but_the_nomove_command_turns(tmp_path):
    for nature, text, facing in (("nomove", "", -1), ("normal", "nomove 1", 1), ("normal", "nomove 1 1", -1)):
        track = follow(roamer(tmp_path, nature, text, "50 200"), "Dummy", ticks=600)
        assert ({pose[1:3] for pose in track}, track.end.facing) == ({(50, 200)}, facing)


def test_notargetidle_waits_until_its_foe_stirs(tmp_path):
    track = follow(roamer(tmp_path, "chase notargetidle"), "Dummy", "down:400-500", ticks=500)
    assert track.at(399).x == 250
    assert track.end.x < 220


def test_an_arrow_flies_straight_past_its_foe(tmp_path):
    track = follow(roamer(tmp_path, "arrow"), "Dummy", ticks=500)
    assert track.moved(100, 500) == (px(-200), 0)


def test_a_biker_turns_round_off_the_screen_and_picks_a_new_lane(tmp_path):
    track = follow(roamer(tmp_path, "biker", "subtype biker; speed 20"), "Dummy", ticks=1500)
    assert (min(pose.x for pose in track), max(pose.x for pose in track)) == pytest.approx((-200, 520), abs=6)
    assert len({pose.z for pose in track}) > 2


def test_a_star_is_spent_on_the_ground(tmp_path):
    track = follow(roamer(tmp_path, "star", place="250 220 40"), "Dummy", ticks=900)
    assert (track.at(40).health, track.end.health, track.end.y) == (100, 0, 0)


def test_a_bomb_keeps_its_speed_in_the_air(tmp_path):
    assert follow(roamer(tmp_path, "bomb", place="250 220 80"), "Dummy", ticks=60).moved(20, 60) == (
        px(-20),
        0,
    )


def test_it_plays_its_turn_animation_when_its_foe_passes(tmp_path):
    kit = roamer(tmp_path, "normal", "nomove 1; anim turn; frame; frame", "130 225")
    track = follow(kit, "Dummy", "right:10-200").since(10)
    assert track.animations == ["idle", "turn", "idle"]
    assert ({pose.facing for pose in track.during("turn")}, track.end.facing) == ({-1}, 1)


def test_aggression_shortens_its_rests(tmp_path):
    calm, keen = (roamings(roamer(tmp_path, "normal", f"aggression {value}")) for value in (-200, 100))
    assert share(calm, lambda pose: pose.animation == "idle") > 2 * share(
        keen, lambda pose: pose.animation == "idle"
    )


@pytest.mark.parametrize(("kind", "goal"), [("player", START_X), ("npc", 300)])
def test_it_goes_for_the_types_that_it_is_hostile_to(tmp_path, kind, goal):
    kit = roamer(tmp_path, "chase", f"hostile {kind}", "200 190", "spawn Friend; coords 300 190; at 0")
    track = follow(kit.dummy("type npc", name="Friend"), "Dummy", ticks=400)
    assert abs(track.end.x - goal) == px(CHASING_DISTANCE)


@pytest.mark.parametrize(("detection", "finds"), [(1, False), (2, True)])
def test_stealth_hides_a_foe_from_all_with_less_detection(tmp_path, detection, finds):
    kit = roamer(tmp_path, "chase notargetidle", f"stealth 0 {detection}").hero("stealth 2")
    assert (follow(kit, "Dummy", "up:10-400", ticks=400).end.x < 200) == finds


def test_a_hurt_enemy_fetches_food(tmp_path):
    kit = roamer(
        tmp_path, "chase", "anim get; frame", "250 220; health 30", "spawn Apple; coords 290 170; at 0"
    )
    kit.model("Apple", f"type item; health 20; anim idle; {BODY}; frame")
    world = kit.start()
    world.step(ticks=2)
    enemy = next(entity for entity in world.entities if entity.name == "Dummy")
    enemy.set("health", 3)
    world.step(ticks=600)
    assert enemy.health == 23


def test_a_follower_left_beyond_its_idle_range_reappears_beside_its_parent(tmp_path):
    kit = ModuleKit(tmp_path).dummy("type npc; subtype follow; anim idle; range 40 120; frame", name="Dog")
    kit.hero("load Dog; anim attack1; subentity Dog; spawnframe 1 0 0 0; frame; frame")
    track = follow(kit, "Dog", "attack:10 right:60-400", ticks=330)
    assert (track.at(290).x, track.end.x) == (START_X, px(START_X + 121))


@pytest.mark.parametrize(("rules", "drops"), [("", True), ("nodropspawn", False)])
def test_one_without_a_spawn_animation_drops_in_unless_nodropspawn(tmp_path, rules, drops):
    kit = roamer(tmp_path, "nomove").dummy(without=["spawn"]).rules(rules)
    assert (follow(kit, "Dummy", ticks=10).peak > 230) == drops
