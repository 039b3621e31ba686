"""One running level of an OpenBOR module."""

from collections.abc import Callable, Container, Mapping
from copy import deepcopy
from functools import partial
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, ClassVar, NamedTuple, cast

from engine import arguments
from engine._core.openbor import codes
from engine._core.openbor.glance import glance, seats_with_pickups
from engine._core.openbor.simulation import INVINCIBILITIES, ModuleSimulation
from engine._core.surface import Surface
from engine._core.tables import NO_INDEX
from engine.buttons import Button
from engine.content.diagnostics import suggest
from engine.content.files import Asset
from engine.entity import NO_HANDLE, Entity
from engine.formats.openbor.compiler import CompiledModule
from engine.formats.openbor.constants import constant_in_level
from engine.formats.openbor.events import Track
from engine.formats.openbor.levels import LevelDefinition
from engine.readings import VITAL_FIELDS, SeatReading, Vitals, read_health, read_models, read_seats
from engine.records import Carry, Event, Seat, Setup
from engine.script_services.campaign import CampaignFacts
from engine.script_services.carrying import checked
from engine.script_services.media import Media
from engine.script_services.roster import ModelDesk
from engine.world import LUA_BUTTONS, World
from scripting import Dialect

if TYPE_CHECKING:
    from engine.game import Game
    from engine.module_game import ModuleGame
    from engine.module_succession import ModuleSuccession
    from engine.succession import Succession

ARENA_LIVES = 1
DEEPEST = 2**63 - 1


class _Figure(NamedTuple):
    """A module's icons are indexed pictures, which `game.module` describes."""

    name: str
    display_name: str
    portrait: None = None
    palettes: tuple[()] = ()


class ModuleEntity(Entity):
    __slots__ = ()

    @property
    def name(self) -> str:
        """Its own model's, whatever weapon it holds."""
        return str(self.get("name"))

    @property
    def display_name(self) -> str:
        return str(self.get("alias"))

    @property
    def palette_swaps(self) -> dict[int, int]:
        return {}

    @property
    def animation(self) -> str:
        return str(self.get("animation_name"))


