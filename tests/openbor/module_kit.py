"""Writes small OpenBOR modules from plain text. They run in OpenBOR itself too.

    kit = ModuleKit(tmp_path)
    kit.hero("speed 20; anim attack1; frame; attack 60 50 40 20 9; frame")
    kit.level("spawn Dummy; coords 150 190; at 0")
    world = kit.start()

Text is as in a module's files, with three short cuts: `;` ends a line, a bare `frame` shows the stock
picture, and each animation begins with `offset 50 100` and `delay 10`. `write()` takes no short cuts.

The stock picture is a figure 20 px wide and 60 px tall that stands at (50, 100). So a fighter's body is
`bbox 40 40 20 60`, and `attack 60 50 40 20` reaches from 10 to 50 px ahead, 30 to 50 px above the feet.
"""

import io
import os
import struct
import wave
from functools import cache
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import engine

FIGURE = "data/chars/figure.png"
# Index 0 is transparent, 1 to 4 are white, red, green and blue, and the rest all differ.
PALETTE = [(255, 0, 255), (255, 255, 255), (200, 40, 40), (40, 160, 60), (50, 70, 190)]
PALETTE += [(index, index * 7 % 256, index * 13 % 256) for index in range(len(PALETTE), 256)]
SOUNDS = ("go", "beat1", "block", "fall", "get", "money", "jump", "indirect", "punch", "1up", "timeover")
SOUNDS += ("beep", "beep2", "pause", "bike")

ANIMATION_START = ["offset 50 100", "delay 10"]
BODY = "bbox 40 40 20 60"

FIGHTER = """
anim idle; loop 1; frame; frame
anim walk; loop 1; frame; frame; frame; frame
anim pain; frame; frame
anim fall; bbox 0; frame; frame
anim rise; bbox 0; frame; frame
anim attack1; delay 5; frame; attack 60 50 40 20 5; frame; attack 0; frame
"""

HERO = f"""
type player; health 100; speed 10
{FIGHTER}
anim attack2; delay 5; frame; attack 60 50 40 20 7; frame; attack 0; frame
anim attack3; delay 5; frame; attack 60 50 40 20 11 1; frame; attack 0; frame
anim jump; frame; frame
anim jumpattack; delay 5; frame; attack 55 60 40 40 8 1; delay 30; frame
anim jumpattack2; delay 5; frame; attack 45 70 40 40 4; delay 30; frame
anim land; frame
anim get; frame
anim grab; frame
anim grabattack; delay 5; frame; attack 60 50 40 20 3; frame; attack 0; frame
anim grabattack2; delay 5; frame; attack 60 50 40 20 9 1; frame; attack 0; frame
anim throw; frame; frame
anim special; bbox 0; frame; attack 0 40 100 60 12 1; frame; attack 0; frame
"""

# Without a spawn animation it would drop in from above the screen.
ENEMY = f"""
type enemy; health 100; speed 10
{FIGHTER}
anim spawn; delay 1; frame
"""
PASSIVE = "aimove nomove; aiattack noattack"

LEVEL = """
background data/bgs/sky.png; panel data/bgs/street.png; order aaaa
settime 0; spawn1 100 30
"""
# An event that is never reached, since a level with no events or enemies left is over.
NEVER = ["wait", "at 1000000"]


def shared_module(name):
    """The folder of a real module. Skips the test where there is none."""
    beside_repository = Path(__file__).resolve().parents[3] / "shared" / "modules"
    folder = Path(os.environ.get("BELTLINE_MODULES", beside_repository)) / name
    if not folder.is_dir():
        pytest.skip(f"{name} is not in ../shared/modules or the folder that BELTLINE_MODULES names")
    return folder


def pak(files, mark=b"PACK", version=0):
    """The bytes of a .pak that holds `files`, by their paths."""
    bodies, directory = mark + struct.pack("<I", version), b""
    for name, content in files.items():
        ended = name.encode("latin-1") + b"\0"
        directory += struct.pack("<III", 12 + len(ended), len(bodies), len(content)) + ended
        bodies += content
    return bodies + directory + struct.pack("<I", len(bodies))


