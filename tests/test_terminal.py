"""A stranger's names and script output reach the terminal as plain text, from every command."""

import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from engine.cli import main

from workshop import beltline

STEERING = "\x1b]0;title\x07\x9b2J\u202e"
"""Sets the window's title, clears the screen, and turns the rest of the line round."""
IN_LUA = "".join(f"\\{byte}" for byte in STEERING.encode())
OUR_COLOURS = re.compile(r"\x1b\[[\d;]*m")
TEST = f'test("odd{IN_LUA}", function() print("odd{IN_LUA}") error("odd{IN_LUA}") end)'
NOISY = f'function update() print("odd{IN_LUA}") error("odd{IN_LUA}") end -- {STEERING}'


def odd_pack(pack, _):
    pack.write("config.json", {"name": f"odd{STEERING}", f"odd{STEERING}": 1})
    pack.write("Scripts/noisy.lua", NOISY)
    pack.entity("Foe", displayName=f"odd{STEERING}", aiScript={"scriptName": "noisy"})
    pack.entity("odd\x1b]0;title\x07")
    pack.level({"spawns": [{"entityName": "Foe"}]})
    pack.write("Tests/odd.lua", TEST)
    return pack.root


def odd_module(_, kit):
    name = "odd\x1b]0;title\x07"
    kit.write("data/scripts/noisy.lua", NOISY).write("Tests/odd.lua", TEST)
    kit.write("data/chars/odd.txt", (kit.folder / "data/chars/hero.txt").read_text().replace("Hero", name))
    kit.dummy(f"aiscript data/scripts/noisy.lua; {name} 1", name="Foe")
    kit.level("spawn Foe; coords 150 190; at 0")
    listing = (kit.folder / "data/models.txt").read_text()
    kit.write("data/models.txt", f"load {name} data/chars/odd.txt\n{name} 1\n{listing}")
    return kit.folder


COMMANDS = [
    "run {} --ticks 300",
    "run {} --ticks 5 --player Nobody",
    "run {} --ticks 300 --runs 2 --jobs 1",
    "play {} --spawn Nobody",
    "check {}",
    "check {} --json",
    "test {} --verbose",
    "view Nobody --game {}",
    "view odd\x1b]0;title\x07 --game {} --sheet {}.png",
    "pack {} -o {}.zip",
]


@pytest.mark.usefixtures("small_classic")
@pytest.mark.parametrize("make", [odd_pack, odd_module])
def test_no_command_passes_on_a_control_sequence(pack, kit, make):
    game = make(pack, kit)
    for command in COMMANDS:
        arguments = [word.format(game) for word in command.split()]
        output = CliRunner().invoke(main, arguments, color=True, catch_exceptions=False).output
        assert "odd" in output, command
        assert not set(OUR_COLOURS.sub("", output)) & set("\x1b\x07\x9b\u202e"), command


def test_a_name_that_the_terminals_encoding_lacks_is_spelt_out(kit):
    kit.write("Tests/name.lua", 'test("拳", function() end)')
    result = beltline("test", kit.folder, PYTHONIOENCODING="cp1252")
    assert (result.returncode, "\\u62f3" in result.stdout) == (0, True)


def test_even_a_traceback_is_plain():
    program = "from engine.cli.output import guard_terminal; guard_terminal(); raise ValueError('odd\\33[2J')"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert result.stderr.endswith("ValueError: odd?[2J\n")
