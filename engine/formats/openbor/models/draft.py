"""A model while its file is read, and the table that the commands of model files are entered in."""

from collections.abc import Callable
from dataclasses import field

from engine.content.compiler import Row
from engine.content.structs import struct
from engine.formats.openbor.commands import CommandTable, Handler
from engine.formats.openbor.drawmethod import PLAIN, DrawMethod
from engine.formats.openbor.models.arguments import Argument
from engine.formats.openbor.models.definition import (
    NONE,
    Animation,
    Attacks,
    Bodies,
    BodyDetail,
    ModelDefinition,
    Reference,
    Sound,
    Stance,
    Strike,
)
from engine.formats.openbor.pictures import PictureFile, find_picture
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line, to_raw

USUAL_HIT_SOUND = "data/sounds/beat1.wav"

FindModel = Callable[[str], ModelDefinition | None]


@struct
class Outline:
    """A box in the picture's own pixels. All four of its first numbers at 0 close it."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0
    background: int = 0
    foreground: int = 0


@struct
class Pen:
    """What the next `frame` captures. Each animation starts with a new one."""

    offset: tuple[int, int] = (0, 0)
    box_index: int = 0
    attack_outlines: dict[int, Outline] = field(default_factory=dict)
    strikes: dict[int, Strike] = field(default_factory=dict)
    body_outlines: dict[int, Outline] = field(default_factory=dict)
    body_details: dict[int, BodyDetail] = field(default_factory=dict)
    steps: Row = field(
        default_factory=lambda: {
            **dict.fromkeys(("step_x", "step_depth", "step_up", "is_idle"), 0),
            **dict.fromkeys(("altitude", "shadow"), NONE),
        }
    )
    platform: tuple[int, ...] = ()
    shadow_place: tuple[int, int] | None = None
    drawmethod: DrawMethod = PLAIN
    sound: Sound | None = None
    mask: PictureFile | None = None
    # What the last frame made of the above; None once that has changed.
    attacks: Attacks | None = ()
    bodies: Bodies | None = ()
    stance: Stance | None = None


class Draft:
    def __init__(self, source: Source, model: ModelDefinition, find_model: FindModel) -> None:
        self.source = source
        self.model = model
        self.find_model = find_model
        self.animation: Animation | None = None
        self.pen = Pen()
        self.delay = 0
        """Ticks. Unlike the pen, it carries over from one animation to the next."""
        fall_x, fall_height, fall_depth = map(to_raw, model.settings.fall)
        self.plain_strike = Strike(fall_x, fall_height, fall_depth, source.locate_sound(USUAL_HIT_SOUND)[0])
        self._pictures: dict[str, PictureFile] = {}
        self._sounds: dict[str, Sound] = {}

    @property
    def traits(self) -> Row:
        return self.model.traits

    def set_flags(self, trait: str, mask: int, on: object = True) -> None:
        self.traits[trait] = self.traits[trait] | mask if on else self.traits[trait] & ~mask

    def picture(self, line: Line) -> PictureFile:
        picture = self._pictures.get(line.text())
        if picture is None or picture.asset is None:
            picture = self._pictures[line.text()] = find_picture(self.source, line)
        return picture

    def sound(self, line: Line, index: int = 1) -> Sound | None:
        path = line.text(index)
        if path in self._sounds or path.lower() in ("", "none"):
            return self._sounds.get(path)
        sound, is_playable = self.source.locate_sound(path)
        if sound is None:
            line.warn(f"there is no sound '{path}', so none is played; check the path")
        elif not is_playable:
            line.warn(f"'{path}' is no WAV or Ogg sound, so none is played; check the path")
        else:
            self._sounds[path] = sound
        return self._sounds.get(path)

    def model_name(self, line: Line, index: int = 1) -> str | None:
        if line.keyword(index) in ("", "none"):
            return None
        self.model.references.append(Reference(line.text(index), line.place))
        return line.text(index)


COMMANDS = CommandTable[Draft]("a model")

AnimationHandler = Callable[[Draft, Animation, Line], None]


def read_fields(line: Line, fields: dict[str, Argument], first: int = 1) -> Row:
    """The arguments from `first` on, each under its field's name."""
    return {name: read(line, index) for index, (name, read) in enumerate(fields.items(), first)}


def add_traits(names: str, note: str = "", /, **fields: Argument) -> None:
    """Enters a command whose arguments go straight into fields of Traits."""
    COMMANDS.add(names, lambda draft, line: draft.traits.update(read_fields(line, fields)), note)


def add_trait_flags(names: str, trait: str, mask: int) -> None:
    """Enters a command that sets flags, or with 0 clears them."""
    COMMANDS.add(names, lambda draft, line: draft.set_flags(trait, mask, line.integer()))


def warn_of_no_animation(line: Line) -> None:
    line.warn(f"'{line.command}' has no effect before the first 'anim'; move it into an animation")


def in_animation(handler: AnimationHandler) -> Handler[Draft]:
    def run(draft: Draft, line: Line) -> None:
        if draft.animation is None:
            warn_of_no_animation(line)
        else:
            handler(draft, draft.animation, line)

    return run


def on_animation(names: str, note: str = "") -> Callable[[AnimationHandler], AnimationHandler]:
    def decorate(handler: AnimationHandler) -> AnimationHandler:
        COMMANDS.add(names, in_animation(handler), note)
        return handler

    return decorate
