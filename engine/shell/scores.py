"""Each game's best scores, in scores.json."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from engine.formats.pack.record import Record
from engine.shell.storage import Json, UserFile, Warn, section

PLACES = 8


class Score(Record):
    initials: str = ""
    score: int = Field(ge=0)
    fighter: str = ""
    stage: int = 1
    """The number of the level reached."""
    finished: bool = False


class _ScoresFile(Record):
    format_version: Literal[1] = 1
    games: dict[str, list[Score]] = Field(default_factory=dict)


class HighScores:
    def __init__(self, folder: Path, game: str, warn: Warn, places: int = PLACES) -> None:
        self._file = UserFile(folder / "scores.json", _ScoresFile, {"games": {}}, warn)
        self._game = game
        self._places = places

    @property
    def table(self) -> list[Score]:
        """Best first; of equal scores, the earlier."""
        scores = _ScoresFile.model_validate(self._file.data).games.get(self._game, [])
        return sorted(scores, key=lambda each: -each.score)[: self._places]

    def placed(self, scores: dict[int, Score]) -> dict[int, Score]:
        """Those that would be in the table if all were added."""
        best = sorted([*self.table, *scores.values()], key=lambda each: -each.score)[: self._places]
        return {
            seat: score
            for seat, score in scores.items()
            if score.score and any(score is each for each in best)
        }

    def add(self, score: Score) -> None:
        def edit(data: Json) -> None:
            entries = section(section(data, "games"), self._game, list)
            entries.append(score.model_dump(by_alias=True, include=set(Score.model_fields)))
            entries.sort(key=lambda each: -Score.model_validate(each).score)
            del entries[self._places :]

        self._file.change(edit)
