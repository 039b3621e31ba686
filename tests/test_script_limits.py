"""The limits that no count of instructions gives: time, memory and the C stack."""

import gc
import os
import re
import subprocess
import sys
import threading
import time

import pytest
from module_script_kit import hook, run

import engine
from engine.testing.results import Case
from engine.testing.runner import Runner
from scripting import harness, host, memory, watchdog
from scripting.limits import IN_PLAY

pytestmark = pytest.mark.quick_packs

QUICK = IN_PLAY._replace(call_time=0.03)


def doubled(text, times):
    return f"local a, b = '{text}', '{text}' for _ = 1, {times} do a, b = a .. a, b .. b end "


SLOW = {
    "Ordering": doubled("\\0", 20) + "while a <= b do end",
    "Arithmetic": doubled(" ", 23) + "a = a .. 1 while true do local _ = a + 1 end",
    "Hashing": doubled("x", 23) + "local t = {} while true do local _ = t[a .. 1] end",
    "Errors": doubled("x", 23) + "while true do pcall(error, a) end",
    "Varargs": "local function f(...) while true do select('#', ...) end end f(table.unpack({}, 1, 90000))",
    "Colliding": "local t = {} for i = 1, 1e9 do t[1 + i * 2^-50] = 1 end",
    "Rehashing": "local t = {} for i = 1, 8192 do t[-i] = 1 end "
    "for i = 1, 1e9 do t[-i] = nil t[-i - 8192] = 1 end",
    "IndexChain": "local t = {} for _ = 1, 1990 do t = setmetatable({}, {__index = t}) end "
    "while not t.x do end",
    "OwnCall": "local meta = {} local t = setmetatable({}, meta) meta.__call = t pcall(t)",
}


def world_of(game, *names):
    world = game.arena()
    for name in names:
        world.spawn(name, x=200, depth=190)
    return world


@pytest.fixture
def quick_clock(monkeypatch):
    monkeypatch.setattr(host, "IN_PLAY", QUICK)


@pytest.mark.usefixtures("adapter", "quick_clock")
class TestTheClock:
    def test_it_ends_work_that_instructions_do_not_show(self, pack):
        for name, body in SLOW.items():
            pack.entity(name, ai=f"function update()\n{body}\nend")
        game = pack.load()
        for name in SLOW:
            began = time.thread_time()
            with pytest.raises(
                engine.ScriptLimitError, match=rf"^Scripts/{name.lower()}.lua:2: .* over 0.03 s"
            ):
                world_of(game, name).step()
            assert time.thread_time() - began < 5

    def test_it_ends_a_short_script_which_counts_no_instructions(self, kit):
        trap = "openbor.setglobalvar('trap', setmetatable({}, {__add = function() while true do end end}))"
        kit.write("data/scripts/trap.lua", f"function update() {trap} end")
        with pytest.raises(engine.ScriptLimitError, match=r"^data/scripts/trap.lua:1: "):
            run(kit, 'log(getglobalvar("trap") + 1);', dummy="aiscript data/scripts/trap.lua")

    def test_a_slow_top_level_only_refuses_a_reload(self, pack):
        pack.entity("Bot", ai="local t = setmetatable({}, {__call = print}) function update() t() end")
        world = world_of(pack.load(), "Bot")
        world.step()
        pack.script("bot", f"--\n{SLOW['OwnCall']} function update() end")
        with pytest.raises(engine.ContentError, match=r"bot.lua:2: .* over 0.03 s"):
            world.reload(world.game.reloaded())
        world.step()
        assert [line.text for line in world.read_log()] == ["table", "table"]


@pytest.mark.usefixtures("adapter")
def test_the_clock_adds_up_the_calls_of_a_tick(pack, monkeypatch):
    monkeypatch.setattr(host, "IN_PLAY", IN_PLAY._replace(tick_time=0.03))
    chain = "local t = {} for _ = 1, 1990 do t = setmetatable({}, {__index = t}) end"
    pack.entity("Bot", ai=f"{chain} function update() for _ = 1, 400 do local _ = t.x end end")
    with pytest.raises(engine.ScriptLimitError, match=r"^Scripts/bot.lua:1: scripts together ran for over"):
        world_of(pack.load(), *["Bot"] * 1000).step()


def keep_busy(*_):
    began = time.thread_time()
    while time.thread_time() < began + 0.1:
        pass


