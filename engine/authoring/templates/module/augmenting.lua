-- {{name}} fights like the enemy he is based on, and has one trick more: he pounces from a distance.
-- This script AUGMENTS the native AI. Change a number, save, and with --dev you see it at once.

local PIXEL = 65.536 -- Lua counts distance in units, this many to the pixel
local ATTACK = "{{attack}}" -- an `anim` of his model; `beltline view` shows them all
local NEAREST, FARTHEST = 70 * PIXEL, 100 * PIXEL -- he pounces from between these
local SPEED, LIFT = 1.8 * PIXEL, 1.6 * PIXEL -- a centisecond: forward, and up
local REST = 600 -- ticks from one pounce to the next; 200 make a second

-- The engine calls this on every tick, for each {{name}} in the fight.
function update()
  local me = game.this_entity
  local foe = me.get_nearest_opponent(true, true, false) -- on his line, and ahead of him

  -- Each entity has its own custom_value_1 to 10. Here it is the tick at which his rest ends.
  if foe and me.is_idle and not me.is_airborne and game.tick >= me.custom_value_1 then
    local distance = math.abs(foe.position_x - me.position_x)
    if distance > NEAREST and distance < FARTHEST then
      me.stop_movement()
      me.set_animation(ATTACK)
      me.impulse_x = SPEED * me.direction_signal -- 1 facing right, -1 facing left
      me.impulse_y = -LIFT -- negative is up
      me.custom_value_1 = game.tick + REST
    end
  end

  return true -- go on to the native AI, which walks and attacks
end
