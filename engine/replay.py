"""Replays: the buttons of a run, with checksums along the way.

The file is JSON Lines, flushed as play goes on, so a killed game leaves a replay of all but its
last second. A header comes first; then each level is a "start" followed by "hold", "join", "purse" and
"check" lines.
"""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TextIO, cast

from engine._core.checksum import CHECKSUM_VERSION
from engine.content.diagnostics import ContentError, Place
from engine.content.files import bundled_folder, decode_text
from engine.game import Game, load
from engine.world import World

if TYPE_CHECKING:
    from engine.module_world import ModuleWorld

FORMAT = "beltline-replay"
FORMAT_VERSION = 1
CHECK_INTERVAL = 60
"""Ticks between stored checksums."""
MAX_HOLD = 1 << 16

Line = dict[str, Any]


class ReplayMismatchError(ContentError):
    """Playback has left the recorded run."""


def _relative_to(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:  # another drive
        return path.as_posix()


class Recorder:
    """Steps worlds and writes down what they were given. With no path it only steps them."""

    def __init__(self, game: Game, path: Path | None = None) -> None:
        self._file: TextIO | None = None
        self._world: World | None = None
        self._held: list[int] = []
        self._ticks = 0
        if path is None:
            return
        self._file = path.open("w", encoding="utf-8", newline="\n")
        header: Line = {
            "format": FORMAT,
            "formatVersion": FORMAT_VERSION,
            "checksumVersion": CHECKSUM_VERSION,
        }
        header.update(game=game.name, digest=game.digest)
        if game.is_bundled:
            header["bundled"] = game.path.name
        # Two ways to each folder: one survives moving the replay, the other moving it with its game.
        for key, folder in (
            ("paths", None if game.is_bundled else game.path),
            ("overlayPaths", game.overlay),
        ):
            if folder is not None:
                header[key] = [_relative_to(path.parent, folder), folder.as_posix()]
        self._write(header)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def begin(self, world: World) -> None:
        """`world` must be fresh from `Game.start`."""
        self._check()
        self._world = world
        self._write({"start": asdict(world.setup)})

    def step(self, *buttons: int) -> None:
        assert self._world is not None, "begin() comes first"
        self._world.step(*buttons)
        held = [int(each) for each in buttons]
        if held != self._held:
            self._end_hold()
            self._held = held
        self._ticks += 1
        if self._world.tick % CHECK_INTERVAL == 0:
            self._check()

    def join(
        self, player: int, name: str, lives: int | None = None, *, palette: int = 0, score: int = 0
    ) -> None:
        assert self._world is not None, "begin() comes first"
        self._world.join(player, name, lives, palette=palette, score=score)
        self._end_hold()
        self._write({"join": player, "name": name, "lives": lives, "palette": palette, "score": score})

    def set_credits(self, player: int, credits: int) -> None:
        assert self._world is not None
        assert self._world.game.module, "only a module's world knows of credits"
        cast("ModuleWorld", self._world).set_credits(player, credits)
        self._end_hold()
        self._write({"purse": player, "credits": credits})

    def close(self) -> None:
        if self._file is not None:
            self._check()
            self._file.close()
            self._file = None

    def _end_hold(self) -> None:
        if self._ticks:
            self._write({"hold": self._held, "ticks": self._ticks})
            self._ticks = 0

    def _check(self) -> None:
        if self._file is not None and self._world is not None:
            self._end_hold()
            if not self._world.halted:
                self._write({"check": self._world.checksum(), "tick": self._world.tick})
            self._file.flush()

    def _write(self, line: Line) -> None:
        if self._file is not None:
            self._file.write(json.dumps(line) + "\n")


class Replay:
    """A replay file. Every fault in it, when read or played, is a ContentError with its line."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            text = decode_text(path.read_bytes())
        except OSError as error:
            raise self._fault(1, f"the replay cannot be read: {error.strerror}") from error
        self._lines = list(self._parse(text))
        self._header = self._lines.pop(0)[1] if self._lines else {}
        if self._header.get("format") != FORMAT:
            raise self._fault(1, "this is not a Beltline replay; make one with --record")
        if (self._header.get("formatVersion"), self._header.get("checksumVersion")) != (
            FORMAT_VERSION,
            CHECKSUM_VERSION,
        ):
            raise self._fault(
                1, "this replay has a format version that this Beltline does not read; update it"
            )
        if not self._lines or "start" not in self._lines[0][1]:
            raise self._fault(2, "this replay ends before any level starts")

    def _fault(self, line: int, message: str, kind: type[ContentError] = ContentError) -> ContentError:
        return kind.at(Place(str(self._path), line), message)

    def _parse(self, text: str) -> Iterator[tuple[int, Line]]:
        lines = text.split("\n")
        for number, line in enumerate(lines, 1):
            try:
                entry = json.loads(line) if line.strip() else {}
            except (ValueError, RecursionError):
                entry = None
            if isinstance(entry, dict):
                if entry:
                    yield number, entry
            elif number == 1:
                return
            elif number < len(lines):  # an unfinished last line is what a killed game leaves
                raise self._fault(number, "this line of the replay is damaged")

    def _folder(self, key: str) -> Path | None:
        recorded = self._header.get(key)
        if recorded is None:
            return None
        if not (isinstance(recorded, list) and recorded and all(isinstance(each, str) for each in recorded)):
            raise self._fault(1, "this line of the replay is damaged")
        found: Path | None = next(
            filter(os.path.exists, (self._path.parent / each for each in recorded)), None
        )
        if found is None:
            raise self._fault(
                1, f"the replay needs {recorded[-1]}, which is not there; name its game with --game"
            )
        return found

    def load_game(self, game: str | None = None) -> Game:
        """The game that it was recorded with, or the one given in its place."""
        root = game or self._folder("paths") or bundled_folder() / str(self._header.get("bundled"))
        return load(root, overlay=self._folder("overlayPaths"))

    def play(self, game: Game) -> Iterator[World]:
        """Yields the world at the start of each level and after each tick."""
        world: World | None = None
        agreed = 0
        for number, line in self._lines:
            try:
                if "start" in line:
                    world, agreed = game.start(**line["start"]), 0
                    yield world
                    continue
                assert world is not None
                if "hold" in line:
                    yield from _hold(world, line["hold"], line["ticks"])
                elif "purse" in line and world.game.module:
                    cast("ModuleWorld", world).set_credits(line["purse"], line["credits"])
                elif "join" in line:
                    extras = {key: line.get(key, 0) for key in ("palette", "score")}
                    world.join(line["join"], line["name"], line["lives"], **extras)
                elif (line["tick"], line["check"]) == (world.tick, world.checksum()):
                    agreed = world.tick
                else:
                    raise self._fault(number, self._explain(game, agreed, world.tick), ReplayMismatchError)
            except ValueError as error:
                raise self._fault(number, f"the replay does not fit this game: {error}") from error
            except (TypeError, LookupError, AttributeError, OverflowError) as error:
                raise self._fault(number, "this line of the replay is damaged") from error

    def _explain(self, game: Game, agreed: int, tick: int) -> str:
        cause = "the replay was edited, or made by a Beltline with other rules"
        if game.digest != self._header.get("digest"):
            cause = f"the files of '{game.name}' have changed since it was recorded"
        return f"playback differs from the recording at tick {tick}, having matched at tick {agreed}: {cause}"


def _hold(world: World, buttons: Sequence[int], ticks: int) -> Iterator[World]:
    if not 0 <= ticks <= MAX_HOLD:
        raise OverflowError
    for _ in range(ticks):
        world.step(*buttons)
        yield world
