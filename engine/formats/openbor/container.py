"""Tells a module from a pack, and opens its files."""

import math
from pathlib import Path

from engine.content import pak
from engine.content.files import Files, UnreadableError
from engine.content.paths import paks_among, tops_of
from engine.content.reading import Reading
from engine.formats.marks import HOME, MODULE_FILES, MODULE_MARKS, PACK_MARKS

__all__ = ["HOME", "is_module", "open_files"]


def _names_in(folder: Path) -> dict[str, Path]:
    return {entry.name.lower(): entry for entry in folder.iterdir()}


def _zip_holds_module(file: Path) -> bool:
    """A module has `scripts` too, and a pack may hold anything, so the outermost mark decides."""
    from engine.content.archives import paths_in_zip

    paths = paths_in_zip(file)
    module_depth, pak_depth, pack_depth = (
        min((path.count("/") for path in found), default=math.inf)
        for found in (tops_of(paths, MODULE_MARKS), paks_among(paths), tops_of(paths, PACK_MARKS))
    )
    return module_depth < pack_depth + 1 or pak_depth < pack_depth


def is_module(path: Path) -> bool:
    """True of a folder or zip that holds a module's `data`, of that folder itself, and of any `.pak`."""
    try:
        if path.is_dir():
            names = _names_in(path)
            if HOME in names and names[HOME].is_dir():
                names = _names_in(names[HOME])
            return any(name in names for name in MODULE_FILES)
        return path.is_file() and (pak.is_pak(path) or _zip_holds_module(path))
    except (OSError, UnreadableError):
        return False


def open_files(path: Path, overlay: Path | None = None, reading: Reading | None = None) -> Files:
    """Every path in the result starts with `data/`. Raises UnreadableError."""
    return (reading or Reading()).open(path, MODULE_MARKS, overlay, HOME)
