"""Milo, the fast player: a teenage courier on roller skates, in a helmet and goggles."""

from dataclasses import replace
from math import cos, sin, tau

from art.fighters.body import Body
from art.fighters.characters import milo_poses as poses
from art.fighters.characters.acrobatics import Hoop, Streaks, Wheel, rolled
from art.fighters.cycles import shifted
from art.fighters.effects import Arc, Puff
from art.fighters.geometry import Triple
from art.fighters.logic import Throw, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import Forearms
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import KneePads, Shins, Trousers
from art.fighters.wardrobe.skatewear import Backpack, RollerSkates, TeeShirt
from art.fighters.weapons import Aim, Grip

HEAD = Head("milo", ("fair", "ice", "red", "amber"))
PIECES = (
    TeeShirt("lime", hoop="white", skin="fair"),
    Backpack("red", trim="white"),
    Trousers("denim", belt="denim", length=0.05, shin_profile=(0.9, 0.9)),
    Shins("fair", start=0, radii=(2.7, 2.8, 2), band="fair"),
    KneePads("ice"),
    RollerSkates("white", trim="red", wheels="amber"),
    Forearms("fair", band="coal", hand="fair"),
    HEAD,
)
# fmt: off
PHYSIQUE = Physique(
    leg=30, torso=20, arm=21, neck=7.5, fist=6, foot=0.8,
    chest_radius=6.8, waist_radius=4.8, hip_radius=3.4, biceps_radius=2.5, thigh_radius=4.4,
)
# fmt: on

FITTED, TUCKED, NOWHERE = Exposure.FITTED, Exposure.TUCKED, Exposure.NOWHERE
BELOW_FEET = -8
TRAILING = Grip(Aim.UP_BACK, behind=True)
GLOW = "amber"
SHOUT = "shout_young"

# One skate through a stride: it lands ahead, carries the weight, pushes off behind and swings back in.
GLIDE_FOOT = (
    (0.3, 0, 0),
    (0.22, 0, 0),
    (0.14, 0, 0),
    (0.04, 0, 0),
    (-0.3, 0, 0),
    (-0.68, 0, -18),
    (-0.8, 0.28, -55),
    (-0.24, 0.2, -25),
)
GLIDE_TICKS = (5, 6, 10, 5) * 2
SPRINT_FOOT = ((0.36, 0, 0), (0.24, 0, 0), (0.14, 0, 0), (-0.3, 0, 0), (-0.8, 0, -25), (-0.92, 0.4, -75))
SPRINT_TICKS = (4, 6, 10) * 2


def _idle() -> list[Frame]:
    """He cannot keep still: the skates roll in and out under him."""
    frames = []
    for spread, up in ((0, 0), (1, 0), (3, -1), (4, -2), (3, -2), (1, -1)):
        near, far = poses.STANCE.feet
        roll = spread / PHYSIQUE.leg
        feet = ((near[0] - roll, 0, 0), (far[0] + roll, 0, 0))
        frames.append(Frame(replace(shifted(poses.STANCE, PHYSIQUE, up=up), feet=feet), 6))
    return frames


