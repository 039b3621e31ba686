"""Copies of the frozen games, and replays of them, for tests that spoil one or the other."""

import json
import shutil
from pathlib import Path

from engine import Button
from engine.replay import Recorder, Replay

FROZEN = Path(__file__).parent / "frozen"


def copy_of(name, folder):
    return Path(shutil.copytree(FROZEN / "games" / name, folder / name))


def record(game, file, ticks=150, levels=1):
    """Returns the last world."""
    with Recorder(game, file) as recorder:
        for seed in range(levels):
            recorder.begin(world := game.start(seed=seed))
            for tick in range(ticks):
                if tick == 20:
                    recorder.join(1, game.players[0])
                recorder.step(Button.RIGHT, Button.JUMP if tick > 100 else 0)
    return world


def finish(file, game=None):
    replay = Replay(file)
    *_, last = replay.play(game or replay.load_game())
    return last


def lines_of(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def rewrite(file, number, change):
    """`change` is the new text of that line, or keys to set in it."""
    lines = file.read_text().split("\n")
    is_text = isinstance(change, str)
    lines[number - 1] = change if is_text else json.dumps(json.loads(lines[number - 1]) | change)
    file.write_text("\n".join(lines))
