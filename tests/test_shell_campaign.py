"""Whole games through the front end, from the title and back to it."""

import json

import pytest

from engine.replay import Replay
from engine.shell.font import Ink
from engine.shell.screens.select import stars

from shell_support import VirtualPad, switched_on

DOOMED = "function update() if game.this_entity.is_vulnerable then game.this_entity.health = 0 end end"
TO_THE_FIGHT = ["Title", "Select", "Fight"]


@pytest.fixture
def switch_on(tmp_path):
    with switched_on(tmp_path / "home") as start:
        yield start


@pytest.fixture
def perilous(pack):
    """Doomed loses each life at once. The level does not end."""
    pack.entity("Doomed", base="Axel", ai=DOOMED)
    pack.level(length=2000)
    return pack.load()


def starts(file):
    return [line["start"] for line in map(json.loads, file.read_text().splitlines()) if "start" in line]


def test_a_won_game_pays_bonuses_shows_every_screen_and_replays(pack, switch_on, tmp_path):
    pack.entity("Hero", base="Axel", ai="function update() error('a slip') end")
    pack.level(name="1", clock=40)
    pack.level(name="2", clock=20)
    pack.write("Interface/epilogue.txt", "Our own\nwords.\n\nAnd more.")
    game, file = pack.load(), tmp_path / "run.jsonl"
    arcade = switch_on(game, record=file, difficulty="hard", lives=5, rules="improved")
    arcade.keys.tap("Z")
    arcade.until(lambda: game.players[arcade.screen.cursors[0]] == "Hero", mashing="Right")
    arcade.keys.tap("Z")
    arcade.until("Tally")
    arcade.run(270)
    first = 5000 + 40 * 50 + 104 * 50
    assert arcade.shows("bold", f"{first:06}", Ink.GOLD)
    arcade.until("Fight")
    setup, (hero,) = arcade.world.setup, arcade.world.seats
    assert (setup.level, setup.difficulty, setup.improvements) == ("2", "hard", True)
    assert (hero.name, hero.lives, hero.score) == ("Hero", 5, first)

    arcade.until("Epilogue")
    last = arcade.world.checksum()
    arcade.run(60)
    assert arcade.shows("small", "Our own words.", Ink.PLAIN)
    arcade.until("Initials", mashing="Z")
    arcade.run(40)
    arcade.keys.tap("Up", "Z", "Down", "Z", "C", "Down", "Z", "Z")
    assert arcade.shows("bold", "B.A", Ink.PLAIN)
    arcade.until("Title")
    assert arcade.visited[3:] == [
        "Tally",
        "Fight",
        "Tally",
        "Epilogue",
        "Cast",
        "Initials",
        "ScoreTable",
        "Title",
    ]
    assert len(arcade.cabinet.script_errors) == 1

    (saved,) = switch_on(game).cabinet.scores.table
    assert (saved.initials, saved.score, saved.finished) == ("B.A", first + 5000 + 20 * 50 + 104 * 50, True)
    assert list(Replay(file).play(game))[-1].checksum() == last


def test_credits_run_out_and_the_continues_replay(perilous, switch_on, tmp_path):
    file = tmp_path / "run.jsonl"
    arcade = switch_on(
        perilous, opening=perilous.start(players=["Doomed"]).setup, record=file, lives=2, credits=2
    )
    arcade.keys.tap("Z")
    for left in ("2", "1"):
        arcade.until("Continue")
        assert arcade.shows("small", f"CREDITS   {left}", Ink.PLAIN)
        arcade.keys.tap("Return")
        assert (arcade.showing, arcade.world.outcome, arcade.world.seats[0].lives) == ("Fight", None, 2)
    arcade.until("Title")
    assert arcade.visited == ["Fight", "Continue", "Fight", "Continue", "Fight", "GameOver", "Title"]
    switch_on(perilous)
    assert list(Replay(file).play(perilous))[-1].checksum() == arcade.world.checksum()


