"""The real window, driven with real key presses."""

import shutil
import time

import numpy as np
import pytest

from engine import Button

from shell_support import PATIENCE, classic_sound, launcher, likeness, read_mix, wait_for, x_server
from workshop import beltline

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture(scope="module")
def display():
    with x_server() as name:
        yield name


@pytest.fixture
def launch(display, tmp_path):
    with launcher(display, tmp_path) as start:
        yield start


def presses(game, button):
    held = [False] + [bool(line["hold"][0] & button) for line in game.lines if line.get("hold")]
    return int((np.diff(np.array(held, int)) == 1).sum())


def lit_box(picture):
    rows, columns = (np.flatnonzero(picture.any(axis=other)) for other in ((1, 2), (0, 2)))
    return columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]


def test_keys_move_the_fighter_and_land_a_hit_that_is_heard(launch, pack, tmp_path):
    pack.entity("Dummy", ai="function update() game.this_entity.is_passive = true end")
    dummy = {"entityName": "Dummy", "posX": 104, "posY": 184, "health": 11}
    pack.level({"at": 0, "enemies": [dummy]}, startX=60, startY=184, music="Music/neon_row.ogg")
    mix = tmp_path / "mix.raw"
    game = launch("play", pack.root, "--player", "Axel", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix))
    assert game.xdotool("getwindowname", game.window) == "Beltline - Test"
    game.let_run(1)
    before_any_blow = read_mix(mix)

    def jab():
        game.xdotool("key", "--repeat", 4, "--repeat-delay", 120, "z")
        return list(game.worlds())[-1].hits >= 2

    wait_for(jab, "two hits")
    game.xdotool("keydown", "Left")
    game.let_run(61)
    game.xdotool("keyup", "Left")
    assert game.quit() == 0

    track = [(world.players[0].x, world.hits) for world in game.worlds() if world.players[0].alive]
    steps = np.diff([x for x, _ in track])
    assert (steps == -1.25).sum() >= 5, "Axel walks 1.25 px a tick"
    assert track[-1][1] >= 2
    hit = classic_sound("hit_light")
    assert likeness(read_mix(mix), hit) > 0.6
    assert likeness(read_mix(mix), hit[::-1]) < 0.3
    assert np.abs(before_any_blow).max() > 700, "the music plays"
    assert likeness(before_any_blow, hit) < 0.3


def test_pause_stops_the_ticks_and_the_music(launch, tmp_path):
    mix = tmp_path / "mix.raw"
    began = time.monotonic()
    game = launch("play", "--player", "Axel", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix))
    game.let_run(1)
    game.xdotool("key", "Return")
    game.await_stillness()
    paused_at, pause_began = game.ticks, time.monotonic()
    wait_for(lambda: not read_mix(mix)[-22050:].any(), "half a second of silence")
    game.xdotool("key", "Left", "sleep", 1.2)
    assert game.ticks == paused_at
    paused_for = time.monotonic() - pause_began

    game.xdotool("key", "p")
    game.let_run(1)
    wait_for(lambda: read_mix(mix)[-4410:].any(), "the music")
    assert game.quit() == 0
    assert game.ticks < 60 * (time.monotonic() - began - paused_for), "the pause is not caught up"
    assert presses(game, Button.LEFT) == 0
    assert likeness(read_mix(mix), classic_sound("pause")) > 0.9


def test_the_picture_scales_by_whole_numbers_between_black_bars(launch):
    game = launch("play", "--level", 1)
    game.xdotool("key", "Escape")
    first = game.await_stillness()
    left, top, width, height = lit_box(first)
    assert (width, height) == (800, 448), "three times would all but fill the 1280 x 800 screen"
    frame = first[top : top + height : 2, left : left + width : 2]

    for size, scale in (((1270, 700), 3), ((790, 600), 1)):
        game.xdotool("windowmove", game.window, 0, 0, "windowsize", game.window, *size)
        expected = np.zeros_like(first)
        x, y = (size[0] - 400 * scale) // 2, (size[1] - 224 * scale) // 2
        expected[y : y + 224 * scale, x : x + 400 * scale] = frame.repeat(scale, 0).repeat(scale, 1)
        wait_for(lambda expected=expected: np.array_equal(game.screenshot(), expected), f"scale {scale}")


