"""`beltline replay`"""

from collections.abc import Iterator
from pathlib import Path

import click

from engine import World
from engine.cli.options import fullscreen_option, json_option
from engine.cli.output import Summary, complain, show_log, show_log_line
from engine.replay import Replay


def _noting_levels(worlds: Iterator[World], levels: list[World]) -> Iterator[World]:
    for world in worlds:
        if not levels or levels[-1] is not world:
            levels.append(world)
        yield world


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--headless", is_flag=True, help="Open no window, and go as fast as possible.")
@click.option("--game", metavar="GAME", help="Where the replay's game is now, if it has moved.")
@fullscreen_option
@json_option
def replay(file: Path, headless: bool, game: str | None, fullscreen: bool, as_json: bool) -> None:
    """Play a recording back, and fail if it comes out differently."""
    recording = Replay(file)
    loaded = recording.load_game(game)
    levels: list[World] = []
    worlds = _noting_levels(recording.play(loaded), levels)

    if not headless:
        from engine.shell import app

        if app.has_display():
            app.watch(loaded, worlds, fullscreen=fullscreen, on_log=show_log_line)
        else:
            complain("There is no display, so the replay runs headless.")
            headless = True
    if headless:
        for world in worlds:
            show_log(world)

    summary = Summary()
    for world in levels:
        summary.add(world)
    summary.show_and_exit(as_json)
