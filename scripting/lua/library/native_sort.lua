-- Sorts an array of numbers, or of strings, inside C. No Lua instruction runs, so the order in which the
-- values arrive cannot show in the budget.
local host = ...
local spend = host.spend

local sort = table.sort

local COMPARISON_COST = 4

-- `bytes` is the total length of the strings.
return function(values, count, bytes)
  if count < 2 then
    return
  end
  local levels = 1
  while 1 << levels < count do
    levels = levels + 1
  end
  spend(levels * (count * COMPARISON_COST + bytes // 16))
  sort(values)
end
