"""With `alwaysupdate`, scripts run on the screens outside levels."""

import pytest
from module_arcade import SECOND, module_arcades

from engine.replay import Replay

from module_kit import PALETTE, ModuleKit

BLUE = (0, 0, 255)
FLAGS = "level titlescreen menuscreen start_game new_game load_game selectscreen showcomplete"
FLAGS += " gameoverscreen halloffamescreen"
NAME_SCREEN = "".join(f'if (openborvariant("in_{flag}")) now += " {flag}";' for flag in FLAGS.split())
LOG_CHANGES = 'if (now != getglobalvar("was")) log(now); setglobalvar("was", now);'
SELECTING = 'if (!openborvariant("in_selectscreen")) return;'


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path / "Game").write("data/script.txt", "alwaysupdate 1")


@pytest.fixture
def start(tmp_path):
    with module_arcades(tmp_path / "home") as start:
        yield start


def script(kit, name, body):
    return kit.write(f"data/scripts/{name}.c", f"void main() {{ {body} }}")


def watch(kit, expression, before=""):
    return script(kit, "update", f'{before} void now = "" + {expression}; {LOG_CHANGES}')


def printed(arcade):
    assert not arcade.cabinet.script_errors
    return [line.text for line in arcade.log if line.kind == "log"]


def two_stages(kit):
    """The first is over at once."""
    kit.level("wait; at 0", number=2, endless=False)
    return kit.write("data/levels.txt", "set A\nfile data/levels/2.txt\nnext\nfile data/levels/1.txt")


def box(z):
    return f"drawbox(0, 0, 320, 240, {z}, rgbcolor(0, 0, 255), 0);"


def colours(arcade):
    return set(map(tuple, arcade.screen.picture().reshape(-1, 3).tolist()))


def test_each_screen_tells_its_name(kit, start):
    script(two_stages(kit), "update", f'void now = "in"; {NAME_SCREEN} {LOG_CHANGES}')
    arcade = start(kit.load())
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    arcade.keys.tap("Escape")
    arcade.pick("End Game")
    arcade.until("HallOfFame", mashing="Z")
    assert [line[3:] for line in printed(arcade)] == [
        *("", "titlescreen", "menuscreen", "menuscreen start_game", "selectscreen"),
        *("level", "showcomplete", "level", "gameoverscreen", "halloffamescreen"),
    ]


@pytest.mark.parametrize("settings", ["", "alwaysupdate 0"])
def test_without_the_command_nothing_runs_before_the_level(kit, start, settings):
    arcade = start(watch(kit.write("data/script.txt", settings), 'openborvariant("in_level")').load())
    arcade.new_game()
    arcade.reach_level()
    assert (printed(arcade), arcade.cabinet.backstage) == (["1"], None)


def test_they_run_sixty_times_a_second_and_a_levels_own_wait_for_it(kit, start):
    for name in "update", "updated", "level", "loading":
        script(kit, name, f'log("{name}");')
    arcade = start(kit.load())
    arcade.until("TitleScreen", mashing="Z")
    assert [printed(arcade).count(name) for name in ("level", "loading")] == [0, 1]
    arcade.log.clear()
    arcade.run(SECOND)
    assert printed(arcade) == ["update", "updated"] * 60


def test_variables_go_into_a_level_and_come_back_and_the_replay_is_whole(kit, start, tmp_path):
    trail = 'if (now != getglobalvar("was")) setglobalvar("trail", getglobalvar("trail") + now);'
    begin = 'if (!getglobalvar("trail")) setglobalvar("trail", ">");'
    body = f'{begin} void now = ""; {NAME_SCREEN} {trail} setglobalvar("was", now);'
    script(two_stages(kit), "update", body)
    script(
        kit,
        "level",
        'void t = getglobalvar("trail"); log(t); changeplayerproperty(0, "score", strlength(t));',
    )
    game = kit.load()
    arcade = start(game, record=tmp_path / "run.jsonl")
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    first, second = printed(arcade)
    assert (first.endswith(" selectscreen"), second) == (True, first + " level showcomplete")
    world = arcade.world
    arcade.close()
    *_, last = Replay(tmp_path / "run.jsonl").play(game)
    assert (last.checksum(), last.seats[0].score) == (world.checksum(), len(second))


