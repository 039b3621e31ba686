"""`--dev` in a real window, with real keys, clicks and saves."""

import shutil

import numpy as np
import pytest

from engine.replay import Replay
from engine.shell.dev.sketch import BLUE, GOLD, RED

from dev_kit import COUNTER, PROJECTS, area_of, script
from shell_support import launcher, wait_for, x_server

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def launch(tmp_path):
    with x_server() as display, launcher(display, tmp_path) as start:
        yield start


@pytest.mark.parametrize("kind", PROJECTS)
def test_saves_and_the_overlay_show_in_the_window(launch, tmp_path, kind):
    project = PROJECTS[kind](tmp_path, COUNTER)
    game = launch("play", project.root, "--dev", "--player", project.player)

    def await_area(colour, is_enough, what):
        wait_for(lambda: is_enough(area_of(game.screenshot(), colour[:3])), what)

    await_area(project.colours[0], lambda area: area > 2000, "the dummy")
    project.script.write_text(script('print("speed", me.walk_speed > 100, me.custom_value_1 > 0)'))
    wait_for(lambda: "speed\tfalse\ttrue" in game.output, "the new script, in the old fight")
    project.set_walk_speed(2)
    wait_for(lambda: "speed\ttrue\ttrue" in game.output, "the new data")
    project.sound.write_bytes(project.sound.read_bytes() + bytes(2))
    wait_for(lambda: "reloaded jump.wav" in game.output, "the new sound")

    game.xdotool("key", "F4")
    still = game.await_stillness()
    project.paint(1)
    await_area(project.colours[1], lambda area: area > 2000, "the new sprite, while paused")
    game.xdotool("key", "F2")
    await_area(BLUE, lambda area: area > area_of(still, BLUE[:3]) + 600, "boxes")

    def name_tag():
        """The column of the gold under the inspected one's feet, and the row of those."""
        picture = game.await_stillness()
        rows, _ = np.nonzero((picture == project.colours[1]).all(axis=2))
        under = (picture[rows.max() : rows.max() + 40, :800] == GOLD[:3]).all(axis=2)
        return np.nonzero(under)[1].mean(), rows.max()

    on_dummy, feet = name_tag()
    game.xdotool("key", "Tab")
    wait_for(lambda: name_tag()[0] < on_dummy - 40, "the player to be inspected")
    game.xdotool("mousemove", round(on_dummy), feet - 30, "click", 1)
    wait_for(lambda: name_tag()[0] == on_dummy, "the click")

    line = project.spoil()
    await_area(RED, lambda area: area > 5000, "the red frame")
    assert f":{line}: error: " in game.output
    project.script.write_text(COUNTER)
    project.set_walk_speed(0)
    await_area(RED, lambda area: area < 500, "the mend")

    game.xdotool("key", "comma", "F4")
    assert game.quit() == 0
    replay = Replay(game.recording)
    assert list(replay.play(replay.load_game()))[-1].tick > 0
