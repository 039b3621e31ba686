"""A game as the loaders hand it over: checked, with inheritance resolved, in the core's units.

Lengths are pixels, times are ticks, and fields marked raw are 16.16.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.content.files import Asset
from engine.content.images import Picture

PIXEL = 65536


class Box(NamedTuple):
    x_min: int
    x_max: int
    height_min: int
    height_max: int
    depth_min: int
    depth_max: int


@dataclass(frozen=True)
class Script:
    label: str
    """What messages call it."""
    source: str = field(repr=False)
    library: Mapping[str, "Script"] = field(repr=False, compare=False)
    """What it may `require`, by path without `.lua`, in lower case."""


@dataclass(frozen=True)
class Attack:
    box: Box
    strike: int
    damage: int
    knocks_down: bool
    pause: int
    sound: Asset | None
    spark: str
    """A model's key."""


@dataclass(frozen=True)
class Effect:
    kind: str
    x: int = 0
    height: int = 0
    depth: int = 0
    """These three are raw."""
    value: int = 0
    sound: Asset | None = None


@dataclass(frozen=True)
class Pose:
    picture: Picture
    offset_x: int
    offset_y: int
    """Of its top-left corner from the feet, y down."""


@dataclass(frozen=True)
class Frame:
    duration: int
    number: int = 0
    pose: Pose | None = None
    attacks: tuple[Attack, ...] = ()
    bodies: tuple[Box, ...] = ()
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Animation:
    frames: tuple[Frame, ...]
    has_events: bool = False
    script: Script | None = None
    behaviour: str | None = None


@dataclass(frozen=True)
class Model:
    name: str
    display_name: str
    role: str
    playable: bool
    animations: tuple[Animation | None, ...]
    palettes: tuple[dict[int, int], ...]
    """Colour swaps, from palette 1 on."""
    shadow: int
    walk_speed: int
    """Raw."""
    jump_impulse: int
    """Raw."""
    jump_delay: int
    combo_repetitions: int
    quake: int
    ai_script: Script | None
    portrait: Asset | None


@dataclass(frozen=True)
class Spawn:
    model: str
    """A model's key."""
    x: int
    depth: int
    health_code: int
    aggressiveness: int
    trigger: int
    argument: int
    minimum_difficulty: int
    palette: int
    score: int
    boss: bool


@dataclass(frozen=True)
class Wave:
    at: int
    locks: bool
    spawns: tuple[Spawn, ...]


@dataclass(frozen=True)
class Layer:
    picture: Picture
    x: int
    y: int
    parallax: int
    """Raw."""
    drift: int
    """Raw."""
    repeats: bool
    foreground: bool


@dataclass(frozen=True)
class Level:
    name: str
    display_name: str
    length: int
    far_depth: int
    near_depth: int
    start_x: int
    start_depth: int
    clock: int = 0
    is_arena: bool = False
    waves: tuple[Wave, ...] = ()
    layers: tuple[Layer, ...] = ()
    music: Asset | None = None


@dataclass(frozen=True)
class GameDefinition:
    name: str
    tick_rate: int
    models: Mapping[str, Model]
    """By a key that is unique across packs."""
    names: Mapping[str, str]
    """The key that each plain entity name stands for."""
    levels: tuple[Level, ...]
    find_asset: Callable[[str], Asset | None]
    find_sound: Callable[[str], Asset | None]
    digest: str
    """Changes with any file that can affect play."""
