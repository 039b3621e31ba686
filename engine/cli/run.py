"""`beltline run`"""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from engine import Bot
from engine.cli.finding import game_to_play
from engine.cli.options import OUTPUT_FILE, gif_options, json_option, start_world, world_options
from engine.cli.output import Losses, Summary, show_log
from engine.replay import Recorder
from engine.sync import SyncTest

LONGEST_RUN_SECONDS = 3600
MOST_RUNS = 100_000
MOST_JOBS = 1024


@click.command()
@world_options
@click.option(
    "--seed", type=int, metavar="N", default=0, help="Seeds the random generator; the default is 0."
)
@click.option(
    "--ticks", type=click.IntRange(0), metavar="N", help="Stop here; the default is an hour of play."
)
@click.option("--bot", is_flag=True, help="Let the bot press the buttons; otherwise nobody does.")
@click.option("--invincible", is_flag=True, help="Players lose no health.")
@click.option("--screenshot", type=OUTPUT_FILE, metavar="FILE.png", help="Save the last frame.")
@gif_options
@click.option("--sync-test", is_flag=True, help="Roll back and replay every tick; fail on any difference.")
@click.option(
    "--runs",
    type=click.IntRange(1, MOST_RUNS),
    metavar="N",
    help="Let the bot play N seeds, and report on them.",
)
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="For --runs; the default is every core."
)
@click.option(
    "--baseline",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="For --runs: compare with an earlier --json report.",
)
@json_option
def run(
    game: str | None,
    record: Path | None,
    ticks: int | None,
    bot: bool,
    screenshot: Path | None,
    gif: Path | None,
    gif_from: int,
    sync_test: bool,
    runs: int | None,
    jobs: int | None,
    baseline: Path | None,
    as_json: bool,
    **setup: Any,
) -> None:
    """Play one level with no window, as fast as possible. The default GAME is Classic."""
    if runs and (record or screenshot or gif or sync_test):
        raise click.UsageError("--record, --screenshot, --gif and --sync-test are for one run, not --runs")
    if (jobs or baseline) and not runs:
        raise click.UsageError("--jobs and --baseline need --runs")
    if baseline and as_json:
        raise click.UsageError("--baseline is for the printed report; leave out --json")
    world = start_world(game_to_play(game), **setup)
    last_tick = LONGEST_RUN_SECONDS * world.game.tick_rate if ticks is None else ticks
    if runs:
        from engine.cli.runs import run_many

        run_many(world, runs, last_tick, jobs, baseline, as_json)
        return
    bots = [Bot(seat.number) for seat in world.seats] if bot else []
    sync = SyncTest(world) if sync_test else None

    losses = Losses()
    with ExitStack() as files:
        capture = None
        if screenshot or gif:
            from engine.shell.capture import Capture

            capture = Capture(world.game, files, screenshot, gif, gif_from, losses)
            files.callback(capture.finish, world)
        recorder = files.enter_context(Recorder(world.game, record, losses))
        recorder.begin(world)
        while world.outcome is None and world.tick < last_tick:
            buttons = [each.buttons(world) for each in bots]
            recorder.step(*buttons)
            show_log(world)
            if capture:
                capture.observe(world)
            if sync:
                sync.verify(buttons)

    summary = Summary()
    summary.add(world)
    summary.show_and_exit(as_json, losses)
