-- `beltline test` runs these with no window. Each begins on an empty floor; distances are pixels.

test("{{name}} walks", function()
  local hero = spawn_player("{{name}}")
  local start = hero.x
  hold("right")
  step(seconds(1))
  assert_greater(hero.x, start + 30)
end)

test("{{name}} lands a punch", function()
  spawn_player("{{name}}")
  local dummy = spawn_dummy("{{dummy}}", { distance = 40 })
  press("attack")
  wait_until(function() return dummy.health < dummy.max_health end, seconds(1))
end)
