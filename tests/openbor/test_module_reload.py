"""A module's world goes on under edited content."""

import pytest
from module_script_kit import FOE_AHEAD, hook, logged, stage

import engine
from engine import Button, ContentError
from engine.bot import Bot

from module_kit import FIGURE

both_adapters = pytest.mark.usefixtures("adapter")


def start(kit, level=FOE_AHEAD, ticks=10):
    world = kit.level(level).start()
    _ = world.game.watched
    world.step(ticks=ticks)
    return world


def reload(world):
    world.reload(world.game.reloaded())


def edit(kit, path, old, new):
    text = (kit.folder / path).read_text()
    assert old in text
    kit.write(path, text.replace(old, new))


def put_a_model_first(kit):
    """Renumbers every model, animation, picture, palette, sound and script."""
    kit.picture("data/chars/aaa.png", 8, 8).sound("data/aaa.wav")
    text = "anim idle; sound data/aaa.wav; bbox 1 1 2 2; attack 1 1 2 2 99; frame data/chars/aaa.png"
    kit.model("First", f"type none; {hook(kit, 'script', '')}; alternatepal {FIGURE}; {text}")
    *others, first = (kit.folder / "data/models.txt").read_text().splitlines()
    kit.write("data/models.txt", "\n".join([first, *others]))


def test_unchanged_content_changes_nothing():
    game = engine.load("Rooftops")
    again = game.reloaded()
    world, control, bot = game.start(seed=3), game.start(seed=3), Bot()
    for turn in range(12):
        world.reload(game if turn % 2 else again)
        assert world.checksum() == control.checksum()
        assert (world.render() == control.render()).all()
        for _ in range(131):
            buttons = bot.buttons(world)
            world.step(buttons)
            control.step(buttons)
    assert world.hits


def test_renumbering_everything_changes_no_play(kit):
    kit.dummy(passive=False)
    world, control = (
        start(kit, f"{FOE_AHEAD}; spawn Dummy; alias Bob; coords 200 200; at 0") for _ in range(2)
    )
    for each in (world, control):
        each.step(Button.ATTACK, ticks=14)
    put_a_model_first(kit)
    reload(world)
    assert [entity.display_name for entity in world.entities if entity.name == "Dummy"] == ["Dummy", "Bob"]
    for turn in range(30):
        assert world.checksum() == control.checksum()
        assert (world.render() == control.render()).all()
        for each in (world, control):
            each.step(Button.ATTACK * (turn % 2), ticks=15)


def test_traits_follow_the_edit_unless_a_script_or_the_level_gave_them(kit):
    level = f"{FOE_AHEAD}; spawn Dummy; health 30; coords 250 190; at 0"
    facts = "".join(
        f'log(getentityproperty(self, "{name}"));' for name in ("maxhealth", "speed", "jumpheight")
    )
    scripts = {3: 'changeentityproperty(self, "speed", 3);', 12: facts}
    world = stage(kit, scripts, level=level)
    world.step(ticks=10)
    hero, plain, tough = world.entities
    hero.set("health", 80)
    edit(kit, "data/chars/hero.txt", "health 100\nspeed 10", "health 150\nspeed 20\njumpheight 6")
    edit(kit, "data/chars/dummy.txt", "health 100", "health 200")
    reload(world)
    world.step(ticks=2)
    assert logged(world) == ["150", "3.000000", "6.000000"]
    assert (hero.health, plain.health, tough.health) == (80, 200, 30)


def test_an_enemy_that_had_the_default_speed_takes_the_one_given(kit):
    stage(kit, {12: 'log(getentityproperty(foe, "speed"));'}, passive=False)
    edit(kit, "data/chars/dummy.txt", "speed 10\n", "")
    world = kit.start()
    world.step(ticks=10)
    edit(kit, "data/chars/dummy.txt", "health 100", "health 100\nspeed 30")
    reload(world)
    world.step(ticks=2)
    assert logged(world) == ["3.000000"]


