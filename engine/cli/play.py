"""`beltline play`"""

import secrets
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from engine.cli.options import fullscreen_option, start_world, world_options
from engine.cli.output import FAILURE, show_log_line
from engine.replay import Recorder


@click.command()
@world_options
@click.option("--seed", type=int, metavar="N", help="Seeds the random generator; the default is a fresh one.")
@fullscreen_option
def play(record: Path | None, seed: int | None, fullscreen: bool, **setup: Any) -> None:
    """Play a game in a window. With --level or --player it skips the title."""
    context = click.get_current_context()
    # Starting a world checks every name before a window opens.
    world = start_world(seed=secrets.randbits(32) if seed is None else seed, **setup)
    chosen = {"difficulty": world.setup.difficulty, "width": world.setup.width, "fullscreen": fullscreen}
    overrides = {
        option: value
        for option, value in chosen.items()
        if context.get_parameter_source(option) is not ParameterSource.DEFAULT
    }
    opening = world.setup if setup["level"] is not None or setup["players"] else None

    from engine.shell import app

    if not app.has_display():
        raise click.ClickException("there is no display to open a window on; try `beltline run --bot`")
    with Recorder(world.game, record) as recorder:
        script_errors = app.play(
            world.game,
            recorder,
            seed=world.setup.seed,
            opening=opening,
            overrides=overrides,
            on_log=show_log_line,
        )
    context.exit(FAILURE if script_errors else 0)
