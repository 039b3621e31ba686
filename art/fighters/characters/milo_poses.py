"""Milo's poses. He is short, so he punches upwards and throws his whole body at anything taller."""

from dataclasses import replace

from art.fighters.characters.agile_weapons import WeaponStyle
from art.fighters.rig import Pose

# fmt: off
STANCE = Pose(
    hip=(-0.06, 0.9), lean=10, curl=4, yaw=44, hip_yaw=44,
    hands=((0.1, -0.6, 0.42), (0.66, -0.12, 0.1)), elbows=((-1, 0, 0.2), (0, -1, 0)),
    feet=((-0.46, 0, 0), (0.4, 0, 0)), knees=((0.7, 0, 0.8), (1, 0.2, 0.3)),
)
SET = replace(STANCE, hip=(-0.04, 0.82), lean=12, curl=6, yaw=38,
              hands=((0.3, -0.36, 0.42), (0.5, -0.02, 0.1)))
DIP = Pose(
    hip=(-0.16, 0.6), lean=36, curl=12, yaw=30, hip_yaw=25,
    hands=((-0.7, -0.4, 0.3), (0.4, -0.5, 0.1)), elbows=((-1, 0.8, 0), (0, -1, 0)),
    feet=((-0.36, 0, 0), (0.26, 0, 0)), knees=((1, 0, 0.5), (1, 0.2, 0.2)),
)
BRAKE = Pose(
    hip=(-0.2, 0.62), lean=-2, curl=18, yaw=56, open_hands=True,
    hands=((-0.8, -0.3, 0.3), (0.8, -0.1, 0.1)), elbows=((-1, 0.8, 0), (0, -1, 0)),
    feet=((-0.3, 0, 0), (0.66, 0, 30)), knees=((1, 0, 0.7), (0.5, 1, 0.2)),
)
PICK_UP = replace(DIP, hip=(-0.16, 0.42), lean=46, curl=22, yaw=12, nod=20, open_hands=True,
                  hands=((0.3, -1, 0.1), (-0.4, -0.3, 0)), elbows=((-1, 0, 0.3), (-1, 0.3, 0)))
GLIDE = Pose(hip=(0, 0.94), lean=18, curl=4, yaw=36, hip_yaw=18, knees=((1, 0, 0.15), (1, 0, 0)),
             elbows=((-1, -0.2, 0.2), (-0.6, -1, 0)))
SPRINT = replace(GLIDE, hip=(0, 0.78), lean=44, curl=12, yaw=26, pelvis_follow=0.8)

JAB = Pose(
    hip=(0.26, 0.86), lean=16, curl=2, yaw=70,
    hands=((0.1, -0.4, 0.42), (1.1, 0.3, 0.1)), feet=((-0.5, 0, -14), (0.62, 0, 0)),
)
JAB_RETURN = replace(JAB, hip=(0.12, 0.85), yaw=56, hands=((0.2, -0.4, 0.42), (0.74, 0.14, 0.1)),
                     feet=((-0.48, 0, 0), (0.5, 0, 0)))
ARM_BACK = replace(SET, hip=(-0.14, 0.8), lean=2, yaw=72, hands=((-0.4, -0.36, 0.3), (0.76, 0.05, 0.1)),
                   elbows=((-1, 0.2, 0.1), (0.2, -1, 0)))
