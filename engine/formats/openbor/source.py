"""The files of one module, found by the paths that its text files give."""

import copy
import hashlib
import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from engine.content.diagnostics import Diagnostic, Place, Report
from engine.content.files import Asset, Files, UnreadableError
from engine.formats.openbor.text import Line, split_lines

IMAGE_ENDINGS = (".png", ".gif", ".pcx", ".bmp")
MUSIC_ENDINGS = (".bor", ".ogg", ".oga")
MOST_INCLUDES = 256


def _spellings(path: str) -> list[str]:
    """Text is read a byte to a character, but a file's name on disk may be UTF-8."""
    path = re.sub(r"[\\/]+", "/", path.strip('"')).lstrip("/")
    if path.isascii():
        return [path]
    return [path, path.encode("latin-1", errors="replace").decode(errors="replace")]


class HeldErrors(Report):
    """Passes warnings on, and keeps errors until it is known whether they stop the game."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def warning(self, place: Place, message: str) -> None:
        self._report.warning(place, message)

    @property
    def held(self) -> list[Diagnostic]:
        return self.diagnostics

    def release(self, as_errors: bool) -> None:
        for fault in self.held:
            tell = self._report.error if as_errors else self._report.warning
            tell(Place(fault.file, fault.line), fault.message)


class Source:
    def __init__(self, files: Files, report: Report) -> None:
        self.files = files
        self.report = report
        self.on_line: Callable[[Line], None] | None = None
        self._digest = hashlib.sha256()

    def reporting_to(self, report: Report) -> "Source":
        """The same files and the same digest."""
        twin = copy.copy(self)
        twin.report = report
        return twin

    def find(self, path: str, endings: Sequence[str] = ()) -> Asset | None:
        """Tries the path as written, then with each of `endings` added."""
        for spelling in _spellings(path):
            for ending in ("", *endings):
                if asset := self.files.find(spelling + ending):
                    return asset
        return None

    def read(self, asset: Asset, affects_play: bool = True) -> bytes:
        """Empty, with an error reported, if the file cannot be read."""
        try:
            data = asset.read()
        except UnreadableError as error:
            self.report.error(Place(asset.location), f"the file {error}")
            return b""
        if affects_play:
            self._digest.update(hashlib.sha256(data.replace(b"\r", b"")).digest())
        return data

    def lines(self, asset: Asset, affects_play: bool = True) -> Iterator[Line]:
        """The commands of a text file, with those of each `@include` in its place."""
        return self._lines((asset,), affects_play, itertools.count(1))

    def _lines(self, chain: tuple[Asset, ...], affects_play: bool, includes: Iterator[int]) -> Iterator[Line]:
        """`chain` ends in the file to read, after those that include it."""
        for line in split_lines(self.read(chain[-1], affects_play), chain[-1].location, self.report):
            if self.on_line:
                self.on_line(line)
            if line.command != "@include":
                yield line
            elif (included := self.find(line.text())) is None:
                line.fail(f"there is no file '{line.text()}' to include; check the path")
            elif included in chain:
                line.fail(f"'{line.text()}' would include itself; remove this line")
            elif next(includes) > MOST_INCLUDES:
                line.fail(f"one file may draw in at most {MOST_INCLUDES} others; join some of them")
            else:
                yield from self._lines((*chain, included), affects_play, includes)

    def digest(self) -> str:
        """Of all that has been read and can affect play."""
        return self._digest.hexdigest()
