-- {{name}} fights like the enemy he is based on, and has one trick more: he pounces from a distance.
-- This script AUGMENTS the native AI. Change a number, save, and with --dev you see it at once.

local PIXEL = 65.536 -- Lua counts distance in units, this many to the pixel
local STAND, WALK, ATTACK = 0, 1, {{attack}} -- animation slots; `beltline view` shows them all
local NEAREST, FARTHEST = 60 * PIXEL, 90 * PIXEL -- he pounces from between these
local SPEED, LIFT = 4 * PIXEL, 2 * PIXEL -- a tick: forward, and up
local REST = 180 -- ticks from one pounce to the next; 60 make a second

-- The engine calls this on every tick, for each {{name}} in the fight.
function update()
  local me = game.this_enemy
  local foe = me.get_nearest_opponent(true, true, false) -- on his line, and ahead of him
  local is_free = me.current_animation == STAND or me.current_animation == WALK

  -- Each entity has its own custom_value_1 to 10. Here it is the tick at which his rest ends.
  if foe and is_free and game.tick >= me.custom_value_1 then
    local distance = math.abs(foe.position_x - me.position_x)
    if distance > NEAREST and distance < FARTHEST then
      me.set_animation(ATTACK)
      me.impulse_x = SPEED * me.direction_signal -- 1 facing right, -1 facing left
      me.impulse_y = -LIFT -- negative is up
      me.custom_value_1 = game.tick + REST
    end
  end

  return true -- go on to the native AI, which walks, attacks and takes hits
end
