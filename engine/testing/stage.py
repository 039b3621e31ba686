"""The world of one test, and the functions by which the test plays it."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from engine._core.port import EntityHandle
from engine._core.simulation import SEATS
from engine.bot import Bot
from engine.content.diagnostics import suggest
from engine.entity import Entity
from engine.game import choose
from engine.pack_game import ARENA
from engine.testing import api
from engine.world import LUA_BUTTONS, World
from scripting import ScriptLimitError
from scripting.harness import HaltError

SEARCH_COST, READING_COST = 20, 5
"""Instructions charged for each entity, and each line or sound, that a search may pass."""
Options = dict[str, Any] | None


class OutputLine(NamedTuple):
    tick: int
    kind: str
    """That of a LogLine, or "test" for what the test itself printed."""
    text: str


class ScriptFaultError(HaltError):
    """One of the game's scripts failed. The message starts with its file and line."""


class Stage:
    """The public methods from `spawn_player` on are the functions of `api`, with checked arguments."""

    def __init__(
        self,
        world: World,
        output: deque[OutputLine],
        charge: Callable[[int], None],
        on_tick: Callable[[World], None] | None,
    ) -> None:
        self.world = world
        self.output = output
        self._charge = charge
        self._on_tick = on_tick
        self._held = [0] * SEATS
        self._last_buttons = [0] * SEATS
        self._bots: dict[int, Bot] = {}
        self._sounds: set[str] = set()
        self._ticks_left = self.seconds(api.TEST_SECONDS)

    def attend(self) -> None:
        """Takes in what the game's scripts have said, and ends the test if one has failed."""
        for line in self.world.read_log():
            if line.kind != "error":
                self.output.append(OutputLine(self.world.tick, *line))
        if self.world.script_errors:
            raise ScriptFaultError(self.world.script_errors[0])

    def entity(self, handle: int) -> Entity:
        entity = self.world._entity(handle)
        if not entity.alive:
            raise ValueError("this entity has left the world; test `is_alive` first")
        return entity

    def _play(self, pressing: int = 0, lifting: int = 0, seat: int = 0) -> None:
        if not self._ticks_left:
            raise HaltError(
                f"the test has played {api.TEST_SECONDS // 60} minutes of game time, which is the limit; "
                "is there a loop that never ends?"
            )
        buttons = list(self._held)
        for number, bot in self._bots.items():
            buttons[number] = int(bot.buttons(self.world))
        buttons[seat] = buttons[seat] & ~lifting | pressing
        try:
            self.world.step(*buttons)
        except ScriptLimitError as error:
            raise ScriptFaultError(str(error)) from error
        self._ticks_left -= 1
        self._last_buttons = buttons
        self._sounds.update(event.sound.path for event in self.world.events if event.sound)
        if self._on_tick:
            self._on_tick(self.world)
        self.attend()

    def _seat(self, player: int | None) -> int:
        if player is None:
            if not self.world.players:
                raise ValueError("there is no player yet; call spawn_player() first")
            return 0
        entity = self.entity(player)
        if not entity.get("player_number"):
            raise ValueError(f"{entity.name} is not a player; make it with spawn_player()")
        return int(entity.get("player_number")) - 1

    def _buttons(self, given: tuple[str | int, ...]) -> tuple[int, int]:
        """The seat, which the bot now leaves, and the buttons."""
        players = [each for each in given if isinstance(each, EntityHandle)]
        if len(players) > 1:
            raise ValueError("name one player at a time")
        seat, buttons = self._seat(next(iter(players), None)), 0
        for each in given:
            if isinstance(each, str):
                buttons |= LUA_BUTTONS[choose("button", each, LUA_BUTTONS)]
            elif not isinstance(each, EntityHandle):
                if each & ~sum(LUA_BUTTONS.values()):
                    raise ValueError(f"there is no button {each}; use {', '.join(LUA_BUTTONS)}")
                buttons |= each
        self._bots.pop(seat, None)
        return seat, buttons

    def _middle_of_floor(self) -> float:
        limits: tuple[int, int] | None = getattr(self.world, "depth_limits", None)
        return sum(limits) // 2 if limits else ARENA.start_depth

    def _place(
        self, name: str, options: Options, distance: float, player: int | None = None, passive: bool = False
    ) -> EntityHandle:
        options = options or {}
        if "x" in options and "distance" in options:
            raise ValueError("give 'x' or 'distance', not both")
        first = next((each for each in self.world.players if each.alive), None)
        origin, depth = (first.x, first.depth) if first else (api.PLAYER_X, self._middle_of_floor())
        forward = -1 if first and not first.facing_right else 1
        x = options.get("x", origin + forward * options.get("distance", distance))
        facing = options.get("facing", "right" if player is not None or x < origin else "left")
        entity = self.world.spawn(
            name,
            x,
            options.get("depth", depth),
            player=player,
            facing_right=choose("facing", facing, ("left", "right")) == "right",
            passive=passive,
            contains=options.get("contains"),
        )
        if "health" in options:
            entity.set("health", options["health"])
        return EntityHandle(entity._handle)

    def _named(self, name: str | None) -> list[Entity]:
        """A name that the game lacks is an error, or a typo would pass for an absence."""
        entities = self.world.entities
        self._charge(len(entities) * SEARCH_COST)
        if name is not None:
            own_name = self.world._model_name(self.world._model_number(name))
            entities = [each for each in entities if each.name == own_name]
        return sorted(entities, key=lambda each: each.get("id"))

    def spawn_player(self, name: str | None, options: Options) -> EntityHandle:
        seat = len(self.world.players)
        if seat == SEATS:
            raise ValueError(f"there are {SEATS} players already")
        return self._place(name or self.world.game.players[0], options, -api.PLAYER_SPACING * seat, seat)

    def spawn(self, name: str, options: Options) -> EntityHandle:
        return self._place(name, options, api.FOE_DISTANCE)

    def spawn_dummy(self, name: str, options: Options) -> EntityHandle:
        return self._place(name, options, api.DUMMY_DISTANCE, passive=True)

    def press(self, *given: str | int) -> None:
        seat, buttons = self._buttons(given)
        if not buttons:
            raise ValueError('press() needs a button, as in press("attack")')
        if buttons & self._last_buttons[seat]:
            self._play(lifting=buttons, seat=seat)
        self._play(pressing=buttons, seat=seat)

    def hold(self, *given: str | int) -> None:
        seat, buttons = self._buttons(given)
        if not buttons:
            raise ValueError('hold() needs a button, as in hold("right")')
        self._held[seat] |= buttons

    def release(self, *given: str | int) -> None:
        seat, buttons = self._buttons(given)
        self._held[seat] &= ~buttons if buttons else 0

    def autoplay(self, player: int | None) -> None:
        seat = self._seat(player)
        self._held[seat] = 0
        self._bots.setdefault(seat, Bot(seat))

    def step(self, ticks: int | None) -> None:
        for _ in range(1 if ticks is None else _duration(ticks)):
            self._play()

    def seconds(self, count: float) -> int:
        return to_ticks(count, self.world.game.tick_rate)

    def wait_until(self, _condition: object, ticks: int | None, _message: str | None) -> int:
        """Lua does the waiting, for as many ticks as this returns."""
        return self.seconds(api.WAIT_SECONDS) if ticks is None else _duration(ticks)

    assert_never = wait_until

    def find(self, name: str) -> EntityHandle | None:
        return next((EntityHandle(each._handle) for each in self._named(name)), None)

    def find_all(self, name: str | None) -> tuple[int, ...]:
        """Their ids, of which Lua makes the list."""
        return tuple(each.get("id") for each in self._named(name))

    def printed(self, text: str | None) -> str | None:
        self._charge(len(self.output) * READING_COST)
        lines = (line.text for line in reversed(self.output) if line.kind in ("print", "log"))
        return next((line for line in lines if (text or "") in line), None)

    def heard(self, name: str) -> bool:
        self._charge(len(self._sounds) * READING_COST)
        wanted, game = name.lower().replace("\\", "/"), self.world.game
        if any(wanted in _names_of_sound(path) for path in self._sounds):
            return True
        if wanted not in self._known_sounds and not game.sound(name):
            known = [PurePosixPath(each.path).stem for each in game.sounds]
            raise ValueError(f"there is no sound '{name}'; {suggest(name, known, 'check its file name')}")
        return False

    @cached_property
    def _known_sounds(self) -> set[str]:
        return {name for sound in self.world.game.sounds for name in _names_of_sound(sound.path)}


def to_ticks(seconds: float, tick_rate: int) -> int:
    if not 0 <= seconds <= api.TEST_SECONDS:
        raise ValueError(f"seconds() takes from 0 to {api.TEST_SECONDS}, the longest test, not {seconds}")
    return round(seconds * tick_rate)


def _duration(ticks: int) -> int:
    if ticks < 0:
        raise ValueError(f"time runs forward: 'ticks' cannot be {ticks}")
    return min(ticks, 2**31)


def _names_of_sound(path: str) -> tuple[str, ...]:
    """Its path, its file's name, and what `play_sound` calls it."""
    path = path.lower()
    bare = path.rpartition(".")[0]
    return path, bare.rpartition("/")[2], bare.partition("sounds/")[2]
