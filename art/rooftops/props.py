"""Everything in the fight that is not a fighter: loot, obstacles, sparks and the hoist."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from art.fighters.canvas import ORIGIN_X, ORIGIN_Y
from art.fighters.palette import Sprite
from art.fighters.sparks import SPARKS, STAGES, draw_spark
from art.items import containers, goodies, weapons
from art.items.export import Item, portrait
from art.rooftops.cast import numbered
from art.rooftops.files import save, save_model
from art.stages.canvas import Scene
from art.stages.metalwork import chain, hazard
from art.stages.skyline import flatten

SPARK_WINDOW = np.s_[ORIGIN_Y - 30 : ORIGIN_Y + 30, ORIGIN_X - 30 : ORIGIN_X + 30]
# The deck, as the `platform` of hoist.txt gives it.
HOIST_TOP, HOIST_WIDTH, HOIST_DEPTH, HOIST_LEAN = 150, 72, 80, 24


def _frames(item: Item, slot: int) -> list[Sprite]:
    animation = item.animations[slot]
    assert animation is not None
    return [sprite for sprite, _ in animation.frames]


def _save(folder: str, item: Item, **strips: Sequence[Sprite]) -> None:
    sprites = {"icon": portrait(item.icon)}
    for name, strip in strips.items():
        sprites |= numbered(name, strip)
    save_model(folder, sprites)


def _hoist() -> Image.Image:
    """A plank deck on chains."""
    near = HOIST_TOP + HOIST_DEPTH
    scene = Scene.blank(HOIST_WIDTH + HOIST_LEAN, "hoist", near + 8)
    pen = scene.matte
    for x in (5, HOIST_WIDTH - 7):
        chain(pen, x, 0, HOIST_TOP + 2, "686888")
    for row in range(HOIST_DEPTH):
        left = row * HOIST_LEAN // HOIST_DEPTH
        gain = (1.2, 1, 1, 1, 0.94, 1, 0.9, 0.5)[row % 8] * (1, 0.88, 1.08)[row // 8 % 3]
        pen.box(left, HOIST_TOP + row, 1, 8, "282440")
        pen.box(left, HOIST_TOP + row, HOIST_WIDTH, 1, "886050", gain)
        for edge in (left, left + HOIST_WIDTH - 4):
            pen.box(edge, HOIST_TOP + row, 4, 1, "c89838" if row // 5 % 2 else "302838")
    hazard(pen, HOIST_LEAN, near, HOIST_WIDTH, 7, "b08830")
    return flatten(scene)


def build() -> None:
    items = {item.folder: item for module in (containers, goodies, weapons) for item in module.items()}
    for folder, name in (("apple", "Apple"), ("chicken", "Chicken"), ("cash", "Cash Bag")):
        _save(folder, items[name], idle=_frames(items[name], 0)[:4])
    _save("pipe", items["Pipe"], idle=_frames(items["Pipe"], -1))
    _save("crate", items["Crate"], idle=_frames(items["Crate"], 0), burst=_frames(items["Crate"], 1)[:3])
    for folder, spark in zip(("flash", "bigflash"), SPARKS, strict=True):
        stars = [draw_spark(spark, stage)[SPARK_WINDOW] for stage in STAGES]
        save_model(folder, {f"idle{number}": star for number, star in enumerate(stars, 1)})
    save("chars/hoist/idle1", _hoist())
