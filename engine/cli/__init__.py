"""The `beltline` command."""

from importlib import import_module
from io import StringIO
from pathlib import Path
from typing import Any

import click

from engine import ContentError, ScriptLimitError
from engine.authoring import AuthoringError
from engine.cli.output import FAILURE, complain, complain_of, guard_terminal, plain
from engine.content.diagnostics import suggest
from engine.content.files import bundled_folder
from engine.sync import DesyncError
from engine.versions import VERSION

COMMANDS = (
    "play",
    "run",
    "replay",
    "check",
    "test",
    "new",
    "view",
    "pack",
)
"""Each is defined in the file of its name, which is imported only when it is wanted."""


def _command_meant(word: str) -> str:
    """Advice, if a word that would be taken for GAME is none, and is nearly a command."""
    if not word.isalpha() or Path(word).exists() or (bundled_folder() / word.title()).exists():
        return ""
    return "did you mean '--help'?" if word == "help" else suggest(word, COMMANDS)


class Beltline(click.Group):
    """Takes `play` as the default command, and turns expected failures into messages."""

    def list_commands(self, context: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        return getattr(import_module(f"engine.cli.{name}"), name) if name in COMMANDS else None

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        if not arguments or arguments[0] not in (*COMMANDS, "--help", "-h", "--version"):
            if arguments and (advice := _command_meant(arguments[0])):
                raise click.UsageError(
                    plain(f"there is no command or game '{arguments[0]}'; {advice}"), context
                )
            arguments = ["play", *arguments]
        return super().parse_args(context, arguments)

    def invoke(self, context: click.Context) -> Any:
        guard_terminal()
        try:
            return super().invoke(context)
        except click.ClickException as error:
            error.show(shown := StringIO())
            complain(shown.getvalue().rstrip())
            raise click.exceptions.Exit(error.exit_code) from error
        except ContentError as error:
            complain_of(fault for fault in error.diagnostics if fault.severity == "error")
        except (AuthoringError, DesyncError, ScriptLimitError) as error:
            complain(str(error))
        except MemoryError:
            complain("there is not enough memory for this game")
        except BrokenPipeError:
            raise
        except OSError as error:
            complain(f"{error.filename or 'error'}: {error.strerror or error}")
        raise click.exceptions.Exit(FAILURE)


@click.group(cls=Beltline, context_settings={"help_option_names": ["--help", "-h"]})
@click.version_option(VERSION)
def main() -> None:
    """A beat-'em-up engine that you mod in Lua. With no command, it plays.

    GAME is a pack's folder or zip, an OpenBOR module's folder, zip or .pak, or the name of a bundled
    game. Without it, play and run take Classic, and the tools for modders take the game that you are in.
    """
