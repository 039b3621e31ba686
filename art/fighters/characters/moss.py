"""Moss, the heavy player: a dockside wrestler in a wool cap and braces."""

from dataclasses import replace

from art.fighters.armed import weapon_moves
from art.fighters.body import Body
from art.fighters.characters.moss_grapples import FLEX, GRAPPLES
from art.fighters.cycles import breathe, run, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.flourishes import ShockWave, SpeedLines
from art.fighters.logic import shake, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH, DROP, KNEELING, TUCK, basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import BareUpperArms, Forearms
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.torsos import Braces
from art.fighters.weapons import Aim, Grip

WALK_SPEED = 256
HEAD = Head("moss", ("fair", "ginger", "teal"))
PIECES = (
    Braces("coal", skin="fair"),
    Trousers("denim", belt="hide", length=0.62, buckle="amber"),
    Shins("hide", start=0.62, radii=(4.8, 4.2, 3.8)),
    Shoes("hide", sole="coal"),
    BareUpperArms("fair"),
    Forearms("fair", band="amber", hand="amber"),
    HEAD,
)

# fmt: off
PHYSIQUE = Physique(
    leg=38, torso=37, arm=33, neck=6, fist=10, foot=1.2,
    chest_radius=14.5, waist_radius=11, hip_radius=6, biceps_radius=5.6, thigh_radius=7.8,
)
STANCE = Pose(
    hip=(-0.04, 0.85), lean=8, curl=10, yaw=58,
    hands=((0.14, -0.56, 0.5), (0.56, -0.16, 0.2)), elbows=((-1, 0.1, 0), (0.2, -1, -0.2)),
    feet=((-0.56, 0, 0), (0.46, 0, 0)),
)
SWAGGER = replace(STANCE, hip=(-0.02, 0.99), lean=3, curl=4, hip_yaw=26,
                  hands=((-0.04, -0.78, 0.35), (0.34, -0.62, 0.15)), elbows=((-1, 0.1, 0), (-0.4, -1, 0)))
SETTLE = shifted(STANCE, PHYSIQUE, up=-3)
LEAP = replace(FLEX, hip=(0, 1.02), lean=-4, curl=8, yaw=70, hip_yaw=50, face="calm", turned=False,
               feet=((-0.46, 0.34, -60), (0.3, 0.5, -25)), knees=((0.6, -0.2, 1), (1, 0.7, 0.1)))

CHOP_LOAD = replace(STANCE, hip=(-0.08, 0.83), lean=4, yaw=36, open_hands=True,
                    hands=((0, -0.62, 0.4), (0.16, 0.12, 0.55)), elbows=((-1, 0.1, 0), (1, -0.6, 0)))
CHOP = replace(STANCE, hip=(0.02, 0.82), lean=8, curl=4, yaw=72, face="shout", open_hands=True,
               hands=((-0.1, -0.6, 0.4), (1.05, -0.02, 0.1)))
CHOP_END = replace(CHOP, yaw=66, face="calm", hands=((-0.05, -0.6, 0.4), (0.9, -0.24, 0.1)))

HOOK_LOAD = replace(STANCE, hip=(-0.14, 0.8), lean=0, yaw=76, hands=((-0.5, -0.3, 0.25), (0.7, -0.05, 0.1)),
                    elbows=((-1, 0.5, 0), (0, -1, 0)))
HOOK = Pose(
    hip=(0.1, 0.78), lean=18, curl=8, yaw=-26, hip_yaw=22, face="shout",
    hands=((0.95, -0.05, -0.1), (-0.3, -0.5, 0)), elbows=((0, -1, 0.5), (-1, 0.2, 0)),
    feet=((-0.64, 0, -36), (0.46, 0, 0)), knees=((1, -0.5, 0.2), (1, 0.2, 0.1)),
)
LIFTER = replace(CHOP, hip=(0.08, 0.88), curl=-2, open_hands=False,
                 hands=((-0.2, -0.55, 0.4), (0.8, 0.3, 0.1)))
CLASP = replace(STANCE, hip=(-0.1, 0.94), lean=-8, curl=-8, yaw=46, face="shout",
                hands=((0.05, 0.95, -0.15), (-0.3, 0.86, 0.4)), elbows=((-1, 0, 0.3), (1, 0.2, -0.3)))
