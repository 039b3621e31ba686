"""The files that a module's scripts save, kept together in saves/NAME/script-files.json."""

from dataclasses import field
from pathlib import Path
from typing import Literal

from engine.content.structs import frozen
from engine.shell.storage import UserFile, Warn


@frozen
class _ScriptFiles:
    format_version: Literal[1] = 1
    files: dict[str, str] = field(default_factory=dict)
    """A character to a byte. Names are keys, so none can lead out of the folder."""


class ScriptSaves:
    def __init__(self, folder: Path, game: str, warn: Warn, writes: bool = True) -> None:
        self._file = UserFile(
            folder, f"saves/{game}/script-files.json", _ScriptFiles, {"files": {}}, warn, writes
        )

    @property
    def files(self) -> dict[str, str]:
        return dict(self._file.value.files)

    def keep(self, files: dict[str, str]) -> None:
        if any(self.files.get(name) != text for name, text in files.items()):
            self._file.change(lambda data: data.update(files=self.files | files))
