"""Walking, jumping, gravity and the unit systems."""

from itertools import groupby, pairwise

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, trace

GRAVITY = 0.25
STAND, WALK, JUMP, LAND = 0, 1, 2, 15
WALK_SPEEDS = {256: 1.0, 384: 1.5, 416: 1.625, 1: 1 / 256}

either_way = pytest.mark.parametrize(("button", "sign"), [(Button.RIGHT, 1), (Button.LEFT, -1)])


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("movement") / "Test")
    for speed in WALK_SPEEDS:
        pack.entity(f"Walker{speed}", "Axel", walkSpeed=speed)
    pack.entity("Sprinter", "Axel", walkSpeed=1024)
    pack.entity("Leaper", "Axel", jumpForce=327, jumpDelayFrames=9)
    pack.entity("Stone", ai="function update() game.this_entity.apply_default_physics() return false end")
    pack.level(farWall=170, length=2000)
    return pack.load()


def enter(game, name="Axel"):
    world = game.arena()
    return world, world.spawn(name, x=200, depth=170, player=0)


def steps(values):
    return [after - before for before, after in pairwise(values)]


def take_off(world, hero, held=Button.NONE):
    """Returns the ticks from the press to the first one off the floor, both counted."""
    world.step(Button.JUMP | held)
    for ticks in range(1, 20):
        if hero.height > 0:
            return ticks
        world.step(held)
    pytest.fail("the jump never left the floor")


def flight(world, hero):
    heights = [hero.height, *trace(world, 60, lambda: hero.height)]
    return heights[: heights.index(0)]


@either_way
def test_axel_walks_a_pixel_and_a_quarter_a_tick(game, button, sign):
    world, hero = enter(game)
    assert trace(world, 20, lambda: hero.x, button) == [200 + sign * 1.25 * n for n in range(1, 21)]
    assert (hero.depth, hero.height, hero.animation, hero.facing_right) == (170, 0, WALK, sign > 0)


@pytest.mark.parametrize(("button", "sign"), [(Button.DOWN, 1), (Button.UP, -1)])
@pytest.mark.parametrize("facing_right", [True, False])
def test_depth_is_walked_at_half_speed_without_turning(game, button, sign, facing_right):
    world, hero = enter(game)
    hero.set("is_facing_right", facing_right)
    world.step(button, ticks=16)
    assert (hero.x, hero.depth) == (200, 170 + sign * 10)
    assert (hero.animation, hero.facing_right) == (WALK, facing_right)


@either_way
@pytest.mark.parametrize(("walk_speed", "pixels"), WALK_SPEEDS.items())
def test_walk_speed_is_in_256ths_of_a_pixel(game, button, sign, walk_speed, pixels):
    world, hero = enter(game, f"Walker{walk_speed}")
    world.step(button | Button.DOWN, ticks=16)
    assert (hero.x, hero.depth) == (200 + sign * 16 * pixels, 170 + 8 * pixels)
    assert hero.get("walk_speed") == pytest.approx(pixels * UNITS_PER_PIXEL)


def test_a_walk_stops_when_the_button_is_let_go(game):
    world, hero = enter(game)
    world.step(Button.LEFT, ticks=8)
    world.step(ticks=5)
    assert (hero.x, hero.animation, hero.facing_right) == (190, STAND, False)


@pytest.mark.parametrize(("button", "limit"), [(Button.UP, 170), (Button.DOWN, 216)])
def test_the_floor_runs_from_the_far_wall_to_row_216(game, button, limit):
    world = game.start("test", ["Axel"])
    world.step(button, ticks=250)
    assert world.players[0].depth == limit


def test_each_player_obeys_their_own_buttons(game):
    world, first = enter(game)
    second = world.spawn("Axel", x=200, depth=210, player=1)
    world.step(Button.RIGHT, Button.LEFT, ticks=8)
    assert (first.x, second.x) == (210, 190)


@pytest.mark.parametrize(("name", "crouch"), [("Axel", 4), ("Leaper", 9)])
def test_a_jump_crouches_for_jump_delay_frames(game, name, crouch):
    world, hero = enter(game, name)
    assert take_off(world, hero) == crouch + 1
    assert hero.animation == JUMP


def test_axel_jumps_47_pixels_high_for_38_ticks(game):
    world, hero = enter(game)
    take_off(world, hero)
    heights = flight(world, hero)
    assert max(heights) == pytest.approx(47, abs=0.5)
    assert len(heights) == 38
    assert (hero.x, hero.depth) == (200, 170)


