"""Ram, the boss: a lineman in a horned helmet, slow to swing and quick to charge."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, run, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, sound
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike, scripted_enemy
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import BareUpperArms, FootballPads, Forearms
from art.fighters.wardrobe.heads import Head, RamHorns
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.torsos import Jersey

WALK_SPEED = 192
HEAD = Head("ram", ("tan", "red", "bone", "slate"))
PIECES = (
    Jersey("white", trim="red", skin="tan", number="13"),
    Trousers(
        "denim", belt="coal", length=0.26, buckle="amber", stripe="white", shin_profile=(0.76, 0.8, 0.72)
    ),
    Shins("white", start=0.26, radii=(5.6, 6, 4.8, 4), band="red"),
    Shoes("coal", sole="white"),
    BareUpperArms("tan"),
    FootballPads("white", trim="red"),
    Forearms("tan", band="coal", hand="tan"),
    HEAD,
    RamHorns("bone"),
)

# fmt: off
PHYSIQUE = Physique(
    leg=40, torso=41, arm=36, neck=6, fist=12, foot=1.35,
    chest_radius=16, waist_radius=13, hip_radius=7, biceps_radius=6.2, thigh_radius=8.8,
)
LOOM = Pose(
    hip=(-0.06, 0.88), lean=6, curl=10, yaw=56,
    hands=((-0.04, -0.74, 0.35), (0.42, -0.56, 0.2)), elbows=((-1, 0.1, 0), (0, -1, -0.3)),
    feet=((-0.56, 0, 0), (0.42, 0, 0)),
)
TRUDGE = replace(LOOM, hip=(-0.04, 0.98), hip_yaw=26, hands=((0, -0.78, 0.3), (0.3, -0.66, 0.2)))

REAR_UP = Pose(
    hip=(-0.14, 0.95), lean=-8, curl=0, yaw=66, hip_yaw=55, face="shout",
    hands=((-0.42, 0.3, 0.2), (0.48, 0.34, 0)), elbows=((-1, -1, 0), (1, -1, 0)),
    feet=((-0.42, 0, 0), (0.42, 0.52, 0)), knees=((0.3, 0, 1), (1, 1, 0.2)),
)
STAMP = replace(LOOM, hip=(-0.1, 0.7), lean=18, curl=14, face="shout",
                hands=((-0.2, -0.72, 0.35), (0.36, -0.7, 0.2)))
HEAD_DOWN = Pose(
    hip=(-0.42, 0.76), lean=46, curl=20, yaw=34, hip_yaw=25, nod=25, face="glare",
    hands=((-0.3, -0.6, 0.25), (0.2, -0.95, 0.1)), elbows=((-1, 0.6, 0.1), (-1, 0, 0)),
    feet=((-0.6, 0, -10), (0.14, 0, 0)), knees=((1, 0, 0.3), (1, 0.3, 0.1)),
)
PAW = replace(HEAD_DOWN, feet=((-1.2, 0.26, -80), (0.14, 0, 0)))
CHARGE = replace(HEAD_DOWN, hip=(-0.5, 0.82), lean=58, curl=22, yaw=22, hip_yaw=14,
                 hands=((-0.2, -0.44, 0.25), (-0.05, -0.46, 0.1)), elbows=((-1, 0.5, 0.1), (-1, 0.2, 0)))
WINDED = Pose(
    hip=(-0.36, 0.8), lean=40, curl=22, yaw=34, hip_yaw=35, nod=25, face="wince", open_hands=True,
    hands=((-0.36, -0.68, 0.05), (-0.14, -0.56, 0.5)), elbows=((-1, 0.5, 0.5), (1, 0.3, -0.5)),
    feet=((-0.46, 0, 0), (0.42, 0, 0)), knees=((1, 0, 0.4), (1, 0.2, 0.1)),
)

CLASP = replace(LOOM, hip=(-0.08, 0.84), lean=4, curl=4, yaw=30,
                hands=((0.7, 0.05, -0.25), (0.3, 0.05, 0.45)), elbows=((0, -1, 0.5), (0.4, -1, -0.5)))
OVERHEAD = replace(CLASP, hip=(-0.06, 0.94), lean=-6, curl=-8, yaw=48, face="shout",
                   hands=((0.1, 0.96, -0.15), (-0.22, 0.9, 0.4)), elbows=((-1, 0, 0.3), (1, 0.2, -0.3)))
ARCHED = replace(OVERHEAD, hip=(-0.02, 0.92), lean=-12, curl=-14, feet=((-0.56, 0, 0), (0.42, 0, 18)),
                 hands=((-0.2, 0.96, -0.15), (-0.5, 0.76, 0.4)))
SWING = replace(CLASP, hip=(0.08, 0.82), lean=16, curl=12, yaw=20, face="shout",
                hands=((0.92, 0.1, -0.3), (0.66, 0.2, 0.4)))
SMASH = replace(SWING, hip=(0, 0.64), lean=34, curl=20, nod=25, face="glare",
                hands=((0.72, -0.7, -0.25), (0.46, -0.52, 0.4)), knees=((0.7, 0, 0.8), (1, 0.2, 0.3)))

ACROSS = replace(LOOM, hip=(-0.14, 0.85), lean=2, yaw=50,
                 hands=((-0.2, -0.74, 0.3), (0, -0.2, 0.8)), elbows=((-1, 0.1, 0), (1, -0.5, 0.3)))
COCKED = replace(ACROSS, hip=(-0.24, 0.8), lean=-10, curl=4, yaw=62, feet=((-0.56, 0, 0), (0.42, 0, 20)),
                 hands=((-0.45, -0.66, 0.2), (-0.5, 0.02, 0.82)), elbows=((-1, 0.2, 0), (0.5, -0.6, 1)))
BACKHAND = replace(LOOM, hip=(-0.1, 0.82), lean=2, curl=0, yaw=74, face="shout",
                   hands=((-0.3, -0.6, 0.3), (1, -0.14, 0.25)), elbows=((-1, 0.2, 0), (0, -1, 0)))
FOLLOW_THROUGH = replace(BACKHAND, yaw=68, curl=4, face="calm", hands=((-0.2, -0.68, 0.3), (0.74, -0.42, 0)))
# fmt: on

FITTED = Exposure.FITTED
CHARGE_HIT = Strike(Box(0, 36, 0, 56), 16, knock_down=True)  # low enough for a jump to clear
SMASH_HIT = Strike("near fist", 14, knock_down=True, down_to=0)
BACKHAND_HIT = Strike("far fist", 8, knock_down=True)


def _snort(distance: float, radius: float) -> Puff:
    return Puff(13 + distance, -11 - distance * 0.7, radius, from_head=True)


ATTACKS = {
    24: Move(
        "Stamp and snort",
        [
            Frame(REAR_UP, 9),
            Frame(STAMP, 3, effects=(Puff(6, 3, 5), Puff(36, 3, 5))),
            Frame(shifted(STAMP, PHYSIQUE, up=2), 4, effects=(Puff(0, 5, 3.5), Puff(43, 6, 4))),
            Frame(HEAD_DOWN, 6, exposure=FITTED, effects=(_snort(3, 3.5),)),
            Frame(PAW, 6, exposure=FITTED, effects=(_snort(9, 6), Puff(-50, 4, 6))),
            Frame(HEAD_DOWN, 6, exposure=FITTED, effects=(_snort(3, 3.5), Puff(-58, 8, 4))),
            Frame(PAW, 6, exposure=FITTED, effects=(_snort(9, 6), Puff(-50, 4, 6))),
        ],
        [sound(9, "stomp"), sound(34, "charge")],
    ),
    25: Move(
        "Charge",
        [
            Frame(pose, ticks, CHARGE_HIT, FITTED, (dust,))
            for pose, (ticks, dust) in zip(
                run(CHARGE, PHYSIQUE, arm_swing=0.22),
                ((3, Puff(-56, 5, 6)), (3, Puff(-64, 8, 3.5)), (2, Puff(-46, 3, 4))) * 2,
                strict=True,
            )
        ],
    ),
    26: Move(
        "Winded",
        [
            Frame(replace(WINDED, curl=14), 9, exposure=FITTED),
            Frame(replace(WINDED, curl=18), 6, exposure=FITTED),
            Frame(WINDED, 9, exposure=FITTED, effects=(_snort(1, 3),)),
            Frame(replace(WINDED, curl=18), 8, exposure=FITTED, effects=(_snort(7, 4),)),
        ],
    ),
    29: Move(
        "Overhead smash",
        [
            Frame(CLASP, 6),
            Frame(OVERHEAD, 6),
            Frame(ARCHED, 10),
            Frame(SWING, 2, SMASH_HIT, effects=(Arc("near fist", 85, 13),)),
            Frame(SMASH, 4, SMASH_HIT, FITTED, (Arc("near fist", 90, 13),)),
            Frame(shifted(SMASH, PHYSIQUE, up=1), 11, exposure=FITTED),
            Frame(replace(STAMP, face="calm"), 6),
            Frame(shifted(LOOM, PHYSIQUE, up=-2), 5),
        ],
    ),
    30: Move(
        "Backhand",
        [
            Frame(ACROSS, 4),
            Frame(COCKED, 8),
            Frame(BACKHAND, 3, BACKHAND_HIT, effects=(Arc("far fist", 55, 11),)),
            Frame(BACKHAND, 3, BACKHAND_HIT),
            Frame(BACKHAND, 5),
            Frame(FOLLOW_THROUGH, 7),
            Frame(shifted(LOOM, PHYSIQUE, up=-2), 4),
        ],
    ),
}

CHARACTER = Character(
    folder="Bruiser",
    display_name="Ram",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=240,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-18, 18, 0, 92),
    moves={
        0: Move("Standing", breathe(LOOM, PHYSIQUE, ticks=11)),
        1: Move("Walk", walk(TRUDGE, PHYSIQUE, WALK_SPEED, ticks=10, arm_swing=0.16)),
        **basic_moves(PHYSIQUE, player=False),
        **ATTACKS,
    },
    ramp_swaps=({"red": "plum", "denim": "olive", "tan": "brown"},),
    ai_moves=(AiMove(29, max_range=56, weight=2, rest=20), AiMove(30, max_range=54, weight=2)),
    extra_logic={**scripted_enemy("bruiser"), "canUseWeapons": False},
)
