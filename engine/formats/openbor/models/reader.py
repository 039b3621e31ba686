"""Reads one model file."""

from collections.abc import Sized

from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.formats.openbor import limits

# Importing these enters their commands in the table.
from engine.formats.openbor.models import appearance, frames, header, hooks, motion, sequences  # noqa: F401
from engine.formats.openbor.models.animations import close_animation
from engine.formats.openbor.models.definition import ModelDefinition
from engine.formats.openbor.models.draft import COMMANDS, Draft, FindModel
from engine.formats.openbor.models.kinds import fill_in_defaults, usual_traits
from engine.formats.openbor.models.settings import ModelSettings
from engine.formats.openbor.source import Source


def read_model(
    source: Source, asset: Asset, name: str, settings: ModelSettings, find_model: FindModel
) -> ModelDefinition:
    """Faults go to the report. `name` holds if the file gives none; `find_model` is for `subclass`."""
    blank = ModelDefinition(name, Place(asset.location), settings, usual_traits(settings))
    draft = Draft(source, blank, find_model)
    lines = list(source.lines(asset))
    if not lines:
        source.report.warning(
            blank.place, "the model file has no commands; restore it, or remove it from models.txt"
        )
    for line in lines:
        COMMANDS.run(draft, line)
    close_animation(draft)
    model = draft.model
    model.animations = {name: animation for name, animation in model.animations.items() if animation.frames}
    fill_in_defaults(model)
    return model


def count_parts(model: ModelDefinition, totals: limits.Totals) -> None:
    """What a subclass inherits is compiled again, and so counts again."""
    animations = model.animations.values()
    lists: list[Sized] = [model.sequences, model.colours, model.weapons, model.references, model.script_lines]
    lists += [model.defenses, model.offenses, *(each.script_lines for each in animations)]
    totals.add(limits.ANIMATIONS, len(animations), model.place)
    totals.add(limits.FRAMES, sum(len(each.frames) for each in animations), model.place)
    totals.add(limits.BOXES, model.box_count, model.place)
    totals.add(limits.ACCESSORIES, sum(map(len, lists)), model.place)
    totals.add(limits.SLOTS, 1 + max((each.slot for each in animations), default=0), model.place)
