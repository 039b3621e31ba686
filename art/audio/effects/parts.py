"""Ingredients that many effects share."""

import numpy as np

from art.audio.synth import (
    Signal,
    band,
    decay,
    delayed,
    noise,
    resonate,
)

BAR_MODES = (1, 2.756, 5.404, 8.933)  # overtones of a free bar, as ratios


def burst(time: Signal, seed: int, low: float, high: float, constant: float) -> Signal:
    hiss = band(noise(time, seed), low, high)
    return np.asarray(hiss / hiss.std() * decay(time, constant))


def whoosh(time: Signal, seed: int, centre: Signal, level: Signal) -> Signal:
    return band(resonate(noise(time, seed), centre, 2.4), 150, 5000) * level**2


def clang(time: Signal, pitch: float, constant: float, modes: tuple[float, ...] = BAR_MODES) -> Signal:
    """A struck object. Higher modes die sooner, and each beats against a slightly sharp twin."""
    partials = [
        np.sin(2 * np.pi * pitch * ratio * twin * time) * decay(time, constant / ratio**0.6) / ratio**0.4
        for ratio in modes
        for twin in (1, 1.006)
        if pitch * ratio < 15_000
    ]
    return np.asarray(np.sum(partials, axis=0) / 2)


def scatter(time: Signal, seed: int, count: int, low: float, high: float, ring: float) -> Signal:
    """Small pieces, pitched `low` to `high`, landing ever more rarely and softly."""
    pitches = np.random.default_rng(seed).uniform(low, high, count)
    shares = np.random.default_rng(seed + 1).random(count) ** 1.6
    pieces = [
        delayed(clang(time, pitch, ring), share * time[-1] * 0.8) * (1 - 0.85 * share) ** 2
        for pitch, share in zip(pitches, shares, strict=True)
    ]
    return np.asarray(np.sum(pieces, axis=0))


def grit(time: Signal, seed: int, rate: float) -> Signal:
    """An uneven level, about one on average, that changes up to `rate` times a second."""
    wander = band(noise(time, seed), rate / 4, rate)
    return np.asarray(np.abs(wander) / np.abs(wander).mean())
