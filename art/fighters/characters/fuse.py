"""Fuse, the line worker: tall, aloof, and dangerous at the length of a live cable."""

from dataclasses import replace

from art.fighters.body import Body
from art.fighters.cycles import breathe, shifted, walk
from art.fighters.grappling import grappling_moves
from art.fighters.logic import AiMove, Temperament, sound, velocity
from art.fighters.moves import Box, Character, EntityType, Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH, DROP, RISE, basic_moves
from art.fighters.rig import Physique, Pose
from art.fighters.wardrobe.arms import BareUpperArms, Forearms
from art.fighters.wardrobe.cable import Cable, Point
from art.fighters.wardrobe.heads import Head
from art.fighters.wardrobe.legs import Shins, Shoes, Trousers
from art.fighters.wardrobe.street import GauntletCuffs, LineHarness

WALK_SPEED = 304
HEAD = Head("fuse", ("brown", "static", "red", "amber"))
PIECES = (
    LineHarness("overall", straps="amber", skin="brown", casing="slate", glow="ice"),
    Trousers("overall", belt="amber", length=0.3, shin_profile=(0.64, 0.66, 0.64)),
    Shins("amber", start=0.3, radii=(3.9, 3.6, 2.7, 2.4), band="coal"),
    Shoes("amber", sole="coal"),
    BareUpperArms("brown"),
    Forearms("brown", band="amber", hand="amber"),
    GauntletCuffs("amber"),
    HEAD,
)
RAMPS = {
    "overall": "100c30 241c64 3834a0 5454d0 8088f0 b8c4ff",
    "static": "10203c 205880 3498b8 60d4e4 a8f4f4 f0ffff",
}

# fmt: off
PHYSIQUE = Physique(
    leg=46, torso=27, arm=28, neck=9, fist=6, foot=0.9,
    chest_radius=7.6, waist_radius=4.3, hip_radius=4.2, biceps_radius=2.6, thigh_radius=5.4,
)
ALOOF = Pose(
    hip=(-0.04, 0.98), lean=-4, curl=2, yaw=54,
    hands=((-0.42, -0.72, 0.25), (0.36, -0.1, 0.1)), elbows=((-1, 0.4, 0), (0.2, -1, 0)),
    feet=((-0.26, 0, 0), (0.3, 0, 0)), knees=((0.5, 0, 0.6), (1, 0.2, 0.2)),
)
STALK = replace(ALOOF, hip=(0, 1), lean=2, hip_yaw=22, hands=((-0.26, -0.8, 0.25), (0.3, -0.56, 0.1)))

LIFT = Pose(
    hip=(-0.08, 0.92), lean=-4, curl=0, yaw=66, feet=((-0.38, 0, 0), (0.34, 0, 0)),
    hands=((-0.6, 0.2, 0.25), (0.6, -0.2, 0.1)), elbows=((-0.3, -1, 0), (0, -1, 0)),
)
DRAWN = replace(LIFT, hip=(-0.14, 0.88), lean=-14, curl=-6, yaw=76, feet=((-0.38, 0, 0), (0.36, 0, 18)),
                hands=((-0.42, 0.78, 0.2), (0.92, 0, 0.1)), elbows=((-1, -0.3, 0), (0, -1, 0)))
ALOFT = replace(LIFT, hip=(-0.04, 0.96), curl=-6, yaw=60, face="shout",
                hands=((-0.2, 0.98, 0.1), (0.6, -0.66, 0.1)), elbows=((-1, 0, 0), (0, -1, 0)))
CAST = Pose(
    hip=(0.02, 0.86), lean=10, curl=4, yaw=14, hip_yaw=30, face="shout",
    hands=((0.8, 0.5, 0), (-0.3, -0.6, 0)), elbows=((0.4, -1, 0.3), (-1, 0.3, 0)),
    feet=((-0.48, 0, -24), (0.4, 0, 0)), knees=((1, -0.4, 0.3), (1, 0.2, 0.1)),
)
CRACK = replace(CAST, hip=(0.1, 0.74), lean=20, curl=4, yaw=-10, hip_yaw=20,
                hands=((1.1, -0.14, -0.1), (-0.86, -0.1, 0)), feet=((-0.62, 0, -40), (0.44, 0, 0)))
