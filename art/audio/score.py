"""Tunes as data. Time is counted in steps, sixteen to the bar.

A melody is `pitch:steps` words with `|` between bars: `C4` is middle C, `+` joins a chord and `r` rests.
A riff is one such bar with semitone offsets for pitches, repeated over a list of chords.
A beat has one character per step: `X` loud, `x` medium, `o` soft and `.` nothing.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from art.audio.instruments import Voice

BAR = 16
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}
_VELOCITIES = {"X": 1.0, "x": 0.68, "o": 0.4, ".": 0.0}


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    key: int  # MIDI number; drums ignore it
    velocity: float = 1


@dataclass(frozen=True)
class Phrase:
    notes: tuple[Note, ...]
    steps: int


@dataclass(frozen=True)
class Channel:
    voice: Voice
    gain_db: float
    pan: float = 0  # -1 is left, 1 right
    echo: float = 0  # share sent to the echo
    reverb: float = 0  # share sent to the reverb
    pump: float = 0  # share of the level lost on each beat, to make room for the kick


@dataclass(frozen=True)
class Section:
    """Phrases by channel name. Each repeats until the section ends."""

    bars: int
    phrases: Mapping[str, Phrase]


@dataclass(frozen=True)
class Track:
    tempo: float  # beats per minute
    channels: Mapping[str, Channel]
    sections: tuple[Section, ...]
    swing: float = 0  # share of a step by which odd steps come late

    def __post_init__(self) -> None:
        for number, section in enumerate(self.sections, 1):
            if unknown := section.phrases.keys() - self.channels.keys():
                raise ValueError(f"section {number} plays on unknown channels: {', '.join(sorted(unknown))}")


def _keys(chord: str) -> list[int]:
    keys = []
    for name in chord.split("+"):
        match = re.fullmatch(r"([A-G])([b#]?)(\d)", name)
        if not match:
            raise ValueError(f"{name!r} is not a pitch such as C4, Eb3 or F#5")
        keys.append(_SEMITONES[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1))
    return keys


def _bar(text: str, number: int, keys: Callable[[str], list[int]]) -> Iterator[Note]:
    step = 0
    for word in text.split():
        pitch, _, steps = word.partition(":")
        if not steps.isdigit():
            raise ValueError(f"bar {number + 1}: {word!r} is not pitch:steps")
        if pitch != "r":
            yield from (Note(number * BAR + step, int(steps), key) for key in keys(pitch))
        step += int(steps)
    if step != BAR:
        raise ValueError(f"bar {number + 1} has {step} steps, not {BAR}: {text.strip()!r}")


def melody(text: str) -> Phrase:
    bars = text.split("|")
    notes = (note for number, bar in enumerate(bars) for note in _bar(bar, number, _keys))
    return Phrase(tuple(notes), len(bars) * BAR)


def _transposer(chord: str) -> Callable[[str], list[int]]:
    return lambda offset: [key + int(offset) for key in _keys(chord)]


def riff(pattern: str, chords: str) -> Phrase:
    """One bar of `pattern` for each of the space-separated chords or roots."""
    bars = chords.split()
    notes = (note for number, chord in enumerate(bars) for note in _bar(pattern, number, _transposer(chord)))
    return Phrase(tuple(notes), len(bars) * BAR)


def arpeggio(order: str, chords: str) -> Phrase:
    """A bar per chord; each character of `order` is a step: the index of a chord note, or a dot to rest."""
    bars = []
    for chord in chords.split():
        names = chord.split("+")
        bars.append(" ".join("r:1" if index == "." else f"{names[int(index)]}:1" for index in order))
    return melody("|".join(bars))


def beat(grid: str) -> Phrase:
    if len(grid) % BAR or set(grid) - _VELOCITIES.keys():
        raise ValueError(f"{grid!r} is not whole bars of X, x, o and dots")
    notes = (Note(step, 1, 0, _VELOCITIES[mark]) for step, mark in enumerate(grid) if mark != ".")
    return Phrase(tuple(notes), len(grid))


def fill(grid: str, bars: int) -> Phrase:
    """Silence, with the beat `grid` at the very end of `bars` bars."""
    return beat(grid.rjust(bars * BAR, "."))


def downbeat(bars: int) -> Phrase:
    """One loud stroke every `bars` bars."""
    return beat("X".ljust(bars * BAR, "."))
