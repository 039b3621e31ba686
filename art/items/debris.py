"""Breaks a picture into shards that fly apart, tumble and settle on the floor."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from art.fighters.canvas import ORIGIN_X, ORIGIN_Y, X, Y
from art.fighters.palette import Sprite
from art.items.drawing import centred, grown, moved, outlined
from art.items.export import Frame

FRAME_TICKS = (2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 10)  # 40 in all, as long as a broken container lasts
GRAVITY = 0.25  # pixels per tick squared, as in the game
SMALLEST_SHARD = 6  # pixels


class Grain(NamedTuple):
    """The usual size of a shard, in pixels."""

    width: int
    height: int


class Shard(NamedTuple):
    """Speeds are in pixels and degrees a tick."""

    picture: Sprite  # centred on the pivot
    x: float
    y: float
    speed_x: float
    speed_y: float
    spin: float


def shatter(sprite: Sprite, grain: Grain) -> list[Frame]:
    shards = list(_shards(sprite, grain))
    frames, tick = [], 1
    for ticks in FRAME_TICKS:
        picture = np.zeros_like(sprite)
        for shard in shards:
            placed = _placed(shard, tick)
            picture = np.where(placed > 0, placed, picture)
        frames.append((picture, ticks))
        tick += ticks
    return frames


def _shards(sprite: Sprite, grain: Grain) -> Iterator[Shard]:
    """The cells nearest to the points of a shaken grid."""
    random, drawn = np.random.default_rng(1), sprite > 0
    width, height = X[drawn].max(), Y[drawn].max()
    grid = np.mgrid[-width + grain.width / 2 : width : grain.width, grain.height / 2 : height : grain.height]
    seeds = grid.reshape(2, -1).T
    seeds += random.uniform(-0.4, 0.4, seeds.shape) * grain
    cells = np.argmin([np.hypot((X - x) / grain.width, (Y - y) / grain.height) for x, y in seeds], axis=0)
    for cell in random.permutation(len(seeds)):
        mask = drawn & ~grown(cells != cell) if cell % 2 else drawn & (cells == cell)
        if mask.sum() >= SMALLEST_SHARD:
            x, y = X[mask].mean(), Y[mask].mean()
            aside, up, spin = random.uniform((-0.4, 1, 9), (0.4, 2.6, 20))
            yield Shard(centred(sprite * mask), x, y, 1.2 * x / width + aside, up, -spin * np.sign(x))


def _placed(shard: Shard, tick: int) -> Sprite:
    landing = (shard.speed_y + np.sqrt(shard.speed_y**2 + 2 * GRAVITY * shard.y)) / GRAVITY
    flown = min(tick, landing)
    # Quarter turns keep the pixels crisp; a shard that has landed lies on its long side.
    turns = round(shard.spin * flown / 90)
    if tick >= landing:
        rows, columns = np.nonzero(shard.picture)
        turns = turns // 2 * 2 + int(np.ptp(rows) > np.ptp(columns))
    picture = outlined(_turned(shard.picture, turns))
    height = max(shard.y + shard.speed_y * flown - GRAVITY * flown**2 / 2, -Y[picture > 0].min())
    return moved(picture, round(shard.x + shard.speed_x * flown), int(height + 0.5))


def _turned(picture: Sprite, quarter_turns: int) -> Sprite:
    return np.array(Image.fromarray(picture).rotate(90 * quarter_turns, center=(ORIGIN_X, ORIGIN_Y)))
