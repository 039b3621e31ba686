"""The options that several commands share, and the world that they describe."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

import engine
from engine.cli.output import complain, complain_of
from engine.game import DEFAULT_WIDTH

Command = TypeVar("Command", bound=Callable[..., Any])

MOST_WARNINGS = 20
"""Before play. A large module can have thousands."""
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)

overlay_option = click.option(
    "--overlay",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Lay the files in DIR over the game's own.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
fullscreen_option = click.option("--fullscreen", is_flag=True, help="Start in full screen.")

_WORLD_OPTIONS = (
    click.argument("game", required=False),
    click.option(
        "--level", metavar="L", help="A level's name (in a module, its path), or its number from 1."
    ),
    click.option(
        "--player", "players", metavar="NAME", multiple=True, help="A fighter; once for each player."
    ),
    click.option(
        "--difficulty",
        metavar="NAME",
        default="normal",
        help=f"For a pack: one of {', '.join(engine.DIFFICULTIES)}.",
    ),
    click.option(
        "--width", type=int, metavar="320|400", default=DEFAULT_WIDTH, help="For a pack: the screen's width."
    ),
    overlay_option,
    click.option("--record", type=OUTPUT_FILE, metavar="FILE", help="Write a replay."),
)


def world_options(command: Command) -> Command:
    for option in reversed(_WORLD_OPTIONS):
        command = option(command)
    return command


def gif_options(command: Command) -> Command:
    start = click.option(
        "--gif-from", type=click.IntRange(0), metavar="TICK", default=0, help="Start the GIF here."
    )
    file = click.option("--gif", type=OUTPUT_FILE, metavar="FILE.gif", help="Save the play as a GIF.")
    return file(start(command))


def show_warnings(warnings: Sequence[engine.Diagnostic]) -> None:
    complain_of(warnings[:MOST_WARNINGS])
    if (count := len(warnings)) > MOST_WARNINGS:
        complain(f"These are {MOST_WARNINGS} of {count} warnings; `beltline check` lists them all.")


def start_world(
    game: str, overlay: Path | None, players: tuple[str, ...], cache: Path | None = None, **setup: Any
) -> engine.World:
    loaded = engine.load(game, overlay=overlay, cache=cache)
    show_warnings(loaded.diagnostics)
    loaded.on_fault(lambda fault: complain_of([fault]))
    try:
        return loaded.start(players=players or None, **setup)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
