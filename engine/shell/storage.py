"""The player's own files: JSON that may be edited by hand, and that is never lost."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import platformdirs

from engine.content.diagnostics import Report
from engine.content.files import Asset, decode_text
from engine.shell.shapes import read_exactly

HOME_VARIABLE = "BELTLINE_HOME"
FORMAT_VERSION = 1

Json = dict[str, Any]
Shape = TypeVar("Shape")
Warn = Callable[[str], object]


def home() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_config_dir("beltline", appauthor=False))


def cache_folder() -> Path:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen, "cache") if chosen else platformdirs.user_cache_path("beltline", appauthor=False)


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


def _is_newer(content: bytes) -> bool:
    try:
        return bool(json.loads(decode_text(content))["formatVersion"] > FORMAT_VERSION)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    if len(entries := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return entries


class UserFile(Generic[Shape]):
    """`value` is `data` as a `shape`. No fault is raised: each is a warning, and play goes on."""

    def __init__(self, path: Path, shape: type[Shape], defaults: Json, warn: Warn) -> None:
        self.path = path
        self.data: Json = json.loads(json.dumps({"formatVersion": FORMAT_VERSION, **defaults}))
        self._shape: Any = shape
        self.value = self._read(self.data)
        self._warn = warn
        self._seen: bytes | None = None
        self._may_write = True
        self._refresh()

    @property
    def is_saved(self) -> bool:
        return self._seen is not None

    def change(self, edit: Callable[[Json], object]) -> None:
        """Edits what is on disk now, since an editor or a second game may have written it meanwhile."""
        self._refresh()
        edit(self.data)
        self.value = self._read(self.data)
        if self._may_write:
            try:
                self._write((_format(self.data) + "\n").encode())
            except OSError as error:
                self._give_up(f"{self.path}: cannot be written: {error.strerror}")

    def _give_up(self, reason: str) -> None:
        self._may_write = False
        self._warn(f"{reason}; changes last until you quit")

    def _refresh(self) -> None:
        if not self._may_write:
            return
        try:
            content = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._give_up(f"{self.path}: cannot be read: {error.strerror}")
            return
        if _is_newer(content):
            self._give_up(f"{self.path}: is from a newer Beltline, and is left alone")
        elif content != self._seen:
            self._accept(content)

    def _read(self, data: Json) -> Shape:
        value: Shape
        try:
            value = read_exactly(self._shape, data)
        except ValueError:
            from engine.shell.forgiving import tidied

            value = read_exactly(self._shape, tidied(self._shape, data))
        return value

    def _is_usable(self, content: bytes) -> bool:
        """Warns of each fault in it."""
        with suppress(ValueError, RecursionError):
            read_exactly(self._shape, json.loads(decode_text(content), object_pairs_hook=_without_repeats))
            return True
        from engine.formats.pack.documents import read_document
        from engine.shell.forgiving import schema_of

        report, asset = Report(), Asset(self.path.name, str(self.path), lambda: content)
        document = read_document(asset, schema_of(self._shape), report)
        for fault in report.diagnostics:
            self._warn(f"{fault.file}:{fault.line}: {fault.message}")
        return document is not None

    def _accept(self, content: bytes) -> None:
        if self._is_usable(content):
            self.data, self._seen = json.loads(decode_text(content)), content
            self.value = self._read(self.data)
            return
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(each for each in names if not os.path.lexists(each))
        try:
            self.path.rename(aside)
        except OSError as error:
            self._give_up(f"{self.path}: cannot be set aside: {error.strerror}")
        else:
            self._warn(f"{self.path.name} is set aside as {aside.name}; mend it and rename it back")

    def _write(self, content: bytes) -> None:
        target = self.path.resolve()  # a symbolic link stays one
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_suffix(f".{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
        self._seen = content
