"""A world serves one call at a time, whether the next comes from another thread or from within the first."""

import threading

import pytest
from module_script_kit import hook

import engine
from engine.probe import Probe, ScriptMeter

from module_kit import ModuleKit


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    kit = ModuleKit(tmp_path_factory.mktemp("threads"))
    kit.hero(hook(kit, "script", 'log("step"); setglobalvar("kept", array(9));'))
    kit.dummy(hook(kit, "onspawnscript", 'log("spawn");'))
    return kit.load()


class Interrupting(list):
    """Stands in for a world's log, to get a callback in the middle of a script."""

    def __init__(self, action):
        self.action = action

    def append(self, line):
        self.action()


def changes_to(world):
    saved = world.snapshot()
    return [
        world.step,
        world.snapshot,
        world.render,
        world.render_surface,
        lambda: world.restore(saved),
        lambda: world.reload(world.game),
        lambda: world.spawn("Hero", 100, 190),
        lambda: world.join(1, "Hero"),
        lambda: world.carry,
        lambda: ScriptMeter(world),
    ]


def readings_of(world):
    (hero,), probe = world.players, Probe(world)
    return [
        *(world.checksum, world.read_seats, world.glance, probe.read_harms),
        *(lambda name=name: getattr(world, name) for name in ("entities", "players", "seats", "events")),
        *(lambda name=name: getattr(hero, name) for name in ("alive", "name", "x", "health", "boxes")),
        lambda: hero.set("custom_value_1", 0),
        lambda: world.floor_at(100, 190),
        lambda: probe.link(hero),
    ]


def refusals(calls, found):
    for call in calls:
        try:
            call()
            found.append(None)
        except engine.WorldBusyError as error:
            found.append(str(error))


def on_another_thread(action, *arguments):
    thread = threading.Thread(target=action, args=arguments)
    thread.start()
    thread.join()


@pytest.mark.parametrize("call", ["step", "spawn"])
@pytest.mark.parametrize("is_threaded", [True, False], ids=["another thread", "a callback"])
def test_a_call_in_the_middle_of_another_is_refused(game, adapter, call, is_threaded):
    world, twin = game.start(), game.start()
    world.step(ticks=2)
    twin.step(ticks=2)
    changes, readings, found = changes_to(world), readings_of(world), []
    arguments = changes + readings, found
    world._log = Interrupting(
        lambda: on_another_thread(refusals, *arguments) if is_threaded else refusals(*arguments)
    )
    for each in (world, twin):
        each.step() if call == "step" else each.spawn("Dummy", 200, 190)
    if is_threaded:
        assert found == ["this world is in use by another thread"] * len(changes + readings)
    else:
        busy = "this world is in the middle of another call; wait until that has returned"
        assert found == [busy] * len(changes) + [None] * len(readings)
    assert (world.checksum(), world.script_errors) == (twin.checksum(), [])


def test_a_snapshot_that_another_thread_drops_leaves_lua_alone_until_the_next_is_taken(game):
    world = game.start()
    world.step(ticks=2)
    held = [world.snapshot() for _ in range(5)]
    count = len(world._host.memory.states)
    on_another_thread(held.clear)
    assert len(world._host.memory.states) == count
    world.snapshot()
    assert len(world._host.memory.states) == count - 4


def test_a_meter_works_after_an_earlier_one_has_been_dropped(game):
    world = game.start()
    ScriptMeter(world)
    meter = ScriptMeter(world)
    litter = [ScriptMeter(game.start()) for _ in range(2)]
    world.step(ticks=5)
    assert [cost.calls for cost in meter.costs().values()] == [4]
    assert [each.costs() for each in litter] == [{}, {}]
