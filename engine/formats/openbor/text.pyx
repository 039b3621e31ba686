# cython: boundscheck=True, wraparound=True, cdivision=False
"""Splits a module's text files into commands, and reads their arguments as loosely as OpenBOR does.

It is compiled because a game has tens of thousands of lines, and all are read before it starts.
"""

import re
from fractions import Fraction
from functools import lru_cache

from engine.content.definitions import PIXEL
from engine.content.diagnostics import Place

LONGEST_LINE = 511
INT_MIN, INT_MAX = -0x80000000, 0x7FFFFFFF

# A quote opens only at the start of an argument, and then hides spaces and `#` until it closes.
_WORD = re.compile(r"""#|(?<=[ \t])(?:"(?:\\.|[^"])*"?|'(?:\\.|[^'])*'?)[^ \t#]*|[^ \t#]+""")
_NUMBER = re.compile(r"([-+]?\d+)(\.\d*)?([eE][-+]?\d{1,2})?", re.ASCII)


def saturate(number):
    return number if INT_MIN <= number <= INT_MAX else INT_MAX if number > 0 else INT_MIN


def to_raw(number):
    """As 16.16, rounded to the nearest."""
    top, bottom = number.as_integer_ratio()
    return saturate(top * PIXEL if bottom == 1 else round(number * PIXEL))


@lru_cache(maxsize=4096)
def _leading_integer(word):
    match = _NUMBER.match(word)
    return saturate(int(match[1])) if match else None


@lru_cache(maxsize=4096)
def _leading_number(word):
    match = _NUMBER.match(word)
    if match is None:
        return None
    number = Fraction(int(match[1]) if match.lastindex == 1 else match[0])
    return number / 100 if word.endswith("%") else number


@lru_cache(maxsize=4096)
def _leading_raw(word):
    number = _leading_number(word)
    return None if number is None else to_raw(number)


cdef class Line:
    """One command. Arguments count from 1; one that is absent reads as 0 or as an empty string."""

    cdef readonly list words
    cdef readonly str command
    cdef public str script      # for `@script`, the source up to `@end_script`
    cdef object file, line_number, report

    def __cinit__(self, list words not None, file, line_number, report):
        self.words = words
        self.command = words[0].lower()
        self.script = ""
        self.file, self.line_number, self.report = file, line_number, report

    @property
    def place(self):
        return Place(self.file, self.line_number)

    def has(self, Py_ssize_t index):
        return index < len(self.words)

    cpdef text(self, Py_ssize_t index=1):
        return self.words[index] if index < len(self.words) else ""

    def keyword(self, Py_ssize_t index=1):
        return self.text(index).lower()

    def keywords(self, first=1):
        return [word.lower() for word in self.words[first:]]

    def is_number(self, Py_ssize_t index=1):
        return _leading_integer(self.text(index)) is not None

    def integer(self, Py_ssize_t index=1, default=0):
        """The leading digits count: `2.5` and `2nd` are both 2."""
        if index >= len(self.words):
            return default
        number = _leading_integer(self.words[index])
        if number is None:
            self._warn_of_word(index)
        return number or 0

    def number(self, Py_ssize_t index=1, default=0):
        """Exact, so that every machine rounds alike. `50%` is a half, and `.5` is no number."""
        if index >= len(self.words):
            return Fraction(default)
        number = _leading_number(self.words[index])
        if number is None:
            self._warn_of_word(index)
            return Fraction(0)
        return number

    def raw(self, Py_ssize_t index=1, default=0):
        if index >= len(self.words):
            return to_raw(default)
        number = _leading_raw(self.words[index])
        if number is None:
            self._warn_of_word(index)
        return number or 0

    def warn(self, message):
        self.report.warning(self.place, message)

    def fail(self, message):
        self.report.error(self.place, message)

    cdef _warn_of_word(self, Py_ssize_t index):
        word = self.words[index]
        advice = f"write '0{word}'" if re.fullmatch(r"\.\d+", word) else "write a number"
        self.warn(f"'{word}' counts as 0 in '{self.command}'; {advice}")


cdef list _split(str text):
    cdef Py_UCS4 character
    cdef Py_ssize_t place
    text = text[:LONGEST_LINE]
    for place, character in enumerate(text):
        if character == "#":
            return text[:place].split()
        if character in "\"'" or not (" " <= character <= "~" or character == "\t"):
            words = _WORD.findall(text)
            return words[:words.index("#")] if "#" in words else words
    return text.split()


def _characters(data):
    """Fonts are indexed by byte, so each byte stays one character."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        data = data.decode("utf-16", errors="replace").encode("cp1252", errors="replace")
    return data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")


def decode(data):
    """As in OpenBOR, a NUL ends the text."""
    return _characters(data).partition("\0")[0]


def split_lines(data, file, report):
    """Skips blank lines and comments, and folds each `@script` block into the line that opens it."""
    whole, _, lost = _characters(data).partition("\0")
    written = whole.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if lost.strip("\0\x1a \t\r\n"):
        report.warning(
            Place(file, len(written)), "a NUL byte ends the file here, and the rest is not read; remove it"
        )
    texts = enumerate(written, 1)
    for number, text in texts:
        words = _split(text)
        if not words:
            continue
        line = Line(words, file, number, report)
        if "@" in text and "@script" in line.keywords(0)[:2]:
            line.script = _take_script(line, text, texts)
        yield line


def _take_script(opening, text, texts):
    source = []
    rest = text[text.lower().index("@script") + len("@script"):]
    while rest is not None:
        end = rest.lower().find("@end_script")
        if end >= 0:
            return "\n".join([*source, rest[:end]])
        source.append(rest)
        rest = next(texts, (0, None))[1]
    opening.warn("this '@script' takes the rest of the file; close it with '@end_script'")
    return "\n".join(source)
