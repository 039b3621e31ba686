-- The built-ins that go by the list in models.txt. Every model on it is loaded from the start.

local host = ...
local library = host.openbor
local builtins, services, spend = library.builtins, library.services, host.spend
local error, type, tointeger = error, type, math.tointeger

local HOST_COST = 200
local SELECTABLE = 4
-- By getmodelproperty()'s number. OpenBOR gives the name for 1 too.
local FACTS = { [0] = "is_loaded_first", "name", "name", "path", "is_selectable" }

-- By model: what a script has made of `selectable`.
local offers = {}
library.state.offers = offers

local function ask(model, fact)
  spend(HOST_COST)
  return services.model_fact(model, fact)
end
library.ask_about_model = ask

-- `model` is a name or an index.
local function index_of(model)
  local key = type(model) == "string" and model or type(model) == "number" and tointeger(model)
  return key and ask(key, "index") or nil
end

local function listed(caller, model)
  return index_of(model) or error(caller .. "() needs the name or index of a model in models.txt", 0)
end

local function offer(model, wanted)
  offers[model] = wanted and wanted ~= 0 and 1 or 0
  services.offer_model(model, offers[model])
end

function builtins.getmodelproperty(model, property)
  model = listed("getmodelproperty", model)
  return property == SELECTABLE and offers[model] or FACTS[property] and ask(model, FACTS[property])
end

function builtins.changemodelproperty(model, property, value)
  if property ~= SELECTABLE then
    error("changemodelproperty() can change only property 4, whether a player may choose the model", 0)
  end
  offer(listed("changemodelproperty", model), value)
end

function builtins.loadmodel(name, _, selectable)
  local model = listed("loadmodel", name)
  if selectable ~= nil or not offers[model] then
    offer(model, selectable or 1)
  end
  return library.natives._model(model)
end
