"""Replays: the buttons of a run, with a mark of the world after every tick. docs/saves.md has the format."""

from engine.replay.layout import CHECK_INTERVAL, FORMAT, FORMAT_VERSION
from engine.replay.playback import Replay, ReplayMismatchError
from engine.replay.recorder import Recorder

__all__ = ["CHECK_INTERVAL", "FORMAT", "FORMAT_VERSION", "Recorder", "Replay", "ReplayMismatchError"]
