"""Cuts an entity's standing figure out of an arena, for those that have no picture of their own."""

from typing import NamedTuple

import numpy as np

from engine import Game
from engine.shell.sprite import Pixels

X, DEPTH = 200, 200


class Pose(NamedTuple):
    pixels: Pixels
    stature: int
    """Pixels from the floor to the top of the head."""


def pose(game: Game, name: str) -> Pose:
    """The arena never ticks, so no script runs."""
    world = game.arena()
    empty = world.render().copy()
    world.spawn(name, X, DEPTH, passive=True)
    scene = world.render()
    is_drawn = (scene != empty).any(axis=2)
    rows, columns = np.nonzero(is_drawn)
    if not rows.size:
        return Pose(np.zeros((1, 1, 4), np.uint8), 0)
    pixels = np.dstack([scene, is_drawn * np.uint8(255)])
    return Pose(
        pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1], DEPTH - int(rows.min())
    )
