-- The string functions that involve neither patterns nor formats.
local host = ...
local check = host.import("library/arguments")
local spend = host.spend
local reject, check_integer, check_position, check_string =
  check.reject, check.integer, check.position, check.string

local select = select
local larger, smaller = math.max, math.min
local byte, char, gsub, rep, reverse, sub =
  string.byte, string.char, string.gsub, string.rep, string.reverse, string.sub

local RECASE_COST_PER_BYTE = 6

local library = {}

function library.len(text)
  return #check_string(text, 1, "len")
end

function library.sub(text, first, last)
  text = check_string(text, 1, "sub")
  local length = #text
  first = larger(check_position(first, 2, "sub", nil, length), 1)
  last = smaller(check_position(last, 3, "sub", -1, length), length)
  if last - first >= 16 then
    spend((last - first + 16) // 16)
  end
  return sub(text, first, last)
end

function library.byte(text, first, last)
  text = check_string(text, 1, "byte")
  local length = #text
  first = check_position(first, 2, "byte", 1, length)
  if last == nil then
    return byte(text, first)
  end
  first, last = larger(first, 1), smaller(check_position(last, 3, "byte", nil, length), length)
  spend(larger(last - first + 1, 0))
  return byte(text, first, last)
end

function library.char(...)
  local count = select("#", ...)
  spend(count)
  local codes = { ... }
  for index = 1, count do
    local code = check_integer(codes[index], index, "char")
    if code < 0 or code > 255 then
      reject(index, "char", "value out of range")
    end
  end
  return char(...)
end

function library.rep(text, count, separator)
  text, count = check_string(text, 1, "rep"), check_integer(count, 2, "rep")
  separator = separator == nil and "" or check_string(separator, 3, "rep")
  if count > 0 then
    spend(count * (0.5 + (#text + #separator) / 16))
  end
  return rep(text, count, separator)
end

function library.reverse(text)
  text = check_string(text, 1, "reverse")
  spend(#text // 8)
  return reverse(text)
end

-- The stock functions follow the locale, which Python sets from the user's environment.
local function recaser(name, letters, first_code, shift)
  local replacements = {}
  for code = first_code, first_code + 25 do
    replacements[char(code)] = char(code + shift)
  end
  return function(text)
    text = check_string(text, 1, name)
    spend(#text * RECASE_COST_PER_BYTE)
    return (gsub(text, letters, replacements))
  end
end

library.upper = recaser("upper", "[a-z]", byte("a"), byte("A") - byte("a"))
library.lower = recaser("lower", "[A-Z]", byte("A"), byte("a") - byte("A"))

return library
