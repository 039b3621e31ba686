"""Opens packs, finds one from another by name, and resolves the files that they mention."""

import hashlib
import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path

from engine.content.definitions import Script
from engine.content.diagnostics import ContentError, Place, Report, suggest
from engine.content.files import Asset, UnreadableError, bundled_folder, decode_text
from engine.content.images import Picture, check_size, decode_picture
from engine.content.missing import report_gaps
from engine.content.reading import Reading
from engine.content.sound import looks_like_sound, verify_sound
from engine.content.text import composed, read_text
from engine.formats.pack import schema
from engine.formats.pack.config import FormatError, check_format
from engine.formats.pack.documents import Cursor, Document, Kind, read_weighed
from engine.formats.pack.limits import Allowance, Allowances
from engine.formats.pack.locating import CLASSIC, TOP_NAMES
from engine.formats.pack.neighbours import Neighbours

CARRIED = "Packs"
"""The folder in which a pack holds others that it needs."""
_SOUND_SUFFIXES = (".wav", ".ogg")
MOST_SUGGESTIONS = 100
"""In one load. Each goes through every name that is known."""


def _natural_order(name: str) -> list[tuple[int, str]]:
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in re.split(r"(\d+)", name.lower())]


class Pack:
    def __init__(
        self,
        root: Path,
        overlay: Path | None,
        is_game: bool,
        report: Report,
        reading: Reading,
        values: Allowance,
    ) -> None:
        try:
            self.files = reading.open(root, TOP_NAMES, overlay)
        except UnreadableError as error:
            raise ContentError.at(Place(str(root)), f"the pack {error}") from error
        self.root = root.resolve()
        self.name = composed(root.stem if root.is_file() else self.root.name)
        report_gaps(self.files, report)
        self.improvements = False
        self.report = report
        self._reading = reading
        self._is_game = is_game
        self._values = values
        if asset := self.files.find("config.json"):
            check_format(asset)
        config = asset and self.document(asset, schema.Config)
        if not config:
            return
        self.name = config.data.name or self.name
        self.improvements = config.data.has_improvements

    def document(self, asset: Asset, kind: type[Kind]) -> Document[Kind] | None:
        """None, with errors in the report, if the file is unusable."""
        if self.report.is_full("error"):
            raise ContentError(self.report.diagnostics)
        read, values = self._reading.recall(
            (kind, asset), self, lambda: read_weighed(asset, kind, self.report)
        )
        self._values.spend(values, asset.location)
        return read and Document(read.data, Cursor(read.cursor.lines, self.report))

    def answers_to(self, name: str) -> bool:
        return name.lower() in (self.name.lower(), composed(self.root.name).lower().removesuffix(".zip"))

    def carried(self, name: str) -> Path | None:
        """The root of the pack of that name inside this one, which may be a zip."""
        inside = self.files.under(f"{CARRIED}/{name}") if re.fullmatch(r"[^./\\][^/\\]*", name) else []
        return next(filter(None, (self.files.root_for(asset, 2) for asset in inside)), None)

    @cached_property
    def entity_names(self) -> dict[str, str]:
        """Each folder in `Entities`, by its name in lower case."""
        paths = (asset.path.split("/") for asset in self.files.under("Entities"))
        return {path[1].lower(): path[1] for path in paths if len(path) > 2}

    @cached_property
    def level_files(self) -> list[Asset]:
        files = [asset for asset in self.files.under("Levels", ".json") if asset.path.count("/") == 1]
        return sorted(files, key=lambda asset: _natural_order(asset.path[: -len(".json")]))

    @cached_property
    def scripts(self) -> dict[str, Script]:
        """By path within `Scripts`, without `.lua`, in lower case."""
        scripts: dict[str, Script] = {}
        for asset in self.files.under("Scripts", ".lua"):
            source = self._reading.recall(("lua", asset), self, partial(self._read_lua, asset))
            label = asset.path if self._is_game else f"{self.name}/{asset.path}"
            scripts[asset.path[len("Scripts/") : -len(".lua")].lower()] = Script(label, source, scripts)
        return scripts

    def _read_lua(self, asset: Asset) -> str:
        from scripting import find_syntax_error

        try:
            source = read_text(asset, self.report)
        except UnreadableError as error:
            self.report.error(Place(asset.location), f"the file {error}")
            return ""
        if fault := find_syntax_error(source):
            self.report.error(Place(asset.location, fault[0]), f"Lua syntax: {fault[1]}")
        return source


