"""Tells what a file really is from its first bytes, for the message when it is not what its name says."""

import re

ARCHIVES = {
    "a RAR archive": rb"Rar!",
    "a 7-Zip archive": rb"7z\xbc\xaf",
    "a tar, gzip or xz archive": rb"\x1f\x8b\x08|\xfd7zXZ|BZh\d1AY|.{257}ustar[\0 ]",
}
_KINDS = {
    **ARCHIVES,
    "a zip": rb"PK\x03\x04",
    "empty": rb"\Z",
    "a PNG picture": rb"\x89PNG",
    "a GIF picture": rb"GIF8[79]a",
    "a JPEG picture": rb"\xff\xd8\xff",
    "a BMP picture": rb"BM.{4}\0{4}",
    "a WebP picture": rb"RIFF.{4}WEBP",
    "a TIFF picture": rb"II\*\0|MM\0\*",
    "an AVIF or HEIC picture": rb".{4}ftyp(?:avif|heic|mif1)",
    "a Photoshop file": rb"8BPS",
    "MP3 sound": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "FLAC sound": rb"fLaC|OggS.{24}\x7fFLAC",
    "AIFF sound": rb"FORM.{4}AIF",
    "MIDI music": rb"MThd|RIFF.{4}RMID",
    "MP4 sound or video": rb".{4}ftyp",
    "a web page": rb"(?i)\s*<(?:!doctype html|html)",
    "a Git LFS pointer": rb"version https://git-lfs",
}


def kind_of(data: bytes) -> str | None:
    """Completes "<file> is ..."."""
    return next((kind for kind, mark in _KINDS.items() if re.match(mark, data[:512], re.DOTALL)), None)
