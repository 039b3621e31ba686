-- The basic functions, other than `pairs` and `next`.
local host = ...
local check = host.import("library/arguments")
local text = host.import("library/text")
local upper = host.import("library/strings").upper
local handle_of = host.handle_of
local reject, reject_type, check_integer, check_table =
  check.reject, check.reject_type, check.integer, check.table
local text_to_number, value_to_text = text.to_number, text.from_value

local error, rawget, rawset, setmetatable, tonumber, type =
  error, rawget, rawset, setmetatable, tonumber, type
local real_metatable = debug.getmetatable
local find = string.find

-- These are deterministic and do no more work than an operator, so they stay native.
local basics = {
  assert = assert,
  error = error,
  getmetatable = getmetatable,
  ipairs = ipairs,
  rawequal = rawequal,
  rawget = rawget,
  rawlen = rawlen,
  select = select,
  type = type,
  _VERSION = _VERSION,
}

-- `__gc` and `__mode` would show the collector's timing; `__close` runs while a script is being stopped.
local REFUSED_FIELDS = { "__gc", "__close", "__mode" }

local function check_script_table(object, name)
  check_table(object, 1, name)
  if real_metatable(object) and handle_of(object) then
    reject(1, name, value_to_text(object) .. " belongs to the engine")
  end
end

function basics.rawset(object, key, value)
  check_script_table(object, "rawset")
  return rawset(object, key, value)
end

function basics.setmetatable(object, metatable)
  check_script_table(object, "setmetatable")
  if type(metatable) == "table" then
    for index = 1, #REFUSED_FIELDS do
      if rawget(metatable, REFUSED_FIELDS[index]) ~= nil then
        reject(2, "setmetatable", "'" .. REFUSED_FIELDS[index] .. "' is not available to scripts")
      end
    end
  elseif metatable ~= nil then
    reject_type(metatable, 2, "setmetatable", "nil or table")
  end
  local current = real_metatable(object)
  if current and rawget(current, "__metatable") ~= nil then
    error("cannot change a protected metatable", 0)
  end
  return setmetatable(object, metatable)
end

function basics.tonumber(value, base)
  local kind = type(value)
  if base == nil then
    return kind == "number" and value or kind == "string" and text_to_number(value) or nil
  end
  base = check_integer(base, 2, "tonumber")
  if kind ~= "string" then
    reject_type(value, 1, "tonumber", "string")
  elseif base < 2 or base > 36 then
    reject(2, "tonumber", "base out of range")
  end
  -- C decides by locale what a letter is, and what its capital is.
  value = upper(value)
  return not find(value, "[\128-\255]") and tonumber(value, base) or nil
end

basics.tostring = value_to_text

return basics
