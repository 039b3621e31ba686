"""Lists the game in a zip or a `.pak`, without the folders that are wrapped around it."""

import mmap
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path

from engine.content import pak, zips
from engine.content.kinds import ARCHIVES, kind_of
from engine.content.listing import (
    LEADS_OUT,
    TOO_DEEP,
    Listed,
    Listing,
    Skipped,
    UnreadableError,
    check_size,
    stamp_of,
)
from engine.content.paths import (
    MAX_DEPTH,
    climbs_out,
    decode_name,
    is_clutter,
    key_of,
    paks_among,
    tidy,
    tops_of,
)
from engine.content.wording import listed

MAX_UNPACKED_BYTES = 4 << 30
MAX_GROWTH = 100
"""How many times its own size an archive may unpack to, where that is over SMALL_BYTES."""
SMALL_BYTES = 256 << 20
MOST_NAMED = 5

_HEAD_BYTES = 512
_IS_LINK = "is a link, which a zip cannot carry; put a copy in its place"


class _Members(Listing):
    def __init__(self, file: Path, shown: str) -> None:
        super().__init__()
        self._shown = shown
        self._file = str(file.resolve())
        self._stamp = stamp_of(self._file)

    def add(self, name: str, read: Callable[[], bytes], size: int, cause: str | None = None) -> None:
        path = tidy(name.replace("\\", "/").lstrip("/"))
        location = f"{self._shown}/{path}"
        if climbs_out(path):
            self.skipped.append(Skipped(path, self._shown, LEADS_OUT))
        elif is_clutter(path):
            return
        elif cause or path.count("/") > MAX_DEPTH:
            self.skipped.append(Skipped(path, location, cause or TOO_DEEP))
        else:
            self.files.append(Listed(path, location, read, size, self._file, self._stamp))

    def check_growth(self) -> None:
        most = min(max(MAX_GROWTH * self._stamp[0], SMALL_BYTES), MAX_UNPACKED_BYTES)
        if (size := sum(each.size for each in self.files)) > most:
            raise UnreadableError(
                f"would unpack to {size >> 20:,} MiB, and the limit for an archive of its size is "
                f"{most >> 20:,} MiB; if you trust it, unpack it and give the folder"
            )

    def unwrap(self, marks: Collection[str], home: str) -> bool:
        """False, with nothing changed, if no folder holds one of `marks`."""
        paths = [each.path for each in self.files]
        likely = _without_notes(paths, marks, home) if home else []
        if not (tops := tops_of(likely, marks) or tops_of(paths, marks)):
            return False
        _check_single(tops)
        at_home = f"{tops[0]}{home}/".lower()
        lacks_home = home and not any(path.lower().startswith(at_home) for path in paths)
        if tops[0] or lacks_home:
            self.move(tops[0], f"{home}/" if lacks_home else "")
        return True


def _without_notes(paths: Sequence[str], marks: Collection[str], home: str) -> list[str]:
    """A lone `levels.txt` outside a folder called `home` may well be a note about the game."""
    parts = [path.lower().rpartition("/") for path in paths]
    marks_in = Counter(folder for folder, _, name in parts if name in marks)
    return [
        path
        for path, (folder, _, name) in zip(paths, parts, strict=True)
        if name not in marks or marks_in[folder] > 1 or folder.rpartition("/")[2] == home
    ]


def _check_single(games: Sequence[str]) -> None:
    if len(games) > 1:
        names = listed([game.rstrip("/") for game in games], MOST_NAMED)
        raise UnreadableError(f"holds several games ({names}); unpack it, and give one of them")


def _read_packed(read: Callable[[pak.Member], bytes], member: pak.Member) -> bytes:
    check_size(member.size)
    return read(member)


def _list_pak(
    listing: _Members, members: Iterable[pak.Member], read: Callable[[pak.Member], bytes]
) -> _Members:
    for member in members:
        name = member.name
        if not name.isascii():
            name = "/".join(map(decode_name, name.encode("latin-1").split(b"/")))
        listing.add(name, partial(_read_packed, read, member), member.size)
    listing.check_growth()
    return listing


