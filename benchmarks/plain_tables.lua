-- The floor for typical.lua: entities that are plain tables, with methods that do nothing.

local count = ...
local foe = { position_x = 9000.5, position_y = 12000.5 }
local entities = {}

local function nothing() end

local function nearest()
  return foe
end

for index = 1, count do
  entities[index] = {
    position_x = index * 20.5,
    position_y = 11000.5 + index,
    velocity_x = 0,
    velocity_y = 0,
    health = 96,
    current_animation = 0,
    is_animation_over = false,
    is_reacting = false,
    mode_timer = 0,
    check_being_hit = nothing,
    apply_default_physics = nothing,
    get_nearest_opponent = nearest,
  }
end

game = {}

return function(ticks)
  local game, update = game, update
  for _ = 1, ticks do
    for index = 1, count do
      game.this_enemy = entities[index]
      update()
    end
  end
end
