-- The globals that scripts see, and the state that they keep.
--
-- Each script file has its own environment, shared by all the entities that use it. Required modules
-- run once for each pack, in a common environment that the pack's scripts can read.

local host = ...
local error, load, next, pcall, rawget, select, type = error, load, next, pcall, rawget, select, type
local setmetatable, getinfo, sethook, concat = setmetatable, debug.getinfo, debug.sethook, table.concat

local game = host.import("bridge").object_for(0)
host.random_bits = game.random_bits
local budget = host.import("budget")
local library = host.import("library/init")
local state = host.import("state")
local origins = host.import("origins")
local aside, spend, describe, to_text = host.aside, host.spend, host.describe, library.tostring

local PRINT_COST = 2000 -- at most a hundred lines a tick
local CATCH_COST = 200
local SETUP_BUDGETS = 25 -- that a call may use before a module's level has played a tick

local root = { environments = {}, packs = {} }

local function copy(source)
  local result = {}
  for key, value in next, source do
    result[key] = value
  end
  return result
end

-- Spends the same instructions whether `problem` came as text or, from the portable adapter, as an exception.
local function caught(problem)
  spend(CATCH_COST)
  problem = describe(problem)
  if problem == "not enough memory" then
    error(problem, 0)
  end
  return problem
end

local function settle(handler, ok, ...)
  if ok then
    return true, ...
  elseif handler then
    return false, select(2, settle(nil, pcall(handler, caught((...)))))
  end
  return false, caught((...))
end

local base = copy(library)
base.game = game

function base.pcall(callable, ...)
  return settle(nil, pcall(callable, ...))
end

-- The handler runs after the stack has unwound, since Lua would run it with the count hook off.
function base.xpcall(callable, handler, ...)
  if type(handler) ~= "function" then
    error("bad argument #2 to 'xpcall' (function expected, got " .. type(handler) .. ")", 0)
  end
  return settle(handler, pcall(callable, ...))
end

function base.print(...)
  local words, length = { ... }, 0
  for index = 1, select("#", ...) do
    words[index] = to_text(words[index])
    length = length + #words[index]
  end
  spend(PRINT_COST + length)
  host.print(concat(words, "\t"))
end

for name, values in next, host.constants do
  base[name] = values
end

local openbor = host.dialect and host.import("openbor/library")
if openbor then
  function budget.multiple()
    return game.tick == 0 and SETUP_BUDGETS or 1
  end
  root.openbor = openbor.state
  base.openbor = openbor.builtins
  for _, name in ipairs(openbor.LUA_GLOBALS) do
    base[name] = openbor.builtins[name]
  end
end

-- A chunk that does not compile fails when it is run.
local function compiled(source, chunk_name, environment)
  local chunk, fault = aside(load, source, chunk_name, "t", environment)
  return chunk or function()
    error(fault, 0)
  end
end

local function require_from(pack, name)
  if type(name) ~= "string" then
    error("bad argument #1 to 'require' (string expected, got " .. type(name) .. ")", 0)
  end
  spend(CATCH_COST + #name)
  local source, chunk_name = host.find_module(pack.number, name)
  if not source then
    error("there is no Scripts/" .. name .. ".lua in this pack to require", 0)
  end
  local entry = pack.modules[chunk_name]
  if entry == false then
    error("'" .. name .. "' requires itself, or failed when it was first required", 0)
  elseif entry == nil then
    pack.modules[chunk_name] = false
    local before = origins.before(pack)
    entry = { name = name, compiled(source, chunk_name, pack.common)(name) }
    pack.modules[chunk_name] = entry
    origins.note(pack, before)
  end
  return entry[1] == nil or entry[1]
end

-- The standard tables are copied for each pack, so that a pack may add to them and have that rewound.
local function new_pack(number)
  local pack = { number = number, modules = {}, globals = {}, scripts = {} }
  for name, value in next, base do
    if name == "openbor" then
      pack.globals[name] = setmetatable({}, { __index = value, __metatable = false })
    else
      pack.globals[name] = type(value) == "table" and value ~= game and copy(value) or value
    end
  end
  function pack.globals.require(name)
    return require_from(pack, name)
  end
  pack.common = copy(pack.globals)
  pack.common._G = pack.common
  return pack
end

local program = {
  root = root,
  environments = root.environments,
  new_pack = new_pack,
  SLICE = budget.SLICE,
  meter = budget.meter,
  hook = budget.hook,
  explain = budget.explain,
  restore = state.restore,
}

-- Returns a script's top level, and the environment that it fills.
function program.compile(pack, source, chunk_name)
  local environment = setmetatable(copy(pack.globals), { __index = pack.common })
  environment._G = environment
  return compiled(source, chunk_name, environment), environment
end

-- Returns a function that runs the script's top level, for the host to call under the budget.
function program.prepare(script, pack_number, source, chunk_name)
  local pack = root.packs[pack_number] or origins.begin(new_pack(pack_number))
  root.packs[pack_number] = pack
  local chunk, environment = program.compile(pack, source, chunk_name)
  return function()
    local before = origins.before(pack)
    chunk()
    root.environments[script], pack.scripts[#pack.scripts + 1] = environment, script
    origins.note(pack, before, environment)
  end
end

-- The same for a translation of OpenBOR Script. `helpers` is a script that is loaded already, or nil.
function program.prepare_translation(script, unit, helpers)
  return function()
    root.environments[script] = openbor.run_unit(unit, root.environments[helpers])
  end
end

-- Returns a script's function: false if it has none, nil if it is not loaded.
-- If there is one, the hook will run after `count` of its instructions. That is one crossing for the portable adapter.
function program.enter(script, name, count)
  local environment = root.environments[script]
  local entry = environment and rawget(environment, name)
  if type(entry) ~= "function" then
    return environment and false
  end
  sethook(budget.hook, "", count + 1) -- the return is the one more
  return entry
end

-- The rows of openbor/carrying.lua, and the saved files by name.
function program.carried()
  return openbor.export_variables(), openbor.state.saved_files
end

function program.line_of_update(script)
  local update = rawget(root.environments[script] or {}, "update")
  local definition = type(update) == "function" and getinfo(update, "S")
  return definition and definition.what == "Lua" and definition.linedefined or 1
end

-- The one from which the most values can be reached.
function program.largest_script()
  local largest, most = nil, -1
  for script, environment in next, root.environments do
    local _, count = state.capture(environment)
    if count > most or count == most and script < largest then
      largest, most = script, count
    end
  end
  return largest or 0
end

function program.capture()
  return state.capture(root)
end

state.freeze(base)
state.freeze(require_from)
if openbor then
  state.freeze(openbor)
  state.thaw(openbor.state)
end

return program
