"""The data that describes a character: frames, strikes, moves and the slots that hold them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from art.fighters.body import Body
from art.fighters.effects import Effect
from art.fighters.logic import AiMove, Json, Temperament, Throw
from art.fighters.palette import Sprite
from art.fighters.rig import Pose
from art.fighters.wardrobe.heads import Head
from art.fighters.weapons import Grip


class EntityType(IntEnum):
    PLAYER = 0
    COMMONER = 1
    ENEMY = 2
    ITEM = 3
    EFFECT = 4


class Box(NamedTuple):
    """Pixels ahead of the pivot and above the floor."""

    x_min: int
    x_max: int
    height_min: int
    height_max: int


class Exposure(Enum):
    """Where a frame can be hit."""

    DEFAULT = auto()
    FITTED = auto()  # a box around the trunk and head, for crouches and leans
    TUCKED = auto()  # the same from the knees up, so that a jump clears a low attack
    NOWHERE = auto()


@dataclass(frozen=True)
class Strike:
    """Consecutive frames with an equal strike make one hit."""

    source: str | Box  # the name of a limb, which the box then reaches the tip of
    damage: int
    knock_down: bool = False
    down_to: int = 32  # the box comes at least this low, to meet short and crouching fighters
    both_sides: bool = False
    weapon_length: int = 0  # pixels that the box reaches beyond the frame's grip, along its aim
    electric: bool = False
    sound: str | None = None
    number: int = 0  # tells apart two hits in a row that are otherwise equal


@dataclass(frozen=True)
class Frame:
    pose: Pose
    ticks: int
    strike: Strike | None = None
    exposure: Exposure = Exposure.DEFAULT
    effects: tuple[Effect, ...] = ()
    grip: Grip | None = None


class Move(NamedTuple):
    name: str
    frames: Sequence[Frame]
    events: Sequence[Json] = ()  # native events, which leave the controller running
    throw: Throw | None = None


class Projectile(NamedTuple):
    folder: str
    draw: Callable[[], Sequence[Sprite]]  # a loop of canvas-sized pictures around the pivot
    ticks: int  # for each picture
    box: Box
    damage: int
    knock_down: bool = True


@dataclass(frozen=True)
class Character:
    folder: str
    display_name: str
    entity_type: EntityType
    walk_speed: int  # 1/256 pixel a tick
    jump_force: int
    body: Body
    head: Head
    body_box: Box
    moves: Mapping[int, Move | None]  # by slot; None withholds one of the shared grappling moves
    ramp_swaps: Sequence[Mapping[str, str]] = ()
    extra_logic: Mapping[str, object] = field(default_factory=dict)
    ramps: Mapping[str, str] = field(default_factory=dict)  # its own, written like `palette.RAMPS`
    shiny: Sequence[str] = ()  # those of its own ramps that reach the highlight
    carry: Grip | None = None  # how it holds a weapon between attacks; None if it cannot use one
    ai_moves: Sequence[AiMove] = ()
    temperament: Temperament | None = None
    projectiles: Sequence[Projectile] = ()


def scripted_enemy(script: str) -> dict[str, object]:
    """The logic fields of an enemy that adds a Lua script to Galsia's behaviour."""
    return {
        "referencePackName": "Classic",
        "referenceEntityName": "Galsia",
        "aiScript": {"packName": "Classic", "scriptName": script},
    }
