"""Changes to a game's folder that happen all together or not at all."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from engine.authoring import AuthoringError
from engine.content.writing import write_whole


def spelt_as_on_disk(root: Path, path: str) -> Path:
    """A game's paths ignore letter case, so a second spelling must never be made beside the first."""
    for part in path.split("/"):
        names = sorted(entry.name for entry in root.iterdir()) if root.is_dir() else []
        root /= part if part in names else next((n for n in names if n.lower() == part.lower()), part)
    return root


class Draft:
    """Paths are from `root`, with `/`. Text is written as UTF-8."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.created: dict[Path, bytes] = {}
        self.changed: dict[Path, bytes] = {}

    def locate(self, path: str) -> Path:
        return spelt_as_on_disk(self.root, path)

    def create(self, path: str, content: str | bytes) -> None:
        file = self.locate(path)
        if os.path.lexists(file):
            raise AuthoringError(f"{file} exists already; choose another name, or move that file away")
        self.created[file] = content.encode() if isinstance(content, str) else content

    def write(self, path: str, content: str | bytes) -> None:
        """For an edited copy of a file, or one that only Beltline writes."""
        file, data = self.locate(path), content.encode() if isinstance(content, str) else content
        if not file.exists():
            self.create(path, data)
        elif file.read_bytes() != data:
            if not os.access(file, os.W_OK):
                raise AuthoringError(f"{file} is read-only, and needs a change; make it writable")
            self.changed[file] = data

    def commit(self, verify: Callable[[], object] = lambda: None) -> None:
        """If anything raises, `verify` included, the folder is put back as it was."""
        with ExitStack() as undo:
            for file, content in self.created.items():
                for folder in reversed([each for each in file.parents if not each.exists()]):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                with file.open("xb") as stream:
                    undo.callback(file.unlink)
                    stream.write(content)
            for file, content in self.changed.items():
                original = file.read_bytes()
                write_whole(file, content)
                undo.callback(write_whole, file, original)
            verify()
            undo.pop_all()
