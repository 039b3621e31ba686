-- `pairs` and `next` in a fixed order: numbers ascending, strings by byte, false, true, then engine
-- objects by handle.
--
-- The loops over `raw_next` see keys in hash order. So they never stop early, raise or spend, and they
-- leave "which is smaller" to C, where a branch would make the instruction count depend on that order.
local host = ...
local check = host.import("library/arguments")
local native_sort = host.import("library/native_sort")
local spend, handle_of = host.spend, host.handle_of
local check_table = check.table

local error, raw_next, rawget, type = error, next, rawget, type
local real_metatable = debug.getmetatable
local smaller = math.min -- Compares with `<`, so it serves for strings too.
local move = table.move

local UNORDERED_KEY = "cannot iterate over a table with tables or functions as keys "
  .. "(only numbers, strings, booleans and entities have an order)"

local function holds_one_to(count, object)
  for index = 1, count do
    if rawget(object, index) == nil then
      return false
    end
  end
  return true
end

-- Appends the keys that follow the strings, and returns the new count.
local function append_other_keys(keys, count, others)
  local handles, handle_count, by_handle, unordered = {}, 0, {}, false
  for key in raw_next, others do
    if type(key) ~= "boolean" then
      local handle = handle_of(key)
      if handle then
        handle_count = handle_count + 1
        handles[handle_count] = handle
        by_handle[handle] = key
      else
        unordered = true
      end
    end
  end
  if unordered then
    error(UNORDERED_KEY, 0)
  end
  if others[false] then
    count = count + 1
    keys[count] = false
  end
  if others[true] then
    count = count + 1
    keys[count] = true
  end
  native_sort(handles, handle_count, 0)
  for index = 1, handle_count do
    keys[count + index] = by_handle[handles[index]]
  end
  return count + handle_count
end

local function ordered_keys(object)
  local keys, count, strings, string_count, bytes, others = {}, 0, {}, 0, 0, nil
  for key in raw_next, object do
    local kind = type(key)
    if kind == "number" then
      count = count + 1
      keys[count] = key
    elseif kind == "string" then
      string_count = string_count + 1
      strings[string_count] = key
      bytes = bytes + #key
    else
      others = others or {}
      others[key] = true
    end
  end

  native_sort(strings, string_count, bytes)
  if count == 0 then
    keys = strings
  else
    if holds_one_to(count, object) then
      for index = 1, count do
        keys[index] = index
      end
    else
      native_sort(keys, count, 0)
    end
    spend(string_count)
    move(strings, 1, string_count, count + 1, keys)
  end
  count = count + string_count
  return keys, others and append_other_keys(keys, count, others) or count
end

-- The iterator's progress is in upvalues, where a snapshot finds it.
local function ordered_pairs(object)
  check_table(object, 1, "pairs")
  local metatable = real_metatable(object)
  local custom = metatable and rawget(metatable, "__pairs")
  if custom ~= nil then
    local iterator, state, first = custom(object)
    return iterator, state, first
  end

  local keys, count = ordered_keys(object)
  local visited = 0
  local function iterator()
    for index = visited + 1, count do
      local key = keys[index]
      local value = rawget(object, key)
      if value ~= nil then
        visited = index
        return key, value
      end
    end
    visited = count
    return nil
  end
  return iterator, object, nil
end

-- The least number, string and engine object among the keys. Those of type `bounded_kind` count only if
-- they come after `bound`, which for engine objects is a handle.
local function least_keys(object, bounded_kind, bound)
  local number, text, least_handle, by_handle, bytes, unordered = nil, nil, nil, nil, 0, false
  for key in raw_next, object do
    local kind = type(key)
    if kind == "number" then
      if kind ~= bounded_kind or key > bound then
        number = smaller(number or key, key)
      end
    elseif kind == "string" then
      bytes = bytes + #key
      if kind ~= bounded_kind or key > bound then
        text = smaller(text or key, key)
      end
    elseif kind ~= "boolean" then
      local handle = handle_of(key)
      if not handle then
        unordered = true
      elseif kind ~= bounded_kind or handle > bound then
        least_handle = smaller(least_handle or handle, handle)
        by_handle = by_handle or {}
        by_handle[handle] = key
      end
    end
  end
  if unordered then
    error(UNORDERED_KEY, 0)
  end
  -- Charged afterwards, since the keys were unknown; the work is at most two reads of each.
  spend(bytes // 16)
  return number, text, least_handle and by_handle[least_handle]
end

-- Where in `candidates` the search for the successor of a key starts.
local NUMBERS, STRINGS, TRUE, OBJECTS = 1, 2, 4, 5
local RANK_OF_KIND = { ["nil"] = NUMBERS, number = NUMBERS, string = STRINGS, table = OBJECTS }
local RANK_OF_BOOLEAN = { [false] = TRUE, [true] = OBJECTS }

-- Has no memory, so each call reads every key once. `previous` need not be in the table any more.
local function ordered_next(object, previous)
  check_table(object, 1, "next")
  if raw_next(object) == nil then
    return nil
  end
  local kind, bound = type(previous), previous
  local first_rank = RANK_OF_KIND[kind] or RANK_OF_BOOLEAN[previous]
  if kind == "table" then
    bound = handle_of(previous) or error(UNORDERED_KEY, 0)
  elseif not first_rank or previous ~= previous then
    error("invalid key to 'next'", 0)
  end

  local number, text, engine_object = least_keys(object, kind, bound)
  local candidates = { number, text, false, true, engine_object }
  for rank = first_rank, OBJECTS do
    local key = candidates[rank]
    local value = rawget(object, key)
    if value ~= nil then
      return key, value
    end
  end
  return nil
end

return { next = ordered_next, pairs = ordered_pairs }
