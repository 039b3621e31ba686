"""Short tunes that play once."""

from art.audio.score import BAR, Section, Track, beat, melody
from art.audio.tracks.band import HOUSE_BAND

# Climbs through D flat and E flat into F major.
STAGE_CLEAR = Track(
    tempo=168,
    channels=HOUSE_BAND,
    sections=(
        Section(
            2,
            {
                "lead": melody("Ab4:2 Db5:2 F5:2 Ab5:2 G5:2 Eb5:2 G5:2 Bb5:2 | A5:1 Bb5:1 C6:9 r:5"),
                "stab": melody(
                    "Ab3+Db4+F4:3 Ab3+Db4+F4:3 r:2 Bb3+Eb4+G4:3 Bb3+Eb4+G4:3 r:2 | C4+F4+A4:12 r:4"
                ),
                "bell": melody("r:16 | r:2 F5:1 A5:1 C6:1 F6:4 r:7"),
                "bass": melody("Db2:3 Db2:3 Db3:2 Eb2:3 Eb2:3 Eb3:2 | F2:12 r:4"),
                "kick": beat("X...X...X...X...X".ljust(2 * BAR, ".")),
                "snare": beat("....x.....oxxxXX".ljust(2 * BAR, ".")),
                "crash": beat("." * BAR + "X".ljust(BAR, ".")),
            },
        ),
    ),
)

# Sinks through B flat minor and C into F minor.
GAME_OVER = Track(
    tempo=152,
    channels=HOUSE_BAND,
    sections=(
        Section(
            2,
            {
                "lead": melody("F5:3 Db5:3 Bb4:2 C5:3 G4:3 E4:2 | F4:10 r:6"),
                "stab": melody("Bb3+Db4+F4:8 G3+Bb3+E4:8 | F3+Ab3+C4:12 r:4"),
                "pad": melody("r:16 | Ab3+C4+F4:9 r:7"),
                "bass": melody("Bb1:8 C2:8 | F1:12 r:4"),
                "kick": beat("x.......x.......X".ljust(2 * BAR, ".")),
            },
        ),
    ),
)
