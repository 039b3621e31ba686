-- `beltline test` runs these with no window. Each begins on an empty floor; distances are pixels.
-- A dummy's native AI takes no decisions, so whatever it does is the script's doing.

test("{{name}} pounces on a player at middle distance", function()
  spawn_player()
  local enemy = spawn_dummy("{{name}}", { distance = 75 })
  local start = enemy.x
  wait_until(function() return enemy.is_airborne end, seconds(1), "he never left the floor")
  wait_until(function() return not enemy.is_airborne end)
  assert_less(enemy.x, start - 20, "he should land nearer")
end)

test("{{name}} does not pounce from far away", function()
  spawn_player()
  local enemy = spawn_dummy("{{name}}", { distance = 200 })
  assert_never(function() return enemy.is_airborne end, seconds(2))
end)

test("{{name}} can be hit", function()
  spawn_player()
  local enemy = spawn_dummy("{{name}}", { distance = 40 })
  press("attack")
  wait_until(function() return enemy.health < enemy.max_health end, seconds(1))
end)
