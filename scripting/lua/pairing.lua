-- Finds which node of one run of a pack's top levels stands for which node of another: those that are reached
-- by the same names. The graphs are those of origins.lua.

local host = ...
local origins = host.import("origins")
local ipairs, next, type, sort = ipairs, next, type, table.sort

-- Sorted, so that the same edit pairs the same nodes in every process. Objects as keys name nothing.
local function names_in(contents)
  local names, numbers = {}, {}
  for key, value in next, contents do
    local list = type(key) == "string" and names or type(key) == "number" and numbers
    local kind = type(value)
    if list and (kind == "table" or kind == "function" or kind == "userdata") then
      list[#list + 1] = key
    end
  end
  sort(names)
  sort(numbers)
  for _, list in ipairs({ numbers, { true, false, origins.VALUE, origins.METATABLE } }) do
    table.move(list, 1, #list, #names + 1, names)
  end
  return names
end

-- The upvalues by file and name; false for a name that several have.
local function upvalues_by_name(graph)
  local found = {}
  for id, holder in next, graph.holders do
    found[holder[3]] = found[holder[3]] == nil and id
  end
  return found
end

-- Every two nodes that some path leads to. A file's local is found by its name, whichever function uses it.
local function candidates_of(left, right, roots)
  local candidates, met, rivals = {}, {}, {}

  local function propose(ours, theirs)
    if ours and theirs and type(ours) == type(theirs) and left.contents[ours] and right.contents[theirs] then
      met[ours] = met[ours] or {}
      if not met[ours][theirs] then
        met[ours][theirs], candidates[#candidates + 1] = true, { ours, theirs, place = #candidates }
        rivals[ours], rivals[theirs] = (rivals[ours] or 0) + 1, (rivals[theirs] or 0) + 1
      end
    end
  end

  for _, root in ipairs(roots) do
    propose(root[1], root[2])
  end
  local left_upvalues, right_upvalues = upvalues_by_name(left), upvalues_by_name(right)
  for _, name in ipairs(names_in(right_upvalues)) do
    propose(left_upvalues[name], right_upvalues[name])
  end
  for _, candidate in ipairs(candidates) do
    local ours, theirs = left.contents[candidate[1]], right.contents[candidate[2]]
    for _, name in ipairs(names_in(theirs)) do
      propose(ours[name], theirs[name])
    end
  end
  return candidates, rivals
end

-- By node of `right`, its twin in `left`. `roots` lists { left's, right's } that are known to be twins.
--
-- An edit from `state = idle` to `state = chase` makes a candidate of those two. Those with the fewest rivals
-- go first, so each still finds itself.
return function(left, right, roots)
  local candidates, rivals = candidates_of(left, right, roots)
  local function rank(candidate)
    return candidate.place < #roots and 0 or rivals[candidate[1]] + rivals[candidate[2]]
  end
  sort(candidates, function(first, second)
    if rank(first) ~= rank(second) then
      return rank(first) < rank(second)
    end
    return first.place < second.place
  end)
  local twins, taken = {}, {}
  for _, candidate in ipairs(candidates) do
    local ours, theirs = candidate[1], candidate[2]
    if not (taken[ours] or twins[theirs]) then
      twins[theirs], taken[ours] = ours, true
    end
  end
  return twins
end
