"""Wren's poses. She fights upright and light on her front foot, and does most of it with her legs."""

from dataclasses import replace

from art.fighters.characters.agile_weapons import WeaponStyle
from art.fighters.rig import Pose

# fmt: off
STANCE = Pose(
    hip=(-0.08, 0.88), lean=0, curl=3, wind=(-0.5, -0.8),
    hands=((0.2, -0.34, 0.45), (0.8, 0.1, 0.1)),
    feet=((-0.42, 0, 0), (0.42, 0, -30)), knees=((0.3, 0, 1), (1, 0.2, 0.3)),
)
STRIDE = Pose(
    hip=(0, 0.98), lean=5, curl=0, yaw=46, hip_yaw=20, wind=(-0.7, -0.7),
    hands=((0.08, -0.68, 0.35), (0.42, -0.42, 0.1)), elbows=((-1, -0.2, 0.1), (-0.4, -1, 0)),
)
SET = replace(STANCE, hip=(-0.02, 0.8), lean=8, curl=6, yaw=44, wind=(-0.7, -0.5),
              hands=((0.3, -0.3, 0.45), (0.46, 0.02, 0.1)), feet=((-0.42, 0, 0), (0.44, 0, 0)))
DIP = Pose(
    hip=(-0.06, 0.56), lean=26, curl=8, yaw=40, hip_yaw=30, wind=(-0.7, 0.3),
    hands=((-0.6, -0.6, 0.3), (0.5, -0.4, 0.1)), elbows=((-1, 0.6, 0), (0, -1, 0)),
    feet=((-0.4, 0, -20), (0.32, 0, 0)), knees=((1, 0, 0.6), (1, 0.2, 0.2)),
)
PICK_UP = replace(DIP, hip=(-0.14, 0.36), lean=44, curl=24, yaw=15, nod=20, open_hands=True,
                  wind=(-0.3, -0.8),
                  hands=((0.2, -1, 0.1), (-0.1, -0.5, 0)), elbows=((-1, 0, 0.3), (-1, 0.3, 0)))

JAB = Pose(
    hip=(0.12, 0.8), lean=12, curl=2, yaw=72, wind=(-1, -0.2),
    hands=((0.2, -0.36, 0.42), (1.1, 0.06, 0.1)), feet=((-0.46, 0, -16), (0.5, 0, 0)),
)
JAB_RETURN = replace(JAB, hip=(0.06, 0.81), yaw=60, wind=(-0.9, -0.5),
                     hands=((0.26, -0.34, 0.42), (0.74, 0.04, 0.1)))

CHAMBER = Pose(
    hip=(0.06, 0.96), lean=-12, curl=12, yaw=60, hip_yaw=50, wind=(-0.6, -0.6),
    hands=((0.2, -0.3, 0.45), (0.5, 0.1, 0.2)),
    feet=((-0.14, 0, 0), (0.34, 0.68, -55)), knees=((0.6, 0, 0.8), (1, 1, 0.1)),
)
MID_KICK = Pose(
    hip=(0.22, 0.96), lean=-42, curl=16, yaw=70, hip_yaw=68, wind=(-1, -0.2),
    hands=((0.08, -0.3, 0.5), (0.56, -0.02, 0.35)), elbows=((-1, -0.6, 0), (0.4, -1, 0.4)),
    feet=((-0.1, 0, 0), (1.4, 1.16, 16)), knees=((0.3, 0, 1), (0, 1, 0.2)),
)
LOW_KICK = replace(MID_KICK, hip=(0.18, 0.92), lean=-26, feet=((-0.14, 0, 0), (1.3, 0.6, -14)))
HIGH_KICK = replace(MID_KICK, lean=-52, curl=18, face="shout", wind=(-1, 0.1),
                    feet=((-0.06, 0, 0), (1.2, 1.7, 40)))
RECOIL = replace(MID_KICK, hip=(0.18, 0.96), lean=-32, feet=((-0.1, 0, 0), (0.56, 0.78, -70)),
                 knees=((0.3, 0, 1), (1, 1, 0.2)), wind=(-0.8, -0.5))
SIDE_KICK = replace(MID_KICK, hip=(0.34, 0.94), lean=-58, curl=18, face="shout", wind=(-1, 0.3),
                    hands=((-0.7, -0.6, 0.3), (0.8, -0.1, 0.35)), feet=((-0.08, 0, 0), (1.6, 1.3, 85)))
