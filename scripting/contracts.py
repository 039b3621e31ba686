"""What the engine hands to a ScriptHost, and what the host asks of an adapter."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, Protocol

LuaObject = Any

READ, WRITE = -1, -2
"""Stand in for a member's index when an adapter binds `__index` and `__newindex`."""


class Verdict(IntEnum):
    """Numbered as in the core's boundary.pxd."""

    GO_ON = 0
    STOP = 1
    FAILED = 2
    FATAL = 3


class Script(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def source(self) -> str: ...
    @property
    def library(self) -> Mapping[str, "Script"]: ...


class Property(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def owner(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> tuple[str, ...] | None: ...


class Port(Protocol):
    @property
    def properties(self) -> Sequence[Property]: ...
    @property
    def handle_type(self) -> type[int]: ...
    def capsule(self) -> object: ...
    def read(self, handle: int, member: int) -> object: ...
    def write(self, handle: int, member: int, given: object) -> None: ...
    def call(self, handle: int, member: int, given: tuple[object, ...]) -> object: ...


class Owner(Protocol):
    """What adapters leave to the host."""

    def load(self, script: int) -> Verdict: ...
    def call(self, script: int, function: LuaObject) -> Verdict: ...
    def fail(self, script: int, message: bytes | None) -> Verdict: ...
    def halt(self, error: BaseException) -> Verdict: ...


class Adapter(Protocol):
    """Carries calls between Lua and the property table."""

    def attach(self, program: LuaObject) -> None: ...
    def run(self, script: int) -> int: ...
