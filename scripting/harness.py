"""The sandbox in which one file of a game's tests runs.

It has a Lua runtime of its own, with the library and the budget that scripts have, so a test can neither see
nor disturb the state of the scripts that it tests.
"""

import math
from collections.abc import Callable, Mapping
from itertools import islice
from types import SimpleNamespace
from typing import NamedTuple, cast

from scripting.contracts import LuaObject, Owner, Port, Property
from scripting.host import _as_text, _own_source, explainer, new_runtime
from scripting.limits import MEMORY_LIMIT, SLOW_WORK, Allowance, Breach

BUDGET = 50_000_000
"""Instructions, for a file's top level and again for a test."""
ALLOWANCE = Allowance(math.inf, 5, math.inf, math.inf)
"""The time of its own Lua, which leaves out that of the game."""
LUA_FUNCTION = object()

_OUT_OF_MEMORY = b"not enough memory"
_MOST_KEYS = 32
_CHARGED = 2
"""The entry of the budget's meter for work done outside Lua."""
_ERROR_COST = 50_000
"""Finding a name to suggest is slow."""


class Frame(NamedTuple):
    label: str
    line: int


class Chunk(NamedTuple):
    label: str
    source: str


class HarnessError(Exception):
    """Lua code failed. `frames` are the calls in the test's files, innermost first."""

    def __init__(self, message: str, frames: list[Frame]) -> None:
        super().__init__(message)
        self.frames = frames


class HaltError(Exception):
    """For a port to raise: ends the test, whatever `pcall` it is in."""


def _row(member: Property) -> dict[bytes, object]:
    """As bridge.lua reads it."""
    owner, name, is_method = member.owner.encode(), member.name.encode(), member.parameters is not None
    return {b"number": member.number, b"owner": owner, b"name": name, b"parameters": is_method}


def as_python(value: object, depth: int = 2) -> object:
    """Text is decoded, a table becomes a dict of its first few keys, and a function is LUA_FUNCTION."""
    if isinstance(value, bytes):
        return _as_text(value)
    if value is None or isinstance(value, int | float):
        return value
    from lupa.lua54 import lua_type

    if lua_type(value) != "table":
        return LUA_FUNCTION
    items = islice(cast("LuaObject", value).items(), _MOST_KEYS if depth else 0)
    return {
        as_python(key) if isinstance(key, bytes | int) else None: as_python(item, depth - 1)
        for key, item in items
    }


class Harness:
    """The port's members that are owned by "test" are the engine's half of lua/testing/globals.lua.

    `find_module` raises ValueError for a name that it does not know.
    """

    def __init__(
        self,
        port: Port,
        constants: Mapping[str, object],
        find_module: Callable[[str], Chunk],
        log: Callable[[str], None],
    ) -> None:
        from scripting.guard import Guard
        from scripting.portable import PortableAdapter

        self._halt: BaseException | None = None
        self._lua = new_runtime()
        self._guard = Guard(self._lua, ALLOWANCE)
        self._guard.limit_memory(MEMORY_LIMIT)
        host = self._table(
            {
                "own_source": _own_source,
                "MODE": self._guard.mode_key,
                "pause_clock": self._guard.pause,
                "describe": self._describe,
                "explain_unknown": explainer(port),
                "find_module": lambda _, name: self._encoded(find_module(_as_text(name))),
                "print": lambda line: log(_as_text(line)),
                "constants": constants,
                "BUDGET": BUDGET,
            }
        )
        host[b"properties"] = self._lua.table_from([_row(each) for each in port.properties], recursive=True)
        load_module = self._lua.globals().load(_own_source(b"import"), b"=import")(host)
        # It serves only as the bridge to the port: it runs no scripts, so it never needs an owner.
        timed = {name: self._guard.aside(getattr(port, name)) for name in ("read", "write", "call")}
        timed_port = cast("Port", SimpleNamespace(**timed, handle_type=port.handle_type))
        PortableAdapter(self._lua, load_module(b"bridge"), timed_port, cast("Owner", None))
        self._runner = load_module(b"testing/runner")
        self._meter, self._rawget = self._runner[b"meter"], self._lua.globals().rawget

    def _table(self, value: object) -> LuaObject:
        if isinstance(value, Mapping):
            return self._lua.table_from({key.encode(): self._table(item) for key, item in value.items()})
        return value

    @staticmethod
    def _encoded(chunk: Chunk) -> tuple[bytes, bytes]:
        return chunk.source.encode(errors="replace"), f"@{chunk.label}".encode(errors="replace")

    def load(self, chunk: Chunk) -> list[Frame]:
        """Runs a file's top level. Returns where each of its tests is declared; raises HarnessError."""
        return self._call(b"load", *self._encoded(chunk))

    def run(self, index: int) -> None:
        """Runs the body of one of those tests. Raises HarnessError."""
        self._call(b"run", index + 1)

    def charge(self, instructions: int) -> None:
        """For work that the port does on a test's behalf. The portable adapter says why `rawget`."""
        self._meter[_CHARGED] = self._rawget(self._meter, _CHARGED) + instructions

    def _call(self, name: bytes, *arguments: object) -> list[Frame]:
        self._guard.begin_call()
        try:
            problem, places = self._runner[name](*arguments)
        except MemoryError:
            problem, places = _OUT_OF_MEMORY, None
        finally:
            self._guard.end_call()
        frames = [Frame(_as_text(each[1]), each[2]) for each in places.values()] if places else []
        if isinstance(self._halt, HaltError):
            raise HarnessError(str(self._halt), frames) from self._halt
        if self._halt:
            raise self._halt
        if self._guard.breach is Breach.CALL_TIME:
            raise HarnessError(
                f"the test's own Lua ran for over {ALLOWANCE.call_time} s; {SLOW_WORK}", frames
            )
        if self._guard.breach or problem == _OUT_OF_MEMORY:
            raise HarnessError(f"the test has used up its {MEMORY_LIMIT >> 20} MiB", frames)
        if problem is not None:
            raise HarnessError(_as_text(problem), frames)
        return frames

    def _describe(self, problem: object) -> object:
        """Turns an exception from the port into text, so that no test sees a Python object."""
        if isinstance(problem, ValueError):
            self.charge(_ERROR_COST)
            return str(problem).encode(errors="replace")
        if isinstance(problem, BaseException):
            if not isinstance(problem, MemoryError):
                self._halt = self._halt or problem
            return _OUT_OF_MEMORY  # the one error that pcall passes on
        return problem
