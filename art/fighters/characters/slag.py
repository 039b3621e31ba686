"""Slag, the foundry's furnace man: a slow giant whose charge crosses the screen and leaves him winded."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, run, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import AiMove, Temperament, Throw, shake, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import BareUpperArms, Forearms
from art.fighters.wardrobe.flames import Pyre, Torch
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.trades import Apron, GasBottle, Gauntlets

WALK_SPEED = 208
HEAD = Head("slag", ("fair", "slate", "lime", "hide"))
PIECES = (
    Apron("scorched", rivets="amber", skin="fair"),
    Trousers("olive", belt="hide", length=0.5, shin_profile=(0.76, 0.82, 0.76)),
    Shins("coal", start=0.5, radii=(6.4, 5.8, 5.4)),
    Shoes("slate", sole="coal"),
    GasBottle("teal", band="white", valve="amber"),
    BareUpperArms("fair"),
    Forearms("fair", band="bone", hand="bone"),
    Gauntlets("bone", rim="hide"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=44, torso=48, arm=42, neck=7, fist=12, foot=1.5,
    chest_radius=18, waist_radius=14.5, hip_radius=7.5, biceps_radius=7.2, thigh_radius=9.2,
)
TOWER = Pose(
    hip=(-0.04, 0.92), lean=0, curl=10, yaw=54,
    hands=((0.1, -0.72, 0.35), (0.46, -0.5, 0.2)), elbows=((-1, 0, 0.1), (0, -1, -0.3)),
    feet=((-0.5, 0, 0), (0.42, 0, 0)), knees=((0.3, 0, 0.6), (1, 0.2, 0.2)),
)
PLOD = replace(TOWER, hip=(-0.02, 0.98), hip_yaw=36, hands=((0.02, -0.8, 0.3), (0.3, -0.68, 0.2)))
SETTLE = replace(TOWER, hip=(-0.06, 0.8), lean=10)

DRAWN = replace(TOWER, hip=(-0.14, 0.86), lean=-4, yaw=30, hands=((0.3, -0.5, 0.35), (0.3, -0.2, 0.1)))
POKE = replace(TOWER, hip=(0, 0.8), lean=12, curl=6, yaw=68, hands=((0.1, -0.44, 0.4), (0.96, -0.3, 0.1)))
WOUND_UP = replace(TOWER, hip=(-0.2, 0.84), lean=-10, curl=2, yaw=80, face="shout",
                   hands=((-0.42, 0.26, 0.2), (0.7, -0.2, 0.1)), elbows=((-1, -0.6, 0), (0, -1, 0)),
                   feet=((-0.5, 0, 0), (0.42, 0, 22)))
TURNING = replace(TOWER, hip=(0, 0.8), lean=12, yaw=20, face="shout",
                  hands=((0.5, -0.1, 0.2), (0.3, -0.4, 0.1)), elbows=((-0.5, -1, 0.3), (0, -1, 0)))
SLEDGE = Pose(
    hip=(0.06, 0.72), lean=22, curl=10, yaw=-22, hip_yaw=20, face="shout",
    hands=((1, -0.24, -0.1), (-0.3, -0.45, 0)), elbows=((0, -1, 0.3), (-1, 0.2, 0)),
    feet=((-0.66, 0, -36), (0.44, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
SHOVEL = replace(TOWER, hip=(-0.14, 0.6), lean=24, curl=14, yaw=30, face="shout",
                 hands=((0.1, -0.5, 0.35), (-0.1, -0.8, 0.1)), elbows=((-1, 0.2, 0), (-1, 0, 0)))
LIFTING = replace(POKE, face="shout", hands=((-0.1, -0.56, 0.35), (0.76, -0.16, 0.1)))
UPPERCUT = replace(TOWER, hip=(0.1, 0.98), lean=-4, curl=-8, yaw=66, face="shout",
                   hands=((-0.2, -0.56, 0.35), (0.42, 0.66, 0.1)), elbows=((-1, 0.1, 0), (1, -0.6, 0)),
                   feet=((-0.5, 0, -36), (0.42, 0, 0)))

FISTS_APART = replace(TOWER, lean=-6, curl=0, yaw=70, face="shout",
                      hands=((-0.4, -0.1, 0.45), (0.5, -0.1, 0.2)), elbows=((-1, -1, 0), (0.5, -1, 0)))
FISTS_MEET = replace(SETTLE, yaw=62, face="shout", hands=((0.44, -0.36, 0.4), (-0.1, -0.3, 0.74)),
                     elbows=((-0.6, -1, 0.3), (1, -0.7, 0)))
SHOULDER_DOWN = Pose(
    hip=(-0.34, 0.78), lean=30, curl=14, yaw=40, hip_yaw=30, face="shout",
    hands=((-0.4, -0.44, 0.3), (0.5, -0.1, 0.4)), elbows=((-1, 0.6, 0.1), (1, -1, 0)),
    feet=((-0.8, 0, -30), (0.24, 0, 0)), knees=((1, 0, 0.3), (1, 0.3, 0.1)),
)
STAMPEDE = replace(SHOULDER_DOWN, hip=(-0.28, 0.84), lean=34, hip_yaw=24)
SKID = replace(TOWER, hip=(-0.1, 0.72), lean=-14, curl=14, open_hands=True,
               hands=((-0.5, -0.5, 0.3), (0.74, -0.1, 0.1)), feet=((-0.4, 0, 0), (0.66, 0, 30)))
WINDED = Pose(
    hip=(-0.34, 0.8), lean=36, curl=22, yaw=36, hip_yaw=35, nod=25, face="wince", open_hands=True,
    hands=((-0.3, -0.7, 0.05), (-0.14, -0.6, 0.5)), elbows=((-1, 0.5, 0.5), (1, 0.3, -0.5)),
    feet=((-0.46, 0, 0), (0.42, 0, 0)), knees=((1, 0, 0.4), (1, 0.2, 0.1)),
)
HUDDLE = replace(FISTS_MEET, hip=(-0.1, 0.62), lean=18, curl=22, nod=25, face="wince")
BURST = replace(TOWER, hip=(0, 0.86), lean=-4, curl=-6, yaw=82, hip_yaw=70, face="shout",
                hands=((-0.62, 0.42, 0.1), (0.62, 0.42, 0.1)), elbows=((-1, -1, 0), (1, -1, 0)),
                feet=((-0.56, 0, 0), (0.52, 0, 0)))

CLAMP = replace(TOWER, hip=(-0.14, 0.84), lean=6, yaw=28, hands=((0.76, -0.42, 0.1), (0.4, -0.42, 0.3)),
                elbows=((-0.2, -1, 0.5), (0, -1, 0)))
HOIST = replace(CLAMP, hip=(-0.06, 0.92), lean=-6, curl=0, face="shout",
                hands=((0.86, -0.1, 0.1), (0.56, 0, 0.3)))
PRESS = replace(HOIST, hip=(0, 0.84), lean=-8, curl=-6, yaw=56,
                hands=((0.04, 0.7, -0.15), (-0.1, 0.7, 0.2)), elbows=((-1, 0, 0.3), (1, 0.2, -0.3)))
PITCH = replace(PRESS, hip=(0.08, 0.86), lean=-20, curl=-10, open_hands=True,
                hands=((-0.6, 0.7, 0), (-0.3, 0.86, 0.2)), feet=((-0.5, 0, 0), (0.46, 0, -24)))
FORGE = replace(CLAMP, hip=(0, 0.62), lean=30, curl=18, nod=25, face="shout", turned=True,
                hands=((0.74, -0.5, 0), (0.5, -0.4, 0.3)))
# fmt: on

FITTED, NOWHERE = Exposure.FITTED, Exposure.NOWHERE
SLEDGE_HIT = Strike("near fist", 18, knock_down=True)
UPPERCUT_HIT = Strike(Box(8, 60, 30, 120), 16, knock_down=True)
CHARGE_HIT = Strike(Box(0, 50, 0, 84), 20, knock_down=True)
BURST_HIT = Strike(Box(-56, 56, 0, 96), 14, knock_down=True)
CLASH = [
    Frame(FISTS_APART, 8),
    Frame(FISTS_MEET, 6, effects=(Torch("amber", "near fist", 40, 30, 13),)),
]
CHARGE = [
    Frame(pose, 3, CHARGE_HIT, FITTED, (Torch("amber", "far fist", 160, 30, 11, index / 3), dust))
    for index, (pose, dust) in enumerate(
        zip(
            run(STAMPEDE, PHYSIQUE, 0.08),
            (Puff(-54, 5, 7), Puff(-64, 8, 4), Puff(-46, 3, 4)) * 2,
            strict=True,
        )
    )
]
PANTING = [
    Frame(replace(WINDED, curl=16), 10, exposure=FITTED),
    Frame(WINDED, 10, exposure=FITTED, effects=(Puff(16, -14, 5, from_head=True),)),
]

ATTACKS = {
    24: Move(
        "Stoke",
        [
            Frame(CLAMP, 6),
            Frame(HOIST, 14),
            Frame(PRESS, 6),
            Frame(PITCH, 16),
            Frame(FISTS_APART, 6),
            Frame(SETTLE, 10),
        ],
        events=[sound(6, "shout_heavy")],
        throw=Throw(
            18, {0: (0, 0), 6: (0, -20), 16: (-6, -36), 20: (-46, -92), 26: (-80, -84)}, (1.5, 4), 22
        ),
    ),
    25: Move(
        "Jab",
        [Frame(DRAWN, 12), Frame(POKE, 5, Strike("far fist", 10)), Frame(POKE, 6), Frame(SETTLE, 10)],
    ),
    26: Move(
        "Sledge",
        [
            Frame(FISTS_APART, 6),
            Frame(WOUND_UP, 16),
            Frame(TURNING, 3),
            Frame(SLEDGE, 5, SLEDGE_HIT, effects=(Arc("near fist", 70, 15),)),
            Frame(shifted(SLEDGE, PHYSIQUE, ahead=-1, up=-1), 18),
            Frame(SETTLE, 12),
        ],
        events=[sound(22, "swing_heavy"), velocity(22, 2), velocity(28)],
    ),
    29: Move(
        "Uppercut",
        [
            Frame(SHOVEL, 12, exposure=FITTED),
            Frame(LIFTING, 2, UPPERCUT_HIT, effects=(Arc("far fist", -55, 13),)),
            Frame(UPPERCUT, 5, UPPERCUT_HIT, effects=(Arc("far fist", -100, 16),)),
            Frame(UPPERCUT, 16),
            Frame(SETTLE, 12),
        ],
    ),
    30: Move(
        "Charge",
        [
            *CLASH * 2,
            Frame(SHOULDER_DOWN, 8, exposure=FITTED, effects=(Torch("amber", "far fist", 100, 26, 9),)),
            *CHARGE * 3,
            Frame(SKID, 6, effects=(Puff(46, 4, 7),)),
            Frame(SKID, 6, effects=(Puff(52, 7, 4),)),
            *PANTING * 2,
            Frame(SETTLE, 6),
        ],
        events=[
            sound(8, "hit_pipe"),
            sound(22, "hit_pipe"),
            sound(36, "charge"),
            velocity(36, 5),
            velocity(90, 2),
            velocity(100),
        ],
    ),
    32: Move(
        "Blast furnace",
        [
            Frame(HUDDLE, 8, exposure=NOWHERE),
            Frame(HUDDLE, 8, exposure=NOWHERE, effects=(Pyre("amber", 44, 22),)),
            *[Frame(BURST, 3, BURST_HIT, NOWHERE, (Pyre("amber", 54, 118, n / 3),)) for n in (0, 1, 2, 0)],
            Frame(BURST, 5, effects=(Pyre("amber", 54, 40, 0.5),)),
            *PANTING,
            Frame(SETTLE, 6),
        ],
        events=[sound(0, "shout_heavy"), sound(16, "flame"), shake(16, 10)],
    ),
    34: Move(
        "Drop forge",
        [
            Frame(CLAMP, 6),
            Frame(HOIST, 14),
            Frame(PRESS, 9),
            Frame(replace(HOIST, turned=True), 3),
            Frame(FORGE, 6, effects=(Puff(90, 5, 8), Puff(44, 4, 5))),
            Frame(FORGE, 14),
            Frame(replace(SETTLE, turned=True), 8),
            Frame(FISTS_APART, 6),
        ],
        events=[sound(6, "shout_heavy"), sound(32, "stomp"), shake(32, 16)],
        throw=Throw(
            20,
            {0: (0, 0), 6: (-4, -20), 16: (4, -40), 20: (36, -92), 29: (80, -40), 32: (96, 0), 40: (98, 0)},
            (0, 2),
            24,
            from_behind=True,
        ),
    ),
}

CHARACTER = Character(
    folder="Abadede",
    display_name="Slag",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=240,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-19, 19, 0, 104),
    moves={
        0: Move("Standing", breathe(TOWER, PHYSIQUE, ticks=12)),
        1: Move("Walk", walk(PLOD, PHYSIQUE, WALK_SPEED, ticks=10, arm_swing=0.14)),
        **basic_moves(PHYSIQUE, player=False),
        4: Move("Grab front", [Frame(CLAMP, 12)]),
        5: Move("Grab back", [Frame(CLAMP, 12)]),
        **ATTACKS,
    },
    ramps={"scorched": "140a14 2c141c 48241e 6a3a26 925830 c08850"},
    ramp_swaps=({"fair": "brown", "scorched": "denim", "teal": "red", "lime": "ice"},),
    extra_logic={
        "frontGrabOffset": 40,
        "backGrabOffset": 32,
        "knockedDownQuakeEffect": 0.2,
        "thrownQuakeEffect": 0.3,
    },
    ai_moves=(
        AiMove(24, 36, weight=2, rest=30, grab="front"),
        AiMove(25, 64, weight=3),
        AiMove(26, 80, weight=3, min_range=44, rest=15),
        AiMove(29, 58, weight=1, rest=15, anti_air=True),
        AiMove(30, 280, weight=4, min_range=110, rest=20),
        AiMove(32, 56, weight=0, rest=20, reversal=True),
        AiMove(34, 36, weight=1, rest=30, grab="back"),
    ),
    temperament=Temperament(
        rows=6,
        weights=(50, 8, 6, 20, 16),
        ticks=(200, 150, 40, 70, 30),
        distances=(0, 66, 100, 170, 0),
        attack_pause=(25, 45),
        reversal_chance=(35, 70),
    ),
)
