"""The commands' output and exit status."""

import json

import numpy as np
import pytest
from PIL import Image

from engine.cli import COMMANDS
from engine.versions import VERSION

from workshop import beltline, invoke


def test_the_version_needs_no_installed_package(monkeypatch):
    monkeypatch.delattr("importlib.metadata.version")
    result = invoke("--version")
    assert (result.exit_code, result.stdout.split()[-1]) == (0, VERSION)


@pytest.mark.parametrize("command", ["", *COMMANDS, "new enemy"])
def test_h_is_short_for_help(command):
    result = invoke(*command.split(), "-h")
    assert (result.exit_code, result.stdout) == (0, invoke(*command.split(), "--help").stdout)


def test_the_bot_clears_the_first_stage_against_lua_enemies(tmp_path):
    process = beltline("run", "--bot", "--json", cwd=tmp_path)
    result = json.loads(process.stdout)
    assert list(result) == ["ticks", "outcome", "checksum", "hits", "kills", "script_calls", "script_errors"]
    assert (process.returncode, process.stderr, result["outcome"], result["script_errors"]) == (
        0,
        "",
        "cleared",
        [],
    )
    assert min(result["hits"], result["kills"], result["script_calls"]) > 0


def test_an_idle_player_loses_unless_invincible():
    assert json.loads(invoke("run", "--json").stdout)["outcome"] == "game_over"
    result = json.loads(invoke("run", "--invincible", "--ticks", 30000, "--json").stdout)
    assert (result["outcome"], result["ticks"], result["hits"]) == (None, 30000, 0)


def test_the_gif_ends_on_the_screenshot(tmp_path):
    gif, png = tmp_path / "a.gif", tmp_path / "a.png"
    assert (
        invoke("run", "--bot", "--ticks", 300, "--gif", gif, "--gif-from", 181, "--screenshot", png).exit_code
        == 0
    )
    with Image.open(gif) as animation, Image.open(png) as still:
        assert (animation.n_frames, animation.size, animation.info["duration"]) == (40, (400, 224), 50)
        animation.seek(39)
        error = np.abs(np.asarray(animation.convert("RGB"), int) - np.asarray(still, int))
    assert error.mean() < 4


def test_a_script_error_is_shown_once_and_fails_the_run(pack):
    pack.entity("Galsia", ai="function update()\n  print('\\27[2Jhello')\n  while true do end\nend")
    result = invoke("run", pack.root, "--ticks", 100, "--json")
    assert (result.exit_code, json.loads(result.stdout)["ticks"]) == (1, 100)
    assert result.stderr.count("error: Scripts/galsia.lua:3:") == 1
    assert "?[2Jhello" in result.stderr


def test_check_lists_faults_and_strict_fails_on_warnings(pack):
    assert (
        invoke("check", "Classic", "--strict", "--json").stdout,
        invoke("check", "Classic").exit_code,
    ) == ("[]\n", 0)
    pack.entity("Thug", helth=3)
    (fault,) = json.loads(invoke("check", pack.root, "--json").stdout)
    assert list(fault) == ["severity", "file", "line", "message"]
    assert (invoke("check", pack.root).exit_code, invoke("check", pack.root, "--strict").exit_code) == (0, 1)


def test_check_finds_a_broken_interface_picture(pack):
    file = pack.write("Interface/font.png", "not a picture")
    (fault,) = json.loads(invoke("check", pack.root, "--json").stdout)
    assert (fault["severity"], fault["file"]) == ("error", str(file))


@pytest.mark.parametrize("command", [["check"], ["run"], ["play"], []])
def test_a_content_error_exits_1_with_file_and_line(pack, command):
    file = pack.write("Entities/Thug/logic.json", '{\n"walkSpeed": "x"}')
    result = invoke(*command, pack.root)
    assert result.exit_code == 1
    assert f"{file}:2: error:" in result.output


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["run", "--level", "9"], 2, "there is no level 9"),
        (["run", "--player", "Axle"], 2, "did you mean 'Axel'"),
        (["run", "--ticks", "-1"], 2, "--ticks"),
        (["check"], 2, "GAME"),
        (["run", "nowhere"], 1, "there is no such game"),
        (["run", __file__], 1, "neither a folder nor a sound zip"),
        (["replay", "nothing.replay"], 1, "cannot be read"),
        (["run", "--record", "no/such/folder/a.replay"], 1, "a.replay: No such file"),
    ],
)
def test_mistakes_get_a_message_and_a_status(arguments, status, words):
    result = invoke(*arguments)
    assert result.exit_code == status
    assert words in result.stderr
