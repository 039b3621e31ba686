"""Solves a pose for a physique, giving the joints that clothes, hit boxes and effects hang on.

Poses are measured in limb lengths, so every physique can take every pose. The hip, head and ankles snap to
whole pixels: a part that does not turn between two frames keeps its pixels and cannot shimmer.
"""

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from art.fighters.geometry import Floats, Triple, bend_limb, orientation, snap, unit, vec

NEAR, FAR = 0, 1
ANKLE_HEIGHT = 4.5
HEEL, BALL, TOE = -3.0, 9.0, 10.0  # pixels ahead of the ankle, for foot size 1


@dataclass(frozen=True)
class Physique:
    """Pixels, except `foot`, which is a scale."""

    leg: float
    torso: float
    arm: float
    neck: float
    chest_radius: float
    waist_radius: float
    hip_radius: float
    biceps_radius: float
    thigh_radius: float
    fist: int
    foot: float


@dataclass(frozen=True)
class Pose:
    """Angles are degrees and pairs are (near, far). The defaults are a boxer's guard, far side leading."""

    hip: tuple[float, float] = (0, 0.83)  # leg lengths from the pivot
    lean: float = 6  # of the lower spine, forwards
    curl: float = 8  # of the chest, on top of the lean
    yaw: float = 52  # of the chest; 0 is profile, 90 faces the viewer, below 0 shows the back
    hip_yaw: float = 50
    pelvis_follow: float = 0.5  # the share of the lean that the pelvis takes
    nod: float = 0  # of the skull, forwards; the face should be a view typed for about this angle
    face: str = "calm"
    face_turns: int = 0  # quarter turns backwards
    hands: tuple[Triple, Triple] = ((0.32, -0.3, 0.42), (0.56, 0.14, 0.1))  # arm lengths from the shoulder
    elbows: tuple[Triple, Triple] = ((-1, -0.6, 0.2), (0.3, -1, 0))  # directions
    open_hands: bool = False
    # x and y in leg lengths, then the toe's angle upwards. At y = 0 the foot rolls on its heel or ball.
    feet: tuple[Triple, Triple] = ((-0.52, 0, 0), (0.44, 0, 0))
    knees: tuple[Triple, Triple] = ((0.15, 0, 1), (1, 0.2, 0.3))  # directions
    wind: tuple[float, float] = (-0.45, -0.9)  # where loose cloth streams
    spin: float = 0  # of the whole body about its waist, forwards; the face follows by quarter turns
    centred: bool = False  # after spinning, rest the lowest point on the pivot and centre the body on it
    turned: bool = False  # face backwards: the picture, its effects, boxes and weapon are mirrored
    shift: tuple[int, int] = (0, 0)  # pixels ahead and up, after spinning and centring, before turning

    @property
    def facing(self) -> int:
        return -1 if self.turned else 1


@dataclass(frozen=True)
class Limb:
    side: int  # 1 near, -1 far
    root: Floats
    joint: Floats
    end: Floats
    pole: Floats
    tip: Floats  # the fist's knuckles, or whichever of heel and toe is farther ahead


@dataclass(frozen=True)
class Leg(Limb):
    foot_axes: Floats


@dataclass(frozen=True)
class Skeleton:
    physique: Physique
    pose: Pose
    hip: Floats
    waist: Floats
    ribs: Floats
    neck: Floats
    head: Floats
    pelvis_axes: Floats
    chest_axes: Floats
    arms: tuple[Limb, ...]
    legs: tuple[Leg, ...]

    def limb(self, name: str) -> Limb:
        """One of `near fist`, `far fist`, `near foot` and `far foot`."""
        names = ("near fist", "far fist", "near foot", "far foot")
        return dict(zip(names, (*self.arms, *self.legs), strict=True))[name]


AnyLimb = TypeVar("AnyLimb", bound=Limb)


def solve(physique: Physique, pose: Pose) -> Skeleton:
    skeleton = _solve_upright(physique, pose)
    if pose.spin:
        turn = orientation(pose.spin)
        skeleton = _moved(skeleton, turn, skeleton.waist - skeleton.waist @ turn)
        quarters = pose.face_turns - round(pose.spin / 90)
        skeleton = replace(skeleton, pose=replace(pose, nod=pose.nod + pose.spin, face_turns=quarters))
    offset = vec(*pose.shift, 0) - (_underside(skeleton) if pose.centred else 0)
    return _moved(skeleton, np.eye(3), offset) if offset.any() else skeleton


