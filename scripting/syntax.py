"""Compiles Lua without running it."""

import re

MAX_SOURCE_BYTES = 1 << 20


def find_syntax_error(source: str) -> tuple[int, str] | None:
    """The line and description of the first fault, if there is one."""
    from lupa.lua54 import LuaRuntime

    text = source.encode(errors="replace")
    if len(text) > MAX_SOURCE_BYTES:
        return 1, f"a script may have at most {MAX_SOURCE_BYTES >> 20} MiB; split it and use require"
    result = LuaRuntime(encoding=None).globals().load(text, b"=script", b"t")
    if not isinstance(result, tuple):
        return None
    message = result[1].decode(errors="replace").partition("\nstack traceback")[0]
    located = re.match(r"script:(\d+): (.*)", message, re.DOTALL)
    return (int(located[1]), located[2]) if located else (1, message)
