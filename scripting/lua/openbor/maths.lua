-- OpenBOR Script's arithmetic functions. Angles are degrees, and results are the same on every machine.

local host = ...
local library = host.openbor
local builtins, whole, random_bits = library.builtins, library.whole, host.random_bits
local exact, signed = host.import("library/elementary"), library.operators.signed
local error, type, abs, floor, sqrt = error, type, math.abs, math.floor, math.sqrt

local DEGREE = math.pi / 180
local MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407

-- After srand(), draws come from its seed instead of from the world.
local generator = {}
library.state.generator = generator

local function number(value, caller)
  return type(value) == "number" and value + 0.0 or error(caller .. "() needs a number", 0)
end

local function integer(value, caller)
  return whole(value) or error(caller .. "() needs a number", 0)
end

function builtins.rand()
  local seed = generator.seed and generator.seed * MULTIPLIER + INCREMENT
  generator.seed = seed
  return signed(seed and seed >> 32 or random_bits())
end

function builtins.srand(seed)
  generator.seed = integer(seed, "srand")
end

-- Whole right angles give exact results.
local function sine_of_whole(degrees)
  degrees = degrees % 360
  return degrees % 180 == 0 and 0.0 or exact.sin(degrees * DEGREE)
end

function builtins.sin(degrees)
  return sine_of_whole(integer(degrees, "sin"))
end

function builtins.cos(degrees)
  return sine_of_whole(integer(degrees, "cos") + 90)
end

function builtins.ssin(degrees)
  return exact.sin(number(degrees, "ssin") * DEGREE)
end

function builtins.scos(degrees)
  return exact.cos(number(degrees, "scos") * DEGREE)
end

function builtins.asin(sine)
  return exact.asin(number(sine, "asin")) / DEGREE
end

function builtins.acos(cosine)
  return exact.acos(number(cosine, "acos")) / DEGREE
end

function builtins.atan(tangent)
  return exact.atan(number(tangent, "atan")) / DEGREE
end

function builtins.sqrt(value)
  return sqrt(number(value, "sqrt"))
end

function builtins.pow(base, exponent)
  return exact.pow(number(base, "pow"), number(exponent, "pow")) + 0.0
end

function builtins.trunc(value)
  return whole(number(value, "trunc")) or 0
end

-- Halves go away from zero.
function builtins.round(value)
  local size = floor(abs(number(value, "round")) + 0.5) + 0.0
  return value < 0 and 0.0 - size or size
end
