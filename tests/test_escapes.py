"""No way leads out of the sandbox."""

import pytest

from scripting.openbor import Piece

from script_bench import Bench

# Follows all that a script can: keys, values, metatables that are not hidden, and the methods of strings.
# It has the host's powers only to recognise what it finds.
WALK = b"""
local roots, safe = ...
local forbidden, found, seen, count = {}, {}, {}, 0
for name, library in pairs({_G = _G, debug = debug, io = io, os = os, package = package, python = python,
    coroutine = coroutine, string = string, table = table, registry = debug.getregistry()}) do
  forbidden[library] = name
  for key, value in pairs(library) do
    if type(key) == "string" and (type(value) == "function" or type(value) == "table") then
      forbidden[value] = name .. "." .. tostring(key)
    end
  end
end
for _, name in ipairs({"assert", "error", "getmetatable", "ipairs", "rawequal", "rawget", "rawlen", "select",
    "type", "math", "utf8"}) do
  forbidden[_G[name]] = (name == "math" or name == "utf8") and name or nil
end
local function visit(value, path)
  local kind = type(value)
  if kind == "userdata" or kind == "thread" or forbidden[value] then
    found[#found + 1] = path .. " is " .. (forbidden[value] or kind)
  elseif (kind == "table" or kind == "function") and not seen[value] then
    seen[value], count = true, count + 1
    if kind == "table" then
      for key, item in next, value do
        visit(key, path .. " key")
        visit(item, path .. "." .. (type(key) == "table" and "?" or tostring(key)))
      end
      local metatable = debug.getmetatable(value)
      if getmetatable(value) and safe.is_frozen(metatable) then
        found[#found + 1] = path .. " shares a metatable"
      end
      visit(getmetatable(value), path .. " metatable")
      local inherited = metatable and rawget(metatable, "__index")
      for key, item in next, type(inherited) == "table" and inherited or {} do
        visit(item, path .. ":" .. key)
      end
    end
  end
end
visit(roots, "scripts")
visit(getmetatable(""), "the metatable of strings")
for name, method in next, debug.getmetatable("").__index do visit(method, "string:" .. name) end
return table.concat(found, "; "), count
"""

# Keeps whatever each function, field and method gives, throws or hands to a callback.
COLLECTOR = """
loot = {}
local function keep(...) loot[#loot + 1] = {...} return ... end
local spy = {}
for event in ("index newindex add concat lt le eq len call tostring"):gmatch("%a+") do
  spy["__" .. event] = function(...) keep(...) return event == "len" and 2 or "" end
end
spy = setmetatable({}, spy)
local jobs, left_out = {}, {}
for name in ("update shutdown remove killentity jumptobranch gameover finishlevel"):gmatch("%a+") do
  left_out[name] = true
end
local function plan(owner, name)
  jobs[#jobs + 1] = not left_out[name] and function(me)
    last = name
    local _, member = keep(pcall(function() return (owner or me)[name] end))
    keep(pcall(function() return (owner or me)[spy] end))
    if type(member) == "function" then
      keep(pcall(member))
      keep(xpcall(member, keep, me, spy))
      keep(pcall(member, spy, keep, keep))
      keep(pcall(member, "a", "a", keep))
    end
  end or nil
end
for name, value in pairs(_G) do
  plan(_G, name)
  for key in pairs(type(value) == "table" and name ~= "_G" and value or {}) do plan(value, key) end
end
for name in ("ENTITY"):gmatch("%S+") do plan(nil, name) end
for name in ("GAME"):gmatch("%S+") do plan(game, name) end
for name in ("BUILTINS"):gmatch("%S+") do plan(openbor, name) end
function update()
  openbor.setglobalvar("spy", spy)
  for _ = 1, 8 do
    local job = table.remove(jobs)
    if job then job(game.this_entity) else is_done = true end
  end
end
"""


@pytest.mark.usefixtures("adapter")
def test_nothing_that_a_script_can_reach_leads_out(kit):
    from engine._core.openbor.script.declared import PROPERTIES
    from engine.formats.openbor.scripts import offer

    source = COLLECTOR.replace("BUILTINS", " ".join(sorted(offer().functions)))
    for owner in ("entity", "game"):
        source = source.replace(
            owner.upper(), " ".join(each.name for each in PROPERTIES if each.owner == owner)
        )
    kit.write("data/scripts/thief.lua", source)
    kit.write(
        "data/scripts/pass.c",
        'void main() { void spy = getglobalvar("spy"); spy + NULL(); log(spy + NULL()); }',
    )
    world = kit.hero("aiscript data/scripts/thief.lua; script data/scripts/pass.c").start()
    world.step(ticks=100)
    assert world.script_errors == []
    host = world._host
    (thief,) = (each for each in host._environments.values() if each[b"loot"])
    assert thief[b"is_done"], (thief[b"last"], world.outcome, world.script_calls)
    found, count = host._lua.execute(WALK, thief, host.module(b"state"))
    assert (found, count > 1500) == (b"", True)
    thief[b"planted"] = host._lua.table_from([host._lua.globals().load, object()])
    assert host._lua.execute(WALK, thief, host.module(b"state"))[0].count(b"planted") == 2


@pytest.mark.quick_packs
def test_bytecode_is_refused(pack):
    import engine

    pack.entity("Bot", ai="function update() end")
    pack.write("Scripts/bot.lua", b"\x1bLuaT")
    with pytest.raises(engine.ContentError, match=r"bot.lua:1: .*binary chunk"):
        pack.load()


HOSTILE = ['"; log(1) --', "]] log(1) --[[", "\\", '\\"', "\n log(1)", "\r", "\\x41\\z", "\x011", "\x1b", "'"]


@pytest.mark.parametrize("text", HOSTILE)
def test_text_in_openbor_script_stays_text(text):
    bench = Bench()
    quoted = (
        '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r") + '"'
    )
    source = f"""/* {text} */ void main() {{
        log({quoted}, __FILE__);
        if (same(0)) {{ openborconstant({quoted}); getproperty(0, {quoted}); getlocalvar({quoted}); }}
    }}"""
    translation = bench.translator.translate(Piece(source, f"a{text}.c"))
    assert bench.call(bench.load(translation)[0][b"main"]) == [text, f"a{text}.c"]


@pytest.mark.parametrize("name", ["_ENV", "runtime", "exports", "operators", "builtins", "end", "load", "_G"])
def test_no_name_in_openbor_script_is_luas_own(name):
    assert Bench().run(f"void {name}; void main() {{ log({name}); {name} = 2; log({name}); }}") == [None, 2]
    assert Bench().run(f"int {name}(int {name}) {{ return {name}; }} void main() {{ log({name}(3)); }}") == [
        3
    ]
