-- The exact part of `math`, and random numbers from the world's generator.
local host = ...
local check = host.import("library/arguments")
local spend, random_bits = host.spend, host.random_bits
local reject, check_integer, check_number = check.reject, check.integer, check.number

local error, select = error, select
local math_type, unsigned_less = math.type, math.ult

-- IEEE 754 fixes these results, so they stay native.
local library = {}
for _, name in ipairs({
  "abs", "ceil", "deg", "floor", "fmod", "huge", "maxinteger", "mininteger",
  "modf", "pi", "rad", "sqrt", "tointeger", "type", "ult",
}) do
  library[name] = math[name]
end

-- The stock ones also take strings, and could compare thousands of long ones in a single call.
local function numbers_only(name, choose)
  return function(...)
    local count = select("#", ...)
    local best, second = ...
    if count == 2 and math_type(best) and math_type(second) then
      return choose(best, second)
    end
    spend(count)
    local values = { ... }
    best = check_number(best, 1, name)
    for index = 2, count do
      best = choose(best, check_number(values[index], index, name))
    end
    return best
  end
end

library.min = numbers_only("min", math.min)
library.max = numbers_only("max", math.max)

local DRAW_RANGE = 1 << 32

local function random_64_bits()
  local high = random_bits()
  return high << 32 | random_bits()
end

-- Uniform in 0..span, both read as unsigned. Draws that would favour some results are made again.
local function random_up_to(span)
  if unsigned_less(span, DRAW_RANGE) then
    local count = span + 1
    local fair_limit = DRAW_RANGE - DRAW_RANGE % count
    local draw
    repeat
      draw = random_bits()
    until draw < fair_limit
    return draw % count
  end
  local spare_bits = 0
  while span << spare_bits > 0 do
    spare_bits = spare_bits + 1
  end
  local draw
  repeat
    draw = random_64_bits() >> spare_bits
  until not unsigned_less(span, draw)
  return draw
end

function library.random(...)
  local count = select("#", ...)
  local low, high = ...
  if count == 0 then
    return (random_64_bits() >> 11) * 0x1p-53
  elseif count == 1 then
    low, high = 1, check_integer(low, 1, "random")
    if high == 0 then
      return random_64_bits()
    end
  elseif count == 2 then
    low, high = check_integer(low, 1, "random"), check_integer(high, 2, "random")
  else
    error("wrong number of arguments", 0)
  end
  if low > high then
    reject(count, "random", "interval is empty")
  end
  return low + random_up_to(high - low)
end

-- The world owns the seed; replays and netplay depend on that.
function library.randomseed() end

return library
