-- OpenBOR Script's string functions. Those that find nothing give -1.

local host = ...
local library = host.openbor
local builtins, whole, spend = library.builtins, library.whole, host.spend
local error, tonumber, type = error, tonumber, type
local find, match, reverse, sub = string.find, string.match, string.reverse, string.sub

local BYTES_PER_INSTRUCTION = 16
local LONGEST_NUMBER = 64

local function text_of(value, caller)
  if type(value) ~= "string" then
    error(caller .. "() needs a string", 0)
  end
  spend(#value // BYTES_PER_INSTRUCTION)
  return value
end

local function count_of(value, caller)
  local count = whole(value) or error(caller .. "() needs a number of characters", 0)
  return count > 0 and count or 0
end

local function find_plainly(text, part)
  spend(#text * #part // BYTES_PER_INSTRUCTION)
  return (find(text, part, 1, true))
end

function builtins.strlength(text)
  return #text_of(text, "strlength")
end

function builtins.strleft(text, count)
  return sub(text_of(text, "strleft"), 1, count_of(count, "strleft"))
end

-- What is left after the first `count` characters.
function builtins.strright(text, count)
  return text_of(text, "strright") == "" and -1 or sub(text, count_of(count, "strright") + 1)
end

function builtins.strinfirst(text, part)
  local start = find_plainly(text_of(text, "strinfirst"), text_of(part, "strinfirst"))
  return start and sub(text, start) or -1
end

function builtins.strinlast(text, part)
  local start = find_plainly(reverse(text_of(text, "strinlast")), reverse(text_of(part, "strinlast")))
  return start and sub(text, #text - start - #part + 2) or -1
end

-- These two read as much of a number as the text begins with.
function builtins.string_to_int(text)
  local digits = match(sub(text_of(text, "string_to_int"), 1, LONGEST_NUMBER), "^%s*([-+]?%d+)")
  return whole(tonumber(digits or "0"))
end

function builtins.string_to_float(text)
  local start = sub(text_of(text, "string_to_float"), 1, LONGEST_NUMBER)
  local digits, rest = match(start, "^%s*([-+]?%d*%.?%d*)(.*)")
  return (tonumber(digits .. (match(rest, "^[eE][-+]?%d+") or "")) or 0) + 0.0
end
