"""A loaded game, from which worlds are started."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from engine._core.classic.cast import DIFFICULTIES
from engine._core.simulation import SEATS
from engine.content.compiler import CompiledGame
from engine.content.definitions import PIXEL, GameDefinition, Level
from engine.content.diagnostics import ContentError, Diagnostic, Place, Report, suggest
from engine.content.files import Asset, bundled_folder
from engine.records import Carry, Profile, Setup
from engine.world import World

__all__ = ["DIFFICULTIES", "Game", "load"]

PUNCH_SLOTS = slice(29, 31)
WIDTHS = (320, 400)
DEFAULT_WIDTH = 400
ARENA = Level(
    name="",
    display_name="Arena",
    length=4000,
    far_depth=120,
    near_depth=216,
    start_x=60,
    start_depth=184,
    is_arena=True,
)


def _choose(what: str, wanted: str, known: Iterable[str]) -> str:
    """Forgives letter case, and spaces or hyphens for underscores."""

    def plain(name: str) -> str:
        return name.lower().replace(" ", "_").replace("-", "_")

    options = list(known)
    for option in [each for each in options if each == wanted] or options:
        if plain(option) == plain(wanted):
            return option
    raise ValueError(
        f"there is no {what} '{wanted}'; {suggest(wanted, options, 'use ' + ', '.join(options))}"
    )


class Game:
    """Read-only content. Any number of worlds may share it."""

    def __init__(
        self, definition: GameDefinition, diagnostics: list[Diagnostic], path: Path, overlay: Path | None
    ) -> None:
        self._definition = definition
        self._compiled = CompiledGame(definition, [*definition.levels, ARENA])
        self.name = definition.name
        self.path = path.resolve()
        self.overlay = overlay and overlay.resolve()
        self.tick_rate = definition.tick_rate
        self.diagnostics = diagnostics
        """Warnings; errors make `load` raise."""
        self.digest = definition.digest
        """Changes with any file that can affect play."""
        self.levels = [level.name for level in definition.levels]
        self.players = [name for name, key in definition.names.items() if definition.models[key].playable]
        self.enemies = [
            name
            for name, key in definition.names.items()
            if definition.models[key].role in ("commoner", "enemy")
        ]
        self.sounds = list(definition.sounds.values())
        self.improvements = definition.improvements
        """Which rule set the pack asks for."""

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == bundled_folder()

    def asset(self, path: str) -> Asset | None:
        """A file of the game, or else of Classic."""
        return self._definition.find_asset(path)

    def sound(self, name: str) -> Asset | None:
        return self._definition.sounds.get(name)

    def profile(self, name: str) -> Profile:
        model = self._definition.models[
            self._definition.names[_choose("entity", name, self._definition.names)]
        ]
        strikes = {
            (slot, attack.strike): attack.damage
            for slot, animation in enumerate(model.animations[PUNCH_SLOTS])
            for attack in (animation.attacks if animation else ())
        }
        speeds = model.walk_speed / PIXEL, model.jump_impulse / PIXEL
        power = sum(strikes.values()) / max(len(strikes), 1)
        return Profile(model.name, model.display_name, model.portrait, model.preview, *speeds, power)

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
        if players is None:
            players = [each and each["name"] for each in carry["players"]] if carry else self.players[:1]
        if isinstance(players, str) or len(players) > SEATS:
            raise ValueError(f"players must be a list of at most {SEATS} names")
        names = tuple(None if name is None else self.fighter(name) for name in players)
        improved = self.improvements if improvements is None else improvements
        return self._world(
            Setup(self._level_name(level), names, seed, difficulty, width, invincible, carry, improved)
        )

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
        improved = self.improvements if improvements is None else improvements
        return self._world(Setup(ARENA.name, (), seed, difficulty, width, invincible, None, improved))

    def fighter(self, name: str) -> str:
        """The name as `players` spells it. Raises ValueError if there is no such fighter."""
        return _choose("fighter", name, self.players)

    def _level_name(self, level: str | int | None) -> str:
        if level is None:
            return self.levels[0]
        if level not in self.levels and str(level).isdecimal():
            if not 1 <= int(level) <= len(self.levels):
                raise ValueError(f"there is no level {level}; use 1 to {len(self.levels)}")
            return self.levels[int(level) - 1]
        return _choose("level", str(level), self.levels)

    def _world(self, setup: Setup) -> World:
        if setup.width not in WIDTHS:
            raise ValueError(f"width must be {' or '.join(map(str, WIDTHS))}, not {setup.width}")
        difficulty = _choose("difficulty", setup.difficulty, DIFFICULTIES)
        return World(self, self._compiled, replace(setup, difficulty=difficulty))


def load(
    game: str | os.PathLike[str] = "Classic",
    *,
    overlay: str | os.PathLike[str] | None = None,
    thorough: bool = False,
) -> Game:
    """Loads a pack's folder or zip, or a bundled pack by name. Files in `overlay` replace the game's.

    Raises ContentError with every fault found. `thorough` checks the bundled pictures too.
    """
    from engine.formats.pack import load_pack, locate_pack

    root = locate_pack(os.fspath(game))
    extra = None if overlay is None else Path(overlay)
    if extra is not None and not extra.is_dir():
        raise ContentError.at(Place(str(extra)), "an overlay must be a folder; check the path")
    report = Report()
    return Game(load_pack(root, extra, report, thorough), report.diagnostics, root, extra)
