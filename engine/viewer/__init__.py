"""An entity's animations and their frame data, alike for packs and modules. It needs no display."""

from engine.viewer.finding import locate, study
from engine.viewer.subject import Clip, Subject

__all__ = ["Clip", "Subject", "locate", "study"]
