"""Dex's vault, throws and blows in a hold."""

from dataclasses import replace

from art.fighters.effects import Arc, Puff
from art.fighters.grappling import HOLD_BACK, HOLD_FRONT
from art.fighters.logic import Throw, sound
from art.fighters.moves import Box, Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH, DROP, KNEELING, LYING, PROPPED_UP, RISE, SITTING, TUCK
from art.fighters.rig import Pose

# fmt: off
SPRING = replace(RISE, lean=16, hands=((0.9, 0.1, 0.1), (0.75, 0.2, 0.1)), elbows=((0, -1, 0.3), (0, -1, 0)))
HANDSPRING = replace(TUCK, lean=6, curl=6, yaw=30, spin=75, centred=True, shift=(-6, 26), open_hands=True,
                     hands=((0.9, 0.35, 0.1), (0.7, 0.4, 0.1)), elbows=((0, -1, 0.3), (0, -1, 0)))
HANDSTAND = replace(HANDSPRING, spin=150, shift=(-4, 28), hands=((0.55, 0.8, 0.1), (0.4, 0.85, 0.1)))

GRIP_LOW = Pose(
    hip=(-0.2, 0.68), lean=6, curl=8, yaw=24, hip_yaw=40,
    hands=((0.85, -0.2, 0.1), (0.66, 0.15, 0.2)), elbows=((-0.3, -1, 0.3), (0.4, -1, 0)),
    feet=((-0.64, 0, 0), (0.32, 0, 0)), knees=((0.7, 0, 1), (1, 0.2, 0.3)),
)
SHOULDER = replace(GRIP_LOW, hip=(-0.14, 0.7), lean=22, curl=22, yaw=40, face="shout", turned=True,
                   hands=((0.1, 0.4, 0.3), (0.1, 0.5, 0.3)), elbows=((1, -0.6, 0.3), (1, -0.4, 0)))
