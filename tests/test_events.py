"""Animation events, durations, and slots that are missing or null."""

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of, trace

STAND, HURT, JAB, FOLLOW_UP = 0, 9, 29, 60
PUSH = {"x": 100, "y": 200, "z": 50}
STILL = {"x": 0, "y": 0, "z": 0}
FIST = {"frame": 5, "duration": 2, "combatBounds": bounds((8, 50)), "damage": 1}

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])


def event(kind, frame=0, **fields):
    return {"type": kind, "frame": frame, **fields}


def flagged(axis):
    flags = {"useAxisFlags": True, f"use{axis.upper()}": True}
    return [event("VelocityEvent", **PUSH), event("VelocityEvent", x=-10, y=400, z=-20, **flags)]


STANDING_EVENTS = {
    "Velocity": [event("VelocityEvent", 3, **PUSH)],
    "Stop": [event("VelocityEvent", x=100, z=50), event("VelocityEvent", 4, **STILL)],
    "Overwrite": [event("VelocityEvent", x=100, z=50), event("VelocityEvent", 1, x=30)],
    **{f"Only{axis}": flagged(axis) for axis in "xyz"},
    "Accelerate": [event("AccelerationEvent", 2, x=10, z=5, duration=3)],
    "Nudge": [event("AccelerationEvent", x=10)],
    "Boost": [event("VelocityEvent", **PUSH), event("AccelerationEvent", **PUSH)],
    **{f"Offset{axis}": [event("PositionOffsetEvent", 2, **{axis: 7})] for axis in "xyz"},
    "Wound": [event("HealthEvent", 2, health=-8)],
    "Heal": [event("HealthEvent", 2, health=8)],
    "Sound": [event("SoundEvent", 2, soundId="jump"), event("SoundEvent", 4, soundId=47)],
    "Shake": [event("ShakeEvent", 2), event("ShakeEvent", 4, duration=30)],
}
JAB_EVENTS = {
    "FirstAndLast": [event("HealthEvent", 0, health=-1), event("HealthEvent", 11, health=-10)],
    "OnTheHit": [event("HealthEvent", frame, health=-1) for frame in (4, 5, 6, 7)],
    "Linker": [event("JumpToAnimationOnHit", animationId=FOLLOW_UP)],
    "LateLinker": [event("JumpToAnimationOnHit", 10, animationId=FOLLOW_UP)],
}
PLAY_ON_REQUEST = """
    function update()
      local me = game.this_entity
      if me.custom_value_1 > 0 then
        me.set_animation(me.custom_value_1, me.custom_value_2)
        me.custom_value_1 = 0
      end
      me.check_being_hit()
      return false
    end
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("events") / "Test")
    pack.write("Sounds/SE47.wav", b"RIFF")
    for name, events in STANDING_EVENTS.items():
        pack.entity(name, animationsLogic=slots_of("Galsia", slot_0={"duration": 100, "events": events}))
    for name, events in JAB_EVENTS.items():
        jab = {"duration": 12, "hitboxes": [FIST], "events": events}
        follow_up = {"duration": 10, "events": [event("HealthEvent", health=-8)]}
        pack.entity(name, "Axel", animationsLogic=slots_of("Axel", slot_29=jab, slot_60=follow_up))
        frames = {"frames": [{"imageId": 0, "duration": 10}]}
        pack.write(f"Entities/{name}/animations.json", {"animations": [None] * FOLLOW_UP + [frames]})
    pack.entity("Short", "Axel", animationsLogic=slots_of("Axel")[:JAB])
    pack.entity("Hollow", "Axel", animationsLogic=slots_of("Axel", slot_29=None))
    pack.entity("Puppet", ai=PLAY_ON_REQUEST, animationsLogic=slots_of("Galsia", slot_5=None))
    pack.entity(
        "Prodder", "Axel", animationsLogic=slots_of("Axel", slot_0={"hitboxes": [{**FIST, "frame": 0}]})
    )
    for name, duration in {"Summed": None, "Held": 8}.items():
        pack.entity(name, animationsLogic=slots_of("Galsia", slot_0={"duration": duration}))
        frames = [{"imageId": 0, "duration": 2}, {"imageId": 1, "duration": 3}]
        pack.write(f"Entities/{name}/animations.json", {"animations": [{"frames": frames}]})
    return pack.load()


def perform(game, name, sign=1):
    world = game.arena()
    return world, world.spawn(name, x=200, depth=170, facing_right=sign > 0, passive=True)


def travel(entity):
    """Units moved to the right, up and nearer."""
    pixels = (entity.x - 200, entity.height, entity.depth - 170)
    return tuple(round(each * UNITS_PER_PIXEL, 3) for each in pixels)


def jab(game, name, gap):
    world = game.arena()
    hero = world.spawn(name, x=200, depth=170, player=0)
    world.spawn("Galsia", x=200 + gap, depth=170, passive=True)
    world.step(Button.ATTACK)
    return world, hero


@either_way
def test_velocity_is_forward_up_and_away_from_its_frame_on(game, sign):
    world, actor = perform(game, "Velocity", sign)
    assert trace(world, 5, lambda: travel(actor)) == [
        *[(0, 0, 0)] * 3,
        (sign * 100, 200, -50),
        (sign * 200, 400 - 16.384, -100),
    ]


def test_an_all_zero_velocity_stops(game):
    world, actor = perform(game, "Stop")
    world.step(ticks=20)
    assert travel(actor) == (400, 0, -200)


def test_velocity_writes_every_axis(game):
    world, actor = perform(game, "Overwrite")
    world.step(ticks=3)
    assert travel(actor) == (160, 0, -50)


@either_way
@pytest.mark.parametrize(
    ("axis", "x", "up", "nearer"), [("x", -10, 200, -50), ("y", 100, 400, -50), ("z", 100, 200, 20)]
)
def test_axis_flags_write_only_the_flagged_axes(game, sign, axis, x, up, nearer):
    world, actor = perform(game, f"Only{axis}", sign)
    world.step()
    assert travel(actor) == (sign * x, up, nearer)


@either_way
def test_acceleration_adds_on_each_tick_of_its_duration(game, sign):
    world, actor = perform(game, "Accelerate", sign)
    impulses = trace(world, 7, lambda: (actor.get("impulse_x"), actor.get("impulse_z")))
    assert impulses == [(sign * 10 * n, 5 * n) for n in (0, 0, 1, 2, 3, 3, 3)]


def test_acceleration_lasts_one_tick_by_default(game):
    world, actor = perform(game, "Nudge")
    assert trace(world, 3, lambda: actor.get("impulse_x")) == [10, 10, 10]


@either_way
def test_acceleration_and_velocity_agree_on_x_and_y_and_differ_on_z(game, sign):
    world, actor = perform(game, "Boost", sign)
    world.step()
    assert travel(actor) == (sign * 200, 400, 0)


@either_way
@pytest.mark.parametrize(("axis", "forward", "nearer"), [("x", 7, 0), ("y", 0, 7), ("z", 0, 7)])
def test_a_position_offset_is_in_pixels_once_and_never_lifts(game, sign, axis, forward, nearer):
    world, actor = perform(game, f"Offset{axis}", sign)
    places = trace(world, 6, lambda: (actor.x, actor.depth, actor.height))
    assert places == [(200, 170, 0)] * 2 + [(200 + sign * forward, 170 + nearer, 0)] * 4


@pytest.mark.parametrize(("name", "after"), [("Wound", 42), ("Heal", 58)])
def test_a_health_event_adds_once_without_a_reaction(game, name, after):
    world, actor = perform(game, name)
    actor.set("health", 50)
    assert trace(world, 5, lambda: actor.health) == [50, 50, after, after, after]
    assert actor.animation == STAND


def test_a_sound_event_takes_a_name_or_a_number(game):
    world, _ = perform(game, "Sound")
    heard = trace(world, 6, lambda: [each.sound for each in world.events])
    assert None not in (game.sound("jump"), game.sound("SE47"))
    assert heard == [[], [], [game.sound("jump")], [], [game.sound("SE47")], []]


def test_a_shake_lasts_12_ticks_unless_told(game):
    world, _ = perform(game, "Shake")
    felt = trace(world, 6, lambda: [(each.kind, each.ticks) for each in world.events])
    assert felt == [[], [], [("shake", 12)], [], [("shake", 30)], []]


def test_a_move_fires_its_first_and_last_events_once_and_hands_control_back(game):
    world, hero = jab(game, "FirstAndLast", gap=150)
    world.step(ticks=30)
    assert (hero.health, hero.animation) == (104 - 11, STAND)
    world.step(Button.LEFT, ticks=4)
    assert hero.x == 195


def test_a_hit_pause_neither_repeats_nor_drops_an_event(game):
    world, hero = jab(game, "OnTheHit", gap=45)
    world.step(ticks=30)
    assert (world.hits, hero.health) == (1, 104 - 4)


@pytest.mark.parametrize(("gap", "slots", "cost"), [(45, {JAB, FOLLOW_UP, STAND}, 8), (150, {JAB, STAND}, 0)])
def test_jump_to_animation_on_hit_makes_no_hit_cost_nothing(game, gap, slots, cost):
    world, hero = jab(game, "Linker", gap)
    assert set(trace(world, 40, lambda: hero.animation)) == slots
    assert hero.health == 104 - cost


def test_jump_to_animation_ignores_a_hit_before_its_frame(game):
    world, hero = jab(game, "LateLinker", gap=45)
    assert set(trace(world, 40, lambda: hero.animation)) == {JAB, STAND}
    assert world.hits == 1


@pytest.mark.parametrize(("name", "cycle"), [("Summed", [0, 0, 1, 1, 1]), ("Held", [0, 0, 1, 1, 1, 1, 1, 1])])
def test_an_animation_loops_after_its_duration(game, name, cycle):
    world, actor = perform(game, name)
    assert [actor.frame, *trace(world, 3 * len(cycle) - 1, lambda: actor.frame)] == cycle * 3


def test_set_animation_starts_at_a_tick_and_is_over_from_the_last(game):
    world, actor = perform(game, "Puppet")
    actor.set("custom_value_1", HURT)
    actor.set("custom_value_2", 26)
    states = trace(world, 8, lambda: (actor.get("current_animation_frame"), actor.get("is_animation_over")))
    last = states.index((29, True))
    assert states[last - 2 : last + 2] == [(27, False), (28, False), (29, True), (0, True)]


def test_a_slot_past_the_end_plays_slot_0(game):
    world, actor = perform(game, "Puppet")
    for requested, played in [(HURT, HURT), (500, STAND)]:
        actor.set("custom_value_1", requested)
        world.step()
        assert actor.animation == played
    assert world.script_errors == []


def test_own_animations_logic_does_not_fall_back_to_the_references(game):
    world, hero = jab(game, "Short", gap=45)
    assert set(trace(world, 80, lambda: hero.animation)) == {STAND}
    assert world.hits == 0
    world.step(Button.LEFT, ticks=4)
    assert hero.x == 195


def test_a_null_slot_ends_at_once_and_is_logged(game):
    world, hero = jab(game, "Hollow", gap=45)
    world.step()
    assert hero.animation == STAND
    world.step(Button.ATTACK)
    world.step(ticks=20)
    [line] = world.read_log()
    assert (line.kind, world.hits) == ("warning", 0)
    assert "Hollow" in line.text
    assert "29" in line.text


@pytest.mark.parametrize(("slot", "lost"), [(1, 1), (5, 0)])
def test_a_null_slot_has_no_body(game, slot, lost):
    world, actor = perform(game, "Puppet")
    actor.set("custom_value_1", slot)
    world.step()
    world.spawn("Prodder", x=170, depth=170, passive=True)
    world.step()
    assert actor.health == 96 - lost
