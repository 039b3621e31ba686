"""Fire, molten metal and sparks."""

import numpy as np

from art.stages.canvas import Pen, Point, Scene, arc
from art.stages.metalwork import plating
from art.stages.pixels import WALL_FOOT, coordinates, noise, ramp

FLAME = "401418 702018 a83818 d86020 f09030 f8c060"
BANKED_FLAME = "301014 501818 782418 a03418 c04c18 d87028"  # for fighters to stand out against
FIRELIGHT = "f85400"
SHIELD_TOP = 108


def fire(
    scene: Scene, x: int, y: int, width: int, height: int, arched: bool = False, colours: str = FLAME
) -> None:
    """Tongues of flame in an opening, whose top may be a half ellipse."""
    columns, rows = coordinates(width, height)
    across = (columns + 0.5) / width * 2 - 1
    tongues = noise(scene.random.randrange(999), (width, height), (4, max(5, height // 4)))
    flames = ramp(colours, rows / height * 1.05 + tongues * 0.46 - across**2 * 0.3 - 0.22, 0.3)
    inside = np.hypot(across, (1 - rows / (width * 0.42)).clip(0, 1)) < 1 if arched else rows >= 0
    pen = scene.glow
    for row, column in np.argwhere(inside).tolist():
        pen.dot(x + column, y + row, flames[row, column].astype(np.uint8).tobytes().hex())


def shield(scene: Scene, width: int) -> None:
    """A chest-high wall across an open bay. It keeps the ground behind the fighters dark and plain."""
    plating(scene, (0, SHIELD_TOP + 3, width, WALL_FOOT - SHIELD_TOP - 3), "787880", (38, 36))
    scene.matte.shade(0, SHIELD_TOP + 3, width, 3)
    scene.matte.tube(0, SHIELD_TOP, width, 4, "c89858")
    scene.glow.box(0, SHIELD_TOP, width, 1, "b86830")
    for x in range(46, width - 30, 76):
        scene.matte.inset(x, 124, 22, 11, "484048")
        for u in range(x + 3, x + 20, 3):
            scene.glow.gradient(u, 126, 1, 7, "782818 b84818")
        scene.lamp(x + 8, 142, 36, 24, "702800")


def stream(pen: Pen, points: list[Point], width: int) -> None:
    for colour, narrowing in (("c84818", 0), ("f09030", 2), ("f8d880", 4)):
        if width > narrowing:
            pen.line(points, colour, width=width - narrowing)


def sparks(scene: Scene, x: int, y: int, reach: int) -> None:
    """A fan of streaks thrown up from x, y."""
    for tip_x, tip_y in arc((0, 0), (reach, reach * 0.8), 185, 355, reach):
        near = scene.random.uniform(0.3, 1)
        streak = [(x + tip_x * share, y + tip_y * share) for share in (near, near + 2 / reach)]
        scene.glow.line(streak, scene.pick("f8c060 f09030 d86020"))
