"""Gaff, the harbour's smuggler: he circles out of reach, then darts in low behind two cargo hooks."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Puff
from art.fighters.logic import AiMove, Temperament, Throw, shake, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.trades import CargoHooks, DeckJersey, HookTrail

WALK_SPEED = 480
HEAD = Head("gaff", ("pale", "coal", "teal", "amber"))
PIECES = (
    DeckJersey("white", hoops="denim", oilskin="teal"),
    Trousers("denim", belt="bone", length=0.3, shin_profile=(0.8, 0.86, 0.7)),
    Shins("amber", start=0.3, radii=(4.8, 4.2, 3.2, 3)),
    Shoes("amber", sole="coal"),
    Forearms("pale", band="hide", hand="pale"),
    CargoHooks("white"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=38, torso=31, arm=33, neck=6, fist=8, foot=1.1,
    chest_radius=10.6, waist_radius=6, hip_radius=4, biceps_radius=3.7, thigh_radius=5.2,
)
HUNCH = Pose(
    hip=(-0.24, 0.78), lean=16, curl=30, yaw=50, nod=40,
    hands=((0.08, -0.62, 0.35), (0.62, -0.3, 0.1)), elbows=((-1, 0.2, 0.2), (-0.2, -1, 0)),
    feet=((-0.6, 0, -14), (0.36, 0, 0)), knees=((0.7, 0, 0.8), (1, 0.3, 0.2)),
)
SCUTTLE = replace(HUNCH, hip=(-0.2, 0.86), lean=22, hip_yaw=22,
                  hands=((-0.05, -0.6, 0.35), (0.5, -0.42, 0.1)))

FAR_RAISED = replace(HUNCH, hip=(-0.3, 0.82), lean=0, curl=14, nod=10, yaw=36,
                     hands=((0.2, -0.6, 0.35), (0.16, 0.74, 0)), elbows=((-1, 0, 0.2), (1, 0, 0)))
FAR_SLASH = replace(HUNCH, hip=(-0.12, 0.72), lean=18, curl=14, yaw=68, face="shout",
                    hands=((-0.5, -0.1, 0.3), (0.9, -0.2, 0.1)), elbows=((-1, -0.6, 0), (0, -1, 0)))
NEAR_RAISED = replace(FAR_SLASH, hip=(-0.14, 0.78), lean=6, face="calm",
                      hands=((-0.2, 0.76, 0.1), (0.5, -0.6, 0.1)), elbows=((-1, 0, 0), (-0.5, -1, 0)))
NEAR_SLASH = Pose(
    hip=(0.04, 0.7), lean=26, curl=16, yaw=-22, hip_yaw=15, nod=20, face="shout",
    hands=((1, -0.22, -0.1), (-0.7, 0, 0)), elbows=((0, -1, 0.3), (0, 1, 0)),
    feet=((-0.7, 0, -42), (0.42, 0, 0)), knees=((1, -0.6, 0.2), (1, 0.2, 0.1)),
)
SLASH_SPENT = replace(NEAR_SLASH, hip=(0, 0.66), curl=26, yaw=-4, face="calm",
                      hands=((0.5, -0.6, 0), (-0.6, 0.2, 0)), elbows=((-1, -0.5, 0.3), (0, 1, 0)))

SQUAT = replace(HUNCH, hip=(-0.3, 0.46), lean=26, curl=26, hands=((-0.7, 0.2, 0.3), (0.66, -0.36, 0.1)),
                elbows=((0, 1, 0), (0, -1, 0)), feet=((-0.6, 0, -30), (0.3, 0, 0)))
SPREAD = replace(SQUAT, lean=10, curl=20, yaw=70, face="shout", hands=((-0.6, 0.6, 0.2), (0.6, 0.6, 0)),
                 elbows=((-1, -1, 0), (1, -1, 0)))
BALL = Pose(
    hip=(-0.3, 0.36), lean=22, curl=66, yaw=12, hip_yaw=8, nod=110, face="wince", face_turns=-1,
    hands=((0.1, -0.36, 0.3), (-0.2, 0.4, 0)), elbows=((-1, -0.3, 0.3), (-1, 0, 0)),
    feet=((-0.1, 0.1, -50), (0, 0.12, -50)), knees=((1, 0.5, 0.2), (1, 0.5, 0)),
)
DIZZY = replace(HUNCH, hip=(-0.2, 0.62), lean=20, curl=32, face="wince",
                hands=((0.2, -0.6, 0.35), (0.45, -0.6, 0.1)))

SCOOP = replace(SQUAT, yaw=70, hands=((-0.6, -0.4, 0.3), (0.5, -0.2, 0.1)), elbows=((-1, 1, 0), (0, -1, 0)))
RIPPING = replace(NEAR_SLASH, hip=(0, 0.82), lean=10, curl=6, yaw=0, hands=((0.86, 0.1, 0), (-0.5, -0.5, 0)),
                  elbows=((0.2, -1, 0.3), (-1, 0.5, 0)))
RIPPED = Pose(
    hip=(0.04, 1.06), lean=-4, curl=-6, yaw=64, hip_yaw=25, face="shout",
    hands=((-0.36, -0.7, 0.3), (0.26, 0.96, 0.1)), elbows=((-1, 0.2, 0), (1, 0, 0)),
    feet=((-0.2, 0.1, -65), (0.24, 0.56, -40)), knees=((1, -0.3, 0.2), (1, 0.6, 0.1)),
)
SET = replace(SQUAT, hip=(-0.5, 0.34), lean=-8, curl=26, nod=10, face="shout",
              hands=((-0.8, -0.5, 0.3), (0.2, 0.7, 0.1)), elbows=((0, 1, 0), (1, 0, 0)),
              feet=((-0.56, 0, -30), (0.44, 0, 30)))
SLIDE = Pose(
    hip=(0.06, 0.08), lean=-58, curl=26, yaw=50, hip_yaw=40, pelvis_follow=1, face="shout",
    hands=((-0.8, -0.2, 0.3), (0.5, 0.4, 0.1)), elbows=((0, -1, 0), (1, -0.6, 0)),
    feet=((0.5, 0.04, 10), (1.2, 0.1, 65)), knees=((0.3, 1, 0.4), (0, 1, 0)),
)
LEAP = replace(RIPPED, lean=14, curl=22, yaw=50, face="calm", hands=((-0.7, 0.2, 0.3), (0.5, 0.3, 0.1)),
               elbows=((0, -1, 0), (0.6, -1, 0)), feet=((-0.14, 0.56, -50), (0.26, 0.6, -25)))
DROP_KICK = Pose(
    hip=(0.1, 0.7), lean=-50, curl=36, yaw=56, hip_yaw=30, pelvis_follow=1, face="shout",
    hands=((-0.7, 0.4, 0.2), (0.3, 0.8, 0)), elbows=((-1, -1, 0), (1, 0, 0)),
    feet=((1.2, 0.22, 55), (1.2, 0.5, 65)), knees=((0, 1, 0.2), (0, 1, 0)),
)

SNAG = replace(HUNCH, hip=(-0.26, 0.82), lean=8, curl=16, yaw=24, nod=10,
               hands=((0.56, -0.2, 0.3), (0.4, 0.1, 0)), elbows=((-0.3, -1, 0.4), (0, -1, 0)))
BRACE = replace(SNAG, hip=(-0.2, 0.58), lean=10, hands=((0.56, -0.05, 0.3), (0.4, 0.2, 0)))
HAUL = replace(SNAG, hip=(0.04, 0.8), lean=-24, curl=-10, nod=-20, face="shout",
               hands=((0.5, 0.3, 0.3), (0.4, 0.5, 0)))
BRIDGE = Pose(
    hip=(-0.1, 0.66), lean=-76, curl=-34, yaw=18, hip_yaw=15, pelvis_follow=0.8,
    nod=-100, face="shout", face_turns=1,
    hands=((-0.3, 0.62, 0.3), (-0.44, 0.5, 0)), elbows=((1, 0.6, 0.3), (1, 1, 0)),
    feet=((0.1, 0, -30), (0.4, 0, -20)), knees=((1, 0.6, 0.2), (1, 0.6, 0)),
)
# fmt: on

FITTED, TUCKED, NOWHERE = Exposure.FITTED, Exposure.TUCKED, Exposure.NOWHERE
FIRST_SLASH = Strike(Box(8, 64, 28, 76), 6, sound="hit_blade")
SECOND_SLASH = Strike(Box(8, 72, 24, 72), 10, sound="hit_blade")
ROLL_HIT = Strike(Box(-16, 24, 0, 36), 14, knock_down=True, sound="hit_blade")  # a jump clears it
RIP_HIT = Strike(Box(0, 52, 20, 108), 14, knock_down=True, sound="hit_blade")
SLIDE_HIT = Strike(Box(8, 48, 0, 20), 12, knock_down=True)
DROP_KICK_HIT = Strike("far foot", 12, knock_down=True, down_to=0)
ROLL = [
    Frame(
        replace(BALL, spin=spin, centred=True, shift=(0, 4)),
        2,
        ROLL_HIT,
        FITTED,
        (Puff(-26 - spin % 90 / 6, 4, 5),),
    )
    for spin in range(0, 360, 45)
]

ATTACKS = {
    24: Move(
        "Haul overboard",
        [
            Frame(SNAG, 8),
            Frame(BRACE, 8),
            Frame(HAUL, 4),
            Frame(BRIDGE, 6, exposure=FITTED, effects=(Puff(-70, 4, 7), Puff(-34, 3, 4))),
            Frame(shifted(BRIDGE, PHYSIQUE, up=-2), 16, exposure=FITTED),
            Frame(SET, 6, exposure=FITTED),
            Frame(SQUAT, 8, exposure=FITTED),
        ],
        events=[shake(20, 8), sound(20, "thud")],
        throw=Throw(20, {0: (-6, 0), 16: (2, -20), 20: (68, 0), 40: (70, 0)}, (0, 2), 20, from_behind=True),
    ),
    25: Move(
        "Double slash",
        [
            Frame(FAR_RAISED, 10),
            Frame(FAR_SLASH, 4, FIRST_SLASH, effects=(HookTrail("far fist", 80),)),
            Frame(NEAR_RAISED, 7),
            Frame(NEAR_SLASH, 4, SECOND_SLASH, effects=(HookTrail("near fist", 95),)),
            Frame(SLASH_SPENT, 14),
            Frame(shifted(HUNCH, PHYSIQUE, up=-3), 6),
        ],
        events=[sound(19, "swing")],
    ),
    26: Move(
        "Barrel roll",
        [
            Frame(SQUAT, 5, exposure=FITTED),
            Frame(SPREAD, 12),
            Frame(replace(BALL, centred=True), 3, exposure=FITTED),
            *ROLL * 2,
            Frame(SQUAT, 6, exposure=FITTED, effects=(Puff(26, 3, 5),)),
            *[Frame(shifted(DIZZY, PHYSIQUE, ahead), 7) for ahead in (2, -1, 2, 0)],
        ],
        events=[sound(5, "laugh"), sound(20, "charge"), velocity(20, 5), velocity(52, 1.5), velocity(58)],
    ),
    27: Move(
        "Rising hook",
        [
            Frame(SCOOP, 10, exposure=NOWHERE),
            Frame(RIPPING, 3, RIP_HIT, NOWHERE, (HookTrail("near fist", -70),)),
            Frame(RIPPED, 6, RIP_HIT, effects=(HookTrail("far fist", -90),)),
            Frame(RIPPED, 9),
            Frame(LEAP, 10, exposure=TUCKED),
            Frame(SQUAT, 18, exposure=FITTED),
        ],
        events=[velocity(13, 0.5, 3), velocity(38, up=None)],
    ),
    28: Move(
        "Slide",
        [
            Frame(SQUAT, 5, exposure=FITTED),
            Frame(SET, 10, exposure=FITTED),
            *[Frame(SLIDE, 3, SLIDE_HIT, FITTED, (dust,)) for dust in (Puff(-20, 4, 6), Puff(-32, 6, 4)) * 3],
            Frame(SLIDE, 12, exposure=FITTED),
            Frame(SQUAT, 12, exposure=FITTED),
        ],
        events=[sound(15, "slide"), velocity(15, 4.5), velocity(33, 1.5), velocity(41)],
    ),
    29: Move(
        "Drop kick",
        [
            Frame(SQUAT, 14, exposure=FITTED),
            Frame(LEAP, 12, exposure=TUCKED),
            Frame(DROP_KICK, 21, DROP_KICK_HIT, TUCKED),
            Frame(SQUAT, 5, exposure=FITTED, effects=(Puff(24, 3, 5),)),
            Frame(SQUAT, 13, exposure=FITTED),
        ],
        events=[sound(14, "jump"), velocity(14, 3, 4), velocity(47, up=None)],
    ),
}

CHARACTER = Character(
    folder="Zamza",
    display_name="Gaff",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=330,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-14, 14, 0, 72),
    moves={
        0: Move("Standing", breathe(HUNCH, PHYSIQUE, ticks=5, depth=3)),
        1: Move("Walk", walk(SCUTTLE, PHYSIQUE, WALK_SPEED, ticks=4, arm_swing=0.14)),
        **basic_moves(PHYSIQUE, player=False),
        5: Move("Grab back", [Frame(SNAG, 12)]),
        **ATTACKS,
    },
    ramp_swaps=({"denim": "red", "teal": "plum", "amber": "lime"},),
    extra_logic={"frontGrabOffset": 32, "backGrabOffset": 16, "thrownQuakeEffect": 0.1},
    ai_moves=(
        AiMove(24, 32, weight=2, rest=20, grab="back"),
        AiMove(25, 62, weight=4),
        AiMove(26, 160, weight=3, min_range=90, rest=20),
        AiMove(27, 50, weight=0, rest=15, anti_air=True, reversal=True),
        AiMove(28, 116, weight=2, min_range=66, rest=10),
        AiMove(29, 130, weight=2, min_range=84, rest=10),
    ),
    temperament=Temperament(
        rows=6,
        weights=(34, 28, 12, 22, 4),
        ticks=(110, 110, 25, 30, 14),
        distances=(0, 80, 110, 150, 0),
        paces=(1, 1.2, 1, 1.2, 1),
        attack_pause=(25, 40),
        reversal_chance=(25, 55),
    ),
)
