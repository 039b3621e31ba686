-- {{name}} walks up to the nearest player, strikes, and stops for breath.
-- This script REPLACES the native AI: it returns false, so every decision is made here.
-- The engine still moves him, lands his hits, knocks him down and stands him up.

local PIXEL = 65.536 -- Lua counts distance in units, this many to the pixel
local ATTACK = "{{attack}}" -- an `anim` of his model; `beltline view` shows them all
local CLOSE = {{close}} * PIXEL -- he strikes from here, within that attack's `range`
local IN_LINE = 4 * PIXEL -- of depth
local MARGIN = 16 * PIXEL -- he fights only this far inside the screen, where players can reach him
local REST = 250 -- ticks from the start of one attack until he moves again; 200 make a second

local function clamp(value, least, most)
  return math.max(least, math.min(most, value))
end

-- An impulse is a speed, which lasts until it is changed.
local function walk(me, across, nearer)
  me.set_animation("walk")
  me.impulse_x = clamp(across, -me.walk_speed, me.walk_speed)
  me.impulse_z = clamp(nearer, -me.walk_speed / 2, me.walk_speed / 2)
end

-- His decisions: this is the part to change.
---@param me Entity
local function think(me)
  local foe = me.get_nearest_opponent()
  -- Each entity has its own custom_value_1 to 10. Here it is the tick at which his rest ends.
  if game.tick < me.custom_value_1 or not foe or foe.is_down then
    return me.return_to_standing()
  end

  local across, nearer = foe.position_x - me.position_x, foe.position_y - me.position_y
  local to_screen = clamp(me.position_x, game.screen_left + MARGIN, game.screen_right - MARGIN) - me.position_x
  me.is_facing_right = across > 0
  if math.abs(to_screen) > PIXEL then
    walk(me, to_screen, nearer)
  elseif math.abs(across) > CLOSE then
    walk(me, across, nearer)
  elseif math.abs(nearer) > IN_LINE then
    walk(me, 0, nearer)
  else
    me.stop_movement()
    me.set_animation(ATTACK)
    me.custom_value_1 = game.tick + REST
  end
end

-- The engine calls this on every tick, for each {{name}} in the fight.
function update()
  local me = game.this_entity
  if me.is_idle and not me.is_airborne then -- not attacking, hurt or held
    think(me)
  end
  return false -- no native AI
end
