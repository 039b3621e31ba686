"""Things that break, fall, explode or are picked up."""

import numpy as np

from art.audio.effects.parts import burst, clang, grit, scatter
from art.audio.synth import (
    Signal,
    clock,
    contour,
    decay,
    delayed,
    drop,
    fm,
    gate,
    noise,
    phase,
    resonate,
)

DRUM_MODES = (1, 1.59, 2.14, 2.65, 3.6, 4.9, 6.7, 9.3)


def break_wood() -> Signal:
    time = clock(0.55)
    snap = burst(time, 60, 700, 5000, 0.022)
    splinters = 0.5 * burst(time, 61, 400, 3200, 0.09) * grit(time, 62, 120)
    body = 1.4 * drop(time, 260, 95, 0.015) * decay(time, 0.045)
    return np.tanh(
        body + snap + 0.7 * delayed(snap, 0.04) + splinters + 0.5 * scatter(time, 63, 12, 330, 900, 0.014)
    )


def break_drum() -> Signal:
    time = clock(0.9)
    blow = clang(time, 118, 0.22, DRUM_MODES) * 0.7 + 0.7 * burst(time, 65, 500, 4500, 0.025)
    return np.tanh(blow + 0.35 * delayed(blow, 0.21) + 0.25 * clang(time, 610, 0.1))


def break_pod() -> Signal:
    time = clock(0.55)
    wobble = 1 + 0.35 * np.sin(2 * np.pi * 31 * time)
    squelch = resonate(noise(time, 66), contour(time, (0, 2400), (0.12, 700), (0.55, 300)) * wobble, 7)
    pop = 1.6 * drop(time, 380, 70, 0.018) * decay(time, 0.05) + 0.5 * burst(time, 67, 900, 5000, 0.02)
    bubbles = [
        delayed(drop(time, pitch, pitch * 2.4, 0.04) * decay(time, 0.022), start)
        for start, pitch in ((0.1, 420), (0.17, 610), (0.22, 350), (0.31, 720), (0.4, 500))
    ]
    return np.asarray(np.tanh(pop + 12 * squelch * decay(time, 0.13) + 0.3 * np.sum(bubbles, axis=0)))


def break_glass() -> Signal:
    time = clock(0.85)
    smash = 0.8 * burst(time, 68, 2500, 11_000, 0.07) + 1.3 * drop(time, 280, 80, 0.016) * decay(time, 0.045)
    dying_circuit = fm(phase(90 + 1500 * decay(time, 0.12)), 0.5, 3) * decay(time, 0.16) * grit(time, 69, 50)
    return np.tanh(smash + 0.28 * scatter(time, 70, 26, 2300, 6200, 0.035) + 0.25 * dying_circuit)


def explosion() -> Signal:
    time = clock(1.2)
    boom = 3 * drop(time, 170, 36, 0.05) * decay(time, 0.17)
    roar = 1.5 * burst(time, 72, 50, 520, 0.26) + 0.4 * burst(time, 73, 500, 2400, 0.17) * grit(time, 74, 70)
    return np.tanh(boom + roar + 1.2 * burst(time, 75, 900, 6500, 0.035))


def weapon_drop() -> Signal:
    time = clock(0.5)
    strike = clang(time, 930, 0.05) + 0.4 * burst(time, 76, 1500, 7000, 0.005)
    return strike + 0.55 * delayed(strike, 0.11) + 0.3 * delayed(strike, 0.19) + 0.15 * delayed(strike, 0.24)


def pick_up() -> Signal:
    time = clock(0.16)
    lift = fm(phase(contour(time, (0, 420), (0.07, 940))), 2, 0.9) * decay(time, 0.04)
    return lift + 0.3 * burst(time, 77, 1200, 5000, 0.01) + 0.25 * delayed(clang(time, 1900, 0.03), 0.05)


def eat() -> Signal:
    time = clock(0.46)
    bite = 0.4 * burst(time, 78, 900, 4200, 0.022) * grit(time, 79, 300) + drop(time, 330, 170, 0.02) * decay(
        time, 0.02
    )
    gulp = (
        fm(phase(contour(time, (0, 260), (0.05, 390), (0.14, 790))), 1, 0.8)
        * decay(time, 0.07)
        * gate(time, 0.01, 0.01)
    )
    return np.tanh(bite + 0.8 * delayed(bite, 0.11) + delayed(gulp, 0.23))
