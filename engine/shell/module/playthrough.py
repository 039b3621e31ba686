"""One game of one set, from its first entry to its last. All that affects play goes through the recorder."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Self

from engine import Carry, Setup
from engine.formats.openbor.campaigns import Entry, LevelSet
from engine.formats.openbor.levels import LevelDefinition
from engine.formats.openbor.module import Module
from engine.formats.openbor.text import saturate
from engine.module_world import ModuleWorld
from engine.records import CarriedPlayer
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.progress import SavedGame, SavedPlayer
from engine.shell.module.roster import Choice, Roster
from engine.shell.scores import Score
from engine.shell.screens.base import Bookmark

HIGHEST_SCORE = 999_999_999
SAVES_PLAYERS = 2
"""Of `cansave`."""
CLEARS_SCORE, ADDS_A_POINT = 1, 2
"""Of `continuescore`."""


def resumable_games(cabinet: ModuleCabinet) -> dict[int, SavedGame]:
    """By set. A game that no longer fits the module is left out."""
    return {
        index: saved
        for index, owner in enumerate(cabinet.module.campaigns.sets)
        if owner.saves and (saved := cabinet.progress.saved(index)) and saved.entry < len(owner.entries)
    }


def _place_of(cabinet: ModuleCabinet, level: str) -> tuple[int, int]:
    """Its set, and its position there."""
    campaigns = cabinet.module.campaigns
    owner, entry = campaigns.levels[cabinet.game.levels.index(level)]
    set_index = next(index for index, each in enumerate(campaigns.sets) if each is owner)
    return set_index, owner.entries.index(entry)


class Playthrough:
    def __init__(self, cabinet: ModuleCabinet, set_index: int) -> None:
        self._cabinet = cabinet
        self.set_index = set_index
        self.roster = Roster(self._module, self.set, cabinet.progress.completions)
        self.position = 0
        self.stage = 1
        self.players: dict[int, CarriedPlayer] = {}
        """Each seat that has played, as it was when it last entered or left a level."""
        self.choosing: dict[int, Choice] = {}
        """The seats that have paid to join, and have yet to."""
        self.longest_rushes: dict[int, int] = {}
        self.forced: Sequence[str] | None = None
        """By seat, the models of the `skipselect` that is in force."""
        self._credits: dict[int, int] = {}
        self._variables: list[list[object]] = []
        self._saves_kept = 0
        self._branch: str | None = None
        self._is_worth_saving = False
        """Not at the first level, so that a new game does not at once replace the saved one."""
        self._keeps_progress = True
        self.world: ModuleWorld
        if (first := self.entry) and first.kind == "skipselect":
            self.forced = first.players

    @classmethod
    def opening_at(cls, cabinet: ModuleCabinet, opening: Setup) -> Self:
        """Such a game may begin anywhere, so it leaves the player's progress alone."""
        set_index, position = _place_of(cabinet, opening.level)
        game = cls(cabinet, set_index)
        game._keeps_progress = False
        game.position, game.stage = position, game.set.stage_at(position)
        for seat, name in enumerate(opening.players):
            if name:
                game.enter(seat, Choice(name))
        return game

    @property
    def _module(self) -> Module:
        return self._cabinet.module

    @property
    def set(self) -> LevelSet:
        return self._module.campaigns.sets[self.set_index]

    @property
    def entry(self) -> Entry | None:
        """None after the last."""
        return self.set.entries[self.position] if self.position < len(self.set.entries) else None

    @property
    def level(self) -> LevelDefinition:
        return self._module.levels[self.set.entries[self.position].number - 1]

    @property
    def survivors(self) -> dict[int, CarriedPlayer]:
        return {seat: player for seat, player in sorted(self.players.items()) if player["lives"] > 0}

    def advance(self) -> None:
        """A branch that no entry is labelled with leads to the next."""
        entries, branch = self.set.entries, self._branch and self._branch.lower()
        following = next(
            (at for at, entry in enumerate(entries) if entry.branch == branch), self.position + 1
        )
        self.position = len(entries) if entries[self.position].after == "end" else following
        self._branch = None

    def _purse(self, seat: int) -> int:
        return 0 if self._module.campaigns.rules.shares_credits else seat

    def credits(self, seat: int) -> int:
        return self._credits.get(self._purse(seat), self.set.credits)

    def add_credits(self, seat: int, count: int) -> None:
        self._credits[self._purse(seat)] = max(saturate(self.credits(seat) + count), 0)

    def refund_joiners(self) -> None:
        for seat in self.choosing:
            self.add_credits(seat, 1)
        self.choosing.clear()

    def choice(self, seat: int) -> Choice:
        return Choice(self.players[seat]["name"], self.players[seat].get("palette", 0))

    def others(self, seat: int) -> list[Choice]:
        choices = {each: self.choice(each) for each in self.survivors} | self.choosing
        return [choice for each, choice in choices.items() if each != seat]

    def forced_choice(self, seat: int) -> Choice | None:
        name = self.roster.spell(self.forced[seat]) if self.forced and seat < len(self.forced) else None
        return Choice(name) if name else None

    def _seat(self, seat: int, choice: Choice, lives: int, score: int) -> None:
        self.players[seat] = {"name": choice.name, "lives": lives, "score": score, "palette": choice.palette}

    def enter(self, seat: int, choice: Choice) -> None:
        """Between levels, for a credit."""
        self.add_credits(seat, -1)
        self._seat(seat, choice, self.set.lives, self._score_to_continue_with(seat))

    def recast(self, seat: int, choice: Choice) -> None:
        """Between levels. The new fighter is unhurt."""
        self._seat(seat, choice, self.players[seat]["lives"], self.players[seat]["score"])

    def skip_select(self, names: Sequence[str]) -> None:
        self.forced = names
        for seat in self.survivors:
            self.recast(seat, self.forced_choice(seat) or self.choice(seat))

    def _score_to_continue_with(self, seat: int) -> int:
        if seat not in self.players or self.set.continue_score == CLEARS_SCORE:
            return 0
        return min(self.players[seat]["score"] + (self.set.continue_score == ADDS_A_POINT), HIGHEST_SCORE)

    def start_level(self) -> None:
        level, cabinet = self.level, self._cabinet
        if cabinet.backstage:
            self._variables = cabinet.backstage.take_variables()
        if self._keeps_progress and self._is_worth_saving and self.set.saves and not level.nosave:
            cabinet.progress.save(self.set_index, self._as_saved())
        self._is_worth_saving = True
        self.stage = self.stage if level.stagenumber is None else level.stagenumber
        self.roster.amend(level.allowselect, level.models_wanted)
        survivors = deepcopy(self.survivors)  # the world's setup must not change as they do
        carry = Carry(players=[survivors.get(seat) for seat in range(max(survivors) + 1)])
        carry["credits"] = [self.credits(seat) for seat in range(self.set.max_players)]
        carry["stage"] = self.stage
        if self._variables or cabinet.script_saves.files:
            carry["scripts"] = {"variables": self._variables, "files": cabinet.script_saves.files}
        name = cabinet.game.levels[self.set.entries[self.position].number - 1]
        world = cabinet.game.start(name, seed=cabinet.take_seed(), carry=carry)
        assert isinstance(world, ModuleWorld)
        self.world, self._saves_kept = world, 0
        cabinet.recorder.begin(self.world)

    def watch_level(self) -> None:
        """Call after each tick. Notes who is out of lives, the credits left, and what scripts saved."""
        if self._saves_kept != self.world.save_count and (scripts := self.world.carry.get("scripts")):
            self._saves_kept = self.world.save_count
            self._cabinet.script_saves.keep(scripts["files"])
        while self.world.offers:
            self.roster.offer(*self.world.offers.popitem())
        for seat in self.world.seats:
            self.players[seat.number] |= {"lives": seat.lives, "score": seat.score}
        for number in range(self.set.max_players):
            self._credits[self._purse(number)] = self.world.credits(number)

    def bookmark(self) -> Bookmark:
        """Within a level."""
        kept = deepcopy((self.players, self.choosing, self._credits))

        def go_back() -> None:
            self.players, self.choosing, self._credits = deepcopy(kept)

        return go_back

    def take_up(self, world: ModuleWorld) -> None:
        """The module may have been edited, so that the level has another place in it."""
        self.world = world
        self.set_index, self.position = _place_of(self._cabinet, world.setup.level)
        offered = self.roster.offered
        self.roster = Roster(self._module, self.set, self._cabinet.progress.completions)
        for name in set(offered) - set(self.roster.offered):
            self.roster.offer(name, True)
        self.roster.amend(offered)
        self.choosing = {
            seat: choice if self.roster.spell(choice.name) else self.roster.first([])
            for seat, choice in self.choosing.items()
        }

    def pay_to_join(self, seat: int) -> None:
        """In a level, where the world keeps the count."""
        self.add_credits(seat, -1)
        self._cabinet.recorder.set_credits(seat, self.credits(seat))

    def join_level(self, seat: int) -> None:
        choice, score = self.choosing.pop(seat), self._score_to_continue_with(seat)
        self._seat(seat, choice, self.set.lives, score)
        self._cabinet.recorder.join(seat, choice.name, self.set.lives, palette=choice.palette, score=score)

    def _keep_variables(self, variables: list[list[object]]) -> None:
        self._variables = variables
        if self._cabinet.backstage:
            self._cabinet.backstage.give_variables(variables)

    def finish_level(self) -> None:
        carry = self.world.carry
        self.players |= {seat: player for seat, player in enumerate(carry["players"]) if player}
        self._keep_variables(carry["scripts"]["variables"] if "scripts" in carry else [])
        self.longest_rushes = {seat.number: seat.best_streak for seat in self.world.seats}
        self._branch = self.world.branch

    def add_score(self, seat: int, points: int) -> bool:
        """Returns whether that earned a life."""
        player, per_life = self.players[seat], self._module.rules.lifescore
        before, player["score"] = player["score"], min(player["score"] + points, HIGHEST_SCORE)
        earned = player["score"] // per_life - before // per_life if per_life > 0 else 0
        player["lives"] = saturate(player["lives"] + earned)
        return earned > 0

    def end_stage(self) -> None:
        self.stage += 1
        for seat in self.survivors:
            self.recast(seat, self.choice(seat))

    def complete(self) -> None:
        if self._keeps_progress:
            self._cabinet.progress.complete(self.set_index)

    def scores(self) -> dict[int, Score]:
        return {
            seat: Score(
                score=max(player["score"], 0),
                fighter=player["name"],
                stage=self.stage,
                finished=not self.entry,
            )
            for seat, player in self.players.items()
        }

    def _as_saved(self) -> SavedGame:
        seats, survivors = range(max(self.set.max_players, max(self.players) + 1)), self.survivors
        return SavedGame(
            entry=self.position,
            stage=self.stage,
            players=[SavedPlayer(**survivors[seat]) if seat in survivors else None for seat in seats],
            credits=[self.credits(seat) for seat in seats],
            roster=self.roster.offered,
            variables=self._variables,
            skipselect=None if self.forced is None else list(self.forced),
        )

    def resume(self, saved: SavedGame) -> None:
        """Unless the set saves its players, or if the module has lost them, they are still to be chosen."""
        self.position, self.stage, self.forced = saved.entry, saved.stage, saved.skipselect
        self.roster.amend(saved.roster)
        self._keep_variables(saved.variables)
        if self.set.saves != SAVES_PLAYERS:
            return
        for seat, player in enumerate(saved.players):
            if player and (name := self.roster.spell(player.name)):
                self._seat(seat, Choice(name, player.palette), player.lives, player.score)
                if player.health:
                    self.players[seat] |= {"health": player.health, "mp": player.mp}
        if self.survivors:
            self._credits = dict(enumerate(saved.credits))
