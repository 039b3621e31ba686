"""A module in the real window, driven with real key presses."""

import shutil
import time

import numpy as np
import pytest

from module_kit import ModuleKit
from shell_support import PATIENCE, decode_adpcm, launcher, likeness, read_mix, wait_for, x_server

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

TUNE = np.random.default_rng(0).integers(0, 256, 9000, np.uint8).tobytes()
BOR_HEADER = b"BOR music".ljust(144, b"\0") + np.array([0x10000, 44100, 1, 160], "<i4").tobytes()


@pytest.fixture
def launch(tmp_path):
    with x_server() as display, launcher(display, tmp_path) as start:
        yield start


def test_keys_lead_from_the_logo_into_a_fight_that_is_heard_and_replays(launch, tmp_path):
    kit = ModuleKit(tmp_path / "Game").write("data/music/tune.bor", BOR_HEADER + TUNE)
    kit.level("music data/music/tune; spawn Dummy; coords 140 190; at 0")
    mix = tmp_path / "mix.raw"
    game = launch("play", kit.folder, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix))

    def mash():
        game.xdotool("key", "--repeat", 4, "--repeat-delay", 120, "z")
        return game.ticks and list(game.worlds())[-1].hits

    wait_for(mash, "a hit")
    before, began = game.ticks, time.monotonic()
    game.let_run(300)
    assert (game.ticks - before) / (time.monotonic() - began) < 280, "200 ticks a second, in flushes of 60"
    assert game.quit() == 0
    assert likeness(read_mix(mix), decode_adpcm(TUNE, 1)[:, 0].astype(float)) > 0.9
    assert launch("replay", game.recording).process.wait(PATIENCE) == 0
