"""The files of one module, found by the paths that its text files give."""

import copy
import hashlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from engine.content.diagnostics import Diagnostic, Place, Report
from engine.content.files import Asset, Files, UnreadableError, key_of
from engine.content.reading import Reading, Result
from engine.content.sound import looks_like_sound
from engine.content.text import decode_reporting
from engine.formats.openbor import limits, slips
from engine.formats.openbor.text import Line, decode, split_lines, unquoted

IMAGE_ENDINGS = (".png", ".gif", ".pcx", ".bmp")
MUSIC_ENDINGS = (".bor", ".ogg", ".oga")
MOST_PATH_WORDS = 8
CODE_PAGES = (
    "gbk",
    "cp932",
    "cp949",
    "cp950",
    "cp1251",
    "cp1250",
    "cp1253",
    "cp1254",
    "cp1255",
    "cp1256",
    "cp1257",
    "cp874",
)
"""Those of Windows, apart from the Western one."""
_NAMINGS = frozenset({"name", "alias", "itemalias", "set"})
_CAPTIONS = _NAMINGS | {"rush", "renamekey"}
"""The commands whose words the game's fonts show."""


def _spellings(path: str) -> list[str]:
    """Text is read a byte to a character, but a file's name on disk may be UTF-8."""
    path = unquoted(path).replace("\\", "/").lstrip("/")
    return [path] if path.isascii() else [path, " ".join(map(slips.readable, path.split(" ")))]


def _in_code_pages(path: str) -> Iterator[str]:
    """Before anything is done to it, since the second byte of a letter may be a backslash's."""
    for page in CODE_PAGES:
        try:
            yield unquoted(path).encode("latin-1").decode(page)
        except UnicodeError:
            continue


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data.replace(b"\r", b"")).digest()


