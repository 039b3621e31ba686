"""A game as the loaders hand it over: checked, with inheritance resolved, in the core's units.

Lengths are pixels, times are ticks, and fields marked raw are 16.16.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, NamedTuple

from engine.content.files import Asset
from engine.content.images import Picture
from engine.content.structs import frozen

if TYPE_CHECKING:
    from scripting.openbor import Translation

PIXEL = 65536


class Box(NamedTuple):
    x_min: int
    x_max: int
    height_min: int
    height_max: int
    depth_min: int
    depth_max: int
    legacy: bool = False


class Area(NamedTuple):
    x_min: int
    x_max: int
    depth_min: int
    depth_max: int


@frozen
class Script:
    label: str
    """What messages call it."""
    source: str = field(repr=False)
    library: Mapping[str, "Script"] = field(repr=False, compare=False)
    """What it may `require`, by path without `.lua`, in lower case."""
    translation: "Translation | None" = field(default=None, repr=False, compare=False)
    """Where `source` was made from OpenBOR Script."""
    helpers: "Script | None" = None
    """The Lua file whose functions a translation calls."""

    @property
    def entries(self) -> frozenset[str]:
        """The functions by which the engine enters it, as far as its text tells."""
        if self.translation:
            return self.translation.functions
        if "on_frame" not in self.source:
            return frozenset(["update"])
        from scripting.syntax import defines_global, without_prose

        code = without_prose(self.source)
        if not defines_global(code, "on_frame"):
            return frozenset(["update"])
        has_update = re.search(r"\bfunction\s+update\b|\bupdate\s*=", code)
        return frozenset(["on_frame", "update"] if has_update else ["on_frame"])


class Attack(NamedTuple):
    box: Box
    strike: int
    damage: int
    knocks_down: bool
    pause: int
    sound: Asset | None
    spark: str
    """A model's key."""
    sparks_at_tip: bool
    electric: bool


class Launch(NamedTuple):
    model: str
    """A model's key."""
    slot: int
    x: int
    height: int
    depth: int = 0
    speed_x: int = 0
    speed_up: int = 0
    speed_depth: int = 0
    """These six are raw."""
    lifetime: int = 0
    falls: bool = False
    pierces: bool = False
    health_code: int = 0


class Effect(NamedTuple):
    kind: str
    x: int = 0
    height: int = 0
    depth: int = 0
    """These three are raw."""
    value: int | Asset | Launch | None = 0


class Pose(NamedTuple):
    picture: Picture
    offset_x: int
    offset_y: int
    """Of its bottom-left corner from the feet, y down."""


class Grip(NamedTuple):
    ahead: int
    height: int
    slot: int
    behind: bool


class Frame(NamedTuple):
    duration: int
    number: int = 0
    pose: Pose | None = None
    grip: Grip | None = None
    attacks: tuple[Attack, ...] = ()
    bodies: tuple[Box, ...] = ()
    effects: tuple[Effect, ...] = ()


class ThrowKey(NamedTuple):
    tick: int
    ahead: int
    height: int
    """Both raw."""
    slot: int | None
    victim_tick: int


class Throw(NamedTuple):
    keys: tuple[ThrowKey, ...]
    on_victim_clock: bool
    side: str | None
    speed_back: int
    speed_up: int
    """Both raw."""
    damage: int
    improved_damage: int


@frozen
class Animation:
    frames: tuple[Frame, ...]
    has_events: bool = False
    script: Script | None = None
    behaviour: str | None = None
    throw: Throw | None = None
    weapon_throw_tick: int | None = None
    name: str = ""
    """A label for people."""

    @property
    def attacks(self) -> list[Attack]:
        return [attack for frame in self.frames for attack in frame.attacks]


class Move(NamedTuple):
    slot: int
    min_range: int
    max_range: int
    weight: int = 1
    rest: int = 0
    anti_air: bool = False
    reversal: bool = False
    grab: str | None = None
    weapon: int | None = None
    """0 for empty hands only."""


class FighterTraits(NamedTuple):
    carries: bool = False
    cancels_special: bool = False
    back_throw_slot: int = 19
    weapon_throw_tick: int = 9
    improved_knife_slot: int = 0
    body_damage: int = 16


class ItemTraits(NamedTuple):
    kind: str = "plain"
    health: int = 0
    score: int = 0
    lives: int = 0
    weapon: int = 0
    attack_slot: int = 0
    flight_slot: int = 0
    throw_speed: int = 0
    """Raw."""
    explosion: str | None = None
    """An entity's name."""
    sound: str | None = None


@frozen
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
    preview: Asset | None
    thrown_quake: int
    run_speed: int
    """Raw."""
    grab_offset: tuple[int, int]
    held_offset: tuple[int, int]
    """Both are front, back."""
    grab_repetitions: int
    charge_delay: int
    uses_weapons: bool
    moves: tuple[Move, ...]
    ai_rows: tuple[tuple[int, ...], ...]
    fighter: FighterTraits
    item: ItemTraits


@frozen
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
    minimum_players: int
    palette: int
    score: int
    boss: bool
    introduction: int
    weapon: str | None
    """An entity's name."""


class Placement(NamedTuple):
    model: str
    x: int
    depth: int
    status: int | None
    mode: int
    slot: int
    contents: str | None
    """Like `model`, a key."""
    for_two_players: bool


@frozen
class Wave:
    at: int
    locks: bool
    spawns: tuple[Spawn, ...]


@frozen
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


@frozen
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
    placements: tuple[Placement, ...] = ()
    pits: tuple[Area, ...] = ()
    music: Asset | None = None
    boss_music: Asset | None = None


@frozen
class GameDefinition:
    name: str
    tick_rate: int
    models: Mapping[str, Model]
    """By a key that is unique across packs."""
    names: Mapping[str, str]
    """The key that each plain entity name stands for."""
    levels: tuple[Level, ...]
    find_asset: Callable[[str], Asset | None]
    sounds: Mapping[str, Asset]
    """By name."""
    improvements: bool
    digest: str
    """Changes with any file that can affect play."""
