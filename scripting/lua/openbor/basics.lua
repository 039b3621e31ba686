-- The built-ins that look at values, and log().

local host = ...
local library = host.openbor
local builtins, text, spend = library.builtins, library.operators.text, host.spend
local error, type, number_type, gsub, real_metatable = error, type, math.type, string.gsub, debug.getmetatable

local LOG_COST = 200
local EMPTY, INTEGER, DECIMAL, POINTER, STRING = 0, 1, 2, 5, 6 -- the VT_ constants
local TYPES = { ["nil"] = EMPTY, integer = INTEGER, float = DECIMAL, string = STRING }

function builtins.typeof(value)
  return TYPES[number_type(value) or type(value)] or POINTER
end

function builtins.isempty(value)
  return value == nil and 1 or 0
end

-- What a script forgets to free is collected, and freeing anything else does nothing.
function builtins.free(pointer)
  local freer = library.freers[real_metatable(pointer)]
  if freer then
    freer(pointer)
  else
    library.natives._release(pointer)
  end
end

function builtins.log(value)
  local line = text(value)
  spend(LOG_COST + #line)
  host.log((gsub(gsub(line, "^\n", ""), "\n$", "")))
end

function builtins.openborconstant(name)
  return type(name) == "string" and library.services.constant(name)
    or error("openborconstant() has no constant " .. library.shown(name), 0)
end
