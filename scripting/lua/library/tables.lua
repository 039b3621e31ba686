-- The table functions, other than `sort`. Each reads a length once and charges for the range it then
-- works on, so a `__len` that lies gains nothing.
local host = ...
local check = host.import("library/arguments")
local join = host.import("library/join")
local number_to_text = host.import("library/text").from_number
local spend = host.spend
local reject, check_integer, check_list, check_string, check_table =
  check.reject, check.integer, check.list, check.string, check.table

local error, select, type = error, select, type
local unsigned_less, maxinteger = math.ult, math.maxinteger
local move, pack, unpack = table.move, table.pack, table.unpack

local MOVE_COST = 3 -- An element may need a new hash node, and nodes come in powers of two.
local MAXIMUM_RESULTS = 900000 -- Lua's stack holds a million values.

local function charged_move(source, first, last, target, destination)
  if first <= last then
    if first <= 0 and last >= maxinteger + first then
      reject(3, "move", "too many elements to move")
    elseif target > maxinteger - (last - first) then
      reject(4, "move", "destination wrap around")
    end
    spend((last - first + 1.0) * MOVE_COST)
    move(source, first, last, target, destination)
  end
  return destination
end

local library = {}

function library.insert(list, ...)
  local length = check_list(list, 1, "insert")
  local count = select("#", ...)
  if count == 1 then
    list[length + 1] = ...
    return
  elseif count ~= 2 then
    error("wrong number of arguments to 'insert'", 0)
  end
  local position, value = ...
  position = check_integer(position, 2, "insert")
  if not unsigned_less(position - 1, length + 1) then
    reject(2, "insert", "position out of bounds")
  end
  charged_move(list, position, length, position + 1, list)
  list[position] = value
end

function library.remove(list, position)
  local length = check_list(list, 1, "remove")
  position = check_integer(position, 2, "remove", length)
  if position ~= length and unsigned_less(length, position - 1) then
    reject(2, "remove", "position out of bounds")
  end
  local value = list[position]
  if position < length then
    charged_move(list, position + 1, length, position, list)
    position = length
  end
  list[position] = nil
  return value
end

function library.move(source, first, last, target, destination)
  first, last = check_integer(first, 2, "move"), check_integer(last, 3, "move")
  target = check_integer(target, 4, "move")
  check_table(source, 1, "move")
  if destination ~= nil then
    check_table(destination, 5, "move")
  end
  return charged_move(source, first, last, target, destination or source)
end

function library.concat(list, separator, first, last)
  local length = check_list(list, 1, "concat")
  separator = separator == nil and "" or check_string(separator, 2, "concat")
  local pieces, count = {}, 0
  for index = check_integer(first, 3, "concat", 1), check_integer(last, 4, "concat", length) do
    local value = list[index]
    local kind = type(value)
    if kind == "number" then
      value = number_to_text(value)
    elseif kind ~= "string" then
      error("invalid value (" .. kind .. ") at index " .. index .. " in table for 'concat'", 0)
    end
    count = count + 1
    pieces[count] = value
  end
  return join(pieces, count, separator)
end

function library.pack(...)
  spend(select("#", ...))
  return pack(...)
end

function library.unpack(list, first, last)
  check_table(list, 1, "unpack")
  first = check_integer(first, 2, "unpack", 1)
  last = last == nil and check_list(list, 1, "unpack") or check_integer(last, 3, "unpack")
  if first <= last then
    if not unsigned_less(last - first, MAXIMUM_RESULTS) then
      error("too many results to unpack", 0)
    end
    spend(last - first + 1)
  end
  return unpack(list, first, last)
end

return library
