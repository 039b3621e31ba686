"""Takes a screenshot and a GIF of a headless run, as the window would show it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image

from engine.content.writing import require_folder_of, writing
from engine.game import Game
from engine.shell.gif import FRAMES_A_SECOND, GifWriter
from engine.shell.module.presenter import ModulePresenter
from engine.shell.presenter import Presenter
from engine.world import World


class Capture:
    """A missing folder fails at once. Any other fault goes to `warn`, and the run goes on.

    No file is replaced before `finish`. `files` clears up after a run that never gets there.
    """

    def __init__(
        self,
        game: Game,
        files: ExitStack,
        screenshot: Path | None,
        gif: Path | None,
        gif_from: int,
        warn: Callable[[str], object],
    ) -> None:
        for file in filter(None, (screenshot, gif)):
            require_folder_of(file)
        self._presenter = ModulePresenter(game) if game.module else Presenter(game)
        self._screenshot = screenshot
        self._warn = warn
        self._gif: GifWriter | None = None
        self._gif_file = files.enter_context(ExitStack())
        self._gif_from = gif_from
        self._ticks_a_frame = game.tick_rate // FRAMES_A_SECOND
        if gif:
            with self._filming():
                self._gif = GifWriter(self._gif_file.enter_context(writing(gif)))

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._warn(f"{error.filename}: cannot be written: {error.strerror or error}")

    @contextmanager
    def _filming(self) -> Iterator[None]:
        """A fault throws the unfinished GIF away."""
        with self._surviving():
            try:
                yield
            except OSError:
                self._gif = None
                with self._gif_file:
                    raise

    def observe(self, world: World) -> None:
        self._presenter.observe(world)
        if self._gif and world.tick >= self._gif_from and world.tick % self._ticks_a_frame == 0:
            with self._filming():
                self._gif.add(self._presenter.frame(world))

    def finish(self, world: World) -> None:
        if self._screenshot:
            with self._surviving(), writing(self._screenshot) as file:
                Image.fromarray(self._presenter.frame(world)).save(file, "PNG")
        if self._gif:
            with self._filming():
                if self._gif.is_empty:
                    self._gif.add(self._presenter.frame(world))
                self._gif.finish()
                self._gif_file.close()
