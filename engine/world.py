"""One running level."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NoReturn
from weakref import WeakSet

from engine import arguments
from engine._core.simulation import SEATS, Simulation
from engine._core.surface import Surface
from engine._core.tables import NO_INDEX
from engine.buttons import Button
from engine.content.definitions import PIXEL, Area, Script
from engine.content.files import Asset
from engine.entity import NO_HANDLE, Entity
from engine.limits import limit_warning
from engine.records import Carry, Event, LogLine, Outcome, Seat, Setup, Snapshot
from scripting import Dialect, ScriptHost

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.game import Game
    from engine.reloader import Reloader
    from engine.succession import Succession

MAX_LOG_LINES = 1000
MAX_SCRIPT_ERRORS = 1000
LUA_BUTTONS = {name.lower(): int(button) for name, button in Button.__members__.items() if button}


def to_raw(name: str, pixels: float) -> int:
    return round(arguments.pixels(name, pixels) * PIXEL)


class World(ABC):
    """Made by `Game.start` or `Game.arena`. The same content, seed and buttons give the same world."""

    _lua_constants: ClassVar[Mapping[str, Mapping[str, int]]]
    height: int
    """Of the screen, in pixels."""

    def __init__(
        self,
        game: "Game",
        setup: Setup,
        simulation: Simulation,
        scripts: Sequence[Script],
        sounds: Sequence[Asset],
    ) -> None:
        self.game = game
        self.setup = setup
        self.script_errors: list[str] = []
        """Each distinct fault once, with file and line."""
        self._simulation = simulation
        self._scripts = scripts
        self._sounds = sounds
        self._host: ScriptHost | None = None
        self._log: deque[LogLine] = deque(maxlen=MAX_LOG_LINES)
        self._former_games: WeakSet[Game] = WeakSet()
        self._last_succession: Succession | None = None
        self._pixels: bytearray | None = None
        simulation.script_host = self._run_script
        simulation.limit_host = self._meet_limit

    def __reduce__(self) -> NoReturn:
        raise TypeError("a world cannot be copied or pickled; use snapshot() and restore()")

    def step(self, *buttons: int, ticks: int = 1) -> None:
        """Holds one set of buttons for each player. Raises ScriptLimitError if scripts end the run."""
        if self._simulation.step(buttons, ticks):
            self._attend()

    def _attend(self) -> None:
        if self._simulation.halted and self._host and self._host.fatal_error:
            raise self._host.fatal_error

    def _run_script(self, script: int, entry: int, frame: int) -> int:
        return self._script_host().run(script, entry, frame)

    def _script_host(self) -> ScriptHost:
        """A world gets its Lua runtime when it first needs one."""
        if self._host is None:
            self._host = ScriptHost(
                self._simulation.port, self._scripts, self._lua_constants, self._note, self._dialect()
            )
            if self._host.is_direct:
                self._simulation.use_native_host(self._host.adapter)
        return self._host

    def _dialect(self) -> Dialect | None:
        return None

    def _note(self, kind: str, text: str) -> None:
        if kind == "error":
            if text in self.script_errors or len(self.script_errors) == MAX_SCRIPT_ERRORS:
                return
            self.script_errors.append(text)
        self._log.append(LogLine(kind, text))

    def _meet_limit(self, limit: str, model: int, is_scripted: bool) -> None:
        """The core calls this in the middle of a tick, while any script that is to blame is still running."""
        name = None if model == NO_INDEX else self._model_name(model)
        place = self._host.running_place() if is_scripted and self._host else None
        if place is None and name is not None:
            file = self._model_file(model)
            place = file.location if file else None
        self._note("warning", limit_warning(limit, name, place))

    def read_log(self) -> list[LogLine]:
        """Script output, script errors and warnings since the last call."""
        lines = list(self._log)
        self._log.clear()
        return lines

    def spawn(
        self,
        name: str,
        x: float,
        depth: float,
        *,
        player: int | None = None,
        facing_right: bool = True,
        passive: bool = False,
        contains: str | None = None,
    ) -> Entity:
        """Puts an entity on the floor, idle and vulnerable.

        A passive one is a training dummy. `contains` names the item inside a container.
        """
        name = arguments.of_type("name", name, str)
        player = None if player is None else arguments.seat(player)
        contains = None if contains is None else arguments.of_type("contains", contains, str)
        flags = arguments.flag("facing_right", facing_right), arguments.flag("passive", passive)
        place = to_raw("x", x), to_raw("depth", depth)
        with self._simulation.latch:
            entity = self._entity(self._spawn(name, *place, player, contains))
            entity.set("is_facing_right", flags[0])
            entity.set("is_passive", flags[1])
        return entity

    @abstractmethod
    def _spawn(self, name: str, x: int, depth: int, player: int | None, contains: str | None) -> int:
        """Takes raw coordinates, and returns a handle."""

    def join(
        self, player: int, name: str, lives: int | None = None, *, palette: int = 0, score: int = 0
    ) -> Entity:
        """Seats a new player, or one who is out of lives. This lifts a game over.

        Without `lives` it has as many as a new game gives.
        """
        player = arguments.seat(player)
        lives = None if lives is None else arguments.whole("lives", lives)
        palette, score = arguments.whole("palette", palette), arguments.whole("score", score)
        with self._simulation.latch:
            self._join(player, self._model_number(self.game.fighter(name)), lives, palette, score)
            return self.players[player]

    @abstractmethod
    def _join(self, player: int, model: int, lives: int | None, palette: int, score: int) -> None: ...

    @abstractmethod
    def _entity(self, handle: int) -> Entity: ...

    @abstractmethod
    def _model_number(self, name: str) -> int:
        """Raises ValueError for a name that the game does not have."""

    @abstractmethod
    def _model_name(self, model: int) -> str: ...

    @abstractmethod
    def _model_file(self, model: int) -> Asset | None: ...

    @abstractmethod
    def _slot_name(self, model: int, slot: int) -> str: ...

    @property
    def entities(self) -> list[Entity]:
        return [self._entity(handle) for handle in self._simulation.handles()]

    @property
    def players(self) -> list[Entity]:
        """By seat, up to the last one taken. An empty seat, or one between lives, is not `alive`."""
        seats = [self._simulation.seat(number) for number in range(SEATS)]
        while seats and seats[-1] is None:
            seats.pop()
        return [self._entity(seat[1] if seat else NO_HANDLE) for seat in seats]

    @property
    def seats(self) -> list[Seat]:
        """One for each player who has joined."""
        found = []
        for number in range(SEATS):
            if seat := self._simulation.seat(number):
                entity, opponent = (each if each.alive else None for each in map(self._entity, seat[1:3]))
                found.append(self._describe(seat[0], Seat(number, "", "", None, entity, opponent, *seat[3:])))
        return found

    @abstractmethod
    def _describe(self, model: int, seat: Seat) -> Seat:
        """Adds what depends on the kind of game."""

    @property
    def carry(self) -> Carry:
        carry = Carry(players=[None for _ in self.players])
        for seat in self.seats:
            carry["players"][seat.number] = {"name": seat.name, "lives": seat.lives, "score": seat.score}
        return carry

    @property
    def events(self) -> list[Event]:
        """The sounds and shakes of the last `step`."""
        sounds = self._simulation.sounds()
        return [self._sound_event(*sound) for sound in sounds] + [
            Event("shake", x, ticks=ticks) for ticks, x in self._simulation.shakes()
        ]

    def _sound_event(self, number: int, x: int, rate: int) -> Event:
        return Event("sound", x, self._sounds[number], rate=rate)

    @property
    def tick(self) -> int:
        return self._simulation.tick

    @property
    def outcome(self) -> Outcome | None:
        return self._simulation.outcome

    @property
    def halted(self) -> bool:
        """Whether scripts have ended the run, part-way through a tick."""
        return self._simulation.halted

    @property
    def hits(self) -> int:
        """Hits that players have landed."""
        return self._simulation.hits

    @property
    def kills(self) -> int:
        """Enemies defeated."""
        return self._simulation.kills

    @property
    def script_calls(self) -> int:
        return self._simulation.script_calls

    @property
    def camera(self) -> int:
        """The x of the screen's left edge."""
        return self._simulation.camera

    @property
    def width(self) -> int:
        """Of the screen, in pixels."""
        return self.setup.width

    @property
    @abstractmethod
    def clock(self) -> int | None:
        """What the HUD clock shows; None in a level without one."""

    @property
    def go_timer(self) -> int:
        """Ticks for which the HUD should still point onward."""
        return self._simulation.go_timer

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def music(self) -> Asset | None:
        """Changes when a boss arrives."""

    @property
    def pits(self) -> tuple[Area, ...]:
        """A pack's. For a module's holes, see `floor_at`."""
        return ()

    def checksum(self) -> int:
        """A 53-bit hash of the world, the same on every machine. Lua's own variables are left out."""
        return self._simulation.checksum() >> 11

    def snapshot(self) -> Snapshot:
        with self._simulation.latch:
            return self._snapshot()

    def _snapshot(self) -> Snapshot:
        scripts = self._host.save() if self._host else None
        memory = self._simulation.save()
        return Snapshot(
            self.tick, self.game, self.setup, memory, scripts, tuple(self.script_errors)
        )._sealed()

    def restore(self, saved: Snapshot) -> None:
        """Entities that exist at the snapshot's tick are `alive` again, and later ones are not.

        One from before a reload comes back under the present content. Like `reload`, that raises
        ContentError if its level or a player's fighter has gone.
        """
        if not arguments.of_type("saved", saved, Snapshot)._is_sealed():
            raise ValueError("this snapshot did not come from snapshot(), or has been changed since")
        is_known = saved._game is self.game or saved._game in self._former_games
        if not is_known or saved._setup.width != self.setup.width:
            raise ValueError("this snapshot is of another game or screen width")
        if saved._scripts and saved._scripts.host is not self._host:
            raise ValueError("a snapshot with script state restores only into the world that made it")
        if self._host and self._host.fatal_error:
            raise self._host.fatal_error
        with self._simulation.latch:
            if saved._game is self.game:
                self._put_back(saved)
            else:
                self._reloader().restore(saved)

    def _put_back(self, saved: Snapshot) -> None:
        self._simulation.restore(saved._memory)
        if self._host:
            self._host.restore(saved._scripts)
        self.setup = saved._setup
        self.script_errors = list(saved._script_errors)

    def reload(self, game: "Game") -> None:
        """Goes on, in place, under another edition of its game, such as `game.reloaded()` gives.

        Raises ContentError, and stays as it was, if its level or a player's fighter has gone or a changed
        script cannot start.
        """
        from engine.game import Game

        if not isinstance(game, Game):
            raise TypeError(f"game must be a Game, not {type(game).__name__}")
        if type(game) is not type(self.game):
            raise ValueError("a pack and a module cannot take each other's place")
        if self._host and self._host.fatal_error:
            raise self._host.fatal_error
        with self._simulation.latch:
            former = self.game
            if game is not former:
                self._reloader().reload(game)
                self._former_games.add(former)

    def _reloader(self) -> "Reloader":
        from engine.reloader import Reloader

        return Reloader(self)

    @abstractmethod
    def _succession(self, old: "Game", new: "Game", level: str) -> "Succession": ...

    @abstractmethod
    def _use(self, game: "Game", level: str) -> None:
        """Takes the content of another edition. The world's memory and its scripts' state must follow."""

    def _settle(self, succession: "Succession") -> None:  # noqa: B027
        """Follows a handover."""

    def render_surface(self) -> Surface:
        """A new picture of the scene, as a window takes it. `numpy.asarray` shows it as `render` would."""
        return self._simulation.draw_surface()

    def render(self) -> "NDArray[np.uint8]":
        """The scene without a HUD, as (height, width, 3) RGB; valid until the next call."""
        import numpy as np

        if self._pixels is None:
            self._pixels = bytearray(self.height * self.width * 3)
        self._simulation.draw(self._pixels)
        return np.frombuffer(self._pixels, np.uint8).reshape(self.height, self.width, 3)
