"""Each `move_constraints` flag, and what each type of entity makes of each kind of terrain."""

import pytest

from engine._core.openbor import codes

from module_kit import BODY, ModuleKit
from module_tracks import FAR_Z, NEAR_Z, follow, leap, px

ONE_SCREEN = "order a"
FURNITURE = {
    "Table": "type none; anim idle; platform 20 130 0 0 60 60 60 90; frame",
    "Crate": f"type obstacle; health 10; anim idle; {BODY}; frame",
}
RIGHT, UP, DOWN = "move 2", "movez -2", "movez 2"

# By what a flag makes an entity subject to: the level, the steps and height of a probe that starts at
# x 150, z 210 facing right, and how its track shows that it was subject to that.
TRIALS = {
    "basemap": ("basemap 155 240 400 90 10 40", RIGHT, 1, lambda track: track.peak > 9),
    "gravity": ("", "", 60, lambda track: track.end.y < 30),
    "hole": ("hole 140 240 0 0 600 600 90", "", 1, lambda track: track.end.y < -20),
    "max_z": ("", DOWN, 1, lambda track: track.end.z <= NEAR_Z),
    "min_z": ("", UP, 1, lambda track: track.end.z >= FAR_Z),
    "obstacle": ("spawn Crate; coords 230 210; at 0", RIGHT, 1, lambda track: track.end.x < 230),
    "platform": ("spawn Table; coords 230 210; at 0", RIGHT, 1, lambda track: track.end.x < 230),
    "screen": ("", RIGHT, 1, lambda track: max(pose.x for pose in track) <= 310),
    "wall": ("wall 200 240 0 0 60 60 90 200", RIGHT, 1, lambda track: track.end.x < 230),
}
GROUND = "basemap gravity hole platform wall"
# The manual's defaults.
DEFAULTS = {
    "type enemy": f"{GROUND} max_z min_z obstacle",
    "type npc": f"{GROUND} max_z min_z obstacle",
    "type item": f"{GROUND} max_z min_z obstacle",
    "type projectile": f"{GROUND} max_z min_z",
    "type none": "gravity",
}
# As in OpenBOR, their default constraints do not stop the steps of these, and missiles fly level.
DRIVEN = {
    "type obstacle": "basemap gravity hole",
    "type trap": "basemap gravity hole",
    "type endlevel": "basemap gravity hole",
    "type enemy; subtype biker": "gravity hole",
    "type enemy; subtype arrow": "",
    "type pshot": "",
    "type text": "",
}
BARRIERS = {"max_z", "min_z", "obstacle", "platform", "screen", "wall"}
EVERYTHING = [f"subject_to_{name}" for name in TRIALS]


def furnished(folder):
    kit = ModuleKit(folder)
    for name, text in FURNITURE.items():
        kit.model(name, text)
    return kit


def is_subject(kit, header, trial):
    level, step, height, verdict = TRIALS[trial]
    frames = f"anim idle; loop 1; delay 1; {step}; frame; frame"
    kit.model("Probe", f"{header}; health 10; speedf 0.01; aimove nomove; aiattack noattack; {frames}")
    kit.level(f"{ONE_SCREEN}; {level}; spawn Probe; flip 1; coords 150 210 {height}; at 0")
    return verdict(follow(kit, "Probe", ticks=190))


def subjections(kit, header):
    return {trial for trial in TRIALS if is_subject(kit, header, trial)}


def test_no_flag_is_missed():
    legacy = {"no_flip", "no_move", "projectile_base_die", "projectile_wall_bounce"}
    assert {*EVERYTHING, "no_adjust_base", "no_hit_head"} == codes.named("MOVE_").keys() - legacy


@pytest.mark.parametrize("trial", TRIALS)
def test_a_flag_acts_alone_and_nothing_else_stands_in_for_it(tmp_path, trial):
    kit = furnished(tmp_path)
    others = [flag for flag in EVERYTHING if flag != f"subject_to_{trial}"]
    assert is_subject(kit, f"type enemy; move_config subject_to_gravity subject_to_{trial}", trial)
    assert not is_subject(kit, f"type enemy; move_config {' '.join(others)}", trial)


