"""How far a player has come in one module, in saves/NAME.json."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.formats.openbor.layout import MAX_PLAYERS
from engine.formats.pack.record import Record
from engine.script_services.carrying import checked_variables
from engine.shell.storage import Json, UserFile, Warn, section

Count = Annotated[int, Field(ge=0, lt=2**31)]


class SavedPlayer(Record):
    name: str
    lives: Count
    score: Count
    palette: Count = 0
    health: Count = 0
    mp: Count = 0
    """These two are 0 for a fresh start."""


class SavedGame(Record):
    entry: Count
    """Among the set's levels, scenes and select screens, from 0."""
    stage: Count
    players: list[SavedPlayer | None] = Field(max_length=MAX_PLAYERS)
    credits: list[Count]
    """By seat."""
    roster: list[str]
    skipselect: list[str] | None = None
    variables: Annotated[list[list[object]], AfterValidator(checked_variables)] = Field(default_factory=list)
    """OpenBOR Script's, as a `carry` has them."""


class _SetRecord(Record):
    completions: Count = 0
    game: SavedGame | None = None


class _ProgressFile(Record):
    format_version: Literal[1] = 1
    sets: dict[str, _SetRecord] = Field(default_factory=dict)
    """By the set's number from 1."""


class Progress:
    def __init__(self, folder: Path, game: str, warn: Warn) -> None:
        self._file = UserFile(folder / "saves" / f"{game}.json", _ProgressFile, {"sets": {}}, warn)

    @property
    def _sets(self) -> dict[str, _SetRecord]:
        return _ProgressFile.model_validate(self._file.data).sets

    @property
    def completions(self) -> int:
        """Of all sets together."""
        return sum(record.completions for record in self._sets.values())

    def saved(self, set_index: int) -> SavedGame | None:
        return self._sets.get(str(set_index + 1), _SetRecord()).game

    def save(self, set_index: int, game: SavedGame) -> None:
        self._file.change(lambda data: _record(data, set_index).update(game=game.model_dump(by_alias=True)))

    def complete(self, set_index: int) -> None:
        def edit(data: Json) -> None:
            record = _record(data, set_index)
            record.update(completions=(record.get("completions") or 0) + 1, game=None)

        self._file.change(edit)


def _record(data: Json, set_index: int) -> Json:
    record: Json = section(section(data, "sets"), str(set_index + 1))
    return record
