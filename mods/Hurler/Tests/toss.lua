local TOSS, SLAM = 24, 70 -- the animation slot, and the tick of it at which the victim lands

-- The victims' own throw animations differ in length, which must not matter.
for _, name in ipairs({ "Galsia", "Donovan" }) do
  test("Caber tosses " .. name .. " overhead and slams him in front", function()
    local hero = spawn_player("Hurler")
    local thug = spawn_dummy(name)
    hold("right")
    wait_until(function() return hero.grab_partner end)
    release()
    step(2)
    press("left", "attack")
    assert_equal(hero.animation, TOSS)

    step(59)
    assert_equal({ x = thug.x, height = thug.height }, { x = hero.x, height = 88 })
    wait_until(function() return thug.health < thug.max_health end, 20)
    assert_near(hero.current_animation_frame, SLAM, 2)
    assert_equal(thug.health, thug.max_health - 48)
    assert_greater(thug.x, hero.x)
    assert(heard("stomp"))
  end)
end
