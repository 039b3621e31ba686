"""Holding, being held and being thrown: the slots that let any two fighters grapple."""

from dataclasses import replace

from art.fighters.cycles import shifted
from art.fighters.flourishes import Lightning
from art.fighters.moves import Exposure, Frame, Move
from art.fighters.poses import DOUBLED_OVER, FLYING, LYING, SNAPPED_BACK
from art.fighters.rig import Physique, Pose

# fmt: off
HOLD_FRONT = Pose(
    hip=(-0.04, 0.84), lean=8, curl=8, yaw=34,
    hands=((0.9, -0.3, 0.05), (0.72, 0.1, 0.2)), elbows=((-0.2, -1, 0.3), (0.2, -1, 0)),
)
HOLD_BACK = Pose(
    hip=(-0.2, 0.8), lean=6, curl=6, yaw=22, hip_yaw=35,
    hands=((0.75, -0.42, 0.05), (0.6, -0.36, 0.3)), elbows=((-0.4, -1, 0.4), (0, -1, 0)),
    feet=((-0.66, 0, 0), (0.22, 0, 0)),
)
HELD_FRONT = Pose(
    hip=(-0.14, 0.86), lean=14, curl=2, yaw=36, hip_yaw=35, nod=25, face="wince", open_hands=True,
    hands=((-0.12, -0.85, 0.35), (0.42, -0.2, 0.1)), elbows=((-1, 0.1, 0.2), (0, -1, 0)),
    feet=((-0.46, 0, -24), (0.2, 0, 0)), knees=((1, 0, 0.5), (1, 0.2, 0.2)),
)
HELD_BACK = Pose(
    hip=(0.14, 0.88), lean=-8, curl=-6, yaw=46, hip_yaw=35, nod=-30, face="hurt", open_hands=True,
    hands=((-0.3, -0.72, 0.45), (0.25, -0.8, 0)), elbows=((-1, 0.5, 0.3), (1, -0.2, 0)),
    feet=((-0.16, 0, -20), (0.52, 0, 14)), knees=((1, 0, 0.5), (1, 0.2, 0.2)),
)
SHOCKED = Pose(
    hip=(0.04, 0.98), lean=-6, curl=-10, yaw=66, hip_yaw=60, nod=-30, face="hurt", open_hands=True,
    hands=((-0.72, -0.55, 0.3), (0.78, -0.5, 0)), elbows=((-0.4, 1, 0), (0.4, 1, 0)), wind=(-0.4, 1.2),
    feet=((-0.42, 0, -45), (0.36, 0, -40)),
)
JOLTED = replace(SHOCKED, hip=(-0.02, 0.94), lean=0, curl=4, nod=25, face="wince", wind=(-1, 0.6),
                 hands=((-0.62, -0.7, 0.3), (0.66, -0.66, 0)))
STOOP = Pose(
    hip=(-0.24, 0.46), lean=40, curl=22, yaw=20, hip_yaw=35, nod=25,
    hands=((0.3, -0.95, 0), (-0.1, -0.6, 0)), elbows=((-1, 0, 0.3), (-1, 0.4, 0)),
    feet=((-0.56, 0, -40), (0.34, 0, 0)), knees=((1, -0.2, 0.5), (1, 0.5, 0.1)),
)
HALF_STOOP = replace(STOOP, hip=(-0.14, 0.66), lean=24, curl=14, yaw=40, nod=0,
                     hands=((0.3, -0.72, 0.2), (0.3, -0.4, 0)), feet=((-0.54, 0, -14), (0.38, 0, 0)))

# Thrown poses are written upright and then spun.
HAULED = replace(HELD_FRONT, hip=(0, 1), spin=28, centred=True, wind=(-1, -0.2),
                 feet=((-0.4, 0.2, -70), (0.08, 0.08, -50)))
LIFTED = replace(HELD_BACK, hip=(0, 1), spin=-24, centred=True,
                 feet=((0.1, 0.1, -40), (0.56, 0.36, -15)), knees=((1, 0.2, 0.3), (1, 0.6, 0)))
HOISTED = replace(LIFTED, spin=-44, hands=((0.4, -0.72, 0.45), (0.85, -0.2, 0)),
                  feet=((0.42, 0.2, -20), (0.8, 0.6, 10)))
SEATED = replace(HELD_BACK, hip=(0, 0.62), lean=-6, curl=-10, wind=(-0.4, 1),
                 feet=((0.42, 0.04, -20), (0.8, 0.3, 20)), knees=((1, 0.8, 0.3), (0.6, 1, 0)))
