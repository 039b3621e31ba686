-- The steps of a reload that work on script state. scripting/reloading.py takes them in order.

local host = ...
local program, state, bridge = host.import("program"), host.import("state"), host.import("bridge")
local merge, is_same = host.import("merge"), host.import("origins").is_same
local root, openbor = program.root, host.openbor
local ipairs, next, type = ipairs, next, type

local reload = {}

-- Moves each item to the key that `numbers` gives for its own, and drops those that have none.
local function rekey(items, numbers)
  local moved = {}
  for key, item in next, items do
    items[key] = nil
    if numbers[key] then
      moved[numbers[key]] = item
    end
  end
  for key, item in next, moved do
    items[key] = item
  end
end

-- A pack apart from the live one, in which to run top levels.
function reload.new_run(pack_number)
  return { pack = program.new_pack(pack_number), environments = {} }
end

-- These two return a function for the host to call under the budget.
function reload.script_in(run, script, source, chunk_name)
  local chunk, environment = program.compile(run.pack, source, chunk_name)
  return function()
    chunk()
    run.environments[script] = environment
  end
end

function reload.module_in(run, name)
  return function()
    run.pack.globals.require(name)
  end
end

function reload.merge(pack, control, fresh, exists)
  local live = { pack = pack, environments = {} }
  for _, script in ipairs(pack.scripts) do
    live.environments[script] = root.environments[script]
  end
  merge(root, live, control, fresh, exists)
end

function reload.forgive_modules()
  for _, pack in next, root.packs do
    for name, entry in next, pack.modules do
      pack.modules[name] = entry or nil
    end
  end
end

-- Each argument gives new numbers by the old. A script left out of `loaded` is loaded again when next needed.
function reload.renumber(scripts, loaded, packs, models)
  rekey(root.environments, loaded)
  rekey(root.packs, packs)
  for number, pack in next, root.packs do
    local order = {}
    for _, script in ipairs(pack.scripts) do
      order[#order + 1] = loaded[script]
    end
    pack.number, pack.scripts = number, order
  end
  if openbor then
    for _, record in next, openbor.state.by_slot do
      rekey(record.locals, scripts)
    end
    rekey(openbor.state.offers, models)
  end
end

-- `renumber(handle)` gives what a pointer into the content has become, or 0.
function reload.repoint(renumber)
  state.substitute(root, function(value)
    local handle = host.handle_of(value)
    local new = handle and handle ~= 0 and renumber(handle)
    if not new or new == handle then
      return value
    end
    return new ~= 0 and bridge.object_for(new) or nil
  end)
end

-- A translation keeps its file's variables in a private environment, beside functions and plain tables.
local function private_environment(functions)
  for _, each in next, functions do
    local about = debug.getinfo(each, "Su")
    for index = 1, about.source == openbor.chunk_names[functions] and about.nups or 0 do
      local name, value = debug.getupvalue(each, index)
      if name == "_ENV" then
        return value
      end
    end
  end
  return {}
end

local function variables_of(functions)
  local variables = {}
  for name, value in next, private_environment(functions) do
    if type(value) ~= "function" and (type(value) ~= "table" or debug.getmetatable(value)) then
      variables[name] = value
    end
  end
  return variables
end

-- The variables of a translation that are no longer as its top level gave them, each in a box.
function reload.played_variables(unit, functions)
  local variables, played = variables_of(functions), {}
  local environment, defined = openbor.run_unit(unit)
  openbor.chunk_names[defined] = openbor.chunk_names[environment]
  local first = variables_of(defined)
  for _, names in ipairs({ variables, first }) do
    for name in next, names do
      played[name] = not is_same(variables[name], first[name]) and { variables[name] } or nil
    end
  end
  return played
end

function reload.has_variables(functions)
  return next(variables_of(functions)) ~= nil
end

function reload.put_variables(functions, played)
  local environment, variables = private_environment(functions), variables_of(functions)
  for name, box in next, played do
    if is_same(environment[name], variables[name]) then
      environment[name] = box[1]
    end
  end
end

function reload.renumber_units(numbers)
  rekey(openbor.state.units, numbers)
end

function reload.unit_import(unit)
  return function()
    openbor.import_unit(unit)
  end
end

return reload
