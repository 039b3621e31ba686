"""The animationscript page: when a frame's scripts run, and what they can change."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from module_script_kit import hook, logged, script_file, stage

import engine
from engine import Button
from engine.cli import main

from module_kit import FIGURE

PAGE = Path(__file__).resolve().parents[3] / "shared" / "spec" / "openbor-animationscript.txt"
SELF = 'getlocalvar("self")'
FOLLOW1, FOLLOW2 = 'openborconstant("ANI_FOLLOW1")', 'openborconstant("ANI_FOLLOW2")'
START = {6: f"executeanimation(self, {FOLLOW1});"}


def block(code):
    """An @script block for ModuleKit's text; `end` stands for a semicolon."""
    return f"@script {code.replace(';', ' end ')} @end_script"


def helpers(kit, code=""):
    return "animationscript " + script_file(kit, f"#define end ;\n{code}")


def play(kit, hero, scripts=START, ticks=200, code=""):
    """What is logged, as (tick, text)."""
    world = stage(kit, scripts, f"{helpers(kit, code)}; {hero}", level="")
    lines = []
    while world.tick < ticks:
        world.step()
        lines += [(world.tick, text) for text in logged(world)]
    return world, lines


def texts(lines):
    return [text for _, text in lines]


EACH_FRAME = block("log(frame);")


def test_it_runs_at_the_start_and_each_advance_and_not_after_the_end(kit):
    _, lines = play(kit, f"anim follow1; {EACH_FRAME}; frame; frame; frame")
    assert lines == [(6, "0"), (26, "1"), (46, "2")]


def test_it_runs_on_a_loop_transition(kit):
    _, lines = play(kit, f"anim follow1; loop 1 1; {EACH_FRAME}; frame; frame; frame", ticks=110)
    assert texts(lines) == ["0", "1", "2", "1", "2", "1"]


def test_an_infinite_delay_runs_it_once(kit):
    assert play(kit, f"anim follow1; {EACH_FRAME}; delay -1; frame; frame")[1] == [(6, "0")]


def test_updateframe_runs_it_only_while_the_entity_animates(kit):
    scripts = {**START, 10: "updateframe(self, 0);", 12: "updateframe(self, 7);"}
    scripts[14] = 'set_entity_property(self, "animation_state", 0); updateframe(self, 1);'
    assert play(kit, f"anim follow1; {EACH_FRAME}; frame; frame", scripts)[1] == [(6, "0"), (10, "0")]


def test_a_raw_frame_position_does_not_run_it(kit):
    scripts = {**START, 10: 'set_entity_property(self, "animation_frame", 1);'}
    world, lines = play(kit, f"anim follow1; {EACH_FRAME}; frame; frame; frame", scripts, ticks=12)
    assert (world.players[0].frame, lines) == (1, [(6, "0")])


@pytest.mark.parametrize("command", ["landframe", "dropframe"])
def test_a_native_jump_to_a_frame_runs_it(kit, command):
    _, lines = play(
        kit, f"anim follow1; {command} 2; jumpframe 0 2 0; {EACH_FRAME}; delay -1; frame; frame; frame"
    )
    assert texts(lines) == ["0", "2"]


def test_a_binding_that_matches_frames_runs_it(kit):
    bind = "bindentity(foe, self, 0, 0, 0, 0, 2);"
    follow = "anim follow1; {}; frame; frame; frame"
    world = stage(
        kit,
        {6: START[6] + bind},
        follow.format("delay 5"),
        f"{helpers(kit)}; " + follow.format(f"{EACH_FRAME}; delay -1"),
    )
    world.step(ticks=30)
    assert logged(world) == ["0", "1", "2"]


def test_a_synchronised_change_does_not_run_it(kit):
    scripts = {**START, 30: f"executeanimation(self, {FOLLOW2});"}
    hero = "anim follow1; sync follow1; frame; frame; frame; "
    hero += f"anim follow2; sync follow1; {EACH_FRAME}; frame; frame; frame"
    assert play(kit, hero, scripts)[1] == [(46, "2")]


def test_it_waits_while_the_entity_is_frozen(kit):
    freeze = 'changeentityproperty(self, "frozen", 1); changeentityproperty(self, "freezetime", 100);'
    _, lines = play(kit, f"anim follow1; {EACH_FRAME}; frame; frame", {**START, 10: freeze})
    assert texts(lines) == ["0", "1"]
    assert lines[1][0] > 100


def test_cmd_binds_to_the_next_frame_in_source_order(kit):
    hero = 'anim follow1; frame; @cmd log "b"; @cmd log 1+1; frame; @cmd log "c"; frame; @cmd log "never"'
    assert play(kit, hero)[1] == [(26, "b"), (26, "2"), (46, "c")]


def test_cmd_takes_any_expression(kit):
    code = (
        'void show(int a, float b, char c, void d, void e) { log(a + " " + b + c + isempty(d) + (e > 0)); }'
    )
    _, lines = play(kit, f'anim follow1; @cmd show -1 .5 "x y" NULL() {SELF}; frame', code=code)
    assert texts(lines) == ["-1 0.500000x y11"]


