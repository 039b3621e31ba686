"""Reads every model that `models.txt` lists, and decides whose faults stop the game.

OpenBOR reads a `know` model only when something asks for it, so finished games carry broken ones.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path

from engine._core.openbor import codes
from engine.content.diagnostics import MOST_IN_A_FILE, Diagnostic, Place
from engine.content.files import Asset
from engine.formats.openbor import limits, slips
from engine.formats.openbor.hooks import filled_in
from engine.formats.openbor.models import ModelDefinition, count_parts, read_model
from engine.formats.openbor.rules import Listing, ModelList
from engine.formats.openbor.source import HeldErrors, Source


@dataclass(eq=False)
class _Member:
    listing: Listing
    name: str
    asset: Asset | None
    errors: HeldErrors
    at_boot: bool
    is_read: bool = False
    model: ModelDefinition | None = None
    """None until it has been read, and if it is unusable."""
    written: ModelDefinition | None = None
    """The same, without the text of its script files."""
    needs: dict["_Member", None] = field(default_factory=dict)
    """What OpenBOR loads along with it."""


class RosterSource(Source):
    """For a file that names models. What it learns of them are steps of the memo too."""

    def __init__(self, source: Source, report: HeldErrors, roster: "Roster") -> None:
        vars(self).update(vars(source.reporting_to(report)))
        self._roster = roster

    def parent(self, name: str) -> ModelDefinition | None:
        """The model to make a subclass of."""
        return self.reading.memo.ask(RosterSource._parent, self, name)

    def complaint(self, name: str) -> str | None:
        """None if there is such a model."""
        return self.reading.memo.ask(RosterSource._complaint, self, name)

    def _parent(self, name: str) -> ModelDefinition | None:
        return self._roster.as_written(name)

    def _complaint(self, name: str) -> str | None:
        return None if self._roster.knows(name) else self._roster.complaint(name)


def _with_scripts(source: Source, model: ModelDefinition) -> ModelDefinition:
    if not (model.hooks or model.frame_helpers):
        return model
    hooks = {hook: filled_in(source, piece) for hook, piece in model.hooks.items()}
    return replace(
        model, hooks=hooks, frame_helpers=[filled_in(source, each) for each in model.frame_helpers]
    )


class Roster:
    def __init__(self, source: Source, model_list: ModelList) -> None:
        self._source = source
        self._settings = model_list.settings
        self._members: dict[str, _Member] = {}
        self._heirs_waiting = 0
        """Models whose reading has stopped at a `subclass`, until their parent is read."""
        for listing in model_list.listings:
            self._enrol(listing)
        self._names = tuple(member.name for member in self._members.values())
        self._own_names = {each.listing.name.lower(): each.name for each in reversed(self._members.values())}
        self._readable_names = {slips.readable(name).lower() for name in self._names}
        for member in self._members.values():
            self._read(member)
        self.boot_names = [name for name, member in self._members.items() if member.at_boot]

    @property
    def models(self) -> list[ModelDefinition]:
        """The usable ones, in the order listed."""
        return [member.model for member in self._members.values() if member.model]

    def knows(self, name: str) -> bool:
        return name.lower() in self._members

    def find(self, name: str) -> ModelDefinition | None:
        member = self._members.get(name.lower())
        return self._read(member) if member else None

    def complaint(self, name: str) -> str:
        """The message for a name that it does not know."""
        if own_name := self._own_names.get(name.lower()):
            return f"there is no model '{name}'; its file names it '{own_name}', so write that"
        if slips.readable(name).lower() in self._readable_names:
            return (
                f"there is no model '{name}', as this file and the model's are not saved alike; "
                "save both as ANSI or both as UTF-8, and write accented letters in the same case"
            )
        advice = self._source.totals.suggest(name, self._names, "list it in models.txt")
        return f"there is no model '{name}'; {advice}"

    def faults(self, names: Iterable[str]) -> list[Diagnostic]:
        """What would stop OpenBOR if it loaded these models."""
        faults = (fault for member in self._reach(names) for fault in member.errors.held)
        return list(islice(faults, MOST_IN_A_FILE))

    def names_reached(self, names: Iterable[str]) -> set[str]:
        """Of these models, and all that they need."""
        return {member.name for member in self._reach(names)}

    def players(self, names: Iterable[str]) -> list[ModelDefinition]:
        """Those that loading these models puts on offer, in the order listed."""
        reached = self._reach(names)
        models = (member.model for member in self._members.values() if member in reached)
        return [model for model in models if model and model.type == codes.TYPE_PLAYER]

    def report_faults(self, fatal_in: Iterable[str]) -> None:
        """As errors for these models and what they need, and as warnings for the rest."""
        reached = self._reach(fatal_in)
        for member in self._members.values():
            member.errors.release(as_errors=member in reached)
            if member.errors.held and member.asset and member not in reached:
                line = f"{member.errors.held[0].line} of {Path(member.errors.held[0].file).name}"
                message = (
                    f"the model '{member.name}' is left out, as OpenBOR could not load it; mend line {line}"
                )
                self._source.report.warning(member.listing.place, message)

    def _enrol(self, listing: Listing) -> None:
        asset = self._source.find(listing.path)
        name = (asset and self._name_in(asset)) or listing.name
        first = self._members.get(name.lower())
        if first is None:
            errors = HeldErrors(self._source.report)
            self._members[name.lower()] = _Member(listing, name, asset, errors, listing.at_boot)
            return
        first.at_boot |= listing.at_boot
        self._source.report.warning(
            listing.place,
            f"line {first.listing.place.line} lists a model named '{name}' already, so this one is skipped; "
            "remove it, or change the 'name' in its file",
        )

    def _name_in(self, asset: Asset) -> str:
        source = self._source.reporting_to(HeldErrors(self._source.report))
        lines = source.lines(asset, affects_play=False)
        return source.recall(
            ("name", asset), lambda: next((line.text() for line in lines if line.command == "name"), "")
        )

    def _read(self, member: _Member) -> ModelDefinition | None:
        """A model that is its own ancestor finds itself unread, as None."""
        if member.is_read:
            return member.model
        member.is_read = True
        if member.asset is None:
            listing = member.listing
            member.errors.error(listing.place, f"there is no model file '{listing.path}'; check the path")
            return None
        source = RosterSource(self._source, member.errors, self)
        limits.ANCESTORS.enforce(self._heirs_waiting, member.listing.place)
        self._heirs_waiting += 1
        model = source.recall(
            ("model", member.name, member.asset, member.at_boot),
            partial(self._parse, source, member, member.asset),
            self._settings,
        )
        self._heirs_waiting -= 1
        count_parts(model, source.totals)
        if not member.errors.held or self._source.report.is_survey:
            member.written, member.model = model, _with_scripts(source, model)
        for name, place, required in model.references:
            self._link(member, name, place, required)
        return member.model

    def _parse(self, source: RosterSource, member: _Member, asset: Asset) -> ModelDefinition:
        model = read_model(source, asset, member.name, self._settings, source.parent)
        model.name, model.path, model.is_loaded_at_boot = member.name, asset.path, member.at_boot
        return model

    def as_written(self, name: str) -> ModelDefinition | None:
        return self._members[name.lower()].written if self.find(name) else None

    def _link(self, member: _Member, name: str, place: Place, required: bool) -> None:
        other = self._members.get(name.lower())
        if other is None:
            (member.errors.error if required else member.errors.warning)(place, self.complaint(name))
        elif required:
            member.needs[other] = None

    def _reach(self, names: Iterable[str]) -> dict[_Member, None]:
        waiting = [self._members[name.lower()] for name in names if self.knows(name)]
        reached: dict[_Member, None] = {}
        for member in waiting:
            if member not in reached:
                reached[member] = None
                waiting += member.needs
        return reached
