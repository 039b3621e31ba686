"""What the window lays over the HUD: banners, the pause screen, the hint and the log."""

from itertools import islice
from typing import NamedTuple

from engine import LogLine, World
from engine.shell.font import Ink
from engine.shell.skin import Skin
from engine.shell.sprite import Frame, darken

BANNERS = {"cleared": ("STAGE CLEAR", Ink.GOLD), "game_over": ("GAME OVER", Ink.ALARM)}
CONTROLS = (
    ("", "KEYBOARD", "PAD"),
    ("MOVE", "Arrows or WASD", "D-pad or stick"),
    ("ATTACK", "Z or J", "X"),
    ("JUMP", "X, K or Space", "A"),
    ("SPECIAL", "C or L", "B or Y"),
    ("PAUSE", "Enter or P", "Start"),
    ("FULL SCREEN", "F11 or Alt+Enter", ""),
)
CONTROL_COLUMNS = (-124, -32, 60)
"""Pixels from the middle of the screen."""
HINT = (("ARROWS", "move"), ("Z", "attack"), ("X", "jump"), ("ENTER", "pause"))

LOG_INKS = {"error": Ink.ALARM, "warning": Ink.GOLD}
LOG_SECONDS = {"error": 8, "warning": 6}
PRINT_SECONDS = 4
LOG_ROWS = 6
LOG_ROW_HEIGHT = 10
LOG_MARGIN = 4


def _prompts(skin: Skin, frame: Frame, y: int, *pairs: tuple[str, str]) -> None:
    """One centred line of keys, each with what it does."""
    gap = 12
    parts = [
        (skin.bold.render(f"{key}:", Ink.GOLD), skin.small.render(f" {meaning}", Ink.PLAIN))
        for key, meaning in pairs
    ]
    x = (frame.shape[1] + gap - sum(key.width + meaning.width + gap for key, meaning in parts)) // 2
    for key, meaning in parts:
        key.draw(frame, x, y)
        meaning.draw(frame, x + key.width, y)
        x += key.width + meaning.width + gap


def draw_hint(skin: Skin, frame: Frame) -> None:
    darken(frame, len(frame) - 15, len(frame))
    _prompts(skin, frame, len(frame) - 12, *HINT)


def draw_pause(skin: Skin, frame: Frame, *, lists_controls: bool) -> None:
    rows = CONTROLS if lists_controls else ()
    height = 56 + (12 * len(rows) + 6 if rows else 0)
    top = (len(frame) - height) // 2 + 14 * bool(rows)
    darken(frame, 0, len(frame), halvings=1)
    darken(frame, top, top + height)
    skin.large.render("PAUSED", Ink.ICE).draw_centred(frame, top + 9)
    for number, row in enumerate(rows):
        for column, (text, offset) in enumerate(zip(row, CONTROL_COLUMNS, strict=True)):
            font, ink = (skin.small, Ink.PLAIN) if number and column else (skin.bold, Ink.ICE)
            font.render(text, ink).draw(frame, frame.shape[1] // 2 + offset, top + 34 + 12 * number)
    _prompts(skin, frame, top + height - 18, ("START / ENTER", "resume"), ("ESC", "quit"))


def draw_banner(skin: Skin, frame: Frame, world: World, *, offers_again: bool) -> None:
    """For a world that has an outcome."""
    assert world.outcome is not None
    seats = world.seats
    top = 72
    bottom = top + 36 + 12 * len(seats) + 18 * offers_again
    darken(frame, top, bottom)
    skin.large.render(*BANNERS[world.outcome]).draw_centred(frame, top + 8)
    for row, seat in enumerate(seats):
        y, middle = top + 32 + 12 * row, frame.shape[1] // 2
        label = skin.bold.render("SCORE" if len(seats) == 1 else f"PLAYER {seat.number + 1}", Ink.ICE)
        score = skin.bold.render(f"{seat.score:06}", Ink.GOLD)
        x = middle - (label.width + 8 + score.width) // 2
        label.draw(frame, x, y)
        score.draw(frame, x + label.width + 8, y)
    if offers_again:
        _prompts(skin, frame, bottom - 16, ("START / ENTER", "play again"), ("ESC", "quit"))


class _Row(NamedTuple):
    text: str
    kind: str
    expires: float


class LogPanel:
    """Recent lines at the bottom of the window. Times are seconds of play, so a pause holds them."""

    def __init__(self, skin: Skin, width: int) -> None:
        self._font = skin.small
        self._width = width - 2 * LOG_MARGIN
        self._rows: list[_Row] = []

    def add(self, line: LogLine, now: float) -> None:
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
