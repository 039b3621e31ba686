-- Runs the top level of a file of tests, and then one of its tests, under the budget.

local host = ...
local type, xpcall, huge = type, xpcall, math.huge
local getinfo, sethook = debug.getinfo, debug.sethook
local byte, sub = string.byte, string.sub

local SCRIPT_BUDGET = 200000 -- what budget.multiple() counts in
local MOD_FILE = byte("@")
local MOST_CALLS = 1000 -- within one another
local MOST_TRACED = 200

local budget = host.import("budget")
local meter = budget.meter

local is_too_deep = false

-- Restarting the count takes time for each call on the stack, so a deep one forfeits the larger budget.
function budget.multiple()
  is_too_deep = is_too_deep or getinfo(MOST_CALLS, "") ~= nil
  return is_too_deep and 1 or host.BUDGET // SCRIPT_BUDGET
end

-- The calls in the test's own files, innermost first, each as { label, line }.
function host.frames()
  local frames = {}
  for level = 2, MOST_TRACED do
    local frame = getinfo(level, "Sl")
    if not frame then
      break
    elseif byte(frame.source) == MOD_FILE then
      frames[#frames + 1] = { sub(frame.source, 2), frame.currentline }
    end
  end
  return frames
end

-- A halt that passes through pcall comes out as a lack of memory, for which Lua calls no handler.
local describe, halted_at = host.describe, nil
function host.describe(problem)
  problem = describe(problem)
  halted_at = halted_at or problem == "not enough memory" and host.frames() or nil
  return problem
end

host.random_bits = host.import("bridge").object_for(0).random_bits -- the library takes it as it loads
local globals = host.import("testing/globals")
for name, value in pairs(globals.functions) do
  host.constants[name] = value
end
local program = host.import("program")

-- Returns nothing, or what went wrong and where.
local function attempt(action)
  local frames
  local function explain(problem)
    sethook(budget.hook, "", 0)
    frames = host.frames()
    if meter[1] == huge and is_too_deep then
      return "the test is over " .. MOST_CALLS .. " calls deep; does a function call itself without end?"
    elseif meter[1] == huge then
      return "the test ran past its budget of " .. host.BUDGET .. " instructions; "
        .. "is there a loop that never ends, or that forgets to step()?"
    end
    return budget.explain(problem)
  end
  meter[1], meter[2] = 0, 0
  local _, problem = xpcall(function()
    sethook(budget.hook, "", budget.SLICE)
    action()
    sethook(budget.hook, "", 0)
  end, explain)
  sethook(budget.hook, "", 0)
  return type(problem) == "string" and problem or nil, frames or halted_at
end

local runner = { meter = meter }

-- With no problem, the frames are where each test is declared.
function runner.load(source, chunk_name)
  local problem, frames = attempt(program.prepare(0, 0, source, chunk_name))
  return problem, not problem and globals.places or frames
end

function runner.run(index)
  return attempt(globals.bodies[index])
end

return runner
