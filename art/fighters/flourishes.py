"""The effects of special moves: fire, whirlwinds, speed lines, shock waves and lightning.

Shapes come from a seeded generator, so a frame is the same on every export.
"""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Mask, neighbour, unit, vec
from art.fighters.palette import STRIDE, Sprite, Tone, pixel
from art.fighters.rig import Skeleton
from art.fighters.stamps import load_stamp

Point = tuple[float, float]

# The colour of fire by pixels in from its edge.
FIRE_LAYERS = (
    (0, pixel("red", Tone.SHADOW)),
    (0.8, pixel("red", Tone.BASE)),
    (1.8, pixel("amber", Tone.BASE)),
    (3, pixel("amber", Tone.LIGHT)),
    (4.4, pixel("amber", Tone.HIGHLIGHT)),
    (6, pixel("ink", Tone.HIGHLIGHT)),
)
WHITE, BLUE = pixel("ink", Tone.HIGHLIGHT), pixel("ink", Tone.SHADOW)


def _inside(start: Floats, end: Floats, radii: Point) -> Floats:
    """Pixels inside a tapering stroke; negative outside it."""
    x, y, (run, rise) = X - start[0], Y - start[1], (end - start)[:2]
    share = ((x * run + y * rise) / (run**2 + rise**2 + 1e-9)).clip(0, 1)
    return np.asarray(radii[0] + (radii[1] - radii[0]) * share - np.hypot(x - run * share, y - rise * share))


@dataclass(frozen=True)
class Flame:
    """Fire around a fist, thinning out along `trail`: pixels from the fist."""

    limb: str
    radius: float
    trail: tuple[Point, ...]
    seed: int = 0

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        random, limb = Random(self.seed), skeleton.limb(self.limb)
        fist = (limb.tip + limb.end)[:2] / 2
        points = [fist, *(fist + offset for offset in self.trail)]
        radii = np.linspace(self.radius, self.radius * 0.25, len(points))
        heat = np.full(X.shape, -1.0)
        for (start, end), (wide, narrow) in zip(pairwise(points), pairwise(radii), strict=True):
            heat = np.maximum(heat, _inside(start, end, (wide * 0.85, narrow * 0.85)))
            backwards = unit(end - start)
            for index in range(4):
                side = vec(-backwards[1], backwards[0]) * (-1) ** index
                root = start + (end - start) * (index + random.random()) / 4 * 0.9 + side * wide * 0.3
                bend = root + unit(backwards + side * 0.8) * wide * random.uniform(0.8, 1.2)
                tip = bend + unit(backwards * 0.7 + vec(-0.2, 0.9)) * wide * random.uniform(0.7, 1.3)
                heat = np.maximum(heat, _inside(root, bend, (wide * 0.55, wide * 0.33)))
                heat = np.maximum(heat, _inside(bend, tip, (wide * 0.33, 0.3)))
            ember = end + vec(random.uniform(-14, 8), random.uniform(4, 14))
            heat = np.maximum(heat, _inside(ember, ember + vec(-1, 2), (1.3, 0.6)) * 2)
        behind = sprite == 0
        for depth, colour in FIRE_LAYERS:
            sprite[behind & (heat > depth)] = colour


@dataclass(frozen=True)
class Whirl:
    """A gust around the body: a ring seen from a little above, whose head is `angle` degrees round it."""

    height: float
    radius: float
    angle: float
    width: float = 7

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        depth = (Y - self.height - X * 0.08) / 0.26
        age = (np.degrees(np.arctan2(depth, X)) - self.angle) % 360 / 290
        thickness = self.width * (age * 9).clip(0, 1) * (1 - age).clip(0) * (1 + abs(depth) / self.radius)
        inset = self.radius - np.hypot(X, depth)
        gust = (inset > 0) & (inset < thickness) & (thickness > 2) & ((sprite == 0) | (depth < 0))
        sprite[gust] = pixel("ice", Tone.BASE)
        sprite[gust & (inset < thickness * 0.6)] = WHITE


