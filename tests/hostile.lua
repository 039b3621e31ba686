-- Tries one case of hostile_kit.py with one hostile value. The kit puts `o`, CASES and the other names in front.

local NUMBERS = {
  0, 1, -1, 2, 7, 64, 256, 4096, 32767, -32768, 65536, 0x7FFFFFFF, -0x80000000,
  math.maxinteger, math.mininteger, 0.5, 1e308, -1e308, 1 / 0, 0 / 0,
}
local TEXTS = { "", "\xFF\xE9", ("long "):rep(60), MODEL }
local VALUE_COUNT = #NUMBERS + #TEXTS + 10
local OWN = VALUE_COUNT - 2

local function split(text, separator)
  local words = {}
  for word in text:gmatch("[^" .. separator .. "]+") do
    words[#words + 1] = word
  end
  return words
end

-- Fields of a case: its kind, two names, and then any parameters.
local function case_at(number)
  local page = split(CASES[(number - 1) // PAGE + 1], ";")
  return split(page[(number - 1) % PAGE + 1], " ")
end

local function pointer_of(entity, number)
  return o and select(2, pcall(o.get_entity_property, entity, POINTERS[number % #POINTERS + 1]))
end

-- `cast` has a `victim`, an `other` and one that is `gone`. `own` is what the member itself reads for `other`.
local function hostile(number, cast, own, salt)
  if number <= #NUMBERS + #TEXTS then
    return NUMBERS[number] or TEXTS[number - #NUMBERS]
  end
  local rest = { true, {}, print, game, cast.victim, cast.other, cast.gone, own, pointer_of(cast.other, salt) }
  return rest[number - #NUMBERS - #TEXTS]
end

-- Words that one function alone understands, as "function parameter".
local WORDS = {
  ["play_sound name"] = "punch", ["openborconstant name"] = "ANI_IDLE",
  ["gettextobjproperty name"] = "x", ["changetextobjproperty name"] = "x",
  ["getlayerproperty kind"] = "background", ["getlayerproperty name"] = "xratio",
  ["changelayerproperty kind"] = "background", ["changelayerproperty name"] = "xoffset",
  ["openfilestream name"] = "data/models.txt",
}
local LISTS = { ids = "attack_id_incoming", steps = "combo_step", waypoints = "waypoint_collection" }

local function usual(callee, parameter, cast)
  if WORDS[callee .. " " .. parameter] then
    return WORDS[callee .. " " .. parameter]
  elseif parameter == "entity" then
    return cast.victim
  elseif (" target attacker victim other item previous source "):find(" " .. parameter .. " ", 1, true) then
    return cast.other
  elseif parameter == "name" or parameter == "text" or parameter == "label" then
    return MODEL
  elseif not o then
    return 1
  elseif parameter == "screen" then
    return o.allocscreen(64, 64)
  elseif LISTS[parameter] then
    return select(2, pcall(o.get_entity_property, cast.victim, LISTS[parameter]))
  elseif parameter == "pointer" then
    return o.array(3)
  elseif parameter == "number" and callee:find("filestream") then
    return o.openfilestream("data/models.txt")
  elseif parameter == "sprite" then
    return o.getentityproperty(cast.other, "sprite")
  elseif parameter == "animation" then
    return o.openborconstant("ANI_ATTACK1")
  end
  return parameter == "path" and "data/chars/figure.png" or 1
end

-- What each family's functions take before the property, by its reader; an entity unless it is here.
local function subject_of(family, entity)
  local part = PARTS[family]
  if part then
    return select(2, pcall(o.get_entity_property, entity, part))
  elseif family == "get_attack_property" then
    return o.openborvariant("lasthit_attack")
  elseif family == "get_set_property" then
    return o.get_set_handle(0)
  elseif family == "getgfxproperty" then
    return o.getentityproperty(entity, "sprite")
  end
  return family == "getplayerproperty" and 0 or entity
end

local function call_with_each(callee, case, cast, value)
  local taken = 0
  for position = 4, math.max(#case, 4) do
    local arguments = {}
    for index = 4, #case do
      arguments[index - 3] = usual(case[3], case[index], cast)
    end
    arguments[position - 3] = value
    taken = taken + (pcall(callee, table.unpack(arguments, 1, math.max(#case - 3, 1))) and 1 or 0)
  end
  return taken
end

local function bound(callee, first, second, third)
  if third then
    return function(...) return callee(first, second, third, ...) end
  elseif second then
    return function(...) return callee(first, second, ...) end
  end
  return function(...) return callee(first, ...) end
end

local function accessor(case, name, entity)
  local callee, words = o[name] or error, split(case[4], ".")
  if case[1] == "property" then
    return bound(callee, subject_of(case[2], entity) or false, words[1], words[2])
  end
  return bound(callee, words[1], words[2])
end

-- Returns how many calls were not refused.
local function attempt(case, number, cast, salt)
  local kind, target = case[1], case[2] == "game" and game or cast.victim
  if kind == "field" then
    local _, own = pcall(function() return (case[2] == "game" and game or cast.other)[case[3]] end)
    return pcall(function() target[case[3]] = hostile(number, cast, own, salt) end) and 1 or 0
  elseif kind == "method" or kind == "function" then
    local _, callee = pcall(function() return (kind == "method" and target or o)[case[3]] end)
    return call_with_each(callee, case, cast, hostile(number, cast, MODEL, salt))
  end
  local is_read, own = false, nil
  if number == OWN or case[3] == "-" and number == 1 then
    is_read, own = pcall(accessor(case, case[2], cast.other))
  end
  local v, taken = hostile(number, cast, own, salt), is_read and 1 or 0
  if salt % 8 == 0 then
    pcall(o[case[2]], v, case[4])
  end
  pcall(accessor(case, case[2], cast.victim), v, v)
  if case[3] ~= "-" then
    local write = accessor(case, case[3], cast.victim)
    pcall(write, salt % 3, v, v, v, v, v, v, v, v)
    taken = pcall(write, v, v, v, v, v, v) and 1 or 0
  end
  return taken
end
