"""Turns the bytes of JSON, Lua and file names into text."""

import json
import re
import unicodedata
from typing import TYPE_CHECKING

from engine.content.diagnostics import Place, Report

if TYPE_CHECKING:
    from engine.content.files import Asset

WESTERN = "cp1252"
LONGEST_QUOTE = 40
_REPLACEMENT = "\ufffd"
# In pieces, since normalising takes quadratic time over a long run of accents.
_ACCENTED = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,256}")
_COMMENT_OR_WORD = re.compile(
    r"""--\[(=*)\[.*?(?:\]\1\]|\Z) | /\*.*?(?:\*/|\Z) | (?:--|//)[^\n]*
    | "comment"\s*:\s*"(?:[^"\\\n]|\\.)*+"?
    | (?P<word> "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? | [\w\x80-\U0010ffff]+)""",
    re.DOTALL | re.VERBOSE,
)


def composed(text: str) -> str:
    """With `é` as one character, where macOS writes an `e` and an accent."""
    if text.isascii():
        return text
    return _ACCENTED.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def _decode(data: bytes) -> tuple[str, str | None]:
    """With the encoding that was used, if the bytes are not sound Unicode."""
    encoding = json.detect_encoding(data)
    try:
        text, doubt = data.decode(encoding), None
    except UnicodeError:
        doubt = WESTERN if encoding == "utf-8" else encoding
        text = data.decode(doubt, errors="replace")
    return composed(text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")), doubt


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252. Lines end in `\\n`."""
    return _decode(data)[0]


def decode_reporting(data: bytes, file: str, report: Report) -> str:
    """As `decode_text`, with a warning at the first word, outside comments, that may have been misread."""
    text, doubt = _decode(data)
    for token in _COMMENT_OR_WORD.finditer(text) if doubt else ():
        word = token["word"] or ""
        if doubt == WESTERN and not word.isascii():
            fault = "the file is not UTF-8, so it is read as Windows-1252, and this may be wrong"
        elif _REPLACEMENT in word:
            fault = f"the file has bytes that are not {str(doubt)[:6].rstrip('-').upper()}, and this is wrong"
        else:
            continue
        place = Place(file, text.count("\n", 0, token.start()) + 1)
        report.warning(place, f"{fault}: {word[:LONGEST_QUOTE]}; save the file as UTF-8")
        break
    return text


def read_text(asset: "Asset", report: Report) -> str:
    """Raises UnreadableError."""
    return decode_reporting(asset.read(), asset.location, report)
