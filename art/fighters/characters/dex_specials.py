"""Dex's special moves and his back attack."""

from dataclasses import replace

from art.fighters.effects import Arc, Puff
from art.fighters.flourishes import Flame, GhostFists, SpeedLines, Whirl
from art.fighters.logic import sound, velocity
from art.fighters.moves import Box, Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH
from art.fighters.rig import Pose

# fmt: off
READY = Pose(hip=(-0.04, 0.8))
WOUND = Pose(
    hip=(-0.04, 0.68), lean=12, curl=14, yaw=-10, hip_yaw=40,
    hands=((0.4, -0.1, -0.3), (-0.5, -0.4, 0)), elbows=((0.6, -1, 0.3), (-1, 0.3, 0)),
    knees=((0.6, 0, 1), (1, 0.2, 0.3)),
)
SPIN_OPEN = Pose(
    hip=(0, 0.98), lean=-16, curl=12, yaw=78, hip_yaw=66, face="shout",
    hands=((-1, 0.05, 0.1), (0.5, 0.1, 0.3)), elbows=((0, -1, 0), (0.3, -1, 0)),
    feet=((-0.14, 0, -24), (1.3, 0.98, 20)), knees=((0.3, 0, 1), (0, 1, 0.2)),
)
SPIN_CLOSED = Pose(
    hip=(0, 0.98), lean=-4, curl=8, yaw=-50, hip_yaw=-40, face="shout",
    hands=((0.75, -0.1, 0.3), (-0.7, -0.1, 0)), elbows=((0, -1, 0.3), (0, -1, 0)),
    feet=((0.3, 0.66, -50), (-0.08, 0, -24)), knees=((1, 0.8, 0.3), (1, 0, 0)),
)

DASH = Pose(
    hip=(0, 0.62), lean=30, curl=14, yaw=62, hip_yaw=35,
    hands=((-0.7, -0.5, 0.25), (0.5, -0.1, 0.2)), elbows=((-1, 0.9, 0.1), (0, -1, 0)),
    feet=((-0.78, 0, -48), (0.46, 0, 0)), knees=((1, -0.6, 0.3), (1, 0.4, 0.1)),
)
DIG = replace(DASH, hip=(0.1, 0.66), lean=22, curl=6, yaw=-8, hip_yaw=15, face="shout",
              hands=((0.85, -0.36, 0), (-0.3, -0.5, 0)), elbows=((-0.2, -1, 0.2), (-1, 0.3, 0)))
SCOOP = replace(DIG, hip=(0.14, 0.82), lean=12, curl=0, yaw=-22, hands=((0.85, 0.2, 0), (-0.4, -0.55, 0)),
                elbows=((0.4, -1, 0.2), (-1, 0.3, 0)), feet=((-0.6, 0, -48), (0.46, 0, 0)))
SOAR = replace(SCOOP, hip=(0.16, 1.12), lean=4, curl=-8, yaw=-30, nod=-15,
               hands=((0.6, 0.8, -0.1), (-0.4, -0.7, 0)), elbows=((1, -0.5, 0.2), (-1, 0.3, 0)),
               feet=((-0.2, 0.16, -70), (0.36, 0.62, -45)), knees=((1, -0.3, 0.2), (1, 0.7, 0.1)))
PEAK = replace(SOAR, hip=(0.16, 1.24), hands=((0.45, 0.95, -0.1), (-0.3, -0.8, 0)),
               feet=((-0.1, 0.26, -70), (0.36, 0.76, -45)))
SINK = replace(SOAR, hip=(0.06, 1), curl=6, yaw=20, nod=0, face="calm",
               hands=((0.55, 0.2, 0.1), (0.3, -0.4, 0)),
               feet=((-0.36, 0.08, -40), (0.36, 0.2, -25)))

