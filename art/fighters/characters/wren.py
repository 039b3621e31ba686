"""Wren, the agile player: a kicker with a ponytail and a sash."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.characters import wren_poses as poses
from art.fighters.characters.acrobatics import Bloom, Orb, Wheel, flipped, rolled
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.effects import Arc, Puff
from art.fighters.logic import Throw, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import KNEELING, LYING, basic_moves
from art.fighters.rig import Physique
from art.fighters.wardrobe.arms import BareUpperArms, Forearms
from art.fighters.wardrobe.dancewear import CropTop, Ponytail, SashTails
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.weapons import KNIFE, Aim, Grip

WALK_SPEED = 384
HEAD = Head("wren", ("tan", "plum", "pink", "amber"))
PIECES = (
    CropTop("pink", skin="tan"),
    Trousers("white", belt="pink", length=0.58),
    Shins("coal", start=0.58, radii=(3, 2.5, 2.2)),
    Shoes("coal", sole="pink"),
    SashTails("pink"),
    BareUpperArms("tan"),
    Forearms("tan", band="white", hand="pink"),
    Ponytail("plum"),
    HEAD,
)
# fmt: off
PHYSIQUE = Physique(
    leg=40, torso=25, arm=25, neck=7.5, fist=6, foot=0.8,
    chest_radius=7.2, waist_radius=4.3, hip_radius=4, biceps_radius=2.6, thigh_radius=5.7,
)
# fmt: on

FITTED, TUCKED, NOWHERE = Exposure.FITTED, Exposure.TUCKED, Exposure.NOWHERE
BELOW_FEET = -8
TRAILING = Grip(Aim.UP_BACK, behind=True)
GLOW = "ice"
SHOUT = "shout_female"


def _side_kick(damage: int) -> list[Frame]:
    hit = Strike("far foot", damage, knock_down=True)
    return [
        Frame(poses.SET, 2),
        Frame(poses.TURNED, 3),
        Frame(poses.CHAMBER, 2),
        Frame(shifted(poses.SIDE_KICK, PHYSIQUE, ahead=1), 3, hit, effects=(Arc("far foot", -55),)),
        Frame(poses.SIDE_KICK, 6, hit),
        Frame(poses.RECOIL, 4),
        Frame(poses.SET, 4),
    ]


def _axe_kick(damage: int) -> list[Frame]:
    """The leg hits on its way up and knocks down on its way back."""
    fall = Strike("near foot", damage, knock_down=True)
    return [
        Frame(poses.KNEE_LOAD, 3),
        Frame(poses.AXE_RAISED, 4, Strike(Box(8, 50, 30, 90), damage), effects=(Arc("near foot", -110),)),
        Frame(poses.AXE_RAISED, 4),
        Frame(poses.AXE_FALL, 4, fall, effects=(Arc("near foot", 80, 12),)),
        Frame(poses.AXE_LANDED, 3, fall, FITTED, (Arc("near foot", 70),)),
        Frame(poses.AXE_LANDED, 6, exposure=FITTED),
        Frame(poses.SET, 4),
    ]


def _back_flip() -> list[Frame]:
    hit = Strike(Box(-54, 54, 0, 108), 24, knock_down=True)
    turn = [
        Frame(
            flipped(poses.SCISSORS, -spin, up),
            3,
            hit,
            effects=(Wheel(53, spin - 44, -min(spin + 20, 170), GLOW),),
        )
        for spin, up in ((40, 0), (80, 3), (120, 5), (165, 6), (205, 6), (250, 5), (290, 3), (330, 1))
    ]
    landing = Frame(poses.DIP, 6, effects=(Puff(-24, 3, 5),))
    frames = [Frame(poses.DIP, 4), *turn, landing, Frame(poses.SET, 4)]
    return [replace(frame, exposure=NOWHERE) for frame in frames]


def _somersault() -> list[Frame]:
    rise = Strike(Box(0, 44, 20, 80), 40, knock_down=True)
    roll = Strike(Box(-8, 30, 30, 90), 16)
    heel = Strike(Box(8, 56, 0, 80), 24, knock_down=True)
    turn = [
        Frame(rolled(poses.BALL, spin, up), 3, roll, TUCKED, (Wheel(32, -spin, 190, GLOW, 6, up + 20),))
        for spin, up in ((20, 40), (110, 44), (200, 44))
    ]
    return [
        Frame(poses.DIP, 5, exposure=FITTED),
        Frame(flipped(poses.KNEE, 10, 6, 4), 6, rise, TUCKED, (Puff(-22, 4, 6),)),
        *turn,
        Frame(flipped(poses.HEEL_DROP, -50, 18), 3, heel, TUCKED, (Arc("near foot", 90, 12),)),
        Frame(flipped(poses.HEEL_DROP, 0, 8), 3, heel, TUCKED, (Arc("near foot", 110, 14),)),
        Frame(poses.AXE_LANDED, 3, heel, FITTED, (Arc("near foot", 80),)),
        Frame(poses.AXE_LANDED, 9, exposure=FITTED),
        Frame(poses.SET, 5),
    ]


def _palm_blast() -> list[Frame]:
    """The blast weakens as it spreads, so it is strongest at arm's length."""
    frames = [Frame(poses.SET, 3)]
    frames += [Frame(poses.GATHER, 4, effects=(Orb(radius, GLOW),)) for radius in (3, 4.5, 6)]
    frames += [Frame(poses.PALM_DRIVE, 2, effects=(Orb(5, GLOW),))]
    stages = ((44, 26, 0), (36, 36, 0), (28, 44, 0), (20, 48, 0.3), (12, 52, 0.65))
    for index, (damage, length, spent) in enumerate(stages):
        hit = Strike(Box(8, 42 + length, 20, 76), damage, knock_down=damage > 12, sound="hit_heavy")
        pose = replace(poses.PALM, wind=(-1.6, 0.2 + index % 2 * 0.6))
        frames.append(Frame(pose, 4, hit, effects=(Bloom(length, GLOW, spent),)))
    return [*frames, Frame(replace(poses.PALM, face="calm", wind=(-0.7, -0.5)), 8), Frame(poses.SET, 5)]


