"""Reads model files, and compiles them to rows."""

from engine.formats.openbor.models.allegiance import ALLEGIANCE_COMMANDS, blank_allegiance, read_allegiance
from engine.formats.openbor.models.compiler import ModelCompiler
from engine.formats.openbor.models.definition import Animation, Frame, Looks, ModelDefinition, Reference
from engine.formats.openbor.models.draft import COMMANDS
from engine.formats.openbor.models.reader import count_parts, read_model
from engine.formats.openbor.models.settings import ModelSettings

__all__ = [
    "ALLEGIANCE_COMMANDS",
    "COMMANDS",
    "Animation",
    "Frame",
    "Looks",
    "ModelCompiler",
    "ModelDefinition",
    "ModelSettings",
    "Reference",
    "blank_allegiance",
    "count_parts",
    "read_allegiance",
    "read_model",
]
