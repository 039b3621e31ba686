"""Takes a screenshot and a GIF of a headless run, as the window would show it."""

from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from engine.game import Game
from engine.shell.gif import FRAMES_A_SECOND, GifWriter
from engine.shell.module.presenter import ModulePresenter
from engine.shell.presenter import Presenter
from engine.world import World


class Capture:
    """Opens its files at once, so that a bad path fails before the run. `files` closes them."""

    def __init__(
        self, game: Game, files: ExitStack, screenshot: Path | None, gif: Path | None, gif_from: int
    ) -> None:
        self._presenter = ModulePresenter(game) if game.module else Presenter(game)
        self._screenshot = files.enter_context(screenshot.open("wb")) if screenshot else None
        self._gif = GifWriter(files.enter_context(gif.open("wb"))) if gif else None
        self._gif_from = gif_from
        self._ticks_a_frame = game.tick_rate // FRAMES_A_SECOND

    def observe(self, world: World) -> None:
        self._presenter.observe(world)
        if self._gif and world.tick >= self._gif_from and world.tick % self._ticks_a_frame == 0:
            self._gif.add(self._presenter.frame(world))

    def finish(self, world: World) -> None:
        if self._screenshot:
            Image.fromarray(self._presenter.frame(world)).save(self._screenshot, "PNG")
        if self._gif:
            if self._gif.is_empty:
                self._gif.add(self._presenter.frame(world))
            self._gif.finish()
