-- Lua patterns, matched in Lua so that backtracking spends the script's budget.
--
-- A pattern compiles to a chain of steps. `step:run(subject, position, spans)` matches that step and all
-- after it, and returns the position just past the match, or nil. Capture n is recorded as `spans[n]`,
-- its first position, and `spans[-n]`, the position past its end. The chain has no branches, so a retry
-- overwrites every span that a failed attempt wrote.
local host = ...
local spend = host.spend

local error, setmetatable = error, setmetatable
local byte, char, sub = string.byte, string.char, string.sub

local MAXIMUM_CAPTURES = 32
local PERCENT, CARET, DASH, OPEN_BRACKET, CLOSE_BRACKET, CLOSE_PARENTHESIS, ZERO = byte("%^-[])0", 1, -1)

-- Sets ------------------------------------------------------------------------------------------------

-- A set maps its bytes to true. Past the subject's end there is no byte, and no set has nil.
local ANY, SINGLE = {}, {}
for code = 0, 255 do
  ANY[code], SINGLE[code] = true, { [code] = true }
end

-- A negated set lists the bytes it leaves out as false, and inherits the rest.
local NEGATED = { __index = ANY }

-- By the byte after `%`: the set, and its members as a list. ASCII only, whatever the locale.
local CLASS, CLASS_MEMBERS = {}, {}
for letter, ranges in pairs({
  a = "A-Za-z", c = "\0-\31\127", d = "0-9", g = "!-~", l = "a-z", p = "!-/:-@[-`{-~",
  s = "\t-\r ", u = "A-Z", w = "0-9A-Za-z", x = "0-9A-Fa-f", z = "\0",
}) do
  for name, opening in pairs({ [byte(letter)] = "[", [byte(letter) - 32] = "[^" }) do
    local set, members = {}, {}
    for code = 0, 255 do
      if string.find(char(code), opening .. ranges .. "]") then
        set[code], members[#members + 1] = true, code
      end
    end
    CLASS[name], CLASS_MEMBERS[name] = set, members
  end
end

-- The position of the `]` that ends a set whose members start at `first`. The first may itself be `]`.
local function end_of_set(pattern, first)
  local position = first
  repeat
    position = position + (byte(pattern, position) == PERCENT and 2 or 1)
    if position > #pattern then
      return nil
    end
  until byte(pattern, position) == CLOSE_BRACKET
  return position
end

-- Returns the set that opens at `position` and the position after it, or nil if it never closes.
local function read_set(pattern, position)
  local included = byte(pattern, position + 1) ~= CARET
  position = position + (included and 1 or 2)
  local closing = end_of_set(pattern, position)
  if not closing then
    return nil
  end
  local set = included and {} or setmetatable({}, NEGATED)
  while position < closing do
    local first, second, third = byte(pattern, position, position + 2)
    if first == PERCENT then
      local members = CLASS_MEMBERS[second] or { second }
      for index = 1, #members do
        set[members[index]] = included
      end
      position = position + 2
    elseif second == DASH and position + 2 < closing then
      for code = first, third do
        set[code] = included
      end
      position = position + 3
    else
      set[first] = included
      position = position + 1
    end
  end
  return set, closing + 1
end

-- Steps -----------------------------------------------------------------------------------------------

local function accept(_, _, position)
  return position
end

local function accept_at_end(_, subject, position)
  return position > #subject and position or nil
end

-- As in stock Lua, a fault in a pattern is reported only when matching gets that far.
local function raise(step)
  error(step.message, 0)
end

local function match_one(step, subject, position, spans)
  if step.set[byte(subject, position)] then
    return step.rest:run(subject, position + 1, spans)
  end
end

local function match_optional(step, subject, position, spans)
  return match_one(step, subject, position, spans) or step.rest:run(subject, position, spans)
end

local function match_longest(step, subject, position, spans)
  local set, rest, furthest = step.set, step.rest, position
  while set[byte(subject, furthest)] do
    furthest = furthest + 1
  end
  for resume = furthest, position + step.minimum, -1 do
    local finish = rest:run(subject, resume, spans)
    if finish then
      return finish
    end
  end
end

local function match_shortest(step, subject, position, spans)
  local set, rest = step.set, step.rest
  while true do
    local finish = rest:run(subject, position, spans)
    if finish or not set[byte(subject, position)] then
      return finish
    end
    position = position + 1
  end
end

local function record_position(step, subject, position, spans)
  spans[step.slot] = position
  return step.rest:run(subject, position, spans)
end

local function match_balanced(step, subject, position, spans)
  local opener, closer, depth = step.opener, step.closer, 1
  if byte(subject, position) ~= opener then
    return nil
  end
  for index = position + 1, #subject do
    local code = byte(subject, index)
    if code == closer then
      depth = depth - 1
      if depth == 0 then
        return step.rest:run(subject, index + 1, spans)
      end
    elseif code == opener then
      depth = depth + 1
    end
  end
end

local function match_frontier(step, subject, position, spans)
  if step.set[byte(subject, position) or 0] and not step.set[byte(subject, position - 1) or 0] then
    return step.rest:run(subject, position, spans)
  end
end

local function match_earlier_capture(step, subject, position, spans)
  local first, past = spans[step.capture], spans[-step.capture]
  if not past then
    return nil
  end
  local finish = position + past - first
  spend((past - first) // 8)
  if sub(subject, position, finish - 1) == sub(subject, first, past - 1) then
    return step.rest:run(subject, finish, spans)
  end
end

-- Compiling -------------------------------------------------------------------------------------------

-- A reader takes (pattern, position, program) and returns a step and the position after its text, or
-- only a step if the chain ends there.

local function fault(message)
  return { run = raise, message = message }
end

local UNCLOSED_SET = fault("malformed pattern (missing ']')")

local REPEATERS = {
  [byte("*")] = { run = match_longest, minimum = 0 },
  [byte("+")] = { run = match_longest, minimum = 1 },
  [byte("-")] = { run = match_shortest },
  [byte("?")] = { run = match_optional },
}

local function repeatable(set, pattern, position)
  local repeater = REPEATERS[byte(pattern, position)]
  if repeater then
    return { run = repeater.run, set = set, minimum = repeater.minimum, rest = false }, position + 1
  end
  return { run = match_one, set = set, rest = false }, position
end

local function read_literal(pattern, position)
  return repeatable(SINGLE[byte(pattern, position)], pattern, position + 1)
end

local function read_balanced(pattern, position)
  local opener, closer = byte(pattern, position + 2, position + 3)
  if not closer then
    return fault("malformed pattern (missing arguments to '%b')")
  end
  return { run = match_balanced, opener = opener, closer = closer }, position + 4
end

local function read_frontier(pattern, position)
  if byte(pattern, position + 2) ~= OPEN_BRACKET then
    return fault("missing '[' after '%f' in pattern")
  end
  local set, after = read_set(pattern, position + 2)
  return set and { run = match_frontier, set = set } or UNCLOSED_SET, after
end

local function read_earlier_capture(pattern, position, program)
  local capture = byte(pattern, position + 1) - ZERO
  if capture == 0 or capture > program.capture_count or program.is_open[capture] then
    return fault("invalid capture index %" .. capture)
  end
  return { run = match_earlier_capture, capture = capture }, position + 2
end

local ESCAPE_READERS = { [byte("b")] = read_balanced, [byte("f")] = read_frontier }
for digit = 0, 9 do
  ESCAPE_READERS[ZERO + digit] = read_earlier_capture
end

local READERS = {}

READERS[PERCENT] = function(pattern, position, program)
  local code = byte(pattern, position + 1)
  if not code then
    return fault("malformed pattern (ends with '%')")
  elseif ESCAPE_READERS[code] then
    return ESCAPE_READERS[code](pattern, position, program)
  end
  return repeatable(CLASS[code] or SINGLE[code], pattern, position + 2)
end

READERS[byte(".")] = function(pattern, position)
  return repeatable(ANY, pattern, position + 1)
end

READERS[OPEN_BRACKET] = function(pattern, position)
  local set, after = read_set(pattern, position)
  if not set then
    return UNCLOSED_SET
  end
  return repeatable(set, pattern, after)
end

READERS[byte("$")] = function(pattern, position)
  if position == #pattern then
    return { run = accept_at_end }
  end
  return read_literal(pattern, position)
end

READERS[byte("(")] = function(pattern, position, program)
  local capture = program.capture_count + 1
  if capture > MAXIMUM_CAPTURES then
    return fault("too many captures")
  end
  local is_position = byte(pattern, position + 1) == CLOSE_PARENTHESIS
  program.capture_count, program.is_open[capture] = capture, not is_position
  return { run = record_position, slot = capture, rest = false }, position + (is_position and 2 or 1)
end

READERS[CLOSE_PARENTHESIS] = function(_, position, program)
  for capture = program.capture_count, 1, -1 do
    if program.is_open[capture] then
      program.is_open[capture] = false
      return { run = record_position, slot = -capture, rest = false }, position + 1
    end
  end
  return fault("invalid pattern capture")
end

local ACCEPT = { run = accept }

-- Compiles `pattern` from `position` on. The program's `rest` is its first step.
local function compile(pattern, position)
  local program = { capture_count = 0, is_open = {}, rest = false }
  local last = program
  while position <= #pattern do
    last.rest, position = (READERS[byte(pattern, position)] or read_literal)(pattern, position, program)
    if not position then
      return program
    end
    last = last.rest
  end
  last.rest = ACCEPT
  return program
end

-- The first match that starts between `first` and `last` and does not end at `taken`: its start, the
-- position past it, and its spans.
local function search(program, subject, first, last, taken)
  local step, spans = program.rest, {}
  local run = step.run
  for start = first, last do
    local finish = run(step, subject, start, spans)
    if finish and finish ~= taken then
      return start, finish, spans
    end
  end
end

return { compile = compile, search = search }
