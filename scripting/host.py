"""One world's Lua runtime: loading scripts, reporting their faults, and saving their state."""

import difflib
import os
import re
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from pathlib import Path

from scripting.contracts import (
    ENTRIES,
    WRITING,
    Adapter,
    Dialect,
    LuaObject,
    Port,
    Script,
    Verdict,
)
from scripting.revision import find_module
from scripting.units import Units

ADAPTER_VARIABLE = "BELTLINE_LUA_ADAPTER"
MEMORY_LIMIT = 64 << 20
MAX_MESSAGE_BYTES = 2000
BYTES_PER_SAVED_VALUE = 96
"""A generous estimate, which keeps snapshots from counting against the scripts' memory."""

_OUT_OF_MEMORY = b"not enough memory"
_POSITION = re.compile(r"[^\n]*?\.lua:\d+:", re.IGNORECASE)


class ScriptMemoryError(Exception):
    """Scripts ran out of memory. When that happens depends on the collector, so the run cannot go on."""


def new_runtime() -> LuaObject:
    """With capped memory, and none of lupa's ways into Python."""
    from lupa.lua54 import LuaRuntime

    return LuaRuntime(
        encoding=None,
        register_eval=False,
        register_builtins=False,
        unpack_returned_tuples=True,
        max_memory=MEMORY_LIMIT,
    )


@cache
def _own_source(name: bytes) -> bytes:
    return (Path(__file__).parent / "lua" / f"{name.decode()}.lua").read_bytes()


def _as_plain(value: object) -> object:
    return value.decode("latin-1") if isinstance(value, bytes) else value


def explain_unknown(port: Port, handle: int, key: object) -> bytes:
    owner, subject = ("entity", "an entity") if handle else ("game", "game")
    if not isinstance(key, bytes):
        return f"the fields of {subject} have text names".encode()
    name = key[:60].decode(errors="replace")
    names = [each.name for each in port.properties if each.owner == owner]
    nearest = difflib.get_close_matches(name, names, n=1, cutoff=0.7)
    advice = f"; did you mean '{nearest[0]}'?" if nearest else ""
    return f"{subject} has no field '{name}'{advice}".encode()


def _as_text(message: bytes) -> str:
    return message[:MAX_MESSAGE_BYTES].decode(errors="replace")


def pack_of(scripts: Sequence[Script], script: int) -> int:
    """A pack has the number of its first script."""
    return next(number for number, each in enumerate(scripts) if each.library is scripts[script].library)


class SavedScripts:
    """The state of a world's scripts at one moment. It lives inside that world's runtime."""

    def __init__(self, host: "ScriptHost", state: LuaObject) -> None:
        self.host = host
        self.state = state


