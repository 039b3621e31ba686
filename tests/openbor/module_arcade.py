"""Plays a module's front end with fake devices, and reads what its screens say."""

from contextlib import contextmanager

import pytest

from engine.shell.module.hud import Hud
from engine.shell.module.typefaces import BorrowedFont, SheetFont

from shell_support import switched_on

SECOND = 200


@contextmanager
def lettering():
    """Yields a list that gains (text, x, y) for all that is written meanwhile."""
    written = []

    def draw_afresh(hud, *arguments, original=Hud.draw):
        return original(Hud(hud._art, hud.level), *arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Hud, "draw", draw_afresh)  # or it would reuse its text unseen
        for kind in SheetFont, BorrowedFont:

            def strokes(font, x, y, text, layer=0, original=kind.strokes):
                written.append((text, x, y))
                return original(font, x, y, text, layer)

            patch.setattr(kind, "strokes", strokes)
        yield written


class Player:
    """An Arcade, with the ways through a module's menus."""

    def __init__(self, arcade):
        self._arcade = arcade

    def __getattr__(self, name):
        return getattr(self._arcade, name)

    @property
    def says(self):
        with lettering() as written:
            self.screen.draw()
        return [text for text, *_ in written]

    @property
    def playthrough(self):
        return self.screen.playthrough

    @property
    def world(self):
        return self.playthrough.world

    def open_menu(self):
        self.until("MainMenu", mashing="Z")

    def new_game(self, row=0):
        self.open_menu()
        self.pick("Start Game")
        self.pick("New Game")
        if self.showing == "SetMenu":
            self.keys.tap(*["Down"] * row, "Return")

    def load_game(self):
        self.open_menu()
        self.pick("Start Game")
        self.pick("Load Game")
        self.keys.tap("Return")

    def reach_level(self):
        self.until("LevelScreen", mashing="Z")
        self.run(2)

    def leave_level(self):
        """Waits for it to end, and cuts the fade short."""
        self.until(lambda: self.showing != "LevelScreen")
        if self.showing == "FadeOut":
            self.keys.tap("Escape")


@contextmanager
def module_arcades(home):
    with switched_on(home) as start:
        yield lambda game, **options: Player(start(game, **options))
