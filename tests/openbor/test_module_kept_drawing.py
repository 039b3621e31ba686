"""What drawing keeps from one frame to the next never shows in the picture."""

import io

import numpy as np
import pytest
from PIL import Image

import engine
from engine import Button
from engine.shell.module.hud import Hud, Lobby
from engine.shell.module.presenter import ModulePresenter

from module_kit import PALETTE, ModuleKit

COLOURS = np.array(PALETTE, np.uint8)
HEADROOM = 4


def scenery(seed, width, height):
    """Indices: clear at the top, then ragged, then solid with a window."""
    indices = np.random.default_rng(seed).integers(1, 30, (height, width), dtype=np.uint8)
    indices[:21] = 0
    indices[21:60] *= indices[21:60] > 10
    indices[70:83, 15:40] = 0
    return indices


def write(kit, name, indices):
    image, file = Image.fromarray(indices), io.BytesIO()
    image.putpalette(COLOURS.tobytes())
    image.save(file, "PNG", compress_level=1)
    kit.write(f"data/bgs/{name}.png", file.getvalue())


@pytest.mark.parametrize(("width", "count"), [(123, 26), (700, 9), (2500, 2)])
def test_panels_scroll_alike_whether_or_not_there_is_room_for_their_plates(tmp_path, width, count):
    kit, panels = ModuleKit(tmp_path), [scenery(seed, width, 244) for seed in range(count)]
    for number, indices in enumerate(panels):
        write(kit, number, indices)
    lines = "; ".join(f"panel data/bgs/{number}.png" for number in range(count))
    order = "abcdefghijklmnopqrstuvwxyz"[:count]
    world = kit.hero("speed 40").level(f"{lines}; order {order}").start()
    strip, press = np.hstack(panels)[HEADROOM:], world.game.compiled.view.press
    sky = world.render()[0, 0].copy()
    while world.camera < width * count - 330 and world.tick < 20000:
        world.step(Button.RIGHT, ticks=15)
        indices = strip[:100, world.camera : world.camera + 320]
        expected = np.where(indices[..., None] > 0, COLOURS[indices], sky)
        assert np.array_equal(world.render()[:100], expected), world.camera
        assert 0 < press.size <= press.room
    assert world.camera >= width * count - 330


def test_a_kept_hud_is_the_same_as_a_new_one_through_a_fight_and_a_rewind():
    game = engine.load("Rooftops")
    world, presenter, bot = game.start(seed=1), ModulePresenter(game), engine.Bot()
    early = None
    for frame in range(450):
        for _ in range(11):
            world.step(bot.buttons(world))
            presenter.observe(world)
        if frame == 200:
            early = world.snapshot()
        elif frame == 350:
            world.restore(early)
        lobby = Lobby([3, frame // 50], {})
        afresh = Hud(presenter.art, world.level).draw(world, lobby, presenter.memory())
        assert np.array_equal(presenter.frame_with(world, lobby)[:60], np.asarray(afresh)[:60]), frame
    assert world.hits > 5


def test_a_frame_outlives_the_next(tmp_path):
    world = ModuleKit(tmp_path).start()
    first = np.asarray(world.render_surface())
    expected = world.render().copy()
    world.step(Button.RIGHT, ticks=100)
    assert not np.array_equal(world.render_surface(), expected)
    assert np.array_equal(first, expected)
