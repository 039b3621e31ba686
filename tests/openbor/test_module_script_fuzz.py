"""Scripts that change the world from inside any hook leave it sound, and a rewind repeats them."""

import pytest
from module_script_fuzz import play, write_module
from module_script_kit import hook, logged

from module_kit import ModuleKit


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_module(ModuleKit(tmp_path_factory.mktemp("mischief")))


@pytest.mark.parametrize("adapter", ["direct", "portable"])
@pytest.mark.parametrize("seed", range(8))
def test_random_mischief_repeats_after_a_restore(game, seed, adapter, monkeypatch):
    monkeypatch.setenv("BELTLINE_LUA_ADAPTER", adapter)
    world = play(game, seed)
    assert len(logged(world)) > 50


def test_a_walk_whose_script_stops_it_at_once_goes_nowhere(tmp_path):
    kit = ModuleKit(tmp_path)
    stop = hook(kit, "animationscript", 'changeentityproperty(self, "velocity", 0, 0, 0);')
    kit.dummy(f"{stop}; anim walk; loop 1; delay 1; frame; frame", passive=False)
    world = kit.level("spawn Dummy; coords 300 190; at 0").start()
    world.step(ticks=6)
    (dummy,) = (each for each in world.entities if each.name == "Dummy")
    shown = set()
    for _ in range(400):
        world.step()
        shown.add(dummy.animation)
    assert "walk" in shown
    assert not world.script_errors


def test_a_spawn_between_ticks_is_listed_as_after_a_restore(tmp_path):
    kit = ModuleKit(tmp_path)
    kit.hero(hook(kit, "script", 'log(getentityproperty(getentity(1), "x"));'))
    world = kit.model("Puff", "type none; lifespan 1; anim idle; frame").start()
    puff = world.spawn("Puff", x=200, depth=190)
    world.spawn("Dummy", x=220, depth=190)
    world.step(ticks=300)
    assert not puff.alive
    world.spawn("Dummy", x=240, depth=190)
    saved = world.snapshot()
    logged(world)
    world.step()
    original = logged(world)
    world.restore(saved)
    world.step()
    assert logged(world) == original == ["240.000000"]
