"""The JSON Schemas and Lua stubs agree with the loader and the sandbox, and reach an editor."""

import codecs
import json
import re

import pytest
from jsonschema import Draft7Validator

import engine
from engine._core.properties import PROPERTIES
from engine.authoring.schemas import FILES, json_schema, schema_for
from engine.authoring.stubs import openbor_stubs, script_stubs, stubs_for_tests
from engine.content.files import bundled_folder
from engine.testing import api
from scripting import find_syntax_error

from workshop import contents, invoke


def faults(name, document):
    return list(Draft7Validator(json_schema(name)).iter_errors(document))


def fields_of(stubs, class_name):
    block = re.search(rf"---@class \(exact\) {class_name}\n((?:---@field .*\n)+)", stubs)[1]
    return dict(re.findall(r"---@field (\w+) (.*)", block))


@pytest.mark.parametrize("name", FILES)
def test_every_field_has_a_description_and_every_number_a_unit(name):
    whole = json_schema(name)
    Draft7Validator.check_schema(whole)
    for title, model in {name: whole, **whole["definitions"]}.items():
        for key, rule in model["properties"].items():
            types = str([each.get("type") for each in rule.get("anyOf", [rule])])
            assert rule["description"], f"{title}.{key} needs a docstring"
            assert ("x-unit" in rule) == ("integer" in types or "number" in types), (
                f"the unit of {title}.{key}"
            )


def test_a_description_names_its_unit():
    assert "1/256 pixel" in json_schema("logic")["properties"]["walkSpeed"]["description"]
    assert "65.536 to the pixel" in json_schema("logic")["properties"]["jumpForce"]["description"]


def test_every_bundled_file_is_valid():
    checked = set()
    for file in bundled_folder().glob("*/**/*.json"):
        if name := schema_for("/".join(file.relative_to(bundled_folder()).parts[1:])):
            assert faults(name, json.loads(file.read_text())) == [], file
            checked.add(name)
    assert checked == set(FILES)


def event(**fields):
    return {"slotOverrides": [{"slot": 29, "events": [fields]}]}


@pytest.mark.parametrize(
    ("name", "document", "blamed"),
    [
        ("logic", {"walkSped": 300}, "walkSped"),
        ("logic", {"walkSpeed": 1.5}, "1.5"),
        ("logic", {"entityType": 9}, "9"),
        ("logic", {"aiScript": "boxer"}, "boxer"),
        ("logic", event(type="VelocityEvnt"), "VelocityEvnt"),
        ("logic", event(x=3), "'type' is a required"),
        ("logic", event(type="VelocityEvent", duration=3), "duration"),
        ("logic", event(type="HealthEvent"), "'health' is a required"),
        ("animations", {"animations": [{"frames": [{"imageId": 0}]}]}, "imageId"),
        ("spriteSettings", {"palettes": [{"red": "#ff0000"}]}, "red"),
        ("level", {"waves": []}, "length"),
        (
            "level",
            {"length": 400, "waves": [{"enemies": [{"entityName": "A", "posX": 0, "health": 300}]}]},
            "300",
        ),
        ("config", {"hasImprovements": "yes"}, "yes"),
    ],
)
def test_a_typical_mistake_is_one_fault(name, document, blamed):
    (fault,) = faults(name, document)
    assert blamed in fault.message


def test_what_the_loader_allows_is_valid():
    logic = {"$schema": "x", "comment": "", "walkSpeed": None, "aiScript": None, "animationsLogic": [None]}
    assert faults("logic", logic | event(type="SoundEvent", soundId=47, frame=None, comment="")) == []


@pytest.mark.parametrize("kind", ["pack", "module"])
def test_the_stubs_have_the_members_of_their_kind_of_game(kind):
    stubs = script_stubs(in_module=kind == "module")
    for owner in ("entity", "game"):
        members = {each.name for each in PROPERTIES if each.owner == owner and each.only in (None, kind)}
        assert fields_of(stubs, owner.title()).keys() == members
    assert ": any" not in stubs, "a method's parameters need their types"
    assert ("\nMode = " in stubs, "\nInvincible = " in stubs) == (kind == "pack", kind == "module")
    assert "65.536 to the pixel" in fields_of(stubs, "Entity")["position_x"]
    assert "remove fun() #" in stubs
    assert "remove fun(self: Entity) #" in stubs
    assert find_syntax_error(stubs) is None


def test_the_stubs_name_the_built_ins_that_a_module_has(kit):
    names = fields_of(openbor_stubs(), "openbor").keys()
    assert {"changeentityproperty", "drawstring", "spawn", "getlocalvar"} <= names
    checks = "\n".join(f"assert(openbor.{name}, '{name}')" for name in names)
    kit.write("data/scripts/list.lua", f"function update() {checks} end")
    world = kit.hero("aiscript data/scripts/list.lua").start()
    world.step(ticks=2)
    assert (world.script_calls > 0, world.script_errors) == (True, [])
    assert find_syntax_error(openbor_stubs()) is None


def test_the_stubs_have_the_globals_of_tests():
    stubs = stubs_for_tests()
    assert set(re.findall(r"^(?:function )?(\w+)", stubs, re.MULTILINE)) == set(api.GLOBALS)
    assert "---@overload fun(name: string, body: function)" in stubs
    assert find_syntax_error(stubs) is None


def test_an_old_pack_is_equipped_once_and_keeps_its_own_bytes_and_settings(pack):
    logic = '{\r\n\t"referenceEntityName": "Galsia",\r\n\t"displayName": "José"\r\n}'
    file = pack.write("Entities/Thug/logic.json", codecs.BOM_UTF16_BE + logic.encode("utf-16-be"))
    empty = pack.write("Entities/Thug/spriteSettings.json", "{}")
    luarc = pack.write(".luarc.json", {"workspace": {"library": ["mine"]}, "runtime.version": "Lua 5.3"})
    broken = pack.write(".vscode/settings.json", "// mine\n{")
    pack.write(".beltline/schemas/logic.json", "stale")

    assert "left alone" in invoke("new", "editor-files", "--in", pack.root).output
    link = '\t"$schema": "../../.beltline/schemas/logic.json",\r\n'
    assert file.read_bytes() == codecs.BOM_UTF16_BE + (logic[:3] + link + logic[3:]).encode("utf-16-be")
    assert broken.read_text() == "// mine\n{"
    settings = json.loads(luarc.read_text())
    assert (settings["workspace"]["library"], settings["runtime.version"]) == (
        ["mine", ".beltline/lua"],
        "Lua 5.3",
    )
    for each, name in {file: "logic", empty: "spriteSettings", pack.root / "config.json": "config"}.items():
        target = each.parent / json.loads(each.read_bytes())["$schema"]
        assert json.loads(target.read_text()) == json_schema(name)
    assert engine.load(pack.root).diagnostics == []

    before = contents(pack.root)
    assert "up to date" in invoke("new", "editor-files", "--in", pack.root).output
    assert contents(pack.root) == before
