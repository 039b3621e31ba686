"""`python -m benchmarks` prints the table of docs/performance.md."""

import platform
import tempfile
from pathlib import Path

import click

from benchmarks import calls, footprint, scaling, versus
from benchmarks.bench import Bench, UnavailableError, UnfairRunError
from benchmarks.table import HEADING, Row

GROUPS = {
    group.__name__: group
    for group in (
        versus.logic,
        versus.scripts,
        versus.drawing,
        versus.work,
        scaling.scaling,
        calls.lua,
        calls.rollback,
        calls.step,
        calls.threads,
        footprint.start,
        footprint.memory,
    )
}
SHARED = Path(__file__).parents[2] / "shared"
FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option(
    "--openbor",
    type=click.Path(exists=True, dir_okay=False, executable=True, resolve_path=True, path_type=Path),
    help="An OpenBOR binary for Linux: a release build, linked dynamically to SDL2.",
)
@click.option("--peer", type=FOLDER, default=SHARED / "peer", help="The folder of crowd.py and uncapped.c.")
@click.option(
    "--beats-of-rage",
    type=FOLDER,
    default=SHARED / "modules/beats-of-rage",
    help="The folder that holds its data.",
)
@click.option("--quick", is_flag=True, help="Fewer rounds, and a short run for memory.")
def main(groups: tuple[str, ...], openbor: Path | None, peer: Path, beats_of_rage: Path, quick: bool) -> None:
    """Measure these groups, or all. Those that lack a file from outside the project say so."""
    click.echo(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}\n\n{HEADING}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), openbor, peer, beats_of_rage, quick)
        for name in groups or GROUPS:
            try:
                for row in GROUPS[name](bench):
                    click.echo(row)
            except UnavailableError as lack:
                click.echo(Row(f"The rest of `{name}`", "", str(lack)))
            except UnfairRunError as error:
                raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
