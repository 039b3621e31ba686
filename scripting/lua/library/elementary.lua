-- Trigonometry, exponentials and logarithms from operations that IEEE 754 fixes to the last bit.
-- Each function brings its argument near zero and sums a Taylor series there. The compiler folds the
-- coefficients, and `^` appears nowhere because it calls the C library.
local host = ...
local check_number = host.import("library/arguments").number

local abs, fmod, sqrt = math.abs, math.fmod, math.sqrt
local pack, unpack = string.pack, string.unpack

local INFINITY <const> = 1e999
local NAN = INFINITY - INFINITY
local PI <const> = 0x1.921fb54442d18p+1

-- Adding and then subtracting this rounds a float below 2^51 to a whole number.
local ROUNDER <const> = 0x1.8p52

local function check_float(value, position, name)
  return check_number(value, position, name) * 1.0
end

-- The product, and what rounding took from it. Halves of 26 bits multiply exactly.
local function exact_product(a, b)
  local product, a_spread, b_spread = a * b, a * 134217729.0, b * 134217729.0
  local a_high, b_high = a_spread - (a_spread - a), b_spread - (b_spread - b)
  local a_low, b_low = a - a_high, b - b_high
  return product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low
end

local library = {}

-- Sine, cosine and tangent ----------------------------------------------------------------------------

-- Pi/2 in three parts. The first two have 30 bits, so their multiples are exact up to LARGE_ANGLE.
local RIGHT_ANGLE_1 <const> = 0x1.921fb54p+0
local RIGHT_ANGLE_2 <const> = 0x1.10b46118p-30
local RIGHT_ANGLE_3 <const> = 0x1.313198a2e037p-61
local LARGE_ANGLE <const> = 1e7

-- The angle as quarter turns (0 to 3) and a rest within pi/4 of zero.
local function split_angle(angle)
  if angle > LARGE_ANGLE or angle < -LARGE_ANGLE then
    -- Off by less than the spacing of floats at `angle`.
    angle = fmod(angle, 2 * PI)
  end
  local turns = angle * (2 / PI) + ROUNDER - ROUNDER
  return turns % 4, angle - turns * RIGHT_ANGLE_1 - turns * RIGHT_ANGLE_2 - turns * RIGHT_ANGLE_3
end

local function small_sine(x)
  if x == 0 then
    return x
  end
  local z = x * x
  local sum = -1 / 39916800 + z * (1 / 6227020800 + z * (-1 / 1307674368000 + z * (1 / 355687428096000)))
  return x + x * z * (-1 / 6 + z * (1 / 120 + z * (-1 / 5040 + z * (1 / 362880 + z * sum))))
end

local function small_cosine(x)
  local z = x * x
  local sum = -1 / 3628800 + z * (1 / 479001600 + z * (-1 / 87178291200 + z * (1 / 20922789888000)))
  return 1 + z * (-1 / 2 + z * (1 / 24 + z * (-1 / 720 + z * (1 / 40320 + z * sum))))
end

function library.sin(angle)
  local turns, rest = split_angle(check_float(angle, 1, "sin"))
  local value = (turns == 0 or turns == 2) and small_sine(rest) or small_cosine(rest)
  return turns >= 2 and -value or value
end

function library.cos(angle)
  local turns, rest = split_angle(check_float(angle, 1, "cos"))
  local value = (turns == 0 or turns == 2) and small_cosine(rest) or small_sine(rest)
  return (turns == 1 or turns == 2) and -value or value
end

function library.tan(angle)
  local turns, rest = split_angle(check_float(angle, 1, "tan"))
  local sine, cosine = small_sine(rest), small_cosine(rest)
  return (turns == 0 or turns == 2) and sine / cosine or -cosine / sine
end

-- Their inverses --------------------------------------------------------------------------------------

local ARCTANGENT_OF_EIGHTHS = {
  [0] = 0.0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061,
  0.5585993153435624, 0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
}

-- For a slope from 0 to 1: the angle of the eighth below it, plus the angle between the two.
local function shallow_angle(slope)
  local eighths = slope * 8 // 1
  local below = eighths / 8
  local x = (slope - below) / (1 + slope * below)
  local z = x * x
  local sum = -1 / 11 + z * (1 / 13 + z * (-1 / 15 + z * (1 / 17)))
  sum = -1 / 3 + z * (1 / 5 + z * (-1 / 7 + z * (1 / 9 + z * sum)))
  return ARCTANGENT_OF_EIGHTHS[eighths] + (x + x * z * sum)
end

local function has_minus_sign(x)
  return x < 0 or x == 0 and 1 / x < 0
end

local function angle_of(y, x)
  if x ~= x or y ~= y then
    return NAN
  end
  local rise, run = abs(y), abs(x)
  local angle
  if rise == run then
    angle = rise == 0 and 0.0 or PI / 4
  elseif rise < run then
    angle = shallow_angle(rise / run)
  else
    angle = PI / 2 - shallow_angle(run / rise)
  end
  if has_minus_sign(x) then
    angle = PI - angle
  end
  return has_minus_sign(y) and -angle or angle
end

function library.atan(y, x)
  return angle_of(check_float(y, 1, "atan"), x == nil and 1.0 or check_float(x, 2, "atan"))
end

function library.asin(sine)
  sine = check_float(sine, 1, "asin")
  return angle_of(sine, sqrt((1 - sine) * (1 + sine)))
end

function library.acos(cosine)
  cosine = check_float(cosine, 1, "acos")
  return angle_of(sqrt((1 - cosine) * (1 + cosine)), cosine)
end

-- Exponentials and logarithms -------------------------------------------------------------------------

