-- Slip AUGMENTS the native AI: he walks, flanks and punches like any thug, until he sees an attack
-- coming. Then he hops out of reach and answers with a lunging kick.
--
-- To beat him, bait the hop, step off his line, and hit him while he gets his breath back.

local PIXEL = 65.536 -- Lua distances are in thousandths of a 16.16 unit

local HOP, LUNGE = 24, 25 -- his animation slots
local LUNGE_START, LUNGE_END = 12, 26 -- the ticks of LUNGE during which he flies
local ALERT_RANGE = 68 * PIXEL
local BREATHER = 190 -- ticks from one hop to the next

local function sees_attack_coming(me)
  local foe = me.get_nearest_opponent(true, true, false)
  return foe
    and foe.is_attacking
    and foe.direction_signal ~= me.direction_signal
    and math.abs(foe.position_x - me.position_x) < ALERT_RANGE
end

function update()
  local me = game.this_enemy
  local slot, tick = me.current_animation, me.current_animation_frame

  if slot == HOP then
    me.impulse_x = -2.25 * PIXEL * me.direction_signal
    if me.is_animation_over then
      me.stop_movement()
      me.set_animation(LUNGE)
    end
  elseif slot == LUNGE then
    local is_flying = tick >= LUNGE_START and tick < LUNGE_END
    me.impulse_x = is_flying and 4.5 * PIXEL * me.direction_signal or 0
  elseif slot <= 1 and game.tick >= me.custom_value_1 and not me.is_passive and sees_attack_coming(me) then
    me.custom_value_1 = game.tick + BREATHER -- kept per entity, unlike a local of this file
    me.set_animation(HOP)
  end

  return true -- the native controller goes on: it takes hits, moves him and plays animations out
end
