-- Remembers what the top levels of a pack's scripts gave each variable, so that a reload can tell what play
-- has changed since.
--
-- State is seen as a graph. A node is a table, a function of the mod's, or an upvalue (by its id), and each has
-- a plain table of contents: a function's are its upvalues by name, and an upvalue's is one VALUE.

local host = ...
local state, handle_of = host.import("state"), host.handle_of
local next, rawequal, type, byte, aside, number_type = next, rawequal, type, string.byte, host.aside, math.type
local get_metatable, get_upvalue, upvalue_id = debug.getmetatable, debug.getupvalue, debug.upvalueid
local getinfo, is_frozen = debug.getinfo, state.is_frozen

local MOD_FILE = byte("@")
local VALUE, METATABLE, ABSENT = {}, {}, {}
local origins = { VALUE = VALUE, METATABLE = METATABLE }

-- By `pack.origin`, an empty table. Snapshots hold that, and so have no need to copy what it stands for.
local records = setmetatable({}, { [host.MODE] = "k" })

function origins.is_same(left, right)
  if type(left) == "number" and type(right) == "number" then
    return number_type(left) == number_type(right) and (left == right or left ~= left and right ~= right)
  end
  return rawequal(left, right)
end
local is_same = origins.is_same

local function is_node(value)
  if type(value) == "function" then
    return byte(getinfo(value, "S").source) == MOD_FILE
  end
  return type(value) == "table" and not (is_frozen(value) or handle_of(value) or is_frozen(get_metatable(value)))
end

-- The graph that a pack's shared tables and `environments` reach. For each upvalue, `holders` has a function
-- that uses it, its index there, and its file and name.
function origins.survey(pack, environments)
  local contents, holders, pending = {}, {}, {}

  local function meet(value)
    if value and not contents[value] and is_node(value) then
      contents[value], pending[#pending + 1] = {}, value
    end
  end

  meet(pack.globals)
  meet(pack.common)
  for _, roots in next, { pack.modules, environments } do
    for _, root in next, roots do
      meet(root)
    end
  end
  while #pending > 0 do
    local node = pending[#pending]
    local held = contents[node]
    pending[#pending] = nil
    if type(node) == "table" then
      for key, value in next, node do
        held[key] = value
        meet(key)
        meet(value)
      end
      held[METATABLE] = get_metatable(node)
      meet(held[METATABLE])
    else
      local about = getinfo(node, "Su")
      for index = 1, about.nups do
        local id, name, value = upvalue_id(node, index), get_upvalue(node, index)
        held[name] = id
        if not contents[id] then
          contents[id], holders[id] = { [VALUE] = value }, { node, index, about.source .. ":" .. name }
          meet(value)
        end
      end
    end
  end
  return { contents = contents, holders = holders }
end
local survey = origins.survey

-- From now on the pack's top levels count as having given what `graph` holds, on top of `previous`.
function origins.set(pack, graph, previous)
  pack.origin = {}
  records[pack.origin] = { contents = graph.contents, holders = graph.holders, previous = previous }
end

local function note(pack, before, environment)
  local after = survey(pack, { environment })
  for node, was in next, before.contents do
    local now, changes = after.contents[node], {}
    if now then
      for key, value in next, now do
        if not is_same(value, was[key]) then
          changes[key] = value
        end
      end
      for key in next, was do
        if now[key] == nil then
          changes[key] = ABSENT
        end
      end
      after.contents[node] = next(changes) ~= nil and changes or nil
      after.holders[node] = after.contents[node] and after.holders[node]
    end
  end
  origins.set(pack, after, pack.origin)
end

-- Returns the pack. One that has not begun is never noted.
function origins.begin(pack)
  aside(note, pack, { contents = {} })
  return pack
end

-- These two go around a top level.
function origins.before(pack)
  return pack.origin and aside(survey, pack)
end

function origins.note(pack, before, environment)
  return before and aside(note, pack, before, environment)
end

-- The graph of all that the pack's top levels have given.
function origins.given(pack)
  local history, contents, holders = {}, {}, {}
  local record = records[pack.origin]
  while record do
    history[#history + 1], record = record, records[record.previous]
  end
  for index = #history, 1, -1 do
    for node, changes in next, history[index].contents do
      local held = contents[node] or {}
      contents[node], holders[node] = held, history[index].holders[node]
      for key, value in next, changes do
        if rawequal(value, ABSENT) then
          value = nil
        end
        held[key] = value
      end
    end
  end
  return { contents = contents, holders = holders }
end

return origins
