"""What the numbers that a world holds become in another edition of its game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from engine._core.classic.handover import PackHandover
from engine._core.handover import Handover
from engine._core.tables import NO_INDEX
from engine.content.compiler import CompiledGame
from engine.content.definitions import Model
from engine.content.diagnostics import ContentError, Place
from scripting.revision import Revision

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game
    from engine.pack_game import PackGame


def follow(old: Sequence[Hashable], new: Sequence[Hashable], done: int) -> int:
    """How many items of an edited list are done, when `done` of the old one were.

    What was put in right behind them is still to come.
    """
    if old[:done] == new[:done]:
        return done
    for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        if old_start < done <= old_end:
            return min(new_start + done - old_start, new_end)
    return len(new)


class Succession(ABC):
    """For a world in the level of that name. Raises ContentError if the new game has no place for one."""

    handover: Handover
    revision: Revision
    models: list[int]
    """New numbers by the old, with NO_INDEX for those that have gone."""
    repoint: "Callable[[int], int] | None" = None
    """For the pointers that scripts hold."""

    def __init__(self, old: "Game", new: "Game", level: str) -> None:
        self.editions = old, new, level
        if level and level not in new.levels:
            raise self.refusal(f"the level '{level}' is being played, and the game no longer has it")

    def refusal(self, reason: str) -> ContentError:
        return ContentError.at(Place(str(self.editions[1].path)), f"{reason}; put it back, or start again")

    @abstractmethod
    def model_running(self, script: int) -> int:
        """A model that uses a Lua script, or NO_INDEX. Both are new numbers."""


def _nature(model: Model) -> str:
    """An entity cannot go on as a model of another, whose modes would mean something else."""
    return model.item.kind if model.role == "item" else "effect" if model.role == "effect" else "fighter"


def _identities(compiled: CompiledGame) -> list[tuple[str, int]]:
    """Each model's name, and its rank among those of that name. The one that the plain name means is 0."""
    others: dict[str, int] = {}
    public = set(compiled.model_numbers.values())
    found = []
    for number, model in enumerate(compiled.models):
        name = model.name.lower()
        others[name] = others.get(name, 0) + (number not in public)
        found.append((name, 0 if number in public else others[name]))
    return found


class PackSuccession(Succession):
    def __init__(self, old: "PackGame", new: "PackGame", level: str) -> None:
        super().__init__(old, new, level)
        before, after = old.compiled, new.compiled
        self._new_models = after.models
        numbers = {identity: number for number, identity in enumerate(_identities(after))}
        self.models = []
        for model, (name, rank) in zip(before.models, _identities(before), strict=True):
            heir = numbers.get((name, rank), numbers.get((name, 0), NO_INDEX))
            is_fit = heir != NO_INDEX and _nature(after.models[heir]) == _nature(model)
            self.models.append(heir if is_fit else NO_INDEX)
        old_level, new_level = ([each.name for each in side.levels].index(level) for side in (before, after))
        self._old_waves, self._new_waves = before.levels[old_level].waves, after.levels[new_level].waves
        self.revision = Revision(before.scripts, after.scripts)
        palette_counts = [len(model.palettes) for model in after.models]
        self.handover = PackHandover(
            before.tables,
            after.tables,
            self.models,
            self.revision.kept,
            new_level,
            self._follow_waves,
            palette_counts,
        )

    def _follow_waves(self, wave: int, is_begun: bool, next_spawn: int) -> tuple[int, bool, int]:
        """Waves go by where they begin."""
        old, new = ([each.at for each in waves] for waves in (self._old_waves, self._new_waves))
        finished = follow(old, new, wave)
        if not is_begun or (begun := follow(old, new, wave + 1)) == finished:
            return finished, False, 0
        spawns = self._old_waves[wave].spawns, self._new_waves[begun - 1].spawns
        return begun - 1, True, follow(*spawns, next_spawn)

    def model_running(self, script: int) -> int:
        label = self.revision.new[script].label
        for number, model in enumerate(self._new_models):
            hooks = [model.ai_script, *(animation.script for animation in model.animations if animation)]
            if any(hook and hook.label == label for hook in hooks):
                return number
        return NO_INDEX
