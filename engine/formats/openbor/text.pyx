# cython: boundscheck=True, wraparound=True, cdivision=False
"""Splits a module's text files into commands, and reads their arguments as loosely as OpenBOR does.

It is compiled because a game has tens of thousands of lines, and all are read before it starts.
"""

import re
from fractions import Fraction
from functools import lru_cache

from engine.content.definitions import PIXEL
from engine.content.diagnostics import Place
from engine.content.text import decode_text
from engine.formats.openbor import limits, slips

LONGEST_LINE = 511
INT_MIN, INT_MAX = -0x80000000, 0x7FFFFFFF

# A quote opens only at the start of an argument, and then hides spaces and `#` until it closes.
_WORD = re.compile(r"""#|(?<=[ \t])(?:"(?:\\.|[^"])*"?|'(?:\\.|[^'])*'?)[^ \t#]*|[^ \t#]+""")
_NUMBER = re.compile(r"([-+]?\d+)(\.\d*)?([eE][-+]?\d{1,2})?", re.ASCII)
# What may follow the part that counts, without a sign that more was meant: `7hp`, `3,` or `2.5` for a 2.
_IDLE_REST = re.compile(r"\D*", re.ASCII)
_IDLE_FRACTION = re.compile(r"(?!\.\d{3}$)(\.\d*)?\D*", re.ASCII)
_UNPLAIN = re.compile(r"[^\t -~]")
_ENDING = re.compile(r"\.[A-Za-z]{1,4}$")
_WIDE_WORD = re.compile(r"[^\0-\x7f][^\0-\x20#]*")


def unquoted(str word):
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] == "'" else word.strip('"')


def saturate(number):
    return number if INT_MIN <= number <= INT_MAX else INT_MAX if number > 0 else INT_MIN


def to_raw(number):
    """As 16.16, rounded to the nearest."""
    top, bottom = number.as_integer_ratio()
    return saturate(top * PIXEL if bottom == 1 else round(number * PIXEL))


def _number_in(match):
    number = Fraction(int(match[1]) if match.lastindex == 1 else match[0])
    return Fraction(saturate(number / 100 if match.string.endswith("%") else number))


@lru_cache(maxsize=4096)
def _leading_integer(word):
    """Like the next two, None for a word that needs a warning."""
    match = _NUMBER.match(word)
    return saturate(int(match[1])) if match and _IDLE_FRACTION.fullmatch(word, match.end(1)) else None


@lru_cache(maxsize=4096)
def _leading_number(word):
    match = _NUMBER.match(word)
    return _number_in(match) if match and _IDLE_REST.fullmatch(word, match.end()) else None


@lru_cache(maxsize=4096)
def _leading_raw(word):
    number = _leading_number(word)
    return None if number is None else to_raw(number)


cdef class _Critic:
    """Reports the faults of one file."""

    cdef object file, report, totals

    def __cinit__(self, file, report, totals):
        self.file, self.report, self.totals = file, report, totals

    cdef warn(self, number, message):
        self._tell(self.report.warning, Place(self.file, number), message)

    cdef fail(self, number, message):
        self._tell(self.report.error, Place(self.file, number), message)

    cdef _tell(self, tell, place, message):
        self.totals.add(limits.FAULTS, 1, place)
        tell(place, slips.readable(message))


