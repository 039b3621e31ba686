-- Runs during slot 40, and tells steer.lua that the next jump comes out of a run.
function update()
  game.this_player.custom_value_1 = 2
  return true
end
