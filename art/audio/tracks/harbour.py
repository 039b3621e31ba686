"""Harbour: sunset funk in A dorian, 24 bars. Groove, verse, chorus, horn break."""

from art.audio import drums, instruments
from art.audio.score import Channel, Section, Track, arpeggio, beat, downbeat, melody, riff
from art.audio.tracks.band import HOUSE_BAND

CHANNELS = HOUSE_BAND | {
    "kick": Channel(drums.kick, -4),
    "snare": Channel(drums.snare, -4, reverb=0.25),
    "bass": Channel(instruments.slap_bass, -6),
    "piano": Channel(instruments.electric_piano, -19, pan=-0.35, reverb=0.35),
    "clavinet": Channel(instruments.clavinet, -13, pan=0.5, reverb=0.1),
    "horns": Channel(instruments.brass, -18, pan=0.2, reverb=0.3),
    "strings": Channel(instruments.strings, -27, pan=-0.2, reverb=0.6),
    "lead": Channel(instruments.reed, -12, echo=0.18, reverb=0.3),
}

A_MINOR_9 = "G3+B3+C4+E4"
D_9 = "F#3+A3+C4+E4"
C_MAJOR_9 = "G3+B3+D4+E4"
B_MINOR_7 = "F#3+A3+B3+D4"
F_MAJOR_7 = "F3+A3+C4+E4"
E_7 = "G#3+B3+D4+E4"

VAMP = f"{A_MINOR_9} {D_9}"
VAMP_BASS = """
    A1:3 A1:1 r:2 A2:1 r:1 G2:1 A2:1 r:1 E2:2 G2:1 C2:1 C#2:1 |
    D2:3 D2:1 r:2 D3:1 r:1 C3:1 A2:2 F#2:2 D2:1 G1:2"""
VERSE_TUNE = """
    r:2 E5:1 G5:1 A5:2 r:1 G5:2 E5:2 D5:1 E5:4 | r:1 F#5:2 E5:1 D5:2 C5:1 A4:5 r:4 |
    r:2 E5:1 G5:1 A5:2 r:1 B5:2 C6:2 B5:1 G5:4 | A5:3 F#5:7 r:6 |
    r:2 E5:1 G5:1 A5:2 r:1 G5:2 E5:2 D5:1 E5:4 | r:1 F#5:2 E5:1 D5:2 C5:1 A4:3 r:2 A4:1 C5:1 D5:2 |
    E5:3 G5:3 E5:1 D5:2 C5:2 A4:1 G4:2 B4:2 | A4:8 r:2 D5:2 E5:2 F#5:2"""
HORN_ANSWERS = """
    r:16 | r:12 C5+E5+A5:1 r:1 C5+E5+A5:2 | r:16 | r:10 A4+D5+F#5:1 r:1 B4+E5+G5:1 C5+F#5+A5:3"""
CHORUS_CHORDS = f"{C_MAJOR_9} {B_MINOR_7} {A_MINOR_9} {D_9} {C_MAJOR_9} {B_MINOR_7} {F_MAJOR_7} {E_7}"
CHORUS_TUNE = """
    G5:3 B5:7 A5:2 G5:2 E5:2 | F#5:3 A5:7 r:2 D5:2 F#5:2 |
    E5:3 G5:3 B5:4 A5:2 G5:2 E5:2 | F#5:6 E5:4 r:2 E5:2 F#5:2 |
    G5:3 B5:3 D6:4 B5:2 A5:2 G5:2 | A5:3 F#5:3 D5:6 E5:2 F#5:2 |
    A5:3 G5:3 E5:4 C5:2 D5:2 E5:2 | D5:3 B4:3 G#4:6 r:4"""
HORN_BREAK = """
    E4+A4+C5:2 r:1 E4+A4+C5:1 r:2 G4+B4+D5:1 G4+C5+E5:3 r:6 | r:2 A4+C5+F#5:2 r:1 A4+C5+E5:2 F#4+A4+D5:3 r:6 |
    E4+A4+C5:2 r:1 E4+A4+C5:1 r:2 G4+B4+D5:1 G4+C5+E5:3 r:2 B4+E5+G5:4 |
    C5+F#5+A5:3 C5+F#5+A5:3 C5+F#5+A5:4 r:6"""

DRUMS = {
    "kick": beat("X..x..x...X....." + "X..x....x.X...x."),
    "snare": beat("....X..o.o..X..." * 3 + "....X..o.o..X.xx"),
    "hat": beat("XoxoXoxoXoxoXo.."),
    "open_hat": beat("..............x."),
}
GROOVE = DRUMS | {
    "bass": melody(VAMP_BASS),
    "piano": riff("0:3 r:3 0:6 r:2 0:2", VAMP),
    "clavinet": arpeggio("..2.01.2.12.0.21", "A3+E4+G4 A3+D4+F#4"),
}
CHORUS = DRUMS | {
    "crash": downbeat(8),
    "clap": beat("....x.......x..."),
    "bass": riff("0:3 0:1 r:2 12:1 r:1 7:2 0:2 r:1 12:1 7:2", "C2 B1 A1 D2 C2 B1 F1 E2"),
    "piano": riff("0:6 0:4 r:1 0:5", CHORUS_CHORDS),
    "clavinet": arpeggio("..3..2.3..3.2..1", CHORUS_CHORDS),
    "strings": riff("12:16", CHORUS_CHORDS),
    "lead": melody(CHORUS_TUNE),
}

TRACK = Track(
    tempo=104,
    swing=0.2,
    channels=CHANNELS,
    sections=(
        Section(4, GROOVE | {"crash": downbeat(4), "horns": melody(HORN_ANSWERS)}),
        Section(8, GROOVE | {"lead": melody(VERSE_TUNE), "horns": melody(HORN_ANSWERS + "| r:16" * 4)}),
        Section(8, CHORUS),
        Section(4, GROOVE | {"horns": melody(HORN_BREAK), "clap": beat("....X.......X...")}),
    ),
)
