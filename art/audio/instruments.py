"""Voices for the sequencer. Each turns a pitch and a held time into one note, release included."""

from collections.abc import Callable

import numpy as np

from art.audio.synth import Signal, band, clock, contour, decay, delayed, drop, fm, gate, noise, phase

Voice = Callable[[float, float], Signal]


def _held(pitch: float, seconds: float, attack: float, release: float) -> tuple[Signal, Signal, Signal]:
    """A note's time, oscillator angle and gate."""
    time = clock(seconds + release)
    return time, 2 * np.pi * pitch * time, gate(time, attack, release)


def bass(pitch: float, seconds: float) -> Signal:
    """A plucked FM bass, bright enough to carry on small speakers."""
    time, angle, level = _held(pitch, seconds * 0.8, 0.002, 0.02)
    twang = 0.9 * decay(time, 0.03) * np.sin(7 * angle)
    body = np.sin(angle + (1.3 + 3 * decay(time, 0.09)) * np.sin(angle + twang))
    return (0.75 * body + 0.4 * np.sin(angle)) * (0.55 + 0.45 * decay(time, 0.12)) * level


def stab(pitch: float, seconds: float) -> Signal:
    """Half piano, half organ."""
    time, angle, level = _held(pitch, seconds * 0.75, 0.002, 0.04)
    piano = fm(angle, 1, 0.9 + 2.4 * decay(time, 0.11))
    organ = fm(angle * 1.003, 3, 0.4 + 1.3 * decay(time, 0.07))
    return (0.6 * piano + 0.4 * organ) * (0.25 + 0.75 * decay(time, 0.16)) * level


def lead(pitch: float, seconds: float) -> Signal:
    """A brassy lead that scoops into each note and adds vibrato to long ones."""
    time, _, level = _held(pitch, seconds * 0.9, 0.008, 0.05)
    vibrato = 0.007 * np.sin(2 * np.pi * 5.6 * time) * contour(time, (0.16, 0), (0.4, 1))
    angle = phase(pitch * (1 + vibrato - 0.025 * decay(time, 0.014)))
    index = contour(time, (0, 1), (0.03, 2.5), (0.25, 1.7))
    tone = 0.7 * fm(angle, 1, index) + 0.3 * fm(angle * 1.002, 2, index * 0.55)
    return tone * (0.75 + 0.25 * decay(time, 0.12)) * level


def bell(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds, 0.001, 0.22)
    return fm(angle, 4, 0.2 + 1.3 * decay(time, 0.06)) * decay(time, 0.09 + seconds * 0.3) * level


def pad(pitch: float, seconds: float) -> Signal:
    _, angle, level = _held(pitch, seconds, 0.18, 0.2)
    return (fm(angle * 0.997, 1, 1.3) + fm(angle * 1.003, 2, 0.8)) * 0.5 * level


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
