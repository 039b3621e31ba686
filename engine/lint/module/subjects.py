"""A module's models, as the traps look at them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from engine.content.diagnostics import Place, Report
from engine.content.files import UnreadableError
from engine.formats.openbor.models import ModelDefinition
from engine.formats.openbor.models.sequences import usual_sequences
from engine.formats.openbor.models.slots import find_animation
from engine.formats.openbor.module import Module
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line, decode, split_lines

HEADER = ""
_SCRIPT_ENDINGS = (".c", ".h", ".txt")
_CONSTANT = re.compile(r"""(?ai)ANI_(\w+)(["']\s*(?:\+|\.\.))?""")
_QUOTED = re.compile(r"""(?ai)["'](?:ANI_)?(\w+)(?:(%d|["']\s*\.\.)|["'])""")


class Subject:
    """A model. Its file is read again only when there is a line to find."""

    def __init__(self, model: ModelDefinition, source: Source) -> None:
        self.model = model
        self._source = source
        self.kin = {model.name: model}
        """Those with which it shares moves, through `weapons` or `subclass`; and itself."""

    @property
    def relatives(self) -> Iterable[ModelDefinition]:
        return self.kin.values()

    @cached_property
    def sections(self) -> dict[str, list[Line]]:
        """The lines of each animation that its own file has, from `anim` on; and those of the HEADER."""
        sections: dict[str, list[Line]] = {HEADER: []}
        current = sections[HEADER]
        for line in self._lines():
            if line.command == "anim":
                current = sections[(find_animation(line.keyword()) or [line.keyword() or "?"])[0]] = []
            current.append(line)
        return sections

    def _lines(self) -> Iterator[Line]:
        asset = self._source.find(self.model.path)
        try:
            return split_lines(asset.read() if asset else b"", self.model.place.file, Report())
        except UnreadableError:
            return iter(())

    @cached_property
    def followed_slots(self) -> set[int]:
        return {each.clip["follow"] for model in self.relatives for each in model.animations.values()}

    @cached_property
    def commanded_slots(self) -> set[int]:
        return {each.slot for model in self.relatives for each in (*model.sequences, *usual_sequences(model))}

    @cached_property
    def chained_attacks(self) -> set[int]:
        return {attack for model in self.relatives for attack in model.traits["chain"]}

    def lines(self, section: str, *commands: str) -> list[Line]:
        return [line for line in self.sections.get(section, ()) if line.command in commands]

    @property
    def place(self) -> Place:
        """Of its `type`, or else its `name`."""
        lines = [*self.lines(HEADER, "type"), *self.lines(HEADER, "name")]
        return lines[0].place if lines else self.model.place


class Inspection:
    def __init__(self, module: Module, report: Report) -> None:
        self.module = module
        self.report = report
        self.subjects = {model.name.lower(): Subject(model, module.source) for model in module.models}
        heirs: dict[int, list[Subject]] = defaultdict(list)
        for subject in self.subjects.values():
            names = (name.lower() for name in subject.model.weapons if name)
            self._relate([subject, *(self.subjects[name] for name in names if name in self.subjects)])
            for animation in subject.model.animations.values():
                heirs[id(animation)].append(subject)
        for family in dict.fromkeys(map(tuple, heirs.values())):
            self._relate(list(family))

    @staticmethod
    def _relate(family: list[Subject]) -> None:
        models = {subject.model.name: subject.model for subject in family}
        for subject in family:
            subject.kin |= models

    @cached_property
    def scripted_animations(self) -> set[str]:
        """All that any script might mean as the name of one, in lower case. `#` is a number joined on."""
        words: set[tuple[str, str]] = set()
        for ending in (*_SCRIPT_ENDINGS, ".lua"):
            for asset in self.module.source.files.under("", ending):
                try:
                    text = decode(asset.read(), asset.location, Report())
                except UnreadableError:
                    continue
                words.update((_QUOTED if ending == ".lua" else _CONSTANT).findall(text))
        names = {word.lower() + "#" * bool(joined) for word, joined in words}
        return names | {found[0] for name in names if (found := find_animation(name))}