LUNGE = Pose(
    hip=(0.34, 0.82), lean=22, curl=2, yaw=-26, hip_yaw=12, face="shout",
    hands=((1.1, 0.26, -0.1), (-0.6, -0.4, 0)), elbows=((0, -1, 0.3), (-1, 0.4, 0)),
    feet=((-0.56, 0, -36), (0.62, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
ARM_RAISED = replace(ARM_BACK, hip=(-0.1, 0.9), lean=-10, curl=-4, hands=((-0.6, 0.66, 0.2), (0.8, 0, 0.1)),
                     elbows=((-1, -0.4, 0.4), (0.2, -1, 0)))
ARM_OVER = replace(LUNGE, hip=(0.14, 0.9), lean=8, yaw=0, hands=((0.86, 0.5, 0.1), (-0.2, -0.5, 0)),
                   feet=((-0.48, 0, -20), (0.5, 0, 0)))
ARM_DOWN = replace(LUNGE, hip=(0.28, 0.76), lean=30, curl=10, face="calm",
                   hands=((0.66, -0.7, 0), (-0.7, -0.1, 0)))

CHAMBER = Pose(
    hip=(0.14, 0.96), lean=-10, curl=16, yaw=54, hip_yaw=46,
    hands=((-0.1, -0.4, 0.45), (0.5, 0.1, 0.2)),
    feet=((-0.06, 0, 0), (0.5, 0.64, -10)), knees=((0.6, 0, 0.8), (1, 1, 0.1)),
)
WHEEL_KICK = Pose(
    hip=(0.46, 0.98), lean=-44, curl=18, yaw=66, hip_yaw=66, face="shout",
    hands=((-0.8, -0.4, 0.3), (0.66, 0, 0.35)), elbows=((-1, 0.4, 0), (0.4, -1, 0.4)),
    feet=((0.12, 0, 0), (1.7, 1.44, 90)), knees=((0.3, 0, 1), (0, 1, 0.2)),
)
TURNED = Pose(
    hip=(0.2, 0.9), lean=2, curl=6, yaw=-70, hip_yaw=-55, face="back",
    hands=((0.7, -0.4, -0.2), (-0.7, -0.3, -0.2)), elbows=((0.4, -1, 0), (-0.4, -1, 0)),
    feet=((0.3, 0, 0), (-0.26, 0.24, -50)), knees=((1, 0, -0.3), (0.4, 0, -1)),
)
SPIN_KICK = Pose(
    hip=(0.5, 1.3), lean=-40, curl=16, yaw=-16, hip_yaw=-36, face="shout",
    hands=((-0.7, -0.56, 0.3), (0.74, 0.2, 0)), elbows=((-1, 0.4, 0.3), (0.3, -1, 0)),
    feet=((1.7, 1.9, 60), (0.34, 0.56, -50)), knees=((0, 1, 0.3), (1, 0, 0)),
)
SPIN_KICK_END = replace(SPIN_KICK, hip=(0.48, 1.16), lean=-24, feet=((1.6, 1.1, 40), (0.26, 0.3, -35)))

AIR_TUCK = Pose(
    hip=(-0.04, 1), lean=16, curl=14, yaw=36, hip_yaw=25,
    hands=((0.1, -0.7, 0.42), (0.6, 0, 0.1)),
    feet=((-0.14, 0.52, -25), (0.3, 0.58, -5)), knees=((1, 0.4, 0.3), (1, 0.8, 0.1)),
)
AIR_KICK = replace(SPIN_KICK, hip=(0.3, 0.96), feet=((1.6, 1.1, 60), (0.1, 0.3, -50)))
DROP_KICK = Pose(
    hip=(0.36, 0.72), lean=-62, curl=30, yaw=30, hip_yaw=20, pelvis_follow=1, face="shout",
    hands=((-0.7, -0.6, 0.3), (0.5, 0.5, 0)), elbows=((-1, 0.4, 0), (0.6, -1, 0)),
    feet=((1.5, 0.44, 70), (1.5, 0.9, 85)), knees=((0, 1, 0.1), (0, 1, 0)),
)
STOMP = Pose(
    hip=(0.08, 0.94), lean=-4, curl=22, yaw=50, hip_yaw=30, face="shout", open_hands=True,
    hands=((-0.85, 0.4, 0.2), (0.85, 0.4, 0)), elbows=((0, -1, 0), (0, -1, 0)),
    feet=((0.28, -0.06, 20), (0.72, 0.06, 28)), knees=((1, 0.3, 0.3), (1, 0.5, 0)),
)

HOLD = Pose(
    hip=(-0.08, 0.9), lean=6, curl=2, yaw=22, hip_yaw=34,
    hands=((0.86, 0.16, 0), (0.76, 0.36, 0.1)), elbows=((0, -1, 0.4), (0.2, -1, 0)),
    feet=((-0.54, 0, -16), (0.24, 0, 0)), knees=((0.7, 0, 0.8), (1, 0.2, 0.2)),
)
BELT_HOLD = replace(HOLD, hip=(-0.04, 0.84), lean=10, yaw=10, hands=((0.92, -0.1, 0.1), (0.9, 0, 0)))
BODY_BLOW_LOAD = replace(HOLD, hip=(-0.12, 0.84), yaw=66, hands=((-0.4, -0.36, 0.3), (0.8, 0.36, 0.1)),
                         elbows=((-1, 0.2, 0.1), (0.2, -1, 0)))
BODY_BLOW = replace(LUNGE, hip=(0.08, 0.84), lean=16, yaw=-16, hands=((0.9, 0.06, 0), (0.6, 0.4, 0)),
                    elbows=((0, -1, 0.3), (0, -1, 0)), feet=((-0.6, 0, -30), (0.3, 0, 0)))
UPPERCUT = Pose(
    hip=(0.3, 1.36), lean=6, curl=-8, yaw=-14, hip_yaw=10, face="shout",
    hands=((0.8, 0.76, 0), (-0.4, -0.7, 0)), elbows=((1, -0.6, 0.2), (-1, 0.2, 0)),
    feet=((-0.06, 0.4, -50), (0.5, 0.86, -25)), knees=((1, -0.3, 0.2), (1, 0.6, 0)),
)
REAR_BACK = replace(HOLD, hip=(0.02, 0.9), lean=-16, curl=-14, nod=-20, hands=((1, 0.1, 0), (1, 0.2, 0)))
HEADBUTT = Pose(
    hip=(0.04, 1.24), lean=34, curl=16, yaw=18, hip_yaw=15, pelvis_follow=1, nod=40, face="wince",
    hands=((-0.8, -0.5, 0.3), (-0.6, -0.6, 0)), elbows=((-1, 1, 0), (-1, 1, 0)),
    feet=((-0.66, 0.5, -75), (-0.3, 0.46, -55)), knees=((1, -0.6, 0.2), (1, -0.3, 0)),
)

HAUL = replace(HOLD, hip=(-0.14, 0.62), lean=20, curl=6, hands=((0.8, 0.3, 0.1), (0.7, 0.5, 0)),
               feet=((-0.5, 0, 0), (0.34, 0, 0)))
HOIST = replace(HAUL, hip=(0.06, 0.66), lean=-8, curl=-6, face="shout",
                hands=((0.66, 0.6, 0.2), (0.6, 0.7, 0)))
HEAVE = Pose(
    hip=(0.1, 0.84), lean=-30, curl=-24, yaw=20, hip_yaw=20, nod=-40, face="hurt", open_hands=True,
    hands=((-0.5, 0.86, -0.1), (-0.3, 0.95, 0)), elbows=((1, 0.4, 0), (1, 0.4, 0)),
    feet=((-0.36, 0, 0), (0.62, 0, 24)), knees=((1, 0, 0.3), (1, 0.3, 0)),
)
SIT_BACK = Pose(
    hip=(0, 0.14), lean=-44, curl=20, yaw=18, hip_yaw=10, pelvis_follow=1, face="shout",
    hands=((0.9, 0.4, 0.1), (0.9, 0.5, 0)), elbows=((0, -1, 0.3), (0, -1, 0)),
    feet=((0.56, 0.66, 80), (0.7, 0.4, 60)), knees=((-0.3, 1, 0.2), (0, 1, 0)),
)
COILED = Pose(
    hip=(0.1, 0.5), lean=-112, curl=14, yaw=14, hip_yaw=8, pelvis_follow=1,
    nod=-90, face="shout", face_turns=1, open_hands=True,
    hands=((0.7, -0.4, 0.5), (0.7, -0.4, -0.3)), elbows=((0, -0.2, 1), (0, -0.2, -1)),
    feet=((0.3, 1.1, 150), (0.5, 1.04, 140)), knees=((-1, 0.6, 0.2), (-1, 0.8, 0)),
)
FLIP_OVER = replace(COILED, hip=(-0.04, 0.62), lean=-128, curl=20, feet=((-0.56, 1.4, 195), (-0.3, 1.5, 185)),
                    knees=((-1, -0.4, 0.2), (-1, 0, 0)))
SPRING_KICK = Pose(
    hip=(0.36, 1.06), lean=-146, curl=-6, yaw=20, hip_yaw=10, pelvis_follow=1,
    nod=-180, face="shout", face_turns=2, open_hands=True,
    hands=((0.1, -1, 0.3), (0.3, -1, -0.2)), elbows=((1, 0, 0.5), (1, 0, 0)),
    feet=((0.86, 2, 150), (1.1, 1.86, 140)), knees=((-1, 0.5, 0.1), (-1, 0.5, 0)),
)

BACKHAND = replace(JAB, turned=True, face="shout")
HAND_PLANT = Pose(
    hip=(-0.26, 0.8), lean=84, curl=20, yaw=14, hip_yaw=10, pelvis_follow=1, nod=60, open_hands=True,
    hands=((0.1, -1, 0.2), (0.3, -1, 0)), elbows=((-1, 0, 0.3), (-1, 0, 0)),
    feet=((-0.66, 0.5, -90), (-0.5, 0.34, -70)), knees=((0.4, -1, 0.2), (0.6, -1, 0)),
)
DONKEY_KICK = replace(HAND_PLANT, hip=(-0.46, 0.92), lean=100, curl=14, face="shout",
                      feet=((-1.6, 1.1, -105), (-1.5, 0.7, -85)), knees=((0, -1, 0.2), (0, -1, 0)))
DONKEY_KICK_HIGH = replace(DONKEY_KICK, hip=(-0.42, 1.02), lean=112,
                           feet=((-1.4, 1.6, -130), (-1.5, 1.2, -110)))
DONKEY_KICK_TOP = replace(DONKEY_KICK, hip=(-0.3, 1.1), lean=128, feet=((-1, 2, -150), (-1.3, 1.7, -135)))

HANDSTAND = Pose(
    hip=(0, 1.14), lean=178, curl=0, yaw=70, hip_yaw=80, pelvis_follow=1,
    nod=180, face="shout", face_turns=2, open_hands=True,
    hands=((0.3, -1, 0.1), (-0.3, -1, 0)), elbows=((1, 0, 0), (-1, 0, 0)),
    feet=((1.2, 1.4, 95), (-1.2, 1.4, -95)), knees=((0, 1, 0), (0, -1, 0)),
)
HANDSTAND_EDGE_ON = replace(HANDSTAND, yaw=15, hip_yaw=10, feet=((0.6, 1.5, 110), (-0.66, 1.8, -120)),
                            knees=((0.2, 0, 1), (-0.2, 0, -1)))
HANDSTAND_TURN = (
    HANDSTAND,
    HANDSTAND_EDGE_ON,
    replace(HANDSTAND, yaw=-70, face="back", turned=True),
    replace(HANDSTAND_EDGE_ON, turned=True),
)

BALL = Pose(
    hip=(-0.24, 0.8), lean=36, curl=48, yaw=14, hip_yaw=8, nod=90, face="shout", face_turns=-1,
    hands=((0, -0.7, 0.3), (0.1, -0.6, 0)), elbows=((-1, -0.3, 0.5), (-1, -0.3, 0)),
    feet=((0, 0.5, -30), (0.12, 0.52, -25)), knees=((1, 1, 0.2), (1, 1, 0)),
)
DRILL = Pose(
    hip=(0.2, 1.1), lean=-88, curl=0, yaw=20, hip_yaw=20, pelvis_follow=1, nod=-90, face="shout",
    face_turns=1,
    hands=((0.2, 0.2, 0.3), (0.2, 0.3, 0.2)), elbows=((1, 0, 0.4), (1, 0, -0.4)),
    feet=((1.3, 1.06, 70), (1.3, 1.2, 80)), knees=((0, 1, 0), (0, 1, 0)),
)
DRILL_TURN = (
    DRILL,
    replace(DRILL, yaw=80, hip_yaw=70),
    replace(DRILL, yaw=170, hip_yaw=160, face="back", feet=((1.3, 1.06, -80), (1.3, 1.2, -70)),
            hands=((0.2, -0.2, 0.3), (0.2, -0.3, 0.2))),
    replace(DRILL, yaw=-70, hip_yaw=-80, face="back"),
)
# fmt: on

WEAPON_STYLE = WeaponStyle(SET, DIP, PICK_UP, ARM_BACK, ARM_RAISED, ARM_OVER, LUNGE, ARM_DOWN)
