"""A live cable, held in the near hand and painted flat behind its bearer."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from art.fighters.canvas import HEIGHT, ORIGIN_X, ORIGIN_Y, WIDTH
from art.fighters.geometry import Floats, Mask, neighbour, unit, vec
from art.fighters.palette import Sprite, Tone, pixel
from art.fighters.rig import NEAR, Skeleton

SHEATH, COPPER, ARC = "red", "amber", "ice"
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
BARE_LENGTH = 5  # pixels of copper at the tip
ARC_STEP = 7  # pixels between the corners of a bolt
SMOOTHING_PASSES = 4
Point = tuple[float, float]


@dataclass(frozen=True)
class Cable:
    """Without a `path`, it trails from the hand in the pose's wind."""

    path: tuple[Point, ...] = ()  # pixels from the pivot; the curve cuts the corners and ends on the last
    spark: float = 0  # the radius of the sparks at the tip
    live: bool = False  # bolts run along its whole length
    airborne: bool = False  # it streams level, away from the head, with no floor to lie on
    flicker: int = 0  # picks the shape of the sparks and bolts

    def paint(self, sprite: Sprite, skeleton: Skeleton) -> None:
        hand = skeleton.arms[NEAR].tip[:2]
        curve = _smoothed(np.array([hand, *(self.path or _trailing(hand, skeleton, self.airborne))]))
        to_tip = np.append(np.cumsum(np.linalg.norm(np.diff(curve[::-1], axis=0), axis=1))[::-1], 0)
        layer = np.zeros_like(sprite)
        _paint_wire(layer, curve[to_tip <= BARE_LENGTH + 2], COPPER)
        _paint_wire(layer, curve[to_tip >= BARE_LENGTH], ARC if self.live else SHEATH)
        chance = np.random.default_rng(self.flicker)
        if self.live:
            marks = np.arange(0, to_tip[0], ARC_STEP)
            corners = np.column_stack([np.interp(marks, to_tip[::-1], axis[::-1]) for axis in curve.T])
            _paint_bolt(layer, corners + chance.uniform(-1, 1, corners.shape) * vec(3, 7))
        if self.spark:
            for angle in np.linspace(0, 2 * np.pi, 5, endpoint=False) + self.flicker:
                bends = angle + vec(0, 0.45, -0.25, 0.1)
                reach = self.spark * chance.uniform(0.6, 1) * vec(0.15, 0.5, 0.65, 1)
                ray = np.column_stack([np.cos(bends), np.sin(bends)]) * reach[:, None]
                _paint_bolt(layer, curve[-1] + ray, halo=self.spark > 7)
        sprite[sprite == 0] = layer[sprite == 0]


def _trailing(hand: Floats, skeleton: Skeleton, airborne: bool) -> list[Floats]:
    level = vec(np.sign(hand[0] - skeleton.head[0]) or 1, 0.1)
    heading = unit(level if airborne else vec(*skeleton.pose.wind) + vec(-0.3, -0.6))
    across = vec(-heading[1], heading[0])
    points = [hand + heading * 11 * step + across * sway for step, sway in enumerate((3, -5, 5, -2), start=1)]
    if airborne:
        return points
    # What would pass through the floor lies along it.
    return [vec(x + min(y, 0), max(y, index % 2 * 2)) for index, (x, y) in enumerate(points)]


def _smoothed(points: Floats) -> Floats:
    """Chaikin's corner cutting, keeping both ends."""
    for _ in range(SMOOTHING_PASSES):
        cuts = np.stack([points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], 1)
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points


def _traced(points: Floats) -> Mask:
    image = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(image).line([(round(ORIGIN_X + x), round(ORIGIN_Y - y)) for x, y in points], 1)
    return np.array(image, bool)


def _paint_wire(layer: Sprite, points: Floats, material: str) -> None:
    top = _traced(points)
    wire = top | neighbour(top, 0, -1) | neighbour(top, 1, 0)
    for side in SIDES:
        layer[neighbour(wire, *side)] = pixel(material, Tone.DEEP)
    layer[wire] = pixel(material, Tone.BASE)
    layer[top] = pixel(material, Tone.LIGHT)


def _paint_bolt(layer: Sprite, points: Floats, halo: bool = True) -> None:
    core, white = _traced(points), pixel(ARC, Tone.HIGHLIGHT)
    for side in SIDES if halo else ():
        layer[neighbour(core, *side) & (layer != white)] = pixel(ARC, Tone.SHADOW)
    layer[core] = white
