local CHARGE, WINDED = 25, 26 -- animation slots

local function wait_for_charge(within)
  local hero = spawn_player("Axel", { x = 200 })
  local bruiser = spawn("Bruiser", { distance = 160 })
  wait_until(function() return bruiser.animation == CHARGE and bruiser.x - hero.x < within end)
  return hero, bruiser
end

test("blows bounce off Bruiser's charge", function()
  local hero, bruiser = wait_for_charge(70)
  press("attack")
  step(11)
  assert_equal(bruiser.health, bruiser.max_health)
  assert_equal(hero.health, hero.max_health - 16)
end)

test("a sidestep leaves Bruiser winded, and open to a grab", function()
  local hero, bruiser = wait_for_charge(130)
  hold("up")
  wait_until(function() return bruiser.animation == WINDED end)
  assert_equal(hero.health, hero.max_health)

  release()
  hero.x, hero.depth = bruiser.x + 40, bruiser.depth
  hold("left")
  wait_until(function() return hero.grab_partner == bruiser end, 16)
end)

test("Bruiser cannot be grabbed before he is winded", function()
  local hero = spawn_player("Axel")
  spawn("Bruiser", { distance = 40 })
  hold("right")
  assert_never(function() return hero.grab_partner end, 16)
end)
