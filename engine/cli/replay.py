"""`beltline replay`"""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import click

from engine import World
from engine.cli.options import OUTPUT_FILE, fullscreen_option, gif_options, json_option, overlay_option
from engine.cli.output import Losses, Summary, complain, show_log, show_log_line
from engine.replay import Replay


class _Levels:
    """Adds each level to the summary as the next begins, so that only one world is kept."""

    def __init__(self) -> None:
        self.summary = Summary()
        self.last: World | None = None

    def noting(self, worlds: Iterator[World]) -> Iterator[World]:
        for world in worlds:
            if self.last is not None and self.last is not world:
                self.summary.add(self.last)
            self.last = world
            yield world


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--headless", is_flag=True, help="Open no window, and go as fast as possible.")
@click.option("--game", metavar="GAME", help="Where the replay's game is now, if it has moved.")
@overlay_option
@click.option("--screenshot", type=OUTPUT_FILE, metavar="FILE.png", help="Save the last frame.")
@gif_options
@fullscreen_option
@json_option
def replay(
    file: Path,
    headless: bool,
    game: str | None,
    overlay: Path | None,
    screenshot: Path | None,
    gif: Path | None,
    gif_from: int,
    fullscreen: bool,
    as_json: bool,
) -> None:
    """Play a recording back, and fail if it comes out differently. For a picture it opens no window."""
    recording = Replay(file)
    loaded = recording.load_game(game, overlay)
    levels = _Levels()
    worlds = levels.noting(recording.play(loaded))

    losses = Losses()
    if screenshot or gif:
        from engine.shell.capture import Capture

        with ExitStack() as files:
            capture = Capture(loaded, files, screenshot, gif, gif_from, losses)
            # A replay that goes wrong still leaves the pictures up to that tick.
            files.callback(lambda: capture.finish(levels.last) if levels.last else None)
            for world in worlds:
                show_log(world)
                capture.observe(world)
    elif not headless:
        from engine.shell import app

        if app.has_display():
            app.watch(loaded, worlds, fullscreen=fullscreen, on_log=show_log_line)
        else:
            complain("There is no display, so the replay runs headless.")
            headless = True
    if headless:
        for world in worlds:
            show_log(world)

    if levels.last:
        levels.summary.add(levels.last)
    levels.summary.show_and_exit(as_json, losses)
