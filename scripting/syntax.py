"""Reads Lua without running it."""

import re
import unicodedata

MAX_SOURCE_BYTES = 1 << 20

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
    if not located:
        return 1, message
    line = int(located[1])
    if re.search(r"near '<\\\d+>'$", located[2]) and (odd := _ODD.search(_PROSE.sub("", source))):
        name = unicodedata.name(odd[0], "control character").lower()
        return line, f"{located[2]}, which is a {name} (U+{ord(odd[0]):04X}); retype it in plain ASCII"
    return line, located[2]
