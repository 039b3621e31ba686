"""Chimes and blips of the menus, the HUD and rewards."""

import numpy as np

from art.audio.effects.parts import scatter
from art.audio.instruments import bell
from art.audio.synth import (
    RATE,
    Signal,
    clock,
    decay,
    delayed,
    fm,
    gate,
)


def _chime(*notes: tuple[float, float, float]) -> Signal:
    """Bells given as (start, pitch, held time)."""
    mix = np.zeros(RATE * 2)
    for start, pitch, seconds in notes:
        sound, offset = bell(pitch, seconds), round(start * RATE)
        mix[offset : offset + len(sound)] += sound
    return mix


def _blips(seconds: float, *pitches: float) -> Signal:
    """Hollow, square-like notes, one straight after another."""
    time = clock(seconds)
    level = decay(time, seconds * 0.7) * gate(time, 0.001, 0.008)
    return np.concatenate([fm(2 * np.pi * pitch * time, 2, 1.2) * level for pitch in pitches])


def go() -> Signal:
    """C and F, which suit the first stage's key, twice."""
    return _chime((0, 1046.5, 0.08), (0.09, 1396.9, 0.12), (0.3, 1046.5, 0.08), (0.39, 1396.9, 0.25))


def pause() -> Signal:
    return _chime((0, 1174.7, 0.02), (0.06, 880, 0.02), (0.12, 587.3, 0.08))


def cash() -> Signal:
    chime = _chime((0, 1568, 0.03), (0.06, 2093, 0.03), (0.12, 2637, 0.2))
    coins = scatter(clock(0.35), 80, 9, 3000, 5200, 0.025)
    chime[: len(coins)] += 0.3 * coins
    return chime


def extra_life() -> Signal:
    climb = (698.5, 1046.5, 880, 1174.7, 1046.5, 1396.9)
    return _chime(
        *((0.075 * step, pitch, 0.05) for step, pitch in enumerate(climb)),
        (0.48, 1760, 0.4),
        (0.48, 1396.9, 0.4),
    )


def join() -> Signal:
    return _chime(
        (0, 523.3, 0.04), (0.07, 784, 0.04), (0.14, 1046.5, 0.04), (0.24, 1568, 0.3), (0.24, 1046.5, 0.3)
    )


def menu_move() -> Signal:
    return _blips(0.055, 880)


def menu_select() -> Signal:
    notes = np.pad(_blips(0.06, 880, 1174.7, 1760), (0, RATE // 8))
    return notes + 0.25 * delayed(notes, 0.12)


def menu_back() -> Signal:
    return _blips(0.07, 659.3, 440)


def tally() -> Signal:
    return _blips(0.028, 1760)


def countdown() -> Signal:
    return _blips(0.2, 784)
