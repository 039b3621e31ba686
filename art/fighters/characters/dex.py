"""Dex, the balanced player: a kickboxer in an amber jacket."""

from dataclasses import replace

from art.fighters.armed import weapon_moves
from art.fighters.body import Body
from art.fighters.characters.dex_grapples import GRAPPLES
from art.fighters.characters.dex_specials import SPECIALS
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc
from art.fighters.flourishes import Flame
from art.fighters.logic import sound
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import TUCK, basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms, Sleeves
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.torsos import OpenJacket
from art.fighters.weapons import Aim, Grip

WALK_SPEED = 320
HEAD = Head("dex", ("brown", "white", "red"))
PIECES = (
    OpenJacket("amber", skin="brown", shirt="coal"),
    Trousers("teal", belt="hide", length=0.74, buckle="amber", stripe="white"),
    Shins("red", start=0.74),
    Shoes("red", sole="white"),
    Sleeves("amber", length=0.16),
    Forearms("brown", band="white", hand="brown"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=39, torso=30, arm=28, neck=8.5, fist=8, foot=1,
    chest_radius=10.8, waist_radius=6.8, hip_radius=4.4, biceps_radius=3.9, thigh_radius=6.1,
)
GUARD = Pose(hip=(-0.03, 0.85))
# The near fist is 62 px up, where the Classic rules have a standing knife.
HIGH_GUARD = replace(GUARD, hands=((0.4, -0.09, 0.42), (0.6, 0.14, 0.1)))
STRIDE = Pose(hip=(0, 0.99), lean=7, curl=6, hip_yaw=22, hands=((0.26, -0.44, 0.4), (0.52, -0.08, 0.1)))

JAB_LOAD = replace(GUARD, hip=(-0.05, 0.82), yaw=44, hands=((0.32, -0.24, 0.42), (0.44, 0.06, 0.1)))
JAB = replace(GUARD, hip=(0.02, 0.82), lean=5, curl=4, yaw=68, hands=((0.26, -0.22, 0.42), (1.1, 0.08, 0.1)))
JAB_RETURN = replace(JAB, yaw=60, curl=6, hands=((0.3, -0.26, 0.42), (0.76, 0.08, 0.1)))

CROSS_LOAD = Pose(
    hip=(-0.08, 0.79), lean=2, curl=8, yaw=72,
    hands=((-0.12, -0.3, 0.35), (0.7, 0.05, 0.1)), elbows=((-1, 0, 0.1), (0.2, -1, 0)),
)
CROSS_TURN = Pose(
    hip=(0.06, 0.79), lean=12, curl=8, yaw=18, hip_yaw=35,
    hands=((0.55, -0.15, 0.15), (0.4, -0.1, 0.1)), elbows=((-0.4, -1, 0.2), (0, -1, 0)),
    feet=((-0.54, 0, -20), (0.44, 0, 0)), knees=((0.8, -0.2, 0.6), (1, 0.2, 0.2)),
)
CROSS = Pose(
    hip=(0.17, 0.75), lean=20, curl=8, yaw=-30, hip_yaw=15, face="shout",
    hands=((1.1, 0.02, -0.1), (-0.2, -0.45, 0)), elbows=((0, -1, 0.3), (-1, 0.2, 0)),
    feet=((-0.62, 0, -42), (0.44, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)

CHAMBER = Pose(
    hip=(0.02, 0.94), lean=-10, curl=14, yaw=58, hip_yaw=50,
    hands=((0.26, -0.26, 0.45), (0.5, 0.12, 0.2)),
    feet=((-0.2, 0, 0), (0.34, 0.62, -25)), knees=((0.6, 0, 0.8), (1, 1, 0.1)),
)
STEP_IN = replace(GUARD, hip=(0.02, 0.8), lean=10, feet=((-0.3, 0, -10), (0.44, 0, 0)))
SIDE_KICK = Pose(
    hip=(0.3, 0.95), lean=-42, curl=14, yaw=70, hip_yaw=68, face="shout",
    hands=((0.1, -0.28, 0.5), (0.6, -0.05, 0.35)), elbows=((-1, -0.6, 0), (0.4, -1, 0.4)),
    feet=((-0.1, 0, 0), (1.5, 1.24, 78)), knees=((0.3, 0, 1), (0, 1, 0.2)),
)
LOW_KICK = replace(SIDE_KICK, hip=(0.2, 0.92), lean=-28, curl=18, face="calm",
                   feet=((-0.14, 0, 0), (1.4, 0.86, 15)))
PIVOT = Pose(
    hip=(0.16, 0.92), lean=-4, curl=12, yaw=15, hip_yaw=5,
    hands=((0.2, -0.4, 0.3), (0.5, 0.1, 0.1)),
    feet=((0.3, 0.66, -55), (0.14, 0, 0)), knees=((1, 0.8, 0.3), (1, 0, 0)),
)
ROUNDHOUSE = Pose(
    hip=(0.36, 1.06), lean=-40, curl=14, yaw=-20, hip_yaw=-40, face="shout",
    hands=((-0.62, -0.62, 0.3), (0.74, 0.12, 0)), elbows=((-1, 0.4, 0.3), (0.3, -1, 0)),
    feet=((1.5, 1.72, 25), (0.12, 0, -14)), knees=((0, 1, 0.3), (1, 0, 0)),
)

AIR_SNAP_KICK = replace(TUCK, hip=(0.06, 1), lean=-14, curl=22, hip_yaw=50,
                        feet=((-0.16, 0.46, -65), (1.1, 0.45, 0)), knees=((1, 0, 0.4), (0.4, 1, 0.1)))
AIR_HIGH_KICK = replace(ROUNDHOUSE, hip=(0.1, 1), lean=-36, feet=((1.3, 1.3, 12), (-0.06, 0.36, -60)))
FLYING_KICK = Pose(
    hip=(0.16, 0.82), lean=-46, curl=26, yaw=60, hip_yaw=58, pelvis_follow=0.8, face="shout",
    hands=((0.16, -0.26, 0.45), (0.8, -0.3, 0.3)), elbows=((-1, -0.4, 0), (0.3, -1, 0)),
    feet=((-0.06, 0.4, -75), (1.4, 0.56, 58)), knees=((1, -0.6, 0.5), (0, 1, 0)),
)
KNEE_DROP = Pose(
    hip=(0.2, 0.72), lean=-16, curl=24, yaw=48, hip_yaw=5, face="shout",
    hands=((-0.7, -0.45, 0.3), (0.5, 0.2, 0.1)), elbows=((-1, 0.8, 0), (0.6, -1, 0)),
    feet=((0.14, 0.3, -125), (-0.6, 0.42, -110)), knees=((1, -0.5, 0.1), (0.2, -1, 0)),
)
# fmt: on

TUCKED = Exposure.TUCKED
BELOW_FEET = -8
JAB_HIT = Strike("far fist", 6)
CROSS_HIT = Strike("near fist", 8)
SIDE_KICK_HIT = Strike("far foot", 10, knock_down=True)
ROUNDHOUSE_HIT = Strike("near foot", 14, knock_down=True)
CHARGED_HIT = Strike("near foot", 21, knock_down=True)
AIR_KICK_HIT = Strike("near foot", 20, knock_down=True, down_to=BELOW_FEET)
FLYING_KICK_HIT = Strike("far foot", 8, knock_down=True, down_to=BELOW_FEET)

ATTACKS = {
    26: Move(
        "Standing jump attack",
        [
            Frame(TUCK, 3, exposure=TUCKED),
            Frame(AIR_SNAP_KICK, 6, Strike("far foot", 10, down_to=BELOW_FEET), TUCKED),
            Frame(replace(TUCK, yaw=15, hip_yaw=0, lean=0), 4, exposure=TUCKED),
            Frame(AIR_HIGH_KICK, 4, AIR_KICK_HIT, TUCKED, (Arc("near foot", -65),)),
            Frame(AIR_HIGH_KICK, 23, AIR_KICK_HIT, TUCKED),
        ],
    ),
    27: Move(
        "Forward jump kick",
        [Frame(TUCK, 4, exposure=TUCKED), Frame(FLYING_KICK, 36, FLYING_KICK_HIT, TUCKED)],
    ),
    28: Move(
        "Downward knee",
        [
            Frame(TUCK, 3, exposure=TUCKED),
            Frame(KNEE_DROP, 37, Strike("near foot", 12, down_to=BELOW_FEET), TUCKED),
        ],
    ),
    29: Move("Jab", [Frame(JAB_LOAD, 3), Frame(JAB, 5, JAB_HIT), Frame(JAB_RETURN, 2), Frame(JAB_LOAD, 2)]),
    30: Move(
        "Heavy straight",
        [
            Frame(CROSS_LOAD, 3),
            Frame(CROSS_TURN, 2),
            Frame(CROSS, 3, CROSS_HIT),
            Frame(shifted(CROSS, PHYSIQUE, ahead=-1), 3, CROSS_HIT),
            Frame(CROSS_TURN, 3),
            Frame(JAB_LOAD, 2),
        ],
    ),
    31: Move(
        "Side kick",
        [
            Frame(STEP_IN, 2),
            Frame(CHAMBER, 4),
            Frame(SIDE_KICK, 3, SIDE_KICK_HIT, effects=(Arc("far foot", -55),)),
            Frame(SIDE_KICK, 6, SIDE_KICK_HIT),
            Frame(CHAMBER, 5),
            Frame(STEP_IN, 4),
        ],
    ),
    32: Move(
        "Double kick",
        [
            Frame(STEP_IN, 2),
            Frame(CHAMBER, 3),
            Frame(LOW_KICK, 5, Strike("far foot", 10)),
            Frame(CHAMBER, 3),
            Frame(PIVOT, 4),
            Frame(ROUNDHOUSE, 3, ROUNDHOUSE_HIT, effects=(Arc("near foot", -80, 11),)),
            Frame(ROUNDHOUSE, 7, ROUNDHOUSE_HIT),
            Frame(PIVOT, 6),
            Frame(STEP_IN, 5),
        ],
    ),
    49: Move(
        "Charged double kick",
        [
            Frame(STEP_IN, 2),
            Frame(CHAMBER, 3),
            Frame(SIDE_KICK, 5, Strike("far foot", 15), effects=(Arc("far foot", -55),)),
            Frame(CHAMBER, 3),
            Frame(PIVOT, 4),
            Frame(
                ROUNDHOUSE, 3, CHARGED_HIT, effects=(Flame("near foot", 9, ((8, -18), (4, -36), (-10, -52))),)
            ),
            Frame(ROUNDHOUSE, 4, CHARGED_HIT, effects=(Flame("near foot", 7, ((6, -14), (5, -26)), seed=1),)),
            Frame(ROUNDHOUSE, 3),
            Frame(PIVOT, 6),
            Frame(STEP_IN, 5),
        ],
        [sound(0, "shout_male"), sound(15, "flame")],
    ),
}

CHARACTER = Character(
    folder="Axel",
    display_name="Dex",
    entity_type=EntityType.PLAYER,
    walk_speed=WALK_SPEED,
    jump_force=311,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-12, 12, 0, 80),
    moves={
        0: Move("Standing", breathe(HIGH_GUARD, PHYSIQUE, ticks=8)),
        1: Move("Walk", walk(STRIDE, PHYSIQUE, WALK_SPEED, ticks=7, arm_swing=0.12)),
        **basic_moves(PHYSIQUE, player=True),
        **ATTACKS,
        **GRAPPLES,
        **SPECIALS,
        **weapon_moves(release_tick=7),
    },
    carry=Grip(Aim.UP_FORWARD),
    extra_logic={"runSpeed": 0, "frontGrabOffset": 40, "backGrabOffset": 16},
)