TUMBLING = Pose(
    hip=(0, 1), lean=4, curl=14, yaw=36, hip_yaw=25, face="wince", open_hands=True, centred=True,
    hands=((-0.3, -0.72, 0.4), (0.7, -0.3, 0)), elbows=((-1, 0.3, 0.2), (0, -1, 0)), wind=(-0.6, 0.8),
    feet=((-0.52, 0.3, -80), (0.22, 0.2, -35)), knees=((1, -0.3, 0.2), (1, 0.2, 0)),
)
DIVING = replace(TUMBLING, spin=136, lean=0, curl=4, hands=((-0.4, -0.7, 0.4), (0.6, -0.6, 0)))
INVERTED = replace(TUMBLING, spin=168, lean=4, curl=14, wind=(-1, 0.2),
                   hands=((-0.6, 0.5, 0.4), (0.8, 0.3, 0)), elbows=((-1, -0.4, 0.3), (0.4, -1, 0)),
                   feet=((-0.36, 0.24, -75), (0.56, 0.34, -25)))
INVERTED_FLIGHT = replace(TUMBLING, spin=200, face="hurt", wind=(-1, 0),
                          hands=((-0.7, -0.4, 0.4), (0.85, -0.1, 0)), feet=((0, 0.06, -50), (0.6, 0.36, -20)))
SUPLEXED = replace(INVERTED, spin=-184, feet=((0.3, 0.14, -40), (0.8, 0.5, -10)))
FALLING_FLAT = replace(LYING, face="hurt", centred=True, feet=((1.04, 0.2, 50), (0.8, 0.4, 20)))
PRESSED = replace(TUMBLING, spin=-90, lean=-4, curl=-6, face="wince",
                  hands=((0.12, -0.85, 0.4), (0.6, -0.5, 0)), feet=((-0.1, 0.04, -50), (0.2, 0.2, -30)))
# fmt: on


def grappling_moves(physique: Physique, *, player: bool) -> dict[int, Move]:
    """Slots 4-8, 13, 14 and 18-23. Throws run on the victim's clock, so these durations are fixed."""
    fitted = Exposure.FITTED
    held_ticks = 12 if player else 8
    shudder = (-2, 0, -1, 0) if player else (-2, 0, -1, 0, -1, 0, 0, 0, 0, 0)
    gut_blow = [Frame(shifted(DOUBLED_OVER, physique, ahead), 3) for ahead in shudder]
    stoop = [
        Frame(pose, ticks, exposure=fitted) for pose, ticks in ((HALF_STOOP, 3), (STOOP, 6), (HALF_STOOP, 3))
    ]
    shock = [
        Frame(SHOCKED, 4, effects=(Lightning(1, flash=True),)),
        Frame(JOLTED, 4, effects=(Lightning(2),)),
    ]
    flying = replace(FLYING, centred=True, hands=((0.72, -0.5, 0.35), FLYING.hands[1]))
    thrown = {
        18: ("Thrown forwards", (HELD_FRONT, HAULED, DIVING, INVERTED, INVERTED_FLIGHT), (16, 4, 6, 20, 99)),
        19: (
            "Slammed backwards",
            (HELD_BACK, LIFTED, HOISTED, flying, FALLING_FLAT),
            (16, 4, 6, 3, 99),
        ),
        20: ("Suplexed", (HELD_BACK, HOISTED, SUPLEXED, INVERTED_FLIGHT), (16, 4, 20, 99)),
        21: ("Slammed down", (SNAPPED_BACK, flying, FALLING_FLAT), (16, 8, 99)),
        22: ("Thrown from the air", (PRESSED, flying), (10, 99)),
        23: ("Dropped on the knee", (SEATED,), (99,)),
    }
    return {
        4: Move("Grab front", [Frame(HOLD_FRONT, 12)]),
        5: Move("Grab back", [Frame(HOLD_BACK, 12)]),
        6: Move("Being front grabbed", [Frame(HELD_FRONT, held_ticks)]),
        7: Move("Being back grabbed", [Frame(HELD_BACK, held_ticks)]),
        8: Move("Being grab hit", gut_blow),
        13: Move("Electrocuted", shock),
        14: Move("Pick up", stoop),
        **{
            slot: Move(
                name, [Frame(pose, held, exposure=fitted) for pose, held in zip(poses, ticks, strict=True)]
            )
            for slot, (name, poses, ticks) in thrown.items()
        },
    }
