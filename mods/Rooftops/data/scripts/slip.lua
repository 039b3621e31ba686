-- Adds to the native AI: Slip hops away from an attack, and comes back with a flying kick.
-- Returning true leaves walking, jabbing and jumping to the engine.

local PIXEL = 65.536
local WARY_WITHIN = 70 * PIXEL
local HOP = 60 * PIXEL
local REST_TICKS = 700 -- 200 make a second

local function has_room_behind(me)
  local x = me.position_x - HOP * me.direction_signal
  return game.floor_at(x, me.position_y) == me.floor_offset_y -- nil over a pit
end

-- custom_value_1 is the tick from which he may dodge again, and custom_value_2 is 1 while he owes a kick.
function update()
  local me = game.this_entity
  if me.is_reacting then
    me.custom_value_2 = 0
  end
  if not me.is_idle or me.is_airborne then
    return true
  end

  local foe = me.get_nearest_opponent(true, true, false) -- in line and ahead
  if me.custom_value_2 == 1 then
    me.custom_value_2 = 0
    me.set_animation("follow2")
  elseif foe and foe.is_attacking and game.tick >= me.custom_value_1 then
    if math.abs(foe.position_x - me.position_x) < WARY_WITHIN and has_room_behind(me) then
      me.custom_value_1 = game.tick + REST_TICKS
      me.custom_value_2 = 1
      me.set_animation("follow1")
    end
  end
  return true
end
