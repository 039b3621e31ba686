"""A loaded OpenBOR module."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from engine._core.openbor import codes
from engine.arguments import of_type
from engine.content.definitions import PIXEL
from engine.content.diagnostics import ContentError, Report
from engine.content.files import Asset
from engine.content.reading import Reading
from engine.formats.openbor import TICK_RATE, Module, load_module
from engine.formats.openbor.compiler import CompiledModule
from engine.game import Game, choose
from engine.module_world import ModuleWorld
from engine.records import CarriedScripts, Carry, Profile, Setup
from engine.screen_world import ScreenWorld

TICKS_PER_SPEED_UNIT = 2


def _told_apart(paths: Iterable[str]) -> Iterator[str]:
    """A file that several sets play is a different level in each."""
    seen = Counter[str]()
    for path in paths:
        seen[path] += 1
        yield path if seen[path] == 1 else f"{path} ({seen[path]})"


class ModuleGame(Game):
    module: Module
    tick_rate = TICK_RATE

    def __init__(self, root: Path, overlay: Path | None, thorough: bool, reading: Reading) -> None:
        report = Report()
        super().__init__(root, overlay, thorough, reading)
        module = self.module = load_module(root, overlay, report, thorough, reading)
        self._compiled = CompiledModule(module)
        report.raise_errors()
        self.diagnostics = report.diagnostics
        report.listener = self.late_faults.hear
        self.name = module.name
        self.digest = module.digest
        self.levels = list(_told_apart(level.path for level in module.levels))
        self.players = list(module.players)
        self.enemies = [model.name for model in module.models if model.type == codes.TYPE_ENEMY]
        self.sounds = list(self._compiled.sounds)

    @property
    def save_name(self) -> str:
        """Many games are called `bor.pak`. How one opens tells it apart, and outlasts most edits."""
        opening = (self.module.campaigns.levels[0][0].name, self.levels[0], self.players[0])
        mark = zlib.crc32("\n".join(opening).lower().encode())
        return f"{self.name}-{mark:08x}"

    @property
    def compiled(self) -> CompiledModule:
        return self._compiled

    def reloaded(self) -> Self:
        game = super().reloaded()
        game.compiled.props.keep_numbers_of(self.compiled.props)
        return game

    def asset(self, path: str) -> Asset | None:
        return self.module.source.find(of_type("path", path, str))

    def sound(self, name: str) -> Asset | None:
        return self.asset(f"data/sounds/{of_type('name', name, str)}.wav")

    def profile(self, name: str) -> Profile:
        name = choose("model", name, (model.name for model in self.module.models))
        number = self._compiled.model_numbers[name.lower()]
        traits = self._compiled.module_rows.traits[number]
        speeds = (traits[key] / PIXEL / TICKS_PER_SPEED_UNIT for key in ("speed", "jump_height"))
        damages = [
            self._compiled.first_damage(number, codes.slot_in(codes.ANI_ATTACK, attack - 1))
            for attack in traits["chain"][:2]
            if attack > 0
        ]
        return Profile(
            name, name, None, None, next(speeds), next(speeds), sum(damages) / max(len(damages), 1)
        )

    def fighter(self, name: str) -> str:
        """Any model of type `player` will do, even one that no select screen offers."""
        others = (model.name for model in self.module.models if model.type == codes.TYPE_PLAYER)
        return choose("fighter", name, dict.fromkeys([*self.players, *others]))

    def screen_world(self, seed: int, scripts: CarriedScripts, is_first: bool) -> ScreenWorld:
        """For the front end. loading.c runs only in the first."""
        carry = Carry(players=[], scripts=scripts)
        setup = Setup("", (), seed, "normal", self.module.video.width, False, carry, self.improvements)
        return ScreenWorld(self, self._compiled, setup, is_first)

    def _level_name(self, level: str | int | None) -> str:
        """The default is the first that is not broken. A module with none does not load."""
        if level is None:
            return next(
                name for name, each in zip(self.levels, self.module.levels, strict=True) if not each.fault
            )
        paths = {name.replace("\\", "/").lower(): name for name in self.levels}
        return paths.get(str(level).replace("\\", "/").lower()) or super()._level_name(level)

    def level_number(self, name: str) -> int:
        """From 0. The arena, which has no name, comes last."""
        return self.levels.index(name) if name else len(self.levels)

    def _world(self, setup: Setup) -> ModuleWorld:
        """The module's video mode sets the width, and its sets of levels stand in for difficulty."""
        number = self.level_number(setup.level)
        if fault := self._compiled.levels[number].fault:
            raise ContentError(fault)
        return ModuleWorld(self, self._compiled, replace(setup, width=self.module.video.width), number)
