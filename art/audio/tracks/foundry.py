"""Foundry: industrial techno in D phrygian, 32 bars. Machines, riff, shutdown, theme, machines."""

from art.audio import drums, instruments
from art.audio.score import Channel, Section, Track, arpeggio, beat, downbeat, fill, melody, riff
from art.audio.tracks.band import HOUSE_BAND

CHANNELS = HOUSE_BAND | {
    "kick": Channel(drums.hard_kick, -6, reverb=0.08),
    "anvil": Channel(drums.anvil, -12, pan=-0.4, echo=0.25, reverb=0.4),
    "steam": Channel(drums.steam, -15, pan=0.5, reverb=0.3),
    "tom": Channel(drums.tom, -11, pan=0.2, reverb=0.2),
    "bass": Channel(instruments.acid_bass, -9, pump=0.5),
    "pluck": Channel(instruments.pluck, -16, pan=0.4, echo=0.45),
    "stab": Channel(instruments.brass, -19, pan=-0.3, echo=0.35, reverb=0.3),
    "strings": Channel(instruments.strings, -24, reverb=0.6, pump=0.7),
    "lead": Channel(instruments.fuzz_lead, -12.5, echo=0.3, reverb=0.25),
}

ACID_LINE = """
    D2:1 D2:1 D3:2 D2:1 Eb2:2 D2:1 D2:1 C3:2 D2:1 F2:2 Eb2:2 |
    D2:1 D2:1 D3:2 D2:1 Eb2:2 D2:1 D2:1 A2:1 D2:1 Eb3:3 C3:2"""
ROLLING_BASS = "0:1 0:1 12:2 0:1 0:1 12:1 0:2 0:1 12:2 0:1 7:1 12:2"
RIFF_TUNE = """
    D5:3 D5:3 Eb5:2 D5:2 r:2 A4:2 C5:2 | D5:3 F5:3 Eb5:2 D5:4 r:4 |
    D5:3 D5:3 Eb5:2 D5:2 r:2 F5:2 G5:2 | A5:3 G5:3 Eb5:2 F5:2 Eb5:2 C5:4 |
    D5:3 D5:3 Eb5:2 D5:2 r:2 A4:2 C5:2 | D5:3 F5:3 Eb5:2 D5:4 r:4 |
    A5:3 A5:3 Bb5:2 A5:3 G5:3 F5:2 | Eb5:3 F5:3 Eb5:2 D5:8"""
THEME_CHORDS = "G3+Bb3+D4 G3+Bb3+Eb4 A3+D4+F4 A3+D4+F4 Bb3+D4+F4 G3+C4+Eb4 G3+Bb3+Eb4 G3+Bb3+Eb4"
THEME_TUNE = """
    G5:6 D5:6 G5:2 A5:2 | Bb5:6 G5:6 Eb5:4 | F5:3 G5:3 A5:10 | r:4 D5:2 F5:2 A5:4 C6:4 |
    Bb5:6 F5:6 Bb5:2 A5:2 | G5:6 Eb5:6 C5:4 | Eb5:3 G5:3 Bb5:6 A5:2 G5:2 | F5:6 Eb5:10"""
SHUTDOWN_CHORDS = "A3+D4+F4 G3+Bb3+Eb4 A3+D4+F4 G3+C4+Eb4"
PISTONS = "0120120120120101"

MACHINES = {
    "kick": beat("X...X...X...X..." * 3 + "X...X...X..xX.x."),
    "hat": beat("xoXoxoXoxoXoxoXx"),
    "anvil": beat("....X......x..o." + "....X..o..x....."),
    "steam": fill("X...", 2),
    "bass": melody(ACID_LINE),
}
FULL_SHIFT = MACHINES | {
    "crash": downbeat(8),
    "clap": beat("....X.......X..."),
    "open_hat": beat("..X...X...X...X."),
    "tom": fill("x.xx.xXX", 4),
}
CLANKING = {"stab": melody("r:3 D4+A4+D5:1 r:2 D4+A4+D5:1 r:9 | r:3 D4+A4+D5:1 r:7 Eb4+Bb4+Eb5:3 r:2")}
WHIRRING = {"pluck": arpeggio(PISTONS, "D4+A4+D5 D4+A4+Eb5")}
SHUTDOWN = {
    "crash": downbeat(4),
    "anvil": MACHINES["anvil"],
    "steam": downbeat(1),
    "snare": fill("o...o...o.o.o.o.ooooxoxoxxxxXXXX", 4),
    "bass": riff("0:6 0:6 0:4", "D2 Eb2 D2 C2"),
    "strings": riff("0:16", SHUTDOWN_CHORDS),
    "pluck": arpeggio(PISTONS, SHUTDOWN_CHORDS),
}
THEME = FULL_SHIFT | {
    "bass": riff(ROLLING_BASS, "G1 Eb2 D2 D2 Bb1 C2 Eb2 Eb2"),
    "strings": riff("0:16", THEME_CHORDS),
    "pluck": arpeggio(PISTONS, THEME_CHORDS),
    "lead": melody(THEME_TUNE),
}

TRACK = Track(
    tempo=136,
    channels=CHANNELS,
    sections=(
        Section(4, MACHINES | {"crash": downbeat(4)}),
        Section(4, FULL_SHIFT | CLANKING),
        Section(8, FULL_SHIFT | {"lead": melody(RIFF_TUNE)}),
        Section(4, SHUTDOWN),
        Section(8, THEME),
        Section(4, FULL_SHIFT | CLANKING | WHIRRING),
    ),
)
