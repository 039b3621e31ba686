"""`beltline check` on the mistakes that modders make.

Each mistake is a file in which `<<<` marks the line at fault, with words that its one message must have.
All of a table go into one game, where `@` is a name of each one's own, so they also show that no fault
hides another or brings false ones after it.
"""

import json
import re
import zipfile
import zlib
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from engine.cli import main
from engine.lint import diagnose, review
from engine.lint.traps import Trap

from module_kit import ModuleKit
from workshop import Workshop, invoke, slots_of

LOGIC, ANIMATIONS = "Entities/@/logic.json", "Entities/@/animations.json"
SPRITES, LEVEL, SCRIPT = "Entities/@/spriteSettings.json", "Levels/@.json", "Scripts/@.lua"
MODEL, LUA, C = "data/chars/@.txt", "data/scripts/@.lua", "data/scripts/@.c"


def on(reference, fields):
    return LOGIC, f'{{"referenceEntityName": "{reference}",\n{fields} <<<\n}}'


def slot(reference, number, fields):
    return on(reference, f'"slotOverrides": [{{"slot": {number},\n{fields}}}]')


def event(fields):
    return slot("Galsia", 29, f'"nativeEvents": [{{{fields}}}]')


def throw(offset='"frame": 20', fields='"releaseDamage": 9'):
    return slot("Axel", 24, f'"throwLogic": {{"offsets": [{{{offset}}}], {fields}}}')


def frames(*durations):
    return '"frames": ' + json.dumps([{"imageId": 0, "duration": each} for each in durations])


def level(fields):
    return LEVEL, f'{{"length": 800,\n{fields} <<<\n}}'


def enemy(fields):
    return level(f'"waves": [{{"enemies": [{{"entityName": "Galsia", {fields}}}]}}]')


def item(fields):
    return level(f'"items": [{{"posX": 100, "posY": 180, {fields}}}]')


def lua(line, file=SCRIPT):
    return file, f"function update()\n  local me = game.this_entity\n  {line} <<<\nend"


UNFLINCHING = json.dumps(slots_of("Galsia", slot_9=None))
KNIFE = '"type": "SpawnItemEvent", "entityName": "Knife"'
TALL = '"imageId": 900, "duration": 8'