SPLIT_HIT = Strike("far foot", 24, knock_down=True, down_to=BELOW_FEET, both_sides=True)
SKY_KICK_HIT = Strike(Box(8, 44, 30, 90), 16, knock_down=True)

STRIKES = {
    26: Move(
        "Split kick",
        [
            Frame(poses.AIR_TUCK, 4, exposure=TUCKED),
            Frame(
                poses.SPLIT_KICK, 4, SPLIT_HIT, TUCKED, (Arc("far foot", -60), Arc("near foot", 60)), TRAILING
            ),
            Frame(poses.SPLIT_KICK, 32, SPLIT_HIT, TUCKED, grip=TRAILING),
        ],
    ),
    27: Move(
        "Flying kick",
        [
            Frame(poses.AIR_TUCK, 3, exposure=TUCKED),
            Frame(
                poses.FLYING_KICK,
                37,
                Strike("far foot", 8, knock_down=True, down_to=BELOW_FEET),
                TUCKED,
                grip=TRAILING,
            ),
        ],
    ),
    28: Move(
        "Dive kick",
        [
            Frame(poses.AIR_TUCK, 3, exposure=TUCKED),
            Frame(poses.STOMP, 37, Strike(Box(0, 36, BELOW_FEET, 36), 12), TUCKED, grip=TRAILING),
        ],
    ),
    29: Move(
        "Jab",
        [
            Frame(poses.SET, 2),
            Frame(poses.JAB, 4, Strike("far fist", 4)),
            Frame(poses.JAB_RETURN, 2),
            Frame(poses.SET, 2),
        ],
    ),
    30: Move(
        "Triple kick",
        [
            Frame(poses.CHAMBER, 3),
            Frame(poses.LOW_KICK, 3, Strike("far foot", 6), effects=(Arc("far foot", -35, 6),)),
            Frame(poses.RECOIL, 2),
            Frame(poses.MID_KICK, 3, Strike("far foot", 6), effects=(Arc("far foot", -40, 6),)),
            Frame(poses.RECOIL, 2),
            Frame(poses.HIGH_KICK, 4, Strike("far foot", 6), effects=(Arc("far foot", -50, 7),)),
            Frame(poses.CHAMBER, 3),
        ],
    ),
    31: Move("Spinning side kick", _side_kick(10)),
    32: Move("Axe kick", _axe_kick(8)),
    35: Move("Back flip", _back_flip(), [sound(2, SHOUT)]),
    36: Move("Somersault", _somersault(), [sound(3, SHOUT), velocity(5, 2.75), velocity(26)]),
    37: Move("Palm blast", _palm_blast(), [sound(3, "charge"), sound(15, SHOUT), sound(17, "flame")]),
    38: Move(
        "Scorpion kick",
        [
            Frame(poses.DIP, 3, exposure=FITTED),
            Frame(poses.SWEEP, 4, Strike(Box(-52, -8, 0, 30), 8, knock_down=True), FITTED),
            Frame(
                poses.MULE_KICK, 3, Strike("near foot", 8, True, number=1), FITTED, (Arc("near foot", 40),)
            ),
            Frame(poses.SCORPION_KICK, 4, Strike("near foot", 8, True), FITTED, (Arc("near foot", 70),)),
            Frame(poses.SCORPION_KICK, 4, exposure=FITTED),
            Frame(poses.DIP, 5, exposure=FITTED),
            Frame(poses.SET, 3),
        ],
    ),
    49: Move("Kick chain", [*_side_kick(15)[:-1], *_axe_kick(12)], [sound(5, SHOUT)]),
}

