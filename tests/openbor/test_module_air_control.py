"""Each `air_control` flag steers in its own way, and only in its own kind of flight."""

import pytest

from engine._core.openbor import codes

from module_kit import ModuleKit
from module_tracks import START_Z, follow, leap

# Both kinds of flight begin just before tick 50 and last beyond tick 150. The ledges are 200 px high.
JUMPS = {"x": "right+jump:46", "z": "down+jump:46"}
LEDGES = {"x": "wall 60 240 0 0 50 50 90 200", "z": "wall 60 195 0 0 90 90 40 200"}
STEPS_OFF = {"x": "right:20-55", "z": "down:20-55"}

# By flag: the axis along which the flight begins, the buttons held from tick 110, and the way that it is
# going at the end, as (x, z, facing), without the flag and with it.
STEERING = {
    "turn": ("x", "left", (1, 0, 1), (1, 0, -1)),
    "x_adjust": ("x", "left", (1, 0, 1), (-1, 0, 1)),
    "x_move": ("z", "left", (0, 1, 1), (-1, 1, 1)),
    "x_stop": ("x", "", (1, 0, 1), (0, 0, 1)),
    "z_adjust": ("z", "up", (0, 1, 1), (0, -1, 1)),
    "z_move": ("x", "up", (1, 0, 1), (1, -1, 1)),
    "z_stop": ("z", "", (0, 1, 1), (0, 0, 1)),
}
FLIGHTS = ("jump", "walkoff")


def heading(folder, flight, flags, axis, held):
    kit = ModuleKit(folder).hero(f"air_control jump_z_initial {flags}; anim walkoff; frame")
    kit.level(LEDGES[axis] if flight == "walkoff" else "")
    start = (STEPS_OFF if flight == "walkoff" else JUMPS)[axis]
    track = follow(kit, buttons=f"{start} {held}:110-160" if held else start, ticks=150)
    assert track.since(56).animations == [flight]
    return *((way > 2) - (way < -2) for way in track.moved(130, 150)), track.end.facing


def test_no_flag_is_missed():
    steering = {f"{flight}_{name}" for flight in FLIGHTS for name in STEERING}
    assert steering | {"jump_disable", "jump_y_stop", "jump_z_initial"} == codes.named("AIR_").keys()


@pytest.mark.parametrize("name", STEERING)
@pytest.mark.parametrize(("flight", "other"), [FLIGHTS, FLIGHTS[::-1]])
def test_a_flag_steers_only_its_own_flight(tmp_path, flight, other, name):
    axis, held, plain, steered = STEERING[name]
    assert heading(tmp_path, flight, f"{flight}_{name}", axis, held) == steered
    assert heading(tmp_path, flight, f"{other}_{name}", axis, held) == plain


@pytest.mark.parametrize("flight", FLIGHTS)
@pytest.mark.parametrize("axis", ["x", "z"])
def test_adjust_needs_momentum_where_move_does_not(tmp_path, flight, axis):
    across, held, plain, _ = STEERING[f"{axis}_move"]
    assert heading(tmp_path, flight, f"{flight}_{axis}_adjust", across, held) == plain
    along, held, _, reversed_ = STEERING[f"{axis}_adjust"]
    assert heading(tmp_path, flight, f"{flight}_{axis}_move", along, held) == reversed_


@pytest.mark.parametrize("flight", FLIGHTS)
@pytest.mark.parametrize(("axis", "held"), [("x", "right"), ("z", "down")])
def test_stop_spares_the_momentum_while_the_button_is_held(tmp_path, flight, axis, held):
    going = STEERING[f"{axis}_stop"][2]
    assert heading(tmp_path, flight, f"{flight}_{axis}_stop", axis, f"{held}:46-110 {held}") == going


@pytest.mark.parametrize(
    ("flags", "jumps"), [("none", True), ("jump_disable", False), ("none jump_disable", False)]
)
def test_jump_disable(tmp_path, flags, jumps):
    assert (follow(ModuleKit(tmp_path).hero(f"air_control {flags}"), buttons="jump:10").peak > 0) == jumps


def test_jump_y_stop_goes_as_high_as_the_button_is_held(tmp_path):
    kit = ModuleKit(tmp_path).hero("air_control jump_y_stop")
    tap, press, hold = (follow(kit, buttons=f"jump:10-{last}").peak for last in (13, 35, 100))
    assert tap + 10 < press < hold - 10
    assert hold == leap(4)


@pytest.mark.parametrize(("flags", "way"), [("none", 0), ("jump_z_initial", 1)])
def test_jump_z_initial(tmp_path, flags, way):
    track = follow(ModuleKit(tmp_path).hero(f"air_control {flags}"), buttons="down+jump:10", ticks=110)
    assert track.end.z == pytest.approx(START_Z + 25 * way, abs=1)


def test_a_second_line_replaces_the_first(tmp_path):
    kit = ModuleKit(tmp_path).hero("air_control jump_disable; air_control jump_turn")
    assert follow(kit, buttons="jump:10").peak == leap(4)