class ModuleKit:
    """A module that is complete from the start: player Hero, passive enemy Dummy and one empty level.

    The level is 1,280 px long, its floor is z 160 to 232, and Hero starts at x 100, z 190, facing right.
    Each method rewrites its file at once and returns the kit.
    """

    def __init__(self, folder):
        self.folder = Path(folder)
        self._listed = {}
        self._rules = []
        self._levels = set()
        self._campaign = ("", "")
        for path, content in _stock_files().items():
            self.write(path, content)
        self.hero().dummy().level()

    def write(self, path, content):
        """Any file, exactly as given. `path` starts with `data/`."""
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def picture(self, path, width, height, colour=1):
        """A PNG or GIF filled with one index of PALETTE."""
        return self.write(path, _encode(Image.new("P", (width, height), colour), Path(path).suffix))

    def sound(self, path):
        return self.write(path, _beep())

    def hero(self, text="", *, name="Hero", without=()):
        """The stock player. Header lines and animations in `text` are added, or replace their namesakes."""
        return self._fighter(name, HERO, text, without)

    def dummy(self, text="", *, name="Dummy", without=(), passive=True):
        """The stock enemy, changed as in `hero()`. It neither walks nor attacks while `passive`."""
        return self._fighter(name, f"{PASSIVE}; {ENEMY}" if passive else ENEMY, text, without)

    def model(self, name, text, *, listed="load"):
        """A model with no stock lines or body boxes. `listed` is "load" or "know"."""
        return self._model(name, *_sections(text), ANIMATION_START, listed)

    def level(self, text="", *, number=1, endless=True):
        """A level. Settings in `text` replace their stock namesakes. Unless `endless`, it can be cleared."""
        self._levels.add(number)
        lines = _override(_lines(LEVEL), _lines(text)) + (NEVER if endless else [])
        self._write_lines(f"data/levels/{number}.txt", lines)
        return self.campaign(*self._campaign)

    def rules(self, text):
        """Lines for the top of models.txt."""
        self._rules = _lines(text)
        return self._write_model_list()

    def campaign(self, text="", before_set=""):
        """Lines for levels.txt: `text` follows `set`, and the levels follow it."""
        self._campaign = (text, before_set)
        files = [f"file data/levels/{number}.txt" for number in sorted(self._levels)]
        return self._write_lines("data/levels.txt", [*_lines(before_set), "set Test", *_lines(text), *files])

    def load(self):
        return engine.load(self.folder)

    def start(self, players=("Hero",), level=1, seed=0):
        return self.load().start(level=level, players=list(players), seed=seed)

    def _fighter(self, name, stock, text, without):
        stock_header, stock_animations = _sections(stock)
        header, animations = _sections(text)
        kept = {key: lines for key, lines in stock_animations.items() if key not in without}
        return self._model(name, _override(stock_header, header), kept | animations, [*ANIMATION_START, BODY])

    def _model(self, name, header, animations, animation_start, listed="load"):
        lines = [f"name {name}", *header]
        for animation, body in animations.items():
            lines += [f"anim {animation}", *animation_start]
            lines += [f"frame {FIGURE}" if line == "frame" else line for line in body]
        path = f"data/chars/{name.lower()}.txt"
        self._listed[name] = f"{listed} {name} {path}"
        return self._write_lines(path, lines)._write_model_list()

    def _write_model_list(self):
        # Hero stays first: OpenBOR ignores a weapon model that is first in the list.
        return self._write_lines("data/models.txt", [*self._rules, *self._listed.values()])

    def _write_lines(self, path, lines):
        return self.write(path, "\n".join(lines) + "\n")


def _lines(text):
    return [line.strip() for line in text.replace(";", "\n").splitlines() if line.strip()]


def _override(stock, lines):
    given = {line.split()[0] for line in lines}
    return [line for line in stock if line.split()[0] not in given] + lines


def _sections(text):
    """A model's header lines, and the lines of each animation by name."""
    header, animations = [], {}
    section = header
    for line in _lines(text):
        if line.startswith("anim "):
            section = animations[line.split()[1]] = []
        else:
            section.append(line)
    return header, animations


def _encode(image, suffix=".png"):
    image.putpalette([channel for colour in PALETTE for channel in colour])
    buffer = io.BytesIO()
    image.save(buffer, suffix[1:], optimize=False)
    return buffer.getvalue()


def _drawing(size, *rectangles):
    image = Image.new("P", size, 0)
    for corners, colour in rectangles:
        ImageDraw.Draw(image).rectangle(corners, fill=colour)
    return _encode(image)


def _font():
    """Cells of 8 px, in which every printable character is a block 5 px wide and 7 px tall."""
    # OpenBOR takes the font's palette from character 0, and crashes if that is blank.
    corners = [(code % 16 * 8, code // 16 * 8) for code in (0, *range(33, 127))]
    return _drawing((128, 128), *(((x, y, x + 4, y + 6), 1) for x, y in corners))


def _beep():
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((1, 1, 11025, 0, "NONE", ""))
        sound.writeframes(bytes([96] * 10 + [160] * 10) * 25)
    return buffer.getvalue()


@cache
def _stock_files():
    sky = _drawing((320, 240), ((0, 0, 319, 239), 4))
    arrow = _drawing((16, 16), ((0, 4, 15, 11), 1))
    return {
        FIGURE: _drawing((100, 104), ((40, 40, 59, 99), 2), ((54, 44, 59, 49), 1)),
        "data/bgs/street.png": _drawing((320, 240), ((0, 150, 319, 239), 3), ((0, 100, 9, 149), 1)),
        **{f"data/bgs/{name}.png": sky for name in ("sky", "logo", "title", "titleb", "select")},
        **{f"data/sprites/font{number}.png": _font() for number in ("", 2, 3, 4)},
        **{f"data/sprites/{name}.png": arrow for name in ("arrow", "arrowl")},
        **{f"data/sounds/{name}.wav": _beep() for name in SOUNDS},
    }
