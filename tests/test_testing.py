"""What a game's own tests can do in Lua, and what they cannot."""

import re
from pathlib import Path

import pytest

import engine
from engine._core.properties import PROPERTIES
from engine.testing import api
from engine.testing.results import Case
from engine.testing.runner import Runner
from scripting import harness

from workshop import Workshop

TALKER = """
shared = 0
function update()
  shared = shared + 1
  if game.tick == 2 then print("count", shared, math.random(1000000)) end
  if game.this_entity.custom_value_1 == 1 then error("boom") end
end
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("packs") / "Test")
    pack.entity("Talker", ai=TALKER)
    return pack


@pytest.fixture(scope="module")
def game(pack):
    return pack.load()


@pytest.fixture
def run(pack, game):
    """Runs the inside of one test, which starts on line 2, and returns its Result."""

    def run(body, options="{}", seed=0):
        pack.write("Tests/a.lua", f'test("it", {options}, function()\n{body}\nend)')
        runner = Runner(game)
        return runner.run(Case(runner.suite.files["a"], "it"), seed)

    return run


def place_of(result):
    return [(Path(spot.file).name, spot.line) for spot in result.failure.trace]


def test_entities_are_placed_in_pixels_and_read_in_both_units(run):
    result = run("""
        local hero = spawn_player("Axel", { x = 300, depth = 170, facing = "left" })
        local foe, dummy = spawn("Galsia"), spawn_dummy("Galsia", { distance = -30, health = 7 })
        assert_equal({ foe.x, foe.depth, foe.is_facing_right, foe.is_passive }, { 200, 170, true, false })
        assert_equal({ dummy.x, dummy.health, dummy.is_facing_right }, { 330, 7, false })
        assert(dummy.is_passive)
        assert_equal(hero.position_x, 300 * 65536 / 1000)
        hero.x, hero.depth, hero.height = 10.5, 180, 20
        assert_equal({ hero.x, hero.depth, hero.height }, { 10.5, 180, 20 })
        assert_near(hero.position_offset_y, -20 * PIXEL, 0.001)
        assert_equal(find_all("Galsia"), { foe, dummy })
        assert_equal({ find("Galsia"), #find_all(), hero:is_button_held(Button.up) }, { foe, 3, false })
        step()
        assert_equal(hero.get_nearest_opponent(), foe)
        foe.set_animation(29)
        assert_equal({ foe.animation, foe.object_mode }, { 29, Mode.performing })
        foe.remove()
        step()
        assert_equal({ foe.is_alive, find("Galsia"), find("Knife") }, { false, dummy })
    """)
    assert result.failure is None


def test_buttons_go_to_their_player_for_as_long_as_asked(run):
    result = run("""
        local first, second = spawn_player(), spawn_player()
        local function state(player)
          return { game.tick, player.is_button_held(Button.up), player.is_button_pressed(Button.start) }
        end
        hold(second, "up")
        press("start")
        assert_equal({ state(first), state(second) }, { { 1, false, true }, { 1, true, false } })
        press(Button.start)
        assert_equal(state(first), { 3, false, true })
        hold(second, "left")
        release(second, "left")
        step(2)
        assert_equal(state(second), { 5, true, false })
        assert(not second.is_button_held(Button.left) and not first.is_button_held(Button.start))
        release(second)
        step()
        assert_equal(state(second), { 6, false, false })
    """)
    assert result.failure is None


def test_the_bot_plays_until_a_button_is_named(run):
    result = run("""
        local hero = spawn_player()
        spawn_dummy("Galsia", { distance = 200 })
        autoplay()
        wait_until(function() return hero.x > 120 end)
        release()
        step()
        local x = hero.x
        assert_never(function() return hero.x ~= x end, 20)
    """)
    assert result.failure is None


def test_options_choose_the_world(run):
    options = '{ level = 2, players = { "Max", "Skate" }, difficulty = "mania" }'
    result = run("print(game.get_player(2).name, game.difficulty, game.outcome)", options)
    assert result.output[-1].text == "Skate\t5\tnil"


@pytest.mark.parametrize(
    ("body", "message", "tick"),
    [
        ("assert_equal(1.5, 2)", "expected 2, got 1.5", 0),
        ("assert_equal('1', 1, 'why')", 'why: expected 1, got "1"', 0),
        ("assert_equal({ 1, a = { true } }, { 1 })", "expected { 1 }, got { 1, a = { true } }", 0),
        ("assert_equal({}, { 1 })", "expected { 1 }, got {}", 0),
        ("local t = {} t.t = t assert_not_equal(t, { t = t })", "expected anything but { t = { t = {", 0),
        ("assert_equal(spawn('Galsia'), nil)", "expected nil, got Galsia at x 200", 0),
        ("assert_near(5, 7, 1)", "expected 7, give or take 1, got 5", 0),
        ("assert_less(5, 5)", "expected less than 5, got 5", 0),
        ("assert_greater(5, 5)", "expected more than 5, got 5", 0),
        ("assert(false, 'plain')", "plain", 0),
        ("wait_until(function() end, 7, 'why')", "why: the condition was still not true after 7 ticks", 7),
        ("wait_until(function() end, 'why')", "why: the condition was still not true after 600 ticks", 600),
        ("assert_never(function() return game.tick == 9 end, 9)", "was true after 9 of 9 ticks", 9),
        ("assert_equal(1)", "'expected' is missing; write assert_equal(actual, expected, [message])", 0),
        ("assert_less(nil, 1)", "'actual' must be a number, not nil", 0),
        ("assert_less(0 / 0, 1)", "'actual' must be a number, not nan", 0),
        ("wait_until(true)", "must be a function, not true; write function() return ... end", 0),
        ("step(1.5)", "'ticks' must be a whole number, not 1.5", 0),
        ("step(-1)", "'ticks' cannot be -1", 0),
        ("step(1, 2)", "too many arguments", 0),
        ("spawn('Galsia', 100)", "'options' must be a table of options, not 100", 0),
        ("spawn('Galsia', { 100 })", "each option needs a name", 0),
        ("spawn('Galsia', { distnce = 1 })", "did you mean 'distance'?", 0),
        ("spawn('Galsia', { x = 1e9 })", "x must be within 32767 pixels", 0),
        ("find('Galsa')", "did you mean 'Galsia'?", 0),
        ("heard('laguh')", "did you mean 'laugh'?", 0),
        ("press('attack')", "call spawn_player() first", 0),
        ("spawn_player() press('atack')", "did you mean 'attack'?", 0),
        ("spawn_player() hold(spawn('Galsia'), 'left')", "Galsia is not a player", 0),
        ("spawn_player().helth = 1", "did you mean 'health'?", 0),
        ("spawn_player().animation = 1", "'animation' is read-only", 0),
        ("local e = spawn('Apple') e.remove() step() print(e.x)", "has left the world", 1),
        ("test('inner', function() end)", "cannot be inside a test", 0),
        ("require('../config')", "there is no Tests/", 0),
        ("error({})", "a table value instead of a message", 0),
    ],
)
def test_a_failure_says_what_and_where(run, body, message, tick):
    result = run(body)
    assert message in result.failure.message
    assert (place_of(result), result.failure.trace[0].source, result.ticks) == ([("a.lua", 2)], body, tick)


def test_a_failure_in_a_helper_names_its_caller(run, pack):
    pack.write("Tests/lib/help.lua", "return function()\n  assert_equal(1, 2)\nend")
    assert place_of(run('\nrequire("lib.help")()')) == [("help.lua", 2), ("a.lua", 3)]


def test_a_test_can_require_a_module_of_the_games_scripts(run, pack):
    pack.write("Scripts/lib/sums.lua", "return { double = function(n) return 2 * n end }")
    assert run('assert_equal(require("lib.sums").double(4), 8)').failure is None


def test_a_script_error_fails_the_test_at_once_and_cannot_be_caught(run, adapter):
    result = run('local foe = spawn("Talker")\nstep(3)\nfoe.custom_value_1 = 1\npcall(step, 50)\nprint("on")')
    assert (result.failure.message, result.ticks) == ("boom", 4)
    assert place_of(result) == [("talker.lua", 5), ("a.lua", 5)]
    assert [line.kind for line in result.output] == ["print"]


def test_a_test_reads_what_scripts_print_and_disturbs_none_of_it(run):
    body = """
        spawn_dummy("Talker")
        print("count of my own")
        assert_equal({ printed("count"), shared }, {})
        step(5)
        assert_equal(printed("ount"), printed())
        assert(printed("count"))
    """
    results = [run(body), run(f"math.random() {body}"), run(body, seed=1)]
    assert [each.failure for each in results] == [None] * 3
    assert results[0].output == results[1].output != results[2].output


def test_each_test_starts_afresh(pack, game):
    body = "function() count = count + 1 assert_equal({ count, #find_all() }, { 1, 0 }) spawn('Apple') end"
    pack.write("Tests/a.lua", f"local count = 0\ntest('one', {body})\ntest('two', {body})")
    runner = Runner(game)
    cases = runner.cases(runner.suite.files["a"])
    assert [(case.line, runner.run(case, 0).failure) for case in cases] == [(2, None), (3, None)]


def test_nothing_outside_the_sandbox_is_in_reach(run):
    result = run("""
        assert_equal({ io, os, debug, load, loadfile, dofile, package, python, coroutine, string.dump }, {})
        local hero = spawn_player()
        assert_equal({ getmetatable(hero), getmetatable("") }, { false, false })
        for name, value in pairs(_G) do assert_not_equal(type(value), "userdata", name) end
        assert_equal(type(select(2, pcall(spawn, "Nobody"))), "string")
        xpcall(find, function(problem) _G.kind = type(problem) end)
        assert_equal(kind, "string")
    """)
    assert result.failure is None


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("while true do end", "past its budget of 1000000 instructions"),
        ("while true do pcall(function() while true do end end) end", "past its budget"),
        ("while not find('Galsia') do end", "forgets to step()"),
        ("while true do pcall(find, 'Nobody') end", "past its budget"),
        ("local function f() return 1 + f() end f()", "call itself without end"),
        ("while true do pcall(step, 1000) end", "10 minutes of game time"),
    ],
)
def test_an_endless_test_fails_at_its_line(run, monkeypatch, body, message):
    monkeypatch.setattr(harness, "BUDGET", 1_000_000)
    result = run(body)
    assert message in result.failure.message
    assert place_of(result)[0] == ("a.lua", 2)


def test_a_test_runs_out_of_memory_alone(run):
    result = run("local s = 'x' while true do pcall(function() s = s .. s end) end")
    assert result.failure.message == "the test has used up its 64 MiB"


@pytest.mark.parametrize("name", ["Classic", "Rooftops"])
def test_every_field_and_method_of_a_script_serves_between_ticks(name, tmp_path):
    own = [each for each in PROPERTIES if each.owner in ("entity", "game")]
    uses = "\n".join(
        f"pcall(function() local _ = {'foe' if each.owner == 'entity' else 'game'}.{each.name}"
        f"{'' if each.parameters is None else '()'} end)"
        for each in sorted(own, key=lambda each: each.name == "remove")
    )
    game = engine.load(name, overlay=tmp_path)
    (tmp_path / "Tests").mkdir()
    (tmp_path / "Tests/all.lua").write_text(
        f"test('all', function() spawn_player() local foe = spawn('{game.enemies[0]}')\n{uses}\n"
        "assert_equal(game.this_entity, nil) step() assert(not foe.is_alive) end)"
    )
    runner = Runner(game)
    (case,) = runner.cases(runner.suite.files["all"])
    assert runner.run(case, 0).failure is None


def test_the_manual_has_the_whole_table():
    manual = (Path(__file__).parents[1] / "docs/testing.md").read_text()
    for function in api.FUNCTIONS:
        assert f"| `{function.signature}` | {function.help} |" in manual
    for field in (*api.ENTITY_FIELDS, *api.GAME_FIELDS, *(f for each in api.OPTIONS.values() for f in each)):
        assert re.search(rf"\| `(game\.)?{field.name}` \| {re.escape(field.help)} \|", manual)