def test_with_no_audio_device_every_key_works_and_nothing_is_printed(launch, tmp_path):
    no_cards = tmp_path / "asound.conf"
    no_cards.write_text("")
    game = launch("play", "--player", "Axel", SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=str(no_cards))
    keys = {
        Button.LEFT: ["Left"],
        Button.RIGHT: ["Right"],
        Button.UP: ["Up"],
        Button.DOWN: ["Down"],
        Button.ATTACK: ["z"],
        Button.JUMP: ["x", "space"],
        Button.SPECIAL: ["c"],
    }
    for turn in range(2):
        game.xdotool("key", "--delay", 0, *(each[turn] for each in keys.values() if turn < len(each)))
        wait_for(lambda turn=turn: presses(game, Button.JUMP) > turn, "the taps")
    assert game.quit() == 0
    assert [presses(game, button) for button in keys] == [len(each) for each in keys.values()]
    assert game.output == ""


def test_losing_focus_pauses(launch):
    game = launch("play", "--level", 1)
    game.let_run(1)
    playing = game.screenshot()
    game.xdotool("mousemove", 0, 0, "windowfocus", game.xdotool("search", "--maxdepth", 0, "--name", ""))
    wait_for(lambda: game.screenshot().mean() < playing.mean() * 0.7, "the dimmed pause screen")
    game.await_stillness()
    game.xdotool("windowfocus", "--sync", game.window, "key", "Return")
    game.let_run(1)


def test_a_script_error_shows_and_fails_the_command(launch, pack):
    pack.entity("Hero", base="Axel", ai="function update() error('a slip') end")
    pack.level(length=2000)
    game = launch("play", pack.root, "--player", "Hero")

    def shows_red_text():
        red, green, _ = game.screenshot()[-230:].transpose(2, 0, 1)
        return ((red > 240) & (green < 130)).sum() > 200

    wait_for(shows_red_text, "the error at the bottom")
    assert game.quit() == 1
    assert "hero.lua:1" in game.output


def test_mashing_leads_from_the_title_to_a_recorded_fight_and_flags_are_not_saved(launch, tmp_path):
    settings = tmp_path / "home" / "settings.json"
    settings.parent.mkdir()
    settings.write_text('{"difficulty": "easy", "width": 320, "lives": 7}')
    game = launch("play", "--difficulty", "Very Hard")
    wait_for(lambda: game.xdotool("key", "z") or game.ticks, "the fight")
    assert game.quit() == 0
    world = list(game.worlds())[-1]
    assert (world.setup.difficulty, world.setup.width, world.seats[0].lives) == ("very_hard", 320, 7)
    assert "very_hard" not in settings.read_text()


def test_the_window_follows_the_width_option_and_the_title_quits(launch):
    game = launch("play")
    assert lit_box(game.await_stillness())[2:] == (800, 448)

    def press(*keys):
        for key in keys:
            before = game.screenshot()
            game.xdotool("key", key)
            wait_for(lambda before=before: not np.array_equal(game.screenshot(), before), key)

    press("Down", "z", "Down", "Down", "Down", "Down", "Left")
    wait_for(lambda: "640x448" in game.xdotool("getwindowgeometry", game.window), "a narrower window")
    wait_for(lambda: lit_box(game.screenshot())[2:] == (640, 448), "a narrower picture")
    game.xdotool("key", "Escape", "Escape", "Escape")
    assert game.process.wait(PATIENCE) == 0


def test_a_replay_can_be_paused_and_closes_at_its_end(launch, tmp_path):
    assert beltline("run", "--bot", "--ticks", 240, "--record", tmp_path / "bot.jsonl").returncode == 0
    game = launch("replay", tmp_path / "bot.jsonl", "--json")
    game.xdotool("key", "p")
    game.await_stillness()
    assert game.process.poll() is None
    game.xdotool("key", "p")
    assert game.process.wait(60) == 0
    assert '"ticks": 240' in game.output
