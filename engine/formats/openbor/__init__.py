"""OpenBOR modules: a `data` folder of text files, loose or in a `.pak`."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.content.diagnostics import Report
from engine.content.files import bundled_folder
from engine.content.reading import Reading
from engine.formats.openbor.container import is_module

if TYPE_CHECKING:
    from engine.formats.openbor.module import Module

__all__ = ["TICK_RATE", "Module", "load_module", "locate_module"]

TICK_RATE = 200


def __getattr__(name: str) -> "type[Module]":
    """The readers are imported on first use, so that a pack never waits for them."""
    if name != "Module":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from engine.formats.openbor.module import Module

    return Module


def locate_module(game: str | Path) -> Path | None:
    """A path to a module, else the name of a bundled one. None leaves it to be a pack."""
    path = Path(game)
    if is_module(path):
        return path
    if path.exists():
        return None
    namesakes = (entry for entry in bundled_folder().iterdir() if entry.name.lower() == str(game).lower())
    return next(filter(is_module, namesakes), None)


def load_module(
    path: Path, overlay: Path | None, report: Report, thorough: bool, reading: Reading | None = None
) -> "Module":
    """Reads everything before raising ContentError, so that one pass shows every fault.

    A broken level is only a warning and a `fault` on that level, unless `thorough` or no level is sound.
    """
    from engine.formats.openbor.module import read_module

    return read_module(path, overlay, report, thorough, reading or Reading())
