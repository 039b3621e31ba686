"""How far a player has come in one module, in saves/NAME.json."""

from dataclasses import field
from pathlib import Path
from typing import Annotated, Literal

from engine.content.structs import frozen
from engine.formats.openbor.layout import MAX_PLAYERS
from engine.script_services.carrying import checked_variables
from engine.shell.shapes import at_least, to_json
from engine.shell.storage import Json, UserFile, Warn, section


def _fits_the_core(number: int) -> int:
    if number >= 2**31:
        raise ValueError(f"should be less than {2**31}, not {number}")
    return number


def _fits_the_seats(players: list[object]) -> list[object]:
    if len(players) > MAX_PLAYERS:
        raise ValueError(f"should have at most {MAX_PLAYERS} items, not {len(players)}")
    return players


Count = Annotated[int, at_least(0), _fits_the_core]


@frozen
class SavedPlayer:
    name: str
    lives: Count
    score: Count
    palette: Count = 0
    health: Count = 0
    mp: Count = 0
    """These two are 0 for a fresh start."""


@frozen
class SavedGame:
    entry: Count
    """Among the set's levels, scenes and select screens, from 0."""
    stage: Count
    players: Annotated[list[SavedPlayer | None], _fits_the_seats]
    credits: list[Count]
    """By seat."""
    roster: list[str]
    skipselect: list[str] | None = None
    variables: Annotated[list[list[object]], checked_variables] = field(default_factory=list)
    """OpenBOR Script's, as a `carry` has them."""


@frozen
class _SetRecord:
    completions: Count = 0
    game: SavedGame | None = None


@frozen
class _ProgressFile:
    format_version: Literal[1] = 1
    sets: dict[str, _SetRecord] = field(default_factory=dict)
    """By the set's number from 1."""


class Progress:
    def __init__(self, folder: Path, game: str, warn: Warn, writes: bool = True) -> None:
        self._file = UserFile(folder, f"saves/{game}.json", _ProgressFile, {"sets": {}}, warn, writes)

    @property
    def _sets(self) -> dict[str, _SetRecord]:
        return self._file.value.sets

    @property
    def completions(self) -> int:
        """Of all sets together."""
        return sum(record.completions for record in self._sets.values())

    def saved(self, set_index: int) -> SavedGame | None:
        return self._sets.get(str(set_index + 1), _SetRecord()).game

    def save(self, set_index: int, game: SavedGame) -> None:
        self._file.change(lambda data: _record(data, set_index).update(game=to_json(game)))

    def complete(self, set_index: int) -> None:
        def edit(data: Json) -> None:
            record = _record(data, set_index)
            record.update(completions=(record.get("completions") or 0) + 1, game=None)

        self._file.change(edit)


def _record(data: Json, set_index: int) -> Json:
    record: Json = section(section(data, "sets"), str(set_index + 1))
    return record