HURL = Pose(
    hip=(-0.24, 0.72), lean=26, curl=16, yaw=6, hip_yaw=20, face="shout", turned=True, open_hands=True,
    hands=((0.9, 0.2, 0), (0.8, -0.1, 0.2)), elbows=((0, -1, 0.3), (0, -1, 0)),
    feet=((-0.66, 0, -44), (0.4, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
HURLED = replace(HURL, hip=(-0.06, 0.72), lean=34, curl=20, hands=((0.6, -0.72, 0), (-0.5, -0.4, 0)),
                 elbows=((-0.5, -1, 0.3), (-1, 0.5, 0)))

WAIST_LOCK = replace(HOLD_BACK, hip=(0, 0.66), lean=20, curl=10,
                     hands=((0.85, -0.3, 0.05), (0.7, -0.25, 0.3)),
                     feet=((-0.5, 0, 0), (0.36, 0, 0)), knees=((0.8, 0, 0.8), (1, 0.2, 0.2)))
HEAVE = replace(WAIST_LOCK, hip=(-0.14, 0.84), lean=-14, curl=-4, face="shout",
                hands=((0.7, -0.2, 0.05), (0.55, -0.15, 0.3)))
HOIST = replace(HEAVE, hip=(0, 0.9), lean=-20, curl=-12, nod=-30,
                hands=((0.66, 0.2, 0.1), (0.5, 0.3, 0.2)), elbows=((1, -0.6, 0.3), (1, -0.5, 0)),
                feet=((-0.36, 0, -30), (0.36, 0, -20)))
TOPPLE = replace(HOIST, hip=(0.14, 0.52), lean=-58, curl=-6, pelvis_follow=1, nod=-60, face_turns=1,
                 hands=((0.15, 0.6, 0.2), (0.1, 0.7, 0.1)), feet=((0.5, 0, 0), (0.9, 0.16, 30)),
                 knees=((1, 1, 0.2), (0.4, 1, 0)))
BACK_DROP = replace(LYING, face="shout", open_hands=False, hands=((-0.1, 0.5, 0.4), (0.1, 0.6, 0)),
                    elbows=((1, 0.3, 0.5), (1, 0.3, 0)), feet=((0.66, 0, 0), (0.86, 0.5, 40)), shift=(6, 0))

KNEE_LOAD = replace(HOLD_FRONT, hip=(-0.08, 0.82), lean=14, feet=((-0.7, 0, -40), (0.4, 0, 0)),
                    knees=((1, -0.4, 0.3), (1, 0.2, 0.2)))
KNEE = Pose(
    hip=(0.3, 0.98), lean=-14, curl=20, yaw=14, hip_yaw=-10, face="shout",
    hands=((0.8, -0.2, 0.05), (0.72, 0, 0.2)), elbows=((-0.2, -1, 0.3), (0.2, -1, 0)),
    feet=((0.52, 0.68, -70), (0.2, 0, -18)), knees=((1, 0.7, 0.1), (1, 0, 0)),
)
ELBOW_LOAD = replace(HOLD_FRONT, hip=(-0.04, 0.78), yaw=66, hands=((0.05, -0.4, 0.35), (0.8, 0, 0.1)),
                     elbows=((-1, 0, 0.1), (0.2, -1, 0)))
ELBOW = Pose(
    hip=(0.32, 0.86), lean=14, curl=2, yaw=-30, hip_yaw=10, face="shout",
    hands=((0.3, 0.36, -0.1), (-0.3, -0.5, 0)), elbows=((1, -0.2, 0.1), (-1, 0.2, 0)),
    feet=((-0.42, 0, -46), (0.5, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
HEAD_BACK = replace(HOLD_FRONT, hip=(0.14, 0.88), lean=-12, curl=-12, nod=-20, face="shout",
                    hands=((1, -0.05, 0), (0.9, 0.05, 0.2)))
HEADBUTT = replace(HOLD_FRONT, hip=(0.2, 0.86), lean=24, curl=20, yaw=24, nod=30, face="wince",
                   hands=((0.4, -0.4, 0.1), (0.3, -0.3, 0.2)), feet=((-0.5, 0, -40), (0.44, 0, 0)))
# fmt: on

FITTED = Exposure.FITTED
KNEE_HIT = Strike("near foot", 8)

GRAPPLES = {
    3: Move(
        "Vault",
        [
            Frame(pose, 4, exposure=FITTED)
            for pose in (SPRING, HANDSPRING, HANDSTAND, HANDSTAND, HANDSPRING, DROP)
        ],
    ),
    24: Move(
        "Shoulder throw",
        [
            Frame(GRIP_LOW, 16),
            Frame(SHOULDER, 4),
            Frame(HURL, 6, effects=(Arc("near fist", 100),)),
            Frame(HURLED, 20, exposure=FITTED),
            Frame(replace(CROUCH, yaw=80), 4, exposure=FITTED),
        ],
        events=[sound(16, "shout_male")],
        throw=Throw(18, {0: (-16, 0), 16: (-32, -8), 20: (-56, -24)}, (2.75, 4), 24, 28),
    ),
    25: Move(
        "Back drop",
        [
            Frame(WAIST_LOCK, 16),
            Frame(HEAVE, 4),
            Frame(HOIST, 6),
            Frame(TOPPLE, 3, exposure=FITTED),
            Frame(BACK_DROP, 16, exposure=FITTED),
            Frame(replace(PROPPED_UP, face="calm"), 10, exposure=FITTED),
            Frame(replace(SITTING, face="calm"), 6, exposure=FITTED),
            Frame(KNEELING, 15, exposure=FITTED),
        ],
        events=[sound(16, "shout_male")],
        throw=Throw(
            19,
            {0: (-16, 0), 16: (16, -8), 20: (16, -40), 26: (32, -16), 29: (40, 0)},
            (0, 2),
            28,
            40,
            from_behind=True,
        ),
    ),
    33: Move(
        "Knee", [Frame(KNEE_LOAD, 4), Frame(KNEE, 6, KNEE_HIT), Frame(KNEE_LOAD, 4), Frame(HOLD_FRONT, 2)]
    ),
    34: Move(
        "Knee and elbow",
        [
            Frame(KNEE_LOAD, 4),
            Frame(KNEE, 6, KNEE_HIT),
            Frame(KNEE_LOAD, 3),
            Frame(ELBOW_LOAD, 5),
            Frame(ELBOW, 5, Strike("near fist", 10, knock_down=True), effects=(Puff(-24, 3, 4),)),
            Frame(ELBOW, 6),
            Frame(ELBOW_LOAD, 4),
        ],
    ),
    39: Move(
        "Headbutt",
        [
            Frame(HOLD_FRONT, 3),
            Frame(HEAD_BACK, 10),
            Frame(HEADBUTT, 5, Strike(Box(8, 42, 40, 76), 22, knock_down=True)),
            Frame(HEADBUTT, 7),
            Frame(GRIP_LOW, 5),
        ],
    ),
}
