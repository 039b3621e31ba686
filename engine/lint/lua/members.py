"""Fields, methods and globals that do not exist, or are used in a way that they do not allow."""

from collections.abc import Collection

from engine._core.properties import PROPERTIES
from engine.content.diagnostics import Report, suggest
from engine.lint.lua.flow import Flow
from engine.lint.lua.surface import Surface
from engine.lint.lua.values import Access, Handle, Table, Use, solid
from engine.lint.traps import Trap

_SAYINGS = {
    "x": "position_x",
    "y": "position_y",
    "z": "position_y",
    "depth": "position_y",
    "height": "position_offset_y",
    "hp": "health",
    "animation": "current_animation",
    "frame": "current_animation_frame",
    "speed": "walk_speed",
    "direction": "direction_signal",
    "self": "this_entity",
    "player": "get_player",
}
"""Names from elsewhere that look nothing like ours."""

_SETTERS = {
    "current_animation": "call set_animation(id)",
    "animation_name": "call set_animation(name)",
    "current_animation_frame": "call set_animation(id, frame)",
    "frame_index": "call set_animation(id, frame)",
    "walk_speed": "write velocity_x or impulse_x",
    "is_airborne": "write impulse_y",
    "is_alive": "call remove()",
    "invincibility": "call make_invincible(flags, ticks)",
}

_WITHHELD = {
    "os": "use game.tick for the time",
    "coroutine": "keep the state in a variable",
    "unpack": "write table.unpack",
    "Mode": "only a pack has it; test is_idle, is_reacting or animation_name",
    "ItemMode": "only a pack has it; test can_be_taken",
    **dict.fromkeys(("Invincible", "openbor", "openborconstant"), "only a module has it; remove this"),
    **dict.fromkeys(("load", "loadstring", "loadfile", "dofile", "package"), "use require"),
    **dict.fromkeys(("io", "debug"), "use print"),
    "collectgarbage": "remove the call",
}
_THIS = {"self", "me", "this", "this_entity", "this_enemy", "this_player"}


def handle_in(access: Access) -> Handle | None:
    """None unless its owner is surely an entity, or surely `game`."""
    handles = [each for each in access.owners if isinstance(each, Handle)]
    is_sure = len(handles) == len(solid(access.owners)) and len({each.owner for each in handles}) == 1
    return min(handles, key=lambda each: each.is_self) if is_sure else None


def _unknown_member(access: Access, owner: str, surface: Surface) -> str:
    name, members = access.name, surface.members[owner]
    subject = "an entity" if owner == "entity" else "game"
    lack = f"{subject} has no {'method' if access.use is Use.CALL else 'field'} '{name}'"
    if any(each.name == name and each.owner == owner for each in PROPERTIES):
        other = "module" if surface.kind == "pack" else "pack"
        return f"{lack} in a {surface.kind}, only in a {other}; use a member that a {surface.kind} has"
    if _SAYINGS.get(name, "") in members:
        return f"{lack}; did you mean '{_SAYINGS[name]}'?"
    if owner == "entity" and name in surface.members["game"]:
        return f"{lack}; did you mean 'game.{name}'?"
    if owner == "game" and name in surface.members["entity"]:
        return f"{lack}; did you mean 'game.this_entity.{name}'?"
    own = "keep your own values in custom_value_1 to custom_value_10, or in a table keyed by the entity"
    if name.startswith("custom_value_") and name.removeprefix("custom_value_").isdecimal():
        return f"{lack}; {own}"
    return f"{lack}; {suggest(name, members, own if owner == 'entity' else 'use a variable of your own')}"


def _member_fault(access: Access, owner: str, surface: Surface) -> str | None:
    member, name = surface.members[owner].get(access.name), access.name
    if member is None:
        return _unknown_member(access, owner, surface)
    if member.parameters is not None:
        if access.use is Use.WRITE:
            return f"'{name}' is a method and cannot be assigned; call {name}({', '.join(member.parameters)})"
        if access.use is Use.TEST:
            return f"'{name}' is a method, so this is always true; call it, as {name}()"
    elif access.use is Use.CALL:
        return f"'{name}' is a field and cannot be called; remove the brackets"
    elif access.use is Use.WRITE and not member.writable:
        return f"'{name}' is read-only; {_SETTERS.get(name, 'keep your value in a variable instead')}"
    return None


def _global_fault(access: Access, flow: Flow, shared: Collection[str]) -> str | None:
    name, may_be_nil = access.name, access.use in (Use.TEST, Use.CHOICE)
    if name in shared:
        return None
    if name in _WITHHELD:
        return None if may_be_nil else f"scripts have no '{name}'; {_WITHHELD[name]}"
    if name in _THIS:
        return f"'{name}' is not defined; put `local {name} = game.this_entity` at the top of the function"
    advice = suggest(name, [*access.in_scope, *map(str, flow.globals.fields)])
    # It may be a switch that is off, or belong to a file that could not be read.
    if not advice and (may_be_nil or not flow.is_complete):
        return None
    return (
        f"'{name}' is not defined, so it is nil; {advice or 'define it, and above this line if it is local'}"
    )


def _library_fault(access: Access, table: Table, flow: Flow, shared: Collection[str]) -> str | None:
    if not table.title or table.others or table.metatables or access.name in table.fields:
        return None
    if table is flow.globals:
        return _global_fault(access, flow, shared)
    if f"{table.title}.{access.name}" in shared:
        return None
    names = sorted(map(str, table.fields))
    advice = suggest(
        access.name, names, f"use one of {', '.join(names)}" if len(names) < 30 else "correct it"
    )
    return f"{table.title} has no '{access.name}'; {advice}"


def shared_names(flow: Flow) -> set[str]:
    """What it adds to the standard tables, and the globals that the files it requires define."""
    script = next(iter(flow.files))
    return {
        access.name if table is flow.globals else f"{table.title}.{access.name}"
        for access in flow.facts.accesses
        for table in access.owners
        if access.use is Use.WRITE and isinstance(table, Table) and table.title
        if table is not flow.globals or access.site.function.chunk != script
    }


def check_members(flow: Flow, surface: Surface, shared: Collection[str], report: Report) -> None:
    """`shared` has the `shared_names` of all the game's scripts."""
    for access in flow.facts.accesses:
        owners = list(solid(access.owners))
        if handle := handle_in(access):
            if fault := _member_fault(access, handle.owner, surface):
                Trap.MEMBER.warn(report, access.site.place, f"{access.site.quote}: {fault}")
        elif len(owners) == 1 and isinstance(owners[0], Table):
            fault = _library_fault(access, owners[0], flow, shared)
            if fault and owners[0] is flow.globals:
                Trap.GLOBAL.warn(report, access.site.place, fault)
            elif fault:
                Trap.MEMBER.warn(report, access.site.place, f"{access.site.quote}: {fault}")
