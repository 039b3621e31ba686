"""Places a held weapon on a frame's hand."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from art.fighters.geometry import Floats, unit, vec
from art.fighters.logic import Json
from art.fighters.rig import Skeleton

KNIFE, KUNAI, PIPE, SWORD = 16, 14, 44, 46  # pixels from the grip to the tip
CARRYING_SLOTS = (0, 1, 2, 14, 15, 16, 17, 26, 27, 28)


class Aim(IntEnum):
    UP = 0
    UP_BACK = 1
    BACK = 2
    DOWN_BACK = 3
    DOWN = 4
    DOWN_FORWARD = 5
    FORWARD = 6
    UP_FORWARD = 7


@dataclass(frozen=True)
class Grip:
    aim: Aim | None = None  # by default a little above the line of the forearm
    hand: str = "near fist"
    behind: bool = False

    def position(self, skeleton: Skeleton) -> Floats:
        arm = skeleton.limb(self.hand)
        return arm.end + unit(arm.end - arm.joint) * skeleton.physique.fist * 0.3

    def direction(self, skeleton: Skeleton) -> int:
        if self.aim is not None:
            return self.aim
        arm = skeleton.limb(self.hand)
        ahead, up, _ = arm.end - arm.joint
        return round(float(np.degrees(np.arctan2(-ahead, up)) + 55) / 45) % len(Aim)

    def tip(self, skeleton: Skeleton, length: float) -> Floats:
        angle = np.radians(self.direction(skeleton) * 45)
        return self.position(skeleton) + vec(-np.sin(angle), np.cos(angle), 0) * length

    def overlay(self, skeleton: Skeleton) -> Json:
        ahead, up, _ = self.position(skeleton)
        facing = skeleton.pose.facing
        return {
            "position": {"x": -round(ahead) * facing, "y": -round(up)},
            "direction": self.direction(skeleton) * facing % len(Aim),
            "showBehind": self.behind,
        }
