"""A model as its file describes it, in the core's units. Other models are still names here."""

from dataclasses import field
from functools import cached_property
from typing import NamedTuple

from engine._core.openbor import codes
from engine.content.compiler import Row
from engine.content.definitions import Box, Script
from engine.content.diagnostics import Place
from engine.content.structs import struct
from engine.formats.openbor.drawmethod import DrawMethod
from engine.formats.openbor.models.settings import ModelSettings
from engine.formats.openbor.pictures import ColourSets, PictureFile
from engine.formats.openbor.text import Line
from scripting.openbor import Piece

NONE = -1
ALL_TYPES = -1
"""Of attack; it leaves out the damage that the rules themselves deal, as in a pit."""
TICKS_A_SECOND = 200
TICKS_A_CENTISECOND = 2

Sound = str
"""The path of a file in the module. By holding no more, a model outlasts an edit of its sounds."""


class Reference(NamedTuple):
    name: str
    place: Place
    required: bool = False
    """Whether OpenBOR stops if there is no such model."""


class Strike(NamedTuple):
    """What an attack box does. Fields are those of the core's Attack and Impact, flattened."""

    fall_x: int
    fall_height: int
    fall_depth: int
    sound: Sound | None
    damage: int = 0
    pause: int = 0
    spark: str | None = None
    type: int = codes.HURT_NORMAL
    knockdown: int = 0
    landing_damage: int = 0
    landing_mode: int = 0
    penetration: int = 0
    guard_cost: int = 0
    juggle_cost: int = 0
    counter: int = 0
    ground: int = codes.GROUND_SPARED
    spares_life: int = False
    steals: int = False
    painless: int = False
    ignores_memory: int = False
    immunity: int = 0
    freezes: int = False
    freeze_ticks: int = 0
    tint: int = 0
    tint_ticks: int = 0
    seal: int = 0
    seal_ticks: int = 0
    turn: int = codes.TURN_NONE
    pull: int = 0
    pull_distance: int = 0
    rise_delay: int = 0
    rise_attack_delay: int = 0
    drain_mode: int = 0
    drain_index: int = 0
    drain_force: int = 0
    drain_ticks: int = 0
    drain_interval: int = 0
    drain_tag: int = 0
    no_flash: int = False
    flash_depth_source: int = 0
    flash_layer_source: int = 0
    flash_layer_adjust: int = 0
    block_flash: str | None = None
    block_sound: Sound | None = None
    tag: int = 0


class BodyDetail(NamedTuple):
    flash_depth_source: int = 0
    flash_layer_source: int = 0
    flash_layer_adjust: int = 0
    tag: int = 0


class Platform(NamedTuple):
    """The core's Quad, from the entity's feet."""

    depth: int = 0
    extent: int = 0
    near_left: int = 0
    near_right: int = 0
    far_left: int = 0
    far_right: int = 0
    height: int = 0
    kind: int = 0
    origin: int = 0


class Stance(NamedTuple):
    step_x: int
    step_depth: int
    step_up: int
    altitude: int
    is_idle: int
    platform: Platform
    drawmethod: DrawMethod
    shadow: int
    shadow_x: int
    shadow_y: int


Attacks = tuple[tuple[Box, Strike], ...]
Bodies = tuple[tuple[Box, BodyDetail], ...]


class Frame(NamedTuple):
    picture: PictureFile | None
    mask: PictureFile | None
    offset_x: int
    offset_y: int
    ticks: int
    """-1 holds for ever."""
    sound: Sound | None
    attacks: Attacks
    bodies: Bodies
    stance: Stance


class Cue(NamedTuple):
    """A command that acts on one frame, such as `jumpframe`."""

    frame: int
    line: Line
    kind: str = ""
    """A key of the core's EFFECTS."""
    x: int = 0
    height: int = 0
    depth: int = 0
    value: int = 0
    model: str | None = None
    repeats: int = 1


