"""The house band: channels that tracks share."""

from art.audio import instruments
from art.audio.score import Channel

HOUSE_BAND = {
    "kick": Channel(instruments.kick, -3),
    "clap": Channel(instruments.clap, -5.5, reverb=0.3),
    "snare": Channel(instruments.snare, -8, pan=-0.1, reverb=0.25),
    "hat": Channel(instruments.closed_hat, -11, pan=0.35),
    "open_hat": Channel(instruments.open_hat, -13, pan=-0.25),
    "crash": Channel(instruments.crash, -14, pan=0.2, reverb=0.3),
    "bass": Channel(instruments.bass, -7, pump=0.35),
    "stab": Channel(instruments.stab, -15, pan=-0.25, echo=0.2, reverb=0.3),
    "pad": Channel(instruments.pad, -24, pan=0.25, reverb=0.6, pump=0.6),
    "bell": Channel(instruments.bell, -20, pan=0.45, echo=0.4, reverb=0.3),
    "lead": Channel(instruments.lead, -11.5, echo=0.25, reverb=0.25),
}
