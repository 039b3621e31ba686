"""Reads one model file."""

from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.formats.openbor.commands import Support

# Importing these enters their commands in the table.
from engine.formats.openbor.models import appearance, frames, header, motion, sequences  # noqa: F401
from engine.formats.openbor.models.animations import close_animation
from engine.formats.openbor.models.definition import ModelDefinition
from engine.formats.openbor.models.draft import COMMANDS, Draft, FindModel
from engine.formats.openbor.models.hooks import keep_script_line
from engine.formats.openbor.models.kinds import fill_in_defaults, usual_traits
from engine.formats.openbor.models.settings import ModelSettings
from engine.formats.openbor.source import Source


def read_model(
    source: Source, asset: Asset, name: str, settings: ModelSettings, find_model: FindModel
) -> ModelDefinition:
    """Faults go to the report. `name` holds if the file gives none; `find_model` is for `subclass`."""
    blank = ModelDefinition(name, Place(asset.location), settings, usual_traits(settings))
    draft = Draft(source, blank, find_model)
    scripted: set[str] = set()
    for line in source.lines(asset):
        command = COMMANDS.find(line.command)
        if command and command.handler:
            command.handler(draft, line)
        elif command and command.support is Support.NEEDS_SCRIPTS:
            keep_script_line(draft, line)
            # One warning a file for each, as a model may have thousands of `@cmd` lines.
            if line.command not in scripted:
                scripted.add(line.command)
                COMMANDS.run(draft, line)
        else:
            COMMANDS.run(draft, line)
    close_animation(draft)
    model = draft.model
    model.animations = {name: animation for name, animation in model.animations.items() if animation.frames}
    fill_in_defaults(model)
    return model