TURNED = Pose(
    hip=(0.1, 0.88), lean=-2, curl=4, yaw=-70, hip_yaw=-55, face="back", wind=(-0.3, -0.8),
    hands=((0.1, -0.4, -0.4), (-0.2, -0.3, -0.4)), elbows=((1, -0.6, 0), (-1, -0.6, 0)),
    feet=((0.2, 0, -14), (-0.24, 0.3, -70)), knees=((1, 0, -0.3), (0.4, 0, -1)),
)
AXE_RAISED = Pose(
    hip=(0.14, 1.04), lean=-30, curl=8, yaw=10, hip_yaw=-20, wind=(-0.6, -0.6),
    hands=((-0.8, -0.4, 0.3), (0.8, -0.2, 0)), elbows=((-1, 0.4, 0.3), (0.3, -1, 0)),
    feet=((0.6, 2.1, 70), (0.02, 0, -18)), knees=((-1, 0.3, 0.3), (1, 0, 0)),
)
AXE_FALL = replace(AXE_RAISED, hip=(0.26, 0.96), lean=-22, curl=20, face="shout", wind=(-0.8, 0.6),
                   feet=((1.5, 1.1, 55), (0.02, 0, 0)), knees=((0, 1, 0.2), (1, 0, 0)))
AXE_LANDED = replace(DIP, hip=(0.1, 0.62), yaw=5, hip_yaw=0, wind=(-0.9, 0.3),
                     feet=((0.96, 0, 30), (-0.1, 0, -10)), knees=((0.4, 1, 0.2), (1, 0, 0)))

AIR_TUCK = Pose(
    hip=(0, 1), lean=10, curl=14, hip_yaw=25, wind=(-0.8, -0.4),
    hands=((0.26, -0.36, 0.42), (0.55, 0, 0.1)),
    feet=((-0.12, 0.56, -70), (0.24, 0.64, -55)), knees=((1, 0.4, 0.3), (1, 0.8, 0.1)),
)
SPLIT_KICK = Pose(
    hip=(0.1, 0.92), lean=0, curl=-4, yaw=66, hip_yaw=60, face="shout", open_hands=True, wind=(-0.7, 0.5),
    hands=((-0.9, 0.3, 0.2), (0.9, 0.3, 0)), elbows=((0, -1, 0), (0, -1, 0)),
    feet=((-1.2, 0.66, -150), (1.4, 1.14, 8)), knees=((0, -1, 0.3), (0, 1, 0)),
)
FLYING_KICK = Pose(
    hip=(0.18, 0.86), lean=-30, curl=18, yaw=62, hip_yaw=60, face="shout", wind=(-1, 0.3),
    hands=((-0.85, -0.05, 0.3), (0.45, -0.1, 0.3)), elbows=((0, -1, 0), (0.3, -1, 0)),
    feet=((0.16, 0.46, -90), (1.4, 0.56, -8)), knees=((1, 0, 1), (0, 1, 0)),
)
STOMP = replace(FLYING_KICK, hip=(0.1, 0.98), lean=-6, curl=20, hip_yaw=30, wind=(-0.5, 1),
                hands=((-0.8, 0.3, 0.3), (0.6, 0.3, 0.1)), feet=((0.02, 0.66, -80), (0.66, 0.02, -25)),
                knees=((1, 0.5, 0.5), (1, 0.5, 0)))

HOLD = Pose(
    hip=(0.06, 0.84), lean=10, curl=6, yaw=26, hip_yaw=36,
    hands=((0.84, -0.02, 0), (0.74, 0.14, 0.1)), elbows=((0, -1, 0.4), (0.2, -1, 0)),
    feet=((-0.46, 0, -10), (0.36, 0, 0)), knees=((0.7, 0, 0.8), (1, 0.2, 0.2)),
)
WAIST_LOCK = replace(HOLD, hip=(-0.14, 0.8), lean=12, yaw=12, hands=((0.8, -0.3, 0.2), (0.7, -0.3, 0)),
                     feet=((-0.56, 0, -10), (0.16, 0, 0)))
KNEE_LOAD = replace(HOLD, hip=(-0.02, 0.82), lean=20, feet=((-0.7, 0, -50), (0.3, 0, 0)),
                    knees=((1, -0.5, 0.2), (1, 0, 0)))
KNEE = replace(HOLD, hip=(0.3, 1), lean=-14, curl=20, yaw=14, hip_yaw=-10, face="shout", wind=(-1, 0.1),
               hands=((0.7, -0.24, 0.1), (0.7, -0.1, 0)), feet=((0.4, 0.74, -85), (0.18, 0, -20)),
               knees=((1, 0.7, 0.2), (1, 0, 0)))
SKY_KICK = replace(AXE_RAISED, hip=(0.3, 1.04), lean=-40, face="shout", wind=(-0.8, 0.2),
                   feet=((0.98, 2, 55), (0.14, 0, -22)))

