"""`beltline new`"""

from collections.abc import Callable
from pathlib import Path

import click

from engine.authoring.games import add_to_game, equip_game, folder_to_edit, start_game
from engine.authoring.workplace import Addition, Workplace
from engine.cli.finding import game_at_hand
from engine.cli.output import plain
from engine.cli.shell_words import typed, typed_game
from engine.content.diagnostics import suggest

in_option = click.option(
    "--in",
    "game",
    metavar="GAME",
    help="The game's folder; the default is the one that you are in.",
)


class New(click.Group):
    """Takes a word that is none of its commands for the name of a game."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        first, *rest = arguments or ["--help"]
        if first in ("--help", "-h", *self.commands):
            return super().parse_args(context, arguments)
        if not first.startswith("-") and rest and rest[0] not in ("--module", "--help", "-h"):
            kinds = [name for name in self.commands if name != "game"]
            advice = suggest(first, kinds, f"use {', '.join(kinds)}, or give only the name of a new game")
            raise click.UsageError(plain(f"cannot make a new '{first}'; {advice}"), context)
        return super().parse_args(context, ["game", *arguments])


def _show_columns(heading: str, rows: dict[str, str]) -> None:
    width = max(map(len, rows))
    click.secho(plain(heading), bold=True)
    for left, right in rows.items():
        click.echo(plain(f"  {left:{width}}  ") + click.style(right, dim=True))


def _tell(addition: Addition, steps: dict[str, str]) -> None:
    _show_columns(f"{addition.summary}:", {str(file): purpose for file, purpose in addition.files.items()})
    for note in addition.notes:
        click.echo(plain(f"\n{note}"))
    click.echo()
    _show_columns("Next:", {command: f"# {purpose}" for command, purpose in steps.items()})


def _root(game: str | None) -> Path:
    return folder_to_edit(Path(game_at_hand(game, "--in")))


def _add(game: str | None, add: Callable[[Workplace], Addition]) -> tuple[Addition, str]:
    """With the game as it is typed in a command."""
    root = _root(game)
    return add_to_game(root, add), typed_game(root)


@click.group(cls=New, subcommand_metavar="NAME [--module] | COMMAND [ARGS]...")
def new() -> None:
    """Start a game, or add an enemy, fighter or level to one.

    `beltline new MyPack` makes a pack that plays at once; with --module, an OpenBOR module.
    """


@new.command("game")
@click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
@click.option("--module", "as_module", is_flag=True, help="Make an OpenBOR module instead of a pack.")
def new_game(folder: Path, as_module: bool) -> None:
    """Make a game in the folder NAME. The word `game` is optional."""
    addition = start_game(folder, as_module)
    game = typed_game(folder)
    steps = {
        f"beltline {game}": "play it",
        f"beltline {game} --dev --spawn {addition.key}": "fight him while you edit his script",
        f"beltline test {game}": "run its tests",
        f"beltline new enemy Brute --in {game}": "add an enemy of your own",
    }
    _tell(addition, steps)


@new.command()
@click.argument("name")
@click.option("--from", "base", metavar="ENTITY", help="Whose pictures and moves it starts with.")
@click.option("--replace", is_flag=True, help="Give it a script that replaces the native AI.")
@in_option
def enemy(name: str, base: str | None, replace: bool, game: str | None) -> None:
    """Add an enemy, with an AI script and its tests."""
    addition, path = _add(game, lambda workplace: workplace.add_enemy(name, base, replace))
    steps = {
        f"beltline {path} --dev --spawn {typed(addition.key)}": "meet him; saved edits show at once",
        f"beltline test {path}": "run the tests",
    }
    _tell(addition, steps)


@new.command()
@click.argument("name")
@click.option("--from", "base", metavar="ENTITY", help="Whose pictures and moves it starts with.")
@in_option
def fighter(name: str, base: str | None, game: str | None) -> None:
    """Add a fighter for players to choose, with tests."""
    addition, path = _add(game, lambda workplace: workplace.add_fighter(name, base))
    steps = {
        f"beltline {path} --dev --player {typed(addition.key)}": "play; saved edits show at once",
        f"beltline test {path}": "run the tests",
    }
    _tell(addition, steps)


@new.command()
@click.argument("name")
@click.option("--from", "base", metavar="LEVEL", help="The level that it starts as a copy of.")
@in_option
def level(name: str, base: str | None, game: str | None) -> None:
    """Add a level."""
    addition, path = _add(game, lambda workplace: workplace.add_level(name, base))
    steps = {
        f"beltline {path} --dev --level {typed(addition.key)}": "play it; saved edits show at once",
        f"beltline run {path} --level {typed(addition.key)} --bot": "see whether the bot clears it",
    }
    _tell(addition, steps)


@new.command("editor-files")
@in_option
def editor_files(game: str | None) -> None:
    """Write or refresh the schemas and Lua stubs that editors use."""
    draft, notes = equip_game(_root(game))
    written = dict.fromkeys(map(str, draft.created), "new") | dict.fromkeys(
        map(str, draft.changed), "updated"
    )
    if written:
        _show_columns("Wrote:", written)
    else:
        click.echo("The editor files are up to date.")
    for note in notes:
        click.echo(plain(note))
