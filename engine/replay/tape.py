"""The file that a replay is being written to.

It is only ever added to, and a tick's buttons reach the system before the tick is played. A hold's line
stays open meanwhile, so a killed game leaves one with a mark for every tick but the last that it began.
"""

import errno
import io
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

from engine._core.checksum import CHECKSUM_VERSION
from engine.content.writing import is_device, require_folder_of, write_whole
from engine.game import Game
from engine.records import Setup
from engine.replay import layout
from engine.replay.ingredients import content_of, rules_of
from engine.replay.layout import NO_MARK, Line
from engine.replay.whereabouts import ways_to
from engine.versions import VERSION


def _header(game: Game, path: Path) -> Line:
    header: Line = {
        "format": layout.FORMAT,
        "formatVersion": layout.FORMAT_VERSION,
        "checksumVersion": CHECKSUM_VERSION,
        "beltline": VERSION,
        "rules": rules_of(game),
        "game": game.name,
        "digest": game.digest,
    }
    if game.is_bundled:
        header["bundled"] = game.path.name
    else:
        header["paths"] = ways_to(game.path, path)
    if game.overlay:
        header["overlayPaths"] = ways_to(game.overlay, path)
    return header | {"content": content_of(game)}


class Tape:
    """What is at `path` stays until the first tick. A fault goes to `fail`, and ends the writing."""

    def __init__(self, game: Game, path: Path, fail: Callable[[OSError], object]) -> None:
        require_folder_of(path)
        self._name, self._path = str(path), path.absolute()
        self._fail = fail
        self._file: BinaryIO | None = io.BytesIO()
        self._held: Sequence[int] | None = None
        """Of the line that is open."""
        self._ticks = self._bytes = self._lines = self._levels = 0
        self._owes_mark = False
        self.note(_header(game, path))

    @property
    def has_begun(self) -> bool:
        return not isinstance(self._file, io.BytesIO)

    def start(self, setup: Setup) -> None:
        self._levels += 1
        self.note({"start": asdict(setup)})

    def note(self, line: Line) -> None:
        self._end_hold()
        self._lines += 1
        self._put(json.dumps(line) + "\n")
        self._send()

    def press(self, buttons: Sequence[int]) -> None:
        """Call before a tick is played."""
        if buttons != self._held:
            self._end_hold()
            self._lines += 1
            self._put(f'{{"hold": {list(buttons)}, "marks": "')
            self._held = buttons
        if self._owes_mark:
            self._put(NO_MARK)
        self._ticks += 1
        self._owes_mark = True
        self._send(is_due=True)

    def mark(self, mark: str) -> None:
        """Call after it. It goes out with the next tick's buttons."""
        self._owes_mark = False
        self._put(mark)

    def close(self) -> None:
        self._end_hold()
        self._send(is_due=self._levels > 0)
        if self._file is not None and self.has_begun:
            with suppress(OSError):  # a pipe cannot
                os.fsync(self._file.fileno())
        self.drop()

    def drop(self) -> None:
        """Leaves the file as a killed game would."""
        file, self._file = self._file, None
        if file is not None:
            with suppress(OSError):
                file.close()

    def _end_hold(self) -> None:
        if self._held is not None:
            self._put(f'{NO_MARK * self._owes_mark}", "ticks": {self._ticks}}}\n')
            self._held, self._ticks, self._owes_mark = None, 0, False

    def _put(self, text: str) -> None:
        if self._file is None:
            return
        self._bytes += len(text)
        if (
            self._bytes > layout.MAX_BYTES
            or len(text) > layout.MAX_LINE_BYTES
            or self._lines > layout.MAX_LINES
            or self._levels > layout.MAX_LEVELS
        ):
            self._give_up(OSError(errno.EFBIG, "it is as long as a replay may be"))
            return
        try:
            self._file.write(text.encode())
        except OSError as error:
            self._give_up(error)

    def _send(self, is_due: bool = False) -> None:
        try:
            if is_due and isinstance(self._file, io.BytesIO):
                self._open(self._file.getvalue())
            if self._file is not None:
                self._file.flush()
        except OSError as error:
            self._give_up(error)

    def _open(self, opening: bytes) -> None:
        if not is_device(self._path):
            write_whole(self._path, opening)
            opening = b""
        self._file = self._path.open("ab")
        self._file.write(opening)

    def _give_up(self, error: OSError) -> None:
        self.drop()
        error.filename = self._name
        self._fail(error)
