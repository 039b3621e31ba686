"""Zenith, the last boss: he stands his ground, answers every opening, and fights with a cold blue fire."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, Temperament, Throw, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms
from art.fighters.wardrobe.flames import Pyre, Torch
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.tailoring import CoatSkirts, CoatTails, CuffedSleeves, HighCollar, WrapCoat

WALK_SPEED = 384
HEAD = Head("zenith", ("brown", "coal", "white", "amber"))
PIECES = (
    WrapCoat("white", piping="amber", sash="denim"),
    Trousers("denim", belt="denim", length=0.6),
    Shins("coal", start=0.6, radii=(3.6, 3, 2.6)),
    Shoes("coal", sole="amber"),
    CoatTails("white", lining="ice", radii=(5, 6.5, 2.5), length=0.9),
    CoatSkirts("white", piping="amber", length=0.56),
    Forearms("brown", band="coal", hand="brown"),
    CuffedSleeves("white", cuff="amber", flare=1.45, length=0.56),
    HighCollar("denim"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=44, torso=31, arm=31, neck=8, fist=8, foot=1,
    chest_radius=10.8, waist_radius=6.6, hip_radius=4.2, biceps_radius=3.7, thigh_radius=5.8,
)
STILL = Pose(
    hip=(-0.12, 0.91), lean=-2, curl=2, yaw=56, open_hands=True, wind=(-0.7, -0.7),
    hands=((0.34, -0.5, 0.35), (0.72, -0.04, 0.1)), elbows=((-1, -0.6, 0.2), (0.2, -1, 0)),
    feet=((-0.34, 0, 0), (0.36, 0, -16)), knees=((0.6, 0, 0.7), (1, 0.2, 0.2)),
)
GLIDE = replace(STILL, hip=(0, 0.98), lean=2, hip_yaw=24, yaw=48, wind=(-1, -0.5),
                hands=((0.1, -0.64, 0.1), (0.5, -0.26, 0.1)), elbows=((-1, 0, 0.3), (0, -1, 0)))
HORSE = Pose(hip=(-0.08, 0.76), lean=0, curl=4, yaw=40, wind=(-0.4, -0.9),
             hands=((0.1, -0.5, 0.35), (0.36, -0.16, 0.1)), feet=((-0.52, 0, 0), (0.42, 0, 0)))
LEAD = replace(HORSE, hip=(0.06, 0.76), lean=6, yaw=72, wind=(-1, -0.4),
               hands=((0, -0.5, 0.35), (1.1, 0, 0.1)))
CHAMBERED = replace(HORSE, yaw=72, hands=((-0.2, -0.46, 0.3), (0.7, 0, 0.1)), elbows=((-1, 0, 0), (0, -1, 0)))
REVERSE = Pose(
    hip=(0.2, 0.72), lean=14, curl=4, yaw=-28, hip_yaw=15, face="shout", wind=(-1.3, 0),
    hands=((1.1, -0.04, -0.1), (-0.2, -0.5, 0)), elbows=((0, -1, 0.3), (-1, 0.2, 0)),
    feet=((-0.56, 0, -30), (0.5, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
ELBOW = replace(LEAD, hip=(0.3, 0.68), lean=16, yaw=76, face="shout", feet=((-0.46, 0, -30), (0.66, 0, 0)),
                hands=((0.5, -0.1, 0.4), (0.14, 0.08, 0.26)), elbows=((-0.4, -1, 0.2), (1, 0, 0)))
GATHER = replace(HORSE, hip=(-0.22, 0.66), lean=-6, curl=8, yaw=76, open_hands=True, wind=(0, -0.9),
                 hands=((-0.14, -0.6, 0.3), (-0.6, -0.5, 0.5)), elbows=((-1, 0.2, 0), (0.5, -1, 0.6)))
KINDLE = replace(GATHER, hip=(-0.26, 0.62), yaw=56,
                 hands=((0, -0.56, 0.35), (0.56, 0.1, 0.1)), elbows=((-1, 0, 0), (0.6, -1, 0)))
ELBOW_DRAWN = replace(GATHER, hip=(-0.28, 0.72), lean=-12, yaw=30, open_hands=False,
                      hands=((0.3, -0.4, 0.3), (0.1, 0, 0.6)), elbows=((-0.5, -1, 0.3), (1, 0, 0)))
TWIN_PALMS = replace(REVERSE, hip=(0.24, 0.66), lean=18, yaw=8, open_hands=True, wind=(-1.5, 0.4),
                     hands=((1, -0.26, -0.1), (0.96, 0.12, 0.2)), elbows=((0, -1, 0.3), (0, -1, 0)),
                     feet=((-0.62, 0, -30), (0.58, 0, 0)))
PALM_DRIVE = replace(LEAD, hip=(0.04, 0.6), lean=22, curl=2, face="shout", open_hands=True, wind=(-1.8, 0.6),
                     hands=((-0.9, -0.1, 0.2), (1.1, 0.04, 0.1)), elbows=((0, -1, 0), (0, -1, 0)),
                     feet=((-0.84, 0, -50), (0.48, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.4, 0.1)))

CRANE = replace(STILL, hip=(-0.04, 0.96), lean=-6, curl=8, hands=((-0.5, 0.2, 0.3), (0.56, -0.1, 0.2)),
                feet=((-0.14, 0, 0), (0.24, 0.62, -60)), knees=((0.6, 0, 0.8), (1, 1, 0.1)))
SPEAR_KICK = Pose(
    hip=(0.28, 0.96), lean=-44, curl=14, yaw=70, hip_yaw=68, face="shout", wind=(-0.9, -0.3),
    hands=((-0.7, -0.4, 0.3), (0.6, -0.05, 0.35)), elbows=((-1, 0.4, 0), (0.4, -1, 0.4)),
    feet=((-0.1, 0, 0), (1.5, 1.42, 55)), knees=((0.3, 0, 1), (0, 1, 0.2)),
)
SINK = replace(HORSE, hip=(-0.1, 0.5), lean=18, curl=10, open_hands=True, wind=(-1, 0.2),
               hands=((-0.7, -0.3, 0.3), (0.5, -0.5, 0.1)), elbows=((0, 1, 0), (0, -1, 0)))
WINGS = replace(SINK, lean=6, yaw=66, hands=((-0.7, 0.5, 0.2), (0.7, 0.5, 0)),
                elbows=((0, -1, 0), (0, -1, 0)))
SOAR = replace(CRANE, hip=(0, 1.04), lean=4, wind=(-0.5, -1.2),
               hands=((-0.8, 0.3, 0.2), (0.7, 0.3, 0)), elbows=((0, -1, 0), (0, -1, 0)),
               feet=((-0.2, 0.3, -70), (0.22, 0.64, -50)), knees=((1, -0.3, 0.3), (1, 0.8, 0.1)))
FLYING_KICK = replace(SPEAR_KICK, hip=(0.14, 0.8), lean=-36, curl=24, wind=(-1.6, 0.7),
                      feet=((0, 0.42, -75), (1.3, 0.36, 30)), knees=((1, -0.4, 0.5), (0, 1, 0)))
HEEL_RAISED = Pose(
    hip=(0.06, 1), lean=-26, curl=12, yaw=56, hip_yaw=40, open_hands=True, wind=(-0.8, -0.6),
    hands=((-0.8, -0.1, 0.3), (0.4, -0.4, 0.5)), elbows=((0, -1, 0), (0, -1, 0)),
    feet=((-0.16, 0.14, -65), (0.56, 2.1, 110)), knees=((1, 0, 0.3), (-1, 1, 0)),
)
HEEL_DOWN = replace(HEEL_RAISED, hip=(0.1, 0.84), lean=-4, curl=18, face="shout", wind=(-0.9, 1.2),
                    feet=((-0.3, 0.3, -75), (1.1, 0.36, 45)), knees=((1, -0.4, 0.3), (0, 1, 0)))
PRAYER = replace(SINK, hip=(-0.04, 0.56), lean=4, curl=6, yaw=66, wind=(-1, 0.8),
                 hands=((0.4, -0.16, 0.4), (-0.1, -0.12, 0.6)), elbows=((-0.6, -1, 0), (1, -1, 0)))
ASCENT = replace(SOAR, lean=-2, curl=-6, yaw=68, face="shout", wind=(-0.5, -1.6),
                 hands=((-0.3, -0.8, 0.3), (0.16, 1, 0.1)), elbows=((-1, 0, 0), (1, 0, 0)),
                 feet=((-0.1, 0.08, -75), (0.14, 0.5, -60)))

CLINCH = replace(HORSE, hip=(-0.1, 0.88), lean=4, yaw=26, hands=((0.86, -0.1, 0), (0.6, -0.02, 0.3)),
                 elbows=((0, -1, 0.5), (0, -1, 0)), feet=((-0.44, 0, 0), (0.24, 0, 0)))
KNEE_BACK = replace(CLINCH, hip=(-0.2, 0.84), lean=14, hip_yaw=30, feet=((-0.74, 0, -50), (0.2, 0, 0)),
                    knees=((1, -0.4, 0.2), (1, 0, 0)))
KNEE = replace(CLINCH, hip=(0.18, 1.02), lean=-16, curl=20, hip_yaw=-5, face="shout", wind=(-1.2, -0.2),
               hands=((0.76, -0.36, 0), (0.56, -0.3, 0.3)),
               feet=((0.36, 0.72, -70), (0.1, 0, -20)), knees=((1, 0.8, 0.2), (1, 0, 0)))
WAIST_LOCK = replace(CLINCH, hip=(-0.14, 0.72), lean=12, hands=((0.7, -0.4, 0.2), (0.5, -0.36, 0)))
LIFT = replace(CLINCH, hip=(0.06, 0.86), lean=-18, curl=-10, face="shout",
               hands=((0.66, 0.1, 0.2), (0.56, 0.2, 0)))
OVERHEAD = replace(LIFT, hip=(0, 0.76), lean=-6, curl=-6, yaw=66, open_hands=True, wind=(0.4, -0.4),
                   hands=((-0.1, 0.8, 0), (0.06, 0.8, 0)), elbows=((-1, 0, 0.3), (1, 0, 0)))
PIN = replace(PALM_DRIVE, hip=(0, 0.54), lean=26, curl=10, turned=True, wind=(-1, 0.3),
              hands=((-0.6, 0.5, 0.2), (0.76, -0.66, 0.1)))
# fmt: on

FITTED, TUCKED, NOWHERE = Exposure.FITTED, Exposure.TUCKED, Exposure.NOWHERE
PALMS_HIT = Strike("near fist", 14, knock_down=True)
SPEAR_HIT = Strike("far foot", 14, knock_down=True)
FLYING_HIT = Strike("far foot", 14, knock_down=True, down_to=0)
HEEL_HIT = Strike(Box(4, 54, 0, 70), 16, knock_down=True)
COMET_HIT = Strike(Box(8, 66, 24, 68), 22, knock_down=True)
PYRE_HIT = Strike(Box(-38, 44, 0, 104), 18, knock_down=True)
KNEE_BOX = Box(8, 42, 36, 66)
LANDING = [Frame(SINK, 14, exposure=FITTED), Frame(HORSE, 6)]

ATTACKS = {
    24: Move(
        "Three straights",
        [
            Frame(HORSE, 9),
            Frame(LEAD, 4, Strike("far fist", 6)),
            Frame(HORSE, 5),
            Frame(LEAD, 4, Strike("far fist", 6)),
            Frame(CHAMBERED, 7),
            Frame(REVERSE, 4, Strike("near fist", 12, knock_down=True)),
            Frame(shifted(REVERSE, PHYSIQUE, ahead=-1), 12),
            Frame(HORSE, 8),
        ],
        events=[sound(16, "swing"), sound(27, "swing"), velocity(26, 1.5), velocity(31)],
    ),
    25: Move(
        "Elbow and twin palms",
        [
            Frame(ELBOW_DRAWN, 14),
            Frame(ELBOW, 8, Strike(Box(8, 46, 32, 68), 8), effects=(Puff(-32, 3, 5),)),
            Frame(GATHER, 10),
            Frame(TWIN_PALMS, 5, PALMS_HIT, effects=(Puff(-36, 3, 4),)),
            Frame(replace(TWIN_PALMS, wind=(-1, -0.4)), 14),
            Frame(HORSE, 8),
        ],
        events=[velocity(14, 4), velocity(22), sound(30, "swing_heavy")],
    ),
    26: Move(
        "Spear kick",
        [
            Frame(CRANE, 13),
            Frame(SPEAR_KICK, 3, SPEAR_HIT, effects=(Arc("far foot", -65, 11),)),
            Frame(SPEAR_KICK, 4, SPEAR_HIT),
            Frame(replace(SPEAR_KICK, wind=(-0.5, -0.8)), 7),
            Frame(CRANE, 10),
            Frame(HORSE, 6),
        ],
    ),
    27: Move(
        "Flying kick",
        [
            Frame(SINK, 14, exposure=FITTED),
            Frame(SOAR, 10, exposure=TUCKED),
            Frame(FLYING_KICK, 21, FLYING_HIT, TUCKED),
            *LANDING,
        ],
        events=[sound(14, "jump"), velocity(14, 3.25, 3.75), velocity(45, up=None)],
    ),
    28: Move(
        "Falling heel",
        [
            Frame(WINGS, 10, exposure=FITTED),
            Frame(SOAR, 12, exposure=TUCKED),
            Frame(HEEL_RAISED, 15, exposure=TUCKED),
            Frame(HEEL_DOWN, 5, HEEL_HIT, TUCKED, (Arc("far foot", 110, 14),)),
            Frame(HEEL_DOWN, 7, HEEL_HIT, TUCKED),
            *LANDING,
        ],
        events=[sound(10, "jump"), velocity(10, 1.25, 4.75), sound(36, "swing_heavy"), velocity(49, up=None)],
    ),
    29: Move(
        "Clinch knees",
        [
            *[Frame(KNEE_BACK, 8), Frame(KNEE, 5, Strike(KNEE_BOX, 6)), Frame(CLINCH, 3)] * 2,
            Frame(KNEE_BACK, 12),
            Frame(shifted(KNEE, PHYSIQUE, ahead=2), 8, Strike(KNEE_BOX, 12, knock_down=True)),
            Frame(HORSE, 12),
        ],
    ),
    30: Move(
        "Comet palm",
        [
            *[
                Frame(KINDLE, 4, effects=(Torch("ice", "far fist", 90, 14 + 4 * n, 5 + n, n / 3),))
                for n in range(6)
            ],
            *[
                Frame(PALM_DRIVE, 3, COMET_HIT, FITTED, (Torch("ice", "far fist", 180, 62, 15, n / 3),))
                for n in (0, 1, 2) * 2
            ],
            Frame(
                PALM_DRIVE, 8, exposure=FITTED, effects=(Torch("ice", "far fist", 120, 20, 6), Puff(38, 3, 5))
            ),
            Frame(replace(PALM_DRIVE, face="calm", wind=(-0.8, -0.6)), 18, exposure=FITTED),
            Frame(HORSE, 10),
        ],
        events=[sound(0, "charge"), sound(24, "flame"), velocity(24, 7), velocity(42, 1.5), velocity(50)],
    ),
    31: Move(
        "Rising pyre",
        [
            Frame(PRAYER, 5, exposure=NOWHERE, effects=(Pyre("ice", 30, 14),)),
            Frame(PRAYER, 6, exposure=NOWHERE, effects=(Pyre("ice", 36, 34, 0.5),)),
            *[Frame(ASCENT, 3, PYRE_HIT, NOWHERE, (Pyre("ice", 32, 112, n / 3, 26),)) for n in (0, 1, 2, 0)],
            Frame(ASCENT, 6, effects=(Torch("ice", "far fist", 90, 20, 7),)),
            Frame(replace(SOAR, wind=(-0.8, 1)), 11, exposure=TUCKED),
            Frame(SINK, 20, exposure=FITTED),
            Frame(HORSE, 6),
        ],
        events=[sound(0, "shout_male"), sound(11, "flame"), velocity(11, 0, 3.5)],
    ),
    32: Move(
        "Turning slam",
        [
            Frame(WAIST_LOCK, 16),
            Frame(LIFT, 4),
            Frame(OVERHEAD, 6),
            Frame(replace(LIFT, turned=True), 3),
            Frame(PIN, 18, effects=(Puff(22, 3, 4),)),
            Frame(replace(HORSE, turned=True), 6),
            Frame(PRAYER, 10),
        ],
        events=[sound(16, "shout_male")],
        throw=Throw(
            19,
            {0: (0, 0), 16: (0, -14), 20: (22, -70), 26: (52, -46), 29: (68, 0)},
            (0, 2),
            24,
            from_behind=True,
        ),
    ),
}

CHARACTER = Character(
    folder="Shiva",
    display_name="Zenith",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=327,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-12, 12, 0, 88),
    moves={
        0: Move("Standing", breathe(STILL, PHYSIQUE, ticks=10, depth=1)),
        1: Move("Walk", walk(GLIDE, PHYSIQUE, WALK_SPEED, ticks=6, arm_swing=0.05)),
        **basic_moves(PHYSIQUE, player=False),
        4: Move("Grab front", [Frame(CLINCH, 12)]),
        5: Move("Grab back", [Frame(WAIST_LOCK, 12)]),
        **ATTACKS,
    },
    ramp_swaps=({"white": "slate", "denim": "red", "ice": "pink"},),
    extra_logic={"frontGrabOffset": 32, "backGrabOffset": 24, "thrownQuakeEffect": 0.15},
    ai_moves=(
        AiMove(24, 52, weight=4),
        AiMove(25, 80, weight=3, min_range=50),
        AiMove(26, 64, weight=2, anti_air=True),
        AiMove(27, 136, weight=2, min_range=90, rest=10),
        AiMove(28, 92, weight=2, min_range=58, rest=10),
        AiMove(29, 32, weight=2, rest=20, grab="front"),
        AiMove(30, 170, weight=3, min_range=100, rest=20),
        AiMove(31, 44, weight=0, rest=15, reversal=True),
        AiMove(32, 32, weight=1, rest=20, grab="back"),
    ),
    temperament=Temperament(
        rows=6,
        columns=40,
        weights=(42, 16, 14, 12, 16),
        ticks=(130, 110, 30, 35, 24),
        distances=(0, 64, 96, 140, 0),
        paces=(1.1, 1.1, 0.8, 1.2, 1),
        attack_pause=(18, 32),
        reversal_chance=(40, 75),
    ),
)
