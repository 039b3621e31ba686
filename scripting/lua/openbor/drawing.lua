-- The built-ins that draw and that need text, a file, or more arguments than the property table takes.

local host = ...
local library = host.openbor
local builtins, natives, services = library.builtins, library.natives, library.services
local text, shown, spend, handle_of = library.operators.text, library.shown, host.spend, host.handle_of
local error, ipairs, type, lower, sub, unpack = error, ipairs, type, string.lower, string.sub, table.unpack
local whole, next, tonumber = library.whole, next, tonumber

local SERVICE_COST = 200
local LONGEST_TEXT = 1024

local function word(value)
  return type(value) == "string" and lower(sub(value, 1, LONGEST_TEXT)) or ""
end

-- Sprites, colour tables and screens go on to the next level, where a screen is black again.
library.carriers.handle = {
  kind = "picture",
  describe = function(pointer)
    return natives._pointer(handle_of(pointer)) and handle_of(pointer) .. ""
  end,
  revive = function(handle)
    return natives._pointer(tonumber(handle))
  end,
}

function builtins.loadsprite(path, mask)
  if type(path) ~= "string" then
    error("loadsprite() needs the path of a picture", 0)
  end
  spend(SERVICE_COST)
  return natives._sprite(services.load_sprite(path, type(mask) == "string" and mask or nil))
end

local measures = library.selected.getgfxproperty
for name in next, measures do
  measures[name] = function(picture)
    spend(SERVICE_COST)
    return picture and (services.measure_picture(handle_of(picture) or 0, name)
      or error("getgfxproperty() needs a sprite or a screen", 0))
  end
end

function builtins.drawstring(x, y, font, value, z)
  natives._drawstring(text(value), x, y, font, z)
end

function builtins.drawstringtoscreen(screen, x, y, font, value)
  natives._drawstringtoscreen(screen, text(value), x, y, font)
end

function builtins.strwidth(value, font)
  font = whole(font) or error("strwidth() needs a text and a font", 0)
  value = sub(text(value), 1, LONGEST_TEXT)
  spend(SERVICE_COST + 10 * #value)
  return services.measure_text(value, font)
end

function builtins.settextobj(index, x, y, font, z, value, time)
  natives._settextobj(text(value), index, x, y, font, z, time)
end

local TEXT_PARTS, TEXT, TEXT_PART_COUNT = { x = 1, y = 2, a = 2, font = 3, z = 4, text = 5, time = 6 }, 5, 6

local function text_part(index, part)
  return natives._gettextobjproperty(index, part) or part == TEXT and "" or 0
end

local function part_called(name, builtin)
  return TEXT_PARTS[word(name)] or error(builtin .. "() has no property " .. shown(name), 0)
end

function builtins.gettextobjproperty(index, name)
  return text_part(index, part_called(name, "gettextobjproperty"))
end

function builtins.changetextobjproperty(index, name, value)
  local parts = {}
  for part = 1, TEXT_PART_COUNT do
    parts[part] = text_part(index, part)
  end
  parts[part_called(name, "changetextobjproperty")] = value
  builtins.settextobj(index, unpack(parts, 1, TEXT_PART_COUNT))
end

local change = library.selected.changedrawmethod
local IN_ORDER = {
  "enabled", "scalex", "scaley", "flipx", "flipy", "shiftx", "alpha", "remap", "fillcolor", "rotate",
  "fliprotate", "transbg", "table", "centerx", "centery",
}

-- What is left out becomes 0, but for the colour table, which stays.
function builtins.setdrawmethod(entity, ...)
  local values = { ... }
  for position, name in ipairs(IN_ORDER) do
    if name ~= "table" then
      change[name](entity, values[position] or 0)
    elseif values[position] then
      change.table(entity, values[position])
    end
  end
end

-- Numbered as LayerKind in the engine.
local LAYER_KINDS = {
  background = 1, bglayer = 2, fglayer = 3, frontpanel = 4, generic = 5, water = 6, panel = 7, neon = 8,
  screen = 9,
}

local function layer(kind, number)
  local code = LAYER_KINDS[word(kind)] or error("there is no kind of layer " .. shown(kind), 0)
  return code, code == LAYER_KINDS.background and 0 or number
end

function builtins.getlayerproperty(kind, number, name)
  kind, number = layer(kind, number)
  return natives._getlayerproperty(kind, number, word(name))
end

function builtins.changelayerproperty(kind, number, name, value)
  kind, number = layer(kind, number)
  natives._changelayerproperty(kind, number, word(name), value)
end
