"""Changes to a game's folder that happen all together or not at all."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from engine.authoring import AuthoringError
from engine.content.paths import decode_name, key_of
from engine.content.writing import is_device, write_whole


def _key(name: str) -> str:
    return key_of(decode_name(os.fsencode(name)))


def spelt_as_on_disk(root: Path, path: str) -> Path:
    """A game's paths ignore letter case, so a second spelling must never be made beside the first."""
    for part in path.split("/"):
        names = sorted(entry.name for entry in root.iterdir()) if root.is_dir() else []
        root /= part if part in names else next((n for n in names if _key(n) == key_of(part)), part)
    return root


class Draft:
    """Paths are from `root`, with `/`. Text is written as UTF-8."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.created: dict[Path, bytes] = {}
        self.changed: dict[Path, bytes] = {}

    def locate(self, path: str) -> Path:
        """A stranger's game may hold links, and nothing is read or written through one that leads out."""
        file = spelt_as_on_disk(self.root, path)
        if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self.root)):
            raise AuthoringError(
                f"{file} leads out of the game through a link; put a copy in the link's place"
            )
        if is_device(file) and not file.is_dir():
            raise AuthoringError(f"{file} is a pipe, a socket or a device; remove it")
        return file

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
