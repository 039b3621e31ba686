"""What the window shows from tick to tick: a game that is played, or a replay."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Protocol

from engine import Button, Game, Setup, World
from engine.replay import Recorder

BANNER_SECONDS = 4
HINT_SECONDS = 6


class Programme(Protocol):
    world: World
    takes_input: bool

    def advance(self, buttons: Sequence[Button], guest_seats: Sequence[int]) -> bool:
        """Runs a tick or begins another world. Returns false when nothing is left to show."""

    def play_again(self) -> None: ...

    @property
    def offers_again(self) -> bool: ...

    @property
    def is_at_rest(self) -> bool:
        """Whether ticks have stopped until the player chooses."""

    @property
    def shows_hint(self) -> bool: ...


def _start(game: Game, setup: Setup) -> World:
    return game.start(**asdict(setup))


def _next_seed(seed: int) -> int:
    """One step of a full-period generator, so that no seed comes round again soon."""
    return (seed * 1664525 + 1013904223) % 2**32


class Campaign:
    """A game's levels in order, from the world given. All that affects play goes through the recorder."""

    takes_input = True

    def __init__(self, world: World, recorder: Recorder) -> None:
        self._game = world.game
        self._recorder = recorder
        self._opening = world
        self._earlier_errors: list[str] = []
        self._ticks_since_outcome = 0
        self.world = world
        recorder.begin(world)

    @property
    def script_errors(self) -> list[str]:
        return list(dict.fromkeys(self._earlier_errors + self.world.script_errors))

    @property
    def _next_level(self) -> str | None:
        levels, level = self._game.levels, self.world.setup.level
        later = levels[levels.index(level) + 1 :] if level in levels else []
        return later[0] if later and self.world.outcome == "cleared" else None

    @property
    def _has_shown_banner(self) -> bool:
        return self._ticks_since_outcome >= BANNER_SECONDS * self._game.tick_rate

    @property
    def offers_again(self) -> bool:
        return self.world.outcome is not None and self._next_level is None

    @property
    def is_at_rest(self) -> bool:
        return self._has_shown_banner and self.offers_again

    @property
    def shows_hint(self) -> bool:
        world = self.world
        return world is self._opening and world.tick < HINT_SECONDS * self._game.tick_rate and not world.hits

    def advance(self, buttons: Sequence[Button], guest_seats: Sequence[int]) -> bool:
        if self.world.outcome is None:
            self._admit(guest_seats)
            self._recorder.step(*buttons[: len(self.world.players)])
        elif self._has_shown_banner and (level := self._next_level):
            self._begin(replace(self.world.setup, level=level, carry=self.world.carry))
        else:
            self._ticks_since_outcome += 1
            self._recorder.step()
        return True

    def play_again(self) -> None:
        self._begin(replace(self._opening.setup, seed=_next_seed(self.world.setup.seed)))

    def _admit(self, guest_seats: Sequence[int]) -> None:
        """A newcomer gets the fighter that fewest are using."""
        for number in guest_seats:
            seats = self.world.seats
            if self._game.players and all(seat.number != number for seat in seats):
                in_use = [seat.name for seat in seats]
                self._recorder.join(number, min(self._game.players, key=in_use.count))

    def _begin(self, setup: Setup) -> None:
        """Everyone who has a seat keeps it."""
        players = tuple(each["name"] if each else None for each in self.world.carry["players"])
        self._earlier_errors = self.script_errors
        self._ticks_since_outcome = 0
        self.world = _start(self._game, replace(setup, players=players))
        self._recorder.begin(self.world)


class Playback:
    """Worlds that something else steps."""

    takes_input = offers_again = is_at_rest = shows_hint = False

    def __init__(self, first: World, rest: Iterator[World]) -> None:
        self.world = first
        self._rest = rest

    def advance(self, buttons: Sequence[Button], guest_seats: Sequence[int]) -> bool:
        world = next(self._rest, None)
        self.world = world or self.world
        return world is not None

    def play_again(self) -> None:
        """Never offered."""
