"""`beltline check`"""

import json
import re
from collections import Counter
from collections.abc import Sized
from dataclasses import asdict
from pathlib import Path

import click

import engine
from engine.cli.faults import show_faults
from engine.cli.finding import game_at_hand
from engine.cli.options import json_option, overlay_option
from engine.cli.output import FAILURE, plain
from engine.content.wording import counted
from engine.lint import Survey, survey

UNSUPPORTED = re.compile(r"^'(\S+)' is unsupported|function (\w+\(\)) is not supported")


def _unsupported(diagnostics: list[engine.Diagnostic]) -> list[str]:
    """A line that names each such command or function, the commonest first; or none."""
    matches = (UNSUPPORTED.search(each.message) for each in diagnostics)
    uses = Counter(match[1] or match[2] for match in matches if match).most_common()
    return ["Unsupported: " + ", ".join(f"{name} ({count})" for name, count in uses)] if uses else []


def _sum_up_module(found: Survey, listings: Path | None) -> list[str]:
    if (module := found.module) is None:
        return []
    parts: dict[str, Sized] = {
        "set": module.campaigns.sets,
        "level": module.levels,
        "model": module.models,
        "player": module.players,
    }
    counts = ", ".join(counted(len(members), noun) for noun, members in parts.items())
    overview = f"OpenBOR module, {module.video.width}x{module.video.height}: {counts}"
    summary = [overview, *_unsupported(found.diagnostics)]
    if listings:
        from scripting.openbor.listing import write_listings

        try:
            count = write_listings((each.translation for each in found.scripts if each.translation), listings)
        except OSError as error:
            raise click.FileError(str(listings), error.strerror) from error
        summary.append(f"Wrote {counted(count, 'script')} to {listings}")
    return summary


@click.command()
@click.argument("game", required=False)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--all", "lists_all", is_flag=True, help="List every line of a warning that repeats.")
@click.option(
    "--write-scripts",
    "listings",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the Lua that a module's OpenBOR Script becomes to this folder.",
)
@overlay_option
@json_option
def check(
    game: str | None,
    strict: bool,
    lists_all: bool,
    listings: Path | None,
    overlay: Path | None,
    as_json: bool,
) -> None:
    """List the faults and traps in a game's files. The default GAME is the one that you are in."""
    game = game_at_hand(game)
    found = survey(game, overlay)
    diagnostics, summary = found.diagnostics, _sum_up_module(found, listings)
    errors = sum(each.severity == "error" for each in diagnostics)
    if as_json:
        click.echo(json.dumps([asdict(each) for each in diagnostics]))
    else:
        show_faults(found, folds=not lists_all)
        name = Path(game).resolve().name if Path(game).name in ("", "..") else game
        total = f"{name}: {counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
        click.echo(plain("\n".join([*summary, total])))
    click.get_current_context().exit(FAILURE if errors or (strict and diagnostics) else 0)