def _underside(skeleton: Skeleton) -> Floats:
    """The middle of the bottom edge of the body. Arms do not count, since they give way."""
    size = skeleton.physique
    balls = [
        (skeleton.head, 9.0),
        (skeleton.ribs, size.chest_radius * 0.8),
        (skeleton.hip, size.waist_radius),
    ]
    balls += [(point, ANKLE_HEIGHT) for leg in skeleton.legs for point in (leg.joint, leg.end)]
    toe = vec(BALL * size.foot, -ANKLE_HEIGHT, 0)
    balls += [(leg.end + toe @ leg.foot_axes, 0) for leg in skeleton.legs]
    low = np.min([centre - radius for centre, radius in balls], axis=0)
    high = np.max([centre + radius for centre, radius in balls], axis=0)
    return snap(vec((low[0] + high[0]) / 2, low[1], 0))


def _moved(skeleton: Skeleton, turn: Floats, offset: Floats) -> Skeleton:
    def place(point: Floats) -> Floats:
        return point @ turn + offset

    def place_limb(limb: AnyLimb) -> AnyLimb:
        root, joint, end, tip = map(place, (limb.root, limb.joint, limb.end, limb.tip))
        return replace(limb, root=root, joint=joint, end=end, tip=tip, pole=limb.pole @ turn)

    return replace(
        skeleton,
        hip=place(skeleton.hip),
        waist=place(skeleton.waist),
        ribs=place(skeleton.ribs),
        neck=place(skeleton.neck),
        head=snap(place(skeleton.head)),
        pelvis_axes=skeleton.pelvis_axes @ turn,
        chest_axes=skeleton.chest_axes @ turn,
        arms=tuple(place_limb(arm) for arm in skeleton.arms),
        legs=tuple(replace(place_limb(leg), foot_axes=leg.foot_axes @ turn) for leg in skeleton.legs),
    )


def _solve_upright(physique: Physique, pose: Pose) -> Skeleton:
    pelvis_axes = orientation(pose.lean * pose.pelvis_follow, pose.hip_yaw)
    chest_axes = orientation(pose.lean + pose.curl, pose.yaw)
    # A thick trunk lies higher on the floor than a thin one.
    hip_height = max(pose.hip[1] * physique.leg + ANKLE_HEIGHT, physique.waist_radius * 0.9)
    hip = snap(vec(pose.hip[0] * physique.leg, hip_height, 0))
    waist = hip + orientation(pose.lean)[1] * physique.torso * 0.36
    neck = waist + chest_axes[1] * physique.torso * 0.64
    head = neck + orientation((pose.lean + pose.curl + pose.nod) / 2)[1] * physique.neck
    return Skeleton(
        physique,
        pose,
        hip=hip,
        waist=waist,
        ribs=(waist + neck) / 2,
        neck=neck,
        head=snap(head + orientation(pose.nod)[0] * 1.5),
        pelvis_axes=pelvis_axes,
        chest_axes=chest_axes,
        arms=tuple(_solve_arm(physique, pose, index, neck, chest_axes) for index in (NEAR, FAR)),
        legs=tuple(_solve_leg(physique, pose, index, hip, pelvis_axes) for index in (NEAR, FAR)),
    )


def _solve_arm(physique: Physique, pose: Pose, index: int, neck: Floats, chest_axes: Floats) -> Limb:
    side = 1 if index == NEAR else -1
    drop = 2.5 + physique.biceps_radius * 0.85
    shoulder = neck + vec(0, -drop, side * (physique.chest_radius + 0.5)) @ chest_axes
    pole = vec(*pose.elbows[index])
    elbow, wrist = bend_limb(shoulder, shoulder + vec(*pose.hands[index]) * physique.arm, physique.arm, pole)
    return Limb(side, shoulder, elbow, wrist, pole, tip=wrist + unit(wrist - elbow) * physique.fist * 0.8)


def _solve_leg(physique: Physique, pose: Pose, index: int, hip: Floats, pelvis_axes: Floats) -> Leg:
    side = 1 if index == NEAR else -1
    x, y, toe_angle = pose.feet[index]
    # The near foot stands a little lower on screen, which sets the fighter into the floor's perspective.
    target = vec(x * physique.leg, y * physique.leg, side * 5)
    if y == 0:
        contact = vec((HEEL if toe_angle > 0 else BALL) * physique.foot, -ANKLE_HEIGHT, 0)
        target += contact - contact @ orientation(-toe_angle)
    target = snap(target) + vec(0, ANKLE_HEIGHT - side, 0)
    root = hip + vec(0, -1, side * physique.hip_radius) @ pelvis_axes
    pole = vec(*pose.knees[index])
    knee, ankle = bend_limb(root, target, physique.leg, pole)
    axes = orientation(-toe_angle, 12 + 30 * pole[2] * (index == NEAR))
    sole = [ankle + vec(ahead * physique.foot, -ANKLE_HEIGHT, 0) @ axes for ahead in (HEEL, TOE)]
    return Leg(side, root, knee, ankle, pole, tip=max(sole, key=lambda point: point[0]), foot_axes=axes)
