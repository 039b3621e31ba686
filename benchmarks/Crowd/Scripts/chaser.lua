-- A typical replacing AI: about ten reads, three writes and three calls a tick. Nobody waits a turn.

local WALK, PUNCH = 1, 29
local REACH, SPEED = 2600, 65

function update()
  local me = game.this_enemy
  if me.check_being_hit() or me.is_reacting then
    return false
  end
  local foe = me.get_nearest_opponent()
  local across, nearer = foe.position_x - me.position_x, foe.position_y - me.position_y
  local slot = me.current_animation
  me.mode_timer = me.mode_timer + 1
  if slot ~= PUNCH or me.is_animation_over then
    me.is_facing_right = across > 0
    if across < REACH and across > -REACH and me.mode_timer > 60 then
      me.mode_timer = 0
      me.set_animation(PUNCH)
    else
      me.velocity_x = across > 0 and SPEED or -SPEED
      me.velocity_y = nearer > 0 and SPEED / 2 or -SPEED / 2
      if slot ~= WALK then
        me.set_animation(WALK)
      end
    end
  end
  me.apply_default_physics()
  return false
end
