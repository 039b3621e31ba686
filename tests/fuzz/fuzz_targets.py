"""Gives each of Beltline's own parsers any bytes. A target returns if they work or are refused properly.

`run.py` searches for inputs that make one raise. Those that it has found are kept in `found/`.
"""

import io
import random
import re
import struct
import zipfile
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

import engine
from engine import Button, ContentError
from engine.content import pak
from engine.content.files import Files, UnreadableError, bundled_folder
from engine.content.sound import BOR_MARK, playable_music
from engine.formats.openbor.container import is_module
from engine.formats.openbor.functions import FUNCTIONS
from engine.formats.openbor.models import COMMANDS
from engine.formats.openbor.scripts import offer
from engine.replay import Recorder, Replay
from scripting.openbor import Piece, Section
from scripting.openbor.translator import Translator

from module_kit import FIGURE, ModuleKit

ROOFTOPS = bundled_folder() / "Rooftops" / "data"
FOUND = Path(__file__).with_name("found")
NUMBERS = (
    "0 1 -1 2 7 63 64 255 1000 0.5 -.5 1e99 32767 32768 -32769 2147483647 -2147483648 99999999999999999999"
)
MOST_TICKS = 150


@contextmanager
def refusing_properly():
    try:
        yield
    except ContentError as error:
        faults = [fault for fault in error.diagnostics if fault.severity == "error"]
        assert faults
        assert all(fault.file and fault.line >= 1 and fault.message for fault in faults)


class Target:
    words = ()
    """Of a text format: what to put in place of a word."""
    commands = ()
    """Of a format of lines: what a new line may begin with."""
    longest = 4096

    def __init__(self, folder):
        self.folder = folder


class Model(Target):
    """The text is the hero's and his enemy's. It is loaded, played with random buttons, and drawn."""

    words = f"""{NUMBERS} none all this Hero Foe Dummy enemy player npc item obstacle burn normal9 idle
        fall pain attack1 follow1 freespecial spawn a j f + -> "" # {FIGURE} data/sounds/go.wav""".split()
    commands = tuple(name.replace("#", "2") for name in COMMANDS.commands)

    def __init__(self, folder):
        self.kit = ModuleKit(folder).dummy(name="Foe", passive=False)
        self.kit.level("spawn Foe; coords 140 190; at 0; spawn Dummy; coords 70 190; at 0")

    def seeds(self):
        yield (self.kit.folder / "data/chars/hero.txt").read_bytes()
        for file in sorted(ROOFTOPS.glob("chars/*/*.txt")):
            text = re.sub(r"\S+\.png", FIGURE, file.read_text())
            text = re.sub(r"\S+\.wav", "data/sounds/go.wav", text)
            yield re.sub(r"(?m)^\s*(name|type|load|aiscript|weapons)\s.*\n", "", text).encode()

    def __call__(self, data):
        self.kit.write("data/chars/hero.txt", b"name Hero\ntype player\n" + data)
        self.kit.write("data/chars/foe.txt", b"name Foe\ntype enemy\n" + data)
        with refusing_properly():
            world, dice = self.kit.start(), random.Random(0)
            for turn in range(30):
                world.step(sum(dice.sample([*Button][:7], 2)), ticks=12)
                if turn % 10 == 9:
                    world.render()


