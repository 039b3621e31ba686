"""Scripts that would never end, in each place that Lua or OpenBOR Script runs. The budget stops these."""

import math

import pytest
from module_script_kit import error_of, hook, run

import engine
from engine.testing.results import Case
from engine.testing.runner import Runner
from scripting import ADAPTER_VARIABLE, direct, harness, host
from scripting.limits import IN_PLAY

pytestmark = pytest.mark.quick_packs

ADAPTERS = ["direct", "portable"] if direct.AVAILABLE else ["portable"]
BUDGET = "the script ran past its budget"

RUNAWAYS = {
    "Loop": "while true do end",
    "Caught": "while true do pcall(function() while true do end end) end",
    "TailCaught": "return pcall(function() while true do end end)",
    "Handler": "xpcall(error, function() while true do end end)",
    "Recursion": "local function f() return f() + 1 end f()",
    "TailRecursion": "local function f() return f() end f()",
    "Backtracking": "local _ = ('a'):rep(60):find(('a*'):rep(30) .. 'b')",
    "LongFind": "local s = ('a'):rep(50000) while true do s:find(('a'):rep(999) .. 'b', 1, true) end",
    "EmptyRep": "while true do local _ = (''):rep(1e15) end",
    "Move": "table.move({}, 1, 1e15, 2)",
    "LyingLength": "table.insert(setmetatable({}, {__len = function() return 1e15 // 1 | 0 end}), 1, 1)",
    "LongEquality": "local a, b = 'x', 'x' for _ = 1, 18 do a, b = a .. a, b .. b end while a == b do end",
    "Printing": "while true do print('spam') end",
    "FailingWrites": "while true do pcall(function() game.this_enemy.helth = 1 end) end",
}
PLACES = {
    "top level": "\n{}\nfunction update() end",
    "update": "function update()\n{}\nend",
    "on_frame": "function on_frame()\n{}\nend",
    "required": "function update() require('lib/{name}') end",
    "metamethod": "function update() return setmetatable({{}}, {{__index = function()\n{}\nend}}).x end",
    "comparator": "function update() table.sort({{1, 2}}, function()\n{}\nend) end",
}


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    """However slow the machine, it is the budget that must stop these."""
    patient = IN_PLAY._replace(call_time=math.inf, tick_time=math.inf)
    monkeypatch.setattr(host, "IN_PLAY", patient)
    monkeypatch.setattr(host, "IN_SETUP", patient)


def on_each_adapter(monkeypatch, play):
    """What `play` gives, which must be the same on both."""
    results = []
    for adapter in ADAPTERS:
        monkeypatch.setenv(ADAPTER_VARIABLE, adapter)
        results.append(play())
    assert results[0] == results[-1]
    return results[0]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.reported("endless_script")
def test_each_runaway_ends_with_its_file_and_line(pack, monkeypatch, place):
    for name, body in RUNAWAYS.items():
        body = f"do {body} end".replace(
            "do return pcall", "do pcall" if place != "update" else "do return pcall"
        )
        pack.entity(name, ai="--" * (place == "top level") + PLACES[place].format(body, name=name.lower()))
        pack.script(f"lib/{name.lower()}", f"--\n{body}")
    game = pack.load()

    def play():
        world = game.arena()
        for name in RUNAWAYS:
            world.spawn(name, x=200, depth=190)
        world.step()
        return world.script_errors, world.checksum()

    errors, _ = on_each_adapter(monkeypatch, play)
    folder = "Scripts/lib" if place == "required" else "Scripts"
    assert [each.partition(" of ")[0] for each in errors] == [
        f"{folder}/{name.lower()}.lua:2: {BUDGET}" for name in RUNAWAYS
    ]


@pytest.mark.reported("endless_script")
def test_both_adapters_stop_at_the_very_same_instruction(pack, monkeypatch):
    """Each line is one instruction, so the line tells which."""
    pack.entity("Bot", ai="function update() local a while true do\n" + "a = 1\n" * 1500 + "end end")
    game = pack.load()

    def play():
        world = game.arena()
        world.spawn("Bot", x=200, depth=190)
        world.step()
        return world.script_errors

    assert BUDGET in on_each_adapter(monkeypatch, play)[0]


