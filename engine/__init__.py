"""Beltline's public Python API. Start with `load()`."""

import importlib.util

if importlib.util.find_spec("engine._core.simulation") is None:
    raise ImportError(
        "Beltline's compiled core is missing. In the repository root this source folder hides an installed "
        "Beltline: run `make install` and use .venv/bin/python, or start Python from another folder."
    )

from engine._core.latch import WorldBusyError
from engine.bot import Bot
from engine.buttons import Button
from engine.content.diagnostics import ContentError, Diagnostic
from engine.content.files import Asset
from engine.entity import Box, Entity, EntityGoneError
from engine.game import DIFFICULTIES, Game, load
from engine.records import Carry, Event, LogLine, Profile, Seat, Setup, Snapshot
from engine.world import World
from scripting import ScriptLimitError, ScriptMemoryError

__all__ = [
    "DIFFICULTIES",
    "Asset",
    "Bot",
    "Box",
    "Button",
    "Carry",
    "ContentError",
    "Diagnostic",
    "Entity",
    "EntityGoneError",
    "Event",
    "Game",
    "LogLine",
    "Profile",
    "ScriptLimitError",
    "ScriptMemoryError",
    "Seat",
    "Setup",
    "Snapshot",
    "World",
    "WorldBusyError",
    "load",
]
