"""The fight that `--spawn` starts, in which the beaten come back."""

from collections import Counter
from collections.abc import Sequence

from engine import Entity, Setup, World
from engine.module_world import ModuleWorld
from engine.shell.cabinet import Cabinet
from engine.shell.dev.timeline import Timeline
from engine.shell.module.hud import Lobby
from engine.shell.module.presenter import ModulePresenter
from engine.shell.screens.base import Bookmark, Bout, Screen
from engine.shell.settings import IMPROVEMENTS
from engine.shell.sprite import Frame

ROUND_SECONDS = 2
"""Between looks at who is left."""
PACK_FLOOR = (152, 216)
"""The depths that a pack's fighters start between."""
PLAYERS_SHARE, FOES_SHARE = 0.3, 0.75
"""Of the screen's width."""
LANES = (0.5, 0.2, 0.8, 0.35, 0.65)
"""Shares of the floor's depth."""
STAGGER = 14
"""Pixels between neighbours."""


def _is_beaten(entity: Entity) -> bool:
    return bool(entity.health <= 0 < entity.get("max_health"))


class Arena(Bout):
    """Who comes back, and when, follows from the world alone, so rewinding has nothing else to undo."""

    fades_in = False

    def __init__(self, cabinet: Cabinet, timeline: Timeline, opening: Setup, spawns: Sequence[str]) -> None:
        """Raises ValueError for a name that cannot be spawned."""
        super().__init__(cabinet)
        self._timeline = timeline
        self._fighters = {seat: name for seat, name in enumerate(opening.players) if name}
        self._spawns = spawns
        options = cabinet.settings.options
        self._world = cabinet.game.arena(
            opening.seed,
            difficulty=options.difficulty,
            width=options.width,
            improvements=IMPROVEMENTS[options.rules],
        )
        self._fill()
        timeline.begin(self._world)

    @property
    def world(self) -> World:
        return self._world

    def bookmark(self) -> Bookmark:
        return lambda: None

    def take_up(self, world: World) -> None:
        self._world = world

    def _place(self, share: float, number: int) -> tuple[float, float]:
        world = self._world
        far, near = world.depth_limits if isinstance(world, ModuleWorld) else PACK_FLOOR
        x = world.camera + round(share * world.width) + STAGGER * (number % len(LANES) - number // len(LANES))
        return x, round(far + LANES[number % len(LANES)] * (near - far))

    def _vacant_seats(self) -> list[int]:
        """A pack brings back a player who has a life left."""
        is_pack = self._world.game.module is None
        taken = {seat.number for seat in self._world.seats if seat.entity or (is_pack and seat.lives)}
        return [seat for seat in self._fighters if seat not in taken]

    def _missing(self) -> list[tuple[int, str]]:
        """Nobody, until every enemy among them is beaten."""
        others = [each for each in self._world.entities if not each.get("player_number")]
        left = Counter(each.name for each in others if not _is_beaten(each))
        enemies = [name for name in self._spawns if name in self._world.game.enemies]
        if any(left[name] for name in enemies):
            return []
        missing = []
        for number, name in enumerate(self._spawns):
            left[name] -= 1
            if left[name] < 0:
                missing.append((number, name))
        return missing

    def _fill(self) -> None:
        world = self._world
        for seat in self._vacant_seats():
            world.spawn(self._fighters[seat], *self._place(PLAYERS_SHARE, seat), player=seat)
        for number, name in self._missing():
            world.spawn(name, *self._place(FOES_SHARE, number), facing_right=False)

    def update(self) -> Screen | None:
        cabinet, world = self.cabinet, self._world
        is_due = world.tick % (ROUND_SECONDS * cabinet.game.tick_rate) == 0
        if is_due and (self._vacant_seats() or self._missing()):
            try:
                self._timeline.perform(lambda _: self._fill())
            except ValueError as error:
                cabinet.warn(f"the arena cannot be refilled: {error}")
        self._timeline.step(*map(cabinet.seating.held, range(len(world.players))))
        cabinet.follow(world)
        return None

    def draw(self) -> Frame:
        presenter, world = self.cabinet.presenter, self._world
        if isinstance(presenter, ModulePresenter) and isinstance(world, ModuleWorld):
            return presenter.frame_with(world, Lobby([], {}))
        return presenter.frame(world)

    def close(self) -> None:
        self.cabinet.drain_log(self._world)
