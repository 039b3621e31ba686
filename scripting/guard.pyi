from collections.abc import Callable
from typing import TypeVar

from scripting.contracts import LuaObject, Port
from scripting.limits import Allowance, Breach

_Result = TypeVar("_Result")

class Guard:
    breach: Breach
    """The first stays, whatever is written."""
    tally: tuple[int, float]
    """A tick, and the instructions that scripts have spent in it."""
    def __init__(
        self,
        runtime: LuaObject,
        in_setup: Allowance,
        in_play: Allowance | None = None,
        port: Port | None = None,
    ) -> None: ...
    @property
    def mode_key(self) -> bytes:
        """What makes a table weak in this runtime, in place of `__mode`."""
    @property
    def memory_used(self) -> int: ...
    def limit_memory(self, limit: int) -> None:
        """0 lifts the limit."""
    def restart_clocks(self) -> None: ...
    def begin_call(self) -> None: ...
    def add_meter(self, counted: float, charged: float) -> None: ...
    def end_call(self) -> bool: ...
    def leave_hook_alone(self) -> None: ...
    def forgive(self) -> None:
        """Takes back a breach, for work that is about to be undone."""
    def pause(self, change: int) -> None:
        """1 before work whose time counts as loading, and -1 after it."""
    def aside(self, function: Callable[..., _Result]) -> Callable[..., _Result]: ...
