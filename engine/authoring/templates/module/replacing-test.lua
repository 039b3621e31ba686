-- `beltline test` runs these with no window. Each begins on an empty floor; distances are pixels.

test("{{name}} walks up to a player and strikes", function()
  local hero = spawn_player()
  spawn("{{name}}", { distance = 150, depth = hero.depth - 20 })
  wait_until(function() return hero.health < hero.max_health end, seconds(10), "he never landed a blow")
end)

test("{{name}} can be hit, and recovers", function()
  spawn_player()
  local enemy = spawn("{{name}}", { distance = 40 })
  enemy.custom_value_1 = game.tick + seconds(1) -- resting, so that he does not strike first
  press("attack")
  wait_until(function() return enemy.health < enemy.max_health end, seconds(1))
  wait_until(function() return not enemy.is_reacting end, seconds(5))
end)
