-- `string.format`, without `%p`, which shows addresses, and `%a`, whose digits differ between C libraries.
local host = ...
local check = host.import("library/arguments")
local text = host.import("library/text")
local join = host.import("library/join")
local spend = host.spend
local reject, check_integer, check_number, check_string =
  check.reject, check.integer, check.number, check.string
local value_to_text, with_decimal_point = text.from_value, text.with_decimal_point

local error, select, type = error, select, type
local abs, math_type, huge = math.abs, math.type, math.huge
local find, format, gsub, match, sub = string.find, string.format, string.gsub, string.match, string.sub

local FLOAT_COST = 50
local LONG_FLOAT_COST = 500 -- Up to 308 digits before the point and 99 after it.
local QUOTE_COST_PER_BYTE = 12
local LONGEST_SPECIFICATION = 22

local function format_integer(specification, value, position)
  return format(specification, check_integer(value, position, "format"))
end

local function format_float(specification, value, position)
  value = check_number(value, position, "format") * 1.0
  local size = abs(value)
  if not (size < huge) then
    -- C libraries spell and pad these in their own ways.
    local flags, width = match(specification, "^%%([-+ #0]*)([0-9]*)")
    local alignment = find(flags, "-", 1, true) and "%-" or "%"
    return format(alignment .. width .. "s", value_to_text(value))
  end
  local is_short = size < 1e20 and (size > 1e-20 or size == 0) and not find(specification, "%.[2-9][0-9]")
  spend(is_short and FLOAT_COST or LONG_FLOAT_COST)
  return with_decimal_point(format(specification, value))
end

local function format_text(specification, value, position)
  value = value_to_text(value)
  if specification == "%s" then
    return value
  end
  spend(#value // 8)
  if find(value, "\0", 1, true) then
    reject(position, "format", "string contains zeros")
  end
  return format(specification, value)
end

-- Keyed by a character that needs escaping and the digit after it, if any.
local ESCAPES = {}
for code = 0, 127 do
  local character = string.char(code)
  if find(character, '[\0-\31"\\\127]') then
    for _, digit in ipairs({ "", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 }) do
      ESCAPES[character .. digit] = sub(format("%q", character .. digit), 2, -2)
    end
  end
end

local function float_literal(value)
  if not (abs(value) < huge) then
    return format("%q", value)
  end
  local digits = format_float("%.17g", value)
  return find(digits, "[.e]") and digits or digits .. ".0"
end

local function format_literal(_, value, position)
  local kind = math_type(value) or type(value)
  if kind == "string" then
    spend(#value * QUOTE_COST_PER_BYTE)
    return '"' .. gsub(value, '[\0-\31"\\\127][0-9]?', ESCAPES) .. '"'
  elseif kind == "float" then
    return float_literal(value)
  elseif kind ~= "integer" and kind ~= "boolean" and kind ~= "nil" then
    reject(position, "format", "value has no literal form")
  end
  return format("%q", value)
end

-- By letter: the function that converts, and a pattern for the flags, if it takes any.
local CONVERSIONS = { q = { convert = format_literal } }
for _, row in ipairs({
  { "c", format_integer, "^%-*(.*)" },
  { "di", format_integer, "^[-+ 0]*(.*)" },
  { "u", format_integer, "^[-0]*(.*)" },
  { "oxX", format_integer, "^[-#0]*(.*)" },
  { "eEfgG", format_float, "^[-+ #0]*(.*)" },
  { "s", format_text, "^%-*(.*)" },
}) do
  for letter in string.gmatch(row[1], ".") do
    CONVERSIONS[letter] = { convert = row[2], after_flags = row[3], takes_precision = letter ~= "c" }
  end
end

-- Width and precision have at most two digits each.
local function accepts(conversion, modifiers)
  if not conversion.after_flags then
    return false
  end
  local sizes = match(modifiers, conversion.after_flags)
  local precision = match(sizes, "^[1-9][0-9]?(.*)") or sizes
  return precision == "" or conversion.takes_precision and find(precision, "^%.[0-9]?[0-9]?$")
end

local function converter_for(specification, modifiers, letter)
  local conversion = CONVERSIONS[letter]
  if #specification > LONGEST_SPECIFICATION then
    error("invalid format (too long)", 0)
  elseif not conversion then
    error("invalid conversion '" .. specification .. "' to 'format'", 0)
  elseif modifiers ~= "" and not accepts(conversion, modifiers) then
    error("invalid conversion specification: '" .. specification .. "'", 0)
  end
  return conversion.convert
end

local function safe_format(template, ...)
  template = check_string(template, 1, "format")
  local value_count = select("#", ...)
  spend(#template + value_count)
  local values, used = { ... }, 0
  local pieces, count, position = {}, 0, 1
  while true do
    local percent = find(template, "%", position, true)
    count = count + 1
    pieces[count] = sub(template, position, (percent or 0) - 1)
    if not percent then
      return join(pieces, count, "")
    end
    local _, last, specification, modifiers, letter = find(template, "^(%%([-+ #.0-9]*)(.?))", percent)
    count, position = count + 1, last + 1
    if specification == "%%" then
      pieces[count] = "%"
    else
      used = used + 1
      if used > value_count then
        reject(used + 1, "format", "no value")
      end
      pieces[count] = converter_for(specification, modifiers, letter)(specification, values[used], used + 1)
    end
  end
end

return { format = safe_format }
