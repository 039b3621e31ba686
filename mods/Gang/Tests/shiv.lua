local function dart()
  return find("Dart")
end

test("Shiv throws a dart along his line", function()
  local hero = spawn_player("Axel")
  spawn("Shiv", { distance = 170 })
  wait_until(dart, seconds(1))
  assert_equal(#find_all("Dart"), 1)
  assert_less(dart().impulse_x, 0, "it flies to the left")
  wait_until(function() return hero.is_reacting end, seconds(1))
  assert_equal(hero.health, hero.max_health - 10)
end)

test("a step off the line avoids the dart", function()
  local hero = spawn_player("Axel")
  spawn("Shiv", { distance = 170 })
  wait_until(dart)
  hold("up")
  assert_never(function() return hero.is_reacting end, 45)
end)

test("Shiv slides onto your line first", function()
  local hero = spawn_player("Axel")
  spawn_dummy("Shiv", { distance = 170, depth = hero.depth - 40 }) -- only his script moves him
  assert_near(wait_until(dart).depth, hero.depth, 6)
end)

test("Shiv does not throw from close by", function()
  spawn_player("Axel")
  spawn_dummy("Shiv", { distance = 60 })
  assert_never(dart, seconds(3))
end)
