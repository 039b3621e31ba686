"""Runs mods' Lua in a sandbox. Knows nothing of the engine but the property table that it is handed."""

from scripting.contracts import ENTRIES, Dialect
from scripting.host import ADAPTER_VARIABLE, ScriptHost
from scripting.limits import ScriptLimitError, ScriptMemoryError
from scripting.syntax import find_syntax_error

__all__ = [
    "ADAPTER_VARIABLE",
    "ENTRIES",
    "Dialect",
    "ScriptHost",
    "ScriptLimitError",
    "ScriptMemoryError",
    "find_syntax_error",
]
