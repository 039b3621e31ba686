"""The weapon attacks and introductions that Rivet and Bollard share."""

from dataclasses import replace

from art.fighters.cycles import run, shifted
from art.fighters.effects import Puff
from art.fighters.logic import AiMove, sound, velocity
from art.fighters.moves import Exposure, Frame, Move, Strike
from art.fighters.poses import CROUCH, TUCK
from art.fighters.rig import Physique, Pose, solve
from art.fighters.wardrobe.manhole import Manhole
from art.fighters.weapons import KNIFE, PIPE, Aim, Grip

# fmt: off
KNIFE_BACK = Pose(
    hip=(-0.2, 0.78), lean=4, curl=12, yaw=70,
    hands=((-0.2, -0.56, 0.35), (0.8, -0.1, 0.1)), elbows=((-1, 0.5, 0), (0, -1, 0)),
)
STAB = Pose(
    hip=(0.1, 0.77), lean=20, curl=8, yaw=-12, hip_yaw=20, face="shout",
    hands=((1.1, -0.14, -0.1), (-0.7, -0.3, 0)), elbows=((0, -1, 0.3), (-1, 0.6, 0)),
    feet=((-0.72, 0, -32), (0.5, 0, 0)), knees=((1, -0.5, 0.3), (1, 0.2, 0.1)),
)
KNIFE_LOW = replace(STAB, hip=(0, 0.78), lean=14, yaw=22, face="calm", hands=((0.5, -0.5, 0.1), (0, -0.6, 0)))
BRANDISH = replace(KNIFE_BACK, hip=(-0.12, 0.88), lean=-4, curl=2, face="shout",
                   hands=((-0.36, 0.5, 0.3), (0.8, -0.2, 0.1)), elbows=((-1, -0.6, 0), (0, -1, 0)))
RUSH = Pose(
    hip=(-0.12, 0.9), lean=22, curl=10, yaw=14, hip_yaw=16, face="shout",
    hands=((0.76, -0.4, 0), (-0.5, -0.5, 0)), elbows=((-0.4, -1, 0.3), (-1, 0.5, 0)),
)
PULL_UP = replace(KNIFE_LOW, hip=(-0.14, 0.74), lean=-8, curl=18, feet=((-0.44, 0, 0), (0.62, 0, 26)))

PIPE_RAISED = replace(BRANDISH, face="calm", hands=((-0.2, 0.4, 0.35), (0.6, -0.3, 0.1)))
PIPE_BACK = replace(BRANDISH, hip=(-0.2, 0.84), lean=-14, curl=-4, yaw=74,
                    hands=((-0.3, 0.8, 0.2), (0.9, 0, 0.1)), feet=((-0.52, 0, 0), (0.44, 0.12, 14)))
PIPE_OVER = replace(STAB, hip=(0, 0.84), lean=8, yaw=14, hands=((0.82, 0.45, 0), (-0.2, -0.6, 0)))
PIPE_OUT = replace(STAB, hip=(0.06, 0.74), lean=16, hands=((0.92, -0.3, -0.1), (-0.6, -0.4, 0)))
PIPE_DOWN = replace(STAB, hip=(0.02, 0.7), lean=24, curl=16, yaw=0, face="calm",
                    hands=((0.5, -0.6, -0.1), (-0.7, -0.1, 0)))

LURK = Pose(hip=(-0.06, 0.95), lean=0, curl=4, hands=((0, -0.9, 0.1), (0, -0.9, 0.1)),
            feet=((-0.1, 0, 0), (0.1, 0, 0)))
SHOVE = replace(LURK, face="shout", open_hands=True,
                hands=((0.1, 0.95, 0.1), (-0.05, 0.95, 0)), elbows=((-1, 0, 0), (1, 0, 0)))
HEAVE = replace(LURK, lean=8, curl=14, yaw=64, open_hands=True,
                hands=((-0.3, -0.3, 0.3), (0.34, -0.28, 0.1)), elbows=((-1, 0.4, 0), (1, 0.4, 0)))
LOAF = Pose(
    hip=(-0.2, 0.06), lean=-4, curl=24, yaw=44, hip_yaw=25, open_hands=True,
    hands=((-0.36, -0.9, 0.3), (0.52, -0.4, 0.3)), elbows=((-1, 0.2, 0.2), (0.3, -1, 0)),
    feet=((0.7, 0.02, 48), (0.44, 0, 0)), knees=((0, 1, 0.2), (0, 1, 0)),
)
# fmt: on

