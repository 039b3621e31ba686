"""Slip, the evasive enemy: lean, hooded and never still."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, sound
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike, scripted_enemy
from art.fighters.poses import CROUCH, basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms, Sleeves
from art.fighters.wardrobe.heads import Head, ScarfTails
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.torsos import Hoodie

WALK_SPEED = 352
HEAD = Head("slip", ("tan", "red", "ice"))
PIECES = (
    Hoodie("red", trim="white"),
    Trousers("slate", belt="red", length=0.34, shin_profile=(0.86, 0.92, 0.7)),
    Shins("white", start=0.34, radii=(3, 3, 2.2, 2)),
    Shoes("coal", sole="ice"),
    Sleeves("red", length=0.36),
    Forearms("tan", band="white", hand="tan"),
    ScarfTails("ice"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=41, torso=26, arm=27, neck=7, fist=6, foot=0.9,
    chest_radius=8, waist_radius=4.8, hip_radius=3.6, biceps_radius=2.8, thigh_radius=5.1,
)
SWAY = Pose(
    hip=(-0.08, 0.86), lean=10, curl=14, yaw=46, wind=(-0.7, -0.5),
    hands=((0.14, -0.5, 0.4), (0.72, -0.1, 0.1)), elbows=((-1, -0.4, 0.2), (0, -1, 0)),
    feet=((-0.5, 0, -18), (0.42, 0, 0)), knees=((0.4, 0, 1), (1, 0.2, 0.2)),
)
SKULK = replace(SWAY, hip=(-0.06, 0.95), lean=14, hip_yaw=20, wind=(-1, -0.2),
                hands=((0.2, -0.46, 0.35), (0.52, -0.36, 0.1)))

PUSH_OFF = Pose(
    hip=(-0.16, 0.92), lean=-12, curl=14, yaw=44, hip_yaw=35, wind=(0.3, -0.9),
    hands=((0.4, -0.15, 0.35), (0.8, -0.2, 0.1)),
    feet=((-0.36, 0.3, -40), (0.36, 0, -30)), knees=((1, 0, 0.4), (1, 0.2, 0.1)),
)
HOP = replace(PUSH_OFF, hip=(-0.16, 1.14), lean=10, curl=24, wind=(0.4, 0.9),
              hands=((0.45, -0.05, 0.3), (0.55, 0, 0.1)), feet=((0, 0.58, -45), (0.46, 0.56, -20)))
HOP_DOWN = replace(HOP, hip=(-0.12, 0.98), lean=16, curl=14, wind=(-0.2, 1.2),
                   hands=((-0.3, -0.5, 0.35), (0.75, -0.1, 0.1)), feet=((-0.46, 0.14, -40), (0.34, 0.3, -25)))

SPRUNG = Pose(
    hip=(-0.22, 0.42), lean=38, curl=16, yaw=44, hip_yaw=40, wind=(-0.8, 0.7),
    hands=((-0.85, 0.15, 0.3), (0.3, -0.95, 0.1)), elbows=((0, 1, 0), (-1, 0, 0)),
    feet=((-0.54, 0, -35), (0.42, 0, 0)), knees=((1, 0, 0.6), (1, 0.6, 0.1)),
)
LAUNCH = Pose(
    hip=(0, 0.8), lean=4, curl=18, hip_yaw=40, face="shout", wind=(-1, -0.2),
    hands=((-0.6, -0.4, 0.3), (0.5, 0, 0.2)), elbows=((-1, 0.6, 0), (0.3, -1, 0)),
    feet=((-0.66, 0, -50), (0.36, 0.56, 10)), knees=((1, -0.5, 0.3), (1, 1, 0.1)),
)
LUNGE = Pose(
    hip=(0.06, 0.92), lean=-50, curl=22, yaw=64, hip_yaw=62, face="shout", wind=(-1.3, 0.35),
    hands=((-0.8, -0.35, 0.3), (0.62, -0.05, 0.4)), elbows=((0, -1, 0), (0.3, -1, 0)),
    feet=((-0.02, 0.48, -70), (1.3, 1, 72)), knees=((1, -0.3, 0.8), (0, 1, 0)),
)
SKID = replace(SPRUNG, hip=(-0.14, 0.4), lean=-4, curl=22, wind=(-0.5, 0.9),
               hands=((-0.4, -0.9, 0.3), (0.7, -0.1, 0.1)), elbows=((-1, 0, 0), (0, -1, 0)),
               feet=((-0.3, 0, -30), (0.84, 0, 30)))

JAB_LOAD = replace(SWAY, hip=(-0.14, 0.77), lean=4, yaw=30, hands=((0.14, -0.46, 0.4), (0.42, -0.02, 0.1)))
JAB = replace(SWAY, hip=(0, 0.78), lean=12, curl=6, yaw=72, face="shout", wind=(-1, 0),
              hands=((0.2, -0.24, 0.4), (1.1, 0.1, 0.1)))
JAB_RETURN = replace(JAB, hip=(-0.05, 0.78), yaw=58, face="calm", hands=((0.3, -0.22, 0.4), (0.7, 0, 0.1)))

CHAMBER = Pose(
    hip=(-0.04, 0.94), lean=-14, curl=16, yaw=56, hip_yaw=50,
    hands=((0.2, -0.26, 0.45), (0.5, 0.1, 0.2)),
    feet=((-0.2, 0, 0), (0.26, 0.72, -45)), knees=((0.6, 0, 0.8), (1, 1.2, 0.1)),
)
HIGH_KICK = Pose(
    hip=(0.12, 0.98), lean=-54, curl=12, yaw=68, hip_yaw=66, face="shout", wind=(-0.8, -0.4),
    hands=((-0.3, -0.75, 0.4), (0.55, -0.05, 0.45)), elbows=((-1, 0, 0), (0.4, -1, 0.4)),
    feet=((-0.12, 0, 0), (1.1, 1.8, 38)), knees=((0.3, 0, 1), (0, 1, 0.2)),
)
# fmt: on

LUNGE_HIT = Strike("far foot", 10, knock_down=True, down_to=20)
HIGH_KICK_HIT = Strike("far foot", 8, knock_down=True)

ATTACKS = {
    24: Move(
        "Back hop",
        [
            Frame(PUSH_OFF, 3, exposure=Exposure.NOWHERE, effects=(Puff(27, 3, 4),)),
            Frame(HOP, 7, exposure=Exposure.NOWHERE),
            Frame(HOP_DOWN, 4, exposure=Exposure.NOWHERE),
            Frame(CROUCH, 4, exposure=Exposure.FITTED),
        ],
        [sound(0, "dodge")],
    ),
    25: Move(
        "Counter kick",
        [
            Frame(CROUCH, 3, exposure=Exposure.FITTED),
            Frame(SPRUNG, 7, exposure=Exposure.FITTED),
            Frame(LAUNCH, 2, effects=(Puff(-34, 3, 5),)),
            Frame(LUNGE, 5, LUNGE_HIT, Exposure.FITTED),
            Frame(replace(LUNGE, wind=(-1.6, 0.3)), 5, LUNGE_HIT, Exposure.FITTED),
            Frame(replace(LUNGE, wind=(-1.1, 0.5)), 4, LUNGE_HIT, Exposure.FITTED),
            Frame(SKID, 4, exposure=Exposure.FITTED, effects=(Puff(44, 3, 5),)),
            Frame(replace(SKID, wind=(-0.5, -0.6)), 7, exposure=Exposure.FITTED),
            Frame(CROUCH, 7, exposure=Exposure.FITTED),
            Frame(shifted(SWAY, PHYSIQUE, up=-3), 4),
        ],
    ),
    29: Move(
        "Jab",
        [Frame(JAB_LOAD, 6), Frame(JAB, 5, Strike("far fist", 4)), Frame(JAB_RETURN, 4), Frame(JAB_LOAD, 3)],
    ),
    30: Move(
        "High kick",
        [
            Frame(JAB_LOAD, 4),
            Frame(CHAMBER, 6),
            Frame(HIGH_KICK, 3, HIGH_KICK_HIT, effects=(Arc("far foot", -80),)),
            Frame(HIGH_KICK, 3, HIGH_KICK_HIT),
            Frame(HIGH_KICK, 4),
            Frame(CHAMBER, 7),
            Frame(JAB_LOAD, 5),
        ],
    ),
}

CHARACTER = Character(
    folder="Dodger",
    display_name="Slip",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=300,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-11, 11, 0, 76),
    moves={
        0: Move("Standing", breathe(SWAY, PHYSIQUE, ticks=5, depth=3)),
        1: Move("Walk", walk(SKULK, PHYSIQUE, WALK_SPEED, ticks=6, arm_swing=0.18)),
        **basic_moves(PHYSIQUE, player=False),
        **ATTACKS,
    },
    ramp_swaps=({"red": "lime", "ice": "pink", "slate": "plum", "tan": "brown"},),
    ai_moves=(AiMove(29, max_range=44, weight=3), AiMove(30, max_range=42, anti_air=True)),
    extra_logic={**scripted_enemy("dodger"), "canUseWeapons": False},
)
