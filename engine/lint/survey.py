"""Loads a game past its errors, and gathers all that is wrong with it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from engine.content.definitions import Script
from engine.content.diagnostics import ContentError, Diagnostic, Report
from engine.formats.openbor import load_module, locate_module
from engine.formats.pack import load_pack, locate_pack

if TYPE_CHECKING:
    from engine.formats.openbor import Module


@dataclass
class Survey:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    module: "Module | None" = None
    scripts: list[Script] = field(default_factory=list)
    """A module's, with their translations."""


def survey(game: str, overlay: Path | None = None) -> Survey:
    report, found = Report(is_survey=True), Survey()
    try:
        if root := locate_module(game):
            from engine.formats.openbor.compiler import CompiledModule

            found.module = load_module(root, overlay, report, thorough=True)
            found.scripts = CompiledModule(found.module).scripts
        else:
            load_pack(locate_pack(game), overlay, report, thorough=True)
    except ContentError as error:
        found.diagnostics = error.diagnostics
    found.diagnostics += report.diagnostics
    return found
