"""Finds where a script has got to, from within a call that it has made, without running any Lua."""

from scripting.contracts import LuaObject
from scripting.units import Units

DEEPEST = 200


def _last(results: LuaObject) -> LuaObject:
    """Under the direct adapter, lupa gives the arguments of the script's call before its own results."""
    return results[-1] if isinstance(results, tuple) else results


def running_place(getinfo: LuaObject, rawget: LuaObject, units: Units) -> str | None:
    """None if tail calls have left no file of the game on the stack."""
    for level in range(DEEPEST):
        if (frame := _last(getinfo(level, b"Sl"))) is None:
            break
        source = _last(rawget(frame, b"source"))
        if source.startswith(b"@"):
            line = _last(rawget(frame, b"currentline"))
            return units.as_written(f"{source[1:].decode(errors='replace')}:{line}:").removesuffix(":")
    return None
