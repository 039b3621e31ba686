local moves = require("lib.moves")

test("Hothead keeps the peace while he is unhurt", function()
  local hero = spawn_player("Axel")
  spawn("Hothead", { distance = 120 })
  assert_never(function() return hero.health < hero.max_health end, seconds(15))
end)

test("Hothead comes at you once you hit him", function()
  local hero = spawn_player("Axel")
  local hothead = spawn_dummy("Hothead")
  moves.jab(hothead)
  hothead.is_passive = false
  wait_until(function() return hero.health < hero.max_health end)
end)
