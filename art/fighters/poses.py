"""Poses that any body can take, and the jump and damage moves that every fighter needs."""

from dataclasses import replace

from art.fighters.cycles import shifted
from art.fighters.moves import Exposure, Frame, Move
from art.fighters.rig import Physique, Pose

# fmt: off
CROUCH = Pose(
    hip=(-0.1, 0.58), lean=24, curl=12, wind=(-0.6, -0.2),
    hands=((0.1, -0.58, 0.4), (0.55, -0.25, 0.1)), feet=((-0.46, 0, 0), (0.36, 0, 0)),
    knees=((0.7, 0, 1), (1, 0.2, 0.3)),
)
RISE = Pose(
    hip=(0, 1.08), lean=4, curl=8, hip_yaw=25, wind=(-0.3, -1.4),
    hands=((-0.2, -0.62, 0.3), (0.42, 0.16, 0.1)), elbows=((-1, 0.1, 0), (0.6, -1, 0)),
    feet=((-0.3, 0.18, -65), (0.2, 0.58, -40)), knees=((1, -0.3, 0.2), (1, 0.6, 0.1)),
)
TUCK = Pose(
    hip=(-0.06, 1), lean=16, curl=16, hip_yaw=25, wind=(-0.9, 0.3),
    hands=((0.3, -0.36, 0.42), (0.55, 0, 0.1)),
    feet=((-0.14, 0.56, -50), (0.26, 0.6, -25)), knees=((1, 0.4, 0.3), (1, 0.8, 0.1)),
)
DROP = Pose(
    hip=(0, 1.02), lean=10, curl=10, hip_yaw=35, wind=(-0.7, 0.9),
    hands=((0.02, -0.4, 0.45), (0.7, -0.1, 0)), elbows=((-1, 0.2, 0), (0.2, -1, 0)),
    feet=((-0.34, 0.2, -45), (0.34, 0.26, -22)), knees=((1, 0, 0.5), (1, 0.4, 0.1)),
)
SNAPPED_BACK = Pose(
    hip=(0, 0.84), lean=-14, curl=-18, yaw=44, nod=-30, face="hurt", open_hands=True, wind=(-0.25, 0.2),
    hands=((-0.16, -0.8, 0.4), (0.72, -0.42, 0)), elbows=((-1, 0.2, 0.2), (-0.3, -1, 0)),
    feet=((-0.52, 0, 0), (0.48, 0, 24)), knees=((0.8, 0, 0.8), (1, 0.3, 0.2)),
)
REELING = replace(SNAPPED_BACK, hip=(-0.04, 0.82), lean=-9, curl=-12, wind=(-0.4, -0.5),
                  hands=((-0.05, -0.76, 0.4), (0.58, -0.55, 0)), feet=((-0.52, 0, 0), (0.44, 0, 10)))
DOUBLED_OVER = Pose(
    hip=(-0.2, 0.78), lean=18, curl=24, yaw=40, nod=25, face="wince",
    hands=((0.22, -0.62, 0.2), (0.12, -0.72, 0.3)), elbows=((-1, -0.2, 0.3), (1, -0.4, 0)),
    knees=((0.7, 0, 1), (1, 0.2, 0.3)),
)
FLYING = Pose(
    hip=(0.16, 0.56), lean=-54, curl=-4, yaw=32, hip_yaw=20, pelvis_follow=1,
    nod=-55, face="hurt", open_hands=True, wind=(0.2, -0.9),
    hands=((0.42, -0.76, 0.35), (0.88, 0.3, 0)), elbows=((-1, -0.6, 0.2), (0, 1, 0)),
    feet=((1.04, 0.3, 20), (1.02, 0.8, 45)), knees=((0.4, 1, 0.1), (0, 1, 0)),
)
LYING = Pose(
    hip=(0.04, 0.04), lean=-86, curl=-2, yaw=12, hip_yaw=8, pelvis_follow=1,
    nod=-90, face="out", face_turns=1, open_hands=True, wind=(-1, -0.8),
    hands=((0.74, -0.16, 0.62), (0.8, -0.1, -0.5)), elbows=((0, -0.4, 1), (0, -0.3, -1)),
    feet=((1.06, 0.01, 62), (0.7, 0.06, 0)), knees=((0, 1, 0), (0, 1, 0)),
)
PROPPED_UP = Pose(
    hip=(0.02, 0.06), lean=-52, curl=22, yaw=24, hip_yaw=15, pelvis_follow=1,
    nod=25, face="wince", open_hands=True,
    hands=((0.1, -0.62, 0.35), (0.1, -0.7, -0.3)), elbows=((-1, -0.5, 0.2), (-1, -0.5, 0)),
    feet=((0.98, 0.02, 45), (0.6, 0.09, 0)), knees=((0, 1, 0.1), (0, 1, 0)),
)
SITTING = Pose(
    hip=(-0.1, 0.1), lean=-6, curl=28, yaw=38, hip_yaw=25, nod=25, face="wince", open_hands=True,
    hands=((-0.3, -0.9, 0.3), (0.72, -0.2, 0.1)), elbows=((-1, 0.2, 0.2), (0, -1, 0)),
    feet=((0.4, 0, 0), (0.6, 0, 0)), knees=((0.4, 1, 0.3), (0, 1, 0)),
)
KNEELING = Pose(
    hip=(-0.14, 0.46), lean=26, curl=14, yaw=42, hip_yaw=30,
    hands=((0.1, -0.95, 0.2), (0.36, -0.5, 0.2)), elbows=((-1, 0, 0.2), (1, 0.2, 0)),
    feet=((-0.72, 0, -62), (0.34, 0, 0)), knees=((1, -0.8, 0.2), (1, 0.6, 0.1)),
)
# fmt: on


def basic_moves(physique: Physique, *, player: bool) -> dict[int, Move]:
    """The jump and damage slots, with the frame durations that Classic rules depend on."""
    fitted, tucked = Exposure.FITTED, Exposure.TUCKED
    # The trunk shudders by whole pixels on the shock, then settles.
    if player:
        flinch = [(SNAPPED_BACK, -2), (SNAPPED_BACK, 0), (REELING, -1), (REELING, 0)]
    else:
        flinch = [(SNAPPED_BACK, ahead) for ahead in (-2, 0, -1, 0)] + [(REELING, 0), (REELING, 0)]
        flinch += [(DOUBLED_OVER, ahead) for ahead in (0, 1, 1, 2)]
    rising = zip((PROPPED_UP, SITTING, KNEELING, CROUCH), (8, 8, 10, 10) if player else (8,) * 4, strict=True)
    landing = [Frame(CROUCH, 3, exposure=fitted)]
    jump = [
        Frame(CROUCH, 4, exposure=fitted),
        Frame(RISE, 25, exposure=tucked),
        Frame(DROP, 40, exposure=tucked),
    ]
    return {
        2: Move("Jump", jump),
        9: Move("Being hit", [Frame(shifted(pose, physique, ahead), 3) for pose, ahead in flinch]),
        10: Move("Knocked down", [Frame(FLYING, 12, exposure=fitted)]),
        11: Move("Lying down", [Frame(LYING, 40 if player else 20, exposure=fitted)]),
        12: Move("Stand up", [Frame(pose, ticks, exposure=fitted) for pose, ticks in rising]),
        15: Move("Land from jump", landing),
        16: Move("Land from jump kick", landing),
        17: Move("Fall", [Frame(DROP, 40, exposure=tucked)]),
    }