@struct
class Animation:
    slot: int
    clip: Row
    """Fields of the core's Clip."""
    frames: list[Frame] = field(default_factory=list)
    cues: dict[str, Cue] = field(default_factory=dict)
    """By what they do. An animation has one of each at most."""
    shot: Row = field(default_factory=dict)
    """Those fields of the core's Shot that the file gives."""
    child: str | None = None
    """The model that it spawns or summons."""
    script_lines: list[tuple[int, Line]] = field(default_factory=list)
    """Each `@cmd` and `@script`, with the number of the frame that follows it."""

    @cached_property
    def has_platforms(self) -> bool:
        """Ask only once the file is read."""
        return any(frame.stance.platform.height for frame in self.frames)

    @property
    def loops(self) -> bool:
        return bool(self.clip["loops"])

    @property
    def loop_first(self) -> int:
        return int(self.clip["loop_first"])

    @property
    def loop_end(self) -> int:
        """Not included; 0 for the animation's end."""
        return int(self.clip["loop_end"])


class KeySequence(NamedTuple):
    """A `com` or a `cancel`."""

    slot: int
    steps: tuple[int, ...]
    key_count: int
    cancels: int = NONE
    frames: tuple[int, int] = (0, 0)
    hits: int = 0


class TypeSetting(NamedTuple):
    """What one `defense` or `offense` line changes."""

    attack_type: int
    """Or ALL_TYPES."""
    changes: dict[str, int]


@struct
class Looks:
    """What only the screens and the view use."""

    icons: dict[str, PictureFile] = field(default_factory=dict)
    """By command. `icon` also stands for `iconpain`, `icondie` and `iconget` until they are given."""
    icon_uses_palette: bool = False
    arrows: dict[int, tuple[PictureFile, int, int]] = field(default_factory=dict)
    """By player from 0: the picture, and its offset."""
    wears_level_palette: bool = False
    hidden_palettes: range = range(0)
    """`hmap`: colour sets that a player cannot pick."""
    life_bar: tuple[int, ...] | None = None
    """The numbers of `lifebarstatus`, in the order of `layout.Bar`. With it the bar is always on screen."""
    life_position: tuple[int, int] | None = None
    icon_position: tuple[int, int] | None = None
    name_position: tuple[int, int] | None = None


@struct
class ModelDefinition:
    name: str
    place: Place
    settings: ModelSettings
    traits: Row
    """Fields of the core's Traits, except those that refer to other rows."""
    path: str = ""
    """Of its file, within the module."""
    is_loaded_at_boot: bool = False
    secret: bool = False
    clears_needed: int = 0
    """Finished games that unlock a secret player."""
    colours: ColourSets = field(default_factory=ColourSets)
    looks: Looks = field(default_factory=Looks)
    animations: dict[str, Animation] = field(default_factory=dict)
    """By their usual names: `attack` is `attack1`. Each has a frame at least."""
    sequences: list[KeySequence] = field(default_factory=list)
    defenses: list[TypeSetting] = field(default_factory=list)
    offenses: list[TypeSetting] = field(default_factory=list)
    weapons: list[str | None] = field(default_factory=list)
    smart_bomb: Strike | None = None
    script: Script | None = None
    hooks: dict[int, Piece] = field(default_factory=dict)
    """By HOOK_ code."""
    frame_helpers: list[Piece] = field(default_factory=list)
    lua_helpers: Script | None = None
    script_lines: list[Line] = field(default_factory=list)
    """Each `@script` before its first animation."""
    references: list[Reference] = field(default_factory=list)
    ancestors: int = 0
    """How many `subclass` lines have gone into it."""
    box_count: int = 0
    """A box counts once for each run of frames in which it stays as it is."""

    @property
    def type(self) -> int:
        return int(self.traits["type"])

    @property
    def subtype(self) -> int:
        return int(self.traits["subtype"])

    @property
    def pickable_palettes(self) -> list[int]:
        """The colour sets that a player may choose."""
        reserved = [self.traits["tints"][tint] for tint in (codes.TINT_FREEZE, codes.TINT_KO)]
        hidden = self.looks.hidden_palettes
        return [n for n in range(len(self.colours)) if n == 0 or (n not in reserved and n not in hidden)]
