"""The house band: channels that tracks share."""

from art.audio import drums, instruments
from art.audio.score import Channel

HOUSE_BAND = {
    "kick": Channel(drums.kick, -3),
    "clap": Channel(drums.clap, -5.5, reverb=0.3),
    "snare": Channel(drums.snare, -8, pan=-0.1, reverb=0.25),
    "hat": Channel(drums.closed_hat, -11, pan=0.35),
    "open_hat": Channel(drums.open_hat, -13, pan=-0.25),
    "crash": Channel(drums.crash, -14, pan=0.2, reverb=0.3),
    "bass": Channel(instruments.bass, -7, pump=0.35),
    "stab": Channel(instruments.stab, -15, pan=-0.25, echo=0.2, reverb=0.3),
    "pad": Channel(instruments.pad, -24, pan=0.25, reverb=0.6, pump=0.6),
    "bell": Channel(instruments.bell, -20, pan=0.45, echo=0.4, reverb=0.3),
    "lead": Channel(instruments.lead, -11.5, echo=0.25, reverb=0.25),
}
