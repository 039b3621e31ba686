"""A bare Lua runtime with the script library, the snapshotter and the least host they need."""

from pathlib import Path

from lupa.lua54 import LuaRuntime

from scripting import direct, direct_state

LUA_FOLDER = Path(__file__).parent.parent / "scripting" / "lua"

HOST = b"""
local read, native_loops = ...
local modules, handles, budget = {}, {}, math.huge
host, ledger = {native_loops = native_loops, MODE = "__mode"}, {spent = 0}

function host.import(name)
  modules[name] = modules[name] or assert(load(read(name), "=" .. name, "t"))(host)
  return modules[name]
end

function host.spend(amount)
  assert(amount >= 0, "negative charge")
  ledger.spent = ledger.spent + amount
  if ledger.spent > budget then error("budget exhausted", 0) end
end

function host.handle_of(value) return handles[value] end

math.randomseed(1)
function host.random_bits() return table.remove(draws) or math.random(0, 0xFFFFFFFF) end
draws = {}

local ENGINE_OBJECT = {__metatable = false}
function engine_object(handle)
  local object = setmetatable({}, ENGINE_OBJECT)
  handles[object] = handle
  return object
end

-- Returns the instructions run, the amount spent, and the results of pcall.
function metered(limit, action)
  local instructions = 0
  budget, ledger.spent = limit, 0
  debug.sethook(function()
    instructions = instructions + 1
    if instructions > limit and debug.getinfo(2, "f").func ~= metered then error("budget exhausted", 0) end
  end, "", 1)
  local succeeded, result = pcall(action)
  debug.sethook()
  budget = math.huge
  return instructions, ledger.spent, succeeded, result
end

safe, state = host.import("library/init"), host.import("state")
state.freeze(safe)
state.freeze(host)

function script(source)
  local environment = {pcall = pcall, engine_object = engine_object}
  for name, value in pairs(safe) do environment[name] = value end
  return assert(load(source, "@script.lua", "t", environment)), environment
end
"""


class BareLua:
    """`host` runs code with the real globals, `run` with the script library alone."""

    def __init__(self, is_direct=False):
        self.runtime = LuaRuntime(encoding=None)
        loops = self.runtime.table()
        if is_direct and direct.AVAILABLE:
            direct_state.provide(self.runtime, loops)
        self.runtime.execute(HOST, lambda name: (LUA_FOLDER / f"{name.decode()}.lua").read_bytes(), loops)
        self.globals = self.runtime.globals()

    def host(self, source, *arguments):
        return self.runtime.execute(source.encode(), *arguments)

    def load(self, source):
        return self.globals[b"script"](source.encode())[0]

    def run(self, source, *arguments):
        return self.load(source)(*arguments)

    def metered(self, action, limit=200_000):
        return self.globals[b"metered"](limit, action)
