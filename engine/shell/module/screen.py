"""What every screen of a module is."""

from engine import Asset, Button
from engine.shell.devices import DIRECTIONS
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.page import Page
from engine.shell.screens.base import Screen


class ModuleScreen(Screen):
    """It does not know which screen follows it: that is up to the flow, which may read its results."""

    fades_in = False
    cabinet: ModuleCabinet

    def __init__(self, cabinet: ModuleCabinet) -> None:
        super().__init__(cabinet)
        self.art = cabinet.art

    @property
    def is_skipped(self) -> bool:
        """By Esc, or any button but a direction."""
        return self.cabinet.is_escaping or self.cabinet.presses.buttons & ~DIRECTIONS != Button.NONE

    def page(self, background: Asset | None = None) -> Page:
        return Page(self.art, self.art.backdrop(background))

    def finish(self) -> Screen | None:
        following = next(self.cabinet.flow, None)
        if following is None:
            self.cabinet.is_running = False
        return following
