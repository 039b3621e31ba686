"""Plays a track into a stereo buffer.

The buffer is a ring: releases, echoes and reverb that pass its end come back at its start, so a loop has no
seam.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from art.audio.score import BAR, Note, Track
from art.audio.synth import RATE, Signal, band, clock, decay, decibels, delayed, gate, noise

ECHO_STEPS = 3
ECHO_FEEDBACK = 0.45
ECHO_REPEATS = 4
REVERB_SECONDS = 1.4
TAIL_SECONDS = 3  # more than any release, echo or reverb lasts


def _step_seconds(track: Track) -> float:
    return 15 / track.tempo


def _seconds(track: Track) -> float:
    return sum(section.bars for section in track.sections) * BAR * _step_seconds(track)


def _schedule(track: Track, channel: str) -> Iterator[tuple[int, Note]]:
    """Every note of a channel, with its step from the start of the track."""
    start = 0
    for section in track.sections:
        end = start + section.bars * BAR
        if phrase := section.phrases.get(channel):
            for repeat in range(start, end, phrase.steps):
                yield from ((repeat + note.step, note) for note in phrase.notes if repeat + note.step < end)
        start = end


def stem(track: Track, name: str, samples: int) -> Signal:
    """One channel at its level in the mix, mono and dry."""
    channel, step_seconds = track.channels[name], _step_seconds(track)
    voice, ring = cache(channel.voice), np.zeros(samples)
    for step, note in _schedule(track, name):
        sound = voice(440 * 2 ** ((note.key - 69) / 12), note.steps * step_seconds)
        start = round((step + step % 2 * track.swing) * step_seconds * RATE)
        ring[(start + np.arange(len(sound))) % samples] += sound * note.velocity
    within_beat = np.arange(samples) / RATE / (4 * step_seconds) % 1
    ducking = np.interp(within_beat, (0, 0.12, 0.55, 0.97, 1), (1, 1, 0, 0, 1))
    return np.asarray(ring * (1 - channel.pump * ducking) * decibels(channel.gain_db))


def _echo(send: Signal, delay: int) -> Signal:
    """Repeats that bounce between left and right."""
    stereo = np.zeros((2, len(send)))
    dulled = band(send, 300, 3800, looped=True)
    for repeat in range(ECHO_REPEATS):
        stereo[repeat % 2] += np.roll(dulled, delay * (repeat + 1)) * ECHO_FEEDBACK**repeat
    return stereo


def _reverb(send: Signal) -> Signal:
    """Convolution with a different burst of fading noise for each ear."""
    time = clock(REVERB_SECONDS)
    fading = delayed(decay(time, REVERB_SECONDS / 6), 0.018) * gate(time, 0.03, 0.2)
    room = band(np.array([noise(time, seed) * fading for seed in (20, 21)]), 300, 5000)
    room /= np.sqrt((room**2).sum(axis=1, keepdims=True)) * 2
    return np.fft.irfft(np.fft.rfft(send) * np.fft.rfft(room, len(send)), len(send))


def _mix(track: Track, seconds: float) -> Signal:
    samples = round(seconds * RATE)
    stereo, echo, reverb = np.zeros((2, samples)), np.zeros(samples), np.zeros(samples)
    for name, channel in track.channels.items():
        dry, angle = stem(track, name, samples), (channel.pan + 1) * np.pi / 4
        stereo += np.outer((np.cos(angle), np.sin(angle)), dry)
        echo += dry * channel.echo
        reverb += dry * channel.reverb
    stereo += _echo(echo, round(ECHO_STEPS * _step_seconds(track) * RATE)) + _reverb(reverb)
    return band(stereo, 30, 15_000, looped=True)


def play_loop(track: Track) -> Signal:
    return _mix(track, _seconds(track))


def play_once(track: Track) -> Signal:
    return _mix(track, _seconds(track) + TAIL_SECONDS)