@dataclass(frozen=True)
class SpeedLines:
    """Streaks that trail from the back of the body, between two heights."""

    low: int
    high: int
    seed: int = 0

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        random = Random(self.seed)
        for height in range(self.low, self.high, 8):
            row = np.floor(Y) == height + random.randrange(4)
            if (body := row & (sprite > 0)).any():
                behind, length = X[body].min() - random.randint(3, 7) - X, random.randint(12, 26)
                sprite[row & (behind > 0) & (behind < length)] = BLUE
                sprite[row & (behind > 0) & (behind < length * 0.6)] = WHITE


@dataclass(frozen=True)
class GhostFists:
    """After-images of a flurry, at pixels from the pivot."""

    points: tuple[Point, ...]

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        size = skeleton.physique.fist
        fist = load_stamp("hands", f"fist {size}", ["ice"])
        for ahead, up in self.points:
            wrist, shoulder = vec(ahead - size / 2, up), skeleton.neck[:2] - vec(0, 8)
            inside = _inside(wrist, wrist + unit(shoulder - wrist) * 20, (size * 0.4, 0))
            ghost = np.select([inside > 1.4, inside > 0], [pixel("ice", Tone.LIGHT), BLUE], 0)
            top, left = int(Y[0, 0] - up - size / 2), int(ahead - X[0, 0] - size / 2)
            np.copyto(ghost[top : top + size, left : left + fist.shape[1]], fist, where=fist > 0)
            sprite[sprite == 0] = ghost[sprite == 0]


@dataclass(frozen=True)
class ShockWave:
    """A crown of spikes thrown up from the floor, `radius` pixels around the point `ahead` of the pivot."""

    radius: float
    height: float
    ahead: float = 0

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        random = Random(round(self.radius))
        inside = 2 - abs(np.hypot(X - self.ahead, Y / 0.16) - self.radius) * 0.45
        for share in (-1, -0.8, -0.58, 0.58, 0.8, 1):
            root = vec(self.ahead + share * (self.radius - 3), 1)
            tip = root + vec(share * 0.4, 1) * self.height * random.uniform(0.6, 1)
            inside = np.maximum(inside, _inside(root, tip, (2 + self.height / 12, 0.2)))
        shown = (inside > 0) & ((sprite == 0) | (Y < -2))
        for depth, colour in (
            (0, pixel("amber", Tone.BASE)),
            (0.9, pixel("amber", Tone.HIGHLIGHT)),
            (2, WHITE),
        ):
            sprite[shown & (inside > depth)] = colour


@dataclass(frozen=True)
class Lightning:
    """Bolts that leap off the limbs and head. A `flash` also bleaches the body."""

    seed: int
    flash: bool = False

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        if self.flash:
            tones = (sprite % STRIDE).clip(max=Tone.RIM)
            bleached = np.array([pixel("ice", tone) for tone in (1, 2, 3, 4, 5, 5, 4)])
            sprite[sprite > 0] = bleached[tones][sprite > 0]
        random, bolts = Random(self.seed), np.zeros(X.shape, bool)
        for joint in (skeleton.head, *(limb.joint for limb in (*skeleton.arms, *skeleton.legs))):
            bolts |= self._bolt(joint[:2], unit((joint - skeleton.waist)[:2] * vec(2, 1)), random)
        sprite[(neighbour(bolts, 1, 0) | neighbour(bolts, 0, -1)) & (sprite == 0)] = pixel(
            "amber", Tone.LIGHT
        )
        sprite[bolts & ((sprite == 0) | (not self.flash))] = WHITE

    def _bolt(self, start: Floats, heading: Floats, random: Random) -> Mask:
        across, points = vec(-heading[1], heading[0]) * random.choice((-1, 1)), []
        for step in range(5):
            points.append(start + heading * (8 + step * 3.5) + across * (-1) ** step * random.uniform(1, 4))
        return np.asarray(np.any([_inside(*ends, (0.7, 0.6)) > 0 for ends in pairwise(points)], axis=0))