@pytest.mark.parametrize(("header", "expected"), (DEFAULTS | DRIVEN).items())
def test_each_type_meets_each_terrain_by_its_defaults(tmp_path, header, expected):
    assert subjections(furnished(tmp_path), header) == set(expected.split())


@pytest.mark.parametrize("header", DRIVEN)
def test_constraints_that_a_model_writes_stop_any_type(tmp_path, header):
    kit = furnished(tmp_path)
    assert all(is_subject(kit, f"{header}; move_constraints subject_to_{name}", name) for name in BARRIERS)


def test_a_panel_hangs_where_it_is_put_and_passes_through_walls(tmp_path):
    kit = furnished(tmp_path)
    assert not any(is_subject(kit, "type panel", name) for name in ("gravity", "wall", "platform", "min_z"))
    assert is_subject(kit, "type panel; antigravity 0", "gravity")


@pytest.mark.parametrize("command", ["move_constraints", "move_config"])
@pytest.mark.parametrize(("flags", "left"), [("none", set()), ("none subject_to_wall", {"wall"})])
def test_none_clears_the_defaults_but_no_other_flag(tmp_path, command, flags, left):
    assert subjections(furnished(tmp_path), f"type enemy; {command} {flags}") == left


@pytest.mark.parametrize(
    ("level", "buttons", "axis", "limit"),
    [
        ("wall 150 240 0 0 60 60 90 200", "right", "x", 150),
        ("spawn Table; coords 180 190; at 0", "right", "x", 150),
        ("spawn Crate; coords 180 190; at 0", "right", "x", 150),
        ("", "right", "x", 310),
        ("", "left", "x", 10),
        ("", "up", "z", FAR_Z),
        ("", "down", "z", NEAR_Z),
        ("basemap 110 240 400 90 10 10", "right", "y", 10),
    ],
)
def test_a_player_is_subject_to_everything_unless_told(tmp_path, level, buttons, axis, limit):
    kit = furnished(tmp_path).level(f"{ONE_SCREEN}; {level}")
    for header, is_held in (("", True), ("move_config none", False)):
        end = follow(kit.hero(f"speed 30; {header}"), buttons=f"{buttons}:10-170", ticks=170).end
        assert (getattr(end, axis) == px(limit)) == is_held


@pytest.mark.parametrize("terrain", ["wall 120 240 0 0 60 60 90 90", "spawn Table; coords 150 210; at 0"])
def test_no_adjust_base_ignores_a_change_of_floor(tmp_path, terrain):
    kit = furnished(tmp_path).level(f"{terrain}; spawn Probe; flip 1; coords 150 210 95; at 0")
    heights = []
    for flag in ("", "no_adjust_base"):
        flags = f"subject_to_gravity subject_to_wall subject_to_platform {flag}"
        frames = "anim idle; delay 40; frame; move 80; frame"
        heights.append(
            follow(kit.model("Probe", f"type none; move_config {flags}; {frames}"), "Probe", ticks=300)
        )
    assert heights[0].at(70).y == px(90)
    assert heights[0].end.y == 0
    assert heights[1].end.y == heights[1].at(70).y


@pytest.mark.parametrize(("flag", "peak", "floor"), [("", px(15), 0), ("no_hit_head", leap(4), 60)])
def test_no_hit_head_passes_up_through_a_platform(tmp_path, flag, peak, floor):
    kit = ModuleKit(tmp_path).hero(f"height 40; move_config {' '.join(EVERYTHING)} {flag}")
    kit.model("Roof", "type none; subject_to_gravity 0; anim idle; platform 20 110 0 0 60 60 25 5; frame")
    track = follow(kit.level("spawn Roof; coords 100 190 55; at 0"), buttons="jump:10", ticks=220)
    assert (track.peak, track.end.y) == (peak, floor)
