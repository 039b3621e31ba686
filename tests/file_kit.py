"""Writes the same files as a folder, a zip or a .pak. A name that is bytes is stored as those bytes."""

import io
import os
import zipfile

import pytest

from module_kit import pak


class _Entry(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):  # noqa: N802
        return self.raw or self.filename.encode(), self.flag_bits | (0 if self.raw else 0x800)


def zipped(files, method=zipfile.ZIP_DEFLATED, **fields):
    """`fields` are set in every entry."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = _Entry(ascii(name))
            entry.raw = name if isinstance(name, bytes) else None
            entry.filename = entry.filename if entry.raw else name
            for field, value in fields.items():
                setattr(entry, field, value)
            archive.writestr(entry, content, method)
    return buffer.getvalue()


def as_zip(folder, files, method=zipfile.ZIP_DEFLATED, **fields):
    (folder / "game.zip").write_bytes(zipped(files, method, **fields))
    return folder / "game.zip"


def as_pak(folder, files):
    names = (name if isinstance(name, bytes) else name.encode() for name in files)
    (folder / "game.pak").write_bytes(
        pak({name.decode("latin-1"): content for name, content in zip(names, files.values(), strict=True)})
    )
    return folder / "game.pak"


def as_folder(folder, files):
    for name, content in files.items():
        try:
            file = folder / "game" / os.fsdecode(name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        except (OSError, UnicodeError):
            if name.isascii():
                raise
            pytest.skip("this disk allows only Unicode names")
    return folder / "game"


def held(files):
    return {asset.path: asset.read() for asset in files.under("")}
