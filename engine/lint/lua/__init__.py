"""Checks a game's Lua without running it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress

from engine.content.diagnostics import Place, Report
from engine.content.files import Asset, Files, UnreadableError, decode_text
from engine.lint.lua.flow import Flow
from engine.lint.lua.hooks import User, check_hooks
from engine.lint.lua.measures import Measures
from engine.lint.lua.members import check_members, shared_names
from engine.lint.lua.names import Names
from engine.lint.lua.parser import Chunk
from engine.lint.lua.surface import Surface
from engine.lint.paths import nearest_names
from engine.lint.traps import Trap
from scripting import find_syntax_error

__all__ = ["Chunk", "Surface", "User", "chunk_of", "library_in", "review_scripts", "review_tests"]

_REQUIRED = re.compile(r"""\brequire[\s(,]*["']([^"'\n]+)""")


def chunk_of(asset: Asset) -> Chunk:
    try:
        return Chunk(asset.location, decode_text(asset.read()))
    except UnreadableError:
        return Chunk(asset.location, "")


def library_in(files: Files, folder: str) -> dict[str, Chunk]:
    return {
        asset.path[len(folder) + 1 : -len(".lua")]: chunk_of(asset) for asset in files.under(folder, ".lua")
    }


def _flows(scripts: Collection[Chunk], surface: Surface) -> Iterator[tuple[Chunk, Flow]]:
    for script in scripts:
        with suppress(RecursionError):
            if script.tree:
                yield script, Flow(script, surface)


def _check(
    flow: Flow,
    surface: Surface,
    shared: Collection[str],
    users: Mapping[Chunk, Sequence[User]],
    report: Report,
) -> None:
    check_members(flow, surface, shared, report)
    Measures(flow, surface, report).check()
    Names(flow, surface, users, report).check()


def review_tests(surface: Surface, tests: Mapping[str, Chunk], report: Report) -> None:
    """A broken test does not stop the game, so it is only a warning."""
    if not tests:
        return
    for chunk in tests.values():
        if chunk.tree is None and (fault := find_syntax_error(chunk.text)):
            report.warning(Place(chunk.file, fault[0]), f"Lua syntax: {fault[1]}")
    surface = surface.for_tests(tests)
    flows = [flow for _, flow in _flows(tests.values(), surface)]
    shared = {name for flow in flows for name in shared_names(flow)}
    for flow in flows:
        _check(flow, surface, shared, {}, report)


def review_scripts(
    surface: Surface, users: Mapping[Chunk, Sequence[User]], mentioned: Collection[str], report: Report
) -> None:
    """`users` has those who name each script. `mentioned` has names in the library that may have others."""
    flows = dict(_flows(users, surface))
    loaded = {*users, *(chunk for flow in flows.values() for chunk in flow.files)}
    spare = {chunk: name for name, chunk in surface.library.items() if chunk not in loaded}
    is_certain = not any(flow.may_require_anything for flow in flows.values())
    # By the text, so that a misspelt name counts, and a script with a syntax error.
    written = (name for chunk in (*users, *spare) for name in _REQUIRED.findall(chunk.text))
    mentioned = {*mentioned, *nearest_names((name.replace(".", "/") for name in written), surface.library)}
    flows.update(_flows(spare, surface))
    required = {chunk for flow in flows.values() for chunk in list(flow.files)[1:]}
    for chunk, name in spare.items():
        if is_certain and name.lower() not in mentioned and chunk not in required:
            hook = f'"aiScript": {{"scriptName": "{name}"}} in a logic.json'
            if surface.kind == "module":
                hook = f"'aiscript data/scripts/{name}.lua' in a model"
            Trap.UNUSED_FILE.warn(report, Place(chunk.file), f"nothing runs or requires '{name}'; put {hook}")

    runners: dict[Chunk, list[User]] = defaultdict(list)
    for script, flow in flows.items():
        for chunk in flow.files:
            runners[chunk] += users.get(script, ())
    shared = {name for flow in flows.values() for name in shared_names(flow)}
    for script, flow in flows.items():
        if script in users or script not in required:
            _check(flow, surface, shared, runners, report)
        if users.get(script):
            check_hooks(flow, users[script], report)
