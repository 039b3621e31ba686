"""One world's Lua runtime: loading scripts, reporting their faults, and saving their state."""

import difflib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache, partial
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
from scripting.limits import (
    IN_PLAY,
    IN_SETUP,
    SNAPSHOT_MEMORY_LIMIT,
    Breach,
    ScriptLimitError,
    ScriptMemoryError,
    error_for,
)
from scripting.memory import Memory
from scripting.revision import find_module
from scripting.stack import running_place
from scripting.units import Units

ADAPTER_VARIABLE = "BELTLINE_LUA_ADAPTER"
MAX_MESSAGE_BYTES = 2000

_OUT_OF_MEMORY = b"not enough memory"
_NO_STACK = re.compile("stack overflow|error in error handling|error while handling")
_POSITION = re.compile(r"[^\n]*?\.lua:\d+:", re.IGNORECASE)


def new_runtime() -> LuaObject:
    """With none of lupa's ways into Python. It needs a Guard."""
    from lupa.lua54 import LuaRuntime

    return LuaRuntime(
        encoding=None,
        register_eval=False,
        register_builtins=False,
        unpack_returned_tuples=True,
    )


@cache
def _own_source(name: bytes) -> bytes:
    return (Path(__file__).parent / "lua" / f"{name.decode()}.lua").read_bytes()


def _as_plain(value: object) -> object:
    return value.decode("latin-1") if isinstance(value, bytes) else value


@lru_cache(maxsize=256)
def _advice(name: str, names: tuple[str, ...]) -> str:
    nearest = difflib.get_close_matches(name, names, n=1, cutoff=0.7)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""


def explainer(port: Port) -> Callable[[int, object], bytes]:
    """Says, for a handle and a key, that there is no such field. A script may ask a thousand times a tick."""
    names = cache(lambda owner: tuple(each.name for each in port.properties if each.owner == owner))
    return partial(_explain_unknown, names)


def _explain_unknown(names: Callable[[str], tuple[str, ...]], handle: int, key: object) -> bytes:
    owner, subject = ("entity", "an entity") if handle else ("game", "game")
    if not isinstance(key, bytes):
        return f"the fields of {subject} have text names".encode()
    name = key[:60].decode(errors="replace")
    return f"{subject} has no field '{name}'{_advice(name, names(owner))}".encode()


def _as_text(message: bytes) -> str:
    return message[:MAX_MESSAGE_BYTES].decode(errors="replace")


def pack_of(scripts: Sequence[Script], script: int) -> int:
    """A pack has the number of its first script."""
    return next(number for number, each in enumerate(scripts) if each.library is scripts[script].library)


