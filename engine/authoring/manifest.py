"""Chooses what goes into a game's archive."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from engine.authoring import AuthoringError
from engine.authoring.json_file import JsonFile
from engine.content.diagnostics import Report
from engine.content.files import Asset, UnreadableError, bundled_folder, decode_text
from engine.content.lenient_json import JsonError
from engine.formats.openbor.container import HOME
from engine.formats.pack.config import VERSION_KEY
from engine.formats.pack.documents import Cursor, Lines
from engine.formats.pack.packs import CARRIED, Pack, Shelf
from engine.formats.pack.respelling import member
from engine.formats.pack.schema import FORMAT_VERSION
from engine.game import Game
from engine.testing.suite import FOLDER as TESTS
from engine.testing.suite import Suite

_CLUTTER = re.compile(
    r"""(^|/)(cvs|_darcs|__pycache__)/
    | (^|/)\#[^/]*\#$
    | (~|\.(bak|old|orig|rej|swp|tmp|code-workspace|sublime-project|sublime-workspace))$
    | \.(ase|aseprite|kra|psd|xcf)$
    | \.(zip|pak|7z|rar|tar|gz|tgz|replay)$""",
    re.IGNORECASE | re.VERBOSE,
)
"""Hidden files and folders, such as `.git`, are no part of a game to begin with."""
_NOTICE = re.compile(r"(read.?me|licen[cs]e|copying|credits|changelog)[^/]*", re.IGNORECASE)
_PACK_KEYS = ("packName", "referencePackName", "containedItemPackName")


@dataclass
class Manifest:
    files: dict[str, Callable[[], bytes]] = field(default_factory=dict)
    """What reads each, by its path in the game."""
    left_out: list[str] = field(default_factory=list)
    carried: list[str] = field(default_factory=list)
    """The names of the other packs that it holds."""

    def take(self, path: str, asset: Asset) -> None:
        if _CLUTTER.search(path):
            self.left_out.append(path)
        else:
            self.files[path] = partial(_read, asset)

    def rewrite(self, path: str, file: JsonFile) -> None:
        self.files[path] = file.__bytes__


def _read(asset: Asset) -> bytes:
    try:
        return asset.read()
    except UnreadableError as error:
        raise AuthoringError(f"{asset.location} {error}") from error


def _editable(asset: Asset) -> JsonFile:
    return JsonFile(decode_text(_read(asset)).encode())


def module_manifest(game: Game, is_pak: bool) -> Manifest:
    """Beside `data` there is often a copy of OpenBOR, with its logs and saves."""
    assert game.module is not None
    manifest = Manifest()
    tests = Suite(game).files
    for asset in game.module.source.files.under(""):
        if asset.path.lower().startswith(f"{HOME}/") or (_NOTICE.fullmatch(asset.path) and not is_pak):
            manifest.take(asset.path, asset)
        elif not asset.path.lower().startswith(f"{TESTS.lower()}/"):
            manifest.left_out.append(asset.path)
    for asset in tests.values():
        top, _, rest = asset.path.partition("/")
        if top.lower() != HOME:
            manifest.take(f"{HOME}/{TESTS.lower()}/{rest}" if is_pak else f"{TESTS}/{rest}", asset)
    return manifest


class _PackGatherer:
    """Puts every pack that the game leans on, bundled ones apart, in its folder `Packs`."""

    def __init__(self, game: Game) -> None:
        self.manifest = Manifest()
        self._shelf = Shelf(game.path, game.overlay, Report(), False)
        self._names = {self._shelf.game: self._shelf.game.name}
        self._waiting = [self._shelf.game]
        while self._waiting:
            self._gather(self._waiting.pop())
        self.manifest.carried = sorted(list(self._names.values())[1:])

    def _gather(self, pack: Pack) -> None:
        is_game = pack is self._shelf.game
        prefix = "" if is_game else f"{CARRIED}/{self._names[pack]}/"
        referring = {*pack.files.under("Entities", ".json"), *(pack.level_files if is_game else ())}
        for asset in pack.files.under(""):
            if asset.path.lower().startswith(f"{CARRIED.lower()}/"):
                continue  # those that are wanted are found by their names
            self.manifest.take(prefix + asset.path, asset)
            if asset in referring and prefix + asset.path in self.manifest.files:
                self._settle_names(pack, prefix + asset.path, asset)
        self._complete_config(pack, prefix)

    def _settle_names(self, origin: Pack, path: str, asset: Asset) -> None:
        """A pack answers to its folder and to its config.json, but keeps only one name in the archive."""
        try:
            file = _editable(asset)
        except JsonError:
            return  # a file that the game never reads
        written = {entry: name for entry, name in file.entries(*_PACK_KEYS).items() if isinstance(name, str)}
        names = {name: self._follow(origin, name) for name in dict.fromkeys(written.values()) if name}
        if changes := {entry: new for entry, name in written.items() if (new := names.get(name))}:
            file.replace_all(changes)
            self.manifest.rewrite(path, file)

    def _follow(self, origin: Pack, name: str) -> str | None:
        """The pack's name in the archive, if that is another."""
        pack = self._shelf.resolve(name, origin, Cursor(Lines("", "{}"), Report()))
        if pack is None or (pack not in self._names and pack.root.parent == bundled_folder()):
            return None
        if pack not in self._names:
            self._names[pack] = re.sub(r"(?i)\.zip$", "", pack.root.name)
            self._waiting.append(pack)
        return None if name.lower() == self._names[pack].lower() else self._names[pack]

    def _complete_config(self, pack: Pack, prefix: str) -> None:
        """Each pack states its format. The game is named, or it would change its name with the archive's."""
        asset = pack.files.find("config.json")
        file = _editable(asset) if asset else JsonFile(b"{}\n")
        wanted = {"name": pack.name} if pack is self._shelf.game else {}
        for key, value in {**wanted, VERSION_KEY: FORMAT_VERSION}.items():
            if member(file.data, key) is None:
                file.put((key,), value)
                self.manifest.rewrite(prefix + (asset.path if asset else "config.json"), file)


def pack_manifest(game: Game) -> Manifest:
    return _PackGatherer(game).manifest
