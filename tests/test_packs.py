"""Loading packs: inheritance, where files come from, and what is said about faults."""

import shutil

import pytest

import engine
from engine import Button

from workshop import Workshop

LOGIC = "Entities/Thug/logic.json"


def diagnostics_of(pack):
    try:
        return pack.load().diagnostics
    except engine.ContentError as error:
        return error.diagnostics


def step_of(game, name):
    world = game.arena()
    hero = world.spawn(name, x=100, depth=190, player=0)
    world.step(Button.RIGHT)
    return hero.x - 100


def test_classic_has_no_faults(classic):
    assert classic.diagnostics == []
    assert classic.tick_rate == 60
    assert classic.players[0] == "Axel"


def test_an_empty_pack_plays_classic(pack, classic):
    game = pack.load()
    assert (game.name, game.levels, game.players) == ("Test", classic.levels, classic.players)


def test_two_lines_inherit_a_whole_fighter(pack):
    pack.entity("Twin", "Axel")
    game = pack.load()
    assert game.players[0] == "Twin"
    frames = []
    for name in ("Twin", "Axel"):
        world = game.start(players=[name])
        world.step(Button.RIGHT | Button.JUMP, ticks=20)
        frames.append(world.render().copy())
    assert (frames[0] == frames[1]).all()


def test_the_nearest_ancestor_wins_across_packs(pack, tmp_path):
    base = Workshop(tmp_path / "Base")
    base.entity("Quick", "Axel", walkSpeed=512)
    pack.entity("Heir", None, referencePackName="Base", referenceEntityName="Quick", walkSpeed=None)
    pack.entity("Grandchild", None, referenceEntityName="Heir", walkSpeed=128)
    game = pack.load()
    assert [step_of(game, name) for name in ("Heir", "Grandchild")] == [2, 0.5]


def test_a_pack_beside_it_is_found_by_the_name_in_its_config(pack, tmp_path):
    base = Workshop(tmp_path / "base-1.2")
    base.write("config.json", {"name": "Test chronicle"})
    base.entity("Quick", "Axel", walkSpeed=512)
    pack.entity("Heir", None, referencePackName="Test chronicle", referenceEntityName="Quick")
    assert step_of(pack.load(), "Heir") == 2


def test_an_entity_replaces_its_namesake_in_classic_levels(pack):
    pack.entity("Galsia", ai="function update() end")
    world = pack.load().start()
    world.step(ticks=5)
    assert world.script_calls > 0


def test_an_enemy_built_on_a_fighter_is_not_playable(pack):
    pack.entity("Double", "Axel", entityType=2)
    assert "Double" not in pack.load().players


def test_levels_are_in_natural_order(pack):
    for name in ("stage10", "stage2", "Stage1"):
        pack.level(name=name)
    game = pack.load()
    assert game.levels == ["Stage1", "stage2", "stage10"]
    assert game.start(level=3).setup.level == "stage10"


@pytest.mark.parametrize("wrapper", [".", "Test"])
def test_a_zip_plays_like_its_folder(pack, tmp_path, wrapper):
    pack.entity("Quick", "Axel", walkSpeed=512, ai="function update() end")
    root = pack.root if wrapper == "." else tmp_path
    archive = shutil.make_archive(
        tmp_path / "out" / "my pack é", "zip", root, wrapper if wrapper != "." else None
    )
    assert step_of(engine.load(archive), "Quick") == 2


def test_an_overlay_replaces_and_adds_files(pack, tmp_path):
    pack.entity("Quick", "Axel", walkSpeed=512)
    overlay = Workshop(tmp_path / "overlay")
    overlay.entity("Quick", "Axel", walkSpeed=768)
    overlay.entity("Extra", "Axel")
    game = engine.load(pack.root, overlay=overlay.root)
    assert (step_of(game, "Quick"), step_of(game, "Extra")) == (3, 1.25)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_as_windows_saves_it(pack, encoding):
    text = '{"referenceEntityName": "Axel",\r\n"displayName": "Zoé"}'
    pack.write("entities/Zoe/Logic.JSON", text.encode(encoding))
    assert pack.load().start().players[0].display_name == "Zoé"


def test_files_outside_the_pack_are_out_of_reach(pack):
    outside = pack.image("../secret.png", (8, 8), "red")
    (pack.root / "link.png").symlink_to(outside)
    pack.level(layers=[{"image": path} for path in ("../secret.png", str(outside), "link.png")])
    errors = [each for each in diagnostics_of(pack) if each.severity == "error"]
    assert ["there is no" in each.message for each in errors] == [True] * 3


def thug(*lines):
    """The third line of the file is the first of `lines`."""
    return "\n".join(["{", '"referencePackName": "Classic", "referenceEntityName": "Galsia",', *lines, "}"])


def slot(*lines):
    """The fourth line of the file is the first of `lines`."""
    return thug('"animationsLogic": [{', *lines, "}]")


def spawn(*lines):
    return "\n".join(['{"length": 800, "waves": [{"enemies": [{"posX": 0,', *lines, "}]}]}"])


