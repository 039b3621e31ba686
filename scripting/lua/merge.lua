-- Brings an edit into the running scripts of a pack.
--
-- The top levels have been run twice more, each time in a pack of their own: as they were (the control) and as
-- they are now (the fresh run). A variable takes its fresh value where the two runs differ, unless play has
-- changed it. Live tables and upvalues stay the ones in use, so a snapshot undoes all of this.

local host = ...
local origins, pair_up, state = host.import("origins"), host.import("pairing"), host.import("state")
local VALUE, METATABLE, is_same = origins.VALUE, origins.METATABLE, origins.is_same
local ipairs, next, rawequal, rawget, rawset, type = ipairs, next, rawequal, rawget, rawset, type
local get_upvalue, set_upvalue, upvalue_id = debug.getupvalue, debug.setupvalue, debug.upvalueid

-- `holder` is nil for a table.
local function read(node, holder, key)
  if holder then
    return (select(2, get_upvalue(holder[1], holder[2])))
  elseif rawequal(key, METATABLE) then
    return debug.getmetatable(node)
  end
  return rawget(node, key)
end

local function write(node, holder, key, value)
  if holder then
    set_upvalue(holder[1], holder[2], value)
  elseif rawequal(key, METATABLE) then
    state.set_metatable(node, value)
  else
    rawset(node, key, value)
  end
end

local function length_of(list)
  local length = 0
  while rawget(list, length + 1) ~= nil do
    length = length + 1
  end
  return length
end

local function sorted_keys(set)
  local keys = {}
  for key in next, set do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

-- Each run is { pack, environments }, with the environments by the live script's number.
local function roots_of(left, right)
  local roots = { { left.pack.globals, right.pack.globals }, { left.pack.common, right.pack.common } }
  for _, sets in ipairs({ { left.environments, right.environments }, { left.pack.modules, right.pack.modules } }) do
    for _, key in ipairs(sorted_keys(sets[2])) do
      if sets[1][key] and sets[2][key] then
        roots[#roots + 1] = { sets[1][key], sets[2][key] }
      end
    end
  end
  return roots
end

local Merge = {}
Merge.__index = Merge

-- What stands in the live pack for a value of the fresh run. An entity that the run brought has gone with it.
function Merge:live_value(value)
  if type(value) == "table" then
    local handle = host.handle_of(value)
    if handle and not self.exists(handle) then
      return nil
    end
    return self.twins[value] or value
  end
  return rawequal(value, self.fresh_require) and self.live_require or value
end

function Merge:live_contents(node)
  local contents = {}
  for key, value in next, self.fresh.contents[node] do
    key = self:live_value(key)
    if key ~= nil then
      contents[key] = self:live_value(value)
    end
  end
  return contents
end

-- Whether both runs gave the same, as they do for `math.random()`, an entity or a line that was not touched.
function Merge:is_unedited(node, key)
  local control = self.control.contents[self.control_twins[node]]
  if not control or type(key) == "function" or self.given.contents[key] or self.fresh.contents[key] then
    return false
  end
  local before, after = control[key], self.fresh.contents[node][key]
  if self.fresh.contents[after] or self.control.contents[before] then
    return false
  end
  local is_opaque = type(after) == "function" or type(after) == "table" and not host.handle_of(after)
  return is_same(before, after) or is_opaque and type(before) == type(after) and not state.is_frozen(after)
end

-- A variable whose first value has changed its type cannot keep what play made of the old one.
local function is_retyped(given, wanted)
  return given and wanted and type(given) ~= type(wanted)
end

function Merge:update(node, twin)
  local given, holder, wanted = self.given.contents[twin], self.given.holders[twin], self:live_contents(node)
  local is_resized = not holder and length_of(twin) ~= length_of(given)
  local keys = {}
  for _, contents in ipairs({ given, wanted }) do
    for key in next, contents do
      keys[key] = true
    end
  end
  for key in next, keys do
    if not (is_same(given[key], wanted[key]) or self:is_unedited(node, key)) then
      local is_untouched = is_same(read(twin, holder, key), given[key])
        and not (is_resized and math.type(key) == "integer")
      if is_untouched or is_retyped(given[key], wanted[key]) then
        write(twin, holder, key, wanted[key])
      end
      given[key] = wanted[key]
    end
  end
end

-- For a table or an upvalue that the edit has added.
function Merge:admit(node)
  local holder, wanted = self.fresh.holders[node], self:live_contents(node)
  for key, value in next, self.fresh.contents[node] do
    if not is_same(value, wanted[key]) then
      write(node, holder, key, nil)
    end
  end
  for key, value in next, wanted do
    if not is_same(value, read(node, holder, key)) then
      write(node, holder, key, value)
    end
  end
  self.given.contents[node], self.given.holders[node] = wanted, holder
end

-- A fresh function shares the live upvalues.
function Merge:join(fresh)
  local upvalues = {}
  for index = 1, debug.getinfo(fresh, "u").nups do
    local holder = self.given.holders[self.twins[upvalue_id(fresh, index)]]
    if holder then
      debug.upvaluejoin(fresh, index, holder[1], holder[2])
    end
    upvalues[get_upvalue(fresh, index)] = upvalue_id(fresh, index)
  end
  self.given.contents[fresh] = upvalues
end

-- Forgets what is out of reach now, so that the past does not pile up.
local function remember(live, given)
  local reached, contents = origins.survey(live.pack, live.environments), {}
  for node in next, reached.contents do
    contents[node] = given.contents[node]
  end
  for id in next, reached.holders do
    reached.holders[id] = contents[id] and reached.holders[id]
  end
  origins.set(live.pack, { contents = contents, holders = reached.holders })
end

-- Each run is as `roots_of` takes it. `exists(handle)` says whether an entity is in the world. State under
-- `root` that holds one of the old functions gets the new one.
return function(root, live, control, fresh, exists)
  local merge = setmetatable({
    given = origins.given(live.pack),
    control = origins.survey(control.pack, control.environments),
    fresh = origins.survey(fresh.pack, fresh.environments),
    exists = exists,
    live_require = live.pack.globals.require,
    fresh_require = fresh.pack.globals.require,
  }, Merge)
  merge.twins = pair_up(merge.given, merge.fresh, roots_of(live, fresh))
  merge.control_twins = pair_up(merge.control, merge.fresh, roots_of(control, fresh))

  local successors = {}
  for node in next, merge.fresh.contents do
    local twin = merge.twins[node]
    if type(node) == "function" then
      merge:join(node)
      successors[twin or node] = node
    elseif twin then
      merge:update(node, twin)
    else
      merge:admit(node)
    end
  end
  live.pack.modules = {}
  for name, entry in next, fresh.pack.modules do
    live.pack.modules[name] = entry and merge:live_value(entry) or nil
  end
  state.substitute(root, function(value)
    return successors[value] or value
  end)
  remember(live, merge.given)
end