def test_a_block_runs_on_every_frame_of_its_animation_alone(kit):
    _, lines = play(kit, f"anim follow1; frame; frame; {EACH_FRAME}; frame; anim follow2; frame")
    assert texts(lines) == ["0", "1", "2"]


def test_the_locals_name_the_entity_the_animation_and_the_frame(kit):
    show = block(
        f'log(getlocalvar("animnum") + " " + getlocalvar("frame") + " " + animhandle); log({SELF} + "");'
        'log(isempty(getlocalvar("attacker")));'
    )
    shared = f"anim follow1; {show}; frame"
    both = f"log({FOLLOW1}); executeanimation(self, {FOLLOW1}); executeanimation(foe, {FOLLOW1});"
    both += 'log(self + ""); log(foe + "");'
    world = stage(kit, {6: both}, f"{helpers(kit)}; {shared}", f"{helpers(kit)}; {shared}")
    world.step(ticks=6)
    slot, hero_locals, hero, hero_lacks, foe_locals, foe, _, *pointers = logged(world)
    assert hero_locals.split()[:2] == foe_locals.split()[:2] == [slot, "0"]
    assert hero_locals.split()[2] != foe_locals.split()[2]
    assert ([hero, foe], hero_lacks) == (pointers, "1")


def test_the_frame_is_current_and_timed_but_its_effects_are_still_to_come(kit):
    show = block(
        f'void e = {SELF}; if (frame) log(get_entity_property(e, "animation_frame") + " "'
        '+ (get_entity_property(e, "animation_time") - openborvariant("elapsed_time")) + " "'
        '+ get_entity_property(e, "position_direction"));'
    )
    world, lines = play(kit, f"anim follow1; flipframe 1; {show}; frame; delay 15; frame", ticks=30)
    assert texts(lines) == ["1 30 1"]
    assert not world.players[0].facing_right


EFFECTS = "flipframe 1; jumpframe 1 3 0; spawnframe 1 50 0 0 0; subentity Dummy; quakeframe 1 2 4"


@pytest.mark.parametrize(
    ("call", "is_cancelled"),
    [
        (f"executeanimation({SELF}, {FOLLOW2});", True),
        (f"updateframe({SELF}, 2);", True),
        ("return 0;", False),
        ("return 1;", False),
    ],
)
def test_only_a_change_of_animation_or_frame_cancels_native_effects(kit, call, is_cancelled):
    frames = "frame; move 9; sound data/sounds/get.wav; frame; move 0; frame"
    hero = f"anim follow1; {EFFECTS}; {block(f'if (frame == 1) {call}')}; {frames}; anim follow2; frame"
    world, _ = play(kit, hero, ticks=25)
    world.step()
    sounds = [event for event in world.events if event.kind == "sound"]
    world.step(ticks=4)
    player = world.players[0]
    happened = [
        not player.facing_right,
        player.height > 0,
        player.x != 100,
        len(world.entities) > 1,
        bool(sounds),
    ]
    assert happened == [not is_cancelled] * 5


def test_a_chain_that_never_ends_is_an_error_with_file_and_line(kit, adapter):
    hero = f"anim follow1; @cmd updateframe {SELF} 1; frame; @cmd updateframe {SELF} 0; frame"
    world = stage(kit, START, hero)
    world.step(ticks=100)
    (error,) = [each for each in world.script_errors if "hero.txt" in each]
    file, line = re.match(r"(.*hero\.txt):(\d+): .*never ends", error).groups()
    assert Path(file).read_text().splitlines()[int(line) - 1].startswith("@cmd updateframe")


def test_the_current_models_script_runs_and_then_the_default_models(kit):
    def watcher(name):
        main = f'void main() {{ if (getlocalvar("animnum") == {FOLLOW1}) log("{name}"); }}'
        return helpers(kit, main)

    kit.model("Armed", f"type none; {watcher('current')}; anim idle; frame; anim follow1; frame")
    hero = f"weapons Armed; {watcher('default')}; anim follow1; frame"
    world = stage(kit, {4: 'changeentityproperty(self, "weapon", 1);', **START}, hero)
    world.step(ticks=10)
    assert logged(world) == ["current", "default"]


def test_a_borrowed_animation_keeps_its_commands(kit):
    kit.model("Armed", 'type none; anim idle; frame; anim follow2; @cmd log "own"; frame')
    scripts = {
        4: 'changeentityproperty(self, "weapon", 1);',
        **START,
        8: f"executeanimation(self, {FOLLOW2});",
    }
    hero = 'weapons Armed; anim follow1; @cmd log "lent"; frame; anim follow2; @cmd log "replaced"; frame'
    world = stage(kit, scripts, hero)
    world.step(ticks=10)
    assert logged(world) == ["lent", "own"]


def test_oncreate_and_ondestroy_follow_each_entity(kit):
    life = helpers(kit, 'void oncreate() { log("made"); } void ondestroy() { log("gone"); }')
    world = stage(kit, {8: 'log("kill"); killentity(foe);'}, dummy=life)
    world.step(ticks=100)
    assert logged(world) == ["made", "kill", "gone"]