AXE = replace(HOOK, lean=22, curl=14, yaw=14, hands=((0.92, -0.25, -0.3), (0.74, -0.15, 0.4)),
              elbows=((0, -1, 0.5), (0.4, -1, -0.5)))
KNEE_UP = Pose(
    hip=(-0.02, 0.96), lean=-8, curl=12, yaw=58,
    hands=((-0.2, -0.6, 0.4), (0.5, 0, 0.2)), elbows=((-1, 0.2, 0), (0.3, -1, 0)),
    feet=((-0.24, 0, 0), (0.4, 0.58, -10)), knees=((0.6, 0, 0.8), (1, 1, 0.1)),
)
BOOT = replace(KNEE_UP, hip=(0.2, 0.97), lean=-26, curl=12, yaw=66, hip_yaw=62, face="shout",
               hands=((-0.5, -0.55, 0.4), (0.5, 0.2, 0.2)),
               feet=((-0.16, 0, 0), (1.4, 1.2, 85)), knees=((0.3, 0, 1), (0, 1, 0.2)))
BACK_ELBOW = replace(STANCE, hip=(0.16, 0.8), lean=12, curl=2, yaw=80, hip_yaw=70, face="shout", turned=True,
                     hands=((0.4, -0.3, 0.45), (0.1, -0.05, 0.35)), elbows=((-0.5, -1, 0.2), (1, -0.1, -0.2)))
GLANCE = replace(BACK_ELBOW, hip=(0, 0.84), lean=2, face="calm", elbows=((-1, -0.6, 0.2), (0.6, -1, 0)))

AIR_CLASP = replace(CLASP, hip=(-0.06, 1), feet=((-0.6, 0.4, -85), (-0.1, 0.4, -60)),
                    knees=((1, -0.5, 0.3), (1, 0, 0)))
AIR_SWING = replace(AXE, hip=(-0.06, 1), lean=10, curl=8, hands=((0.9, 0.25, -0.3), (0.7, 0.3, 0.4)),
                    feet=((-0.4, 0.4, -65), (0.1, 0.46, -40)), knees=((1, 0, 0.3), (1, 0.5, 0)))
AIR_AXE = replace(AIR_SWING, lean=30, curl=20, hands=((0.75, -0.62, -0.3), (0.56, -0.5, 0.4)))
DROPKICK = Pose(
    hip=(0.14, 0.8), lean=-66, curl=22, yaw=44, hip_yaw=24, pelvis_follow=1, face="shout",
    hands=((-0.4, -0.7, 0.4), (0.55, 0.2, 0.2)), elbows=((-1, 0.3, 0.2), (0.6, -1, 0)),
    feet=((1.2, 0.56, 70), (1.25, 0.92, 80)), knees=((0, 1, 0.2), (0, 1, 0)),
)
SPLASH = replace(LEAP, lean=-8, curl=-12, yaw=40, hip_yaw=20, face="shout", open_hands=True,
                 spin=70, face_turns=1, centred=True, shift=(4, 12),
                 hands=((0.5, 0.1, 0.7), (0.6, 0.75, 0)), elbows=((-0.4, -1, 0.4), (1, -0.4, 0)),
                 feet=((-0.6, 0.3, -110), (-0.26, 0.14, -75)), knees=((1, -0.4, 0.2), (1, 0, 0)))

REAR_UP = replace(FLEX, hip=(0, 0.98), turned=False, hands=((-0.25, 0.88, 0.1), (0.25, 0.88, 0.1)),
                  elbows=((-1, 0, 0), (1, 0, 0)), feet=((-0.44, 0, -20), (0.44, 0, -20)))
POUND = replace(REAR_UP, hip=(-0.26, 0.4), lean=34, curl=26, yaw=-6, hip_yaw=50, nod=25, face="wince",
                hands=((-0.12, -0.9, 0.1), (-0.75, 0.45, 0)), elbows=((-1, 0, 0.3), (-0.3, 1, 0)),
                feet=((-0.9, 0, -55), (0.44, 0, 0)), knees=((1, -0.8, 0.4), (1, 0.6, 0.1)))
RUSH = replace(STANCE, hip=(-0.06, 0.86), lean=20, curl=8, yaw=66, hip_yaw=20,
               hands=((-0.8, -0.15, 0.3), (0.45, -0.3, 0.1)), elbows=((0, -1, 0), (0, -1, 0)))
