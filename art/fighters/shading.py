"""Turns a canvas into pixel art: five flat tones, cast shadows, coloured lines and an outline."""

import numpy as np

from art.fighters.canvas import UNTYPED, Canvas
from art.fighters.geometry import Ints, neighbour, unit, vec
from art.fighters.palette import SHINY, STRIDE, Sprite, Tone

LIGHT = unit(vec(0.42, 0.72, 0.55))
TONE_THRESHOLDS = (0.02, 0.42, 0.74, 0.94)  # of normal . light
LINE_GAP, OUTLINE_GAP = 1.2, 4  # depth between two parts that earns a soft line and a hard one
RIGHT, LEFT, BELOW, ABOVE = SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def shade(whole: Canvas) -> Sprite:
    canvas, window = whole.drawn_part(margin=4)
    tone = _lit_tones(canvas)
    for _ in range(2):
        tone = _without_orphans(tone, canvas.material)
    tone = np.where(canvas.typed_tone == UNTYPED, _with_lines(tone, canvas), canvas.typed_tone)
    sprite = np.zeros(whole.material.shape, np.uint8)
    sprite[window] = _outlined(tone, canvas.material)
    return sprite


def _lit_tones(canvas: Canvas) -> Ints:
    tone = np.digitize(canvas.normal @ LIGHT, TONE_THRESHOLDS) + Tone.DEEP
    tone[(tone == Tone.HIGHLIGHT) & ~np.isin(canvas.material, SHINY)] = Tone.LIGHT
    shadowed = np.zeros(tone.shape, bool)
    for right, down in ((0, -1), (1, -2), (1, -3)):  # towards the light
        nearer = neighbour(canvas.depth, right, down) > canvas.depth + 1 - down * 0.7
        shadowed |= nearer & (neighbour(canvas.part, right, down) != canvas.part)
    tone[shadowed & (tone > Tone.SHADOW)] -= 1
    return np.asarray((tone + canvas.tone_bias).clip(Tone.DEEP, Tone.HIGHLIGHT))


def _without_orphans(tone: Ints, material: Ints) -> Ints:
    """Lone pixels take their neighbours' tone; left alone, they would twinkle from frame to frame."""

    def around(steps: tuple[tuple[int, int], ...]) -> Ints:
        return np.array(
            [np.where(neighbour(material, *s) == material, neighbour(tone, *s), -1) for s in steps]
        )

    beside, corners = around(SIDES), around(((1, 1), (1, -1), (-1, 1), (-1, -1)))
    lone = ~(beside == tone).any(0) & ~(corners == tone).any(0)
    votes = np.array([(beside == candidate).sum(0) for candidate in range(Tone.RIM)])
    return np.where(lone & (votes.max(0) >= 2), votes.argmax(0), tone)


def _with_lines(tone: Ints, canvas: Canvas) -> Ints:
    """Creases between muscles, a cool rim on shadowed backs, and lines on the farther of two parts."""
    tone = tone.copy()
    gap = np.zeros(tone.shape)
    crease = np.zeros(tone.shape, bool)
    for side in SIDES:
        other_part = neighbour(canvas.part, *side) != canvas.part
        gap = np.maximum(gap, other_part * (neighbour(canvas.depth, *side) - canvas.depth))
        if side in (ABOVE, RIGHT):
            muscle = neighbour(canvas.muscle, *side)
            crease |= ~other_part & (muscle > 0) & (muscle != canvas.muscle)
    tone[crease] = (tone[crease] - 1).clip(Tone.SHADOW, Tone.BASE)
    back_edge = (neighbour(canvas.material, *LEFT) == 0) & (canvas.normal[..., 1] > -0.55)
    tone[back_edge & (tone <= Tone.SHADOW)] = Tone.RIM
    tone[gap > LINE_GAP] = Tone.DEEP
    tone[gap > OUTLINE_GAP] = Tone.OUTLINE
    return tone


def _outlined(tone: Ints, material: Ints) -> Sprite:
    """The outline takes the hue that it touches, one tone lighter over a lit top."""
    sprite = np.where(material > 0, material * STRIDE + tone, 0)
    for side in SIDES:
        touching = neighbour(material, *side)
        edge = (sprite == 0) & (touching > 0)
        lit = np.isin(neighbour(tone, *side), (Tone.LIGHT, Tone.HIGHLIGHT)) & (side == BELOW)
        sprite[edge] = (touching * STRIDE + lit)[edge]
    return sprite.astype(np.uint8)