def test_helpers_may_be_inline_in_the_header(kit):
    kit.write(
        "data/chars/hero.txt",
        (kit.folder / "data/chars/hero.txt")
        .read_text()
        .replace(
            "anim idle",
            'animationscript @script\nvoid greet() { log("hello"); }\n@end_script\nanim idle\n@cmd greet',
        ),
    )
    assert logged(kit.start()) == ["hello"]


def test_helpers_may_be_lua(kit, adapter):
    lua = """
        function hurt(amount)
          local me, health = game.this_entity, openborconstant("ENTITY_PROPERTY_HP")
          set_entity_property(me, health, get_entity_property(me, health) - amount)
        end
    """
    kit.write("data/scripts/moves.lua", lua)
    world = stage(kit, START, "animationscript data/scripts/moves.lua; anim follow1; @cmd hurt 7; frame")
    world.step(ticks=10)
    assert (logged(world), world.players[0].health) == ([], 93)


def test_a_missing_lua_helper_is_an_error_on_the_cmd_line(kit):
    kit.write("data/scripts/moves.lua", "")
    world = stage(kit, START, "animationscript data/scripts/moves.lua; anim follow1; @cmd hurt 7; frame")
    world.step(ticks=10)
    assert re.search(r"hero\.txt:\d+: .*no function 'hurt'", world.script_errors[0])


def test_a_syntax_error_stops_only_a_model_that_is_used(kit):
    broken = hook(kit, "thinkscript", "\nint = 3;")
    kit.model("Spare", f"type none; {broken}; anim idle; frame", listed="know")
    assert [(each.severity, each.line) for each in kit.load().diagnostics] == [("warning", 2)]
    with pytest.raises(engine.ContentError, match=r"\.c:2: error"):
        kit.level("spawn Spare; at 0").load()


def test_a_missing_script_or_include_is_a_warning(kit):
    kit.hero(f"thinkscript data/gone.c; {helpers(kit, '#include ' + chr(34) + 'data/gone.h' + chr(34))}")
    assert (
        sorted(each.severity + str("gone" in each.message) for each in kit.load().diagnostics)
        == ["warningTrue"] * 2
    )


def test_check_writes_the_generated_source(kit, tmp_path):
    kit.hero('anim follow1; frame; @cmd log "mark"; frame')
    result = CliRunner().invoke(main, ["check", str(kit.folder), "--write-scripts", str(tmp_path / "out")])
    assert "Wrote 1 script to" in result.stdout
    line = (kit.folder / "data/chars/hero.txt").read_text().splitlines().index('@cmd log "mark"') + 1
    listing = (tmp_path / "out/hero.txt.lua").read_text()
    assert 'log("mark")' in listing
    assert f"hero.txt:{line}" in listing


@pytest.fixture
def examples():
    if not PAGE.is_file():
        pytest.skip("../shared/spec/openbor-animationscript.txt is absent")
    return re.findall(r"<syntaxhighlight.*?>\n(.*?)</syntaxhighlight>", PAGE.read_text(), re.DOTALL)


def example_world(kit, header, animation, variable):
    """Its enemy logs `variable` whenever that changes."""
    for path in re.findall(r"frame (data/\S+)", animation):
        kit.write(path, (kit.folder / FIGURE).read_bytes())
    name = re.search(r"anim (\w+)", animation)[1]
    watch = f'void now = getentityvar(self, "{variable}");'
    watch += 'if (now != getlocalvar("seen")) log(now); setlocalvar("seen", now);'
    begin = hook(kit, "onspawnscript", f'executeanimation(self, openborconstant("ANI_{name.upper()}"));')
    model = re.search(r"name (\w+)", header)[1]
    kit.model(model, "").level(f"spawn {model}; coords 200 190; at 0").rules("nodropspawn 1")
    text = f"{header}\nhealth 1\n{begin}\n{hook(kit, 'script', watch)}\n"
    text += f"anim idle\ndelay 5\nframe {FIGURE}\n{animation}"
    kit.write(f"data/chars/{model}.txt", text)
    world = kit.start()
    world.step(Button(0), ticks=60)
    return world


def test_the_pages_external_helpers_set_the_phases_1_2_and_0(kit, examples):
    _, header, source, _, commands, _ = examples
    kit.write(re.search(r"animationscript (\S+)", header)[1], source)
    assert logged(example_world(kit, header, commands, "animation_phase")) == ["1", "2", "0"]


def test_the_pages_embedded_helper_is_called(kit, examples):
    _, header, _, embedded, commands, _ = examples
    header = header[: header.index("animationscript")] + embedded
    commands = commands[: commands.index("@cmd clear")]
    assert logged(example_world(kit, header, commands, "animation_phase")) == ["1", "2"]


def test_the_pages_inline_block_marks_the_walk_cycle(kit, examples):
    _, header, *_, inline = examples
    header = header[: header.index("animationscript")]
    assert logged(example_world(kit, header, inline, "walk_cycle")) == ["1"]