LARIAT = replace(RUSH, yaw=-24, face="shout", hands=((0.88, 0.14, 0.1), (-0.6, -0.4, 0)),
                 elbows=((0.6, -1, 0.1), (-1, 0.4, 0)))
BOULDER = Pose(
    hip=(0, 1), lean=26, curl=48, yaw=14, hip_yaw=10, nod=80, face="wince", face_turns=-1, centred=True,
    hands=((-0.12, -0.52, 0.25), (-0.1, -0.5, 0)), elbows=((-1, -0.3, 0.5), (-1, -0.3, 0)),
    feet=((0.2, 0.66, -60), (0.26, 0.7, -55)), knees=((1, 0.8, 0.2), (1, 0.8, 0)),
)
# fmt: on

FITTED, TUCKED, NOWHERE = Exposure.FITTED, Exposure.TUCKED, Exposure.NOWHERE
BELOW_FEET = -8
NEAR_FIST, FAR_FIST = "near fist", "far fist"


def _hooks(damages: tuple[int, int]) -> list[Frame]:
    return [
        Frame(HOOK_LOAD, 7),
        Frame(HOOK, 5, Strike(NEAR_FIST, damages[0]), effects=(Arc(NEAR_FIST, 55, 10),)),
        Frame(CHOP_LOAD, 4),
        Frame(LIFTER, 5, Strike(FAR_FIST, damages[1]), effects=(Arc(FAR_FIST, -95, 12, beyond=3),)),
    ]


def _axe_handle(damage: int) -> list[Frame]:
    hit = Strike(NEAR_FIST, damage, knock_down=True)
    return [
        Frame(CLASP, 8),
        Frame(AXE, 4, hit, effects=(Arc(NEAR_FIST, 100, 13),)),
        Frame(AXE, 9),
        Frame(SETTLE, 5),
    ]


def _big_boot(damage: int) -> list[Frame]:
    hit = Strike("far foot", damage, knock_down=True)
    kick = Frame(BOOT, 4, hit, effects=(Arc("far foot", -70, 13),))
    return [Frame(KNEE_UP, 6), kick, Frame(BOOT, 7), Frame(KNEE_UP, 5), Frame(SETTLE, 4)]


def _quake() -> list[Frame]:
    frames = [Frame(replace(FLEX, turned=False), 3, exposure=NOWHERE), Frame(REAR_UP, 4, exposure=NOWHERE)]
    for radius, height in ((42, 44), (54, 36), (64, 20)):
        hit = Strike(Box(0, radius + 4, 0, 64), 24, knock_down=True, both_sides=True)
        frames.append(Frame(POUND, 5, hit, NOWHERE, (ShockWave(radius, height),)))
    dust = (Puff(-62, 5, 6), Puff(64, 5, 6))
    return [*frames, Frame(POUND, 7, exposure=NOWHERE, effects=dust), Frame(SETTLE, 6, exposure=NOWHERE)]


def _lariat() -> list[Frame]:
    rush, swing = run(RUSH, PHYSIQUE, arm_swing=0.05), run(LARIAT, PHYSIQUE, arm_swing=0)
    hits = [Strike(NEAR_FIST, 16, knock_down=True)] * 3 + [Strike(NEAR_FIST, 16)]
    return [
        *(Frame(pose, 3, effects=(Puff(-44, 4, 5),)) for pose in rush[:2]),
        *(
            Frame(pose, 4, hit, effects=(SpeedLines(24, 72, seed),))
            for seed, (pose, hit) in enumerate(zip(swing[2:], hits, strict=True))
        ),
        Frame(HOOK, 9, effects=(Puff(36, 3, 5),)),
        Frame(SETTLE, 7),
    ]


