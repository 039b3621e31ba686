"""Has the bot play one level over many seeds, and sums up how it fared."""

from engine.trials.figures import Estimate, Findings, Source
from engine.trials.playing import Trial, play_trial, play_trials

__all__ = ["Estimate", "Findings", "Source", "Trial", "play_trial", "play_trials"]
