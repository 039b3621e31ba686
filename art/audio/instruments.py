"""Pitched voices for the sequencer. Each turns a pitch and a held time into one note, release included."""

from collections.abc import Callable

import numpy as np

from art.audio.synth import Signal, band, clock, contour, decay, fm, gate, noise, phase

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


def _saw(angle: Signal, pitch: float, cutoff: Signal | float, resonance: float = 0) -> Signal:
    """A sawtooth through a low-pass filter, summed from harmonics so that it does not alias."""
    tone = np.zeros_like(angle)
    for harmonic in range(1, min(int(9000 / pitch), 48) + 1):
        ratio = harmonic * pitch / cutoff
        gain = 1 / np.sqrt(1 + ratio**4) + resonance / (1 + (6 * (ratio - 1)) ** 2)
        tone += np.sin(angle * harmonic) * gain / harmonic
    return 0.6 * tone


def _sung(time: Signal, pitch: float, depth: float) -> Signal:
    """The angle of a note that gains vibrato as it is held."""
    return phase(pitch * (1 + depth * np.sin(2 * np.pi * 5.3 * time) * contour(time, (0.18, 0), (0.5, 1))))


def slap_bass(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds * 0.72, 0.001, 0.02)
    thumb = 1.6 * decay(time, 0.014) * np.sin(11 * angle) + 1.3 * decay(time, 0.07) * np.sin(3 * angle)
    return (
        (0.7 * np.sin(angle + 1.2 * np.sin(angle) + thumb) + 0.5 * np.sin(angle)) * decay(time, 0.4) * level
    )


def round_bass(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds * 0.92, 0.008, 0.06)
    return _saw(angle, pitch, 230 + 450 * decay(time, 0.12)) * (0.7 + 0.6 * decay(time, 0.4)) * level


def acid_bass(pitch: float, seconds: float) -> Signal:
    """Longer notes open the filter further, which makes them the accents."""
    time, angle, level = _held(pitch, seconds * 0.8, 0.002, 0.015)
    cutoff = 260 + min(seconds * 9000, 2400) * decay(time, 0.07)
    return 0.8 * np.tanh(2 * _saw(angle, pitch, cutoff, 3)) * level


def electric_piano(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds * 0.9, 0.002, 0.12)
    tine = 0.12 * np.sin(7 * angle) * decay(time, 0.04)
    tremolo = 1 + 0.12 * np.sin(2 * np.pi * 4.5 * time)
    return (fm(angle, 1, 0.6 + 1.3 * decay(time, 0.3)) + tine) * decay(time, 1.1) * tremolo * level


def clavinet(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds * 0.6, 0.001, 0.02)
    return (
        _saw(angle, pitch, contour(time, (0, 900), (0.03, 2400), (0.12, 1100)), 3) * decay(time, 0.12) * level
    )


def pluck(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds, 0.001, 0.1)
    return 1.4 * _saw(angle, pitch, pitch + 4200 * decay(time, 0.045)) * decay(time, 0.13) * level


def strings(pitch: float, seconds: float) -> Signal:
    _, angle, level = _held(pitch, seconds, 0.14, 0.3)
    players = [_saw(angle * detune + seat, pitch, 2300) for seat, detune in enumerate((0.9962, 1, 1.0045))]
    return np.asarray(0.8 * np.sum(players, axis=0) * level)


def brass(pitch: float, seconds: float) -> Signal:
    time, angle, level = _held(pitch, seconds * 0.8, 0.008, 0.05)
    cutoff = contour(time, (0, 800), (0.035, 4200), (0.25, 1900))
    return (_saw(angle * 0.998, pitch, cutoff) + 0.6 * _saw(angle * 1.003, pitch, cutoff)) * level


def reed(pitch: float, seconds: float) -> Signal:
    """A breathy, saxophone-like lead."""
    time, _, level = _held(pitch, seconds * 0.88, 0.018, 0.05)
    tone = _saw(_sung(time, pitch, 0.008), pitch, contour(time, (0, 1000), (0.06, 2100), (0.5, 1600)), 1.6)
    return (tone + 0.12 * band(noise(time, 9), 1500, 4000)) * level


def flute(pitch: float, seconds: float) -> Signal:
    time, _, level = _held(pitch, seconds * 0.93, 0.04, 0.12)
    breath = band(noise(time, 10), 1200, 4000) * (0.05 + 0.25 * decay(time, 0.05))
    return (fm(_sung(time, pitch, 0.006), 1, 0.7) + breath) * (0.8 + 0.2 * decay(time, 0.4)) * level


def wide_lead(pitch: float, seconds: float) -> Signal:
    """Detuned saws over a quieter octave below."""
    time, _, level = _held(pitch, seconds * 0.95, 0.01, 0.09)
    angle = _sung(time, pitch, 0.007)
    sides = _saw(angle * 0.996 + 1, pitch, 4200) + _saw(angle * 1.004 + 2, pitch, 4200)
    return (_saw(angle, pitch, 4200) + 0.35 * sides + 0.35 * _saw(angle / 2, pitch / 2, 2000)) * level


def fuzz_lead(pitch: float, seconds: float) -> Signal:
    time, _, level = _held(pitch, seconds * 0.85, 0.004, 0.04)
    tone = fm(_sung(time, pitch, 0.01), 2, 1 + 1.2 * decay(time, 0.1)) + 0.5 * np.sin(
        2 * np.pi * pitch * 2.004 * time
    )
    return 0.8 * band(np.tanh(2 * tone), 150, 3400) * level