@pytest.mark.parametrize(("z", "hides_fighter"), [(1, False), (5000, True)])
def test_drawing_covers_the_background_and_sorts_with_the_fighters(kit, start, z, hides_fighter):
    kit.picture("data/bgs/select.png", 320, 240, 3)
    arcade = start(script(kit, "updated", SELECTING + box(z)).load())
    arcade.new_game()
    seen = colours(arcade)
    assert (BLUE in seen, PALETTE[3] in seen, seen == {BLUE}) == (True, False, hides_fighter)


@pytest.mark.parametrize(("z", "hides_text"), [(5000, False), (2_000_000_000, True)])
def test_only_the_highest_drawing_covers_a_menus_text(kit, start, z, hides_text):
    arcade = start(script(kit, "update", box(z)).load())
    arcade.open_menu()
    seen = colours(arcade)
    assert (BLUE in seen, seen == {BLUE}, arcade.screen.is_still) == (True, hides_text, False)


def test_the_select_screen_looks_the_same_with_scripts_that_draw_nothing(kit, start):
    kit.hero("anim waiting; offset 30 90; frame")
    pictures = []
    for setting in 0, 1:
        arcade = start(script(kit, "update", "").write("data/script.txt", f"alwaysupdate {setting}").load())
        arcade.new_game()
        arcade.run(10)
        pictures.append(arcade.screen.picture())
        arcade.close()
    assert pictures[0].any()
    assert (pictures[0] == pictures[1]).all()


def test_fighters_on_the_select_screen_are_entities(kit, start):
    for name in "Hero", "Two":
        kit.hero("anim waiting; frame; anim select; frame", name=name)
    facts = (
        'getplayerproperty(0, "name")',
        'getentityproperty(e, "model")',
        '(getentityproperty(e, "animationid") == openborconstant("ANI_PICK"))',
        'openborvariant("count_players")',
    )
    find = """void e; int i; for (i = 0; i < openborvariant("ent_max"); i++)
        if (getentityproperty(getentity(i), "exists")) e = getentity(i);"""
    arcade = start(watch(kit, ' + " " + '.join(facts), SELECTING + find).load())
    arcade.new_game()
    for key in "Right", "Z":
        arcade.keys.tap(key)
        arcade.run(10)
    assert printed(arcade) == ["Hero Hero 0 1", "Two Two 0 1", "Two Two 1 1"]


def test_what_is_spawned_on_the_select_screen_leaves_with_it(kit, start):
    summon = 'setspawnentry("name", "Dummy"); setspawnentry("coords", 99, 190, 0); spawn();'
    count = 'openborvariant("count_enemies")'
    arcade = start(
        watch(kit, count, f'if (openborvariant("in_selectscreen") && !{count}) {{ {summon} }}').load()
    )
    arcade.new_game()
    arcade.keys.tap("Escape")
    arcade.run(10)
    assert (arcade.showing, printed(arcade)) == ("TitleScreen", ["0", "1", "0"])


def test_a_press_is_seen_on_the_screen_that_it_ends(kit, start):
    pressed = 'if (playerkeys(0, 1, "start")) log("{} " + openborvariant("in_titlescreen"));'
    for name in "keyall", "update":
        script(kit, name, pressed.format(name))
    arcade = start(kit.load())
    arcade.until("TitleScreen", mashing="Z")
    arcade.run(10)
    arcade.keys.tap("Return")
    arcade.run(10)
    assert (arcade.showing, sorted(printed(arcade))) == ("MainMenu", ["keyall 1", "update 1"])


def test_an_error_is_reported_once_and_the_menus_go_on(kit, start):
    arcade = start(script(kit, "update", 'getplayerproperty(9, "name"); openborvariant("no" + "ne");').load())
    arcade.new_game()
    (error,) = arcade.cabinet.script_errors
    assert (arcade.showing, "update.c:1" in error) == ("PlayerSelect", True)


def test_ending_the_game_on_a_menu_stops_nothing(kit, start):
    body = 'if (!openborvariant("in_level")) { gameover(); log("menu"); }'
    arcade = start(script(kit, "update", body).load())
    arcade.new_game()
    arcade.log.clear()
    arcade.run(SECOND)
    assert len(printed(arcade)) == 60
    arcade.reach_level()
    assert arcade.world.outcome is None
