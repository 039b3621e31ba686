"""The player's own files: JSON that may be edited by hand, and that is never lost."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import platformdirs

from engine.content.files import decode_text
from engine.content.writing import write_whole
from engine.shell.shapes import read_exactly

HOME_VARIABLE = "BELTLINE_HOME"
FORMAT_VERSION = 1
NOWHERE = Path(os.devnull)
"""The home of a user who has none."""

Json = dict[str, Any]
Shape = TypeVar("Shape")
Warn = Callable[[str], object]


def _usual(find: Callable[..., Path]) -> Path | None:
    """With no home to be found, some versions of platformdirs raise and others give a folder called ~."""
    with suppress(RuntimeError, KeyError, OSError):
        if (folder := find("beltline", appauthor=False)).is_absolute():
            return folder
    return None


def home() -> Path:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen) if chosen else _usual(platformdirs.user_config_path) or NOWHERE


def cache_folder() -> Path | None:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen, "cache") if chosen else _usual(platformdirs.user_cache_path)


def section(data: Json, key: str, kind: type = dict) -> Any:
    """The object or list under `key`, which is made if it is absent or null."""
    if data.get(key) is None:
        data[key] = kind()
    return data[key]


def _format(value: Any, indent: str = "") -> str:
    """A key to a line. A list of plain values, and each item of any other list, stays on one line."""
    inner = indent + "  "
    if value and isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_format(each, inner)}" for key, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return "[\n" + ",\n".join(inner + json.dumps(each) for each in value) + f"\n{indent}]"
    return json.dumps(value)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    if len(entries := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return entries


def _as_written(data: Json) -> bytes:
    return (_format(data) + "\n").encode()


class UserFile(Generic[Shape]):
    """`value` is `data` as a `shape`. No fault is raised: each is a warning, and play goes on.

    `name` is its path within `folder`. Unless it `writes`, nothing on the disk is touched.
    """

    def __init__(
        self, folder: Path, name: str, shape: type[Shape], defaults: Json, warn: Warn, writes: bool = True
    ) -> None:
        self.path = folder / name
        self.data: Json = json.loads(json.dumps({"formatVersion": FORMAT_VERSION, **defaults}))
        self._folder = folder
        self._shape: Any = shape
        self.value = self._read(self.data)
        self._warn = warn
        self._told: set[str] = set()
        self._seen: bytes | None = None
        self._stored: Json = {}
        """What `_seen` says."""
        self._refused: bytes | None = None
        """Damaged, and still in place."""
        self._unsaved: list[Callable[[Json], object]] = []
        self._writes = writes
        self._refresh()

    @property
    def is_saved(self) -> bool:
        return self._seen is not None

    def change(self, edit: Callable[[Json], object]) -> None:
        """Edits what is on disk now, since an editor or a second game may have written it meanwhile.

        An edit that cannot be saved goes with the next one that can.
        """
        may_write = self._writes and self._refresh()
        self._apply(edit)
        if self._writes:
            self._unsaved.append(edit)
        if may_write:
            try:
                self._write()
            except OSError as error:
                self._tell(self._why_unwritten(error))

    def _apply(self, edit: Callable[[Json], object]) -> None:
        edit(self.data)
        self.value = self._read(self.data)

    def _why_unwritten(self, error: OSError) -> str:
        """The same for all files with the same trouble, so that the player need hear it only once."""
        if self._folder == NOWHERE:
            return f"nothing can be saved, since there is no home folder and no {HOME_VARIABLE}"
        is_own = os.path.isfile(self.path) and os.access(self.path.parent, os.W_OK)  # noqa: PTH113 - never raises
        subject = self.path if is_own and not os.access(self.path, os.W_OK) else self._folder
        return f"{subject}: cannot be written: {error.strerror}"

    def _tell(self, reason: str) -> None:
        if reason not in self._told:
            self._told.add(reason)
            self._warn(f"{reason}; changes last until you quit")

    def _refresh(self) -> bool:
        """Returns whether the file may be replaced."""
        try:
            content = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return True
        except OSError as error:
            subject = self.path if os.path.lexists(self.path) else self._folder
            self._tell(f"{subject}: cannot be read: {error.strerror}")
            return False
        return content == self._seen or (content != self._refused and self._accept(content))

    def _read(self, data: Json) -> Shape:
        value: Shape
        try:
            value = read_exactly(self._shape, data)
        except ValueError:
            from engine.shell.forgiving import tidied

            value = read_exactly(self._shape, tidied(self._shape, data))
        return value

    def _accept(self, content: bytes) -> bool:
        data: Json | None
        try:
            data = json.loads(decode_text(content), object_pairs_hook=_without_repeats)
            read_exactly(self._shape, data)
        except (ValueError, RecursionError):
            from engine.shell import forgiving

            if forgiving.version_of(content) > FORMAT_VERSION:
                self._tell(f"{self.path}: is from a newer Beltline, and is left alone")
                return False
            data = forgiving.read(self._shape, self.path, content, self._warn)
        if data is None:
            self._refused = content
            return self._set_aside()
        self.data, self._stored, self._seen = data, deepcopy(data), content
        self.value = self._read(data)
        for edit in self._unsaved:
            self._apply(edit)
        return True

    def _free_name(self, word: str) -> Path:
        names = (self.path.with_suffix(f".{word}-{number}.json") for number in count(1))
        return next(each for each in names if not os.path.lexists(each))

    def _set_aside(self) -> bool:
        if not self._writes:
            return False
        aside = self._free_name("damaged")
        try:
            self.path.rename(aside)
        except OSError as error:
            self._tell(f"{self.path}: cannot be set aside: {error.strerror}")
            return False
        self._refused = None
        self._warn(f"{self.path.name} is set aside as {aside.name}; mend it and rename it back")
        return True

    def _new_content(self) -> bytes:
        if self._seen is None or self._seen == _as_written(self._stored):
            return _as_written(self.data)
        from engine.shell.forgiving import rewritten

        if content := rewritten(self._shape, self._seen, self._stored, self.data):
            return content
        write_whole(copy := self._free_name("before"), self._seen)
        self._warn(f"{self.path.name} has to be laid out afresh; what you wrote is kept as {copy.name}")
        return _as_written(self.data)

    def _write(self) -> None:
        Path(os.path.realpath(self.path)).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path, content := self._new_content())
        self._seen, self._stored, self._unsaved = content, deepcopy(self.data), []
