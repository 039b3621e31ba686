"""Names the cause where an editor or a keyboard has left text that OpenBOR reads otherwise than was meant.

A module's text is held a byte to a character, since its fonts are indexed by byte.
"""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace

from engine.content.diagnostics import ContentError

HIDDEN_NUL = "a NUL byte ends the file here"
HIDDEN_CHARACTER = "there is an unseen"

_UNSEEN = "\x01-\x08\x0b\x0c\x0e-\x1f\x7f\x85\xa0\xad\u2000-\u200f\u2028-\u202f\u205f\u2060\u3000\ufeff"
_UNSEEN_CHARACTER = re.compile(f"[{_UNSEEN}]")
_CONTROL_NAMES = {"\x0b": "vertical tab", "\x0c": "form feed", "\x1a": "Ctrl-Z", "\ufeff": "byte order mark"}
_QUOTED_NUMBER = re.compile(
    "[\"'\u2018\u201c\u201e]([-+]?\\.?\\d[\\d.,%]*)[\"'\u2019\u201c\u201d]?", re.ASCII
)
_DASHED_NUMBER = re.compile("[\u2010-\u2015\u2212](\\d.*)", re.ASCII)


def with_hidden_causes(error: ContentError) -> ContentError:
    """A refusal shows only errors, and these may follow from text that no editor shows."""
    causes = HIDDEN_NUL, HIDDEN_CHARACTER
    return ContentError(
        replace(fault, severity="error") if fault.message.startswith(causes) else fault
        for fault in error.diagnostics
    )


def is_utf8(text: str) -> bool:
    """Whether its bytes spell anything beyond ASCII in UTF-8."""
    return len(readable(text)) < len(text)


def readable(text: str) -> str:
    """As its author saw it, if that was in UTF-8 or Windows-1252."""
    for encoding in () if text.isascii() else ("utf-8", "cp1252"):
        with suppress(UnicodeError):
            return text.encode("latin-1").decode(encoding)
    return text


def is_blank(word: str) -> bool:
    return not _UNSEEN_CHARACTER.sub("", readable(word))


def unseen_in(word: str, may_be_name: bool) -> str | None:
    """The name of a character in it that editors show as a space, or not at all."""
    word = readable(word)
    for match in _UNSEEN_CHARACTER.finditer(word):
        character, before, after = match[0], word[: match.start()][-1:], word[match.end() :][:1]
        ends_wide_letter = character in "\x85\xa0\xad" and not (before.isascii() or is_blank(before))
        joins_name = may_be_name and character == "\xa0" and before.isalpha() and after.isalnum()
        if not (ends_wide_letter or joins_name):
            name = _CONTROL_NAMES.get(character) or unicodedata.name(character, "control character").lower()
            return f"{name} (U+{ord(character):04X})"
    return None


def disguised_number(word: str) -> str | None:
    """How to write it, if it is a number in quotes or with a dash for its minus."""
    word = readable(word)
    if quoted := _QUOTED_NUMBER.fullmatch(word):
        return f"write {quoted[1]} without quotes"
    dashed = _DASHED_NUMBER.fullmatch(word)
    return dashed and f"write -{dashed[1]}, with a plain minus sign"


def advice_on_number(word: str, is_whole: bool) -> str:
    """For a word that is no number, or of which only a part counts."""
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,]\d{3})+", word) and is_whole:
        return f"write {re.sub('[.,]', '', word)} if that is meant"
    if decimal := re.fullmatch(r"([-+]?)(\d*)[.,](\d+%?)", word):
        if is_whole and decimal[2]:
            return "write whole numbers, with spaces between them"
        return f"write '{decimal[1]}{decimal[2] or 0}.{decimal[3]}'"
    if re.match(r"[-+]?[\d.]+[,;]", word):
        return "put spaces between numbers, and a point before decimals"
    return disguised_number(word) or "write a number"
