"""What a script owes to the engine that runs it: a way in, and the controller's chores if it takes over."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from engine.content.diagnostics import Place, Report
from engine.lint.lua.flow import Flow
from engine.lint.lua.values import Access, Function, Handle, Table, Use, Vague, Values
from engine.lint.traps import Trap

_MOTION = ("velocity_", "impulse_")


class User(NamedTuple):
    """An entity that runs a script."""

    name: str
    animations: Collection[str | float] | None
    """Slots, or a model's names. None if they are not known."""
    entries: tuple[str, ...]
    """The functions that the engine calls, of which it must define one."""
    side: str | None = None
    """`enemy` or `player`, if it is always that."""
    must_take_hits: bool = False
    """Whether only this script can let it be hit, once it returns false."""


def _likeness(name: str) -> str:
    return name.lower().replace("_", "")


def _check_entries(flow: Flow, entries: Collection[str], report: Report) -> None:
    script = next(iter(flow.files))
    assert script.tree
    accesses = [each for each in flow.facts.accesses if flow.globals in each.owners]
    called = {each.name for each in accesses if each.use is not Use.WRITE}
    lacking = {_likeness(name): name for name in entries if name not in flow.globals.fields}
    has_none = len(lacking) == len(entries) > 0 and flow.is_complete and not flow.globals.others
    for access in accesses:
        is_idle = access.name not in called and any(isinstance(each, Function) for each in access.written)
        if is_idle and (meant := get_close_matches(_likeness(access.name), lacking, n=1, cutoff=0.75)):
            message = f"the engine never calls '{access.name}'; did you mean '{lacking[meant[0]]}'?"
            Trap.ENTRY.warn(report, access.site.place, message)
            has_none = False
    if not has_none:
        return
    for statement in script.tree.children:
        if statement.data == "local_function" and (name := statement.children[0]) in entries:
            message = f"the engine cannot see `local function {name}`; remove 'local'"
            Trap.ENTRY.warn(report, script.place(statement), message)
            return
    Trap.ENTRY.warn(report, Place(script.file), "this script never runs; define `function update()` in it")


def _reached_from(starts: Values) -> set[Function]:
    reached: set[Function] = set()
    waiting = list(starts)
    while waiting:
        if isinstance(function := waiting.pop(), Function) and function not in reached:
            reached.add(function)
            waiting += function.callees
    return reached


def _touches(accesses: Sequence[Access], member: str) -> bool:
    """A misspelling of it has a warning of its own."""
    return bool(get_close_matches(member, {each.name for each in accesses}, n=1, cutoff=0.88))


def _check_chores(flow: Flow, report: Report) -> None:
    updates = flow.globals.fields.get("update", set())
    returns = [(site, values) for site, values in flow.facts.returns if site.function in updates]
    stop = next((site for site, values in returns if Vague.FALSE in values), None)
    if stop is None or not flow.is_complete:
        return
    reached = _reached_from(updates)
    if any(isinstance(each, Table) or each is Vague.UNKNOWN for one in reached for each in one.callees):
        reached |= {each.site.function for each in flow.facts.accesses}
    accesses = [each for each in flow.facts.accesses if each.site.function in reached]
    if not _touches(accesses, "check_being_hit"):
        message = (
            f"{stop.quote} stops the native controller, and update() never calls check_being_hit(), so no "
            "hit lands; call game.this_entity.check_being_hit() first, or return true"
        )
        Trap.NEVER_HIT.warn(report, stop.place, message)
    body = stop.function.node.children[1].children
    always_stops = body[-1].data == "return_values" and all(values == {Vague.FALSE} for _, values in returns)
    own = [each for each in accesses if each.use is Use.WRITE and Handle("entity", True) in each.owners]
    push = next((each for each in own if each.name.startswith(_MOTION)), None)
    moves = _touches(accesses, "apply_default_physics") or any(
        each.name.startswith("position") for each in own
    )
    if always_stops and push and not moves:
        message = (
            f"{push.site.quote} moves nothing, since update() always returns false and never calls "
            "apply_default_physics(); call it before returning"
        )
        Trap.NEVER_MOVES.warn(report, push.site.place, message)


def _check_side(flow: Flow, users: Sequence[User], report: Report) -> None:
    script = next(iter(flow.files))
    accesses = [each for each in flow.facts.accesses if Handle("game") in each.owners]
    named = {each.name for each in accesses if each.name.startswith("this_")}
    for side, other in (("enemy", "player"), ("player", "enemy")):
        if {user.side for user in users} == {side} and named == {f"this_{other}"}:
            site = next(each.site for each in accesses if each.name in named)
            if site.function.chunk == script:
                message = f"{site.quote} is nil for the {side} '{users[0].name}'; write game.this_{side}"
                Trap.MEMBER.warn(report, site.place, message)


def check_hooks(flow: Flow, users: Sequence[User], report: Report) -> None:
    _check_entries(flow, max((user.entries for user in users), key=len), report)
    _check_side(flow, users, report)
    if any(user.must_take_hits for user in users):
        _check_chores(flow, report)