class Shelf:
    """The game's pack, Classic, and every pack that they name.

    The pictures of bundled packs are taken on trust, unless the load is `thorough`.
    """

    def __init__(
        self, root: Path, overlay: Path | None, report: Report, thorough: bool, reading: Reading | None = None
    ) -> None:
        self.report = report
        self.reading = reading or Reading()
        self._thorough = thorough
        self._bundled_prefix = str(bundled_folder() / CLASSIC / "_")[:-1]
        self.allowances = Allowances()
        self.game = Pack(root, overlay, True, report, self.reading, self.allowances.values)
        self._open = {self.game.root: self.game}
        self._refused: dict[Path, ContentError] = {}
        self._sizes: dict[Asset, tuple[int, int] | str] = {}
        """Of pictures; or what is wrong with one."""
        self._advice: dict[tuple[object, ...], str] = {}
        self._runs: dict[str, bool] = {}
        self._sounds: dict[Asset, bool] = {}
        self._sound_faults: dict[Asset, str] = {}
        self._sounds_blamed: set[Asset] = set()
        self._named: dict[tuple[str, Pack], Path | str] = {}
        """Where each name leads from each pack, or else what to do about it."""
        self.neighbours = Neighbours()
        self.classic = self._pack_at(bundled_folder() / CLASSIC)

    @property
    def packs(self) -> list[Pack]:
        """The game's first."""
        return list(self._open.values())

    def _pack_at(self, root: Path) -> Pack:
        """Raises ContentError."""
        place = root if root in self._open else root.resolve()
        if place in self._refused:
            raise self._refused[place].with_traceback(None)
        if place not in self._open:
            try:
                self._open[place] = Pack(root, None, False, self.report, self.reading, self.allowances.values)
            except ContentError as error:
                self._refused[place] = error
                raise
        return self._open[place]

    def advise(self, name: str, known: Callable[[], Iterable[str]], otherwise: str, *scope: object) -> str:
        """As `suggest`. `scope` is whatever else decides what is known."""
        key = name, otherwise, *scope
        if key not in self._advice and len(self._advice) < MOST_SUGGESTIONS:
            self._advice[key] = suggest(name, known(), otherwise)
        return self._advice.get(key, otherwise)

    def opened(self, root: Path) -> Pack:
        return self._open[root]

    def search_order(self, *packs: Pack) -> list[Pack]:
        """The game comes first, so that it can replace what other packs use by plain name."""
        return list(dict.fromkeys([self.game, *packs, self.classic]))

    def resolve(self, name: str, origin: Pack, cursor: Cursor) -> Pack | None:
        """The pack itself, else one that is carried, else one beside it, else a bundled one."""
        if origin.answers_to(name):
            return origin
        key = name.lower(), origin
        if key not in self._named:
            self.allowances.references.spend(1, cursor.lines.file)
            carried = self._carried(name, origin)
            self._named[key] = carried or self.neighbours.find(name, origin.root.parent, origin.name, cursor)
        if isinstance(root := self._named[key], str):
            cursor.error(f"there is no pack '{name}'; {root}")
            return None
        try:
            pack = self._pack_at(root)
        except FormatError as error:
            cursor.report.add(error.diagnostics[0])
            return None
        except ContentError as error:
            cursor.error(f"the pack '{name}' cannot be used: {error.diagnostics[0].message}")
            return None
        self.allowances.packs.spend(len(self._open) - self.allowances.packs.spent, cursor.lines.file)
        return pack

    def _carried(self, name: str, origin: Pack) -> Path | None:
        """Packs that travel together find each other, and the one that holds them."""
        holders = (pack for pack in self._open.values() if origin.root.is_relative_to(pack.root))
        found = (holder.root if holder.answers_to(name) else holder.carried(name) for holder in holders)
        return next(filter(None, found), None)

    def script(self, reference: schema.ScriptReference | None, origin: Pack, cursor: Cursor) -> Script | None:
        if reference is None:
            return None
        pack = self.resolve(reference.pack_name or origin.name, origin, cursor / "packName")
        if pack is None:
            return None
        name = re.sub(r"(?i)\.lua$", "", reference.script_name)
        if name.lower() not in pack.scripts:
            advice = self.advise(name, pack.scripts.keys, "create it or correct 'scriptName'", pack)
            (cursor / "scriptName").error(f"the pack '{pack.name}' has no Scripts/{name}.lua; {advice}")
            return None
        script = pack.scripts[name.lower()]
        if script.label not in self._runs:
            self._runs[script.label] = bool(re.search(r"\b(update|on_frame)\b", script.source))
        if not self._runs[script.label]:
            (cursor / "scriptName").warning(f"{script.label} never runs; define `function update()` in it")
        return script

    def find(self, path: str, *packs: Pack) -> Asset | None:
        return next(filter(None, (pack.files.find(path) for pack in self.search_order(*packs))), None)

    def find_sound(self, name: str, *packs: Pack) -> Asset | None:
        found = (
            pack.files.find(f"Sounds/{name}{suffix}")
            for pack in self.search_order(*packs)
            for suffix in _SOUND_SUFFIXES
        )
        return next(filter(self.playable, found), None)

    def playable(self, asset: Asset | None) -> Asset | None:
        """The asset, if it looks like sound that the mixer reads."""
        if asset is not None and asset not in self._sounds:
            self._sounds[asset] = looks_like_sound(asset)
            try:
                if not (self._sounds[asset] and self.trusts(asset, 1)):
                    verify_sound(asset, not self._sounds[asset] or asset.path.lower().startswith("sounds/"))
            except UnreadableError as error:
                self._sound_faults[asset] = str(error)
        return asset if asset is not None and self._sounds[asset] else None

    def blame_sound(self, asset: Asset | None) -> str | None:
        """What is wrong with it, if anything, for a warning at a line that uses it."""
        self.playable(asset)
        if asset is None or asset not in self._sound_faults:
            return None
        self._sounds_blamed.add(asset)
        return f"{asset.path} {self._sound_faults[asset]}"

    def blame_named_sound(self, name: str, pack: Pack) -> str | None:
        assets = (pack.files.find(f"Sounds/{name}{suffix}") for suffix in _SOUND_SUFFIXES)
        return next(filter(None, map(self.blame_sound, assets)), None)

    def warn_of_sounds(self) -> None:
        """Of the broken ones that no line has been warned of."""
        for asset, fault in self._sound_faults.items():
            if asset not in self._sounds_blamed:
                self.report.warning(Place(asset.location), f"the file {fault}")

    def picture(self, asset: Asset, cursor: Cursor, scale: float = 1.0) -> Picture | None:
        picture = Picture(asset, scale)
        if self.trusts(asset, scale):
            return picture
        try:
            check_size(*self._size_of(picture))
        except UnreadableError as error:
            cursor.error(f"{asset.location} {error}")
            return None
        return picture

    def _size_of(self, picture: Picture) -> tuple[int, int]:
        """A file is decoded once, whatever its scales. Raises UnreadableError."""
        asset = picture.asset
        if asset not in self._sizes:
            size = self._sizes[asset] = self.reading.recall(("size", asset), self, partial(_measure, asset))
            self.allowances.pixels_read.spend(0 if isinstance(size, str) else math.prod(size), asset.location)
        if isinstance(size := self._sizes[asset], str):
            raise UnreadableError(size)
        return max(round(size[0] * picture.scale), 1), max(round(size[1] * picture.scale), 1)

    def pixels_in(self, picture: Picture) -> int:
        """Of one that `picture` has given. Those taken on trust are small, and count as none."""
        return math.prod(self._size_of(picture)) if picture.asset in self._sizes else 0

    def trusts(self, asset: Asset, scale: float) -> bool:
        return scale == 1 and not self._thorough and asset.location.startswith(self._bundled_prefix)

    def sounds(self) -> dict[str, Asset]:
        """Those of the game and of Classic, by name. One that replaces Classic's has its spelling."""
        found: dict[str, Asset] = {}
        spellings: dict[str, str] = {}
        for pack in self.search_order():
            for suffix in _SOUND_SUFFIXES:
                for asset in filter(self.playable, pack.files.under("Sounds", suffix)):
                    name = asset.path[len("Sounds/") : -len(suffix)]
                    found.setdefault(name.lower(), asset)
                    spellings[name.lower()] = name
        return {spellings[key]: asset for key, asset in found.items()}

    def digest(self) -> str:
        digest = hashlib.sha256()
        for asset in _rule_files(self._open.values()):
            try:
                digest.update(f"{asset.path}\0{decode_text(asset.read())}\0".encode(errors="replace"))
            except UnreadableError:
                continue  # reported already if the game needs it
        return digest.hexdigest()[:16]


def _measure(asset: Asset) -> tuple[int, int] | str:
    try:
        return decode_picture(asset)[1:]
    except UnreadableError as error:
        return str(error)


def _rule_files(packs: Iterable[Pack]) -> Iterator[Asset]:
    for pack in packs:
        yield from filter(None, [pack.files.find("config.json")])
        yield from pack.files.under("Entities", ".json")
        yield from pack.files.under("Scripts", ".lua")
        yield from pack.level_files