class Script(Target):
    """The text is a script, its own header, and a `@script` block. What is accepted must be sound Lua."""

    words = (
        rf"""{NUMBERS} void int float char if else for while do switch case default break continue
        return main self x ( ) {{ }} [ ] ; , : ? = == != < > <= << >> + - * / % & | ^ ~ ! && || += ++ -- ' "
        "text" 'c' "\n" "\\" 0x1F 1.5 /* */ // \ #define #undef #include #import #if #ifdef #ifndef #else
        #elif #endif #error ## # defined __FILE__ __LINE__ "self.c" NULL() "health" "ANI_IDLE" end local nil
        """.split()
        + sorted(FUNCTIONS)[::12]
    )
    longest = 2048
    LUAS_OWN_LIMITS = re.compile("too many|overflow|needs too|limit|too long")

    def seeds(self):
        page = Path(__file__).parents[2] / "docs" / "openbor-script.md"
        for block in re.findall(r"```c\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
            yield (block if "main(" in block else f"void main() {{ void self; int z;\n{block} }}").encode()
        yield b"""#define TWICE(a, b) (a##b + #a)
#if defined(TWICE) && 2 > 1
int count = 0x10, xy = 1.5;
#endif
int sum(int n) { int i, all = 0; for (i = 0; i < n; i++) { if (i % 2) continue; all += i; } return all; }
void main() {
  void self = getlocalvar("self");
  switch (getentityproperty(self, "health")) { case 1: count--; case "a": break; default: log(TWICE(x, y)); }
  do { count = count > 3 ? sum(count) : -count; } while (!count || count << 2 & 1);
}
"""
        yield b'if (frame == 1) { void self = getlocalvar("self"); tossentity(self, 1, 2.5, 0); }\n'

    def __call__(self, data):
        text, faults = data.decode("latin-1"), []

        def read(path):
            return ("self.c", text) if path == "self.c" else None

        def report(severity, file, line, message):
            assert file == "self.c"
            assert 1 <= line <= text.count("\n") + text.count("\r") + 1
            if message.startswith("this is too complex to translate"):
                assert self.LUAS_OWN_LIMITS.search(message), message
            faults.append(severity)

        piece = Piece(text, "self.c", 1)
        translator = Translator(offer(), read, report)
        assert translator.translate(piece) or "error" in faults
        assert translator.translate_animation([], [Section(0, None, piece)]) or "error" in faults


class Archive(Target):
    """Every member is read, and none has a path that leads out."""

    MEMBERS = (
        ("data/models.txt", b"load Hero data/hero.txt\n"),
        ("data/chars/a b/../Hero.txt", b"name Hero"),
    )

    def __call__(self, data):
        file = self.folder / self.NAME
        file.write_bytes(data)
        with suppress(UnreadableError):
            for asset in Files(file, ["data"], home="data").under(""):
                assert ".." not in asset.path.split("/")
                assert not asset.path.startswith("/")
                with suppress(UnreadableError):
                    asset.read()
        with refusing_properly():
            if is_module(file):  # as a pack it would load all of Classic, which is slow
                engine.load(file)


class Pak(Archive):
    NAME = "game.pak"
    longest = 512

    def seeds(self):
        pak.write_members(self.folder / self.NAME, [(name.encode(), body) for name, body in self.MEMBERS])
        yield (self.folder / self.NAME).read_bytes()


class Zip(Archive):
    NAME = "game.zip"
    longest = 1024

    def seeds(self):
        for method, top in ((zipfile.ZIP_STORED, ""), (zipfile.ZIP_DEFLATED, "Gäme/")):
            with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
                for name, body in self.MEMBERS:
                    archive.writestr(zipfile.ZipInfo(top + name), body, method)
            yield buffer.getvalue()


class Bor(Target):
    """The first four bytes are the loop offset. Reading in pieces, last first, gives what one read does."""

    longest = 40_000

    def seeds(self):
        for channels, size in ((1, 64), (2, 20_000)):
            header = BOR_MARK.ljust(144, b"\0") + struct.pack("<Iiii", 0x10001, 22050, channels, 160)
            yield struct.pack("<i", 10) + header + random.Random(size).randbytes(size)

    def __call__(self, data):
        loop_offset = int.from_bytes(data[:4], "little", signed=True)
        with suppress(UnreadableError):
            music = playable_music(data[4:], loop_offset)
            if not isinstance(music, bytes):
                step = abs(loop_offset) % 9000 + 1000
                pieces = [music.read(start, step) for start in reversed(range(0, music.size, step))]
                whole = music.read(0, music.size)
                assert whole == b"".join(reversed(pieces))
                assert struct.unpack_from("<4sI", whole) == (b"RIFF", len(whole) - 8)


class ReplayFile(Target):
    """It is played on a module, and on a pack, whichever game it names."""

    words = f"""{NUMBERS} null true false NaN Infinity 1e999 "" "Hero" "Axel" "a" [] {{}} [0,0,0,0,0]
        [null] "start" "hold" "join" "check" "purse" "carry" "scripts" "players" "lives" "\\u0000" "\\ud800"
        """.split()

    def __init__(self, folder):
        self.file = folder / "run.replay"
        kit = ModuleKit(folder / "Module").campaign("maxplayers 2")
        kit.write(
            "data/scripts/level.c", 'void main() { setglobalvar("a", array(2)); setindexedvar(1, 0.5); }'
        )
        self.games = [kit.load(), engine.load()]

    def seeds(self):
        for game in self.games:
            with Recorder(game, self.file) as recorder:
                carry = None
                for _ in range(2):
                    recorder.begin(world := game.start(players=game.players[:1], carry=carry))
                    for tick in range(6):
                        recorder.step(Button.RIGHT * (tick < 3))
                    recorder.join(1, game.players[0], 2)
                    if game.module:
                        recorder.set_credits(0, 3)
                    recorder.step(Button.JUMP, Button.ATTACK)
                    carry = world.carry
            yield self.file.read_bytes()

    def __call__(self, data):
        self.file.write_bytes(data)
        for game in self.games:
            with refusing_properly():
                for world in islice(Replay(self.file).play(game), MOST_TICKS):
                    world.checksum()


TARGETS = {"model": Model, "script": Script, "pak": Pak, "zip": Zip, "bor": Bor, "replay": ReplayFile}
