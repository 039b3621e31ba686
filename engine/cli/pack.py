"""`beltline pack`"""

from pathlib import Path

import click

import engine
from engine.authoring import AuthoringError
from engine.authoring.archive import MOST_LEFT_OUT, SUFFIXES, file_name, write_archive
from engine.cli.faults import show_faults
from engine.cli.finding import game_at_hand
from engine.cli.options import OUTPUT_FILE, overlay_option
from engine.cli.output import plain
from engine.cli.shell_words import typed_game
from engine.content.wording import counted, listed
from engine.lint import survey


def _check(game: str, overlay: Path | None, strict: bool) -> None:
    found = survey(game, overlay)
    show_faults(found)
    if any(fault.severity == "error" for fault in found.diagnostics):
        raise AuthoringError("Nothing was packed: mend the errors first.")
    if found.diagnostics and strict:
        raise AuthoringError("Nothing was packed: with --strict, warnings stop it too.")


def _size(file: Path) -> str:
    size = file.stat().st_size
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.1f} kB"


@click.command()
@click.argument("game", required=False)
@click.option(
    "-o",
    "--output",
    type=OUTPUT_FILE,
    metavar="FILE",
    help="A .zip, or for a module a .pak. The default is the game's name, in this folder.",
)
@click.option("--strict", is_flag=True, help="Stop for warnings too.")
@overlay_option
def pack(game: str | None, output: Path | None, strict: bool, overlay: Path | None) -> None:
    """Check a game, and write it as one file that plays as it is.

    The default GAME is the one that you are in.
    """
    if output and output.suffix.lower() not in SUFFIXES:
        raise click.BadParameter("end it in .zip, or for a module in .pak", param_hint="-o")
    if output and not output.parent.is_dir():
        raise click.BadParameter(f"there is no folder {output.parent}", param_hint="-o")
    game = game_at_hand(game)
    _check(game, overlay, strict)
    loaded = engine.load(game, overlay=overlay)
    if output is None:
        output = Path(file_name(loaded) + (".pak" if loaded.module else ".zip"))
        if output.is_symlink():  # the game chose the name, and may have brought the link
            raise click.UsageError(f"{output} is a link; remove it, or name a file with -o")
    manifest = write_archive(loaded, output)
    lines = [f"Wrote {output}: {counted(len(manifest.files), 'file')}, {_size(output)}."]
    if manifest.carried:
        lines.append(f"It holds the packs that it needs: {', '.join(manifest.carried)}.")
    if manifest.left_out:
        lines.append(f"Left out: {listed(manifest.left_out, MOST_LEFT_OUT)}")
    click.echo(plain("\n".join([*lines, f"Play it with: beltline {typed_game(output)}"])))
