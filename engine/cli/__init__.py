"""The `beltline` command."""

from typing import Any

import click

from engine import ContentError, ScriptMemoryError
from engine.cli.check import check
from engine.cli.output import FAILURE, complain
from engine.cli.play import play
from engine.cli.replay import replay
from engine.cli.run import run
from engine.sync import DesyncError


class Beltline(click.Group):
    """Takes `play` as the default command, and turns expected failures into messages."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        if not arguments or arguments[0] not in (*self.commands, "--help", "-h", "--version"):
            arguments = ["play", *arguments]
        return super().parse_args(context, arguments)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (ContentError, DesyncError, ScriptMemoryError) as error:
            complain(str(error))
        except BrokenPipeError:
            raise
        except OSError as error:
            complain(f"{error.filename or 'error'}: {error.strerror or error}")
        raise click.exceptions.Exit(FAILURE)


@click.group(cls=Beltline, commands=[play, run, replay, check])
@click.help_option("-h", "--help")
@click.version_option(package_name="beltline")
def main() -> None:
    """A beat-'em-up engine that you mod in Lua. With no command, it plays.

    GAME is a pack's folder or zip, an OpenBOR module's folder, zip or .pak, or the name of a bundled
    game; the default is Classic.
    """