@pytest.mark.usefixtures("adapter", "quick_clock")
def test_the_clock_leaves_out_a_collection_of_pythons_garbage(kit, monkeypatch):
    class SlowGarbage:
        __del__ = keep_busy

    def collect_and_note(*given):
        garbage = SlowGarbage()
        garbage.cycle = garbage
        del garbage
        gc.collect(1)
        note(*given)

    note = engine.World._note
    monkeypatch.setattr(engine.World, "_note", collect_and_note)
    assert run(kit, 'log("on");') == ["on"]


@pytest.mark.usefixtures("quick_clock")
def test_the_clock_leaves_out_waiting_and_the_loading_of_files(kit, monkeypatch):
    monkeypatch.setattr("engine.script_services.media.Media._read_file", keep_busy)
    note = engine.World._note
    monkeypatch.setattr(engine.World, "_note", lambda *given: (time.sleep(0.2), note(*given)))
    assert run(kit, 'log(openfilestream("data/big.txt"));') == ["-1"]


def test_the_clock_ends_a_games_own_test(pack, monkeypatch):
    monkeypatch.setattr(harness, "ALLOWANCE", harness.ALLOWANCE._replace(call_time=0.03))
    pack.write("Tests/a.lua", f'test("it", function()\n{SLOW["OwnCall"]}\nend)')
    runner = Runner(pack.load())
    failure = runner.run(Case(runner.suite.files["a"], "it"), 0).failure
    assert (failure.trace[0].line, failure.message[:38]) == (2, "the test's own Lua ran for over 0.03 s")


@pytest.mark.usefixtures("adapter")
def test_a_late_mode_or_close_means_nothing(pack):
    pack.entity(
        "Bot",
        ai="""local meta = {}
        local held = setmetatable({{}}, meta)
        meta.__mode, meta.__close = "v", function() while true do end end
        function update()
          print(#held, (pcall(function() local _ <close> = held end)))
        end""",
    )
    world = world_of(pack.load(), "Bot")
    world.step()
    world._host._lua.gccollect()
    world.step()
    assert [line.text for line in world.read_log()] == ["1\tfalse"] * 2


BUSY = """local kept = {}
function update()
  local me = game.this_entity
  kept[#kept + 1] = {
    me.name, me.get_nearest_opponent, game.spawn("Galsia", 0, 0), pcall(function() me.helth = {} end),
    pcall(me.set_animation, {}), require("lib"), ("x"):rep(3000), xpcall(error, tostring, {}),
  }
  print(#kept, me)
  error(("y"):rep(3000))
end"""


