-- Compares values by their contents, and writes them out for a failure's message.

local host = ...
local rawequal, rawget, type, concat = rawequal, rawget, type, table.concat
local sub, match, math_type = string.sub, string.match, math.type

local library = host.import("library/init")
local handle_of, pairs, to_text = host.handle_of, library.pairs, library.tostring

local LONGEST_STRING, MOST_ITEMS, DEEPEST = 200, 20, 3

local function is_plain_table(value)
  return type(value) == "table" and not handle_of(value)
end

-- `assumed` holds the pairs of tables that are being compared, so that cycles end.
local function are_equal(left, right, assumed)
  if left == right then
    return true
  elseif not (is_plain_table(left) and is_plain_table(right)) then
    return false
  end
  assumed = assumed or {}
  assumed[left] = assumed[left] or {}
  if assumed[left][right] then
    return true
  end
  assumed[left][right] = true
  for key, value in pairs(left) do
    if not are_equal(value, rawget(right, key), assumed) then
      return false
    end
  end
  for key in pairs(right) do
    if rawequal(rawget(left, key), nil) then
      return false
    end
  end
  return true
end

local show

local function show_table(object, depth)
  local items = {}
  for key, value in pairs(object) do
    local count = #items
    if count == MOST_ITEMS or depth == DEEPEST then
      items[count + 1] = "..."
      break
    end
    local label = type(key) == "string" and #key <= LONGEST_STRING and match(key, "^[%a_][%w_]*$")
    local prefix = key == count + 1 and "" or (label or "[" .. show(key, DEEPEST) .. "]") .. " = "
    items[count + 1] = prefix .. show(value, depth + 1)
  end
  return #items == 0 and "{}" or "{ " .. concat(items, ", ") .. " }"
end

function show(value, depth)
  if type(value) == "string" then
    return '"' .. sub(value, 1, LONGEST_STRING) .. (#value > LONGEST_STRING and '..."' or '"')
  elseif is_plain_table(value) then
    return show_table(value, depth or 0)
  elseif type(value) == "table" and handle_of(value) ~= 0 then
    return value.is_alive and value.name .. " at x " .. show(value.x) or "an entity that has left"
  end
  local text = to_text(value)
  return math_type(value) == "float" and match(text, "^(.*)%.0$") or text
end

return { are_equal = are_equal, show = show }
