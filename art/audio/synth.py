"""Oscillators, envelopes and filters. Times are in seconds, pitches in hertz; samples are the last axis."""

import math

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
SILENCE_DB = -54  # below the peak


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def clock(seconds: float) -> Signal:
    """The time of every sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decay(time: Signal, constant: float) -> Signal:
    return np.exp(-time / constant)


def contour(time: Signal, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    return np.asarray(np.interp(time, [point[0] for point in points], [point[1] for point in points]))


def gate(time: Signal, attack: float, release: float) -> Signal:
    """One, except for ramps from and to zero at the ends."""
    return np.asarray((time / attack).clip(0, 1) * ((time[-1] - time) / release).clip(0, 1))


def phase(pitch: Signal) -> Signal:
    """The angle, starting at zero, of an oscillator whose pitch changes."""
    return np.asarray(2 * np.pi * (np.cumsum(pitch) - pitch[0]) / RATE)


def fm(angle: Signal, ratio: float, index: Signal | float) -> Signal:
    """A sine whose phase is modulated by another at `ratio` times its pitch."""
    return np.sin(angle + index * np.sin(angle * ratio))


def drop(time: Signal, start: float, end: float, constant: float) -> Signal:
    """A sine that falls in pitch: the body of every drum and punch."""
    return np.sin(phase(end + (start - end) * decay(time, constant)))


def noise(time: Signal, seed: int) -> Signal:
    return np.random.default_rng(seed).uniform(-1, 1, len(time))


def band(signal: Signal, low: float, high: float, looped: bool = False) -> Signal:
    """Keep `low` to `high` hertz, with causal 12 dB per octave slopes."""
    length = signal.shape[-1]
    size = length if looped else 1 << (length + RATE // 4).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = s**2 / (s**2 + math.sqrt(2) * low * s + low**2)
    response *= high**2 / (s**2 + math.sqrt(2) * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * response, size)[..., :length]


def resonate(signal: Signal, centre: Signal, sharpness: float) -> Signal:
    """A state-variable band-pass whose centre moves, with unit gain there."""
    output = np.empty_like(signal)
    first = second = 0.0
    for index, (sample, step) in enumerate(zip(signal, np.tan(np.pi * centre / RATE), strict=True)):
        passed = (first + step * (sample - second)) / (1 + step * (step + 1 / sharpness))
        first, second = 2 * passed - first, second + 2 * step * passed
        output[index] = passed / sharpness
    return output


def delayed(signal: Signal, seconds: float) -> Signal:
    """The signal started later and cut to its old length."""
    return np.concatenate([np.zeros(round(seconds * RATE)), signal])[: len(signal)]


def finished(mono: Signal, peak_db: float) -> Signal:
    """Remove rumble and silence at both ends, fade the ends to zero and set the peak."""
    mono = band(mono, 24, 16_000)
    audible = np.flatnonzero(np.abs(mono) > np.abs(mono).max() * decibels(SILENCE_DB))
    mono = mono[audible[0] : audible[-1] + 1]
    mono = mono * gate(clock(len(mono) / RATE), 0.0004, len(mono) / RATE * 0.15)
    return np.asarray(mono * decibels(peak_db) / np.abs(mono).max())