LEAD = Pose(
    hip=(0.1, 0.78), lean=12, curl=6, yaw=72, face="shout",
    hands=((0.1, -0.36, 0.4), (1.1, 0.08, 0.1)), elbows=((-1, -0.2, 0.2), (0, -1, 0)),
    feet=((-0.6, 0, -14), (0.48, 0, 0)),
)
REAR = replace(LEAD, hip=(0.14, 0.76), lean=18, curl=8, yaw=-28, hip_yaw=18,
               hands=((1.1, 0.05, -0.1), (-0.1, -0.42, 0)), elbows=((0, -1, 0.3), (-1, 0.1, 0)),
               feet=((-0.6, 0, -40), (0.48, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)))
LEAD_LOW = replace(LEAD, hip=(0.1, 0.72), lean=18, hands=((0.1, -0.3, 0.4), (1.05, -0.25, 0.1)))
REAR_LOW = replace(REAR, hip=(0.14, 0.7), lean=22, hands=((1.05, -0.28, -0.1), (-0.1, -0.42, 0)))
BETWEEN = replace(LEAD, lean=14, yaw=26, hip_yaw=35, hands=((0.5, -0.2, 0.2), (0.5, -0.05, 0.1)),
                  elbows=((-0.5, -1, 0.2), (0, -1, 0)))
LOADED = replace(READY, hip=(-0.16, 0.74), lean=-4, yaw=78, hands=((-0.36, -0.2, 0.3), (0.85, 0, 0.1)),
                 elbows=((-1, -0.3, 0), (0, -1, 0)))
FINISH = replace(REAR, hip=(0.3, 0.68), lean=28, curl=6, yaw=-40, hands=((1.1, 0.1, -0.1), (-0.8, -0.2, 0)),
                 feet=((-0.66, 0, -52), (0.66, 0, 0)))

GLANCE = replace(READY, yaw=80, hip_yaw=70, turned=True, hands=((0.2, -0.36, 0.4), (0, -0.2, 0.6)),
                 elbows=((-1, -0.6, 0.2), (1, -0.6, 0)), feet=((-0.44, 0, 0), (0.52, 0, 0)))
BACK_ELBOW = replace(GLANCE, hip=(0.26, 0.76), lean=14, curl=2, face="shout",
                     hands=((0.5, -0.2, 0.4), (0.14, 0.02, 0.3)), elbows=((-0.4, -1, 0.2), (1, -0.05, -0.2)),
                     feet=((-0.44, 0, -14), (0.62, 0, 0)))
BACKFIST = replace(BACK_ELBOW, hip=(0.22, 0.8), lean=8, curl=0,
                   hands=((-0.2, -0.5, 0.3), (1.05, 0.22, 0.1)), elbows=((-1, 0, 0.2), (0, -1, 0)))
# fmt: on

FITTED, NOWHERE = Exposure.FITTED, Exposure.NOWHERE
FIST = "near fist"


