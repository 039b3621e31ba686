"""Moss's holds, suplexes and drops."""

from dataclasses import replace

from art.fighters.effects import Arc, Puff
from art.fighters.flourishes import ShockWave
from art.fighters.logic import Throw, shake, sound
from art.fighters.moves import Box, Exposure, Frame, Move, Strike
from art.fighters.poses import KNEELING
from art.fighters.rig import Pose

# fmt: off
COLLAR = Pose(
    hip=(-0.2, 0.86), lean=6, curl=6, yaw=44,
    hands=((0.5, -0.5, 0.3), (0.58, 0.1, 0.15)), elbows=((-1, -0.6, 0.3), (0.3, -1, 0)),
    feet=((-0.68, 0, 0), (0.3, 0, 0)),
)
BEAR_HUG = replace(COLLAR, lean=8, yaw=18, hip_yaw=35, hands=((0.85, -0.4, 0), (0.7, -0.36, 0.3)),
                   elbows=((-0.4, -1, 0.4), (0, -1, 0)))
SQUAT = replace(BEAR_HUG, hip=(-0.34, 0.56), lean=8, curl=6, hands=((0.85, -0.15, 0), (0.7, -0.1, 0.3)),
                knees=((0.7, 0, 1), (1, 0.3, 0.2)))
WAIST_LOCK = replace(SQUAT, hip=(-0.06, 0.66), lean=22, hands=((0.85, -0.26, 0), (0.7, -0.2, 0.3)),
                     feet=((-0.56, 0, 0), (0.36, 0, 0)))
HEAVE = Pose(
    hip=(0, 0.9), lean=-20, curl=-14, yaw=24, hip_yaw=30, nod=-30, face="shout",
    hands=((0.66, 0.45, 0.05), (0.5, 0.5, 0.3)), elbows=((1, -0.8, 0.4), (1, -0.6, 0)),
    feet=((-0.44, 0, -14), (0.3, 0, 0)), knees=((1, 0, 0.5), (1, 0.2, 0.1)),
)
LIFT = replace(HEAVE, hip=(0.08, 0.8), lean=-30, hands=((0.55, -0.05, 0.05), (0.45, 0.05, 0.3)),
               elbows=((0.2, -1, 0.4), (0.4, -1, 0)))
TOSS = replace(HEAVE, hip=(-0.06, 0.84), lean=-40, curl=-22, nod=-70, face_turns=1, open_hands=True,
               hands=((-0.3, 0.9, 0.1), (-0.3, 0.9, 0.1)), elbows=((1, 0.3, 0.3), (1, 0.3, 0)),
               feet=((-0.3, 0, -30), (0.3, 0, -20)))
BRIDGE = Pose(
    hip=(-0.2, 0.68), lean=-84, curl=-46, yaw=14, hip_yaw=14, pelvis_follow=0.85,
    nod=-120, face="shout", face_turns=1,
    hands=((-0.6, 0.45, 0.1), (-0.62, 0.4, 0)), elbows=((0.5, 1, 0.4), (0.5, 1, 0)),
    feet=((0.2, 0, -24), (0.44, 0, -20)), knees=((1, 0.8, 0.2), (1, 0.8, 0)),
)
FLEX = Pose(
    hip=(0, 0.84), lean=0, curl=2, yaw=82, hip_yaw=70, face="shout", turned=True,
    hands=((-0.46, 0.4, 0.1), (0.46, 0.4, 0.1)), elbows=((-1, -1, 0), (1, -1, 0)),
    feet=((-0.5, 0, 0), (0.5, 0, 0)),
)

CARRY = replace(BEAR_HUG, hip=(-0.12, 1), lean=-2, feet=((-0.5, 0.3, -55), (0.16, 0.42, -30)),
                knees=((1, -0.2, 0.4), (1, 0.6, 0.1)))
PRESS = replace(CARRY, hip=(0.1, 0.94), lean=-4, curl=-2, yaw=66, face="shout", open_hands=True,
                hands=((-0.1, 0.82, 0.1), (0.2, 0.82, 0.1)), elbows=((-1, 0, 0.2), (1, 0, 0)))
SPIKE = replace(CARRY, lean=26, curl=20, yaw=10, face="shout", open_hands=True,
                hands=((0.92, -0.3, 0), (0.85, -0.15, 0.2)), feet=((-0.72, 0.46, -85), (-0.1, 0.4, -50)))
KNEE_OUT = replace(CARRY, hip=(-0.06, 0.9), face="shout", feet=((-0.5, 0.16, -70), (0.5, 0.42, -10)))
KNEE_DOWN = replace(KNEELING, hip=(-0.04, 0.5), lean=6, curl=8, yaw=24, face="shout",
                    hands=((0.85, -0.1, 0), (0.7, -0.05, 0.3)), elbows=((-0.2, -1, 0.4), (0, -1, 0)),
                    feet=((-0.62, 0, -62), (0.56, 0, 0)))

FIST_BACK = replace(COLLAR, lean=0, yaw=68, hands=((-0.3, -0.5, 0.3), (0.66, 0.1, 0.1)),
                    elbows=((-1, 0.4, 0.1), (0.3, -1, 0)))