def test_the_countdown_lasts_ten_seconds_and_the_world_waits(perilous, switch_on):
    arcade = switch_on(perilous, opening=perilous.start(players=["Doomed"]).setup, lives=1)
    arcade.until("Continue")
    tick = arcade.world.tick
    arcade.run(595)
    assert (arcade.showing, arcade.world.tick) == ("Continue", tick)
    arcade.run(10)
    assert arcade.showing == "GameOver"


def test_one_player_continues_in_a_corner_while_the_other_plays_on(perilous, switch_on):
    arcade = switch_on(perilous, opening=perilous.start(players=["Axel", "Doomed"]).setup, lives=1, credits=1)
    pad = VirtualPad(arcade)
    arcade.keys.tap("Z")
    pad.tap("start")
    arcade.until(lambda: arcade.screen.corners.offers)
    assert arcade.shows("bold", "CONTINUE 9", Ink.PLAIN)
    tick = arcade.world.tick
    arcade.until(lambda: not arcade.screen.corners.offers)
    assert arcade.world.tick - tick == pytest.approx(600, abs=2)
    pad.tap("start", "start")
    assert arcade.world.seats[1].lives == 1, "a credit keeps after the count"
    arcade.until(lambda: not arcade.world.seats[1].lives)
    pad.tap("start", "start")
    assert arcade.shows("bold", "GAME OVER", Ink.PLAIN)
    assert (arcade.visited, arcade.world.seats[1].lives) == (["Fight"], 0)


def test_a_fallen_player_is_left_out_of_the_next_level(pack, switch_on):
    pack.entity("Doomed", base="Axel", ai=DOOMED)
    pack.level(name="1", length=420)
    pack.level(name="2", length=2000)
    game = pack.load()
    arcade = switch_on(game, opening=game.start(players=["Axel", "Doomed"]).setup, lives=1)
    arcade.until(lambda: arcade.screen.corners.offers)
    arcade.keys.hold("Right")
    arcade.until(lambda: arcade.world.setup.level == "2")
    assert [seat.name for seat in arcade.world.seats] == ["Axel"]


@pytest.mark.parametrize("key", ["Return", "Z", "X"])
def test_mashing_reaches_the_fight_within_a_second(classic, switch_on, key):
    arcade = switch_on(classic)
    arcade.until(lambda: "Fight" in arcade.visited, mashing=key)
    assert arcade.visited[:3] == TO_THE_FIGHT
    assert arcade.cabinet.seconds < 1


def test_every_menu_is_left_again_and_each_game_has_a_new_seed(perilous, switch_on, tmp_path):
    arcade = switch_on(perilous, record=tmp_path / "run.jsonl")
    for item, screen in (("OPTIONS", "OptionsMenu"), ("HIGH SCORES", "ScoreTable"), ("START", "Select")):
        for way_out in ("Escape", "C"):
            arcade.pick(item)
            arcade.keys.tap(way_out)
            assert arcade.visited[-2:] == [screen, "Title"]
    for _ in range(2):
        arcade.until("Fight", mashing="Z")
        arcade.keys.tap("Escape")
        tick = arcade.world.tick
        assert arcade.shows("small", "Double-tap + attack", Ink.PLAIN)
        arcade.pick("CONTROLS")
        arcade.pick("back")
        arcade.pick("QUIT TO TITLE")
        assert arcade.visited[-7:] == ["Title", "Select", "Fight", "Pause", "ControlsMenu", "Pause", "Title"]
        assert arcade.world.tick == tick
    assert arcade.cabinet.is_running
    arcade.pick("QUIT")
    assert not arcade.cabinet.is_running
    arcade.close()
    assert len({start["seed"] for start in starts(tmp_path / "run.jsonl")}) == 2