PACK_MISTAKES = [
    # Files that do not load.
    (on("Galsia", '"walkSpeed": 300 "runSpeed": 0'), '`"runSpeed": 0`', "add the missing comma"),
    (on("Galsia", '"walkSpeed": "fast"'), '"fast"', "whole number"),
    (on("Galsia", '"wakSpeed": 300'), "'wakSpeed'", "did you mean 'walkSpeed'?"),
    ((LOGIC, '{\n"referenceEntityName": "Galisa" <<<\n}'), "'Galisa'", "did you mean 'Galsia'?"),
    (event('"type": "VelocityEvnt", "x": 200'), "'VelocityEvnt'", "did you mean 'VelocityEvent'?"),
    (slot("Galsia", 29, '"events": [null]'), "events[0]", "an object"),
    (slot("Galsia", 29, '"referenceBehaviour": "standng"'), '"standng"', "did you mean 'standing'?"),
    (slot("Galsia", 29, '"hitboxes": [{"combatBounds": {"xMin": 9, "xMax": 3}}]'), "xMin 9", "swap them"),
    (slot("Galsia", 18, '"frames": [{"imageId": 0, "duration": "long"}]'), '"long"', "whole number"),
    (event('"type": "SoundEvent", "soundId": "swnig"'), "swnig", "did you mean 'swing'?"),
    (level('"music": "Music/bos.ogg"'), "Music/bos.ogg", "did you mean 'Music/boss.ogg'?"),
    (level('"waves": [{"enemies": [{"entityName": "Galsia"}]}]'), "no 'posX'", "add it"),
    (lua("if me.health = 0 then end"), "near '='", "'then' expected"),
    # Slots.
    (on("Galsia", f'"animationsLogic": {UNFLINCHING}'), "slot 9 (being hit)", "fill it"),
    (on("Galsia", '"animationsLogic": [{}, {}]'), "lacks slots 2, 6, 7", "'slotOverrides'"),
    (on("Crate", '"animationsLogic": [{}]'), "slot 1 (broken)", "fill it in"),
    (on("Axel", '"runSpeed": 640'), "slot 40, the run, is empty", '"slot": 40'),
    (event('"type": "JumpToAnimationOnHit", "animationId": 60'), "is 60", "fill it in"),
    (slot("Galsia", 29, '"hitboxes": [{"frame": 400, "combatBounds": {}}]'), "'frame' 400", "count ticks"),
    (slot("Galsia", 29, frames(1, 1)), "hitbox that it inherits", "'hitboxes' of its own"),
    (slot("Axel", 35, '"events": [{"type": "ShakeEvent"}]'), "slot 35 free", "HealthEvent"),
    (slot("Axel", 1, '"events": [{"type": "ShakeEvent"}]'), "slot 1", "'nativeEvents'"),
    (event('"type": "SpawnEnemyEvent", "entityName": "Galsia", "animationId": 33'), "slot 16", "write 66"),
    (event(f'{KNIFE}, "lifetime": 0'), "means 60 ticks", "write how many"),
    # Throws.
    (slot("Galsia", 18, frames(8, 8, 8, 8, 8)), "40 ticks, so Max's front throw never", "[16, 4, 6, 20, 99]"),
    (slot("Galsia", 19, frames(26, 26, 26, 25, 25)), "out of step", "[16, 4, 6, 3, 99]"),
    (throw('"frame": 20, "opponentAnimation": 0'), "'opponentAnimation' is 0", "such as 18"),
    (throw('"frame": 300, "opponentAnimation": 18'), "'frame' 300", "release sooner"),
    (throw('"opponentFrame": 16', '"useLegacyHardcodedMechanics": true'), "16 is ignored", "to false"),
    # The four units, and the signs.
    (on("Galsia", '"walkSpeed": 2'), "'walkSpeed' is 2", "write 512"),
    (on("Axel", '"jumpForce": 5'), "'jumpForce' is 5", "write 328"),
    (event('"type": "VelocityEvent", "x": 3'), "'x' is 3", "write 197"),
    (event('"type": "VelocityEvent", "x": 196608'), "'x' is 196608", "write 197"),
    (event('"type": "PositionOffsetEvent", "x": 2621'), "'x' is 2621", "write 40"),
    (event(f'{KNIFE}, "positionOffset": {{"x": 42}}'), "is 42", "write 2753"),
    (throw(fields='"releaseVelocity": {"y": -180}'), "'y' is -180", "write -180000"),
    (throw(fields='"releaseVelocity": {"x": 262}'), "'x' is 262", "write 4"),
    (slot("Galsia", 1, frames(100, 100, 100)), "100 or more", "write 6"),
    (throw(fields='"releaseVelocity": {"y": 180224}'), "negative is up", "write -180224"),
    (throw('"offset": {"y": 40}'), "'offset.y' is 40", "write -40"),
    (slot("Axel", 36, '"nativeEvents": [{"type": "VelocityEvent", "y": -200}]'), "is up", "write 200"),
    (on("Galsia", '"globalCombatBounds": {"xMax": 9, "heightMin": -70}'), "is -70", "heightMax 70"),
    (event('"type": "PositionOffsetEvent", "y": 20'), "not to the height", "VelocityEvent"),
    # Pictures. 900.png is 60 px tall.
    (slot("Galsia", 0, f'"frames": [{{{TALL}, "pivot": {{"x": 10, "y": 59}}}}]'), "y 59", "write 1"),
    (slot("Galsia", 0, f'"frames": [{{{TALL}}}]'), "no pivot", '"x": 10, "y": 0'),
    ((SPRITES, '{"pivots": [\n{"x": 48, "y": 92} <<<\n]}'), "pivot of 0.png has y 92", "from the bottom"),
    ((SPRITES, '{\n"scale": 2 <<<\n}'), "only the picture", "'globalCombatBounds'"),
    # References.
    ((LOGIC, '{\n"referenceEntityName": "Bruiser" <<<\n}'), "not inherited", '"scriptName": "bruiser"'),
    (on("Apple", '"entityType": 2'), "changes nothing", "remove it"),
    (on("Crate", '"globalBodyBox": {"width": 9, "height": 40}'), "ignores 'globalBodyBox'", "'bodyBoxes'"),
    # Levels.
    (enemy('"posX": 300, "health": 100'), "100 gives 424 hit points", "write 11"),
    (enemy('"posX": 300, "useBossSlot": true'), "8 hit points", "write 27"),
    (enemy('"posX": 300, "posY": 20'), "'posY' is 20", "from 156 to 216"),
    (enemy('"posX": 900, "triggerType": 3, "triggerArgument": 9'), "screen's left edge", "write 340"),
    (item('"entityName": "Apple", "containedItemEntityName": "Knife"'), "no container", "'Crate'"),
    (item('"entityName": "Crate", "status_2": 2'), "'status_2' 2", "write 3"),
    # Letter case.
    (level('"music": "music/Boss.ogg"'), "'music/Boss.ogg'", "write 'Music/boss.ogg'"),
    (event('"type": "SoundEvent", "soundId": "Swing"'), "'Swing'", "write 'swing'"),
    (item('"entityName": "apple"'), "letter case", "write 'Apple'"),
    (lua('require("Lib.Moves")'), "'Lib.Moves'", "write 'lib.moves'"),
    (("Entities/@/animation.json", "{} <<<"), "nothing reads", "did you mean 'animations.json'?"),
    (("Entities/@/Animations.JSON", '{"animations": []} <<<'), "'Animations.JSON'", "rename it"),
    # Lua.
    (lua("return false"), "never calls check_being_hit()", "or return true"),
    (lua('require("lib.moves").rest(me) return false'), "never calls check_being_hit()", "or return true"),
    (lua("me.check_being_hit() me.velocity_x = 99 return false"), "velocity_x", "apply_default_physics()"),
    (lua("me.helth = 5"), "`me.helth`", "did you mean 'health'?"),
    (lua("me:check_being_hitt() return false"), "no method", "did you mean 'check_being_hit'?"),
    (lua("print(me.get_nearest_opponent().x)"), "no field 'x'", "did you mean 'position_x'?"),
    (lua("for each in game.next_entity do print(each.is_enemey) end"), "is_enemey", "'is_enemy'?"),
    (lua("local acts = {function(who) who.remov() end} acts[me.mode](me)"), "`who.remov`", "'remove'?"),
    (lua("print(game.this_enemey)"), "game has no field", "did you mean 'this_enemy'?"),
    (lua("me.anger = 1"), "'anger'", "custom_value_1"),
    (lua("me.current_animation = 29"), "read-only", "set_animation(id)"),
    (lua("print(me.is_idle)"), "only in a module", "use a member that a pack has"),
    (lua("if me.is_airborne() then end"), "cannot be called", "remove the brackets"),
    (lua("if me.check_being_hit then end"), "always true", "check_being_hit()"),
    (lua("me.object_mode = Mode.standng"), "`Mode.standng`", "did you mean 'standing'?"),
    (lua("me.is_button_held(Button.Attack)"), "`Button.Attack`", "did you mean 'attack'?"),
    (lua("print(math.flor(1))"), "`math.flor`", "did you mean 'floor'?"),
    (lua("print(os.time())"), "no 'os'", "game.tick"),
    (lua("local distance = 1 print(distanse)"), "'distanse'", "did you mean 'distance'?"),
    ((SCRIPT, "function update()\ngame.this_player.health = 1 <<<\nend"), "is nil", "game.this_enemy"),
    ((SCRIPT, "\nfunction Update() <<<\nend"), "never calls 'Update'", "did you mean 'update'?"),
    ((SCRIPT, "\nlocal function update() <<<\nend"), "cannot see", "remove 'local'"),
    (lua('game.spawn("Galisa", me.position_x, me.position_y)'), "'Galisa'", "did you mean 'Galsia'?"),
    (lua('me.play_sound("lagh")'), "'lagh'", "did you mean 'laugh'?"),
    (lua("me.set_animation(77)"), "no slot 77", "'slotOverrides'"),
    (lua('me.set_animation("punch")'), "go by number", "write the slot"),
    (lua('require("lib.movs")'), "'lib.movs'", "did you mean 'lib/moves'?"),
    (lua("local NEAR = 60 print(math.abs(game.screen_left - me.position_x) < NEAR)"), "NEAR", "60 * 65"),
    (lua("print(game.screen_left > me.position_x + 40)"), "0.61 px", "40 * 65.536"),
    (lua("me.impulse_x = 3 * me.direction_signal"), "`me.impulse_x`", "3 * 65.536"),
    (lua("me.impulse_y = 300"), "negative is up", "write -300"),
    (lua("print(me.position_offset_y > 2000)"), "never true", "< -2000"),
    (("Scripts/@_idea.lua", "function update() end <<<"), "nothing runs", '"aiScript"'),
    (("Tests/@.lua", 'test("it", function()\nprint(spawn("Galsia").helth) <<<\nend)'), "helth", "'health'?"),
    (("Tests/@.lua", 'test("it", function()\nassert_equals(1, 1) <<<\nend)'), "_equals", "'assert_equal'?"),
]  # fmt: skip

