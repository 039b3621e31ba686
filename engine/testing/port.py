"""The property table as a test sees it: that of scripts, with pixels, and with the functions of `api`."""

import random
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from engine._core.openbor.script.declared import PROPERTIES
from engine._core.port import EntityHandle
from engine.game import Game
from engine.testing import api
from engine.testing.arguments import check_arguments
from engine.testing.stage import Stage, to_ticks
from scripting.contracts import Property

CALL_COST = 100
"""Instructions charged for each trip from Lua to the engine."""
MOST_TESTS = 1000

_PIXEL_FIELDS = {"x": ("position_x", 1), "depth": ("position_y", 1), "height": ("position_offset_y", -1)}
_SCRIPTS_MEMBERS = [each for each in PROPERTIES if each.owner in ("entity", "game")]
_FUNCTIONS = {function.name: function for function in api.FUNCTIONS}


class Member(NamedTuple):
    number: int
    owner: str
    name: str
    parameters: tuple[str, ...] | None


@cache
def _additions() -> dict[int, Member]:
    members = [
        *(("entity", field.name, None) for field in api.ENTITY_FIELDS),
        *(("game", field.name, None) for field in api.GAME_FIELDS),
        *(("test", function.name, ()) for function in api.FUNCTIONS),
    ]
    return {number: Member(number, *member) for number, member in enumerate(members, len(PROPERTIES))}


class StagePort:
    """Until `enter`, the file's top level is running, and there is no world."""

    families = ()
    handle_type = EntityHandle

    def __init__(self, game: Game) -> None:
        self.declared: dict[str, dict[str, Any]] = {}
        """The options of each test, by its name."""
        self.charge: Callable[[int], None] = lambda _: None
        self._game = game
        self._stage: Stage | None = None
        self._random = random.Random(0)
        self._additions = _additions()
        self.properties: list[Property] = [*_SCRIPTS_MEMBERS, *self._additions.values()]

    def enter(self, stage: Stage) -> None:
        self._stage = stage
        self._random.seed(stage.world.setup.seed)
        stage.attend()

    def capsule(self) -> object:
        raise NotImplementedError("a test reaches the engine through Python")

    def _staged(self, name: str) -> Stage:
        self.charge(CALL_COST)
        if self._stage is None:
            raise ValueError(
                f"'{name}' works only inside a test; move it into test(\"...\", function() ... end)"
            )
        return self._stage

    def read(self, handle: int, member: int) -> object:
        if added := self._additions.get(member):
            stage = self._staged(added.name)
            return getattr(stage.entity(handle) if handle else stage.world, added.name)
        return self._staged(PROPERTIES[member].name).world._simulation.port.read(handle, member)

    def write(self, handle: int, member: int, given: object) -> None:
        added = self._additions.get(member)
        stage = self._staged((added or PROPERTIES[member]).name)
        if added is None:
            stage.world._simulation.port.write(handle, member, given)
        elif added.name not in _PIXEL_FIELDS:
            raise ValueError(f"'{added.name}' is read-only")
        elif isinstance(given, bool) or not isinstance(given, int | float):
            raise ValueError(f"'{added.name}' takes a number of pixels")
        else:
            field, sign = _PIXEL_FIELDS[added.name]
            stage.entity(handle).set(field, sign * given * api.CONSTANTS["PIXEL"])
        stage.attend()

    def call(self, handle: int, member: int, given: tuple[object, ...]) -> object:
        if added := self._additions.get(member):
            return self._perform(added.name, check_arguments(_FUNCTIONS[added.name], given))
        name = PROPERTIES[member].name
        if name == "random_bits":  # a test's own draws must not change the fight
            self.charge(CALL_COST)
            return self._random.getrandbits(32)
        stage = self._staged(name)
        result = stage.world._simulation.port.call(handle, member, given)
        stage.attend()
        return result

    def _perform(self, name: str, arguments: list[Any]) -> object:
        self.charge(CALL_COST)
        if name == "test":
            self._declare(*arguments[:2])
        elif name == "seconds":
            return to_ticks(arguments[0], self._game.tick_rate)
        elif hasattr(Stage, name):  # the rest are all Lua
            stage = self._staged(f"{name}()")
            result = getattr(stage, name)(*arguments)
            stage.attend()
            return result
        return None

    def _declare(self, name: str, options: dict[str, Any] | None) -> None:
        if self._stage:
            raise ValueError("test() cannot be inside a test; is an `end)` missing above?")
        if len(self.declared) == MOST_TESTS:
            raise ValueError(f"a file may have at most {MOST_TESTS} tests; split it")
        if name in self.declared:
            raise ValueError(f"this file has a test called '{name}' already; give each its own name")
        if options and "players" in options and "level" not in options:
            raise ValueError("the option 'players' needs a 'level'; in the arena, call spawn_player()")
        self.declared[name] = options or {}
