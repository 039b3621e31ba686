"""Finds the game that a folder lies in."""

import os
from contextlib import suppress
from pathlib import Path

from engine.content.files import bundled_folder
from engine.formats.openbor.container import HOME, is_module
from engine.formats.pack.locating import is_pack

_PACK_TELLTALES = (
    "[Ee]ntities/*/logic.json",
    "[Ll]evels/*.json",
    "Scripts/*.lua",
    "Tests/*.lua",
    ".beltline",
)


def _is_surely_a_game(folder: Path) -> bool:
    """Many a folder has `scripts` or a `config.json`, and one found by searching must not be just any."""
    if is_module(folder):
        return True
    if not is_pack(folder):
        return False
    with suppress(OSError):
        if any(any(folder.glob(each)) for each in _PACK_TELLTALES):
            return True
        return b"formatVersion" in (folder / "config.json").read_bytes()
    return False


def game_around(path: Path) -> Path | None:
    """The nearest at or above `path`, and relative if that is. A module is the folder that holds `data`."""
    try:
        start = path.resolve()
        folders = [each for each in (start, *start.parents) if each.is_dir()]
    except OSError:  # the current folder has been deleted, say
        return None
    found = next(filter(_is_surely_a_game, folders), None)
    if found and found.name.lower() == HOME and is_module(found):
        found = found.parent
    with suppress(ValueError):  # another drive
        return found if found is None or path.is_absolute() else Path(os.path.relpath(found))
    return found


def games_within(folder: Path) -> list[Path]:
    return [each for each in sorted(folder.iterdir()) if each.is_dir() and _is_surely_a_game(each)]


def is_game(word: str) -> bool:
    """Whether it names one that `load` would try to read."""
    if is_module(Path(word)):
        return True
    return is_pack(Path(word)) or word.lower() in (each.name.lower() for each in bundled_folder().iterdir())