GUT_PUNCH = replace(COLLAR, hip=(-0.08, 0.78), lean=14, yaw=4, hip_yaw=25, face="shout",
                    hands=((0.72, -0.36, 0), (0.6, 0.15, 0.1)), elbows=((-0.4, -1, 0.2), (0.3, -1, 0)),
                    feet=((-0.7, 0, -30), (0.3, 0, 0)), knees=((1, -0.4, 0.3), (1, 0.2, 0.1)))
FIST_HIGH = replace(FIST_BACK, hip=(-0.2, 0.94), lean=-6, curl=-4, hands=((-0.15, 0.8, 0.2), (0.75, 0, 0.1)),
                    elbows=((-1, 0, 0.2), (0.3, -1, 0)))
CLUB = replace(GUT_PUNCH, lean=20, curl=14, yaw=-16, hands=((0.9, -0.15, 0), (-0.3, -0.5, 0)),
               elbows=((0, -1, 0.3), (-1, 0.3, 0)))
HEAD_LOCK = replace(BEAR_HUG, hip=(-0.2, 0.84), hands=((0.7, -0.22, 0), (0.55, -0.1, 0.3)))
WRENCH_UP = replace(HEAD_LOCK, hip=(-0.1, 0.96), lean=-6, curl=-2, face="wince",
                    hands=((0.82, -0.34, 0), (0.7, -0.25, 0.3)), feet=((-0.56, 0, -30), (0.3, 0, -14)))
WRENCH_DOWN = replace(KNEE_DOWN, lean=22, curl=14, hands=((0.66, -0.36, 0), (0.5, -0.3, 0.3)))
# fmt: on

FITTED = Exposure.FITTED
SHOUT = sound(16, "shout_heavy")

GRAPPLES = {
    3: Move("Jump with a victim", [Frame(CARRY, 40, exposure=Exposure.TUCKED)]),
    4: Move("Grab front", [Frame(COLLAR, 12)]),
    5: Move("Grab back", [Frame(BEAR_HUG, 12)]),
    24: Move(
        "Overhead toss",
        [Frame(SQUAT, 16), Frame(HEAVE, 4), Frame(TOSS, 6), Frame(FLEX, 20), Frame(COLLAR, 4)],
        [SHOUT, sound(26, "thud"), shake(26, 8)],
        Throw(18, {0: (-16, 0), 16: (-32, -32), 20: (-72, -40), 26: (-104, 0), 46: (-104, 0)}, (0, 2), 34),
    ),
    25: Move(
        "Bridging suplex",
        [
            Frame(WAIST_LOCK, 16),
            Frame(LIFT, 4),
            Frame(BRIDGE, 6, exposure=FITTED, effects=(ShockWave(30, 22, ahead=-56),)),
            Frame(BRIDGE, 20, exposure=FITTED),
            Frame(SQUAT, 4),
        ],
        [SHOUT, sound(20, "thud"), shake(20)],
        Throw(20, {0: (-8, 0), 16: (32, -32), 20: (80, 0), 40: (88, 0)}, (0, 2), 62, from_behind=True),
    ),
    33: Move(
        "Gut punch",
        [Frame(FIST_BACK, 6), Frame(GUT_PUNCH, 6, Strike("near fist", 10)), Frame(COLLAR, 6)],
    ),
    34: Move(
        "Gut punch and club",
        [
            Frame(FIST_BACK, 5),
            Frame(GUT_PUNCH, 6, Strike("near fist", 12)),
            Frame(FIST_BACK, 3),
            Frame(FIST_HIGH, 8),
            Frame(CLUB, 4, Strike("near fist", 16, knock_down=True), effects=(Arc("near fist", 95, 11),)),
            Frame(CLUB, 8),
            Frame(COLLAR, 4),
        ],
    ),
    39: Move(
        "Neck breaker",
        [
            Frame(HEAD_LOCK, 6),
            Frame(WRENCH_UP, 12),
            Frame(
                WRENCH_DOWN,
                5,
                Strike(Box(8, 42, 20, 72), 28, knock_down=True),
                FITTED,
                (Arc("near fist", 90, 11), Puff(-30, 3, 5)),
            ),
            Frame(WRENCH_DOWN, 9, exposure=FITTED),
            Frame(SQUAT, 5),
        ],
        [sound(14, "shout_heavy")],
    ),
    40: Move(
        "Air throw",
        [Frame(PRESS, 10), Frame(SPIKE, 4, effects=(Arc("near fist", 100, 12),)), Frame(SPIKE, 16)],
        [sound(4, "shout_heavy")],
        Throw(22, {0: (-24, -88), 10: (16, -32)}, (2, 2), 40),
    ),
    41: Move(
        "Atomic drop",
        [
            Frame(KNEE_OUT, 1),
            Frame(
                KNEE_DOWN, 5, Strike(Box(0, 48, 0, 60), 70, knock_down=True), FITTED, (ShockWave(40, 24, 8),)
            ),
            Frame(KNEE_DOWN, 10, exposure=FITTED, effects=(Puff(-38, 4, 5), Puff(48, 4, 5))),
            Frame(KNEELING, 8, exposure=FITTED),
            Frame(SQUAT, 5),
        ],
        [sound(1, "stomp"), shake(1, 16)],
    ),
}
