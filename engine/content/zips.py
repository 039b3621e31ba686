"""Reads a zip without believing what it says of its sizes."""

import copy
import io
import re
import shutil
import stat
import struct
import weakref
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO
from zipfile import ZipFile, ZipInfo

from engine.content.listing import UnreadableError, check_count, check_size

MAX_DIRECTORY_BYTES = 32 << 20
LZMA_MEMORY_BYTES = 256 << 20

_ENCRYPTED, _UTF8 = 0x1, 0x800
_ENTRY_MARK = b"PK\1\2"
_PADDED_ENTRY = re.compile(_ENTRY_MARK + rb".{27}[\x10-\xff]", re.DOTALL)
"""`zipfile` takes quadratic time over an entry's extra fields."""
_TAIL_BYTES = 1 << 17
"""A shorter read may be the search for the directory, and hold any bytes."""
_UNICODE_PATH = b"\x75\x70"
_UNPACK = "unpack it with the program that made it, and give the folder"
_STREAMED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""`zipfile` unpacks no more of these than it is asked for."""
_METHODS = {9: "Deflate64", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError, struct.error)


class _Vetted(io.BufferedReader):
    """`ZipFile` reads its whole directory in one go, and parses it before it can be asked how long it is."""

    is_opening = True

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.is_opening:
            return super().read(size)
        if size is not None and size > MAX_DIRECTORY_BYTES:
            raise UnreadableError(f"has a list of files of over {MAX_DIRECTORY_BYTES >> 20} MiB; unpack it")
        data = super().read(size)
        check_count(data.count(_ENTRY_MARK))
        if size is not None and size > _TAIL_BYTES and _PADDED_ENTRY.search(data):
            raise UnreadableError(f"has over 4 KiB of notes on one of its files; {_UNPACK}")
        return data


def open_zip(file: Path) -> ZipFile:
    """It is closed when the last reference to it goes. Raises BadZipFile, OSError or UnreadableError."""
    stream = _Vetted(io.FileIO(file))
    try:
        archive = ZipFile(stream)
    except BaseException as error:
        stream.close()
        if isinstance(error, _FAULTS):
            raise zipfile.BadZipFile(error) from error
        raise
    stream.is_opening = False
    weakref.finalize(archive, stream.close)
    return archive


def name_of(member: ZipInfo) -> tuple[str, bool]:
    """With whether it is a guess. macOS writes UTF-8 and does not say so; Windows writes a DOS code page."""
    written = member.orig_filename.partition("\0")[0]
    if written.isascii() or member.flag_bits & _UTF8:
        return written, False
    raw, extra = written.encode("cp437"), member.extra
    # Python reads this field only from 3.12 on. It begins with its version and the plain name's checksum.
    start = extra.find(struct.pack("<BI", 1, zlib.crc32(raw)))
    if start >= 4 and extra.startswith(_UNICODE_PATH, start - 4):
        raw = extra[start + 5 : start + int.from_bytes(extra[start - 2 : start], "little")]
    try:
        return raw.decode(), False
    except UnicodeError:
        return raw.decode("cp850"), True


def is_link(member: ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def check_member(member: ZipInfo) -> None:
    """The message is about the whole zip."""
    if member.flag_bits & _ENCRYPTED:
        raise UnreadableError("is a zip with a password; unpack it, and give the folder")
    if member.compress_type not in _STREAMED and member.compress_type not in _UNPACKERS:
        method = _METHODS.get(member.compress_type, f"method {member.compress_type}")
        raise UnreadableError(f"is a zip compressed with {method}, which Beltline cannot read; {_UNPACK}")


def _unpack_bzip2(packed: bytes, size: int) -> bytes:
    import bz2

    return bz2.BZ2Decompressor().decompress(packed, size)


def _unpack_lzma(packed: bytes, size: int) -> bytes:
    """With a size of "unknown" after its five bytes of settings, it is what a `.lzma` file holds."""
    import lzma

    try:
        unpacker = lzma.LZMADecompressor(lzma.FORMAT_ALONE, LZMA_MEMORY_BYTES)
        return unpacker.decompress(packed[4:9] + b"\xff" * 8 + packed[9:], size)
    except lzma.LZMAError as error:
        raise zipfile.BadZipFile(error) from error


_UNPACKERS: dict[int, Callable[[bytes, int], bytes]] = {
    zipfile.ZIP_BZIP2: _unpack_bzip2,
    zipfile.ZIP_LZMA: _unpack_lzma,
}


def _unpack(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type in _STREAMED:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    check_size(member.compress_size)
    as_stored = copy.copy(member)
    as_stored.compress_type, as_stored.file_size = zipfile.ZIP_STORED, member.compress_size
    del as_stored.CRC  # which is that of the unpacked bytes
    return _UNPACKERS[member.compress_type](_unpack(archive, as_stored), member.file_size)


def read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    check_size(member.file_size)
    try:
        data = _unpack(archive, member)
        if len(data) != member.file_size or zlib.crc32(data) != member.CRC:
            raise zipfile.BadZipFile
    except (*_FAULTS, OSError) as error:
        raise UnreadableError("is damaged in its zip; download or make the zip again") from error
    return data


def copy_member(archive: ZipFile, member: ZipInfo, target: IO[bytes]) -> None:
    """For one that is too large for memory. The message of a fault is about the whole zip."""
    if member.compress_type not in _STREAMED:
        raise UnreadableError(f"holds a .pak compressed with bzip2 or LZMA; {_UNPACK}")
    try:
        with archive.open(member) as stream:
            shutil.copyfileobj(stream, target)
    except _FAULTS as error:
        raise UnreadableError("is a damaged zip; download or make it again") from error
