"""Rivet, the common thug: a slouching punk who telegraphs every swing."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.characters.thug_moves import WEAPON_AI_MOVES, introductions, weapon_moves
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc
from art.fighters.logic import AiMove, Temperament
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import BareUpperArms, Forearms, SpikedPad
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import KneePads, Shins, Shoes, Trousers
from art.fighters.wardrobe.torsos import OpenJacket
from art.fighters.weapons import Aim, Grip

WALK_SPEED = 256
HEAD = Head("rivet", ("pale", "lime", "pink"))
PIECES = (
    OpenJacket("plum", skin="pale"),
    Trousers("olive", belt="coal", length=0.55, buckle="amber"),
    KneePads("coal"),
    Shins("coal", start=0.55),
    Shoes("coal", sole="hide"),
    BareUpperArms("pale"),
    SpikedPad("coal", spikes="white"),
    Forearms("pale", band="coal", hand="pale"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=38, torso=30, arm=29, neck=8, fist=8, foot=1,
    chest_radius=10.2, waist_radius=6.2, hip_radius=4, biceps_radius=3.5, thigh_radius=5.1,
)
SLOUCH = Pose(
    hip=(-0.12, 0.87), lean=12, curl=18,
    hands=((-0.08, -0.7, 0.3), (0.58, -0.2, 0.1)), elbows=((-1, 0, 0.2), (0, -1, 0)),
)
PROWL = replace(SLOUCH, hip=(-0.06, 0.99), lean=9, hip_yaw=22, hands=((0.04, -0.76, 0.3), (0.36, -0.56, 0.1)))

DRAW_BACK = Pose(
    hip=(-0.16, 0.85), lean=0, curl=8, yaw=66,
    hands=((-0.05, -0.42, 0.35), (0.66, -0.12, 0.1)), elbows=((-1, 0, 0.1), (0, -1, 0)),
)
WOUND_UP = Pose(
    hip=(-0.22, 0.83), lean=-14, curl=4, yaw=80, face="shout",
    hands=((-0.16, -0.3, 0.42), (0.9, -0.05, 0.1)), elbows=((-1, -0.25, -0.3), (0, -1, 0)),
    feet=((-0.52, 0, 0), (0.44, 0, 16)),
)
PUNCH = Pose(
    hip=(0, 0.8), lean=12, curl=8, yaw=-10, hip_yaw=20, face="shout",
    hands=((1.1, 0, -0.1), (-0.5, -0.5, 0)), elbows=((0, -1, 0.3), (-1, 0.4, 0)),
    feet=((-0.6, 0, -32), (0.44, 0, 0)), knees=((1, -0.4, 0.3), (1, 0.2, 0.1)),
)
OVERREACH = replace(PUNCH, hip=(-0.02, 0.8), lean=14, curl=16, yaw=8, face="calm",
                    hands=((0.66, -0.45, 0), (-0.4, -0.5, 0)), elbows=((-0.3, -1, 0.3), (-1, 0.2, 0)))

DIP = replace(SLOUCH, hip=(-0.14, 0.73), lean=18, yaw=60, hands=((-0.3, -0.65, 0.3), (0.5, -0.1, 0.1)))
COILED = replace(DIP, hip=(-0.16, 0.6), lean=26, curl=20, yaw=68, knees=((0.6, 0, 1), (1, 0.2, 0.3)),
                 hands=((-0.58, -0.62, 0.25), (0.45, -0.1, 0.2)), elbows=((-1, 0.8, 0.1), (0, -1, 0)))
SCOOP = replace(PUNCH, hip=(0.06, 0.78), lean=12, curl=6, yaw=0, hands=((0.82, -0.1, 0), (-0.2, -0.6, 0)))
UPPERCUT = replace(PUNCH, hip=(0.14, 0.94), lean=6, curl=-10, yaw=-28,
                   hands=((0.66, 0.68, -0.05), (-0.35, -0.65, 0)), elbows=((1, -0.6, 0.2), (-1, 0.2, 0)),
                   feet=((-0.46, 0, -48), (0.44, 0, 0)))
# fmt: on

PUNCH_HIT = Strike("near fist", 4)
UPPERCUT_HIT = Strike("near fist", 8, knock_down=True, down_to=24)

ATTACKS = {
    29: Move(
        "Punch",
        [
            Frame(DRAW_BACK, 3),
            Frame(WOUND_UP, 7),
            Frame(PUNCH, 4, PUNCH_HIT),
            Frame(shifted(PUNCH, PHYSIQUE, ahead=-1), 4),
            Frame(OVERREACH, 6),
            Frame(shifted(SLOUCH, PHYSIQUE, up=-2), 4),
        ],
    ),
    30: Move(
        "Uppercut",
        [
            Frame(DIP, 4),
            Frame(COILED, 8, exposure=Exposure.FITTED),
            Frame(SCOOP, 2, UPPERCUT_HIT, effects=(Arc("near fist", -70),)),
            Frame(UPPERCUT, 4, UPPERCUT_HIT, effects=(Arc("near fist", -95),)),
            Frame(UPPERCUT, 8),
            Frame(OVERREACH, 6),
            Frame(shifted(SLOUCH, PHYSIQUE, up=-2), 4),
        ],
    ),
}

CHARACTER = Character(
    folder="Galsia",
    display_name="Rivet",
    entity_type=EntityType.COMMONER,
    walk_speed=WALK_SPEED,
    jump_force=280,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-12, 12, 0, 80),
    moves={
        0: Move("Standing", breathe(SLOUCH, PHYSIQUE, ticks=9)),
        1: Move("Walk", walk(PROWL, PHYSIQUE, WALK_SPEED, ticks=8, arm_swing=0.24)),
        **basic_moves(PHYSIQUE, player=False),
        **ATTACKS,
        **weapon_moves(PHYSIQUE, SLOUCH),
        **introductions(PHYSIQUE),
        4: None,
        5: None,
    },
    ramp_swaps=(
        {"lime": "pink", "plum": "teal", "olive": "slate", "pale": "tan", "coal": "hide"},
        {"lime": "amber", "plum": "red", "olive": "denim", "pale": "brown"},
        {"lime": "red", "plum": "denim", "olive": "bone", "pale": "fair"},
    ),
    carry=Grip(Aim.UP_FORWARD),
    ai_moves=(
        AiMove(29, 44, weight=3, unarmed=True),
        AiMove(30, 40, anti_air=True, unarmed=True),
        *WEAPON_AI_MOVES,
    ),
    temperament=Temperament(),
    extra_logic={"thrownQuakeEffect": 0.1},
)
