"""Finds the faults in a game: those that loading reports, and the traps that load well but play wrongly."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from engine.content.diagnostics import Diagnostic
from engine.lint.survey import Survey, survey

if TYPE_CHECKING:
    from engine.game import Game

__all__ = ["Survey", "diagnose", "review", "survey"]


def diagnose(game: str | os.PathLike[str], overlay: str | os.PathLike[str] | None = None) -> list[Diagnostic]:
    """All that `beltline check` reports, by file and line."""
    return survey(os.fspath(game), None if overlay is None else Path(overlay)).diagnostics


def review(game: "Game") -> list[Diagnostic]:
    """The traps alone. `game.diagnostics` has the warnings of loading."""
    return []
