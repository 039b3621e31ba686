"""What the numbers that a module's world holds become in another edition of the module."""

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING

from engine._core.openbor import codes
from engine._core.openbor.handover import ModuleHandover
from engine._core.tables import NO_INDEX
from engine.content.diagnostics import ContentError
from engine.formats.openbor.compiler import CompiledModule
from engine.formats.openbor.events import Event
from engine.formats.openbor.props import FILE_BITS
from engine.script_services.campaign import CampaignFacts
from engine.succession import Succession, follow
from scripting.revision import Revision

if TYPE_CHECKING:
    from engine.module_game import ModuleGame


def _identity(event: Event) -> Hashable:
    arrival = event.arrival
    return event.at, event.kind, arrival and (arrival.model.lower(), tuple(arrival.place))


def _animation_script(compiled: CompiledModule, model: int) -> int:
    return compiled.module_rows.model_hooks[model * codes.MODEL_HOOKS + codes.HOOK_ANIMATION]


class _Names:
    """Each method takes an old number and gives the new, or NO_INDEX."""

    def __init__(self, old: CompiledModule, new: CompiledModule, old_level: int, new_level: int) -> None:
        self._old, self._new = old, new
        self._texts = {text: number for number, text in enumerate(new.texts)}
        self._old_events = list(map(_identity, old.levels[old_level].events))
        self._new_events = list(map(_identity, new.levels[new_level].events))

    def text(self, number: int) -> int:
        return self._texts.get(self._old.texts[number], NO_INDEX)

    def track(self, number: int) -> int:
        """Those that scripts have asked for come after the module's own."""
        if number == NO_INDEX:
            return NO_INDEX
        if number >= len(self._old.tracks):
            return number - len(self._old.tracks) + len(self._new.tracks)
        old = self._old.tracks[number]
        heirs = [
            (track[1:] != old[1:], heir)
            for heir, track in enumerate(self._new.tracks)
            if (track.music and track.music.path) == (old.music and old.music.path)
        ]
        return min(heirs)[1] if heirs else NO_INDEX

    def sprite(self, number: int) -> int:
        mask, picture = divmod(number, 1 << FILE_BITS)
        files = [self._old.props.file(each) for each in (picture, mask - 1)]
        new_picture, new_mask = (file and self._new.props.source.files.find(file.path) for file in files)
        return self._new.props.sprite_number(new_picture, new_mask) if new_picture else NO_INDEX

    def steps_done(self, count: int) -> int:
        return follow(self._old_events, self._new_events, count)


class ModuleSuccession(Succession):
    def __init__(self, old: "ModuleGame", new: "ModuleGame", level: str) -> None:
        super().__init__(old, new, level)
        before, after = old.compiled, new.compiled
        self._new_models = after.models
        old_level, new_level = old.level_number(level), new.level_number(level)
        if fault := after.levels[new_level].fault:
            raise ContentError(fault)
        if len({(game.module.video.width, game.module.video.height) for game in (old, new)}) > 1:
            raise self.refusal("the size of the screen has changed")
        self.models = []
        for model in before.models:
            heir = after.model_numbers.get(model.name.lower(), NO_INDEX)
            is_fit = heir != NO_INDEX and (after.models[heir].animations or not model.animations)
            self.models.append(heir if is_fit else NO_INDEX)
        hints = {
            _animation_script(before, model): _animation_script(after, heir)
            for model, heir in enumerate(self.models)
            if heir != NO_INDEX
        }
        self.revision = Revision(before.scripts, after.scripts, hints)
        names = _Names(before, after, old_level, new_level)
        handover = self.handover = ModuleHandover(
            before.tables,
            after.tables,
            self.models,
            self.revision.kept,
            new_level,
            before.view,
            after.view,
            names,
        )
        self.repoint = handover.pointer_for
        self._old_billing = CampaignFacts(old.module, old_level).billing(None)
        self._new_billing = CampaignFacts(new.module, new_level).billing(None)

    def billing_after(self, billing: Mapping[str, int]) -> dict[str, int]:
        """What the front end or a script has set stays."""
        after = {
            key: self._new_billing[key] if value == self._old_billing[key] else value
            for key, value in billing.items()
        }
        return after | {"set": min(after["set"], after["set_count"] - 1)}

    def model_running(self, script: int) -> int:
        label = self.revision.new[script].label
        for number, model in enumerate(self._new_models):
            if any(lua and lua.label == label for lua in (model.script, model.lua_helpers)):
                return number
        return NO_INDEX
