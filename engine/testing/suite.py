"""Finds the files of a game's tests."""

import re
from pathlib import Path

from engine.content.diagnostics import ContentError, Place, suggest
from engine.content.files import Asset, Files, UnreadableError, decode_text
from engine.formats.openbor.container import HOME, open_files
from engine.formats.pack.locating import TOP_NAMES
from engine.game import Game
from scripting.harness import Chunk
from scripting.syntax import MAX_SOURCE_BYTES, TOO_SLOW, find_syntax_error

FOLDER = "Tests"


def _lua_under(files: Files, folder: str) -> dict[str, Asset]:
    return {
        asset.path[len(folder) + 1 : -len(".lua")].lower(): asset for asset in files.under(folder, ".lua")
    }


def _layers(game: Game) -> list[Files]:
    """Later ones replace files of earlier ones."""
    is_data_folder = game.module and game.path.is_dir() and game.path.name.lower() == HOME
    beside = game.path.parent.iterdir() if is_data_folder else ()
    outer = [
        Files(each, (), home="tests")
        for each in beside
        if each.name.lower() == "tests"
        and each.is_dir()
        and each.resolve().parent == game.path.parent.resolve()
    ]
    roots: list[Path] = list(filter(None, (game.path, game.overlay)))
    return outer + [open_files(root) if game.module else Files(root, TOP_NAMES) for root in roots]


class Suite:
    """`files` are by their path within `Tests`, without `.lua`, in lower case."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.files: dict[str, Asset] = {}
        self._scripts: dict[str, Asset] = {}
        self._sources: dict[Asset, str] = {}
        try:
            layers = _layers(game)
        except UnreadableError as error:
            raise ContentError.at(Place(str(game.path)), f"the game {error}") from error
        for layer in layers:
            for folder in (f"{HOME}/tests", FOLDER) if game.module else (FOLDER,):
                self.files |= _lua_under(layer, folder)
            self._scripts |= _lua_under(layer, f"{HOME}/scripts" if game.module else "Scripts")
        self.files = dict(sorted(self.files.items()))
        self._by_label = {asset.path: asset for asset in (*self._scripts.values(), *self.files.values())}

    def chunk(self, asset: Asset) -> Chunk:
        """Raises ValueError if the file cannot be read."""
        if asset not in self._sources:
            try:
                data = asset.read()
            except UnreadableError as error:
                raise ValueError(f"{asset.path} {error}") from error
            if len(data) > MAX_SOURCE_BYTES:
                raise ValueError(f"{asset.path} has over {MAX_SOURCE_BYTES >> 20} MiB; split it")
            source = decode_text(data)
            if (fault := find_syntax_error(source)) and fault[1] == TOO_SLOW:
                raise ValueError(f"{asset.path}:{fault[0]}: {TOO_SLOW}")
            self._sources[asset] = source
        return Chunk(asset.path, self._sources[asset])

    def module(self, name: str) -> Chunk:
        """For `require`: a file of `Tests`, or else one of the game's scripts."""
        path = re.sub(r"[.\\]", "/", name.lower().removesuffix(".lua"))
        if asset := self.files.get(path) or self._scripts.get(path):
            return self.chunk(asset)
        known = [each.replace("/", ".") for each in (*self.files, *self._scripts)]
        raise ValueError(f"there is no {FOLDER}/{path}.lua to require; {suggest(name, known, 'create it')}")

    def find(self, label: str) -> Asset | None:
        """The file that an error names."""
        return self._by_label.get(label) or self.game.asset(label)
