"""Tells a pack from other folders, and finds one by its name."""

from pathlib import Path

from engine.content.diagnostics import ContentError, Place
from engine.content.files import bundled_folder
from engine.content.text import composed
from engine.formats.marks import PACK_MARKS
from engine.formats.openbor.container import is_module

CLASSIC = "Classic"
TOP_NAMES = PACK_MARKS


def is_pack(path: Path) -> bool:
    try:
        if path.is_dir():
            return any(child.name.lower() in TOP_NAMES for child in path.iterdir())
        return path.suffix.lower() == ".zip" and path.is_file()
    except OSError:
        return False


def pack_in(folder: Path, name: str) -> Path | None:
    """Picks among the folder's entries, so that a name cannot be a path."""
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return None
    spellings = (name.lower(), f"{name.lower()}.zip")
    return next(
        (each for each in entries if composed(each.name).lower() in spellings and is_pack(each)), None
    )


def locate_pack(game: str | Path) -> Path:
    """A path to a pack, else the name of a bundled one."""
    path = Path(game)
    if is_pack(path) or path.is_file():
        return path
    if bundled := pack_in(bundled_folder(), str(game)):
        return bundled
    if path.is_dir():
        message = (
            "this folder is not a pack; it needs config.json, Entities, Scripts or Levels directly inside, "
            "or data/models.txt to be an OpenBOR module"
        )
    else:
        games = (entry for entry in bundled_folder().iterdir() if is_pack(entry) or is_module(entry))
        names = ", ".join(sorted(entry.name for entry in games))
        message = (
            f"there is no such game; give a folder, a zip, a .pak or the name of a bundled one ({names})"
        )
    raise ContentError.at(Place(str(game)), message)
