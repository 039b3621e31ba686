"""Works out what each slot of an entity is made of, and which file each part was written in."""

from dataclasses import field

from pydantic.alias_generators import to_camel

from engine.content.structs import struct
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.lineage import Folder, Lineage
from engine.formats.pack.packs import Pack

KEYS = {name: to_camel(name) for name in schema.AnimationLogic.model_fields}


@struct
class Slot:
    logic: schema.AnimationLogic
    pack: Pack
    cursor: Cursor
    overridden: dict[str, tuple[Pack, Cursor]] = field(default_factory=dict)

    def origin(self, name: str) -> tuple[Pack, Cursor]:
        """Where one field of the logic stands."""
        pack, cursor = self.overridden.get(name, (self.pack, self.cursor))
        return pack, cursor / KEYS[name]

    def override(self, change: schema.SlotOverride, pack: Pack, cursor: Cursor) -> None:
        names = change.model_fields_set & schema.AnimationLogic.model_fields.keys()
        values = {name: getattr(change, name) for name in names}
        # New pictures bring their own length.
        self.logic = self.logic.model_copy(update={"duration": 0, **values} if change.frames else values)
        self.overridden.update(dict.fromkeys(names, (pack, cursor)))


def _frames_in(folder: Folder, slot: int) -> tuple[list[schema.ImageFrame], Cursor] | None:
    if (index := folder.redrawing_overrides.get(slot)) is not None:
        frames = folder.logic.data.slot_overrides[index].frames
        return frames, folder.logic.cursor / "slotOverrides" / index / "frames"
    drawn = folder.animations.data.animations if folder.animations else []
    if folder.animations and slot < len(drawn) and (entry := drawn[slot]) and entry.frames:
        return entry.frames, folder.animations.cursor / "animations" / slot / "frames"
    return None


def frames_of(lineage: Lineage, slot: int) -> tuple[list[schema.ImageFrame], Cursor] | None:
    """From the nearest folder that draws the slot."""
    return next(filter(None, (_frames_in(folder, slot) for folder in lineage)), None)


def slots_of(lineage: Lineage) -> list[Slot | None]:
    """The nearest animationsLogic, with the slotOverrides of its own folder and of those that inherit it."""
    written = lineage.logic.animations_logic
    owner = lineage.owner_of("animations_logic") if written else lineage[-1]
    if written is None:
        count = max((len(each.animations.data.animations) for each in lineage if each.animations), default=0)
        written = [schema.AnimationLogic() if frames_of(lineage, slot) else None for slot in range(count)]
    cursor = owner.logic.cursor / "animationsLogic"
    slots = [Slot(logic, owner.pack, cursor / slot) if logic else None for slot, logic in enumerate(written)]
    for folder in lineage[lineage.index(owner) :: -1]:
        for index, change in enumerate(folder.logic.data.slot_overrides):
            cursor = folder.logic.cursor / "slotOverrides" / index
            slots += [None] * (change.slot + 1 - len(slots))
            slots[change.slot] = slot = slots[change.slot] or Slot(
                schema.AnimationLogic(), folder.pack, cursor
            )
            slot.override(change, folder.pack, cursor)
    return slots
