"""A loaded pack."""

from pathlib import Path

from engine.arguments import of_type
from engine.content.compiler import CompiledGame
from engine.content.definitions import PIXEL, GameDefinition, Level
from engine.content.diagnostics import Report
from engine.content.files import Asset
from engine.content.reading import Reading
from engine.game import WIDTHS, Game, choose
from engine.pack_world import PackWorld
from engine.records import Profile, Setup

PUNCH_SLOTS = slice(29, 31)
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


class PackGame(Game):
    def __init__(
        self, root: Path, overlay: Path | None, thorough: bool, reading: Reading, cache: Path | None = None
    ) -> None:
        report = Report()
        super().__init__(root, overlay, thorough, reading)
        if cache and not thorough:
            from engine.formats.pack.cache import load_through

            definition = load_through(cache, root, overlay, report, reading)
        else:
            from engine.formats.pack.loading import load_pack

            definition = load_pack(root, overlay, report, thorough, reading)
        self._definition = definition
        self.diagnostics = report.diagnostics
        self._compiled = CompiledGame(definition, [*definition.levels, ARENA], self.late_faults)
        models = {name: definition.models[key] for name, key in definition.names.items()}
        self.name = definition.name
        self.tick_rate = definition.tick_rate
        self.digest = definition.digest
        self.levels = [level.name for level in definition.levels]
        self.players = [name for name, model in models.items() if model.playable]
        self.enemies = [name for name, model in models.items() if model.role in ("commoner", "enemy")]
        self.sounds = list(definition.sounds.values())
        self.improvements = definition.improvements

    @property
    def definition(self) -> GameDefinition:
        return self._definition

    @property
    def compiled(self) -> CompiledGame:
        return self._compiled

    def asset(self, path: str) -> Asset | None:
        return self._definition.find_asset(of_type("path", path, str))

    def sound(self, name: str) -> Asset | None:
        sounds, name = self._definition.sounds, of_type("name", name, str)
        return sounds.get(name) or next(
            (sounds[each] for each in sounds if each.lower() == name.lower()), None
        )

    def profile(self, name: str) -> Profile:
        model = self._definition.models[
            self._definition.names[choose("entity", name, self._definition.names)]
        ]
        strikes = {
            (slot, attack.strike): attack.damage
            for slot, animation in enumerate(model.animations[PUNCH_SLOTS])
            for attack in (animation.attacks if animation else ())
        }
        speeds = model.walk_speed / PIXEL, model.jump_impulse / PIXEL
        power = sum(strikes.values()) / max(len(strikes), 1)
        return Profile(model.name, model.display_name, model.portrait, model.preview, *speeds, power)

    def _world(self, setup: Setup) -> PackWorld:
        if setup.width not in WIDTHS:
            raise ValueError(f"width must be {' or '.join(map(str, WIDTHS))}, not {setup.width}")
        return PackWorld(self, self._compiled, setup)
