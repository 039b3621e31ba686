-- What translated OpenBOR Script needs where Lua's own operators would give another answer.
--
-- An operation that makes no sense for its operands gives NULL, and a comparison with NULL is false.
-- Nil and numbers get no metatable, since that would change the errors of scripts written in Lua.

local host = ...
local spend = host.spend
local error, next, pcall, rawget, type = error, next, pcall, rawget, type
local getinfo, real_metatable = debug.getinfo, debug.getmetatable
local find, format = string.find, string.format
local fmod, modf, number_type, to_integer = math.fmod, math.modf, math.type, math.tointeger

local WORD, SIGN = 0xFFFFFFFF, 0x80000000
local NULL_TEXT = "<VT_EMPTY>   Unitialized" -- OpenBOR's spelling
local BYTES_PER_INSTRUCTION = 8

local NULL = {} -- stands in for nil as an operand, and is never a result
local operators = { NULL = NULL, ZERO = { [0] = true, [""] = true } }

-- Scripts join pointers to strings to make keys, so each pointer needs a text of its own.
-- Snapshots must hold `operators.state` for the texts to come out the same after a rewind.
local state = { numbers = setmetatable({}, { [host.MODE] = "k" }), count = 0 }
operators.state = state

local function pointer_text(pointer)
  local handle = host.handle_of(pointer)
  if handle then
    return "#" .. handle
  end
  if not state.numbers[pointer] then
    state.count = state.count + 1
    state.numbers[pointer] = state.count
  end
  return "#p" .. state.numbers[pointer]
end

local function text(value)
  local kind = type(value)
  if kind == "string" then
    return value
  elseif kind ~= "number" then
    return (value == nil or value == NULL) and NULL_TEXT or pointer_text(value)
  elseif number_type(value) == "integer" then
    return value .. ""
  end
  return value == value and format("%f", value) or "nan"
end
operators.text = text

local function join(left, right)
  left, right = text(left), text(right)
  spend((#left + #right) // BYTES_PER_INSTRUCTION)
  return left .. right
end
operators.join = join

function operators.divide(left, right)
  local left_type, right_type = number_type(left), number_type(right)
  if not (left_type and right_type) or right == 0 then
    return nil
  elseif left_type == "float" or right_type == "float" then
    return left / right
  end
  if left >= 0 and right > 0 then
    return left // right
  end
  return (left - fmod(left, right)) // right
end

-- A number cut toward zero; nil for anything else.
local function whole(value)
  local kind = number_type(value)
  return kind == "integer" and value or kind and to_integer((modf(value)))
end
operators.whole = whole

local function on_integers(operation)
  return function(left, right)
    if number_type(left) ~= "integer" or number_type(right) ~= "integer" then
      left, right = whole(left), whole(right)
    end
    return left and right and operation(left, right)
  end
end

local function signed(bits)
  return ((bits & WORD) ~ SIGN) - SIGN
end
operators.signed = signed

operators.remainder = on_integers(function(left, right) return right ~= 0 and fmod(left, right) or nil end)
operators.bit_and = on_integers(function(left, right) return left & right end)
operators.bit_or = on_integers(function(left, right) return left | right end)
operators.bit_xor = on_integers(function(left, right) return left ~ right end)
operators.shift_left = on_integers(function(bits, count) return signed(bits << (count & 31)) end)
operators.shift_right = on_integers(function(bits, count) return signed((bits & WORD) >> (count & 31)) end)

function operators.bit_not(value)
  return number_type(value) == "integer" and ~value or value
end

function operators.fail(message)
  error(message, 0)
end

function operators.caller_of_helpers(runtime)
  return function(name, ...)
    local helper = runtime.helpers and runtime.helpers[name]
    if type(helper) ~= "function" then
      error("the animation script defines no function '" .. name .. "', and none is built in", 0)
    end
    local result = helper(...)
    if type(result) == "boolean" then
      return result and 1 or 0
    end
    return result
  end
end

local function nothing()
  return nil
end

-- OpenBOR compares unlike values by their bytes. Scripts can rely on pointers and strings being above 0.
local function below(left, right)
  return type(left) == "number" and right ~= NULL
end

local MIXED = { __sub = nothing, __mul = nothing, __div = nothing, __lt = below, __le = below }

function MIXED.__add(left, right)
  return (type(left) == "string" or type(right) == "string") and join(left, right) or nil
end

function MIXED.__unm(value)
  return value ~= NULL and value or nil
end

-- A metamethod written in Lua may be handed NULL.
local null_metatable = { __metatable = false }
for event, method in next, MIXED do
  null_metatable[event] = method
end
setmetatable(NULL, null_metatable)

-- Strings and pointers are shared with scripts written in Lua, so their metamethods ask who is calling.
local translated = {}

function operators.adopt_caller()
  translated[getinfo(2, "S").source] = true
end

local function type_name(value)
  local metatable = type(value) == "table" and real_metatable(value)
  local name = metatable and rawget(metatable, "__name")
  return type(name) == "string" and name or type(value)
end

local shared = {}

-- Does what Lua would have done if `event` had no metamethod of ours.
local function as_lua(event, stock, left, right)
  if stock then
    local succeeded, result = pcall(stock, left, right)
    if not succeeded then
      error(result, type(result) == "string" and find(result, "^attempt to ") and 3 or 0)
    end
    return result
  end
  local metatable = real_metatable(right)
  local method = metatable and rawget(metatable, event)
  if method and not shared[method] then
    return (method(left, right))
  end
  local first, second = type_name(left), type_name(right)
  if event ~= "__lt" and event ~= "__le" then
    error("attempt to perform arithmetic on a " .. (first == "number" and second or first) .. " value", 3)
  end
  local operands = first == second and "two " .. first .. " values" or first .. " with " .. second
  error("attempt to compare " .. operands, find(getinfo(3, "S").source, "^=library/") and 0 or 3)
end

local function shared_methods(stock_methods)
  local methods = {}
  for event, ours in next, MIXED do
    local stock = stock_methods[event]
    methods[event] = function(left, right)
      if translated[getinfo(2, "S").source] then
        return ours(left, right)
      end
      return (as_lua(event, stock, left, right))
    end
    shared[methods[event]] = true
  end
  return methods
end

-- For the metatables of pointers. Without these, `pointer > 0` and `pointer + 1` are errors.
operators.pointer_methods = shared_methods({})

local string_metatable = real_metatable("")
for event, method in next, shared_methods(string_metatable) do
  string_metatable[event] = method
end

return operators
