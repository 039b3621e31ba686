"""Reads a game's files from a folder, a zip or a `.pak`, alike on every system.

Paths are relative and use `/`. They are looked up in an index of the files that are really inside,
so none can lead out of the game, and letter case is forgiven the same way everywhere.
"""

import os
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from engine.content import pak

MAX_FILE_BYTES = 128 << 20


class UnreadableError(Exception):
    """The message completes "<file> ..."."""


@dataclass(frozen=True)
class Asset:
    """One file of a game."""

    path: str
    """Within the game."""
    location: str
    """As a person would find it."""
    _read: Callable[[], bytes] = field(repr=False, compare=False)

    def read(self) -> bytes:
        try:
            return self._read()
        except (OSError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise UnreadableError(f"cannot be read: {getattr(error, 'strerror', None) or error}") from error


def bundled_folder() -> Path:
    """Installed as `engine/mods`; in a checkout, beside `engine`."""
    package = Path(__file__).resolve().parents[1]
    return package / "mods" if (package / "mods").is_dir() else package.parent / "mods"


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


def _read_file(location: str) -> bytes:
    file = Path(location)
    _check_size(file.stat().st_size)
    return file.read_bytes()


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    _check_size(member.file_size)
    return archive.read(member)


def _read_packed(file: Path, member: pak.Member) -> bytes:
    _check_size(member.size)
    return pak.read_member(file, member)


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _list_folder(root: Path, mounted_at: str) -> Iterator[Asset]:
    """Works with strings, as making a Path for each of thousands of sprites slows loading."""
    inside, shown = root.resolve(), str(root).rstrip(os.sep)

    def walk(folder: str, prefix: str) -> Iterator[Asset]:
        with os.scandir(folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if _is_clutter(entry.name):
                    continue
                path = prefix + entry.name
                if entry.is_dir(follow_symlinks=False):
                    yield from walk(entry.path, path + "/")
                elif entry.is_file() and (
                    not entry.is_symlink() or Path(entry).resolve().is_relative_to(inside)
                ):
                    location = f"{shown}/{path}".replace("/", os.sep)
                    yield Asset(mounted_at + path, location, partial(_read_file, entry.path))

    return walk(str(inside), "")


def _list_zip(file: Path, top_names: Collection[str]) -> Iterator[Asset]:
    archive = zipfile.ZipFile(file)
    members = {info.filename.replace("\\", "/"): info for info in archive.infolist() if not info.is_dir()}
    names = [name for name in members if not any(map(_is_clutter, name.split("/")))]
    tops = {name.partition("/")[0] for name in names}
    is_wrapped = len(tops) == 1 and all("/" in name for name in names) and min(tops).lower() not in top_names
    for name in sorted(names):
        path = name.partition("/")[2] if is_wrapped else name
        yield Asset(path, f"{file}/{name}", partial(_read_member, archive, members[name]))


def _list_pak(file: Path) -> Iterator[Asset]:
    whole_path = file.resolve()
    for member in pak.list_members(file):
        path = posixpath.normpath(member.name).lstrip("/")
        yield Asset(path, f"{file}/{path}", partial(_read_packed, whole_path, member))


def _mount_point(folder: Path, home: str) -> str:
    has_home = any(entry.name.lower() == home and entry.is_dir() for entry in folder.iterdir())
    return "" if has_home or not home else f"{home}/"


class Files:
    """The files of one game. `top_names`, in lower case, tell a zip's own folders from a wrapper.

    `home` is the folder, if any, that every path of such a game starts with. A root or an overlay
    that holds no such folder is taken to be it.
    """

    def __init__(
        self, root: Path, top_names: Collection[str], overlay: Path | None = None, home: str = ""
    ) -> None:
        self.root = root
        self._assets: dict[str, Asset] = {}
        try:
            if root.is_dir():
                assets = _list_folder(root, _mount_point(root, home))
            else:
                assets = _list_pak(root) if pak.is_pak(root) else _list_zip(root, top_names)
            for asset in assets:
                self._assets.setdefault(asset.path.lower(), asset)
            if overlay is not None:
                for asset in _list_folder(overlay, _mount_point(overlay, home)):
                    self._assets[asset.path.lower()] = asset
        except pak.BadPakError as error:
            raise UnreadableError(f"is not a sound .pak file: {error}") from error
        except (zipfile.BadZipFile, NotImplementedError, UnicodeError) as error:
            raise UnreadableError("is neither a folder nor a sound zip file") from error
        except OSError as error:
            raise UnreadableError(f"cannot be read: {error.filename}: {error.strerror}") from error

    def find(self, path: str) -> Asset | None:
        return self._assets.get(posixpath.normpath(path.replace("\\", "/")).lower())

    def under(self, folder: str, suffix: str = "") -> list[Asset]:
        prefix = f"{folder.lower()}/" if folder else ""
        return [
            self._assets[key]
            for key in sorted(self._assets)
            if key.startswith(prefix) and key.endswith(suffix)
        ]


def decode_text(data: bytes) -> str:
    """UTF-8 with or without a mark, marked UTF-16, or else Windows-1252; lines end in `\\n`."""
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