def _names_multibyte_fonts(files: Files) -> bool:
    with suppress(UnreadableError):
        if menu := files.at("data/menu.txt"):
            return "fontmbs" in decode(menu.read(), menu.location, Report()).lower()
    return False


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
        self.totals = limits.Totals()
        self._memo = self.reading.memo
        self._digest = hashlib.sha256()
        self._reads = self._reads_digested = 0
        self._sounds: dict[str, tuple[str | None, bool]] = {}
        self._scripts: dict[str, tuple[str, bytes]] = {}
        """The text and the hash of each, by location."""
        self._lua: dict[str, tuple[str, tuple[int, str] | None, bytes]] = {}
        self._has_multibyte_fonts = cache(partial(_names_multibyte_fonts, files))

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
        return None if path.isascii() else self._memo.ask(Source._find_foreign, self, path, tuple(endings))

    def _find_foreign(self, path: str, endings: tuple[str, ...]) -> Asset | None:
        """The text does not say what code page it is in, but only the right one spells a file's name."""
        keys = (key_of(spelling).lstrip("/") for spelling in _in_code_pages(path))
        return next(filter(None, (self._at(key + ending) for key in keys for ending in ("", *endings))), None)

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
            self._scripts[asset.location] = decode(data, asset.location, self.report), _hash(data)
        self._add_to_digest(self._scripts[asset.location][1])
        return asset.location

    def script_text(self, location: str) -> str:
        return self._scripts[location][0] if location in self._scripts else ""

    def lua(self, asset: Asset) -> tuple[str, tuple[int, str] | None]:
        """The text and any syntax error. Each `aiscript` asks for all of the library, so they are kept."""
        from scripting import find_syntax_error

        self.totals.add(limits.LINES, 1, Place(asset.location))
        if asset.location not in self._lua:
            if (data := self._read(asset)) is None:
                return "", None
            text = decode_reporting(data, asset.location, self.report)
            self._lua[asset.location] = text, find_syntax_error(text), _hash(data)
        text, fault, hashed = self._lua[asset.location]
        self._memo.ask(Source._add_to_digest, self, hashed)
        return text, fault

    def text(self, asset: Asset, affects_play: bool = True) -> str:
        return decode(self.read(asset, affects_play), asset.location, self.report)

    def read(self, asset: Asset, affects_play: bool = True) -> bytes:
        """Of a text file. Empty, with an error reported, if it cannot be read."""
        data = self._read(asset)
        if affects_play and data is not None:
            self._memo.ask(Source._add_to_digest, self, _hash(data))
        return data or b""

    def _read(self, asset: Asset) -> bytes | None:
        place = Place(asset.location)
        try:
            data = asset.read()
        except UnreadableError as error:
            self.report.error(place, f"the file {error}")
            return None
        self.totals.add(limits.TEXT_BYTES, len(data), place)
        if len(data) > limits.FILE_BYTES.most:
            self.report.error(place, limits.FILE_BYTES.complaint())
            return None
        return data

    def _add_to_digest(self, hashed: bytes) -> None:
        """Work that starts afresh repeats the reads that were replayed for it, and they count once."""
        self._reads += 1
        if self._reads > self._reads_digested:
            self._reads_digested = self._reads
            self._digest.update(hashed)

    def lines(self, asset: Asset, affects_play: bool = True) -> Iterator[Line]:
        """The commands of a text file, with those of each `@include` in its place."""
        count = 0
        try:
            for count, line in enumerate(self._lines([asset], affects_play, limits.Totals()), 1):
                if count > limits.FILE_LINES.most:
                    limits.FILE_LINES.enforce(count, line.place)
                if line.command != "@include":
                    yield line
        except GeneratorExit:  # the reader has found what it wanted
            self.totals.note(limits.LINES, count)
            raise
        self.totals.add(limits.LINES, count, Place(asset.location))

    def _lines(self, chain: list[Asset], affects_play: bool, includes: limits.Totals) -> Iterator[Line]:
        """`chain` ends in the file to read, after those that include it."""
        for line in split_lines(
            self.read(chain[-1], affects_play), chain[-1].location, self.report, self.totals
        ):
            if (index := line.loose_path()) and line.command not in ("@cmd", "@script"):
                self._join_path(line, index)
            if line.command in _CAPTIONS:
                self._inspect_caption(line)
            if self.on_line:
                self.on_line(line)
            yield line
            if line.command != "@include":
                continue
            if (included := self.find(line.text())) is None:
                line.fail(f"there is no file '{line.text()}' to include; check the path")
            elif included in chain:
                line.fail(f"'{line.text()}' would include itself; remove this line")
            else:
                includes.add(limits.INCLUDES, 1, line.place)
                yield from self._lines([*chain, included], affects_play, includes)

    def _join_path(self, line: Line, first: int) -> None:
        """Makes one argument of each path with spaces, unless its first word is a file too."""
        words, is_file = line.words, partial(self._memo.ask, Source._is_file, self)
        for end in range(min(len(words), first + MOST_PATH_WORDS), first + 1, -1):
            self.totals.add(limits.LINES, 1, line.place)
            if not is_file(path := " ".join(words[first:end])):
                continue
            if is_file(words[first]):
                line.warn(f"a space ends the path, so '{words[first]}' is used; write \"{path}\" in quotes")
                return
            words[first:end] = [f'"{path}"']
            if following := line.loose_path():
                self._join_path(line, following)
            words[first] = path
            return

    def _is_file(self, path: str) -> bool:
        return self.find(path, IMAGE_ENDINGS + MUSIC_ENDINGS) is not None

    def _inspect_caption(self, line: Line) -> None:
        if line.command in _NAMINGS and line.has(2):
            line.warn(f"a space ends the name, so it is '{line.text()}'; write '{'_'.join(line.words[1:])}'")
        wide = next(filter(slips.is_utf8, line.words), None)
        if wide and not self._memo.ask(Source._draws_pairs_of_bytes, self):
            line.warn(
                f"'{wide}' is in UTF-8, and the game's fonts draw a letter for each byte of it; "
                "save the file in their code page, which Notepad calls ANSI"
            )

    def _draws_pairs_of_bytes(self) -> bool:
        return self._has_multibyte_fonts()

    def digest(self) -> str:
        """Of all that has been read and can affect play."""
        return self._digest.hexdigest()