FRAME = "frame data/chars/figure.png"
POSE = f"offset 50 100; bbox 40 40 20 60; {FRAME}"
GHOST = "{0}; anim walk; {0}; anim pain; {0}; anim fall; {0}".format(f"offset 50 100; {FRAME}")
BLOW = f"offset 50 100; attack 60 50 40 20 5; {FRAME}"
SOUND = f"type enemy; health 20; anim idle; {POSE}; anim walk; {POSE}"


def model(text):
    return MODEL, "name @\n" + text.replace("; ", "\n")


MODULE_MISTAKES = [
    (model(SOUND.replace("health 20", "helth 20 <<<")), "'helth'", "did you mean 'health'?"),
    (model(SOUND.replace("enemy; health 20", "enemy <<<")), "has no health", "'health 50'"),
    (model(SOUND.replace("enemy", "enmy <<<")), "'enmy'", "did you mean 'enemy'?"),
    (model(SOUND.replace("anim idle", "anim idel <<<")), "'idel'", "did you mean 'idle'?"),
    (model(f"type enemy <<<; health 9; anim walk; {POSE}"), "no 'idle'", "add 'anim idle'"),
    (model(f"{SOUND}; anim pain; offset 50 100; frame data/chars/figur.png <<<"), "figur.", "figure.png'?"),
    (model(f"{SOUND}; anim pain; offset 50 100; frame data/Chars/Figure.png <<<"), "case", "chars/figure"),
    (model(f"{SOUND}; anim pain; offset 500 100 <<<; {FRAME}"), "'offset 500 100'", "write about 'offset"),
    (model(f"{SOUND}; anim pain; offset 50 1 <<<; {FRAME}"), "into the floor", "top-left"),
    (model(f"type enemy; health 9; anim idle <<<; {GHOST}"), "no 'bbox'", "add one"),
    (model(f"{SOUND}; anim pain <<<; {FRAME}"), "no 'offset'", "write about 'offset"),
    (model(f"{SOUND}; anim attack1; range 90 20 <<<; {BLOW}"), "'range 90 20'", "'range 20 90'"),
    (model(f"{SOUND}; anim attack1; {POSE}; attack 60 50 40 20 5 <<<"), "never hits", "put it before"),
    (model(f"{SOUND}; anim follow7 <<<; {BLOW}"), "nothing triggers", "'followanim 7'"),
    (model(f"{SOUND}; anim attack1; followanim 8 <<<; {BLOW}"), "nothing to play", "'anim follow8'"),
    (model(f"{SOUND}; type player; anim freespecial9 <<<; {BLOW}"), "nothing triggers", "'com d f a"),
    (model(f"{SOUND}; type player; anim attack9 <<<; {BLOW}"), "nothing triggers", "'atchain'"),
    (model(f"aiscript data/scripts/lib/mooves.lua <<<; {SOUND}"), "mooves.lua", "lib/moves.lua'?"),
    (lua("me.helth = 5", LUA), "`me.helth`", "did you mean 'health'?"),
    (lua("print(me.object_mode)", LUA), "only in a pack", "use a member that a module has"),
    (lua("print(Mode.hurt)", LUA), "no 'Mode'", "is_reacting"),
    (lua('me.set_animation("atack1")', LUA), "'atack1'", "did you mean 'attack1'?"),
    (lua('me.set_animation("attack5")', LUA), "no animation 'attack5'", "add 'anim attack5'"),
    (lua('print(me.animation_name == "attack")', LUA), "'attack'", "write 'attack1'"),
    (lua('game.spawn("Dumy", me.position_x, me.position_y)', LUA), "'Dumy'", "did you mean 'Dummy'?"),
    (lua('me.play_sound("blok")', LUA), "'blok'", "did you mean 'block'?"),
    (lua('openborconstant("ANI_IDEL")', LUA), "'ANI_IDEL'", "did you mean 'ANI_IDLE'?"),
    (lua('openbor.getentityproperty(me, "helth")', LUA), "'helth'", "did you mean 'health'?"),
    (lua("openbor.killentty(me)", LUA), "killentty", "did you mean 'killentity'?"),
    ((C, 'void main() {\ngetentityproperty(getlocalvar("self"), "helth"); <<<\n}'), "'helth'", "'health'?"),
    ((C, 'void main() {\nlog(openborconstant("ANI_IDEL")); <<<\n}'), "'ANI_IDEL'", "'ANI_IDLE'?"),
    ((C, "void main() {\nint x = 1 <<<\nx++;\n}"), "'x'", "expected ';'"),
]  # fmt: skip