def _whirlwind() -> list[Frame]:
    turn = (SPIN_OPEN, SPIN_CLOSED, replace(SPIN_OPEN, turned=True), replace(SPIN_CLOSED, turned=True))
    frames = [Frame(WOUND, 3, exposure=NOWHERE)]
    for index, pose in enumerate(turn * 2):
        hit = Strike(Box(0, 50, 0, 76), 16, knock_down=True, both_sides=True, number=index // 2)
        angle = -90 * (index % 2)  # a turned pose mirrors its gusts, which carries them the rest of the way
        gusts = (Whirl(12, 30, angle + 120, 6), Whirl(40, 52, angle, 9), Whirl(58, 40, angle + 200, 6))
        frames.append(Frame(pose, 4, hit, NOWHERE, gusts))
    dust = (Puff(-32, 4, 5), Puff(34, 4, 5))
    return [*frames, Frame(WOUND, 5, exposure=NOWHERE, effects=dust), Frame(READY, 4, exposure=NOWHERE)]


def _flaming_uppercut() -> list[Frame]:
    def rising(pose: Pose, number: int, flame: Flame) -> Frame:
        return Frame(
            pose, 3, Strike(Box(4, 46, 20, 104 + 2 * number), 20, True, number=number), effects=(flame,)
        )

    arc = ((8, -18), (6, -38), (-6, -56), (-24, -66))
    return [
        Frame(DASH, 2, exposure=FITTED, effects=(Flame(FIST, 6, ((-10, 2),)),)),
        Frame(DASH, 3, exposure=FITTED, effects=(Flame(FIST, 8, ((-12, 1), (-24, 5)), 1), Puff(-38, 3, 5))),
        Frame(
            DIG,
            4,
            Strike(Box(4, 48, 16, 60), 24),
            FITTED,
            (Flame(FIST, 10, ((-10, -14), (-30, -20), (-56, -12))),),
        ),
        Frame(
            SCOOP,
            3,
            Strike(Box(4, 48, 24, 76), 4),
            effects=(Flame(FIST, 11, ((2, -18), (-10, -36), (-34, -44)), 2),),
        ),
        rising(SOAR, 0, Flame(FIST, 12, arc, 3)),
        rising(SOAR, 1, Flame(FIST, 13, arc, 4)),
        rising(PEAK, 2, Flame(FIST, 12, arc[:3], 5)),
        rising(PEAK, 3, Flame(FIST, 10, arc[:2], 6)),
        Frame(PEAK, 4, effects=(Flame(FIST, 7, ((-2, 9),), 7),)),
        Frame(SINK, 5),
        Frame(CROUCH, 8, exposure=FITTED, effects=(Puff(-28, 3, 3.5), Puff(30, 3, 3.5))),
        Frame(READY, 3),
    ]


def _flurry() -> list[Frame]:
    high, low = GhostFists(((44, 70), (48, 60))), GhostFists(((47, 45), (39, 36)))
    blur = GhostFists(((44, 66), (49, 54), (42, 42)))
    punches = (
        (LEAD, "far fist", low),
        (REAR_LOW, FIST, high),
        (LEAD_LOW, "far fist", high),
        (REAR, FIST, low),
    )
    frames = [Frame(LOADED, 6)]
    for (pose, fist, ghosts), damage in zip(punches * 2, (6, 6, 6, 6, 8, 8, 10, 10), strict=True):
        frames += [
            Frame(pose, 4, Strike(fist, damage), effects=(ghosts,)),
            Frame(BETWEEN, 3, effects=(blur,)),
        ]
    comet = Flame(FIST, 11, ((-16, 2), (-34, 6)), 8)
    return [
        *frames,
        Frame(DASH, 5, exposure=FITTED),
        Frame(SCOOP, 4, Strike(FIST, 20, knock_down=True), effects=(Arc(FIST, -90),)),
        Frame(LOADED, 4, effects=(Flame(FIST, 7, ((-6, 8),), 9),)),
        Frame(FINISH, 5, Strike(FIST, 24, knock_down=True), effects=(SpeedLines(20, 60), comet)),
        Frame(FINISH, 7, effects=(Flame(FIST, 6, ((-5, 8),), 10),)),
        Frame(BETWEEN, 4),
        Frame(READY, 4),
    ]


SPECIALS = {
    35: Move(
        "Whirlwind", _whirlwind(), [sound(0, "shout_male"), sound(3, "swing_heavy"), sound(19, "swing_heavy")]
    ),
    36: Move(
        "Flaming uppercut",
        _flaming_uppercut(),
        [velocity(0, 3), sound(2, "flame"), velocity(6, 1), sound(9, "shout_male"), velocity(21)],
    ),
    37: Move("Flurry", _flurry(), [sound(0, "shout_male"), sound(71, "flame")]),
    38: Move(
        "Elbow and backfist",
        [
            Frame(GLANCE, 3),
            Frame(BACK_ELBOW, 5, Strike("far fist", 8)),
            Frame(BACK_ELBOW, 3),
            Frame(BACKFIST, 3, Strike("far fist", 12, knock_down=True), effects=(Arc("far fist", 60),)),
            Frame(BACKFIST, 6, Strike("far fist", 12, knock_down=True)),
            Frame(GLANCE, 6),
        ],
    ),
}
