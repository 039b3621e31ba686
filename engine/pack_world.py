"""One running level of a pack."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, cast

from engine._core.classic.cast import DIFFICULTIES, LIVES
from engine._core.classic.items import ITEM_MODES
from engine._core.classic.modes import MODES
from engine._core.classic.simulation import HEIGHT, PackSimulation
from engine._core.tables import NO_INDEX
from engine.content.compiler import CompiledGame
from engine.content.definitions import Area, Level
from engine.content.diagnostics import suggest
from engine.content.files import Asset
from engine.entity import NO_HANDLE, Entity
from engine.records import Seat, Setup
from engine.world import LUA_BUTTONS, World

if TYPE_CHECKING:
    from engine.game import Game
    from engine.pack_game import PackGame
    from engine.succession import Succession


class PackWorld(World):
    _simulation: PackSimulation
    _lua_constants: ClassVar[Mapping[str, Mapping[str, int]]] = {
        "Mode": MODES,
        "ItemMode": ITEM_MODES,
        "Button": LUA_BUTTONS,
    }
    height = HEIGHT

    def __init__(self, game: "Game", compiled: CompiledGame, setup: Setup) -> None:
        simulation = PackSimulation(
            compiled.tables,
            compiled.sprites,
            [level.name for level in compiled.levels].index(setup.level),
            setup.seed % 2**64,
            setup.width,
            DIFFICULTIES.index(setup.difficulty),
            setup.invincible,
            setup.improvements,
        )
        super().__init__(game, setup, simulation, compiled.scripts, compiled.sounds)
        self._compiled = compiled
        self._figures = list(compiled.models)
        """Entities share it, so a reload changes it in place."""
        self._null_slots: set[tuple[str, int]] = set()
        carried = dict(enumerate(setup.carry["players"])) if setup.carry else {}
        for number, name in enumerate(setup.players):
            if name is not None:
                kept = carried.get(number)
                lives, score = (kept["lives"], kept["score"]) if kept else (LIVES, 0)
                simulation.join(number, compiled.model_numbers[name], lives, score)
        simulation.furnish()

    def _attend(self) -> None:
        super()._attend()
        played = {(self._model_name(model), slot) for model, slot in self._simulation.null_slots()}
        for name, slot in sorted(played - self._null_slots):
            self._null_slots.add((name, slot))
            self._note("warning", f"'{name}' played slot {slot}, which is null; fill it in animationsLogic")

    def _succession(self, old: "Game", new: "Game", level: str) -> "Succession":
        from engine.succession import PackSuccession

        return PackSuccession(cast("PackGame", old), cast("PackGame", new), level)

    def _use(self, game: "Game", level: str) -> None:
        compiled = self._compiled = cast("PackGame", game).compiled
        self._simulation.use_content(compiled.tables)
        self._simulation.use_sprites(compiled.sprites)
        self.game, self._scripts, self._sounds = game, compiled.scripts, compiled.sounds
        self._figures[:] = compiled.models

    def _spawn(self, name: str, x: int, depth: int, player: int | None, contains: str | None) -> int:
        model = self._model_number(name)
        contents = NO_INDEX if contains is None else self._model_number(contains)
        if contains is not None and self._compiled.models[contents].role != "item":
            raise ValueError(f"'{contains}' is not an item")
        if player is not None and self._compiled.models[model].role in ("item", "effect"):
            raise ValueError(f"a player must have a fighter, not {name}")
        return self._simulation.spawn(model, x, depth, NO_INDEX if player is None else player, contents)

    def _model_number(self, name: str) -> int:
        numbers = self._compiled.model_numbers
        if name not in numbers:
            name = next((each for each in numbers if each.lower() == name.lower()), name)
        if name not in numbers:
            raise ValueError(
                f"there is no entity '{name}'; {suggest(name, numbers, 'check its folder name')}"
            )
        return numbers[name]

    def _join(self, player: int, model: int, lives: int | None, palette: int, score: int) -> None:
        if palette:
            raise ValueError("a pack's players wear their own colours; leave out the palette")
        self._simulation.join(player, model, LIVES if lives is None else lives, score)

    def _entity(self, handle: int) -> Entity:
        return Entity(self._simulation, self._figures, handle or NO_HANDLE)

    def _model_name(self, model: int) -> str:
        return self._compiled.models[model].name

    def _model_file(self, model: int) -> Asset | None:
        return self.game.asset(f"Entities/{self._model_name(model)}/logic.json")

    def _slot_name(self, model: int, slot: int) -> str:
        animations = self._compiled.models[model].animations
        animation = animations[slot] if 0 <= slot < len(animations) else None
        return f"{animation.name} ({slot})" if animation and animation.name else f"slot {slot}"

    def _describe(self, model: int, seat: Seat) -> Seat:
        fighter = self._compiled.models[model]
        return seat._replace(name=fighter.name, display_name=fighter.display_name, portrait=fighter.portrait)

    @property
    def clock(self) -> int | None:
        return self._simulation.clock

    @property
    def _level(self) -> Level:
        return self._compiled.levels[self._simulation.level]

    @property
    def title(self) -> str:
        return self._level.display_name

    @property
    def music(self) -> Asset | None:
        return (self._simulation.boss_met and self._level.boss_music) or self._level.music

    @property
    def pits(self) -> tuple[Area, ...]:
        return self._level.pits
