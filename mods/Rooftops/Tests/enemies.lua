local moves = require("lib.moves")

test("Bollard's lid blocks two punches and then gives way", function()
  spawn_player("Dex")
  local bollard = spawn_dummy("Bollard", { distance = 50 })
  for _ = 1, 2 do
    press("attack")
    moves.until_playing(bollard, "block", seconds(0.1))
    step(seconds(0.4))
  end
  assert_equal(bollard.health, bollard.max_health)
  press("attack")
  moves.until_playing(bollard, "guardbreak", seconds(0.5))
end)

test("Slip hops away from a punch and kicks back", function()
  local hero = spawn_player("Dex")
  local slip = spawn_dummy("Slip", { distance = 50 })
  press("attack")
  moves.until_playing(slip, "follow1", seconds(0.1))
  wait_until(function() return hero.is_reacting end, seconds(2))
  assert_equal(slip.animation, "follow2")
  assert_equal(hero.health, hero.max_health - 9)
  assert_equal(slip.health, slip.max_health)
end)

test("Ram charges, and then pants with his head in reach", function()
  local hero = spawn_player("Dex", { x = 200 })
  local ram = spawn("Ram", { distance = 150 })
  moves.until_playing(ram, "follow2")
  hero.depth = ram.depth + 30 -- out of his way
  moves.until_playing(ram, "follow3")
  hero.x, hero.depth = ram.x + 60 * ram.direction_signal, ram.depth
  hero.direction_signal = -ram.direction_signal
  press("attack")
  step(seconds(0.2))
  assert_equal(ram.max_health - ram.health, 2 * 5, "a blow to the head counts twice")
end)

test("Ram calls two Rivets at half health, and only once", function()
  spawn_player("Dex")
  local ram = spawn("Ram", { distance = 150 })
  assert_never(function() return find("Rivet") end, seconds(0.5))
  ram.health = ram.max_health // 2 - 1
  step(seconds(0.5))
  assert_equal(#find_all("Rivet"), 2)
end)
