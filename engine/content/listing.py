"""Lists the files in a folder, a zip or a `.pak`, each with a stamp that changes when it is written."""

import os
import posixpath
import zipfile
from collections.abc import Callable, Collection, Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path

from engine.content import pak

MAX_FILE_BYTES = 128 << 20

Stamp = tuple[int, int, int, int]
"""Size, the two times of change in nanoseconds, and the inode. A member has that of its archive."""
Listed = tuple[str, str, Callable[[], bytes], str, Stamp]
"""The path within the game, the location, what reads it, and the file on disk with its stamp."""


class UnreadableError(Exception):
    """The message completes "<file> ..."."""


def stamp_of(file: str) -> Stamp:
    status = os.stat(file)  # noqa: PTH116 - making a Path for each of thousands of sprites slows loading
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


def _read_file(file: str) -> bytes:
    with open(file, "rb", buffering=0) as stream:  # noqa: PTH123 - likewise
        _check_size(os.fstat(stream.fileno()).st_size)
        return stream.readall()


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    _check_size(member.file_size)
    return archive.read(member)


def _read_packed(file: Path, member: pak.Member) -> bytes:
    _check_size(member.size)
    return pak.read_member(file, member)


def _is_clutter(name: str) -> bool:
    return name[:1] == "." or name == "__MACOSX"


def list_folder(root: Path, mounted_at: str) -> list[Listed]:
    inside = root.resolve()
    found: list[Listed] = []

    def walk(folder: str, prefix: str, shown: str) -> None:
        with os.scandir(folder) as unsorted:
            entries = sorted(unsorted, key=attrgetter("name"))
        for entry in entries:
            name, file = entry.name, entry.path
            if _is_clutter(name):
                continue
            try:
                if entry.is_dir(follow_symlinks=False):
                    walk(file, f"{prefix}{name}/", f"{shown}{name}{os.sep}")
                elif entry.is_file() and (
                    not entry.is_symlink() or Path(file).resolve().is_relative_to(inside)
                ):
                    found.append(
                        (prefix + name, shown + name, partial(_read_file, file), file, stamp_of(file))
                    )
            except FileNotFoundError:
                continue  # an editor's temporary file, gone already

    walk(str(inside), mounted_at, str(root).rstrip(os.sep) + os.sep)
    return found


def list_zip(file: Path, top_names: Collection[str]) -> Iterator[Listed]:
    whole_path = str(file.resolve())
    stamp = stamp_of(whole_path)
    archive = zipfile.ZipFile(file)
    members = {info.filename.replace("\\", "/"): info for info in archive.infolist() if not info.is_dir()}
    names = [name for name in members if not any(map(_is_clutter, name.split("/")))]
    tops = {name.partition("/")[0] for name in names}
    is_wrapped = len(tops) == 1 and all("/" in name for name in names) and min(tops).lower() not in top_names
    for name in sorted(names):
        path = name.partition("/")[2] if is_wrapped else name
        yield path, f"{file}/{name}", partial(_read_member, archive, members[name]), whole_path, stamp


def archive_around(path: Path) -> Path | None:
    """The file that a path such as `Game.zip/Packs/Other` leads into."""
    return None if path.exists() else next((each for each in path.parents if each.is_file()), None)


def list_folder_in_zip(file: Path, folder: Path, top_names: Collection[str]) -> Iterator[Listed]:
    prefix = f"{folder.relative_to(file).as_posix().lower()}/"
    for path, location, read, whole_path, stamp in list_zip(file, top_names):
        if path.lower().startswith(prefix):
            yield path.split("/", prefix.count("/"))[-1], location, read, whole_path, stamp


def list_pak(file: Path) -> Iterator[Listed]:
    whole_path = file.resolve()
    stamp = stamp_of(str(whole_path))
    for member in pak.list_members(file):
        path = posixpath.normpath(member.name).lstrip("/")
        yield path, f"{file}/{path}", partial(_read_packed, whole_path, member), str(whole_path), stamp
