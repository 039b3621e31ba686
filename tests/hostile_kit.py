"""Turns the property table into cases for hostile.lua, so that a new member is tried with no edit here."""

import os
import re
from pathlib import Path

import scripting
from engine._core.openbor.script.declared import PROPERTIES
from engine._core.table import FAMILIES

ROUNDS = int(os.environ.get("BELTLINE_HOSTILE_ROUNDS", "0"))
"""More seeds for the random tests. Any number also makes the sweeps draw after every value."""
VALUE_COUNT = 34
PAGE = 8
"""Cases in one string: a long one would be charged to the script's budget, and a table to each snapshot."""
LIBRARY = Path(__file__).with_name("hostile.lua").read_text(encoding="utf-8")
# The entity property that gives the subject of each reader.
PARTS = {
    "get_bind_property": "bind",
    "get_model_property": "model_data",
    "get_faction_property": "faction",
    "get_item_property": "item_data",
    "get_rush_property": "rush",
    "get_animation_property": "animation",
    "get_damage_on_landing_property": "damage_on_landing",
    "get_recursive_damage_property": "recursive_damage",
    "get_axis_plane_lateral_float_property": "waypoint_collection",
}


def lua_cases(kind):
    """Of entities and `game`, in a "pack" or a "module"."""
    return [
        f"{'field' if each.parameters is None else 'method'} {each.owner} {each.name} "
        + " ".join(each.parameters or ())
        for each in PROPERTIES
        if each.owner in ("entity", "game") and each.only in (None, kind)
        if each.writable or each.parameters is not None
    ]


def script_cases():
    """Of OpenBOR Script: its properties, and its built-ins, with those that are written in Lua."""
    families = {family.owner: family for family in reversed(FAMILIES)}
    for family in FAMILIES:
        if family.writer and not families[family.owner].writer:
            families[family.owner] = family
    cases = []
    for each in PROPERTIES:
        if family := families.get(each.owner):
            kind = "property" if family.position else "setting"
            writer = family.writer if each.writable else "-"
            cases.append(f"{kind} {family.reader or family.writer} {writer} {each.name}")
        elif each.owner == "function" and not each.name.startswith("_"):
            cases.append(f"function o {each.name} {' '.join(each.parameters)}")
    for file in sorted((Path(scripting.__file__).parent / "lua/openbor").glob("*.lua")):
        for name, parameters in re.findall(
            r"^function builtins\.(\w+)\((.*)\)", file.read_text("utf-8"), re.M
        ):
            cases.append(f"function o {name} {parameters.replace(',', '')}")
    return cases


def library(cases, model, is_module):
    """hostile.lua, with all that it needs. `model` is a name that can be spawned."""
    pages = (";".join(cases[start : start + PAGE]) for start in range(0, len(cases), PAGE))
    pointers = [each.name for each in PROPERTIES if (each.owner, each.type) == ("entity_property", "pointer")]
    parts = ", ".join(f"{reader} = {name!r}" for reader, name in PARTS.items())
    return (
        f"local o, MODEL = {'openbor' if is_module else 'nil'}, {model!r} "
        f"local PAGE, CASE_COUNT = {PAGE}, {len(cases)} "
        f"local CASES = {{{', '.join(map(repr, pages))}}} local PARTS = {{{parts}}} "
        f"local POINTERS = {{{', '.join(map(repr, pointers))}}} {LIBRARY}"
    )


def look_everywhere(world):
    """Reads all that a window, a HUD and a recorder would, so that a bad index is used."""
    world.render()
    for entity in world.entities[:12]:
        assert entity.name
        assert entity.frame >= 0
        assert None not in (entity.display_name, entity.animation, entity.boxes, entity.palette_swaps)
    assert None not in (world.seats, world.events, world.title, world.carry)
    if world.game.module:
        assert None not in (world.read_seats(), world.glance(), world.script_depths)
        assert world.music is None or world.music_loop >= 0
        assert world.branch != ""
    return world.checksum()
