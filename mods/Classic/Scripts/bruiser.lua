-- Ram REPLACES the native AI. He lines up with a player, stamps, and charges the width of the
-- screen; up close he swings. While he charges, and through the top of his smash, he skips
-- check_being_hit(), so blows bounce off him.
--
-- To beat him, sidestep or jump the charge and hit or throw him while he is winded.

local PIXEL = 65.536 -- Lua distances are in thousandths of a 16.16 unit

local STAND, WALK, STAMP, CHARGE, WINDED, SMASH, BACKHAND = 0, 1, 24, 25, 26, 29, 30 -- animation slots
local STALKING, STAMPING, CHARGING, RESTING, SWINGING = 0, 1, 2, 3, 4 -- kept in me.mode; a hit resets it to 0

local SWING_RANGE, CHARGE_RANGE = 56 * PIXEL, 90 * PIXEL
local IN_LINE, SCREEN_MARGIN = 5 * PIXEL, 30 * PIXEL
local CHARGE_SPEED = 4 * PIXEL
local SMASH_LANDS = 28 -- he cannot be interrupted before this tick of SMASH
local HITS_BEFORE_ANGER = 3

local function begin(me, mode, slot, ticks)
  me.stop_movement()
  me.set_animation(slot)
  me.mode, me.mode_timer = mode, ticks or 0
end

local function clamp(value, limit)
  return math.max(-limit, math.min(limit, value))
end

local function is_on_screen(me)
  return me.position_x > game.screen_left + SCREEN_MARGIN and me.position_x < game.screen_right - SCREEN_MARGIN
end

local function walk(me, across, nearer)
  me.velocity_x, me.velocity_y = clamp(across, me.walk_speed), clamp(nearer, me.walk_speed)
  local slot = (across ~= 0 or nearer ~= 0) and WALK or STAND
  if me.current_animation ~= slot then
    me.set_animation(slot)
  end
end

local states = {}

-- me.mode_timer counts how long he has been stalking.
states[STALKING] = function(me)
  local foe = not me.is_passive and me.get_nearest_opponent()
  if not foe then
    return walk(me, 0, 0)
  end
  local across, nearer = foe.position_x - me.position_x, foe.position_y - me.position_y
  local distance, is_lined_up = math.abs(across), math.abs(nearer) < IN_LINE and foe.is_vulnerable
  local is_angry = me.custom_value_1 >= HITS_BEFORE_ANGER
  me.is_facing_right = across > 0
  me.mode_timer = me.mode_timer + 1

  if is_lined_up and distance < SWING_RANGE and (is_angry or me.mode_timer > 20) then
    me.custom_value_1 = 0
    begin(me, SWINGING, (is_angry or math.random(3) == 1) and SMASH or BACKHAND)
  elseif is_lined_up and is_on_screen(me) and me.mode_timer > (distance > CHARGE_RANGE and 30 or 100) then
    begin(me, STAMPING, STAMP)
  else
    local is_close = distance < SWING_RANGE - IN_LINE and is_on_screen(me)
    walk(me, is_close and 0 or across, nearer)
  end
end

states[STAMPING] = function(me)
  if me.is_animation_over then
    begin(me, CHARGING, CHARGE, 110)
    me.impulse_x = CHARGE_SPEED * me.direction_signal
  end
end

states[CHARGING] = function(me)
  me.mode_timer = me.mode_timer - 1
  local edge = me.is_facing_right and game.screen_right or game.screen_left
  if me.mode_timer <= 0 or (edge - me.position_x) * me.direction_signal < SCREEN_MARGIN then
    begin(me, RESTING, WINDED, me.lives > 0 and 170 or 120) -- he rallies faster on his last bar
  end
end

states[RESTING] = function(me)
  me.mode_timer = me.mode_timer - 1
  if me.mode_timer <= 0 then
    me.return_to_standing()
  end
end

states[SWINGING] = function(me)
  if me.is_animation_over then
    me.return_to_standing()
  end
end

local function is_armoured(me)
  return me.mode == CHARGING or (me.current_animation == SMASH and me.current_animation_frame < SMASH_LANDS)
end

function update()
  local me = game.this_enemy

  if me.mode == RESTING then
    me.check_being_grabbed() -- asking is what allows it, so he can be thrown only while winded
  end

  -- check_being_hit() also plays out the stagger, fall, rise and death that follow a hit.
  if not is_armoured(me) and me.check_being_hit() then
    me.custom_value_1 = me.custom_value_1 + 1
    if me.custom_value_1 >= HITS_BEFORE_ANGER and me.object_mode == Mode.hurt and math.random(3) == 1 then
      me.return_to_standing() -- shrugs off the stagger, and answers with the smash
    end
  elseif not me.is_reacting and not me.is_paused then
    states[me.mode](me)
    me.apply_default_physics()
  end

  return false -- the native controller never runs
end
