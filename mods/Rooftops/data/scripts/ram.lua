-- Replaces the native AI: returning false means that every decision is made here.
-- The engine still moves him, lands his hits, knocks him down and stands him up.

local PIXEL = 65.536
local HEAD = 1 -- the `bbox.meta_tag` in ram.txt
local IN_LINE = 6 * PIXEL
local CHARGE_SPEED = 3.2 * PIXEL -- a centisecond
local MARGIN = 50 * PIXEL
local STALK_TICKS = 600 -- 200 make a second

-- Tables keyed by entity are saved and restored with the world.
local minds = {}

local function sign(number)
  return number < 0 and -1 or 1
end

-- Each state is a function that returns the next state, or nothing to stay.
local states = {}

function states.stalk(me, mind)
  local foe = me.get_nearest_opponent(false, false, false)
  if not foe then
    me.return_to_standing()
    return
  end
  local across, deeper = foe.position_x - me.position_x, foe.position_y - me.position_y
  local in_line = math.abs(deeper) < IN_LINE
  me.direction_signal = sign(across)

  if in_line and game.tick > mind.charge_at then
    me.stop_movement()
    me.set_animation("follow1")
    return "paw"
  elseif me.is_in_range(foe, "attack1") and not foe.is_down then
    me.stop_movement()
    me.set_animation("attack1")
    return "finish"
  end
  me.set_animation("walk")
  me.impulse_x = math.abs(across) > MARGIN and sign(across) * me.walk_speed or 0
  me.impulse_z = in_line and 0 or sign(deeper) * me.walk_speed * 0.7
end

function states.paw(me)
  if me.is_idle then
    me.set_animation("follow2")
    return "charge"
  end
end

function states.charge(me, mind)
  local edge = me.is_facing_right and game.screen_right or game.screen_left
  me.impulse_x = CHARGE_SPEED * me.direction_signal
  if (edge - me.position_x) * me.direction_signal < MARGIN then
    me.stop_movement()
    me.direction_signal = -me.direction_signal
    me.set_animation("follow3")
    me.play_sound("stomp")
    game.shake(24)
    mind.charge_at = game.tick + 2 * STALK_TICKS
    return "finish"
  end
end

function states.finish(me)
  return me.is_idle and "stalk" or nil
end

-- A blow to the head counts twice. The last point is left for a real hit to take.
local function feel_hits(me, mind)
  local lost = mind.health - me.health
  if lost > 0 and me.health > 0 and game.last_hit_victim == me and game.last_hit_body_tag == HEAD then
    me.health = math.max(me.health - lost, 1)
    me.play_sound("clang")
  end
  mind.health = me.health
end

local function call_help(me, mind)
  if not mind.has_called and me.health > 0 and me.health < me.max_health / 2 then
    mind.has_called = true
    game.spawn("Rivet", game.screen_left - MARGIN, me.position_y)
    game.spawn("Rivet", game.screen_right + MARGIN, me.position_y)
  end
end

function update()
  local me = game.this_entity
  minds[me] = minds[me] or { state = "finish", health = me.health, charge_at = game.tick + STALK_TICKS }
  local mind = minds[me]

  feel_hits(me, mind)
  call_help(me, mind)
  if me.is_reacting then
    mind.state = "finish"
  else
    mind.state = states[mind.state](me, mind) or mind.state
  end
  return false
end
