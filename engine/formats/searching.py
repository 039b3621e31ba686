"""Finds the game that a folder lies in, or that it is wrapped around."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from engine.content.diagnostics import ContentError, Place
from engine.content.files import UnreadableError, bundled_folder
from engine.content.listing import read_plain_file
from engine.content.paths import MAX_WRAPPERS, is_clutter, paks_among
from engine.content.wording import listed
from engine.formats.openbor.container import HOME, is_module
from engine.formats.pack.locating import is_pack

MOST_SEARCHED = 1000
"""Files and folders, at each depth of a folder that is not itself a game."""
MOST_NAMED = 5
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
    with suppress(OSError, UnreadableError):
        if any(any(folder.glob(each)) for each in _PACK_TELLTALES):
            return True
        return b"formatVersion" in read_plain_file(folder / "config.json")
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


def _entries_in(folders: list[Path]) -> Iterator[Path]:
    """Without links, which may lead anywhere."""
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            real = os.path.realpath(folder)
            for entry in entries:
                if not is_clutter(entry.name) and Path(os.path.realpath(entry.path)) == Path(
                    real, entry.name
                ):
                    yield Path(entry.path)


def unwrapped(game: str) -> str:
    """The one game inside a folder, as unpacking a download leaves it; else `game` as it is.

    Raises ContentError if there are several.
    """
    folders = [Path(game)] if os.path.isdir(game) and not is_game(game) else []  # noqa: PTH112 - never raises
    for _ in range(MAX_WRAPPERS + 2):
        entries = sorted(islice(_entries_in(folders), MOST_SEARCHED + 1))
        if len(entries) > MOST_SEARCHED:
            break
        folders = [each for each in entries if each.is_dir()]
        found = [*filter(_is_surely_a_game, folders)] or [each for each in entries if paks_among([each.name])]
        if len(found) > 1:
            names = listed([each.relative_to(game).as_posix() for each in found], MOST_NAMED)
            raise ContentError.at(Place(game), f"this folder holds several games ({names}); give one of them")
        if found:
            return str(found[0])
    return game


def is_game(word: str) -> bool:
    """Whether it names one that `load` would try to read."""
    if is_module(Path(word)):
        return True
    return is_pack(Path(word)) or word.lower() in (each.name.lower() for each in bundled_folder().iterdir())
