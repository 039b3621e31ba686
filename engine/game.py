"""A loaded game, from which worlds are started."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from engine import arguments
from engine._core.classic.cast import DIFFICULTIES
from engine.content.diagnostics import ContentError, Diagnostic, LateFaults, Place, suggest
from engine.content.files import Asset, Files, bundled_folder
from engine.content.reading import Reading
from engine.content.text import composed
from engine.formats.openbor import locate_module
from engine.formats.searching import unwrapped
from engine.records import Carry, Profile, Setup
from engine.world import World

if TYPE_CHECKING:
    from engine.formats.openbor import Module

__all__ = ["DIFFICULTIES", "Game", "load"]

WIDTHS = (320, 400)
DEFAULT_WIDTH = 400
LONGEST_NUMBER = 10
"""Digits; more are taken as a level's name."""


def choose(what: str, wanted: str, known: Iterable[str]) -> str:
    """Forgives letter case, and spaces or hyphens for underscores."""

    def plain(name: str) -> str:
        return composed(name).lower().replace(" ", "_").replace("-", "_")

    wanted, options = arguments.of_type(f"the name of the {what}", wanted, str), list(known)
    for option in [each for each in options if each == wanted] or options:
        if plain(option) == plain(wanted):
            return option
    raise ValueError(
        f"there is no {what} '{wanted}'; {suggest(wanted, options, 'use ' + ', '.join(options))}"
    )


