local moves = require("lib.moves")

local THROW = 24 -- an animation slot

test("Bouncer throws you, and can be grabbed as he rests", function()
  local hero = spawn_player("Axel", { x = 200 })
  local bouncer = spawn("Bouncer")
  wait_until(function() return hero.grab_partner end, seconds(2))
  assert_equal(bouncer.animation, THROW)
  wait_until(function() return hero.health < hero.max_health end, seconds(2))
  assert_equal(hero.health, hero.max_health - 16)

  wait_until(function() return not hero.is_reacting end)
  hold(bouncer.x < hero.x and "left" or "right")
  wait_until(function() return hero.grab_partner end, seconds(4))
  assert_equal(bouncer.object_mode, Mode.held)
end)

test("a jab stops Bouncer", function()
  local hero = spawn_player("Axel")
  local bouncer = spawn("Bouncer", { distance = 55 })
  moves.jab(bouncer)
  assert_equal(bouncer.health, bouncer.max_health - moves.JAB_DAMAGE)
  assert_never(function() return hero.grab_partner end, 10)
end)
