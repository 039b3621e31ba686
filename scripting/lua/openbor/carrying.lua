-- Takes the game's variables from one level to the next, as rows of { holder, key, kind, value }.
--
-- Holder 1 has the globals, 2 the indexed variables, and each later one is an array. A row of kind "array" has a
-- holder as its value, and one of kind "size" gives its holder's. Other pointers go by `library.carriers`.

local host = ...
local library = host.openbor
local builtins, state, carriers = library.builtins, library.state, library.carriers
local ipairs, next, type, real_metatable, sort = ipairs, next, type, debug.getmetatable, table.sort

local function numbers_first(left, right)
  if type(left) ~= type(right) then
    return type(left) == "number"
  end
  return left < right
end

local function sorted_keys(variables)
  local keys = {}
  for key in next, variables do
    keys[#keys + 1] = key
  end
  sort(keys, numbers_first)
  return keys
end

function library.export_variables()
  local rows, arrays, holder_of = {}, { false, false }, {}

  local function add(holder, key, value)
    local kind, carrier = "value", carriers[host.handle_of(value) and "handle" or real_metatable(value)]
    if value and state.arrays[value] then
      holder_of[value] = holder_of[value] or #arrays + 1
      arrays[holder_of[value]] = state.arrays[value]
      kind, value = "array", holder_of[value]
    elseif carrier then
      kind, value = carrier.kind, carrier.describe(value)
    elseif type(value) ~= "string" and (type(value) ~= "number" or value - value ~= 0) then
      value = nil
    end
    rows[#rows + 1] = { holder, key, value and kind or "null", value or 0 }
  end

  local function add_all(holder, variables)
    for _, key in ipairs(sorted_keys(variables)) do
      add(holder, key, variables[key])
    end
  end

  add_all(1, state.globals)
  add_all(2, state.indexed)
  local holder = 3
  while arrays[holder] do
    local array = arrays[holder]
    rows[#rows + 1] = { holder, 0, "size", array.size }
    add_all(holder, array.items)
    for _, name in ipairs(array.names) do
      add(holder, name, array.named[name][1])
    end
    holder = holder + 1
  end
  return rows
end

local pointers, revivers = {}, {}
for _, carrier in next, carriers do
  revivers[carrier.kind] = carrier.revive
end

function revivers.value(value)
  return value
end

function revivers.array(holder)
  return pointers[holder]
end

for _, row in ipairs(host.dialect.variables) do
  pointers[row[1]] = row[3] == "size" and builtins.array(row[4]) or pointers[row[1]]
end
for _, row in ipairs(host.dialect.variables) do
  local holder, key, revive = row[1], row[2], revivers[row[3]]
  local value = revive and revive(row[4])
  if holder <= 2 then
    (holder == 1 and state.globals or state.indexed)[key] = value
  elseif pointers[holder] and row[3] ~= "size" then
    builtins.set(pointers[holder], key, value)
  end
end
