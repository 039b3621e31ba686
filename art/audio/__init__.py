"""Sound effects and music, synthesised from two-operator FM and filtered noise.

Effects are recipes in `effects`. Tunes are data in `tracks`, written in the notation of `score` and played
by `sequencer`. Music is kept well below the hits, so the two need no balancing at run time.
"""

from art.audio import sequencer
from art.audio.effects import EFFECTS
from art.audio.files import write_ogg, write_wav
from art.audio.synth import decibels, finished, rms
from art.audio.tracks import JINGLES, LOOPS
from art.paths import CLASSIC

JINGLE_PEAK_DB = -6
MUSIC_RMS_DB = -23


def build() -> None:
    """Write every effect, jingle and music loop."""
    sounds = CLASSIC / "Sounds"
    for name, (recipe, peak_db) in EFFECTS.items():
        write_wav(sounds / f"{name}.wav", finished(recipe(), peak_db))
    for name, track in JINGLES.items():
        write_wav(sounds / f"{name}.wav", finished(sequencer.play_once(track).mean(axis=0), JINGLE_PEAK_DB))
    for name, track in LOOPS.items():
        loop = sequencer.play_loop(track)
        write_ogg(CLASSIC / "Music" / f"{name}.ogg", loop * decibels(MUSIC_RMS_DB) / rms(loop))
