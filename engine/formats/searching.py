"""Finds the game that a folder lies in."""

from pathlib import Path

from engine.formats.openbor.container import HOME, is_module
from engine.formats.pack.packs import is_pack


def is_surely_a_game(folder: Path) -> bool:
    """Many a folder has `scripts` or a `config.json`, and one found by searching must not be just any."""
    if is_module(folder):
        return True
    if not is_pack(folder):
        return False
    if any(any(folder.glob(each)) for each in ("[Ee]ntities/*/logic.json", "[Ll]evels/*.json", ".beltline")):
        return True
    config = folder / "config.json"
    return config.is_file() and b"formatVersion" in config.read_bytes()


def game_around(path: Path) -> Path | None:
    """The nearest at or above an absolute path. For a module, that is the folder that holds `data`."""
    found = next((each for each in (path, *path.parents) if each.is_dir() and is_surely_a_game(each)), None)
    return found.parent if found and found.name.lower() == HOME and is_module(found) else found