class ModuleWorld(World):
    game: "ModuleGame"
    _simulation: ModuleSimulation
    _lua_constants: ClassVar[Mapping[str, Mapping[str, int]]] = {
        "Button": LUA_BUTTONS,
        "Invincible": INVINCIBILITIES,
    }

    def __init__(self, game: "ModuleGame", compiled: CompiledModule, setup: Setup, level: int) -> None:
        self._campaign = CampaignFacts(game.module, level)
        simulation = ModuleSimulation(
            compiled.tables, compiled.view, level, setup.seed % 2**64, setup.invincible
        )
        self._desk = ModelDesk(game.module, compiled.model_numbers)
        super().__init__(game, setup, simulation, compiled.scripts, compiled.sounds)
        self.height = game.module.video.height
        self._compiled = compiled
        self._media = Media(compiled, partial(self._note, "warning"))
        self._figures = [_Figure(model.name, model.name) for model in compiled.models]
        self._carried = checked(setup.carry.get("scripts") if setup.carry else None)
        self.save_count = 0
        """Goes up whenever a script saves a file."""
        simulation.bill(self._campaign.billing(setup.carry))
        for seat, credits in enumerate(self._campaign.credits(setup)):
            simulation.set_credits(seat, credits)
        with simulation.latch:
            self._finish_loading()
            self._seat_players(setup)

    def _seat_players(self, setup: Setup) -> None:
        carried = dict(enumerate(setup.carry["players"])) if setup.carry else {}
        for number, name in enumerate(setup.players):
            kept = carried.get(number)
            if name is not None and kept is None:
                self._join(number, self._model_number(name), None, 0, 0)
            elif name is not None and kept is not None and kept["lives"] > 0:
                extras = kept.get("palette", 0), kept.get("health", 0), kept.get("mp", 0)
                self._simulation.join(number, self._model_number(name), kept["lives"], kept["score"], *extras)

    def _finish_loading(self) -> None:
        self._simulation.finish_loading()

    def _succession(self, old: "Game", new: "Game", level: str) -> "Succession":
        from engine.module_succession import ModuleSuccession

        return ModuleSuccession(cast("ModuleGame", old), cast("ModuleGame", new), level)

    def _use(self, game: "Game", level: str) -> None:
        game = self.game = cast("ModuleGame", game)
        compiled = self._compiled = game.compiled
        self._simulation.use_content(compiled.tables)
        self._simulation.use_view(compiled.view)
        self._scripts, self._sounds = compiled.scripts, compiled.sounds
        self._figures[:] = [_Figure(model.name, model.name) for model in compiled.models]
        self._campaign = CampaignFacts(game.module, game.level_number(level))
        self._desk.use(game.module, compiled.model_numbers)
        self._media.use(compiled)

    def _settle(self, succession: "Succession") -> None:
        self._simulation.bill(cast("ModuleSuccession", succession).billing_after(self._simulation.billing))

    def _dialect(self) -> Dialect:
        # Even for Lua alone, since a reload may bring OpenBOR Script into the same runtime.
        import engine._core.openbor.script.declared  # noqa: F401

        services: dict[str, Callable[..., object]] = {
            "constant": self._constant,
            "note_save": self._note_save,
            "model_fact": self._desk.fact,
            "offer_model": self._desk.offer,
            **self._campaign.services,
            **self._media.services,
        }
        return Dialect(codes.named("LOCAL_"), services, self._carried["variables"], self._carried["files"])

    @property
    def offers(self) -> dict[str, bool]:
        """The players that scripts have put on offer or taken off it, for the front end to take."""
        return self._desk.offers

    def _note_save(self) -> None:
        self.save_count += 1

    def _constant(self, name: bytes) -> int | float | None:
        return constant_in_level(name.decode("latin-1"), self.depth_limits)

    def _model_number(self, name: str) -> int:
        number = self._compiled.model_numbers.get(name.lower())
        if number is None:
            known = [figure.name for figure in self._figures]
            raise ValueError(f"there is no model '{name}'; {suggest(name, known, 'check models.txt')}")
        if not self._compiled.models[number].animations:
            raise ValueError(f"the model '{name}' has no animation to show")
        return number

    def _spawn(self, name: str, x: int, depth: int, player: int | None, contains: str | None) -> int:
        loot = NO_INDEX if contains is None else self._model_number(contains)
        seat = NO_INDEX if player is None else player
        return self._simulation.spawn(self._model_number(name), x, depth, seat, loot)

    def _join(self, player: int, model: int, lives: int | None, palette: int, score: int) -> None:
        if lives is None:
            entries = self.game.module.campaigns.levels[self._simulation.level :]
            lives = max(entries[0][0].lives, 1) if entries else ARENA_LIVES
        self._simulation.join(player, model, lives, score, palette, 0, 0)

    def _sound_event(self, number: int, x: int, rate: int) -> Event:
        sound, levels, loops = self._media.mix(number)
        return Event("sound", x, sound, rate=rate, levels=levels, loops=loops)

    @property
    def script_depths(self) -> list[int]:
        """Each `z` at which scripts have drawn in this picture, from back to front."""
        return self._simulation.script_depths()

    def render_part(self, pixels: bytearray | Surface, low: int | None, high: int) -> None:
        """For laying a HUD between what scripts drew: adds that from `z` = `low` to just below `high`.

        A bytearray holds RGB. Without `low`, the pixels are first filled with the scene.
        """
        low = None if low is None else arguments.whole("low", low, -DEEPEST, DEEPEST)
        high = arguments.whole("high", high, -DEEPEST, DEEPEST)
        if isinstance(pixels, Surface):
            self._simulation.draw_surface_part(pixels, low, high)
        else:
            self._simulation.draw_part(arguments.of_type("pixels", pixels, bytearray), low, high)

    def read_seats(self) -> list[SeatReading | None]:
        """What a HUD shows of each player; None for a seat that has no lives."""
        return read_seats(self._simulation, self._figures)

    @property
    def seats_with_pickups(self) -> list[int]:
        """The numbers of the `seats` that have a `pickup`."""
        return seats_with_pickups(self._simulation)

    def glance(self) -> bytes:
        """Cheap, and changes with `read_seats`, `clock`, `time_over`, `joining_barred` and `go_direction`."""
        return glance(self._simulation, VITAL_FIELDS)

    def read_health(self, entity: Vitals) -> int:
        """What its bar shows now. It is apart from the rest because it glides, changing on every tick."""
        return read_health(self._simulation, arguments.of_type("entity", entity, Vitals).handle)

    def read_models(self, names: Container[str]) -> list[Vitals]:
        """The same of the entities that have those names."""
        return read_models(self._simulation, arguments.collection("names", names))

    def _entity(self, handle: int) -> Entity:
        return ModuleEntity(self._simulation, self._figures, handle or NO_HANDLE)

    def _model_name(self, model: int) -> str:
        return self._figures[model].name

    def _model_file(self, model: int) -> Asset | None:
        return self.game.asset(self._compiled.models[model].path)

    def _slot_name(self, model: int, slot: int) -> str:
        return self._compiled.slot_names[slot] if slot != NO_INDEX else ""

    def _describe(self, model: int, seat: Seat) -> Seat:
        _, best_streak, credits_won, pickup = self._simulation.pilot(seat.number)
        name = self._figures[model].name
        return seat._replace(
            name=name,
            display_name=name,
            best_streak=best_streak,
            credits_won=credits_won,
            pickup=None if pickup is None else self._figures[pickup].name,
        )

    @property
    def carry(self) -> Carry:
        carry = super().carry
        for seat, (player, entity) in enumerate(zip(carry["players"], self.players, strict=True)):
            if player:
                player["palette"] = self._simulation.pilot(seat)[0]
            if player and entity.alive:
                player["health"], player["mp"] = entity.health, entity.get("mp")
        with self._simulation.latch:
            variables, files = (
                self._host.carried()
                if self._host
                else deepcopy((self._carried["variables"], self._carried["files"]))
            )
        if variables or files:
            carry["scripts"] = {"variables": variables, "files": files}
        return carry

    def held(self, player: int) -> Button:
        """The buttons that a player held in the last tick."""
        return Button(self._simulation.held(arguments.seat(player)))

    def last_hit_tick(self, player: int) -> int:
        """When a player last landed a hit; 0 before the first."""
        return self._simulation.last_hit_tick(arguments.seat(player))

    def floor_at(self, x: float, depth: float, *, platforms: bool = True) -> float | None:
        """The height of the top of whatever is at that point; None over a hole."""
        return self._simulation.floor_at(
            arguments.pixels("x", x), arguments.pixels("depth", depth), platforms
        )

    @property
    def level(self) -> LevelDefinition:
        """What its file says."""
        return self._compiled.levels[self._simulation.level]

    @property
    def depth_limits(self) -> tuple[int, int]:
        """The far and the near edge of the floor."""
        level = self._compiled.rows.levels[self._simulation.level]
        return level["far_depth"], level["near_depth"]

    @property
    def clock(self) -> int | None:
        return self._simulation.clock

    @property
    def title(self) -> str:
        return PureWindowsPath(self._compiled.levels[self._simulation.level].path).stem or "Arena"

    @property
    def track(self) -> Track | None:
        """None until the level or a script has named any music."""
        number = self._simulation.track
        return None if number is None else self._media.track(number)

    @property
    def music(self) -> Asset | None:
        return self.track.music if self.track else None

    @property
    def music_loop(self) -> int:
        """Where the music repeats from, as the level gives it."""
        return self.track.loop_offset if self.track else 0

    @property
    def music_gain(self) -> float:
        """From 1 down to 0 during a `musicfade`."""
        return self._simulation.music_gain

    @property
    def branch(self) -> str | None:
        """The label that the exit taken leads to, or else the one that a script has chosen."""
        if (number := self._simulation.branch) is not None:
            return self._compiled.texts[number]
        return self._simulation.jump.decode(errors="replace") or None

    @property
    def camera_y(self) -> int:
        """How far the screen has scrolled down, or a lift has travelled."""
        return self._simulation.camera_y

    @property
    def go_direction(self) -> int:
        """1 if the level leads right, -1 if left, else 0."""
        return self._simulation.go_direction

    @property
    def is_waiting(self) -> bool:
        """Whether a `wait` has stopped the scrolling."""
        return self._simulation.is_waiting

    @property
    def time_over(self) -> bool:
        """For two seconds after the clock has run out."""
        return self._simulation.time_over

    @property
    def joining_barred(self) -> bool:
        return self._simulation.joining_barred

    @property
    def slow_motion(self) -> bool:
        return self.slowdown > 1

    @property
    def slowdown(self) -> int:
        """How many times slower to present it: 2 as the last boss falls, or what a script asks for."""
        return self._simulation.slowdown

    @property
    def may_pause(self) -> bool:
        return not self._simulation.billing["forbids_pause"]

    @property
    def fades_out(self) -> bool:
        return not self._simulation.billing["skips_fade"]

    @property
    def is_final(self) -> bool:
        """Whether a script has ended the game, so that nobody may continue."""
        return self._simulation.is_final

    @property
    def is_shut_down(self) -> bool:
        """Whether it did so by shutdown(), which skips the closing screens too."""
        return self._simulation.is_shut_down

    def credits(self, player: int) -> int:
        """Those left to a player, as scripts see them."""
        return self._simulation.credits(arguments.seat(player))

    def set_credits(self, player: int, credits: int) -> None:
        self._simulation.set_credits(arguments.seat(player), arguments.whole("credits", credits))
