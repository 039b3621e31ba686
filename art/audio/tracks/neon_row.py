"""Neon Row: house in F minor, forty bars. Groove, verse twice, chorus, breakdown, chorus."""

from art.audio.score import BAR, Section, Track, arpeggio, beat, melody, riff
from art.audio.tracks.band import HOUSE_BAND

F_MINOR_9 = "Ab3+C4+Eb4+G4"
D_FLAT_9 = "Ab3+C4+Eb4+F4"
E_FLAT_9 = "G3+Bb3+Eb4+F4"
B_FLAT_MINOR_9 = "Ab3+C4+Db4+F4"
C_MINOR_7 = "G3+Bb3+C4+Eb4"
C_7 = "G3+Bb3+C4+E4"

VERSE_CHORDS = f"{F_MINOR_9} {F_MINOR_9} {D_FLAT_9} {E_FLAT_9} {F_MINOR_9} {F_MINOR_9} {B_FLAT_MINOR_9} {C_7}"
VERSE_ROOTS = "F2 F2 Db2 Eb2 F2 F2 Bb1 C2"
VERSE_BELLS = """
    F5+Ab5+C6 F5+Ab5+C6 F5+Ab5+Db6 G5+Bb5+Eb6 F5+Ab5+C6 F5+Ab5+C6 F5+Bb5+Db6 E5+G5+C6"""
VERSE_OPENING = """
    r:2 C5:2 Eb5:2 F5:3 Ab5:3 G5:2 Eb5:2 | F5:6 C5:4 r:2 Bb4:2 C5:2 |
    Eb5:3 F5:3 Ab4:4 r:2 Ab4:2 Bb4:2 | C5:3 Bb4:3 G4:6 r:4 |
    r:2 C5:2 Eb5:2 F5:3 Ab5:3 Bb5:2 C6:2 | Bb5:3 Ab5:3 F5:6 Eb5:2 F5:2 |"""
VERSE_QUESTION = "Ab5:3 F5:3 Db5:4 C5:2 Db5:2 F5:2 | E5:6 G5:4 C5:4 r:2"
VERSE_ANSWER = "Ab5:3 Bb5:3 C6:4 Bb5:2 Ab5:2 F5:2 | G5:10 r:2 E5:2 G5:2"

CHORUS_CHORDS = f"{D_FLAT_9} {E_FLAT_9} {C_MINOR_7} {F_MINOR_9} {B_FLAT_MINOR_9} {C_MINOR_7} {D_FLAT_9} {C_7}"
CHORUS_ROOTS = "Db2 Eb2 C2 F2 Bb1 C2 Db2 C2"
CHORUS_BELLS = """
    F5+Ab5+Db6 G5+Bb5+Eb6 G5+C6+Eb6 F5+Ab5+C6 F5+Bb5+Db6 G5+C6+Eb6 F5+Ab5+Db6 E5+G5+C6"""
CHORUS_TUNE = """
    Ab5:6 C6:6 Bb5:2 Ab5:2 | G5:6 Bb5:6 Eb5:2 F5:2 | G5:3 G5:3 Ab5:2 Bb5:4 G5:2 Eb5:2 | F5:10 r:2 C5:2 Eb5:2 |
    F5:6 Ab5:6 G5:2 F5:2 | Eb5:6 G5:6 Ab5:2 Bb5:2 | C6:3 Bb5:3 Ab5:2 F5:4 Ab5:2 F5:2 | G5:8 E5:4 C5:4"""

BASS_RIFF = "0:2 r:1 0:1 r:2 12:1 0:1 r:2 0:2 7:1 12:1 0:2"
OCTAVE_BASS = "0:2 12:2 0:1 0:1 12:2 0:2 12:1 0:2 7:1 12:2"
STABS = "r:2 0:2 r:1 0:2 r:1 0:1 r:2 0:2 r:1 0:2"
CHORUS_STABS = "0:3 0:3 0:2 r:2 0:3 0:3"
REST = "." * BAR

DRUMS = {
    "kick": beat("X...X...X...X..." * 3 + "X...X...X...X.x."),
    "clap": beat("....X.......X..."),
    "hat": beat("xo.oxo.oxo.oxo.x"),
    "open_hat": beat("..X...X...X...X."),
    "snare": beat(REST * 3 + ".......o.o.....o" + REST * 3 + ".......o..xo.xxX"),
}
CRASH = {"crash": beat("X".ljust(8 * BAR, "."))}
VERSE = DRUMS | {"bass": riff(BASS_RIFF, VERSE_ROOTS), "stab": riff(STABS, VERSE_CHORDS)}
CHORUS = {
    **DRUMS,
    **CRASH,
    "bass": riff(OCTAVE_BASS, CHORUS_ROOTS),
    "stab": riff(CHORUS_STABS, CHORUS_CHORDS),
    "pad": riff("12:16", CHORUS_CHORDS),
    "lead": melody(CHORUS_TUNE),
}
BREAKDOWN_CHORDS = f"{F_MINOR_9} {E_FLAT_9} {B_FLAT_MINOR_9} {C_7}"
BREAKDOWN = {
    "kick": beat(REST * 2 + "x.......x......." + "X...X...X...X..."),
    "hat": DRUMS["hat"],
    "snare": beat(REST * 2 + "o...o...o.o.o.o." + "ooooxoxoxxxxXXXX"),
    "bass": riff("0:6 0:8 12:2", "F2 Eb2 Bb1 C2"),
    "stab": riff(STABS, BREAKDOWN_CHORDS),
    "pad": riff("0:16", BREAKDOWN_CHORDS),
    "bell": arpeggio("2012012020120121", "F5+Ab5+C6 Eb5+G5+Bb5 F5+Bb5+Db6 E5+G5+C6"),
}

TRACK = Track(
    tempo=126,
    swing=0.12,
    channels=HOUSE_BAND,
    sections=(
        Section(4, VERSE | CRASH),
        Section(8, VERSE | {"lead": melody(VERSE_OPENING + VERSE_QUESTION)}),
        Section(
            8,
            {
                **VERSE,
                **CRASH,
                "lead": melody(VERSE_OPENING + VERSE_ANSWER),
                "bell": arpeggio("2..0..1.2..0.1..", VERSE_BELLS),
            },
        ),
        Section(8, CHORUS),
        Section(4, BREAKDOWN | CRASH),
        Section(8, CHORUS | {"bell": arpeggio("2012012020120121", CHORUS_BELLS)}),
    ),
)
