"""Keeps the viewer's window up with the game's files."""

import os
from collections.abc import Callable

from engine import ContentError, Game
from engine.shell.dev.watcher import Refused, Reloaded, Watcher
from engine.shell.viewer.desk import Desk
from engine.viewer import Subject


class Refresher:
    """`study` finds the subject in a new version of the game. `complain` is told of each fault."""

    def __init__(
        self, game: Game, desk: Desk, study: Callable[[Game], Subject], complain: Callable[[str], None]
    ) -> None:
        self._home = game.path
        self._desk = desk
        self._study = study
        self._complain = complain
        self._watcher = Watcher(game)

    def close(self) -> None:
        self._watcher.close()

    def refresh(self) -> bool:
        """Returns whether anything has changed."""
        news = self._watcher.take_news()
        for each in news:
            if isinstance(each, Reloaded):
                self._take(each.game)
            elif isinstance(each, Refused):
                self._refuse("\n".join(map(str, each.faults)))
        return bool(news)

    def _take(self, game: Game) -> None:
        try:
            subject = self._study(game)
        except (ValueError, ContentError) as error:
            self._refuse(str(error))
            return
        for warning in subject.warnings:
            if warning not in self._desk.subject.warnings:
                self._complain(str(warning))
        self._desk.show(subject)

    def _refuse(self, fault: str) -> None:
        self._complain(fault)
        self._desk.fault = fault.replace(f"{self._home}{os.sep}", "")
