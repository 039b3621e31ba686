"""`beltline check`"""

import json
import re
from collections import Counter
from collections.abc import Sized
from dataclasses import asdict
from pathlib import Path

import click

import engine
from engine.cli.options import json_option, overlay_option
from engine.cli.output import FAILURE, plain
from engine.content.diagnostics import Report
from engine.formats.openbor import load_module, locate_module
from scripting.openbor.listing import write_listings

UNSUPPORTED = re.compile(r"^'(\S+)' is unsupported|function (\w+\(\)) is not supported")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _unsupported(diagnostics: list[engine.Diagnostic]) -> list[str]:
    """A line that names each such command or function, the commonest first; or none."""
    matches = (UNSUPPORTED.search(each.message) for each in diagnostics)
    uses = Counter(match[1] or match[2] for match in matches if match).most_common()
    return ["Unsupported: " + ", ".join(f"{name} ({count})" for name, count in uses)] if uses else []


def _diagnose_module(
    path: Path, overlay: Path | None, listings: Path | None
) -> tuple[list[engine.Diagnostic], list[str]]:
    """With the lines that sum it up."""
    from engine.formats.openbor.compiler import CompiledModule

    report = Report()
    try:
        module = load_module(path, overlay, report, thorough=True)
        scripts = CompiledModule(module).scripts
    except engine.ContentError as error:
        return error.diagnostics, _unsupported(error.diagnostics)
    parts: dict[str, Sized] = {
        "set": module.campaigns.sets,
        "level": module.levels,
        "model": module.models,
        "player": module.players,
    }
    counts = ", ".join(_count(len(members), noun) for noun, members in parts.items())
    overview = f"OpenBOR module, {module.video.width}x{module.video.height}: {counts}"
    summary = [overview, *_unsupported(report.diagnostics)]
    if listings:
        try:
            count = write_listings((each.translation for each in scripts if each.translation), listings)
        except OSError as error:
            raise click.FileError(str(listings), error.strerror) from error
        summary.append(f"Wrote {_count(count, 'script')} to {listings}")
    return report.diagnostics, summary


def _diagnose_pack(game: str, overlay: Path | None) -> list[engine.Diagnostic]:
    from engine.shell.presenter import Presenter

    found: list[engine.Diagnostic] = []
    try:
        loaded = engine.load(game, overlay=overlay, thorough=True)
        found += loaded.diagnostics
        Presenter(loaded)  # reads the pack's Interface folder
    except engine.ContentError as error:
        found += error.diagnostics
    return found


@click.command()
@click.argument("game")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--write-scripts",
    "listings",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the Lua that a module's OpenBOR Script becomes to this folder.",
)
@overlay_option
@json_option
def check(game: str, strict: bool, listings: Path | None, overlay: Path | None, as_json: bool) -> None:
    """List the faults in a game's files."""
    if path := locate_module(game):
        diagnostics, summary = _diagnose_module(path, overlay, listings)
    else:
        diagnostics, summary = _diagnose_pack(game, overlay), []
    errors = sum(each.severity == "error" for each in diagnostics)
    if as_json:
        click.echo(json.dumps([asdict(each) for each in diagnostics]))
    else:
        for each in (*diagnostics, *summary):
            click.echo(plain(str(each)))
        click.echo(
            plain(f"{game}: {_count(errors, 'error')}, {_count(len(diagnostics) - errors, 'warning')}")
        )
    click.get_current_context().exit(FAILURE if errors or (strict and diagnostics) else 0)
