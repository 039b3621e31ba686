"""Title: a slow night beat in C sharp minor, twelve bars. Empty street, then the theme."""

from art.audio import drums, instruments
from art.audio.score import Channel, Phrase, Section, Track, arpeggio, beat, downbeat, melody, riff
from art.audio.tracks.band import HOUSE_BAND

CHANNELS = HOUSE_BAND | {
    "kick": Channel(drums.kick, -6),
    "snare": Channel(drums.snare, -8, reverb=0.9),
    "rim": Channel(drums.rim, -8, pan=-0.3, echo=0.5, reverb=0.4),
    "hat": Channel(drums.closed_hat, -14, pan=0.35),
    "bass": Channel(instruments.round_bass, -9),
    "pad": Channel(instruments.pad, -21, pan=-0.25, reverb=0.8, pump=0.25),
    "pluck": Channel(instruments.pluck, -16, pan=0.4, echo=0.55, reverb=0.4),
    "bell": Channel(instruments.bell, -16, pan=-0.3, echo=0.5, reverb=0.6),
    "lead": Channel(instruments.reed, -13.5, echo=0.35, reverb=0.6),
}

C_SHARP_MINOR_9 = "G#3+B3+D#4+E4"
A_MAJOR_7 = "G#3+A3+C#4+E4"
F_SHARP_MINOR_7 = "F#3+A3+C#4+E4"
G_SHARP_MINOR_7 = "F#3+G#3+B3+D#4"
G_SHARP_7 = "F#3+G#3+C4+D#4"

QUESTION = """
    r:2 G#4:2 C#5:2 D#5:2 E5:6 D#5:1 B4:1 | C#5:10 r:2 E5:2 F#5:2 |
    G#5:3 F#5:3 E5:2 C#5:6 E5:2 | D#5:12 r:4"""
ANSWER = """
    r:2 G#4:2 C#5:2 D#5:2 E5:4 G#5:2 B5:2 | A5:3 G#5:7 r:2 E5:2 G#5:2 |
    F#5:6 E5:2 C#5:4 A4:4 | G#4:4 D#5:4 C5:6 r:2"""


def _street(last_chord: str) -> dict[str, Phrase]:
    chords = f"{C_SHARP_MINOR_9} {A_MAJOR_7} {F_SHARP_MINOR_7} {last_chord}"
    return {
        "kick": beat("X..o............"),
        "rim": beat("............x..."),
        "bass": riff("0:10 0:4 7:2", "C#2 A1 F#1 G#1"),
        "pad": riff("0:16", chords),
        "pluck": arpeggio("0.2.3.1.0.3.2.1.", chords),
    }


BEAT = {
    "kick": beat("X......x..X....."),
    "snare": beat("....X.......X..."),
    "hat": beat("x.o.x.oox.o.x.ox"),
}
BELLS = "G#5:6 E5:6 D#5:4 | C#5:16 | A5:6 F#5:6 E5:4 | D#5:16"

TRACK = Track(
    tempo=86,
    swing=0.1,
    channels=CHANNELS,
    sections=(
        Section(4, _street(G_SHARP_MINOR_7) | {"bell": melody(BELLS)}),
        Section(4, _street(G_SHARP_MINOR_7) | BEAT | {"lead": melody(QUESTION), "crash": downbeat(4)}),
        Section(4, _street(G_SHARP_7) | BEAT | {"lead": melody(ANSWER)}),
    ),
)
