"""The analysis of Lua: what it must follow, and what must raise no alarm."""

from pathlib import Path

import pytest

import scripting
from engine.content.diagnostics import Report
from engine.lint.lua import Chunk, Surface, User, review_scripts
from engine.lint.lua.surface import FUNCTIONS, LIBRARIES

LIBRARY = {
    "chores": "local M = {} function M.all(who) who.check_being_hit() end SHARED = 1 return M",
    "broken": "return {",
}


def warnings_of(body):
    script = Chunk("ai.lua", f"function update() local me = game.this_entity\n{body}\nend")
    library = {name: Chunk(f"{name}.lua", text) for name, text in LIBRARY.items()}
    surface, report = Surface("pack", library, ["Galsia"], ["laugh"], {"Mode": ["hurt"]}), Report()
    user = User("Thug", {0, 1, 29}, ("update", "on_frame"), "enemy", must_take_hits=True)
    review_scripts(surface, {script: [user]}, LIBRARY, report)
    return [each.message for each in report.diagnostics]


@pytest.mark.parametrize(
    "body",
    [
        "local me = {helth = 1} print(me.helth, me.other)",
        "do local game = {} print(game.anything) end",
        "local function x_of(thing) return thing.x end x_of({x = 1}) x_of(me)",
        "local target = me target = {goal = 1} print(target.goal)",
        "local minds = {} minds[me] = {anger = 0} print(minds[me].anger, minds[me].calm)",
        "local list = {me} rawset(list, 1, {}) print(list[1].own)",
        "local function fill(...) local t = ... t[1] = {} end local all = {me} fill(all) print(all[1].own)",
        "local t = setmetatable({me}, {__index = function() return {} end}) print(t[game.tick].own)",
        "local Mind = {} Mind.__index = Mind function Mind:think() return self.anger end "
        "setmetatable({body = me}, Mind):think()",
        "for i = 1, 10 do me['custom_value_' .. i] = 0 end",
        "function math.sign(n) return n end print(math.sign(1), ('x'):rep(2))",
        "count = (count or 0) + 1 if DEBUGGING then print(count) end",
        "_G['made' .. 1] = 1 print(made1)",
        "local unpack = table.unpack or unpack",
        "local _ENV = {own = 1} local x = own",
        "require('chores').all(me) return false",
        "local ok, chores = pcall(require, 'chores') chores.all(me) print(SHARED) return false",
        "pcall(me.check_being_hit) return false",
        "require('broken').all(me) print(FROM_IT) return false",
        "local states = {rest = function(who) who:check_being_hit() end} states[me.mode](me) return false",
        "local function far() return false end return far() or true",
        "local PIXEL = 65.536 print(me.position_x < 2 * PIXEL, me.position_x < PIXEL, me.position_x > 0)",
        "print(me.position_x / 65.536 < 60, me.position_x < 5000, me.health < 60, me.impulse_x > 100)",
        "local speed = 1 speed = speed * 200 me.impulse_x = speed me.position_x = me.position_x + 100",
        "if me.is_airborne then me.impulse_y = 300 end",
        "local sound = 'none' if me.is_boss then sound = 'laugh' end me.play_sound(sound)",
        "me.get_nearest_opponent().set_animation(77)",
        "print(me.name == 'Someone of another pack', game.this_player or game.this_enemy)",
        "local a <const>, b = 0x1p4, [==[ me.helth ]] ]==] --[[ me.helth ]] goto on ::on:: b = a // 1 ~ ~2",
        "repeat local done = true until done",
        "print(" + " .. ".join(["'x'"] * 150) + ")",
    ],
)
def test_sound_lua_raises_no_alarm(body):
    assert warnings_of(body) == []


@pytest.mark.parametrize(
    "body",
    [
        "local foe = me.is_boss and me.get_nearest_opponent() or nil print(foe.helth)",
        "local function foe() return 1, me.grab_partner end local _, other = foe() print(other.helth)",
        "local list = {} table.insert(list, me) for _, each in ipairs(list) do print(each.helth) end",
        "local seen = {[me] = true} for each in pairs(seen) do print(each.helth) end",
        "local list = {me} table.sort(list, function(one) return one.helth end)",
        "local Mind = {} Mind.__index = Mind function Mind:think() return self.body.helth end "
        "setmetatable({body = me}, Mind):think()",
        "pcall(function(who) print(who['helth']) end, me)",
        "if last then print(last.helth) end last = me",
    ],
)
def test_an_entity_is_followed_wherever_it_is_kept(body):
    (warning,) = warnings_of(body)
    assert "did you mean 'health'?" in warning


def test_a_check_for_hits_that_is_never_called_does_not_count():
    (warning,) = warnings_of("local function brace() me.check_being_hit() end return false")
    assert "never calls check_being_hit()" in warning


def test_the_grammar_takes_the_engines_own_lua():
    files = sorted((Path(scripting.__file__).parent / "lua" / "library").glob("[a-f]*.lua"))
    assert files
    assert [file.name for file in files if Chunk("", file.read_text(encoding="utf-8")).tree is None] == []


def test_the_globals_that_it_knows_are_the_sandboxs(pack):
    source = """
        function update()
          for name, value in pairs(_G) do
            if type(value) == "function" then print(name) end
          end
          for _, name in ipairs({ "math", "string", "table", "utf8" }) do
            for key in pairs(_G[name]) do kept = (kept or "") .. name .. "." .. key .. " " end
          end
          print(kept)
        end
    """
    pack.entity("Spy", ai=source)
    world = pack.arena()
    world.spawn("Spy", x=100, depth=190)
    world.step()
    known = [f"{name}.{key}" for name, keys in LIBRARIES.items() for key in keys.split()]
    printed = {word for line in world.read_log() for word in line.text.split()}
    assert printed == {*known, *FUNCTIONS.split(), "update"}