REEL_IN = replace(CAST, hip=(0, 0.84), lean=6, yaw=30, face="calm", hands=((0.4, -0.56, 0.2), (0, -0.7, 0)),
                  elbows=((-1, -0.2, 0.3), (-1, 0.3, 0)))

FLYING_KICK = Pose(
    hip=(0.04, 0.8), lean=-38, curl=18, yaw=58, hip_yaw=56, pelvis_follow=0.8, face="shout", wind=(-1.4, 0.9),
    hands=((-0.8, 0.05, 0.3), (0.62, -0.1, 0.3)), elbows=((0, -1, 0), (0.3, -1, 0)),
    feet=((-0.08, 0.42, -75), (1.2, 0.42, 40)), knees=((1, -0.4, 0.5), (0, 1, 0)),
)

# The cable's paths.
HEAPED = ((-30, 24), (-22, 2), (-36, -3), (-54, 0), (-46, 5))
SWEPT_BACK = ((-48, 70), (-58, 44), (-48, 20), (-64, 10))
STREAMING = ((-44, 108), (-62, 92), (-56, 68), (-76, 58))
LOOPED = ((18, 112), (-14, 118), (-36, 102), (-56, 108))
UNROLLING = ((62, 54), (86, 60), (94, 76), (76, 84), (62, 76))
TAUT = ((66, 50), (84, 56), (100, 50), (114, 53))
RIPPLING = ((64, 58), (82, 44), (98, 54), (112, 44))
SAGGING = ((60, 36), (78, 20), (94, 26), (106, 12))
DRAGGED = ((30, 20), (44, 0), (62, 5), (80, 0))
WHIRLED = (
    ((-30, 120), (-56, 112), (-44, 100), (-24, 104)),
    ((0, 122), (30, 120), (38, 108), (14, 104)),
)
# fmt: on

KNOCKED_DOWN = 10
FITTED, TUCKED = Exposure.FITTED, Exposure.TUCKED
KICK_HIT = Strike("far foot", 10, knock_down=True, down_to=10)
LASH_HIT = Strike(Box(20, 112, 38, 62), 8, sound="hit_light")
SHOCK_HIT = Strike(Box(20, 116, 34, 66), 14, knock_down=True, electric=True, sound="shock")
SETTLED = shifted(ALOOF, PHYSIQUE, up=-3)


def _dragging(frames: list[Frame], path: tuple[Point, ...]) -> list[Frame]:
    """The cable's end twitches and spits on the floor."""
    *length, (x, y) = path
    return [
        replace(frame, effects=(Cable((*length, (x, y + index % 2)), (5, 0, 3)[index % 3], flicker=index),))
        for index, frame in enumerate(frames)
    ]


def _with_cable(slot: int, move: Move) -> Move:
    def cabled(frame: Frame) -> Frame:
        if any(isinstance(effect, Cable) for effect in frame.effects):
            return frame
        cable = Cable(airborne=slot == KNOCKED_DOWN or frame.pose.centred)
        return replace(frame, effects=(cable, *frame.effects))

    return move._replace(frames=[cabled(frame) for frame in move.frames])


def _lash(pose: Pose, ticks: int, cable: Cable, strike: Strike | None = None) -> Frame:
    return Frame(pose, ticks, strike, effects=(cable,))


