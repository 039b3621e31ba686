"""What a folder or an archive holds, each file with a stamp that changes when it is written."""

import os
from collections.abc import Callable
from functools import partial
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from engine.content.paths import CLUTTER, MAX_DEPTH, climbs_out, decode_name, is_clutter, tidy

MAX_FILE_BYTES = 128 << 20
MAX_ENTRIES = 200_000
"""Files and folders, in one folder or archive."""
HAS_JUNCTIONS = os.name == "nt"
"""They are links that pass for plain folders."""

LEADS_OUT = "leads out of the game, which no path may; copy the file into the game"
TOO_DEEP = f"lies more than {MAX_DEPTH} folders deep; move it up"

Stamp = tuple[int, int, int, int]
"""Size, the two times of change in nanoseconds, and the inode. A member has that of its archive."""


class UnreadableError(Exception):
    """The message completes "<file> ..."."""


class Listed(NamedTuple):
    path: str
    """Within the game, and tidy."""
    location: str
    read: Callable[[], bytes]
    size: int
    file: str
    """On disk: itself or its archive."""
    stamp: Stamp


class Skipped(NamedTuple):
    """A file or folder that is there, but is no part of the game."""

    path: str
    location: str
    cause: str
    """Completes "<path> ..."."""


class Listing:
    def __init__(self) -> None:
        self.files: list[Listed] = []
        self.skipped: list[Skipped] = []
        self.has_guessed_names = False

    def move(self, top: str, mounted_at: str = "") -> None:
        """Keeps what lies in the folder `top`, and puts it in `mounted_at`. Each is empty, or ends in `/`."""
        depth, top = top.count("/"), top.lower()

        def moved(path: str) -> str | None:
            return mounted_at + path.split("/", depth)[-1] if path.lower().startswith(top) else None

        self.files = [Listed(path, *each[1:]) for each in self.files if (path := moved(each.path))]
        self.skipped = [
            each._replace(path=moved(each.path) or each.path)
            for each in self.skipped
            if moved(each.path) or climbs_out(each.path)
        ]


def stamp_of(file: str) -> Stamp:
    status = os.stat(file)  # noqa: PTH116 - making a Path for each of thousands of sprites slows loading
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise UnreadableError(f"holds more than {MAX_ENTRIES:,} files and folders; give the game alone")


def _read_file(file: str) -> bytes:
    with open(file, "rb", buffering=0) as stream:  # noqa: PTH123 - likewise
        check_size(os.fstat(stream.fileno()).st_size)
        return stream.readall()


def read_plain_file(file: Path) -> bytes:
    """For one that no listing has vetted: a link might lead anywhere, and a pipe would never end."""
    try:
        if file.is_symlink() or not file.is_file():
            raise UnreadableError("is not a plain file")
        return _read_file(str(file))
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}") from error


class _Walk:
    """Follows a link, or a junction on Windows, only to somewhere else within the root."""

    def __init__(self, root: Path, listing: Listing) -> None:
        self.inside = root.resolve()
        self.found: list[tuple[str, str, str]] = []
        """The path, the location and the real file."""
        self._skipped = listing.skipped
        self._entries = 0

    def _entries_of(self, folder: str) -> list[os.DirEntry[str]]:
        with os.scandir(folder) as unsorted:
            entries = list(islice(unsorted, MAX_ENTRIES + 1 - self._entries))
        self._entries += len(entries)
        check_count(self._entries)
        return sorted(entries, key=attrgetter("name"))

    def _fault_in(self, entry: os.DirEntry[str], target: str, around: tuple[str, ...]) -> str | None:
        is_link = target != entry.path
        if is_link and not Path(target).is_relative_to(self.inside):
            return "is a link that leads out of the game; put a copy in its place"
        if not (entry.is_dir() or Path(target).exists()):
            return "is a link to nothing; put a copy of the file in its place"
        if not entry.is_dir():
            return None if entry.is_file() else "is a pipe, a socket or a device; remove it"
        if target in around:
            return "is a link to a folder that holds it; remove it"
        return TOO_DEEP if len(around) > MAX_DEPTH else None

    def visit(self, around: tuple[str, ...], prefix: str, shown: str) -> None:
        """`around` are real folders, down to the one to list."""
        for entry in self._entries_of(around[-1]):
            name = entry.name
            location = shown + name
            if not name.isascii() or "\\" in name:  # as unpacking a Windows zip may leave them
                if is_clutter(name := tidy(decode_name(os.fsencode(name))).lstrip("/") or "."):
                    continue
            elif name[0] == "." or name.lower() in CLUTTER:
                continue
            if entry.is_file(follow_symlinks=False):
                self.found.append((prefix + name, location, entry.path))
            else:
                self._follow(entry, around, prefix + name, location)

    def _follow(self, entry: os.DirEntry[str], around: tuple[str, ...], path: str, location: str) -> None:
        try:
            target = os.path.realpath(entry.path) if HAS_JUNCTIONS or entry.is_symlink() else entry.path
            if cause := self._fault_in(entry, target, around):
                self._skipped.append(Skipped(path, location, cause))
            elif entry.is_dir():
                self.visit((*around, target), f"{path}/", location + os.sep)
            else:
                self.found.append((path, location, target))
        except FileNotFoundError:
            pass  # an editor's temporary folder, gone already
        except OSError as error:
            self._skipped.append(Skipped(path, location, f"cannot be read: {error.strerror}"))


def list_folder(root: Path, mounted_at: str) -> Listing:
    listing = Listing()
    walk = _Walk(root, listing)
    # All are counted before any is examined, so that a huge folder is refused quickly.
    walk.visit((str(walk.inside),), mounted_at, str(root).rstrip(os.sep) + os.sep)
    for path, location, file in walk.found:
        try:
            stamp = stamp_of(file)
        except FileNotFoundError:
            continue  # an editor's temporary file, gone already
        listing.files.append(Listed(path, location, partial(_read_file, file), stamp[0], file, stamp))
    return listing


def archive_around(path: Path) -> Path | None:
    """The file that a path such as `Game.zip/Packs/Other` leads into."""
    return None if path.exists() else next((each for each in path.parents if each.is_file()), None)
