-- Argument checks with Lua's coercions and wording. Errors carry no position: the host adds the mod's.
local host = ...
local text = host.import("library/text")

local error, type = error, type
local math_type, tointeger = math.type, math.tointeger
local number_to_text, text_to_number = text.from_number, text.to_number

local function reject(position, name, reason)
  error("bad argument #" .. position .. " to '" .. name .. "' (" .. reason .. ")", 0)
end

local function reject_type(value, position, name, expected)
  reject(position, name, expected .. " expected, got " .. type(value))
end

local function check_number(value, position, name)
  if math_type(value) then
    return value
  end
  return type(value) == "string" and text_to_number(value) or reject_type(value, position, name, "number")
end

-- With a `default`, the argument is optional.
local function check_integer(value, position, name, default)
  if value == nil and default then
    return default
  elseif math_type(value) == "integer" then
    return value
  end
  return tointeger(check_number(value, position, name))
    or reject(position, name, "number has no integer representation")
end

local function check_string(value, position, name)
  if type(value) == "string" then
    return value
  end
  return math_type(value) and number_to_text(value) or reject_type(value, position, name, "string")
end

local function check_table(value, position, name)
  if type(value) ~= "table" then
    reject_type(value, position, name, "table")
  end
end

-- A string position that counts from the end when negative, as one that counts from the start.
local function check_position(value, position, name, default, length)
  local index = check_integer(value, position, name, default)
  if index >= 0 then
    return index
  end
  return index < -length and 0 or length + index + 1
end

-- The length of a table, whose `__len` may return anything.
local function check_list(list, position, name)
  check_table(list, position, name)
  local length = #list
  if type(length) == "string" then
    length = text_to_number(length)
  end
  return tointeger(length) or error("object length is not an integer", 0)
end

return {
  reject = reject,
  reject_type = reject_type,
  number = check_number,
  integer = check_integer,
  string = check_string,
  table = check_table,
  position = check_position,
  list = check_list,
}
