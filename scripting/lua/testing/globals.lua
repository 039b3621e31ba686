-- The functions that tests call. Each has an engine's half, which checks its arguments, and for most of
-- them does the work too. Those that take or give Lua's own values are finished here.

local host = ...
local error, type, abs = error, type, math.abs

local bridge = host.import("bridge")
local values = host.import("testing/values")
local show = values.show

local engine, functions = {}, {}
for _, property in ipairs(host.properties) do
  if property.owner == "test" then
    engine[property.name] = bridge.bind(0, property.number)
    functions[property.name] = engine[property.name]
  end
end

local bodies, places = {}, {}

local function fail(message, detail)
  error(message and message .. ": " .. detail or detail, 0)
end

function functions.test(...)
  engine.test(...)
  local _, options, body = ...
  local frames = host.frames()
  bodies[#bodies + 1], places[#places + 1] = body or options, frames[#frames] or { "", 1 }
end

function functions.find_all(...)
  local found = {}
  for index, id in ipairs({ engine.find_all(...) }) do
    found[index] = bridge.object_for(0).get_entity(id)
  end
  return found
end

local function message_among(ticks, message)
  return type(ticks) == "string" and ticks or message
end

function functions.wait_until(condition, ...)
  local ticks = engine.wait_until(condition, ...)
  for tick = 0, ticks do
    local result = condition()
    if result then
      return result
    elseif tick < ticks then
      engine.step()
    end
  end
  fail(message_among(...), "the condition was still not true after " .. ticks .. " ticks")
end

function functions.assert_never(condition, ...)
  local ticks = engine.assert_never(condition, ...)
  for tick = 0, ticks do
    if condition() then
      fail(message_among(...), "the condition was true after " .. tick .. " of " .. ticks .. " ticks")
    elseif tick < ticks then
      engine.step()
    end
  end
end

function functions.assert_equal(...)
  engine.assert_equal(...)
  local actual, expected, message = ...
  if not values.are_equal(actual, expected) then
    fail(message, "expected " .. show(expected) .. ", got " .. show(actual))
  end
end

function functions.assert_not_equal(...)
  engine.assert_not_equal(...)
  local actual, expected, message = ...
  if values.are_equal(actual, expected) then
    fail(message, "expected anything but " .. show(expected))
  end
end

function functions.assert_near(...)
  engine.assert_near(...)
  local actual, expected, tolerance, message = ...
  if not (actual == expected or abs(actual - expected) <= tolerance) then
    fail(message, "expected " .. show(expected) .. ", give or take " .. show(tolerance) .. ", got " .. show(actual))
  end
end

function functions.assert_less(...)
  engine.assert_less(...)
  local actual, limit, message = ...
  if actual >= limit then
    fail(message, "expected less than " .. show(limit) .. ", got " .. show(actual))
  end
end

function functions.assert_greater(...)
  engine.assert_greater(...)
  local actual, limit, message = ...
  if actual <= limit then
    fail(message, "expected more than " .. show(limit) .. ", got " .. show(actual))
  end
end

return { functions = functions, bodies = bodies, places = places }
