-- Runs during the jump and its attacks. A Classic jump never goes faster than 2 px a tick, so this
-- sets the speed itself, by how the fighter last moved on the ground.

local WALK = { first = 50, gain = 16, top = 110 } -- units a tick: 65.536 is a pixel
local RUN = { first = 100, gain = 20, top = 190 }

local speed_of = {} -- by fighter; nil until this jump has been steered

function update()
  local me = game.this_player
  local tier = me.custom_value_1 == 2 and RUN or WALK
  local way = (me.is_button_held(Button.right) and 1 or 0) - (me.is_button_held(Button.left) and 1 or 0)

  if not me.is_airborne then
    speed_of[me] = nil
  elseif way ~= 0 then
    local speed = speed_of[me] and speed_of[me] + tier.gain * way or tier.first * way
    speed = math.max(-tier.top, math.min(tier.top, speed))
    speed_of[me] = speed
    me.impulse_x = speed
  end
  return true -- the native jump still sees to gravity, attacks and landing
end
