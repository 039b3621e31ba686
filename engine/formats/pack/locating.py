"""Tells a pack from other folders, and finds one by its name."""

import re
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


def _namesakes(folder: Path, name: str) -> list[Path]:
    """The folders of that name, or else the zips. Picks among entries, so that a name cannot be a path."""
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return []
    for spelling in (name.lower(), f"{name.lower()}.zip"):
        if found := [each for each in entries if composed(each.name).lower() == spelling and is_pack(each)]:
            return found
    return []


def is_within_reach(entry: Path) -> bool:
    """Not hidden, and no link or junction that leads out of its folder."""
    return not entry.name.startswith(".") and entry.resolve().parent == entry.parent.resolve()


def pack_in(folder: Path, name: str) -> Path | None:
    found = _namesakes(folder, name)
    return found[0] if len(found) == 1 and is_within_reach(found[0]) else None


def obstacle(folder: Path, name: str) -> str | None:
    """Why `pack_in` found nothing, where there is more to it than that nothing has the name."""
    found = _namesakes(folder, name)
    if len(found) > 1:
        return f"{found[0]} and {found[1].name} differ only in letter case, so rename one"
    if found and not name.startswith("."):
        return f"{found[0]} is a link, which is not followed, so put the pack itself there"
    if re.search(r"[/\\]|^\.|^\w:", name):
        return "a pack is reached only by its name, never by a path, so put it beside this one and write that"
    return None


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
