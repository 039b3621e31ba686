local moves = require("lib.moves")

for _, part in ipairs({
  { name = "shaft", distance = 50, damage = 8, reaction = "pain" },
  { name = "tip", distance = 95, damage = 22, reaction = "fall" },
}) do
  test("the " .. part.name .. " of the pipe takes " .. part.damage, function()
    moves.take_pipe(spawn_player("Dex"))
    local thug = spawn_dummy("Rivet", { distance = part.distance })
    press("attack")
    moves.until_playing(thug, part.reaction, seconds(0.5))
    assert_equal(thug.max_health - thug.health, part.damage)
  end)
end

test("only Wren can turn a standing jump", function()
  local dex, wren = spawn_player("Dex", { x = 200 }), spawn_player("Wren", { x = 260 })
  hold(dex, "jump")
  hold(wren, "jump")
  step(seconds(0.1))
  hold(dex, "left")
  hold(wren, "left")
  step(seconds(0.4))
  assert_equal(dex.x, 200)
  assert_less(wren.x, 220)
end)
