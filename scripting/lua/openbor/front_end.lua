-- What scripts are told on the screens outside levels. A level has none of these services, and keeps the table's own.

local host = ...
local library = host.openbor
local selected, services, spend, whole = library.selected, library.services, host.spend, library.whole
local ipairs, next, type, sub = ipairs, next, type, string.sub

local SERVICE_COST = 200

if services.is_showing then
  for name in next, selected.openborvariant do
    if type(name) == "string" and sub(name, 1, 3) == "in_" then
      selected.openborvariant[name] = function()
        spend(SERVICE_COST)
        return services.is_showing(name)
      end
    end
  end

  for _, name in ipairs({ "name", "colourmap", "lives", "score", "hasplayed" }) do
    local of_empty_seat = selected.getplayerproperty[name]
    selected.getplayerproperty[name] = function(seat)
      spend(SERVICE_COST)
      local otherwise = of_empty_seat(seat)
      return services.player_fact(whole(seat), name) or otherwise
    end
  end
end
