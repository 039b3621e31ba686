"""Runs the real window on a virtual X server, and listens to what it plays."""

import json
import os
import subprocess
import sys
import time
import wave
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

from engine.content.files import bundled_folder
from engine.replay import Replay

PATIENCE = 45
"""Seconds. Only a failing test waits this long."""
SCREEN = (1280, 800)


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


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
        self._environment = environment(DISPLAY=display, **variables)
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
        """The replay so far, which is flushed once a second of play."""
        return [json.loads(line) for line in self.recording.read_text().split("\n")[:-1]]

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
        """The first Esc pauses, unless the game is paused already."""
        self.xdotool("key", "Escape", "Escape")
        return self.process.wait(PATIENCE)


def classic_sound(name):
    with wave.open(str(bundled_folder() / "Classic" / "Sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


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
