"""The player's files, and the screens that change them."""

import json
import re
from pathlib import Path

import pytest

from engine import Button
from engine.shell.bindings import DEFAULT_BINDINGS
from engine.shell.scores import HighScores, Score
from engine.shell.settings import Settings

from shell_support import VirtualPad, switched_on


@pytest.fixture
def file(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home" / "settings.json"


@pytest.fixture
def switch_on(file):
    with switched_on(file.parent) as start:
        yield start


def load(file, game="Classic", **overrides):
    warnings = []
    return Settings(file.parent, game, overrides, warnings.append), warnings


def test_each_option_is_saved_and_reaches_the_next_game(classic, switch_on, file):
    arcade = switch_on(classic)
    arcade.pick("OPTIONS")
    for _ in range(8):
        arcade.keys.tap("Left", "Down")
    expected = {"difficulty": "easy", "lives": 2, "credits": 2, "rules": "improved", "width": 320}
    expected |= {"fullscreen": True, "musicVolume": 9, "effectsVolume": 9, "formatVersion": 1}
    assert json.loads(file.read_text()).items() >= expected.items()

    arcade = switch_on(classic)
    arcade.until("Fight", mashing="Z")
    setup = arcade.world.setup
    assert (setup.difficulty, setup.improvements, setup.width) == ("easy", True, 320)
    assert (arcade.world.seats[0].lives, arcade.campaign.credits, arcade.log) == (2, {0: 2}, [])


@pytest.mark.reported("no_hot_plug")
def test_rebinding_takes_effect_and_persists(classic, switch_on, file):
    arcade = switch_on(classic)
    pad = VirtualPad(arcade)
    arcade.pick("OPTIONS")
    arcade.pick("controls")
    arcade.pick("attack")
    arcade.keys.tap("J", "Right", "Right", "Return")
    pad.lean(righttrigger=1)
    pad.lean(righttrigger=-1)
    arcade.keys.tap("Return", "Escape")
    assert arcade.showing == "ControlsMenu", "Esc only cancels the wait"
    pad.unplug()
    saved = json.loads(file.read_text())["bindings"]
    assert [saved[each]["attack"][0] for each in saved] == ["J", "Z", "+righttrigger"], "J and Z trade places"

    arcade = switch_on(classic)
    pad = VirtualPad(arcade)
    arcade.until("Fight", mashing="J")
    arcade.run(2)
    pad.hold("x")
    assert arcade.cabinet.seating.held(0) == Button.NONE
    pad.lean(righttrigger=1)
    assert arcade.cabinet.seating.held(0) == Button.ATTACK
    pad.unplug()
    arcade.pick("CONTROLS")
    arcade.pick("reset all")
    assert json.loads(file.read_text())["bindings"] == DEFAULT_BINDINGS


def test_edits_by_hand_and_unknown_keys_survive_a_save(file):
    file.write_text('{"games": null}')
    settings, warnings = load(file)
    file.write_text('{"lives": 6,\n"colour": [1],\n"bindings": {"pad": {"jump": ["Y"], "taunt": 2}}}')
    settings.choose("width", 320)
    assert json.loads(file.read_text()) == {
        "lives": 6,
        "colour": [1],
        "bindings": {"pad": {"jump": ["Y"], "taunt": 2}},
        "width": 320,
    }
    assert (settings.options.lives, settings.layouts["pad"]["jump"]) == (6, ["y"])
    assert f"{file}:2: unknown field 'colour'" in warnings[0]
    assert [each.name for each in file.parent.iterdir()] == ["settings.json"]


EDITED = """// Привет, by hand
{
\t"Lives": "6", // not 3
\t/* "width": 320, */
\t"difficulty": "Very Hard",
\t"bindings": {"PAD": {"jump": [
\t\t"Y" // the top one
\t]}},
\t"games": {"classic": {"CREDITS": 1}}, // last
}
"""


@pytest.mark.parametrize(
    ("codec", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp1251", "\r\n"), ("utf-16", "\n")]
)
def test_a_save_changes_only_its_values_in_a_file_written_by_hand(file, codec, end):
    file.write_bytes(EDITED.replace("\n", end).encode(codec))
    settings, _ = load(file)
    assert (settings.options.lives, settings.options.difficulty, settings.options.credits) == (
        6,
        "very_hard",
        1,
    )
    for option, value in ("lives", 2), ("credits", 9), ("width", 320):
        settings.choose(option, value)
    settings.bind({"pad": {"jump": ["a"]}})
    expected = EDITED.replace('"6"', "2").replace(": 1}", ": 9}").replace("last\n", 'last\n\t"width": 320\n')
    expected = expected.replace('[\n\t\t"Y" // the top one\n\t]', '// the top one\n\t\t["a"]')
    assert file.read_bytes().decode(codec) == expected.replace("\n", end)
    assert load(file)[0].options == settings.options


def test_what_cannot_be_changed_in_place_is_kept_in_a_copy(file):
    text = '{"games": {"Classic": {"lives": 1}, "CLASSIC": {"lives": 2}}} // which?'
    file.write_text(text)
    settings, warnings = load(file)
    settings.choose("lives", 5)
    assert (file.with_suffix(".before-1.json").read_text(), load(file)[0].options.lives) == (text, 5)
    assert "kept as settings.before-1.json" in warnings[-1]


@pytest.mark.reported("settings_for_each_game")
def test_a_game_and_then_the_command_line_override(file):
    file.write_text('{"lives": 6, "width": 320, "games": {"Other": {"lives": 1}}}')
    settings, _ = load(file, "Other", width=400)
    assert (settings.options.lives, settings.options.width) == (1, 400)
    settings.choose("lives", 2)
    assert json.loads(file.read_text()) == {"lives": 6, "width": 320, "games": {"Other": {"lives": 2}}}
    settings.choose("width", 320)
    assert (settings.options.width, load(file)[0].options.lives) == (320, 6)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('{\n"lives": 3\n"width": 320}', 3, "missing comma"),
        ('{\n"width": 333}', 2, "320, 400"),
        ('{"bindings": {\n"keyboard1": {\n\n"jump": ["Spcae"]}}}', 4, "did you mean 'Space'"),
        ('{"bindings": {"pad": {"jump": "a"}}}', 1, "should be a list"),
        ("[]", 1, "should be an object"),
        ("", 1, "empty"),
    ],
)
def test_a_damaged_file_is_set_aside_and_its_line_named(file, text, line, words):
    for number in (1, 2):
        file.write_text(text + " " * number)
        settings, warnings = load(file)
        assert warnings[0].startswith(f"{file}:{line}: ")
        assert words in warnings[0]
        assert f"settings.damaged-{number}.json" in warnings[-1]
    assert [each.read_text() for each in sorted(file.parent.glob("*damaged*"))] == [text + " ", text + "  "]
    assert (settings.options.width, load(file)[1]) == (400, [])


