-- Values to text and back, the same on every platform and in every locale.
local host = ...
local spend, handle_of = host.spend, host.handle_of

local error, rawget, tonumber, tostring, type = error, rawget, tonumber, tostring, type
local real_metatable = debug.getmetatable
local math_type = math.type
local find, gsub = string.find, string.gsub

local FLOAT_TEXT_COST = 50
local GAME_HANDLE = 0

-- C writes the locale's decimal mark.
local function with_decimal_point(digits)
  return (gsub(digits, ",", "."))
end

local function from_number(number)
  if math_type(number) == "integer" then
    return tostring(number)
  elseif number ~= number then
    return "nan"
  end
  spend(FLOAT_TEXT_COST)
  return with_decimal_point(tostring(number))
end

local function to_number(digits)
  spend(#digits)
  if find(digits, ",", 1, true) then
    return nil
  end
  return tonumber(digits)
end

local function from_table(object)
  local metatable = real_metatable(object)
  if metatable == nil then
    return "table"
  end
  local handle = handle_of(object)
  if handle then
    return handle == GAME_HANDLE and "game" or "entity " .. handle
  end
  local describe = rawget(metatable, "__tostring")
  if describe == nil then
    local name = rawget(metatable, "__name")
    return type(name) == "string" and name or "table"
  end
  local description = describe(object)
  if type(description) == "string" then
    return description
  end
  return math_type(description) and from_number(description) or error("'__tostring' must return a string", 0)
end

local CONVERTERS = {
  ["nil"] = tostring,
  boolean = tostring,
  string = function(value)
    return value
  end,
  number = from_number,
  table = from_table,
}

local function from_value(value)
  return (CONVERTERS[type(value)] or type)(value)
end

return {
  from_number = from_number,
  from_value = from_value,
  to_number = to_number,
  with_decimal_point = with_decimal_point,
}
