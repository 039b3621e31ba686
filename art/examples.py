"""Draws the pictures of the example packs. Their JSON and Lua are not generated."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from art.fighters.canvas import ORIGIN_X, ORIGIN_Y, X, Y
from art.fighters.characters import dex
from art.fighters.cycles import run
from art.fighters.export import render
from art.fighters.moves import Frame
from art.fighters.palette import COLOURS, Sprite, Tone
from art.items.drawing import Drawing, ellipse, outlined, polygon, rectangle, stroke, typed
from art.paths import CLASSIC

# Every picture is cut from the same window, so the packs' JSON can give them all one pivot.
PIVOT_X, PIVOT_Y = 48, 4
WINDOW = np.s_[ORIGIN_Y - 92 : ORIGIN_Y + PIVOT_Y, ORIGIN_X - PIVOT_X : ORIGIN_X + PIVOT_X]
FIRST_RUN_IMAGE = 200
SPRINT = replace(
    dex.STRIDE, hip=(0.04, 0.92), lean=24, curl=6, yaw=24, hands=((0.2, -0.5, 0.3), (0.3, -0.4, 0.1))
)


def build() -> None:
    strides = [render(dex.CHARACTER.body, Frame(pose, 1)) for pose in run(SPRINT, dex.PHYSIQUE, 0.5)]
    _save("Runner", strides, FIRST_RUN_IMAGE)
    _save("Strongbox", [outlined(_locked_safe()), outlined(_burst_safe())])


def _save(name: str, sprites: Sequence[Sprite], first_id: int = 0) -> None:
    folder = CLASSIC.parent / name / "Entities" / name
    for image_id, sprite in enumerate(sprites, first_id):
        cut = sprite[WINDOW]
        if np.count_nonzero(cut) != np.count_nonzero(sprite):
            raise ValueError(f"picture {image_id} of {name} does not fit WINDOW")
        opacity = (cut > 0) * np.uint8(255)
        Image.fromarray(np.dstack([COLOURS[cut], opacity])).save(folder / f"{image_id}.png", optimize=True)


def _safe_shell() -> Drawing:
    drawing = Drawing()
    for left, bottom in ((-18, 1), (5, 1), (13, 6)):
        drawing.slab(rectangle(left, bottom, left + 6, bottom + 5), "slate", Tone.BASE)
    drawing.fill(polygon((-20, 42), (13, 42), (20, 49), (-13, 49)), "red", Tone.HIGHLIGHT)
    drawing.fill(polygon((-15, 44), (12, 44), (15, 47), (-12, 47)), "red", Tone.LIGHT)
    drawing.fill(polygon((13, 4), (20, 11), (20, 49), (13, 42)), "red", Tone.SHADOW)
    drawing.slab(rectangle(-20, 4, 13, 42), "red", Tone.BASE)
    for y in (12, 22, 32, 41):
        drawing.fill(typed(16, y + 1, "#"), "red", Tone.LIGHT)
    return drawing


def _locked_safe() -> Sprite:
    drawing = _safe_shell()
    drawing.slab(rectangle(-16, 8, 9, 38), "red", Tone.BASE)
    drawing.fill(rectangle(-14, 10, 7, 36) & ~rectangle(-13, 11, 6, 35), "amber", Tone.BASE)
    for bottom in (12, 29):
        drawing.slab(rectangle(-18, bottom, -14, bottom + 6), "amber", Tone.LIGHT)
    drawing.ball(-4, 26, 6, 6, "white")
    drawing.fill(typed(-9, 31, "....##.... " + ".......... " * 3 + "#........# " * 2), "coal", Tone.BASE)
    drawing.ball(-4, 26, 2.4, 2.4, "coal")
    drawing.slab(rectangle(-8, 14, 3, 17), "amber", Tone.LIGHT)
    return drawing.sprite


def _burst_safe() -> Sprite:
    drawing = _safe_shell()
    drawing.part(rectangle(-16, 8, 9, 38), "coal", Tone.DEEP)
    drawing.fill(polygon((-16, 8), (-11, 13), (-11, 38), (-16, 38)), "coal", Tone.BASE)
    drawing.fill(polygon((-16, 8), (9, 8), (9, 13), (-11, 13)), "coal", Tone.LIGHT)
    drawing.slab(rectangle(-16, 23, 9, 26), "slate", Tone.BASE)
    drawing.shade(stroke(0.6, (4, 38), (6, 42), (3, 44), (8, 48)) | ellipse(17, 27, 2, 4), -2)
    # The door hangs by its lower hinge, and shows its bolts.
    for y in (9, 17, 25):
        drawing.slab(stroke(1.6, (-32 - y / 4, y), (-36 - y / 4, y - 2)), "white", Tone.BASE)
    drawing.slab(polygon((-16, 9), (-23, 38), (-40, 31), (-33, 2)), "red", Tone.BASE)
    drawing.slab(polygon((-20, 11), (-25, 34), (-36, 29), (-31, 7)), "slate", Tone.LIGHT)
    drawing.part(np.hypot(X + 28, Y - 20) < 3, "amber", Tone.LIGHT)
    drawing.slab(rectangle(-19, 12, -15, 18), "amber", Tone.LIGHT)
    return drawing.sprite