COLLAR_PULL = replace(HOLD, hip=(-0.36, 0.72), lean=0, curl=12, hands=((0.86, 0.06, 0.1), (0.8, 0.2, 0)),
                      feet=((-0.62, 0, -10), (0.22, 0, 14)))
SIT_BACK = Pose(
    hip=(-0.08, 0.28), lean=-46, curl=16, yaw=20, hip_yaw=10, pelvis_follow=1, face="shout", wind=(0.2, 0.9),
    hands=((0.9, 0.4, 0.1), (0.9, 0.5, 0)), elbows=((0, -1, 0.3), (0, -1, 0)),
    feet=((0.6, 0.8, 80), (0.34, 0, 0)), knees=((-0.3, 1, 0.2), (0.6, 1, 0)),
)
FOOT_LIFT = Pose(
    hip=(-0.06, 0.14), lean=-96, curl=8, yaw=16, hip_yaw=8, pelvis_follow=1.2,
    nod=-90, face="shout", face_turns=1, wind=(-1, -0.3),
    hands=((-0.2, 0.9, 0.2), (-0.1, 0.9, 0)), elbows=((1, 0, 0.4), (1, 0, 0)),
    feet=((-0.36, 1.06, 165), (0.5, 0, 0)), knees=((-1, 0, 0.2), (0, 1, 0)),
)
FOOT_LAUNCH = replace(FOOT_LIFT, hip=(-0.14, 0.3), lean=-116, curl=14, pelvis_follow=1, open_hands=True,
                      hands=((-0.8, 0.6, 0.3), (-0.7, 0.7, 0)), feet=((-0.7, 1.2, 130), (0.5, 0.7, 40)))
SUPLEX_LOAD = replace(WAIST_LOCK, hip=(0.16, 0.62), lean=22, feet=((-0.3, 0, -10), (0.44, 0, 0)))
SUPLEX_LIFT = Pose(
    hip=(0.16, 0.64), lean=-46, curl=-18, yaw=14, hip_yaw=10, nod=-40, face="hurt", wind=(0.1, -0.8),
    hands=((0.56, 0.4, 0.3), (0.5, 0.5, 0)), elbows=((0, -1, 0.6), (0, -1, 0)),
    feet=((0.1, 0, -24), (0.5, 0, -10)), knees=((1, 0, 0.3), (1, 0, 0)),
)
BRIDGE = Pose(
    hip=(0.1, 0.74), lean=-84, curl=-36, yaw=10, hip_yaw=6, pelvis_follow=0.8,
    nod=-170, face="shout", face_turns=2, wind=(0.8, -0.6),
    hands=((-0.8, 0.2, 0.3), (-0.8, 0.3, 0)), elbows=((0.3, 1, 0.6), (0.3, 1, 0)),
    feet=((0.46, 0, -34), (0.64, 0, -30)), knees=((1, 1, 0.2), (1, 1, 0)),
)
REAP_LOAD = replace(HOLD, hip=(-0.2, 0.94), lean=-6, curl=14, hip_yaw=0,
                    hands=((0.6, 0.1, 0.2), (0.5, 0.2, 0)),
                    feet=((0.62, 0.6, -10), (-0.26, 0, 0)), knees=((0.5, 1, 0.2), (1, 0, 0)))
REAP = Pose(
    hip=(0.1, 0.92), lean=52, curl=12, yaw=0, hip_yaw=5, pelvis_follow=1, face="shout", wind=(-0.8, 0.7),
    hands=((0.6, -0.7, 0.1), (0.7, -0.6, 0)), elbows=((-1, 0, 0.3), (-1, 0, 0)), open_hands=True,
    feet=((-1, 1.1, -160), (0.14, 0, 0)), knees=((0, -1, 0.2), (1, 0, 0)),
)
PIN = replace(REAP, hip=(0.1, 0.44), lean=44, curl=16, pelvis_follow=0.5, wind=(-0.6, 0.2),
              hands=((0.5, -0.9, 0.1), (-0.7, 0.2, 0)), feet=((-0.66, 0, -62), (0.46, 0, 0)),
              knees=((1, -0.8, 0.2), (1, 0.6, 0.1)))

