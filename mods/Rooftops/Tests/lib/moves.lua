-- Helpers that several files share. This one declares no tests.
local moves = {}

function moves.until_playing(entity, animation, ticks)
  wait_until(function() return entity.animation == animation end, ticks, entity.name .. " never played " .. animation)
end

function moves.take_pipe(hero)
  spawn("Pipe", { distance = 0 })
  step(4)
  press("attack")
  wait_until(function() return hero.model_name == hero.name .. "Pipe" and hero.is_idle end)
end

return moves
