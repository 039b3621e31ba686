"""Finds the text of a module's OpenBOR Script, and reads the part that is outside its models and levels."""

from dataclasses import field

from engine._core.openbor import codes
from engine.content.files import Asset
from engine.content.structs import struct
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line
from scripting.openbor import Piece

GLOBAL_HOOKS = {
    name + str(seat + 1) * is_seated: moment + seat
    for label, moment in codes.named("MOMENT_").items()
    for name, is_seated in [(label.rstrip("1"), label.endswith("1"))]
    for seat in range(4 if is_seated else 1)
}
"""By the stem of a file in data/scripts."""
UNFILLED = 0
"""The line of a piece that only names its file."""


@struct
class GlobalScripts:
    hooks: dict[int, Piece] = field(default_factory=dict)
    """By MOMENT_ code."""
    variable_counts: dict[str, int] = field(default_factory=dict)
    """By command. Scripts loop up to them."""
    hears_held_keys: bool = False
    stops_after_cmd: bool = False
    runs_outside_levels: bool = False


def piece_of(source: Source, asset: Asset) -> Piece:
    return Piece(source.text(asset), asset.location)


def filled_in(source: Source, piece: Piece) -> Piece:
    return Piece(source.script_text(piece.file), piece.file) if piece.line == UNFILLED else piece


def script_in(source: Source, line: Line) -> Piece | None:
    """What a hook's command gives: a file, or a block in its place. A file has no text until `filled_in`."""
    if "@script" in line.keywords(0)[:2]:
        return Piece(line.script, line.place.file, line.place.line or 1)
    if line.path().lower().endswith(".lua"):
        line.fail("only 'animationscript' and 'aiscript' take Lua; write this hook in OpenBOR Script")
        return None
    if location := source.locate_script(line.text()):
        return Piece("", location, UNFILLED)
    line.warn(f"there is no script '{line.text()}', so none runs; check the path")
    return None


COMMANDS = CommandTable[GlobalScripts]("script.txt")
COMMANDS.inert("maxglobalvars", "There is no such limit.")
COMMANDS.inert("nonestedscript", "A script may always set off another, or itself.")


@COMMANDS.on("alwaysupdate", note="Not on the options, pause and loading screens.")
def _always_update(scripts: GlobalScripts, line: Line) -> None:
    scripts.runs_outside_levels = line.integer() != 0


@COMMANDS.on(
    "maxscriptvars maxentityvars maxindexedvars", note="openborvariant() gives it; it limits nothing."
)
def _variable_count(scripts: GlobalScripts, line: Line) -> None:
    scripts.variable_counts[line.command] = line.integer()


@COMMANDS.on("keyscriptrate")
def _key_rate(scripts: GlobalScripts, line: Line) -> None:
    scripts.hears_held_keys = line.integer() != 0


@COMMANDS.on("nocmdcompatible")
def _no_cmd_compatible(scripts: GlobalScripts, line: Line) -> None:
    scripts.stops_after_cmd = line.integer() != 0


def read_global_scripts(source: Source) -> GlobalScripts:
    scripts = GlobalScripts()
    if settings := source.find("data/script.txt"):
        for line in source.lines(settings):
            COMMANDS.run(scripts, line)
    for name, moment in GLOBAL_HOOKS.items():
        if asset := source.find(f"data/scripts/{name}.c"):
            scripts.hooks[moment] = piece_of(source, asset)
    return scripts
