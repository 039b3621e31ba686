"""Plays the front end with fake devices, or in a real window on a virtual X server."""

import json
import os
import subprocess
import sys
import time
import wave
from contextlib import ExitStack, contextmanager
from ctypes import byref

import numpy as np
import pytest
from PIL import ImageGrab

from engine.content.adpcm import DecodedFile
from engine.content.files import bundled_folder
from engine.replay import Recorder, Replay
from engine.shell.app import first_screen, kind_of_cabinet
from engine.shell.screens.base import Director
from engine.shell.sdl import sdl2

PATIENCE = 45
"""Seconds. Only a failing test waits this long."""
SCREEN = (1280, 800)


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Hands:
    """Works a device of an Arcade. Each action runs a tick."""

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)


class Keyboard(Hands):
    def __init__(self, arcade):
        self._arcade = arcade

    def hold(self, name, is_down=True, modifiers=0):
        name = "Return" if name == "start" else name
        event = sdl2.SDL_Event(type=sdl2.SDL_KEYDOWN if is_down else sdl2.SDL_KEYUP)
        event.key.keysym.scancode = sdl2.SDL_GetScancodeFromName(name.encode())
        event.key.keysym.mod = modifiers
        sdl2.SDL_PushEvent(byref(event))
        self._arcade.run()


class VirtualPad(Hands):
    """All are of one model."""

    def __init__(self, arcade):
        self._arcade = arcade
        index = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
        self._joystick = sdl2.SDL_JoystickOpen(index)
        arcade.run()

    def hold(self, name, is_down=True):
        button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)
        self._arcade.run()

    def lean(self, **axes):
        for name, value in axes.items():
            axis = sdl2.SDL_GameControllerGetAxisFromString(name.encode())
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(value * 32767))
        self._arcade.run()

    def unplug(self):
        instances = [sdl2.SDL_JoystickGetDeviceInstanceID(each) for each in range(sdl2.SDL_NumJoysticks())]
        sdl2.SDL_JoystickDetachVirtual(instances.index(sdl2.SDL_JoystickInstanceID(self._joystick)))
        self._arcade.run()


class Arcade(ExitStack):
    """The front end with no window and no clock. Its input comes through SDL's events."""

    def __init__(self, game, *, opening=None, record=None, **overrides):
        super().__init__()
        self.log = []
        recorder = self.enter_context(Recorder(game, record))
        self.cabinet = kind_of_cabinet(game)(
            game, recorder, self, seed=1, overrides=overrides, on_log=self.log.append
        )
        self.director = Director(first_screen(self.cabinet, opening))
        self.keys = Keyboard(self)
        self.visited = [self.showing]
        self.campaign = getattr(self.screen, "campaign", None)

    @property
    def screen(self):
        return self.director.screen

    @property
    def showing(self):
        return type(self.screen).__name__

    @property
    def world(self):
        return self.campaign.world

    def run(self, ticks=1):
        """Each screen is drawn as it opens, and now and then after that."""
        for _ in range(ticks):
            before = self.screen
            self.cabinet.obey(self.cabinet.controls.poll())
            self.director.tick()
            if self.screen is not before:
                self.visited.append(self.showing)
                self.campaign = getattr(self.screen, "campaign", self.campaign)
            if self.screen is not before or self.screen.ticks % 30 == 0:
                self.director.frame()

    def until(self, goal, *, mashing=None):
        """`goal` is a screen's name or a condition."""
        for _ in range(6000):
            if self.showing == goal or (callable(goal) and goal()):
                return
            self.keys.tap(mashing) if mashing else self.run()
        raise AssertionError(f"never reached {goal}: {self.visited}")

    def shows(self, font, text, ink):
        return count(self.screen.draw(), lettering(getattr(self.cabinet.skin, font), text, ink))

    def pick(self, item):
        self.until(lambda: self.screen.menu.item == item, mashing="Down")
        self.keys.tap("Return")


