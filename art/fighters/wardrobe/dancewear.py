"""A cropped top, and the ponytail and sash that trail behind an acrobat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from art.fighters.canvas import Canvas, Coat
from art.fighters.geometry import Floats, localise, orientation, unit, vec
from art.fighters.palette import MATERIAL
from art.fighters.rig import Skeleton
from art.fighters.wardrobe.torsos import draw_trunk

LINK = 4.6  # pixels
HAIR_TIE = vec(-4.5, 6, 0)  # from the centre of the head
LOCKS = ((0, (1.4, 2.8, 3.3, 2.8, 1.9, 0.6)), (0.6, (1.2, 2, 2.1, 1.5, 0.5)))  # droop and radii
SASH_TAIL = (1.1, 1.3, 1.8, 1.7, 0.6)


def _draw_streamer(
    canvas: Canvas, start: Floats, heading: Floats, wind: Floats, radii: Sequence[float], material: str
) -> None:
    """A chain that leaves along `heading`, then gives in to the wind."""
    canvas.new_part()
    for index, ends in enumerate(pairwise(radii)):
        end = start + unit(heading) * LINK
        end[1] = max(end[1], min(start[1], 1))  # it rests on the floor
        canvas.limb(start, end, ends, material, blend=0.5)
        ripple = vec(0, -0.55 * np.sin(index * 1.6), 0)
        start, heading = end, unit(heading) * 0.7 + wind + ripple


@dataclass(frozen=True)
class CropTop:
    material: str
    skin: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        paint = partial(self._paint, skeleton)
        draw_trunk(canvas, skeleton, paint, skin=self.skin, yoke=self.material, bust=0.5)

    def _paint(self, skeleton: Skeleton, points: Floats) -> Coat:
        _, up, _ = localise(points, skeleton.ribs, skeleton.chest_axes)
        hem = -skeleton.physique.torso * 0.2
        material = np.where(up < hem, MATERIAL[self.skin], MATERIAL[self.material])
        return material, (up < hem - 1).astype(np.int64)


@dataclass(frozen=True)
class Ponytail:
    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        pose = skeleton.pose
        # The tie is typed with the head, which turns only by quarters.
        skull = orientation(-90 * pose.face_turns)
        from_behind = pose.face == "back"
        for droop, radii in LOCKS:
            tie = vec(-1.5, 4.5, 18 - droop * 3) if from_behind else HAIR_TIE + vec(0, 0, -3 - droop * 3)
            heading = vec(-1, 0.7 - droop / 2, 0) @ skull
            wind = vec(pose.wind[0], pose.wind[1] - droop, 0)
            _draw_streamer(canvas, skeleton.head + tie @ skull, heading, wind, radii, self.material)


@dataclass(frozen=True)
class SashTails:
    material: str

    def draw(self, canvas: Canvas, skeleton: Skeleton) -> None:
        wind_x, wind_y = skeleton.pose.wind
        up = skeleton.pelvis_axes[1]
        behind = vec(-up[1], up[0], 0)
        knot = skeleton.hip + up * 5 + behind * 4 + vec(0, 0, 7)
        for droop in (0, 0.6):
            wind = vec(wind_x, wind_y - droop, 0)
            _draw_streamer(canvas, knot, behind - up * droop, wind, SASH_TAIL, self.material)
