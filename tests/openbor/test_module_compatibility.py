"""The compatibility page tells the truth, and covers what real modules use."""

import csv
import importlib
import pkgutil
from pathlib import Path

import pytest

import engine.formats.openbor
from engine.formats.openbor import compatibility, scripts
from engine.formats.openbor.commands import CommandTable, Support
from engine.formats.openbor.hooks import GLOBAL_HOOKS
from engine.formats.openbor.levels import DIRECTIONS, LEVEL_HOOKS
from engine.formats.openbor.models.hooks import HOOKS

ROOT = Path(__file__).resolve().parents[2]
SURVEY = ROOT.parent / "shared" / "notes" / "openbor-usage.tsv"
SECTION_OF_KIND = {
    "level": "Levels",
    "model_animation": "Models",
    "model_header": "Models",
    "scene": "Scenes",
    "select": "Select screens",
    **{
        name: name
        for name in ("levels.txt", "lifebar.txt", "menu.txt", "models.txt", "script.txt", "video.txt")
    },
}
FAMILIES = {
    "entity": ("getentityproperty", "changeentityproperty"),
    "entity_underscore_api": ("get_entity_property", "set_entity_property"),
    "drawmethod": ("getdrawmethod", "changedrawmethod"),
    "drawmethod_underscore_api": ("get_drawmethod_property", "set_drawmethod_property"),
    "gfx": ("getgfxproperty", "getgfxproperty"),
    "level": ("getlevelproperty", "changelevelproperty"),
    "openborvariant": ("openborvariant", "changeopenborvariant"),
    "player": ("getplayerproperty", "changeplayerproperty"),
}


def widely_used():
    if not SURVEY.is_file():
        pytest.skip("../shared/notes/openbor-usage.tsv is absent")
    with SURVEY.open(newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["kind"], row["name"]) for row in rows if int(row["modules"]) >= 2]


def test_the_page_is_current():
    page = (ROOT / compatibility.PAGE).read_text(encoding="utf-8")
    assert page == compatibility.render(), "run `make compatibility`"


def test_the_page_has_every_table_of_commands():
    package = engine.formats.openbor
    modules = [each.name for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    values = [value for name in modules for value in vars(importlib.import_module(name)).values()]
    existing = {name for table in values if isinstance(table, CommandTable) for name in table.commands}
    shown = {name for title in compatibility.SECTIONS for name in compatibility.commands_of(title)}
    assert existing == shown


def test_every_ignored_command_says_why():
    commands = [each for title in compatibility.SECTIONS for each in compatibility.commands_of(title).items()]
    assert [name for name, command in commands if command.support is Support.INERT and not command.note] == []


def test_every_command_that_two_modules_use_works_but_for_scripts_in_menus():
    wanted = [(kind, name) for kind, name in widely_used() if kind in SECTION_OF_KIND]
    lacking = []
    for kind, name in wanted:
        found = (
            table.find(name.replace("N", "2")) for table in compatibility.SECTIONS[SECTION_OF_KIND[kind]]
        )
        command = next(filter(None, found), None)
        if name != "@end_script" and (command is None or command.support is Support.MISSING):
            lacking.append((kind, name))
    assert len(wanted) > 200
    assert lacking == []


def test_every_hook_function_constant_and_property_that_two_modules_use_works():
    offered = scripts.offer()
    names = {reader: selector.names for reader, selector in offered.selectors.items()}
    known = {
        "hook": {
            *(f"model:{name}" for name in ("animationscript", *HOOKS)),
            *(f"level:{name}" for name in ("spawnscript", *LEVEL_HOOKS)),
            *(f"global:{name}.c" for name in GLOBAL_HOOKS),
        },
        "script_function": {*offered.functions, "null"},
        "script_constant": {name.lower() for name in (*offered.constants, *offered.late_constants)},
        "script_localvar": names["getlocalvar"],
        **{
            f"script_property:{kind}": {*names[get], *names[change]}
            for kind, (get, change) in FAMILIES.items()
        },
    }
    wanted = [(kind, name) for kind, name in widely_used() if kind.startswith(("hook", "script_"))]
    lacking = [
        (kind, name)
        for kind, name in wanted
        if kind != "script_directive" and name.lower() not in known[kind]
    ]
    assert len(wanted) > 250
    assert lacking == []


def test_every_direction_that_two_modules_use_is_known():
    used = {name for kind, name in widely_used() if kind == "level_direction"}
    assert used
    assert used <= set(DIRECTIONS)