def _skate(pose: Pose, path: tuple[Triple, ...], ticks: tuple[int, ...], arm_swing: float) -> list[Frame]:
    count, frames = len(path), []
    for index, held in enumerate(ticks):
        # The arms swing widest on the longest frame, when the far leg trails.
        phase = tau * (index - 2) / count
        reach, sink = cos(phase) * arm_swing, round(1 - cos(2 * phase))
        near, far = (
            (0.85 * sin(angle), -0.8 * cos(angle), out) for angle, out in ((-reach, 0.25), (reach, 0.05))
        )
        key = replace(
            shifted(pose, PHYSIQUE, up=-sink),
            feet=(path[index], path[(index + count // 2) % count]),
            hands=(near, far),
            yaw=pose.yaw + 14 * cos(phase),
        )
        frames.append(Frame(key, held))
    return frames


def _wheel_kick(hit: Strike) -> list[Frame]:
    return [
        Frame(poses.CHAMBER, 3),
        Frame(poses.WHEEL_KICK, 5, hit, effects=(Arc("far foot", -50, 7),)),
        Frame(poses.CHAMBER, 2),
    ]


def _spin_kick(hit: Strike) -> list[Frame]:
    return [
        Frame(poses.TURNED, 4),
        Frame(poses.SPIN_KICK, 5, hit, effects=(Arc("near foot", -75, 10),)),
        Frame(poses.SPIN_KICK_END, 4),
        Frame(poses.DIP, 4, exposure=FITTED),
        Frame(poses.SET, 3),
    ]


def _flare() -> list[Frame]:
    """Two turns on his hands with the legs spread."""
    hit = Strike(Box(-44, 44, 0, 70), 16, knock_down=True)
    turn = [
        Frame(pose, 3, hit, effects=(Hoop((0, 46), (44, 10), -90 * index, GLOW),))
        for index, pose in enumerate(poses.HANDSTAND_TURN)
    ]
    frames = [Frame(poses.DIP, 2), Frame(poses.HAND_PLANT, 3), *turn * 2]
    frames += [Frame(poses.HAND_PLANT, 4), Frame(poses.DIP, 4), Frame(poses.SET, 3)]
    return [replace(frame, exposure=NOWHERE) for frame in frames]


def _cannonball() -> list[Frame]:
    ball = Box(-12, 26, 12, 66)
    frames = [
        Frame(poses.DIP, 5, exposure=FITTED),
        Frame(poses.HEADBUTT, 4, Strike(Box(0, 38, 14, 62), 40, True), FITTED, (Puff(-28, 4, 6),)),
    ]
    for index, up in enumerate((20, 23, 25, 26, 25, 22, 17, 10)):
        spin = 90 * (index % 4)
        trail = (Wheel(26, -spin, 270, GLOW, 6, up + 17), Streaks())
        hit = Strike(ball, 24, knock_down=True, number=index)
        frames.append(Frame(rolled(poses.BALL, spin, up), 3, hit, TUCKED, trail))
    return [*frames, Frame(poses.BRAKE, 9, exposure=FITTED, effects=(Puff(30, 4, 5),)), Frame(poses.SET, 4)]


def _corkscrew() -> list[Frame]:
    frames = [Frame(poses.DIP, 6, exposure=FITTED), Frame(poses.AIR_TUCK, 4, exposure=TUCKED)]
    for index in range(12):
        last = index >= 10
        hit = Strike(Box(0, 48, 22, 58), 24 if last else 8, knock_down=last, number=index // 2)
        drift = index % 4 * 3
        rings = tuple(
            Hoop((x - drift, 39), (radius * 0.4, radius), 90 * index + x * 4, GLOW)
            for x, radius in ((42, 12), (24, 16), (6, 20))
        )
        frames.append(Frame(poses.DRILL_TURN[index % 4], 3, hit, TUCKED, rings))
    return [
        *frames,
        Frame(poses.AIR_TUCK, 4, exposure=TUCKED),
        Frame(poses.DIP, 7, exposure=FITTED),
        Frame(poses.SET, 4),
    ]


def _air_attack(name: str, pose: Pose, hit: Strike) -> Move:
    return Move(
        name, [Frame(poses.AIR_TUCK, 3, exposure=TUCKED), Frame(pose, 37, hit, TUCKED, grip=TRAILING)]
    )


DONKEY_KICKS = (poses.DONKEY_KICK, poses.DONKEY_KICK_HIGH, poses.DONKEY_KICK_TOP)
STRAIGHT = [Frame(poses.ARM_BACK, 3), Frame(poses.LUNGE, 5, Strike("near fist", 4)), Frame(poses.SET, 4)]

STRIKES = {
    26: _air_attack("Air kick", poses.AIR_KICK, Strike("near foot", 24, True, down_to=BELOW_FEET)),
    27: _air_attack("Drop kick", poses.DROP_KICK, Strike("far foot", 16, True, down_to=BELOW_FEET)),
    28: _air_attack("Stomp", poses.STOMP, Strike(Box(-4, 32, BELOW_FEET, 26), 24)),
    29: Move(
        "Jab",
        [
            Frame(poses.SET, 2),
            Frame(poses.JAB, 4, Strike("far fist", 4)),
            Frame(poses.JAB_RETURN, 2),
            Frame(poses.SET, 1),
        ],
    ),
    30: Move("Straight", STRAIGHT),
    31: Move("Double kick", _wheel_kick(Strike("far foot", 8)) + _spin_kick(Strike("near foot", 16, True))),
    32: Move(
        "Two-skate kick",
        [
            Frame(poses.DIP, 4),
            Frame(poses.AIR_TUCK, 3),
            Frame(
                replace(poses.DROP_KICK, shift=(4, 16)), 7, Strike("far foot", 16, True), effects=(Streaks(),)
            ),
            Frame(poses.AIR_TUCK, 4),
            Frame(poses.DIP, 5, exposure=FITTED),
            Frame(poses.SET, 3),
        ],
    ),
    35: Move("Handstand spin", _flare(), [sound(2, SHOUT), sound(17, "swing")]),
    36: Move("Cannonball", _cannonball(), [sound(3, SHOUT), velocity(5, 3.5), velocity(33, 1), velocity(40)]),
    37: Move("Corkscrew", _corkscrew(), [sound(6, SHOUT), velocity(6, 0.5), velocity(46)]),
    38: Move(
        "Donkey kick",
        [
            Frame(poses.SET, 2),
            Frame(poses.BACKHAND, 4, Strike(Box(-44, -8, 28, 56), 16), FITTED),
            Frame(poses.HAND_PLANT, 4, exposure=FITTED),
            *(
                Frame(
                    pose, 4, Strike("near foot", 24, True, number=index), FITTED, (Arc("near foot", 45, 7),)
                )
                for index, pose in enumerate(DONKEY_KICKS)
            ),
            Frame(poses.HAND_PLANT, 4, exposure=FITTED),
            Frame(poses.DIP, 4, exposure=FITTED),
        ],
    ),
    49: Move(
        "Flurry",
        [
            Frame(poses.ARM_BACK, 3),
            Frame(poses.LUNGE, 4, Strike("near fist", 12)),
            *_wheel_kick(Strike("far foot", 12)),
            *_spin_kick(Strike("near foot", 12)),
        ],
        [sound(2, SHOUT)],
    ),
}

GRAPPLES = {
    3: Move(
        "Vault",
        [
            Frame(poses.DIP, 3, exposure=FITTED),
            Frame(rolled(poses.BALL, 0, 18), 4, exposure=TUCKED),
            Frame(rolled(poses.BALL, 90, 28), 5, exposure=TUCKED),
            # The facing flips here, so the same turn goes on as a backward one.
            Frame(rolled(poses.BALL, -270, 28), 4, exposure=TUCKED),
            Frame(rolled(poses.BALL, -360, 18), 4, exposure=TUCKED),
            Frame(poses.AIR_TUCK, 4, exposure=TUCKED),
        ],
    ),
    4: Move("Grab front", [Frame(poses.HOLD, 12)]),
    5: Move("Grab back", [Frame(poses.BELT_HOLD, 12)]),
    24: Move(
        "Overhead heave",
        [
            Frame(poses.HAUL, 16),
            Frame(poses.HOIST, 4),
            Frame(poses.HEAVE, 6),
            Frame(shifted(poses.HEAVE, PHYSIQUE, ahead=-2), 10),
            Frame(poses.BRAKE, 6),
            Frame(poses.SET, 4),
        ],
        [sound(16, SHOUT)],
        Throw(18, {0: (0, 0), 16: (-6, -22), 20: (-28, -50), 26: (-58, -36)}, release=(2.5, 3), damage=20),
    ),
    25: Move(
        "Ankle flip",
        [
            Frame(poses.HAUL, 16),
            Frame(poses.SIT_BACK, 4, exposure=FITTED),
            Frame(poses.COILED, 6, exposure=FITTED),
            Frame(poses.FLIP_OVER, 10, exposure=FITTED),
            Frame(poses.SIT_BACK, 5, exposure=FITTED),
            Frame(poses.DIP, 5, exposure=FITTED),
        ],
        [sound(16, SHOUT)],
        Throw(18, {0: (0, 0), 16: (4, -10), 20: (22, -30), 26: (52, -30)}, (3, 3), 24, from_behind=True),
    ),
    33: Move(
        "Body blow",
        [
            Frame(poses.BODY_BLOW_LOAD, 3),
            Frame(poses.BODY_BLOW, 5, Strike("near fist", 6)),
            Frame(poses.HOLD, 4),
        ],
    ),
    34: Move(
        "Jumping uppercut",
        [
            Frame(poses.DIP, 6),
            Frame(poses.UPPERCUT, 4, Strike("near fist", 16, True), effects=(Arc("near fist", -100, 7),)),
            Frame(replace(poses.UPPERCUT, shift=(0, 3)), 7),
            Frame(poses.DIP, 5),
            Frame(poses.SET, 3),
        ],
    ),
    39: Move(
        "Helmet butt",
        [
            Frame(poses.HOLD, 3),
            Frame(poses.REAR_BACK, 10),
            Frame(poses.HEADBUTT, 7, Strike(Box(8, 34, 32, 66), 18, knock_down=True)),
            Frame(poses.DIP, 6),
            Frame(poses.SET, 4),
        ],
        [sound(10, SHOUT)],
    ),
    41: Move(
        "Spring kick",
        [
            Frame(poses.SIT_BACK, 6, exposure=FITTED),
            Frame(poses.COILED, 14, exposure=FITTED),
            Frame(poses.SPRING_KICK, 12, exposure=FITTED),
            Frame(rolled(poses.BALL, 0, 10), 4, exposure=FITTED),
            Frame(poses.DIP, 6, exposure=FITTED),
        ],
        [sound(16, SHOUT)],
        Throw(18, {0: (-8, -8), 16: (-8, -16), 20: (0, -40)}, release=(3.75, 3), damage=30),
    ),
}

CHARACTER = Character(
    folder="Skate",
    display_name="Milo",
    entity_type=EntityType.PLAYER,
    walk_speed=416,
    jump_force=327,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-10, 10, 0, 64),
    moves={
        0: Move("Standing", _idle()),
        1: Move("Walk", _skate(poses.GLIDE, GLIDE_FOOT, GLIDE_TICKS, arm_swing=0.9)),
        40: Move("Run", _skate(poses.SPRINT, SPRINT_FOOT, SPRINT_TICKS, arm_swing=1.6)),
        **basic_moves(PHYSIQUE, player=True),
        **STRIKES,
        **GRAPPLES,
        **poses.WEAPON_STYLE.moves(throw_tick=5),
    },
    extra_logic={"runSpeed": 832, "frontGrabOffset": 24, "backGrabOffset": 24},
    carry=Grip(Aim.UP_FORWARD),
)
