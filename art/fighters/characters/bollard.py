"""Bollard, the stocky docker: he stands his ground and swats anyone who jumps in."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.characters.thug_moves import WEAPON_AI_MOVES, introductions, weapon_moves
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc
from art.fighters.grappling import grappling_moves
from art.fighters.logic import AiMove, Temperament
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import BareUpperArms, Forearms
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.street import SafetyVest
from art.fighters.weapons import Aim, Grip

WALK_SPEED = 224
HEAD = Head("bollard", ("fair", "helmet", "hide"))
PIECES = (
    SafetyVest("neon", bands="white", shirt="slate", skin="fair"),
    Trousers("canvas", belt="hide", length=0.5, shin_profile=(0.76, 0.82, 0.8)),
    Shins("coal", start=0.5, radii=(5, 4.6, 4.2)),
    Shoes("coal", sole="neon"),
    BareUpperArms("fair"),
    Forearms("fair", band="bone", hand="bone"),
    HEAD,
)
RAMPS = {
    "neon": "380c14 841c18 cc4010 fc7018 ffa438 ffd878",
    "helmet": "342010 80541c c8941c f0cc28 fcf068 ffffc8",
    "canvas": "0c1024 1c2844 2c4468 446890 6890b4 a0c0d8",
    "acid": "142014 34541c 689c1c a4d420 d8f448 f8ffa8",
}

# fmt: off
PHYSIQUE = Physique(
    leg=32, torso=32, arm=29, neck=6, fist=10, foot=1.1,
    chest_radius=12.6, waist_radius=10.6, hip_radius=5.6, biceps_radius=4.7, thigh_radius=6.8,
)
PLANTED = Pose(
    hip=(-0.04, 0.88), lean=-2, curl=10, yaw=54,
    hands=((0.02, -0.66, 0.45), (0.52, -0.4, 0.1)), elbows=((-1, 0, 0), (0, -1, -0.3)),
    feet=((-0.56, 0, 0), (0.46, 0, 0)),
)
WADDLE = replace(PLANTED, hip=(-0.02, 0.98), hip_yaw=26, hands=((0, -0.76, 0.35), (0.32, -0.62, 0.1)))

LOAD = replace(PLANTED, hip=(-0.12, 0.84), yaw=36, hands=((0.1, -0.56, 0.4), (0.3, -0.1, 0.1)))
COCKED = replace(LOAD, hip=(-0.2, 0.8), lean=-10, curl=8, yaw=20, feet=((-0.56, 0, 0), (0.46, 0.1, 14)),
                 hands=((0.24, -0.5, 0.3), (0.4, 0.2, 0)))
PUNCH = replace(PLANTED, hip=(0.08, 0.8), lean=8, curl=6, yaw=66, face="shout",
                hands=((-0.16, -0.5, 0.4), (1.1, 0, 0.1)), feet=((-0.6, 0, -20), (0.52, 0, 0)))
RETURN = replace(PUNCH, hip=(0.02, 0.82), yaw=58, face="calm", hands=((0, -0.56, 0.4), (0.68, -0.22, 0.1)))

SQUAT = Pose(
    hip=(-0.12, 0.58), lean=18, curl=14, yaw=64, knees=((0.6, 0, 1), (1, 0.2, 0.3)),
    hands=((-0.42, -0.68, 0.3), (0.5, -0.1, 0.2)), elbows=((-1, 0.7, 0.1), (0, -1, 0)),
    feet=((-0.56, 0, 0), (0.46, 0, 0)),
)
DRIVE = Pose(
    hip=(0.1, 0.8), lean=8, curl=4, yaw=4, hip_yaw=25, face="shout",
    hands=((0.86, 0.05, 0), (-0.3, -0.6, 0)), elbows=((0.3, -1, 0.3), (-1, 0.3, 0)),
    feet=((-0.56, 0, -30), (0.46, 0, 0)), knees=((1, -0.4, 0.3), (1, 0.2, 0.1)),
)
SKYWARD = replace(DRIVE, hip=(0.2, 1.06), lean=4, curl=-14, yaw=-30,
                  hands=((0.52, 0.9, -0.05), (-0.4, -0.7, 0)), elbows=((1, -0.4, 0.2), (-1, 0.2, 0)),
                  feet=((-0.36, 0, -55), (0.42, 0, -22)))
SINK = replace(DRIVE, hip=(0.06, 0.82), yaw=20, face="calm", hands=((0.56, -0.14, 0.1), (0, -0.66, 0)))
# fmt: on

UPPERCUT_HIT = Strike(Box(4, 38, 30, 104), 10, knock_down=True)
THROWN = grappling_moves(PHYSIQUE, player=False)[18]
THROWN_TICKS = (16, 4, 6, 10, 99)

ATTACKS = {
    29: Move(
        "Punch",
        [
            Frame(LOAD, 4),
            Frame(COCKED, 8),
            Frame(PUNCH, 4, Strike("far fist", 6)),
            Frame(shifted(PUNCH, PHYSIQUE, ahead=-1), 5),
            Frame(RETURN, 7),
            Frame(shifted(PLANTED, PHYSIQUE, up=-2), 4),
        ],
    ),
    30: Move(
        "Uppercut",
        [
            Frame(shifted(SQUAT, PHYSIQUE, up=4), 2),
            Frame(SQUAT, 6, exposure=Exposure.FITTED),
            Frame(DRIVE, 2, UPPERCUT_HIT, effects=(Arc("near fist", -70, 11),)),
            Frame(SKYWARD, 4, UPPERCUT_HIT, effects=(Arc("near fist", -105, 11),)),
            Frame(SKYWARD, 3, UPPERCUT_HIT),
            Frame(shifted(SKYWARD, PHYSIQUE, up=-1), 9),
            Frame(SINK, 8),
            Frame(shifted(PLANTED, PHYSIQUE, up=-2), 5),
        ],
    ),
}

CHARACTER = Character(
    folder="Donovan",
    display_name="Bollard",
    entity_type=EntityType.COMMONER,
    walk_speed=WALK_SPEED,
    jump_force=260,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-14, 14, 0, 78),
    moves={
        0: Move("Standing", breathe(PLANTED, PHYSIQUE, ticks=11)),
        1: Move("Walk", walk(WADDLE, PHYSIQUE, WALK_SPEED, ticks=7, arm_swing=0.22)),
        **basic_moves(PHYSIQUE, player=False),
        4: None,
        5: None,
        18: THROWN._replace(
            frames=[replace(frame, ticks=t) for frame, t in zip(THROWN.frames, THROWN_TICKS, strict=True)]
        ),
        **ATTACKS,
        **weapon_moves(PHYSIQUE, PLANTED),
        **introductions(PHYSIQUE),
    },
    ramps=RAMPS,
    ramp_swaps=(
        {"neon": "acid", "helmet": "white", "fair": "brown", "canvas": "olive", "hide": "coal"},
        {"neon": "helmet", "helmet": "denim", "fair": "tan", "canvas": "hide", "hide": "white"},
        {"neon": "pink", "helmet": "ice", "fair": "pale", "canvas": "teal", "hide": "amber"},
    ),
    carry=Grip(Aim.UP_FORWARD),
    ai_moves=(
        AiMove(29, 52, weight=4, unarmed=True),
        AiMove(30, 46, anti_air=True, unarmed=True),
        *WEAPON_AI_MOVES,
    ),
    temperament=Temperament(
        weights=(40, 6, 24, 2, 28),
        ticks=(150, 120, 60, 30, 36),
        distances=(0, 56, 64, 100, 0),
        attack_pause=(20, 35),
    ),
    extra_logic={"knockedDownQuakeEffect": 0.1, "thrownQuakeEffect": 0.2},
)