MOVES = {
    **grappling_moves(PHYSIQUE, player=False),
    **basic_moves(PHYSIQUE, player=False),
    0: Move("Standing", _dragging(breathe(ALOOF, PHYSIQUE, ticks=8, depth=1), HEAPED)),
    1: Move(
        "Walk",
        _dragging(
            walk(STALK, PHYSIQUE, WALK_SPEED, ticks=7, arm_swing=0.14),
            ((-24, 22), (-32, 0), (-46, 3), (-58, 0)),
        ),
    ),
    26: Move(
        "Jump kick",
        [
            Frame(SETTLED, 4),
            Frame(CROUCH, 10, exposure=FITTED),
            Frame(RISE, 8, exposure=TUCKED),
            Frame(FLYING_KICK, 8, KICK_HIT, TUCKED),
            Frame(replace(FLYING_KICK, wind=(-1.2, 1.4)), 9, KICK_HIT, TUCKED),
            Frame(DROP, 4, exposure=TUCKED),
            Frame(CROUCH, 14, exposure=FITTED),
            Frame(SETTLED, 5),
        ],
        [velocity(14, 2.5, 3.5), sound(14, "jump"), velocity(43, up=None)],
    ),
    27: Move(
        "Lash",
        [
            _lash(LIFT, 5, Cable(SWEPT_BACK)),
            _lash(DRAWN, 9, Cable(STREAMING)),
            _lash(CAST, 3, Cable(LOOPED)),
            _lash(CRACK, 2, Cable(UNROLLING)),
            _lash(CRACK, 3, Cable(TAUT, spark=6), LASH_HIT),
            _lash(CRACK, 3, Cable(RIPPLING), LASH_HIT),
            _lash(shifted(CRACK, PHYSIQUE, ahead=-1), 7, Cable(SAGGING)),
            _lash(REEL_IN, 9, Cable(DRAGGED)),
            _lash(SETTLED, 5, Cable(((-20, 20), (-10, 0), (8, 3), (26, 0)))),
        ],
        [sound(16, "whip")],
    ),
    28: Move(
        "Electric lash",
        [
            _lash(LIFT, 4, Cable(SWEPT_BACK, spark=6)),
            *(
                _lash(ALOFT, 4, Cable(WHIRLED[turn % 2], 6 + turn * 2, turn > 0, flicker=turn))
                for turn in range(4)
            ),
            _lash(DRAWN, 5, Cable(STREAMING, 9, live=True)),
            _lash(CAST, 3, Cable(LOOPED, 9, live=True)),
            _lash(CRACK, 2, Cable(UNROLLING, 9, live=True)),
            *(
                _lash(CRACK, 3, Cable(path, 14, live=True, flicker=turn), SHOCK_HIT)
                for turn, path in enumerate((TAUT, RIPPLING, TAUT))
            ),
            _lash(shifted(CRACK, PHYSIQUE, ahead=-1), 10, Cable(SAGGING, spark=7)),
            _lash(REEL_IN, 14, Cable(DRAGGED, spark=4)),
            _lash(SETTLED, 6, Cable(((-20, 20), (-10, 0), (8, 3), (26, 0)))),
        ],
        [sound(4, "charge"), sound(27, "whip")],
    ),
}

CHARACTER = Character(
    folder="Electra",
    display_name="Fuse",
    entity_type=EntityType.ENEMY,
    walk_speed=WALK_SPEED,
    jump_force=300,
    body=Body(PHYSIQUE, PIECES),
    head=HEAD,
    body_box=Box(-10, 10, 0, 88),
    moves={**{slot: _with_cable(slot, move) for slot, move in MOVES.items()}, 4: None, 5: None},
    ramps=RAMPS,
    ramp_swaps=({"overall": "white", "static": "pink", "amber": "lime", "brown": "fair"},),
    ai_moves=(
        AiMove(26, 84, weight=1, rest=20),
        AiMove(27, 112, weight=4, min_range=56),
        AiMove(28, 114, weight=2, min_range=70, rest=40),
    ),
    temperament=Temperament(
        weights=(34, 14, 28, 20, 4),
        ticks=(140, 140, 50, 50, 20),
        distances=(0, 100, 104, 140, 0),
        paces=(1, 1, 1, 1.25, 1),
        attack_pause=(30, 50),
    ),
    extra_logic={"thrownQuakeEffect": 0.1},
)
