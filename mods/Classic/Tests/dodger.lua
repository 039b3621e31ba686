local HOP, LUNGE = 24, 25 -- animation slots

test("Dodger hops away from a jab and answers with a lunge", function()
  local hero = spawn_player("Axel")
  local dodger = spawn("Dodger", { distance = 54 })
  press("attack")
  step(7)
  assert_equal(dodger.animation, HOP)
  wait_until(function() return hero.is_reacting end, seconds(2))
  assert_equal(dodger.animation, LUNGE)
  assert_equal(dodger.health, dodger.max_health)
end)

test("left alone, Dodger fights by the native AI", function()
  local hero = spawn_player("Axel")
  local dodger = spawn("Dodger")
  wait_until(function() return hero.is_reacting end, seconds(30))
  assert_not_equal(dodger.animation, LUNGE)
end)
