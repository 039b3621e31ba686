-- The standard library that scripts see: a table of globals.
--
-- Every module here keeps three rules:
--   * It captures the stock functions at load and holds no mutable state between calls.
--   * It calls `host.spend` for work inside C that grows with the input: about one instruction for
--     10 ns, and at least one for 16 bytes allocated.
--   * The instructions that a call runs, and what it spends, follow from its arguments alone. Hash order,
--     addresses and the collector have no say, so a runaway stops at the same point in every process.
local host = ...

local function merged(...)
  local members = {}
  for _, name in ipairs({ ... }) do
    for key, value in pairs(host.import("library/" .. name)) do
      members[key] = value
    end
  end
  return members
end

local globals = merged("basics", "iteration")
globals.math = merged("math", "elementary")
globals.string = merged("strings", "format", "patterns")
globals.table = merged("tables", "sort")
globals.utf8 = merged("utf8")

local string_metatable = debug.getmetatable("")
string_metatable.__index = globals.string
string_metatable.__metatable = false

return globals
