"""Tallis, who owns the Iron Horn: tall and unhurried, he keeps guests at the end of his long legs."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, Temperament, Throw, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.tailoring import CoatTails, CuffedSleeves, DinnerJacket, HighCollar

WALK_SPEED = 288
HEAD = Head("tallis", ("tan", "bone", "white", "red"))
PIECES = (
    DinnerJacket("red", waistcoat="amber", lapels="coal"),
    Trousers("bone", belt="coal", length=0.8, stripe="red", shin_profile=(0.76, 0.76, 0.76, 0.76, 0.8)),
    Shins("white", start=0.8, radii=(2.6, 2.8, 3)),
    Shoes("coal", sole="hide"),
    CoatTails("red", lining="coal", radii=(5, 4.4, 1), length=0.78),
    Forearms("white", band="white", hand="white"),
    CuffedSleeves("red", cuff="coal", flare=1.05, length=0.72),
    HighCollar("white"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=48, torso=33, arm=33, neck=8, fist=8, foot=1.15,
    chest_radius=11.2, waist_radius=6.2, hip_radius=4, biceps_radius=3.5, thigh_radius=5.4,
)
POISE = Pose(
    hip=(-0.02, 0.97), lean=-2, curl=-2, yaw=58, wind=(-0.35, -0.9),
    hands=((0.06, -0.66, 0), (0.56, -0.14, 0.2)), elbows=((-1, 0.1, 0.3), (0.1, -1, 0)),
    feet=((-0.26, 0, 0), (0.28, 0, 0)), knees=((0.3, 0, 1), (1, 0.2, 0.2)),
)
STROLL = replace(POISE, hip=(0, 1), lean=0, hip_yaw=24, yaw=50, wind=(-0.7, -0.7))
READY = Pose(hip=(-0.08, 0.88), lean=-2, curl=6, yaw=44, hands=((0.3, -0.26, 0.42), (0.42, 0.06, 0.1)),
             feet=((-0.42, 0, 0), (0.34, 0, 0)))
LEAD = replace(READY, hip=(0.02, 0.87), lean=4, curl=0, yaw=70, wind=(-0.9, -0.5),
               hands=((0.2, -0.26, 0.42), (1.1, -0.16, 0.1)))
LOADED = replace(READY, hip=(-0.06, 0.84), yaw=74, hands=((-0.24, -0.2, 0.3), (0.66, -0.05, 0.1)),
                 elbows=((-1, 0, 0.1), (0.2, -1, 0)))
STRAIGHT = Pose(
    hip=(0.16, 0.78), lean=20, curl=8, yaw=-28, hip_yaw=15, face="shout", wind=(-1.3, 0.2),
    hands=((1.1, -0.08, -0.1), (-0.3, -0.45, 0)), elbows=((0, -1, 0.3), (-1, 0.2, 0)),
    feet=((-0.56, 0, -42), (0.42, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)

KNEE_UP = replace(POISE, hip=(-0.06, 0.96), lean=-10, curl=8, wind=(-0.2, -0.9),
                  hands=((0.06, -0.66, 0), (0.22, 0.5, 0.3)), elbows=((-1, 0.1, 0.3), (1, -0.2, 0)),
                  feet=((-0.2, 0, 0), (0.28, 0.62, -35)), knees=((0.6, 0, 0.8), (1, 1, 0.1)))
COILED = replace(KNEE_UP, hip=(-0.14, 0.92), lean=-16, curl=16, feet=((-0.2, 0, 0), (0.2, 0.76, 20)))
BOOT = replace(KNEE_UP, hip=(0.22, 0.94), lean=-34, curl=12, yaw=66, hip_yaw=62, face="shout",
               wind=(-1, -0.2), hands=((-0.6, -0.6, 0.2), (0.34, 0.46, 0.3)),
               feet=((-0.16, 0, 0), (1.4, 1, 80)), knees=((0.3, 0, 1), (0, 1, 0.2)))
BOW = replace(POISE, hip=(-0.16, 0.84), lean=26, curl=16, yaw=40, nod=10, open_hands=True, wind=(-1, 0),
              hands=((0.3, -0.4, 0.1), (-0.9, 0.1, -0.2)), elbows=((-0.4, -1, 0.5), (0, 1, 0)),
              feet=((-0.56, 0, -40), (0.2, 0, 0)), knees=((1, -0.4, 0.3), (1, 0, 0)))
KICK_RISING = Pose(
    hip=(0.14, 0.98), lean=-16, curl=6, yaw=30, hip_yaw=-10, face="shout", open_hands=True, wind=(-1, -0.3),
    hands=((-0.8, -0.4, 0.3), (0.6, -0.1, 0)), elbows=((0, -1, 0), (0.3, -1, 0)),
    feet=((1.3, 1.1, 30), (0.06, 0, 0)), knees=((0, 1, 0.3), (1, 0, 0)),
)
KICK_HIGH = replace(KICK_RISING, hip=(0.2, 1.04), lean=-34, curl=8, wind=(-0.6, -0.8),
                    feet=((0.8, 2.1, 85), (0.06, 0, -14)))
KICK_FOLDED = replace(KICK_RISING, face="calm", lean=-8, feet=((0.44, 0.6, -40), (0.06, 0, 0)),
                      knees=((1, 1, 0.3), (1, 0, 0)))

COLLAR = replace(READY, hip=(-0.1, 0.9), lean=4, yaw=30, hands=((0.74, -0.3, 0), (0.5, -0.2, 0.3)),
                 elbows=((0, -1, 0.5), (0, -1, 0)))
DIP = replace(COLLAR, hip=(-0.12, 0.72), lean=8, hands=((0.7, -0.4, 0), (0.5, 0.1, 0.3)))
HEAVE = replace(COLLAR, hip=(-0.04, 0.9), lean=-8, curl=-6, face="shout",
                hands=((0.8, -0.1, 0), (0.6, 0.4, 0.3)))
OVER = replace(HEAVE, hip=(0.1, 0.86), lean=-20, curl=-12, yaw=50, wind=(0.2, -0.9),
               hands=((0, 0.7, -0.2), (-0.2, 0.7, 0.2)), elbows=((-1, 0, 0.3), (1, 0.2, 0)))
FLING = replace(OVER, hip=(0.1, 0.9), lean=-24, curl=-10, yaw=66, open_hands=True, wind=(0.4, -0.6),
                hands=((-0.6, 0.8, 0), (0, 0.96, 0)), feet=((-0.42, 0, 0), (0.4, 0, -30)))
DUST_OFF = replace(POISE, open_hands=True, hands=((0.6, -0.3, 0.3), (0.2, -0.36, 0.6)),
                   elbows=((-0.3, -1, 0.3), (0.5, -1, 0)))
DUSTED = replace(DUST_OFF, hands=((0.55, -0.5, 0.3), (0.2, -0.16, 0.6)))
# fmt: on

NOWHERE = Exposure.NOWHERE
BOOT_HIT = Strike("far foot", 14, knock_down=True)
HIGH_KICK_HIT = Strike(Box(4, 60, 30, 112), 12, knock_down=True)

ATTACKS = {
    24: Move(
        "Throw out",
        [
            Frame(COLLAR, 8),
            Frame(DIP, 8),
            Frame(HEAVE, 4),
            Frame(OVER, 6),
            Frame(FLING, 12),
            Frame(READY, 5),
            *[Frame(DUST_OFF, 6), Frame(DUSTED, 6)] * 2,
        ],
        throw=Throw(18, {0: (-8, -8), 16: (-8, -24), 20: (-48, -48), 26: (-64, -64)}, (3.75, 3), 16),
    ),
    29: Move(
        "One-two",
        [
            Frame(READY, 10),
            Frame(LEAD, 5, Strike("far fist", 6)),
            Frame(LOADED, 8),
            Frame(STRAIGHT, 5, Strike("near fist", 10)),
            Frame(shifted(STRAIGHT, PHYSIQUE, ahead=-2), 10),
            Frame(READY, 10),
        ],
        events=[velocity(19, 1.5), velocity(25)],
    ),
    30: Move(
        "Long boot",
        [
            Frame(KNEE_UP, 7),
            Frame(COILED, 11),
            Frame(BOOT, 4, BOOT_HIT, effects=(Arc("far foot", -50), Puff(-22, 3, 5))),
            Frame(BOOT, 5, BOOT_HIT, effects=(Puff(-30, 5, 3),)),
            Frame(BOOT, 9),
            Frame(KNEE_UP, 10),
            Frame(READY, 8),
        ],
        events=[velocity(18, 3), velocity(26)],
    ),
    31: Move(
        "Bow and high kick",
        [
            Frame(BOW, 12, exposure=NOWHERE),
            Frame(KICK_RISING, 3, HIGH_KICK_HIT, NOWHERE, (Arc("near foot", -60, 11),)),
            Frame(KICK_HIGH, 4, HIGH_KICK_HIT, effects=(Arc("near foot", -95, 14),)),
            Frame(KICK_HIGH, 11),
            Frame(KICK_FOLDED, 10),
            Frame(READY, 10),
        ],
    ),
}

CHARACTER = Character(
    folder="Barbon",
    display_name="Tallis",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=280,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-12, 12, 0, 96),
    moves={
        0: Move("Standing", breathe(POISE, PHYSIQUE, ticks=10)),
        1: Move("Walk", walk(STROLL, PHYSIQUE, WALK_SPEED, ticks=8, arm_swing=0.06)),
        **basic_moves(PHYSIQUE, player=False),
        4: Move("Grab front", [Frame(COLLAR, 12)]),
        **ATTACKS,
    },
    ramp_swaps=({"red": "teal", "amber": "pink", "bone": "slate"},),
    extra_logic={"frontGrabOffset": 32, "backGrabOffset": 16, "thrownQuakeEffect": 0.15},
    ai_moves=(
        AiMove(24, 32, weight=2, rest=20, grab="front"),
        AiMove(29, 52, weight=4),
        AiMove(30, 88, weight=4, min_range=56, rest=20),
        AiMove(31, 56, weight=0, rest=20, anti_air=True, reversal=True),
    ),
    temperament=Temperament(
        rows=6,
        weights=(40, 10, 28, 10, 12),
        ticks=(160, 120, 45, 35, 25),
        distances=(0, 62, 80, 110, 0),
        attack_pause=(25, 40),
        reversal_chance=(20, 50),
    ),
)
