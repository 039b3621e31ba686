"""The files of one module, found by the paths that its text files give."""

import copy
import hashlib
import itertools
from collections.abc import Callable, Hashable, Iterator, Sequence

from engine.content.diagnostics import Diagnostic, Place, Report
from engine.content.files import Asset, Files, UnreadableError, key_of
from engine.content.reading import Reading, Result
from engine.content.sound import looks_like_sound
from engine.formats.openbor.text import Line, decode, split_lines

IMAGE_ENDINGS = (".png", ".gif", ".pcx", ".bmp")
MUSIC_ENDINGS = (".bor", ".ogg", ".oga")
MOST_INCLUDES = 256


def _spellings(path: str) -> list[str]:
    """Text is read a byte to a character, but a file's name on disk may be UTF-8."""
    path = path.strip('"').replace("\\", "/").lstrip("/")
    if path.isascii():
        return [path]
    return [path, path.encode("latin-1", errors="replace").decode(errors="replace")]


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data.replace(b"\r", b"")).digest()


class HeldErrors(Report):
    """Passes warnings on, and keeps errors until it is known whether they stop the game."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def _keep(self, fault: Diagnostic) -> None:
        if fault.severity == "warning":
            self._report.add(fault)
        else:
            super()._keep(fault)

    @property
    def held(self) -> list[Diagnostic]:
        return self.diagnostics

    def release(self, as_errors: bool) -> None:
        for fault in self.held:
            tell = self._report.error if as_errors else self._report.warning
            tell(Place(fault.file, fault.line), fault.message)


class Source:
    def __init__(self, files: Files, report: Report, reading: Reading | None = None) -> None:
        self.files = files
        self.report = report
        self.on_line: Callable[[Line], None] | None = None
        self.reading = reading or Reading()
        self._memo = self.reading.memo
        self._digest = hashlib.sha256()
        self._reads = self._reads_digested = 0
        self._sounds: dict[str, tuple[str | None, bool]] = {}
        self._scripts: dict[str, tuple[str, bytes]] = {}
        """The text and the hash of each, by location."""

    def reporting_to(self, report: Report) -> "Source":
        """The same files and the same digest."""
        twin = copy.copy(self)
        twin.report = report
        return twin

    def recall(self, key: Hashable, work: Callable[[], Result], givens: object = None) -> Result:
        """The result of `work`: the last reading's, if all that it found through this source is the same."""
        first_read = self._reads

        def from_the_start() -> Result:
            self._reads = first_read
            return work()

        return self.reading.recall(key, self, from_the_start, givens)

    def find(self, path: str, endings: Sequence[str] = ()) -> Asset | None:
        """Tries the path as written, then with each of `endings` added."""
        for spelling in _spellings(path):
            for ending in ("", *endings):
                key = key_of(spelling + ending)
                asset = self.files.at(key)
                self._memo.note(Source._at, asset, key)
                if asset:
                    return asset
        return None

    def _at(self, key: str) -> Asset | None:
        return self.files.at(key)

    def under(self, folder: str, suffix: str) -> list[Asset]:
        assets = self.files.under(folder, suffix)
        self._memo.note(Source.under, assets, folder, suffix)
        return assets

    def locate_sound(self, path: str) -> tuple[str | None, bool]:
        """The file's own path, and whether it looks like WAV or Ogg."""
        return self._memo.ask(Source._locate_sound, self, path)

    def _locate_sound(self, path: str) -> tuple[str | None, bool]:
        if path not in self._sounds:
            asset = self.find(path)
            self._sounds[path] = (asset.path, looks_like_sound(asset)) if asset else (None, False)
        return self._sounds[path]

    def locate_script(self, path: str) -> str | None:
        """Reads it for `script_text`. Work that needs only the location outlasts an edit of the script."""
        return self._memo.ask(Source._locate_script, self, path)

    def _locate_script(self, path: str) -> str | None:
        if (asset := self.find(path)) is None:
            return None
        if asset.location not in self._scripts:
            if (data := self._read(asset)) is None:
                return asset.location
            self._scripts[asset.location] = decode(data), _hash(data)
        self._add_to_digest(self._scripts[asset.location][1])
        return asset.location

    def script_text(self, location: str) -> str:
        return self._scripts[location][0] if location in self._scripts else ""

    def read(self, asset: Asset, affects_play: bool = True) -> bytes:
        """Empty, with an error reported, if the file cannot be read."""
        data = self._read(asset)
        if affects_play and data is not None:
            self._memo.ask(Source._add_to_digest, self, _hash(data))
        return data or b""

    def _read(self, asset: Asset) -> bytes | None:
        try:
            return asset.read()
        except UnreadableError as error:
            self.report.error(Place(asset.location), f"the file {error}")
            return None

    def _add_to_digest(self, hashed: bytes) -> None:
        """Work that starts afresh repeats the reads that were replayed for it, and they count once."""
        self._reads += 1
        if self._reads > self._reads_digested:
            self._reads_digested = self._reads
            self._digest.update(hashed)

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