@pytest.mark.parametrize(("name", "force"), [("Axel", 311), ("Leaper", 327)])
def test_a_jump_moves_before_gravity_acts(game, name, force):
    world, hero = enter(game, name)
    take_off(world, hero)
    rises = steps([0, *flight(world, hero)])
    assert rises == [force * 1000 / 65536 - GRAVITY * tick for tick in range(len(rises))]


def test_a_jump_ends_with_three_ticks_of_landing(game):
    world, hero = enter(game)
    take_off(world, hero)
    slots = [(slot, len(list(run))) for slot, run in groupby(trace(world, 50, lambda: hero.animation))]
    assert [slot for slot, _ in slots] == [JUMP, LAND, STAND]
    assert slots[1][1] == 3


def test_there_is_no_second_jump_in_the_air(game):
    world, hero = enter(game)
    take_off(world, hero)
    world.step(ticks=20)
    world.step(Button.JUMP)
    assert all(rise < 0 for rise in steps(flight(world, hero)))


@either_way
@pytest.mark.parametrize("name", ["Axel", "Walker1", "Sprinter"])
def test_air_steering_reaches_two_pixels_a_tick_whatever_the_walk(game, name, button, sign):
    world, hero = enter(game, name)
    take_off(world, hero)
    moves = steps([hero.x, *trace(world, 20, lambda: hero.x, button)])
    assert moves == [sign * min(0.25 * tick, 2) for tick in range(1, 21)]


@either_way
def test_steering_back_slows_a_jump_at_the_same_rate(game, button, sign):
    world, hero = enter(game)
    take_off(world, hero)
    world.step(button, ticks=10)
    back = button ^ (Button.LEFT | Button.RIGHT)
    moves = steps([hero.x, *trace(world, 20, lambda: hero.x, back)])
    assert moves == [sign * max(2 - 0.25 * tick, -2) for tick in range(1, 21)]


@either_way
def test_a_jump_takes_no_speed_from_the_walk_before_it(game, button, sign):
    world, hero = enter(game)
    world.step(button, ticks=8)
    world.step(Button.JUMP)
    world.step(ticks=60)
    assert hero.x == 200 + sign * 10


def test_lua_positions_are_raw_over_1000_and_negative_up(game):
    world, hero = enter(game)
    take_off(world, hero)
    assert hero.get("position_x") == pytest.approx(200 * UNITS_PER_PIXEL)
    assert hero.get("position_y") == pytest.approx(170 * UNITS_PER_PIXEL)
    assert hero.get("position_offset_y") == pytest.approx(-311)
    assert hero.get("impulse_y") == pytest.approx(-311 + 0x4000 / 1000)


@pytest.mark.parametrize(
    ("units", "raw"), [(5000, 5_000_000), (5000.0004, 5_000_000), (5000.0006, 5_000_001)]
)
def test_a_written_position_rounds_to_the_nearest_raw_value(game, units, raw):
    _, hero = enter(game)
    hero.set("position_x", units)
    assert hero.x == raw / 65536


@pytest.mark.parametrize("facing_right", [True, False])
def test_velocity_is_spent_once_and_impulse_lasts(game, facing_right):
    world = game.arena()
    stone = world.spawn("Stone", x=100, depth=150, facing_right=facing_right)
    for field, pixels in {"velocity_x": 5, "velocity_y": 3, "impulse_x": 2, "impulse_z": 1}.items():
        stone.set(field, pixels * UNITS_PER_PIXEL)
    assert trace(world, 3, lambda: (stone.x, stone.depth)) == [(107, 154), (109, 155), (111, 156)]
    assert (stone.get("velocity_x"), stone.get("velocity_y")) == (0, 0)


def test_gravity_does_not_build_up_on_the_floor(game):
    world = game.arena()
    stone = world.spawn("Stone", x=100, depth=150)
    world.step(ticks=30)
    assert (stone.height, stone.get("impulse_y"), stone.get("is_airborne")) == (0, 0, False)


def test_a_fall_has_no_terminal_velocity_and_ends_on_the_floor(game):
    world = game.arena()
    stone = world.spawn("Stone", x=100, depth=150)
    stone.set("position_offset_y", -20000 * UNITS_PER_PIXEL)
    heights = [stone.height, *trace(world, 410, lambda: stone.height)]
    assert steps(heights[:400]) == [-GRAVITY * tick for tick in range(399)]
    assert heights[-1] == min(heights) == 0


def test_height_saturates_rather_than_wraps(game):
    world = game.arena()
    stone = world.spawn("Stone", x=100, depth=150)
    stone.set("impulse_y", -20000 * UNITS_PER_PIXEL)
    world.step(ticks=5)
    assert stone.height == pytest.approx(32767, abs=1)
