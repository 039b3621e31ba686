local RUN = 40 -- an animation slot

local function start_running()
  press("right")
  step(3)
  hold("right")
  step(5)
end

-- In units a tick, as steer.lua counts, once the jump has had time to gather speed.
local function air_speed(hero)
  press("jump")
  wait_until(function() return hero.height > 0 end)
  step(8)
  local before = hero.position_x
  step()
  return hero.position_x - before
end

test("a double tap starts a run", function()
  local hero = spawn_player("Runner")
  start_running()
  assert_equal(hero.animation, RUN)
  local before = hero.x
  step(40)
  assert_equal(hero.x - before, 2.5 * 40)
end)

test("a jump out of a walk is steered slowly", function()
  local hero = spawn_player("Runner")
  hold("right")
  step(5)
  assert_near(air_speed(hero), 110, 0.01)
end)

test("a jump out of a run is fast, until he walks again", function()
  local hero = spawn_player("Runner")
  start_running()
  assert_near(air_speed(hero), 190, 0.01)

  release()
  step(seconds(1))
  hold("right")
  step(5)
  assert_near(air_speed(hero), 110, 0.01)
end)
