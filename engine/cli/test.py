"""`beltline test`"""

import json
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import click

import engine
from engine.cli.finding import game_at_hand
from engine.cli.options import OUTPUT_FILE, json_option, overlay_option, show_warnings
from engine.cli.output import FAILURE, complain, plain
from engine.content.files import Asset
from engine.content.wording import listed
from engine.content.writing import writing
from engine.formats.searching import game_around
from engine.testing import reports
from engine.testing.results import Case, Result
from engine.testing.runner import Runner

GIF_SECONDS = 10
"""Up to the failure."""
MOST_SEEDS_NAMED = 8


def _is_test_file(target: str) -> bool:
    return target.lower().endswith(".lua")


def _find_file(runner: Runner, wanted: str) -> Asset:
    """By its path from here, or else by the end of its path within the game."""
    files, ending = runner.suite.files.values(), "/" + wanted.replace("\\", "/").lower()
    found = [each for each in files if Path(each.location).resolve() == Path(wanted).resolve()]
    found = found or [each for each in files if f"/{each.path.lower()}".endswith(ending)]
    if not found:
        raise click.UsageError(f"{wanted} is not a file in the Tests folder of {runner.game.name}")
    return found[0]


def _take_pictures(runner: Runner, result: Result, folder: Path, number: int) -> None:
    """Plays the test again, which goes just as it did."""
    from engine.shell.capture import Capture

    words = re.findall(r"[a-z0-9]+", result.case.name.lower())
    stem = "-".join([str(number), *words])[:60]
    screenshot, gif = folder / f"{stem}.png", folder / f"{stem}.gif"
    captures: list[Capture] = []
    with ExitStack() as files:

        def observe(world: engine.World) -> None:
            if not captures:
                folder.mkdir(parents=True, exist_ok=True)
                first_tick = result.ticks - GIF_SECONDS * runner.game.tick_rate
                captures.append(Capture(runner.game, files, screenshot, gif, first_tick, complain))
                files.callback(captures[0].finish, world)
                result.pictures = [str(screenshot), str(gif)]
            captures[0].observe(world)

        runner.run(result.case, result.seed, observe)


def _show_verdict(results: Sequence[Result], verbose: bool) -> None:
    """One line for a test, however many seeds it had."""
    seeds = [str(result.seed) for result in results if result.failure]
    mark = click.style("FAIL", fg="red", bold=True) if seeds else click.style("ok  ", fg="green")
    note = ""
    if seeds and len(results) > 1:
        named = listed(seeds, MOST_SEEDS_NAMED)
        is_flaky = len(seeds) < len(results)
        note = (
            f" (flaky: {len(seeds)} of {len(results)} seeds fail: {named})" if is_flaky else " (every seed)"
        )
    click.echo(f"  {mark}  {plain(results[0].case.name)}{note}")
    for line in results[0].output if verbose else ():
        click.echo(f"          {plain(reports.output_text(line))}")


def _show_summary(failures: Sequence[Result], count: int, seeds: int) -> None:
    for result in failures:
        click.secho(f"\nFAIL {plain(result.case.name)}", fg="red", bold=True)
        for line in reports.failure_lines(result):
            click.echo(f"  {plain(line)}")
    summary = f"{count - len(failures)} passed, {len(failures)} failed"
    click.secho(f"\n{summary}{f', over {seeds} seeds' * (seeds > 1)}", fg="red" if failures else "green")


def _select(runner: Runner, files: Sequence[str], patterns: Sequence[str]) -> list[Case]:
    """Says why, if there are none."""
    assets = dict.fromkeys([_find_file(runner, each) for each in files] or runner.suite.files.values())
    cases = [case for asset in assets for case in runner.cases(asset)]
    chosen = [
        case
        for case in cases
        if case.fault
        or not patterns
        or any(each.lower() in f"{case.asset.path} {case.name}".lower() for each in patterns)
    ]
    if not assets:
        complain(f"{runner.game.name} has no tests; put .lua files in a folder called Tests")
    elif not cases:
        complain('no tests found; declare each with test("its name", function() ... end)')
    elif not chosen:
        complain(f"none of the {len(cases)} tests matches -k {' or '.join(patterns)}")
    return chosen


@click.command()
@click.argument("targets", metavar="[GAME] [FILE.lua]...", nargs=-1)
@click.option(
    "-k", "patterns", metavar="TEXT", multiple=True, help="Only tests with TEXT in their name or file name."
)
@click.option("--seed", type=int, metavar="N", default=0, help="The seed, or the first; the default is 0.")
@click.option(
    "--seeds", type=click.IntRange(1), metavar="N", default=1, help="Run each test with N seeds in a row."
)
@click.option(
    "--pictures",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save a screenshot and a GIF of each failing test.",
)
@click.option("--junit", type=OUTPUT_FILE, metavar="FILE.xml", help="Write the results as JUnit XML.")
@click.option("-v", "--verbose", is_flag=True, help="Show all that was printed, in passing tests too.")
@overlay_option
@json_option
def test(
    targets: tuple[str, ...],
    patterns: tuple[str, ...],
    seed: int,
    seeds: int,
    pictures: Path | None,
    junit: Path | None,
    verbose: bool,
    overlay: Path | None,
    as_json: bool,
) -> None:
    """Run a game's Tests/*.lua with no window.

    The default GAME is the one that the FILEs belong to, or else the one that you are in.
    """
    files = [each for each in targets if _is_test_file(each)]
    games = [each for each in targets if not _is_test_file(each)]
    if len(games) > 1:
        raise click.UsageError("give one game at a time; to choose tests by name, use -k")
    homes = (str(home) for each in files if (home := game_around(Path(each))))
    game = engine.load(game_at_hand(games[0] if games else next(homes, None)), overlay=overlay)
    show_warnings(game.diagnostics)
    runner = Runner(game)
    cases = _select(runner, files, patterns)

    results: list[Result] = []
    failures: list[Result] = []
    with ExitStack() as outputs:
        report = outputs.enter_context(writing(junit)) if junit else None
        for case in cases:
            if not as_json and not (results and results[-1].case.asset == case.asset):
                click.secho(plain(case.asset.path), bold=True)
            count = seeds if case.seed is None and not case.fault else 1
            runs = [runner.run(case, each) for each in range(seed, seed + count)]
            results += runs
            if failed := next((each for each in runs if each.failure), None):
                failures.append(failed)
                if pictures:
                    _take_pictures(runner, failed, pictures, len(failures))
            if not as_json:
                _show_verdict(runs, verbose)
        if report:
            report.write(reports.as_junit(game.name, results, names_seeds=seeds > 1))

    if as_json:
        click.echo(json.dumps(reports.as_json(game.name, results)))
    elif cases:
        _show_summary(failures, len(cases), seeds)
    click.get_current_context().exit(FAILURE if failures or not cases else 0)
