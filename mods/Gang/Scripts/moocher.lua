-- Moocher fights like any thug until a quarter of his health is gone. Then he runs for any food on
-- the screen: grab him, or eat it first. The script takes over from the native AI only for that errand.

local PIXEL = 65.536 -- Lua distances are in units
local WALK, PICK_UP = 1, 14 -- animation slots
local HURRY = 2 * PIXEL
local MEALS = { Apple = 32, Chicken = 96 } -- health

local function find_food()
  for item in game.next_entity do
    local is_in_view = item.position_x > game.screen_left and item.position_x < game.screen_right
    if MEALS[item.name] and item.can_be_taken and is_in_view then
      return item
    end
  end
end

local function step(distance)
  return math.max(-HURRY, math.min(HURRY, distance))
end

function update()
  local me = game.this_enemy
  local food = me.current_animation <= WALK and me.health <= me.max_health * 0.75 and find_food()
  if not food then
    return true
  elseif me.check_being_grabbed() then -- but no check_being_hit(), so he slips every blow
    return false -- check: ignore never-hit
  end

  local across, nearer = food.position_x - me.position_x, food.position_y - me.position_y
  if math.abs(across) < 16 * PIXEL and math.abs(nearer) < PIXEL then
    me.health = math.min(me.max_health, me.health + MEALS[food.name])
    food.remove()
    me.play_sound("eat")
    me.set_animation(PICK_UP)
  else
    me.is_facing_right = across > 0
    me.velocity_x, me.velocity_y = step(across), step(nearer)
    if me.current_animation ~= WALK then
      me.set_animation(WALK)
    end
    me.apply_default_physics()
  end
  return false -- the native AI sits this tick out
end
