"""Counts, lists and names, as messages write them."""

import unicodedata
from collections.abc import Sequence

_TYPOGRAPHY = str.maketrans("\xa0\u202f\u2018\u2019\u201c\u201d\u201e\u2013\u2014", '  \'\'"""--')
"""What word processors put in place of spaces, quotes and hyphens."""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def unaccented(text: str) -> str:
    """For lettering that has only ASCII, where "Zoe" reads better than a box."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text.translate(_TYPOGRAPHY))
    return "".join(each for each in letters if not unicodedata.combining(each))


def listed(items: Sequence[object], most: int) -> str:
    rest = len(items) - most
    return ", ".join(map(str, items[:most])) + (f" and {rest} more" if rest > 0 else "")
