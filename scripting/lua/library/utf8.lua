-- The stock `utf8` functions behind argument checks and charges.
local host = ...
local check = host.import("library/arguments")
local spend = host.spend
local reject, check_integer, check_position, check_string =
  check.reject, check.integer, check.position, check.string

local error, select = error, select
local byte = string.byte
local char, codepoint, len, offset = utf8.char, utf8.codepoint, utf8.len, utf8.offset

local INVALID_CODE = "invalid UTF-8 code"

local function is_continuation(text, position)
  return (byte(text, position) or 0) & 0xC0 == 0x80
end

local library = { charpattern = utf8.charpattern }

function library.char(...)
  local count = select("#", ...)
  spend(count * 4)
  local codes = { ... }
  for index = 1, count do
    local code = check_integer(codes[index], index, "char")
    if code < 0 or code > 0x7FFFFFFF then
      reject(index, "char", "value out of range")
    end
  end
  return char(...)
end

function library.len(text, first, last, lax)
  text = check_string(text, 1, "len")
  first, last = check_position(first, 2, "len", 1, #text), check_position(last, 3, "len", -1, #text)
  if first < 1 or first > #text + 1 then
    reject(2, "len", "initial position out of bounds")
  elseif last > #text then
    reject(3, "len", "final position out of bounds")
  elseif first < last then
    spend((last - first) // 2)
  end
  return len(text, first, last, lax)
end

function library.codepoint(text, first, last, lax)
  text = check_string(text, 1, "codepoint")
  first = check_position(first, 2, "codepoint", 1, #text)
  last = check_position(last, 3, "codepoint", first, #text)
  if first < 1 then
    reject(2, "codepoint", "out of bounds")
  elseif last > #text then
    reject(3, "codepoint", "out of bounds")
  elseif first > last then
    return
  end
  spend((last - first + 1) * 2)
  if not len(text, first, last, lax) then
    error(INVALID_CODE, 0)
  end
  return codepoint(text, first, last, lax)
end

function library.offset(text, count, position)
  text, count = check_string(text, 1, "offset"), check_integer(count, 2, "offset")
  position = check_position(position, 3, "offset", count >= 0 and 1 or #text + 1, #text)
  if position < 1 or position > #text + 1 then
    reject(3, "offset", "position out of bounds")
  elseif count ~= 0 and is_continuation(text, position) then
    error("initial position is a continuation byte", 0)
  end
  -- In invalid text, a single character can be as long as the string.
  spend(#text // 8)
  return offset(text, count, position)
end

local function code_iterator(lax)
  return function(text, previous)
    text, previous = check_string(text, 1, "for iterator"), check_integer(previous, 2, "for iterator", 0)
    if previous < 0 or previous >= #text then
      return
    end
    local position = previous + 1
    while is_continuation(text, position) do
      position = position + 1
    end
    if position > #text then
      return
    end
    local code = len(text, position, position, lax) and codepoint(text, position, position, lax)
    if not code or is_continuation(text, position + #char(code)) then
      error(INVALID_CODE, 0)
    end
    return position, code
  end
end

local next_strict_code, next_lax_code = code_iterator(false), code_iterator(true)

function library.codes(text, lax)
  text = check_string(text, 1, "codes")
  if is_continuation(text, 1) then
    reject(1, "codes", INVALID_CODE)
  end
  return lax and next_lax_code or next_strict_code, text, 0
end

return library
