"""What was stored with a release opens whole in every later one. If this fails, read docs/saves.md."""

import json
import shutil
import tomllib

import pytest
from module_arcade import module_arcades

import engine
from engine._core.checksum import CHECKSUM_VERSION
from engine.formats.pack import schema
from engine.replay import FORMAT_VERSION
from engine.replay.ingredients import GAME, content_of
from engine.shell import storage
from engine.shell.module.progress import SavedGame, SavedPlayer
from engine.shell.scores import Score
from engine.versions import RULE_VERSIONS, VERSION

import freeze
from replay_kit import FROZEN, finish
from shell_support import switched_on
from workshop import contents

EXPECTED = json.loads((FROZEN / "expected.json").read_bytes())
HEADERS = {name: json.loads((FROZEN / name).read_bytes().partition(b"\n")[0]) for name in EXPECTED}
HOMES = sorted((FROZEN / "homes").iterdir())


def game_of(name):
    header = HEADERS[name]
    return header.get("bundled") or header["paths"][0].rpartition("/")[2]


@pytest.fixture(scope="module")
def games(classic):
    loaded = {path.name: path for path in freeze.games()}
    return {name: classic if name == "Classic" else engine.load(path) for name, path in loaded.items()}


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.reported("old_games_break")
def test_a_stored_replay_plays_to_its_end(games, name):
    assert freeze.result_of(FROZEN / name, games[game_of(name)]) == EXPECTED[name]


def test_a_stored_replay_finds_its_game():
    name = "replays/Alley-format1.replay"
    assert finish(FROZEN / name).checksum() == EXPECTED[name]["checksum"]


def test_every_stored_replay_is_played():
    assert {file.relative_to(FROZEN).as_posix() for file in FROZEN.rglob("*.replay")} == set(EXPECTED)


def test_every_game_as_it_is_now_has_a_replay(games):
    """So no file of a bundled game changes unnoticed, even where no stored replay comes to it."""
    assert [name for name, game in games.items() if not freeze.sample_for(game).is_file()] == []


@pytest.mark.reported("old_games_break")
def test_the_frozen_games_load_cleanly_and_hash_as_they_did(games):
    for name, header in HEADERS.items():
        if "content" in header and "paths" in header:
            game = games[game_of(name)]
            assert (content_of(game)[GAME], game.diagnostics) == (header["content"][GAME], [])


def test_every_version_of_every_format_has_a_sample():
    def version_in(file):
        return json.loads(file.read_bytes())["formatVersion"]

    rules = [header["rules"] for header in HEADERS.values() if "rules" in header]
    samples = {
        "replay": (FORMAT_VERSION, [header["formatVersion"] for header in HEADERS.values()]),
        "checksum": (CHECKSUM_VERSION, [header["checksumVersion"] for header in HEADERS.values()]),
        "pack": (schema.FORMAT_VERSION, map(version_in, FROZEN.glob("games/*/config.json"))),
    }
    for name, newest in RULE_VERSIONS.items():
        samples[name] = newest, [each["version"] for each in rules if each["name"] == name]
    for name in "settings.json", "scores.json", "games.json", "saves/*.json", "saves/*/script-files.json":
        samples[name] = storage.FORMAT_VERSION, map(version_in, FROZEN.glob(f"homes/format-*/{name}"))
    for name, (newest, found) in samples.items():
        assert set(found) == set(range(1, newest + 1)), name


@pytest.mark.parametrize("stored", HOMES, ids=lambda home: home.name)
def test_a_stored_home_opens_whole(games, stored, tmp_path):
    home = shutil.copytree(stored, tmp_path / "home")
    before = {path: data for path, data in contents(home).items() if path.name != "games.json"}
    with switched_on(home) as switch_on:
        arcade = switch_on(games["Yard"])
        settings = arcade.cabinet.settings
        assert [getattr(settings.options, each) for each in ("difficulty", "lives", "credits", "rules")] == [
            *("hard", 5, 1, "improved")
        ]
        assert (settings.options.width, settings.options.fullscreen) == (320, True)
        assert (settings.options.music_volume, settings.options.effects_volume) == (4, 7)
        assert settings.layouts["keyboard1"]["attack"] == ["Left Ctrl", "Z"]
        assert settings.layouts["pad"]["special"] == ["+lefttrigger"]
        assert arcade.cabinet.scores.table == [
            Score("ZOE", score=12400, fighter="Brick", finished=True),
            Score("AL", score=900, fighter="Axel"),
        ]
        assert arcade.log == []
    with module_arcades(home) as start:
        arcade = start(games["Alley.pak"])
        cabinet = arcade.cabinet
        assert cabinet.scores.table == [Score("KIM", score=3600, fighter="Hero", stage=2)]
        assert cabinet.script_saves.files == {"visits": "6\r\n", "raw": "\x00\xe9\xff"}
        hero, variables = SavedPlayer("Hero", 2, 360, health=70), [[1, "blows", "value", 8]]
        assert cabinet.progress.saved(0) == SavedGame(1, 1, [hero], [4, 4], ["Hero"], None, variables)
        assert cabinet.progress.completions == 1
        assert contents(home).items() >= before.items(), "reading changes nothing"
        arcade.load_game()
        arcade.reach_level()
        assert (arcade.world.setup.level, arcade.world.seats[0].score) == ("data/levels/2.txt", 360 + 700)
        assert arcade.log == []


def test_no_name_parameter_command_or_option_has_gone():
    assert set((FROZEN / "interface.txt").read_text(encoding="utf-8").splitlines()) <= freeze.interface()


def test_replays_name_the_version_that_is_released():
    assert (
        tomllib.loads((FROZEN.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
        == VERSION
    )
