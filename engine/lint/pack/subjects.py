"""A pack's own files and entities, as the traps look at them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from pydantic.alias_generators import to_camel

from engine.content.definitions import ItemTraits
from engine.content.diagnostics import Report
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor, Document, Kind, Lines, read_document
from engine.formats.pack.entities import role_of
from engine.formats.pack.identities import ITEMS, perceive
from engine.formats.pack.lineage import Genealogy, Lineage
from engine.formats.pack.packs import Shelf
from engine.formats.pack.record import Record
from engine.formats.pack.slots import Slot, frames_of, slots_of
from engine.lint.traps import Trap

key_of = cache(to_camel)
"""A field's name in the files."""


def is_damaged(cursor: Cursor) -> bool:
    """Whether a faulty value within it was dropped or replaced."""
    return any(path[: len(cursor.path)] == cursor.path for path in cursor.lines.damaged)


@dataclass
class Subject:
    """An entity."""

    lineage: Lineage

    @property
    def name(self) -> str:
        return self.lineage[0].name

    @property
    def logic(self) -> schema.Logic:
        return self.lineage.logic

    @cached_property
    def role(self) -> str:
        return role_of(self.lineage)

    @property
    def fights(self) -> bool:
        return self.role in ("player", "commoner", "enemy")

    @property
    def is_playable(self) -> bool:
        return self.role == "player" or (self.fights and self.lineage[0].logic.data.is_playable)

    @cached_property
    def item_kind(self) -> str:
        return perceive(self.lineage, ITEMS, ItemTraits()).kind

    @cached_property
    def slots(self) -> dict[int, Slot]:
        """Those that are filled."""
        return {number: slot for number, slot in enumerate(slots_of(self.lineage)) if slot}

    @cached_property
    def is_inert(self) -> bool:
        slots = (slot.logic for slot in self.slots.values())
        return not (
            self.logic.ai_script or any(each.hitboxes or each.script or each.events for each in slots)
        )

    @cached_property
    def has_lost_slots(self) -> bool:
        """Whether an error in a file leaves it unknown which slots are filled."""
        damaged = (path for folder in self.lineage for path in folder.logic.cursor.lines.damaged)
        return any(path[0] == "slotOverrides" and (len(path) < 3 or path[2] == "slot") for path in damaged)

    def lacks(self, slot: int) -> bool:
        return slot not in self.slots and not self.has_lost_slots

    def field(self, name: str) -> Cursor:
        """Where a field of its logic is set; else where it would be."""
        return self.lineage.owner_of(name).logic.cursor / key_of(name)

    def length_of(self, slot: int) -> tuple[int, Cursor] | None:
        """In ticks, with the place that decides it."""
        if slot in self.slots and self.slots[slot].logic.duration:
            return self.slots[slot].logic.duration, self.slots[slot].origin("duration")[1]
        found = frames_of(self.lineage, slot) if slot in self.slots else None
        return found and (sum(frame.duration for frame in found[0]), found[1])


def _records_in(value: object, cursor: Cursor) -> Iterator[tuple[Record, Cursor]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _records_in(item, cursor / index)
    elif isinstance(value, Record):
        yield value, cursor
        for name, child in vars(value).items():
            if child and isinstance(child, list | Record) and name in value.model_fields_set:
                yield from _records_in(child, cursor / key_of(name))


class Inspection:
    """Reads the files afresh. What loading has to say of them is dropped, as it has been said."""

    def __init__(self, shelf: Shelf, report: Report) -> None:
        self.shelf = shelf
        self.pack = shelf.game
        self.report = report
        self._genealogy = Genealogy(shelf)
        self._subjects: dict[tuple[str, str], Subject | None] = {}
        self._own_files = {asset.location for asset in self.pack.files.under("", ".json")}

    def warn(self, trap: Trap, cursor: Cursor, message: str) -> None:
        """What is inherited from another pack is for that pack's author to hear of."""
        if self.owns(cursor):
            cursor._replace(report=self.report).warning(trap.worded(message))

    def owns(self, cursor: Cursor) -> bool:
        return cursor.lines.file in self._own_files

    def subject(self, name: str, pack_name: str | None = None) -> Subject | None:
        """None if it is not there, or cannot be read."""
        key = name.lower(), pack_name or ""
        if key not in self._subjects:
            packs = [self.pack, self.shelf.classic]
            if pack_name:
                packs = list(filter(None, [self.shelf.resolve(pack_name, self.pack, self.nowhere)]))
            home = next((pack for pack in packs if name.lower() in pack.entity_names), None)
            lineage = home and self._genealogy.lineage(home, name)
            self._subjects[key] = Subject(lineage) if lineage else None
        return self._subjects[key]

    @cached_property
    def nowhere(self) -> Cursor:
        return Cursor(Lines("", ""), Report())

    @property
    def subjects(self) -> list[Subject]:
        return list(filter(None, map(self.subject, self.pack.entity_names.values())))

    def _read(self, path: str, kind: type[Kind]) -> Document[Kind] | None:
        asset = self.pack.files.find(path)
        return read_document(asset, kind, self.shelf.report) if asset else None

    def _documents(self) -> Iterator[Document[Any] | None]:
        """Even those of an entity whose other files or reference are at fault."""
        for name in self.pack.entity_names.values():
            if subject := self.subject(name):
                yield from (subject.lineage[0].logic, subject.lineage[0].animations)
            else:
                yield self._read(f"Entities/{name}/logic.json", schema.Logic)
                yield self._read(f"Entities/{name}/animations.json", schema.Animations)
        yield from (self._read(asset.path, schema.Level) for asset in self.pack.level_files)

    @cached_property
    def _records(self) -> dict[type[Record], list[tuple[Any, Cursor]]]:
        records = defaultdict(list)
        for document in filter(None, self._documents()):
            for record, cursor in _records_in(document.data, document.cursor):
                records[type(record)].append((record, cursor))
        return records

    def each(self, kind: type[Kind]) -> Iterator[tuple[Kind, Cursor]]:
        """Every such object in its files."""
        return (
            found for exact, records in self._records.items() if issubclass(exact, kind) for found in records
        )
