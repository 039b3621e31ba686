"""`models.txt`: which models there are, and the rules that hold for the whole module."""

from dataclasses import field
from typing import NamedTuple

from engine._core.openbor import codes
from engine.content.diagnostics import Place
from engine.content.structs import struct
from engine.formats.openbor import limits
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.models.settings import ModelSettings
from engine.formats.openbor.source import Source
from engine.formats.openbor.terrain import within_world
from engine.formats.openbor.text import Line
from engine.formats.openbor.video import Video

SPECIAL_BUTTONS = {
    "special": codes.SPECIAL_ON_SPECIAL,
    "double": codes.SPECIAL_ON_ATTACK_AND_JUMP,
    "attack2": codes.SPECIAL_ON_ATTACK2,
    "attack3": codes.SPECIAL_ON_ATTACK3,
    "attack4": codes.SPECIAL_ON_ATTACK4,
}


class Listing(NamedTuple):
    name: str
    path: str
    place: Place
    at_boot: bool
    """`load`, as against `know`."""


@struct
class ModuleRules:
    """A field is named after its command."""

    ajspecial: int = codes.SPECIAL_ON_SPECIAL
    autoland: int = 0
    colourselect: int = 0
    combodelay: int = 100
    lifescore: int = 50_000
    noaircancel: int = 0
    nochipdeath: int = 0
    nocost: int = 0
    nodropen: bool = False
    nodropspawn: bool = False
    nolost: int = 0
    spdirection: tuple[int, ...] = (1, 0, 1, 0)
    """For each seat, 1 if its fighter faces right on the select screen."""
    versusdamage: int = 1
    flash: dict[str, int] = field(
        default_factory=lambda: {"depth_source": 0, "layer_source": 0, "layer_adjust": 0}
    )
    """The three `global_config_flash_` commands, as a FlashPlacement."""


@struct
class ModelList:
    settings: ModelSettings
    rules: ModuleRules = field(default_factory=ModuleRules)
    listings: list[Listing] = field(default_factory=list)


COMMANDS = CommandTable[ModelList]("models.txt")
COMMANDS.inert(
    "maxattacks maxattacktypes maxfollows maxfreespecials maxidles maxwalks maxbackwalks maxups maxdowns "
    "collisions.max",
    "They raise limits; Beltline makes room for what the models use.",
)
COMMANDS.inert("nocheats nodebug global_config_cheats", "There is no menu of cheats or debugging aids.")
COMMANDS.inert("music", "It plays while models load, which is over before the window opens.")
COMMANDS.inert("credscore", "OpenBOR reads it and never uses it.")
COMMANDS.missing("nomaxrushreset")
COMMANDS.missing(
    "agg_noatk_factor group_noatk_factor max_noatk_chance min_noatk_chance move_noatk_factor",
    "Enemies hold back by OpenBOR's default figures.",
)


@COMMANDS.on("load know", "Both load the model at the start. Only players from `load` are on offer at first.")
def _list_model(reader: ModelList, line: Line) -> None:
    reader.listings.append(Listing(line.text(1), line.text(2), line.place, line.command == "load"))
    limits.MODELS.enforce(len(reader.listings), line.place)


@COMMANDS.on("autoland colourselect combodelay lifescore noaircancel nochipdeath nocost nolost versusdamage")
def _set_number(reader: ModelList, line: Line) -> None:
    setattr(reader.rules, line.command, line.integer())


@COMMANDS.on("nodropen nodropspawn")
def _set_flag(reader: ModelList, line: Line) -> None:
    """Acts by being there, whatever its argument."""
    setattr(reader.rules, line.command, True)


@COMMANDS.on("ajspecial")
def _choose_special_button(reader: ModelList, line: Line) -> None:
    button = SPECIAL_BUTTONS[line.keyword()] if line.keyword() in SPECIAL_BUTTONS else line.integer()
    if button in SPECIAL_BUTTONS.values():
        reader.rules.ajspecial = button
    else:
        line.warn(f"there is no button {button} for the special; write one of {', '.join(SPECIAL_BUTTONS)}")


@COMMANDS.on("spdirection")
def _face_select_screen(reader: ModelList, line: Line) -> None:
    reader.rules.spdirection = tuple(line.integer(seat) for seat in range(1, 5))


@COMMANDS.on("global_config_flash_layer_adjust global_config_flash_layer_source global_config_flash_z_source")
def _place_flashes(reader: ModelList, line: Line) -> None:
    part = line.command.removeprefix("global_config_flash_").replace("z_", "depth_")
    reader.rules.flash[part] = within_world(line.integer())


@COMMANDS.on("blockratio")
def _chip_blockers(reader: ModelList, line: Line) -> None:
    reader.settings.block_ratio = line.integer() != 0


@COMMANDS.on("mpblock")
def _chip_mp(reader: ModelList, line: Line) -> None:
    reader.settings.mp_block = line.integer() != 0


@COMMANDS.on("dropv")
def _set_fall(reader: ModelList, line: Line) -> None:
    reader.settings.fall = line.number(2), line.number(1), line.number(3)


@COMMANDS.on("jumpheight")
def _set_jump_height(reader: ModelList, line: Line) -> None:
    reader.settings.jump_height = line.number()


@COMMANDS.on("jumpspeed")
def _set_jump_speed(reader: ModelList, line: Line) -> None:
    reader.settings.jump_speed = line.number() if line.number() >= 0 else None


@COMMANDS.on("grabdistance")
def _set_grab_distance(reader: ModelList, line: Line) -> None:
    reader.settings.grab_distance = line.number()


@COMMANDS.on("noatk_duration")
def _set_throttle_time(reader: ModelList, line: Line) -> None:
    reader.settings.throttle_seconds = line.number()


@COMMANDS.on("offscreen_noatk_factor")
def _set_offscreen_throttle(reader: ModelList, line: Line) -> None:
    reader.settings.offscreen_throttle = line.number()


def read_model_list(source: Source, video: Video) -> ModelList:
    reader = ModelList(ModelSettings(screen_width=video.width))
    if asset := source.find(video.models):
        for line in source.lines(asset):
            COMMANDS.run(reader, line)
    else:
        source.report.error(Place(str(source.files.root)), f"there is no '{video.models}' to list the models")
    return reader