@pytest.mark.parametrize("change", [{"text": "anim attack1; frame"}, {"without": ["attack1"]}])
def test_an_attack_that_is_cut_short_or_removed_ends(kit, change):
    kit.hero("anim attack1; frame; frame; frame; delay 500; frame")
    world = start(kit, "")
    hero = world.players[0]
    world.step(Button.ATTACK, ticks=80)
    assert (hero.animation, hero.frame) == ("attack1", 3)
    kit.hero(**change)
    reload(world)
    assert hero.frame == 0
    world.step(ticks=50)
    assert hero.animation == "idle"
    before = hero.x
    world.step(Button.RIGHT, ticks=20)
    assert hero.x > before


def test_a_held_enemy_whose_model_has_gone_is_let_go_of(kit):
    world = start(kit)
    hero, dummy = world.entities
    world.step(Button.RIGHT, ticks=40)
    assert hero.animation == "grab"
    saved = world.snapshot()
    kit.level("").write("data/models.txt", "load Hero data/chars/hero.txt")
    reload(world)
    world.step(ticks=60)
    assert (dummy.alive, hero.animation) == (False, "idle")
    kit.dummy()
    reload(world)
    world.restore(saved)
    assert (dummy.alive, hero.animation) == (True, "grab")


def test_one_whose_weapon_model_has_gone_is_itself_again(kit):
    kit.hero("weapons Armed").model("Armed", "type none; anim idle; loop 1; frame; frame; frame")
    world = start(kit, "setweap 1")
    assert world.players[0].get("model_name") == "Armed"
    kit.hero().write("data/models.txt", "load Hero data/chars/hero.txt")
    reload(world)
    world.step(Button.ATTACK, ticks=4)
    assert (world.players[0].get("model_name"), world.players[0].animation) == ("Hero", "attack1")


def test_the_level_goes_on_with_the_events_that_have_yet_to_happen(kit):
    world = start(kit, f"{FOE_AHEAD}; spawn Dummy; alias Old; coords 300 170; at 50")
    early, late = (
        "spawn Dummy; alias Missed; coords 10 170; at 0",
        "spawn Dummy; alias New; coords 300 170; at 60",
    )
    kit.level(f"wall 400 232 0 0 20 20 72 500; {early}; {FOE_AHEAD}; {late}")
    reload(world)
    world.step(Button.DOWN, ticks=60)
    world.step(Button.RIGHT, ticks=800)
    assert [entity.display_name for entity in world.entities] == ["Hero", "Dummy", "New"]
    assert 380 < world.players[0].x <= 400


def test_it_cannot_go_on_in_another_screen_size(kit):
    world = start(kit)
    kit.write("data/video.txt", "video 1")
    with pytest.raises(ContentError, match="size of the screen"):
        reload(world)


COUNTER = """
#import "data/scripts/shared.c"
void runs;
int STEP = 1;
void main() {
    runs = (runs ? runs : 0) + STEP;
    setlocalvar("own", (getlocalvar("own") ? getlocalvar("own") : 0) + 1);
    setglobalvar("said", runs + " " + getlocalvar("own") + " " + bump());
    log(getglobalvar("said"));
}
"""
SHARED = "int calls = 0;\nint FACTOR = 10;\nint bump() { calls++; return calls * FACTOR; }"


def counting(kit):
    kit.write("data/scripts/counter.c", COUNTER).write("data/scripts/shared.c", SHARED)
    world = start(kit.hero("script data/scripts/counter.c"), "", ticks=4)
    assert logged(world)[-1] == "3 3 30"
    return world


def says(world):
    world.step()
    return logged(world)[-1]


@both_adapters
def test_openbor_script_keeps_its_variables(kit):
    world = counting(kit)
    saved = world.snapshot()
    edit(kit, "data/scripts/counter.c", "STEP = 1", "STEP = 100")
    reload(world)
    assert says(world) == "103 4 40"
    put_a_model_first(kit)
    reload(world)
    assert says(world) == "203 5 50"
    edit(kit, "data/scripts/shared.c", "FACTOR = 10", "FACTOR = -1")
    reload(world)
    assert says(world) == "303 6 -6"
    world.restore(saved)
    assert says(world) == "103 4 -4"


