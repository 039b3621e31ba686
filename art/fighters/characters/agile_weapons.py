"""The weapon moves that Wren and Milo share, each in poses of their own."""

from dataclasses import dataclass, replace

from art.fighters.effects import Arc
from art.fighters.moves import Exposure, Frame, Move, Strike
from art.fighters.rig import Pose
from art.fighters.weapons import KNIFE, KUNAI, PIPE, SWORD, Aim, Grip

LEVEL, READY, SHOULDERED = Grip(Aim.FORWARD), Grip(Aim.UP_FORWARD), Grip(Aim.UP_BACK, behind=True)
SWISH = (Arc("near fist", 70, 6),)


@dataclass(frozen=True)
class WeaponStyle:
    """The near hand holds the weapon."""

    ready: Pose
    dip: Pose
    pick_up: Pose
    arm_back: Pose
    arm_raised: Pose
    arm_over: Pose
    lunge: Pose
    arm_down: Pose

    def moves(self, throw_tick: int) -> dict[int, Move]:
        """`throw_tick` is when the engine lets go of a thrown weapon."""
        stoop = ((self.dip, 3), (self.pick_up, 6), (self.dip, 3))
        throw = [
            Frame(self.arm_raised, throw_tick - 2, grip=SHOULDERED),
            Frame(self.arm_over, 2, grip=READY),
            Frame(replace(self.lunge, open_hands=True), 5, effects=SWISH),
            Frame(self.arm_down, 4),
            Frame(self.ready, 3),
        ]
        return {
            14: Move("Pick up", [Frame(pose, ticks, exposure=Exposure.FITTED) for pose, ticks in stoop]),
            42: Move("Knife", self.stab(16, KNIFE)),
            43: Move("Pipe", self.swing(24, PIPE, "hit_pipe")),
            44: Move("Weapon throw", throw),
            45: Move("Sword", self.swing(30, SWORD, "hit_blade")),
            46: Move("Kunai", self.stab(12, KUNAI)),
        }

    def stab(self, damage: int, length: int) -> list[Frame]:
        hit = Strike("near fist", damage, weapon_length=length, sound="hit_blade")
        withdrawn = replace(self.lunge, face="calm", yaw=5, hands=((0.7, -0.2, 0.1), self.lunge.hands[1]))
        return [
            Frame(self.arm_back, 4, grip=LEVEL),
            Frame(self.lunge, 6, hit, grip=LEVEL),
            Frame(withdrawn, 3, grip=LEVEL),
            Frame(self.ready, 3, grip=READY),
        ]

    def swing(self, damage: int, length: int, hit_sound: str) -> list[Frame]:
        hit = Strike("near fist", damage, knock_down=True, weapon_length=length, sound=hit_sound)
        return [
            Frame(self.arm_raised, 7, grip=SHOULDERED),
            Frame(self.arm_over, 2, grip=READY),
            Frame(self.lunge, 5, hit, effects=SWISH, grip=LEVEL),
            Frame(self.arm_down, 7, grip=Grip(Aim.DOWN_FORWARD)),
            Frame(self.ready, 4, grip=READY),
        ]
