"""The electric floor. It hangs below its pivot, so whoever stands on it is drawn in front."""

from collections.abc import Iterator

import numpy as np

from art.fighters.canvas import X, Y
from art.fighters.palette import Sprite, Tone
from art.items.drawing import Drawing, grown, outlined, rectangle, stroke
from art.items.export import Animation, Item, bounds

DARK_TICKS, ARC_TICKS = 130, 30
ARC_FRAME_TICKS, ARC_PICTURES = 2, 5
WARNING_FLASHES = (6, 5, 4, 3, 2)  # ticks bright, then as many dim: 40 in all, quickening


def _grate(glow: str, tone: int) -> Drawing:
    drawing = Drawing()
    across = X / (1 + (-Y - 13) / 80)  # narrower at the far edge, so that it lies flat
    plate = rectangle(-27, -13, 27, -1) & (abs(across) < 27)
    well = (abs(across) < 21) & (abs(Y + 7) < 4)
    drawing.slab(plate, "slate", Tone.BASE)
    ends = plate & (abs(across) > 22)
    drawing.fill(ends, "coal", Tone.DEEP)
    drawing.fill(ends & ((X + Y) % 6 < 3), "amber", Tone.LIGHT)
    drawing.fill(well, glow, tone)
    drawing.shade(well & (Y > -5), -1)
    drawing.fill(well & np.isin(Y, (-5.5, -8.5)), "slate", Tone.LIGHT)
    drawing.fill(well & (abs(abs(across) - 7.3) < 0.6), "slate", Tone.BASE)
    return drawing


def _warning(seed: int) -> Sprite:
    drawing = _grate("amber", Tone.HIGHLIGHT)
    drawing.sprite = outlined(drawing.sprite)
    drawing.fill(grown(drawing.sprite > 0) & (drawing.sprite == 0), "amber", Tone.BASE)
    for x, y in np.random.default_rng(seed).uniform((-20, -4), (20, 5), (4, 2)):
        drawing.fill(stroke(0.6, (x, y), (x + 1, y + 2)), "ice", Tone.LIGHT)
    return drawing.sprite


def _arcs(seed: int) -> Sprite:
    random = np.random.default_rng(seed)
    drawing = _grate("ice", Tone.LIGHT)
    drawing.sprite = outlined(drawing.sprite)
    turn = np.linspace(0, np.pi, 9)
    for centre in (-12, 12, 0):
        span, height, foot = random.uniform((7, 12, -11), (12, 30, -4))
        jitter = random.uniform(0.5, 4, (2, len(turn))) * np.resize((1, -1), len(turn)) * np.sin(turn)
        xs, ys = centre + span * np.cos(turn) + jitter[0], foot + height * np.sin(turn) + jitter[1]
        bolt = stroke(0.65, *zip(xs, ys, strict=True))
        drawing.fill(grown(bolt), "denim", Tone.LIGHT)
        drawing.fill(bolt, "ink", Tone.HIGHLIGHT)
    return drawing.sprite


def items() -> Iterator[Item]:
    frames = [(outlined(_grate("coal", Tone.DEEP).sprite), DARK_TICKS)]
    dim = outlined(_grate("red", Tone.SHADOW).sprite)
    for seed, ticks in enumerate(WARNING_FLASHES):
        frames += [(_warning(seed), ticks), (dim, ticks)]
    live = sum(ticks for _, ticks in frames)
    frames += [(_arcs(step % ARC_PICTURES), ARC_FRAME_TICKS) for step in range(ARC_TICKS // ARC_FRAME_TICKS)]
    hitbox = {
        "frame": live,
        "duration": ARC_TICKS,
        "combatBounds": bounds((-24, 24), (0, 6), (0, 14)),
        "damage": 10,
        "knockDown": True,
        "electric": True,
    }
    logic = {
        "hitboxes": [hitbox],
        "nativeEvents": [{"type": "SoundEvent", "frame": live, "soundId": "shock"}],
    }
    icon = _arcs(0) * rectangle(-14, -14, 14, 14)
    yield Item("Electric Floor", "Live grate", icon, [Animation("Cycle", frames, logic)])
