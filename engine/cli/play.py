"""`beltline play`"""

import os
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from engine.cli.finding import game_or_classic, game_to_play
from engine.cli.options import fullscreen_option, start_world, world_options
from engine.cli.output import FAILURE, show_log_line
from engine.replay import Recorder
from engine.shell import memory
from engine.shell.storage import cache_folder


@click.command()
@world_options
@click.option("--seed", type=int, metavar="N", help="Seeds the random generator; the default is a fresh one.")
@fullscreen_option
@click.option("--dev", is_flag=True, help="Reload files as they are saved; show boxes, rewind and inspect.")
@click.option(
    "--spawn",
    "spawns",
    metavar="NAME",
    multiple=True,
    help="Start in an arena with this enemy or item; once for each. Implies --dev.",
)
def play(
    game: str | None,
    record: Path | None,
    seed: int | None,
    fullscreen: bool,
    dev: bool,
    spawns: tuple[str, ...],
    **setup: Any,
) -> None:
    """Play a game in a window. With --level, --player or --dev it skips the title.

    The default GAME is Classic; with --spawn, the one that you are in comes first.
    """
    context = click.get_current_context()
    if spawns and setup["level"] is not None:
        raise click.UsageError("--spawn plays in the arena, so leave out --level")
    if spawns and record:
        raise click.UsageError("a replay holds levels, and --spawn plays in the arena; leave out --record")
    if not (dev or spawns):  # there, even the game is soon garbage
        context.with_resource(memory.starting())
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # even looking for them is slow
    game = game_or_classic(game) if spawns else game_to_play(game)
    cache = None if dev or spawns else cache_folder()  # a reload reuses the work of a real load
    # Starting a world checks every name before a window opens.
    world = start_world(
        game, seed=int.from_bytes(os.urandom(4)) if seed is None else seed, cache=cache, **setup
    )
    try:
        spawns = tuple(world.game.profile(name).name for name in spawns)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    chosen = {"difficulty": world.setup.difficulty, "width": world.setup.width, "fullscreen": fullscreen}
    overrides = {
        option: value
        for option, value in chosen.items()
        if context.get_parameter_source(option) is not ParameterSource.DEFAULT
    }
    opening = world.setup if setup["level"] is not None or setup["players"] else None

    from engine.shell import app

    try:
        context.with_resource(app.video())
    except app.NoDisplayError as error:
        message = "there is no display to open a window on; try `beltline run --bot`"
        raise click.ClickException(message) from error
    if dev or spawns:
        from engine.shell.dev.app import develop

        is_sound = develop(world.game, world.setup, spawns, record, overrides, show_log_line)
        context.exit(0 if is_sound else FAILURE)
    with Recorder(world.game, record) as recorder:
        script_errors = app.play(
            world.game,
            recorder,
            seed=world.setup.seed,
            opening=opening,
            overrides=overrides,
            on_log=show_log_line,
            on_first_frame=memory.settle,
        )
    context.exit(FAILURE if script_errors else 0)
