"""Stoat, the lanky pickpocket: he circles behind his mark, slides in low and throws."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, Temperament, Throw, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH, KNEELING, basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.street import HoopedJumper

WALK_SPEED = 352
HEAD = Head("stoat", ("tan", "felt", "hide", "white"))
PIECES = (
    HoopedJumper("coal", hoops="white", skin="tan"),
    Trousers("felt", belt="coal", length=0.66, shin_profile=(0.66, 0.66, 0.74, 0.9)),
    Shins("tan", start=0.66, radii=(2, 1.8, 1.8)),
    Shoes("white", sole="felt"),
    Forearms("tan", band="coal", hand="tan"),
    HEAD,
)
RAMPS = {"felt": "0c1c24 184048 246860 389078 64bc94 b0e8bc"}

# fmt: off
PHYSIQUE = Physique(
    leg=45, torso=28, arm=33, neck=8, fist=8, foot=1.1,
    chest_radius=7.8, waist_radius=4.6, hip_radius=3.2, biceps_radius=2.6, thigh_radius=4.3,
)
SKULK = Pose(
    hip=(-0.14, 0.9), lean=6, curl=32, yaw=44, hip_yaw=40, open_hands=True,
    hands=((-0.06, -0.78, 0.3), (0.4, -0.46, 0.1)), elbows=((-1, 0.2, 0.1), (-0.5, -1, 0)),
    feet=((-0.44, 0, -14), (0.34, 0, 0)), knees=((0.8, 0, 0.7), (1, 0.2, 0.2)),
)
TIPTOE = replace(SKULK, hip=(-0.1, 0.95), lean=12, curl=28, hip_yaw=20,
                 hands=((0.26, -0.46, 0.3), (0.46, -0.32, 0.1)), elbows=((-1, -0.3, 0.1), (-0.5, -1, 0)))

COLLAR = Pose(
    hip=(-0.12, 0.8), lean=8, curl=16, yaw=26, hip_yaw=35, feet=((-0.46, 0, 0), (0.32, 0, 0)),
    hands=((0.72, -0.16, 0), (0.52, 0, 0.2)), elbows=((-0.2, -1, 0.3), (0.2, -1, 0)),
)
DUCK_UNDER = replace(COLLAR, hip=(-0.12, 0.56), lean=16, curl=10, knees=((0.8, 0, 0.8), (1, 0.3, 0.2)),
                     hands=((0.64, -0.2, 0), (0.46, 0.1, 0.2)))
HOIST = replace(DUCK_UNDER, hip=(0, 0.6), lean=-14, curl=0, face="shout",
                hands=((0.76, 0.05, 0), (0.56, 0.4, 0.2)))
ARCH = replace(HOIST, hip=(0.1, 0.56), lean=-42, curl=-18, nod=-30, face="hurt",
               hands=((-0.1, 0.7, 0.2), (-0.3, 0.7, 0)), elbows=((1, 0, 0.3), (1, 0.3, 0)))
LET_GO = replace(ARCH, hip=(0.1, 0.54), lean=-48, curl=-22, open_hands=True,
                 hands=((-0.66, 0.7, 0.2), (-0.4, 0.9, 0)))

WRAP = replace(SKULK, hip=(-0.18, 0.84), lean=2, curl=18, yaw=40, open_hands=False,
               hands=((-0.2, -0.7, 0.3), (-0.1, -0.16, 0.62)), elbows=((-1, 0.2, 0), (1, -0.5, 0.3)))
WOUND = replace(WRAP, hip=(-0.24, 0.78), lean=-10, curl=14, yaw=56, feet=((-0.44, 0, 0), (0.36, 0, 22)),
                hands=((-0.5, -0.56, 0.2), (-0.56, 0.02, 0.66)), elbows=((-1, 0.2, 0), (0.6, -0.3, 1)))
BACK_FIST = Pose(
    hip=(0.06, 0.78), lean=12, curl=0, yaw=76, face="shout",
    hands=((-0.8, -0.36, 0.2), (1.1, 0.1, 0.1)), elbows=((0, 1, 0), (0, -1, 0)),
    feet=((-0.54, 0, -26), (0.42, 0, 0)),
)
SLACK = replace(BACK_FIST, hip=(0, 0.8), curl=10, yaw=62, face="calm", open_hands=True,
                hands=((-0.4, -0.7, 0.3), (0.7, -0.42, 0)), elbows=((-1, 0.4, 0), (0, -1, 0)))

SET = Pose(
    hip=(-0.24, 0.52), lean=40, curl=18, yaw=36, hip_yaw=25, open_hands=True,
    hands=((-0.8, 0.3, 0.3), (0.2, -0.95, 0.1)), elbows=((0, 1, 0), (-1, 0, 0)),
    feet=((-0.66, 0, -45), (0.2, 0, 0)), knees=((1, -0.2, 0.4), (1, 0.6, 0.1)),
)
DIVE = replace(SET, hip=(-0.06, 0.46), lean=-22, curl=22, face="shout",
               hands=((-0.7, -0.4, 0.3), (0.6, 0.1, 0.1)), feet=((-0.4, 0, -55), (0.72, 0.08, 30)))
SLIDE = Pose(
    hip=(-0.08, 0.08), lean=-62, curl=20, yaw=48, hip_yaw=30, pelvis_follow=1, face="shout", open_hands=True,
    hands=((-0.84, -0.3, 0.3), (0.9, 0.2, 0)), elbows=((0, -1, 0.2), (0, -1, 0)),
    feet=((1, 0.04, 60), (0.5, 0.06, 10)), knees=((0, 1, 0), (0, 1, 0)),
)
STRANDED = replace(SLIDE, lean=-44, curl=30, face="calm", hands=((-0.6, -0.62, 0.3), (0.7, -0.1, 0.2)))
# fmt: on

FITTED = Exposure.FITTED
BACK_FIST_HIT = Strike("far fist", 6)
SLIDE_HIT = Strike(Box(4, 46, 0, 20), 8, knock_down=True)
DUST = (Puff(-22, 3, 5),), (Puff(-34, 5, 6), Puff(-16, 1, 3)), (Puff(-46, 8, 4), Puff(-24, 2, 4))
SETTLED = shifted(SKULK, PHYSIQUE, up=-3)

ATTACKS = {
    24: Move(
        "Overhead throw",
        [
            Frame(COLLAR, 6),
            Frame(DUCK_UNDER, 10),
            Frame(HOIST, 4),
            Frame(ARCH, 6),
            Frame(LET_GO, 14),
            Frame(replace(HOIST, face="calm", hands=SKULK.hands, elbows=SKULK.elbows), 6),
            Frame(SETTLED, 4),
        ],
        throw=Throw(18, {0: (-8, -8), 16: (-8, -24), 20: (-48, -48), 26: (-64, -56)}, (3.75, 3), damage=12),
    ),
    26: Move(
        "Back-fist",
        [
            Frame(WRAP, 3),
            Frame(WOUND, 7),
            Frame(BACK_FIST, 2, BACK_FIST_HIT, effects=(Arc("far fist", 50),)),
            Frame(BACK_FIST, 3, BACK_FIST_HIT),
            Frame(shifted(BACK_FIST, PHYSIQUE, ahead=-1), 4),
            Frame(SLACK, 7),
            Frame(SETTLED, 4),
        ],
    ),
    27: Move(
        "Slide",
        [
            Frame(CROUCH, 4, exposure=FITTED),
            Frame(SET, 11, exposure=FITTED),
            Frame(DIVE, 3, exposure=FITTED),
            *(Frame(SLIDE, 4, SLIDE_HIT, FITTED, dust) for dust in DUST * 2),
            Frame(SLIDE, 6, exposure=FITTED),
            Frame(STRANDED, 10, exposure=FITTED),
            Frame(KNEELING, 7, exposure=FITTED),
            Frame(SETTLED, 4),
        ],
        [velocity(15, 4), sound(18, "slide"), velocity(32, 3), velocity(42, 1.2), velocity(48)],
    ),
}

CHARACTER = Character(
    folder="Signal",
    display_name="Stoat",
    entity_type=EntityType.COMMONER,
    walk_speed=WALK_SPEED,
    jump_force=300,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-11, 11, 0, 84),
    moves={
        0: Move("Standing", breathe(SKULK, PHYSIQUE, ticks=6, depth=3)),
        1: Move("Walk", walk(TIPTOE, PHYSIQUE, WALK_SPEED, ticks=6, arm_swing=0.14)),
        **basic_moves(PHYSIQUE, player=False),
        4: Move("Grab front", [Frame(COLLAR, 12)]),
        **ATTACKS,
    },
    ramps=RAMPS,
    ramp_swaps=(
        {"coal": "plum", "felt": "amber", "tan": "pale"},
        {"coal": "denim", "felt": "bone", "white": "ice", "tan": "brown"},
        {"coal": "pink", "felt": "slate", "white": "bone", "tan": "fair"},
    ),
    ai_moves=(
        AiMove(24, 32, weight=2, grab="front", rest=30),
        AiMove(26, 54, weight=2),
        AiMove(27, 130, weight=3, min_range=70, rest=40),
    ),
    temperament=Temperament(
        weights=(22, 42, 16, 16, 4),
        ticks=(110, 200, 40, 40, 14),
        distances=(0, 84, 104, 140, 0),
        paces=(1, 1.15, 1, 1.2, 1),
        attack_pause=(25, 50),
    ),
    extra_logic={"frontGrabOffset": 32, "backGrabOffset": 16, "thrownQuakeEffect": 0.1},
)
