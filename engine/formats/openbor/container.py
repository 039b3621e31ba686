"""Tells a module from a pack, and opens its files."""

import zipfile
from pathlib import Path

from engine.content import pak
from engine.content.files import Files
from engine.content.reading import Reading

HOME = "data"
# `video.txt` may give the two required files other names.
_TELLTALES = ("levels.txt", "models.txt", "video.txt", "videopc.txt")


def _names_in(folder: Path) -> dict[str, Path]:
    return {entry.name.lower(): entry for entry in folder.iterdir()}


def is_module(path: Path) -> bool:
    """True of a folder or zip that holds a module's `data`, of that folder itself, and of any `.pak`."""
    try:
        if path.is_dir():
            names = _names_in(path)
            if HOME in names and names[HOME].is_dir():
                names = _names_in(names[HOME])
            return any(name in names for name in _TELLTALES)
        if pak.is_pak(path):
            return True
        with zipfile.ZipFile(path) as archive:
            paths = [name.replace("\\", "/").lower().split("/") for name in archive.namelist()]
    except (OSError, zipfile.BadZipFile, NotImplementedError, UnicodeError):
        return False
    return any(len(parts) in (2, 3) and parts[-2] == HOME and parts[-1] in _TELLTALES for parts in paths)


def open_files(path: Path, overlay: Path | None = None, reading: Reading | None = None) -> Files:
    """Every path in the result starts with `data/`. Raises UnreadableError."""
    return (reading or Reading()).open(path, [HOME], overlay, HOME)
