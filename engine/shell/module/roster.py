"""Whom a player may choose, and in which colours."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

from engine.formats.openbor.campaigns import LevelSet
from engine.formats.openbor.module import Module
from engine.shell.devices import Presses

Option = TypeVar("Option")


class Choice(NamedTuple):
    name: str
    palette: int = 0


def _turn(options: Sequence[Option], current: Option | None, step: int, taken: Collection[Option]) -> Option:
    """The next that is not taken, or the very next if all are."""
    start = options.index(current) + step if current in options else 0
    in_turn = [options[(start + step * count) % len(options)] for count in range(len(options))]
    return next((option for option in in_turn if option not in taken), in_turn[0])


class Roster:
    """Each method's `others` are the choices of the other players, for `nosame`."""

    def __init__(self, module: Module, rules: LevelSet, completions: int) -> None:
        self._every_model = module.models
        self._know(set(module.players))
        self._rules = rules
        self._completions = completions
        self._has_colours = bool(module.rules.colourselect)
        self.offered = list(module.first_players)
        """Locked ones included."""

    def _know(self, names: set[str]) -> None:
        self._models = {model.name: model for model in self._every_model if model.name in names}
        self._spellings = {name.lower(): name for name in self._models}

    def spell(self, name: str) -> str | None:
        """A player's name as its model has it."""
        return self._spellings.get(name.lower())

    def amend(self, allowed: Iterable[str] | None, loaded: Iterable[str] = ()) -> None:
        """Adds `loaded` to the offer, unless `allowed` replaces it."""
        wanted = {self.spell(name) for name in ([*self.offered, *loaded] if allowed is None else allowed)}
        self.offered = [name for name in self._models if name in wanted] or self.offered

    def offer(self, name: str, is_offered: bool) -> None:
        """As a script asks, even for a player that nothing else loads. The last one stays on offer."""
        self._know({name, *self._models})
        self.amend([each for each in self.offered if each != name] + [name] * is_offered)

    @property
    def names(self) -> list[str]:
        def is_unlocked(name: str) -> bool:
            model = self._models[name]
            is_hidden = model.secret and not self._rules.completions_needed
            return not is_hidden and model.clears_needed <= self._completions

        return list(filter(is_unlocked, self.offered)) or self.offered or list(self._models)

    def _recolour(self, name: str, palette: int | None, step: int, others: Collection[Choice]) -> Choice:
        if not self._has_colours:
            return Choice(name)
        taken = [each.palette for each in others if each.name == name and self._rules.forbids_same_palette]
        return Choice(name, _turn(self._models[name].pickable_palettes, palette, step, taken))

    def _change(self, name: str | None, step: int, others: Collection[Choice]) -> Choice:
        taken = [each.name for each in others if self._rules.forbids_same_model]
        return self._recolour(_turn(self.names, name, step, taken), None, 1, others)

    def first(self, others: Collection[Choice]) -> Choice:
        return self._change(None, 1, others)

    def steer(self, choice: Choice, presses: Presses, others: Collection[Choice]) -> Choice:
        """Left and right change the model; up and down, its colours."""
        if presses.across:
            return self._change(choice.name, presses.across, others)
        return self._recolour(*choice, -presses.down, others) if presses.down else choice