def test_each_runaway_ends_a_games_own_test(pack, monkeypatch):
    monkeypatch.setattr(harness, "BUDGET", 200_000)
    pack.write(
        "Tests/a.lua", "".join(f'test("{name}", function() {body} end)\n' for name, body in RUNAWAYS.items())
    )
    runner = Runner(pack.load())
    for line, name in enumerate(RUNAWAYS, 1):
        failure = runner.run(Case(runner.suite.files["a"], name, line), 0).failure
        assert failure.trace[0].line == line
        assert failure.message.startswith(
            ("the test ran past its budget", "the test is over 1000 calls deep")
        )


OPENBOR_RUNAWAYS = {
    "loop": "while (1) {}",
    "recursion": "again();",
    "joining": 'void text = "x"; while (1) { text = text + text; }',
    "logging": 'while (1) { log("spam"); }',
    "shifting an array": "void list = array(16000000); add(list, 0, 1);",
    "searching": 'void text = "a"; int i; for (i = 0; i < 17; i++) { text += text; } strinfirst(text, text);',
}


@pytest.mark.parametrize("name", OPENBOR_RUNAWAYS)
def test_a_runaway_in_openbor_script_names_the_authors_line(kit, monkeypatch, name):
    before = "void again() { again(); }" if name == "recursion" else ""
    message = on_each_adapter(monkeypatch, lambda: error_of(kit, OPENBOR_RUNAWAYS[name], before=before))
    assert f".c:{1 if before else 2}: {BUDGET}" in message


def test_a_short_script_cannot_loop_within_a_built_in(kit):
    body = 'void s = createfilestream(); log(getfilestreamargument(s, 999999999999999, "string") + ".");'
    assert run(kit, body) == ["."]


def test_setting_off_scripts_that_fail_does_not_restart_the_count(kit, monkeypatch):
    kit.model("Dud", f"type none; {hook(kit, 'onspawnscript', 'sqrt(NULL());')}; anim idle; frame none")
    kit.hero(hook(kit, "script", 'setspawnentry("name", "Dud"); while (1) { killentity(spawn()); }'))

    def play():
        world = kit.start()
        world.step(ticks=3)
        return world.script_errors, world.script_calls

    errors, _ = on_each_adapter(monkeypatch, play)
    assert any(BUDGET in each for each in errors)


@pytest.mark.parametrize("work", ["while true do end", "for _ = 1, 190000 do end"])
def test_copies_that_spawn_copies_end_the_run_at_the_ticks_budget(pack, monkeypatch, work):
    monkeypatch.setattr(host, "IN_PLAY", host.IN_PLAY._replace(instructions=1_000_000))
    pack.entity(
        "Bot", ai=f"\n--\nfunction update() game.spawn('Bot', 0, 0) game.spawn('Bot', 0, 0) {work} end"
    )
    game = pack.load()

    def play():
        world = game.arena()
        world.spawn("Bot", x=200, depth=190)
        with pytest.raises(
            engine.ScriptLimitError, match=r"^Scripts/bot.lua:2: .* 1000000 instructions in one tick"
        ):
            world.step(ticks=20)
        return world.tick, world.script_calls, world.halted

    assert on_each_adapter(monkeypatch, play)[2]


@pytest.mark.usefixtures("adapter")
def test_a_ticks_budget_counts_calls_and_top_levels_and_starts_again_after_a_rewind(pack, monkeypatch):
    monkeypatch.setattr(host, "IN_PLAY", host.IN_PLAY._replace(instructions=10 * 250))
    pack.entity("Bot", ai="function update() end")
    pack.entity("Slow", ai="for _ = 1, 3000 do end function update() end")
    world = pack.arena()
    for _ in range(10):
        world.spawn("Bot", x=200, depth=190)
    world.step()
    saved = world.snapshot()
    for _ in range(3):
        world.step()
        world.restore(saved)
    world.spawn("Bot", x=200, depth=190)
    with pytest.raises(engine.ScriptLimitError, match="together"):
        world.step()
    world = world.game.arena()
    world.spawn("Slow", x=200, depth=190)
    with pytest.raises(engine.ScriptLimitError, match=r"^Scripts/slow.lua:1: scripts together"):
        world.step()


def test_distinct_errors_do_not_pile_up(pack, monkeypatch):
    monkeypatch.setattr(engine.world, "MAX_SCRIPT_ERRORS", 5)
    pack.entity("Bot", ai="function update() game.spawn('Bot', 0, 0) error(game.this_entity.id) end")
    world = pack.arena()
    world.spawn("Bot", x=200, depth=190)
    world.step(ticks=10)
    assert (len(world.script_errors), world.script_calls > 5) == (5, True)
