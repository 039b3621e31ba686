"""The `beltline` command on modules."""

from contextlib import nullcontext

import pytest
from click.testing import CliRunner

from engine.cli import main
from engine.shell import app


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def openings(monkeypatch):
    """What each `play` would open its window on."""
    seen = []
    monkeypatch.setattr(app, "video", nullcontext)
    monkeypatch.setattr(app, "play", lambda *_, opening, **__: seen.append(opening and opening.level))
    return seen


def test_a_broken_first_level_stops_play_only_when_it_is_asked_for(kit, openings):
    kit.level("spawn Nobody; at 0").level(number=2)
    results = [invoke(kit.folder, *options) for options in ([], ["--player", "Hero"], ["--level", 1])]
    assert [result.exit_code for result in results] == [0, 0, 1]
    assert all("Nobody" in result.stderr for result in results)
    assert openings == [None, "data/levels/2.txt"]


def test_run_leaves_a_flood_of_warnings_to_check(kit):
    kit.level("; ".join(f"nonsense{number}" for number in range(30)))
    lines = invoke("run", kit.folder, "--ticks", 1).stderr.splitlines()
    assert (len(lines), "20 of 30 warnings" in lines[-1]) == (21, True)
    assert invoke("check", kit.folder).stdout.count("warning:") == 30


def test_the_help_names_modules():
    assert ".pak" in invoke("--help").stdout


def test_a_wrong_path_is_told_of_modules_too(tmp_path):
    assert "Rooftops" in invoke("run", "nowhere.pak").stderr
    assert "data/models.txt" in invoke("run", tmp_path).stderr
