"""Reads Lua without running it."""

import re
import time
import unicodedata

MAX_SOURCE_BYTES = 1 << 20
LEAST_SECONDS, SECONDS_A_BYTE = 0.1, 0.9 / MAX_SOURCE_BYTES
"""Of CPU, for Lua's compiler. Some shapes cost it the square of their length; plain code, a tenth of this."""
TOO_SLOW = "Lua takes too long to compile this; break up its longest chain of 'and', 'or' or 'elseif'"

# Gives nil, Lua's message, or the number of bytes read when time ran out.
_COMPILE = """
local text, is_late = ...
local read, gave_up = 0, false
local _, fault = load(function()
  gave_up = gave_up or read > 0 and read < #text and is_late()
  if not gave_up then
    read = read + 4096
    return text:sub(read - 4095, read)
  end
end, "=script", "t")
return gave_up and tostring(read) or fault
"""

_ODD = re.compile(r"[^\t-\r -~]")
_PROSE = re.compile(
    r"""(?:--)?\[(=*)\[.*?(?:\]\1\]|\Z) | --[^\n]* | "(?:[^"\\]|\\.)*"? | '(?:[^'\\]|\\.)*'?""",
    re.DOTALL | re.VERBOSE,
)


def without_prose(source: str) -> str:
    """With no comments, and with empty strings."""
    return _PROSE.sub(lambda found: " " if found[0].startswith("--") else '""', source)


def defines_global(code: str, name: str) -> bool:
    """Whether it has `function name`, or assigns to that name outside any table. `code` is without prose."""
    tokens = re.finditer(
        rf"[{{}}] | \blocal\s+(?:function\s+)?{name}\b | \bfunction\s+({name})\s*\("
        rf"| (?:(?<![\w.:])|\b_(?:G|ENV)\.)({name})\s*=(?!=)",
        code,
        re.VERBOSE,
    )
    depth = 0
    for token in tokens:
        if token[1] or (token[2] and not depth):
            return True
        depth += (token[0] == "{") - (token[0] == "}")
    return False


def _compile(text: bytes) -> bytes | None:
    from lupa.lua54 import LuaRuntime

    limit = time.thread_time() + LEAST_SECONDS + SECONDS_A_BYTE * len(text)
    fault: bytes | None = LuaRuntime(encoding=None).execute(
        _COMPILE, text, lambda: time.thread_time() > limit
    )
    return fault


def find_compile_fault(text: bytes) -> tuple[int | None, str] | None:
    """The line, if Lua names one, and the description of the first fault."""
    fault = _compile(text)
    if fault and fault.isdigit():  # once may be a pause of Python's collector
        fault = _compile(text)
    if fault is None:
        return None
    if fault.isdigit():
        return text.count(b"\n", 0, int(fault)) + 1, TOO_SLOW
    message = fault.decode(errors="replace").partition("\nstack traceback")[0]
    located = re.match(r"script:(\d+): (.*)", message, re.DOTALL)
    return (int(located[1]), located[2]) if located else (None, message)


def find_syntax_error(source: str) -> tuple[int, str] | None:
    """The line and description of the first fault, if there is one."""
    text = source.encode(errors="replace")
    if len(text) > MAX_SOURCE_BYTES:
        return 1, f"a script may have at most {MAX_SOURCE_BYTES >> 20} MiB; split it and use require"
    if (fault := find_compile_fault(text)) is None:
        return None
    line, message = fault
    if re.search(r"near '<\\\d+>'$", message) and (odd := _ODD.search(_PROSE.sub("", source))):
        name = unicodedata.name(odd[0], "control character").lower()
        message += f", which is a {name} (U+{ord(odd[0]):04X}); retype it in plain ASCII"
    return line or 1, message
