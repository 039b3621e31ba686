"""Translates OpenBOR Script and runs it in a bare Lua runtime, with a few built-ins of its own."""

from scripting.openbor import Catalogue, Piece, Selector
from scripting.openbor.translator import Translator

from bare_lua import BareLua

CATALOGUE = Catalogue(
    functions={"log", "same", "nothing", "pointer", "getlocalvar", "getproperty", "openborconstant"},
    selectors={
        "getproperty": Selector(1, {"health", "x", 7}),
        "getlocalvar": Selector(0, {"frame", "animhandle"}, is_open=True),
    },
    constants={"ANI_IDLE": 3, "PROPERTY_HP": 7, "HALF": 0.5, "BELOW": -2},
    unsupported={"playwebm"},
)

RUNTIME = """
local operators = host.import("openbor/operators")
local pointers = {}
logged, locals, cells = {}, {}, {}
local builtins = {
  log = function(...) logged[#logged + 1] = table.pack(...) end,
  same = function(value) return value end,
  peek = function(cell) return cells[cell or 0] end,
  poke = function(cell, value) cells[cell or 0] = value end,
  nothing = function() end,
  getlocalvar = function(name) return locals[name] end,
  getproperty = function(_, name) return "late " .. name end,
  openborconstant = function(name) return "late " .. name end,
  pointer = function(number)
    pointers[number] = pointers[number] or setmetatable({}, operators.pointer_methods)
    return pointers[number]
  end,
}
local function select_property(name, property)
  if name == "getlocalvar" then
    return function() return locals[property] end
  end
  return function(...) return "early " .. property .. " of " .. select("#", ...) end
end

return function(source, label, imports, helpers)
  local environment = {}
  local functions = assert(load(source, "@" .. label, "t", environment))({
    builtins = builtins, operators = operators, select = select_property, helpers = helpers,
    batch = host.import("openbor/batches")({}),
    import = function(number) return imports[number] end,
  })
  return environment, functions
end
"""


class Bench:
    """`files` can be included and imported. `reports` collects (severity, file, line, message)."""

    def __init__(self, files=None, catalogue=CATALOGUE):
        self.files = files or {}
        self.reports = []
        self.reads = []
        self.translator = Translator(catalogue, self._read, lambda *report: self.reports.append(report))
        self.lua = BareLua()
        self._load = self.lua.host(RUNTIME)
        self._imported = {}

    def _read(self, path):
        self.reads.append(path)
        return (path, self.files[path]) if path in self.files else None

    def translate(self, source):
        return self.translator.translate(Piece(source, "main.c", 1))

    def load(self, translation, helpers=None):
        """Returns the chunk's environment and its table of functions."""
        assert translation, self.reports
        for each in translation.imports:
            if each not in self._imported:
                self._imported[each] = self.load(each)[1]
        imports = self.lua.runtime.table_from([self._imported[each] for each in translation.imports])
        return self._load(translation.source.encode(), translation.label.encode(), imports, helpers)

    def call(self, function, /, **local_variables):
        """Returns all that it passed to log()."""
        self.lua.host("logged = {}")
        for name, value in local_variables.items():
            self.lua.globals[b"locals"][name.encode()] = value
        function()
        rows = self.lua.globals[b"logged"].values()
        values = [row[index + 1] for row in rows for index in range(row[b"n"])]
        return [value.decode() if isinstance(value, bytes) else value for value in values]

    def main(self, source):
        return self.load(self.translate(source))[0][b"main"]

    def run(self, source):
        return self.call(self.main(source))

    def failure(self, translation, function):
        """Runs a function that must fail. Returns the author's file and line, and the message."""
        line, message = self.lua.host(
            """
            local line
            local succeeded, message = xpcall(..., function(problem)
              for level = 2, 20 do
                local frame = debug.getinfo(level, "Sl")
                if frame.source:sub(1, 1) == "@" then
                  line = frame.currentline
                  return problem
                end
              end
            end)
            assert(not succeeded)
            return line, message
            """,
            function,
        )
        return *translation.origins[line - 1], message.decode()
