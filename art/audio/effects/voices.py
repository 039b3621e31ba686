"""Cries: a buzz through formants."""

import numpy as np

from art.audio.effects.parts import burst
from art.audio.synth import (
    Signal,
    band,
    clock,
    contour,
    delayed,
    noise,
    phase,
    resonate,
)

Vowel = tuple[float, float, float]  # the first three formants

AH: Vowel = (760, 1220, 2600)
UH: Vowel = (560, 1020, 2400)
OO: Vowel = (340, 720, 2250)
HIGH_EE: Vowel = (420, 2500, 3200)
HIGH_EH: Vowel = (680, 2150, 3000)
HIGH_AH: Vowel = (930, 1480, 3000)


def _cry(time: Signal, pitch: Signal, vowels: tuple[Vowel, Vowel], growl: float) -> Signal:
    """A throat whose vowel slides from the first to the second; `growl` adds an undertone and breath."""
    jitter = band(noise(time, 30), 8, 70)
    angle = phase(pitch * (1 + 0.03 * growl * jitter / jitter.std()))
    buzz = np.sum([np.sin(angle * harmonic) / harmonic**0.7 for harmonic in range(1, 36)], axis=0)
    throat = buzz * (1 + growl * np.sin(angle / 3)) + noise(time, 31) * growl * 1.6
    formants = [
        gain * resonate(throat, np.linspace(start, end, len(time)), 6)
        for start, end, gain in zip(*vowels, (1, 0.8, 0.4), strict=True)
    ]
    return band(np.tanh(2 * (np.sum(formants, axis=0) + 0.12 * throat)), 60, 4500)


def _shout(seconds: float, top: float, vowels: tuple[Vowel, Vowel], growl: float) -> Signal:
    """A breath, then a syllable whose pitch leaps to `top` and sags."""
    time = clock(seconds)
    share = time / seconds
    pitch = top * contour(share, (0, 0.78), (0.25, 1), (0.55, 0.95), (1, 0.68))
    level = contour(share, (0.05, 0), (0.16, 1), (0.55, 0.85), (1, 0))
    return _cry(time, pitch, vowels, growl) * level + 0.13 * burst(time, 32, 900, 3000, 0.035)


def shout_male() -> Signal:
    return _shout(0.32, 215, (AH, UH), 0.4)


def shout_female() -> Signal:
    return _shout(0.3, 440, (HIGH_EH, HIGH_AH), 0.12)


def shout_young() -> Signal:
    return _shout(0.26, 350, (HIGH_EE, HIGH_AH), 0.2)


def shout_heavy() -> Signal:
    return _shout(0.46, 132, (UH, AH), 0.7)


def laugh() -> Signal:
    syllables = ((0.16, 190), (0.15, 200), (0.15, 178), (0.16, 160), (0.32, 142))
    return np.concatenate([_shout(seconds, top, (AH, UH), 0.35) * top / 200 for seconds, top in syllables])


def enemy_defeat() -> Signal:
    time = clock(0.55)
    pitch = contour(time, (0, 170), (0.06, 225), (0.25, 180), (0.55, 92))
    return _cry(time, pitch, (AH, UH), 0.45) * contour(time, (0, 0.2), (0.02, 1), (0.28, 0.8), (0.55, 0))


def player_defeat() -> Signal:
    time = clock(1.25)
    pitch = contour(time, (0, 240), (0.09, 335), (0.4, 290), (0.8, 135))
    cry = _cry(time, pitch, (AH, OO), 0.3) * contour(time, (0, 0.2), (0.02, 1), (0.42, 0.8), (0.8, 0))
    return cry + 0.3 * delayed(cry, 0.21) + 0.1 * delayed(cry, 0.42)


def charge() -> Signal:
    time = clock(0.95)
    pitch = contour(time, (0, 72), (0.22, 128), (0.6, 136), (0.95, 70))
    level = contour(time, (0, 0.3), (0.16, 1), (0.65, 0.9), (0.95, 0))
    return _cry(time, pitch, (OO, AH), 0.8) * level + 0.2 * burst(time, 14, 500, 2400, 0.05)
