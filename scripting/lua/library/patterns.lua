-- `string.find`, `match`, `gmatch` and `gsub`.
local host = ...
local check = host.import("library/arguments")
local matcher = host.import("library/matcher")
local join = host.import("library/join")
local number_to_text = host.import("library/text").from_number
local spend = host.spend
local reject_type, check_integer, check_position, check_string =
  check.reject_type, check.integer, check.position, check.string
local compile, search = matcher.compile, matcher.search

local error, type = error, type
local larger, smaller = math.max, math.min
local byte, find, sub = string.byte, string.find, string.sub

local CARET, PERCENT, ZERO = byte("^%0", 1, -1)
local FIRST_WINDOW = 32

local function slice(subject, first, past)
  if past - first >= 16 then
    spend((past - first) // 16)
  end
  return sub(subject, first, past - 1)
end

local function capture_value(program, subject, spans, capture)
  if program.is_open[capture] then
    error("unfinished capture", 0)
  end
  local past = spans[-capture]
  return past and slice(subject, spans[capture], past) or spans[capture]
end

local function captures_from(capture, program, subject, spans)
  if capture == program.capture_count then
    return capture_value(program, subject, spans, capture)
  end
  return capture_value(program, subject, spans, capture), captures_from(capture + 1, program, subject, spans)
end

local function captures_or_match(program, subject, start, finish, spans)
  if program.capture_count == 0 then
    return slice(subject, start, finish)
  end
  return captures_from(1, program, subject, spans)
end

local function check_search(subject, pattern, first, name)
  subject, pattern = check_string(subject, 1, name), check_string(pattern, 2, name)
  return subject, pattern, larger(check_position(first, 3, name, 1, #subject), 1)
end

local function first_match(subject, pattern, first)
  local anchored = byte(pattern) == CARET
  local program, last = compile(pattern, anchored and 2 or 1), #subject + 1
  return program, search(program, subject, first, anchored and smaller(first, last) or last)
end

-- Searches windows of doubling size, so that the charge follows the distance to the match and not the
-- length of the subject.
local function find_plain(subject, needle, first)
  local last_start, window = #subject - #needle + 1, FIRST_WINDOW
  while first <= last_start do
    window = smaller(window, last_start - first + 1)
    spend(window + (window + 8) * #needle // 64)
    local start, finish = find(sub(subject, first, first + window + #needle - 2), needle, 1, true)
    if start then
      return first + start - 1, first + finish - 1
    end
    first, window = first + window, window * 2
  end
  return nil
end

local function has_magic(pattern)
  spend(#pattern * 2)
  return find(pattern, "[$%%(*+.?[^-]")
end

local library = {}

function library.find(subject, pattern, first, plain)
  subject, pattern, first = check_search(subject, pattern, first, "find")
  if plain or not has_magic(pattern) then
    return find_plain(subject, pattern, first)
  end
  local program, start, finish, spans = first_match(subject, pattern, first)
  if not start then
    return nil
  elseif program.capture_count == 0 then
    return start, finish - 1
  end
  return start, finish - 1, captures_from(1, program, subject, spans)
end

function library.match(subject, pattern, first)
  subject, pattern, first = check_search(subject, pattern, first, "match")
  local program, start, finish, spans = first_match(subject, pattern, first)
  if not start then
    return nil
  end
  return captures_or_match(program, subject, start, finish, spans)
end

-- The iterator's progress is in upvalues, where a snapshot finds it.
function library.gmatch(subject, pattern, first)
  subject, pattern, first = check_search(subject, pattern, first, "gmatch")
  local program, taken = compile(pattern, 1), nil
  return function()
    local start, finish, spans = search(program, subject, taken or first, #subject + 1, taken)
    if start then
      taken = finish
      return captures_or_match(program, subject, start, finish, spans)
    end
  end
end

-- What `%0` to `%9` stand for in a replacement.
local function numbered_capture(capture, program, subject, start, finish, spans)
  if capture == 0 or capture == 1 and program.capture_count == 0 then
    return slice(subject, start, finish)
  elseif capture > program.capture_count then
    error("invalid capture index %" .. capture, 0)
  end
  return capture_value(program, subject, spans, capture)
end

local function replacement_text(value)
  local kind = type(value)
  if kind == "string" then
    return value
  elseif kind == "number" then
    return number_to_text(value)
  end
  error("invalid replacement value (a " .. kind .. ")", 0)
end

-- Each replacer takes the replacement and a match, and returns the new text, or false to keep the old.
local REPLACERS = {}

REPLACERS["function"] = function(replacement, ...)
  return (replacement(captures_or_match(...)))
end

function REPLACERS.table(replacement, ...)
  return replacement[numbered_capture(1, ...)]
end

function REPLACERS.string(template, ...)
  spend(#template // 8)
  local percent = find(template, "%", 1, true)
  if not percent then
    return template
  end
  local pieces, count, position = {}, 0, 1
  while percent do
    local code = byte(template, percent + 1) or 0
    local piece = "%"
    if code >= ZERO and code <= ZERO + 9 then
      piece = replacement_text(numbered_capture(code - ZERO, ...))
    elseif code ~= PERCENT then
      error("invalid use of '%' in replacement string", 0)
    end
    pieces[count + 1], pieces[count + 2] = sub(template, position, percent - 1), piece
    count, position = count + 2, percent + 2
    percent = find(template, "%", position, true)
  end
  pieces[count + 1] = sub(template, position)
  return join(pieces, count + 1, "")
end

function library.gsub(subject, pattern, replacement, limit)
  subject, pattern = check_string(subject, 1, "gsub"), check_string(pattern, 2, "gsub")
  limit = check_integer(limit, 4, "gsub", #subject + 1)
  if type(replacement) == "number" then
    replacement = number_to_text(replacement)
  end
  local replace = REPLACERS[type(replacement)] or reject_type(replacement, 3, "gsub", "string/function/table")
  local anchored = byte(pattern) == CARET
  local program, last = compile(pattern, anchored and 2 or 1), #subject + 1
  if anchored then
    last, limit = 1, smaller(limit, 1)
  end

  local pieces, count, copied, matches, taken = {}, 0, 1, 0, nil
  while matches < limit do
    local start, finish, spans = search(program, subject, taken or 1, last, taken)
    if not start then
      break
    end
    matches, taken = matches + 1, finish
    local value = replace(replacement, program, subject, start, finish, spans)
    if value then
      pieces[count + 1], pieces[count + 2] = slice(subject, copied, start), replacement_text(value)
      count, copied = count + 2, finish
    end
  end
  pieces[count + 1] = slice(subject, copied, #subject + 1)
  return join(pieces, count + 1, ""), matches
end

return library
