"""`beltline check`"""

import json
from dataclasses import asdict
from pathlib import Path

import click

import engine
from engine.cli.options import json_option, overlay_option
from engine.cli.output import FAILURE, plain


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _diagnose(game: str, overlay: Path | None) -> list[engine.Diagnostic]:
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
@overlay_option
@json_option
def check(game: str, strict: bool, overlay: Path | None, as_json: bool) -> None:
    """List the faults in a game's files."""
    diagnostics = _diagnose(game, overlay)
    errors = sum(each.severity == "error" for each in diagnostics)
    if as_json:
        click.echo(json.dumps([asdict(each) for each in diagnostics]))
    else:
        for each in diagnostics:
            click.echo(plain(str(each)))
        click.echo(
            plain(f"{game}: {_count(errors, 'error')}, {_count(len(diagnostics) - errors, 'warning')}")
        )
    click.get_current_context().exit(FAILURE if errors or (strict and diagnostics) else 0)
