"""Reads a game's files from a folder, a zip or a `.pak`, alike on every system.

Paths are relative and use `/`. They are looked up in an index of the files that are really inside,
so none can lead out of the game, and letter case is forgiven the same way everywhere.
"""

import itertools
import time
from bisect import bisect_left
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from engine.content.listing import (
    Listed,
    Listing,
    Skipped,
    Stamp,
    UnreadableError,
    archive_around,
    list_folder,
    stamp_of,
)
from engine.content.paths import key_of
from engine.content.text import decode_text

__all__ = ["Asset", "Files", "UnreadableError", "bundled_folder", "decode_text", "key_of"]

SETTLING_NS = 2_100_000_000
"""A file written this lately may be written again without a new stamp: FAT counts time in steps of 2 s."""
MAX_HELD_BYTES = 512 << 20
"""Of one folder or archive."""

_READ_FAULTS = (OSError, EOFError)
_revisions = itertools.count(1)


@dataclass(frozen=True, slots=True)
class Asset:
    """One file of a game. After a reload it equals the old game's only if its bytes are the same."""

    path: str
    """Within the game."""
    location: str
    """As a person would find it."""
    _read: Callable[[], bytes] = field(repr=False, compare=False)
    revision: int = field(default=0, repr=False)
    """0 until a reload finds it changed or new."""

    def __hash__(self) -> int:
        return hash(self.location)

    def read(self) -> bytes:
        try:
            return self._read()
        except _READ_FAULTS as error:
            raise UnreadableError(f"cannot be read: {getattr(error, 'strerror', None) or error}") from error


def bundled_folder() -> Path:
    """Installed as `engine/mods`; in a checkout, beside `engine`."""
    package = Path(__file__).resolve().parents[1]
    return package / "mods" if (package / "mods").is_dir() else package.parent / "mods"


class _Content:
    """Gives a file's bytes: from the disk, or, once they are held, as they were."""

    __slots__ = ("_read", "held")

    def __init__(self, read: Callable[[], bytes]) -> None:
        self._read = read
        self.held: bytes | None = None

    def __call__(self) -> bytes:
        read = self._read  # first, since `hold` may let go of it on another thread
        return read() if self.held is None else self.held

    def hold(self, file: str | None = None, stamp: Stamp | None = None) -> None:
        """Not if `file` has lost its stamp, for then the game may have been made of other bytes."""
        with suppress(UnreadableError, *_READ_FAULTS):
            data = self()
            if file is None or stamp_of(file) == stamp:
                self.held, self._read = data, bytes  # which lets an archive close


_Version = tuple[Asset, _Content, str, Stamp | None]
"""With the file on disk, and its stamp if that can be trusted."""


def _mount_point(folder: Path, home: str) -> str:
    has_home = any(entry.name.lower() == home and entry.is_dir() for entry in folder.iterdir())
    return "" if has_home or not home else f"{home}/"


def _list(root: Path, marks: Collection[str], home: str) -> Listing:
    try:
        if root.is_dir():
            return list_folder(root, _mount_point(root, home))
        from engine.content.archives import list_archive

        archive = archive_around(root)
        return list_archive(
            archive or root, marks, home, root.relative_to(archive).as_posix() if archive else ""
        )
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.filename or root}: {error.strerror}") from error


