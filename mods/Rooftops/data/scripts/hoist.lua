-- Anything may have a script. This one swings the hoist across its gap, resting at each side.

local PIXEL = 65.536
local TRAVEL = 100 * PIXEL -- it overlaps the far roof, so nobody steps off short
local REST_TICKS, MOVE_TICKS = 200, 320

function update()
  local me = game.this_entity
  if me.custom_value_1 == 0 then
    me.custom_value_1 = me.position_x -- where the level put it
  end
  local leg, time = game.tick // (REST_TICKS + MOVE_TICKS), game.tick % (REST_TICKS + MOVE_TICKS)
  local share = math.min(time / MOVE_TICKS, 1)
  local goal = me.custom_value_1 + TRAVEL * (leg % 2 == 0 and share or 1 - share)
  me.velocity_x = goal - me.position_x -- a step carries riders; writing position_x would not
end