def _boulder_roll() -> list[Frame]:
    blows = ((16, False), (30, True), (16, False), (30, True), (16, True), (16, True))
    frames = [Frame(CLASP, 5), Frame(CROUCH, 5, exposure=FITTED)]
    for step in range(len(blows) * 2):
        damage, knock_down = blows[step // 2]
        hit = Strike(Box(0, 32, 0, 54), damage, knock_down, number=step // 2)
        trail = (SpeedLines(10, 48, step % 2), Puff(-30 - step % 2 * 8, 4, 5 - step % 2))
        frames.append(Frame(replace(BOULDER, spin=step * 60 % 360), 3, hit, FITTED, trail))
    return [*frames, Frame(KNEELING, 10, exposure=FITTED, effects=(Puff(34, 3, 5),)), Frame(SETTLE, 6)]


AIR_AXE_HIT = Strike(NEAR_FIST, 32, knock_down=True, down_to=BELOW_FEET)
ATTACKS = {
    26: Move(
        "Falling axe handle",
        [
            Frame(AIR_CLASP, 5, exposure=TUCKED),
            Frame(AIR_SWING, 5, Strike(NEAR_FIST, 20, down_to=BELOW_FEET), TUCKED, (Arc(NEAR_FIST, 70, 11),)),
            Frame(AIR_AXE, 4, AIR_AXE_HIT, TUCKED, (Arc(NEAR_FIST, 80, 11),)),
            Frame(AIR_AXE, 26, AIR_AXE_HIT, TUCKED),
        ],
    ),
    27: Move(
        "Dropkick",
        [
            Frame(TUCK, 5, exposure=TUCKED),
            Frame(DROPKICK, 35, Strike("far foot", 12, knock_down=True, down_to=BELOW_FEET), TUCKED),
        ],
    ),
    28: Move(
        "Body splash",
        [
            Frame(LEAP, 4, exposure=TUCKED),
            Frame(SPLASH, 36, Strike(Box(-16, 56, BELOW_FEET, 40), 16), TUCKED, grip=Grip(Aim.FORWARD)),
        ],
    ),
    29: Move(
        "Chop",
        [
            Frame(CHOP_LOAD, 5),
            Frame(CHOP, 3, Strike(FAR_FIST, 16), effects=(Arc(FAR_FIST, 50),)),
            Frame(CHOP_END, 3, Strike(FAR_FIST, 8)),
            Frame(CHOP_END, 3),
            Frame(SETTLE, 4),
        ],
    ),
    31: Move("Hooks and axe handle", _hooks((32, 16)) + _axe_handle(16)),
    32: Move("Hooks and big boot", _hooks((32, 16)) + _big_boot(16)),
    35: Move("Quake", _quake(), [sound(0, "shout_heavy"), sound(7, "stomp"), shake(7)]),
    36: Move("Lariat", _lariat(), [velocity(0, 3), sound(0, "charge"), velocity(22, 1), velocity(28)]),
    37: Move(
        "Boulder roll",
        _boulder_roll(),
        [sound(0, "shout_heavy"), velocity(10, 3), sound(10, "charge"), velocity(46)],
    ),
    38: Move(
        "Elbow and back chop",
        [
            Frame(GLANCE, 4),
            Frame(BACK_ELBOW, 5, Strike(FAR_FIST, 8)),
            Frame(GLANCE, 4),
            Frame(replace(CHOP, turned=True), 4, Strike(FAR_FIST, 16, True), effects=(Arc(FAR_FIST, 60),)),
            Frame(replace(CHOP_END, turned=True), 8),
            Frame(GLANCE, 4),
        ],
    ),
    49: Move("Charged hooks", _hooks((48, 24)) + _axe_handle(24), [sound(0, "shout_heavy")]),
}
JUMP = [Frame(CROUCH, 4, exposure=FITTED), Frame(LEAP, 25, exposure=TUCKED), Frame(DROP, 40, exposure=TUCKED)]

CHARACTER = Character(
    folder="Max",
    display_name="Moss",
    entity_type=EntityType.PLAYER,
    walk_speed=WALK_SPEED,
    jump_force=311,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-15, 15, 0, 84),
    moves={
        0: Move("Standing", breathe(STANCE, PHYSIQUE, ticks=10)),
        1: Move("Walk", walk(SWAGGER, PHYSIQUE, WALK_SPEED, ticks=10, arm_swing=0.26)),
        **basic_moves(PHYSIQUE, player=True),
        2: Move("Jump", JUMP),
        **GRAPPLES,
        **ATTACKS,
        **weapon_moves(release_tick=9),
    },
    ramps={"ginger": "2c0c18 641c1c 9c3418 d05c1c f09038 ffc868"},
    carry=Grip(Aim.UP_FORWARD, hand=NEAR_FIST),
    extra_logic={"runSpeed": 0, "frontGrabOffset": 32, "backGrabOffset": 24},
)
