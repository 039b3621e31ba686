"""Clutch, the rider on foot: he comes straight on, and butts his way out of a beating."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, run, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, Temperament, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH, basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms, Sleeves
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import KneePads, Shins, Shoes, Trousers
from art.fighters.wardrobe.street import RacingLeathers, ShoulderCups

WALK_SPEED = 288
HEAD = Head("clutch", ("slate", "lime", "visor", "white"))
PIECES = (
    RacingLeathers("leather", yoke="white", piping="lime"),
    Trousers("leather", belt="coal", length=0.45, buckle="white", stripe="lime"),
    KneePads("lime"),
    Shins("coal", start=0.45, radii=(4.6, 4, 3.5), band="lime"),
    Shoes("coal", sole="white"),
    Sleeves("leather", length=0.6),
    ShoulderCups("white", rim="lime"),
    Forearms("leather", band="white", hand="lime"),
    HEAD,
)
RAMPS = {
    "leather": "0c0a1c 1c1c34 30324c 4a4e6c 70789c a8b4d0",
    "visor": "080c20 101838 1c3060 2c60a0 58b0e0 b0ecfc",
}

# fmt: off
PHYSIQUE = Physique(
    leg=39, torso=32, arm=29, neck=7, fist=8, foot=1.1,
    chest_radius=12, waist_radius=7.6, hip_radius=4.6, biceps_radius=3.9, thigh_radius=6,
)
SQUARED_UP = Pose(
    hip=(-0.06, 0.86), lean=10, curl=10, yaw=46,
    hands=((0.36, -0.4, 0.4), (0.56, -0.28, 0.1)), elbows=((-1, -0.5, 0.3), (0, -1, 0)),
)
MARCH = replace(SQUARED_UP, hip=(-0.04, 0.99), lean=8, curl=6, hip_yaw=22,
                hands=((0.08, -0.68, 0.35), (0.34, -0.54, 0.1)))

JAB_LOAD = replace(SQUARED_UP, hip=(-0.12, 0.8), lean=2, yaw=28, hands=((0.26, -0.4, 0.4), (0.36, 0, 0.1)))
JAB = replace(SQUARED_UP, hip=(0.02, 0.82), lean=8, curl=4, yaw=68, hands=((0.2, -0.3, 0.42), (1.1, 0, 0.1)))
HAUL_BACK = Pose(
    hip=(-0.2, 0.82), lean=-12, curl=2, yaw=78, feet=((-0.52, 0, 0), (0.44, 0, 18)),
    hands=((-0.5, 0.22, 0.3), (0.8, -0.1, 0.1)), elbows=((-1, -0.6, 0), (0, -1, 0)),
)
OVERHAND = Pose(
    hip=(0.14, 0.8), lean=22, curl=10, yaw=-24, hip_yaw=15,
    hands=((1.1, -0.06, -0.1), (-0.5, -0.45, 0)), elbows=((0, 1, 0.3), (-1, 0.4, 0)),
    feet=((-0.7, 0, -36), (0.5, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
SPENT = replace(OVERHAND, hip=(0.08, 0.78), curl=20, yaw=-4, hands=((0.56, -0.66, 0), (-0.6, -0.3, 0)),
                elbows=((-1, 0, 0.3), (-1, 0.6, 0)))

REV = Pose(
    hip=(-0.26, 0.66), lean=34, curl=12, yaw=24, hip_yaw=25,
    hands=((0.6, -0.42, 0.2), (0.62, -0.3, 0)), elbows=((-1, 0, 0.6), (-0.5, -1, 0)),
    feet=((-0.7, 0, -36), (0.26, 0, 0)), knees=((1, -0.2, 0.3), (1, 0.4, 0.1)),
)
WHEELSPIN = replace(REV, hip=(-0.26, 0.69), feet=((-1, 0.2, -80), (0.26, 0, 0)))
TACKLE = Pose(
    hip=(-0.22, 0.84), lean=36, curl=14, yaw=-34, hip_yaw=10, nod=25, face="wince",
    hands=((-0.06, -0.5, -0.3), (-0.62, -0.3, 0)), elbows=((1, -0.3, 0.2), (-1, 0.6, 0)),
)
BRAKE = Pose(
    hip=(-0.16, 0.66), lean=-12, curl=20, yaw=50, open_hands=True,
    hands=((-0.6, -0.5, 0.3), (0.7, -0.2, 0.1)), elbows=((-1, 0.6, 0), (0, -1, 0)),
    feet=((-0.44, 0, 0), (0.66, 0, 28)), knees=((0.8, 0, 0.8), (1, 0.6, 0.1)),
)

REAR_BACK = replace(SQUARED_UP, hip=(0, 0.86), lean=-16, curl=-14, nod=-30, face="hurt",
                    hands=((0.56, -0.3, 0.3), (0.66, -0.1, 0.1)))
BUTT = replace(OVERHAND, hip=(0.12, 0.8), lean=32, curl=24, yaw=30, nod=25, face="wince",
               hands=((-0.66, -0.3, 0.3), (-0.5, -0.4, 0)), elbows=((-0.5, 1, 0), (-0.5, 1, 0)))
# fmt: on

FITTED = Exposure.FITTED
OVERHAND_HIT = Strike("near fist", 12, knock_down=True)
TACKLE_HIT = Strike(Box(0, 30, 8, 56), 14, knock_down=True)  # low enough for a jump to clear
BUTT_HIT = Strike(Box(4, 44, 32, 72), 8, knock_down=True)
SETTLED = shifted(SQUARED_UP, PHYSIQUE, up=-2)
EXHAUST = Puff(-40, 3, 4), Puff(-46, 5, 5.5), Puff(-54, 8, 3.5)
STRIDES = zip(run(TACKLE, PHYSIQUE, arm_swing=0.06), EXHAUST * 2, strict=True)
TACKLE_RUN = [Frame(pose, 3, TACKLE_HIT, FITTED, (dust,)) for pose, dust in STRIDES]

ATTACKS = {
    28: Move(
        "Jab",
        [
            Frame(SETTLED, 2),
            Frame(JAB_LOAD, 7),
            Frame(JAB, 4, Strike("far fist", 6)),
            Frame(shifted(JAB, PHYSIQUE, ahead=-1), 3),
            Frame(replace(JAB, yaw=56, hands=((0.3, -0.34, 0.4), (0.7, -0.06, 0.1))), 5),
            Frame(SETTLED, 4),
        ],
    ),
    29: Move(
        "Overhand",
        [
            Frame(replace(HAUL_BACK, lean=0, yaw=64, feet=SQUARED_UP.feet), 5),
            Frame(HAUL_BACK, 10),
            Frame(OVERHAND, 3, OVERHAND_HIT, effects=(Arc("near fist", 75, 11),)),
            Frame(OVERHAND, 3, OVERHAND_HIT),
            Frame(shifted(OVERHAND, PHYSIQUE, ahead=-1), 4),
            Frame(SPENT, 12, exposure=FITTED),
            Frame(SETTLED, 5),
        ],
    ),
    30: Move(
        "Shoulder tackle",
        [
            Frame(CROUCH, 4, exposure=FITTED),
            *[Frame(REV, 5, exposure=FITTED), Frame(WHEELSPIN, 4, None, FITTED, (EXHAUST[1],))] * 2,
            *TACKLE_RUN * 2,
            Frame(BRAKE, 5, effects=(Puff(38, 3, 5),)),
            Frame(BRAKE, 6, effects=(Puff(44, 6, 3.5),)),
            Frame(CROUCH, 14, exposure=FITTED),
            Frame(SETTLED, 5),
        ],
        [sound(4, "charge"), velocity(22, 3.5), velocity(58, 1.5), sound(58, "slide"), velocity(66)],
    ),
    31: Move(
        "Headbutt",
        [
            Frame(SETTLED, 3, exposure=Exposure.NOWHERE),
            Frame(REAR_BACK, 9, exposure=Exposure.NOWHERE),
            Frame(BUTT, 4, BUTT_HIT, FITTED),
            Frame(shifted(BUTT, PHYSIQUE, ahead=-2), 12, exposure=FITTED),
            Frame(CROUCH, 7, exposure=FITTED),
            Frame(SETTLED, 5),
        ],
    ),
}

CHARACTER = Character(
    folder="Biker",
    display_name="Clutch",
    entity_type=EntityType.COMMONER,
    walk_speed=WALK_SPEED,
    jump_force=280,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-13, 13, 0, 82),
    moves={
        0: Move("Standing", breathe(SQUARED_UP, PHYSIQUE, ticks=7)),
        1: Move("Walk", walk(MARCH, PHYSIQUE, WALK_SPEED, ticks=7, arm_swing=0.26)),
        **basic_moves(PHYSIQUE, player=False),
        4: None,
        5: None,
        **ATTACKS,
    },
    ramps=RAMPS,
    shiny=("leather",),
    ramp_swaps=(
        {"lime": "red", "leather": "hide", "white": "bone", "visor": "amber"},
        {"lime": "ice", "leather": "denim", "visor": "pink"},
        {"lime": "pink", "leather": "plum", "white": "slate"},
    ),
    ai_moves=(
        AiMove(28, 52, weight=3),
        AiMove(29, 54, weight=2, rest=15),
        AiMove(30, 140, weight=3, min_range=76, rest=40),
        AiMove(31, 48, weight=0, reversal=True),
    ),
    temperament=Temperament(
        weights=(62, 6, 10, 14, 8),
        ticks=(200, 100, 36, 50, 16),
        distances=(0, 62, 96, 124, 0),
        attack_pause=(12, 34),
        reversal_chance=(10, 40),
    ),
    extra_logic={"knockedDownQuakeEffect": 0.1, "thrownQuakeEffect": 0.2},
)
