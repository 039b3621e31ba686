-- Bouncer never punches: he walks you down and throws you out, then takes a long rest. Hit him as he
-- comes, or grab him while he rests. No native AI runs, so the script does its chores too.

local PIXEL = 65.536 -- Lua distances are in units
local STAND, WALK, THROW = 0, 1, 24 -- animation slots; THROW has throwLogic
local REACH = 34 * PIXEL -- a player's is 28, so he wins when you walk into each other
local MARGIN = 24 * PIXEL -- how far inside the screen he keeps, where players can reach him
local REST = 240 -- ticks, counted down in me.mode_timer, which a hit zeroes

local function play(me, slot)
  if me.current_animation ~= slot then
    me.set_animation(slot)
  end
end

local function clamp(value, least, most)
  return math.max(least, math.min(most, value))
end

local function step(distance, speed)
  return clamp(distance, -speed, speed)
end

local function hunt(me)
  local foe = me.get_nearest_opponent()
  local to_screen = clamp(me.position_x, game.screen_left + MARGIN, game.screen_right - MARGIN) - me.position_x
  if math.abs(to_screen) > PIXEL then
    me.is_facing_right, me.velocity_x = to_screen > 0, step(to_screen, me.walk_speed)
    return play(me, WALK)
  elseif me.mode_timer > 0 or not foe or not foe.is_vulnerable then
    me.mode_timer = math.max(0, me.mode_timer - 1)
    return play(me, STAND)
  end
  local across, nearer = foe.position_x - me.position_x, foe.position_y - me.position_y
  me.is_facing_right = across > 0
  if me.try_grab(foe, REACH) then
    me.set_animation(THROW)
  else
    play(me, WALK)
    me.velocity_x = math.abs(across) > REACH and step(across, me.walk_speed) or 0
    me.velocity_y = step(nearer, me.walk_speed / 2)
  end
end

function update()
  local me = game.this_enemy
  -- Asking is what lets him be hit and grabbed; the engine then moves him until he is free.
  if me.check_being_hit() or me.check_being_grabbed() or me.is_reacting or me.is_paused then
    return false
  end
  if me.current_animation ~= THROW then
    hunt(me)
  elseif me.is_animation_over then
    me.return_to_standing()
    me.mode_timer = REST
  end
  me.apply_default_physics()
  return false
end