LIBRARY = "return { rest = function(me) me.stop_movement() end, brace = function(e) e.check_being_hit() end }"


def name_of(mistake):
    """Unlike any other, so that none is taken for a misspelling."""
    return f"m{zlib.crc32(repr(mistake).encode()):08x}"


def written(mistake):
    """Its path, its text, and the line at fault."""
    path, text = (part.replace("@", name_of(mistake)) for part in mistake[0])
    return path, text.replace(" <<<", ""), text[: text.index("<<<")].count("\n") + 1


def faults_of(game, *options):
    return json.loads(invoke("check", game, "--json", *options).stdout)


@pytest.fixture(scope="module")
def pack_faults(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("check") / "Slips")
    pack.write("Scripts/lib/moves.lua", LIBRARY)
    for mistake in PACK_MISTAKES:
        name, (path, text, _) = name_of(mistake), written(mistake)
        if mistake[0][0] == SCRIPT:
            pack.entity(name, aiScript={"scriptName": name})
        elif path.startswith("Entities"):
            pack.entity(name)
        if '"imageId": 900' in text:
            pack.image(f"Entities/{name}/900.png", (20, 60), "red")
        pack.write(path, text.encode())
    return faults_of(pack.root)


@pytest.fixture(scope="module")
def module_faults(tmp_path_factory):
    kit = ModuleKit(tmp_path_factory.mktemp("check")).write("data/scripts/lib/moves.lua", LIBRARY)
    for mistake in MODULE_MISTAKES:
        name, (path, text, _) = name_of(mistake), written(mistake)
        hook = {LUA: f"aiscript {path}", C: f"thinkscript {path}"}.get(mistake[0][0], "")
        kit.dummy(hook, name=name)
        kit.write(path, text)
    kit.level("; ".join(f"spawn {name_of(mistake)}; at 0" for mistake in MODULE_MISTAKES))
    return faults_of(kit.folder)


