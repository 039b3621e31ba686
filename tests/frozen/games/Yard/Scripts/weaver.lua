-- Keeps state, walks a table and does arithmetic in floats, all of which must go alike everywhere.
local PIXEL, WALK = 65.536, 1
local beats = 0
local pulls = { up = -0.4, down = 0.5, drift = 0.05 }

function update()
  local me = game.this_enemy
  beats = beats + 1
  if me.current_animation == WALK then
    local pull = 0
    for _, each in pairs(pulls) do pull = pull * 0.5 + each end
    me.position_y = me.position_y + (pull + math.sin(beats / 9) * 0.5) * PIXEL
  end
  if beats % 90 == 0 then me.custom_value_1 = math.random(100) end
  return true
end