class Game(ABC):
    """Read-only content. Any number of worlds may share it."""

    name: str
    tick_rate: int
    digest: str
    """Changes with any file that can affect play."""
    levels: list[str]
    players: list[str]
    enemies: list[str]
    sounds: list[Asset]
    improvements = False
    """Which rule set a pack asks for."""
    module: "Module | None" = None
    """What the files of an OpenBOR module say; None for a pack."""
    diagnostics: list[Diagnostic]
    """Warnings; errors make `load` raise."""

    def __init__(self, path: Path, overlay: Path | None, thorough: bool, reading: Reading) -> None:
        self._request = path, overlay, thorough
        self._reading = reading
        self.late_faults = LateFaults()
        self._roots = reading.roots
        self.path = path.resolve()
        self.overlay = overlay and overlay.resolve()

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == bundled_folder()

    def on_fault(self, tell: Callable[[Diagnostic], object]) -> None:
        """`tell` hears once of each picture that fails when it is first drawn, and play goes on."""
        if not callable(tell):
            raise TypeError(f"tell must be a function, not {type(tell).__name__}")
        self.late_faults.tell = tell
        self.late_faults.known.update(self.diagnostics)

    @property
    def save_name(self) -> str:
        """What its scores and saved games are kept under, unless another game has taken that."""
        return self.name

    @property
    def sources(self) -> list[Files]:
        """Its own files, with the overlay's, and then those of each pack that it draws on."""
        return self._reading.opened

    def is_overlaid(self, asset: Asset) -> bool:
        overlay = self._request[1]
        return overlay is not None and asset.location.startswith(str(overlay).rstrip(os.sep) + os.sep)

    @property
    def watched(self) -> list[Path]:
        """The folders and archives that it reads from, or that a reload failed in.

        Whoever asks expects them to change, so from then on the game keeps a copy of its files in memory.
        """
        self._reading.hold()
        return list(self._roots)

    def reloaded(self) -> Self:
        """The same game, read again where its files have changed. Raises ContentError.

        This one stays as it is, and its worlds may go on stepping on other threads meanwhile.
        """
        root, overlay, thorough = self._request
        self._reading.hold()
        # A thorough load finds faults late, in work that no memo covers.
        reading = Reading(self._reading, reuses_work=not thorough)
        try:
            with reading.under_way():
                return type(self)(root, overlay, thorough, reading)
        except ContentError:
            self._roots = self._roots | reading.roots
            raise

    @abstractmethod
    def asset(self, path: str) -> Asset | None:
        """A file of the game, or else, for a pack, of Classic."""

    @abstractmethod
    def sound(self, name: str) -> Asset | None: ...

    @abstractmethod
    def profile(self, name: str) -> Profile: ...

    def start(
        self,
        level: str | int | None = None,
        players: Sequence[str | None] | None = None,
        seed: int = 0,
        *,
        difficulty: str = "normal",
        width: int = DEFAULT_WIDTH,
        carry: Carry | None = None,
        invincible: bool = False,
        improvements: bool | None = None,
    ) -> World:
        """`level` is a name or a number from 1. `players` has a fighter, or None, for each seat.

        Raises ValueError for a name that the game does not have.
        """
        if carry is not None and not (isinstance(carry, dict) and not carry):
            arguments.check_carry(carry)
        if players is None:
            players = [each and each["name"] for each in carry["players"]] if carry else self.players[:1]
        players = arguments.by_seat("players", players)
        names = tuple(None if name is None else self.fighter(name) for name in players)
        if not (level is None or isinstance(level, str)):
            level = arguments.whole("level, if it is no name,", level)
        setup = self._setup(seed, difficulty, width, invincible, improvements)
        return self._world(replace(setup, level=self._level_name(level), players=names, carry=carry))

    def arena(
        self,
        seed: int = 0,
        *,
        difficulty: str = "normal",
        width: int = DEFAULT_WIDTH,
        invincible: bool = False,
        improvements: bool | None = None,
    ) -> World:
        """A flat, empty floor 4,000 px long, with no clock, waves or scroll lock."""
        return self._world(self._setup(seed, difficulty, width, invincible, improvements))

    def _setup(
        self, seed: int, difficulty: str, width: int, invincible: bool, improvements: bool | None
    ) -> Setup:
        """Of the arena."""
        return Setup(
            "",
            (),
            arguments.integer("seed", seed),
            choose("difficulty", difficulty, DIFFICULTIES),
            arguments.whole("width", width),
            arguments.flag("invincible", invincible),
            None,
            self.improvements if improvements is None else arguments.flag("improvements", improvements),
        )

    def fighter(self, name: str) -> str:
        """The name as `players` spells it. Raises ValueError if there is no such fighter."""
        return choose("fighter", name, self.players)

    def _level_name(self, level: str | int | None) -> str:
        if level is None:
            return self.levels[0]
        if level not in self.levels and str(level).isdecimal() and len(str(level)) <= LONGEST_NUMBER:
            if not 1 <= int(level) <= len(self.levels):
                raise ValueError(f"there is no level {level}; use 1 to {len(self.levels)}")
            return self.levels[int(level) - 1]
        return choose("level", str(level), self.levels)

    @abstractmethod
    def _world(self, setup: Setup) -> World:
        """A level with no name is the arena."""


def load(
    game: str | os.PathLike[str] = "Classic",
    *,
    overlay: str | os.PathLike[str] | None = None,
    thorough: bool = False,
    cache: Path | None = None,
) -> Game:
    """Loads a pack or an OpenBOR module, from a folder or an archive, or a bundled game by its name.

    Files in `overlay` replace the game's. Raises ContentError with every fault found. `thorough` also
    checks what is otherwise read only when it is needed. `cache` is a folder in which a pack is kept as
    loaded, for a quicker load the next time.
    """
    extra = None if overlay is None else Path(overlay)
    if extra is not None and not extra.is_dir():
        raise ContentError.at(Place(str(extra)), "an overlay must be a folder; check the path")
    reading = Reading()
    with reading.under_way():
        game = unwrapped(os.fspath(game))
        if root := locate_module(game):
            from engine.module_game import ModuleGame

            return ModuleGame(root, extra, thorough, reading)
        from engine.formats.pack.locating import locate_pack
        from engine.pack_game import PackGame

        return PackGame(locate_pack(game), extra, thorough, reading, cache)
