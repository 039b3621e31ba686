"""Sound effects. Blows are a falling sine and noise, clipped together; cries are a buzz through formants."""

from collections.abc import Callable

import numpy as np

from art.audio.instruments import bell
from art.audio.synth import (
    RATE,
    Signal,
    band,
    clock,
    contour,
    decay,
    delayed,
    drop,
    fm,
    noise,
    phase,
    resonate,
)

Vowel = tuple[float, float, float]  # the first three formants

AH: Vowel = (760, 1220, 2600)
UH: Vowel = (560, 1020, 2400)
OO: Vowel = (340, 720, 2250)


def _burst(time: Signal, seed: int, low: float, high: float, constant: float) -> Signal:
    hiss = band(noise(time, seed), low, high)
    return np.asarray(hiss / hiss.std() * decay(time, constant))


def _whoosh(time: Signal, seed: int, centre: Signal, level: Signal) -> Signal:
    return band(resonate(noise(time, seed), centre, 2.4), 150, 5000) * level**2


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


def _chime(*notes: tuple[float, float, float]) -> Signal:
    """Bells given as (start, pitch, held time)."""
    mix = np.zeros(RATE * 2)
    for start, pitch, seconds in notes:
        sound, offset = bell(pitch, seconds), round(start * RATE)
        mix[offset : offset + len(sound)] += sound
    return mix


def hit_light() -> Signal:
    time = clock(0.15)
    body = 1.5 * drop(time, 520, 135, 0.012) * decay(time, 0.028)
    return np.tanh(body + 0.9 * _burst(time, 1, 1300, 6000, 0.011) + 0.6 * _burst(time, 2, 400, 1600, 0.025))


def hit_heavy() -> Signal:
    time = clock(0.34)
    body = 2.4 * drop(time, 340, 62, 0.024) * decay(time, 0.065)
    crack = _burst(time, 3, 1000, 5500, 0.018)
    crunch = 0.9 * _burst(time, 4, 250, 1500, 0.055)
    return np.tanh(body + 1.3 * crack + 0.9 * delayed(crack, 0.026) + crunch)


def swing() -> Signal:
    time = clock(0.16)
    centre = contour(time, (0, 650), (0.05, 2000), (0.16, 480))
    return _whoosh(time, 5, centre, contour(time, (0, 0.35), (0.045, 1), (0.16, 0)))


def dodge() -> Signal:
    time = clock(0.24)
    centre = contour(time, (0, 3400), (0.08, 1200), (0.24, 2600))
    level = contour(time, (0, 0.5), (0.025, 1), (0.08, 0.55), (0.12, 0.8), (0.24, 0))
    return _whoosh(time, 6, centre, level) + 0.05 * drop(time, 1500, 500, 0.06) * decay(time, 0.05)


def jump() -> Signal:
    time = clock(0.17)
    level = contour(time, (0, 0.5), (0.025, 1), (0.17, 0))
    spring = fm(phase(contour(time, (0, 170), (0.17, 520))), 1, 1.1) * level**2
    air = _whoosh(time, 7, contour(time, (0, 600), (0.17, 2400)), level)
    return 0.22 * spring + air + 0.1 * _burst(time, 8, 500, 3000, 0.008)


def land() -> Signal:
    time = clock(0.13)
    foot = drop(time, 230, 90, 0.01) * decay(time, 0.018) + 0.3 * _burst(time, 9, 400, 2800, 0.013)
    return np.tanh(foot + 0.65 * delayed(foot, 0.032))


def thud() -> Signal:
    time = clock(0.4)
    fall = 1.7 * drop(time, 190, 58, 0.022) * decay(time, 0.06) + 0.8 * _burst(time, 10, 140, 750, 0.04)
    return np.tanh(fall + 0.35 * delayed(fall, 0.11) + 0.2 * _burst(time, 11, 900, 3200, 0.022))


def stomp() -> Signal:
    time = clock(0.7)
    boom = 3 * drop(time, 200, 42, 0.035) * decay(time, 0.13)
    rubble = _burst(time, 12, 70, 600, 0.15) * (0.75 + 0.3 * np.sin(2 * np.pi * 21 * time))
    return np.tanh(boom + rubble + 0.8 * _burst(time, 13, 700, 3600, 0.028))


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
    return _cry(time, pitch, (OO, AH), 0.8) * level + 0.2 * _burst(time, 14, 500, 2400, 0.05)


def go() -> Signal:
    """C and F, which suit the first stage's key, twice."""
    return _chime((0, 1046.5, 0.08), (0.09, 1396.9, 0.12), (0.3, 1046.5, 0.08), (0.39, 1396.9, 0.25))


def pause() -> Signal:
    return _chime((0, 1174.7, 0.02), (0.06, 880, 0.02), (0.12, 587.3, 0.08))


# Each effect's recipe and its peak in dBFS.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "hit_light": (hit_light, -3.5),
    "hit_heavy": (hit_heavy, -3),
    "swing": (swing, -11),
    "dodge": (dodge, -10),
    "jump": (jump, -11),
    "land": (land, -11),
    "thud": (thud, -5),
    "stomp": (stomp, -3),
    "enemy_defeat": (enemy_defeat, -7),
    "player_defeat": (player_defeat, -6),
    "charge": (charge, -6),
    "go": (go, -8),
    "pause": (pause, -10),
}