@contextmanager
def switched_on(home):
    """Yields a maker of silent Arcades, each of which closes the one before."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as running:
        patch.setenv("BELTLINE_HOME", str(home))
        patch.setenv("SDL_AUDIODRIVER", "none")

        def start(game, **options):
            running.close()
            arcade = running.enter_context(Arcade(game, **options))
            if sdl2.SDL_NumJoysticks():
                pytest.skip("a real pad is plugged in")
            return arcade

        yield start


def lettering(font, text, ink):
    picture = np.zeros((font.height, font.measure(text), 3), np.uint8)
    font.render(text, ink).draw(picture, 0, 0)
    return picture


def count(frame, picture):
    """How often the picture occurs in the frame. Its black pixels match anything."""
    height, width = np.subtract(frame.shape[:2], picture.shape[:2]) + 1
    rows, columns = np.indices((height, width)).reshape(2, -1)
    for y, x in np.argwhere(picture.any(axis=2))[::-1]:
        matches = (frame[rows + y, columns + x] == picture[y, x]).all(axis=1)
        rows, columns = rows[matches], columns[matches]
    return len(rows)


@contextmanager
def x_server():
    """Yields the name of a free display that has no window manager."""
    size = "{}x{}x24".format(*SCREEN)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


def environment(**changes):
    """This process's, with no way to the user's own screen, speakers or pads."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    return {
        **kept,
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT": "0x0000/0x0001",
        **changes,
    }


class RunningGame:
    """A `beltline` command with its window open."""

    def __init__(self, display, folder, arguments, variables):
        self._display = display
        self._environment = environment(DISPLAY=display, BELTLINE_HOME=str(folder / "home"), **variables)
        self._output = folder / "output.txt"
        self.recording = folder / "run.jsonl"
        if arguments[0] == "play":
            arguments = [*arguments, "--seed", 1, "--record", self.recording]
        with self._output.open("w") as output:
            command = [sys.executable, "-m", "engine", *map(str, arguments)]
            self.process = subprocess.Popen(command, env=self._environment, stdout=output, stderr=output)

    def await_window(self):
        def find():
            assert self.process.poll() is None, self.output
            return self.xdotool("getwindowfocus", "getwindowname", check=False).startswith("Beltline")

        wait_for(find, "the window to take the focus")
        self.window = self.xdotool("getwindowfocus")
        wait_for(lambda: self.screenshot().any(), "the first frame")

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        options = {"env": self._environment, "timeout": PATIENCE, "capture_output": True, "text": True}
        return subprocess.run(command, check=check, **options).stdout.strip()

    def screenshot(self):
        """Of the whole screen, which is black outside the window."""
        return np.asarray(ImageGrab.grab(xdisplay=self._display).convert("RGB"))

    def await_stillness(self):
        """Returns the picture. Classic's backdrop moves on every tick, so a still one means no ticks."""

        def still():
            before = self.screenshot()
            time.sleep(0.4)
            return [before] if np.array_equal(before, self.screenshot()) else None

        return wait_for(still, "the picture to stand still")[0]

    @property
    def output(self):
        return self._output.read_text()

    @property
    def lines(self):
        """The replay so far, but for the hold that is under way."""
        text = self.recording.read_text() if self.recording.exists() else ""
        return [json.loads(line) for line in text.split("\n")[:-1]]

    @property
    def ticks(self):
        return sum(line.get("ticks", 0) for line in self.lines)

    def let_run(self, ticks):
        goal = self.ticks + ticks
        wait_for(lambda: self.ticks >= goal, f"tick {goal}")

    def worlds(self):
        replay = Replay(self.recording)
        return replay.play(replay.load_game())

    def quit(self):
        """SDL makes of the signal what it makes of the window's close button."""
        self.process.terminate()
        return self.process.wait(PATIENCE)


@contextmanager
def launcher(display, folder):
    """Yields a function that starts a RunningGame, and kills them all at the end."""
    games = []

    def start(*arguments, **variables):
        games.append(RunningGame(display, folder, arguments, variables))
        games[-1].await_window()
        return games[-1]

    try:
        yield start
    finally:
        for game in games:
            game.process.kill()
            game.process.wait()


def classic_sound(name):
    with wave.open(str(bundled_folder() / "Classic" / "Sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def decode_adpcm(data, channels):
    """As (frames, channels)."""
    file = DecodedFile(b"", data, 0, channels == 2)
    return np.frombuffer(file.read(0, file.size), "<i2").reshape(-1, channels)


def read_mix(path):
    """What SDL's disk driver has written, as (samples, 2)."""
    data = path.read_bytes()
    return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2).astype(float)


def likeness(mix, sound):
    """The best normalised correlation of `sound` with any stretch of `mix`: 1 is an exact copy.

    Both are differenced first, since any two bass thumps correlate well.
    """
    mix, sound = np.diff(mix.mean(axis=1)), np.diff(sound)
    size = 1 << len(mix).bit_length()
    products = np.fft.irfft(np.fft.rfft(mix, size) * np.fft.rfft(sound, size).conj())
    energy = np.concatenate([[0], np.cumsum(mix**2)])
    stretches = np.maximum(energy[len(sound) :] - energy[: -len(sound)], 1)
    return (products[: len(stretches)] / np.sqrt(stretches * (sound @ sound))).max()
