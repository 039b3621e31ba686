"""From the logo to the hall of fame."""

import io
import json

import pytest
from module_arcade import SECOND, module_arcades
from PIL import Image

import engine
from engine import Button
from engine.replay import Replay

from module_kit import PALETTE, ModuleKit, shared_module

BRIEF = "wait; at 0"
"""A level that is over at once."""
DEADLY = "settime 1"
LEVEL_EXTRAS = "loadingbg data/wait.png 2\nstagenumber 7\nallowselect Two"
SCENERY = (b"background", b"panel", b"order", b"music")
ENDING = ["Cutscene", "FadeOut", "HallOfFame"]


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path / "Game")


@pytest.fixture
def start(tmp_path):
    with module_arcades(tmp_path / "home") as start:
        yield start


def story(kit, text):
    """Level 1 never ends; 2, 3 and 4 end at once."""
    for number in 2, 3, 4:
        kit.level(BRIEF, number=number, endless=False)
    lines = [
        f"file data/levels/{line}.txt" if line.isdigit() else line for line in map(str.strip, text.split(";"))
    ]
    return kit.write("data/levels.txt", "\n".join(lines))


def animation(kit, name, *colours, milliseconds=100):
    frames, buffer = [Image.new("P", (20, 10), colour) for colour in colours], io.BytesIO()
    for frame in frames:
        frame.putpalette([channel for colour in PALETTE for channel in colour])
    frames[0].save(
        buffer, "GIF", save_all=True, append_images=frames[1:], duration=milliseconds, optimize=False
    )
    kit.write(f"data/scenes/{name}.gif", buffer.getvalue())


def colour_at(arcade, x, y):
    return tuple(arcade.screen.draw()[y, x])


def playing(arcade):
    return {seat.number: seat.name for seat in arcade.world.seats if seat.lives}


def test_left_alone_it_goes_from_the_logo_to_the_title_and_round_again(kit, start):
    animation(kit, "a", 2, 3)
    for scene in "logo", "intro":
        kit.write(f"data/scenes/{scene}.txt", "animation data/scenes/a.gif 0 0")
    arcade = start(kit.load())
    arcade.run(27 * SECOND)
    assert arcade.visited == [
        "LoadingScreen",
        "Logo",
        *["Cutscene"] * 2,
        "TitleScreen",
        "Cutscene",
        "TitleScreen",
    ]


def test_a_scene_keeps_its_own_time_and_place_and_its_rules_for_skipping(kit, start):
    animation(kit, "timed", 2, 3, milliseconds=250)
    for name, colour in ("alone", 4), ("last", 1):
        animation(kit, name, colour, milliseconds=9000)
    clips = ["timed.gif 30 40 0 1", "alone.gif 30 40 1", "last.gif 30 40", "timed.gif 30 40 0 1"]
    kit.write("data/scenes/logo.txt", "\n".join(f"animation data/scenes/{clip}" for clip in clips))
    arcade = start(kit.load())
    arcade.until("Cutscene", mashing="Z")
    shown = []
    while arcade.showing == "Cutscene":
        assert colour_at(arcade, 29, 40) == (0, 0, 0)
        shown.append(PALETTE.index(colour_at(arcade, 30, 40)))
        arcade.keys.hold("Z", len(shown) % 2 == 0)
    assert [shown.count(colour) for colour in (2, 3, 4, 1)] == pytest.approx([50, 50, 1, 2], abs=1)


def test_a_damaged_scene_is_a_warning(kit, start):
    kit.write("data/scenes/logo.txt", "animation data/scenes/bad.gif 0 0").write(
        "data/scenes/bad.gif", b"GIF89a"
    )
    arcade = start(kit.load())
    arcade.open_menu()
    assert ["bad.gif" in line.text for line in arcade.log] == [True]


def test_screens_have_the_video_size_and_the_modules_words(kit, start):
    kit.write("data/video.txt", "video 1").write("data/translation.txt", 'msgid "Quit"\nmsgstr "Basta"')
    arcade = start(kit.load())
    arcade.open_menu()
    assert (arcade.screen.draw().shape, arcade.says[-1]) == ((272, 480, 3), "Basta")
    arcade.pick("Quit")
    assert not arcade.cabinet.is_running


def test_a_loading_screen_has_its_backdrop_and_a_bar_that_fills(kit, start):
    kit.picture("data/bgs/loading.png", 320, 240, 3).campaign(before_set="loadingbg 1 50 200 100 10 10 0")
    arcade = start(kit.load())
    arcade.run(50)
    yellow = (248, 184, 64)
    assert [colour_at(arcade, x, 205) == yellow for x in (51, 100, 101)] == [True, True, False]
    assert colour_at(arcade, 300, 100) == PALETTE[3]


