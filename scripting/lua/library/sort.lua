-- A stable `table.sort`. It sorts a copy, so an error leaves the list as it was.
local host = ...
local check = host.import("library/arguments")
local native_sort = host.import("library/native_sort")
local spend = host.spend
local reject_type, check_list = check.reject_type, check.list

local error, rawget, type = error, rawget, type
local real_metatable = debug.getmetatable
local math_type = math.type
local move = table.move

local COPY_COST = 4 -- For each element, out and back.

local function defines_order(value)
  local metatable = real_metatable(value)
  return metatable and rawget(metatable, "__lt") ~= nil
end

-- `<`, with an error that does not point into this file.
local function checked_less(a, b)
  local a_kind, b_kind = type(a), type(b)
  if a_kind == "string" and b_kind == "string" then
    spend(#a // 16)
  elseif not (a_kind == "number" and b_kind == "number" or defines_order(a) or defines_order(b)) then
    local operands = a_kind == b_kind and "two " .. a_kind .. " values" or a_kind .. " with " .. b_kind
    error("attempt to compare " .. operands, 0)
  end
  return a < b
end

local function number_less(a, b)
  return a < b
end

-- Merges the sorted runs first..middle and middle+1..last of `source` into `target`. Ties go left.
local function merge(source, target, first, middle, last, less)
  local left, right = first, middle + 1
  for index = first, last do
    if left > middle or right <= last and less(source[right], source[left]) then
      target[index] = source[right]
      right = right + 1
    else
      target[index] = source[left]
      left = left + 1
    end
  end
end

-- Sorts first..last into `target`. Both arrays start with the same values and swap roles at each level.
local function merge_sort(source, target, first, last, less)
  local middle = (first + last) // 2
  if first < middle then
    merge_sort(target, source, first, middle, less)
  end
  if middle + 1 < last then
    merge_sort(target, source, middle + 1, last, less)
  end
  merge(source, target, first, middle, last, less)
end

-- The values' total length if all are strings, else nil.
local function string_bytes(values, count)
  local bytes = 0
  for index = 1, count do
    if type(values[index]) ~= "string" then
      return nil
    end
    bytes = bytes + #values[index]
  end
  return bytes
end

-- Whether all values are numbers, and whether equal ones are also alike, as 1 and 1.0 or the two zeros
-- are not. NaN has no place in the order at all.
local function survey_numbers(values, count)
  local first_kind, alike = math_type(values[1]), true
  for index = 1, count do
    local value = values[index]
    local kind = math_type(value)
    if not kind then
      return false, false
    elseif kind ~= first_kind or kind == "float" and (value == 0 or value ~= value) then
      alike = false
    end
  end
  return true, alike
end

local function sort(list, less)
  local count = check_list(list, 1, "sort")
  if count < 2 then
    return
  elseif less ~= nil and type(less) ~= "function" then
    reject_type(less, 2, "sort", "function")
  end
  spend(count * 1.0 * COPY_COST)
  local values = move(list, 1, count, 1, {})

  local bytes
  if not less then
    local all_numbers, alike = survey_numbers(values, count)
    bytes = alike and 0 or string_bytes(values, count)
    less = all_numbers and number_less or checked_less
  end
  if bytes then
    -- Ties cannot be told apart, so the unstable native sort gives the same list.
    native_sort(values, count, bytes)
  else
    merge_sort(move(values, 1, count, 1, {}), values, 1, count, less)
  end
  move(values, 1, count, 1, list)
end

return { sort = sort }