GRAPPLES = {
    3: Move(
        "Vault",
        [
            Frame(poses.DIP, 3, exposure=FITTED),
            Frame(rolled(poses.BALL, 0, 20), 4, exposure=TUCKED),
            Frame(rolled(poses.BALL, 90, 26), 5, exposure=TUCKED),
            # The facing flips here, so the same turn goes on as a backward one.
            Frame(rolled(poses.BALL, -270, 26), 4, exposure=TUCKED),
            Frame(rolled(poses.BALL, -360, 20), 4, exposure=TUCKED),
            Frame(poses.AIR_TUCK, 4, exposure=TUCKED),
        ],
    ),
    4: Move("Grab front", [Frame(poses.HOLD, 12)]),
    5: Move("Grab back", [Frame(poses.WAIST_LOCK, 12)]),
    24: Move(
        "Wheel throw",
        [
            Frame(poses.COLLAR_PULL, 16),
            Frame(poses.SIT_BACK, 4, exposure=FITTED),
            Frame(poses.FOOT_LIFT, 6, exposure=FITTED),
            Frame(poses.FOOT_LAUNCH, 20, exposure=FITTED),
            Frame(KNEELING, 4, exposure=FITTED),
        ],
        [sound(16, SHOUT)],
        Throw(18, {0: (-16, 0), 16: (-8, 0), 20: (-56, -24), 26: (-88, -24)}, release=(3.75, 3), damage=28),
    ),
    25: Move(
        "Bridge suplex",
        [
            Frame(poses.SUPLEX_LOAD, 16),
            Frame(poses.SUPLEX_LIFT, 4),
            Frame(poses.BRIDGE, 6, exposure=FITTED, effects=(Puff(-52, 4, 6),)),
            Frame(poses.BRIDGE, 20, exposure=FITTED),
            Frame(KNEELING, 4, exposure=FITTED),
        ],
        [sound(14, SHOUT), sound(20, "thud")],
        Throw(20, {0: (-16, 0), 16: (16, -8), 20: (48, 8), 40: (48, 0)}, (0, 2), 32, 40, from_behind=True),
    ),
    33: Move(
        "Knee",
        [
            Frame(poses.KNEE_LOAD, 4),
            Frame(poses.KNEE, 6, Strike(Box(8, 38, 30, 60), 8)),
            Frame(poses.HOLD, 5),
        ],
    ),
    34: Move(
        "Rising kick",
        [
            Frame(poses.KNEE_LOAD, 6),
            Frame(poses.SKY_KICK, 4, SKY_KICK_HIT, effects=(Arc("near foot", -110, 12),)),
            Frame(poses.SKY_KICK, 7),
            Frame(poses.CHAMBER, 4),
            Frame(poses.SET, 4),
        ],
    ),
    39: Move(
        "Leg reap",
        [
            Frame(poses.REAP_LOAD, 16),
            Frame(poses.REAP, 8, effects=(Arc("near foot", 80),)),
            Frame(poses.PIN, 16, exposure=FITTED),
            Frame(KNEELING, 16, exposure=FITTED),
            Frame(poses.SET, 15),
        ],
        [sound(14, SHOUT)],
        Throw(21, {0: (-24, 0), 16: (0, 0), 24: (0, 0)}, release=(0, 2), damage=32),
    ),
}

DOUBLE_SLASH = poses.WEAPON_STYLE.stab(12, KNIFE)[:-1] + poses.WEAPON_STYLE.swing(16, KNIFE, "hit_blade")

CHARACTER = Character(
    folder="Blaze",
    display_name="Wren",
    entity_type=EntityType.PLAYER,
    walk_speed=WALK_SPEED,
    jump_force=327,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-10, 10, 0, 76),
    moves={
        0: Move("Standing", breathe(poses.STANCE, PHYSIQUE, ticks=6)),
        1: Move("Walk", walk(poses.STRIDE, PHYSIQUE, WALK_SPEED, ticks=6, arm_swing=0.24)),
        **basic_moves(PHYSIQUE, player=True),
        11: Move("Lying down", [Frame(LYING, 30, exposure=FITTED)]),
        **STRIKES,
        **GRAPPLES,
        **poses.WEAPON_STYLE.moves(throw_tick=12),
        50: Move("Double slash", DOUBLE_SLASH),
    },
    extra_logic={"runSpeed": 0, "frontGrabOffset": 32, "backGrabOffset": 16},
    carry=Grip(Aim.UP_FORWARD),
)
