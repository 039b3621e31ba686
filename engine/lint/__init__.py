"""Finds the faults in a game: those that loading reports, and the traps that load well but play wrongly."""

import os
from pathlib import Path

from engine.content.diagnostics import Diagnostic
from engine.lint.survey import Survey, review, survey

__all__ = ["Survey", "diagnose", "review", "survey"]


def diagnose(game: str | os.PathLike[str], overlay: str | os.PathLike[str] | None = None) -> list[Diagnostic]:
    """What `beltline check` reports, by file and line."""
    return survey(os.fspath(game), None if overlay is None else Path(overlay)).diagnostics