FAULTS = [
    (LOGIC, thug('"walkSpeed": 1', '"jumpForce": 2'), "error", 4, "add the missing comma"),
    (LOGIC, thug("/* so", 'slow */ "walkSpeed": -1,'), "error", 4, "or equal to 0, not -1"),
    (LOGIC, "", "error", 1, "the file is empty"),
    (LOGIC, "[]", "error", 1, "should be an object"),
    (LOGIC, "[" * 100_000, "error", 1, "nested too deeply"),
    (LOGIC, "{}", "error", 1, "has no standing animation"),
    (LOGIC, thug('"walkSpeed": "fast"'), "error", 3, "'walkSpeed' should be a whole number, not \"fast\""),
    (LOGIC, thug('"walkSpeed": -5'), "error", 3, "greater than or equal to 0"),
    (LOGIC, thug('"jumpForce": NaN'), "error", 3, "finite"),
    (LOGIC, thug('"walkSped": 5'), "warning", 3, "did you mean 'walkSpeed'?"),
    (LOGIC, thug('"walkSpeed": 5,', '"walkSpeed": 6'), "warning", 4, "given twice"),
    (LOGIC, '{\n"referenceEntityName": "Galsya"}', "error", 2, "did you mean 'Galsia'?"),
    (
        LOGIC,
        '{"referenceEntityName": "A",\n"referencePackName": "Clasic"}',
        "error",
        2,
        "did you mean 'Classic'?",
    ),
    (
        LOGIC,
        '{"referencePackName": "Test",\n"referenceEntityName": "Thug"}',
        "error",
        2,
        "cycle (Thug -> Thug)",
    ),
    (LOGIC, thug('"aiScript": {', '"scriptName": "gone"}'), "error", 4, "has no Scripts/gone.lua"),
    (LOGIC, thug('"aiScript":', "{}"), "error", 3, "'aiScript' has no 'scriptName'; add it"),
    (
        LOGIC,
        thug('"globalCombatBounds": {"xMin": 5, "xMax": 1}'),
        "error",
        3,
        "xMin 5 above xMax 1; swap them",
    ),
    (
        LOGIC,
        slot('"hitboxes": [{},', '{"damage": []}]'),
        "error",
        5,
        "'animationsLogic[0].hitboxes[1].damage'",
    ),
    (LOGIC, slot('"hitboxes": [{"frame": 999, "combatBounds": {}}]'), "warning", 4, "never active"),
    (LOGIC, slot('"events": [{"type": "VelocityEvnt"}]'), "error", 4, "did you mean 'VelocityEvent'?"),
    (LOGIC, slot('"events": [{"type": "HealthEvent",', '"health": 1.5}]'), "error", 5, "whole number"),
    (
        LOGIC,
        slot('"events": [{"type": "SoundEvent",', '"soundId": "moo"}]'),
        "warning",
        5,
        "no Sounds/moo.wav",
    ),
    (
        "Entities/Thug/animations.json",
        '{"animations": [{"frames": [\n{"imageId": 9999, "duration": 1}]}]}',
        "error",
        2,
        "9999.png",
    ),
    (
        "Entities/Thug/spriteSettings.json",
        '{"palettes": [\n{"red": "#000000"}]}',
        "error",
        2,
        "should be a colour",
    ),
    ("Entities/Other/0.png", "x", "error", 1, "has no logic.json; add one"),
    ("Scripts/bad.lua", "function update()\n  if x then\n  x = = 1\nend", "error", 3, "Lua syntax"),
    ("Scripts/bad.lua", b"\x1bLuaT\x00", "error", 1, "binary chunk"),
    ("Levels/a.json", spawn('"entityName": "Nobody"'), "error", 2, "there is no entity 'Nobody'"),
    ("Levels/a.json", spawn('"entityName": "Axel"'), "error", 2, "is not an enemy"),
    ("Levels/a.json", spawn('"entityName": "Thug",', '"palette": 9'), "warning", 3, "has no palette 9"),
    ("Levels/a.json", '{"length": 400, "waves": [\n{"at": 900}]}', "error", 2, "past the level's length"),
    ("Levels/a.json", '{"length": 400,\n"music": "gone.ogg"}', "warning", 2, "no music"),
    ("Sounds/jump.wav", "not sound", "warning", 1, "not a readable WAV"),
    ("config.json", '{\n"formatVersion": 99}', "error", 2, "update Beltline"),
]


@pytest.mark.parametrize(
    ("path", "text", "severity", "line", "words"), FAULTS, ids=[row[-1] for row in FAULTS]
)
def test_a_fault_has_its_file_line_and_remedy(pack, path, text, severity, line, words):
    pack.entity("Thug")
    file = pack.write(path, text)
    (fault,) = diagnostics_of(pack)
    assert (fault.severity, fault.line) == (severity, line)
    assert fault.file == str(file).replace("0.png", "logic.json")
    assert words in fault.message


@pytest.mark.reported("unnamed_bad_png")
def test_a_broken_image_is_named_with_the_line_that_uses_it(pack):
    pack.entity("Thug")
    pack.write(
        "Entities/Thug/animations.json", '{"animations": [{"frames": [\n{"imageId": 900, "duration": 1}]}]}'
    )
    image = pack.image("Entities/Thug/900.png", (64, 64), "red")
    image.write_bytes(image.read_bytes()[:60])
    (fault,) = diagnostics_of(pack)
    assert (fault.file.endswith("animations.json"), fault.line) == (True, 2)
    assert f"{image} is not a sound PNG" in fault.message


def test_one_pass_finds_the_faults_of_every_file(pack):
    pack.entity("A", walkSpeed="x", jumpForce="y")
    pack.entity("B", "Nobody")
    pack.script("c", "end")
    pack.level(length=1)
    with pytest.raises(engine.ContentError) as caught:
        pack.load()
    assert len(caught.value.diagnostics) == len(str(caught.value).splitlines()) == 5
