"""`lifebar.txt`, `menu.txt` and `translation.txt`: the colours, fonts and words of the built-in screens."""

import re
from dataclasses import field

from engine.content.diagnostics import Place, Report
from engine.content.structs import struct
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import LONGEST_LINE, Line

Colour = tuple[int, int, int]

_DEFAULT_COLOURS: dict[str, Colour] = {
    "blackbox": (0, 0, 0),
    "whitebox": (255, 255, 255),
    "color25": (255, 0, 0),
    "color50": (248, 184, 64),
    "color100": (0, 255, 0),
    "color200": (0, 0, 255),
    "color300": (255, 150, 0),
    "color400": (255, 0, 255),
    "color500": (128, 48, 208),
    "colormagic": (98, 180, 255),
    "colormagic2": (24, 48, 143),
    "shadowcolor": (64, 64, 64),
}
_ACTIONS = {
    **{f"move{way}": way for way in ("up", "down", "left", "right")},
    **{name: name for name in ("attack", "attack2", "attack3", "attack4", "jump", "special", "start")},
    **{name: name for name in ("screenshot", "esc")},
}
_MESSAGE = re.compile(r'(msgid|msgstr)((?:\s*"(?:\\.|[^"\\])*")+)')
_STRING = re.compile(r'"((?:\\.|[^"\\])*)"')
_ESCAPES = {"s": " ", "r": "\r", "n": "\n", "t": "\t"}


@struct
class Looks:
    colours: dict[str, Colour] = field(default_factory=_DEFAULT_COLOURS.copy)
    """By the commands of `lifebar.txt`."""
    grades_bars: bool = False
    """Whether a bar's colour follows its value, as it does once there is a `lifebar.txt`."""
    monospaced_fonts: set[int] = field(default_factory=set)
    multibyte_fonts: set[int] = field(default_factory=set)
    """Fonts count from 0."""
    action_names: dict[str, str] = field(default_factory=dict)
    hidden_actions: set[str] = field(default_factory=set)
    translations: dict[str, str] = field(default_factory=dict)
    """By the English text."""


LIFEBAR_COMMANDS = CommandTable[Looks]("lifebar.txt")


@LIFEBAR_COMMANDS.on(" ".join(_DEFAULT_COLOURS))
def _set_colour(looks: Looks, line: Line) -> None:
    colour = line.integer(1) & 255, line.integer(2) & 255, line.integer(3) & 255
    # OpenBOR takes black to mean that none was given.
    looks.colours[line.command] = colour if any(colour) else _DEFAULT_COLOURS[line.command]


MENU_COMMANDS = CommandTable[Looks]("menu.txt")


@MENU_COMMANDS.on("fontmonospace fontmbs")
def _flag_fonts(looks: Looks, line: Line) -> None:
    fonts = {index - 1 for index in range(1, len(line.words)) if line.integer(index)}
    setattr(looks, "multibyte_fonts" if line.command == "fontmbs" else "monospaced_fonts", fonts)


@MENU_COMMANDS.on("renamekey disablekey")
def _change_action(looks: Looks, line: Line) -> None:
    action = _ACTIONS.get(line.keyword())
    if action is None:
        line.warn(
            f"there is no key '{line.text()}'; {line.suggest(line.text(), _ACTIONS, 'remove this line')}"
        )
    elif line.command == "disablekey":
        looks.hidden_actions.add(action)
    else:
        looks.action_names[action] = line.text(2)


def _parse_translations(text: str, file: str, report: Report) -> dict[str, str]:
    translations, english = {}, ""
    for message in _MESSAGE.finditer(text):
        keyword, strings = message.groups()
        joined = "".join(_STRING.findall(strings))
        words = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), joined)
        if keyword == "msgid":
            english = words
        elif len(words) > LONGEST_LINE:
            place = Place(file, text.count("\n", 0, message.start()) + 1)
            report.warning(place, f"a translation over {LONGEST_LINE} letters ends the file here; shorten it")
            break
        elif english and words:
            translations[english] = words
    return translations


def read_looks(source: Source) -> Looks:
    looks = Looks()
    for table in LIFEBAR_COMMANDS, MENU_COMMANDS:
        if asset := source.find(f"data/{table.title}"):
            looks.grades_bars |= table is LIFEBAR_COMMANDS
            for line in source.lines(asset, affects_play=False):
                table.run(looks, line)
    if asset := source.find("data/translation.txt"):
        looks.translations = _parse_translations(
            source.text(asset, affects_play=False), asset.location, source.report
        )
    return looks
