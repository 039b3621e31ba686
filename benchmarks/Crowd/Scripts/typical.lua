-- Exactly ten reads, three writes and three calls, on the engine's entities or on plain tables.

local SPEED = 65

function update()
  local me = game.this_enemy
  local is_hit = me:check_being_hit()
  local foe = me:get_nearest_opponent()
  local across, nearer = foe.position_x - me.position_x, foe.position_y - me.position_y
  local is_free = not me.is_reacting
  local health, slot, is_over = me.health, me.current_animation, me.is_animation_over
  local speed = is_free and not is_hit and health > 0 and (slot == 0 or is_over) and SPEED or 0
  me.mode_timer = me.mode_timer + 1
  me.velocity_x = across > 0 and speed or -speed
  me.velocity_y = nearer > 0 and speed / 2 or -speed / 2
  me:apply_default_physics()
  return false
end
