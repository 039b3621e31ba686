"""Blows and movement. A blow is a falling sine and noise, clipped together."""

import numpy as np

from art.audio.effects.parts import burst, clang, grit, whoosh
from art.audio.synth import (
    Signal,
    band,
    clock,
    contour,
    decay,
    delayed,
    drop,
    fm,
    phase,
)


def hit_light() -> Signal:
    time = clock(0.15)
    body = 1.5 * drop(time, 520, 135, 0.012) * decay(time, 0.028)
    return np.tanh(body + 0.9 * burst(time, 1, 1300, 6000, 0.011) + 0.6 * burst(time, 2, 400, 1600, 0.025))


def hit_heavy() -> Signal:
    time = clock(0.34)
    body = 2.4 * drop(time, 340, 62, 0.024) * decay(time, 0.065)
    crack = burst(time, 3, 1000, 5500, 0.018)
    crunch = 0.9 * burst(time, 4, 250, 1500, 0.055)
    return np.tanh(body + 1.3 * crack + 0.9 * delayed(crack, 0.026) + crunch)


def hit_blade() -> Signal:
    time = clock(0.32)
    slit = whoosh(time, 40, contour(time, (0, 6000), (0.14, 1800)), decay(time, 0.1))
    body = drop(time, 420, 110, 0.014) * decay(time, 0.03)
    edge = 0.8 * burst(time, 41, 3200, 11_000, 0.035) + 0.4 * clang(time, 2650, 0.09)
    return np.tanh(4 * slit + body + edge)


def hit_pipe() -> Signal:
    time = clock(0.55)
    body = 2 * drop(time, 320, 75, 0.018) * decay(time, 0.045)
    return np.tanh(body + clang(time, 470, 0.13) + burst(time, 42, 900, 5000, 0.014))


def shock() -> Signal:
    time = clock(0.5)
    mains = np.sign(np.sin(phase(100 + 14 * grit(time, 43, 40))))
    arc = band(mains, 180, 5000) + burst(time, 44, 2200, 9000, 1) * 0.3 * grit(time, 45, 90) * (mains > 0)
    zap = drop(time, 4200, 300, 0.03) * decay(time, 0.04)
    return np.tanh(1.4 * arc + zap) * contour(time, (0, 1), (0.34, 0.75), (0.5, 0))


def whip() -> Signal:
    time = clock(0.3)
    lash = whoosh(
        time, 46, contour(time, (0, 900), (0.06, 4800)), contour(time, (0, 0.3), (0.055, 1), (0.07, 0))
    )
    crack = np.tanh(2 * burst(time, 47, 1800, 10_000, 0.007)) + 0.12 * burst(time, 48, 900, 5000, 0.05)
    return 1.2 * lash + delayed(crack, 0.06)


def swing() -> Signal:
    time = clock(0.16)
    centre = contour(time, (0, 650), (0.05, 2000), (0.16, 480))
    return whoosh(time, 5, centre, contour(time, (0, 0.35), (0.045, 1), (0.16, 0)))


def swing_heavy() -> Signal:
    time = clock(0.3)
    centre = contour(time, (0, 260), (0.1, 1050), (0.3, 220))
    return whoosh(time, 49, centre, contour(time, (0, 0.3), (0.1, 1), (0.3, 0)))


def flame() -> Signal:
    time = clock(0.7)
    level = contour(time, (0, 0.3), (0.07, 1), (0.35, 0.8), (0.7, 0))
    roar = whoosh(time, 50, contour(time, (0, 250), (0.14, 1100), (0.7, 320)), level)
    crackle = burst(time, 51, 2000, 7000, 0.3) * grit(time, 52, 140) ** 3 * level
    return np.tanh(9 * roar + 0.6 * burst(time, 53, 60, 260, 0.3) * level + 0.02 * crackle)


def slide() -> Signal:
    time = clock(0.45)
    level = contour(time, (0, 0.5), (0.03, 1), (0.25, 0.8), (0.45, 0))
    scrape = whoosh(time, 54, contour(time, (0, 2600), (0.45, 900)), level)
    return scrape * (1 + 0.4 * grit(time, 55, 160)) + 0.05 * burst(time, 56, 150, 600, 0.15)


def grab() -> Signal:
    time = clock(0.15)
    clutch = burst(time, 57, 500, 2600, 0.014) * 0.5 + drop(time, 300, 150, 0.01) * decay(time, 0.02)
    return np.tanh(0.6 * clutch + delayed(clutch, 0.045))


def throw() -> Signal:
    time = clock(0.38)
    level = contour(time, (0, 0.4), (0.2, 1), (0.38, 0))
    air = whoosh(time, 58, contour(time, (0, 300), (0.2, 1500), (0.38, 600)), level)
    return air * (1 + 0.3 * np.sin(2 * np.pi * 26 * time)) + 0.06 * burst(time, 59, 400, 2200, 0.02)


def dodge() -> Signal:
    time = clock(0.24)
    centre = contour(time, (0, 3400), (0.08, 1200), (0.24, 2600))
    level = contour(time, (0, 0.5), (0.025, 1), (0.08, 0.55), (0.12, 0.8), (0.24, 0))
    return whoosh(time, 6, centre, level) + 0.05 * drop(time, 1500, 500, 0.06) * decay(time, 0.05)


def jump() -> Signal:
    time = clock(0.17)
    level = contour(time, (0, 0.5), (0.025, 1), (0.17, 0))
    spring = fm(phase(contour(time, (0, 170), (0.17, 520))), 1, 1.1) * level**2
    air = whoosh(time, 7, contour(time, (0, 600), (0.17, 2400)), level)
    return 0.22 * spring + air + 0.1 * burst(time, 8, 500, 3000, 0.008)


def land() -> Signal:
    time = clock(0.13)
    foot = drop(time, 230, 90, 0.01) * decay(time, 0.018) + 0.3 * burst(time, 9, 400, 2800, 0.013)
    return np.tanh(foot + 0.65 * delayed(foot, 0.032))


def thud() -> Signal:
    time = clock(0.4)
    fall = 1.7 * drop(time, 190, 58, 0.022) * decay(time, 0.06) + 0.8 * burst(time, 10, 140, 750, 0.04)
    return np.tanh(fall + 0.35 * delayed(fall, 0.11) + 0.2 * burst(time, 11, 900, 3200, 0.022))


def stomp() -> Signal:
    time = clock(0.7)
    boom = 3 * drop(time, 200, 42, 0.035) * decay(time, 0.13)
    rubble = burst(time, 12, 70, 600, 0.15) * (0.75 + 0.3 * np.sin(2 * np.pi * 21 * time))
    return np.tanh(boom + rubble + 0.8 * burst(time, 13, 700, 3600, 0.028))
