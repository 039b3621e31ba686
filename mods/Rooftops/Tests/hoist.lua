test("the hoist carries its rider 100 px", function()
  local hero = spawn_player("Dex")
  local hoist = spawn("Hoist", { x = 100, depth = hero.depth - 40, facing = "right" })
  hero.x, hero.height = hoist.x + 50, 12
  wait_until(function() return not hero.is_airborne end)
  assert_equal(hero.height, 8, "he stands on it")
  local footing = hero.x - hoist.x
  step(seconds(2))
  assert_near(hoist.x, 200, 0.1)
  assert_near(hero.x - hoist.x, footing, 1)
end)
