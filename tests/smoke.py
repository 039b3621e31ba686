"""Tries an installed Beltline as a user would, in a folder outside the checkout. Every wheel must pass.

It needs nothing but Beltline and the `frozen` folder beside it. What it prints is the same on every system,
compiler and Python, so two builds can be compared with `diff`; what differs goes to standard error.
"""

import hashlib
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import ExitStack, chdir, closing
from pathlib import Path

import numpy as np
from click.testing import CliRunner

import engine
from engine._core.blocks import LANES, lay_row
from engine.cli import main as cli
from scripting import ADAPTER_VARIABLE, direct

FROZEN = Path(__file__).resolve().parent / "frozen"
ADAPTERS = ("direct", "portable") if direct.AVAILABLE else ("portable",)
MANNERS = range(5)
"""Of laying pixels: copy, over, multiply, screen and blend."""


def beltline(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "engine", *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    said = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == 0, f"beltline {arguments} ended with status {done.returncode}:\n{said}"
    return done.stdout


def result_of(*arguments):
    return json.loads(beltline(*arguments, "--json"))


def check_replays():
    """Each frozen replay ends on its frozen checksum, on every Lua adapter."""
    assert direct.AVAILABLE or sys.platform == "win32", "lupa's Lua C API was not found"
    for name, expected in json.loads((FROZEN / "expected.json").read_bytes()).items():
        for adapter in ADAPTERS:
            arguments = ["replay", str(FROZEN / name), "--headless", "--json"]
            done = CliRunner().invoke(cli, arguments, env={ADAPTER_VARIABLE: adapter}, catch_exceptions=False)
            assert done.exit_code == 0, (name, adapter, done.output)
            result = json.loads(done.stdout)
            assert {key: result[key] for key in expected} == expected, (name, adapter, result)
        yield f"{name}: checksum {result['checksum']} after {result['script_calls']} script calls"


def check_pictures():
    """Both kinds of game draw, and this processor's vectors give the pixels that plain C does."""
    for name in "Classic", "Rooftops":
        game = engine.load(name)
        world, bot, pixels = game.start(seed=1, invincible=True), engine.Bot(0), hashlib.sha256()
        for _ in range(20):
            for _ in range(game.tick_rate):
                world.step(bot.buttons(world))
            pixels.update(world.render().tobytes())
        assert len(np.unique(world.render())) > 16, f"{name} draws next to nothing"
        yield f"{name}: pixels {pixels.hexdigest()[:16]}"
    under, over = (hashlib.shake_128(seed).digest(4 * 1001) for seed in (b"under", b"over"))
    for manner in MANNERS:
        for mirrored in False, True:
            rows = {lanes: bytearray(under) for lanes in LANES}
            for lanes, row in rows.items():
                lay_row(row, over, mirrored, manner, lanes)
                assert row == rows[1] != under, (manner, mirrored, lanes)


def check_devices():
    """SDL decodes the music and the sounds, and shows a replay in a window."""
    from engine.shell.audio import Audio
    from engine.shell.sdl import video

    game = engine.load()
    with ExitStack() as devices:
        devices.enter_context(video())
        audio = devices.enter_context(closing(Audio()))
        audio.play_music(game.start().music)
        assert audio.has_music
        assert all(map(audio.load, game.sounds))
    recorded = result_of("run", "--bot", "--ticks", 20, "--record", "short.replay")
    assert result_of("replay", "short.replay") == recorded
    yield f"window: checksum {recorded['checksum']}"


def check_new_games():
    """The templates and grammars are installed: a new game of each kind passes its tests, packs and plays."""
    for name, *kind in ("MyPack",), ("MyModule", "--module"):
        beltline("new", name, *kind)
        beltline("test", name)
        beltline("pack", name, "--output", f"{name}.zip")
        result = result_of("run", f"{name}.zip", "--bot", "--invincible")
        assert result["outcome"] == "cleared", result
        yield f"{name}: checksum {result['checksum']}"


def main():
    print(f"Python {sys.version.split()[0]} on {sysconfig.get_platform()}", file=sys.stderr)
    print(f"{Path(engine.__file__).parent}, adapters {ADAPTERS}, lanes {LANES}", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="beltline café ") as folder, chdir(folder):
        os.environ.update(BELTLINE_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for check in check_replays, check_pictures, check_devices, check_new_games:
            for line in check():
                print(line, flush=True)


if __name__ == "__main__":
    main()
