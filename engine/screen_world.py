"""The world in which a module's scripts run on the screens outside its levels."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from engine._core.openbor import codes
from engine.arguments import FARTHEST
from engine.formats.openbor.compiler import CompiledModule
from engine.module_world import ModuleWorld
from engine.records import CarriedPlayer, Setup
from engine.world import to_raw
from scripting import Dialect

if TYPE_CHECKING:
    from engine.module_game import ModuleGame
    from engine.succession import Succession


class Pose(NamedTuple):
    """A fighter on the select screen."""

    model: str
    x: int
    y: int
    faces_right: bool
    animation: str
    palette: int


class ScreenWorld(ModuleWorld):
    """The arena with nobody seated. Only its variables and files affect play, so it is not recorded."""

    def __init__(self, game: "ModuleGame", compiled: CompiledModule, setup: Setup, is_first: bool) -> None:
        self.variants: Collection[str] = ()
        """The names for which openborvariant() gives 1, such as `in_titlescreen`."""
        self.entrants: Mapping[int, CarriedPlayer] = {}
        self._is_first = is_first
        self._posed: dict[int, tuple[int, Pose]] = {}
        """By seat, with the entity's handle."""
        super().__init__(game, compiled, setup, len(game.levels))

    def _finish_loading(self) -> None:
        self._simulation.switch_off(codes.MOMENT_LEVEL)
        if not self._is_first:
            self._simulation.switch_off(codes.MOMENT_LOADING)
        super()._finish_loading()

    def _settle(self, succession: "Succession") -> None:
        """A changed script is switched on again, but levelscript has no place here."""
        super()._settle(succession)
        self._simulation.switch_off(codes.MOMENT_LEVEL)

    def _dialect(self) -> Dialect:
        dialect = super()._dialect()
        return dialect._replace(
            services={**dialect.services, "is_showing": self._is_showing, "player_fact": self._player_fact}
        )

    def _is_showing(self, variant: bytes) -> int:
        return int(variant.decode() in self.variants)

    def _player_fact(self, seat: int | None, name: bytes) -> int | bytes | None:
        if seat is None or (player := self.entrants.get(seat)) is None:
            return None
        facts: dict[bytes, int | bytes] = {
            b"name": player["name"].encode("latin-1", errors="replace") if player["lives"] > 0 else b"",
            b"colourmap": player.get("palette", 0),
            b"lives": player["lives"],
            b"score": player["score"],
            b"hasplayed": 1,
        }
        return facts[name]

    def place_in_game(self, set_index: int, entry: int, stage: int) -> None:
        seats = self.game.module.campaigns.sets[set_index].max_players
        place = {"set": set_index, "entry": entry, "stage": max(stage, 0), "max_players": seats}
        self._simulation.bill(self._simulation.billing | place)

    def pose(self, poses: Mapping[int, Pose]) -> None:
        """Keeps an entity for each seat's fighter. All other entities leave with the last of them."""
        with self._simulation.latch:
            self._pose(poses)

    def _pose(self, poses: Mapping[int, Pose]) -> None:
        simulation = self._simulation
        if self._posed and not poses:
            for handle in simulation.handles():
                simulation.dismiss(handle)
        for seat, (handle, shown) in list(self._posed.items()):
            if seat not in poses or poses[seat].model != shown.model:
                simulation.dismiss(handle)
                del self._posed[seat]
        for seat, pose in poses.items():
            handle, before = self._posed.get(seat) or (self._bring_on(pose), None)
            self._posed[seat] = handle, pose
            if before is None or pose.palette != before.palette:
                simulation.recolour(handle, pose.palette)
            if before is None or pose.animation != before.animation:
                simulation.animate(handle, self._compiled.slot_names.index(pose.animation))

    def _bring_on(self, pose: Pose) -> int:
        x, y = (to_raw("place", max(-FARTHEST, min(each, FARTHEST))) for each in (pose.x, pose.y))
        return self._simulation.exhibit(self._model_number(pose.model), x, y, pose.faces_right)

    def render_upon(self, pixels: bytearray, high: int) -> None:
        """Adds to RGB `pixels` the entities, and what scripts drew below `z` = `high`."""
        self._simulation.draw_part(pixels, None, high, True)