def test_a_failed_hook_is_switched_on_again_when_it_changes(kit):
    kit.write("data/scripts/think.c", "void main() { size(1); }")
    kit.write("data/scripts/update.c", "void main() { size(2); }")
    world = start(kit.hero("script data/scripts/think.c"))
    assert len(world.script_errors) == 2
    kit.write("data/scripts/think.c", 'void main() { log("think"); }')
    reload(world)
    world.read_log()
    world.step(ticks=4)
    assert ({line.text for line in world.read_log()}, len(world.script_errors)) == ({"think"}, 1)
    kit.write("data/scripts/update.c", 'void main() { log("update"); }')
    reload(world)
    world.step(ticks=4)
    assert set(logged(world)) == {"think", "update"}


def test_lua_in_a_module_reloads_as_in_a_pack(kit):
    kit.write("data/scripts/ai.lua", "local K, n = 1, 0\nfunction update() n = n + 1 print(K, n) end")
    kit.write("data/scripts/cmd.lua", "local n = 0\nfunction note() n = n + 1 print('a', n) end")
    kit.hero(
        "aiscript data/scripts/ai.lua; animationscript data/scripts/cmd.lua;"
        "anim idle; loop 1; @cmd note; frame"
    )
    world = start(kit, "", ticks=30)
    before = [line.split("\t") for line in logged(world)]
    counts = {word: int(count) for word, count in before}
    edit(kit, "data/scripts/ai.lua", "= 1, 0", "= 2, 0")
    edit(kit, "data/scripts/cmd.lua", "'a'", "'b'")
    reload(world)
    world.step(ticks=25)
    after = logged(world)
    assert f"2\t{counts['1'] + 1}" in after
    assert next(line for line in after if line[0] in "ab") == f"b\t{counts['a'] + 1}"


@both_adapters
def test_pointers_samples_and_drawings_follow_what_they_stood_for(kit):
    kit.picture("data/sprites/sign.png", 10, 10, 4)
    keep = """
        setglobalvar("model", get_entity_property(self, "model"));
        setglobalvar("animation", get_entity_property(self, "animation"));
        setglobalvar("frame", getentityproperty(self, "sprite"));
        setglobalvar("sign", loadsprite("data/sprites/sign.png"));
        setglobalvar("sample", loadsample("data/sounds/go.wav"));
        changelayerproperty("panel", 0, "xoffset", 30);
    """
    use = """
        log(get_model_property(getglobalvar("model"), "name"));
        log(getglobalvar("animation") == get_entity_property(self, "animation"));
        playsample(getglobalvar("sample"));
    """
    draw = (
        'drawsprite(getglobalvar("sign"), 20, 20, 9000); drawsprite(getglobalvar("frame"), 250, 100, 9000);'
    )
    kit.write("data/scripts/updated.c", f'void main() {{ if (getglobalvar("sign")) {{ {draw} }} }}')
    world = stage(kit, {5: keep, 16: use})
    world.step(ticks=15)
    picture = world.render().copy()
    put_a_model_first(kit)
    reload(world)
    assert (world.render() == picture).all()
    world.step()
    assert logged(world) == ["Hero", "1"]
    assert [event.sound.path for event in world.events] == ["data/sounds/go.wav"]
    world.step(ticks=3)
    assert (world.render() == picture).all()


def test_the_world_of_the_menus_reloads_and_still_runs_no_level_script(kit):
    kit.write("data/scripts/update.c", 'void main() { log("old"); }')
    world = kit.load().screen_world(0, {"variables": [], "files": {}}, True)
    kit.write("data/scripts/update.c", 'void main() { log("new"); }')
    kit.write("data/scripts/level.c", 'void main() { log("level"); }')
    reload(world)
    world.step()
    assert logged(world) == ["new"]


@both_adapters
def test_a_short_script_that_gains_an_endless_loop_is_stopped(kit):
    kit.write("data/scripts/think.c", "void main() {}")
    world = start(kit.hero("script data/scripts/think.c"))
    kit.write("data/scripts/think.c", "void main() { while (1); }")
    reload(world)
    world.step()
    assert "think.c:1: the script ran past its budget" in world.script_errors[0]
