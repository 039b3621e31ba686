"""Watching a replay."""

from collections.abc import Iterator

from engine import World
from engine.shell.cabinet import Cabinet
from engine.shell.font import Ink
from engine.shell.screens import widgets
from engine.shell.screens.base import Screen
from engine.shell.sprite import Frame, darken

BANNERS = {"cleared": ("STAGE CLEAR", Ink.GOLD), "game_over": ("GAME OVER", Ink.ALARM)}
JINGLES = {"cleared": "stage_clear", "game_over": "game_over"}


class Playback(Screen):
    """Shows worlds that something else steps, one a tick."""

    fades_in = False

    def __init__(self, cabinet: Cabinet, first: World, rest: Iterator[World]) -> None:
        super().__init__(cabinet)
        self._world = first
        self._rest = rest
        self._is_paused = False
        self.has_ended = False

    def update(self) -> None:
        cabinet = self.cabinet
        if self._is_paused and cabinet.is_escaping:
            cabinet.is_running = False
        elif (
            cabinet.presses.starts or cabinet.is_escaping or (cabinet.is_interrupted and not self._is_paused)
        ):
            self._is_paused = self.is_still = self.holds_log = not self._is_paused
            (cabinet.audio.pause if self._is_paused else cabinet.audio.resume)()
            cabinet.play("pause")
        elif not self._is_paused:
            self._advance()

    def _advance(self) -> None:
        outcome = self._world.outcome
        world = next(self._rest, None)
        if world is None:
            self.has_ended, self.cabinet.is_running = True, False
            return
        self._world = world
        self.cabinet.follow(world)
        if world.outcome and not outcome:
            self.cabinet.play(JINGLES[world.outcome])

    def draw(self) -> Frame:
        frame = self.cabinet.presenter.frame(self._world)
        banner = ("PAUSED", Ink.ICE) if self._is_paused else BANNERS.get(self._world.outcome or "")
        if banner:
            darken(frame, 90, 118)
            widgets.heading(self.skin, frame, banner[0], 96, banner[1])
        if self._is_paused:
            widgets.prompts(self.skin, frame, (self.cabinet.key("start"), "resume"), ("ESC", "quit"))
        return frame

    def close(self) -> None:
        self.cabinet.drain_log(self._world)
