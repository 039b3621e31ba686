"""`beltline play`"""

import secrets
from pathlib import Path
from typing import Any

import click

from engine.cli.options import fullscreen_option, start_world, world_options
from engine.cli.output import FAILURE, show_log_line
from engine.replay import Recorder


@click.command()
@world_options
@click.option("--seed", type=int, metavar="N", help="Seeds the random generator; the default is a fresh one.")
@fullscreen_option
def play(record: Path | None, seed: int | None, fullscreen: bool, **setup: Any) -> None:
    """Play a game in a window."""
    world = start_world(seed=secrets.randbits(32) if seed is None else seed, **setup)

    from engine.shell import app

    if not app.has_display():
        raise click.ClickException("there is no display to open a window on; try `beltline run --bot`")
    with Recorder(world.game, record) as recorder:
        script_errors = app.play(world, recorder, fullscreen=fullscreen, on_log=show_log_line)
    click.get_current_context().exit(FAILURE if script_errors else 0)
