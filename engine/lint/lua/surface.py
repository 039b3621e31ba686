"""What one game offers to its Lua: members, globals, and the names that they take."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from engine._core.properties import PROPERTIES
from engine._core.table import Property
from engine.lint.lua.parser import Chunk
from engine.lint.lua.values import Builtin, Handle, Table, Vague

FUNCTIONS = """
    assert error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset require select
    setmetatable tonumber tostring type xpcall
"""
LIBRARIES = {
    "math": "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi "
    "pow rad random randomseed sin sqrt tan tointeger type ult",
    "string": "byte char find format gmatch gsub len lower match rep reverse sub upper",
    "table": "concat insert move pack remove sort unpack",
    "utf8": "char charpattern codepoint codes len offset",
}


@dataclass
class Surface:
    kind: Literal["pack", "module"]
    library: Mapping[str, Chunk]
    """What may be required, by path without `.lua`, as on disk."""
    entities: Collection[str]
    sounds: Collection[str]
    tables: Mapping[str, Collection[str]]
    """Global tables besides Lua's own, with their keys."""
    functions: Mapping[str, str | None] = field(default_factory=dict)
    """Further globals, with the type of what each returns."""
    extra_members: Collection[Property] = ()

    @cached_property
    def members(self) -> dict[str, dict[str, Property]]:
        """By owner and name."""
        offered = [each for each in (*PROPERTIES, *self.extra_members) if each.only in (None, self.kind)]
        return {
            owner: {each.name: each for each in offered if each.owner == owner}
            for owner in ("entity", "game")
        }

    def for_tests(self, tests: Mapping[str, Chunk]) -> "Surface":
        from engine.testing import api

        members = [
            Property(-1, owner, each.name, each.type, "", each.help, each.writable, None, None)
            for owner, fields in (("entity", api.ENTITY_FIELDS), ("game", api.GAME_FIELDS))
            for each in fields
        ]
        functions = dict.fromkeys(api.GLOBALS) | {each.name: each.returns for each in api.FUNCTIONS}
        library = {**tests, **{name: chunk for name, chunk in self.library.items() if name not in tests}}
        return replace(
            self, library=library, functions={**self.functions, **functions}, extra_members=members
        )

    def spelling_of(self, module: str) -> str | None:
        """The key of `library` that `require` takes it for."""
        path = re.sub(r"\.lua$", "", module.lower())
        wanted = path, re.sub(r"[.\\]", "/", path)
        return next((name for name in self.library if name.lower() in wanted), None)

    def required(self, module: str) -> Chunk | None:
        return self.library.get(self.spelling_of(module) or "")

    def new_globals(self) -> Table:
        table = Table("_G")
        table.fields = {name: {Builtin(name)} for name in (*FUNCTIONS.split(), *self.functions)}
        table.fields |= {"_G": {table}, "_ENV": {table}, "_VERSION": {Vague.TEXT}, "game": {Handle("game")}}
        for title, names in {
            **{name: keys.split() for name, keys in LIBRARIES.items()},
            **self.tables,
        }.items():
            table.fields[title] = {Table(title, {name: {Builtin(f"{title}.{name}")} for name in names})}
        return table