-- The high part of ln 2 has 40 bits, so its product with any exponent is exact.
local LN_2_HIGH <const> = 0x1.62e42fefa2p-1
local LN_2_LOW <const> = 0x1.9ef35793c7673p-41
local LN_2 <const> = LN_2_HIGH + LN_2_LOW
local INVERSE_LN_10_HIGH <const> = 0x1.bcb7b1526e50ep-2
local INVERSE_LN_10_LOW <const> = 0x1.95355baaafad3p-57

-- Beyond this, e^x is zero or infinite.
local EXPONENT_LIMIT <const> = 750

-- Half the range of exponents: scaling takes two steps, so that it can overflow or end up subnormal.
local POWER_OF_TWO = { [0] = 1.0 }
for exponent = 1, EXPONENT_LIMIT / LN_2 // 2 + 2 do
  POWER_OF_TWO[exponent] = POWER_OF_TWO[exponent - 1] * 2
  POWER_OF_TWO[-exponent] = 1 / POWER_OF_TWO[exponent]
end

local function times_power_of_two(x, exponent)
  local half = exponent // 2
  return x * POWER_OF_TWO[half] * POWER_OF_TWO[exponent - half]
end

-- e^(high + low), where `low` holds bits that do not fit in `high`.
local function exponential(high, low)
  if not (high > -EXPONENT_LIMIT and high < EXPONENT_LIMIT) then
    return high < 0 and 0.0 or high * INFINITY
  end
  local doublings = high * (1 / LN_2) + ROUNDER - ROUNDER
  high, low = high - doublings * LN_2_HIGH, low - doublings * LN_2_LOW
  local x = high + low
  local sum = 1 / 3628800 + x * (1 / 39916800 + x * (1 / 479001600 + x * (1 / 6227020800)))
  sum = 1 / 720 + x * (1 / 5040 + x * (1 / 40320 + x * (1 / 362880 + x * sum)))
  sum = 1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120 + x * sum)))
  local head = 1 + high
  return times_power_of_two(head + (1 - head + high + low + x * x * sum), doublings)
end

-- For a positive finite x = m * 2^exponent, with m within a factor sqrt 2 of 1: the exponent, and ln m
-- as a high and a low part.
local function split_logarithm(x)
  local exponent = 0
  if x < 0x1p-1022 then
    x, exponent = x * 0x1p64, -64
  end
  local doublings = (unpack("i8", pack("d", x)) >> 52) - 1023
  local m = times_power_of_two(x, -doublings)
  if m > 1.4142135623730951 then
    m, doublings = m / 2, doublings + 1
  end
  -- ln m = 2 (s + s^3/3 + s^5/5 + ...) for s = (m - 1) / (m + 1).
  local excess = m - 1
  local s = excess / (m + 1)
  local product, product_error = exact_product(s, excess)
  local s_error = (excess - 2 * s - product - product_error) / (m + 1)
  local z = s * s
  local sum = 1 / 15 + z * (1 / 17 + z * (1 / 19 + z * (1 / 21 + z * (1 / 23))))
  sum = 1 / 3 + z * (1 / 5 + z * (1 / 7 + z * (1 / 9 + z * (1 / 11 + z * (1 / 13 + z * sum)))))
  return exponent + doublings, 2 * s, 2 * (s * z * sum + s_error * (1 + z))
end

-- ln x as a rounded value and the rest, for a positive finite x.
local function logarithm(x)
  local exponent, high, low = split_logarithm(x)
  local whole = exponent * LN_2_HIGH
  local head = whole + high
  low = whole - head + high + (low + exponent * LN_2_LOW)
  high = head + low
  return high, head - high + low
end

local function is_positive_and_finite(x)
  return x > 0 and x < INFINITY
end

local function natural_logarithm(x)
  if is_positive_and_finite(x) then
    return (logarithm(x))
  end
  return x == 0 and -INFINITY or x > 0 and INFINITY or NAN
end

function library.exp(x)
  return exponential(check_float(x, 1, "exp"), 0.0)
end

-- Bases 2 and 10 have their own paths so that their powers give whole numbers.
function library.log(x, base)
  x = check_float(x, 1, "log")
  if base == nil then
    return natural_logarithm(x)
  end
  base = check_float(base, 2, "log")
  if base == 2 and is_positive_and_finite(x) then
    local exponent, high, low = split_logarithm(x)
    return exponent + (high + low) / LN_2
  elseif base == 10 and is_positive_and_finite(x) then
    local high, low = logarithm(x)
    local product, product_error = exact_product(high, INVERSE_LN_10_HIGH)
    return product + (product_error + high * INVERSE_LN_10_LOW + low * INVERSE_LN_10_HIGH)
  end
  return natural_logarithm(x) / natural_logarithm(base)
end

local function unsigned_power(base, exponent)
  if base == 1 then
    return 1.0
  elseif not is_positive_and_finite(base) then
    return exponential(exponent * natural_logarithm(base), 0.0)
  elseif exponent == 0.5 then
    return sqrt(base)
  end
  local high, low = logarithm(base)
  local product, product_error = exact_product(exponent, high)
  return exponential(product, product_error + exponent * low)
end

-- The deterministic stand-in for `^`, with the same special cases.
function library.pow(base, exponent)
  base, exponent = check_float(base, 1, "pow"), check_float(exponent, 2, "pow")
  if exponent == 0 then
    return 1.0
  elseif exponent == 1 then
    return base
  elseif exponent == 2 then
    return base * base
  elseif base < 0 and base > -INFINITY and exponent // 1 ~= exponent then
    return NAN
  end
  local power = unsigned_power(abs(base), exponent)
  return has_minus_sign(base) and exponent % 2 == 1 and -power or power
end

return library