cdef class Line:
    """One command. Arguments count from 1; one that is absent reads as 0 or as an empty string."""

    cdef readonly list words
    cdef readonly str command
    cdef public str script      # for `@script`, the source up to `@end_script`
    cdef object line_number
    cdef _Critic critic

    def __cinit__(self, list words not None, line_number, _Critic critic not None):
        self.words = words
        self.command = words[0].lower()
        self.script = ""
        self.line_number, self.critic = line_number, critic

    @property
    def place(self):
        return Place(self.critic.file, self.line_number)

    def has(self, Py_ssize_t index):
        return index < len(self.words)

    cpdef text(self, Py_ssize_t index=1):
        return self.words[index] if index < len(self.words) else ""

    def path(self, Py_ssize_t index=1):
        return unquoted(self.text(index))

    def keyword(self, Py_ssize_t index=1):
        return self.text(index).lower()

    def keywords(self, first=1):
        return [word.lower() for word in self.words[first:]]

    def is_number(self, Py_ssize_t index=1):
        word = self.text(index)
        if word and _NUMBER.match(word):
            return True
        if word and (advice := slips.disguised_number(word)):
            self.warn(f"'{word}' counts as no number in '{self.command}'; {advice}")
        return False

    def integer(self, Py_ssize_t index=1, default=0):
        """The leading digits count: `2.5` and `2nd` are both 2."""
        if index >= len(self.words):
            return default
        number = _leading_integer(self.words[index])
        return self._doubtful(index, True) if number is None else number

    def number(self, Py_ssize_t index=1, default=0):
        """Exact, so that every machine rounds alike. `50%` is a half, and `.5` is no number."""
        if index >= len(self.words):
            return Fraction(default)
        number = _leading_number(self.words[index])
        return Fraction(self._doubtful(index, False)) if number is None else number

    def raw(self, Py_ssize_t index=1, default=0):
        if index >= len(self.words):
            return to_raw(default)
        number = _leading_raw(self.words[index])
        return to_raw(self._doubtful(index, False)) if number is None else number

    def loose_path(self):
        """The index of an argument that has a slash and no ending, and is not the last; else 0."""
        cdef Py_ssize_t index
        cdef str word
        for index in range(1, len(self.words) - 1):
            word = self.words[index]
            if ("/" in word or "\\" in word) and not _ENDING.search(word) and word[0] not in "\"'":
                return index
        return 0

    def suggest(self, name, known, otherwise):
        return self.critic.totals.suggest(name, known, otherwise)

    def warn(self, message):
        self.critic.warn(self.line_number, message)

    def fail(self, message):
        self.critic.fail(self.line_number, message)

    cdef _doubtful(self, Py_ssize_t index, bint is_whole):
        """What OpenBOR makes of the word, with a warning."""
        word = self.words[index]
        match = _NUMBER.match(word)
        counted = match[1 if is_whole else 0] if match else 0
        advice = slips.advice_on_number(word, is_whole)
        self.warn(f"'{word}' counts as {counted} in '{self.command}'; {advice}")
        if match is None:
            return 0
        return saturate(int(match[1])) if is_whole else _number_in(match)


cdef list _split_plain(str text):
    """None unless it is all printable ASCII with no quotes, up to any comment."""
    cdef Py_UCS4 character
    cdef Py_ssize_t place
    for place, character in enumerate(text):
        if character == "#":
            return text[:place].split()
        if character in "\"'" or not (" " <= character <= "~" or character == "\t"):
            return None
    return text.split()


cdef list _words_of(str text):
    words = _WORD.findall(text)
    return words[:words.index("#")] if "#" in words else words


cdef list _split_unusual(str text, number, _Critic critic):
    cdef list words = _words_of(text[:LONGEST_LINE])
    if len(text) > LONGEST_LINE and words != _words_of(text[:2 * LONGEST_LINE]) and "@script" not in text:
        critic.warn(number, f"only the first {LONGEST_LINE} characters of a line are read; shorten it")
    if not _UNPLAIN.search(text):
        return words
    if all(map(slips.is_blank, words)):
        return []
    for index, word in enumerate(words):
        if word[0] not in "\"'" and (unseen := slips.unseen_in(word, index > 0)):
            result = "it is read as a part of a word" if index else "the line is skipped"
            critic.warn(number, f"{slips.HIDDEN_CHARACTER} {unseen} here, so {result}; retype it")
            return words if index else []
    return words


def _narrowed(match):
    try:
        return match[0].encode("cp1252").decode("latin-1")
    except UnicodeError:
        return match[0].encode(errors="replace").decode("latin-1")


def decode(data, file, report):
    """Fonts are indexed by byte, so each byte stays one character. As in OpenBOR, a NUL ends the text.

    OpenBOR reads no UTF-16. A word of that becomes Windows-1252, or UTF-8 where that lacks a letter.
    """
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or (0 in data[:2] and any(data[:4])):
        text = _WIDE_WORD.sub(_narrowed, decode_text(data))
    else:
        text = data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    text, _, lost = text.partition("\0")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if lost.strip("\0\x1a \t\r\n"):
        place = Place(file, text.count("\n") + 1)
        report.warning(place, f"{slips.HIDDEN_NUL}, and the rest is not read; remove it")
    return text.rstrip("\x1a")


def split_lines(data, file, report, totals=None):
    """Skips blank lines and comments, and folds each `@script` block into the line that opens it."""
    cdef _Critic critic = _Critic(file, report, totals or limits.Totals())
    cdef str text
    texts = enumerate(decode(data, file, report).split("\n"), 1)
    for number, text in texts:
        words = _split_plain(text) if len(text) <= LONGEST_LINE else None
        if words is None:
            words = _split_unusual(text, number, critic)
        if not words:
            continue
        line = Line(words, number, critic)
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
