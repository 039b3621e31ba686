-- {{name}} walks up to the nearest player, strikes, and stops for breath.
-- This script REPLACES the native AI: it returns false, so it does the controller's chores too.

local PIXEL = 65.536 -- Lua counts distance in units, this many to the pixel
local STAND, WALK, ATTACK = 0, 1, {{attack}} -- animation slots; `beltline view` shows them all
local REACH = {{reach}} * PIXEL -- of that attack
local IN_LINE = 4 * PIXEL -- of depth
local MARGIN = 16 * PIXEL -- he fights only this far inside the screen, where players can reach him
local REST = 50 -- ticks after each attack; 60 make a second

local function clamp(value, least, most)
  return math.max(least, math.min(most, value))
end

-- set_animation always starts again, so ask only for a change.
local function play(me, slot)
  if me.current_animation ~= slot then
    me.set_animation(slot)
  end
end

-- A velocity is one step, which apply_default_physics() takes.
local function walk(me, across, nearer)
  play(me, WALK)
  me.velocity_x = clamp(across, -me.walk_speed, me.walk_speed)
  me.velocity_y = clamp(nearer, -me.walk_speed / 2, me.walk_speed / 2)
end

-- His decisions: this is the part to change.
---@param me Entity
local function think(me)
  local foe = me.get_nearest_opponent()
  if me.mode_timer > 0 or not foe or not foe.is_vulnerable then
    me.mode_timer = math.max(me.mode_timer - 1, 0) -- the timer is the script's; a hit zeroes it
    return play(me, STAND)
  end

  local across, nearer = foe.position_x - me.position_x, foe.position_y - me.position_y
  local to_screen = clamp(me.position_x, game.screen_left + MARGIN, game.screen_right - MARGIN) - me.position_x
  me.is_facing_right = across > 0
  if math.abs(to_screen) > PIXEL then
    walk(me, to_screen, nearer)
  elseif math.abs(across) > REACH then
    walk(me, across, nearer)
  elseif math.abs(nearer) > IN_LINE then
    walk(me, 0, nearer)
  else
    me.set_animation(ATTACK)
  end
end

-- The engine calls this on every tick, for each {{name}} in the fight.
function update()
  local me = game.this_enemy

  -- Asking is what lets him be hit and grabbed. The engine then moves him until he is free again.
  if me.check_being_hit() or me.check_being_grabbed() or me.is_reacting or me.is_paused then
    return false
  end

  if me.current_animation == STAND or me.current_animation == WALK then
    think(me)
  elseif me.is_animation_over and not me.is_airborne then
    me.return_to_standing()
    me.mode_timer = REST
  end

  me.apply_default_physics() -- velocity, impulses and gravity
  return false -- no native AI
end
