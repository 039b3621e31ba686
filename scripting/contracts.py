"""What the engine hands to a ScriptHost, and what the host asks of an adapter."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from scripting.guard import Guard
    from scripting.openbor import Translation

LuaObject = Any

WRITING = 1 << 16
ENTRIES = ("update", "on_frame", "main", "oncreate", "ondestroy")
"""The functions by which a script is entered. Both are as in the core's boundary.pxd."""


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
    @property
    def translation(self) -> "Translation | None": ...
    @property
    def helpers(self) -> "Script | None": ...


class Property(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def owner(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> tuple[str, ...] | None: ...


class Family(Protocol):
    @property
    def owner(self) -> str: ...
    @property
    def reader(self) -> str: ...
    @property
    def writer(self) -> str: ...
    @property
    def position(self) -> int: ...
    @property
    def prefix(self) -> str: ...


class Dialect(NamedTuple):
    """What OpenBOR Script's built-ins need besides the property table."""

    event_locals: Mapping[str, int]
    services: Mapping[str, Callable[..., object]]
    """Functions of the host, for what lies outside the world. They take and give Lua's plain values."""
    variables: Sequence[Sequence[object]]
    saved_files: Mapping[str, str]
    """These two are what `ScriptHost.carried` gave in the last level."""


class Port(Protocol):
    @property
    def families(self) -> Sequence[Family]: ...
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

    def load(self, script: int, is_nested: bool) -> Verdict: ...
    def call(self, script: int, function: LuaObject, is_nested: bool, *arguments: int) -> Verdict: ...
    def fail(self, script: int, message: bytes | None, entry: int = 0) -> Verdict: ...
    def halt(self, error: BaseException) -> Verdict: ...


class Adapter(Protocol):
    """Carries calls between Lua and the property table."""

    def attach(self, program: LuaObject, guard: "Guard") -> None: ...
    def mark_short(self, is_short: bytes) -> None:
        """By script. Counting slows every instruction, so it waits until a short one sets off another."""

    def run(self, script: int, entry: int, frame: int) -> int: ...
