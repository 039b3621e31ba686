"""The explosion and the blue spark."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.fighters.canvas import X, Y
from art.fighters.geometry import Floats, Mask
from art.fighters.palette import Sprite, Tone, pixel
from art.items.drawing import Drawing, ellipse, grown, moved, polygon, stroke
from art.items.export import EFFECT_TYPE, Animation, Item, bounds

# From cold smoke to white heat.
HEAT = np.array(
    [pixel("coal", Tone.SHADOW), pixel("coal", Tone.BASE), pixel("coal", Tone.LIGHT)]
    + [pixel("red", tone) for tone in (Tone.SHADOW, Tone.BASE)]
    + [pixel("amber", tone) for tone in (Tone.BASE, Tone.LIGHT, Tone.HIGHLIGHT)]
    + [pixel("ink", Tone.HIGHLIGHT)],
    np.uint8,
)
# The full-grown fireball, back to front: each puff's x, y and radius.
PUFFS = (
    (-11, 54, 13), (10, 56, 12), (-23, 37, 12), (23, 40, 12), (-25, 15, 11),
    (25, 17, 11), (0, 43, 15), (-14, 26, 14), (15, 28, 13), (-11, 9, 10),
    (12, 9, 11), (0, 21, 13),
)  # fmt: skip
# Each frame's size, heat, rise in pixels, and the share of each puff that has burnt away.
FIREBALL = (
    (0.62, 8, 0, 0), (0.84, 7, 0, 0), (0.96, 6, 0, 0), (1, 6, 1, 0), (1.02, 5, 2, 0), (1.04, 5, 3, 0),
    (1.05, 4, 5, 0.2), (1.06, 4, 7, 0.35), (1.07, 3, 9, 0.5), (1.08, 2, 11, 0.62), (1.09, 2, 13, 0.74),
    (1.1, 1, 15, 0.84), (1.1, 1, 17, 0.92),
)  # fmt: skip
EMBER_ANGLES = (18, 41, 63, 84, 108, 127, 149, 166)


def _star(y: float, radius: float, spikes: int) -> Mask:
    angles = np.linspace(0, 2 * np.pi, 2 * spikes, endpoint=False)
    radii = np.resize((1, 0.4, 0.7, 0.4), len(angles)) * radius
    return polygon(*zip(radii * np.cos(angles), y + radii * np.sin(angles), strict=True))


def _flash(radius: float) -> Sprite:
    drawing = Drawing()
    drawing.fill(_star(12, radius, 12), "amber", Tone.LIGHT)
    drawing.fill(_star(12, radius * 0.78, 12), "ink", Tone.HIGHLIGHT)
    return drawing.sprite


def _turbulence(seed: int, rise: int) -> Floats:
    """Smooth lumps from -1 to 1, about five pixels across, that drift upwards."""
    coarse = np.random.default_rng(seed).uniform(-1, 1, (X.shape[0] // 5, X.shape[1] // 5))
    smooth = Image.fromarray(coarse.astype(np.float32)).resize(X.shape[::-1], Image.Resampling.BICUBIC)
    return moved(np.array(smooth, np.float64), 0, rise)


def _fireball(size: float, heat: int, rise: int, burnt: float) -> Sprite:
    sprite = np.zeros(X.shape, np.uint8)
    churn = _turbulence(1, 2 * rise)
    glow = 1.9 - np.hypot(X, Y - 28 * size - rise) / (15 * size)
    for full_x, full_y, full_radius in PUFFS:
        x, y, radius = full_x * size, full_y * size + rise, full_radius * size * (1 - 0.5 * burnt)
        across, up = (X - x) / radius, (Y - y) / radius
        puff = np.hypot(across, up) < 1 + 0.16 * churn
        if burnt:
            puff &= np.hypot(across + 0.3 * np.sign(full_x), up + 1.4 - 1.1 * burnt) > 0.3 + 0.75 * burnt
        roundness = 0.8 - 1.5 * np.hypot(across - 0.1, up - 0.3) ** 2
        level = heat + glow * (1 - burnt) + roundness.clip(-1.4) + 0.7 * churn
        sprite[puff] = HEAT[level.round().astype(int).clip(0, len(HEAT) - 1)][puff]
    sprite[grown(sprite > 0) & (sprite == 0)] = HEAT[max(heat - 3, 0)]
    return sprite


def _embers(sprite: Sprite, step: int) -> Sprite:
    for number, angle in enumerate(np.radians(EMBER_ANGLES)):
        reach = (24 + 3 * (number % 3)) * (step + 1) ** 0.33
        x, y = reach * np.cos(angle) * 0.9, 22 + reach * np.sin(angle) * 1.1 - 0.16 * step**2
        radius = 1.9 - 0.09 * step
        sprite[ellipse(x, y, radius, radius)] = HEAT[7 - step // 4]
    return sprite


def _explosion() -> Item:
    sprites = [_flash(17), _flash(30)]
    sprites += [_embers(_fireball(*stage), step) for step, stage in enumerate(FIREBALL)]
    blast = bounds((-36, 36), (0, 70), (-14, 14))
    logic = {
        "hitboxes": [{"frame": 2, "duration": 10, "combatBounds": blast, "damage": 24, "knockDown": True}],
        "nativeEvents": [
            {"type": "SoundEvent", "frame": 0, "soundId": "explosion"},
            {"type": "ShakeEvent", "frame": 0, "duration": 16},
        ],
    }
    animation = Animation("Blast", [(sprite, 2) for sprite in sprites], logic)
    return Item("Explosion", "Explosion", sprites[6], [animation], EFFECT_TYPE)


def _blue_spark(core: float, start: float, end: float) -> Sprite:
    """A star of radius `core`, and forked bolts that lie between `start` and `end` pixels out."""
    bolts = np.zeros(X.shape, np.bool_)
    for angle in np.arange(6) * np.pi / 3 + 0.45:
        radii, angles = np.linspace(start, end, 4), angle + np.array((0, 2.2, -2.2, 0)) / end
        bolts |= stroke(0.6, *zip(radii * np.cos(angles), radii * np.sin(angles), strict=True))
    drawing = Drawing()
    drawing.fill(grown(bolts | _star(0, core, 8)), "denim", Tone.BASE)
    drawing.fill(_star(0, core, 8), "ice", Tone.BASE)
    drawing.fill(bolts | _star(0, core * 0.7, 8), "ice", Tone.HIGHLIGHT if core else Tone.BASE)
    return drawing.sprite


def items() -> Iterator[Item]:
    yield _explosion()
    stages = ((9, 1, 5), (16, 3, 13), (11, 6, 17), (0, 11, 19), (0, 17, 21))
    frames = [(_blue_spark(*stage), 2) for stage in stages]
    yield Item("BlueHit", "Blue hit", frames[1][0], [Animation("Spark", frames)], EFFECT_TYPE)
