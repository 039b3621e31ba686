-- Snapshots of script state: the contents of every reachable table and upvalue, written back in place.
--
-- Access is raw throughout, so no script code runs. Capturing never applies `#` to a script's table:
-- that updates a hint inside it, and could change what `#` says later about a table with holes.
local host = ...
local handle_of, native = host.handle_of, host.native_loops or {} -- see direct_state.pyx

local next, rawequal, rawget, rawset, type = next, rawequal, rawget, rawset, type
local get_metatable, set_metatable = debug.getmetatable, debug.setmetatable
local get_upvalue, set_upvalue, upvalue_id = debug.getupvalue, debug.setupvalue, debug.upvalueid
local number_type, sort = math.type, table.sort

local MAXIMUM_UPVALUES = 255
local LEAST_SHARED_SIZE = 8 -- a smaller table is copied sooner than compared
local HAS_CONTENTS = { table = true, ["function"] = true }

-- The frozen tables, functions and upvalue ids. Holding the functions keeps those ids from being reused.
local frozen = {}

-- Most tables are the same from one snapshot to the next, which then share a copy. No copy is ever changed.
-- These only save time, so the collector may empty them.
local last_copies = setmetatable({}, { [host.MODE] = "kv" })
local summaries = setmetatable({}, { [host.MODE] = "kv" }) -- by copy
local native_copies = setmetatable({}, { [host.MODE] = "kv" })
local NO_SUMMARY = { plain = {} }

