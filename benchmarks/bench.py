"""What the measures are given to work with."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scripting import ADAPTER_VARIABLE


class UnavailableError(Exception):
    """A measure lacks something from outside the project."""


class UnfairRunError(Exception):
    """A run did not do the work that it was to be timed on."""


@dataclass
class Bench:
    scratch: Path
    openbor: Path | None
    peer: Path
    beats_of_rage: Path
    is_quick: bool

    def rounds(self, usual: int) -> int:
        return max(usual // 3, 1) if self.is_quick else usual

    def game_data(self) -> Path:
        if not (self.beats_of_rage / "data").is_dir():
            raise UnavailableError("needs --beats-of-rage")
        return self.beats_of_rage / "data"

    def _tool(self, name: str) -> Path:
        if not (self.peer / name).is_file():
            raise UnavailableError("needs --peer")
        return self.peer / name

    def crowd(self, enemies: int, *, script: bool = False, variant: str = "") -> Path:
        """The module that both engines run. A caller may change the files of its own `variant`."""
        folder = self.scratch / f"crowd-{enemies}{'-script' * script}-{variant}"
        if not folder.exists():
            command = [sys.executable, self._tool("crowd.py"), self.game_data(), folder, f"-n{enemies}"]
            subprocess.run([*map(str, command), *["--script"] * script], check=True)
            # Beltline follows no link out of a game's folder.
            for link in [each for each in (folder / "data").iterdir() if each.is_symlink()]:
                _replace_with_copy(link)
        return folder

    @cached_property
    def virtual_clock(self) -> Path:
        library = self.scratch / "uncapped.so"
        flags = ["-O2", "-fno-builtin", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, str(self._tool("uncapped.c")), "-o", str(library), "-ldl"], check=True)
        return library


def _replace_with_copy(link: Path) -> None:
    target = link.resolve()
    link.unlink()
    shutil.copytree(target, link) if target.is_dir() else shutil.copyfile(target, link)


@contextmanager
def adapter(name: str) -> Iterator[None]:
    """For the worlds that run their first script meanwhile."""
    os.environ[ADAPTER_VARIABLE] = name
    try:
        yield
    finally:
        del os.environ[ADAPTER_VARIABLE]
