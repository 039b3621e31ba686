"""The commands agree on which game is meant."""

import json
import zipfile

import pytest

from workshop import invoke


@pytest.fixture
def game(kit, tmp_path_factory, monkeypatch):
    """A module, with the current folder deep inside it."""
    kit.load()
    kit.write("Tests/one.lua", 'test("runs", function() step() end)')
    root = kit.folder.rename(tmp_path_factory.mktemp("mes jeux") / "Café Noir")
    monkeypatch.chdir(root / "data/chars")
    return root


@pytest.mark.parametrize("named", [(), (".",), ("hero.txt",), ("../..",)])
def test_the_tools_take_the_game_that_a_path_lies_in(game, named):
    assert invoke("check", *named).stdout.splitlines()[-1].startswith("Café Noir: 0 errors")
    assert json.loads(invoke("test", *named, "--json").stdout)["passed"] == 1
    assert invoke("pack", *named, "-o", "out.zip").exit_code == 0
    with zipfile.ZipFile("out.zip") as archive:
        assert "Café Noir/data/models.txt" in archive.namelist()


@pytest.mark.parametrize("option", [("--spawn", "Dummy"), (".", "--dev")])
def test_developer_mode_takes_it_too(game, option, monkeypatch):
    developed = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("engine.shell.dev.app.develop", lambda game, *_: developed.append(game.path))
    invoke(*option)
    assert developed == [game.resolve()]


@pytest.mark.usefixtures("game")
def test_run_stays_with_classic_and_says_so():
    result = invoke("run", "--player", "Axel", "--ticks", 0)
    assert result.exit_code == 0
    assert "this plays Classic" in result.stderr
    assert invoke("run", ".", "--player", "Hero", "--ticks", 0).exit_code == 0


@pytest.mark.parametrize("command", [("check",), ("test",), ("pack",), ("new", "level", "Two")])
def test_outside_a_game_the_one_nearby_is_suggested(game, command, monkeypatch):
    monkeypatch.chdir(game.parent)
    result = invoke(*command)
    assert result.exit_code == 2
    assert "not in a game" in result.stderr
    assert "Café Noir" in result.stderr


def test_a_game_is_no_entity(game):
    assert "give it as --game" in invoke("view", "Rooftops").stderr


def test_a_misspelt_command_is_no_game():
    result = invoke("chek", "Gang")
    assert result.exit_code == 2
    assert "did you mean 'check'?" in result.stderr
