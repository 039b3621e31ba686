-- Makes the functions by which a translation does several reads in one call; see openbor/batching.py.
--
-- A step is { reader, source, first, second, third }, of which the last three are the reader's arguments.
-- The batch's arguments and then its results are numbered from 1, and a source other than 0 names the one
-- that stands for the first. An adapter's `bind_batch(given, steps)` takes members' numbers for readers.

local ipairs, unpack, wrap = ipairs, table.unpack, coroutine.wrap

local function in_turn(given, steps)
  return function(...)
    local values = { ... }
    for index = 1, #steps do
      local step = steps[index]
      values[given + index] = step[1](values[step[2]] or step[3], step[4], step[5])
    end
    return unpack(values, given + 1, given + #steps)
  end
end

-- `members` has the number of each reader that comes straight from the property table.
return function(members, bind_batch)
  local function make(given, steps)
    for _, step in ipairs(steps) do
      if not members[step[1]] then
        return in_turn(given, steps)
      end
    end
    for _, step in ipairs(steps) do
      step[1] = members[step[1]]
    end
    return bind_batch(given, steps)
  end

  -- Adapters differ in the instructions that binding takes, and none is counted in a coroutine.
  return function(given, steps)
    return wrap(make)(given, steps)
  end
end
