"""The directory of a `.pak`, the uncompressed archive that OpenBOR modules are shipped in."""

import os
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import IO, NamedTuple

from engine.content.listing import check_count

MARK = b"PACK"
_HEADER = struct.Struct("<4sI")
_RECORD = struct.Struct("<III")
_TRAILER = struct.Struct("<I")
_LARGEST_DIRECTORY = 64 << 20
_LONGEST_READ = 4096
_LONGEST_NAME, _LARGEST_FILE = 255, 2**31 - 1
"""These two are the most that OpenBOR reads."""


class BadPakError(Exception):
    """The message says what is amiss."""


class Member(NamedTuple):
    name: str
    """A byte to a character, as a module's text is read, with `/` between folders."""
    offset: int
    size: int


def is_pak(file: Path) -> bool:
    """OpenBOR does not check the mark, and some authors change it, so the name counts too."""
    with file.open("rb") as stream:
        return stream.read(len(MARK)) == MARK or file.suffix.lower() == ".pak"


def list_members(file: Path) -> list[Member]:
    with file.open("rb") as stream:
        return read_directory(stream)


def read_directory(stream: IO[bytes]) -> list[Member]:
    end = stream.seek(0, os.SEEK_END) - _TRAILER.size
    if end < _HEADER.size:
        raise BadPakError("it is too short to hold a directory")
    stream.seek(0)
    _, version = _HEADER.unpack(stream.read(_HEADER.size))
    if version != 0:
        raise BadPakError(f"its version is {version}, and only 0 is known")
    stream.seek(end)
    (start,) = _TRAILER.unpack(stream.read(_TRAILER.size))
    if not _HEADER.size <= start < end or end - start > _LARGEST_DIRECTORY:
        raise BadPakError("its directory is missing, as when a download is cut short")
    stream.seek(start)
    return _parse_directory(stream.read(end - start), end)


def _parse_directory(directory: bytes, end_of_bodies: int) -> list[Member]:
    members: list[Member] = []
    position = 0
    while len(directory) - position > _RECORD.size:
        length, offset, size = _RECORD.unpack_from(directory, position)
        if not _RECORD.size < length <= len(directory) - position:
            raise BadPakError(f"entry {len(members) + 1} of its directory is damaged")
        name = directory[position + _RECORD.size : position + length].partition(b"\0")[0].decode("latin-1")
        if len(name) > _LONGEST_READ:
            raise BadPakError(f"entry {len(members) + 1} of its directory has an endless name")
        if offset + size > end_of_bodies:
            raise BadPakError(f"{name!r} lies beyond its end")
        members.append(Member(name.replace("\\", "/"), offset, size))
        check_count(len(members))
        position += length
    if not members:
        raise BadPakError("its directory is empty")
    return members


def read_member(file: Path, member: Member) -> bytes:
    with file.open("rb") as stream:
        stream.seek(member.offset)
        data = stream.read(member.size)
    if len(data) < member.size:
        raise EOFError("the .pak has shrunk since it was opened")
    return data


def write_members(file: Path, members: Iterable[tuple[bytes, bytes]]) -> None:
    """Each is a name, with `/` between folders, and a body."""
    directory = bytearray()
    with file.open("wb") as stream:
        stream.write(_HEADER.pack(MARK, 0))
        for name, body in members:
            if len(name) > _LONGEST_NAME:
                raise BadPakError(
                    f"the path {name.decode('latin-1')} has over {_LONGEST_NAME} bytes; shorten it"
                )
            directory += _RECORD.pack(_RECORD.size + len(name) + 1, stream.tell(), len(body))
            directory += name.replace(b"/", b"\\") + b"\0"
            if stream.tell() + len(body) + len(directory) + _TRAILER.size > _LARGEST_FILE:
                raise BadPakError("it would be over 2 GiB; write a zip instead")
            stream.write(body)
        stream.write(directory + _TRAILER.pack(stream.tell()))
