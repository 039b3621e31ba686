"""Reads a replay, which may be a stranger's, and plays it back."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, cast

from engine._core.checksum import CHECKSUM_VERSION
from engine.content.diagnostics import ContentError, Place
from engine.content.files import bundled_folder, decode_text
from engine.game import Game, load
from engine.replay import layout
from engine.replay.layout import MARK_LENGTH, NO_MARK, Line, mark_of
from engine.versions import VERSION
from engine.world import World

if TYPE_CHECKING:
    from engine.module_world import ModuleWorld

_OPEN_HOLD = r'\{"hold": (?P<buttons>\[[-0-9, ]*\]), "marks": "(?P<marks>[A-Za-z0-9+/.]*)(?P<closed>")?'


class ReplayMismatchError(ContentError):
    """Playback has left the recorded run."""

    tick: int
    """The first of its level that is known to differ."""


def _parse(text: str) -> Line:
    """Raises ValueError."""
    if len(text) > layout.MAX_LINE_BYTES:
        raise ValueError(f"it is over {layout.MAX_LINE_BYTES >> 20} MiB long")
    try:
        line = json.loads(text)
    except (ValueError, RecursionError):
        line = None
    if not isinstance(line, dict):
        raise ValueError("it is not a JSON object")
    return line


def _finished(text: str) -> str:
    """What can be played of a last line with no end, as a killed game or a full disk leaves it."""
    try:
        _parse(text)
    except ValueError:
        if not (match := re.match(_OPEN_HOLD, text)):
            return ""
        ticks = len(match["marks"]) // MARK_LENGTH
        marks = match["marks"][: ticks * MARK_LENGTH] + ("" if match["closed"] else NO_MARK)
        return f'{{"hold": {match["buttons"]}, "marks": "{marks}", "ticks": {len(marks) // MARK_LENGTH}}}'
    return text


class Replay:
    """A replay file. Every fault in it, when read or played, is a ContentError with its line."""

    def __init__(self, path: Path) -> None:
        self._path = Path(path)
        self._texts = self._read()
        self._header = self._read_header()
        self._validate()

    def _fault(self, line: int, message: str) -> ContentError:
        return ContentError.at(Place(str(self._path), line), message)

    def _damage(self, line: int, error: ValueError) -> ContentError:
        return self._fault(line, f"this line of the replay is damaged: {error}")

    def _read(self) -> list[str]:
        try:
            with self._path.open("rb") as file:
                data = file.read(layout.MAX_BYTES + 1)
        except OSError as error:
            raise self._fault(1, f"the replay cannot be read: {error.strerror}") from error
        if len(data) > layout.MAX_BYTES:
            raise self._fault(1, f"a replay may have at most {layout.MAX_BYTES >> 20} MiB")
        text = decode_text(data)
        if text.count("\n") > layout.MAX_LINES:
            raise self._fault(layout.MAX_LINES + 1, f"a replay may have at most {layout.MAX_LINES:,} lines")
        *texts, last = text.split("\n")
        return [*texts, _finished(last.rstrip("\0"))]  # a power cut may leave zeros

    def _read_header(self) -> Line:
        from engine.replay import schema

        try:
            header = _parse(self._texts[0])
        except ValueError:
            header = {}
        if header.get("format") != layout.FORMAT:
            raise self._fault(1, "this is not a Beltline replay; make one with --record")
        for key, newest in ("formatVersion", layout.FORMAT_VERSION), ("checksumVersion", CHECKSUM_VERSION):
            if type(version := header.get(key)) is not int or version < 1:
                raise self._damage(1, ValueError(f"'{key}' should be a whole number from 1"))
            if version > newest:
                raise self._fault(
                    1, f"this replay has a format version that Beltline {VERSION} does not read; update it"
                )
        try:
            schema.validate_header(header)
        except ValueError as error:
            raise self._damage(1, error) from error
        return header

    def _numbered(self) -> Iterator[tuple[int, str]]:
        return ((number, text) for number, text in enumerate(self._texts[1:], 2) if text.strip())

    def _validate(self) -> None:
        """The lines are kept as text, which takes far less memory."""
        from engine.replay import schema

        levels = ticks = 0
        for number, text in self._numbered():
            try:
                schema.validate_line(line := _parse(text))
            except ValueError as error:
                raise self._damage(number, error) from error
            levels += "start" in line
            ticks += line.get("ticks", 0)
            if not levels:
                raise self._damage(number, ValueError("no level has started"))
            if levels > layout.MAX_LEVELS:
                raise self._fault(number, f"a replay may have at most {layout.MAX_LEVELS:,} levels")
            if ticks > layout.MAX_TICKS:
                raise self._fault(number, f"a replay may have at most {layout.MAX_TICKS:,} ticks")
        if not levels:
            raise self._fault(2, "this replay ends before any level starts")

    def _follow(self, key: str, option: str) -> Path | None:
        from engine.replay.whereabouts import follow

        if (ways := self._header.get(key)) is None:
            return None
        if found := follow(ways, self._path, is_overlay=option == "overlay"):
            return found
        raise self._fault(
            1,
            f"the replay needs {ways[-1]}, which is not there or is no place to look for one; "
            f"put it beside the replay, or name its {option} with --{option}",
        )

    def _bundled(self) -> Path:
        name = self._header["bundled"]
        games = (each for each in bundled_folder().iterdir() if each.is_dir() and each.name[0].isalpha())
        if found := next((each for each in games if each.name == name), None):
            return found
        raise self._fault(1, f"there is no bundled game '{name}'; update Beltline, or name it with --game")

    def load_game(self, game: str | None = None, overlay: Path | None = None) -> Game:
        """The game that it was recorded with, or the one given in its place; likewise the overlay."""
        root = game or self._follow("paths", "game") or self._bundled()
        return load(root, overlay=overlay or self._follow("overlayPaths", "overlay"))

    def play(self, game: Game) -> Iterator[World]:
        """Yields the world at the start of each level and after each tick."""
        self._require_rules_of(game)
        world: World | None = None
        agreed = -1
        for number, text in self._numbered():
            line = _parse(text)
            try:
                if "start" in line:
                    world, agreed = game.start(**line["start"]), -1
                    yield world
                    continue
                assert world is not None
                if "hold" in line:
                    buttons, marks = line["hold"], line.get("marks", "")
                    for start in range(0, line["ticks"] * MARK_LENGTH, MARK_LENGTH):
                        world.step(*buttons)
                        if (mark := marks[start : start + MARK_LENGTH] or NO_MARK) != NO_MARK:
                            if mark != mark_of(world.checksum()):
                                raise self._mismatch(number, world, agreed)
                            agreed = world.tick
                        yield world
                elif "check" not in line:
                    _seat(world, line)
                elif (line["tick"], line["check"]) == (world.tick, world.checksum()):
                    agreed = world.tick
                else:
                    raise self._mismatch(number, world, agreed)
            except (ValueError, TypeError, OverflowError) as error:
                reasons = "; ".join([str(error), *self._causes(game)])
                raise self._fault(number, f"the replay does not fit this game: {reasons}") from error

    def _require_rules_of(self, game: Game) -> None:
        from engine.replay.ingredients import rules_of

        now = rules_of(game)["name"]
        if self._header["formatVersion"] > 1 and (then := self._header["rules"]["name"]) != now:
            raise self._fault(1, f"this replay is for the {then} rules, and '{game.name}' has the {now} ones")

    def _causes(self, game: Game) -> list[str]:
        from engine.replay.ingredients import causes

        return causes(self._header, game)

    def _mismatch(self, number: int, world: World, agreed: int) -> ReplayMismatchError:
        where = f"at tick {world.tick} of '{world.setup.level}'"
        if agreed >= world.tick - 1:
            what = f"playback first differs from the recording {where}"
        else:
            what = f"playback differs from the recording {where}, having matched at tick {max(agreed, 0)}"
        maker = self._header["beltline"] if self._header["formatVersion"] > 1 else VERSION
        guess = "the game's files are the same, so the replay was edited, or this is a fault in Beltline"
        if maker != VERSION:
            guess += f" {VERSION}; it was recorded by {maker}"
        fault = self._fault(number, f"{what}: {'; '.join(self._causes(world.game)) or guess}")
        mismatch = ReplayMismatchError(fault.diagnostics)
        mismatch.tick = world.tick
        return mismatch


def _seat(world: World, line: Line) -> None:
    if "join" in line:
        extras = {key: line.get(key, 0) for key in ("palette", "score")}
        world.join(line["join"], line["name"], line["lives"], **extras)
    elif world.game.module:
        cast("ModuleWorld", world).set_credits(line["purse"], line["credits"])
    else:
        raise ValueError("only a module has credits")
