"""Typed heads, and the modelled things that turn with them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, orientation, unit, vec
from art.fighters.palette import MATERIAL, Sprite
from art.fighters.rig import Skeleton
from art.fighters.stamps import load_stamp


def _face_depth(skeleton: Skeleton) -> float:
    """In front of the near shoulder, so that a punch never hides the face."""
    return skeleton.physique.chest_radius + skeleton.physique.biceps_radius * 2 + 2


@dataclass(frozen=True)
class Head:
    """A stamp file with the views `calm`, `shout`, `hurt`, `wince`, `out` and `portrait`, and any others."""

    file: str
    materials: tuple[str, ...]

    def view(self, name: str) -> Sprite:
        return load_stamp(self.file, name, self.materials)

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        face = np.rot90(self.view(skeleton.pose.face), skeleton.pose.face_turns)
        canvas.stamp(face, skeleton.head + vec(0, 0, _face_depth(skeleton)))


@dataclass(frozen=True)
class RamHorns:
    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        skull = orientation(skeleton.pose.nod)
        share = np.linspace(0, 1, 13)
        angle, radius = np.radians(50 + share * 300), 7.4 - share * 2.2
        girth = np.interp(share, (0, 0.6, 1), (3.4, 2.5, 0.6))
        near, far = (vec(-7, 2, 2), 1), (vec(6, 3.5, -8), -0.8)  # centre, and width as seen from here
        for centre, width in (near, far):
            curl = np.column_stack([np.cos(angle) * radius * width, np.sin(angle) * radius, share * 2])
            points = skeleton.head + (centre + curl) @ skull + vec(0, 0, _face_depth(skeleton))
            canvas.new_part()
            for index, (start, end) in enumerate(pairwise(points)):
                canvas.limb(start, end, girth[index : index + 2], self._paint_ridge, overhang=(0.8, 1))

    def _paint_ridge(self, along: Floats, across: Floats) -> Coat:
        return MATERIAL[self.material], -((along < 0.5) & (across < 0.3)).astype(np.int64)


@dataclass(frozen=True)
class ScarfTails:
    """Two chains that leave the nape and give in to the pose's wind."""

    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        wind_x, wind_y = skeleton.pose.wind
        for droop, radii in ((0, (1.4, 1.6, 2, 2.1, 1.7, 0.6)), (0.7, (1.3, 1.5, 1.9, 1.6, 0.6))):
            start = skeleton.neck + vec(-4, 2, 2 - droop * 4) @ orientation(skeleton.pose.nod)
            heading = unit(vec(-1, 0.3 - droop, 0))
            canvas.new_part()
            for index, ends in enumerate(pairwise(radii)):
                end = start + heading * 4.8
                end[1] = max(end[1], 0)  # cloth rests on the floor
                canvas.limb(start, end, ends, self.material, blend=0.5)
                ripple = 0.55 * np.sin(index * 1.6 + wind_x * 9)
                start, heading = end, unit(heading * 0.7 + vec(wind_x, wind_y - droop - ripple, 0))
