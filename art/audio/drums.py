"""Unpitched voices for the sequencer. They ignore the note's pitch and length."""

import numpy as np

from art.audio.synth import Signal, band, clock, decay, delayed, drop, fm, gate, noise


def kick(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.26)
    beater = band(noise(time, 1), 1500, 6000) * decay(time, 0.004)
    return np.tanh(1.7 * drop(time, 210, 49, 0.02) * decay(time, 0.085) + 0.5 * beater) * gate(
        time, 0.0005, 0.07
    )


def clap(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.24)
    level = delayed(decay(time, 0.045), 0.02) + decay(time, 0.005) + delayed(decay(time, 0.005), 0.01)
    return 2.2 * band(noise(time, 2), 900, 3600) * level * gate(time, 0.0005, 0.05)


def snare(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.2)
    shell = drop(time, 300, 185, 0.012) * decay(time, 0.035)
    return (0.6 * shell + band(noise(time, 3), 1400, 8000) * decay(time, 0.05)) * gate(time, 0.0005, 0.05)


def _cymbal(ring: float) -> Signal:
    time = clock(ring * 5)
    metal = fm(2 * np.pi * 3170 * time, 0.4143, 5) * fm(2 * np.pi * 811 * time, 1.732, 3)
    hiss = band(noise(time, 4) + 0.6 * metal, 6500, 12_000)
    return 1.6 * hiss * decay(time, ring) * gate(time, 0.0005, ring)


def closed_hat(_pitch: float, _seconds: float) -> Signal:
    return _cymbal(0.014)


def open_hat(_pitch: float, _seconds: float) -> Signal:
    return _cymbal(0.055)


def crash(_pitch: float, _seconds: float) -> Signal:
    return _cymbal(0.42)


def hard_kick(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.3)
    return np.tanh(4 * drop(time, 260, 50, 0.018) * decay(time, 0.07)) * gate(time, 0.0005, 0.09)


def tom(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.3)
    skin = band(noise(time, 5), 400, 3000) * decay(time, 0.015)
    return (drop(time, 210, 105, 0.05) * decay(time, 0.08) + skin) * gate(time, 0.0005, 0.08)


def rim(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.08)
    return fm(2 * np.pi * 480 * time, 2.6, 2.2) * decay(time, 0.011) * gate(time, 0.0003, 0.02)


def shaker(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.08)
    return 3 * band(noise(time, 6), 4500, 9000) * decay(time, 0.02) * gate(time, 0.012, 0.02)


def anvil(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.4)
    ring = fm(2 * np.pi * 587.3 * time, 1.414, 1 + 5 * decay(time, 0.05)) * decay(time, 0.08)
    return (ring + band(noise(time, 7), 2000, 8000) * decay(time, 0.01)) * gate(time, 0.0003, 0.1)


def steam(_pitch: float, _seconds: float) -> Signal:
    time = clock(0.42)
    return 2 * band(noise(time, 8), 2200, 6000) * decay(time, 0.2) * gate(time, 0.04, 0.12)