def assert_told(mistake, faults):
    path, _, line = written(mistake)
    own = [each for each in faults if name_of(mistake) in each["file"]]
    assert [(each["file"].replace("\\", "/")[-len(path) :], each["line"]) for each in own] == [
        (path, line)
    ], own
    assert [words for words in mistake[1:] if words not in own[0]["message"]] == [], own[0]["message"]


@pytest.mark.parametrize("mistake", PACK_MISTAKES, ids=lambda mistake: mistake[1])
def test_a_mistake_in_a_pack_is_told_once_with_its_file_line_and_mend(pack_faults, mistake):
    assert_told(mistake, pack_faults)


@pytest.mark.parametrize("mistake", MODULE_MISTAKES, ids=lambda mistake: mistake[1])
def test_a_mistake_in_a_module_is_told_once_with_its_file_line_and_mend(module_faults, mistake):
    assert_told(mistake, module_faults)


def test_nothing_else_is_told(pack_faults, module_faults):
    for faults, mistakes in ((pack_faults, PACK_MISTAKES), (module_faults, MODULE_MISTAKES)):
        names = list(map(name_of, mistakes))
        assert [each for each in faults if not any(name in each["file"] for name in names)] == []
        assert {tuple(each) for each in faults} == {("severity", "file", "line", "message")}


def test_many_faults_in_one_entity_are_all_told_in_one_pass(pack):
    pack.write("Scripts/thug.lua", "function update()\n  game.this_enemy.helth = 1\n  return false\nend")
    pack.write("Entities/Thug/animations.json", '{"animations": [{"frames": [}')
    pack.write(
        "Entities/Thug/logic.json",
        """
        {"referenceEntityName": "Galsia" // a thug
         "aiScript": {"scriptName": "thug"},
         "walkSpeed": 2,
         "jumpForce": "high",
         "slotOverrides": [
          {"slot": 29, "hitboxes": [{"damage": -4, "combatBounds": {"xMax": 30},}],
           "events": [{"type": "Velocity"},
                      {"type": "VelocityEvent", "x": 3}]}]}
        """,
    )
    pack.level({"enemies": [{"entityName": "Thug", "posX": 300, "helth": 3}]})
    found = [(re.split(r"[\\/]", each.file)[-1], each.line, each.severity) for each in diagnose(pack.root)]
    assert found == [
        ("animations.json", 1, "error"),
        *[("logic.json", line, "error" if line not in (3, 8) else "warning") for line in (2, 3, 4, 6, 7, 8)],
        ("test.json", 9, "warning"),
        ("thug.lua", 2, "warning"),
        ("thug.lua", 3, "warning"),
    ]


