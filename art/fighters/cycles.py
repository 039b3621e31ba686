"""Loops made from one key pose: breathing, walking and running."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, sin, tau

from art.fighters.geometry import Triple
from art.fighters.moves import Frame
from art.fighters.rig import FAR, NEAR, Physique, Pose

# One foot through eight frames: x in steps, height in leg lengths, toe angle. While on the floor it
# goes back a quarter of a step each frame, which is how far the engine moves the fighter forwards.
WALK_FOOT = (
    (0.5, 0, 16),
    (0.25, 0, 0),
    (0, 0, 0),
    (-0.25, 0, -6),
    (-0.5, 0, -30),
    (-0.4, 0.2, -52),
    (-0.08, 0.16, -26),
    (0.36, 0.07, 2),
)
WALK_SINK = (2, 2, 0, 0)  # pixels, through one step
RUN_FOOT = (
    (0.42, 0.06, 14),
    (0.08, 0, 0),
    (-0.4, 0, -35),
    (-0.72, 0.32, -85),
    (-0.3, 0.36, -70),
    (0.3, 0.3, -15),
)
RUN_SINK = (0, 2, -1)


def shifted(pose: Pose, physique: Physique, ahead: int = 0, up: int = 0) -> Pose:
    """The trunk moved by whole pixels over unmoved feet."""
    return replace(pose, hip=(pose.hip[0] + ahead / physique.leg, pose.hip[1] + up / physique.leg))


def breathe(pose: Pose, physique: Physique, ticks: int, depth: int = 2) -> list[Frame]:
    """The trunk sinks by up to `depth` pixels, and the hands and loose cloth follow one frame late."""
    sinks = [round(depth * share) for share in (0, 0.5, 1, 1, 0.5, 0)]
    frames = []
    for index, sink in enumerate(sinks):
        lag = (sink - sinks[index - 1]) / physique.arm
        hands = (_moved(pose.hands[NEAR], 0, lag), _moved(pose.hands[FAR], 0, lag))
        wind = _fluttered(pose, index / len(sinks))
        frames.append(Frame(replace(shifted(pose, physique, up=-sink), hands=hands, wind=wind), ticks))
    return frames


def walk(pose: Pose, physique: Physique, speed: int, ticks: int, arm_swing: float) -> list[Frame]:
    """Eight frames of `ticks`, with the stride that keeps a planted foot still at `speed` / 256 px a tick."""
    step = speed / 256 * ticks * len(WALK_FOOT) / 2 / physique.leg
    return [Frame(key, ticks) for key in _gait(pose, physique, WALK_FOOT, WALK_SINK, step, arm_swing)]


def run(pose: Pose, physique: Physique, arm_swing: float) -> list[Pose]:
    return _gait(pose, physique, RUN_FOOT, RUN_SINK, 1, arm_swing)


def run_cycle(pose: Pose, physique: Physique, ticks: Sequence[int], arm_swing: float = 0.35) -> list[Frame]:
    """Six frames, lasting `ticks` in turn."""
    return [Frame(key, held) for key, held in zip(run(pose, physique, arm_swing), ticks, strict=True)]


def _gait(
    pose: Pose,
    physique: Physique,
    path: tuple[Triple, ...],
    sinks: tuple[int, ...],
    step: float,
    arm_swing: float,
) -> list[Pose]:
    count, centre = len(path), pose.hip[0] - 0.04
    feet = [(centre + x * step, y, toe) for x, y, toe in path]
    poses = []
    for index in range(count):
        forward = cos(tau * index / count)  # 1 when the near foot leads, and so the far hand
        swing = forward * arm_swing
        poses.append(
            replace(
                shifted(pose, physique, up=-sinks[index % len(sinks)]),
                feet=(feet[index], feet[(index + count // 2) % count]),
                knees=((1, 0, 0.1), (1, 0, 0)),
                hip_yaw=pose.hip_yaw - 14 * forward,
                hands=(
                    _moved(pose.hands[NEAR], -swing, -swing / 3),
                    _moved(pose.hands[FAR], swing, swing / 3),
                ),
                wind=_fluttered(pose, 2 * index / count),
            )
        )
    return poses


def _moved(hand: Triple, ahead: float, up: float) -> Triple:
    return hand[0] + ahead, hand[1] + up, hand[2]


def _fluttered(pose: Pose, phase: float) -> tuple[float, float]:
    return pose.wind[0] + 0.1 * cos(tau * phase), pose.wind[1] + 0.15 * sin(tau * phase)
