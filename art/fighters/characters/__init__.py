"""One module for each fighter: its body, its own poses and its moves.

A module defines `CHARACTER` with a literal `folder="Name"`, by which it is found without importing the rest.
Pose tables are laid out by hand: trunk, then arms, then legs.
"""

import re
from importlib import import_module
from pathlib import Path

from art.fighters.moves import Character

FOLDER_ARGUMENT = re.compile(r'^CHARACTER\b.*?\bfolder="([^"]+)"', re.MULTILINE | re.DOTALL)


class UnknownCharacterError(LookupError):
    pass


def folder_names() -> list[str]:
    return sorted(_modules())


def find_character(folder: str) -> Character:
    modules = _modules()
    if folder not in modules:
        raise UnknownCharacterError(f"no character has the folder {folder}; try {', '.join(sorted(modules))}")
    character: Character = import_module(f"{__name__}.{modules[folder]}").CHARACTER
    return character


def _modules() -> dict[str, str]:
    sources = {path.stem: path.read_text() for path in Path(__file__).parent.glob("[!_]*.py")}
    return {found[1]: name for name, text in sources.items() if (found := FOLDER_ARGUMENT.search(text))}
