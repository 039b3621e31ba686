"""Splits a module's text files into commands, and reads their arguments as loosely as OpenBOR does."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from engine.content.definitions import PIXEL
from engine.content.diagnostics import Place, Report

LONGEST_LINE = 511
INT_MIN, INT_MAX = -(2**31), 2**31 - 1

_ODD = re.compile(r"""[^\t\r\n !$-&(-~]""")
"""What makes a line differ from words apart by spaces: a quote, a `#`, or what is not plain ASCII."""
# A quote opens only at the start of an argument, and then hides spaces and `#` until it closes.
_WORD = re.compile(r"""#|(?<=[ \t])(?:"(?:\\.|[^"])*"?|'(?:\\.|[^'])*'?)[^ \t#]*|[^ \t#]+""")
_NUMBER = re.compile(r"([-+]?\d+)(\.\d*)?([eE][-+]?\d{1,2})?", re.ASCII)


def saturate(number: int) -> int:
    return number if INT_MIN <= number <= INT_MAX else INT_MAX if number > 0 else INT_MIN


def to_raw(number: Fraction | int) -> int:
    """As 16.16, rounded to the nearest."""
    top, bottom = number.as_integer_ratio()
    return saturate(top * PIXEL if bottom == 1 else round(number * PIXEL))


@lru_cache(maxsize=4096)
def _leading_integer(word: str) -> int | None:
    match = _NUMBER.match(word)
    return saturate(int(match[1])) if match else None


@lru_cache(maxsize=4096)
def _leading_number(word: str) -> Fraction | None:
    match = _NUMBER.match(word)
    if match is None:
        return None
    number = Fraction(int(match[1]) if match.lastindex == 1 else match[0])
    return number / 100 if word.endswith("%") else number


@lru_cache(maxsize=4096)
def _leading_raw(word: str) -> int | None:
    number = _leading_number(word)
    return None if number is None else to_raw(number)


class Line:
    """One command. Arguments count from 1; one that is absent reads as 0 or as an empty string."""

    __slots__ = ("_report", "command", "place", "script", "words")

    def __init__(self, words: list[str], place: Place, report: Report) -> None:
        self.words = words
        self.command = words[0].lower()
        self.place = place
        self.script = ""
        """For `@script`, the source up to `@end_script`."""
        self._report = report

    def has(self, index: int) -> bool:
        return index < len(self.words)

    def text(self, index: int = 1) -> str:
        return self.words[index] if index < len(self.words) else ""

    def keyword(self, index: int = 1) -> str:
        return self.text(index).lower()

    def keywords(self, first: int = 1) -> list[str]:
        return [word.lower() for word in self.words[first:]]

    def is_number(self, index: int = 1) -> bool:
        return _leading_integer(self.text(index)) is not None

    def integer(self, index: int = 1, default: int = 0) -> int:
        """The leading digits count: `2.5` and `2nd` are both 2."""
        if index >= len(self.words):
            return default
        number = _leading_integer(self.words[index])
        if number is None:
            self._warn_of_word(index)
        return number or 0

    def number(self, index: int = 1, default: Fraction | int = 0) -> Fraction:
        """Exact, so that every machine rounds alike. `50%` is a half, and `.5` is no number."""
        if index >= len(self.words):
            return Fraction(default)
        number = _leading_number(self.words[index])
        if number is None:
            self._warn_of_word(index)
            return Fraction(0)
        return number

    def raw(self, index: int = 1, default: Fraction | int = 0) -> int:
        if index >= len(self.words):
            return to_raw(default)
        number = _leading_raw(self.words[index])
        if number is None:
            self._warn_of_word(index)
        return number or 0

    def warn(self, message: str) -> None:
        self._report.warning(self.place, message)

    def fail(self, message: str) -> None:
        self._report.error(self.place, message)

    def _warn_of_word(self, index: int) -> None:
        word = self.words[index]
        advice = f"write '0{word}'" if re.fullmatch(r"\.\d+", word) else "write a number"
        self.warn(f"'{word}' counts as 0 in '{self.command}'; {advice}")


def _split(text: str) -> list[str]:
    odd = _ODD.search(text)
    if odd is None:
        return text[:LONGEST_LINE].split()
    if odd[0] == "#":
        return text[: min(odd.start(), LONGEST_LINE)].split()
    words = _WORD.findall(text[:LONGEST_LINE])
    return words[: words.index("#")] if "#" in words else words


def _characters(data: bytes) -> str:
    """Fonts are indexed by byte, so each byte stays one character."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        data = data.decode("utf-16", errors="replace").encode("cp1252", errors="replace")
    return data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")


def decode(data: bytes) -> str:
    """As in OpenBOR, a NUL ends the text."""
    return _characters(data).partition("\0")[0]


def split_lines(data: bytes, file: str, report: Report) -> Iterator[Line]:
    """Skips blank lines and comments, and folds each `@script` block into the line that opens it."""
    whole, _, lost = _characters(data).partition("\0")
    written = whole.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if lost.strip("\0\x1a \t\r\n"):
        report.warning(
            Place(file, len(written)), "a NUL byte ends the file here, and the rest is not read; remove it"
        )
    texts = enumerate(written, 1)
    for number, text in texts:
        if not text or not (words := _split(text)):
            continue
        line = Line(words, Place(file, number), report)
        if "@" in text and "@script" in line.keywords(0)[:2]:
            line.script = _take_script(line, text, texts)
        yield line


def _take_script(opening: Line, text: str, texts: Iterator[tuple[int, str]]) -> str:
    source: list[str] = []
    rest: str | None = text[text.lower().index("@script") + len("@script") :]
    while rest is not None:
        end = rest.lower().find("@end_script")
        if end >= 0:
            return "\n".join([*source, rest[:end]])
        source.append(rest)
        rest = next(texts, (0, None))[1]
    opening.warn("this '@script' takes the rest of the file; close it with '@end_script'")
    return "\n".join(source)
