"""Virtual pads, the mixer and the search for a display, through SDL itself."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from engine import Asset, Button, Event
from engine.shell.audio import Audio
from engine.shell.sdl import sdl2

from shell_support import VirtualPad, classic_sound, environment, likeness, read_mix, switched_on, wait_for

NONE = Button.NONE


@pytest.fixture
def arcade(pack, tmp_path):
    """On the title of a game with one long, empty level."""
    pack.level(length=2000, startX=150)
    with switched_on(tmp_path) as switch_on:
        yield switch_on(pack.load())


def seat(arcade, *pads):
    """They take seats in the order given, and begin the fight."""
    for _ in range(2):
        for pad in pads:
            pad.tap("start")
    arcade.until("Fight")


def held(arcade):
    return [arcade.cabinet.seating.held(number) for number in range(4)]


@pytest.mark.reported("pads_seen_as_one")
def test_four_identical_pads_drive_four_players_in_the_order_of_pressing_start(arcade):
    pads = [VirtualPad(arcade) for _ in range(5)]
    order = [pads[2], pads[0], pads[3], pads[1]]
    seat(arcade, *order)

    def places():
        arcade.run(5)
        return np.array([(player.x, player.depth) for player in arcade.world.players])

    before = places()
    # The last moves off first, or a partner who walked into it would grab it.
    for pad, direction in zip(order[::-1], ("dpright", "dpup", "dpdown", "dpleft"), strict=True):
        pad.hold(direction)
    pads[4].tap("start", "x")
    assert np.sign(places() - before).tolist() == [[-1, 0], [0, 1], [0, -1], [1, 0]]
    assert arcade.visited == ["Title", "Select", "Fight"], "a fifth pad does nothing"


def test_two_share_a_keyboard(arcade):
    arcade.keys.tap("Return", "2", "Z", "J")
    arcade.until("Fight")
    for key in ("Left", "X", "D", "L"):
        arcade.keys.hold(key)
    assert held(arcade) == [Button.LEFT | Button.JUMP, Button.RIGHT | Button.SPECIAL, NONE, NONE]


def test_a_lone_player_has_the_keyboard_and_the_first_pad(arcade):
    first, second = VirtualPad(arcade), VirtualPad(arcade)
    seat(arcade, arcade.keys)
    first.hold("dpleft")
    second.hold("dpdown")
    arcade.keys.hold("Z")
    assert held(arcade) == [Button.LEFT | Button.ATTACK, NONE, NONE, NONE]
    first.tap("a", "start")
    assert arcade.showing == "Pause"


def test_start_on_the_idle_first_pad_joins_and_picks_a_fighter(arcade):
    pad = VirtualPad(arcade)
    seat(arcade, arcade.keys)
    pad.tap("start", "b")
    assert list(arcade.cabinet.seating.taken) == [0], "special cancels"
    pad.tap("start", "dpright", "x")
    fighters = arcade.cabinet.game.players
    assert [each.name for each in arcade.world.seats] == [fighters[0], fighters[2]]
    pad.hold("dpup")
    assert held(arcade) == [NONE, Button.UP, NONE, NONE]
    assert "Pause" not in arcade.visited


@pytest.mark.reported("no_hot_plug")
def test_unplugging_pauses_and_a_replugged_pad_gets_its_seat_back(arcade):
    pads = [VirtualPad(arcade) for _ in range(4)]
    seat(arcade, *pads[:3])
    pads[3].unplug()
    assert arcade.showing == "Fight", "that pad was not playing"
    pads[0].unplug()
    assert arcade.showing == "Pause"
    pads[2].hold("dpleft")
    pads[2].unplug()
    assert held(arcade) == [NONE] * 4
    arcade.keys.tap("Right")
    VirtualPad(arcade).hold("dpright")
    VirtualPad(arcade).hold("dpleft")
    pads[1].tap("start")
    assert arcade.showing == "Fight"
    assert held(arcade) == [Button.LEFT, NONE, Button.RIGHT, NONE], "the keys only stood in"


def test_the_stick_has_a_dead_zone(arcade):
    pad = VirtualPad(arcade)
    seat(arcade, pad)
    for (x, y), buttons in (
        ((0.2, -0.2), NONE),
        ((0.35, 0), NONE),
        ((0.7, -0.7), Button.RIGHT | Button.UP),
        ((0.35, 0), Button.RIGHT),
        ((-1, 0.1), Button.LEFT),
        ((0, 0), NONE),
    ):
        pad.lean(leftx=x, lefty=y)
        assert held(arcade)[0] == buttons, (x, y)


def test_the_press_that_resumes_is_no_punch(arcade):
    seat(arcade, arcade.keys)
    arcade.keys.tap("Return")
    arcade.keys.hold("Z")
    arcade.run(2)
    assert (arcade.showing, held(arcade)[0]) == ("Fight", NONE)


def test_alt_enter_is_full_screen_and_no_start(arcade):
    arcade.keys.hold("Return", modifiers=sdl2.KMOD_LALT)
    assert (arcade.showing, arcade.cabinet.settings.options.fullscreen) == ("Title", True)
    arcade.keys.tap("F11")
    assert not arcade.cabinet.settings.options.fullscreen


@pytest.fixture
def listen(monkeypatch, tmp_path):
    """Returns the half second or more that the mixer plays after an action."""
    file = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))

    def record(action):
        with closing(Audio()) as audio:
            action(audio)
            enough = len(read_mix(file)) + 25000
            wait_for(lambda: len(read_mix(file)) > enough, "the mixer")
        return read_mix(file)

    return record


def test_a_sound_plays_once_a_tick_and_leans_to_its_side(listen, classic):
    at_the_left = Event("sound", 0, sound=classic.sound("hit_light"))
    left, right = np.abs(listen(lambda audio: audio.play_events([at_the_left] * 3, 400))).sum(axis=0)
    assert left == pytest.approx(0.7 * np.abs(classic_sound("hit_light")).sum(), rel=0.02)
    assert 0.5 < right / left < 0.8


def test_music_and_effects_have_a_volume_each(listen, classic):
    sound = classic.sound("hit_light")
    half = listen(lambda audio: (audio.set_volumes(0, 0.5), audio.play(sound), audio.play_music(sound)))
    assert np.abs(half[:, 0]).sum() == pytest.approx(
        0.35 * np.abs(classic_sound("hit_light")).sum(), rel=0.03
    )


def test_music_loops(listen, classic):
    mix = listen(lambda audio: audio.play_music(classic.sound("hit_light")))
    assert likeness(mix, np.tile(classic_sound("hit_light"), 3)) > 0.99


@pytest.mark.parametrize("content", [b"", b"RIFF....WAVEnonsense", b"OggS" + bytes(60)])
def test_a_bad_file_is_silent(listen, content):
    bad = Asset("bad.wav", "bad.wav", lambda: content)
    assert not listen(lambda audio: (audio.play(bad), audio.play_music(bad))).any()


NO_DISPLAY = """
import pathlib, sys, engine, engine.replay
from engine.shell import app
game = engine.load()
print(app.has_display())
if not app.has_display():
    with engine.replay.Recorder(game, pathlib.Path(sys.argv[1])) as recorder:
        try:
            app.play(game, recorder, opening=game.start().setup)
        except app.NoDisplayError:
            print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(("driver", "printed"), [("", "False\nrefused\n"), ("dummy", "True\n")])
def test_an_invisible_driver_is_no_display_unless_asked_for(driver, printed, tmp_path):
    file = tmp_path / "run.jsonl"
    file.touch()
    variables = environment(
        SDL_VIDEODRIVER=driver, DISPLAY="", XDG_RUNTIME_DIR=str(tmp_path), BELTLINE_HOME=str(tmp_path)
    )
    variables.pop("WAYLAND_DISPLAY", None)
    result = subprocess.run(
        [sys.executable, "-c", NO_DISPLAY, file], env=variables, capture_output=True, text=True, timeout=60
    )
    assert (result.stdout, result.stderr) == (printed, "")
    assert '"start"' not in file.read_text()
