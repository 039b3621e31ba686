"""Virtual pads, the mixer and the search for a display, through SDL itself."""

import subprocess
import sys
from contextlib import closing
from ctypes import byref

import numpy as np
import pytest

from engine import Asset, Button, Event
from engine.replay import Recorder
from engine.shell.audio import Audio
from engine.shell.controls import Command, Controls
from engine.shell.programmes import Campaign
from engine.shell.sdl import sdl2

from shell_support import classic_sound, environment, likeness, read_mix, wait_for

START, ATTACK = sdl2.SDL_CONTROLLER_BUTTON_START, sdl2.SDL_CONTROLLER_BUTTON_X
LEFT, RIGHT = sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT, sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT
UP, DOWN = sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP, sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN
NONE = Button.NONE


class VirtualPad:
    """All are of one model. Each action returns the commands that it caused."""

    def __init__(self, controls):
        self._controls = controls
        index = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
        self._joystick = sdl2.SDL_JoystickOpen(index)
        controls.poll()

    def hold(self, button, is_down=True):
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)
        return self._controls.poll()

    def tap(self, button):
        return self.hold(button) + self.hold(button, False)

    def lean(self, x, y):
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, 0, round(x * 32767))
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, 1, round(y * 32767))
        return self._controls.poll()

    def unplug(self):
        instances = [sdl2.SDL_JoystickGetDeviceInstanceID(each) for each in range(sdl2.SDL_NumJoysticks())]
        sdl2.SDL_JoystickDetachVirtual(instances.index(sdl2.SDL_JoystickInstanceID(self._joystick)))
        return self._controls.poll()


@pytest.fixture
def controls():
    with closing(Controls()) as opened:
        if sdl2.SDL_NumJoysticks():
            pytest.skip("a real pad is plugged in")
        yield opened


def seated_pads(controls, count):
    pads = [VirtualPad(controls) for _ in range(count)]
    for pad in pads[1:]:
        assert pad.tap(START) == [], "joining does not pause"
    return pads


def press_key(controls, scancode, modifiers=0):
    event = sdl2.SDL_Event(type=sdl2.SDL_KEYDOWN)
    event.key.keysym.scancode, event.key.keysym.mod = scancode, modifiers
    sdl2.SDL_PushEvent(byref(event))
    return controls.poll()


def test_four_identical_pads_drive_four_players(controls, classic):
    campaign = Campaign(classic.start(), Recorder(classic))

    def run(ticks):
        for _ in range(ticks):
            campaign.advance(controls.take_buttons(), controls.guest_seats)
        return np.array([(player.x, player.depth) for player in campaign.world.players])

    pads = seated_pads(controls, 4)
    before = run(5)
    for pad, direction in zip(pads, (LEFT, RIGHT, UP, DOWN), strict=True):
        pad.hold(direction)
    assert np.sign(run(10) - before).tolist() == [[-1, 0], [1, 0], [0, -1], [0, 1]]


def test_the_first_pad_shares_the_keyboards_seat_and_others_wait(controls):
    first, second = VirtualPad(controls), VirtualPad(controls)
    first.hold(LEFT)
    second.hold(DOWN)
    press_key(controls, sdl2.SDL_SCANCODE_Z)
    assert controls.take_buttons() == [Button.LEFT | Button.ATTACK, NONE, NONE, NONE]
    assert controls.guest_seats == []
    second.tap(ATTACK)
    assert controls.guest_seats == [1]
    assert first.tap(START) == second.tap(START) == [Command.START]


def test_a_fifth_pad_does_nothing(controls):
    assert seated_pads(controls, 5)[-1].tap(ATTACK) == []
    assert controls.take_buttons() == [NONE] * 4


def test_a_replugged_pad_gets_its_seat_back(controls):
    pads = seated_pads(controls, 3)
    pads[0].unplug()
    pads[2].hold(LEFT)
    assert controls.take_buttons()[2] == Button.LEFT
    assert pads[2].unplug() == [Command.SUSPEND]
    assert controls.take_buttons() == [NONE] * 4
    VirtualPad(controls).hold(RIGHT)
    pads[1].hold(UP)
    assert controls.take_buttons() == [NONE, Button.UP, Button.RIGHT, NONE]


def test_the_stick_has_a_dead_zone(controls):
    pad = VirtualPad(controls)
    for place, buttons in (
        ((0.2, -0.2), NONE),
        ((0.35, 0), NONE),
        ((0.7, -0.7), Button.RIGHT | Button.UP),
        ((0.35, 0), Button.RIGHT),
        ((-1, 0.1), Button.LEFT),
        ((0, 0), NONE),
    ):
        pad.lean(*place)
        assert controls.take_buttons()[0] == buttons, place


def test_alt_enter_is_full_screen_and_no_pause(controls):
    assert press_key(controls, sdl2.SDL_SCANCODE_RETURN, sdl2.KMOD_LALT) == [Command.FULLSCREEN]
    assert press_key(controls, sdl2.SDL_SCANCODE_F11) == [Command.FULLSCREEN]
    assert press_key(controls, sdl2.SDL_SCANCODE_RETURN) == [Command.START]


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
    assert left == pytest.approx(np.abs(classic_sound("hit_light")).sum(), rel=0.02)
    assert 0.5 < right / left < 0.8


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
            app.play(game.start(), recorder)
        except app.NoDisplayError:
            print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(("driver", "printed"), [("", "False\nrefused\n"), ("dummy", "True\n")])
def test_an_invisible_driver_is_no_display_unless_asked_for(driver, printed, tmp_path):
    file = tmp_path / "run.jsonl"
    file.touch()
    variables = environment(SDL_VIDEODRIVER=driver, DISPLAY="", XDG_RUNTIME_DIR=str(tmp_path))
    variables.pop("WAYLAND_DISPLAY", None)
    result = subprocess.run(
        [sys.executable, "-c", NO_DISPLAY, file], env=variables, capture_output=True, text=True, timeout=60
    )
    assert (result.stdout, result.stderr) == (printed, "")
    assert '"start"' not in file.read_text()
