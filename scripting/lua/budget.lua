-- Stops runaway scripts after a fixed amount of work, the same on every machine.
--
-- A count hook fires after each SLICE instructions, and the library charges for work done inside C.
-- Adapters start the hook before each call, and afterwards add `meter` to the tick's tally and zero it.
-- The limits that end a run are in scripting/limits.py.

local host = ...
local error, pcall, type, huge, wrap, pause_clock = error, pcall, type, math.huge, coroutine.wrap, host.pause_clock
local gethook, getinfo, getlocal, sethook = debug.gethook, debug.getinfo, debug.getlocal, debug.sethook
local byte, find, gsub, sub = string.byte, string.find, string.gsub, string.sub

local BUDGET = 200000
local SLICE = 1000
local DEEPEST_CALL = 30000 -- restarting the count takes time for each call on the stack
local ALARM = 3 -- as in innards.pxd
local LONG_STRING = 1024
local MOD_FILE = byte("@")
local COUNTED, CHARGED = 1, 2 -- apart, because the hook can fire in the middle of a charge

local budget = { SLICE = SLICE, meter = { 0, 0 } }
local meter = budget.meter
local hook, exhaustion

-- "file:line: " of the innermost call in a mod's file; empty if tail calls have left none.
local function position()
  for level = 2, 200 do
    local frame = getinfo(level, "Sl")
    if not frame then
      break
    elseif byte(frame.source) == MOD_FILE then
      return sub(frame.source, 2) .. ":" .. frame.currentline .. ": "
    end
  end
  return ""
end

-- Replaced for modules, whose scripts set a level up in one call.
function budget.multiple()
  return 1
end

-- From here on every instruction raises the error again, so no pcall can swallow it.
local function exhaust(is_too_deep)
  sethook(hook, "", 0)
  if meter[COUNTED] ~= huge then
    meter[COUNTED], meter[CHARGED] = huge, BUDGET * budget.multiple()
    exhaustion = position() .. "the script ran past its budget of " .. (
      is_too_deep and DEEPEST_CALL .. " calls within one another; does a function call itself without end?"
      or meter[CHARGED] .. " instructions in one tick; is there a loop that never ends?"
    )
  end
  sethook(hook, "", 1)
  error(exhaustion, 0)
end

-- Comparing or joining long strings is one instruction of any length. The operands pass through
-- the running function's registers, so a slice costs as much as the longest string found there.
local function longest_string_in_use()
  local longest, index = 0, 1
  if byte(getinfo(3, "S").source) == MOD_FILE then
    local name, value = getlocal(3, index)
    while name do
      if type(value) == "string" and #value > longest then
        longest = #value
      end
      index = index + 1
      name, value = getlocal(3, index)
    end
  end
  return longest > LONG_STRING and longest or 0
end

function hook()
  local _, _, count = gethook()
  if count == ALARM then
    exhaust()
  elseif getinfo(DEEPEST_CALL + 2, "") then
    exhaust(true)
  end
  local counted = meter[COUNTED] + SLICE + longest_string_in_use()
  if counted + meter[CHARGED] > BUDGET and counted + meter[CHARGED] > BUDGET * budget.multiple() then
    exhaust()
  end
  meter[COUNTED] = counted
  return sethook(hook, "", SLICE) -- restarts the count, which this function's own work has run down
end
budget.hook = hook

function host.spend(instructions)
  local charged = meter[CHARGED] + instructions
  if not (charged + meter[COUNTED] <= BUDGET or charged + meter[COUNTED] <= BUDGET * budget.multiple()) then
    exhaust()
  end
  meter[CHARGED] = charged
end

local function off_the_clock(action, ...)
  pause_clock(1)
  local succeeded, first, second = pcall(action, ...)
  pause_clock(-1)
  if not succeeded then
    error(first, 0)
  end
  return first, second
end

-- Does work of the engine's, in a coroutine, where no instruction is counted. Its time counts as loading.
function host.aside(action, ...)
  return wrap(off_the_clock)(action, ...)
end

-- The message handler of every call into a script: makes text that starts with file and line.
function budget.explain(problem)
  sethook(hook, "", 0)
  if meter[COUNTED] == huge then
    return exhaustion
  end
  if type(problem) == "userdata" then
    problem = host.describe(problem)
  end
  if problem == "not enough memory" then
    return problem
  elseif type(problem) == "number" then
    problem = problem .. ""
  elseif type(problem) ~= "string" then
    problem = "error() was given a " .. type(problem) .. " value instead of a message"
  end
  problem = gsub(sub(problem, 1, 2000), "^library/[%w_]+:%d+: ", "")
  return find(problem, "^[^\n]-%.[Ll][Uu][Aa]:%d+:") and problem or position() .. problem
end

return budget
