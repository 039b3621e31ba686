-- Runs during slot 1, and tells steer.lua that the next jump comes out of a walk.
function update()
  game.this_player.custom_value_1 = 1
  return true
end