@pytest.mark.usefixtures("adapter")
def test_memory_may_run_out_at_any_point(pack):
    """A runtime may hold a quarter of the limit more, as garbage. A string fills all but a little of that."""
    pack.entity("Bot", ai=BUSY)
    pack.entity("Idle", ai="function update() end")
    pack.script("lib", "return {}")
    game, places = pack.load(), set()
    garbage = bytes(memory.MEMORY_LIMIT // 4)
    for room in (0, *(2**power for power in range(6, 19))):
        world = world_of(game, "Idle")
        world.step()
        lua, guard = world._host._lua, world._host._guard
        lua.globals()[b"filling"] = garbage
        lua.gccollect()
        guard.limit_memory(guard.memory_used - len(garbage) + room)
        world.spawn("Bot", x=200, depth=190)
        try:
            world.step()
            places.add("enough")
        except engine.ScriptMemoryError as error:
            places.add(str(error).partition(":")[0])
    assert (
        {"Scripts/bot.lua"}
        <= places - {"enough"}
        <= {"Scripts/bot.lua", "Scripts/idle.lua", "Scripts/lib.lua"}
    )


@pytest.mark.usefixtures("adapter")
def test_deep_state_rewinds_and_reloads_and_huge_state_ends_with_the_name_of_its_script(pack, monkeypatch):
    source = "local head function update() for _ = 1, 10000 do head = {head} end end"
    pack.entity("Bot", ai=source)
    pack.entity("Idle", ai="function update() end")
    world = world_of(pack.load(), "Idle", "Bot")
    world.step(ticks=2)
    world.restore(world.snapshot())
    pack.script("bot", f"{source} -- edited")
    world.reload(world.game.reloaded())
    world.step()
    assert world.script_errors == []
    for module in (host, memory):
        monkeypatch.setattr(module, "SNAPSHOT_MEMORY_LIMIT", 4 << 20)
    with pytest.raises(engine.ScriptMemoryError, match=r"^Scripts/bot.lua:1: snapshots .* their 4 MiB"):
        world.snapshot()


def test_snapshots_that_were_dropped_before_a_rewind_do_not_count_against_scripts(pack, monkeypatch):
    monkeypatch.setattr(memory, "MEMORY_LIMIT", 2 << 20)
    pack.entity("Bot", ai="function update() t = {} local n = game.tick for i = 1, 30000 do t[i] = n end end")
    world = world_of(pack.load(), "Bot")
    world.step()
    first, later = world.snapshot(), []
    for _ in range(50):
        world.step()
        later.append(world.snapshot())
    assert world._host._guard.memory_used > 24 << 20
    later.clear()
    world.restore(first)
    assert world._host._guard.memory_used < 2 << 20
    world.step(ticks=2)
    assert world.script_errors == []


def test_a_chain_of_arrays_costs_the_collector_one_pass(kit):
    link = 'void a = array(1); set(a, 0, getglobalvar("a")); setglobalvar("a", a);'
    world = kit.hero(hook(kit, "script", f"int i; for (i = 0; i < 1000; i++) {{ {link} }}")).start()
    world.step(ticks=40)
    began = time.thread_time()
    world._host._lua.gccollect()
    assert (world.script_errors, time.thread_time() - began < 1) == ([], True)


DEEP_LUA = """local depth = 0
local function dive(left)
  if left > 0 then return (pcall(dive, left - 1)) end
  openbor.setspawnentry("name", "Twin")
  openbor.spawn()
end
function update()
  depth = depth + 1
  dive(depth < 10 and 20 * depth or 180 + depth)
end"""
ON_A_SMALL_STACK = """
import sys, threading, engine
def play():
    world = game.start(game.levels[0], ["Hero"])
    try:
        world.step(ticks=25)
    except engine.ScriptLimitError as error:
        print(world.tick > 2, error)
game = engine.load(sys.argv[1])
threading.stack_size(512 << 10)
threading.Thread(target=play).start()
"""


@pytest.mark.usefixtures("adapter")
def test_the_deepest_calls_fit_a_small_c_stack(kit):
    """Lua's 200 levels of C, and scripts that set off scripts, on a thread as small as macOS gives."""
    twin = 'killentity(self); setspawnentry("name", "Twin"); spawn();'
    kit.model("Twin", f"type none; {hook(kit, 'onspawnscript', twin)}; anim idle; frame none")
    kit.write("data/scripts/deep.lua", DEEP_LUA).hero("aiscript data/scripts/deep.lua")
    command = [sys.executable, "-c", ON_A_SMALL_STACK, str(kit.folder)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (result.stderr, result.returncode) == ("", 0)
    assert re.match(r"True \S.*\.(c|lua):\d+: the script set off another with no stack", result.stdout)


LATE_RUNAWAY = f"function update() if game.tick > 0 then {SLOW['IndexChain']} end end"


@pytest.mark.usefixtures("adapter", "quick_clock")
def test_the_clock_follows_a_world_to_another_thread(pack):
    """The second thread is apt to have the identity of the first."""
    pack.entity("Bot", ai=LATE_RUNAWAY)
    world, errors = world_of(pack.load(), "Bot"), []

    def step():
        try:
            world.step()
        except engine.ScriptLimitError as error:
            errors.append(str(error))

    for _ in range(2):
        thread = threading.Thread(target=step)
        thread.start()
        thread.join()
        time.sleep(0.01)
    assert ["over 0.03 s" in each for each in errors] == [True]


@pytest.mark.usefixtures("adapter", "quick_clock")
def test_the_watchdog_ends_while_no_script_runs_and_comes_back_for_the_next(pack):
    pack.entity("Bot", ai=LATE_RUNAWAY)
    world = world_of(pack.load(), "Bot")
    world.step()
    deadline = time.monotonic() + 60
    while watchdog.is_patrolling():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    with pytest.raises(engine.ScriptLimitError, match=r"over 0\.03 s"):
        world.step()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.usefixtures("quick_clock")
def test_the_clock_follows_a_world_into_a_forked_process(pack):
    pack.entity("Bot", ai=LATE_RUNAWAY)
    world = world_of(pack.load(), "Bot")
    world.step()
    if not (child := os.fork()):
        try:
            world.step()
        finally:
            os._exit(7 if isinstance(sys.exception(), engine.ScriptLimitError) else 0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
