"""Loads a game past its errors, and gathers all that is wrong with it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from engine.content.definitions import Script
from engine.content.diagnostics import ContentError, Diagnostic, Report
from engine.content.files import Files, bundled_folder
from engine.formats.openbor import load_module, locate_module
from engine.formats.searching import unwrapped
from engine.lint.paths import NearFiles
from engine.lint.sources import Sources
from engine.lint.traps import Trap

if TYPE_CHECKING:
    from engine.formats.openbor import Module
    from engine.game import Game


@dataclass
class Survey:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    """By file and line."""
    sources: Sources = field(default_factory=Sources)
    module: "Module | None" = None
    scripts: list[Script] = field(default_factory=list)
    """A module's, with their translations."""


def _without_echoes(faults: Iterable[Diagnostic], homes: list[Files]) -> list[Diagnostic]:
    """Drops those warnings of loading that a trap gives too, at the line that is to be changed."""
    faults = list(dict.fromkeys(faults))
    idle = tuple(each.file.replace("\\", "/") for each in faults if Trap.ending(each.message) == Trap.ENTRY)
    inherited = {asset.location for files in homes[1:] for asset in files.under("Entities", ".json")}
    return [
        each
        for each in faults
        if not (each.file in inherited and each.message.startswith("this box is never active"))
        and not any(file.endswith("/" + each.message.partition(" never runs; ")[0]) for file in idle)
    ]


def _concluded(faults: Iterable[Diagnostic], homes: list[Files]) -> Survey:
    sources, near = Sources(homes), NearFiles(homes)
    heard = (
        near.advised(fault) for fault in _without_echoes(faults, homes) if not sources.is_silenced(fault)
    )
    return Survey(sorted(heard, key=lambda fault: (fault.file, fault.line)), sources)


def _survey_module(root: Path, overlay: Path | None, report: Report) -> Survey:
    from engine.formats.openbor.compiler import CompiledModule
    from engine.lint.module import review_module

    module = load_module(root, overlay, report, thorough=True)
    scripts = CompiledModule(module).scripts
    review_module(module, report)
    found = _concluded(report.diagnostics, [module.source.files])
    found.module, found.scripts = module, scripts
    return found


def _survey_pack(root: Path, overlay: Path | None, report: Report) -> Survey:
    from engine.formats.pack.interface import SHEETS, read_sheet
    from engine.formats.pack.loading import load_pack
    from engine.formats.pack.locating import CLASSIC
    from engine.lint.pack import review_pack

    # Only Classic's own pictures are ever taken on trust.
    definition = load_pack(root, overlay, report, thorough=root.resolve() == bundled_folder() / CLASSIC)
    homes = review_pack(root, overlay, report)
    faults = report.diagnostics
    for name in SHEETS:
        try:
            read_sheet(name, definition.find_asset(f"Interface/{name}.png"))
        except ContentError as error:
            faults += error.diagnostics
    return _concluded(faults, homes)


def survey(game: str, overlay: Path | None = None) -> Survey:
    from engine.formats.pack.locating import locate_pack

    report = Report(is_survey=True)
    try:
        game = unwrapped(game)
        if root := locate_module(game):
            return _survey_module(root, overlay, report)
        return _survey_pack(locate_pack(game), overlay, report)
    except ContentError as error:
        return _concluded([*error.diagnostics, *report.diagnostics], [])


def review(game: "Game") -> list[Diagnostic]:
    """The traps alone, since `game.diagnostics` has the warnings of loading."""
    report, homes = Report(), []
    if game.module:
        from engine.lint.module import review_module

        review_module(game.module, report)
        homes = [game.module.source.files]
    else:
        from engine.lint.pack import review_pack

        with suppress(ContentError):  # it has been broken since it was loaded
            homes = review_pack(game.path, game.overlay, report)
    return _concluded(report.diagnostics, homes).diagnostics