class SavedScripts:
    """The state of a world's scripts at one moment. It lives inside that world's runtime."""

    def __init__(
        self, host: "ScriptHost", state: LuaObject, value_count: int, tally: tuple[int, float]
    ) -> None:
        self.host = host
        self.tally = tally
        self._key = host.memory.keep(self, state, value_count)

    @property
    def state(self) -> LuaObject:
        return self.host.memory.states[self._key]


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
        from scripting.guard import Guard

        self.fatal_error: BaseException | None = None
        self._port = port
        self._scripts = scripts
        self._log = log
        self._former_scripts: Sequence[Script] = ()
        self._is_muted = False
        self.has_dialect = dialect is not None
        self.units = Units()
        self._lua = new_runtime()
        self._getinfo, self._rawget = self._lua.globals().debug.getinfo, self._lua.globals().rawget
        self._in_setup = IN_SETUP if dialect else IN_PLAY
        self._guard = Guard(self._lua, self._in_setup, IN_PLAY, port)
        self.memory = Memory(self._lua, self._guard)
        host = self.table(
            {
                "own_source": _own_source,
                "MODE": self._guard.mode_key,
                "pause_clock": self._guard.pause,
                "describe": self._describe,
                "explain_unknown": explainer(port),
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
        self._provide(dialect)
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
        self._environments = self._program[b"environments"]
        self._prepare = self._program[b"prepare"]
        self._prepare_translation = self._program[b"prepare_translation"]
        self._line_of_update = self._program[b"line_of_update"]
        self.adapter.attach(self._program, self._guard)
        self._meter[1] = self._meter[2] = 0
        self._mark_short()
        self._pristine = self.save()

    def module(self, name: bytes) -> LuaObject:
        """One of the files in scripting/lua."""
        return self._import(name)

    def use(self, scripts: Sequence[Script], dialect: Dialect | None) -> None:
        """Those of another edition of the game. Its state must follow, by `restore` or a Reloading."""
        self._scripts = scripts
        self._mark_short()
        self._provide(dialect)

    def _provide(self, dialect: Dialect | None) -> None:
        for name, service in dialect.services.items() if dialect else ():
            self._services[name.encode()] = self._guard.aside(service)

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
        from lupa.lua54 import LuaError

        chunk = self._scripts[script]
        helpers = None if chunk.helpers is None else self._scripts.index(chunk.helpers)
        is_ready = helpers is None or self._rawget(self._environments, helpers) is not None
        if helpers is not None and not is_ready and (verdict := self.load(helpers, is_nested)):
            return verdict
        try:
            top_level = self.top_level(script)
        except MemoryError:
            return self.fail(script, _OUT_OF_MEMORY)
        except LuaError as error:  # the script that set this one off has no budget or stack left
            return self.fail(
                script, str(error).partition("\nstack traceback")[0].encode("latin-1", "replace")
            )
        return self.call(script, top_level, is_nested)

    def top_level(self, script: int) -> LuaObject:
        """A function that loads the script."""
        chunk = self._scripts[script]
        if not chunk.translation:
            return self._prepare(script, pack_of(self._scripts, script), *self.chunk(chunk))
        helpers = None if chunk.helpers is None else self._scripts.index(chunk.helpers)
        return self._prepare_translation(script, self.units.number(chunk.translation), helpers)

    def attempt(self, function: LuaObject, label: str, is_heard: bool) -> str | None:
        """Runs a function between ticks, under the budget. Returns its fault, which is not logged.

        Even one that would end a run is only returned, since the caller undoes what the function did.
        """
        self._is_muted, tally = not is_heard, self._guard.tally
        self._guard.begin_call()
        try:
            with self.memory.limited(True):
                results = self._call(function, False)
        finally:
            self._guard.tally = tally
            self._guard.end_call()
            self._is_muted, self._guard.tally = False, tally
        message = None if results is True or results[0] else results[1] or b""
        if self.fatal_error:
            raise self.fatal_error
        if breach := self._breach(message, lambda: f"{label}:1"):
            self._guard.forgive()
            return str(breach)
        if message is None:
            return None
        text = _as_text(message)
        return self.units.as_written(text if _POSITION.match(text) else f"{label}:1: {text}")

    def _call(self, function: LuaObject, is_nested: bool, *arguments: int) -> LuaObject:
        """Runs a function under the budget, which a nested one shares with the script that set it off.

        Every call here is to C, so none of it is counted.
        """
        if not is_nested:
            self._sethook(self._hook, b"", self._slice)
        try:
            return self._xpcall(function, self._explain, *arguments)
        finally:
            if not is_nested:
                self._sethook(self._hook, b"", 0)
                self._guard.add_meter(self._meter[1], self._meter[2])
                self._meter[1] = self._meter[2] = 0

    def call(self, script: int, function: LuaObject, is_nested: bool, *arguments: int) -> Verdict:
        results = self._call(function, is_nested, *arguments)
        if results is True or results[0]:
            return Verdict.STOP if results is not True and results[1] is False else Verdict.GO_ON
        return self.fail(script, results[1])

    def fail(self, script: int, message: bytes | None, entry: int = 0) -> Verdict:
        """Stops the count. With no `message`, a limit is passed or the script lacks its `entry`."""
        self._guard.leave_hook_alone()
        self._sethook(self._hook, b"", 0)
        if not self.fatal_error:
            self.fatal_error = self._breach(message, partial(self._place_of, script))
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
        """Of its entry, for a fault that has no place of its own."""
        return f"{self._scripts[script].label}:{self._line_of_update(script)}"

    def _breach(self, message: bytes | None, fallback: Callable[[], str]) -> ScriptLimitError | None:
        breach = self._guard.breach or (Breach.MEMORY if message == _OUT_OF_MEMORY else Breach.NONE)
        if not breach:
            return None
        found = _POSITION.match(_as_text(message or b""))
        place = self.units.as_written(found[0])[:-1] if found else fallback()
        return error_for(breach, place, IN_PLAY if self._guard.tally[0] else self._in_setup)

    def running_place(self) -> str | None:
        """File and line of the innermost script, from within a member that it has called."""
        return running_place(self._getinfo, self._rawget, self.units)

    def halt(self, error: BaseException) -> Verdict:
        from lupa.lua54 import LuaError

        if isinstance(error, LuaError) and _NO_STACK.search(str(error)):
            self._guard.breach = Breach.STACK  # to be told as the outermost script ends, with room for that
        else:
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
            self.memory.release_dropped()
            state, value_count = self._program[b"capture"]()
            saved = SavedScripts(self, state, value_count, self._guard.tally)
            if self.memory.is_full():
                place = self._place_of(self._program[b"largest_script"]())
                message = f"snapshots of script state have used up their {SNAPSHOT_MEMORY_LIMIT >> 20} MiB"
                raise ScriptMemoryError(f"{place}: {message}; this script holds the most")
        return saved

    def restore(self, saved: SavedScripts | None) -> None:
        """None goes back to before any script was loaded."""
        saved = saved or self._pristine
        with self.unlimited_memory():
            self._program[b"restore"](saved.state)
            self.memory.release_dropped()
        self._guard.tally = saved.tally
        self._guard.restart_clocks()

    def unlimited_memory(self) -> AbstractContextManager[None]:
        return self.memory.limited(False)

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
