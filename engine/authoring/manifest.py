"""Chooses what goes into a game's archive."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from engine.authoring import AuthoringError
from engine.content.diagnostics import Report
from engine.content.files import Asset, UnreadableError, bundled_folder, decode_text
from engine.formats.openbor.container import HOME
from engine.formats.pack.documents import Cursor, Lines
from engine.formats.pack.packs import CARRIED, Pack, Shelf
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
_PACK_NAME = re.compile(r'("(?:packName|referencePackName|containedItemPackName)"\s*:\s*)("(?:[^"\\]|\\.)+")')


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

    def rewrite(self, path: str, text: str) -> None:
        self.files[path] = text.encode


def _read(asset: Asset) -> bytes:
    try:
        return asset.read()
    except UnreadableError as error:
        raise AuthoringError(f"{asset.location} {error}") from error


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
        self._name_the_game()

    def _gather(self, pack: Pack) -> None:
        is_game = pack is self._shelf.game
        prefix = "" if is_game else f"{CARRIED}/{self._names[pack]}/"
        referring = {*pack.files.under("Entities", ".json"), *(pack.level_files if is_game else ())}
        for asset in pack.files.under(""):
            if asset.path.lower().startswith(f"{CARRIED.lower()}/"):
                continue  # those that are wanted are found by their names
            self.manifest.take(prefix + asset.path, asset)
            if asset in referring and prefix + asset.path in self.manifest.files:
                text = decode_text(_read(asset))
                if (settled := _PACK_NAME.sub(partial(self._follow, pack), text)) != text:
                    self.manifest.rewrite(prefix + asset.path, settled)

    def _follow(self, origin: Pack, reference: re.Match[str]) -> str:
        """A pack answers to its folder and to its config.json, but keeps only one name in the archive."""
        try:
            name = json.loads(reference[2])
        except ValueError:
            return reference[0]  # in a file that the game never reads
        pack = self._shelf.resolve(name, origin, Cursor(Lines("", "{}"), Report()))
        if pack is None or (pack not in self._names and pack.root.parent == bundled_folder()):
            return reference[0]
        if pack not in self._names:
            self._names[pack] = re.sub(r"(?i)\.zip$", "", pack.root.name)
            self._waiting.append(pack)
        if name.lower() == self._names[pack].lower():
            return reference[0]
        return reference[1] + json.dumps(self._names[pack])

    def _name_the_game(self) -> None:
        """Otherwise it would change its name with the archive's."""
        game = self._shelf.game
        asset = game.files.find("config.json")
        config = json.loads(decode_text(_read(asset))) if asset else {}
        if not config.get("name"):
            text = json.dumps(config | {"name": game.name}, indent=2) + "\n"
            self.manifest.rewrite(asset.path if asset else "config.json", text)


def pack_manifest(game: Game) -> Manifest:
    return _PackGatherer(game).manifest
