-- The built-ins that tell of a module's sets and its level, and shutdown().

local host = ...
local library = host.openbor
local builtins, natives, selected, services = library.builtins, library.natives, library.selected, library.services
local error, ipairs, next, type = error, ipairs, next, type
local spend, text, gsub = host.spend, library.operators.text, string.gsub

local SERVICE_COST = 200

local function asking(service, name)
  return function()
    spend(SERVICE_COST)
    return services[service](name)
  end
end

local function set_fact(name)
  return function(set)
    spend(SERVICE_COST)
    local index = natives._set_index(set) or error("get_set_property() needs what get_set_handle() gives", 0)
    return services.set_fact(index, name)
  end
end

-- A world has one level, so the handle that comes first means nothing.
for _, accessors in ipairs({ selected.get_level_property, selected.set_level_property }) do
  for key, accessor in next, accessors do
    accessors[key] = function(_, value)
      return accessor(value)
    end
  end
end

selected.openborvariant.current_branch = asking("level_text", "current_branch")
for _, name in ipairs({ "maxentityvars", "maxindexedvars", "maxscriptvars" }) do
  selected.openborvariant[name] = asking("variable_count", name)
end
for _, property in ipairs(host.properties) do
  local readers, reader = nil, nil
  if property.owner == "set_property" then
    readers, reader = selected.get_set_property, set_fact(property.name)
  elseif property.owner == "level_property" and property.name == "name" then
    readers, reader = selected.get_level_property, asking("level_text", "name")
  end
  if readers then
    readers[property.name], readers[property.number] = reader, reader
  end
end

-- Any status but 0 reports a fault, so the script stops there and its line is named.
function builtins.shutdown(status, message)
  local line = message == nil and "the module has ended the game" or text(message)
  spend(SERVICE_COST + #line)
  line = gsub(line, "%c+", " ")
  natives._shut_down()
  if status ~= nil and status ~= 0 then
    error("shutdown(): " .. (type(status) == "string" and status .. " " or "") .. line, 0)
  end
  host.print(line)
end
