"""Writes a file whole or not at all. Whatever replaces a file of the user's goes through here."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def is_device(file: Path) -> bool:
    """Such as /dev/null or a pipe, which takes bytes and must never be replaced."""
    return file.exists() and not file.is_file()


def require_folder_of(file: Path) -> None:
    """Finds a mistyped path before the work that would go there is done."""
    with suppress(PermissionError):  # writing will say so
        if not file.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))


def _settle_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows and some file systems cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _drafted(target: Path, draft: Path) -> Iterator[Path]:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        with suppress(OSError):  # it is new, or the disk has no modes
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    _settle_folder(target.parent)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `file` only if all goes well.

    A symbolic link stays one, and a read-only file is refused. An OSError names `file`.
    """
    target = Path(os.path.realpath(file))
    draft = target.with_name(f".{os.urandom(4).hex()}.tmp")
    try:
        if is_device(file):
            yield file
        else:
            with _drafted(target, draft):
                yield draft
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(file)
        raise


@contextmanager
def writing(file: Path) -> Iterator[BinaryIO]:
    with replacing(file) as draft, draft.open("wb") as stream:
        yield stream


def write_whole(file: Path, content: bytes) -> None:
    with writing(file) as stream:
        stream.write(content)
