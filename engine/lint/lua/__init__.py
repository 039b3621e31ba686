"""Checks a game's Lua without running it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.content.diagnostics import Place, Report
from engine.content.files import Asset, Files, UnreadableError, decode_text
from engine.lint.lua.flow import Flow
from engine.lint.lua.hooks import User, check_hooks
from engine.lint.lua.measures import Measures
from engine.lint.lua.members import check_members, shared_names
from engine.lint.lua.names import Names
from engine.lint.lua.parser import Chunk
from engine.lint.lua.surface import Surface
from engine.lint.lua.work import ADVICE_STEPS, ChargedReport, TooMuchWorkError, Work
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


@contextmanager
def _bounded(script: Chunk, work: Work, report: Report) -> Iterator[None]:
    """Gives up on a script that takes too much work, and says so."""
    work.begin_script()
    try:
        yield
    except (TooMuchWorkError, RecursionError) as error:
        reason = error if isinstance(error, TooMuchWorkError) else "is nested too deeply"
        message = f"the check gave up, and may have missed faults: this script {reason}"
        Trap.UNCHECKED.warn(report, Place(script.file), message)


def _flows(scripts: Collection[Chunk], surface: Surface, work: Work, report: Report) -> dict[Chunk, Flow]:
    flows = {}
    for script in scripts:
        with _bounded(script, work, report):
            if work.parse(script):
                flows[script] = Flow(script, surface, work)
    return flows


def _check(
    flow: Flow,
    surface: Surface,
    shared: Collection[str],
    users: Mapping[Chunk, Sequence[User]],
    work: Work,
    report: Report,
) -> None:
    with _bounded(next(iter(flow.files)), work, report):
        known = flow.globals.fields
        unknown = [
            each.name
            for each in flow.facts.accesses
            if flow.globals in each.owners and each.name not in known
        ]
        work.spend(
            len(unknown) * len(known) // 8 + len(set(unknown) - set(shared)) * (ADVICE_STEPS + len(known))
        )
        charged = ChargedReport(report, work)
        check_members(flow, surface, shared, charged)
        Measures(flow, surface, charged).check()
        Names(flow, surface, users, charged).check()


def review_tests(surface: Surface, tests: Mapping[str, Chunk], report: Report) -> None:
    """A broken test does not stop the game, so it is only a warning."""
    if not tests:
        return
    for chunk in tests.values():
        if fault := find_syntax_error(chunk.text):
            report.warning(Place(chunk.file, fault[0]), f"Lua syntax: {fault[1]}")
    surface = surface.for_tests(tests)
    work = Work()
    flows = _flows(tests.values(), surface, work, report).values()
    shared = {name for flow in flows for name in shared_names(flow)}
    for flow in flows:
        _check(flow, surface, shared, {}, work, report)


def review_scripts(
    surface: Surface, users: Mapping[Chunk, Sequence[User]], mentioned: Collection[str], report: Report
) -> None:
    """`users` has those who name each script. `mentioned` has names in the library that may have others."""
    work = Work()
    flows = _flows(users, surface, work, report)
    loaded = {*users, *(chunk for flow in flows.values() for chunk in flow.files)}
    spare = {chunk: name for name, chunk in surface.library.items() if chunk not in loaded}
    is_certain = not any(flow.may_require_anything for flow in flows.values())
    # By the text, so that a misspelt name counts, and a script with a syntax error.
    written = (name for chunk in (*users, *spare) for name in _REQUIRED.findall(chunk.text))
    mentioned = {*mentioned, *nearest_names((name.replace(".", "/") for name in written), surface.library)}
    flows.update(_flows(spare, surface, work, report))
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
            _check(flow, surface, shared, runners, work, report)
        if users.get(script):
            check_hooks(flow, users[script], report)
