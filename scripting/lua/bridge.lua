-- The objects through which scripts reach entities and `game`: empty tables with hidden metatables.
-- An adapter sets `bind`, which makes the native function for one member of one object.

local host = ...
local next, setmetatable = next, setmetatable

local bridge = {
  PIN_COUNT = 8192,
  members = { entity = {}, game = {} },
  names = {},
  pointer_methods = {}, -- the operators that OpenBOR Script applies to pointers
  -- One object for each handle, for as long as anything refers to it, so that == and table keys work.
  objects = setmetatable({}, { __mode = "v" }),
  handles = setmetatable({}, { __mode = "k" }),
  explain_unknown = host.explain_unknown,
}
local methods_of = { entity = {}, game = {} }
local handles = bridge.handles
local pinned = {} -- spares the objects of living entities from being collected and made again

for _, property in ipairs(host.properties) do
  bridge.names[property.number] = property.name
  if bridge.members[property.owner] then
    bridge.members[property.owner][property.name] = property.number
    if property.parameters then
      methods_of[property.owner][property.name] = property.number
    end
  end
end

-- Whether this runs depends on the collector, so adapters call it in a coroutine, where no
-- instruction is counted.
function bridge.object_for(handle)
  local object = bridge.objects[handle]
  if object then
    return object
  end
  local bind, methods = bridge.bind, {}
  for name, member in next, methods_of[handle == 0 and "game" or "entity"] do
    methods[name] = bind(handle, member)
  end
  setmetatable(methods, { __index = bind(handle, host.READ) })
  local metatable = { __index = methods, __newindex = bind(handle, host.WRITE), __metatable = false }
  for event, method in next, bridge.pointer_methods do
    metatable[event] = method
  end
  object = setmetatable({}, metatable)
  bridge.objects[handle], handles[object], pinned[handle % bridge.PIN_COUNT] = object, handle, object
  return object
end

function host.handle_of(value)
  return handles[value]
end

return bridge