-- `plain` has the values for which `==` says all. `within` lists what a walk must go on to.
local function summarize(copy)
  local plain, within, size = {}, {}, 0
  for key, value in next, copy do
    local kind = type(value)
    size = size + 1
    if kind == "function" or kind == "string" or kind == "boolean" then
      plain[key] = value
    end
    if HAS_CONTENTS[type(key)] and not frozen[key] then
      within[#within + 1] = key
    end
    if HAS_CONTENTS[kind] and not frozen[value] then
      within[#within + 1] = value
    end
  end
  summaries[copy] = { plain = plain, within = within, size = size }
  return summaries[copy]
end

-- The summary of `copy`, if `object` holds just the same. 1 is not 1.0, nor is 0.0 the same as -0.0.
local function summary_if_same(object, copy)
  local summary, size = summaries[copy], 0
  local plain = (summary or NO_SUMMARY).plain
  for key, value in next, object do
    size = size + 1
    if plain[key] ~= value then
      local old, kind = copy[key], number_type(value)
      if not kind then
        if not rawequal(old, value) then
          return nil
        end
      elseif old ~= value or kind ~= number_type(old) or value == 0 and 1 / value ~= 1 / old then
        return nil
      end
    end
  end
  summary = summary or summarize(copy)
  return summary.size == size and summary or nil
end

-- Returns the snapshot, the number of values in it, and the set of objects and upvalue ids it met.
local function walk(root)
  -- Flat records, to spare a table each: (table, copy, size, metatable) and (function, index, value).
  local tables, table_end, upvalues, upvalue_end = {}, 0, {}, 0
  local pending, pending_count, seen, cells = { root }, 1, { [root] = true }, 0
  local type, has_contents, constant = type, HAS_CONTENTS, frozen

  local function visit(object)
    seen[object] = true
    pending_count = pending_count + 1
    pending[pending_count] = object
  end

  while pending_count > 0 do
    local object = pending[pending_count]
    pending_count = pending_count - 1
    if constant[object] then
      goto continue
    elseif type(object) == "table" then
      local metatable = get_metatable(object)
      if metatable then
        if handle_of(object) then
          goto continue
        elseif not seen[metatable] then
          visit(metatable)
        end
        cells = cells + 1
      end
      local copy, size = last_copies[object], 0
      local summary = copy and summary_if_same(object, copy)
      if summary then
        local within = summary.within
        size = summary.size
        for index = 1, #within do
          if not seen[within[index]] then
            visit(within[index])
          end
        end
      else
        copy = {}
        for key, value in next, object do
          copy[key], size = value, size + 1
          if has_contents[type(key)] and not seen[key] then
            visit(key)
          end
          if has_contents[type(value)] and not (seen[value] or constant[value]) then
            visit(value)
          end
        end
        if size >= LEAST_SHARED_SIZE then
          last_copies[object] = copy
        end
      end
      tables[table_end + 1], tables[table_end + 2] = object, copy
      tables[table_end + 3], tables[table_end + 4] = size, metatable or false
      table_end, cells = table_end + 4, cells + size
    else
      for index = 1, MAXIMUM_UPVALUES do
        local id = upvalue_id(object, index)
        if not id then
          break
        elseif not (seen[id] or constant[id]) then
          local name, value = get_upvalue(object, index)
          if name == "" then
            break -- A C function, whose upvalues are not the script's.
          end
          seen[id] = true
          upvalues[upvalue_end + 1], upvalues[upvalue_end + 2] = object, index
          upvalues[upvalue_end + 3] = value
          upvalue_end, cells = upvalue_end + 3, cells + 1
          if has_contents[type(value)] and not seen[value] then
            visit(value)
          end
        end
      end
    end
    ::continue::
  end
  local saved = { tables = tables, table_end = table_end, upvalues = upvalues, upvalue_end = upvalue_end }
  return saved, cells, seen
end

-- Numbers go in last and ascending, so that where they land does not depend on hash order.
local function insert_missing(object, copy)
  local numbers, count = {}, 0
  for key, value in next, copy do
    if rawget(object, key) == nil then
      if type(key) == "number" then
        count = count + 1
        numbers[count] = key
      else
        rawset(object, key, value)
      end
    end
  end
  sort(numbers)
  for index = 1, count do
    rawset(object, numbers[index], copy[numbers[index]])
  end
end

-- Assigning to a key that is present skips `__newindex` and keeps the layout, on which `#` depends.
local function write_back(object, copy, size)
  local missing = size
  for key in next, object do
    local value = copy[key]
    object[key] = value
    if value ~= nil then
      missing = missing - 1
    end
  end
  if missing > 0 then
    insert_missing(object, copy)
  end
end

-- A script may have added `__gc` to the metatable after setting it. That is inert unless it is there
-- when the metatable is set.
local function reattach(object, metatable)
  local finalizer = metatable and rawget(metatable, "__gc")
  if finalizer == nil then
    set_metatable(object, metatable)
  else
    rawset(metatable, "__gc", nil)
    set_metatable(object, metatable)
    rawset(metatable, "__gc", finalizer)
  end
end

local state = { set_metatable = reattach }

-- Returns a snapshot of all that is reachable from the table `root`, short of engine objects and frozen
-- values, and the number of values in it.
function state.capture(root)
  if native.walk then
    local tables, upvalues, table_end, upvalue_end, cells = native.walk(root, frozen, handle_of, native_copies)
    return { tables = tables, table_end = table_end, upvalues = upvalues, upvalue_end = upvalue_end }, cells
  end
  local saved, cells = walk(root)
  return saved, cells
end

-- Leaves `saved` as it is, so snapshots can be restored again and in any order.
function state.restore(saved)
  local tables, upvalues, matches = saved.tables, saved.upvalues, native.matches
  for record = 1, saved.table_end, 4 do
    local object, copy, size = tables[record], tables[record + 1], tables[record + 2]
    if not (matches and matches(object, copy, size)) then
      write_back(object, copy, size)
    end
    local metatable = tables[record + 3] or nil
    if not rawequal(get_metatable(object), metatable) then
      reattach(object, metatable)
    end
  end
  for record = 1, saved.upvalue_end, 3 do
    set_upvalue(upvalues[record], upvalues[record + 1], upvalues[record + 2])
  end
end

-- Marks `value`, and every table, function and upvalue now reachable from it, as no part of script
-- state. They stay alive for as long as the runtime does.
function state.freeze(value)
  if HAS_CONTENTS[type(value)] then
    local _, _, seen = walk(value)
    for object in next, seen do
      frozen[object] = true
    end
  end
end

function state.is_frozen(value)
  return frozen[value] == true
end

-- Puts `replace(value)` in place of each table and function that is held, as a value or a key, by anything
-- reachable from `root`.
function state.substitute(root, replace)
  local saved = walk(root)
  for record = 1, saved.table_end, 4 do
    local object, moved = saved.tables[record], {}
    for key, value in next, saved.tables[record + 1] do
      local new_key, new_value = key, value
      if HAS_CONTENTS[type(key)] then
        new_key = replace(key)
      end
      if HAS_CONTENTS[type(value)] then
        new_value = replace(value)
      end
      if not rawequal(new_key, key) then
        rawset(object, key, nil)
        if new_key ~= nil then
          moved[new_key] = new_value
        end
      elseif HAS_CONTENTS[type(value)] and not rawequal(new_value, value) then
        rawset(object, key, new_value)
      end
    end
    for key, value in next, moved do
      rawset(object, key, value)
    end
  end
  local upvalues = saved.upvalues
  for record = 1, saved.upvalue_end, 3 do
    if HAS_CONTENTS[type(upvalues[record + 2])] then
      set_upvalue(upvalues[record], upvalues[record + 1], (replace(upvalues[record + 2])))
    end
  end
end

-- Makes a frozen table, and the tables within it, part of script state again.
function state.thaw(object)
  frozen[object] = nil
  for copy in next, summaries do
    summaries[copy] = nil
  end
  for _, value in next, object do
    if type(value) == "table" and frozen[value] then
      state.thaw(value)
    end
  end
end

return state
