"""Paths within a game: one spelling for each, whatever system or archiver wrote it."""

import posixpath
import re
from collections.abc import Collection, Iterable

from engine.content.text import WESTERN, composed

MAX_DEPTH = 32
"""Folders within folders."""
MAX_WRAPPERS = 3
"""Folders around a game in an archive."""

CLUTTER = frozenset(("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini"))
_RESERVED = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?"
# A module's text is read as Latin-1, which has control codes where Windows has letters such as œ.
_WESTERN_LETTERS = {code: bytes([code]).decode(WESTERN, "ignore") or chr(code) for code in range(0x80, 0xA0)}


def decode_name(name: bytes) -> str:
    """UTF-8, or else Windows-1252."""
    try:
        return name.decode()
    except UnicodeError:
        return name.decode("latin-1").translate(_WESTERN_LETTERS)


def tidy(path: str) -> str:
    """With `/` between folders, accents composed, and no `.` or `..` but at the start."""
    path = path.replace("\\", "/")
    if not path.isascii():
        path = composed(path.translate(_WESTERN_LETTERS))
    is_normal = path and "./" not in path and "//" not in path and path[-1] not in "./"
    return path if is_normal else posixpath.normpath(path)


def key_of(path: str) -> str:
    """What all the spellings of a path have in common."""
    return tidy(path).lower()


def climbs_out(path: str) -> bool:
    """Of a tidy path."""
    return path == ".." or path.startswith("../")


def is_clutter(path: str) -> bool:
    """Hidden files, and those that file managers leave behind."""
    return path[:1] == "." or "/." in path or not CLUTTER.isdisjoint(path.lower().split("/"))


def is_reserved(name: str) -> bool:
    """Windows takes it for a device, with any ending."""
    return bool(re.fullmatch(_RESERVED, name))


def tops_of(paths: Iterable[str], marks: Collection[str]) -> list[str]:
    """The outermost folders that directly hold one of `marks`. Each is empty, or ends in `/`."""
    choices = "|".join(map(re.escape, marks))
    marked = re.compile(rf"((?:[^/]+/){{0,{MAX_WRAPPERS}}}?)(?:{choices})(?:/|$)", re.IGNORECASE)
    tops = {found[1].lower(): found[1] for found in map(marked.match, paths) if found}
    depth = min((top.count("/") for top in tops), default=0)
    return sorted(top for top in tops.values() if top.count("/") == depth)


def paks_among(paths: Iterable[str]) -> list[str]:
    """Some builds of OpenBOR come with a `menu.pak`, which is no game."""
    paks = (path for path in paths if path.lower().endswith(".pak") and path.count("/") <= MAX_WRAPPERS + 1)
    return sorted(path for path in paks if posixpath.basename(path).lower() != "menu.pak")