def test_an_idle_title_plays_a_demo_that_is_not_recorded(pack, switch_on, tmp_path):
    pack.level(length=500)
    arcade = switch_on(pack.load(), record=tmp_path / "run.jsonl")
    arcade.until("Demo")
    world = arcade.screen.world
    arcade.until("Title")
    assert world.outcome == "cleared", "the bots walked to the end"
    arcade.until("Demo")
    arcade.keys.tap("Z")
    assert arcade.visited == ["Title", "Demo", "ScoreTable", "Title", "Demo", "Title"]
    arcade.close()
    assert not (tmp_path / "run.jsonl").exists()


def test_a_long_roster_scrolls_to_the_cursor(pack, switch_on):
    for number in range(20):
        pack.entity(f"Hero{number:02}", base="Axel")
        pack.image(f"Entities/Hero{number:02}/portrait.png", (16, 16), (1, 2, number + 1, 255))
    game = pack.load()
    arcade = switch_on(game, width=320)
    arcade.keys.tap("Z")
    for _ in game.players:
        name = game.players[arcade.screen.cursors[0]]
        if name.startswith("Hero"):
            assert (arcade.screen.draw() == (1, 2, int(name[4:]) + 1)).all(axis=2).sum() == 16 * 16
        arcade.keys.tap("Left")
    assert arcade.screen.cursors[0] == 0


def test_the_music_changes_when_the_boss_arrives(pack, switch_on, monkeypatch):
    boss = {"entityName": "Galsia", "posX": 300, "posY": 184, "useBossSlot": True}
    pack.level(
        {"at": 440, "enemies": [boss]}, length=800, music="Music/neon_row.ogg", bossMusic="Music/boss.ogg"
    )
    arcade, tracks = switch_on(pack.load()), []
    monkeypatch.setattr(arcade.cabinet.audio, "play_music", lambda music: tracks.append(music.path))
    arcade.until("Fight", mashing="Z")
    arcade.keys.hold("Right")
    arcade.run(400)
    assert list(dict.fromkeys(tracks)) == ["Music/title.ogg", "Music/neon_row.ogg", "Music/boss.ogg"]


def test_ratings_compare_fighters_with_their_roster():
    assert stars([1, 2, 3], 0.2) == [1, 3, 5]
    assert stars([100, 101], 0.2) == stars([0, 0], 0.2) == [3, 3]


def test_only_its_owner_shows_a_logo(classic, pack, switch_on):
    assert not switch_on(classic).shows("large", "CLASSIC", Ink.FIRE)
    assert switch_on(pack.load()).shows("large", "TEST", Ink.FIRE)
    pack.image("Interface/logo.png", (30, 10), (1, 2, 3, 255))
    frame = switch_on(pack.load()).screen.draw()
    assert (frame == (1, 2, 3)).all(axis=2).sum() == 300


def test_damaged_decoration_is_reported_and_the_game_is_finished_without_it(pack, switch_on):
    pack.level()
    for path in (
        "Backdrops/Title/title.png",
        "Backdrops/Title/ending.png",
        "Interface/logo.png",
        "Music/title.ogg",
    ):
        pack.write(path, b"nonsense")
    pack.write("Interface/epilogue.txt", b"")
    arcade = switch_on(pack.load())
    arcade.until("ScoreTable", mashing="Z")
    assert "Cast" in arcade.visited
    assert sum("title.png" in line.text for line in arcade.log) == 1


def test_closing_the_window_while_signing_keeps_the_score(pack, switch_on):
    pack.level()
    game = pack.load()
    arcade = switch_on(game)
    arcade.until("Initials", mashing="Z")
    arcade.screen.close()
    assert [each.initials for each in switch_on(game).cabinet.scores.table] == ["AAA"]


def test_a_pack_with_no_fighter_says_so(pack, small_classic, switch_on):
    pack.entity("Axel")
    pack.level()
    game = pack.load()
    assert [each.message[:26] for each in game.diagnostics] == ["there is nobody to play as"]
    arcade = switch_on(game)
    arcade.pick("START")
    assert arcade.visited == ["Title"]
    assert "nobody to play as" in arcade.log[-1].text
