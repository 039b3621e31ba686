"""Translates a module's OpenBOR Script, and fills the tables that say when each script runs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from engine._core.openbor import codes
from engine._core.tables import NO_INDEX
from engine.content.compiler import Numbering, Rows
from engine.content.definitions import Script
from engine.content.diagnostics import Place
from engine.formats.openbor.constants import DEPTHS, script_constants
from engine.formats.openbor.functions import FUNCTIONS
from engine.formats.openbor.hooks import piece_of
from engine.formats.openbor.levels import LevelDefinition
from engine.formats.openbor.models import ModelDefinition
from engine.formats.openbor.module import Module
from engine.formats.openbor.text import Line
from scripting.builtins import catalogue
from scripting.openbor import Catalogue, Piece, Section, Translation

if TYPE_CHECKING:
    from engine.formats.openbor.compiler import ModuleRows
    from scripting.openbor.translator import Translator

EVERY_ANIMATION = -1


@cache
def offer() -> Catalogue:
    """What scripts may call and name."""
    from engine._core.openbor.script.declared import FAMILIES, PROPERTIES, sure_reads

    event_locals = codes.named("LOCAL_")
    return catalogue(PROPERTIES, FAMILIES, script_constants(), DEPTHS, event_locals, FUNCTIONS, sure_reads())


def _section(animation: int, frame: int, line: Line) -> Section:
    file, number = line.place.file, line.place.line or 1
    if line.command == "@cmd":
        return Section(animation, frame, Piece(" ".join(line.words), file, number), tuple(line.words[1:]))
    return Section(animation, None, Piece(line.script, file, number))


class ScriptCompiler:
    """Give it the models, once their rows are made, and then the levels, each in the order of its number."""

    def __init__(
        self, module: Module, rows: Rows, module_rows: "ModuleRows", scripts: Numbering[Script]
    ) -> None:
        self._module = module
        self._rows = rows
        self._tables = module_rows
        self._scripts = scripts
        self._numbers: dict[Translation, int] = {}
        self._is_needed = True
        module_rows.scripted_frames = [NO_INDEX] * len(rows.frames)
        module_rows.hears_held_keys = module.scripts.hears_held_keys

    @cached_property
    def _translator(self) -> "Translator":
        from scripting.openbor.translator import Translator

        return Translator(offer(), self._read, self._tell, self._module.source.reading.memo)

    def _read(self, path: str) -> tuple[str, str] | None:
        asset = self._module.source.find(path)
        return (asset.location, piece_of(self._module.source, asset).text) if asset else None

    def _tell(self, severity: str, file: str, line: int, message: str) -> None:
        """As with a model's other faults, those of one that nothing uses do not stop the game."""
        report = self._module.source.report
        tell = report.error if severity == "error" and self._is_needed else report.warning
        tell(Place(file, line), message)

    def _number(self, translation: Translation | None, helpers: Script | None = None) -> int:
        if translation is None or not translation.functions:
            return NO_INDEX
        if translation not in self._numbers:
            self._scripts(helpers)
            script = Script(translation.label, translation.source, {}, translation, helpers)
            self._numbers[translation] = self._scripts(script)
        return self._numbers[translation]

    def _hook(self, piece: Piece | None) -> int:
        return self._number(self._translator.translate(piece)) if piece else NO_INDEX

    def add_models(self, models: Sequence[ModelDefinition]) -> None:
        """Those in use go first, since a fault in a shared file is told only once."""
        hooks: dict[int, list[int]] = {}
        for is_needed in (True, False):
            self._is_needed = is_needed
            for number, model in enumerate(models):
                if (model.name in self._module.models_used) is is_needed:
                    hooks[number] = [NO_INDEX] * codes.MODEL_HOOKS
                    for hook, piece in sorted(model.hooks.items()):
                        hooks[number][hook] = self._hook(piece)
                    hooks[number][codes.HOOK_ANIMATION] = self._animation_script(number, model)
        self._is_needed = True
        for number, model in enumerate(models):
            self._tables.model_hooks += hooks[number]
            self._tables.watches_frames.append(bool(model.script_lines) or self._defines_main(model))

    def _defines_main(self, model: ModelDefinition) -> bool:
        """OpenBOR tolerates that in an `animationscript`, and runs it on every frame."""
        return bool(model.frame_helpers) and self._translator.defines_main(model.frame_helpers)

    def _sections(self, number: int, model: ModelDefinition) -> Iterator[Section]:
        """Marks the frames that they act on."""
        yield from (_section(EVERY_ANIMATION, 0, line) for line in model.script_lines)
        for handle, animation in enumerate(model.animations.values(), self._first_animation(number)):
            first, count = self._rows.animations[handle]["first_frame"], len(animation.frames)
            marked = {frame for frame, _ in animation.script_lines if frame < count}
            has_block = any(line.command != "@cmd" for _, line in animation.script_lines)
            for frame in range(count) if has_block else marked:
                self._tables.scripted_frames[first + frame] = number
            yield from (_section(handle, frame, line) for frame, line in animation.script_lines)

    def _first_animation(self, model: int) -> int:
        return int(self._rows.models[model]["first_animation"])

    def _animation_script(self, number: int, model: ModelDefinition) -> int:
        sections = list(self._sections(number, model))
        if not (sections or model.frame_helpers):
            return NO_INDEX
        translation = self._translator.translate_animation(
            model.frame_helpers, sections, bool(model.lua_helpers), self._module.scripts.stops_after_cmd
        )
        return self._number(translation, model.lua_helpers)

    def add_levels(self, levels: Sequence[LevelDefinition]) -> None:
        for level in levels:
            self._add_moments(level.scripts)
            self._tables.arrival_hooks += [
                self._hook(event.script) for event in level.events if event.arrival
            ]
        self._add_moments(self._module.scripts.hooks)

    def _add_moments(self, hooks: Mapping[int, Piece]) -> None:
        self._tables.moment_hooks += [self._hook(hooks.get(moment)) for moment in range(codes.MOMENTS)]
