"""An entity's folder and the folders that it inherits from, nearest first."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor, Document, Kind
from engine.formats.pack.locating import CLASSIC
from engine.formats.pack.packs import Pack, Shelf

MAX_ANCESTORS = 32


@dataclass(frozen=True, eq=False)
class Folder:
    pack: Pack
    name: str
    logic: Document[schema.Logic]
    animations: Document[schema.Animations] | None
    sprites: Document[schema.SpriteSettings] | None

    def find(self, file: str) -> Asset | None:
        return self.pack.files.find(f"Entities/{self.name}/{file}")

    @cached_property
    def redrawing_overrides(self) -> dict[int, int]:
        """By slot, the index of the first of its slotOverrides that has frames."""
        changes = list(enumerate(self.logic.data.slot_overrides))
        return {change.slot: index for index, change in reversed(changes) if change.frames}

    @cached_property
    def contents(self) -> tuple[object, ...]:
        """Equal in two readings if no file in it has changed."""
        return self.pack.root, self.name, self.pack.files.under(f"Entities/{self.name}")


class Lineage(tuple[Folder, ...]):
    def owner_of(self, field: str) -> Folder:
        """The nearest folder whose logic.json sets the field; the entity's own if none does."""
        return next((folder for folder in self if field in folder.logic.data.model_fields_set), self[0])

    @cached_property
    def classic_names(self) -> list[str]:
        """The Classic entities among these, from which it has its perceived identity."""
        return [folder.name for folder in self if folder.pack.answers_to(CLASSIC)]

    @cached_property
    def logic(self) -> schema.Logic:
        inherited: dict[str, Any] = dict(vars(self[0].logic.data))
        for data in (folder.logic.data for folder in reversed(self)):
            inherited |= {
                field: value for field, value in vars(data).items() if field in data.model_fields_set
            }
        return self[0].logic.data.model_copy(update=inherited | {"ai_script": self[0].logic.data.ai_script})

    @property
    def sprite_settings(self) -> list[schema.SpriteSettings]:
        return [folder.sprites.data for folder in self if folder.sprites]

    def find(self, *files: str) -> Asset | None:
        return next(filter(None, (folder.find(file) for folder in self for file in files)), None)


def pack_with_entity(shelf: Shelf, name: str, packs: list[Pack], cursor: Cursor) -> Pack | None:
    pack = next((pack for pack in packs if name.lower() in pack.entity_names), None)
    if pack is None:
        known = (known for pack in packs for known in pack.entity_names.values())
        advice = shelf.advise(
            name, lambda: known, f"add Entities/{name}/logic.json or correct the name", *packs
        )
        cursor.error(f"there is no entity '{name}' in {' or '.join(pack.name for pack in packs)}; {advice}")
    return pack


class Genealogy:
    """Reads each entity folder once, and follows references."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._folders: dict[tuple[Pack, str], Folder | None] = {}

    def lineage(self, pack: Pack, name: str) -> Lineage | None:
        """None if a file or a reference on the way is at fault."""
        folders: list[Folder] = []
        folder = self._folder(pack, name)
        while folder is not None:
            if folder in folders or len(folders) > MAX_ANCESTORS:
                route = " -> ".join(step.name for step in [*folders, folder])
                fault = "go round in a cycle" if folder in folders else f"are over {MAX_ANCESTORS} deep"
                cursor = folders[0].logic.cursor / "referenceEntityName"
                cursor.error(f"references {fault} ({route}); point one of them at another entity")
                return None
            folders.append(folder)
            logic = folder.logic.data
            if not logic.reference_entity_name:
                if logic.reference_pack_name and len(folders) == 1:
                    cursor = folder.logic.cursor / "referencePackName"
                    cursor.warning("nothing is inherited without 'referenceEntityName'; add it")
                return Lineage(folders)
            folder = self._parent(folder)
        return None

    def _parent(self, child: Folder) -> Folder | None:
        logic, cursor = child.logic.data, child.logic.cursor
        name = logic.reference_entity_name
        if logic.reference_pack_name:
            named = self._shelf.resolve(logic.reference_pack_name, child.pack, cursor / "referencePackName")
            if named is None:
                return None
            packs = [named]
        elif name.lower() == child.name.lower():
            packs = [self._shelf.classic]
        else:
            packs = list(dict.fromkeys([child.pack, self._shelf.classic]))
        pack = pack_with_entity(self._shelf, name, packs, cursor / "referenceEntityName")
        return self._folder(pack, name) if pack else None

    def _folder(self, pack: Pack, name: str) -> Folder | None:
        name = pack.entity_names[name.lower()]
        if (pack, name) not in self._folders:
            self._shelf.allowances.entities.spend(1, str(pack.files.root / "Entities" / name))
            self._folders[pack, name] = self._read_folder(pack, name)
        return self._folders[pack, name]

    def _read_folder(self, pack: Pack, name: str) -> Folder | None:
        is_sound = True

        def read(file: str, kind: type[Kind]) -> Document[Kind] | None:
            nonlocal is_sound
            asset = pack.files.find(f"Entities/{name}/{file}")
            document = pack.document(asset, kind) if asset else None
            is_sound &= asset is None or document is not None
            return document

        logic = read("logic.json", schema.Logic)
        if is_sound and logic is None:
            self._shelf.report.error(
                Place(str(pack.files.root / "Entities" / name / "logic.json")),
                f"the entity '{name}' has no logic.json; add one, such as "
                '{"referencePackName": "Classic", "referenceEntityName": "Galsia"}',
            )
        animations = read("animations.json", schema.Animations)
        sprites = read("spriteSettings.json", schema.SpriteSettings)
        return Folder(pack, name, logic, animations, sprites) if logic and is_sound else None
