"""Classic's effects under the names that a module uses, and its music: mono at half rate, to stay small."""

from dataclasses import replace

import numpy as np

from art.audio import sequencer
from art.audio.effects import EFFECTS
from art.audio.files import write_ogg, write_wav
from art.audio.score import Section, Track, arpeggio, beat, downbeat, fill, melody, riff
from art.audio.synth import RATE, Signal, band, decibels, finished, rms
from art.audio.tracks import JINGLES, LOOPS
from art.audio.tracks.band import HOUSE_BAND
from art.paths import ROOFTOPS

MUSIC_RMS_DB = -19
TAIL_DB = -30  # below an effect's peak, where it is cut off
# The engine plays those up to `pause` by itself; models and scripts name the rest.
SOUNDS = {
    "go": "go", "beat1": "hit_light", "block": "weapon_drop", "fall": "thud", "get": "pick_up",
    "money": "cash", "jump": "jump", "indirect": "hit_heavy", "punch": "swing", "1up": "join",
    "timeover": "countdown", "beep": "menu_move", "beep2": "menu_select", "pause": "pause",
    "heavy": "hit_heavy", "clang": "hit_pipe", "whoosh": "swing_heavy", "crate": "SE14", "stomp": "stomp",
    "groan": "enemy_defeat", "snort": "shout_heavy",
}  # fmt: skip

CHORDS = "A3+C4+E4+G4 F3+A3+C4+E4 G3+B3+D4+E4 E3+G3+B3+D4"
GROOVE = {
    "kick": beat("X..x..X...X..x.."),
    "snare": beat("....X..o....X..."),
    "hat": beat("x.xox.x.x.xox.xo"),
    "bass": riff("0:3 0:3 12:2 r:2 0:2 7:2 12:2", "A1 F1 G1 E1"),
    "stab": riff("r:2 0:1 r:3 0:2 r:4 0:1 r:3", CHORDS),
}
CLIMB = """
    E5:3 A5:3 G5:2 E5:2 D5:2 E5:4 | C5:3 E5:3 F5:2 E5:6 r:2 |
    D5:3 G5:3 A5:2 B5:4 A5:2 G5:2 | E5:10 r:2 D5:2 B4:2"""
LEAP = """
    A4:2 C5:2 E5:2 A5:4 G5:2 A5:2 B5:2 | C6:6 A5:4 F5:2 G5:2 A5:2 |
    B5:3 G5:3 D5:2 E5:4 G5:4 | E5:3 D5:3 B4:2 A4:6 r:2"""
SHIMMER = {"bell": arpeggio("0.1.2.3.2.1.3.2.", CHORDS), "pad": riff("0:16", CHORDS)}
THEME = Track(
    tempo=126,
    swing=0.08,
    channels=HOUSE_BAND,
    sections=(
        Section(4, GROOVE | {"crash": downbeat(4)}),
        Section(4, GROOVE | {"lead": melody(CLIMB)}),
        Section(4, GROOVE | SHIMMER | {"lead": melody(LEAP), "crash": downbeat(4)}),
        Section(4, GROOVE | SHIMMER | {"clap": fill("x.x.xxXX", 4)}),
    ),
)


def _halved(mono: Signal) -> Signal:
    return band(mono, 24, RATE / 5)[::2]


def _clipped(mono: Signal) -> Signal:
    return mono[: np.flatnonzero(abs(mono) > abs(mono).max() * decibels(TAIL_DB))[-1]]


def _excerpt(name: str, sections: slice) -> Signal:
    return sequencer.play_loop(replace(LOOPS[name], sections=LOOPS[name].sections[sections]))


def build() -> None:
    for name, effect in SOUNDS.items():
        recipe, peak_db = EFFECTS[effect]
        mono = _halved(finished(_clipped(recipe()), peak_db))
        write_wav(ROOFTOPS / "sounds" / f"{name}.wav", mono, RATE // 2)
    tunes = {
        "remix": _excerpt("title", np.s_[2:]),
        "roofs": sequencer.play_loop(THEME),
        "boss": _excerpt("boss", np.s_[:2]),
        "complete": sequencer.play_once(JINGLES["stage_clear"]),
    }
    for name, stereo in tunes.items():
        mono = _halved(stereo.mean(axis=0))
        mono *= min(decibels(MUSIC_RMS_DB) / rms(mono), decibels(-1) / abs(mono).max())
        write_ogg(ROOFTOPS / "music" / f"{name}.ogg", mono[None], RATE // 2)
