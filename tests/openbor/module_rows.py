"""Loads a kit's module as far as the rows that the core is given."""

from pathlib import Path

from engine._core.openbor import codes
from engine.content.diagnostics import Report
from engine.formats.openbor import load_module
from engine.formats.openbor.compiler import CompiledModule

PIXEL = 65536


class Loaded:
    def __init__(self, folder, thorough=False, overlay=None):
        report = Report()
        self.module = load_module(Path(folder), overlay, report, thorough)
        self.compiled = CompiledModule(self.module)
        self.diagnostics = report.diagnostics
        self.tables = self.compiled.module_rows
        self.rules = self.tables.rules
        self.course = self.tables.courses[0]
        self.level = self.compiled.rows.levels[0]

    def of_course(self, name, table=None):
        """The first level's steps, walls, holes or slopes."""
        rows = getattr(self.tables, table or f"{name}s")
        return rows[self.course[f"first_{name}"] :][: self.course[f"{name}_count"]]

    @property
    def steps(self):
        kinds = {code: name for name, code in codes.named("STEP_").items()}
        return [(step["at"], kinds[step["kind"]], *step["values"]) for step in self.of_course("step")]

    @property
    def arrivals(self):
        return [self.tables.arrivals[first] for _, kind, first, _ in self.steps if kind == "spawn"]

    def number(self, name):
        return self.compiled.model_numbers[name.lower()]


def faults(diagnostics):
    """Each as its severity, file name, the text of its line, and message."""
    return [(each.severity, Path(each.file).name, _line_of(each), each.message) for each in diagnostics]


def _line_of(diagnostic):
    file = Path(diagnostic.file)
    return file.read_bytes().splitlines()[diagnostic.line - 1].decode("latin-1") if file.is_file() else ""
