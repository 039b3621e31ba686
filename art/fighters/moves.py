"""The data that describes a character: frames, strikes, moves and the slots that hold them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from art.fighters.body import Body
from art.fighters.effects import Effect
from art.fighters.rig import Pose
from art.fighters.wardrobe.heads import Head


class EntityType(IntEnum):
    PLAYER = 0
    COMMONER = 1
    ENEMY = 2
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


@dataclass(frozen=True)
class Frame:
    pose: Pose
    ticks: int
    strike: Strike | None = None
    exposure: Exposure = Exposure.DEFAULT
    effects: tuple[Effect, ...] = ()


class Move(NamedTuple):
    name: str
    frames: Sequence[Frame]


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
    moves: Mapping[int, Move]  # by slot
    ramp_swaps: Sequence[Mapping[str, str]] = ()
    extra_logic: Mapping[str, object] = field(default_factory=dict)


def scripted_enemy(script: str) -> dict[str, object]:
    """The logic fields of an enemy that adds a Lua script to Galsia's behaviour."""
    return {
        "referencePackName": "Classic",
        "referenceEntityName": "Galsia",
        "aiScript": {"packName": "Classic", "scriptName": script},
    }
