-- Completes getentityproperty() and changeentityproperty(): sub-properties, and what only the host knows.

local host = ...
local library = host.openbor
local error, ipairs, next, type = error, ipairs, next, type
local lower, match = string.lower, string.match

local readers = library.selected.getentityproperty

-- Reading `defense`, the attack type comes before the sub-property.
local NAMED_SECOND = { defense = true }

-- Without a sub-property, the plain property serves if there is one.
local function joined(name, parts, plain, is_named_second)
  local function choose(key)
    return parts[key] or parts[lower(key)]
      or error("the property '" .. name .. "' has no sub-property " .. library.shown(key), 0)
  end
  return function(entity, first, second, ...)
    if is_named_second and type(second) == "string" then
      return (choose(second)(entity, first))
    elseif type(first) == "string" then
      return (choose(first)(entity, second, ...))
    elseif plain then
      return (plain(entity, first, second, ...))
    end
    return nil
  end
end

local function join_parts(builtin, named_second)
  local functions, groups, by_full_name = library.selected[builtin], {}, {}
  library.parts[builtin] = by_full_name
  for _, property in ipairs(host.properties) do
    local name, part = match(property.name, "^(.+)%.(.+)$")
    if part and property.owner == "legacy_entity" then
      groups[name] = groups[name] or {}
      by_full_name[property.name] = functions[property.name]
      groups[name][part], functions[property.name] = functions[property.name], nil
    end
  end
  for name, parts in next, groups do
    functions[name] = joined(name, parts, functions[name], named_second[name])
  end
end

for name, fact in next, {
  path = "path",
  hmapl = "first_hidden",
  hmapu = "last_hidden",
  ["maps.hide_start"] = "first_hidden",
  ["maps.hide_end"] = "last_hidden",
} do
  local model_of = readers[name]
  readers[name] = function(entity)
    local model = model_of(entity)
    return model and library.ask_about_model(model, fact)
  end
end

join_parts("getentityproperty", NAMED_SECOND)
join_parts("changeentityproperty", {})
