-- `beltline test` runs these with no window. Each begins on an empty floor; distances are pixels.

test("{{name}} walks up to a player and strikes", function()
  local hero = spawn_player()
  spawn("{{name}}", { distance = 150, depth = hero.depth - 20 })
  wait_until(function() return hero.health < hero.max_health end, seconds(10), "he never landed a blow")
end)

test("{{name}} can be hit, and recovers", function()
  spawn_player()
  local enemy = spawn("{{name}}", { distance = 40 })
  enemy.mode_timer = seconds(1) -- resting, so that he does not strike first
  press("attack")
  wait_until(function() return enemy.health < enemy.max_health end, seconds(1))
  wait_until(function() return not enemy.is_reacting end, seconds(5))
end)

test("{{name}} can be grabbed", function()
  local hero = spawn_player()
  local enemy = spawn("{{name}}", { distance = 50 })
  enemy.mode_timer = seconds(2)
  hold("right")
  wait_until(function() return hero.grab_partner == enemy end, seconds(2))
end)
