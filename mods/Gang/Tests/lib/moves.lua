-- Helpers that several files share. This one declares no tests.
local moves = {}

moves.JAB_DAMAGE = 6 -- Axel's

function moves.jab(foe)
  local health = foe.health
  press("attack")
  wait_until(function() return foe.health ~= health end, 12, "the jab missed")
end

return moves
