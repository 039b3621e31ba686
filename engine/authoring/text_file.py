"""Edits somebody's text file, keeping every byte that the edit does not touch."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF8, "latin-1"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class TextFile:
    """Unless it is UTF-16, each byte is one character of `text`, so what is added should be ASCII.

    With `prefers_utf8`, a file that is sound UTF-8 is read as that.
    """

    def __init__(self, data: bytes, prefers_utf8: bool = False) -> None:
        self._mark, self._codec = next(
            (each for each in _MARKS if data.startswith(each[0])), (b"", "latin-1")
        )
        body = data[len(self._mark) :]
        whole = len(body) - (len(body) % 2 if self._codec != "latin-1" else 0)
        if prefers_utf8 and self._codec == "latin-1" and body.decode(errors="ignore").encode() == body:
            self._codec = "utf-8"
        text = body[:whole].decode(self._codec, "surrogatepass")
        # A NUL ends the text for OpenBOR, so nothing may be added after one.
        self.text, nul, rest = text.partition("\0")
        self._tail = (nul + rest).encode(self._codec, "surrogatepass") + body[whole:]
        line_end = re.search(r"\r\n|\r|\n", self.text)
        self.line_end = line_end[0] if line_end else "\n"

    def __bytes__(self) -> bytes:
        return self._mark + self.text.encode(self._codec, "surrogatepass") + self._tail

    @property
    def lines(self) -> list[str]:
        """Each with its line end."""
        return _LINE.findall(self.text)

    def splice(self, start: int, stop: int, *added: str) -> None:
        """Puts lines in place of `lines[start:stop]`."""
        lines = self.lines
        before = "".join(lines[:start])
        if added and before and before[-1] not in "\r\n":
            before += self.line_end
        self.text = before + "".join(line + self.line_end for line in added) + "".join(lines[stop:])

    def insert(self, index: int, *added: str) -> None:
        self.splice(index, index, *added)
