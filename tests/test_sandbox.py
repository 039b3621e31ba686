"""What scripts cannot reach, and what happens when they fail."""

import pytest

import engine
from scripting import ADAPTER_VARIABLE, direct

BUDGET = "the script ran past its budget"

COUNT = "me.custom_value_1 = me.custom_value_1 + 1"
WRITING_RUNAWAYS = [
    f"while true do {COUNT} end",
    f"while true do me.position_x = me.position_x + math.random() me:set_animation(1) {COUNT} end",
    f"while true do pcall(function() {COUNT} me.health = {{}} end) end",
    f"while true do for _ in pairs({{a = 1, [me.get_nearest_opponent()] = 2}}) do {COUNT} end end",
    f"local function f() {COUNT} pcall(f) end f()",
]


def run(pack, body, ticks=1, enemies=1):
    pack.entity("Bot", ai=f"function update()\nlocal me = game.this_enemy\n{body}\nend")
    world = pack.arena()
    world.spawn("Axel", x=100, depth=190, player=0)
    for _ in range(enemies):
        world.spawn("Bot", x=200, depth=190)
    world.step(ticks=ticks)
    return world


def output(world):
    assert world.script_errors == []
    return [line.text for line in world.read_log()]


@pytest.mark.usefixtures("adapter")
class TestOnEachAdapter:
    def test_after_a_failure_the_native_ai_takes_over(self, pack):
        world = run(pack, "while true do end", ticks=600, enemies=3)
        assert len(world.script_errors) == 1
        assert world.script_calls == 3
        assert world.players[0].health < 104

    def test_a_failure_switches_the_script_off_for_that_entity_only(self, pack):
        world = run(pack, "me.custom_value_1 = me.custom_value_1 + 1 assert(me.id ~= 16385, 'not me')", 5, 2)
        assert [each.get("custom_value_1") for each in world.entities[1:]] == [1, 5]
        assert world.script_errors == ["Scripts/bot.lua:3: not me"]

    def test_the_budget_is_for_each_call_and_survives_an_error(self, pack):
        world = run(pack, "for _ = 1, 100000 do end if game.tick == 3 then error('x') end", ticks=10)
        world.spawn("Bot", x=200, depth=190)
        world.step(ticks=10)
        assert (world.script_errors, world.script_calls) == (["Scripts/bot.lua:3: x"], 14)

    @pytest.mark.parametrize(
        ("source", "message"),
        [
            ("\nlocal x = 1\nwhile x do end\nfunction update() end", f"Scripts/bot.lua:2: {BUDGET}"),
            ("update = 5", "Scripts/bot.lua:1: the script must define a global function update()"),
            ("function update()\n error({})\nend", "Scripts/bot.lua:2: error() was given a table value"),
            ("function update()\n error('bare', 0)\nend", "Scripts/bot.lua:2: bare"),
            (
                "function update()\n local t\n return t.x\nend",
                "Scripts/bot.lua:3: attempt to index a nil value",
            ),
            (
                "function update() return math.random('x') end",
                "Scripts/bot.lua:1: bad argument #1 to 'random'",
            ),
        ],
    )
    def test_every_failure_has_a_place(self, pack, source, message):
        pack.entity("Bot", ai=source)
        world = pack.arena()
        world.spawn("Bot", x=200, depth=190)
        world.step(ticks=3)
        (error,) = world.script_errors
        assert error.startswith(message)

    def test_only_whitelisted_globals_exist(self, pack):
        world = run(pack, "for name in pairs(_G) do print(name) end")
        allowed = """Button ItemMode Mode _G _VERSION assert error game getmetatable ipairs math next pairs
            pcall print
            rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type
            update utf8 xpcall"""
        assert output(world) == allowed.split()

    def test_no_python_object_or_shared_metatable_is_within_reach(self, pack):
        world = run(
            pack,
            """print(type(select(2, pcall(me.set_animation))), type(me.set_animation), type(me), type(game))
            xpcall(me.set_animation, function(problem) print(type(problem)) end)
            print(getmetatable(me), getmetatable(game), getmetatable(""), ("").dump, python)
            print((pcall(rawset, me, "x", 1)), (pcall(setmetatable, {}, {__gc = print})))""",
        )
        assert output(world) == [
            "string\tfunction\ttable\ttable",
            "string",
            "false\tfalse\tfalse\tnil\tnil",
            "false\tfalse",
        ]

    def test_running_out_of_memory_ends_the_run_even_inside_pcall(self, pack):
        with pytest.raises(engine.ScriptMemoryError, match=r"Scripts/bot.lua:\d+: .*64 MiB"):
            run(pack, "pcall(function() local s = 'x' for _ = 1, 40 do s = s .. s end end)")

    def test_require_runs_a_module_of_the_pack_once(self, pack):
        pack.script("lib/shared", "print('loaded') function helper() return 7 end return {count = 0}")
        for name in ("One", "Two"):
            pack.entity(
                name,
                ai="""local shared = require("lib.shared")
                function update()
                  shared.count = shared.count + 1
                  print(shared.count, helper(), mine)
                  mine = 1
                end""",
            )
        world = pack.arena()
        world.spawn("One", x=100, depth=190)
        world.spawn("Two", x=200, depth=190)
        world.step()
        assert output(world) == ["loaded", "1\t7\tnil", "2\t7\tnil"]

    @pytest.mark.parametrize("name", ["os", "../config", "../../Other/Scripts/secret", "dodger"])
    def test_require_reaches_nothing_else(self, pack, name):
        pack.write("../Other/Scripts/secret.lua", "return 1")
        (error,) = run(pack, f"require('{name}')").script_errors
        assert error == f"Scripts/bot.lua:3: there is no Scripts/{name}.lua in this pack to require"

    def test_an_error_in_a_module_names_the_module(self, pack):
        pack.script("broken", "local x\nreturn x.y")
        assert run(pack, "require('broken')").script_errors[0].startswith("Scripts/broken.lua:2:")

    def test_a_script_may_swap_its_update(self, pack):
        world = run(pack, "print('first') update = function() print('second') end", ticks=2)
        assert output(world) == ["first", "second"]

    def test_worlds_do_not_share_script_state(self, pack):
        pack.entity("Bot", ai="local n = 0 function update() n = n + 1 math.n = n print(math.n) end")
        game = pack.load()
        for _ in range(2):
            world = game.arena()
            world.spawn("Bot", x=100, depth=190)
            world.step(ticks=2)
            assert output(world) == ["1", "2"]

    def test_the_chosen_adapter_is_the_one_in_use(self, pack, adapter):
        assert run(pack, "")._host.is_direct == (adapter == "direct")


@pytest.mark.skipif(not direct.AVAILABLE, reason="only one adapter exists here")
@pytest.mark.parametrize("body", WRITING_RUNAWAYS)
def test_a_runaway_that_writes_fields_stops_at_one_point_on_both_adapters(pack, monkeypatch, body):
    results = []
    for adapter in ("direct", "portable"):
        monkeypatch.setenv(ADAPTER_VARIABLE, adapter)
        world = run(pack, body, enemies=2)
        written = [each.get("custom_value_1") for each in world.entities]
        world.step(ticks=30)
        results.append((world.checksum(), written, world.script_errors))
    assert results[0] == results[1]
    assert max(results[0][1]) > 50
