"""Boss: breakbeats in G minor, soured by the tritone, 28 bars. Ostinato, theme, chase, rising alarm."""

from art.audio import drums, instruments
from art.audio.score import Channel, Section, Track, arpeggio, beat, downbeat, fill, melody, riff
from art.audio.tracks.band import HOUSE_BAND

CHANNELS = HOUSE_BAND | {
    "snare": Channel(drums.snare, -3.5, reverb=0.25),
    "tom": Channel(drums.tom, -8, pan=0.25, reverb=0.3),
    "bass": Channel(instruments.bass, -7),
    "pluck": Channel(instruments.pluck, -16, pan=0.45, echo=0.25),
    "horns": Channel(instruments.brass, -18.5, pan=-0.3, reverb=0.4),
    "strings": Channel(instruments.strings, -23, pan=0.2, reverb=0.5),
    "lead": Channel(instruments.lead, -9.5, echo=0.18, reverb=0.25),
}

OSTINATO = """
    G1:2 G1:1 G2:2 G1:1 Bb1:2 G1:2 Db2:2 C2:2 Bb1:2 | G1:2 G1:1 G2:2 G1:1 Bb1:2 G1:2 Ab1:3 F#1:3"""
BLOWS = "G3+D4+G4:3 G3+D4+G4:2 r:11 | r:10 Ab3+Eb4+Ab4:3 F#3+Db4+F#4:3"
THEME_TUNE = """
    G4:3 Bb4:3 D5:4 Db5:6 | D5:2 r:1 D5:1 r:2 G5:4 Eb5:3 Db5:3 | D5:10 Db5:2 C5:2 Bb4:2 | G4:8 r:8 |
    G5:3 Bb5:3 D6:4 Db6:6 | D6:2 r:1 Bb5:1 r:2 G5:4 Ab5:3 F#5:3 | G5:10 F5:2 Eb5:2 Db5:2 | D5:8 r:8"""
CHASE_CHORDS = "G3+C4+Eb4 G3+C4+Eb4 G3+Bb3+D4 G3+Bb3+D4 Ab3+C4+Eb4 Ab3+C4+Eb4 F#3+A3+D4 F#3+A3+C4"
CHASE_TUNE = """
    Eb5:3 D5:3 C5:2 G5:8 | r:2 G5:2 Ab5:2 G5:2 C6:4 Eb5:4 |
    D5:3 C5:3 Bb4:2 G5:8 | r:2 G5:2 A5:2 G5:2 Bb5:4 D5:4 |
    Eb5:3 Ab5:3 C6:6 Bb5:2 Ab5:2 | G5:3 Ab5:3 Eb6:10 | D6:6 A5:6 F#5:4 | Eb5:2 F#5:2 A5:2 C6:2 Eb6:4 D6:4"""
ALARM_CHORDS = "G4+Bb4+Db5 Ab4+B4+D5 A4+C5+Eb5 A4+D5+F#5"

DRUMS = {
    "kick": beat("X..x..x...X....." + "X..x......X..X.."),
    "snare": beat("....X..o.o..X..o" + "....X..o.x..X.ox"),
    "hat": beat("X.xoX.x.X.xoX.xo"),
    "tom": fill("XxxXxx", 4),
    "crash": downbeat(4),
}
STALKING = DRUMS | {"bass": melody(OSTINATO), "horns": melody(BLOWS)}
NERVES = {"pluck": arpeggio("2010201020102012", "G4+Bb4+D5")}
CHASE = DRUMS | {
    "bass": riff("0:2 0:1 12:2 0:1 0:2 12:2 0:2 0:1 0:1 12:2", "C2 C2 G1 G1 Ab1 Ab1 D2 D2"),
    "open_hat": beat("..x...x...x...x."),
    "strings": riff("12:16", CHASE_CHORDS),
    "horns": riff("0:3 0:2 r:11", CHASE_CHORDS),
    "lead": melody(CHASE_TUNE),
}
ALARM = DRUMS | {
    "bass": riff("0:2 0:1 0:2 0:1 0:2 0:2 0:2 12:2 0:2", "G1 Ab1 A1 D2"),
    "strings": riff("0:16", ALARM_CHORDS),
    "pluck": arpeggio("0120120120120121", ALARM_CHORDS),
}
LAST_WARNING = {
    "kick": beat("X...X...X...X..."),
    "snare": beat("....X.......X..." * 2 + "x.x.x.x.x.x.x.x.xxxxxxxxXXXXXXXX"),
    "horns": riff("0:3 0:3 0:4 0:3 0:3", ALARM_CHORDS),
}

TRACK = Track(
    tempo=166,
    channels=CHANNELS,
    sections=(
        Section(4, STALKING | NERVES),
        Section(8, STALKING | {"lead": melody(THEME_TUNE)}),
        Section(8, CHASE),
        Section(4, ALARM),
        Section(4, ALARM | LAST_WARNING),
    ),
)
