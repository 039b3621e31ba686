"""Opens packs, finds one from another by name, and resolves the files that they mention."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path

from engine.content.definitions import Script
from engine.content.diagnostics import ContentError, Place, Report, suggest
from engine.content.files import Asset, UnreadableError, bundled_folder, decode_text
from engine.content.images import Picture
from engine.content.listing import read_plain_file
from engine.content.missing import report_gaps
from engine.content.reading import Reading
from engine.content.sound import looks_like_sound
from engine.content.text import composed, read_text
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor, Document, Kind, read_document
from engine.formats.pack.locating import CLASSIC, TOP_NAMES, pack_in

CARRIED = "Packs"
"""The folder in which a pack holds others that it needs."""
_SOUND_SUFFIXES = (".wav", ".ogg")


def _natural_order(name: str) -> list[tuple[int, str]]:
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in re.split(r"(\d+)", name.lower())]


class Pack:
    def __init__(
        self, root: Path, report: Report, overlay: Path | None, is_game: bool, reading: Reading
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
        asset = self.files.find("config.json")
        config = asset and self.document(asset, schema.Config)
        if not config:
            return
        self.name = config.data.name or self.name
        self.improvements = config.data.has_improvements
        if config.data.format_version > schema.FORMAT_VERSION:
            raise ContentError.at(
                config.cursor.lines.place("formatVersion"),
                f"this pack has format version {config.data.format_version}, and this Beltline reads up to "
                f"{schema.FORMAT_VERSION}; update Beltline",
            )

    def document(self, asset: Asset, kind: type[Kind]) -> Document[Kind] | None:
        """None, with errors in the report, if the file is unusable."""
        read = self._reading.recall((kind, asset), self, lambda: read_document(asset, kind, self.report))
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
        self.game = Pack(root, report, overlay, is_game=True, reading=self.reading)
        self._open = {self.game.root: self.game}
        self._picture_faults: dict[Picture, str | None] = {}
        self._sounds: dict[Asset, bool] = {}
        self._named: dict[tuple[str, Pack], Path | None] = {}
        self.searches: dict[tuple[Path, str], Path | None] = {}
        """What was found in each folder under each name."""
        self.has_searched_configs = False
        self.classic = self._pack_at(bundled_folder() / CLASSIC)

    @property
    def packs(self) -> list[Pack]:
        """The game's first."""
        return list(self._open.values())

    def _pack_in(self, folder: Path, name: str) -> Path | None:
        found = self.searches[folder, name] = pack_in(folder, name)
        return found

    def _pack_at(self, root: Path) -> Pack:
        if root.resolve() not in self._open:
            self._open[root.resolve()] = Pack(root, self.report, None, is_game=False, reading=self.reading)
        return self._open[root.resolve()]

    def opened(self, root: Path) -> Pack:
        return self._open[root]

    def search_order(self, *packs: Pack) -> list[Pack]:
        """The game comes first, so that it can replace what other packs use by plain name."""
        return list(dict.fromkeys([self.game, *packs, self.classic]))

    def resolve(self, name: str, origin: Pack, cursor: Cursor) -> Pack | None:
        """The pack itself, else one that is carried, else one beside it, else a bundled one."""
        if origin.answers_to(name):
            return origin
        if (name, origin) not in self._named:
            root = self._carried(name, origin) or self._pack_in(origin.root.parent, name)
            root = root or self._pack_in(bundled_folder(), name)
            self.has_searched_configs |= root is None
            self._named[name, origin] = root or self._sibling_called(name, origin)
        if (root := self._named[name, origin]) is None:
            advice = suggest(name, [origin.name, CLASSIC], f"put it in a folder beside {origin.name}")
            cursor.error(f"there is no pack '{name}'; {advice}")
            return None
        try:
            return self._pack_at(root)
        except ContentError as error:
            cursor.error(f"the pack '{name}' cannot be used: {error.diagnostics[0].message}")
            return None

    def _carried(self, name: str, origin: Pack) -> Path | None:
        """Packs that travel together find each other, and the one that holds them."""
        holders = (pack for pack in self._open.values() if origin.root.is_relative_to(pack.root))
        found = (holder.root if holder.answers_to(name) else holder.carried(name) for holder in holders)
        return next(filter(None, found), None)

    @staticmethod
    def _sibling_called(name: str, origin: Pack) -> Path | None:
        """A folder whose config.json gives the name. Tried last, as copies of a pack keep its name."""
        for file in sorted(origin.root.parent.glob("*/config.json")):
            config = read_document(
                Asset(file.name, str(file), partial(read_plain_file, file)), schema.Config, Report()
            )
            if config and (config.data.name or "").lower() == name.lower():
                return file.parent
        return None

    def script(self, reference: schema.ScriptReference | None, origin: Pack, cursor: Cursor) -> Script | None:
        if reference is None:
            return None
        pack = self.resolve(reference.pack_name or origin.name, origin, cursor / "packName")
        if pack is None:
            return None
        name = re.sub(r"(?i)\.lua$", "", reference.script_name.replace("\\", "/"))
        if name.lower() not in pack.scripts:
            advice = suggest(name, pack.scripts, "create it or correct 'scriptName'")
            (cursor / "scriptName").error(f"the pack '{pack.name}' has no Scripts/{name}.lua; {advice}")
            return None
        script = pack.scripts[name.lower()]
        if not re.search(r"\b(update|on_frame)\b", script.source):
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
            if not self._sounds[asset]:
                message = "this is not a readable WAV or Ogg file and is left out; export it again"
                self.report.warning(Place(asset.location), message)
        return asset if asset is not None and self._sounds[asset] else None

    def picture(self, asset: Asset, cursor: Cursor, scale: float = 1.0) -> Picture | None:
        picture = Picture(asset, scale)
        if self.trusts(asset, scale):
            return picture
        if fault := self._fault_in(picture):
            cursor.error(fault)
            return None
        return picture

    def _fault_in(self, picture: Picture) -> str | None:
        if picture not in self._picture_faults:
            self._picture_faults[picture] = self.reading.recall(
                picture, self, partial(_try_decoding, picture)
            )
        return self._picture_faults[picture]

    def trusts(self, asset: Asset, scale: float) -> bool:
        return scale == 1 and not self._thorough and asset.location.startswith(self._bundled_prefix)

    def sounds(self) -> dict[str, Asset]:
        """Those of the game and of Classic, by name."""
        found: dict[str, Asset] = {}
        for pack in self.search_order():
            for suffix in _SOUND_SUFFIXES:
                for asset in filter(self.playable, pack.files.under("Sounds", suffix)):
                    found.setdefault(asset.path[len("Sounds/") : -len(suffix)], asset)
        return found

    def digest(self) -> str:
        digest = hashlib.sha256()
        for asset in _rule_files(self._open.values()):
            try:
                digest.update(f"{asset.path}\0{decode_text(asset.read())}\0".encode(errors="replace"))
            except UnreadableError:
                continue  # reported already if the game needs it
        return digest.hexdigest()[:16]


def _try_decoding(picture: Picture) -> str | None:
    try:
        picture.decode()
    except UnreadableError as error:
        return f"{picture.asset.location} {error}"
    return None


def _rule_files(packs: Iterable[Pack]) -> Iterator[Asset]:
    for pack in packs:
        yield from filter(None, [pack.files.find("config.json")])
        yield from pack.files.under("Entities", ".json")
        yield from pack.files.under("Scripts", ".lua")
        yield from pack.level_files
