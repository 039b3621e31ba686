"""What every screen of a module is."""

from collections.abc import Mapping

from engine import Asset, Button
from engine.screen_world import Pose
from engine.shell.devices import DIRECTIONS
from engine.shell.module.art import Art
from engine.shell.module.backstage import PICTURE_TICKS
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.hud import TEXT_Z
from engine.shell.module.page import Page
from engine.shell.screens.base import Screen
from engine.shell.sprite import Frame


class ModuleScreen(Screen):
    """It does not know which screen follows it: that is up to the flow, which may read its results."""

    fades_in = False
    variants: tuple[str, ...] | None = None
    """The names for which openborvariant() gives 1 here. None where `alwaysupdate` runs no script."""
    depth = TEXT_Z
    """The `z` of what it draws on its background, among what scripts draw."""
    cabinet: ModuleCabinet

    def __init__(self, cabinet: ModuleCabinet) -> None:
        super().__init__(cabinet)
        self.backstage = None if self.variants is None else cabinet.backstage
        if self.backstage:
            self.is_still = False

    @property
    def art(self) -> Art:
        return self.cabinet.art

    @property
    def poses(self) -> Mapping[int, Pose]:
        """By seat, the fighters that scripts see as entities."""
        return {}

    def _run_scripts(self, ticks: int) -> None:
        if self.backstage:
            self.backstage.run(self.variants or (), self.poses, ticks)

    def accompany(self, is_arriving: bool) -> None:
        self._run_scripts(PICTURE_TICKS if is_arriving else 1)

    def picture(self) -> Frame:
        frame = self.draw()
        if self.backstage:
            self.backstage.paint_from(frame, self.depth)
        return frame

    @property
    def is_skipped(self) -> bool:
        """By Esc, or any button but a direction."""
        return self.cabinet.is_escaping or self.cabinet.presses.buttons & ~DIRECTIONS != Button.NONE

    def page(self, background: Asset | None = None) -> Page:
        frame = self.art.backdrop(background)
        if self.backstage:
            self.backstage.paint_below(frame, self.depth)
        return Page(self.art, frame)

    def finish(self) -> Screen | None:
        self._run_scripts(PICTURE_TICKS)  # so that update.c sees the last press on this screen, not the next
        following = next(self.cabinet.flow, None)
        if following is None:
            self.cabinet.is_running = False
        return following
