"""Ending: a ballad in E flat major, twelve bars. Verse, then a refrain with strings."""

from art.audio import drums, instruments
from art.audio.score import Channel, Phrase, Section, Track, arpeggio, beat, melody, riff
from art.audio.tracks.band import HOUSE_BAND

CHANNELS = HOUSE_BAND | {
    "kick": Channel(drums.kick, -9),
    "rim": Channel(drums.rim, -9, pan=-0.15, reverb=0.5),
    "shaker": Channel(drums.shaker, -16, pan=0.4),
    "bass": Channel(instruments.round_bass, -10),
    "piano": Channel(instruments.electric_piano, -19, pan=-0.35, reverb=0.4),
    "harp": Channel(instruments.pluck, -16, pan=0.45, echo=0.35, reverb=0.4),
    "strings": Channel(instruments.strings, -26, pan=0.2, reverb=0.7),
    "lead": Channel(instruments.flute, -13, echo=0.2, reverb=0.45),
}

E_FLAT_MAJOR_7 = "G3+Bb3+D4+Eb4"
G_MINOR_7 = "G3+Bb3+D4+F4"
A_FLAT_MAJOR_7 = "Ab3+C4+Eb4+G4"
B_FLAT_SUSPENDED = "Ab3+Bb3+Eb4+F4"
C_MINOR_7 = "G3+Bb3+C4+Eb4"
F_MINOR_7 = "Ab3+C4+Eb4+F4"
B_FLAT_7 = "Ab3+Bb3+D4+F4"
A_FLAT_MINOR_6 = "Ab3+B3+Eb4+F4"

VERSE_CHORDS = f"""
    {E_FLAT_MAJOR_7} {G_MINOR_7} {A_FLAT_MAJOR_7} {B_FLAT_SUSPENDED}
    {E_FLAT_MAJOR_7} {C_MINOR_7} {F_MINOR_7} {B_FLAT_7}"""
VERSE_TUNE = """
    G5:6 F5:1 Eb5:1 Bb4:4 Eb5:2 G5:2 | F5:6 D5:6 Bb4:4 |
    C5:3 Eb5:3 G5:4 Ab5:2 G5:2 Eb5:2 | F5:10 r:2 Eb5:2 F5:2 |
    G5:6 F5:1 Eb5:1 Bb5:6 G5:2 | Eb5:6 G5:6 C5:4 |
    Ab5:3 G5:3 F5:4 C5:2 Eb5:2 G5:2 | F5:8 r:2 F5:2 G5:2 Bb5:2"""
REFRAIN_CHORDS = f"{A_FLAT_MAJOR_7} {G_MINOR_7} {F_MINOR_7} {A_FLAT_MINOR_6}"
REFRAIN_TUNE = (
    "C6:6 Eb6:4 C6:2 Bb5:2 Ab5:2 | Bb5:6 D6:4 Bb5:2 G5:4 | Ab5:6 C6:4 Ab5:2 G5:2 F5:2 | Eb5:6 F5:8 r:2"
)


def _backing(chords: str, roots: str) -> dict[str, Phrase]:
    return {
        "kick": beat("X......ox......."),
        "rim": beat("....x.......x..."),
        "shaker": beat("xoXoxoXoxoXoxoXo"),
        "bass": riff("0:7 0:1 7:4 12:2 7:2", roots),
        "piano": riff("0:6 0:10", chords),
        "harp": arpeggio("..0.1.2.3.2.1.2.", chords),
    }


REFRAIN = _backing(REFRAIN_CHORDS, "Ab1 G1 F1 Ab1") | {
    "strings": riff("12:16", REFRAIN_CHORDS),
    "lead": melody(REFRAIN_TUNE),
}

TRACK = Track(
    tempo=78,
    swing=0.08,
    channels=CHANNELS,
    sections=(
        Section(8, _backing(VERSE_CHORDS, "Eb2 G1 Ab1 Bb1 Eb2 C2 F1 Bb1") | {"lead": melody(VERSE_TUNE)}),
        Section(4, REFRAIN),
    ),
)
