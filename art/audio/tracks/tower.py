"""Tower: an anthem that climbs from B minor to D major, 36 bars. Opening, verse, climb, chorus twice."""

from art.audio import drums, instruments
from art.audio.score import Channel, Phrase, Section, Track, arpeggio, beat, downbeat, fill, melody, riff
from art.audio.tracks.band import HOUSE_BAND

CHANNELS = HOUSE_BAND | {
    "kick": Channel(drums.kick, -4),
    "snare": Channel(drums.snare, -5, reverb=0.4),
    "tom": Channel(drums.tom, -9, pan=-0.2, reverb=0.3),
    "bass": Channel(instruments.bass, -8, pump=0.4),
    "pluck": Channel(instruments.pluck, -15, pan=0.4, echo=0.4, reverb=0.2),
    "horns": Channel(instruments.brass, -20, pan=-0.35, reverb=0.35),
    "bell": Channel(instruments.bell, -12, pan=-0.4, echo=0.5, reverb=0.4),
    "strings": Channel(instruments.strings, -22, pan=-0.15, reverb=0.6, pump=0.4),
    "lead": Channel(instruments.wide_lead, -12, echo=0.28, reverb=0.35),
}

B_MINOR = "B3+D4+F#4"
G_MAJOR = "B3+D4+G4"
A_MAJOR = "A3+C#4+E4"
D_MAJOR = "A3+D4+F#4"
E_MINOR = "B3+E4+G4"
F_SHARP_MINOR = "A3+C#4+F#4"
F_SHARP_MAJOR = "A#3+C#4+F#4"

VERSE_CHORDS = f"{B_MINOR} {B_MINOR} {G_MAJOR} {A_MAJOR} {B_MINOR} {D_MAJOR} {E_MINOR} {F_SHARP_MAJOR}"
VERSE_TUNE = """
    B4:4 F#5:6 E5:2 D5:2 E5:2 | F#5:6 B4:6 r:2 C#5:2 | D5:4 G5:6 F#5:2 E5:2 D5:2 | E5:12 r:4 |
    B4:4 F#5:6 E5:2 D5:2 E5:2 | F#5:6 A5:6 F#5:4 | G5:6 F#5:2 E5:4 B4:4 | C#5:12 r:4"""
CLIMB_CHORDS = f"{E_MINOR} {F_SHARP_MINOR} {G_MAJOR} {A_MAJOR}"
CLIMB_TUNE = "B4:3 E5:3 G5:10 | C#5:3 F#5:3 A5:10 | D5:3 G5:3 B5:10 | C#6:8 r:2 E5:2 F#5:2 A5:2"
CHORUS_OPENING = """
    B5:10 A5:2 B5:2 D6:2 | C#6:6 A5:6 E5:4 | A5:10 F#5:2 A5:2 C#6:2 | D6:6 B5:6 F#5:4 |"""
CHORUS_QUESTION = "G5:6 B5:6 E6:4 | D6:4 C#6:4 B5:4 C#6:4 | D6:6 A5:10 | r:4 F#5:4 G5:4 A5:4"
CHORUS_ANSWER = "G5:6 B5:6 E6:4 | E6:4 C#6:4 D6:4 E6:4 | F#6:6 D6:10 | C#6:6 A#5:6 F#5:4"
CHORUS_CHORDS = f"{G_MAJOR} {A_MAJOR} {F_SHARP_MINOR} {B_MINOR} {E_MINOR} {A_MAJOR} {D_MAJOR}"
CHORUS_ROOTS = "G1 A1 F#1 B1 E2 A1 D2"

DRUMS = {
    "kick": beat("X...X...X...X..."),
    "snare": beat("....X.......X..."),
    "hat": beat("x.Xox.Xox.Xox.Xo"),
    "tom": fill("x.x.xxXX", 8),
    "crash": downbeat(8),
}


def _backing(chords: str, roots: str) -> dict[str, Phrase]:
    return DRUMS | {
        "bass": riff("0:2 0:1 0:1 0:2 0:1 0:1 0:2 0:1 0:1 12:2 0:1 12:1", roots),
        "strings": riff("0:16", chords),
        "pluck": arpeggio("0121021201210212", chords),
    }


def _chorus(last_chord: str, last_root: str, ending: str) -> dict[str, Phrase]:
    chords = f"{CHORUS_CHORDS} {last_chord}"
    return _backing(chords, f"{CHORUS_ROOTS} {last_root}") | {
        "open_hat": beat("..X...X...X...X."),
        "crash": downbeat(4),
        "horns": riff("12:3 12:3 12:2 r:8", chords),
        "lead": melody(CHORUS_OPENING + ending),
    }


OPENING_CHORDS = f"{B_MINOR} {G_MAJOR} {E_MINOR} {F_SHARP_MAJOR}"
OPENING = _backing(OPENING_CHORDS, "B1 G1 E2 F#2")
CLIMB = _backing(CLIMB_CHORDS, "E2 F#2 G2 A2") | {
    "kick": beat("X.....X........." * 2 + "X...X...X...X..." * 2),
    "snare": fill("o.o.o.o.x.x.x.x.oxoxxxxxxxXXXXXX", 4),
    "lead": melody(CLIMB_TUNE),
}

TRACK = Track(
    tempo=148,
    channels=CHANNELS,
    sections=(
        Section(
            4, OPENING | {"snare": fill("x.xx", 4), "bell": arpeggio("2.....1.....0...", OPENING_CHORDS)}
        ),
        Section(4, OPENING | {"horns": riff("12:3 12:3 12:6 12:2 12:2", OPENING_CHORDS)}),
        Section(8, _backing(VERSE_CHORDS, "B1 B1 G1 A1 B1 D2 E2 F#2") | {"lead": melody(VERSE_TUNE)}),
        Section(4, CLIMB),
        Section(8, _chorus(D_MAJOR, "D2", CHORUS_QUESTION)),
        Section(8, _chorus(F_SHARP_MAJOR, "F#2", CHORUS_ANSWER)),
    ),
)
