"""OpenBOR modules: a `data` folder of text files, loose or in a `.pak`."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.content.diagnostics import Report

if TYPE_CHECKING:
    from engine.formats.openbor.module import Module

TICK_RATE = 200


def load_module(path: Path, overlay: Path | None, report: Report, thorough: bool) -> "Module":
    """Reads everything before raising ContentError, so that one pass shows every fault.

    A broken level is only a warning and a `fault` on that level, unless `thorough` or no level is sound.
    """
    from engine.formats.openbor.module import read_module  # here, so that a pack never pays for it

    return read_module(path, overlay, report, thorough)
