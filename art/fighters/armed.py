"""A player's attacks with each kind of weapon, for any physique."""

from dataclasses import replace

from art.fighters.effects import Arc
from art.fighters.moves import Frame, Move, Strike
from art.fighters.rig import Pose
from art.fighters.weapons import KNIFE, KUNAI, PIPE, SWORD, Aim, Grip

# fmt: off
DRAWN_BACK = Pose(
    hip=(-0.1, 0.82), lean=2, curl=6, yaw=66,
    hands=((-0.1, -0.52, 0.35), (0.7, 0, 0.1)), elbows=((-1, 0.2, 0.1), (0.2, -1, 0)),
)
THRUST = Pose(
    hip=(0.14, 0.76), lean=18, curl=8, yaw=-20, hip_yaw=18, face="shout",
    hands=((1.05, -0.1, -0.1), (-0.4, -0.5, 0)), elbows=((0, -1, 0.3), (-1, 0.3, 0)),
    feet=((-0.62, 0, -38), (0.44, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
WITHDRAWN = replace(THRUST, hip=(0.04, 0.8), lean=10, yaw=20, hip_yaw=35, face="calm",
                    hands=((0.55, -0.36, 0.15), (0.35, -0.25, 0.1)), elbows=((-0.6, -1, 0.2), (0, -1, 0)),
                    feet=((-0.54, 0, -18), (0.44, 0, 0)))
RAISED = Pose(
    hip=(-0.1, 0.88), lean=-4, curl=2, yaw=64,
    hands=((-0.3, 0.42, 0.2), (0.66, -0.1, 0.1)), elbows=((-1, -0.6, 0.2), (0.2, -1, 0)),
)
COCKED = replace(RAISED, hip=(-0.16, 0.88), lean=-10, curl=-4, yaw=72,
                 hands=((-0.3, 0.7, 0.1), (0.85, 0.1, 0.1)), feet=((-0.52, 0, 0), (0.44, 0, 16)))
OVER = replace(THRUST, hip=(0.06, 0.82), lean=10, curl=6, yaw=0, hands=((0.86, 0.4, 0), (0, -0.55, 0)))
FOLLOWED_THROUGH = replace(THRUST, hip=(0.12, 0.7), lean=24, curl=14,
                           hands=((0.66, -0.66, 0), (-0.55, -0.35, 0)))
# fmt: on


def weapon_moves(release_tick: int) -> dict[int, Move]:
    """Slots 42-46. A thrown weapon leaves the hand on `release_tick`."""
    forward = Grip(Aim.FORWARD)
    throw = [
        Frame(RAISED, release_tick // 2, grip=Grip(Aim.UP)),
        Frame(COCKED, release_tick - release_tick // 2, grip=Grip(Aim.UP_BACK)),
        Frame(replace(THRUST, open_hands=True), 4, effects=(Arc("near fist", 70),)),
        Frame(replace(FOLLOWED_THROUGH, open_hands=True), 6),
        Frame(WITHDRAWN, 4),
    ]
    knife = [Frame(DRAWN_BACK, 4, grip=forward), Frame(WITHDRAWN, 2, grip=forward)]
    kunai = [Frame(RAISED, 3, grip=Grip(Aim.UP)), Frame(OVER, 2, grip=Grip(Aim.UP_FORWARD))]
    return {
        42: Move("Knife stab", knife + _stab(16, KNIFE)),
        43: Move("Pipe swing", _swing(24, PIPE, "hit_pipe")),
        44: Move("Weapon throw", throw),
        45: Move("Sword cut", _swing(30, SWORD, "hit_blade")),
        46: Move("Kunai stab", kunai + _stab(12, KUNAI)),
    }


def _stab(damage: int, length: int) -> list[Frame]:
    hit, grip = Strike("near fist", damage, weapon_length=length, sound="hit_blade"), Grip(Aim.FORWARD)
    return [Frame(THRUST, 5, hit, grip=grip), Frame(THRUST, 3, grip=grip), Frame(WITHDRAWN, 5, grip=grip)]


def _swing(damage: int, length: int, sound: str) -> list[Frame]:
    hit = Strike("near fist", damage, knock_down=True, weapon_length=length, sound=sound)
    trail = Arc("near fist", 50, width=12, beyond=length - 6)
    return [
        Frame(RAISED, 4, grip=Grip(Aim.UP_BACK)),
        Frame(COCKED, 6, grip=Grip(Aim.BACK)),
        Frame(OVER, 2, grip=Grip(Aim.UP_FORWARD)),
        Frame(THRUST, 3, hit, effects=(trail,), grip=Grip(Aim.FORWARD)),
        Frame(THRUST, 2, hit, grip=Grip(Aim.FORWARD)),
        Frame(FOLLOWED_THROUGH, 9, grip=Grip(Aim.DOWN_FORWARD)),
        Frame(WITHDRAWN, 5, grip=Grip(Aim.FORWARD)),
    ]
