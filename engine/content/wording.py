"""Counts, lists and names, as messages write them."""

import unicodedata
from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def unaccented(text: str) -> str:
    """For lettering that has only ASCII, where "Zoe" reads better than a box."""
    if text.isascii():
        return text
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


def listed(items: Sequence[object], most: int) -> str:
    rest = len(items) - most
    return ", ".join(map(str, items[:most])) + (f" and {rest} more" if rest > 0 else "")
