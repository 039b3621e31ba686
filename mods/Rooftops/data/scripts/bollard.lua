-- The native AI blocks only once a blow is already out. This raises the lid at the wind-up.

local UNHURRIED = { idle = true, walk = true }

function update()
  local me = game.this_entity
  local foe = me.get_nearest_opponent(true, true, false) -- in line and ahead
  if foe and foe.is_attacking and me.guard_points > 0 and UNHURRIED[me.animation_name] then
    if me.is_in_range(foe, "block") then
      me.set_animation("block")
    end
  end
  return true
end
