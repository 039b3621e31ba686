"""Looks at the pictures of small modules. OpenBOR draws the same scenes, with its HUD above row 40."""

import io

import numpy as np
from PIL import Image

from module_kit import PALETTE

WHITE, RED, GREEN, BLUE = PALETTE[1:5]
HUD_ROWS = 40
# Left, top, right and bottom of the stock hero, who stands at (100, 190). A still level is drawn 4 px up.
HERO = (90, 126, 110, 186)


def render(kit, tick, keys):
    world = kit.start()
    world.step(keys, ticks=tick)
    return world.render()


class Shot:
    def __init__(self, kit, tick=30, keys=0):
        self.pixels = np.array(render(kit, tick, keys))

    def at(self, x, y):
        return tuple(self.pixels[y, x].tolist())

    def where(self, *colours):
        found = np.any([(self.pixels == colour).all(axis=2) for colour in colours], axis=0)
        found[:HUD_ROWS] = False
        return found

    def box(self, *colours):
        """Left, top, right and bottom of all that has one of the colours; None if nothing has."""
        rows, columns = np.nonzero(self.where(*colours))
        if not len(rows):
            return None
        return int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1

    def columns(self, colour, row):
        return np.nonzero(self.where(colour)[row])[0].tolist()


def png(width, height, *patches, ground=0, palette=PALETTE):
    """Each patch is an index and its left, top, right and bottom."""
    image = Image.new("P", (width, height), ground)
    for index, *box in patches:
        image.paste(index, box)
    image.putpalette([channel for colour in palette for channel in colour])
    buffer = io.BytesIO()
    image.save(buffer, "png", optimize=False)
    return buffer.getvalue()


def act(**changes):
    """The stock palette with some entries changed, as in `i2=(1, 2, 3)`."""
    return b"".join(bytes(changes.get(f"i{index}", colour)) for index, colour in enumerate(PALETTE))


def multiplied(over, under):
    return tuple(a * b >> 8 for a, b in zip(over, under, strict=True))


def screened(over, under):
    return tuple(255 - (255 - a) * (255 - b) // 255 for a, b in zip(over, under, strict=True))


def weighed(over, under, weights):
    return tuple((a * w + b * (255 - w)) >> 8 for a, b, w in zip(over, under, weights, strict=True))
