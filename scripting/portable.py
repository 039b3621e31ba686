"""The adapter that needs only lupa's public API.

No Lua code of its own runs under the count hook, so scripts spend their budget exactly as they do
with the direct adapter.
"""

from collections.abc import Callable
from functools import partial

from lupa.lua54 import lua_type

from scripting.contracts import ENTRIES, READ, WRITE, LuaObject, Owner, Port, Verdict


class PortableAdapter:
    def __init__(self, lua: LuaObject, bridge: LuaObject, port: Port, owner: Owner) -> None:
        self._port = port
        self._owner = owner
        self._depth = 0
        self._handle_type = port.handle_type
        self._bridge = bridge
        self._members = {owner: dict(bridge[b"members"][owner].items()) for owner in (b"entity", b"game")}
        self._handles = bridge[b"handles"]
        self._pin_count = bridge[b"PIN_COUNT"]
        self._pinned: dict[int, tuple[int, LuaObject]] = {}
        self._wrap = lua.globals().coroutine.wrap
        self._rawget = lua.globals().rawget
        # Only a C closure can be a metamethod, and lupa would unwrap one that passed through Python.
        bridge[b"bind"] = lua.execute(
            "local bind, as_function = ..., python.as_function\n"
            "return function(handle, member) return as_function(bind(handle, member)) end",
            self._bind,
        )

    def attach(self, program: LuaObject) -> None:
        self._environments = program[b"environments"]

    def run(self, script: int, entry: int, frame: int) -> int:
        self._depth += 1
        try:
            return self._serve(script, entry, frame, is_nested=self._depth > 1)
        finally:
            self._depth -= 1

    def _serve(self, script: int, entry: int, frame: int, is_nested: bool) -> Verdict:
        is_loaded = self._environments[script] is not None
        if not is_loaded and (verdict := self._owner.load(script, is_nested)) != Verdict.GO_ON:
            return verdict
        function = self._rawget(self._environments[script], ENTRIES[entry].encode())
        if lua_type(function) != "function":
            return self._owner.fail(script, None, entry)
        arguments = [frame] if ENTRIES[entry] == "on_frame" else []
        return self._owner.call(script, function, is_nested, *arguments)

    def _bind(self, handle: int, member: int) -> Callable[..., object]:
        if member == READ:
            return partial(self._read, handle, self._members[b"entity" if handle else b"game"])
        if member == WRITE:
            return partial(self._write, handle, self._members[b"entity" if handle else b"game"])
        return partial(self._call, handle, member)

    def _member(self, handle: int, members: dict[bytes, int], key: object) -> int:
        member = members.get(key) if isinstance(key, bytes) else None
        if member is None:
            raise ValueError(self._bridge[b"explain_unknown"](handle, key).decode())
        return member

    def _read(self, handle: int, members: dict[bytes, int], _: object, key: object) -> object:
        return self._to_lua(self._port.read(handle, self._member(handle, members, key)))

    def _write(self, handle: int, members: dict[bytes, int], _: object, key: object, value: object) -> None:
        self._port.write(handle, self._member(handle, members, key), value)

    def _call(self, handle: int, member: int, *arguments: object) -> object:
        given = tuple(map(self._from_lua, arguments))
        if given and isinstance(given[0], self._handle_type) and given[0] == handle:  # called with a colon
            given = given[1:]
        return self._to_lua(self._port.call(handle, member, given))

    def _from_lua(self, value: object) -> object:
        handle = self._handles[value] if lua_type(value) == "table" else None
        return value if handle is None else self._handle_type(handle)

    def _to_lua(self, value: object) -> object:
        if isinstance(value, self._handle_type):
            return self._object(int(value))
        return value.encode() if isinstance(value, str) else value

    def _object(self, handle: int) -> LuaObject:
        pinned = self._pinned.get(handle % self._pin_count)
        if pinned is None or pinned[0] != handle:
            pinned = handle, self._wrap(self._bridge[b"object_for"])(handle)
            self._pinned[handle % self._pin_count] = pinned
        return pinned[1]
