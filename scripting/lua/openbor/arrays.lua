-- OpenBOR Script's arrays. Each has items by number, from 0, and apart from those, items by name with a cursor.

local host = ...
local library = host.openbor
local builtins, whole, spend = library.builtins, library.whole, host.spend
local error, next, setmetatable, type = error, next, setmetatable, type
local insert, move, remove = table.insert, table.move, table.remove

local LARGEST = 1 << 24

local POINTER = library.pointer_kind()
-- Only its pointer keeps an array alive, under a key that no script has. Were these values strong, the
-- collector would take a pass over them all for each link in a chain of arrays.
local ANCHOR = {}
local contents = setmetatable({}, { [host.MODE] = "kv" })
library.state.arrays = contents

local function new_array(size)
  local array = { size = size, items = {}, names = {}, named = {}, cursor = 1 }
  local pointer = setmetatable({ [ANCHOR] = array }, POINTER)
  contents[pointer] = array
  return pointer
end

library.freers[POINTER] = function(pointer)
  contents[pointer], pointer[ANCHOR] = nil, nil
end

local function array_at(pointer, caller)
  return contents[pointer] or error(caller .. "() needs an array that has not been freed", 0)
end

local function index_of(key, caller)
  local index = whole(key)
  return index and index < LARGEST and index or error(caller .. "() needs a name, or a number below 2^24", 0)
end

local function place_of(array, name)
  spend(#array.names)
  for place, each in next, array.names do
    if each == name then
      return place
    end
  end
end

-- Values by name are boxed, since NULL may be one. A new name goes after the cursor, which moves to it.
local function set_named(array, name, value)
  if array.named[name] then
    array.named[name][1] = value
  elseif name ~= "" then
    array.cursor = #array.names == 0 and 1 or array.cursor + 1
    spend(#array.names - array.cursor + 1)
    insert(array.names, array.cursor, name)
    array.named[name] = { value }
  end
end

function builtins.array(size)
  size = whole(size)
  if not size or size < 0 or size >= LARGEST then
    error("array() needs a size, from 0 to below 2^24", 0)
  end
  return new_array(size)
end

function builtins.isarray(value)
  return value and contents[value] and 1 or 0
end

function builtins.size(pointer)
  local array = array_at(pointer, "size")
  return #array.names > 0 and #array.names or array.size
end

function builtins.get(pointer, key)
  local array = array_at(pointer, "get")
  if type(key) == "string" then
    local box = array.named[key]
    return box and box[1]
  end
  return array.items[index_of(key, "get")]
end

function builtins.set(pointer, key, value)
  local array = array_at(pointer, "set")
  if type(key) == "string" then
    return set_named(array, key, value)
  end
  local index = index_of(key, "set")
  if index >= 0 then
    array.items[index] = value
    array.size = index < array.size and array.size or index + 1
  end
end

function builtins.add(pointer, key, value)
  local array = array_at(pointer, "add")
  if type(key) == "string" then
    return set_named(array, key, value)
  end
  local index = index_of(key, "add")
  if index < 0 or index > array.size then
    error("add() needs an index from 0 to the array's size", 0)
  end
  spend(array.size - index)
  move(array.items, index, array.size - 1, index + 1)
  array.items[index], array.size = value, array.size + 1
end

function builtins.delete(pointer, key)
  local array = array_at(pointer, "delete")
  if type(key) == "string" then
    local place = place_of(array, key) or error("delete() finds no item " .. library.shown(key), 0)
    remove(array.names, place)
    array.named[key], array.cursor = nil, place > 1 and place - 1 or 1
    return
  end
  local index = index_of(key, "delete")
  if index < 0 or index >= array.size then
    error("delete() needs an index below the array's size", 0)
  end
  spend(array.size - index)
  move(array.items, index + 1, array.size, index)
  array.size = array.size - 1
end

local function step(array, by)
  local can = array.names[array.cursor + by] ~= nil
  array.cursor = can and array.cursor + by or array.cursor
  return can and 1 or 0
end

function builtins.reset(pointer)
  local array = array_at(pointer, "reset")
  array.cursor = 1
  return step(array, 0)
end

function builtins.next(pointer)
  return step(array_at(pointer, "next"), 1)
end

function builtins.previous(pointer)
  return step(array_at(pointer, "previous"), -1)
end

function builtins.isfirst(pointer)
  return array_at(pointer, "isfirst").cursor == 1 and 1 or 0
end

function builtins.islast(pointer)
  local array = array_at(pointer, "islast")
  return array.cursor >= #array.names and 1 or 0
end

function builtins.key(pointer)
  local array = array_at(pointer, "key")
  return array.names[array.cursor]
end

function builtins.value(pointer)
  local array = array_at(pointer, "value")
  local box = array.named[array.names[array.cursor]]
  return box and box[1]
end