def test_a_newer_file_is_left_alone(file):
    file.write_text('{"formatVersion": 2, "lives": "many"}')
    settings, (warning,) = load(file)
    settings.choose("lives", 5)
    assert (settings.options.lives, file.read_text()) == (5, '{"formatVersion": 2, "lives": "many"}')
    assert "newer Beltline" in warning


def test_a_failed_save_leaves_the_old_file_whole(file, monkeypatch):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    settings, warnings = load(file)
    before = file.read_text()
    monkeypatch.setattr("os.fsync", fill_the_disk)
    settings.choose("lives", 5)
    assert ([each.read_text() for each in file.parent.iterdir()], settings.options.lives) == ([before], 5)
    assert "No space left" in warnings[0]


def test_a_home_that_cannot_be_written_does_not_stop_play(pack, tmp_path):
    pack.level()
    (tmp_path / "a file").touch()
    with switched_on(tmp_path / "a file" / "home") as switch_on:
        arcade = switch_on(pack.load())
        arcade.until("ScoreTable", mashing="Z")
    assert len(arcade.cabinet.scores.table) == 1
    assert ["cannot be written" in line.text for line in arcade.log] == [True], "once, for all its files"


def test_each_game_keeps_its_best_eight_even_with_two_running(tmp_path):
    first, second, other = (HighScores(tmp_path, game, pytest.fail) for game in ("A", "A", "B"))
    for points in range(1, 11):
        (first, second)[points % 2].add(Score(score=points * 100))
    other.add(Score(score=7))
    scores = HighScores(tmp_path, "A", pytest.fail)
    assert [each.score for each in scores.table] == list(range(1000, 200, -100))
    assert list(scores.placed({0: Score(score=300), 1: Score(score=301)})) == [1]
    assert list(other.placed({0: Score(score=0), 3: Score(score=1)})) == [3]


def test_the_manuals_example_is_valid(file):
    manual = (Path(__file__).parents[1] / "docs" / "playing.md").read_text(encoding="utf-8")
    file.write_text(re.search(r"```json\n(.*?)```", manual, re.DOTALL).group(1))
    settings, warnings = load(file, "MyPack")
    assert (warnings, settings.options.width) == ([], 320)
