local moves = require("lib.moves")

local ROAR, POUND = 32, 35 -- animation slots

test("Kingpin roars for two Hotheads as he loses his first bar", function()
  spawn_player("Axel")
  local boss = spawn_dummy("Kingpin", { health = 1 })
  boss.lives = 2
  assert_never(function() return find("Hothead") end, 30)
  moves.jab(boss)
  wait_until(function() return boss.animation == ROAR end, 12)
  assert_equal(#find_all("Hothead"), 2)
  assert(heard("laugh"))
end)

-- A loop can declare several tests.
for _, case in ipairs({ { name = "hits you", damage = 24 }, { name = "can be sidestepped", damage = 0 } }) do
  test("the quake of his last bar " .. case.name, function()
    local hero = spawn_player("Axel")
    local boss = spawn_dummy("Kingpin", { distance = 130 })
    wait_until(function() return find("Shiv") end, 5).remove()
    wait_until(function() return boss.animation == POUND end)
    if case.damage == 0 then
      hold("up")
    end
    step(70)
    assert_equal(hero.health, hero.max_health - case.damage)
  end)
end