class ScriptHost:
    """`log` takes a kind of LogLine and its text. `constants` become tables of globals.

    With a `dialect`, scripts also have the built-ins of OpenBOR Script.
    """

    def __init__(
        self,
        port: Port,
        scripts: Sequence[Script],
        constants: Mapping[str, Mapping[str, int]],
        log: Callable[[str, str], None],
        dialect: Dialect | None = None,
    ) -> None:
        self.fatal_error: BaseException | None = None
        self._port = port
        self._scripts = scripts
        self._log = log
        self._former_scripts: Sequence[Script] = ()
        self._is_muted = False
        self._is_limited = True
        self.has_dialect = dialect is not None
        self.units = Units()
        self._snapshot_allowance = 0
        self._lua = new_runtime()
        host = self.table(
            {
                "own_source": _own_source,
                "describe": self._describe,
                "explain_unknown": partial(explain_unknown, port),
                "find_module": self._find_module,
                "print": partial(self._say, "print"),
                "log": partial(self._say, "log"),
                "constants": constants,
                "properties": [
                    {key: getattr(each, key) for key in ("number", "owner", "name", "parameters")}
                    for each in port.properties
                    if dialect or each.owner in ("entity", "game")
                ],
                "WRITING": WRITING,
                "families": [
                    {key: getattr(each, key) for key in ("owner", "reader", "writer", "position", "prefix")}
                    for each in port.families
                    if dialect
                ],
                "unit_source": self.units.source,
                "unit_import": self.units.imported,
            }
        )
        host[b"dialect"] = dialect and self.table(dialect._asdict(), "latin-1")
        self._services: LuaObject = dialect and host[b"dialect"][b"services"]
        self._import = self._lua.globals().load(_own_source(b"import"), b"=import")(host)
        self.adapter = self._choose_adapter(self.module(b"bridge"))
        if self.is_direct:
            from scripting import direct_state

            host[b"native_loops"] = self._lua.table()
            direct_state.provide(self._lua, host[b"native_loops"])
        self._program = self.module(b"program")
        self._meter, self._hook = self._program[b"meter"], self._program[b"hook"]
        self._slice, self._explain = self._program[b"SLICE"], self._program[b"explain"]
        self._sethook, self._xpcall = self._lua.globals().debug.sethook, self._lua.globals().xpcall
        self.adapter.attach(self._program)
        self._mark_short()
        self._pristine = self.save()

    def module(self, name: bytes) -> LuaObject:
        """One of the files in scripting/lua."""
        return self._import(name)

    def use(self, scripts: Sequence[Script], dialect: Dialect | None) -> None:
        """Those of another edition of the game. Its state must follow, by `restore` or a Reloading."""
        self._scripts = scripts
        self._mark_short()
        with self.unlimited_memory():
            for name, service in dialect.services.items() if dialect else ():
                self._services[name.encode()] = service

    def _mark_short(self) -> None:
        translations = (each.translation for each in self._scripts)
        self.adapter.mark_short(bytes(each is not None and each.is_short for each in translations))

    @contextmanager
    def finding_former(self, scripts: Sequence[Script]) -> Iterator[None]:
        """Meanwhile the pack numbered `~n` requires from the library of `scripts[n]`."""
        self._former_scripts = scripts
        try:
            yield
        finally:
            self._former_scripts = ()

    def _say(self, kind: str, line: bytes) -> None:
        if not self._is_muted:
            self._log(kind, _as_text(line))

    def table(self, value: object, encoding: str = "utf-8") -> LuaObject:
        if isinstance(value, Mapping):
            items = {self.table(key, encoding): self.table(item, encoding) for key, item in value.items()}
            return self._lua.table_from(items)
        if isinstance(value, list | tuple):
            return self._lua.table_from([self.table(item, encoding) for item in value])
        return value.encode(encoding, errors="replace") if isinstance(value, str) else value

    def _choose_adapter(self, bridge: LuaObject) -> Adapter:
        from scripting import direct
        from scripting.portable import PortableAdapter

        self.is_direct = direct.AVAILABLE and os.environ.get(ADAPTER_VARIABLE, "").lower() != "portable"
        kind = direct.DirectAdapter if self.is_direct else PortableAdapter
        return kind(self._lua, bridge, self._port, self)

    def run(self, script: int, entry: int, frame: int) -> int:
        try:
            verdict = self.adapter.run(script, entry, frame)
        except BaseException as error:
            return self.halt(error)
        return verdict if self.fatal_error is None else Verdict.FATAL

    def load(self, script: int, is_nested: bool) -> Verdict:
        """Runs a script's top level, after that of the Lua file that it takes its functions from."""
        chunk = self._scripts[script]
        helpers = None if chunk.helpers is None else self._scripts.index(chunk.helpers)
        is_ready = helpers is None or self._program[b"environments"][helpers] is not None
        if helpers is not None and not is_ready and (verdict := self.load(helpers, is_nested)):
            return verdict
        try:
            top_level = self.top_level(script)
        except MemoryError:
            return self.fail(script, _OUT_OF_MEMORY)
        return self.call(script, top_level, is_nested)

    def top_level(self, script: int) -> LuaObject:
        """A function that loads the script."""
        chunk = self._scripts[script]
        if not chunk.translation:
            return self._program[b"prepare"](script, pack_of(self._scripts, script), *self.chunk(chunk))
        helpers = None if chunk.helpers is None else self._scripts.index(chunk.helpers)
        return self._program[b"prepare_translation"](script, self.units.number(chunk.translation), helpers)

    def attempt(self, function: LuaObject, label: str, is_heard: bool) -> str | None:
        """Runs a function between ticks, under the budget. Returns its fault, which is not logged."""
        self._is_muted = not is_heard
        try:
            with self._limiting(True):
                results = self._call(function, False)
        finally:
            self._is_muted = False
        if self.fatal_error:
            raise self.fatal_error
        if results is True or results[0]:
            return None
        text = _as_text(results[1])
        return self.units.as_written(text if _POSITION.match(text) else f"{label}:1: {text}")

    def _call(self, function: LuaObject, is_nested: bool, *arguments: int) -> LuaObject:
        """Runs a function under the budget, which a nested one shares with the script that set it off.

        Every call here is to C, so none of it is counted.
        """
        if not is_nested:
            self._meter[1] = self._meter[2] = 0
            self._sethook(self._hook, b"", self._slice)
        try:
            return self._xpcall(function, self._explain, *arguments)
        finally:
            if not is_nested:
                self._sethook(self._hook, b"", 0)

    def call(self, script: int, function: LuaObject, is_nested: bool, *arguments: int) -> Verdict:
        results = self._call(function, is_nested, *arguments)
        if results is True or results[0]:
            return Verdict.STOP if results is not True and results[1] is False else Verdict.GO_ON
        verdict = self.fail(script, results[1])
        if is_nested:  # explaining a failure stops the count
            self._sethook(self._hook, b"", self._slice)
        return verdict

    def fail(self, script: int, message: bytes | None, entry: int = 0) -> Verdict:
        """`message` is None where the script lacks the function for `entry`."""
        if message == _OUT_OF_MEMORY:
            self._lua.set_max_memory(0)
            place = self._place_of(script)
            self.halt(ScriptMemoryError(f"{place}: scripts have used up their {MEMORY_LIMIT >> 20} MiB"))
        if self.fatal_error is not None:
            return Verdict.FATAL
        text = (
            _as_text(message) if message else f"the script must define a global function {ENTRIES[entry]}()"
        )
        if not _POSITION.match(text):
            text = f"{self._place_of(script)}: {text}"
        self._log("error", self.units.as_written(text))
        return Verdict.FAILED

    def _place_of(self, script: int) -> str:
        return f"{self._scripts[script].label}:{self._program[b'line_of_update'](script)}"

    def halt(self, error: BaseException) -> Verdict:
        self.fatal_error = self.fatal_error or error
        return Verdict.FATAL

    def carried(self) -> tuple[list[list[object]], dict[str, str]]:
        """OpenBOR Script's game-wide variables and its saved files, as JSON can hold them."""
        with self.unlimited_memory():
            rows, files = self._program[b"carried"]()
            variables = [[_as_plain(cell) for cell in row.values()] for row in rows.values()]
            return variables, {
                name.decode("latin-1"): text.decode("latin-1") for name, text in sorted(files.items())
            }

    def save(self) -> SavedScripts:
        with self.unlimited_memory():
            state, count = self._program[b"capture"]()
            saved = SavedScripts(self, state)
            self._snapshot_allowance += count * BYTES_PER_SAVED_VALUE
        weakref.finalize(saved, ScriptHost._release, weakref.ref(self), count).atexit = False
        return saved

    def restore(self, saved: SavedScripts | None) -> None:
        """None goes back to before any script was loaded."""
        with self.unlimited_memory():
            self._program[b"restore"]((saved or self._pristine).state)

    @staticmethod
    def _release(reference: "weakref.ref[ScriptHost]", count: int) -> None:
        if host := reference():
            host._snapshot_allowance -= count * BYTES_PER_SAVED_VALUE

    def unlimited_memory(self) -> AbstractContextManager[None]:
        return self._limiting(False)

    @contextmanager
    def _limiting(self, is_limited: bool) -> Iterator[None]:
        was_limited = self._is_limited
        self._limit(is_limited)
        try:
            yield
        finally:
            self._limit(was_limited)

    def _limit(self, is_limited: bool) -> None:
        self._is_limited = is_limited
        self._lua.set_max_memory(MEMORY_LIMIT + self._snapshot_allowance if is_limited else 0)

    @staticmethod
    def chunk(script: Script) -> tuple[bytes, bytes]:
        return script.source.encode(errors="replace"), f"@{script.label}".encode(errors="replace")

    def _find_module(self, pack: int, name: bytes) -> tuple[bytes, bytes] | None:
        owner = self._scripts[pack] if pack >= 0 else self._former_scripts[~pack]
        module = find_module(owner.library, name.decode(errors="replace"))
        return self.chunk(module) if module else None

    def _describe(self, problem: object) -> object:
        """Turns an exception from the portable adapter into text, so that no script sees a Python object."""
        if isinstance(problem, ValueError):
            return str(problem).encode(errors="surrogateescape")
        if isinstance(problem, BaseException):
            if not isinstance(problem, MemoryError):
                self.halt(problem)
            return _OUT_OF_MEMORY  # the one error that pcall passes on
        return problem
