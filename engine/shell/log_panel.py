"""Script output and warnings, at the bottom of the window."""

from itertools import islice
from typing import NamedTuple

from engine import LogLine
from engine.shell.font import Ink
from engine.shell.skin import Skin
from engine.shell.sprite import Frame, darken

LOG_INKS = {"error": Ink.ALARM, "warning": Ink.GOLD}
LOG_SECONDS = {"error": 8, "warning": 6}
PRINT_SECONDS = 4
LOG_ROWS = 6
LOG_ROW_HEIGHT = 10
LOG_MARGIN = 4


class _Row(NamedTuple):
    text: str
    kind: str
    expires: float


class LogPanel:
    """Times are in seconds, from a clock that a pause holds."""

    def __init__(self, skin: Skin, width: int) -> None:
        self._font = skin.small
        self._width = width - 2 * LOG_MARGIN
        self._rows: list[_Row] = []

    def add(self, line: LogLine, now: float) -> None:
        if line.kind == "log":  # finished games are full of these, meant for a file
            return
        expires = now + LOG_SECONDS.get(line.kind, PRINT_SECONDS)
        wrapped = islice(self._font.wrap(line.text, self._width), LOG_ROWS - 1)
        self._expire(now)
        self._rows += [_Row(text, line.kind, expires) for text in wrapped]
        while len(self._rows) > LOG_ROWS:
            # Prints go first, so that a script that prints every tick cannot hide an error.
            self._rows.remove(next((row for row in self._rows if row.kind == "print"), self._rows[0]))

    def _expire(self, now: float) -> None:
        self._rows = [row for row in self._rows if row.expires > now]

    def draw(self, frame: Frame, now: float) -> bool:
        """Returns whether there was anything to show."""
        self._expire(now)
        top = len(frame) - LOG_ROW_HEIGHT * len(self._rows) - 2
        if self._rows:
            darken(frame, top - 2, len(frame))
        for number, row in enumerate(self._rows):
            text = self._font.render(row.text, LOG_INKS.get(row.kind, Ink.PLAIN))
            text.draw(frame, LOG_MARGIN, top + LOG_ROW_HEIGHT * number)
        return bool(self._rows)
