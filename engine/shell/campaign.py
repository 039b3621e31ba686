"""One game, from its first level to its last. All that affects play goes through the recorder."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine import Button, Carry, Game, Seat, World
from engine.replay import Recorder
from engine.shell.scores import Score
from engine.shell.settings import IMPROVEMENTS, Options

CLEAR_BONUS = 5000
TIME_BONUS = 50
"""For each count left on the clock."""
HEALTH_BONUS = 50
"""For each hit point."""


class Bonus(NamedTuple):
    clear: int
    time: int
    health: int


class Campaign:
    def __init__(
        self,
        game: Game,
        recorder: Recorder,
        options: Options,
        fighters: Mapping[int, str],
        seed: int,
        level: str | None = None,
    ) -> None:
        self._recorder = recorder
        self._options = options
        self._seed = seed
        self.fighters = dict(fighters)
        """The latest of each seat that has played."""
        self.credits = dict.fromkeys(fighters, options.credits)
        self.best: dict[int, Score] = {}
        """Continuing zeroes a score, so each seat's highest is kept here."""
        self.world = self._begin(game, level, dict.fromkeys(fighters, (options.lives, 0)))
        self.is_on_first_level = True

    def _begin(self, game: Game, level: str | None, lives_and_scores: Mapping[int, tuple[int, int]]) -> World:
        carry = Carry(players=[None] * (max(lives_and_scores, default=-1) + 1))
        for seat, (lives, score) in lives_and_scores.items():
            carry["players"][seat] = {"name": self.fighters[seat], "lives": lives, "score": score}
        world = game.start(
            level,
            seed=self._seed,
            difficulty=self._options.difficulty,
            width=self._options.width,
            carry=carry,
            improvements=IMPROVEMENTS[self._options.rules],
        )
        self._recorder.begin(world)
        return world

    @property
    def _game(self) -> Game:
        return self.world.game

    @property
    def stage(self) -> int:
        """The level's number, from 1."""
        return self._game.levels.index(self.world.setup.level) + 1

    @property
    def survivors(self) -> list[Seat]:
        return [seat for seat in self.world.seats if seat.lives]

    def step(self, buttons: Sequence[Button] = ()) -> None:
        self._recorder.step(*buttons[: len(self.world.players)])

    def may_join(self, seat: int) -> bool:
        return self.credits.get(seat, 1) > 0

    def join(self, seat: int, fighter: str) -> None:
        """A seat's first entry is free, and each later one takes a credit."""
        self.note_scores()
        self.credits[seat] = self.credits.get(seat, self._options.credits + 1) - 1
        self.fighters[seat] = fighter
        self._recorder.join(seat, fighter, lives=self._options.lives)

    def bonuses(self) -> dict[int, Bonus]:
        time = TIME_BONUS * (self.world.clock or 0)
        return {
            seat.number: Bonus(
                CLEAR_BONUS, time, HEALTH_BONUS * max(seat.entity.health if seat.entity else 0, 0)
            )
            for seat in self.survivors or self.world.seats
        }

    def note_scores(self, bonuses: Mapping[int, Bonus] | None = None) -> None:
        for seat in self.world.seats:
            bonus = bonuses.get(seat.number) if bonuses else None
            score = seat.score + sum(bonus or ())
            if seat.number not in self.best or score > self.best[seat.number].score:
                finished = bonus is not None and self.stage == len(self._game.levels)
                self.best[seat.number] = Score(
                    score=max(score, 0), fighter=seat.name, stage=self.stage, finished=finished
                )

    def advance(self, bonuses: Mapping[int, Bonus]) -> bool:
        """Pays the bonuses and begins the next level. Returns false if there is none."""
        self.note_scores(bonuses)
        if self.stage == len(self._game.levels):
            return False
        kept = {
            seat.number: (seat.lives or 1, seat.score + sum(bonuses[seat.number]))
            for seat in self.world.seats
            if seat.number in bonuses
        }
        self.world = self._begin(self._game, self._game.levels[self.stage], kept)
        self.is_on_first_level = False
        return True
