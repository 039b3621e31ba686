-- OpenBOR Script's named variables: those of a script's instance, of an entity, and of the whole game.

local host = ...
local library = host.openbor
local builtins, keyed, natives, state = library.builtins, library.keyed, library.natives, library.state
local next, type, tointeger = next, type, math.tointeger
local get_instance, get_local, handle_of = natives._instance, natives._local, host.handle_of

local SLOTS = 8192
local NO_ENTITY = -1
local SCRIPTS = 1 << 18 -- as in event_locals.pyx

-- By slot, so that what a departed entity leaves is dropped when the slot is next used.
local by_slot, globals, indexed = {}, {}, {}
state.by_slot, state.globals, state.indexed = by_slot, globals, indexed

-- An entity's variables, and the locals of each of its scripts; nil if it has none and `make` is not set.
local function record_of(handle, make)
  local slot = handle == NO_ENTITY and NO_ENTITY or handle % SLOTS
  local record = by_slot[slot]
  if record and record.handle == handle then
    return record
  elseif make and not (record and record.handle > handle) then
    record = { handle = handle, variables = {}, locals = {} }
    by_slot[slot] = record
    return record
  end
end

-- Names are strings or integers.
local function key_of(name)
  return type(name) == "string" and name or type(name) == "number" and tointeger(name // 1) or ""
end

-- An event's own locals are not among these.
local function own_local(key)
  local instance = get_instance()
  local record = record_of(instance // SCRIPTS)
  local locals = record and record.locals[instance % SCRIPTS]
  return locals and locals[key]
end
keyed.getlocalvar = own_local

function keyed.setlocalvar(key, value)
  local instance = get_instance()
  local scripts, script = record_of(instance // SCRIPTS, true).locals, instance % SCRIPTS
  local locals = scripts[script] or {}
  scripts[script], locals[key] = locals, value
  return 1
end

function keyed.getentityvar(entity, key)
  local handle = handle_of(entity)
  local record = handle and record_of(handle)
  return record and record.variables[key]
end

function keyed.setentityvar(entity, key, value)
  local handle = handle_of(entity)
  local record = handle and record_of(handle, true)
  if record then
    record.variables[key] = value
  end
  return record and 1 or 0
end

for name, variables in next, { globalvar = globals, indexedvar = indexed } do
  keyed["get" .. name] = function(key)
    return variables[key]
  end
  keyed["set" .. name] = function(key, value)
    variables[key] = value
    return 1
  end
end

local event_locals = { self = natives._self }
library.selected.getlocalvar = event_locals
for name, number in next, host.dialect.event_locals do
  event_locals[name] = function()
    return get_local(number) or own_local(name)
  end
end

function builtins.getlocalvar(name)
  local event_local = event_locals[name]
  return event_local and event_local() or own_local(key_of(name))
end

function builtins.setlocalvar(name, value)
  return keyed.setlocalvar(key_of(name), value)
end

function builtins.clearlocalvar()
  local instance = get_instance()
  record_of(instance // SCRIPTS, true).locals[instance % SCRIPTS] = nil
end

function builtins.getentityvar(entity, name)
  return keyed.getentityvar(entity, key_of(name))
end

function builtins.setentityvar(entity, name, value)
  return keyed.setentityvar(entity, key_of(name), value)
end

-- The core's writer of `entvar_collection` only checks the pointer, and gives the entity behind it.
local writers = library.selected.set_entity_property
local source_of = writers.entvar_collection
local function copy_variables(entity, collection)
  local source, copy = record_of(handle_of(source_of(entity, collection)) or NO_ENTITY), {}
  for name, value in next, source and source.variables or copy do
    copy[name] = value
  end
  record_of(handle_of(entity) or NO_ENTITY, true).variables = copy
end
for key, writer in next, writers do
  writers[key] = writer == source_of and copy_variables or writer
end

function builtins.getglobalvar(name)
  return globals[key_of(name)]
end

function builtins.setglobalvar(name, value)
  globals[key_of(name)] = value
  return 1
end

function builtins.clearglobalvar()
  for name in next, globals do
    globals[name] = nil
  end
end

-- An instance's numbered variables are locals whose names no script would choose.
function builtins.getscriptvar(index)
  return own_local("\0" .. key_of(index))
end

function builtins.setscriptvar(index, value)
  return keyed.setlocalvar("\0" .. key_of(index), value)
end

function builtins.getindexedvar(index)
  return indexed[key_of(index)]
end

function builtins.setindexedvar(index, value)
  indexed[key_of(index)] = value
  return 1
end
