"""Each game's best scores, in scores.json."""

from dataclasses import field
from pathlib import Path
from typing import Annotated, Literal

from engine.content.structs import frozen
from engine.shell.shapes import at_least, to_json
from engine.shell.storage import Json, UserFile, Warn, section

PLACES = 8


@frozen
class Score:
    initials: str = ""
    score: Annotated[int, at_least(0)] = field(kw_only=True)
    fighter: str = ""
    stage: int = 1
    """The number of the level reached."""
    finished: bool = False


@frozen
class _ScoresFile:
    format_version: Literal[1] = 1
    games: dict[str, list[Score]] = field(default_factory=dict)


class HighScores:
    def __init__(
        self, folder: Path, game: str, warn: Warn, places: int = PLACES, writes: bool = True
    ) -> None:
        self._file = UserFile(folder, "scores.json", _ScoresFile, {"games": {}}, warn, writes)
        self._game = game
        self._places = places

    @property
    def table(self) -> list[Score]:
        """Best first; of equal scores, the earlier."""
        scores = self._file.value.games.get(self._game, [])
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
            points = [each.score for each in (*self._file.value.games.get(self._game, []), score)]
            ranked = sorted(zip(points, [*entries, to_json(score)], strict=True), key=lambda pair: -pair[0])
            entries[:] = [entry for _, entry in ranked[: self._places]]

        self._file.change(edit)