def test_finishing_a_set_unlocks_another_and_its_secret_player(kit, start):
    story(kit.hero("secret 1", name="Boss"), "set Easy; 2; set Extra; ifcomplete 1; 1")
    arcade = start(kit.load())
    arcade.new_game(1)
    assert "Extra - Finish Game To UnLock" in arcade.says
    arcade.keys.tap("Up", "Return", "Right")
    assert arcade.screen.figures[0].model.name == "Hero"
    arcade.until("TitleScreen", mashing="Z")
    arcade = start(kit.load())
    arcade.new_game(1)
    arcade.keys.tap("Right")
    arcade.reach_level()
    assert playing(arcade) == {0: "Boss"}


def test_the_select_screen_plays_each_animation_in_turn(kit, start):
    poses = "; ".join(f"anim {name}; frame; frame" for name in ("waiting", "selectin", "selectout", "select"))
    arcade = start(kit.hero(poses).hero(poses, name="Other").load())
    arcade.new_game()
    seen = {}
    for key in "Right", "Z":
        arcade.until(lambda: arcade.screen.figures[0].animation == "waiting")
        arcade.keys.tap(key)
        for _ in range(SECOND // 2):
            arcade.run()
            figure = arcade.screen.figures[0]
            seen[figure.model.name, figure.animation] = None
    assert list(seen) == [
        ("Hero", "selectout"),
        ("Other", "selectin"),
        ("Other", "waiting"),
        ("Other", "select"),
    ]
    assert arcade.says == ["Ready!"]


def test_nosame_keeps_players_apart_and_maxplayers_keeps_a_third_out(kit, start):
    arcade = start(kit.hero(name="Two").hero(name="Three").campaign("nosame 1").load())
    arcade.new_game()
    arcade.keys.tap("J", "D", "D", "J")
    arcade.reach_level()
    assert playing(arcade) == {0: "Hero", 1: "Two"}
    arcade = start(kit.campaign("maxplayers 1").load())
    arcade.new_game()
    arcade.keys.tap("J")
    arcade.reach_level()
    arcade.keys.tap("2", "J")
    assert playing(arcade) == {0: "Hero"}


@pytest.mark.parametrize(("rule", "palette"), [("colourselect 1", 2), ("", 0)])
def test_up_picks_the_next_colours_that_are_not_hidden(kit, start, rule, palette):
    kit.write("data/blue.act", bytes([0, 0, 255]) * 256).rules(rule)
    arcade = start(kit.hero("alternatepal data/blue.act; alternatepal data/blue.act; hmap 1 1").load())
    arcade.new_game()
    arcade.keys.tap("Up")
    assert colour_at(arcade, 83, 220) == ((0, 0, 255) if palette else PALETTE[2])
    arcade.reach_level()
    assert arcade.world.players[0].get("palette") == palette


def test_skipselect_and_a_select_file_recast_the_player(kit, start):
    kit.hero(name="Two").hero(name="Three").write("data/pick.txt", "allowselect three")
    arcade = start(story(kit, "set A; skipselect Two; 2; select data/pick.txt; 1").load())
    arcade.new_game()
    arcade.until("LevelScreen")
    assert (playing(arcade), "PlayerSelect" in arcade.visited) == ({0: "Two"}, False)
    arcade.leave_level()
    arcade.keys.tap("Right")
    arcade.reach_level()
    assert (playing(arcade), arcade.playthrough.credits(0)) == ({0: "Three"}, 4)


def test_skiptoset_leaves_out_the_title(kit, start):
    arcade = start(story(kit, "skiptoset 1; set A; 2; set B; skipselect; 1").load())
    arcade.until("LevelScreen")
    assert (set(arcade.visited), arcade.playthrough.set.name) == ({"LoadingScreen", "LevelScreen"}, "B")


def test_the_tally_pays_its_bonuses_and_the_life_that_they_earn(kit, start):
    kit.rules("lifescore 5000")
    arcade = start(story(kit, "scbonuses 2000 1000 0 1; set A; 2; next; 3; next; 1").load())
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.run(100 - arcade.screen.ticks)
    assert arcade.says[0::2] == ["Stage 1 Complete!", "1000", "3000", "1000"]
    arcade.until(lambda: arcade.showing == "LevelScreen" and arcade.playthrough.stage == 3, mashing="Z")
    seat = arcade.world.seats[0]
    assert (seat.score, seat.lives) == (2000 + 3000 + 4000 + 4000, 5)


def test_a_branch_is_followed_and_end_finishes_the_game(kit, start):
    kit.model("Door", "type endlevel; branch Right; anim idle; bbox 0 0 100 100; frame")
    kit.level("spawn Door; coords 100 190; at 0", endless=False)
    arcade = start(story(kit, "set A; 1; branch left; 2; branch right; 3; end; 4").load())
    arcade.new_game()
    played = {}

    def is_over():
        if arcade.showing == "LevelScreen":
            played[arcade.playthrough.entry.number] = None
        return arcade.showing == "HallOfFame"

    arcade.until(is_over, mashing="Z")
    assert list(played) == [1, 3]


@pytest.mark.parametrize(("rule", "credits"), [("", [3, 3]), ("noshare 1", [4, 4])])
def test_a_second_player_joins_for_a_credit(kit, start, rule, credits):
    arcade = start(kit.hero(name="Two").campaign(rule).load())
    arcade.new_game()
    arcade.reach_level()
    assert "Press Start" in arcade.says
    arcade.keys.tap("2", "D")
    assert {"Two", "Select Hero"} <= set(arcade.says)
    arcade.keys.tap("J")
    assert playing(arcade) == {0: "Hero", 1: "Two"}
    assert [arcade.playthrough.credits(seat) for seat in (0, 1)] == credits


def die(arcade):
    arcade.until(lambda: arcade.world.outcome == "game_over")


@pytest.mark.parametrize(("mode", "score"), [(0, 11000), (1, 0), (2, 11001)])
def test_a_continue_takes_a_credit_and_treats_the_score_as_the_set_says(kit, start, mode, score):
    story(kit.level(DEADLY), f"set A; lives 1; credits 2; continuescore {mode}; 2; next; 1")
    arcade = start(kit.load())
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    die(arcade)
    arcade.run(3 * SECOND)
    assert "08" in arcade.says
    arcade.keys.tap("Return", "Z")
    seat = arcade.world.seats[0]
    assert (seat.lives, seat.score, arcade.playthrough.credits(0), arcade.world.outcome) == (
        1,
        score,
        0,
        None,
    )


def test_the_last_credit_leads_to_game_over_and_the_hall_of_fame(kit, start):
    arcade = start(story(kit.level(DEADLY), "set A; lives 1; credits 1; 2; next; 1").load())
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    die(arcade)
    arcade.keys.tap("Return")
    arcade.until("HallOfFame")
    assert arcade.visited[-4:] == ["LevelScreen", "FadeOut", "GameOverScreen", "HallOfFame"]
    arcade = start(kit.load())
    arcade.open_menu()
    arcade.pick("Hall Of Fame")
    assert arcade.says[1:5] == [" 1.  Hero", "11000", " 2.  None", "0"]


@pytest.mark.parametrize(("rule", "seconds"), [("", 64 / 24), ("custfade 128", 0.5)])
def test_a_level_fades_out_at_the_speed_of_its_set(kit, start, rule, seconds):
    arcade = start(story(kit, f"set A; {rule}; 2; 1").load())
    arcade.new_game()
    arcade.until("FadeOut", mashing="Z")
    fade = arcade.screen
    arcade.until("LevelScreen")
    assert fade.seconds == pytest.approx(seconds, abs=0.01)


def test_a_set_can_do_without_its_closing_screens(kit, start):
    kit.level("nofadeout 1")
    arcade = start(story(kit, "set A; noshowcomplete 1; disablegameover 1; disablehof 1; 2; next; 1").load())
    arcade.new_game()
    arcade.until("FadeOut", mashing="Z")
    arcade.reach_level()
    arcade.keys.tap("Return")
    arcade.pick("End Game")
    assert arcade.visited[-5:] == ["FadeOut", "LoadingScreen", "LevelScreen", "PauseScreen", "TitleScreen"]


def test_a_pause_holds_the_world_and_nopause_yields_only_to_escape(kit, start):
    arcade = start(kit.level("nopause 1").load(), opening=kit.start().setup)
    arcade.reach_level()
    arcade.keys.tap("Return")
    world = arcade.world
    arcade.keys.tap("Escape")
    tick = world.tick
    arcade.run(20)
    assert (arcade.showing, world.tick) == ("PauseScreen", tick)
    arcade.pick("Continue")
    assert world.tick > tick


@pytest.mark.parametrize(
    ("cansave", "screen", "score"), [(1, "PlayerSelect", 0), (2, "LoadingScreen", 13000)]
)
def test_a_saved_game_resumes_at_its_level(kit, start, tmp_path, cansave, screen, score):
    game = story(kit, f"set A; cansave {cansave}; 2; next; 1").load()
    arcade = start(game)
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    assert json.loads((tmp_path / f"home/saves/{game.save_name}.json").read_text())["formatVersion"] == 1
    arcade = start(game)
    arcade.load_game()
    assert arcade.showing == screen
    arcade.reach_level()
    playthrough = arcade.playthrough
    assert (playthrough.position, playthrough.stage, arcade.world.seats[0].score) == (1, 2, score)


@pytest.mark.parametrize(("rule", "setting"), [("cansave 0", ""), ("", "nosave 1")])
def test_nothing_is_saved_where_the_module_forbids_it(kit, start, tmp_path, rule, setting):
    arcade = start(story(kit.level(setting), f"set A; {rule}; 2; 1").load())
    arcade.new_game()
    arcade.until("FadeOut", mashing="Z")
    arcade.reach_level()
    assert not (tmp_path / "home/saves").exists()


@pytest.mark.parametrize("entry", ["99", "-1", "{"])
def test_a_save_that_does_not_fit_is_not_offered_and_not_lost(kit, start, tmp_path, entry):
    game = {"entry": "ENTRY", "stage": 1, "players": [], "credits": [], "roster": []}
    text = json.dumps({"sets": {"1": {"game": game}}}).replace('"ENTRY"', entry)
    (tmp_path / "home/saves").mkdir(parents=True)
    (tmp_path / f"home/saves/{kit.load().save_name}.json").write_text(text)
    arcade = start(kit.load())
    arcade.open_menu()
    arcade.pick("Start Game")
    arcade.pick("Load Game")
    assert "Not Found!" in arcade.says
    assert [file.read_text() for file in (tmp_path / "home/saves").iterdir()] == [text]


def test_namesakes_keep_their_own_saves_and_scores_through_a_move_and_an_edit(start, tmp_path):
    def bor(folder, hero, rest=""):
        kit = story(ModuleKit(tmp_path / folder / "bor").hero(name=hero), f"set A; 2; next; 1; {rest}")
        return kit.write("data/models.txt", f"load {hero} data/chars/{hero}.txt").load()

    def kept(game):
        cabinet = start(game).cabinet
        return bool(cabinet.progress.saved(0)), len(cabinet.scores.table)

    arcade = start(bor("one", "Ann"))
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    arcade.keys.tap("Return")
    arcade.pick("End Game")
    arcade.until("HallOfFame")
    assert (kept(bor("two", "Bob")), kept(bor("moved", "Ann", "3"))) == ((False, 0), (True, 1))


def test_script_variables_last_for_a_game_and_saved_files_for_ever(kit, start, tmp_path):
    kit.write(
        "data/scripts/level.c",
        """void main() {
            int levels = getglobalvar("levels"), file = openfilestream("visits", 1), out = createfilestream();
            setglobalvar("levels", levels ? levels + 1 : 1);
            filestreamappend(out, file < 0 ? 1 : getfilestreamargument(file, 0, "int") + 1);
            savefilestream(out, "visits");
        }""",
    )
    game = story(kit, "set A; cansave 2; 2; next; 1").load()

    def counts(arcade):
        arcade.reach_level()
        arcade.run(5)
        scripts = arcade.world.carry["scripts"]
        return scripts["variables"][0][3], scripts["files"]["visits"].strip()

    arcade = start(game)
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    assert counts(arcade) == (2, "2")
    arcade = start(game)
    arcade.load_game()
    assert counts(arcade) == (2, "3")
    assert (tmp_path / f"home/saves/{game.save_name}/script-files.json").is_file()


def test_a_game_begun_at_a_level_leaves_progress_alone(kit, start):
    game = story(kit, "set A; 2; next; 1; 3; 4").load()
    arcade = start(game)
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    arcade = start(game, opening=game.start(3).setup)
    arcade.until("HallOfFame", mashing="Z")
    progress = start(game).cabinet.progress
    assert (progress.saved(0).entry, progress.completions) == (1, 0)


def test_keys_have_the_modules_names_and_an_extra_attack_can_be_rebound(kit, start):
    kit.write("data/menu.txt", "renamekey attack2 Kick\ndisablekey attack3")
    arcade = start(kit.load())
    arcade.open_menu()
    arcade.pick("Options")
    arcade.pick("controls")
    assert ("Kick" in arcade.says, "Attack 3" in arcade.says) == (True, False)
    arcade.pick("attack2")
    arcade.keys.tap("Q", "Escape", "Escape")
    arcade.new_game()
    arcade.reach_level()
    arcade.keys.hold("Q")
    assert arcade.cabinet.seating.held(0) == Button.ATTACK2


def test_an_extra_attack_leaves_a_key_that_older_settings_use(kit, start, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").write_text('{"bindings": {"keyboard2": {"jump": ["V"]}}}')
    assert start(kit.load()).cabinet.settings.layouts["keyboard1"]["attack2"] == ["Keypad 4"]


def test_a_recording_of_levels_and_a_join_plays_back(kit, start, tmp_path):
    kit.write("data/blue.act", bytes([0, 0, 255]) * 256).rules("colourselect 1").hero(
        "alternatepal data/blue.act"
    )
    game = story(kit, "set A; 2; next; 1").load()
    arcade = start(game, record=tmp_path / "run.jsonl")
    arcade.new_game()
    arcade.until("StageTally", mashing="Z")
    arcade.reach_level()
    arcade.keys.tap("2", "W", "J", "D", "Right", "X")
    arcade.run(SECOND)
    world = arcade.world
    arcade.close()
    *_, last = Replay(tmp_path / "run.jsonl").play(game)
    assert (last.checksum(), last.players[1].get("palette")) == (world.checksum(), 1)


def test_a_broken_level_is_skipped_with_a_warning(kit, start):
    story(kit, "set A; 2; 1").write("data/levels/2.txt", "spawn Nobody\nat 0")
    arcade = start(kit.load())
    arcade.new_game()
    arcade.reach_level()
    assert (arcade.playthrough.position, "skipped" in arcade.log[0].text) == (1, True)


def test_a_level_has_its_own_loading_screen_stage_number_and_offer(kit, start):
    kit.hero(name="Two").picture("data/wait.png", 320, 240, 3)
    game = story(kit, "set A; 2; next; 1")
    game.write("data/levels/2.txt", (kit.folder / "data/levels/2.txt").read_text() + LEVEL_EXTRAS)
    arcade = start(game.load())
    arcade.new_game()
    arcade.until("LoadingScreen", mashing="Z")
    assert colour_at(arcade, 300, 100) == PALETTE[3]
    arcade.until("StageTally", mashing="Z")
    assert arcade.says[0] == "Stage 7 Complete!"
    arcade.reach_level()
    arcade.keys.tap("2", "D", "D", "J")
    assert playing(arcade) == {0: "Hero", 1: "Two"}


@pytest.mark.parametrize(("rule", "tune"), [("musicoverlap 1", "data/music/one.ogg"), ("", None)])
def test_music_outlasts_its_level_only_with_musicoverlap(kit, start, rule, tune):
    story(kit, f"set A; {rule}; 2; 1").write("data/music/one.ogg", b"")
    kit.write("data/levels/2.txt", (kit.folder / "data/levels/2.txt").read_text() + "music data/music/one 50")
    arcade = start(kit.load())
    arcade.new_game()
    arcade.until("FadeOut", mashing="Z")
    assert arcade.cabinet.audio.track[1:] == (True, 50)
    arcade.reach_level()
    music = arcade.cabinet.audio.track.music
    assert (music and music.path) == tune


@pytest.mark.parametrize(
    ("name", "levels", "stages"), [("beats-of-rage", 14, 6), ("double-dragon-unlimited", 9, 2)]
)
def test_a_real_module_goes_from_its_logo_to_its_ending(start, tmp_path, name, levels, stages):
    """An overlay empties the levels, as whether they can be won is the bot's test."""
    game = engine.load(shared_module(name))
    for level in game.levels:
        asset = game.asset(level)
        scenery = [line for line in asset.read().splitlines() if line.lower().startswith(SCENERY)]
        (tmp_path / "empty" / asset.path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "empty" / asset.path).write_bytes(b"\n".join(scenery))
    arcade = start(engine.load(shared_module(name), overlay=tmp_path / "empty"))
    while "HallOfFame" not in arcade.visited:
        screen = arcade.screen
        arcade.run(40)
        assert screen.draw().shape == (240, 320, 3)
        key = "Escape" if arcade.showing == "FadeOut" else "Z"
        arcade.until(lambda screen=screen: arcade.screen is not screen, mashing=key)
    visited = arcade.visited
    assert (visited[:3], visited[-3:]) == (["LoadingScreen", "Logo", "Cutscene"], ENDING)
    assert (visited.count("LevelScreen"), visited.count("StageTally")) == (levels, stages)
    assert (arcade.cabinet.progress.completions, arcade.screen.table[0].finished, arcade.log) == (1, True, [])