def test_an_error_in_a_model_hides_neither_its_scripts_nor_its_heir(tmp_path):
    kit = ModuleKit(tmp_path).write("data/scripts/think.c", "void main() { lgo(1); }")
    kit.dummy("thinkscript data/scripts/think.c; anim atack2; frame").model("Heir", "subclass Dummy")
    assert [each.message.split(";")[0] for each in diagnose(kit.folder)] == [
        "no animation can be named 'atack2'",
        "unknown function 'lgo'",
    ]


def test_an_item_that_references_nothing_is_no_pick_up(pack):
    pack.entity("Pie", base=None, entityType=3)
    pack.image("Entities/Pie/0.png", (8, 8), "red")
    pack.write("Entities/Pie/animations.json", {"animations": [{"frames": [{"imageId": 0, "duration": 1}]}]})
    assert diagnose(pack.root) == []
    pack.level(items=[{"entityName": "Pie", "posX": 100, "posY": 180}])
    (fault,) = diagnose(pack.root)
    assert (fault.line, "'entityType' 3 alone" in fault.message) == (2, True)


def test_a_fighter_from_scratch_is_told_what_it_lacks(pack):
    pack.entity("Stick", base=None, isPlayable=True)
    pack.image("Entities/Stick/0.png", (20, 60), "red")
    frame = {"imageId": 0, "duration": 8, "pivot": {"x": 10}}
    pack.write("Entities/Stick/animations.json", {"animations": [{"frames": [frame]}]})
    traps = [Trap.ending(each.message) for each in diagnose(pack.root)]
    assert traps == ["missing-animation", "no-body", "portrait"]


@pytest.mark.parametrize("game", ["Gang", "Hurler", "Runner", "Strongbox", "Rooftops"])
def test_the_examples_raise_no_alarm(game):
    assert faults_of(game) == []


def test_loading_for_play_leaves_the_traps_to_a_review(pack):
    pack.entity("Slug", walkSpeed=2)
    game = pack.load()
    assert (game.diagnostics, [Trap.ending(each.message) for each in review(game)]) == ([], ["wrong-unit"])


def test_the_manual_lists_every_trap():
    manual = (Path(__file__).parents[1] / "docs" / "checking.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([a-z][a-z-]+)` \|", manual, re.MULTILINE)) == set(Trap)


def test_a_comment_silences_one_warning(pack, tmp_path):
    source = """
        function update()
          local me = game.this_entity
          me.impulse_x = 2 -- check: ignore wrong-unit (a slow drift)
          -- check: ignore
          me.impulse_z = 2
          me.velocity_x = 2 -- check: ignore member
        end
    """
    pack.entity(
        "Slug",
        ai=source,
        walkSpeed=2,
        jumpForce=2,
        referenceType=1,
        comment="A slug. check: ignore wrong-unit",
    )
    assert [(each.line, Trap.ending(each.message)) for each in diagnose(pack.root)] == [
        (6, ""),
        (6, "wrong-unit"),
    ]
    kit = ModuleKit(tmp_path / "module").dummy("helth 5 # check: ignore; type enmy # check: ignore")
    assert [each.severity for each in diagnose(kit.folder)] == ["error"]


def test_the_terminal_shows_the_line_under_its_message_even_from_a_zip(pack, tmp_path):
    pack.entity("Thug", ai="function update()\n\tgame.this_entity.helth = 1 -- \x1b[2J\nend")
    with zipfile.ZipFile(tmp_path / "Zipped.zip", "w") as archive:
        for file in pack.root.rglob("*.*"):
            archive.write(file, file.relative_to(pack.root))
    result = CliRunner().invoke(main, ["check", str(tmp_path / "Zipped.zip")], color=True)
    assert "\x1b[33m" in result.stdout
    assert click.unstyle(result.stdout).splitlines()[1] == "     2 | game.this_entity.helth = 1 -- ?[2J"


def test_a_flood_is_folded_and_errors_come_last(tmp_path):
    kit = ModuleKit(tmp_path).dummy("type enmy; anim idle; frame; " + "wobble; " * 100)
    lines = invoke("check", kit.folder).stdout.splitlines()
    assert sum("warning:" in line for line in lines) == 3
    assert ("97 more lines" in lines[6], "error:" in lines[7], "100 warnings" in lines[-1]) == (True,) * 3
    assert invoke("check", kit.folder, "--all").stdout.count("warning:") == 100
