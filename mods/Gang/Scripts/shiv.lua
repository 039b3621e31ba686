-- Shiv slides onto your line and throws a dart. Step off the line, or close in: up close, and
-- until he has another dart ready, the native AI fights for him.

local PIXEL = 65.536 -- Lua distances are in units
local WALK, FLICK, DART_FLYING = 1, 28, 6 -- animation slots
local RELEASE, RELOAD = 24, 150 -- ticks: into FLICK, and from one throw to the next
local TOO_CLOSE = 70 * PIXEL

local function take_aim(me)
  local foe = me.get_nearest_opponent(false, true, false) -- on any line, but ahead
  local is_in_view = me.position_x > game.screen_left and me.position_x < game.screen_right
  if not (is_in_view and foe and foe.is_vulnerable) or math.abs(foe.position_x - me.position_x) < TOO_CLOSE then
    return
  end
  local nearer = foe.position_y - me.position_y
  if math.abs(nearer) > 6 * PIXEL then
    me.velocity_y = nearer > 0 and PIXEL or -PIXEL
  else
    me.custom_value_1 = game.tick + RELOAD -- kept per entity, unlike a local of this file
    me.stop_movement()
    me.set_animation(FLICK)
  end
end

function update()
  local me = game.this_enemy
  if me.current_animation == FLICK and me.current_animation_frame == RELEASE then
    me.try_spawn_item("Dart", 40 * PIXEL, 56 * PIXEL, 4 * PIXEL, 0, DART_FLYING, 100)
    me.play_sound("swing")
  elseif me.current_animation == FLICK and me.is_animation_over then
    me.return_to_standing()
    me.object_mode = Mode.retreating
  elseif me.current_animation <= WALK and game.tick >= me.custom_value_1 then
    take_aim(me)
  end
  return true
end
