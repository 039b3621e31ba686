-- Joins the first `count` strings of an array, after charging for the result.
local host = ...
local spend = host.spend

local concat = table.concat

return function(pieces, count, separator)
  local bytes = #separator * count
  for index = 1, count do
    bytes = bytes + #pieces[index]
  end
  spend(count + bytes // 8)
  return concat(pieces, separator, 1, count)
end