class Files:
    """The files of one game. `marks`, in lower case, tell its top in an archive from a wrapper.

    `home` is the folder, if any, that every path of such a game starts with. A root or an overlay
    that holds no such folder is taken to be it. Files that are as in `earlier` keep their Asset.
    In a reload all others get a new revision, even with no `earlier`, as in a pack that has come back.
    """

    def __init__(
        self,
        root: Path,
        marks: Collection[str],
        overlay: Path | None = None,
        home: str = "",
        earlier: "Files | None" = None,
        is_reload: bool = False,
    ) -> None:
        self.root = root
        self.home = home
        self.skipped: dict[str, Skipped] = {}
        """By key: the links and the like that are there, but are no part of the game."""
        self.shadowed: list[Skipped] = []
        """Those whose names differ from another's only in ways that are forgiven."""
        self.has_guessed_names = False
        self._versions: dict[str, _Version] = {}
        self._edited: list[str] = []
        self._added: list[str] = []
        self._asked: set[str] = set()
        self._is_held = False
        now, room = time.time_ns(), MAX_HELD_BYTES
        before = earlier._versions if earlier else {}
        index = self._index(_list(root, marks, home))
        index |= self._index(_list(overlay, (), home)) if overlay else {}
        for key, (path, location, read, size, file, stamp) in index.items():
            old = before.get(key)
            is_in_place = old is not None and old[0].location == location and old[0].path == path
            if old and is_in_place and old[3] == stamp:
                self._versions[key] = old
                continue
            content = _Content(read)
            is_settled = abs(now - stamp[1]) >= SETTLING_NS and abs(now - stamp[2]) >= SETTLING_NS
            if (is_reload or not is_settled) and size <= room:
                content.hold()
                room -= size
            if old and is_in_place and content.held is not None and content.held == old[1].held:
                asset, content = old[:2]
            elif is_reload:
                asset = Asset(path, location, content, next(_revisions))
                (self._edited if old else self._added).append(key)
            else:
                asset = Asset(path, location, content)
            self._versions[key] = asset, content, file, stamp if is_settled else None
        self._keys = sorted(self._versions)

    def _index(self, listing: Listing) -> dict[str, Listed]:
        index: dict[str, Listed] = {}
        for listed in listing.files:
            first = index.setdefault(listed.path.lower(), listed)
            if first is not listed:
                cause = (
                    f"has the same name as '{first.path}', letter case apart; remove or rename one of them"
                )
                self.shadowed.append(Skipped(listed.path, listed.location, cause))
        self.skipped |= {each.path.lower(): each for each in listing.skipped}
        self.has_guessed_names |= listing.has_guessed_names
        return index

    def hold(self) -> None:
        """Copies the files into memory, the smallest first, so that they outlast any change on disk."""
        if self._is_held:
            return
        room = MAX_HELD_BYTES - sum(len(content.held or b"") for _, content, _, _ in self._versions.values())
        loose = [version for version in self._versions.values() if version[1].held is None]
        for _, content, file, stamp in sorted(loose, key=lambda version: version[3] or ()):
            if room > 0:
                content.hold(file, stamp)
                room -= len(content.held or b"")
        self._is_held = True

    @property
    def changed(self) -> list[Asset]:
        """Since `earlier`: those that differ, and the new ones that have been looked for."""
        keys = [*self._edited, *(key for key in self._added if key in self._asked)]
        return [self._versions[key][0] for key in keys]

    @property
    def stamps(self) -> dict[str, Stamp | str | None]:
        """By location. None for a file that is still settling, and the cause for one that is left out."""
        stamps: dict[str, Stamp | str | None] = {
            each.location: each.cause for each in (*self.skipped.values(), *self.shadowed)
        }
        return stamps | {asset.location: stamp for asset, _, _, stamp in self._versions.values()}

    def find(self, path: str) -> Asset | None:
        return self.at(key_of(path))

    def at(self, key: str) -> Asset | None:
        if self._added:
            self._asked.add(key)
        version = self._versions.get(key)
        return version[0] if version else None

    def under(self, folder: str, suffix: str = "") -> list[Asset]:
        keys = self._keys
        if folder:
            folder = key_of(folder)
            keys = keys[bisect_left(keys, f"{folder}/") : bisect_left(keys, f"{folder}0")]  # "0" follows "/"
        return [self._versions[key][0] for key in keys if key.endswith(suffix)]

    def root_for(self, asset: Asset, depth: int) -> Path | None:
        """What opens the folder that the first `depth` parts of the asset's path name, if anything does."""
        parts = asset.path.split("/")
        if not self.root.is_dir():
            return self.root.joinpath(*parts[:depth])
        # The disk may spell it otherwise, and may have a link of the same name beside it.
        folder = Path(*Path(asset.location).parts[: depth - len(parts)])
        return folder if self.root.resolve() in folder.resolve().parents else None