LEVEL = Grip(Aim.FORWARD)
STAB_HIT = Strike("near fist", 8, weapon_length=KNIFE, sound="hit_blade")
RUSH_HIT = Strike("near fist", 12, knock_down=True, weapon_length=KNIFE, sound="hit_blade")
PIPE_HIT = Strike("near fist", 24, knock_down=True, weapon_length=PIPE, sound="hit_pipe")
COVER_ASIDE = (-40, 2)

WEAPON_AI_MOVES = (
    AiMove(27, 56, weight=2, weapon="Knife"),
    AiMove(28, 120, weight=3, min_range=64, rest=30, weapon="Knife"),
    AiMove(31, 76, weight=3, rest=20, weapon="Pipe"),
)


def weapon_moves(physique: Physique, stance: Pose) -> dict[int, Move]:
    settled = shifted(stance, physique, up=-2)
    upright, raised, lowered = Grip(Aim.UP), Grip(Aim.UP_FORWARD), Grip(Aim.DOWN_FORWARD)
    stab = [
        Frame(settled, 3, grip=LEVEL),
        Frame(KNIFE_BACK, 9, grip=LEVEL),
        Frame(STAB, 4, STAB_HIT, grip=LEVEL),
        Frame(shifted(STAB, physique, ahead=-1), 6, grip=LEVEL),
        Frame(KNIFE_LOW, 7, grip=LEVEL),
        Frame(settled, 4, grip=raised),
    ]
    rush = [
        Frame(BRANDISH, 10, grip=upright),
        Frame(KNIFE_BACK, 6, grip=LEVEL),
        *(Frame(pose, 3, RUSH_HIT, grip=LEVEL) for pose in run(RUSH, physique, arm_swing=0.05) * 2),
        Frame(PULL_UP, 6, effects=(Puff(36, 3, 4),), grip=LEVEL),
        Frame(KNIFE_LOW, 12, grip=lowered),
        Frame(settled, 6, grip=raised),
    ]
    swing = [
        Frame(PIPE_RAISED, 6, grip=Grip(Aim.UP_BACK)),
        Frame(PIPE_BACK, 11, grip=Grip(Aim.BACK, behind=True)),
        Frame(PIPE_OVER, 2, grip=raised),
        Frame(PIPE_OUT, 4, PIPE_HIT, grip=LEVEL),
        Frame(PIPE_DOWN, 14, grip=lowered),
        Frame(KNIFE_LOW, 5, grip=LEVEL),
        Frame(settled, 4, grip=raised),
    ]
    return {
        27: Move("Knife stab", stab),
        28: Move("Knife rush", rush, [velocity(16, 2.5), velocity(52, 1), velocity(58)]),
        31: Move("Weapon swing", swing, [sound(16, "swing_heavy")]),
    }


def introductions(physique: Physique) -> dict[int, Move]:
    head_height = round(solve(physique, LURK).head[1])
    overhead = round(physique.arm) + 2

    def in_hole(pose: Pose, ticks: int, head_at: int, cover: tuple[int, int], tilt: float = 0) -> Frame:
        hole = Manhole(max(0, head_height - head_at), cover, tilt)
        return Frame(pose, ticks, exposure=Exposure.NOWHERE, effects=(hole,))

    peering = [
        in_hole(LURK, 8, -16, (0, 3)),
        in_hole(LURK, 6, -2, (0, 9), 6),
        in_hole(LURK, 20, 4, (-1, 16), 12),
        in_hole(LURK, 14, 5, (-1, 17), 12),
    ]
    climbing = [
        in_hole(SHOVE, 6, 10, (-3, overhead), 16),
        in_hole(replace(SHOVE, lean=-8), 5, 16, (-34, overhead - 4), 50),
        in_hole(HEAVE, 7, 26, COVER_ASIDE),
        in_hole(replace(HEAVE, hands=((-0.3, -0.7, 0.3), (0.3, -0.68, 0.1))), 7, 38, COVER_ASIDE),
        in_hole(TUCK, 7, head_height - 8, COVER_ASIDE),
        in_hole(replace(CROUCH, feet=((-0.66, 0, 0), (0.52, 0, 0))), 8, head_height, COVER_ASIDE),
    ]
    loafing = [
        Frame(replace(LOAF, curl=curl, feet=((0.7, 0.02, toe), LOAF.feet[1])), 14, exposure=Exposure.FITTED)
        for curl, toe in ((24, 48), (27, 66), (30, 48), (27, 66))
    ]
    return {
        32: Move("Peering out of a manhole", peering),
        33: Move("Climbing out of a manhole", climbing, [sound(11, "weapon_drop")]),
        34: Move("Sitting", loafing),
    }
