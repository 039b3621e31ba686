-- The built-ins of OpenBOR Script, and the loading of translations that call them.
--
-- Most come straight from the property table. The PARTS add those that need Lua's own state, each as
-- `function builtins.name`, which is how scripting/builtins.py finds them without running anything.

local host = ...
local error, ipairs, load, next, type = error, ipairs, load, next, type
local lower, sub = string.lower, string.sub

local PARTS = {
  "basics",
  "drawing",
  "sound",
  "variables",
  "arrays",
  "maths",
  "strings",
  "files",
  "campaign",
  "roster",
  "legacy",
  "front_end",
}

local bridge, operators = host.import("bridge"), host.import("openbor/operators")
bridge.pointer_methods = operators.pointer_methods

local library = {
  LUA_GLOBALS = { "get_entity_property", "set_entity_property", "openborconstant" },
  operators = operators,
  services = host.dialect.services,
  builtins = {},
  -- Built-ins whose names start with `_` in the table, which only the PARTS call.
  natives = {},
  -- By a built-in's name: the function for each value of the argument that selects a property.
  selected = {},
  -- The same for sub-properties, as "property.part".
  parts = {},
  -- Forms of the built-ins for variables, for a name that is known to be a string or an integer.
  keyed = {},
  -- By the metatable of a kind of pointer: the function by which free() releases one,
  freers = {},
  -- and { kind, describe, revive } if it can go to the next level as a string or a number.
  -- The key "handle" serves for the pointers of the property table.
  carriers = {},
  -- All that a snapshot must hold. A part adds its own tables here as it loads, and never replaces them.
  state = { units = {}, operators = operators.state },
}
host.openbor = library
local builtins, selected, units = library.builtins, library.selected, library.state.units

local members = {} -- by native function
local make_batch = host.import("openbor/batches")(members, bridge.bind_batch)

local function bind(member)
  local native = bridge.bind(0, member)
  members[native] = member
  return native
end

local function shown(value)
  return type(value) == "string" and "'" .. sub(value, 1, 60) .. "'" or "of that kind"
end
library.shown = shown
library.whole = operators.whole

-- The metatable for a new kind of pointer, which is an empty table.
function library.pointer_kind()
  local metatable = { __metatable = false }
  for event, method in next, operators.pointer_methods do
    metatable[event] = method
  end
  return metatable
end

-- Makes the built-in `name`, which hands over to one of `choices` by its argument at `position`, from 0.
function library.dispatch(name, position, choices)
  local function choose(key)
    return choices[key] or type(key) == "string" and choices[lower(key)]
      or error(name .. "() has no property " .. shown(key), 0)
  end
  selected[name] = choices
  if position == 0 then
    builtins[name] = function(key, ...)
      return (choose(key)(...))
    end
  else
    builtins[name] = function(subject, key, ...)
      return (choose(key)(subject, ...))
    end
  end
end

local families = {}
for _, family in ipairs(host.families) do
  families[family.owner] = families[family.owner]
    or { readers = {}, writers = {}, has_constants = family.prefix ~= "" }
  if family.reader ~= "" then
    library.dispatch(family.reader, family.position, families[family.owner].readers)
  end
  if family.writer ~= "" then
    library.dispatch(family.writer, family.position, families[family.owner].writers)
  end
end

for _, property in ipairs(host.properties) do
  local name, number, family = property.name, property.number, families[property.owner]
  if family then
    family.readers[name], family.writers[name] = bind(number), bind(number + host.WRITING)
    if family.has_constants then
      family.readers[number], family.writers[number] = family.readers[name], family.writers[name]
    end
  elseif property.owner == "function" then
    (sub(name, 1, 1) == "_" and library.natives or builtins)[name] = bind(number)
  end
end

for _, part in ipairs(PARTS) do
  host.import("openbor/" .. part)
end
host.import("openbor/carrying")

local function select_property(name, key)
  return selected[name][key] or library.parts[name][key]
end

-- By the table of a translation's functions, some of which may be another's. A reload needs to know.
local chunk_names = setmetatable({}, { [host.MODE] = "k" })
library.chunk_names = chunk_names

local function run_unit(unit, helpers)
  local source, chunk_name = host.unit_source(unit)
  local environment = {}
  chunk_names[environment] = chunk_name
  local chunk, fault = host.aside(load, source, chunk_name, "t", environment)
  if not chunk then
    error(fault, 0)
  end
  local runtime = {
    builtins = builtins,
    keyed = library.keyed,
    select = select_property,
    batch = make_batch,
    operators = operators,
    helpers = helpers,
  }
  function runtime.import(index)
    return library.import_unit(host.unit_import(unit, index))
  end
  return environment, chunk(runtime)
end
library.run_unit = run_unit

-- Returns its functions, which all that import it share.
function library.import_unit(unit)
  if not units[unit] then
    -- It is there before it has run, for a file that it imports and that imports it.
    local functions = {}
    units[unit] = functions
    local environment, defined = run_unit(unit)
    chunk_names[functions] = chunk_names[environment]
    for name, value in next, defined do
      functions[name] = value
    end
  end
  return units[unit]
end

return library
