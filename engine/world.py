"""One running level."""

import math
from collections import deque
from typing import TYPE_CHECKING

from engine._core.classic.cast import DIFFICULTIES, LIVES
from engine._core.classic.items import ITEM_MODES
from engine._core.classic.modes import MODES
from engine._core.simulation import HEIGHT, SEATS, Simulation
from engine._core.tables import NO_INDEX
from engine.buttons import Button
from engine.content.compiler import CompiledGame
from engine.content.definitions import PIXEL, Area, Level
from engine.content.diagnostics import suggest
from engine.content.files import Asset
from engine.entity import NO_HANDLE, Entity
from engine.records import Carry, Event, LogLine, Outcome, Seat, Setup, Snapshot
from scripting import ScriptHost

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.game import Game

MAX_LOG_LINES = 1000
LUA_CONSTANTS = {
    "Mode": MODES,
    "ItemMode": ITEM_MODES,
    "Button": {name.lower(): int(button) for name, button in Button.__members__.items() if button},
}


def _to_raw(name: str, pixels: float) -> int:
    if not (math.isfinite(pixels) and abs(pixels) <= 32767):
        raise ValueError(f"{name} must be within 32767 pixels of 0, not {pixels}")
    return round(pixels * PIXEL)


class World:
    """Made by `Game.start` or `Game.arena`. The same content, seed and buttons give the same world."""

    def __init__(self, game: "Game", compiled: CompiledGame, setup: Setup) -> None:
        self.game = game
        self.setup = setup
        self.script_errors: list[str] = []
        """Each distinct fault once, with file and line."""
        self._compiled = compiled
        self._host: ScriptHost | None = None
        self._log: deque[LogLine] = deque(maxlen=MAX_LOG_LINES)
        self._null_slots: set[tuple[int, int]] = set()
        self._pixels: bytearray | None = None
        self._simulation = Simulation(
            compiled.tables,
            compiled.sprites,
            [level.name for level in compiled.levels].index(setup.level),
            setup.seed % 2**64,
            setup.width,
            DIFFICULTIES.index(setup.difficulty),
            setup.invincible,
            setup.improvements,
        )
        self._simulation.script_host = self._run_script
        carried = dict(enumerate(setup.carry["players"])) if setup.carry else {}
        for number, name in enumerate(setup.players):
            if name is not None:
                kept = carried.get(number)
                lives, score = (kept["lives"], kept["score"]) if kept else (LIVES, 0)
                self._simulation.join(number, compiled.model_numbers[name], lives, score)
        self._simulation.furnish()

    def step(self, *buttons: int, ticks: int = 1) -> None:
        """Holds one set of buttons for each player. Raises ScriptMemoryError if scripts end the run."""
        if self._simulation.step(buttons, ticks):
            self._attend()

    def _attend(self) -> None:
        if self._simulation.halted and self._host and self._host.fatal_error:
            raise self._host.fatal_error
        for model, slot in set(self._simulation.null_slots()) - self._null_slots:
            self._null_slots.add((model, slot))
            name = self._compiled.models[model].name
            self._note("warning", f"'{name}' played slot {slot}, which is null; fill it in animationsLogic")

    def _run_script(self, script: int) -> int:
        """A world gets its Lua runtime when it first needs one."""
        if self._host is None:
            self._host = ScriptHost(self._simulation.port, self._compiled.scripts, LUA_CONSTANTS, self._note)
            if self._host.is_direct:
                self._simulation.use_native_host(self._host.adapter)
        return self._host.run(script)

    def _note(self, kind: str, text: str) -> None:
        if kind == "error":
            if text in self.script_errors:
                return
            self.script_errors.append(text)
        self._log.append(LogLine(kind, text))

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
        model = self._model_number(name)
        contents = NO_INDEX if contains is None else self._model_number(contains)
        if contains is not None and self._compiled.models[contents].role != "item":
            raise ValueError(f"'{contains}' is not an item")
        if player is not None and (player < 0 or self._compiled.models[model].role in ("item", "effect")):
            raise ValueError(
                f"player must be from 0 to {SEATS - 1} and have a fighter, not {player} and {name}"
            )
        seat = NO_INDEX if player is None else player
        place = _to_raw("x", x), _to_raw("depth", depth)
        entity = self._entity(self._simulation.spawn(model, *place, seat, contents))
        entity.set("is_facing_right", bool(facing_right))
        entity.set("is_passive", bool(passive))
        return entity

    def _model_number(self, name: str) -> int:
        numbers = self._compiled.model_numbers
        if name not in numbers:
            raise ValueError(
                f"there is no entity '{name}'; {suggest(name, numbers, 'check its folder name')}"
            )
        return numbers[name]

    def join(self, player: int, name: str, lives: int = LIVES) -> Entity:
        """Seats a new player, or one who is out of lives, with no score. This lifts a game over."""
        self._simulation.join(player, self._model_number(self.game.fighter(name)), lives, 0)
        return self.players[player]

    def _entity(self, handle: int) -> Entity:
        return Entity(self._simulation, self._compiled.models, handle or NO_HANDLE)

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
                model = self._compiled.models[seat[0]]
                entity, opponent = (each if each.alive else None for each in map(self._entity, seat[1:3]))
                found.append(
                    Seat(number, model.name, model.display_name, model.portrait, entity, opponent, *seat[3:])
                )
        return found

    @property
    def carry(self) -> Carry:
        carry = Carry(players=[None for _ in self.players])
        for seat in self.seats:
            carry["players"][seat.number] = {"name": seat.name, "lives": seat.lives, "score": seat.score}
        return carry

    @property
    def events(self) -> list[Event]:
        """The sounds and shakes of the last `step`."""
        sounds = self._compiled.sounds
        return [Event("sound", x, sound=sounds[number]) for number, x in self._simulation.sounds()] + [
            Event("shake", x, ticks=ticks) for ticks, x in self._simulation.shakes()
        ]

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
    def clock(self) -> int | None:
        """What the HUD clock shows; None in a level without one."""
        return self._simulation.clock

    @property
    def go_timer(self) -> int:
        """Ticks for which the HUD should still point onward."""
        return self._simulation.go_timer

    @property
    def _level(self) -> Level:
        return self._compiled.levels[self._simulation.level]

    @property
    def title(self) -> str:
        return self._level.display_name

    @property
    def music(self) -> Asset | None:
        """Changes when a boss arrives."""
        return (self._simulation.boss_met and self._level.boss_music) or self._level.music

    @property
    def pits(self) -> tuple[Area, ...]:
        return self._level.pits

    def checksum(self) -> int:
        """A 53-bit hash of the world, the same on every machine. Lua's own variables are left out."""
        return self._simulation.checksum() >> 11

    def snapshot(self) -> Snapshot:
        scripts = self._host.save() if self._host else None
        memory = self._simulation.save()
        return Snapshot(self.tick, self.game, self.setup, memory, scripts, tuple(self.script_errors))

    def restore(self, saved: Snapshot) -> None:
        """Entities that exist at the snapshot's tick are `alive` again, and later ones are not."""
        if saved._game is not self.game or saved._setup.width != self.setup.width:
            raise ValueError("this snapshot is of another game or screen width")
        if saved._scripts and saved._scripts.host is not self._host:
            raise ValueError("a snapshot with script state restores only into the world that made it")
        if self._host and self._host.fatal_error:
            raise self._host.fatal_error
        self._simulation.restore(saved._memory)
        if self._host:
            self._host.restore(saved._scripts)
        self.setup = saved._setup
        self.script_errors = list(saved._script_errors)

    def render(self) -> "NDArray[np.uint8]":
        """The scene without a HUD, as (height, width, 3) RGB; valid until the next call."""
        import numpy as np

        if self._pixels is None:
            self._pixels = bytearray(HEIGHT * self.setup.width * 3)
        self._simulation.draw(self._pixels)
        return np.frombuffer(self._pixels, np.uint8).reshape(HEIGHT, self.setup.width, 3)
