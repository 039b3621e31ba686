-- The objects through which scripts reach entities and `game`: empty tables with hidden metatables.
--
-- An adapter sets `bind(handle, member)`, which makes the native function for one method of one object.
-- The direct one also sets `read_entity`, `write_entity`, `read_game` and `write_game`, which are metamethods;
-- the portable one sets `fields_of(handle)`, which gives something to index. Both keep the objects of living
-- entities from being collected and made again.

local host = ...
local next, setmetatable = next, setmetatable

local bridge = {
  members = { entity = {}, game = {} },
  names = {},
  pointer_methods = {}, -- the operators that OpenBOR Script applies to pointers
  -- One object for each handle, for as long as anything refers to it, so that == and table keys work.
  objects = setmetatable({}, { [host.MODE] = "v" }),
  handles = setmetatable({}, { [host.MODE] = "k" }),
  closures = {}, -- the same for methods, which the direct adapter binds on demand: by member, then by handle
  explain_unknown = host.explain_unknown,
}
local methods_of = { entity = {}, game = {} }
local handles = bridge.handles
local shared_metatables = {}

for _, property in ipairs(host.properties) do
  bridge.names[property.number] = property.name
  if bridge.members[property.owner] then
    bridge.members[property.owner][property.name] = property.number
    if property.parameters then
      methods_of[property.owner][property.name] = property.number
      bridge.closures[property.number] = setmetatable({}, { [host.MODE] = "v" })
    end
  end
end

local function new_metatable(index, newindex)
  local metatable = { __index = index, __newindex = newindex, __metatable = false }
  for event, method in next, bridge.pointer_methods do
    metatable[event] = method
  end
  return metatable
end

local function metatable_for(handle)
  local owner = handle == 0 and "game" or "entity"
  if not bridge.fields_of then
    shared_metatables[owner] = shared_metatables[owner]
      or new_metatable(bridge["read_" .. owner], bridge["write_" .. owner])
    return shared_metatables[owner]
  end
  local fields, methods = bridge.fields_of(handle), {}
  for name, member in next, methods_of[owner] do
    methods[name] = bridge.bind(handle, member)
  end
  return new_metatable(setmetatable(methods, { __index = fields }), fields)
end

-- Whether this runs depends on the collector, so adapters call it in a coroutine, where no
-- instruction is counted.
function bridge.object_for(handle)
  local object = bridge.objects[handle]
  if not object then
    object = setmetatable({}, metatable_for(handle))
    bridge.objects[handle], handles[object] = object, handle
  end
  return object
end

function host.handle_of(value)
  return handles[value]
end

return bridge