GATHER = Pose(
    hip=(-0.2, 0.74), lean=-4, curl=8, yaw=95, hip_yaw=60, open_hands=True, wind=(-0.2, -0.6),
    hands=((-0.3, -0.5, 0.3), (-0.5, -0.4, 0.5)), elbows=((-1, 0.2, 0), (0.3, -1, 0.6)),
    feet=((-0.52, 0, 0), (0.56, 0, 0)), knees=((0, 0, 1), (1, 0.4, 0.2)),
)
PALM = Pose(
    hip=(0.16, 0.66), lean=16, curl=0, yaw=-24, hip_yaw=15, face="shout", open_hands=True, wind=(-1.6, 0.5),
    hands=((1.1, 0.04, -0.1), (-0.95, 0.1, 0)), elbows=((0, -1, 0.3), (0, -1, 0)),
    feet=((-0.7, 0, -36), (0.56, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
PALM_DRIVE = replace(PALM, hip=(0, 0.7), lean=8, yaw=24, wind=(-0.9, -0.2),
                     hands=((0.6, -0.24, 0.1), (-0.3, -0.5, 0)), elbows=((-1, -1, 0.3), (-1, 0, 0)))

SWEEP = Pose(
    hip=(-0.16, 0.34), lean=44, curl=10, yaw=40, hip_yaw=40, pelvis_follow=1, open_hands=True,
    wind=(-0.9, -0.1),
    hands=((0.1, -0.9, 0.2), (0.4, -0.7, 0)), elbows=((-1, 0, 0.3), (-1, 0, 0)),
    feet=((-1.3, 0.02, -150), (0.06, 0, -24)), knees=((0, -1, 0.3), (1, 0.6, 0.1)),
)
MULE_KICK = replace(SWEEP, hip=(-0.2, 0.8), lean=72, curl=10, face="shout",
                    hands=((0.2, -0.9, 0.2), (0.7, -0.6, 0)), feet=((-1.3, 0.9, -110), (-0.04, 0, 0)))
SCORPION_KICK = replace(MULE_KICK, hip=(-0.18, 0.94), lean=92, curl=6, wind=(-0.8, 0.4),
                        feet=((-1.1, 1.56, -190), (-0.06, 0, 0)))

# Flips turn these about the waist.
BALL = Pose(
    hip=(-0.14, 0.9), lean=30, curl=44, yaw=20, hip_yaw=10, nod=80, face_turns=-1, wind=(-1, 0.2),
    hands=((0.2, -0.7, 0.2), (0.3, -0.6, 0)), elbows=((-1, -0.3, 0.5), (-1, -0.3, 0)),
    feet=((0, 0.62, -60), (0.1, 0.66, -55)), knees=((1, 1, 0.2), (1, 1, 0)),
)
SCISSORS = Pose(
    hip=(0, 1), lean=-12, curl=-14, yaw=26, hip_yaw=0, face="shout", open_hands=True, wind=(-0.3, -0.9),
    hands=((-0.6, 0.6, 0.4), (-0.3, 0.9, -0.2)), elbows=((-1, -0.5, 0.4), (1, 0, 0)),
    feet=((0.96, 0.4, -30), (-0.4, 0.14, -100)), knees=((0.5, 1, 0.1), (1, -0.5, 0)),
)
HEEL_DROP = replace(AXE_FALL, hip=(0.1, 0.9), feet=((1.3, 0.9, 50), (-0.1, 0.36, -80)),
                    knees=((0, 1, 0.2), (1, 0, 0)))

# The near hand holds the weapon.
ARM_BACK = replace(SET, hip=(-0.1, 0.8), lean=0, yaw=74, hands=((-0.3, -0.36, 0.3), (0.76, 0.05, 0.1)),
                   elbows=((-1, 0.2, 0.1), (0.2, -1, 0)))
ARM_RAISED = replace(ARM_BACK, lean=-8, curl=-4, hands=((-0.26, 0.72, 0.2), (0.8, -0.05, 0.1)),
                     elbows=((-1, 0, 0.4), (0.2, -1, 0)))
ARM_OVER = replace(PALM, hip=(0.08, 0.78), lean=8, yaw=10, open_hands=False, wind=(-0.9, -0.3),
                   hands=((0.8, 0.6, 0.1), (-0.1, -0.5, 0)), elbows=((0.5, -1, 0.3), (-1, 0, 0)),
                   feet=((-0.5, 0, -20), (0.5, 0, 0)))
LUNGE = replace(PALM, hip=(0.18, 0.72), lean=20, curl=4, open_hands=False, wind=(-1, 0.2),
                hands=((1.1, -0.04, -0.1), (-0.6, -0.4, 0)), elbows=((0, -1, 0.3), (-1, 0.4, 0)))
ARM_DOWN = replace(LUNGE, lean=26, curl=10, face="calm", wind=(-0.7, 0.4),
                   hands=((0.6, -0.76, 0), (-0.7, -0.1, 0)))
# fmt: on

WEAPON_STYLE = WeaponStyle(SET, DIP, PICK_UP, ARM_BACK, ARM_RAISED, ARM_OVER, LUNGE, ARM_DOWN)
