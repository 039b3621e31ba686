"""Developer play with no window, and a pack and a module that are edited in the same words."""

import io
import shutil
import wave
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest
from PIL import Image

import engine
from engine.shell.dev.overlay import Overlay
from engine.shell.dev.session import Session
from engine.shell.dev.sketch import Text

from module_kit import FIGURE, PALETTE, ModuleKit
from shell_support import Keyboard, wait_for
from workshop import Workshop

WINDOW = (1090, 700)
COUNTER = """count = 0
function update()
  count = count + 1
  game.this_entity.is_passive = true
  game.this_entity.custom_value_1 = count
  game.this_entity.custom_value_2 = math.random(1000)
end"""


def script(body):
    return f"function update()\n  local me = game.this_entity me.is_passive = true\n  {body}\nend\n"


def silence(samples):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(2 * samples))
    return file.getvalue()


def area_of(frame, colour):
    return int((np.asarray(frame) == colour).all(axis=2).sum())


class PackProject:
    """Dummy stands in front of the player, and takes its picture from the pack Base."""

    player, colours = "Axel", [(1, 254, 3), (254, 1, 253)]

    def __init__(self, folder, source):
        self.base, self.pack = Workshop(folder / "Base"), Workshop(folder / "Test")
        self.root = self.pack.root
        self.script = self.root / "Scripts/dummy.lua"
        self.data = self.root / "Entities/Dummy/logic.json"
        self.sprite = self.base.root / "Entities/Post/900.png"
        self.sound = self.pack.write("Sounds/jump.wav", silence(100))
        self.inherit(40)
        self.paint(0)
        self.pack.entity("Dummy", "Post", source, referencePackName="Base")
        self.set_walk_speed(0)
        self.levels(1)

    def inherit(self, body_height):
        frames = [{"imageId": 900, "duration": 10}]
        body = {"xMin": -10, "xMax": 10, "heightMax": body_height}
        logic = {"globalCombatBounds": body, "slotOverrides": [{"slot": 0, "frames": frames}]}
        self.base.entity("Post", **logic)

    def paint(self, number):
        Image.new("RGB", (20, 60), self.colours[number]).save(self.sprite)

    def set_walk_speed(self, speed):
        mind = {"scriptName": "dummy"}
        self.pack.entity("Dummy", "Post", referencePackName="Base", aiScript=mind, walkSpeed=speed * 256)

    def levels(self, count):
        for number in range(count):
            dummy = {"entityName": "Dummy", "posX": 104, "posY": 184, "health": 60}
            self.pack.level({"at": 0, "enemies": [dummy]}, name=f"level{number}", startX=60, startY=184)

    def spoil(self):
        """Returns the line."""
        self.data.write_text('{\n "referencePackName": "Base",\n "walkSpeed": oops\n}')
        return 3


class ModuleProject:
    """Dummy stands in front of the player. Having nothing to inherit from, it has its own body."""

    player, colours = "Hero", [PALETTE[77], PALETTE[99]]

    def __init__(self, folder, source):
        self.root = folder / "Test"
        self.kit = ModuleKit(self.root).write("data/scripts/dummy.lua", source)
        self.script = self.root / "data/scripts/dummy.lua"
        self.data = self.root / "data/chars/dummy.txt"
        self.sprite = self.root / FIGURE
        self.sound = self.root / "data/sounds/jump.wav"
        self._body_height = 40
        self.set_walk_speed(0)
        self.paint(0)
        self.levels(1)

    def inherit(self, body_height):
        self._body_height = body_height
        self.set_walk_speed(0)

    def paint(self, number):
        self.kit.picture(FIGURE, 60, 100, (77, 99)[number])

    def set_walk_speed(self, speed):
        idle = f"anim idle; loop 1; bbox 40 {100 - self._body_height} 20 {self._body_height}; frame"
        self.kit.dummy(f"aiscript data/scripts/dummy.lua; speed {speed * 10}; {idle}")

    def levels(self, count):
        for number in range(count):
            self.kit.level("spawn Dummy; coords 135 190; at 0", number=number + 1, endless=False)

    def spoil(self):
        self.script.write_text("function update()\n\n  if then\nend")
        return 3


PROJECTS = {"pack": PackProject, "module": ModuleProject}
_games = {}


def fresh_project(kind, tmp_path_factory):
    """Each takes the place of the last, so that `load` need not read Classic again."""
    folder = tmp_path_factory.getbasetemp() / f"dev-{kind}"
    shutil.rmtree(folder, ignore_errors=True)
    return PROJECTS[kind](folder, COUNTER)


def load(root):
    _games[root] = _games[root].reloaded() if root in _games else engine.load(root)
    return _games[root]


class Bench:
    """A Session, which is given its keys through SDL's events."""

    def __init__(self, devices, game, spawns=(), **setup):
        self.terminal = []
        opening = game.start(seed=1, **setup).setup
        self.session = Session(game, opening, spawns, devices, {}, self.terminal.append)
        self.stage, self.console = self.session.stage, self.session.console
        self.overlay = Overlay(self.session)
        self.keys = Keyboard(self)
        self.beats_a_key = 1

    @property
    def world(self):
        return self.stage.world

    @property
    def showing(self):
        return type(self.stage.director.screen).__name__

    @property
    def second(self):
        return self.session.cabinet.game.tick_rate

    def find(self, name):
        return next((each for each in self.world.entities if each.name == name), None)

    def run(self, beats=None):
        self.session.run(self.beats_a_key if beats is None else beats)

    def until(self, condition, mashing=None):
        for _ in range(2000):
            if condition():
                return
            self.keys.tap(mashing) if mashing else self.run(3)
        raise AssertionError(f"it never came about; {self.showing} is showing")

    def defeat_dummy(self):
        dummy = self.find("Dummy")
        dummy.set("health", 1)
        if not self.world.game.module:
            dummy.set("lives", 0)
        self.until(lambda: self.world.kills, mashing="Z")

    def scene(self):
        return self.overlay.compose(self.session.frame().shape[1::-1], WINDOW)

    @property
    def says(self):
        return [mark.text for mark in self.scene().sketch.marks if isinstance(mark, Text)]

    def await_news(self, condition):
        """No time passes in the game."""
        wait_for(lambda: self.run(0) or condition(), "the edit to show")

    @contextmanager
    def saving(self):
        """Waits for what is written within to be playing."""
        old = self.session.cabinet.game
        yield
        self.await_news(lambda: self.session.cabinet.game is not old and not self.console.refusals)


@contextmanager
def benches(home):
    """Yields a maker of Benches, each of which closes the one before."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as devices:
        patch.setenv("BELTLINE_HOME", str(home))
        patch.setenv("SDL_AUDIODRIVER", "none")

        def start(game, *spawns, **setup):
            devices.close()
            return Bench(devices, game if isinstance(game, engine.Game) else load(game), spawns, **setup)

        yield start