def _list_pak_in_zip(listing: _Members, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> _Members:
    """A compressed member cannot be read from the middle, so it goes to a file with no name."""
    with tempfile.TemporaryFile() as copy:
        zips.copy_member(archive, member, copy)
        members = pak.read_directory(copy)
        bodies = mmap.mmap(copy.fileno(), 0, access=mmap.ACCESS_READ)
    return _list_pak(listing, members, lambda each: bodies[each.offset : each.offset + each.size])


def _open_zip(file: Path) -> zipfile.ZipFile:
    try:
        return zips.open_zip(file)
    except zipfile.BadZipFile as error:
        with file.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
        kind = kind_of(head)
        if kind in ARCHIVES:
            message = f"is {kind}, which Beltline cannot open; unpack it, and give the folder"
        elif head.startswith(b"PK"):
            message = "is not a sound zip file, as when a download is cut short; download or make it again"
        else:
            message = f"is {kind}, and neither" if kind else "is neither"
            message += " a folder nor a sound zip file"
        raise UnreadableError(message) from error


def _list_zip(file: Path) -> tuple[_Members, zipfile.ZipFile, dict[str, zipfile.ZipInfo]]:
    """With the members by path."""
    archive, listing = _open_zip(file), _Members(file, str(file))
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name, is_guess = zips.name_of(member)
        if not name.endswith(("/", "\\")):
            known = len(listing.files)
            read = partial(zips.read_member, archive, member)
            listing.add(name, read, member.file_size, _IS_LINK if zips.is_link(member) else None)
            members.update((each.path, member) for each in listing.files[known:])
            listing.has_guessed_names |= is_guess
    listing.files.reverse()  # of two with one name, unpacking leaves the later
    listing.files.sort(key=lambda each: each.path)
    return listing, archive, members


def paths_in_zip(file: Path) -> list[str]:
    """Raises OSError or UnreadableError."""
    return list(_list_zip(file)[2])


def _is_pak(file: Path) -> bool:
    """Whatever its name, it is not one if it begins as something else does."""
    with file.open("rb") as stream:
        return pak.is_pak(file) and kind_of(stream.read(_HEAD_BYTES)) is None


def _list(file: Path, marks: Collection[str], home: str) -> Listing:
    if _is_pak(file):
        listing = _list_pak(
            _Members(file, str(file)), pak.list_members(file), partial(pak.read_member, file.resolve())
        )
        listing.unwrap(marks, home)
        return listing
    listing, archive, members = _list_zip(file)
    for member in members.values():
        zips.check_member(member)
    if sum(member.compress_size for member in archive.infolist()) > file.stat().st_size:
        raise UnreadableError("is not a sound zip file: its files overlap; download or make it again")
    listing.check_growth()
    if not marks or listing.unwrap(marks, home):
        return listing
    if home and (paks := paks_among(members)):
        _check_single(paks)
        listing = _list_pak_in_zip(_Members(file, f"{file}/{paks[0]}"), archive, members[paks[0]])
        listing.unwrap(marks, home)
        return listing
    if inner := [path for path in members if path.lower().endswith((".zip", ".rar", ".7z"))]:
        raise UnreadableError(f"holds only another archive, {inner[0]}; unpack it first")
    raise UnreadableError(
        "is a zip with no game in it: no config.json, Entities, Scripts or Levels, and no data/models.txt"
    )


def list_archive(file: Path, marks: Collection[str], home: str, folder: str = "") -> Listing:
    """`marks` and `home` are as in `Files`. With a `folder`, only what lies in that folder of the game."""
    if not file.is_file():
        file.stat()
        raise UnreadableError("is neither a folder nor a file")
    try:
        listing = _list(file, marks, home)
    except pak.BadPakError as error:
        raise UnreadableError(f"is not a sound .pak file: {error}") from error
    if folder:
        listing.move(f"{key_of(folder)}/")
    return listing
