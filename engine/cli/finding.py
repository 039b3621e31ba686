"""Which game a command means."""

from pathlib import Path

import click

from engine.cli.output import complain
from engine.cli.shell_words import typed_game
from engine.content.excerpts import TEXT_ENDINGS
from engine.formats.searching import game_around, games_within, is_game

CLASSIC = "Classic"


def named_game(word: str) -> str:
    """A folder or text file within a game stands for that game."""
    path = Path(word)
    could_be_a_part = path.is_dir() or (path.is_file() and word.lower().endswith(TEXT_ENDINGS))
    return str(game_around(path) or word) if could_be_a_part and not is_game(word) else word


def game_at_hand(word: str | None, option: str = "") -> str:
    """The one named, or else the one around the current folder. `option` is what would name it."""
    if word is not None:
        return named_game(word)
    if around := game_around(Path()):
        return str(around)
    advice = "name one, or make one with `beltline new MyPack`"
    if nearby := games_within(Path()):
        words = f"{option} {typed_game(nearby[0])}".lstrip()
        advice = f"go into one, or add `{words}` to the command"
    raise click.UsageError(f"this folder is not in a game; {advice}")


def game_or_classic(word: str | None) -> str:
    """For tools that are of use on Classic too."""
    return str(game_around(Path()) or CLASSIC) if word is None else named_game(word)


def game_to_play(word: str | None) -> str:
    """Classic wherever it is run, which is said aloud inside another game."""
    if word is not None:
        return named_game(word)
    if (around := game_around(Path())) and around.resolve().name != CLASSIC:
        complain(f"note: this plays {CLASSIC}; for the game that you are in, give `.` as GAME")
    return CLASSIC
